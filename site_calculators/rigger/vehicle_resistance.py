"""A vehicle resists one hit, and what follows from it."""

from collections.abc import Iterator

from rules_core import Text
from rules_core.rigger import pools, resistance
from rules_core.rigger.codes import Damage
from rules_core.rigger.levels import DAMAGE_LEVELS, MONITOR_BOXES, MONITOR_SUPPLEMENT, Level, fill_boxes, level_reached
from rules_core.rigger.resistance import Aftermath, Cause, aftermath, resist, stage, vehicle_resists
from site_calculators import Answer, Effect, Figure, Step, calculator
from site_calculators.rigger import inputs
from site_calculators.rigger.former_links import SCENE
from site_calculators.rigger.participants import CRASH_TEST, RIGGED_VEHICLE, THE_VEHICLE
from site_calculators.rigger.pool_tests import (
    THROW_FIELDS,
    Forecast,
    PoolRoll,
    RolledVerdict,
    pool_steps,
    read_roll,
    resistance_answer,
)
from site_calculators.rigger.wording import resistance_tn

_DAMAGE = {
    # Translators: what a vehicle takes, as in "the vehicle takes {damage}".
    Level.LIGHT: Text(fr="des dégâts Légers", en="Light damage"),
    # Translators: what a vehicle takes, as in "the vehicle takes {damage}".
    Level.MODERATE: Text(fr="des dégâts Modérés", en="Moderate damage"),
    # Translators: what a vehicle takes, as in "the vehicle takes {damage}".
    Level.SERIOUS: Text(fr="des dégâts Graves", en="Serious damage"),
}
_UNHARMED_FORECAST = Forecast(
    Text(
        fr="Le véhicule lance {dice} {dice:dé|dés} contre un SR de {tn} et, dans {p:%} des cas, ne subit aucun dégât.",
        en="The vehicle rolls {dice} {dice:die|dice} at TN {tn} and, {p:%} of the time, takes no damage.",
    ),
)
_DAMAGE_FORECAST = Forecast(
    Text(
        fr="Le véhicule lance {dice} {dice:dé|dés} contre un SR de {tn} et, dans {p:%} des cas, subit {damage}.",
        en="The vehicle rolls {dice} {dice:die|dice} at TN {tn} and, {p:%} of the time, takes {damage}.",
    ),
    Text(
        fr="Le véhicule lance {dice} {dice:dé|dés} contre un SR de {tn} et, quel que soit le jet, subit {damage}.",
        en="The vehicle rolls {dice} {dice:die|dice} at TN {tn} and, whatever the roll, takes {damage}.",
    ),
    Text(
        fr="Le véhicule n'a aucun dé à lancer, et subit {damage}.",
        en="The vehicle has no dice to roll, and takes {damage}.",
    ),
)
_DESTROYED_FORECAST = Forecast(
    Text(
        fr="Le véhicule lance {dice} {dice:dé|dés} contre un SR de {tn} et, dans {p:%} des cas, est détruit.",
        en="The vehicle rolls {dice} {dice:die|dice} at TN {tn} and, {p:%} of the time, is destroyed.",
    ),
    Text(
        fr="Le véhicule lance {dice} {dice:dé|dés} contre un SR de {tn} et, quel que soit le jet, est détruit.",
        en="The vehicle rolls {dice} {dice:die|dice} at TN {tn} and, whatever the roll, is destroyed.",
    ),
    Text(
        fr="Le véhicule n'a aucun dé à lancer, et est détruit.", en="The vehicle has no dice to roll, and is destroyed."
    ),
)
_UNHARMED = RolledVerdict(
    Text(
        fr="Avec {n} succès, le véhicule ne subit aucun dégât.",
        en="With {n} {n:success|successes}, the vehicle takes no damage.",
    )
)
_DAMAGED = RolledVerdict(
    Text(
        fr="Avec {n} succès, le véhicule subit {damage}.",
        en="With {n} {n:success|successes}, the vehicle takes {damage}.",
    ),
    Text(
        fr="Catastrophe au choix du MJ, et le véhicule subit {damage}.",
        en="A disaster of the GM's choosing, and the vehicle takes {damage}.",
    ),
)
_DAMAGED_WITH_CRASH_TEST = RolledVerdict(
    Text(
        fr="Avec {n} succès, le véhicule subit {damage} : un test de crash s'impose.",
        en="With {n} {n:success|successes}, the vehicle takes {damage}: a crash test is due.",
    ),
    Text(
        fr="Catastrophe au choix du MJ, et le véhicule subit {damage} : un test de crash s'impose.",
        en="A disaster of the GM's choosing, and the vehicle takes {damage}: a crash test is due.",
    ),
)
_DAMAGED_WITH_RIGGER = RolledVerdict(
    Text(
        fr="Avec {n} succès, le véhicule subit {damage} : le rigger résiste à {rigger}, et un test de crash s'impose.",
        en="With {n} {n:success|successes}, the vehicle takes {damage}: the rigger resists {rigger}, and a crash test "
        "is due.",
    ),
    Text(
        fr="Catastrophe au choix du MJ, et le véhicule subit {damage} : le rigger résiste à {rigger}, et un test de "
        "crash s'impose.",
        en="A disaster of the GM's choosing, and the vehicle takes {damage}: the rigger resists {rigger}, and a crash "
        "test is due.",
    ),
)
_FINISHED_OFF = RolledVerdict(
    Text(
        fr="Avec {n} succès, le véhicule subit {damage} qui l'achèvent : un test de crash s'impose.",
        en="With {n} {n:success|successes}, the vehicle takes {damage}, which destroys it: a crash test is due.",
    ),
    Text(
        fr="Catastrophe au choix du MJ, et le véhicule subit {damage} qui l'achèvent : un test de crash s'impose.",
        en="A disaster of the GM's choosing, and the vehicle takes {damage}, which destroys it: a crash test is due.",
    ),
)
_FINISHED_OFF_WITH_RIGGER = RolledVerdict(
    Text(
        fr="Avec {n} succès, le véhicule subit {damage} qui l'achèvent : le rigger résiste à {rigger}, et un test de "
        "crash s'impose.",
        en="With {n} {n:success|successes}, the vehicle takes {damage}, which destroys it: the rigger resists "
        "{rigger}, and a crash test is due.",
    ),
    Text(
        fr="Catastrophe au choix du MJ, et le véhicule subit {damage} qui l'achèvent : le rigger résiste à {rigger}, "
        "et un test de crash s'impose.",
        en="A disaster of the GM's choosing, and the vehicle takes {damage}, which destroys it: the rigger resists "
        "{rigger}, and a crash test is due.",
    ),
)
_DESTROYED = RolledVerdict(
    Text(
        fr="Avec {n} succès, le véhicule est détruit : un test de crash s'impose.",
        en="With {n} {n:success|successes}, the vehicle is destroyed: a crash test is due.",
    ),
    Text(
        fr="Catastrophe au choix du MJ, et le véhicule est détruit : un test de crash s'impose.",
        en="A disaster of the GM's choosing, and the vehicle is destroyed: a crash test is due.",
    ),
)
_DESTROYED_WITH_RIGGER = RolledVerdict(
    Text(
        fr="Avec {n} succès, le véhicule est détruit : le rigger résiste à {rigger}, et un test de crash s'impose.",
        en="With {n} {n:success|successes}, the vehicle is destroyed: the rigger resists {rigger}, and a crash test "
        "is due.",
    ),
    Text(
        fr="Catastrophe au choix du MJ, et le véhicule est détruit : le rigger résiste à {rigger}, et un test de "
        "crash s'impose.",
        en="A disaster of the GM's choosing, and the vehicle is destroyed: the rigger resists {rigger}, and a crash "
        "test is due.",
    ),
)
_ROLL_FIRST = Text(
    fr="Lancez les dés ou saisissez votre jet pour voir la suite : rigger, passagers, crash.",
    en="Roll, or enter your own roll, to see what follows: rigger, passengers, crash test.",
)


