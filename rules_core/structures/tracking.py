"""A door, a wall or any other object, hit after hit, and the characters who want to get past it."""

from dataclasses import dataclass, replace
from typing import Any

from rules_core import Dice
from rules_core.structures.breaking import Task, break_dc, listed_dc, strength_modifier, unbroken_dc
from rules_core.structures.damage import Condition, Wear, broken_at, damage_dealt, wear
from rules_core.structures.doors import TASK_DOORS, Door, DoorState
from rules_core.structures.lighting import Fixture
from rules_core.structures.materials import LAYER_CM, Material, slab
from rules_core.structures.sizes import Size
from rules_core.structures.walls import Wall

Listed = Door | Wall | Fixture
Target = Listed | Task | str
"""A plain string stands for an object that is in no table."""


@dataclass(frozen=True)
class ObjectInPlay:
    """None is "not known". A table's row has its own figures, so those here only serve an object that is in none."""

    target: Target
    hardness: int | None = None
    hit_points: int | None = None
    material: Material | None = None
    thickness: float = LAYER_CM
    lost_hp: int = 0
    door_state: DoorState | None = None
    base_dc: int | None = None
    double_damage: bool = False
    ignore_hardness: bool = False
    forced: bool = False
    marked_broken: bool = False
    """Whether the GM marked it as broken. This is only read while its hit points are not known."""

    @property
    def figures(self) -> "Listed | ObjectInPlay":
        """The row that gives its hardness and hit points, or itself if it is in no table."""
        return self.target if isinstance(self.target, Listed) else self

    @property
    def wear(self) -> Wear | None:
        full = self.figures.hit_points
        return None if full is None else wear(full, self.lost_hp)

    @property
    def hp_left(self) -> int | None:
        return self.wear.hp_left if self.wear else None

    @property
    def broken(self) -> bool:
        return self.wear.is_broken if self.wear else self.marked_broken

    @property
    def hp_left_when_broken(self) -> int | None:
        full = self.figures.hit_points
        return full and wear(full, broken_at(full)).hp_left

    @property
    def break_dc(self) -> int | None:
        """The DC to force it as it stands, if that is known."""
        dc = self.base_dc
        if not isinstance(self.target, str):
            dcs = {listed_dc(self.target, state) for state in ([self.door_state] if self.door_state else DoorState)}
            dc = dcs.pop() if len(dcs) == 1 else None
        return None if dc is None else break_dc(dc, broken=self.broken)

    @property
    def is_destroyed(self) -> bool:
        return self.wear is not None and self.wear.condition is Condition.DESTROYED

    @property
    def can_be_struck(self) -> bool:
        return self.figures.hardness is not None and self.wear is not None and not self.is_destroyed

    @property
    def can_be_forced(self) -> bool:
        return has_break_dc(self.target) and not self.forced and not self.is_destroyed

    @property
    def can_be_climbed(self) -> bool:
        return isinstance(self.target, Wall) and not self.is_destroyed

    @property
    def can_be_repaired(self) -> bool:
        """A damaged object can be, and a destroyed one cannot."""
        return self.wear is not None and self.wear.condition in (Condition.DAMAGED, Condition.BROKEN)


def has_break_dc(target: Target) -> bool:
    """A lock has none. The GM sets that of an object that is in no table."""
    return not isinstance(target, Door) or bool(target.states)


def bars_the_way(target: Target) -> bool:
    """Whether the wall beside it could be another way through."""
    return isinstance(target, str | Door) and has_break_dc(target)


@dataclass(frozen=True)
class Obstacle:
    """An object that is about to be struck. `base_dc` is its break DC while it is not broken, if that is known."""

    target: Listed | str
    hardness: int
    hit_points: int
    base_dc: int | None
    wear: Wear


def obstacle_from(
    target: Listed | str, hardness: int, hit_points: int, lost_hp: int, door_state: DoorState, base_dc: int | None
) -> Obstacle:
    """For a target that is in a table, the row's hardness and hit points replace those given."""
    if not isinstance(target, str):
        hardness, hit_points = target.hardness, target.hit_points
    return Obstacle(target, hardness, hit_points, unbroken_dc(target, door_state, base_dc), wear(hit_points, lost_hp))


def _door_state(target: Target, earlier: DoorState | None) -> DoorState | None:
    """A door that can be in only one state is in that one. The task of breaking one down says that it is stuck."""
    if isinstance(target, Task):
        return DoorState.STUCK if target.key in TASK_DOORS else None
    states = target.states if isinstance(target, Door) else []
    return states[0] if len(states) == 1 else earlier if earlier in states else None


