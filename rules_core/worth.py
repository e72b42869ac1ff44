"""What a cell's text is worth, so that a column sorts and filters by value: "1/8", "2d6", "01–50", "1,500 gp"."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from rules_core.languages import Language, locale_of
from rules_core.parsing import fold, plain_figures

_DAY = 86_400
# Metres, kilograms, seconds and copper pieces. The sizes of actions only put them in their usual order.
_FAMILIES: dict[str, dict[str, float]] = {
    "length": {
        "mm, millimetre, millimeter": 0.001,
        "cm, centimetre, centimeter": 0.01,
        "m, metre, meter": 1,
        "km, kilometre, kilometer": 1000,
        'in, inch, inches, pouce, "': 0.0254,
        "ft, foot, feet, pied, '": 0.3048,
        "yd, yard": 0.9144,
        "mi, mile, mille": 1609.344,
        "league, lieue": 4828.032,
    },
    "weight": {
        "mg": 0.000_001,
        "g, gram, gramme": 0.001,
        "kg, kilo, kilogram, kilogramme": 1,
        "t, tonne": 1000,
        "oz, ounce, once": 0.028_349_523_125,
        "lb, pound, livre": 0.453_592_37,
        "ton": 907.184_74,
    },
    "time": {
        "s, sec, second, seconde": 1,
        "reaction": 1,
        "bonus action, action bonus, swift action": 2,
        "move action, action de mouvement": 2.5,
        "action, standard action": 3,
        "round, rd, full action": 6,
        "min, mn, minute": 60,
        "h, hr, hour, heure": 3600,
        "day, j, jour": _DAY,
        "wk, week, semaine": 7 * _DAY,
        "month, mois": 30 * _DAY,
        "yr, year, an, annee": 365 * _DAY,
        "decade, decennie": 3650 * _DAY,
        "century, centuries, siecle": 36_500 * _DAY,
    },
    "coins": {
        "cp, pc, copper, piece de cuivre, pieces de cuivre": 1,
        "sp, pa, silver, piece d'argent, pieces d'argent": 10,
        "ep, pe, electrum, piece d'electrum, pieces d'electrum": 50,
        "gp, po, gold, piece d'or, pieces d'or": 100,
        "pp, platinum, piece de platine, pieces de platine": 1000,
    },
}


class _Unit(NamedTuple):
    family: str
    size: float


class _Reading(NamedTuple):
    amount: float
    unit: _Unit | None = None


_UNITS = {
    name: _Unit(family, size)
    for family, units in _FAMILIES.items()
    for names, size in units.items()
    for name in names.split(", ")
}
_UNIT = re.compile(rf"[ -]?({'|'.join(sorted(_UNITS, key=len, reverse=True))})s?(?![a-z])\.?,? ?")

_GROUPED = r"[1-9][0-9]{{0,2}}(?:{}[0-9]{{3}}(?![0-9d/])){{{},5}}"
_UNGROUPED = r"[0-9]{1,18}"
# "1,500" is 1500 in English and 1.5 in French, but "1,500,000" can only be read in one way. By decimal mark.
_WHOLE = {
    ".": "|".join(
        [
            r"[1-9][0-9]?(?:,[0-9]{2}){1,6},[0-9]{3}(?![0-9d/])",
            _GROUPED.format("[ ,']", 1),
            _GROUPED.format(r"\.", 2),
            _UNGROUPED,
        ]
    ),
    ",": "|".join([_GROUPED.format("[ .]", 1), _GROUPED.format(",", 2), _UNGROUPED]),
}
_NUMBER = {
    mark: re.compile(rf"({whole}|(?=\.[0-9]))(?:[.,]([0-9]+)(?![0-9]|,[0-9]))?") for mark, whole in _WHOLE.items()
}
_FRACTION = re.compile(r"(?:([0-9]{1,6})[ -])?([0-9]{1,3})/([1-9][0-9]{0,3})(?![0-9/d])")
_DIE = r"([0-9]{0,4})d([0-9]{1,4}|%)"
_DICE = re.compile(_DIE)
_TERM = re.compile(rf" ?([+-]) ?(?:{_DIE}|([0-9]{{1,9}}))")
_TIMES = re.compile(r" ?[x×*] ?(?=[0-9])")
_THOUSANDS = re.compile(r"k(?![a-z])")
_UP_TO = re.compile(r" ?(?:--?|to|a|\.\.\.?) ?(?=[0-9])|/(?=[0-9])")
_OPENING = re.compile(r"(?:[~≈<>≤≥=(x×$€£¥] ?|(?:about|up to|environ|jusqu'a|de) )*([+-]?) ?[$€£¥]?")
_LABEL = re.compile(r"[a-z]+\.? (?=[+-]?[0-9])")
_ZEROS = re.compile(r"(00+) ?%?")
_HAS_FIGURE = re.compile(r"[\d¼-¾⅐-⅞]|[dD]%")
_VULGAR = re.compile(r"(?<=[0-9])(?=[¼-¾⅐-⅞])")
# Folding would make a digit of a footnote's mark.
_MARKS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "*" * 10)
_LONGEST_READ = 60


def worths(texts: Sequence[str], lang: Language) -> list[float | None]:
    """A column's values, with None for a cell that gives no figure.

    Dice are worth their mean, and a range its low end. Units of one family are converted to the commonest.
    """
    folded = [_folded(text) if _HAS_FIGURE.search(text, 0, _LONGEST_READ) else "" for text in texts]
    if not any(folded):
        return [None] * len(texts)
    label = _shared_label(folded, sum(map(bool, texts)))
    readings = [_read(text.removeprefix(label), locale_of(lang).decimal) if text else None for text in folded]
    units = Counter(reading.unit for reading in readings if reading and reading.unit)
    # Within each family, the commonest unit comes last, and so overwrites the others.
    usual = {unit.family: unit.size for unit, _ in reversed(units.most_common())}
    values = [
        reading and _rounded(reading.amount * (reading.unit.size / usual[reading.unit.family] if reading.unit else 1))
        for reading in readings
    ]
    # Percentile dice show 100 as 00.
    for at, text in enumerate(folded):
        if values[at] == 0 and (zeros := _ZEROS.fullmatch(text)):
            top = 10.0 ** len(zeros[1])
            values[at] = top if all(value is None or value < top for value in values) else 0.0
    return values


def bare_number(text: str, lang: Language) -> float | None:
    """The number that a cell holds, if it holds nothing else. A die's "07" is not one."""
    figures = plain_figures(text)
    sign, digits = ("-", figures[1:]) if figures.startswith("-") else ("", figures)
    found = _NUMBER[locale_of(lang).decimal].fullmatch(digits)
    return float(sign + _digits(found)) if found and not re.match("0[0-9]", digits) else None


