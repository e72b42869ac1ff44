"""A vehicle and its occupants through a fight, one shot after another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_core.vehicles.damage import State, crash_damage, piloting_dice, state_after
from rules_core.vehicles.statistics import Vehicle


@dataclass(frozen=True)
class Occupant:
    """`shots` are the hits taken in the vehicle's place, before any armor. `crashes` are already less Destiny."""

    destiny: int
    shots: tuple[int, ...] = ()
    crashes: tuple[int, ...] = ()
    dazed: bool = False
    dead: bool = False


@dataclass(frozen=True)
class PilotingTest:
    target_number: int
    dice: int


@dataclass(frozen=True)
class VehicleInPlay:
    """`worst` is the highest threshold that any one shot has reached.

    `tests` are the piloting tests still to roll, and `stray_shots` those that hit an occupant not yet named.
    """

    vehicle: Vehicle
    occupants: tuple[Occupant, ...]
    worst: State
    deteriorated: bool
    tests: tuple[PilotingTest, ...] = ()
    stray_shots: tuple[int, ...] = ()

    @property
    def destiny(self) -> tuple[int, ...]:
        return tuple(each.destiny for each in self.occupants)

    @property
    def any_dazed(self) -> bool:
        return any(each.dazed and not each.dead for each in self.occupants)

    @property
    def any_dead(self) -> bool:
        return any(each.dead for each in self.occupants)

    @property
    def exploded(self) -> bool:
        return self.worst is State.EXPLODED

    @property
    def piloting_dice(self) -> int | None:
        return None if self.exploded else piloting_dice(self.vehicle, deteriorated=self.deteriorated)


def enter_play(vehicle: Vehicle, destiny: Sequence[int], *, deteriorated: bool) -> VehicleInPlay:
    occupants = tuple(map(Occupant, destiny))
    return VehicleInPlay(vehicle, occupants, State.DETERIORATED if deteriorated else State.INTACT, deteriorated)


def with_fact(before: VehicleInPlay, fact: str, value: Any) -> VehicleInPlay:
    """The vehicle once a fact has a new value. A new version of its row keeps its state; another row resets it."""
    if fact == "vehicle":
        is_same = value.key == before.vehicle.key
        return replace(before, vehicle=value) if is_same else enter_play(value, before.destiny, deteriorated=False)
    if fact == "destiny":
        seated = [replace(each, destiny=destiny) for each, destiny in zip(before.occupants, value, strict=False)]
        return replace(before, occupants=(*seated, *map(Occupant, value[len(seated) :])))
    if before.worst in (State.DAMAGED, State.EXPLODED):
        return replace(before, deteriorated=value)
    return replace(before, deteriorated=value, worst=State.DETERIORATED if value else State.INTACT)


def shoot_vehicle(before: VehicleInPlay, damage: int) -> VehicleInPlay:
    """Each shot is compared with the thresholds by itself: damage does not add up."""
    reached = state_after(before.vehicle, damage)
    after = replace(before, worst=max(before.worst, reached, key=list(State).index))
    if reached is State.DETERIORATED:
        return replace(after, deteriorated=True)
    if reached is State.DAMAGED:
        test = PilotingTest(damage, piloting_dice(before.vehicle, deteriorated=before.deteriorated))
        return replace(after, tests=(*before.tests, test))
    if reached is State.EXPLODED:
        return replace(after, tests=(), occupants=tuple(replace(each, dead=True) for each in before.occupants))
    return after


def settle_test(before: VehicleInPlay, test: PilotingTest, *, passed: bool) -> VehicleInPlay:
    """Passed, all aboard are Dazed. Failed, each takes the damage less their Destiny."""
    harm = crash_damage(test.target_number, before.destiny)
    occupants = (
        replace(each, dazed=True) if passed else replace(each, crashes=(*each.crashes, taken))
        for each, taken in zip(before.occupants, harm, strict=True)
    )
    at = before.tests.index(test)
    return replace(before, occupants=tuple(occupants), tests=before.tests[:at] + before.tests[at + 1 :])


def shoot_occupant(before: VehicleInPlay, damage: int, seat: int | None) -> VehicleInPlay:
    """After a failed Destiny roll. Seats count from 1; with none, the shot waits for `assign_shot`."""
    if seat is None and len(before.occupants) > 1:
        return replace(before, stray_shots=(*before.stray_shots, damage))
    occupant = before.occupants[(seat or 1) - 1]
    return _with_occupant(before, seat or 1, replace(occupant, shots=(*occupant.shots, damage)))


def assign_shot(before: VehicleInPlay, seat: int) -> VehicleInPlay:
    return shoot_occupant(replace(before, stray_shots=before.stray_shots[1:]), before.stray_shots[0], seat)


def save_occupant(before: VehicleInPlay, seat: int) -> VehicleInPlay:
    """Whom Destiny saves from an explosion is the GM's call."""
    return _with_occupant(before, seat, replace(before.occupants[seat - 1], dead=False))


def end_daze(before: VehicleInPlay) -> VehicleInPlay:
    """The rules do not say how long it lasts, so the GM does."""
    return replace(before, occupants=tuple(replace(each, dazed=False) for each in before.occupants))


def _with_occupant(before: VehicleInPlay, seat: int, occupant: Occupant) -> VehicleInPlay:
    return replace(before, occupants=(*before.occupants[: seat - 1], occupant, *before.occupants[seat:]))
