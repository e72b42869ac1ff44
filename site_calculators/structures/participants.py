"""Who takes part on the Screen: a door, a wall or another object, and the characters who want to get past it."""

from rules_core import COMMA, SPACE, Dice, Text
from rules_core.structures import damage as harm
from rules_core.structures import materials, tracking
from rules_core.structures.columns import LENGTH
from rules_core.structures.tracking import Character, ObjectInPlay
from site_calculators import Bar, Bars, Choice, DiceField, Figure, Integer, RolledDice, ThrownDice, Tone, Values, YesNo
from site_calculators.screen import Action, Outcome, Status, Tracker
from site_calculators.structures import inputs, wording

CHARACTER_ROLE = Text(fr="Personnage", en="Character")
TARGET_ROLE = Text(fr="Cible", en="Target")
# Translators: ends a short account of a participant's state, such as "Broken, 20/60 HP".
_WITH_FULL_STOP = Text.of("{state}.")
_VULNERABILITIES = [field.name for field in inputs.VULNERABILITIES]
OBJECT_FACTS = ("target", "hardness", "hit_points", "lost_hp", "door_state", "base_dc", *_VULNERABILITIES)
"""What forcing and smashing both read, in the order in which it is learned."""
CONDITION_TONES: dict[harm.Condition, Tone] = {
    harm.Condition.WHOLE: "good",
    harm.Condition.DAMAGED: "warning",
    harm.Condition.BROKEN: "bad",
    harm.Condition.DESTROYED: "fatal",
}


def _object_status(thing: ObjectInPlay) -> Status:
    name, wear, full = wording.target_name(thing.target), thing.wear, thing.figures.hit_points
    if thing.material:
        name = Text.of("{material} ({thickness})").format(
            material=thing.material, thickness=LENGTH.show(thing.thickness)
        )
    words = [Text(fr="a cédé", en="forced")] if thing.forced else []
    figures = [Figure("hardness", thing.figures.hardness, inputs.HARDNESS.label), Figure("forced", thing.forced)]
    tone: Tone = "neutral"
    bars = []
    if wear and full:
        tone, left = CONDITION_TONES[wear.condition], Text.of("{left}/{full}").format(left=wear.hp_left, full=full)
        words += [wear.condition.text, Text(fr="{left} PV", en="{left} HP").format(left=left)]
        bars = [
            Bars(
                inputs.HIT_POINTS.label,
                [Bar(Text(fr="Restants", en="Left"), wear.hp_left, left, tone)],
                full,
            )
        ]
        threshold = Text(fr="{n} PV", en="{n} HP").format(n=thing.hp_left_when_broken)
        figures += [
            Figure("hp_left", wear.hp_left),
            Figure("condition", wear.condition),
            Figure("broken_at", harm.broken_at(full), Text(fr="Cassé à", en="Broken at"), threshold),
        ]
    if thing.can_be_forced:
        figures.append(Figure("break_dc", thing.break_dc, inputs.BASE_DC.label))
    brief = COMMA.join(words or [Text(fr="tient bon", en="holding")]).capitalized()
    weaknesses = [field.label for field in inputs.VULNERABILITIES if getattr(thing, field.name)]
    verdict = SPACE.join(_WITH_FULL_STOP.format(state=each) for each in (brief, *weaknesses))
    return Status(name, verdict, "fatal" if thing.forced else tone, figures, bars, brief=brief)


def _hit(thing: ObjectInPlay, damage: int, penetration: int, **vulnerable: bool) -> Outcome:
    hit = tracking.strike(thing, damage, penetration=penetration, **vulnerable)
    details = [Text(fr="Coup de {damage}", en="Hit for {damage}").format(damage=damage)]
    if hit.double_damage:
        # Translators: said of a hit's damage, in a list such as "Hit for 12, doubled, hardness ignored".
        details.append(Text(fr="doublé", en="doubled"))
    if hit.ignore_hardness:
        details.append(Text(fr="solidité ignorée", en="hardness ignored"))
    elif penetration:
        details.append(Text(fr="pénétration {n}", en="penetration {n}").format(n=penetration))
    # Translators: {details} is a list such as "Hit for 12, doubled".
    log = Text(
        fr="{details} : {lost} PV {lost:perdu|perdus}, il en reste {left}.",
        en="{details}: {lost} HP lost, {left} left.",
    )
    return Outcome(hit.after, log.format(details=COMMA.join(details), lost=hit.lost, left=hit.after.hp_left))


def _roll(
    thing: ObjectInPlay, dice: Dice, faces: tuple[int, ...] | None, penetration: int, **vulnerable: bool
) -> Outcome:
    rolled = dice.read(faces or ())
    after, log, _ = _hit(thing, rolled.total, penetration, **vulnerable)
    if not rolled.faces:
        return Outcome(after, log)
    shown = Text.of("{dice} ({faces}).").format(dice=dice, faces=COMMA.join(rolled.faces))
    return Outcome(after, SPACE.join([shown, log]), ThrownDice(dice.text, [(face, None) for face in rolled.faces]))


