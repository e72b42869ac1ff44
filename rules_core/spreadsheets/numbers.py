"""Reading a column's numbers as people write them, without ever guessing."""

import math
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from rules_core.errors import InputError
from rules_core.house_rules import expected_notation
from rules_core.measures import Length, Notation, Quantity
from rules_core.parsing import fold, parse_number, plain_figures
from rules_core.spreadsheets.export import DECIMALS
from rules_core.spreadsheets.guard import DATE
from rules_core.spreadsheets.sheets import Cell
from rules_core.spreadsheets.units import own_units, unit_form
from rules_core.tables import Column
from rules_core.text import Text, wordings

_LONGEST_CELL = 80
NOTHING = frozenset({"", "-", "--", "---", "none", "n/a", "na", "aucun", "aucune", "neant"})
_PARTS = re.compile(r"([^\d+.,-]*?) ?([+-]? ?[.,]?\d(?:[\d.,]|[ '](?=\d))*)(?:e([+-]?\d{1,2}))?([^\d]*)", re.ASCII)
_PLAIN_INTEGER = re.compile(r"[+-]?[0-9]{1,9}")
_METRES_THEN_CM = re.compile(r"(\d+) ?m ?(\d\d)")
_FEET_THEN_INCHES = re.compile(r"""(\d+) ?(?:ft\.?|feet|foot|'),? ?(\d+) ?(?:in\.?|inch|inches|")""")
_FRACTION = re.compile(r"(?:(\d+) ?[ -] ?)?(\d+)/(\d+) ?(\D*)")
_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]")
_PRINTED_SIGNS = str.maketrans({"⁄": "/", "″": '"', "”": '"', "′": "'"})
_CONVERSION = re.compile(r"(.+?) ?\((.*\d.*)\)")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2})((?P<mark>[.,'])\d{3}(?:(?P=mark)\d{3})*)(?!(?P=mark))([.,]\d+)?")
_TWO_READINGS = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_DECIMAL_MARK = re.compile(r"\d([.,])(?:\d{1,2}|\d{4,})(?![\d.,])")
# The site rounds inches to two decimals.
_CONVERSION_TOLERANCE_CM = 0.02

LOOKS_LIKE_A_DATE = Text(
    fr="C'est une date : le tableur a sans doute converti la saisie. Passez la cellule au format Standard et "
    "ressaisissez-la.",
    en="This is a date: the spreadsheet has probably converted what was typed. Set the cell's format to General and "
    "type it again.",
)


class Marks(NamedTuple):
    """A sheet's decimal marks: those that its cells plainly use, and the one that its kind of file has."""

    seen: frozenset[str]
    usual: str

    @classmethod
    def of(cls, cells: Iterable[Cell], usual: str) -> "Marks":
        typed = (cell.text for cell in cells if cell.number is None)
        return cls(frozenset(mark for text in typed for mark in _DECIMAL_MARK.findall(text)), usual)


class NumberReader:
    """Reads the cells of one column, whose heading may have given a `unit`."""

    def __init__(self, column: Column, marks: Marks, unit: str = "") -> None:
        self._column, self._marks = column, marks
        self._whole = isinstance(column.measure, Quantity) and not column.measure.decimal
        self._units = own_units(column)
        self._has_unit = unit_form(unit) in self._units
        self._scale = self._units.get(unit_form(unit), 1)
        names = (column.name, *wordings(column.heading), *column.aliases)
        self._labels = {unit_form(name) for name in names} | {""}

    def read(self, cell: Cell) -> int | float | None:
        if cell.number is not None:
            return _tidy(cell.number * self._scale_of(cell.unit))
        # Nearly every cell of a long list.
        if _PLAIN_INTEGER.fullmatch(cell.text):
            return _tidy(int(cell.text) * self._scale)
        if len(cell.text) > _LONGEST_CELL:
            raise self._not_a_number()
        typed = _FRACTION_SIGN.sub(lambda sign: " " + fold(sign[0]), cell.text).translate(_PRINTED_SIGNS)
        # Compatibility forms would make 10² a hundred and two.
        if any(unicodedata.category(letter) == "No" for letter in typed):
            raise self._not_a_number()
        text = plain_figures(fold(typed)).removeprefix("'")
        if text in NOTHING:
            return None
        # With no unit, "1/2" may be what is left of a date.
        if isinstance(self._column.measure, Length) and (fraction := _FRACTION.fullmatch(text)):
            whole, above, below, unit = fraction.groups()
            if int(above) < int(below) and (unit or whole or typed != cell.text or self._has_unit):
                return _tidy((int(whole or 0) + int(above) / int(below)) * self._scale_of(unit))
        if DATE.fullmatch(text) and not _GROUPED.fullmatch(text):
            raise InputError(LOOKS_LIKE_A_DATE)
        if isinstance(self._column.measure, Length):
            return self._length(text)
        return self._quantity(text)

    def _length(self, text: str) -> int | float:
        if spoken := _METRES_THEN_CM.fullmatch(text):
            return _tidy(int(spoken[1]) * self._units["m"] + int(spoken[2]))
        if (imperial := _FEET_THEN_INCHES.fullmatch(text)) and "ft" in self._units:
            return _tidy(int(imperial[1]) * self._units["ft"] + int(imperial[2]) * self._units["in"])
        if not (both := _CONVERSION.fullmatch(text)):
            return self._quantity(text)
        # Only English pages give two lengths.
        length, converted = self._quantity(both[1], english=True), self._quantity(both[2], english=True)
        if abs(length - converted) > _CONVERSION_TOLERANCE_CM:
            raise InputError(
                Text(fr="Ces deux longueurs diffèrent : n'en gardez qu'une.", en="These two lengths differ: keep one.")
            )
        return length

    def _quantity(self, text: str, *, english: bool = False) -> int | float:
        parts = _PARTS.fullmatch(text)
        if not parts:
            raise self._not_a_number()
        before, digits, exponent, after = parts.groups()
        scale = self._scale_of(f"{before} {after}")
        digits = re.sub(r"(?<=[+-]) ", "", digits.strip())
        if two := _TWO_READINGS.fullmatch(digits):
            grouped = int(digits.replace(two[1], ""))
            as_on_the_site = self._whole and text != digits and text == fold(self._column.measure.show(grouped).en)
            if english or as_on_the_site:
                is_grouped = two[1] == ","
            else:
                is_grouped = not exponent and self._groups_thousands(digits, two[1])
            digits = str(grouped) if is_grouped else digits
        elif groups := _GROUPED.fullmatch(digits):
            digits = groups[1] + groups[2].replace(groups["mark"], "") + (groups[4] or "")
        try:
            number = parse_number(digits)
        except InputError:
            raise self._not_a_number() from None
        return _tidy(number * 10 ** int(exponent or 0) * scale)

    def _groups_thousands(self, digits: str, mark: str) -> bool:
        """Whether 1,250 is above a thousand or below two. Where the sheet does not settle it, its author must."""
        seen, usual = self._marks
        if mark not in (seen or {usual}) and (self._whole or (seen and mark != usual and mark == ",")):
            return True
        if not self._whole and (seen == {mark} or (mark == usual and not digits.endswith("0"))):
            return False
        raise InputError(
            Text(
                fr="Ce nombre peut se lire de deux façons. Écrivez {large} ou {small}.",
                en="This number can be read two ways. Write {large} or {small}.",
            ).format(
                large=digits.replace(mark, ""),
                small=digits.rstrip("0").rstrip(mark) if digits[-1] == "0" else digits + "0",
            )
        )

    def _scale_of(self, words: str) -> float:
        unit = unit_form(words)
        if unit in self._units:
            return self._units[unit]
        if unit in self._labels:
            return self._scale
        raise self._not_a_number()

    def _not_a_number(self) -> InputError:
        return InputError(expected_form(self._column))


def expected_form(column: Column) -> Text:
    if isinstance(column.measure, Notation):
        return expected_notation(column.measure)
    example = int(min(max(2, column.minimum), column.maximum))
    shown = column.measure.show(example)
    return Text(fr="Il faut un nombre, comme {forms:or}.", en="This takes a number, such as {forms:or}.").format(
        forms=[example] if shown == Text.verbatim(str(example)) else [example, shown]
    )


def _tidy(number: float) -> int | float:
    """Without the binary noise of a formula or of a change of unit."""
    rounded = round(number, DECIMALS)
    return int(rounded) if math.isfinite(rounded) and rounded == int(rounded) else rounded
