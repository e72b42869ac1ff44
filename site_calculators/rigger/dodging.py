"""A rigger's dodge."""

from collections.abc import Iterator

from rules_core import Text
from rules_core.rigger import dodging, pools
from rules_core.rigger.codes import Damage
from rules_core.rigger.dodging import DODGE_SUPPLEMENT, ROUNDS_RULING, Dodge
from rules_core.rigger.levels import DAMAGE_LEVELS, MONITOR_SUPPLEMENT, Level, damage_modifier
from site_calculators import Answer, Effect, Figure, Integer, NextStep, Step, Tone, calculator
from site_calculators.rigger import inputs
from site_calculators.rigger.former_links import SCENE
from site_calculators.rigger.participants import RIGGED_VEHICLE, THE_VEHICLE
from site_calculators.rigger.pool_tests import (
    THROW_FIELDS,
    PoolRoll,
    RolledVerdict,
    out_of_action,
    pool_steps,
    read_roll,
)
from site_calculators.rigger.wording import tn_sum

_CHANCE = Text(fr="Chances d'esquiver", en="Chance to dodge")
_DODGED = RolledVerdict(
    Text(
        fr="Avec {n} succès, le rigger esquive l'attaque.",
        en="With {n} {n:success|successes}, the rigger dodges the attack.",
    )
)
_HIT = RolledVerdict(
    Text(
        fr="Avec {n} succès, l'esquive échoue : l'attaque touche.",
        en="With {n} {n:success|successes}, the dodge fails: the attack hits.",
    ),
    Text(
        fr="Catastrophe au choix du MJ, et l'esquive échoue : l'attaque touche.",
        en="A disaster of the GM's choosing, and the dodge fails: the attack hits.",
    ),
)
_DESTROYED = Text(
    fr="Un véhicule détruit n'esquive pas : l'attaque touche.",
    en="A destroyed vehicle cannot dodge: the attack hits.",
)
_WOUNDED = Text(
    fr="Avec une blessure Fatale, le rigger n'esquive pas : l'attaque touche.",
    en="With a Deadly wound, the rigger cannot dodge: the attack hits.",
)


@calculator(
    "dodge",
    title=Text(fr="Esquive", en="Dodge"),
    rule="dodge",
    runs=(dodging.dodge, pools.use_pool, damage_modifier, pools.chance_of_at_least, pools.read_throw),
    fields=(
        inputs.rating("handling", 4),
        inputs.ATTACK_SUCCESSES.but(1),
        Integer(
            "rounds",
            Text(fr="Balles tirées", en="Rounds fired"),
            1,
            maximum=100,
            synonyms=("rds", "burst …", "rafale …"),
        ),
        Integer("spread", Text(fr="Dispersion", en="Spread"), 0, maximum=100, unit=Text.of("m"), term="spread"),
        inputs.LevelField("vehicle_damage", inputs.VEHICLE_DAMAGE, vehicle=True),
        inputs.LevelField("rigger_damage", Text(fr="État du rigger", en="Rigger's damage"), vehicle=False),
        *inputs.pool_fields(6),
        *THROW_FIELDS,
        inputs.damage_field(None, carried=True),
        SCENE,
    ),
    from_rows={DAMAGE_LEVELS: lambda row: {"vehicle_damage": row.level}},
    roles={
        "vehicle": RIGGED_VEHICLE.role(
            THE_VEHICLE,
            "skill",
            handling="handling_now",
            vehicle_damage="condition",
            rigger_damage="driver_condition",
            control_pool="pool_left",
            damage="next_damage",
            fits=lambda state: state.rigged,
        )
    },
    computed={"pool": pools.use_pool, "test": dodging.dodge, "roll": read_roll},
)
def dodge(
    pool: pools.PoolUse,
    test: Dodge | None,
    roll: PoolRoll,
    handling: int,
    skill: int,
    attack_successes: int,
    rounds: int,
    vehicle_damage: Level,
    damage: Damage | None,
) -> Answer:
    attack = {"attack_successes": attack_successes}
    if test is None:
        answer = out_of_action(_DESTROYED if vehicle_damage is Level.DEADLY else _WOUNDED, _CHANCE, "dodge")
        return answer._replace(effects=[Effect("vehicle", "dodge", attack)])
    dodged = None if roll.successes is None else test.succeeds(roll.successes)
    answer = roll.answer(
        *_verdict(test, roll, dodged),
        [Figure("p_success", test.p_success, _CHANCE), Figure("passed", dodged)],
        [*pool_steps(pool, skill), *_steps(test, handling, rounds, attack_successes)],
    )
    if dodged is None:
        return answer._replace(next_steps=[_if_it_fails(damage)._replace(assuming={"successes": 0})])
    return answer._replace(effects=[Effect("vehicle", "dodge", {"passed": dodged, "dice": pool.spent, **attack})])


def _verdict(test: Dodge, roll: PoolRoll, dodged: bool | None) -> tuple[Text, Tone]:
    if dodged:
        return roll.verdict(_DODGED), "good"
    if dodged is False:
        return roll.verdict(_HIT), "bad"
    if test.p_success:
        text = Text(
            fr="Le rigger lance {dice} {dice:dé|dés} contre un SR de {tn} et doit obtenir {n} succès : "
            "il esquive dans {p:%} des cas.",
            en="The rigger rolls {dice} {dice:die|dice} at TN {tn} and needs {n} {n:success|successes}: "
            "the dodge works {p:%} of the time.",
        )
    else:
        text = Text(
            fr="L'esquive est impossible : il faudrait {n} succès avec {dice} {dice:dé|dés}.",
            en="The dodge cannot work: it would take {n} {n:success|successes} on {dice} {dice:die|dice}.",
        )
    verdict = text.format(dice=test.dice, tn=test.target_number, n=test.successes_needed, p=test.p_success)
    return verdict, "neutral" if test.p_success else "bad"


def _steps(test: Dodge, handling: int, rounds: int, attack_successes: int) -> Iterator[Step]:
    modifiers = [
        (Text(fr="{rounds} balles {n:+}", en="{rounds} rounds {n:+}"), test.rounds_modifier),
        (Text(fr="dispersion {n:+}", en="spread {n:+}"), test.spread_modifier),
        (Text(fr="dégâts du véhicule {n:+}", en="vehicle's damage {n:+}"), test.vehicle_modifier),
        (Text(fr="dégâts du rigger {n:+}", en="rigger's damage {n:+}"), test.rigger_modifier),
    ]
    notes = [ROUNDS_RULING] if rounds > 1 else []
    if test.vehicle_modifier or test.rigger_modifier:
        notes.append(MONITOR_SUPPLEMENT)
    yield Step(tn_sum(handling, modifiers, test.target_number, rounds=rounds), "dodge", notes)
    needed = Text(
        fr="L'attaque a {attack} succès : il en faut {needed} pour l'esquiver.",
        en="The attack has {attack} {attack:success|successes}, so it takes {needed} to dodge.",
    )
    yield Step(needed.format(attack=attack_successes, needed=test.successes_needed), "dodge", [DODGE_SUPPLEMENT])


def _if_it_fails(damage: Damage | None) -> NextStep:
    if not damage:
        label = Text(fr="Si elle échoue : dégâts de l'attaque", en="If it fails: the attack's damage")
        return NextStep(label, "vehicle-attack", {})
    label = Text(fr="Si elle échoue : le véhicule résiste à {n}", en="If it fails: the vehicle resists {n}")
    return NextStep(label.format(n=damage), "vehicle-resistance", {"damage": damage})
