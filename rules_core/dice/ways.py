"""For each total of an expression, the number of equally likely rolls that give it."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import accumulate

from rules_core.dice.terms import NEGLIGIBLE, OPERATIONS, Pool, Product, Sum, Term, ends

Ways = Mapping[int, int]
Group = tuple[int, int]

# Where dice explode, the counts keep this many bits, which is finer than a float.
ENDLESS_BITS = 90


def plain_ways(groups: Sequence[Group]) -> Ways:
    """Each group is (count, faces); a negative count is subtracted."""
    largest, *others = sorted(groups, key=lambda group: -abs(group[0]) * group[1]) or [(0, 1)]
    counts = _like_dice(abs(largest[0]), largest[1])
    for faces in (faces for count, faces in others for _ in range(abs(count))):
        # Adding a die sums a sliding window; a subtracted die has the same shape, lower down.
        running = list(accumulate([0] * faces + counts + [0] * (faces - 1)))
        counts = [high - low for low, high in zip(running, running[faces:], strict=False)]
    return dict(enumerate(counts, sum(min(count, count * faces) for count, faces in groups)))


def _like_dice(dice: int, faces: int) -> list[int]:
    """The coefficients of ((1 - x^faces) / (1 - x))^dice, by the recurrence that its derivative gives."""
    last = dice * (faces - 1)
    counts = [0] * faces + [1]
    for k in range(1, last // 2 + 1):
        earlier = (dice * faces + faces - k) * counts[k] - (last + faces + 1 - k) * counts[k - 1]
        counts.append(((dice + k - 1) * counts[-1] - earlier) // k)
    half = counts[faces:]
    return half + half[: last + 1 - len(half)][::-1]


def split_sum(term: Sum) -> tuple[list[Group], list[tuple[int, Term]]]:
    """Its plain dice, and its other terms."""
    groups, others = [], []
    for sign, each in term.terms:
        if isinstance(each, Pool) and each.is_plain:
            groups.append((sign * each.number, len(each.faces)))
        else:
            others.append((sign, each))
    return groups, others


@lru_cache(maxsize=8)
def ways_of(term: Term) -> Ways:
    """In the order of the totals. Odds that have no end are cut where what is left is negligible."""
    if isinstance(term, Pool):
        return _pool_ways(term)
    if isinstance(term, Sum):
        groups, others = split_sum(term)
        ways = plain_ways(groups)
        for sign, each in others:
            ways = _combined(ways, ways_of(each), operator.add if sign > 0 else operator.sub)
    elif isinstance(term, Product):
        ways = _combined(ways_of(term.left), ways_of(term.right), OPERATIONS[term.sign])
    else:
        return {term: 1}
    low, high = ends(term)
    return cut(ways, NEGLIGIBLE, low=low is None, high=high is None)


def _pool_ways(pool: Pool) -> Ways:
    if pool.is_plain:
        return plain_ways([(pool.number, len(pool.faces))])
    die = dict.fromkeys(pool.faces, 1)
    if pool.reroll or pool.explodes or pool.kept:
        from rules_core.dice import icepool_ways  # Few expressions need it, and it is slow to load.

        die = dict(_coarse(icepool_ways.die_ways(pool))) if pool.explodes else icepool_ways.die_ways(pool)
        if pool.kept:
            kept = icepool_ways.kept_ways(pool, die)
            return cut(kept, NEGLIGIBLE, high=ends(pool)[1] is None)
    worths = _combined(die, {0: 1}, lambda value, _: pool.worth(value))
    is_endless = ends(pool)[1] is None

    def add(left: Ways, right: Ways) -> Ways:
        return cut(_combined(left, right, operator.add), NEGLIGIBLE / 100, high=is_endless)

    doublings = accumulate(range(pool.number.bit_length() - 1), lambda ways, _: add(ways, ways), initial=worths)
    return reduce(add, (ways for bit, ways in enumerate(doublings) if pool.number >> bit & 1))


def _combined(left: Ways, right: Ways, operation: Callable[[int, int], int]) -> Ways:
    ways: dict[int, int] = {}
    for b, times in right.items():
        for a, rolls in left.items():
            total = operation(a, b)
            ways[total] = ways.get(total, 0) + rolls * times
    return dict(sorted(ways.items()))


def cut(ways: Ways, share: float, *, low: bool = False, high: bool = False) -> Ways:
    """Without the tails that weigh less than this share of the whole."""
    if not low and not high:
        return ways
    ways = _coarse(ways)
    totals, least = list(ways), sum(ways.values()) * share / (low + high)

    def negligible(weights: Sequence[int]) -> int:
        return sum(running < least for running in accumulate(weights))

    weights = list(ways.values())
    kept = totals[negligible(weights) if low else 0 : len(totals) - (negligible(weights[::-1]) if high else 0)]
    return {total: ways[total] for total in kept}


def _coarse(ways: Ways) -> Ways:
    """Scale the counts down to `ENDLESS_BITS`. None becomes 0, so no total becomes impossible."""
    excess = max(sum(ways.values()).bit_length() - ENDLESS_BITS, 0)
    return {total: rolls >> excess or 1 for total, rolls in ways.items()}
