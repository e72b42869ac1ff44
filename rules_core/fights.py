"""What a fight keeps track of in any game: the order of play, conditions that run out, and hit points."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple


class Condition(NamedTuple):
    """`turns` is how many new turns it takes to end, or None if it lasts until the GM ends it."""

    name: str
    turns: int | None


def count_down(conditions: Iterable[Condition]) -> tuple[Condition, ...]:
    """The conditions that are left when a new turn starts."""
    return tuple(Condition(name, turns and turns - 1) for name, turns in conditions if turns != 1)


def order_of_play(scores: Mapping[str, int | None], waiting_for: Mapping[str, str]) -> list[str]:
    """The highest initiative first, and those with none last. Ties stay in the order given.

    Someone who would come before the one that they wait for comes just after, and so does someone with no score.
    """
    ranked = sorted(scores, key=lambda who: (scores[who] is None, -(scores[who] or 0)))
    place = {who: at for at, who in enumerate(ranked)}

    def turn(who: str) -> tuple[int, bool]:
        leader = place.get(waiting_for.get(who, ""))
        if leader is not None and (leader > place[who] or scores[who] is None):
            return leader, True
        return place[who], False

    return sorted(ranked, key=turn)


@dataclass(frozen=True)
class Health:
    """Hit points, if there are any to count. What happens at 0, or below, is for the game to say."""

    hit_points: int | None
    lost: int = 0

    @property
    def left(self) -> int | None:
        return None if self.hit_points is None else self.hit_points - self.lost


def hurt(before: Health, damage: int) -> Health:
    return replace(before, lost=before.lost + damage)


def heal(before: Health, amount: int) -> Health:
    return replace(before, lost=max(before.lost - amount, 0))
