"""Breaking something with a Strength check."""

from collections.abc import Iterator

from rules_core import InputError, Text, as_text
from rules_core.structures import breaking, checks, doors, materials, tracking
from rules_core.structures.sizes import Size
from rules_core.structures.walls import Wall
from site_calculators import Answer, Bar, Columns, Effect, Figure, Integer, NextStep, Step, calculator
from site_calculators.structures import former_links, inputs, wording
from site_calculators.structures.participants import CHARACTER, CHARACTER_ROLE, OBJECT, OBJECT_FACTS, TARGET_ROLE

_EXAMPLE_WALL = "wall-steel"
_NO_DC = {
    doors.DoorState.STUCK: Text(
        fr="La table ne donne pas de DD pour cette porte lorsqu'elle est coincée.",
        en="The table gives no DC for this door when it is stuck.",
    ),
    doors.DoorState.LOCKED: Text(
        fr="La table ne donne pas de DD pour cette porte lorsqu'elle est verrouillée.",
        en="The table gives no DC for this door when it is locked.",
    ),
}
_DOOR_DC = {
    doors.DoorState.STUCK: Text(fr="La porte est coincée : DD {dc}.", en="The door is stuck: DC {dc}."),
    doors.DoorState.LOCKED: Text(fr="La porte est verrouillée : DD {dc}.", en="The door is locked: DC {dc}."),
}


@calculator(
    "breaking-dc",
    title=Text(fr="Briser par la force", en="Break by force"),
    rule="strength-check",
    synonyms=("casser", "enfoncer", "défoncer", "kick", "bash"),
    runs=(breaking, checks.make_check, checks.succeeds),
    fields=(
        inputs.target_field("door-wood", forced=True),
        inputs.BASE_DC.but(
            default=20,
            when=inputs.is_custom,
            hint=Text(fr="Fixé par le MJ.", en="Set by the GM."),
        ),
        inputs.DOOR_STATE.but(when=inputs.is_door),
        *inputs.STRENGTH_OR_SCORE,
        Integer("rounds", Text.of("Rounds"), 10, maximum=inputs.MOST_ROUNDS),
        inputs.SIZE,
        inputs.BROKEN,
        inputs.CHECK_ROLL,
        inputs.WALL.but(carried=True),
        inputs.WALL_VULNERABLE.but(default=None, carried=True),
        *former_links.FIELDS,
    ),
    from_rows={
        doors.DOORS: lambda door: {"target": door, "door_state": door.states[0]} if door.states else None,
        materials.MATERIALS: lambda material: None,
    },
    roles={
        "character": CHARACTER.role(CHARACTER_ROLE, "strength", "strength_score", "size", "damage"),
        "object": OBJECT.role(TARGET_ROLE, *OBJECT_FACTS, "broken", fits=lambda thing: thing.can_be_forced),
    },
    computed={"listed": breaking.unbroken_dc, "struck": breaking.object_to_strike},
)
def breaking_dc(
    target: tracking.Target,
    listed: int | None,
    struck: tracking.Target | None,
    door_state: doors.DoorState,
    strength: int,
    strength_score: int | None,
    rounds: int,
    size: Size,
    broken: bool,
    roll: int | None,
    wall: Wall | None,
    wall_vulnerable: bool | None,
) -> Answer:
    if listed is None:
        raise InputError(_NO_DC[door_state], field="door_state")
    strength = breaking.strength_used(strength, strength_score)
    check = breaking.force(listed, strength, size, broken=broken)
    steps = [
        *_dc_steps(target, struck, door_state, listed, check.dc),
        *_bonus_steps(check, strength, strength_score, size),
    ]
    answer = _with_rounds(wording.check_answer(wording.target_name(target), check, roll, steps), check, rounds)
    if roll and checks.attempt(check, roll).success:
        return answer._replace(effects=[Effect("object", "forced")])

    left = breaking.rounds_left(rounds) if roll else rounds
    comparison = {"wall": wall, "wall_vulnerable": wall_vulnerable}
    # A task hands on its door. Any other target is the object's own fact.
    smashing = {"hits": left, "target": None if struck is target else struck}
    next_steps = []
    if roll and left and check.needed_roll:
        again = Text(fr="Réessayer (il reste {n} {n:round|rounds})", en="Try again ({n} {n:round|rounds} left)")
        next_steps.append(NextStep(again.format(n=left), "breaking-dc", {"rounds": left, **comparison}))
    if struck is not None:
        next_steps.append(NextStep(Text(fr="Frapper plutôt", en="Smash it instead"), "smash-object", smashing))
    if isinstance(struck, doors.Door | str):
        label = Text(fr="Comparer : forcer, frapper ou passer par le mur", en="Compare: force, smash or the wall")
        next_steps.append(
            NextStep(
                label,
                "smash-object",
                {**smashing, **comparison, "wall": wall or _EXAMPLE_WALL},
            )
        )
    return answer._replace(next_steps=next_steps)


