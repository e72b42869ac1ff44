"""The inputs that several forms share, and how any check is answered, whether it forces a door or climbs a wall."""

from rules_core import Text, as_text
from rules_core.structures import breaking, checks, columns, doors, materials, sizes, tracking, walls
from rules_core.structures.lighting import LIGHT_FIXTURE
from rules_core.structures.names import full_name
from site_calculators import (
    Answer,
    Choice,
    DiceField,
    Doubt,
    Figure,
    Integer,
    NextStep,
    Number,
    RolledDice,
    RowChoice,
    Step,
    ThrownDice,
    Tone,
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


def _is_it_a_score(typed: str) -> Doubt | None:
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
    doubt=_is_it_a_score, synonyms=("Force", "FOR", "STR")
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


def target_name(target: tracking.Target) -> Text:
    return Text(fr="Objet", en="Object") if isinstance(target, str) else full_name(target)


def listed_step(text: Text, target: tracking.Target, rule: str = "wall-table") -> Step:
    """A step that quotes a target's figures, and cites their source. `rule` is the heading to cite for a wall."""
    if isinstance(target, walls.Wall):
        return Step(text, rule, [] if target.house_rule else [walls.WALL_TABLE_CORRECTION])
    sources = {doors.Door: "doors", breaking.Task: "strength-tasks", str: "strength-check"}
    return Step(text, sources.get(type(target), "light-fixtures"))


def toughness(hardness: int, hit_points: int) -> list[Figure]:
    return [Figure("hardness", hardness, HARDNESS.label), Figure("hit_points", hit_points, HIT_POINTS.label)]


def smash_it(hardness: int, hit_points: int) -> NextStep:
    inputs = {"target": CUSTOM, "hardness": hardness, "hit_points": hit_points}
    return NextStep(Text(fr="Frapper cet objet", en="Smash this object"), "smash-object", inputs)


def check_answer(name: Text, check: checks.Check, roll: int | None, steps: list[Step]) -> Answer:
    """The odds of a check and, once it is rolled, its outcome. `steps` lead up to the DC and the bonus."""
    tried = checks.attempt(check, roll) if roll else None
    needed = None
    if check.needed_roll == checks.CHECK_DIE:
        needed = as_text(check.needed_roll)
    elif check.needed_roll:
        needed = Text(fr="{n} ou plus", en="{n} or more").format(n=check.needed_roll)
    numbers = {
        "name": name,
        "die": checks.CHECK_DIE,
        "needed": needed,
        **vars(check),
        **(vars(tried) if tried else {}),
    }
    verdict, tone = _FOREGONE.get(check.needed_roll, (_ODDS, "neutral"))
    odds = Answer(
        verdict.format(**numbers),
        figures=[
            Figure("dc", check.dc, Text(fr="DD", en="DC")),
            Figure("needed_roll", check.needed_roll, Text(fr="Au dé", en="On the die"), needed),
            Figure("p_success", check.p_success, Text(fr="Par essai", en="Per try")),
            Figure("success", tried and tried.success),
        ],
        steps=[*steps, Step(_RANGE.format(**numbers), "checks", [checks.CHECK_SUPPLEMENT])],
        tone=tone,
        rolls={"roll": lambda roller: {"roll": roller.randint(1, checks.CHECK_DIE)}},
    )
    if not tried:
        return odds
    return odds._replace(
        verdict=(_PASSED if tried.success else _FAILED).format(**numbers),
        tone="good" if tried.success else "bad",
        steps=[*odds.steps, Step(_ROLLED.format(**numbers), "checks")],
        exhibits=[ThrownDice(Text(fr="Le dé", en="The die"), [(tried.roll, tried.success)])],
    )


_ODDS = Text(
    fr="{name} : il faut {needed} au d{die} pour atteindre le DD {dc}, soit {p_success:%} de chances par essai.",
    en="{name}: it takes {needed} on the d{die} to reach DC {dc}, so each try has a chance of {p_success:%}.",
)
_IMPOSSIBLE = Text(
    fr="{name} : c'est impossible, même un {die} au dé n'atteint pas le DD {dc}.",
    en="{name}: it cannot be done, as even a natural {die} falls short of DC {dc}.",
)
_CERTAIN = Text(
    fr="{name} : c'est réussi d'avance, même un 1 au dé atteint le DD {dc}.",
    en="{name}: it cannot fail, as even a natural 1 reaches DC {dc}.",
)
_FOREGONE: dict[int | None, tuple[Text, Tone]] = {None: (_IMPOSSIBLE, "bad"), 1: (_CERTAIN, "good")}
_RANGE = Text(
    fr="Avec {bonus:+}, le total va de {worst_total} à {best_total}, contre DD {dc}. Seul le total compte.",
    en="With {bonus:+}, the total runs from {worst_total} to {best_total}, against DC {dc}. Only the total counts.",
)
_PASSED = Text(
    fr="{name} : le test est réussi, avec un total de {total} contre DD {dc}.",
    en="{name}: the check succeeds, with a total of {total} against DC {dc}.",
)
_FAILED = Text(
    fr="{name} : le test est raté, avec un total de {total} contre DD {dc}.",
    en="{name}: the check fails, with a total of {total} against DC {dc}.",
)
_ROLLED = Text(
    fr="Le dé donne {roll} : avec {bonus:+}, le total est de {total}.",
    en="The die shows {roll}: with {bonus:+}, the total is {total}.",
)
