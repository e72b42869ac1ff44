"""The rows that a fight keeps a copy of, so that no later edit of a table changes its past."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from rules_core.errors import InputError
from rules_core.house_rules import NO_HOUSE_RULES, HouseRules
from rules_core.tables import Row, Table
from rules_core.text import Text
from site_calculators.catalog import Catalog
from site_calculators.fields import Field, Values
from site_calculators.render.view import View
from site_calculators.shallow_json import shallow_json

_UNREADABLE = Text(fr="Les lignes de table enregistrées sont illisibles.", en="The stored table rows cannot be read.")


def rows_among(fields: Iterable[Field], values: Values) -> HouseRules:
    """The rows among these values that a house rule could change."""
    rows: dict[str, list[Row]] = {}
    for field in fields:
        for table in field.tables:
            if table.extensible and type(values.get(field.name)) is table.row_type:
                rows.setdefault(table.id, []).append(values[field.name])
    return HouseRules(rows)


def write_rows(catalog: Catalog, rows: HouseRules) -> dict[str, str]:
    """The `rows` entry to add to a change, which stores a copy of these rows."""
    return {"rows": json.dumps(catalog.records(rows), ensure_ascii=False, separators=(",", ":"))} if rows else {}


def read_rows(catalog: Catalog, text: str) -> HouseRules:
    """Unlike a link's, these rows may be the site's own."""
    if not text:
        return NO_HOUSE_RULES
    try:
        records: Any = shallow_json(text)
        return HouseRules({id: list(_rows(catalog, id, listed)) for id, listed in records.items()})
    except (ValueError, TypeError, AttributeError):
        raise InputError(_UNREADABLE) from None


def _rows(catalog: Catalog, table: str, records: list[dict[str, Any]]) -> Iterator[Row]:
    for record in records:
        is_house_rule = bool(record.get("house_rule"))
        try:
            yield replace(catalog.house_rules({table: [record]}).rows[table][0], house_rule=is_house_rule)
        except InputError:
            # If the table's columns have changed, the site's current row is used in place of the copy.
            if is_house_rule:
                raise


def changed_rows(view: View, kept: HouseRules) -> Iterator[tuple[Table[Any], Row, Row]]:
    """Each kept row that its table now gives otherwise: the table, the row as it was, and as it is."""
    for id, rows in kept.rows.items():
        table = view.house.apply(view.catalog.get(Table, id))
        for row in rows:
            now = table.find(row.key)
            if now and now.key == row.key and replace(now, house_rule=row.house_rule) != row:
                yield table, row, now