def _repair(thing: ObjectInPlay, hit_points: int) -> Outcome:
    done = tracking.repair(thing, hit_points)
    log = Text(
        fr="Réparation : {n} PV {n:rendu|rendus}, soit {left}.",
        en="Repair: {n} HP back, which makes {left}.",
    )
    return Outcome(done.after, log.format(n=done.restored, left=done.after.hp_left))


def _give_way(thing: ObjectInPlay) -> Outcome:
    return Outcome(tracking.give_way(thing), Text(fr="Cède sous la force.", en="Is forced, and gives way."))


def _has_own_figures(values: Values) -> bool:
    return inputs.is_custom(values) and not values["material"]


_TARGET = inputs.target_field("door-steel", struck=True, forced=True)
_OWN_FIGURES = [field.but(when=_has_own_figures) for field in (inputs.HARDNESS, inputs.HIT_POINTS)]
_OPTIONAL_FIGURES = [field.but(default=None) for field in _OWN_FIGURES]
_DETAILS = (
    inputs.MATERIAL.but(default=None, when=inputs.is_custom),
    inputs.THICKNESS.but(
        default=materials.LAYER_CM,
        when=lambda values: inputs.is_custom(values) and values["material"],
    ),
    inputs.BASE_DC.but(when=inputs.is_custom),
    Choice("door_state", inputs.DOOR_STATE.label, None, among=inputs.DOOR_STATE.labels, when=inputs.is_door),
    inputs.LOST_HP,
)
_BLOW = (inputs.PENETRATION, *inputs.VULNERABILITIES)
_BLOW_NAMES = [field.name for field in _BLOW]
_DAMAGE = Integer("damage", Text(fr="Dégâts obtenus", en="Damage rolled"), None, maximum=inputs.MOST_HP)
_DICE = DiceField("dice", Text(fr="Dés de dégâts", en="Damage dice"), None)
_FACES = RolledDice("faces", Text(fr="Résultat des dés", en="What the dice show"), carried=True)
_RESTORED = Integer("hit_points", Text(fr="PV rendus", en="HP restored"), None, minimum=1, maximum=inputs.MOST_HP)
_FORCED = YesNo("forced", Text(fr="A cédé à la force", en="Has been forced"), False)

OBJECT = Tracker(
    "object",
    Text(fr="Porte ou mur", en="Door or wall"),
    fields=(_TARGET, *_OWN_FIGURES, *_DETAILS),
    start=tracking.set_up_object,
    status=_object_status,
    actions=(
        Action(
            "hit",
            Text(fr="Coup", en="Hit"),
            _hit,
            [_DAMAGE, *_BLOW],
            when=lambda thing: thing.can_be_struck,
            remembers=_BLOW_NAMES,
        ),
        Action(
            "roll",
            Text(fr="Dés", en="Dice"),
            _roll,
            [_DICE, _FACES, *_BLOW],
            when=lambda thing: thing.can_be_struck,
            roll=lambda values, roller: {"faces": values["dice"].roll(roller)},
            remembers=["dice", *_BLOW_NAMES],
            submit=Text(fr="Lancer", en="Roll"),
        ),
        Action(
            "repair",
            Text(fr="Réparer", en="Repair"),
            _repair,
            [_RESTORED],
            when=lambda thing: thing.can_be_repaired,
        ),
        Action.without_button("forced", _give_way),
    ),
    facts=(_TARGET, *_OPTIONAL_FIGURES, *_DETAILS, *inputs.VULNERABILITIES, _FORCED, inputs.BROKEN.but(carried=True)),
    learn=tracking.object_with_fact,
    from_rows={materials.MATERIALS: lambda material: {"target": inputs.CUSTOM, "material": material}},
)


def _character_status(character: Character) -> Status:
    """Its row shows Strength and damage. Its card lists the other figures."""
    known = []
    if character.strength is not None:
        known.append(Text(fr="Force {n:+}", en="Strength {n:+}").format(n=character.strength))
    if character.damage:
        known.append(Text(fr="dégâts {dice}", en="damage {dice}").format(dice=character.damage))
    brief = COMMA.join(known or [Text(fr="Force et dégâts à préciser", en="Strength and damage not set")]).capitalized()
    return Status(CHARACTER_ROLE, _WITH_FULL_STOP.format(state=brief), brief=brief)


_ABILITIES = [
    field.but(default=None)
    for field in (*inputs.STRENGTH_OR_SCORE, inputs.SIZE, inputs.ATHLETICS, inputs.DAMAGE, inputs.PENETRATION)
]

CHARACTER = Tracker(
    "door-character",
    Text(fr="Personnage face à une porte", en="Character at a door"),
    fields=_ABILITIES,
    start=tracking.set_up_character,
    status=_character_status,
    actions=(),
    facts=_ABILITIES,
    learn=tracking.character_with_fact,
)
