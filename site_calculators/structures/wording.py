"""What several answers share: a target's name and figures, and the result of a check."""

from rules_core import Text, as_text
from rules_core.structures import breaking, checks, doors, tracking, walls
from rules_core.structures.names import full_name
from site_calculators import (
    Answer,
    Figure,
    NextStep,
    Step,
    ThrownDice,
    Tone,
)
from site_calculators.structures.inputs import CUSTOM, HARDNESS, HIT_POINTS


def target_name(target: tracking.Target) -> Text:
    return Text(fr="Objet", en="Object") if isinstance(target, str) else full_name(target)


def listed_step(text: Text, target: tracking.Target, rule: str = "wall-table") -> Step:
    """A step that quotes a target's figures, and cites their source. `rule` is the heading to cite for a wall."""
    if isinstance(target, walls.Wall):
        return Step(text, rule, [] if target.house_rule else [walls.WALL_TABLE_CORRECTION])
    sources = {doors.Door: "doors", breaking.Task: "strength-tasks", str: "strength-check"}
    return Step(text, sources.get(type(target), "light-fixtures"))


def hardness_and_hp_figures(hardness: int, hit_points: int) -> list[Figure]:
    return [Figure("hardness", hardness, HARDNESS.label), Figure("hit_points", hit_points, HIT_POINTS.label)]


def smashing_step(hardness: int, hit_points: int) -> NextStep:
    given = {"target": CUSTOM, "hardness": hardness, "hit_points": hit_points}
    return NextStep(Text(fr="Frapper cet objet", en="Smash this object"), "smash-object", given)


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
    verdict, tone = _SURE_OUTCOMES.get(check.needed_roll, (_ODDS, "neutral"))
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
_SURE_OUTCOMES: dict[int | None, tuple[Text, Tone]] = {None: (_IMPOSSIBLE, "bad"), 1: (_CERTAIN, "good")}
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