@calculator(
    "vehicle-resistance",
    title=Text(fr="Résistance du véhicule", en="Vehicle's resistance"),
    rule="vehicle-resistance",
    synonyms=("résister", "resist", "encaisser", "soak"),
    runs=(vehicle_resists, resist, stage, aftermath, pools.use_pool, pools.read_throw, fill_boxes, level_reached),
    fields=(
        inputs.damage_field(Damage(4, Level.SERIOUS)),
        inputs.rating("body", 3),
        inputs.ATTACK_SUCCESSES.but(when=lambda values: values["cause"] in (None, Cause.ATTACK)),
        inputs.BOXES,
        *inputs.pool_fields(0, when=lambda values: values["rigged"]),
        inputs.RAMMING,
        inputs.RIGGED,
        *THROW_FIELDS,
        inputs.CAUSE,
        SCENE,
    ),
    roles={
        "vehicle": RIGGED_VEHICLE.role(
            THE_VEHICLE,
            "rigged",
            "body",
            "boxes",
            "skill",
            "pool_kept",
            control_pool="pool_left",
            attack_successes="failed_dodge",
            cause="next_cause",
        )
    },
    computed={"pool": pools.use_pool, "test": vehicle_resists, "roll": read_roll},
)
def vehicle_resistance(
    pool: pools.PoolUse,
    test: resistance.Resistance,
    roll: PoolRoll,
    body: int,
    skill: int,
    boxes: int,
    ramming: bool,
    rigged: bool,
    cause: Cause | None,
) -> Answer:
    dice = Text(
        fr="Dés : {body} de Body + {pool} de réserve = {dice}.",
        en="Dice: {body} for Body + {pool} from the pool = {dice}.",
    ).format(body=body, pool=pool.spent, dice=test.dice)
    tn = resistance_tn(test.damage)
    steps = [*pool_steps(pool, skill), Step(dice, "vehicle-resistance"), Step(tn, "vehicle-resistance")]
    if roll.successes is None:
        answer = resistance_answer(_forecast(test), test, roll, steps, vehicle=True)
        return answer._replace(
            figures=[*answer.figures, *_figures(None)],
            steps=[*answer.steps, Step(_ROLL_FIRST)],
        )
    taken = test.outcome(roll.successes).level
    after = aftermath(test.damage.power, taken, boxes, ramming=ramming, rigged=rigged)
    cause = resistance.likely_cause(cause, test.attack_successes, ramming=ramming)
    effects = [Effect("vehicle", "hit", {"level": taken, "ramming": ramming, "dice": pool.spent})]
    if after.passenger_damage and resistance.reaches_passengers(cause):
        effects.append(
            Effect(
                "vehicle",
                "struck",
                {"damage": after.passenger_damage, "cause": cause},
                aboard=True,
            )
        )
    verdict = roll.verdict(_outcome(taken, after), damage=_DAMAGE.get(taken), rigger=after.rigger_damage)
    answer = resistance_answer(verdict, test, roll, steps, vehicle=True)
    return answer._replace(
        tone="fatal" if after.destroyed else answer.tone,
        figures=[*answer.figures, *_figures(after)],
        steps=[*answer.steps, *(() if taken is Level.NONE else _consequences(taken, after, cause))],
        effects=effects,
    )


