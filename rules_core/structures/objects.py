"""An object's Armor Class, and the hardness and hit points of equipment."""

from dataclasses import dataclass

from rules_core import Note, NoteKind, Text
from rules_core.structures.sizes import SIZES, Size

BASE_AC = 10
INANIMATE_DEXTERITY = 0
INANIMATE_DEXTERITY_MODIFIER = -5
INANIMATE_PENALTY = -2

HIGHEST_LEVEL = 20
HIGH_LEVEL = 15
HIGH_LEVEL_HIT_POINTS = 30

BASE_HARDNESS = 5
STURDY_HARDNESS_PER_LEVEL = 2
STURDY_BASE_HIT_POINTS = 15
STURDY_HIT_POINTS_PER_LEVEL = 3
OTHER_BASE_HIT_POINTS = 5

EQUIPMENT_SUPPLEMENT = Note(
    "equipment-hit-points",
    NoteKind.SUPPLEMENT,
    Text(fr="Les PV de l'équipement ordinaire", en="The HP of other equipment"),
    Text(
        fr="Un équipement qui n'est pas robuste a {base} + niveau PV. Il gagne lui aussi {extra} PV à partir du "
        "niveau {level}.",
        en="Equipment that is not sturdy has {base} + level HP. It too gains {extra} HP from level {level}.",
    ).format(base=OTHER_BASE_HIT_POINTS, extra=HIGH_LEVEL_HIT_POINTS, level=HIGH_LEVEL),
)

SAVE_SUPPLEMENT = Note(
    "object-save",
    NoteKind.SUPPLEMENT,
    Text(fr="Le bonus de sauvegarde", en="The save bonus"),
    Text(
        fr="Le bonus de sauvegarde d'un objet est égal à son niveau. Un objet tenu ou porté prend celui de son "
        "porteur, s'il est meilleur.",
        en="An object's save bonus equals its item level. A held or worn object uses its holder's bonus, if that "
        "is better.",
    ),
)


def save_bonus(level: int, holder_bonus: int | None = None) -> int | None:
    """An object with no level gets no save, whoever holds it."""
    if not level:
        return None
    return level if holder_bonus is None else max(level, holder_bonus)


def armor_class(size: Size) -> int:
    """The AC of an inanimate object."""
    return BASE_AC + size.ac_modifier + INANIMATE_DEXTERITY_MODIFIER + INANIMATE_PENALTY


MEDIUM_OBJECT_AC = armor_class(SIZES["medium"])


@dataclass(frozen=True)
class Equipment:
    hardness: int
    hit_points: int
    base_hit_points: int
    high_level_bonus: int


def equipment(level: int, *, sturdy: bool) -> Equipment:
    """Weapons and armor are sturdy: they gain more from each level."""
    if sturdy:
        hardness = BASE_HARDNESS + STURDY_HARDNESS_PER_LEVEL * level
        hit_points = STURDY_BASE_HIT_POINTS + STURDY_HIT_POINTS_PER_LEVEL * level
    else:
        hardness = BASE_HARDNESS + level
        hit_points = OTHER_BASE_HIT_POINTS + level
    bonus = HIGH_LEVEL_HIT_POINTS if level >= HIGH_LEVEL else 0
    return Equipment(hardness, hit_points + bonus, STURDY_BASE_HIT_POINTS if sturdy else OTHER_BASE_HIT_POINTS, bonus)
