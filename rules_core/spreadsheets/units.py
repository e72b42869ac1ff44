"""The words that may stand beside a column's numbers, and what they multiply them by."""

import math
import re
from typing import Any

from rules_core.languages import Language, known_languages, locale_of
from rules_core.marked import joined, lang_of
from rules_core.measures import CM_PER_METRE, Length, Notation, Quantity, Wording
from rules_core.parsing import fold, plain
from rules_core.tables import Column, Table
from rules_core.text import as_text, wordings

_METRIC = {"mm millimetre millimeter": 0.1, "cm centimetre centimeter": 1, "m metre meter": CM_PER_METRE}
_INCHES = {'in inch inche pouce po "': 1, "ft foot feet pied pi '": 12}
_FIGURE = re.compile(r"[+-]?\d+(?:[.,]\d+)?")
_SHOWN = re.compile(r"(\D*?)[+−-]?([0-9]+(?:[,\s][0-9]{3})*(?:[.,][0-9]+)?)(.*)")
_MEASURE = re.compile(r"(\d+(?:[.,]\d+)?) ?([a-z]*)")
_SOME = 2
_OF_EACH_PLURAL = (1, 2, 5)
_STANDS_FOR = " = "


def unit_form(words: str) -> str:
    """The form in which two units are compared."""
    compact = re.sub(r" (?:par|per) ", "/", fold(words)).replace(" ", "").rstrip(".")
    return compact.removesuffix("s") if len(compact) > 2 and "/" not in compact else compact


def own_units(column: Column) -> dict[str, float]:
    """Those that the site writes beside this column's numbers, and for a length those that convert to them."""
    measure = column.measure
    if isinstance(measure, Notation):
        return {}
    if isinstance(measure, Length):
        inch = measure.cm_per_inch
        scales = _METRIC | ({names: inches * inch for names, inches in _INCHES.items()} if inch else {})
        return {name: scale for names, scale in scales.items() for name in names.split()}
    shown = (fold(each) for n in _OF_EACH_PLURAL for each in wordings(measure.show(n)))
    units = {unit_form(_FIGURE.sub("", text, count=1)) for text in shown}
    # A speed in "m/turn" is often written in plain "m".
    return dict.fromkeys((units | {unit.partition("/")[0] for unit in units}) - {""}, 1)


def heading_unit(table: Table[Any], column: Column, lang: Language) -> str:
    """What the page writes beside this column's numbers, which an exported heading must add: its cells are bare."""
    measure = column.measure
    if isinstance(measure, Length):
        return "cm"
    # Such a heading would not read back.
    if isinstance(measure, Wording | Notation) and table.extensible:
        return ""
    values = [_SOME] if isinstance(measure, Quantity) else [getattr(row, column.name) for row in table]
    numbers = {value for value in values if isinstance(value, int | float) and not isinstance(value, bool)}
    # The largest first, since its unit is in the plural. Some numbers are shown as a word.
    for number in sorted(numbers, key=abs, reverse=True):
        # A heading takes no brackets inside its own, and what they hold is only a conversion.
        cell = measure.show(number)[lang]
        if shown := _SHOWN.fullmatch(re.split(r"\s*[(\[]", cell)[0]):
            before, figure, after = (part.strip() for part in shown.groups())
            # In "type 2", the word is no unit. In "$2" or "CHF 2", it is.
            unit = after or ("" if before.isalpha() and not before.isupper() else before)
            # 0.25 may be shown as "25%", and 1500 as "1.5 kg".
            is_scaled = not math.isclose(_value(figure, lang), abs(number), rel_tol=0.1)
            written = f"{as_text(number)[lang]}{_STANDS_FOR}{shown[0]}" if unit and is_scaled else unit
            return joined([written], lang_of(cell))
    return ""


def _value(figure: str, lang: Language) -> float:
    is_decimal_comma = locale_of(lang).decimal == "," and figure.count(",") == 1 and "." not in figure
    if locale_of(lang).group == "." and re.fullmatch(r"\d+\.\d{3}", figure):
        return float(figure.replace(".", ""))
    return float("".join(figure.split()).replace(",", "." if is_decimal_comma else ""))


def repeats_heading(column: Column, detail: str) -> bool:
    """Whether the only measures in `detail` are those of the column's heading, as the 2.5 cm of "HP per 2.5 cm"."""

    def measures(text: str) -> set[tuple[str, str]]:
        return {(figure.replace(",", "."), unit[:2]) for figure, unit in _MEASURE.findall(fold(text))}

    given = measures(detail)
    return bool(given) and given <= measures(" ".join(wordings(column.heading)))


def is_exported_unit(table: Table[Any], column: Column, unit: str) -> bool:
    """A scale such as "0.25 = 25%" depends on the rows at the time of export, so any scale is accepted."""
    exported = [heading_unit(table, column, lang) for lang in known_languages()]
    return any(plain(each) == plain(unit) or (_STANDS_FOR in each and _STANDS_FOR in unit) for each in exported)
