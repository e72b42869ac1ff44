"""Keeping, exploding and rerolling, by icepool. A browser only downloads it when this module is imported."""

from functools import lru_cache
from typing import Any

import icepool

from rules_core.dice.terms import Pool


def die_ways(pool: Pool) -> dict[int, int]:
    """The ways to each value of one of a pool's dice."""
    return _die_ways(Pool(1, pool.faces, pool.reroll, pool.rerolls_once, pool.explodes and "!!"))


@lru_cache(maxsize=16)
def _die_ways(pool: Pool) -> dict[int, int]:
    die: Any = icepool.Die(pool.faces)
    if pool.reroll:
        die = die.reroll(list(filter(pool.reroll.holds, pool.faces)), depth=1 if pool.rerolls_once else "inf")
    if pool.p_explodes:
        # One deeper than matters, since the last throw does not explode, and may so give a value that cannot be.
        die = die.explode([pool.faces[-1]], depth=pool.explosions(1) + 1)
    return {value: ways for value, ways in die.items() if not pool.explodes or value % pool.faces[-1]}


def kept_ways(pool: Pool, die: dict[int, int]) -> dict[int, int]:
    """The ways to each result of the dice that are kept."""
    kept: Any
    if not pool.counted:
        dice: Any = icepool.Die(die)
        kept = dice.highest(pool.number, pool.kept) if pool.keeps_highest else dice.lowest(pool.number, pool.kept)
        return dict(kept.items())
    # To count them, it is enough to know whether each die is under the values that pass, among them, or over them.
    passing, ranks = [value for value in die if pool.counted.holds(value)], dict.fromkeys((-1, 0, 1), 0)
    for value, ways in die.items():
        ranks[0 if pool.counted.holds(value) else 1 if passing and value > passing[0] else -1] += ways
    dice = icepool.Die(ranks).pool(pool.number)
    kept = dice.highest(pool.kept) if pool.keeps_highest else dice.lowest(pool.kept)
    return dict(kept.keep_outcomes([0]).size().items())
