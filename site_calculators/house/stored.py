"""A device's stored rows, some of which may no longer fit the site's tables."""

from typing import Any, NamedTuple

from rules_core.errors import InputError
from rules_core.house_rules import HouseRules, name_in, row_from_record
from rules_core.tables import Row, Table
from rules_core.text import Text
from site_calculators.catalog import Catalog
from site_calculators.shallow_json import shallow_json

_DAMAGED = Text(
    fr="Les règles maison enregistrées sur cet appareil sont illisibles.",
    en="The house rules stored on this device cannot be read.",
)
_TABLE_GONE = Text(
    fr="Ce site n'a plus la table où figurait {name}.", en="This site no longer has the table that held {name}."
)
_COLUMNS_GONE = Text(
    fr="La ligne {name} remplit {n} {n:colonne|colonnes} que la table « {table} » n'a plus.",
    en="The row {name} fills {n} {n:column|columns} that the table “{table}” no longer has.",
)


class Misfit(NamedTuple):
    table: str
    record: dict[str, Any]
    why: Text


class Stored(NamedTuple):
    house: HouseRules
    misfits: list[Misfit]
    """Kept in storage, and out of play."""


def read_stored(catalog: Catalog, text: str) -> Stored:
    """`text` is JSON: lists of records, by table id."""
    rows: dict[str, dict[str, Row]] = {}
    misfits = []
    known = catalog.ids(Table)
    for id, stored in _records(text).items():
        for record in stored:
            try:
                if id not in known:
                    raise InputError(_TABLE_GONE.format(name=name_in(record)))
                row = _row(catalog.get(Table, id), record)
                rows.setdefault(id, {})[row.key] = row
            except InputError as error:
                misfits.append(Misfit(id, record, error.message))
    return Stored(HouseRules({id: list(found.values()) for id, found in rows.items()}), misfits)


def _records(text: str) -> dict[str, list[dict[str, Any]]]:
    try:
        tables = shallow_json(text or "{}")
    except ValueError:
        raise InputError(_DAMAGED) from None
    if isinstance(tables, dict) and all(
        isinstance(rows, list) and all(isinstance(row, dict) for row in rows) for rows in tables.values()
    ):
        return tables
    raise InputError(_DAMAGED)


def _row(table: Table[Any], record: dict[str, Any]) -> Row:
    # Under a new name, an optional column would otherwise pass for an empty one.
    names = {"key", "name", "house_rule", *(column.name for column in table.columns)}
    if gone := [name for name, value in record.items() if name not in names and value is not None]:
        raise InputError(_COLUMNS_GONE.format(name=name_in(record), table=table.title, n=len(gone)))
    row: Row = row_from_record(table, record)
    return row