def _figures(after: Aftermath | None) -> list[Figure]:
    return [
        Figure("boxes", after and after.boxes),
        Figure("rigger_damage", after and after.rigger_damage, Text(fr="Dégâts au rigger", en="Rigger resists")),
        Figure("crash_test", after and after.crash_test, CRASH_TEST),
    ]


def _forecast(test: resistance.Resistance) -> Text:
    forecast = {Level.NONE: _UNHARMED_FORECAST, Level.DEADLY: _DESTROYED_FORECAST}.get(test.likeliest, _DAMAGE_FORECAST)
    return forecast.verdict(test, damage=_DAMAGE.get(test.likeliest))


def _outcome(taken: Level, after: Aftermath) -> RolledVerdict:
    if taken is Level.NONE:
        return _UNHARMED
    if taken is Level.DEADLY:
        return _DESTROYED_WITH_RIGGER if after.rigger_damage else _DESTROYED
    if after.destroyed:
        return _FINISHED_OFF_WITH_RIGGER if after.rigger_damage else _FINISHED_OFF
    if after.rigger_damage:
        return _DAMAGED_WITH_RIGGER
    return _DAMAGED_WITH_CRASH_TEST if after.crash_test else _DAMAGED


def _consequences(taken: Level, after: Aftermath, cause: Cause | None) -> Iterator[Step]:
    yield Step(_monitor(after), "condition-monitor", [MONITOR_SUPPLEMENT])
    if after.rigger_damage:
        text = Text(fr="Le rigger doit résister à {damage}.", en="The rigger must resist {damage}.")
        yield Step(text.format(damage=after.rigger_damage), "rigger-damage", [resistance.WILLPOWER_SUPPLEMENT])
    if cause is Cause.BELTED:
        text = Text(
            fr="La barrière a cédé : les passagers attachés n'ont rien.",
            en="The barrier gave way, so belted passengers are unhurt.",
        )
        yield Step(text, "seat-belts")
    elif resistance.reaches_passengers(cause):
        text = Text(
            fr="Dans un choc, chaque passager doit résister à {damage}.",
            en="In a collision, each passenger must resist {damage}.",
        )
        yield Step(text.format(damage=after.passenger_damage), "passengers", [resistance.PASSENGERS_SUPPLEMENT])
    yield Step(_why_crash_test(taken, after), "crash-test-due")


def _monitor(after: Aftermath) -> Text:
    row = DAMAGE_LEVELS[after.condition.value]
    if row.tn is None:
        text = Text(
            fr="Moniteur de condition : {n} {n:case|cases} sur {full}, Niveau {level}.",
            en="Condition monitor: {n} of {full} boxes, {level}.",
        )
    else:
        text = Text(
            fr="Moniteur de condition : {n} {n:case|cases} sur {full}, Niveau {level} (SR {tn:+}, initiative "
            "{initiative:+}, vitesse {speed}).",
            en="Condition monitor: {n} of {full} boxes, {level} (TN {tn:+}, initiative {initiative:+}, speed {speed}).",
        )
    return text.format(
        n=after.boxes,
        full=MONITOR_BOXES,
        level=after.condition.for_vehicle,
        tn=row.tn,
        initiative=row.initiative,
        speed=DAMAGE_LEVELS.show(row, "vehicle_speed"),
    )


def _why_crash_test(taken: Level, after: Aftermath) -> Text:
    if after.destroyed:
        return Text(
            fr="Un véhicule détruit impose un test de crash.",
            en="A destroyed vehicle calls for a crash test.",
        )
    if taken is Level.SERIOUS:
        return Text(
            fr="Des dégâts Graves en un seul coup imposent un test de crash.",
            en="Serious damage from one hit calls for a crash test.",
        )
    if after.crash_test:
        return Text(
            fr="Tout dégât subi dans un éperonnage impose un test de crash.",
            en="Any damage in a ramming action calls for a crash test.",
        )
    return Text(
        fr="Pas de test de crash, sauf si le véhicule a des points de Stress.",
        en="No crash test is due, unless the vehicle has Stress points.",
    )
