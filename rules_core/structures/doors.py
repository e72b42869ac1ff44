"""Doors and their locks."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from rules_core import Note, NoteKind, Row, Table, Text, csv_rows
from rules_core.structures.columns import HARDNESS, HIT_POINTS, THICKNESS, dc_column

EASIEST_LOCK_DC = 20
HARDEST_LOCK_DC = 40
HIGHEST_LOCK_HARDNESS = 30

TASK_DOORS = {"task-wooden-door": "door-wood", "task-steel-door": "door-steel"}
"""The Strength tasks whose DC is that of a stuck door."""


class DoorState(Enum):
    STUCK = "stuck"
    LOCKED = "locked"

    @property
    def text(self) -> Text:
        # Translators: said of a door, on a button that follows the label "The door is".
        return Text(fr="coincée", en="stuck") if self is DoorState.STUCK else Text(fr="verrouillée", en="locked")


@dataclass(frozen=True)
class Door(Row):
    thickness: float | None
    hardness: int
    hit_points: int
    stuck_dc: int | None
    locked_dc: int | None

    @property
    def states(self) -> list[DoorState]:
        """The states in which it can be forced. A lock has none."""
        dcs = {DoorState.STUCK: self.stuck_dc, DoorState.LOCKED: self.locked_dc}
        return [state for state, dc in dcs.items() if dc is not None]


def _missing_task_dc(door: Door) -> Iterator[tuple[str, Text]]:
    if door.key in TASK_DOORS.values() and door.stuck_dc is None:
        message = Text(
            fr="Il faut un DD : la table des épreuves de Force reprend celui de cette porte.",
            en="This takes a DC: the table of Strength tasks uses this door's.",
        )
        yield "stuck_dc", message


DOORS = Table(
    id="doors",
    title=Text(fr="Portes", en="Doors"),
    name_heading=Text(fr="Porte", en="Door"),
    columns=(
        THICKNESS,
        HARDNESS,
        HIT_POINTS,
        dc_column(
            "stuck_dc",
            Text(fr="DD coincée", en="Stuck DC"),
            "stuck",
            "coincée",
            "stuck",
            "DD Briser coincée",
            "break DC stuck",
            optional=True,
        ),
        dc_column(
            "locked_dc",
            Text(fr="DD verrouillée", en="Locked DC"),
            "locked",
            "verrouillée",
            "locked",
            "DD Briser verrouillée",
            "break DC locked",
            optional=True,
        ),
    ),
    rows=csv_rows(Door, __name__, "doors.csv"),
    extensible=True,
    key_prefix="door-",
    check=_missing_task_dc,
)

LOCK = DOORS["lock"]


@dataclass(frozen=True)
class Effort:
    """Who can force a door whose DC is at most `highest_dc`. A page lists `text`, and an answer says `sentence`."""

    highest_dc: int | None
    text: Text
    sentence: Text


EFFORTS = (
    Effort(
        10,
        Text(fr="n'importe qui peut l'enfoncer", en="anyone can force it"),
        Text(fr="À ce DD, n'importe qui peut l'enfoncer.", en="At that DC, anyone can force it."),
    ),
    Effort(
        15,
        Text(
            fr="une personne forte l'enfonce sans peine, une personne ordinaire en un ou deux essais",
            en="it is easy for someone strong, and takes anyone else a try or two",
        ),
        Text(
            fr="À ce DD, une personne forte l'enfonce sans peine, une personne ordinaire en un ou deux essais.",
            en="At that DC, it is easy for someone strong, and takes anyone else a try or two.",
        ),
    ),
    Effort(
        20,
        Text(fr="presque tout le monde en vient à bout, avec du temps", en="almost anyone gets there in time"),
        Text(
            fr="À ce DD, presque tout le monde en vient à bout, avec du temps.",
            en="At that DC, almost anyone gets there in time.",
        ),
    ),
    Effort(
        25,
        Text(
            fr="il faut être très fort, et le premier essai suffit rarement",
            en="it takes someone very strong, and rarely gives at the first try",
        ),
        Text(
            fr="À ce DD, il faut être très fort, et le premier essai suffit rarement.",
            en="At that DC, it takes someone very strong, and rarely gives at the first try.",
        ),
    ),
    Effort(
        None,
        Text(fr="il faut une force hors du commun", en="it takes exceptional strength"),
        Text(fr="À ce DD, il faut une force hors du commun.", en="At that DC, it takes exceptional strength."),
    ),
)


def effort(dc: int) -> Effort:
    return next(each for each in EFFORTS if each.highest_dc is None or dc <= each.highest_dc)


DOOR_DC_CORRECTION = Note(
    "door-dc",
    NoteKind.CORRECTION,
    Text(fr="La « solidité » d'une porte", en="A door's “solidité”"),
    Text(
        fr="Le texte de base fait dépendre le DD d'une porte de sa « solidité ». Il parle de la robustesse de sa "
        "construction, et non de la valeur de solidité, qui n'entre jamais dans un DD Briser.",
        en="The base text makes a door's DC depend on its “solidité”, which is also the French for hardness. It "
        "means how well the door is built: the hardness figure never enters a break DC.",
    ),
)

LOCK_VARIANT = Note(
    "locks",
    NoteKind.VARIANT,
    Text(fr="Les serrures", en="Locks"),
    Text(
        fr="Dans le jeu publié, toute serrure a une solidité de {hardness} et {hp} PV, comme dans la table. "
        "L'Ingénierie y ouvre aussi les serrures électroniques.",
        en="In the published game, every lock has the table's hardness {hardness} and {hp} HP. Engineering "
        "also opens electronic locks there.",
    ).format(hardness=LOCK.hardness, hp=LOCK.hit_points),
)
