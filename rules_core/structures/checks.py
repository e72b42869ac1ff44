"""The check: a die and a modifier against a difficulty class."""

from dataclasses import dataclass

from rules_core import Note, NoteKind, Text, die_test

CHECK_DIE = 20

CHECK_SUPPLEMENT = Note(
    "check",
    NoteKind.SUPPLEMENT,
    Text(fr="Le test", en="The check"),
    Text(
        fr="Lancez un d{die} et ajoutez le modificateur : le test est réussi si le total atteint le DD. Sur un "
        "test de Force ou de compétence, un {die} ou un 1 naturel n'a aucun effet particulier.",
        en="Roll a d{die} and add the modifier: the check succeeds if the total reaches the DC. On a Strength "
        "or skill check, a natural {die} or 1 counts as any other number.",
    ).format(die=CHECK_DIE),
)


def succeeds(roll: int, bonus: int, dc: int) -> bool:
    """Reaching the DC is enough. No face of the die succeeds or fails by itself."""
    return roll + bonus >= dc


@dataclass(frozen=True)
class Check:
    dc: int
    bonus: int
    needed_roll: int | None
    p_success: float
    mean_tries: float | None
    worst_total: int
    best_total: int


def make_check(dc: int, bonus: int) -> Check:
    """The odds of one try, and how many tries a success takes on average."""
    test = die_test(CHECK_DIE, lambda roll: succeeds(roll, bonus, dc))
    mean_tries = CHECK_DIE / test.winning_faces if test.winning_faces else None
    return Check(dc, bonus, test.needed_roll, test.p_success, mean_tries, 1 + bonus, CHECK_DIE + bonus)


@dataclass(frozen=True)
class Attempt:
    roll: int
    total: int
    success: bool


def attempt(check: Check, roll: int) -> Attempt:
    """The total and the outcome of a check whose die shows `roll`."""
    return Attempt(roll, roll + check.bonus, succeeds(roll, check.bonus, check.dc))
