"""Dice expressions such as 2d6+3: reading them, their exact distribution, and rolling them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, Protocol

from rules_core.errors import InputError, quoted
from rules_core.formats import MINUS
from rules_core.parsing import plain
from rules_core.text import Text

MOST_DICE = 50
MOST_FACES = 100
HIGHEST_TOTAL = 500

_LONGEST_EXPRESSION = 400
_TERM = r"(?:\d*d\d+|\d+)"
_EXPRESSION = re.compile(rf"[+-]?{_TERM}(?:[+-]{_TERM})*", re.ASCII)
_SIGNED_TERM = re.compile(r"([+-]?)(?:(\d*)d)?(\d+)")


class Roller(Protocol):
    """The source of chance: a `random.Random`, seeded or not."""

    def randint(self, a: int, b: int) -> int: ...


@dataclass(frozen=True)
class Dice:
    """A sum of dice and a modifier. Each group is (count, faces); a negative count is subtracted."""

    groups: tuple[tuple[int, int], ...] = ()
    modifier: int = 0

    def __str__(self) -> str:
        terms = [f"{count:+}d{faces}" for count, faces in self.groups]
        if self.modifier or not terms:
            terms.append(f"{self.modifier:+}")
        return "".join(terms).removeprefix("+")

    @property
    def text(self) -> Text:
        return Text.verbatim(str(self).replace("-", MINUS))

    @property
    def faces(self) -> tuple[int, ...]:
        """The number of faces of each die, in the order of the expression."""
        return tuple(faces for count, faces in self.groups for _ in range(abs(count)))

    @property
    def lowest(self) -> int:
        return self.modifier + sum(min(count, count * faces) for count, faces in self.groups)

    @property
    def highest(self) -> int:
        return self.modifier + sum(max(count, count * faces) for count, faces in self.groups)

    @cached_property
    def ways(self) -> Mapping[int, int]:
        """For each total, the number of equally likely rolls that give it."""
        counts = [1]
        for faces in self.faces:
            # Adding a die sums a sliding window; a subtracted die has the same shape, lower down.
            running = list(accumulate([0] * faces + counts + [0] * (faces - 1)))
            counts = [high - low for low, high in zip(running, running[faces:], strict=False)]
        return dict(enumerate(counts, self.lowest))

    def roll(self, roller: Roller) -> tuple[int, ...]:
        """What each die shows."""
        return tuple(roller.randint(1, faces) for faces in self.faces)

    def total(self, shown: tuple[int, ...]) -> int:
        """The result of the expression when its dice show these faces."""
        signs = [1 if count > 0 else -1 for count, _ in self.groups for _ in range(abs(count))]
        return self.modifier + sum(sign * face for sign, face in zip(signs, shown, strict=True))

    def read(self, shown: Sequence[int], *, field: str | None = None) -> "Rolled":
        """A roll made at the table, given die by die or as their sum. The `InputError` names `field`."""
        tops = self.faces
        if len(shown) == len(tops) and all(1 <= face <= top for face, top in zip(shown, tops, strict=True)):
            return Rolled(self.total(tuple(shown)), tuple(shown))
        low, high = self.lowest - self.modifier, self.highest - self.modifier
        if tops and len(shown) == 1 and low <= shown[0] <= high:
            return Rolled(shown[0] + self.modifier, ())
        problem = _NOT_THIS_ROLL if len(tops) > 1 else _NOT_THIS_FACE if tops else _NO_DICE
        raise InputError(
            problem.format(dice=self, n=len(tops), low=low, high=high, top=max(tops, default=0)), field=field
        )


class Rolled(NamedTuple):
    """`total` includes the modifier. `faces` is empty if only their sum is known."""

    total: int
    faces: tuple[int, ...]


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


def roll_exploding(faces: int, roller: Roller) -> int:
    """One die whose top face is rolled again and added, as often as it comes up."""
    total = 0
    while (face := roller.randint(1, faces)) == faces:
        total += face
    return total + face


def parse_dice(typed: str) -> Dice:
    """Read a number, or an expression such as "2D6 + 1d4 − 1"."""
    # A space between two digits stays, so that "1d6 2" is refused and never read as 1d62.
    text = re.sub(r"(?<!\d) | (?!\d)", "", plain(typed).lower())
    if len(text) > _LONGEST_EXPRESSION or not _EXPRESSION.fullmatch(text):
        raise _refusal(typed, Text(fr="n'est pas une expression de dés", en="is not a dice expression"))
    groups, modifier = [], 0
    for term in _SIGNED_TERM.finditer(text):
        sign = -1 if term[1] == "-" else 1
        if term[2] is None:
            modifier += sign * int(term[3])
        else:
            groups.append((sign * int(term[2] or 1), int(term[3])))
    dice = Dice(tuple(groups), modifier)
    if problem := _limit_passed(dice):
        raise _refusal(typed, problem)
    return dice


def _limit_passed(dice: Dice) -> Text | None:
    if any(count == 0 or faces == 0 for count, faces in dice.groups):
        return Text(fr="contient zéro dé, ou un dé sans face", en="has zero dice, or a die with no face")
    if sum(abs(count) for count, _ in dice.groups) > MOST_DICE:
        return Text(fr="compte plus de {n} dés", en="has more than {n} dice").format(n=MOST_DICE)
    if any(faces > MOST_FACES for _, faces in dice.groups):
        return Text(fr="contient un dé à plus de {n} faces", en="has a die of more than {n} faces").format(n=MOST_FACES)
    if dice.highest > HIGHEST_TOTAL:
        return Text(fr="peut dépasser un total de {n}", en="can total more than {n}").format(n=HIGHEST_TOTAL)
    if dice.lowest < -HIGHEST_TOTAL:
        return Text(fr="peut descendre sous un total de {n}", en="can total less than {n}").format(n=-HIGHEST_TOTAL)
    return None


def _refusal(typed: str, problem: Text) -> InputError:
    return InputError(Text.of("{typed} {problem}.").format(typed=quoted(typed), problem=problem))
