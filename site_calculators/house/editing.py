"""One house row, to and from the inputs of its form."""

from collections.abc import Collection, Mapping
from itertools import count
from typing import Any, NamedTuple

from rules_core.errors import InputError, quoted
from rules_core.house_rules import cell_problem, row_problems
from rules_core.languages import Language, known_languages, locale_of
from rules_core.measures import Wording
from rules_core.parsing import fold, slug
from rules_core.spreadsheets.cells import ValueReader, read_words
from rules_core.spreadsheets.export import name_column, write_cell
from rules_core.spreadsheets.guard import guard, unguard
from rules_core.spreadsheets.numbers import LOOKS_LIKE_A_DATE, Marks, expected_form
from rules_core.spreadsheets.sheets import Cell
from rules_core.tables import Column, Row, Table
from rules_core.text import Text, wordings

_LONGEST_STEM = 100
_NAME_TAKEN = Text(
    fr="La table a déjà une ligne {name}. Donnez un autre nom, ou choisissez-la dans la liste pour la modifier.",
    en="The table already has a row {name}. Give another name, or choose that row in the list to edit it.",
)


class Filled(NamedTuple):
    """A form's row, or else its errors by input."""

    row: Row | None
    errors: Mapping[str, Text]


def inputs_of(table: Table[Any], row: Row, lang: Language) -> dict[str, str]:
    return {column.name: _input(column, row, lang) for column in (name_column(table), *table.columns)}


def fill_row(table: Table[Any], inputs: Mapping[str, str], lang: Language, taken: Collection[str]) -> Filled:
    """`table` is as it is played. The input `key` names the row to edit, and a new row gets a key not `taken`."""
    old = next((row for row in table if row.key == inputs.get("key")), None)
    values: dict[str, Any] = {}
    errors: dict[str, Text] = {}
    for column in (name_column(table), *table.columns):
        try:
            values[column.name] = _value(column, inputs.get(column.name, "").strip(), old, lang)
        except InputError as error:
            errors[column.name] = expected_form(column) if error.message == LOOKS_LIKE_A_DATE else error.message
    name = values.get("name")
    if name and not (old and name == old.name) and _has_a_namesake(table, name[lang], old):
        errors["name"] = _NAME_TAKEN.format(name=quoted(name[lang]))
    if errors:
        return Filled(None, errors)
    row = table.row_type(key=old.key if old else _new_key(table, values["name"], taken), **values, house_rule=True)
    errors = dict(row_problems(table, row))
    return Filled(None if errors else row, errors)


def _input(column: Column, row: Row, lang: Language) -> str:
    value = getattr(row, column.name)
    return str(value).lower() if isinstance(value, bool) else unguard(write_cell(column, row, lang))


def _value(column: Column, typed: str, old: Row | None, lang: Language) -> object:
    kept = getattr(old, column.name, None)
    # What was not touched keeps its translation. What was retyped has one wording for every language.
    if old and isinstance(kept, Text) and typed in (_input(column, old, each) for each in known_languages()):
        return kept
    value: object
    if isinstance(column.measure, Wording):
        words = read_words(Cell(guard(typed) if typed != "-" else ""))
        value = Text.verbatim(words) if words else None
    else:
        value = ValueReader(column, Marks(frozenset(), locale_of(lang).decimal)).read(Cell(typed))
    if problem := cell_problem(column, value):
        raise InputError(problem)
    return value


def _has_a_namesake(table: Table[Any], name: str, edited: Row | None) -> bool:
    folded = fold(name)
    return any(folded == fold(each) for row in table if row is not edited for each in wordings(row.name))


def _new_key(table: Table[Any], name: Text, taken: Collection[str]) -> str:
    stem = table.key_prefix + (slug(name.en)[:_LONGEST_STEM] or "row")
    used = {*taken, *(row.key for row in table)}
    return next(key for n in count(1) if (key := f"{stem}-{n}" if n > 1 else stem) not in used)
