"""A vehicle and the people in it through a fight: their monitors, their pools, and the tests that they owe."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, NamedTuple

from rules_core import InputError, Text
from rules_core.rigger.attacks import Attack
from rules_core.rigger.codes import LEAST_POWER, Damage
from rules_core.rigger.crash_tests import Terrain
from rules_core.rigger.levels import Level, boxes_at, fill_boxes, level_reached
from rules_core.rigger.resistance import Aftermath, Cause, aftermath


class Test(IntEnum):
    """In the order of play. The rigger's wound comes before the crash test, whose TN it raises."""

    DODGE = 0
    ATTACK_DAMAGE = 1
    VEHICLE_RESISTS = 2
    RIGGER_RESISTS = 3
    PERSON_RESISTS = 4
    CRASH_TEST = 5
    CRASH_DAMAGE = 6


class Hit(NamedTuple):
    """Damage that is still to be resisted."""

    damage: Damage
    cause: Cause | None


@dataclass(frozen=True)
class RiggedVehicle:
    """A vehicle and its driver. `failed_dodge` has the successes of an attack that was not dodged."""

    rigged: bool = True
    driver: str | None = None
    speed: int | None = None
    handling: int | None = None
    handling_off_road: int | None = None
    off_road: bool = False
    terrain: Terrain | None = None
    body: int | None = None
    armor: int | None = None
    autonav: int | None = None
    skill: int | None = None
    reaction: int | None = None
    willpower: int | None = None
    control_pool: int | None = None
    boxes: int = 0
    driver_boxes: int = 0
    spent: int = 0
    pool_kept: int = 0
    turn: int = 1
    hits: tuple[Hit, ...] = ()
    failed_dodge: int | None = None
    rigger_hits: tuple[Damage, ...] = ()
    crash_test_due: bool = False
    crashing: bool = False

    @property
    def pool_left(self) -> int | None:
        """Only a rigger has a Control Pool."""
        return _left(self.control_pool, self.spent) if self.rigged else 0

    @property
    def condition(self) -> Level:
        return level_reached(self.boxes)

    @property
    def driver_condition(self) -> Level:
        return level_reached(self.driver_boxes)

    @property
    def uses_off_road_handling(self) -> bool:
        return self.off_road and self.handling_off_road is not None

    @property
    def handling_now(self) -> int | None:
        return self.handling_off_road if self.uses_off_road_handling else self.handling

    @property
    def next_damage(self) -> Damage | None:
        return self.hits[0].damage if self.hits else None

    @property
    def next_rigger_damage(self) -> Damage | None:
        return self.rigger_hits[0] if self.rigger_hits else None

    @property
    def next_cause(self) -> Cause | None:
        return self.hits[0].cause if self.hits else Cause.CRASH if self.crashing else None


def _left(pool: int | None, spent: int) -> int | None:
    return None if pool is None else max(pool - spent, 0)


def _pool_and_spent(pool: int | None, spent: int, left: int) -> tuple[int, int]:
    """A whole pool and the dice spent from it, given how many are left."""
    whole = left + spent if pool is None else max(pool, left)
    return whole, whole - left


def vehicle_with_fact(before: RiggedVehicle, fact: str, value: Any) -> RiggedVehicle:
    """The vehicle once one fact has a new value. For a derived fact, the facts that it comes from are changed."""
    changes: dict[str, Any] = {fact: value}
    if fact == "pool_left":
        pool, spent = _pool_and_spent(before.control_pool, before.spent, value)
        changes = {"control_pool": pool, "spent": spent}
    elif fact == "condition":
        changes = {"boxes": boxes_at(value, before.boxes)}
    elif fact == "driver_condition":
        changes = {"driver_boxes": boxes_at(value, before.driver_boxes)}
    elif fact == "handling_now":
        changes = {"handling_off_road" if before.uses_off_road_handling else "handling": value}
    return replace(before, **changes)


def tests_owed(vehicle: RiggedVehicle) -> Iterator[Test]:
    can_dodge = vehicle.pool_left != 0 and Level.DEADLY not in (vehicle.condition, vehicle.driver_condition)
    due = {
        Test.DODGE: vehicle.next_cause is Cause.ATTACK and vehicle.failed_dodge is None and can_dodge,
        Test.ATTACK_DAMAGE: vehicle.failed_dodge is not None and not vehicle.hits,
        Test.VEHICLE_RESISTS: bool(vehicle.hits),
        Test.RIGGER_RESISTS: bool(vehicle.rigger_hits),
        Test.CRASH_TEST: vehicle.crash_test_due,
        Test.CRASH_DAMAGE: vehicle.crashing,
    }
    return (test for test, is_due in due.items() if is_due)


