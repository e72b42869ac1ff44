"""A throw and an expression's odds, as an answer's pictures."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from enum import Enum
from itertools import accumulate

from rules_core.dice.amounts import printed
from rules_core.dice.expression import Expression, Odds
from rules_core.dice.terms import Condition
from rules_core.dice.throws import Throw
from rules_core.odds import share, uncertain
from rules_core.text import Text, as_text
from site_calculators.answer import ThrownDice
from site_calculators.charts import Bar, Columns
from site_calculators.dice.wording import reading

__all__ = ["Chances", "odds_chart", "reading", "thrown_dice"]

_MOST_COLUMNS = 56
_TOO_RARE_TO_DRAW = 1000
"""One roll in this many, at either end of a chart that has too many totals."""


class Chances(Enum):
    EXACTLY = "exactly"
    AT_LEAST = "at-least"
    AT_MOST = "at-most"

    @property
    def text(self) -> Text:
        return _NAMES[self][0]


_NAMES = {
    Chances.EXACTLY: (
        Text(fr="Exactement", en="Exactly"),
        Text(fr="Chances de chaque total", en="Chance of each total"),
    ),
    Chances.AT_LEAST: (
        Text(fr="Au moins", en="At least"),
        Text(fr="Chances de faire au moins ce total", en="Chance of at least this total"),
    ),
    Chances.AT_MOST: (
        Text(fr="Au plus", en="At most"),
        Text(fr="Chances de faire au plus ce total", en="Chance of at most this total"),
    ),
}


def thrown_dice(throw: Throw) -> list[ThrownDice]:
    """A row of dice for each pool."""
    return [
        ThrownDice(
            printed(str(pool)),
            [(die.value, die.passes) for die in dice],
            {position: die.fate for position, die in enumerate(dice) if die.fate},
        )
        for pool, dice in throw.pools
    ]


class _Running:
    """The chance of any stretch of totals, without going through them again."""

    def __init__(self, odds: Odds) -> None:
        self.odds = odds
        self.totals = list(odds.ways)
        self.sums = list(accumulate(odds.ways.values(), initial=0))

    def chance(self, low: float, high: float) -> float:
        rolls = self.sums[bisect_right(self.totals, high)] - self.sums[bisect_left(self.totals, low)]
        chance = share(rolls, self.sums[-1] - rolls)
        is_cut = (self.odds.highest is None and high < float("inf")) or (
            self.odds.lowest is None and low > -float("inf")
        )
        return uncertain(chance) if chance == 1 and is_cut else chance

    def worth_drawing(self) -> Sequence[int]:
        if len(self.totals) <= _MOST_COLUMNS and None not in (self.odds.lowest, self.odds.highest):
            return self.totals
        rare = self.sums[-1] // _TOO_RARE_TO_DRAW
        return self.totals[bisect_right(self.sums, rare) - 1 : bisect_left(self.sums, self.sums[-1] - rare)]


def odds_chart(
    expression: Expression,
    chances: Chances = Chances.EXACTLY,
    *,
    target: Condition | None = None,
    rolled: int | None = None,
    other: Expression | None = None,
) -> Columns:
    """The totals that meet `target` stand out, and so does the one that was `rolled`."""
    series = [_Running(each.odds) for each in (expression, other) if each]
    stretches = _stretches(sorted({total for each in series for total in each.worth_drawing()}))

    def bar(running: _Running, low: int, high: int) -> Bar:
        label = (
            as_text(low) if low == high else Text(fr="{low} à {high}", en="{low} to {high}").format(low=low, high=high)
        )
        chance = running.chance(low, high)
        if chances is Chances.AT_LEAST:
            label, chance = as_text(low), running.chance(low, float("inf"))
        elif chances is Chances.AT_MOST:
            label, chance = as_text(high), running.chance(-float("inf"), high)
        passes = target is not None and not other and target.holds(low) and target.holds(high)
        return Bar(
            label, chance, tone="good" if passes else "neutral", current=rolled is not None and low <= rolled <= high
        )

    first, *second = ([bar(running, *each) for each in stretches] for running in series)
    legend = [expression.text, other.text] if other else ()
    return Columns(_NAMES[chances][1], Text.of("Total"), first, second[0] if second else (), legend)


def _stretches(totals: Sequence[int]) -> list[tuple[int, int]]:
    """One for each total, or else as many of one width as fit."""
    span = totals[-1] - totals[0] + 1
    if span > _MOST_COLUMNS >= len(totals):
        return [(total, total) for total in totals]
    widths = (step * 10**power for power in range(10) for step in (1, 2, 5))
    width = next(each for each in widths if each * _MOST_COLUMNS >= span)
    return [(low, low + width - 1) for low in range(totals[0], totals[-1] + 1, width)]
