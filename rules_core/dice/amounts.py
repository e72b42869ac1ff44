"""`Dice`: a rolled amount, such as a weapon's damage, in the form that rules use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from rules_core.dice.terms import Pool, Sum, Term, bounds, ends, pools_of, total_of, written
from rules_core.dice.throws import Roller, throw
from rules_core.dice.ways import ways_of
from rules_core.errors import InputError
from rules_core.formats import MINUS
from rules_core.text import Text

_PRINTED = str.maketrans({"-": MINUS, "*": "×", "/": "÷"})


def printed(notation: str) -> Text:
    return Text.verbatim(notation.replace(">=", "≥").replace("<=", "≤").translate(_PRINTED))


@dataclass(frozen=True)
class Dice:
    """A sum of dice and a modifier. Each group is (count, faces); a negative count is subtracted.

    `parse_dice` also gives dice that are kept, rerolled, counted or multiplied, or that explode. Those have all but
    `groups`, which refuses them with an `InputError`: a rule that reads it takes plain sums alone.
    """

    groups: tuple[tuple[int, int], ...] = ()
    modifier: int = 0

    def __str__(self) -> str:
        return written(self._term)

    @property
    def text(self) -> Text:
        return printed(str(self))

    @cached_property
    def _pools(self) -> Sum:
        """The expression without its modifier."""
        return Sum(tuple((1 if n > 0 else -1, Pool(abs(n), range(1, faces + 1))) for n, faces in self.groups))

    @property
    def _term(self) -> Term:
        modifier = ((1 if self.modifier > 0 else -1, abs(self.modifier)),) if self.modifier else ()
        terms = self._pools.terms + modifier
        return 0 if not terms else terms[0][1] if len(terms) == 1 and terms[0][0] > 0 else Sum(terms)

    @cached_property
    def faces(self) -> tuple[int, ...]:
        """The number of faces of each die, in the order of the expression."""
        return tuple(len(pool.faces) for pool in self._dice)

    @cached_property
    def _dice(self) -> list[Pool]:
        return [pool for pool in pools_of(self._pools) for _ in range(pool.number)]

    @cached_property
    def _ends(self) -> tuple[int | None, int | None]:
        return ends(self._pools)

    @property
    def is_endless(self) -> bool:
        """Whether explosions leave it no highest total. `highest` is then the last that is not negligible."""
        return self._ends[1] is None

    @property
    def lowest(self) -> int:
        return min(self.ways) if self._ends[0] is None else self._ends[0] + self.modifier

    @property
    def highest(self) -> int:
        return max(self.ways) if self._ends[1] is None else self._ends[1] + self.modifier

    @cached_property
    def ways(self) -> Mapping[int, int]:
        """For each total, the number of equally likely rolls that give it."""
        return {total + self.modifier: rolls for total, rolls in ways_of(self._pools).items()}

    def roll(self, roller: Roller) -> tuple[int, ...]:
        """What each die shows, after its rerolls and with its explosions."""
        return throw(self._pools, roller).values

    def total(self, shown: tuple[int, ...]) -> int:
        """The result of the expression when its dice show these faces."""
        if len(shown) != len(self.faces):
            raise ValueError(f"{self} has {len(self.faces)} dice, not {len(shown)}")
        return self.modifier + total_of(self._pools, iter(shown))

    def read(self, shown: Sequence[int], *, field: str | None = None) -> "Rolled":
        """A roll made at the table, given die by die or as their sum. The `InputError` names `field`."""
        dice = self._dice
        if len(shown) == len(dice) and all(map(Pool.can_show, dice, shown)):
            return Rolled(self.total(tuple(shown)), tuple(shown))
        if len(dice) != len(shown) == 1 and dice and shown[0] + self.modifier in self.ways:
            return Rolled(shown[0] + self.modifier, ())
        is_plain = len(dice) == 1 and dice[0].is_plain
        # A subtracted die may be given with its sign.
        if is_plain and len(shown) == 1 and self._pools.terms == ((-1, dice[0]),) and dice[0].can_show(-shown[0]):
            return Rolled(shown[0] + self.modifier, ())
        problem = _NOT_THIS_FACE if is_plain else _NOT_THIS_ROLL if dice else _NO_DICE
        if any(pool.explodes for pool in dice):
            problem = _NOT_THIS_EXPLOSION
        low, high = bounds(self._pools)
        top = max(self.faces, default=0)
        raise InputError(problem.format(dice=self, n=len(dice), low=low, high=high, top=top), field=field)


class _PlainSumsOnly:
    def __get__(self, dice: "FullDice | None", owner: type) -> Any:
        if dice is None:
            return self
        raise InputError(_NOT_PLAIN.format(dice=dice))


@dataclass(frozen=True)
class FullDice(Dice):
    """Any other expression, and a modifier that is added last."""

    groups: Any = field(default=_PlainSumsOnly(), init=False, repr=False, compare=False)
    terms: tuple[tuple[int, Term], ...] = ()

    @cached_property
    def _pools(self) -> Sum:
        return Sum(self.terms)


def as_dice(term: Term) -> Dice:
    terms = term.terms if isinstance(term, Sum) else ((1, term),)
    modifier = sum(sign * each for sign, each in terms if isinstance(each, int))
    rest = tuple((sign, each) for sign, each in terms if not isinstance(each, int))
    groups = [(sign * each.number, len(each.faces)) for sign, each in rest if isinstance(each, Pool) and each.is_plain]
    return Dice(tuple(groups), modifier) if len(groups) == len(rest) else FullDice(modifier, rest)


class Rolled(NamedTuple):
    """`total` includes the modifier. `faces` is empty if only their sum is known."""

    total: int
    faces: tuple[int, ...]


_NOT_PLAIN = Text(
    fr="Cette règle ne peut pas utiliser {dice} : il lui faut une simple somme de dés, comme 2d6+3.",
    en="This rule cannot use {dice}: it takes a plain sum of dice, such as 2d6+3.",
)
_NO_DICE = Text(
    fr="{dice} est une valeur fixe : il n'y a pas de dé à lancer. Videz ce champ.",
    en="{dice} is a fixed amount: there are no dice to roll. Clear this field.",
)
_NOT_THIS_FACE = Text(
    fr="{dice} ne peut pas donner ce résultat. Saisissez le dé seul, de 1 à {top}.",
    en="{dice} cannot show this. Enter the die alone, from 1 to {top}.",
)
_NOT_THIS_ROLL = Text(
    fr="{dice} ne peut pas donner ce résultat. Saisissez la face de chaque dé ({n} en tout), ou leur somme sans le "
    "bonus (de {low} à {high}).",
    en="{dice} cannot show this. Enter the face of each die ({n} in all), or their sum with no bonus "
    "({low} to {high}).",
)
_NOT_THIS_EXPLOSION = Text(
    fr="{dice} ne peut pas donner ce résultat. Saisissez chaque dé ({n} en tout) avec ce qu'ajoutent ses explosions, "
    "comme {top}+1.",
    en="{dice} cannot show this. Enter each die ({n} in all) with what its explosions add, such as {top}+1.",
)
