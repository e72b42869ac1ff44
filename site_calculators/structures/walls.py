"""Climbing a wall."""

from rules_core import Text
from rules_core.structures import checks, walls
from rules_core.structures.names import full_name
from site_calculators import Answer, RowChoice, calculator
from site_calculators.structures import inputs, wording
from site_calculators.structures.participants import CHARACTER, CHARACTER_ROLE, OBJECT

_WALL = Text(fr="Mur", en="Wall")


@calculator(
    "wall-climb",
    title=Text(fr="Escalader un mur", en="Climb a wall"),
    rule="climbing",
    synonyms=("grimper", "escalade"),
    runs=(walls.climb, checks.make_check, checks.succeeds),
    fields=(
        RowChoice("wall", _WALL, "wall-stone", tables=[walls.WALLS], row_label=full_name),
        inputs.ATHLETICS,
        inputs.CHECK_ROLL,
    ),
    roles={
        "character": CHARACTER.role(CHARACTER_ROLE, "athletics"),
        "wall": OBJECT.role(_WALL, wall="target", fits=lambda thing: thing.can_be_climbed),
    },
)
def wall_climb(wall: walls.Wall, athletics: int, roll: int | None) -> Answer:
    check = walls.climb(wall, athletics)
    listed = Text(
        fr="Gravir ce mur demande un test d'Athlétisme de DD {dc}.",
        en="Climbing this wall takes an Athletics check at DC {dc}.",
    ).format(dc=check.dc)
    steps = [wording.listed_step(listed, wall, "climbing")]
    return wording.check_answer(full_name(wall), check, roll, steps)
