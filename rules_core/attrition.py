"""How many hits it takes to use up some hit points, from the whole distribution of one hit's damage.

`ways` gives, for each amount of damage, the number of equally likely rolls that deal it. A hit of
zero or less does nothing. Both functions work without such hits, then correct for them.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from rules_core.odds import share, success_odds, uncertain

# Sums of hits are worked out in fixed point, as finely as a float. A slot holds the product of two.
_BITS = 55
_SLOT_BYTES = 14

# Python 3.12 brought `sumprod`, which is several times faster.
_dot: Callable[[Sequence[float], Sequence[float]], float] = getattr(math, "sumprod", lambda a, b: sum(map(mul, a, b)))


class _Harm(NamedTuple):
    """The hits that do harm: `weights[i]` rolls deal `least + i * step`. `idle` rolls deal nothing."""

    least: int
    step: int
    weights: Sequence[int]
    idle: int

    @property
    def most(self) -> int:
        return self.least + self.step * (len(self.weights) - 1)


def _harm(ways: Mapping[int, int]) -> _Harm | None:
    amounts = [amount for amount, rolls in ways.items() if amount > 0 and rolls]
    if not amounts:
        return None
    least = min(amounts)
    step = math.gcd(*(amount - least for amount in amounts)) or 1
    weights = [ways.get(amount, 0) for amount in range(least, max(amounts) + 1, step)]
    return _Harm(least, step, weights, sum(ways.values()) - sum(weights))


def mean_hits(ways: Mapping[int, int], hit_points: int) -> float | None:
    """The mean number of hits that use up the hit points, or None if no hit ever does harm."""
    if hit_points <= 0:
        return 0.0
    harm = _harm(ways)
    if harm is None:
        return None
    # Each running total short of the hit points, if it ever comes up, costs one more harmful hit.
    weights = [float(weight) for weight in reversed(harm.weights)]
    rolls, span = math.fsum(weights), harm.most - harm.least + 1
    comes_up = [0.0] * harm.most + [1.0]
    for total in range(1, hit_points):
        comes_up.append(_dot(weights, comes_up[total : total + span : harm.step]) / rolls)
    return math.fsum(comes_up) * (sum(ways.values()) / sum(harm.weights))


def chances_by_hit(ways: Mapping[int, int], hit_points: int, hits: int) -> tuple[float, ...]:
    """The chance that the hit points are used up after each number of hits, from none to `hits`."""
    harm = _harm(ways)
    if hit_points <= 0 or harm is None:
        return (float(hit_points <= 0),) * (hits + 1)
    enough = list(_chances_by_harmful_hit(harm, hit_points, hits))
    p_harm = share(sum(harm.weights), harm.idle)

    def chance(count: int) -> float:
        if count * harm.most < hit_points:
            return 0.0
        if not harm.idle:
            return enough[count]
        return uncertain(math.fsum(map(mul, success_odds(count, p_harm), enough)))

    # Rounding must not make one more hit look worse.
    return tuple(accumulate(map(chance, range(hits + 1)), max))


class _Sum(NamedTuple):
    """The steps that some harmful hits add up to: `chances[i]`, in fixed point, is that of `first + i`."""

    first: int
    chances: Sequence[int]


def _chances_by_harmful_hit(harm: _Harm, hit_points: int, hits: int) -> Iterator[float]:
    rolls = sum(harm.weights)
    one = _trimmed(0, [((weight << _BITS) + rolls // 2) // rolls for weight in harm.weights])
    sums = [_Sum(0, [1 << _BITS])]
    for count in range(hits + 1):
        if count * harm.most < hit_points:
            yield 0.0
        elif count * harm.least >= hit_points:
            yield 1.0
        else:
            # A chance is read off two halves, which spares the longer half of the convolutions.
            half = count // 2
            while len(sums) <= count - half:
                sums.append(_add(sums[-1], one))
            needed = -((count * harm.least - hit_points) // harm.step)
            yield uncertain(_chance_of_reaching(needed, sums[half], sums[count - half]))


def _chance_of_reaching(needed: int, left: _Sum, right: _Sum) -> float:
    at_least = [*reversed(list(accumulate(reversed(right.chances)))), 0]
    gap, last = needed - left.first - right.first, len(right.chances)
    reached = sum(chance * at_least[min(max(gap - i, 0), last)] for i, chance in enumerate(left.chances))
    return reached / (sum(left.chances) * at_least[0])


def _add(left: _Sum, right: _Sum) -> _Sum:
    """A convolution, as a single product of two long integers that have a slot for each chance."""
    size = (len(left.chances) + len(right.chances) - 1) * _SLOT_BYTES
    product = (_packed(left.chances) * _packed(right.chances)).to_bytes(size, "little")
    slots = (int.from_bytes(product[at : at + _SLOT_BYTES], "little") for at in range(0, size, _SLOT_BYTES))
    half = 1 << (_BITS - 1)
    return _trimmed(left.first + right.first, [(slot + half) >> _BITS for slot in slots])


def _packed(chances: Sequence[int]) -> int:
    return int.from_bytes(b"".join([chance.to_bytes(_SLOT_BYTES, "little") for chance in chances]), "little")


def _trimmed(first: int, chances: Sequence[int]) -> _Sum:
    """Without the tails that are too unlikely for fixed point to hold."""
    held = [index for index, chance in enumerate(chances) if chance]
    return _Sum(first + held[0], chances[held[0] : held[-1] + 1])
