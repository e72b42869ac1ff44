"""An estimate of the time that an expression's odds would take. It follows the steps of `ways`."""

from math import log2
from typing import NamedTuple

from rules_core.dice.terms import Pool, Product, Sum, Term, bounds, ends
from rules_core.dice.ways import ENDLESS_BITS, Group, split_sum

# Rough nanoseconds in a desktop's Python. `scripts/bench dice` times the slowest that pass, in a browser.
_BUDGET = 480e6
_PAIR = 260
_WINDOW = 130
_EACH_TOTAL = 4500
_BITS_THAT_DOUBLE = 500
# The estimate for combining totals is less reliable than the one for listing them.
_MARGIN = 1.3


class _Size(NamedTuple):
    totals: float
    bits: float
    work: float


def is_too_slow(term: Term) -> bool:
    size = _size(term)
    return size.work * _MARGIN + size.totals * _EACH_TOTAL > _BUDGET


def _size(term: Term) -> _Size:
    low, high = bounds(term)
    span = min(high - low + 1, int(_BUDGET))
    if isinstance(term, Pool):
        return _plain([(term.number, len(term.faces))]) if term.is_plain else _pool(term, span)
    if isinstance(term, Product):
        return _combined(_size(term.left), _size(term.right), span)
    if isinstance(term, Sum):
        groups, others = split_sum(term)
        size = _plain(groups)
        for _, each in others:
            size = _combined(size, _size(each), span)
        return size
    return _Size(1, 0, 0)


def _plain(groups: list[Group]) -> _Size:
    totals = 1 + sum(abs(count) * (faces - 1) for count, faces in groups)
    bits = sum(abs(count) * log2(faces) for count, faces in groups)
    others = sorted(groups, key=lambda group: -abs(group[0]) * group[1])[1:]
    windows = sum(abs(count) for count, _ in others)
    return _Size(totals, bits, totals * windows * _WINDOW * (1 + bits / _BITS_THAT_DOUBLE))


def _pool(pool: Pool, span: int) -> _Size:
    values = len(pool.final_faces) * (pool.explosions(1) + 1)
    bits = ENDLESS_BITS if pool.explodes else log2(values) * (1 + pool.rerolls_once)
    die = values * _EACH_TOTAL * (pool.explosions(1) + 1)
    if pool.kept:
        return _Size(span, bits * pool.number, die + _keeping(pool, 3 if pool.counted else values, bits))
    if pool.number == 1:
        return _Size(span, bits, die)
    # Two halves are added last, and all that comes before takes about as long.
    low, high = bounds(pool._replace(number=-(-pool.number // 2)))
    half = _Size(high - low + 1, bits if ends(pool)[1] is None else bits * pool.number / 2, 0)
    whole = _combined(half, half, span)
    return whole._replace(work=die + whole.work * (pool.number.bit_length() if pool.explodes else 3) / 2)


def _keeping(pool: Pool, values: int, bits: float) -> float:
    kept, length = pool.kept or 0, bits * pool.number / _BITS_THAT_DOUBLE
    if kept == 1 and not pool.counted:
        # icepool has a short cut for a single die: one power for each value.
        return values * _EACH_TOTAL * (1 + length**2)
    # The far totals of exploding dice have short counts.
    pairs = (values * kept) ** 2 * (0.5 if pool.explodes else 1)
    return pairs * (600 + 50 * kept) * (1 + (length / 4) ** 2) + values * pool.number * kept * 15e3


def _combined(left: _Size, right: _Size, span: int) -> _Size:
    pairs = left.totals * right.totals
    each = _PAIR * (1 + left.bits * right.bits / _BITS_THAT_DOUBLE**2 + (left.bits + right.bits) / _BITS_THAT_DOUBLE)
    totals = min(pairs, span)
    return _Size(totals, left.bits + right.bits, left.work + right.work + pairs * each + totals * 2 * _PAIR)
