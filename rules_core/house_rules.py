"""House rules: rows that are laid over the tables, which stay as they are."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from rules_core.errors import InputError, quoted
from rules_core.languages import OWN_LANGUAGES
from rules_core.measures import Notation, Quantity, Wording
from rules_core.tables import Column, R, Row, Table
from rules_core.text import Text, stored, written_by

LONGEST_NAME = 120
LONGEST_WORDING = 1000
_KEY = re.compile(r"[\w-]{1,150}")
# JSON can hold a lone surrogate, which cannot be written to a file or a link.
_SURROGATE = re.compile("[\ud800-\udfff]")
_BROKEN = Text(fr="Ce texte contient un caractère illisible.", en="This text holds an unreadable character.")


class HouseRules:
    """House rows by table id. Immutable."""

    def __init__(self, rows: Mapping[str, Sequence[Row]] | None = None) -> None:
        self.rows: Mapping[str, tuple[Row, ...]] = {
            table: tuple(added) for table, added in (rows or {}).items() if added
        }
        self._applied: dict[str, Table[Any]] = {}

    def __bool__(self) -> bool:
        return bool(self.rows)

    def __or__(self, other: "HouseRules") -> "HouseRules":
        """Both sets of rows. Where they share a key, `other` wins."""
        if not self or not other:
            return self or other
        tables = {**self.rows, **other.rows}
        return HouseRules({table: self.rows.get(table, ()) + other.rows.get(table, ()) for table in tables})

    @cached_property
    def places(self) -> Mapping[str, Mapping[str, int]]:
        """By table and key, where a row stands in `rows`."""
        return {table: {row.key: at for at, row in enumerate(rows)} for table, rows in self.rows.items()}

    def apply(self, table: Table[R]) -> Table[R]:
        """The table with its house rows and its derived rows."""
        if not self:
            return table
        if table.id not in self._applied:
            derived = table.derive(self) if table.derive else ()
            rows: list[Any] = [*derived, *self.rows.get(table.id, ())]
            self._applied[table.id] = table.with_rows(rows) if rows else table
        return self._applied[table.id]


NO_HOUSE_RULES = HouseRules()


def cell_problem(column: Column, value: object) -> Text | None:
    """Why a house rule cannot put this value in this column, or None if it can."""
    if value is None:
        return None if column.optional else Text(fr="Il manque une valeur.", en="A value is missing.")
    if isinstance(column.measure, Wording):
        if isinstance(value, Text) and max(len(value.fr), len(value.en)) <= LONGEST_WORDING:
            return _BROKEN if _SURROGATE.search(value.fr + value.en) else None
        return Text(
            fr="Il faut un texte de {n} caractères au plus.", en="This takes text of at most {n} characters."
        ).format(n=LONGEST_WORDING)
    if isinstance(column.measure, Notation):
        return None if isinstance(value, type(column.measure.example)) else expected_notation(column.measure)
    whole = isinstance(column.measure, Quantity) and not column.measure.decimal
    if isinstance(value, int | float) and not isinstance(value, bool):
        fits = column.minimum <= value <= column.maximum
        if fits and (isinstance(value, int) or not whole):
            return None
    number = Text(fr="Il faut un nombre de {low} à {high}.", en="This takes a number from {low} to {high}.")
    integer = Text(
        fr="Il faut un nombre entier de {low} à {high}.", en="This takes a whole number from {low} to {high}."
    )
    return (integer if whole else number).format(low=column.minimum, high=column.maximum)


def expected_notation(measure: Notation) -> Text:
    if isinstance(measure.example, bool):
        return Text(fr="Il faut oui ou non.", en="This takes yes or no.")
    return Text(fr="Il faut une valeur comme {example}.", en="This takes a value such as {example}.").format(
        example=measure.show(measure.example)
    )


def row_problems(table: Table[R], row: R) -> Iterator[tuple[str, Text]]:
    """Every (column, message) that keeps a house row out of its table."""
    if not isinstance(row.key, str) or not _KEY.fullmatch(row.key):
        yield (
            "key",
            Text(
                fr="Une clé ne contient que des lettres, des chiffres et des traits d'union.",
                en="A key holds only letters, digits and hyphens.",
            ),
        )
    if not isinstance(row.name, Text) or not all(0 < len(each) <= LONGEST_NAME for each in stored(row.name).values()):
        yield (
            "name",
            Text(
                fr="Il faut un nom de {n} caractères au plus.",
                en="This takes a name of at most {n} characters.",
            ).format(n=LONGEST_NAME),
        )
    elif _SURROGATE.search(row.name.fr + row.name.en):
        yield "name", _BROKEN
    cells = [(column.name, cell_problem(column, getattr(row, column.name))) for column in table.columns]
    wrong = [(name, problem) for name, problem in cells if problem]
    yield from wrong
    if table.check and not wrong:
        yield from table.check(row)


def row_from_record(table: Table[R], record: object) -> R:
    """The reverse of `Table.record`, for data from a link or a browser's storage: all of it is checked."""
    if not table.extensible or not isinstance(record, dict):
        raise InputError(
            Text(
                fr="Ceci n'est pas une règle maison de la table « {table} ».",
                en="This is not a house rule for the table “{table}”.",
            ).format(table=table.title)
        )
    cells = {column.name: _cell_from_json(column, record.get(column.name)) for column in table.columns}
    row = table.row_type(_from_json(record.get("key")), _from_json(record.get("name")), **cells, house_rule=True)
    for column, problem in row_problems(table, row):
        headings = {"key": Text(fr="Clé", en="Key"), "name": table.name_heading}
        raise InputError(
            Text(
                fr="Règle maison {name}, colonne « {column} ». {problem}",
                en="House rule {name}, column “{column}”. {problem}",
            ).format(name=name_in(record), column=headings.get(column) or table.column(column).heading, problem=problem)
        )
    return row


