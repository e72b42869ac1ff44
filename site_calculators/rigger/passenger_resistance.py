"""A person resists damage: a passenger, the rigger or a pedestrian."""

from rules_core import Text
from rules_core.rigger import pools, resistance
from rules_core.rigger.codes import Damage
from rules_core.rigger.levels import Level
from rules_core.rigger.resistance import Cause, passenger_resists, pedestrian_resists, rigger_resists
from site_calculators import Answer, Choice, Effect, NextStep, Step, Values, calculator
from site_calculators.rigger import inputs
from site_calculators.rigger.former_links import SCENE
from site_calculators.rigger.participants import PERSON, RIGGED_VEHICLE, THE_PERSON, THE_VEHICLE
from site_calculators.rigger.pool_tests import (
    THROW_FIELDS,
    Forecast,
    PoolRoll,
    RolledVerdict,
    pool_steps,
    read_roll,
    resistance_answer,
)
from site_calculators.rigger.wording import WOUNDS, resistance_tn

_PEOPLE = {
    "passenger": Text(fr="passager", en="passenger"),
    "rigger": Text.of("rigger"),
    "pedestrian": Text(fr="piéton", en="pedestrian"),
}
_SUBJECTS = {
    # Translators: the subject of a sentence, as {who} in "{who} takes {wound}".
    "passenger": Text(fr="le passager", en="the passenger"),
    # Translators: the subject of a sentence, as {who} in "{who} takes {wound}".
    "rigger": Text(fr="le rigger", en="the rigger"),
    # Translators: the subject of a sentence, as {who} in "{who} takes {wound}".
    "pedestrian": Text(fr="le piéton", en="the pedestrian"),
}
_UNHURT_FORECAST = Forecast(
    Text(
        fr="{who} lance {dice} {dice:dé|dés} contre un SR de {tn} et, dans {p:%} des cas, ne subit aucun dégât.",
        en="{who} rolls {dice} {dice:die|dice} at TN {tn} and, {p:%} of the time, takes no damage.",
    ),
)
_WOUND_FORECAST = Forecast(
    Text(
        fr="{who} lance {dice} {dice:dé|dés} contre un SR de {tn} et, dans {p:%} des cas, subit {wound}.",
        en="{who} rolls {dice} {dice:die|dice} at TN {tn} and, {p:%} of the time, takes {wound}.",
    ),
    Text(
        fr="{who} lance {dice} {dice:dé|dés} contre un SR de {tn} et, quel que soit le jet, subit {wound}.",
        en="{who} rolls {dice} {dice:die|dice} at TN {tn} and, whatever the roll, takes {wound}.",
    ),
    Text(fr="{who} n'a aucun dé à lancer, et subit {wound}.", en="{who} has no dice to roll, and takes {wound}."),
)
_UNHURT = RolledVerdict(
    Text(fr="Avec {n} succès, {who} ne subit aucun dégât.", en="With {n} {n:success|successes}, {who} takes no damage.")
)
_WOUNDED = RolledVerdict(
    Text(fr="Avec {n} succès, {who} subit {wound}.", en="With {n} {n:success|successes}, {who} takes {wound}."),
    Text(
        fr="Catastrophe au choix du MJ, et {who} subit {wound}.",
        en="A disaster of the GM's choosing, and {who} takes {wound}.",
    ),
)


def _asked_of(*people: str) -> inputs.When:
    return lambda values: values["who"] in people


def _is_shot(values: Values) -> bool:
    return values["who"] == "passenger" and values["cause"] in (None, Cause.ATTACK)


@calculator(
    "passenger-resistance",
    title=Text(fr="Résistance d'un personnage", en="Character's resistance"),
    rule="passengers",
    synonyms=("résister", "resist", "encaisser", "soak", "passager", "passenger"),
    runs=(passenger_resists, rigger_resists, pedestrian_resists, resistance.resist, resistance.stage, pools.use_pool),
    fields=(
        Choice("who", Text(fr="Qui résiste", en="Who resists"), "passenger", among=_PEOPLE, buttons=True),
        inputs.damage_field(Damage(8, Level.MODERATE)),
        inputs.rating("willpower", 4, _asked_of("rigger")),
        inputs.PERSONS_BODY.but(4, when=_asked_of("passenger", "pedestrian")),
        inputs.rating("impact_armor", 0, _asked_of("passenger", "pedestrian")),
        inputs.rating("combat_pool", 0, _asked_of("pedestrian")),
        inputs.ATTACK_SUCCESSES.but(when=_is_shot),
        *inputs.pool_fields(0, _asked_of("passenger")),
        *THROW_FIELDS,
        inputs.CAUSE,
        SCENE,
    ),
    roles={
        "person": PERSON.role(THE_PERSON, "body", "impact_armor", combat_pool="pool_left"),
        "vehicle": RIGGED_VEHICLE.role(THE_VEHICLE, "willpower", "skill", "pool_kept", control_pool="pool_left"),
    },
    computed={"pool": resistance.pool_for_person, "test": resistance.person_resists, "roll": read_roll},
)
def passenger_resistance(
    pool: pools.PoolUse,
    test: resistance.Resistance,
    roll: PoolRoll,
    who: str,
    body: int,
    skill: int,
    combat_pool: int,
    cause: Cause | None,
) -> Answer:
    own_dice = combat_pool if who == "pedestrian" else 0
    if who == "rigger":
        dice = Text(fr="Dés : {dice} de Volonté, sans réserve.", en="Dice: {dice} for Willpower, with no pool.")
        step = Step(dice.format(dice=test.dice), "rigger-damage", [resistance.WILLPOWER_SUPPLEMENT])
    else:
        dice = Text(
            fr="Dés : {body} de Constitution + {pool} de réserve = {dice}.",
            en="Dice: {body} for Body + {pool} from the pool = {dice}.",
        ).format(body=body, pool=own_dice or pool.spent, dice=test.dice)
        step = Step(dice, "pedestrian-damage" if who == "pedestrian" else "passengers")
    tn = resistance_tn(test.damage, test.armor)
    tn_step = Step(tn, "passengers", [resistance.PASSENGERS_SUPPLEMENT]) if test.armor else Step(tn, "staging")
    steps = [*pool_steps(pool, skill), step, tn_step]
    answer = resistance_answer(_verdict(_SUBJECTS[who], test, roll), test, roll, steps, vehicle=False)
    if roll.successes is None:
        return answer
    taken = test.outcome(roll.successes).level
    if who == "rigger":
        return answer._replace(effects=[Effect("vehicle", "driver-wounded", {"level": taken, "as_rigger": True})])
    effects = [Effect("person", "wound", {"level": taken, "dice": own_dice})]
    if pool.spent:
        effects.append(Effect("vehicle", "spend", {"dice": pool.spent}))
    label = Text(fr="Passager suivant", en="Next passenger")
    another = NextStep(label, "passenger-resistance", {"damage": test.damage, "cause": cause}, {"person": None})
    is_collision = who == "passenger" and cause and resistance.reaches_passengers(cause)
    return answer._replace(effects=effects, next_steps=[another] if is_collision else [])


def _verdict(who: Text, test: resistance.Resistance, roll: PoolRoll) -> Text:
    if roll.successes is None:
        wound = WOUNDS.get(test.likeliest)
        verdict = (_WOUND_FORECAST if wound else _UNHURT_FORECAST).verdict(test, who=who, wound=wound)
    else:
        wound = WOUNDS.get(test.outcome(roll.successes).level)
        verdict = roll.verdict(_WOUNDED if wound else _UNHURT, who=who, wound=wound)
    # In any language, the subject may come first.
    return verdict.capitalized()
