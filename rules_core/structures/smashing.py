"""Striking an object until it is destroyed."""

from collections import Counter
from dataclasses import dataclass

from rules_core import Dice, Rolled, parse_dice
from rules_core.attrition import chances_by_hit, mean_hits
from rules_core.odds import share
from rules_core.structures.damage import Wear, damage_dealt, wear


@dataclass(frozen=True)
class Blow:
    """An attack's damage dice, how the object is vulnerable to it, and the hardness that it penetrates."""

    damage: Dice
    double_damage: bool = False
    ignore_hardness: bool = False
    penetration: int = 0

    @classmethod
    def of(cls, dice: str) -> "Blow":
        """A plain attack, as a page's example writes it."""
        return cls(parse_dice(dice))

    def dealt(self, total: int, hardness: int) -> int:
        return damage_dealt(
            total,
            hardness,
            double_damage=self.double_damage,
            ignore_hardness=self.ignore_hardness,
            penetration=self.penetration,
        )


@dataclass(frozen=True)
class Hit:
    """`faces` is empty if only the sum of the dice is known."""

    total: int
    faces: tuple[int, ...]
    dealt: int
    after: Wear


def land(blow: Blow, rolled: Rolled, hardness: int, hit_points: int, lost_hp: int) -> Hit:
    """What one roll of the damage does to an object."""
    dealt = blow.dealt(rolled.total, hardness)
    return Hit(rolled.total, rolled.faces, dealt, wear(hit_points, lost_hp + dealt))


def losses(blow: Blow, hardness: int) -> Counter[int]:
    """For each loss of hit points, the number of rolls that cause it."""
    ways: Counter[int] = Counter()
    for total, rolls in blow.damage.ways.items():
        ways[blow.dealt(total, hardness)] += rolls
    return ways


@dataclass(frozen=True)
class Smashing:
    least_dealt: int
    most_dealt: int
    p_harm: float
    mean_hits: float | None
    p_destroyed: tuple[float, ...]
    """By number of hits, starting from none."""

    @property
    def is_certain(self) -> bool:
        """Whether it takes the same number of hits whatever the dice show."""
        return self.least_dealt == self.most_dealt or self.p_destroyed[1:2] == (1,)


def smash(blow: Blow, hardness: int, hp_left: int, hits: int) -> Smashing:
    """Every roll counts, not the average one: a weapon that seldom beats the hardness still gets through."""
    ways = losses(blow, hardness)
    return Smashing(
        least_dealt=min(ways),
        most_dealt=max(ways),
        p_harm=share(ways.total() - ways[0], ways[0]),
        mean_hits=mean_hits(ways, hp_left),
        p_destroyed=chances_by_hit(ways, hp_left, hits),
    )


def chance_to_destroy(blow: Blow, hardness: int, hp_left: int, rounds: int) -> float:
    """At one aimed hit a round."""
    return chances_by_hit(losses(blow, hardness), hp_left, rounds)[rounds]


ODDS_RULES = (losses, smash, mean_hits, chances_by_hit)
"""The functions behind the odds of smashing, for readers who want to see them."""
