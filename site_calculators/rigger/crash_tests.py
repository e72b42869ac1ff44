"""The crash test."""

from collections.abc import Iterator, Mapping

from rules_core import Text
from rules_core.rigger import crash_tests, pools
from rules_core.rigger.crash_tests import CRASH_MODIFIERS, CrashModifier, CrashTest, Terrain
from rules_core.rigger.levels import DAMAGE_LEVELS, Level, damage_modifier
from site_calculators import Answer, Effect, Figure, Step, Tone, calculator
from site_calculators.rigger import inputs
from site_calculators.rigger.former_links import SCENE
from site_calculators.rigger.participants import CRASH_DAMAGE, CRASH_TEST, RIGGED_VEHICLE, THE_VEHICLE
from site_calculators.rigger.pool_tests import (
    THROW_FIELDS,
    PoolRoll,
    RolledVerdict,
    out_of_action,
    pool_steps,
    read_roll,
)
from site_calculators.rigger.wording import SPEED, tn_sum

_EXAMPLE_REACTION = 5
_CHANCE = Text(fr="Chances de réussite", en="Chance to pass")
_NO_TEST = Text(
    fr="Avec une blessure Fatale, le conducteur ne fait pas de test : il ne peut pas éviter le crash.",
    en="With a Deadly wound, the driver makes no test, and cannot prevent the crash.",
)
_PASSED = RolledVerdict(
    Text(
        fr="Avec {n} succès, le conducteur garde le contrôle.",
        en="With {n} {n:success|successes}, the driver keeps control.",
    )
)
_FAILED = RolledVerdict(
    Text(
        fr="Avec {n} succès, le test échoue : c'est le crash.",
        en="With {n} {n:success|successes}, the test fails: the vehicle crashes.",
    ),
    Text(
        fr="Catastrophe au choix du MJ, et le test échoue : c'est le crash.",
        en="A disaster of the GM's choosing, and the test fails: the vehicle crashes.",
    ),
)
_IF_IT_FAILS = CRASH_DAMAGE._replace(
    label=Text(fr="S'il échoue : dégâts du crash", en="If it fails: crash damage"),
    assuming={"successes": 0},
)


def _example_inputs(row: CrashModifier) -> Mapping[str, object]:
    if isinstance(row.case, int):
        return {"reaction": _EXAMPLE_REACTION, "speed": crash_tests.speed_at(row.case, _EXAMPLE_REACTION)}
    return {"terrain" if isinstance(row.case, Terrain) else f"{row.factor}_damage": row.case}


@calculator(
    "crash-test",
    title=CRASH_TEST,
    rule="crash-test",
    runs=(crash_tests.crash_test, pools.use_pool, damage_modifier, pools.chance_of_at_least, pools.read_throw),
    fields=(
        inputs.rating("handling", 4),
        inputs.rating("autonav", 0),
        inputs.speed_field(120),
        inputs.rating("reaction", _EXAMPLE_REACTION),
        inputs.LevelField("vehicle_damage", inputs.VEHICLE_DAMAGE, vehicle=True),
        inputs.LevelField("driver_damage", inputs.DRIVER_DAMAGE, vehicle=False),
        inputs.terrain_field(Terrain.NORMAL),
        *inputs.pool_fields(0),
        *THROW_FIELDS,
        SCENE,
    ),
    from_rows={CRASH_MODIFIERS: _example_inputs, DAMAGE_LEVELS: lambda row: {"vehicle_damage": row.level}},
    roles={
        "vehicle": RIGGED_VEHICLE.role(
            THE_VEHICLE,
            "autonav",
            "speed",
            "reaction",
            "terrain",
            "skill",
            handling="handling_now",
            vehicle_damage="condition",
            driver_damage="driver_condition",
            control_pool="pool_left",
        )
    },
    computed={"pool": pools.use_pool, "test": crash_tests.crash_test, "roll": read_roll},
)
def crash_test(
    pool: pools.PoolUse,
    test: CrashTest | None,
    roll: PoolRoll,
    handling: int,
    skill: int,
    autonav: int,
    speed: int,
    terrain: Terrain,
    vehicle_damage: Level,
) -> Answer:
    if test is None:
        return out_of_action(_NO_TEST, _CHANCE, "crash-test")._replace(effects=[Effect("vehicle", "crash-test-failed")])
    passed = None if roll.successes is None else test.succeeds(roll.successes)
    dice = Text(
        fr="Dés : {skill} de compétence + {autonav} d'Autonav + {pool} de réserve = {dice}.",
        en="Dice: {skill} for skill + {autonav} for Autonav + {pool} from the pool = {dice}.",
    ).format(skill=skill, autonav=autonav, pool=pool.spent, dice=test.dice)
    answer = roll.answer(
        *_verdict(test, roll, passed),
        [Figure("p_success", test.p_success, _CHANCE), Figure("passed", passed)],
        [
            *pool_steps(pool, skill),
            Step(dice, "crash-test"),
            *_tn_steps(test, handling, speed, terrain, vehicle_damage),
        ],
    )
    if passed is None:
        return answer._replace(next_steps=[_IF_IT_FAILS])
    outcome = "crash-test-passed" if passed else "crash-test-failed"
    return answer._replace(effects=[Effect("vehicle", outcome, {"dice": pool.spent})])


def _verdict(test: CrashTest, roll: PoolRoll, passed: bool | None) -> tuple[Text, Tone]:
    if passed:
        return roll.verdict(_PASSED), "good"
    if passed is False:
        return roll.verdict(_FAILED), "bad"
    if not test.dice:
        return Text(fr="Sans aucun dé, c'est le crash.", en="With no dice to roll, the vehicle crashes."), "bad"
    text = Text(
        fr="Le conducteur lance {dice} {dice:dé|dés} contre un SR de {tn}, et évite le crash dans {p:%} des cas.",
        en="The driver rolls {dice} {dice:die|dice} at TN {tn}, and avoids the crash {p:%} of the time.",
    )
    return text.format(dice=test.dice, tn=test.target_number, p=test.p_success), "neutral"


def _tn_steps(test: CrashTest, handling: int, speed: int, terrain: Terrain, vehicle_damage: Level) -> Iterator[Step]:
    end = crash_tests.next_multiple(test.reaction_multiple)
    if end:
        band = Text(
            fr="{speed} est une vitesse sous Réaction × {multiple} : {n:+}.",
            en="{speed} is a speed below Reaction × {multiple}: {n:+}.",
        )
    else:
        band = Text(
            fr="{speed} est une vitesse de Réaction × {multiple} ou plus : {n:+}.",
            en="{speed} is a speed of Reaction × {multiple} or more: {n:+}.",
        )
    band = band.format(speed=SPEED.format(n=speed), multiple=end or test.reaction_multiple, n=test.speed_modifier)
    yield Step(band, "crash-modifiers", [crash_tests.MODIFIERS_SUPPLEMENT])
    modifiers = [
        (Text(fr="vitesse {n:+}", en="speed {n:+}"), test.speed_modifier),
        (Text(fr="terrain {kind:lower} {n:+}", en="{kind:lower} terrain {n:+}"), test.terrain_modifier),
        (Text(fr="dégâts du véhicule {n:+}", en="vehicle's damage {n:+}"), test.vehicle_modifier),
        (Text(fr="dégâts du conducteur {n:+}", en="driver's damage {n:+}"), test.driver_modifier),
    ]
    notes = [pools.OUT_OF_ACTION_RULING] if vehicle_damage is Level.DEADLY else []
    yield Step(tn_sum(handling, modifiers, test.target_number, kind=terrain), "crash-test", notes)
