"""Breaking something by brute force."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules_core import HouseRules, Note, NoteKind, Row, Table, Text
from rules_core.odds import share
from rules_core.structures.checks import CHECK_DIE, Check, make_check
from rules_core.structures.columns import dc_column
from rules_core.structures.doors import DOORS, TASK_DOORS, Door, DoorState
from rules_core.structures.lighting import Fixture
from rules_core.structures.sizes import Size
from rules_core.structures.walls import Wall

BROKEN_DC_DROP = 2
SCORE_PER_MODIFIER = 2
MODIFIER_OFFSET = 5


def strength_modifier(score: int) -> int:
    """Half the score, rounded down, less the offset."""
    return score // SCORE_PER_MODIFIER - MODIFIER_OFFSET


def strength_used(strength: int, strength_score: int | None) -> int:
    """A score, when there is one, gives the modifier."""
    return strength if strength_score is None else strength_modifier(strength_score)


_EXAMPLE_SCORE = 18

STRENGTH_SUPPLEMENT = Note(
    "strength-score",
    NoteKind.SUPPLEMENT,
    Text(fr="De la valeur de Force au modificateur", en="From a Strength score to its modifier"),
    Text(
        fr="Prenez la moitié de la valeur de Force, arrondie à l'inférieur, et retranchez {offset} : une valeur de "
        "{score} donne {modifier:+}.",
        en="Halve the Strength score, round down, and take off {offset}: a score of {score} gives {modifier:+}.",
    ).format(offset=MODIFIER_OFFSET, score=_EXAMPLE_SCORE, modifier=strength_modifier(_EXAMPLE_SCORE)),
)

ROUNDS_RULING = Note(
    "one-a-round",
    NoteKind.RULING,
    Text(fr="Un essai par round", en="One try a round"),
    Text(
        fr="Quand le temps compte, un personnage fait à chaque round un seul essai, ou porte un seul coup visé.",
        en="When time matters, a character gets a single try, or a single aimed hit, in each round.",
    ),
)


@dataclass(frozen=True)
class Task(Row):
    dc: int


_DOOR_TASK_NAMES = {
    "task-wooden-door": Text(fr="Enfoncer une porte en bois", en="Break down a wooden door"),
    "task-steel-door": Text(fr="Enfoncer une porte d'acier", en="Break down a steel door"),
}


def _door_tasks(house: HouseRules) -> Iterator[Task]:
    for key, name in _DOOR_TASK_NAMES.items():
        door = house.apply(DOORS)[TASK_DOORS[key]]
        if door.stuck_dc is not None:
            yield Task(key, name, door.stuck_dc, house_rule=door.house_rule)


_WOODEN_DOOR, _STEEL_DOOR = _door_tasks(HouseRules())

STRENGTH_TASKS = Table(
    id="strength-tasks",
    title=Text(fr="Épreuves de Force", en="Strength tasks"),
    name_heading=Text(fr="Épreuve", en="Task"),
    columns=(
        dc_column(
            "dc",
            Text(fr="DD", en="DC"),
            "difficulty-class",
            "degré de difficulté",
            "difficulty class",
            "DD Briser",
            "break DC",
        ),
    ),
    rows=(
        _WOODEN_DOOR,
        Task("task-rope-bonds", Text(fr="Casser des liens de corde", en="Burst rope bonds"), 20),
        Task("task-steel-bonds", Text(fr="Casser des liens d'acier", en="Burst steel bonds"), 25),
        _STEEL_DOOR,
        Task("task-nanocarbon-bars", Text(fr="Ployer des barreaux en nanocarbone", en="Bend nanocarbon bars"), 35),
    ),
    extensible=True,
    key_prefix="task-",
    derive=_door_tasks,
)


def listed_dc(target: Door | Wall | Fixture | Task, door_state: DoorState) -> int | None:
    """The break DC that the tables give. Hardness plays no part, and a lock has none."""
    if isinstance(target, Door):
        return target.locked_dc if door_state is DoorState.LOCKED else target.stuck_dc
    return target.dc if isinstance(target, Task) else target.break_dc


def unbroken_dc(target: Door | Wall | Fixture | Task | str, door_state: DoorState, base_dc: int | None) -> int | None:
    """The GM sets the DC of an object that is in no table."""
    return base_dc if isinstance(target, str) else listed_dc(target, door_state)


def object_to_strike(
    target: Door | Wall | Fixture | Task | str, house: HouseRules
) -> Door | Wall | Fixture | str | None:
    """What could be struck instead of forced. Bonds and bars have no hit points in the tables."""
    if isinstance(target, Task):
        return house.apply(DOORS)[TASK_DOORS[target.key]] if target.key in TASK_DOORS else None
    return target


def break_dc(base_dc: int, *, broken: bool) -> int:
    """A broken object gives way sooner."""
    return base_dc - BROKEN_DC_DROP if broken else base_dc


def force(base_dc: int, strength: int, size: Size, *, broken: bool) -> Check:
    """A Strength check, modified by the creature's size."""
    return make_check(break_dc(base_dc, broken=broken), strength + size.break_modifier)


def chance_within(check: Check, rounds: int) -> float:
    """The chance of at least one success, at one try a round."""
    failing_faces = CHECK_DIE if check.needed_roll is None else check.needed_roll - 1
    all_fail = failing_faces**rounds
    return share(CHECK_DIE**rounds - all_fail, all_fail)


def rounds_left(rounds: int) -> int:
    """A try, or an aimed hit, uses up its round."""
    return max(rounds - 1, 0)
