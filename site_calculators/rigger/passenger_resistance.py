"""A person resists damage: a passenger, the rigger or a pedestrian."""

from rules_core import Text
from rules_core.rigger import pools, resistance
from rules_core.rigger.codes import Damage
from rules_core.rigger.levels import Level
from rules_core.rigger.resistance import Cause, passenger_resists, pedestrian_resists, rigger_resists
from rules_core.rigger.roster import HIGHEST_RATING
from site_calculators import Answer, Choice, Effect, Integer, NextStep, Step, Values, calculator
from site_calculators.rigger import inputs
from site_calculators.rigger.former_links import SCENE
from site_calculators.rigger.participants import PERSON, RIGGED_VEHICLE, THE_PERSON, THE_VEHICLE
from site_calculators.rigger.pool_tests import THROW_FIELDS, pool_steps, read_roll, resistance_answer
from site_calculators.rigger.wording import resistance_tn

_PEOPLE = {
    "passenger": Text(fr="passager", en="passenger"),
    "rigger": Text.of("rigger"),
    "pedestrian": Text(fr="piéton", en="pedestrian"),
}


def _for(*people: str) -> inputs.When:
    return lambda values: values["who"] in people


def _is_shot(values: Values) -> bool:
    return values["who"] == "passenger" and values["cause"] in (None, Cause.ATTACK)


@calculator(
    "passenger-resistance",
    title=Text(fr="Résistance d'un personnage", en="Character's resistance"),
    rule="passengers",
    runs=(passenger_resists, rigger_resists, pedestrian_resists, resistance.resist, resistance.stage, pools.use_pool),
    fields=(
        Choice("who", Text(fr="Qui résiste", en="Who resists"), "passenger", among=_PEOPLE, buttons=True),
        inputs.damage_field(Damage(8, Level.MODERATE)),
        inputs.rating("willpower", 4, _for("rigger")),
        Integer(
            "body",
            inputs.PERSONS_BODY,
            4,
            maximum=HIGHEST_RATING,
            term="person-body",
            when=_for("passenger", "pedestrian"),
        ),
        inputs.rating("impact_armor", 0, _for("passenger", "pedestrian")),
        inputs.rating("combat_pool", 0, _for("pedestrian")),
        Integer("attack_successes", inputs.ATTACK_SUCCESSES, 0, maximum=HIGHEST_RATING, when=_is_shot),
        *inputs.pool_fields(0, _for("passenger")),
        *THROW_FIELDS,
        inputs.CAUSE,
        SCENE,
    ),
    roles={
        "person": PERSON.role(THE_PERSON, "body", "impact_armor", combat_pool="pool_left"),
        "vehicle": RIGGED_VEHICLE.role(THE_VEHICLE, "willpower", "skill", "pool_kept", control_pool="pool_left"),
    },
)
def passenger_resistance(
    who: str,
    damage: Damage,
    willpower: int,
    body: int,
    impact_armor: int,
    combat_pool: int,
    attack_successes: int,
    skill: int,
    control_pool: int,
    pool_kept: int,
    rolled: tuple[int, ...] | None,
    successes: int | None,
    cause: Cause | None,
) -> Answer:
    pool = pools.use_pool(control_pool, skill, pool_kept) if who == "passenger" else pools.NO_POOL
    own_dice = combat_pool if who == "pedestrian" else 0
    dice = Text(
        fr="Dés : {body} de Constitution + {pool} de réserve = {dice}.",
        en="Dice: {body} for Body + {pool} from the pool = {dice}.",
    )
    if who == "rigger":
        test = rigger_resists(damage, willpower)
        dice = Text(fr="Dés : {dice} de Volonté, sans réserve.", en="Dice: {dice} for Willpower, with no pool.")
        step = Step(dice.format(dice=test.dice), "rigger-damage", [resistance.WILLPOWER_SUPPLEMENT])
    elif who == "pedestrian":
        test = pedestrian_resists(damage, body, impact_armor, own_dice)
        step = Step(dice.format(body=body, pool=own_dice, dice=test.dice), "pedestrian-damage")
    else:
        test = passenger_resists(damage, body, impact_armor, pool, attack_successes)
        step = Step(dice.format(body=body, pool=pool.spent, dice=test.dice), "passengers")
    tn = resistance_tn(damage, test.armor, test.target_number)
    tn_step = Step(tn, "passengers", [resistance.PASSENGERS_SUPPLEMENT]) if test.armor else Step(tn, "staging")
    roll = read_roll(test.dice, test.target_number, rolled, successes)
    subject = Text(fr="le {who}", en="the {who}").format(who=_PEOPLE[who])
    answer = resistance_answer(subject, test, roll, [*pool_steps(pool, skill), step, tn_step], vehicle=False)
    if roll.successes is None:
        return answer
    taken = test.outcome(roll.successes).level
    if who == "rigger":
        return answer._replace(effects=[Effect("vehicle", "driver-wounded", {"level": taken, "as_rigger": True})])
    effects = [Effect("person", "wound", {"level": taken, "dice": own_dice})]
    if pool.spent:
        effects.append(Effect("vehicle", "spend", {"dice": pool.spent}))
    label = Text(fr="Passager suivant", en="Next passenger")
    another = NextStep(label, "passenger-resistance", {"damage": damage, "cause": cause}, {"person": None})
    is_collision = who == "passenger" and cause and resistance.reaches_passengers(cause)
    return answer._replace(effects=effects, next_steps=[another] if is_collision else [])
