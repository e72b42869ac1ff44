"""The ships, and the rule for riding out a storm. Every number of the game is written here or in ships.csv."""

from dataclasses import dataclass, replace

from rules_core import Column, DieTest, Note, NoteKind, Quantity, Row, Table, Text, csv_rows, die_test

DIE_FACES = 12
BASE_DIFFICULTY = 4
HULL_LOST_PER_FORCE = 2


@dataclass(frozen=True)
class Ship(Row):
    rigging: int
    hull: int


SHIPS = Table(
    id="ships",
    title=Text(fr="Navires", en="Ships"),
    name_heading=Text(fr="Navire", en="Ship"),
    columns=(
        Column("rigging", Text(fr="Gréement", en="Rigging"), Quantity(Text.of("{n:+}")), "rigging", minimum=-20),
        Column("hull", Text(fr="Coque", en="Hull"), minimum=1),
    ),
    rows=csv_rows(Ship, __name__, "ships.csv"),
    extensible=True,
)

NO_LUCKY_ROLL = Note(
    "no-lucky-roll",
    NoteKind.RULING,
    Text(fr="Pas de coup de chance", en="No lucky roll"),
    Text(
        fr="Un {top} au dé ne réussit pas d'office.",
        en="A {top} on the die does not succeed by itself.",
    ).format(top=DIE_FACES),
)


@dataclass(frozen=True)
class Storm:
    difficulty: int
    test: DieTest
    hull_lost: int

    def is_weathered(self, face: int) -> bool:
        return self.test.needed_roll is not None and face >= self.test.needed_roll


def ride_storm(ship: Ship, force: int) -> Storm:
    """The die plus the ship's Rigging must reach the difficulty, or the hull suffers."""
    difficulty = BASE_DIFFICULTY + force
    test = die_test(DIE_FACES, lambda face: face + ship.rigging >= difficulty)
    return Storm(difficulty, test, hull_lost=min(force * HULL_LOST_PER_FORCE, ship.hull))


@dataclass(frozen=True)
class Voyage:
    """A ship in play."""

    ship: Ship
    captain: str | None
    lost: int = 0

    @property
    def hull_left(self) -> int:
        return max(self.ship.hull - self.lost, 0)


def lose_hull(before: Voyage, hull: int) -> Voyage:
    return replace(before, lost=before.lost + hull)
