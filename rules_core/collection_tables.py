"""A collection, as a table. The build writes its data into a small package, which the browser fetches when needed."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from rules_core.errors import InputError, quoted
from rules_core.formats import format_number
from rules_core.languages import Language
from rules_core.measures import Measure, Wording
from rules_core.tables import Column, Row, Table
from rules_core.text import COMMA, Text, as_text, given_wordings, verbatim_in, written_by

_DECIMALS = 6


@dataclass(frozen=True)
class EntryRow(Row):
    """Each of its collection's columns is an attribute."""

    _cells: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __getattr__(self, name: str) -> Any:
        if name not in (cells := self.__dict__.get("_cells", {})):
            raise AttributeError(f"{name!r} is not one of this collection's columns: {', '.join(cells)}")
        return cells[name]


@dataclass(frozen=True, eq=False)
class CollectionTable(Table[EntryRow]):
    pages: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    """Each entry's address from the language's root, by key."""
    hit_points: Mapping[str, int] | None = field(default=None, kw_only=True)
    """By key. None if the collection declares no hit points."""


@dataclass(frozen=True)
class Figures(Measure):
    """Numbers, among which some may be written as text, such as 1/4 or 2d6."""

    signed: bool = False
    by_text = True

    def show(self, value: Any) -> Text:
        return shown(value, signed=self.signed)


@dataclass(frozen=True)
class Words(Wording):
    by_text = True

    def show(self, value: Any) -> Text:
        return shown(value)


def shown(value: Any, *, signed: bool = False) -> Text:
    if isinstance(value, tuple):
        return COMMA.join(map(shown, value))
    if isinstance(value, int | float) and not isinstance(value, bool):
        return written_by(lambda lang: format_number(value, lang, signed=signed, decimals=_DECIMALS))
    return as_text(value)


def package_of(id: str) -> str:
    return f"paravent_collection_{id.replace('-', '_')}"


def collection(id: str) -> Table[Any]:
    """The table of a collection that mkdocs.yml declares. Its rows have an attribute for each of its columns."""
    try:
        table: Table[Any] = import_module(package_of(id)).TABLE
    except ModuleNotFoundError:
        problem = Text(fr="mkdocs.yml ne déclare pas de collection {id}.", en="mkdocs.yml declares no collection {id}.")
        raise InputError(problem.format(id=quoted(id))) from None
    return table


def table_from(data: bytes) -> CollectionTable:
    record = json.loads(data)
    names = [column["name"] for column in record["columns"]]
    return CollectionTable(
        record["id"],
        heading_from(record["title"]),
        heading_from(record["name_heading"]),
        tuple(
            Column(each["name"], heading_from(each["heading"]), Figures(each["signed"]) if each["figures"] else Words())
            for each in record["columns"]
        ),
        tuple(
            EntryRow(key, as_text(_value(name)), dict(zip(names, map(_value, cells), strict=True)))
            for key, name, _, *cells in record["rows"]
        ),
        on_summary=False,
        row_type=EntryRow,
        pages={key: page for key, _, page, *_ in record["rows"]},
        hit_points=record["hit_points"],
    )


def heading_from(value: str | Mapping[Language, str]) -> Text:
    """Unlike a cell, it may be translated in a PO file."""
    return Text.of(value) if isinstance(value, str) else Text.in_languages(value)


def heading_record(heading: Text) -> str | Mapping[Language, str]:
    """The reverse of `heading_from`."""
    given = given_wordings(heading)
    return heading.en if not given or (type(heading) is Text and heading == Text.of(heading.en)) else given


def _value(value: Any) -> Any:
    if isinstance(value, dict):
        return verbatim_in(value)
    return tuple(map(_value, value)) if isinstance(value, list) else value
