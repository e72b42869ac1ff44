"""The inputs that several forms share."""

from rules_core import Text, as_text
from rules_core.structures import breaking, checks, columns, doors, materials, sizes, tracking, walls
from rules_core.structures.lighting import LIGHT_FIXTURE
from rules_core.structures.names import full_name
from site_calculators import (
    Choice,
    DiceField,
    Doubt,
    Integer,
    Number,
    RolledDice,
    RowChoice,
    Values,
    YesNo,
)

MOST_MODIFIER = 100
MOST_ROUNDS = 30
MOST_HP = 10_000
CUSTOM = "custom"


def is_custom(values: Values) -> bool:
    return isinstance(values["target"], str)


def is_door(values: Values) -> bool:
    return isinstance(values["target"], doors.Door) and bool(values["target"].states)


def target_field(default: str, *, struck: bool = False, forced: bool = False) -> RowChoice:
    """A task can only be forced, and a lock only struck."""
    return RowChoice(
        "target",
        Text(fr="Cible", en="Target"),
        default,
        tables=[doors.DOORS, walls.WALLS, *([breaking.STRENGTH_TASKS] if forced else [])],
        fits=lambda row: struck or tracking.has_break_dc(row),
        extra={LIGHT_FIXTURE: LIGHT_FIXTURE.name, CUSTOM: Text(fr="Autre objet…", en="Another object…")},
        row_label=full_name,
    )


def _score_typed_as_modifier(typed: str) -> Doubt | None:
    """Modifiers are written with their sign, and few are this high."""
    if not typed.isdecimal() or breaking.strength_modifier(int(typed)) < 0:
        return None
    why = Text(
        fr="Sans signe, {score} ressemble à une valeur de Force, dont le modificateur est {modifier:+}.",
        en="With no sign, {score} looks like a Strength score, whose modifier is {modifier:+}.",
    )
    modifier = breaking.strength_modifier(int(typed))
    return Doubt(modifier, why.format(score=int(typed), modifier=modifier), as_text(modifier, "+"))


def modifier_field(name: str, label: Text, default: int | None) -> Integer:
    return Integer(name, label, default, minimum=-MOST_MODIFIER, maximum=MOST_MODIFIER)


HARDNESS = Integer("hardness", Text(fr="Solidité", en="Hardness"), 10, maximum=MOST_HP, term="hardness")
HIT_POINTS = Integer(
    "hit_points",
    Text(fr="Points de vie", en="Hit points"),
    30,
    minimum=1,
    maximum=MOST_HP,
    term="hit-points",
)
LOST_HP = Integer("lost_hp", Text(fr="PV déjà perdus", en="HP already lost"), 0, maximum=MOST_HP)
BROKEN = YesNo("broken", Text(fr="Objet déjà Cassé", en="Already broken"), False, term="broken")
BASE_DC = Integer(
    "base_dc",
    Text(fr="DD Briser", en="Break DC"),
    None,
    maximum=columns.HIGHEST_DC,
    term="break-dc",
)
DOOR_STATE = Choice(
    "door_state",
    # Translators: the label of two buttons, "stuck" and "locked". "State of the door" would also do.
    Text(fr="La porte est", en="The door is"),
    doors.DoorState.STUCK,
    among=doors.DoorState,
    buttons=True,
)
VULNERABILITIES = (
    YesNo("double_damage", Text(fr="Dégâts doublés", en="Double damage"), False, term="vulnerable"),
    YesNo("ignore_hardness", Text(fr="Solidité ignorée", en="Hardness ignored"), False, term="vulnerable"),
)
MATERIAL = RowChoice("material", Text(fr="Matériau", en="Material"), "steel", tables=[materials.MATERIALS])
THICKNESS = Number(
    "thickness",
    columns.THICKNESS.heading,
    10,
    minimum=0.01,
    maximum=10_000,
    unit=Text.of("cm"),
    other_units={"in": columns.CM_PER_INCH},
)
WALL = RowChoice(
    "wall",
    Text(fr="Comparer avec un mur", en="Compare with a wall"),
    None,
    tables=[walls.WALLS],
    row_label=full_name,
)
WALL_VULNERABLE = YesNo(
    "wall_vulnerable",
    Text(fr="Le mur est vulnérable aussi", en="The wall is vulnerable too"),
    False,
)

STRENGTH = modifier_field("strength", Text(fr="Mod. de Force", en="Strength mod."), 3).but(
    doubt=_score_typed_as_modifier, synonyms=("Force", "FOR", "STR")
)
STRENGTH_SCORE = Integer(
    "strength_score",
    Text(fr="Valeur de Force", en="Strength score"),
    None,
    maximum=200,
    term="strength-score",
)
STRENGTH_OR_SCORE = (
    STRENGTH.but(when=lambda values: values["strength_score"] is None),
    STRENGTH_SCORE.but(
        hint=Text(
            fr="Facultatif : elle donne le modificateur.",
            en="Optional: it gives the modifier.",
        )
    ),
)
SIZE = RowChoice("size", Text(fr="Taille de la créature", en="Creature's size"), "medium", tables=[sizes.SIZES])
ATHLETICS = modifier_field("athletics", Text(fr="Athlétisme", en="Athletics"), 6).but(term="athletics")
DAMAGE = DiceField("damage", Text(fr="Dégâts par coup", en="Damage per hit"), "4d8+12")
PENETRATION = Integer(
    "penetration",
    Text(fr="Pénétration", en="Penetration"),
    0,
    maximum=MOST_MODIFIER,
    term="penetrating",
    hint=Text(fr="Le niveau de l'arme, si elle est pénétrante.", en="The weapon's level, if it is penetrating."),
)
CHECK_ROLL = RolledDice.one_die(
    "roll",
    Text(fr="Résultat du d{faces}", en="What the d{faces} shows"),
    checks.CHECK_DIE,
)
