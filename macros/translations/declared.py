"""The wordings that a site's rules hold once they are imported, such as the names in a CSV file."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum

from rules_core.text import Text, given_wordings, parts_of
from site_calculators.fields import Field


def texts_in(value: object, seen: dict[int, object]) -> Iterator[Text]:
    """Those that can be translated, at any depth. `seen` keeps what it has been through, so that no id is reused."""
    if isinstance(value, str | int | float | None) and not isinstance(value, Enum):
        return
    if id(value) in seen:
        return
    seen[id(value)] = value
    if isinstance(value, Text) and given_wordings(value):
        yield value
    for part in _parts(value):
        yield from texts_in(part, seen)


def _parts(value: object) -> list[object]:
    if isinstance(value, Text):
        return list(parts_of(value))
    if isinstance(value, Mapping):
        return [*value, *value.values()]
    if isinstance(value, list | tuple | set | frozenset):
        return list(value)
    if isinstance(value, type):
        return list(value) if issubclass(value, Enum) else []
    if isinstance(value, Enum):
        return [value.value, getattr(value, "text", None)]
    if is_dataclass(value):
        return [getattr(value, field.name, None) for field in fields(value)]
    return list(vars(value).values()) if isinstance(value, Field) else []
