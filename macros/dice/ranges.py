"""The totals that a table's cell stands for, such as "01–15", "96–00", "11+" or "1 à 3"."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from rules_core.parsing import fold

_N = r"(-?[0-9]{1,6})"
_BETWEEN = re.compile(rf"(?:de )?{_N}(?: ?(?:--?|to|a|\.\.\.?) ?{_N})?\.?")
_OR_MORE = re.compile(rf"{_N} ?(?:\+|(?:or|and|ou|et) (?:more|higher|above|over|up|greater|plus|\+))|(?:≥|>=) ?{_N}")
_OR_LESS = re.compile(rf"{_N} ?(?:-|(?:or|and|ou|et) (?:less|lower|below|under|fewer|moins|-))|(?:≤|<=|up to) ?{_N}")
_STRICTLY = re.compile(rf"([<>]) ?{_N}")
_LIST = re.compile(r"[,;/] ?(?=[0-9])| (?:or|ou|and|et|&) (?=[0-9])")
_LONGEST = 40


class Range(NamedTuple):
    """An end that is None is open."""

    low: int | None
    high: int | None

    def holds(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)


def read_ranges(text: str) -> list[Range]:
    """Nothing, if the cell says anything else."""
    if len(text) > _LONGEST:
        return []
    ranges = [_read(part) for part in _LIST.split(fold(text).replace("%", "").strip(" *†‡"))]
    return [each for each in ranges if each] if all(ranges) else []


def _read(text: str) -> Range | None:
    if found := _BETWEEN.fullmatch(text):
        low, high = found[1], found[2] or found[1]
        # Percentile dice show 100 as 00, and a d10 shows 10 as 0.
        if set(high) == {"0"} and int(low) > 0:
            return Range(int(low), 10 ** len(high))
        return Range(int(low), int(high))
    if found := _OR_MORE.fullmatch(text):
        return Range(int(found[1] or found[2]), None)
    if found := _OR_LESS.fullmatch(text):
        return Range(None, int(found[1] or found[2]))
    if found := _STRICTLY.fullmatch(text):
        return Range(int(found[2]) + 1, None) if found[1] == ">" else Range(None, int(found[2]) - 1)
    return None


def written(totals: Iterable[int]) -> list[str]:
    """Totals in ascending order, as "3" and "7–9"."""
    runs = ([total for _, total in run] for _, run in groupby(enumerate(totals), lambda each: each[1] - each[0]))
    return [str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in runs]
