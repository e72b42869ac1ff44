"""Tables of typed rows."""

import csv
import json
import pkgutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from rules_core.declarations import Declaration
from rules_core.errors import InputError, quoted
from rules_core.languages import locales_in_use
from rules_core.measures import PLAIN, Measure
from rules_core.parsing import fold, parse_number
from rules_core.text import DASH, Text, stored, wordings


@dataclass(frozen=True)
class Row:
    """A table's rows are a frozen dataclass that extends this one with a field per column."""

    key: str
    name: Text
    house_rule: bool = field(default=False, kw_only=True)

    @property
    def text(self) -> Text:
        return self.name


R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class Column:
    """One field of the rows. `term` is its glossary entry; `aliases` are other headings for it.

    `optional`, `minimum` and `maximum` say what a house rule may put in it. In a file, it may share
    the cell of the column that it `follows`, after a slash.
    """

    name: str
    heading: Text
    measure: Measure = PLAIN
    term: str | None = None
    aliases: tuple[str, ...] = ()
    optional: bool = False
    minimum: float = 0
    maximum: float = 10_000
    follows: str | None = field(default=None, kw_only=True)

    def show(self, row: Row) -> Text:
        value = getattr(row, self.name)
        return DASH if value is None else self.measure.show(value)


@dataclass(frozen=True, eq=False)
class Table(Declaration, Generic[R]):
    """An immutable table.

    - `ordered`: the rows' order has a meaning, so names sort by it and not by the alphabet.
    - `extensible`: house rules may add or replace rows, whose keys start with `key_prefix`.
    - `check` yields a (column, message) for each way in which a row contradicts the rules.
    - `derive` gives the rows that are worked out from another table, under the given `HouseRules`.
    - `on_summary`: it is printed on the rule set's summary sheet, unless it is empty.
    - `row_type`: the class of its rows, which a table that starts with no `rows` must name.
    """

    id: str
    title: Text
    name_heading: Text
    columns: tuple[Column, ...]
    rows: tuple[R, ...] = ()
    ordered: bool = False
    extensible: bool = False
    key_prefix: str = ""
    check: Callable[[R], Iterable[tuple[str, Text]]] | None = None
    derive: Callable[[Any], Iterable[R]] | None = None
    on_summary: bool = True
    row_type: type[R] = field(default=cast("Any", Row), kw_only=True)

    def __post_init__(self) -> None:
        if len(self._by_key) != len(self.rows):
            raise ValueError(f"Table {self.id!r} needs a different key for each row")
        if self.row_type is Row:
            if not self.rows:
                raise ValueError(f"Table {self.id!r} needs at least one row, or else a row_type")
            object.__setattr__(self, "row_type", type(self.rows[0]))

    @cached_property
    def _by_key(self) -> dict[str, R]:
        return {row.key: row for row in self.rows}

    @property
    def _by_name(self) -> dict[str, R]:
        """A rule may look a row up as it is imported, before its translations are read."""
        if vars(self).get("_named_in") is not locales_in_use():
            names = {fold(name): row for row in self.rows for name in wordings(row.name)}
            vars(self).update(_named_in=locales_in_use(), _names=names)
        return cast("dict[str, R]", vars(self)["_names"])

    def __iter__(self) -> Iterator[R]:
        return iter(self.rows)

    def __getitem__(self, key: str) -> R:
        if key not in self._by_key:
            raise InputError(
                Text(
                    fr="La table {table} n'a pas de ligne {key}. Ses lignes : {keys}.",
                    en="Table {table} has no row {key}. Its rows: {keys}.",
                ).format(table=self.id, key=quoted(key), keys=list(self._by_key) or DASH)
            )
        return self._by_key[key]

    def find(self, typed: str) -> R | None:
        """The row with this key, or with this name in any language."""
        folded = fold(typed)
        return self._by_key.get(typed) or self._by_key.get(folded) or self._by_name.get(folded)

    def column(self, name: str) -> Column:
        return {column.name: column for column in self.columns}[name]

    def show(self, row: R, column: str) -> Text:
        """One cell, as the site writes it."""
        return self.column(column).show(row)

    def with_rows(self, rows: Iterable[R]) -> "Table[R]":
        """A new table, where each given row replaces the one with its key or comes last."""
        return replace(self, rows=tuple((self._by_key | {row.key: row for row in rows}).values()))

    def record(self, row: R) -> dict[str, Any]:
        """A row as JSON data."""
        record = {"key": row.key, "name": json_value(row.name)}
        record |= {column.name: json_value(getattr(row, column.name)) for column in self.columns}
        return record | ({"house_rule": True} if row.house_rule else {})

    def to_json(self) -> str:
        return json.dumps({"id": self.id, "rows": list(map(self.record, self))}, ensure_ascii=False, indent=2)


def json_value(value: object) -> Any:
    """Any input, result or cell as JSON data. What JSON has no type for is written with `str`."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, Row):
        return value.key
    if isinstance(value, Text):
        return stored(value)
    if isinstance(value, dict):
        return {json_value(key): json_value(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [json_value(item) for item in value]
    return str(value)


def csv_rows(row_type: type[R], module: str, filename: str) -> tuple[R, ...]:
    """Read the CSV file that lies beside `module`, which is the caller's `__name__`.

    Columns such as `x.fr` and `x.en` make the Text `x`; a lone `name` serves every language.
    A cell that holds a number becomes one, and an empty cell is None.
    """
    content = (pkgutil.get_data(module, filename) or b"").decode("utf-8-sig")
    lines = content.splitlines(keepends=True)
    # French Excel saves with semicolons.
    reader = csv.DictReader(lines, delimiter=";" if ";" in "".join(lines[:1]) else ",")
    rows = []
    for cells in reader:
        try:
            if None in cells or None in cells.values():
                raise ValueError("this row and the header do not have the same number of cells")
            rows.append(row_type(**_values(cells)))
        except (KeyError, TypeError, ValueError) as error:
            raise ValueError(f"{filename}:{reader.line_num}: {error}") from None
    return tuple(rows)


def _values(cells: dict[str, str]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for heading, cell in cells.items():
        name, _, lang = heading.partition(".")
        if lang:
            values[name] = _wording(name, cells) if cell else values.get(name)
        elif name == "name":
            values[name] = Text.of(cell)
        else:
            try:
                values[name] = cell if name == "key" else parse_number(cell)
            except InputError:
                values[name] = cell or None
    return values


def _wording(name: str, cells: dict[str, str]) -> Text:
    given = {heading.partition(".")[2]: cell for heading, cell in cells.items() if heading.startswith(f"{name}.")}
    if given.keys() <= {"fr", "en"}:
        return Text(fr=cells[f"{name}.fr"], en=cells[f"{name}.en"])
    return Text.in_languages({lang: cell for lang, cell in given.items() if cell})
