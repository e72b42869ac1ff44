"""One vehicle against another, or a crash."""

from collections.abc import Iterator

from rules_core import Text
from rules_core.rigger.levels import DAMAGE_LEVELS, impact_level
from rules_core.rigger.pools import target_number
from rules_core.rigger.ramming import AT_REST, HEAD_ON_RULING, Ram, collision_cause, ram
from rules_core.rigger.resistance import STAGING_SUPPLEMENT, Cause
from rules_core.rigger.speeds import impact_power
from site_calculators import Answer, Effect, Figure, Step, YesNo, calculator
from site_calculators.rigger import wording
from site_calculators.rigger.former_links import SCENE
from site_calculators.rigger.inputs import CAUSE, speed_field
from site_calculators.rigger.participants import RIGGED_VEHICLE, THE_VEHICLE

_TARGET = Text(fr="Cible", en="Target")
_WORDS_FOR_AT_REST = (
    "à l'arrêt",
    "immobile",
    "garée",
    "stationnée",
    "parked",
    "stationary",
    "stopped",
    "at rest",
    "standing still",
)


@calculator(
    "ramming",
    title=Text(fr="Éperonnage ou crash", en="Ramming or crash"),
    rule="ramming",
    synonyms=("collision", "percuter", "emboutir", "choc", "rear-end"),
    runs=(ram, impact_power, impact_level, target_number),
    fields=(
        speed_field(120),
        speed_field(75, "other_speed", _TARGET).but(
            synonyms=("contre …", "vs …", "into …", "autre", "other"),
            other_values=dict.fromkeys(_WORDS_FOR_AT_REST, AT_REST),
        ),
        YesNo("head_on", Text(fr="Choc frontal", en="Head-on"), False, synonyms=("face à face", "de face")),
        CAUSE,
        SCENE,
    ),
    from_rows={DAMAGE_LEVELS: lambda row: {"speed": row.fastest or row.slowest, "other_speed": AT_REST}},
    roles={
        "vehicle": RIGGED_VEHICLE.role(THE_VEHICLE, "speed", cause="next_cause"),
        "target": RIGGED_VEHICLE.role(_TARGET, other_speed="speed"),
    },
)
def ramming(speed: int, other_speed: int, head_on: bool, cause: Cause | None) -> Answer:
    hit = ram(speed, other_speed, head_on=head_on)
    cause = collision_cause(cause, other_speed)
    struck = ["vehicle"] if cause is Cause.CRASH else ["vehicle", "target"]
    difference = wording.SPEED.format(n=hit.speed_difference)
    if not hit.damage:
        verdict = Text(
            fr="Sans écart de vitesse, il n'y a pas de dégâts.",
            en="With no difference in speed, there is no damage.",
        )
    elif other_speed == AT_REST:
        verdict = Text(
            fr="Le véhicule percute un obstacle immobile à {difference}, et doit résister à {damage} sans son Armor.",
            en="The vehicle hits something at rest at {difference}, and must resist {damage} with no help from Armor.",
        )
    else:
        verdict = Text(
            fr="Le choc a lieu à {difference} : chaque véhicule doit résister à {damage}, sans son Armor.",
            en="They collide at {difference}: each vehicle must resist {damage}, with no help from Armor.",
        )
    return Answer(
        verdict.format(difference=difference, damage=hit.damage),
        tone=wording.TONES[hit.level],
        figures=[
            Figure("speed_difference", hit.speed_difference, Text(fr="Écart", en="Difference"), difference),
            Figure("power", hit.power, wording.POWER),
            wording.level_figure("level", hit.level, vehicle=True),
            Figure("target_number", hit.target_number, wording.TN),
        ],
        steps=list(_steps(speed, other_speed, hit, head_on=head_on)),
        effects=[Effect(role, "struck", {"damage": hit.damage, "cause": cause}) for role in struck],
    )


def _steps(speed: int, other_speed: int, hit: Ram, *, head_on: bool) -> Iterator[Step]:
    text = Text(fr="Écart de vitesse : {high} − {low} = {n}.", en="Speed difference: {high} − {low} = {n}.")
    if head_on:
        text = Text(
            fr="De face, les vitesses s'ajoutent : {high} + {low} = {n}.",
            en="Head-on, speeds add: {high} + {low} = {n}.",
        )
    text = text.format(high=max(speed, other_speed), low=min(speed, other_speed), n=hit.speed_difference)
    ruled = head_on or other_speed == AT_REST or not hit.damage
    yield Step(text, "ramming", [HEAD_ON_RULING] if ruled else [])
    if not hit.damage:
        return
    yield wording.power_step(hit.speed_difference, hit.power, "ramming")
    yield wording.impact_level_step(hit.speed_difference, hit.level)
    yield Step(wording.resistance_tn(hit.damage), "ramming", [STAGING_SUPPLEMENT])
    unknown = Text(
        fr="La règle ne donne pas la vitesse après le choc : un test de crash reprendra celle d'avant, à ajuster.",
        en="No rule gives the speed left afterward: a crash test will start from the speed before, for you to adjust.",
    )
    yield Step(unknown, "after-a-ram")
