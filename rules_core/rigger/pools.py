"""Pools of exploding dice: successes, their odds, and the Control Pool."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules_core import InputError, Note, NoteKind, Text
from rules_core.dice import Roller, roll_exploding
from rules_core.odds import exploding_chance, grouped, success_odds

FACES = 6
LOWEST_TN = 2
DISASTER_FACE = 1

DICE_SUPPLEMENT = Note(
    "dice",
    NoteKind.SUPPLEMENT,
    Text(fr="Lancer les dés", en="Rolling the dice"),
    Text(
        fr="On lance une poignée de d{faces}, et chaque dé qui atteint le SR donne un succès. Un {faces} se relance "
        "et s'additionne, autant de fois qu'il sort. Un SR ne descend jamais sous {lowest}. Si tous les dés font "
        "{worst}, c'est une catastrophe, au choix du MJ.",
        en="Roll a pool of d{faces}s and count one success for every die that meets the TN. Whenever a die shows "
        "{faces}, roll it again and add. No TN goes under {lowest}. If every die shows {worst}, the GM picks a "
        "disaster.",
    ).format(faces=FACES, lowest=LOWEST_TN, worst=DISASTER_FACE),
)

POOL_RULING = Note(
    "pool-limit",
    NoteKind.RULING,
    Text(fr="Plafond de la réserve", en="The pool's limit"),
    Text(
        fr="Quel que soit le test, le rigger n'y met jamais plus de dés de réserve de Contrôle que sa compétence "
        "de véhicule.",
        en="Whatever the test, the rigger cannot put more Control Pool dice into it than their vehicle skill.",
    ),
)

OUT_OF_ACTION_RULING = Note(
    "out-of-action",
    NoteKind.RULING,
    Text(fr="Véhicule détruit, blessure Fatale", en="Destroyed vehicle, Deadly wound"),
    Text(
        fr="Un véhicule détruit n'esquive pas, et son test de crash prend le modificateur du Niveau Grave. "
        "Un conducteur qui a une blessure Fatale ne fait plus aucun test.",
        en="A destroyed vehicle cannot dodge, and uses the Serious modifier on its crash test. "
        "A driver who has a Deadly wound does not get to roll.",
    ),
)


def target_number(raw: int) -> int:
    """A TN is never under `LOWEST_TN`."""
    return max(raw, LOWEST_TN)


def is_raised(base: int, modifiers: Iterable[int]) -> bool:
    """Whether these modifiers would take a TN below its floor."""
    return base + sum(modifiers) < LOWEST_TN


@dataclass(frozen=True)
class PoolUse:
    spent: int
    left: int


NO_POOL = PoolUse(0, 0)


def use_pool(control_pool: int, skill: int, pool_kept: int = 0, *, rigged: bool = True) -> PoolUse:
    """Spend all the Control Pool dice that are not kept back, up to the vehicle skill. Only a rigger has any."""
    if not rigged:
        return NO_POOL
    spent = min(max(control_pool - pool_kept, 0), skill)
    return PoolUse(spent, control_pool - spent)


def successes_odds(dice: int, tn: int) -> tuple[float, ...]:
    """The chance of each number of successes, from none to one per die."""
    return success_odds(dice, exploding_chance(FACES, tn))


def chance_of_at_least(needed: int, dice: int, tn: int) -> float:
    """The chance of that many successes or more."""
    outcomes = grouped((successes >= needed, chance) for successes, chance in enumerate(successes_odds(dice, tn)))
    return outcomes.get(True, 0.0)


@dataclass(frozen=True)
class SuccessTest:
    """`odds` has the chance of each number of successes, from none to one per die."""

    dice: int
    target_number: int
    needed: int
    p_each_die: float
    odds: tuple[float, ...]
    p_success: float

    @property
    def mean_successes(self) -> float:
        return self.dice * self.p_each_die

    def succeeds(self, successes: int) -> bool:
        return successes >= self.needed


def success_test(dice: int, target_number: int, needed: int) -> SuccessTest:
    """The basic roll: enough of the dice must reach the TN."""
    tn = max(target_number, LOWEST_TN)
    odds = successes_odds(dice, tn)
    return SuccessTest(dice, tn, needed, exploding_chance(FACES, tn), odds, chance_of_at_least(needed, dice, tn))


def roll_pool(dice: int, roller: Roller) -> tuple[int, ...]:
    """Each die's total, once its sixes have been rolled again."""
    return tuple(roll_exploding(FACES, roller) for _ in range(dice))


def is_unfinished(total: int, tn: int) -> bool:
    """Whether a die stopped on a six that it needed to roll again."""
    return total % FACES == 0 and total < tn


@dataclass(frozen=True)
class Throw:
    hits: tuple[bool, ...]
    successes: int
    disaster: bool


def check_throw(totals: Sequence[int], dice: int, tn: int, *, field: str) -> None:
    """Raise an `InputError` if a pool of this many dice cannot show these totals."""
    if len(totals) != dice:
        problem = Text(
            fr="Ce test se fait avec {dice} {dice:dé|dés}, et la liste en compte {n}. Corrigez-la, ou relancez.",
            en="This test takes {dice} {dice:die|dice}, and the list has {n}. Correct it, or roll again.",
        )
        raise InputError(problem.format(dice=dice, n=len(totals)), field=field)
    for total in totals:
        if is_unfinished(total, tn):
            problem = Text(
                fr="Un {faces} se relance et s'additionne : ajoutez une relance au dé arrêté à {total}.",
                en="A {faces} is rolled again and added: add another roll to the die that stopped at {total}.",
            )
            raise InputError(problem.format(faces=FACES, total=total), field=field)


def check_successes(successes: int, dice: int, *, field: str) -> None:
    if successes > dice:
        problem = Text(
            fr="Avec {dice} {dice:dé|dés}, on ne peut pas obtenir {n} succès.",
            en="{dice} {dice:die|dice} cannot give {n} {n:success|successes}.",
        )
        raise InputError(problem.format(dice=dice, n=successes), field=field)


def read_throw(totals: Sequence[int], tn: int) -> Throw:
    """Each die that reaches the TN is a success. It is a disaster if every die shows `DISASTER_FACE`."""
    hits = tuple(total >= tn for total in totals)
    return Throw(hits, sum(hits), disaster=set(totals) == {DISASTER_FACE})
