"""What one hit does to an object, and the condition that it is left in."""

from dataclasses import dataclass
from enum import Enum

from rules_core import Note, NoteKind, Text

AIMED_RANGED_BONUS = 5
VULNERABLE_MULTIPLIER = 2

DOUBLING_RULING = Note(
    "doubling",
    NoteKind.RULING,
    Text(fr="Doubler d'abord", en="Double first"),
    Text(
        fr="Doublez les dégâts avant d'en retrancher la solidité.",
        en="Double the damage first, then take off the hardness.",
    ),
)

PENETRATION_SUPPLEMENT = Note(
    "penetration",
    NoteKind.SUPPLEMENT,
    Text(fr="Les armes pénétrantes", en="Penetrating weapons"),
    Text(
        fr="Une arme pénétrante ignore autant de points de solidité qu'elle a de niveaux.",
        en="A penetrating weapon ignores as much hardness as its item level.",
    ),
)

IMMUNITIES_VARIANT = Note(
    "immunities",
    NoteKind.VARIANT,
    Text(fr="Les immunités", en="Immunities"),
    Text(
        fr="Dans le jeu publié, tous les objets sont immunisés aux dégâts non létaux comme aux coups critiques.",
        en="In the published game, all objects are immune to both nonlethal damage and critical hits.",
    ),
)

BROKEN_VARIANT = Note(
    "half-hit-points",
    NoteKind.VARIANT,
    Text(fr="La moitié tout juste", en="Exactly half"),
    Text(
        fr="D'après un passage du jeu publié, un objet est Cassé dès qu'il a perdu la moitié de ses PV.",
        en="By one passage of the published game, losing exactly half its HP already breaks an object.",
    ),
)


class Condition(Enum):
    WHOLE = "whole"
    DAMAGED = "damaged"
    BROKEN = "broken"
    DESTROYED = "destroyed"

    @property
    def text(self) -> Text:
        return {
            # Translators: said of an object, as in "it is whole".
            Condition.WHOLE: Text(fr="intact", en="whole"),
            # Translators: said of an object, as in "it is damaged".
            Condition.DAMAGED: Text(fr="endommagé", en="damaged"),
            # Translators: said of an object, as in "it is broken".
            Condition.BROKEN: Text(fr="Cassé", en="broken"),
            # Translators: said of an object, as in "it is destroyed".
            Condition.DESTROYED: Text(fr="détruit", en="destroyed"),
        }[self]


def hardness_left(hardness: int, penetration: int) -> int:
    """The hardness that still counts against a penetrating weapon, whose item level is `penetration`."""
    return max(hardness - penetration, 0)


def damage_dealt(
    damage: int, hardness: int, *, double_damage: bool = False, ignore_hardness: bool = False, penetration: int = 0
) -> int:
    """The hit points that one hit takes off. Doubling comes before hardness."""
    if double_damage:
        damage *= VULNERABLE_MULTIPLIER
    return max(damage if ignore_hardness else damage - hardness_left(hardness, penetration), 0)


def broken_at(hit_points: int) -> int:
    """The fewest hit points lost that are more than half."""
    return hit_points // 2 + 1


def condition(hit_points: int, lost_hp: int) -> Condition:
    """An object works until it has no hit point left."""
    if lost_hp >= hit_points:
        return Condition.DESTROYED
    if lost_hp >= broken_at(hit_points):
        return Condition.BROKEN
    return Condition.DAMAGED if lost_hp else Condition.WHOLE


@dataclass(frozen=True)
class Wear:
    lost_hp: int
    hp_left: int
    condition: Condition

    @property
    def is_broken(self) -> bool:
        return self.condition is Condition.BROKEN


def wear(hit_points: int, lost_hp: int) -> Wear:
    """How an object stands after losing this many hit points in all. It cannot lose more than it has."""
    lost_hp = min(lost_hp, hit_points)
    return Wear(lost_hp, hit_points - lost_hp, condition(hit_points, lost_hp))


def thresholds(hit_points: int) -> dict[Condition, int]:
    """The loss of hit points at which each condition begins."""
    return dict(zip(Condition, (0, 1, broken_at(hit_points), hit_points), strict=True))
