"""The characters and the creatures of a campaign. The table is empty until a reader fills it."""

from dataclasses import dataclass

from rules_core import DICE, Column, Dice, Row, Table, Text
from rules_core.measures import SIGNED

LARGEST_MODIFIER = 100


@dataclass(frozen=True)
class CombatantProfile(Row):
    defense: int
    hit_points: int
    attack: int | None
    damage: Dice | None
    wound_threshold: int | None
    constitution: int | None
    perception: int | None
    initiative: int | None


def _modifier(name: str, heading: Text, *aliases: str, term: str | None = None) -> Column:
    return Column(
        name, heading, SIGNED, term, aliases, optional=True, minimum=-LARGEST_MODIFIER, maximum=LARGEST_MODIFIER
    )


COMBATANTS = Table(
    id="combatants",
    title=Text(fr="Combattants", en="Combatants"),
    name_heading=Text(fr="Combattant", en="Combatant"),
    columns=(
        Column("defense", Text.of("DEF"), term="defense", aliases=("defence",)),
        Column("hit_points", Text(fr="PV", en="HP"), term="hit-points", aliases=("points de vie",), minimum=1),
        _modifier("attack", Text(fr="Attaque", en="Attack"), "att", "atk", "bonus d'attaque", "attack bonus"),
        Column(
            "damage",
            Text(fr="DM", en="Damage"),
            DICE,
            term="damage",
            aliases=("dommages", "dégâts", "dmg"),
            optional=True,
        ),
        Column(
            "wound_threshold",
            Text(fr="Seuil de blessure", en="Wound threshold"),
            term="wound-threshold",
            aliases=("seuil", "threshold"),
            optional=True,
        ),
        _modifier("constitution", Text.of("CON"), term="constitution"),
        _modifier("perception", Text.of("PER"), term="perception"),
        Column(
            "initiative",
            Text.of("Initiative"),
            aliases=("init",),
            optional=True,
            minimum=-LARGEST_MODIFIER,
            maximum=LARGEST_MODIFIER,
        ),
    ),
    row_type=CombatantProfile,
    extensible=True,
    on_summary=False,
)