def set_up_object(target: Target, **facts: Any) -> ObjectInPlay:
    thing = ObjectInPlay(target, door_state=_door_state(target, None))
    for fact, value in facts.items():
        thing = thing if value is None else object_with_fact(thing, fact, value)
    return thing


def object_with_fact(thing: ObjectInPlay, fact: str, value: Any) -> ObjectInPlay:
    """The object once one fact has a new value. The figures of a table's row cannot be changed."""
    if value == getattr(thing, fact):
        return thing
    if fact == "target":
        return _with_target(thing, value)
    if fact == "broken":
        return _with_broken(thing, broken=value)
    if fact in ("hardness", "hit_points", "material", "thickness", "base_dc") and not isinstance(thing.target, str):
        return thing
    thing = replace(thing, **{fact: value})
    if fact in ("hardness", "hit_points"):
        return replace(thing, material=None)
    if fact in ("material", "thickness") and thing.material:
        piece = slab(thing.material, thing.thickness)
        return replace(thing, hardness=piece.hardness, hit_points=piece.hit_points)
    return thing


def _with_target(thing: ObjectInPlay, target: Target) -> ObjectInPlay:
    """A new version of the same row keeps its damage. Any other target starts whole."""
    door_state = _door_state(target, thing.door_state)
    if _identity(target) != _identity(thing.target):
        return ObjectInPlay(target, door_state=door_state)
    same = replace(thing, target=target, door_state=door_state)
    has_task = isinstance(target, Task) or isinstance(thing.target, Task)
    return _with_broken(same, broken=thing.broken) if has_task else same


def _identity(target: Target) -> str:
    """A key that is the same for a door and for the task of breaking it down."""
    return target if isinstance(target, str) else TASK_DOORS.get(target.key, target.key)


def _with_broken(thing: ObjectInPlay, *, broken: bool) -> ObjectInPlay:
    """The HP lost are kept if they agree with `broken`. Otherwise they become the fewest that do."""
    full = thing.figures.hit_points
    if full is None or thing.broken == broken:
        return replace(thing, marked_broken=broken)
    return replace(thing, lost_hp=broken_at(full) if broken else 0)


@dataclass(frozen=True)
class Strike:
    after: ObjectInPlay
    lost: int
    double_damage: bool
    ignore_hardness: bool


def strike(thing: ObjectInPlay, damage: int, *, double_damage: bool, ignore_hardness: bool, penetration: int) -> Strike:
    """The object's own vulnerabilities count, as well as those that are given for this hit."""
    hardness, full = thing.figures.hardness, thing.figures.hit_points
    assert hardness is not None
    assert full is not None
    doubled, ignored = double_damage or thing.double_damage, ignore_hardness or thing.ignore_hardness
    dealt = damage_dealt(damage, hardness, double_damage=doubled, ignore_hardness=ignored, penetration=penetration)
    lost_hp = wear(full, thing.lost_hp + dealt).lost_hp
    return Strike(replace(thing, lost_hp=lost_hp), lost_hp - thing.lost_hp, doubled, ignored)


def give_way(thing: ObjectInPlay) -> ObjectInPlay:
    return replace(thing, forced=True)


@dataclass(frozen=True)
class Repair:
    after: ObjectInPlay
    restored: int


def repair(thing: ObjectInPlay, hit_points: int) -> Repair:
    """The rules do not say how much a repair gives back, so the GM does."""
    restored = min(hit_points, thing.lost_hp)
    return Repair(replace(thing, lost_hp=thing.lost_hp - restored), restored)


@dataclass(frozen=True)
class Character:
    """None is "not known". `strength` is the modifier, and `penetration` a penetrating weapon's item level."""

    strength: int | None = None
    strength_score: int | None = None
    size: Size | None = None
    athletics: int | None = None
    damage: Dice | None = None
    penetration: int | None = None


def set_up_character(**facts: Any) -> Character:
    return character_with_fact(Character(**facts), "strength_score", facts.get("strength_score"))


def character_with_fact(character: Character, fact: str, value: Any) -> Character:
    """A Strength score gives the modifier, and a different modifier clears the score."""
    if fact == "strength_score" and value is not None:
        return replace(character, strength_score=value, strength=strength_modifier(value))
    if fact == "strength" and value != character.strength:
        return replace(character, strength_score=None, strength=value)
    return replace(character, **{fact: value})
