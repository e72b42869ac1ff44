"""A combatant through a fight: its damage, its stance, and what a weapon set to stun does to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_core import Dice
from rules_core.actions.attacks import Stance
from rules_core.actions.stun import STUNNED_ROUNDS, UNCONSCIOUS_AT_HP, Condition

_DEFENSES = (Stance.SIMPLE_DEFENSE, Stance.TOTAL_DEFENSE)


@dataclass(frozen=True)
class Combatant:
    """`hit_points` is what it has when unhurt. `stun_hits` have landed, but are not yet counted or tested."""

    defense: int | None = None
    hit_points: int | None = None
    attack: int | None = None
    damage: Dice | None = None
    wound_threshold: int | None = None
    constitution: int | None = None
    perception: int | None = None
    stun: bool | None = None
    stance: Stance = Stance.NONE
    stance_is_from_last_turn: bool = False
    lethal: int = 0
    temporary: int = 0
    stun_hits: tuple[int, ...] = ()
    stunned_turns: int = 0
    unconscious: bool = False
    confused: bool = False

    @property
    def lost(self) -> int:
        return self.lethal + self.temporary

    @property
    def net_hit_points(self) -> int | None:
        """Its hit points less all its damage. What lethal damage does from 0 down is for the GM to say."""
        return None if self.hit_points is None else self.hit_points - self.lost

    @property
    def hp_left(self) -> int | None:
        return None if self.net_hit_points is None else max(self.net_hit_points, UNCONSCIOUS_AT_HP)

    @property
    def is_drained(self) -> bool:
        return self.hp_left == UNCONSCIOUS_AT_HP

    @property
    def stunned(self) -> bool:
        return self.stunned_turns > 0

    @property
    def can_act(self) -> bool:
        return not self.stunned and not self.unconscious

    @property
    def next_stun_hit(self) -> Dice | None:
        return Dice(modifier=self.stun_hits[0]) if self.stun_hits else None

    @property
    def hits_waiting(self) -> int:
        return len(self.stun_hits)


def with_fact(before: Combatant, fact: str, value: Any) -> Combatant:
    """The combatant once one fact has a new value."""
    if fact == "hp_left":
        return before if value is None else _with_hp_left(before, value)
    if fact == "stance":
        return before if value is before.stance else take_stance(before, value)
    if fact == "unconscious" and value:
        return _knock_out(before)
    return replace(before, **{fact: value})


def _with_hp_left(before: Combatant, left: int) -> Combatant:
    if before.net_hit_points is None:
        return replace(before, hit_points=left + before.lost)
    if left <= before.net_hit_points:
        return hurt(before, before.net_hit_points - left, temporary=False)
    healed = heal(before, left - before.net_hit_points, temporary_first=False)
    return replace(healed, hit_points=left + healed.lost)


def take_stance(before: Combatant, stance: Stance) -> Combatant:
    return replace(before, stance=stance, stance_is_from_last_turn=False)


def act(before: Combatant) -> Combatant:
    """A defense lasts until the start of one's next turn. Cover lasts as long as one stays there."""
    return take_stance(before, Stance.NONE) if before.stance in _DEFENSES else before


def new_turn(before: Combatant) -> Combatant:
    """A defense still holds when the next turn starts, and ends when the one after that starts."""
    after = act(before) if before.stance_is_from_last_turn else replace(before, stance_is_from_last_turn=True)
    return replace(after, stunned_turns=max(before.stunned_turns - 1, 0))


def hurt(before: Combatant, damage: int, *, temporary: bool) -> Combatant:
    """Temporary damage stops at the last hit point, where it knocks out."""
    if not temporary:
        return replace(before, lethal=before.lethal + damage)
    taken = damage if before.hp_left is None else min(damage, before.hp_left)
    after = replace(before, temporary=before.temporary + taken)
    return _knock_out(after) if after.is_drained and not after.unconscious else after


def heal(before: Combatant, amount: int, *, temporary_first: bool) -> Combatant:
    """The rules do not say which kind of damage heals first, so the GM does."""
    healed = min(amount, before.lost)
    temporary = min(healed, before.temporary) if temporary_first else max(healed - before.lethal, 0)
    return replace(before, lethal=before.lethal - (healed - temporary), temporary=before.temporary - temporary)


def land_stun_hits(before: Combatant, hits: Sequence[int]) -> Combatant:
    """Each hit waits for its own test, but none is due for no damage, nor from someone who is unconscious."""
    if before.unconscious:
        return hurt(before, sum(hits), temporary=True)
    return replace(before, stun_hits=(*before.stun_hits, *filter(None, hits)))


def settle_stun_hit(before: Combatant, damage: int, condition: Condition) -> Combatant:
    """Count the hit's damage and condition. A waiting hit of the same damage is taken off the list."""
    waiting = list(before.stun_hits)
    if damage in waiting:
        waiting.remove(damage)
    after = hurt(replace(before, stun_hits=tuple(waiting)), damage, temporary=True)
    if condition is Condition.UNCONSCIOUS:
        return _knock_out(after)
    if condition is Condition.STUNNED and not after.unconscious:
        return replace(after, stunned_turns=max(after.stunned_turns, STUNNED_ROUNDS))
    return after


def _knock_out(before: Combatant) -> Combatant:
    return land_stun_hits(replace(before, unconscious=True, stunned_turns=0, stun_hits=()), before.stun_hits)


def wake(before: Combatant) -> Combatant:
    """All the temporary damage is healed, and none of the rest."""
    return replace(act(before), unconscious=False, temporary=0, confused=True)


def end_confusion(before: Combatant) -> Combatant:
    return replace(before, confused=False)
