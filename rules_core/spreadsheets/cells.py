"""What one cell holds: words, a value, or several values side by side."""

import re
import unicodedata
from collections.abc import Callable

from rules_core.errors import InputError
from rules_core.measures import YES_OR_NO, Length, Notation
from rules_core.parsing import fold, plain
from rules_core.spreadsheets.guard import unguard
from rules_core.spreadsheets.numbers import NOTHING, Marks, NumberReader
from rules_core.spreadsheets.sheets import Cell
from rules_core.tables import Column
from rules_core.text import Text

_LONGEST_VALUE = 200
_INVISIBLE = re.compile("[\0\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_GARBLED = re.compile("[\x01-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|DIV/0!|[A-Z]{3,}[!?])")
_TICKS = frozenset("x✓✔☑")

_FOOTNOTE_MARK = r"[*†‡]+"
_BEFORE_A_FOOTNOTE = re.compile(rf"(.*[^\s*†‡])\s*{_FOOTNOTE_MARK}")
# Words in brackets may be a unit, which would change the number.
_BEFORE_A_FIGURE = re.compile(rf"(.*[^\s*†‡])\s*(?:[(\[][\d\s.,/+−-]+[)\]]|{_FOOTNOTE_MARK})")
_BEFORE_A_REMARK = re.compile(rf"(.*[^\s*†‡])\s*(?:[(\[][^()\[\]]+[)\]]|{_FOOTNOTE_MARK})")
_LAST_WORDS = re.compile(r"(.+?)[\s,]*[\s(\[]([^\d()\[\]]+)[)\]]?")


class ValueReader:
    """Reads the cells of a column that does not hold words. Its heading may have given a `unit`."""

    def __init__(self, column: Column, marks: Marks, unit: str = "") -> None:
        self._measure = column.measure
        self._numbers = NumberReader(column, marks, unit)

    def read(self, cell: Cell) -> object:
        if not isinstance(self._measure, Notation):
            return self._numbers.read(cell)
        word = plain(fold(cell.text))
        if word in NOTHING:
            return None
        return True if self._measure is YES_OR_NO and word in _TICKS else self._measure.parse(unguard(cell.text))

    def without_aside(self, cell: Cell) -> Cell:
        """Drop the remark that a printed table adds to some values: "220(240)", "15*", "4M (f)"."""
        pattern = _BEFORE_A_REMARK if isinstance(self._measure, Notation) else _BEFORE_A_FIGURE
        # What follows a length in brackets is its conversion, which is checked.
        pattern = _BEFORE_A_FOOTNOTE if isinstance(self._measure, Length) else pattern
        found = pattern.fullmatch(cell.text) if cell.number is None and len(cell.text) <= _LONGEST_VALUE else None
        return Cell(found[1]) if found else cell


def read_words(cell: Cell) -> str:
    text = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", cell.text)).split())
    if _GARBLED.search(text):
        raise InputError(
            Text(
                fr="Ce texte contient un caractère illisible. Corrigez-le, et enregistrez tout fichier en UTF-8.",
                en="This text holds an unreadable character. Correct it, and save any file as UTF-8.",
            )
        )
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise InputError(Text(fr="C'est une erreur du tableur.", en="This is a spreadsheet's error."))
    return "" if plain(text) == "-" else unguard(text)


def split_at_slashes(text: str) -> list[str]:
    """Slashes do not split in brackets, in "N/A", or in a unit such as "m/turn" after a number."""
    parts, depth = [""], 0
    for piece in re.split(r"(\b[Nn]/[Aa]\b|(?<=\d) ?[a-z]+/[a-z]+|[/()\[\]])", text):
        depth += (piece in ("(", "[")) - (piece in (")", "]"))
        if piece == "/" and not depth:
            parts.append("")
        else:
            parts[-1] += piece
    return [part.strip() for part in parts]


def unpack(
    column: Column, cell: Cell, others: tuple[Column, ...], named: Callable[[str], Column | None]
) -> dict[str, Cell]:
    """By name, the cell of `column`, then what it says of `others`: the 8 of "4/8", or the yes of "14D (AV)"."""
    if cell.number is None and not cell.fault and len(cell.text) <= _LONGEST_VALUE:
        second = next((each for each in others if each.follows == column.name), None)
        if second and len(parts := split_at_slashes(cell.text)) == 2:
            return {column.name: Cell(parts[0]), second.name: Cell(parts[1])}
        if isinstance(column.measure, Notation) and (found := _LAST_WORDS.fullmatch(cell.text)):
            flag = named(found[2])
            if flag and flag.measure is YES_OR_NO:
                return {column.name: Cell(found[1]), flag.name: Cell("yes")}
    return {column.name: cell}
