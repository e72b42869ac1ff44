"""An expression as the dice roller takes it: perhaps against a target, and with its odds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rules_core.dice.amounts import Dice, as_dice, printed
from rules_core.dice.effort import is_too_slow
from rules_core.dice.terms import Condition, Pool, Term, ends, written
from rules_core.dice.throws import Roller, Throw, replay, throw
from rules_core.dice.ways import Ways, cut, ways_of
from rules_core.errors import InputError
from rules_core.odds import share, uncertain
from rules_core.text import Text

LEFT_OUT = 1e-12
"""Odds that have no end are cut where what is left is below this."""

TOO_SLOW = Text(
    fr="Les probabilités exactes de {dice} seraient trop longues à calculer. Prenez moins de dés, ou moins de faces.",
    en="The exact odds of {dice} would take too long to work out. Use fewer dice, or fewer faces.",
)


class Odds(NamedTuple):
    """`lowest` or `highest` is None where explosions leave no end."""

    ways: Ways
    mean: float
    lowest: int | None
    highest: int | None
    chances: Mapping[int, float]

    def chance(self, condition: Condition) -> float:
        favorable = sum(rolls for total, rolls in self.ways.items() if condition.holds(total))
        chance = share(favorable, sum(self.ways.values()) - favorable)
        # The totals that were cut can still come up.
        low = condition.number - 1 if self.lowest is None else self.lowest
        high = max(condition.number, low) + 1 if self.highest is None else self.highest
        is_open = condition.sign != "=" and condition.is_open(min(low, high), high)
        return uncertain(chance) if is_open else chance

    def at_least(self, total: int) -> float:
        return self.chance(Condition(">=", total))

    def against(self, other: "Odds") -> tuple[float, float, float]:
        """The chances that this total is the higher, that the two are equal, and that it is the lower."""
        totals = sorted({*self.ways, *other.ways})
        below = accumulate((other.ways.get(total, 0) for total in totals), initial=0)
        wins = sum(self.ways.get(total, 0) * beaten for total, beaten in zip(totals, below, strict=False))
        ties = sum(rolls * other.ways.get(total, 0) for total, rolls in self.ways.items())
        every = sum(self.ways.values()) * sum(other.ways.values())
        return share(wins, every - wins), share(ties, every - ties), share(every - wins - ties, wins + ties)


@dataclass(frozen=True)
class Expression:
    """`str` gives it as it was typed, and `text` as it was read. `labels` are the words that change nothing."""

    typed: str
    term: Term
    target: Condition | None = None
    labels: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.typed

    @property
    def text(self) -> Text:
        notation = written(self.term)
        if self.target and isinstance(self.term, Pool):
            notation = f"({notation})"
        return printed(f"{notation}{self.target or ''}")

    @property
    def dice(self) -> Dice:
        return as_dice(self.term)

    @property
    def odds(self) -> Odds:
        """Raises an `InputError` at once if they would take too long."""
        return odds_of(self.term)

    def with_target(self, target: Condition | None) -> "Expression":
        return replace(self, target=target)

    def throw(self, roller: Roller) -> Throw:
        return throw(self.term, roller, self.target)

    def replay(self, faces: Sequence[int]) -> Throw | None:
        """The throw that showed these faces, or None if the expression cannot give them."""
        return replay(self.term, faces, self.target)


@lru_cache(maxsize=4)
def odds_of(term: Term) -> Odds:
    """Every total's chance, counted and never sampled."""
    if is_too_slow(term):
        raise InputError(TOO_SLOW.format(dice=printed(written(term))))
    ways, (lowest, highest) = ways_of(term), ends(term)
    mean = sum(total * rolls for total, rolls in ways.items()) / sum(ways.values())
    shown = cut(ways, LEFT_OUT / 2, low=lowest is None, high=highest is None)
    every = sum(shown.values())
    chances = {total: rolls / every for total, rolls in shown.items()}
    if len(chances) > 1 and (min(chances.values()) == 0 or max(chances.values()) == 1):
        chances = {total: uncertain(chance) for total, chance in chances.items()}
    return Odds(ways, mean, lowest, highest, chances)
