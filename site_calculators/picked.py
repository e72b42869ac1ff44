"""A number that was picked from a house row. Links carry the row, so that another device can name it."""

from collections.abc import Mapping
from typing import Any

from rules_core.tables import Row


class Picked(int):
    row: Row


def picked(number: int, row: Row) -> int:
    """A site's own row stays a plain number, and so does one whose key would be read as a number."""
    if not row.house_rule or not any(map(str.isalpha, row.key)):
        return number
    value = Picked(number)
    value.row = row
    return value


def row_or_value(value: object) -> object:
    return value.row if isinstance(value, Picked) else value


def plain_values(values: Mapping[str, Any]) -> dict[str, Any]:
    """Turn each `Picked` into a plain int, so that a rule's results are never linked as the row."""
    return {name: int(value) if isinstance(value, Picked) else value for name, value in values.items()}
