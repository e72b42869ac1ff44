"""A hit from a weapon set to stun, through to waking up."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from rules_core import Dice, DieTest, Note, NoteKind, Text
from rules_core.actions.d20 import D12, D20, Check, Hit, damage_dealt, die_odds, read_die, read_hit
from rules_core.odds import grouped

WOUND_THRESHOLD_BASE = 10
UNCONSCIOUS_AT_HP = 0
STUNNED_ROUNDS = 1
STUNNED_DEFENSE_PENALTY = -5
UNCONSCIOUS_HOURS = 1
CONFUSION_HOURS = Dice(((1, 6),))
CONFUSED_DIE = D12

CONDITIONS_SUPPLEMENT = Note(
    "conditions",
    NoteKind.SUPPLEMENT,
    Text(fr="Seuil de blessure et états", en="Wound threshold and conditions"),
    Text(
        fr="Le seuil de blessure vaut {base} + FOR + CON. Un personnage étourdi n'agit pas, et subit {penalty} en "
        "DEF. Un personnage confus fait ses tests d'INT, de PER et de CHA avec un d{die}.",
        en="The wound threshold is {base} + STR + CON. A stunned character cannot act, and takes {penalty} to DEF. "
        "A confused character rolls a d{die} for INT, PER and CHA tests.",
    ).format(base=WOUND_THRESHOLD_BASE, penalty=STUNNED_DEFENSE_PENALTY, die=CONFUSED_DIE),
)

KNOCKOUT_RULING = Note(
    "knockout",
    NoteKind.RULING,
    Text(fr="Seuil égalé, DM nuls", en="A tie, or no damage"),
    Text(
        fr="Il faut dépasser le seuil de blessure pour assommer : l'égaler ne suffit pas. "
        "Une attaque qui n'inflige aucun DM n'impose aucun test.",
        en="A knockout takes more than the wound threshold: matching it is not enough. "
        "A hit that deals no damage calls for no test.",
    ),
)


class Condition(Enum):
    UNCONSCIOUS = "unconscious"
    STUNNED = "stunned"
    STANDING = "standing"

    @property
    def text(self) -> Text:
        return {
            Condition.UNCONSCIOUS: Text(fr="Inconsciente", en="Unconscious"),
            Condition.STUNNED: Text(fr="Étourdie", en="Stunned"),
            Condition.STANDING: Text(fr="Tient bon", en="Standing"),
        }[self]


@dataclass(frozen=True)
class Target:
    wound_threshold: int
    constitution: int
    hit_points: int

    @property
    def is_drained(self) -> bool:
        return self.hit_points == UNCONSCIOUS_AT_HP

    @property
    def drains_first(self) -> bool:
        """Whether it takes less damage to use up its hit points than to pass its threshold."""
        return self.hit_points <= self.wound_threshold


def wound_threshold(strength: int, constitution: int) -> int:
    return WOUND_THRESHOLD_BASE + strength + constitution


@dataclass(frozen=True)
class StunHit:
    """`test` is the CON test, whose DC is the damage, or None if none is due."""

    damage: int
    hit_points_left: int
    over_threshold: bool
    ties_threshold: bool
    drained: bool
    knocked_out: bool
    test: DieTest | None


def take_stun_hit(target: Target, rolled: int, *, critical: bool = False) -> StunHit:
    """Above the wound threshold, or out of hit points, the target drops. Any other damage calls for a test."""
    damage = damage_dealt(rolled, critical=critical)
    left = max(target.hit_points - damage, UNCONSCIOUS_AT_HP)
    over_threshold = damage > target.wound_threshold
    drained = left == UNCONSCIOUS_AT_HP
    knocked_out = over_threshold or drained
    test = die_odds(target.constitution, damage) if damage and not knocked_out else None
    return StunHit(damage, left, over_threshold, damage == target.wound_threshold, drained, knocked_out, test)


def condition_after(target: Target, hit: StunHit, face: int | None) -> Condition | None:
    """`face` is the die of the CON test. None while a test that is due has not been rolled."""
    if hit.test is None:
        return Condition.UNCONSCIOUS if hit.knocked_out else Condition.STANDING
    if face is None:
        return None
    return Condition.STANDING if read_die(face, target.constitution, hit.damage).succeeds else Condition.STUNNED


def stun_odds(target: Target, damage: Dice, *, critical: bool = False) -> dict[Condition, float]:
    """The chance of each condition after a hit, over every roll of the damage and of the test."""
    weights: list[tuple[Condition, float]] = []
    for rolled, ways in damage.ways.items():
        hit = take_stun_hit(target, rolled, critical=critical)
        if hit.knocked_out:
            weights.append((Condition.UNCONSCIOUS, ways * D20))
        else:
            resisted = hit.test.winning_faces if hit.test else D20
            weights += [(Condition.STANDING, ways * resisted), (Condition.STUNNED, ways * (D20 - resisted))]
    return dict.fromkeys(Condition, 0.0) | grouped(weights)


def hours_until_clear(confusion: int) -> int:
    """The hours from the knockout to the end of the confusion, given what the confusion die shows."""
    return UNCONSCIOUS_HOURS + confusion


@dataclass(frozen=True)
class StunShot:
    """A shot, as far as its dice have been rolled. A roll that it does not call for is None.

    `least` and `most` are what its lowest and its highest damage would do.
    """

    target: Target
    damage: Dice
    critical: bool
    least: StunHit
    most: StunHit
    rolled: Hit | None
    hit: StunHit | None
    con_check: Check | None
    con_roll: int | None
    condition: Condition | None
    may_be_out: bool
    awake: bool
    confusion: int | None

    @property
    def is_settled(self) -> bool:
        return self.condition is not None and (self.confusion is not None or not self.awake)


def play_stun_shot(
    target: Target,
    damage: Dice,
    *,
    critical: bool,
    damage_roll: Sequence[int] | None,
    con_roll: int | None,
    awake: bool,
    confusion_roll: int | None,
) -> StunShot:
    """First the damage. Then a target that is still conscious makes its CON test, and any other wakes up later."""
    least, most = (take_stun_hit(target, total, critical=critical) for total in (damage.lowest, damage.highest))
    rolled = read_hit(damage, damage_roll, critical=critical)
    hit = take_stun_hit(target, rolled.dealt) if rolled else None
    con_check = Check(target.constitution, hit.damage) if hit and hit.test else None
    may_be_out = (hit or most).knocked_out
    return StunShot(
        target=target,
        damage=damage,
        critical=critical,
        least=least,
        most=most,
        rolled=rolled,
        hit=hit,
        con_check=con_check,
        con_roll=con_roll if con_check else None,
        condition=condition_after(target, hit, con_roll) if hit else None,
        may_be_out=may_be_out,
        awake=awake and may_be_out,
        confusion=confusion_roll if awake and may_be_out else None,
    )
