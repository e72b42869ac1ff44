"""The game's tests: one die and a modifier against a DEF or a DC."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from rules_core import SPACE, Dice, DieTest, InputError, Note, NoteKind, Rolled, Text, die_test

D20 = 20
D12 = 12
NATURAL_SUCCESS = 20
NATURAL_FAILURE = 1
CRITICAL_MULTIPLIER = 2
LEAST_DAMAGE = 0

FROM_THE_FANTASY_EDITION = Text(
    fr="Cette règle est reprise de l'édition Fantasy du jeu.",
    en="This rule is borrowed from the game's Fantasy edition.",
)

_TESTS = Text(
    fr="Un test réussit quand le d{d20}, modificateur ajouté, atteint la DEF ou le ND. Un {top} naturel réussit "
    "toujours ; en attaque, il multiplie les DM par {times}, bonus compris. Un {low} naturel est un échec "
    "critique, quel que soit le test. Sur un d{d12}, le {low} rate aussi, mais le {d12} n'a rien de particulier.",
    en="A test succeeds when the d{d20} plus the modifier reaches the DEF or the DC. A natural {top} never fails; "
    "on an attack it multiplies the damage by {times}, bonuses and all. A natural {low} is a critical failure, "
    "whatever the test. A d{d12} also fails on a {low}, but its {d12} is an ordinary roll.",
).format(d20=D20, d12=D12, top=NATURAL_SUCCESS, low=NATURAL_FAILURE, times=CRITICAL_MULTIPLIER)
TESTS_SUPPLEMENT = Note(
    "tests",
    NoteKind.SUPPLEMENT,
    Text(fr="Tests et critiques", en="Tests and criticals"),
    SPACE.join([_TESTS, FROM_THE_FANTASY_EDITION]),
)

LEAST_DAMAGE_RULING = Note(
    "least-damage",
    NoteKind.RULING,
    Text(fr="Pas de DM négatifs", en="No negative damage"),
    Text(
        fr="Quels que soient les malus, les DM ne descendent pas sous {least}.",
        en="Whatever the penalties, damage stops at {least}.",
    ).format(least=LEAST_DAMAGE),
)


class Outcome(Enum):
    CRITICAL_FAILURE = "critical-failure"
    FAILURE = "failure"
    SUCCESS = "success"
    CRITICAL_SUCCESS = "critical-success"

    @property
    def succeeds(self) -> bool:
        return self in (Outcome.SUCCESS, Outcome.CRITICAL_SUCCESS)

    @property
    def text(self) -> Text:
        return {
            Outcome.CRITICAL_FAILURE: Text(fr="Échec critique", en="Critical failure"),
            Outcome.FAILURE: Text(fr="Échec", en="Failure"),
            Outcome.SUCCESS: Text(fr="Réussite", en="Success"),
            Outcome.CRITICAL_SUCCESS: Text(fr="Réussite critique", en="Critical success"),
        }[self]


def read_die(face: int, modifier: int, target: int) -> Outcome:
    """Reaching the DEF or the DC succeeds. A natural failure or success overrides the total."""
    if face == NATURAL_FAILURE:
        return Outcome.CRITICAL_FAILURE
    if face == NATURAL_SUCCESS:
        return Outcome.CRITICAL_SUCCESS
    return Outcome.SUCCESS if face + modifier >= target else Outcome.FAILURE


def die_odds(modifier: int, target: int, faces: int = D20) -> DieTest:
    """The odds of a test, counted over every face of the die."""
    return die_test(faces, lambda face: read_die(face, modifier, target).succeeds)


@dataclass(frozen=True)
class Check:
    """One test: a die and a modifier against a DEF or a DC."""

    modifier: int
    target: int
    faces: int = D20

    @property
    def odds(self) -> DieTest:
        return die_odds(self.modifier, self.target, self.faces)

    @property
    def needs_natural_success(self) -> bool:
        return self.total(self.faces) < self.target

    @property
    def needs_natural_failure(self) -> bool:
        return self.total(NATURAL_FAILURE) >= self.target

    def total(self, face: int) -> int:
        return face + self.modifier

    def outcome(self, face: int) -> Outcome:
        return read_die(face, self.modifier, self.target)


def damage_dealt(rolled: int, *, critical: bool = False) -> int:
    """`rolled` includes every bonus, which a critical success multiplies too."""
    return max(rolled * (CRITICAL_MULTIPLIER if critical else 1), LEAST_DAMAGE)


def can_fall_below_least(damage: Dice) -> bool:
    return damage.lowest < LEAST_DAMAGE


@dataclass(frozen=True)
class Hit:
    """One hit whose damage is known. `shown` is each die or their sum, and is empty for flat damage."""

    shown: tuple[int, ...]
    rolled: Rolled
    critical: bool

    @property
    def dealt(self) -> int:
        return damage_dealt(self.rolled.total, critical=self.critical)

    @property
    def is_below_least(self) -> bool:
        return self.rolled.total < LEAST_DAMAGE


def read_hit(damage: Dice, damage_roll: Sequence[int] | None, *, critical: bool) -> Hit | None:
    """None while there are dice to roll. Flat damage has none, and ignores any that are given."""
    if damage.faces and not damage_roll:
        return None
    shown = tuple(damage_roll or ()) if damage.faces else ()
    return Hit(shown, damage.read(shown, field="damage_roll"), critical)


def roll_that_fits(damage: Dice, shown: Sequence[int] | None) -> Sequence[int] | None:
    """The roll if these damage dice can show it, and otherwise None."""
    try:
        damage.read(shown or ())
    except InputError:
        return None
    return shown
