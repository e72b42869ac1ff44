"""Rolling an expression's dice, or going through faces that were rolled before."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

from rules_core.dice.terms import Condition, Pool, Term, pools_of, total_of

Fate = Literal["dropped", "rerolled", "exploded"]
_Draw = Callable[[Pool, Sequence[int]], int]
"""Gives one face of a pool's die. A roll picks among the given faces, so that one reroll is always enough."""


class Roller(Protocol):
    """The source of chance: a `random.Random`, seeded or not."""

    def randint(self, a: int, b: int) -> int: ...


class ShownDie(NamedTuple):
    """`passes` is None unless the die is held against a condition."""

    value: int
    fate: Fate | None = None
    passes: bool | None = None


class Throw(NamedTuple):
    """`faces` has every face in the order thrown, and `values` one number for each die that the expression names."""

    total: int
    faces: tuple[int, ...]
    values: tuple[int, ...]
    pools: Sequence[tuple[Pool, Sequence[ShownDie]]]
    passed: bool | None


def roll_exploding(faces: int, roller: Roller) -> int:
    """One die whose top face is rolled again and added, as often as it comes up."""
    return throw(Pool(1, range(1, faces + 1), explodes="!!"), roller).total


def throw(term: Term, roller: Roller, target: Condition | None = None) -> Throw:
    return _play(term, lambda pool, faces: faces[roller.randint(1, len(faces)) - 1], target)


def replay(term: Term, faces: Sequence[int], target: Condition | None = None) -> Throw | None:
    """The throw that showed these faces, or None if the expression cannot give them."""
    left = iter(faces)

    def draw(pool: Pool, _: Sequence[int]) -> int:
        if (face := next(left, None)) is None or face not in pool.faces:
            raise LookupError
        return face

    try:
        played = _play(term, draw, target)
    except LookupError:
        return None
    return played if len(played.faces) == len(faces) else None


def _play(term: Term, draw: _Draw, target: Condition | None) -> Throw:
    faces: list[int] = []
    values: list[int] = []
    pools = []
    for pool in pools_of(term):
        final = pool.final_faces
        dice = [list(_throws(pool, final, draw)) for _ in range(pool.number)]
        own = [sum(each.value for each in die if each.fate != "rerolled") for die in dice]
        kept = pool.keeping(own)
        shown = [each for at, die in enumerate(dice) for each in _shown(pool, die, own[at], is_kept=at in kept)]
        faces += (each.value for die in dice for each in die)
        values += own
        pools.append((pool, shown))
    total = total_of(term, iter(values))
    return Throw(total, tuple(faces), tuple(values), pools, target.holds(total) if target else None)


def _throws(pool: Pool, final: Sequence[int], draw: _Draw) -> Iterator[ShownDie]:
    while True:
        face = draw(pool, pool.faces)
        while pool.reroll and pool.reroll.holds(face):
            yield ShownDie(face, "rerolled")
            face = draw(pool, final)
            if pool.rerolls_once:
                break
        if not pool.explodes or face != pool.faces[-1]:
            yield ShownDie(face)
            return
        yield ShownDie(face, "exploded")


def _shown(pool: Pool, throws: list[ShownDie], value: int, *, is_kept: bool) -> Iterator[ShownDie]:
    if pool.explodes != "!":
        has_exploded = any(each.fate == "exploded" for each in throws)
        die = ShownDie(value, "dropped" if not is_kept else "exploded" if has_exploded else None)
        throws = [*(each for each in throws if each.fate == "rerolled"), die]
    for each in throws:
        is_counted = each.fate in (None, "exploded")
        yield each._replace(passes=pool.counted.holds(each.value)) if pool.counted and is_counted else each
