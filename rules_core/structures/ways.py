"""The ways past a door, side by side: force it, smash it, or do either to the wall."""

from dataclasses import dataclass, replace
from enum import Enum

from rules_core.structures.breaking import chance_within, force
from rules_core.structures.checks import Check
from rules_core.structures.sizes import Size
from rules_core.structures.smashing import Blow, chance_to_destroy
from rules_core.structures.tracking import Obstacle, bars_the_way
from rules_core.structures.walls import Wall


class Way(Enum):
    FORCE = "force"
    SMASH = "smash"
    FORCE_WALL = "force-wall"
    SMASH_WALL = "smash-wall"


@dataclass(frozen=True)
class Ways:
    wall: Wall
    rounds: int
    door_check: Check | None
    wall_check: Check
    wall_blow: Blow
    most_dealt_to_wall: int
    chances: dict[Way, float]
    """Forcing the door is left out if it has no known DC."""

    @property
    def best_chance(self) -> float:
        return max(self.chances.values())

    @property
    def best(self) -> list[Way]:
        """The likeliest ways. It is empty if none has any chance."""
        return [way for way, chance in self.chances.items() if chance == self.best_chance > 0]


def on_the_wall(blow: Blow, *, wall_vulnerable: bool) -> Blow:
    """A door's vulnerability is not the wall's, unless the GM says so. Penetration goes with the weapon."""
    return blow if wall_vulnerable else replace(blow, double_damage=False, ignore_hardness=False)


def compare(
    door_check: Check | None, p_smash: float, wall: Wall, wall_blow: Blow, strength: int, size: Size, rounds: int
) -> Ways:
    """The chance of each way within these rounds. `p_smash` is that of destroying the door."""
    wall_check = force(wall.break_dc, strength, size, broken=False)
    chances = {Way.FORCE: chance_within(door_check, rounds)} if door_check else {}
    chances[Way.SMASH] = p_smash
    chances[Way.FORCE_WALL] = chance_within(wall_check, rounds)
    chances[Way.SMASH_WALL] = chance_to_destroy(wall_blow, wall.hardness, wall.hit_points, rounds)
    most_dealt = wall_blow.dealt(wall_blow.damage.highest, wall.hardness)
    return Ways(wall, rounds, door_check, wall_check, wall_blow, most_dealt, chances)


def ways_past(
    obstacle: Obstacle, blow: Blow, wall: Wall | None, strength: int, size: Size, hits: int, *, wall_vulnerable: bool
) -> Ways | None:
    """At one hit or one try a round. None if there is no wall to compare with, or nothing left in the way."""
    dc, wear = obstacle.base_dc, obstacle.wear
    if not wall or not bars_the_way(obstacle.target) or not wear.hp_left:
        return None
    door_check = None if dc is None else force(dc, strength, size, broken=wear.is_broken)
    p_smash = chance_to_destroy(blow, obstacle.hardness, wear.hp_left, hits)
    return compare(door_check, p_smash, wall, on_the_wall(blow, wall_vulnerable=wall_vulnerable), strength, size, hits)
