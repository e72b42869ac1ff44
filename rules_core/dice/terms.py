"""The parts of a dice expression: pools of dice, numbers, and the arithmetic between them."""

import operator
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import comb
from typing import NamedTuple, TypeAlias

_COMPARISONS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq}
OPERATIONS: dict[str, Callable[[int, int], int]] = {"*": operator.mul, "/": operator.floordiv}
NEGLIGIBLE = 1e-14
"""Explosions are followed until one more is this unlikely."""


class Condition(NamedTuple):
    """What a die or a total is held against, such as ">= 5"."""

    sign: str
    number: int

    def __str__(self) -> str:
        return f"{self.sign}{self.number}"

    def holds(self, value: int) -> bool:
        return bool(_COMPARISONS[self.sign](value, self.number))

    def is_open(self, low: int, high: int) -> bool:
        """Whether it holds for some of the values from `low` to `high`, and not for all."""
        return len({self.holds(value) for value in (low, high, min(max(self.number, low), high))}) == 2


class Pool(NamedTuple):
    """Identical dice, rolled together. `explodes` is "", "!" or "!!", and `kept` is None if all the dice count.

    A die's value is what it shows after its rerolls, with all that its explosions add.
    """

    number: int
    faces: range
    reroll: Condition | None = None
    rerolls_once: bool = False
    explodes: str = ""
    kept: int | None = None
    keeps_highest: bool = True
    counted: Condition | None = None

    def __str__(self) -> str:
        text = f"{self.number}d{'F' if self.is_fudge else len(self.faces)}"
        if self.reroll:
            text += ("ro" if self.rerolls_once else "r") + str(self.reroll).removeprefix("=")
        keep = "" if self.kept is None else f"k{'h' if self.keeps_highest else 'l'}{self.kept}"
        return f"{text}{self.explodes}{keep}{self.counted or ''}"

    @property
    def is_fudge(self) -> bool:
        return self.faces.start < 0

    @property
    def is_plain(self) -> bool:
        return not (self.reroll or self.explodes or self.kept or self.counted or self.is_fudge)

    @property
    def final_faces(self) -> Sequence[int]:
        """The faces that can remain after rerolls."""
        if not self.reroll or self.rerolls_once:
            return self.faces
        return [face for face in self.faces if not self.reroll.holds(face)]

    @property
    def p_explodes(self) -> float:
        top, faces = self.faces[-1], self.final_faces
        if not self.explodes or top not in faces:
            return 0.0
        if not (self.reroll and self.rerolls_once):
            return 1 / len(faces)
        return (sum(map(self.reroll.holds, faces)) / len(faces) + (not self.reroll.holds(top))) / len(faces)

    def explosions(self, dice: int) -> int:
        """A number of explosions that this many of its dice hardly ever reach."""
        chance = self.p_explodes
        return next(n for n in count(1) if comb(dice + n - 1, n) * chance**n < NEGLIGIBLE) if chance else 0

    def throws(self, value: int) -> list[int]:
        """The faces that make up a die's value."""
        top = self.faces[-1]
        return [top] * (value // top) + [value % top] if self.explodes else [value]

    def can_show(self, value: int) -> bool:
        return value >= self.faces[0] and set(self.throws(value)) <= set(self.final_faces)

    def keeping(self, values: Sequence[int]) -> list[int]:
        """The positions of the dice that count."""
        return sorted(range(len(values)), key=values.__getitem__, reverse=self.keeps_highest)[: self.kept]

    def worth(self, value: int) -> int:
        """What a die that is kept adds to the result."""
        if not self.counted:
            return value
        return sum(map(self.counted.holds, self.throws(value) if self.explodes == "!" else [value]))


class Sum(NamedTuple):
    """Each term has its sign, 1 or -1."""

    terms: tuple[tuple[int, "Term"], ...]


class Product(NamedTuple):
    """`sign` is "*" or "/"."""

    left: "Term"
    sign: str
    right: "Term"


Term: TypeAlias = int | Pool | Sum | Product


def pools_of(term: Term) -> Iterator[Pool]:
    if isinstance(term, Pool):
        yield term
    elif isinstance(term, Sum):
        for _, each in term.terms:
            yield from pools_of(each)
    elif isinstance(term, Product):
        yield from pools_of(term.left)
        yield from pools_of(term.right)


def total_of(term: Term, values: Iterator[int]) -> int:
    """`values` has each die's, in the order of the expression."""
    if isinstance(term, Pool):
        own = [next(values) for _ in range(term.number)]
        return sum(term.worth(own[position]) for position in term.keeping(own))
    if isinstance(term, Sum):
        return sum(sign * total_of(each, values) for sign, each in term.terms)
    if isinstance(term, Product):
        return OPERATIONS[term.sign](total_of(term.left, values), total_of(term.right, values))
    return term


def bounds(term: Term, explosions: int | None = None) -> tuple[int, int]:
    """The lowest and highest totals, if each pool explodes at most this often, or else as often as is likely."""
    if isinstance(term, Pool):
        return _pool_bounds(term, explosions)
    if isinstance(term, Sum):
        ends = [sorted(sign * end for end in bounds(each, explosions)) for sign, each in term.terms]
        return sum(low for low, _ in ends), sum(high for _, high in ends)
    if isinstance(term, Product):
        left, right = bounds(term.left, explosions), bounds(term.right, explosions)
        corners = [OPERATIONS[term.sign](a, b) for a in left for b in right]
        return min(corners), max(corners)
    return term, term


def ends(term: Term) -> tuple[int | None, int | None]:
    """The lowest and highest totals. None where explosions leave no end."""
    (low, high), (lower, higher) = bounds(term, 10**400), bounds(term, 10**800)
    return low if low == lower else None, high if high == higher else None


def _pool_bounds(pool: Pool, explosions: int | None) -> tuple[int, int]:
    faces, kept, top = pool.final_faces, pool.kept or pool.number, pool.faces[-1]
    if not pool.p_explodes:
        worths = list(map(pool.worth, faces)) if pool.counted else [faces[0], faces[-1]]
        return kept * min(worths), kept * max(worths)
    more = pool.explosions(pool.number) if explosions is None else explosions
    if pool.counted and pool.explodes == "!!":
        near = range(pool.counted.number - 1, pool.counted.number + 2 * top)
        worths = [pool.worth(value) for value in (faces[0], top + faces[0], *near) if pool.can_show(value)]
        return kept * min(worths), kept * max(worths)
    worths = list(map(pool.worth, faces[:-1]))
    each_explosion = pool.counted.holds(top) if pool.counted else top
    return kept * min(worths), kept * max(worths) + more * each_explosion


def written(term: Term) -> str:
    """The notation that reads back as this term."""
    if isinstance(term, Sum):
        parts = [f"{'-' if sign < 0 else '+'}{_addend(each)}" for sign, each in term.terms]
        return "".join(parts).removeprefix("+")
    if isinstance(term, Product):
        left = _bracketed(term.left, isinstance(term.left, Sum))
        return f"{left}{term.sign}{_bracketed(term.right, isinstance(term.right, Sum | Product))}"
    return str(term)


def _addend(term: Term) -> str:
    return _bracketed(term, isinstance(term, Sum))


def _bracketed(term: Term, is_compound: bool) -> str:
    """Beside other terms, a bare count could be read as the total against a target."""
    is_doubtful = term < 0 if isinstance(term, int) else isinstance(term, Pool) and term.counted is not None
    return f"({written(term)})" if is_compound or is_doubtful else written(term)