def _dc_steps(
    target: tracking.Target, struck: tracking.Target | None, door_state: doors.DoorState, listed: int, dc: int
) -> Iterator[Step]:
    if isinstance(target, doors.Door):
        yield Step(_DOOR_DC[door_state].format(dc=listed), "doors")
    else:
        text = Text(fr="Le DD Briser est de {dc}.", en="The break DC is {dc}.")
        yield wording.listed_step(text.format(dc=listed), target)
    if dc != listed:
        lowered = Text(
            fr="L'objet est Cassé : le DD baisse de {drop} et passe à {dc}.",
            en="The object is broken: the DC drops by {drop}, to {dc}.",
        )
        yield Step(lowered.format(drop=breaking.BROKEN_DC_DROP, dc=dc), "broken")
    if isinstance(struck, doors.Door):
        yield Step(doors.effort(dc).sentence, "forcing-doors", [doors.DOOR_DC_CORRECTION])


def _bonus_steps(check: checks.Check, strength: int, score: int | None, size: Size) -> Iterator[Step]:
    if score is not None:
        text = Text(
            fr="Une valeur de Force de {score} donne un modificateur de {strength:+}.",
            en="A Strength score of {score} gives a modifier of {strength:+}.",
        )
        yield Step(text.format(score=score, strength=strength), "strength-score", [breaking.STRENGTH_SUPPLEMENT])
    bonus = Text(
        fr="Force {strength:+}, taille {size} {modifier:+} : le bonus est de {bonus:+}.",
        en="Strength {strength:+}, {size} size {modifier:+}: the bonus is {bonus:+}.",
    )
    yield Step(
        bonus.format(strength=strength, size=size, modifier=size.break_modifier, bonus=check.bonus),
        "size",
    )


def _with_rounds(answer: Answer, check: checks.Check, rounds: int) -> Answer:
    """What several tries add to the answer for one."""
    p_within = breaking.chance_within(check, rounds)
    figures = [*answer.figures, Figure("bonus", check.bonus), Figure("mean_tries", check.mean_tries)]
    if rounds <= 1 or check.needed_roll in (None, 1):
        return answer._replace(figures=[*figures, Figure("p_within", p_within)])
    within = Text(fr="En {n} rounds", en="In {n} rounds").format(n=rounds)
    working = Text(
        fr="Il faut en moyenne {tries} {tries:essai|essais}. À un essai par round, cela fait {p:%} de chances en "
        "{rounds} rounds.",
        en="It takes {tries} {tries:try|tries} on average. At one try a round, the chance within {rounds} rounds is "
        "{p:%}.",
    ).format(tries=round(check.mean_tries or 0, 1), p=p_within, rounds=rounds)
    chart = Columns(
        Text(fr="Chances d'avoir réussi, round après round", en="Chance of success by each round"),
        Text.of("Rounds"),
        [Bar(as_text(count), breaking.chance_within(check, count)) for count in range(1, rounds + 1)],
    )
    return answer._replace(
        figures=[*figures, Figure("p_within", p_within, within)],
        steps=[*answer.steps, Step(working, "against-the-clock", [breaking.ROUNDS_RULING])],
        exhibits=answer.exhibits or [chart],
    )