def _folded(text: str) -> str:
    start = text[:_LONGEST_READ]
    if start.isascii():
        return fold(start)
    return fold(_VULGAR.sub(" ", plain_figures(start).translate(_MARKS))).replace("⁄", "/")


def _shared_label(folded: Sequence[str], filled: int) -> str:
    """The word that most cells put before their figure, as in "CR 1/2"."""
    labels = Counter(found[0] for text in folded if (found := _LABEL.match(text)))
    return next((label for label, count in labels.items() if 2 * count > filled), "")


def _rounded(value: float) -> float:
    """So that 12 inches are exactly a foot."""
    return value + 0.0 if value.is_integer() else float(f"{value:.12g}")


@lru_cache(maxsize=8192)
def _read(text: str, mark: str) -> _Reading | None:
    opening = _OPENING.match(text)
    if not opening or not (first := _amount(text, opening.end(), mark)):
        return None
    amount, at = first
    # The unit of a range follows its high end.
    if (dash := _UP_TO.match(text, at)) and (high := _amount(text, dash.end(), mark)):
        at = high[1]
    unit = None
    if named := _UNIT.match(text, at):
        unit = last = _UNITS[named[1]]
        # "1 gp 5 sp" adds up, and "30 ft. 9 m" says the same thing twice.
        while (more := _amount(text, named.end(), mark)) and (named := _UNIT.match(text, more[1])):
            smaller = _UNITS[named[1]]
            if smaller.family != unit.family or more[0] * smaller.size >= last.size:
                break
            amount, last = amount + more[0] * smaller.size / unit.size, smaller
    return _Reading(-amount if opening[1] == "-" else amount, unit)


def _amount(text: str, at: int, mark: str) -> tuple[float, int] | None:
    """The figure that starts there, and where it ends."""
    if dice := _DICE.match(text, at):
        mean, at = _mean(dice[1], dice[2]), dice.end()
        while term := _TERM.match(text, at):
            size = _mean(term[2], term[3]) if term[3] else int(term[4])
            mean, at = mean + (size if term[1] == "+" else -size), term.end()
        if (times := _TIMES.match(text, at)) and (factor := _NUMBER[mark].match(text, times.end())):
            return mean * float(_digits(factor)), factor.end()
        return mean, at
    if (fraction := _FRACTION.match(text, at)) and _is_fraction(int(fraction[2]), int(fraction[3])):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3]), fraction.end()
    if number := _NUMBER[mark].match(text, at):
        value = float(_digits(number))
        return (value * 1000, number.end() + 1) if _THOUSANDS.match(text, number.end()) else (value, number.end())
    return None


def _mean(count: str, faces: str) -> float:
    return int(count or 1) * ((100 if faces == "%" else int(faces)) + 1) / 2


def _is_fraction(top: int, bottom: int) -> bool:
    """A weapon's "20/60" is two ranges."""
    return top == 1 or top < bottom <= 10 or (gcd(top, bottom) == 1 and bottom <= 64 and top < max(bottom, 10))


def _digits(number: re.Match[str]) -> str:
    return re.sub("[ ,.']", "", number[1]) + "." + (number[2] or "0")
