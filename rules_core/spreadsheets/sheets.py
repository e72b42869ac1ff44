"""A sheet of cells, whatever file it came from, and what there is to say about it."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from rules_core.errors import InputError, quoted
from rules_core.text import COMMA, Text

MOST_BYTES = 5_000_000
MOST_ROWS = 10_000
MOST_COLUMNS = 200
LOWEST_HEADER = 50
"""The header is among this many rows that are not blank."""
MOST_LINES = MOST_ROWS + LOWEST_HEADER
MOST_REMARKS = 20
"""Past this many problems, or warnings, the others are only counted."""

_BYTES_PER_MB = 1_000_000
_LETTERS = 26
_LONGEST_NAME = 200

TOO_LARGE = Text(
    fr="Les règles maison sont limitées à {n} Mo, une fois décompressées.",
    en="House rules are limited to {n} MB, once unpacked.",
).format(n=MOST_BYTES // _BYTES_PER_MB)
TOO_LONG = Text(fr="Les règles maison sont limitées à {n} lignes.", en="House rules are limited to {n} rows.").format(
    n=MOST_ROWS
)
OTHER_TAB = Text(fr="Feuille ignorée : elle ne correspond à aucune table.", en="Sheet ignored: it fits no table.")


class Cell(NamedTuple):
    """Only a workbook knows more than the text: a `number` and the `unit` shown with it, or a `fault`.

    A `continued` cell is the rest of a merged one on its left.
    """

    text: str = ""
    number: float | None = None
    unit: str = ""
    fault: Text | None = None
    continued: bool = False


class Line(NamedTuple):
    number: int
    cells: Sequence[Cell]

    def at(self, position: int) -> Cell:
        return self.cells[position] if position < len(self.cells) else Cell()


class Sheet(NamedTuple):
    """`tab` is its name in a workbook, and `separator` that of a text file.

    Where nothing `shows_numbers` beside the rows, as in JSON, a message also gives a row's name.
    """

    file: str
    lines: Sequence[Line]
    tab: str = ""
    separator: str = ""
    shows_numbers: bool = True

    @property
    def source(self) -> str:
        return f"{self.file} [{self.tab}]" if self.tab else self.file


class Remark(NamedTuple):
    """A problem or a warning, and where it is. `name` is that of the row."""

    source: str
    message: Text
    row: int | None = None
    column: str | Text = ""
    found: str = ""
    name: str = ""

    @property
    def text(self) -> Text:
        place = [Text.verbatim(self.source)]
        if self.row:
            row = Text(fr="ligne {n}", en="row {n}").format(n=str(self.row))
            place.append(Text.of("{row} ({name})").format(row=row, name=printable(self.name)) if self.name else row)
        if self.column:
            place.append(Text(fr="colonne {name}", en="column {name}").format(name=self.column))
        if self.found:
            place.append(quoted(" ".join(self.found.split())))
        return Text(fr="{place} : {message}", en="{place}: {message}").format(
            place=COMMA.join(place), message=self.message
        )


def filled(lines: Iterable[Line]) -> list[Line]:
    """The lines that are not blank. Reading stops as soon as there are too many."""
    kept = list(islice((line for line in lines if any(cell.text for cell in line.cells)), MOST_LINES + 1))
    if len(kept) > MOST_LINES:
        raise InputError(TOO_LONG)
    return kept


def printable(text: str) -> str:
    """A name from a file, fit for a message."""
    return "".join(each if each.isprintable() else "\ufffd" for each in " ".join(text[:_LONGEST_NAME].split()))


def listed(places: Sequence[object], most: int = 10) -> list[object]:
    """The first ones, and a count of the others."""
    more = Text(fr="{n} {n:autre|autres}", en="{n} more").format(n=len(places) - most)
    return [*places[:most], more] if len(places) > most else [*places]


def and_more(count: int) -> Text:
    """What ends a list that was cut short."""
    return Text(fr="… et {n} de plus.", en="… and {n} more.").format(n=count)


def column_letters(position: int) -> str:
    """How a spreadsheet names the column at this position: 0 is A, and 26 is AA."""
    higher, last = divmod(position, _LETTERS)
    return (column_letters(higher - 1) if higher else "") + chr(ord("A") + last)
