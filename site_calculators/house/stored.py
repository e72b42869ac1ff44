"""A device's stored rows, some of which may no longer fit the site's tables."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from rules_core.errors import InputError
from rules_core.house_rules import NO_HOUSE_RULES, HouseRules, name_in, record_reader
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
    """`text` is JSON: lists of records, by table id. The result is shared, and must not be changed."""
    return _read(catalog, text) if text else Stored(NO_HOUSE_RULES, [])


@lru_cache(maxsize=1)
def _read(catalog: Catalog, text: str) -> Stored:
    rows: dict[str, dict[str, Row]] = {}
    misfits = []
    known = catalog.ids(Table)
    for id, stored in _records(text).items():
        if id not in known:
            misfits += [Misfit(id, record, _TABLE_GONE.format(name=name_in(record))) for record in stored]
            continue
        read, found = _reader(catalog.get(Table, id)), rows.setdefault(id, {})
        for record in stored:
            try:
                row = read(record)
                found[row.key] = row
            except InputError as error:
                misfits.append(Misfit(id, record, error.message))
    return Stored(HouseRules({id: list(found.values()) for id, found in rows.items()}), misfits)


def _records(text: str) -> dict[str, list[dict[str, Any]]]:
    try:
        tables = shallow_json(text)
    except ValueError:
        raise InputError(_DAMAGED) from None
    if isinstance(tables, dict) and all(
        isinstance(rows, list) and all(isinstance(row, dict) for row in rows) for rows in tables.values()
    ):
        return tables
    raise InputError(_DAMAGED)


def _reader(table: Table[Any]) -> Callable[[dict[str, Any]], Row]:
    names = {"key", "name", "house_rule", *(column.name for column in table.columns)}
    read: Callable[[dict[str, Any]], Row] = record_reader(table)

    def row(record: dict[str, Any]) -> Row:
        # Under a new name, an optional column would otherwise pass for an empty one.
        if not names.issuperset(record) and (
            gone := [name for name in record.keys() - names if record[name] is not None]
        ):
            raise InputError(_COLUMNS_GONE.format(name=name_in(record), table=table.title, n=len(gone)))
        return read(record)

    return row