def waive_tests(before: RiggedVehicle) -> RiggedVehicle:
    return replace(before, hits=(), failed_dodge=None, rigger_hits=(), crash_test_due=False, crashing=False)


def strike_vehicle(before: RiggedVehicle, damage: Damage | None, cause: Cause | None) -> RiggedVehicle:
    """Add a hit to those that it must resist. `damage` is None if the hit has no effect."""
    after = replace(before, crashing=before.crashing and cause is not Cause.CRASH)
    if damage:
        return replace(after, hits=(*before.hits, Hit(damage, cause)))
    return after if before.hits else replace(after, failed_dodge=None)


def settle_dodge(before: RiggedVehicle, attack_successes: int | None, *, passed: bool) -> RiggedVehicle:
    if not passed:
        return replace(before, failed_dodge=attack_successes)
    return replace(
        before, hits=before.hits[1:] if before.next_cause is Cause.ATTACK else before.hits, failed_dodge=None
    )


def take_hit(before: RiggedVehicle, taken: Level, *, ramming: bool) -> tuple[RiggedVehicle, Aftermath]:
    """`taken` is the Level left once the vehicle has resisted, so the Power no longer matters to it."""
    after = aftermath(LEAST_POWER, taken, before.boxes, ramming=ramming, rigged=before.rigged)
    return replace(
        before,
        boxes=after.boxes,
        hits=before.hits[1:],
        failed_dodge=None,
        rigger_hits=(*before.rigger_hits, after.rigger_damage) if after.rigger_damage else before.rigger_hits,
        crash_test_due=before.crash_test_due or after.crash_test,
    ), after


def wound_driver(before: RiggedVehicle, taken: Level, *, as_rigger: bool) -> RiggedVehicle:
    owed = before.rigger_hits[1:] if as_rigger else before.rigger_hits
    return replace(before, driver_boxes=fill_boxes(before.driver_boxes, taken), rigger_hits=owed)


def spend_pool(before: RiggedVehicle, dice: int) -> RiggedVehicle:
    if before.pool_left is not None and dice > before.pool_left:
        short = Text(
            fr="Il ne reste que {n} {n:dé|dés} dans la réserve de Contrôle ce tour-ci.",
            en="The Control Pool has only {n} {n:die|dice} left this turn.",
        )
        raise InputError(short.format(n=before.pool_left), field="dice")
    return replace(before, spent=before.spent + dice)


def settle_crash_test(before: RiggedVehicle, *, passed: bool) -> RiggedVehicle:
    """After the crash test, no pool dice are kept back."""
    return replace(before, crash_test_due=False, crashing=before.crashing or not passed, pool_kept=0)


def next_turn(before: RiggedVehicle) -> RiggedVehicle:
    """Spent dice come back. Filled boxes stay."""
    return replace(before, spent=0, pool_kept=0, turn=before.turn + 1)


@dataclass(frozen=True)
class Person:
    """A passenger or a pedestrian."""

    body: int | None = None
    impact_armor: int | None = None
    combat_pool: int | None = None
    heavy_armor: bool = False
    boxes: int = 0
    spent: int = 0
    hits: tuple[Hit, ...] = ()

    @property
    def pool_left(self) -> int | None:
        return _left(self.combat_pool, self.spent)

    @property
    def condition(self) -> Level:
        return level_reached(self.boxes)


def person_with_fact(before: Person, fact: str, value: Any) -> Person:
    if fact != "pool_left":
        return replace(before, **{fact: value})
    pool, spent = _pool_and_spent(before.combat_pool, before.spent, value)
    return replace(before, combat_pool=pool, spent=spent)


def strike_person(before: Person, damage: Damage, cause: Cause | None) -> Person:
    return replace(before, hits=(*before.hits, Hit(damage, cause)))


def wound_person(before: Person, taken: Level, pool_dice: int) -> Person:
    return replace(before, boxes=fill_boxes(before.boxes, taken), hits=before.hits[1:], spent=before.spent + pool_dice)


def refill_combat_pool(before: Person) -> Person:
    return replace(before, spent=0)


@dataclass(frozen=True)
class WeaponInPlay:
    damage: Damage | None
    attack: Attack


@dataclass(frozen=True)
class BarrierInPlay:
    rating: int