def record_reader(table: Table[R]) -> Callable[[dict[str, Any]], R]:
    """As `row_from_record`, for thousands of rows. It passes plainly sound ones, and leaves it any that is in doubt."""
    numbers = [
        (column.name, column.minimum, column.maximum, column.optional)
        for column in table.columns
        if not isinstance(column.measure, Wording | Notation)
    ]
    others = [column for column in table.columns if isinstance(column.measure, Wording | Notation)]

    def plainly_sound(record: dict[str, Any]) -> R | None:
        key, name, cells = record.get("key"), record.get("name"), {}
        if type(key) is not str or type(name) is not dict or not _KEY.fullmatch(key):
            return None
        fr, en = name.get("fr"), name.get("en")
        if type(fr) is not str or type(en) is not str or not 0 < len(fr) <= LONGEST_NAME >= len(en) > 0:
            return None
        if not (fr + en).isprintable() and _SURROGATE.search(fr + en):
            return None
        for heading, low, high, is_optional in numbers:
            value = cells[heading] = record.get(heading)
            is_whole_and_fits = type(value) is int and low <= value <= high
            if not (is_whole_and_fits or (value is None and is_optional)) and cell_problem(
                table.column(heading), value
            ):
                return None
        for column in others:
            value = cells[column.name] = _cell_from_json(column, record.get(column.name))
            if cell_problem(column, value):
                return None
        row = table.row_type(key, Text.verbatim(fr, en), **cells, house_rule=True)
        return None if table.check and any(table.check(row)) else row

    def read(record: dict[str, Any]) -> R:
        row = plainly_sound(record) if table.extensible else None
        return row_from_record(table, record) if row is None else row

    return read


def name_in(record: Mapping[str, Any]) -> Text:
    """The name to show in a message for a record that may be damaged."""
    name = _from_json(record.get("name"))
    if not isinstance(name, Text):
        return quoted(str(name or record.get("key")))
    return written_by(lambda lang: quoted(name[lang])[lang])


def _cell_from_json(column: Column, value: Any) -> Any:
    if isinstance(column.measure, Notation) and isinstance(value, str):
        # What cannot be read stays text, which `cell_problem` refuses.
        with suppress(InputError):
            return column.measure.parse(value)
    return _from_json(value)


def _from_json(value: Any) -> Any:
    if isinstance(value, dict) and all(isinstance(value.get(lang), str) for lang in OWN_LANGUAGES):
        return Text.verbatim(value["fr"], value["en"])
    return value
