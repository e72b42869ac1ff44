"""Who takes part in a rigger's fight: vehicles with their drivers, other people, weapons and barriers."""

from collections.abc import Iterator

from rules_core import COMMA, SPACE, Text
from rules_core.rigger import tracking
from rules_core.rigger.barriers import BARRIERS
from rules_core.rigger.codes import HIGHEST_POWER, Damage
from rules_core.rigger.levels import DAMAGE_LEVELS, MONITOR_BOXES, Level
from rules_core.rigger.ramming import AT_REST
from rules_core.rigger.resistance import Cause
from rules_core.rigger.roster import HIGHEST_RATING, RIGGER_VEHICLES, RIGGER_WEAPONS
from rules_core.rigger.tracking import Person, RiggedVehicle, Test
from site_calculators import Choice, Figure, FreeText, Integer, NextStep, YesNo
from site_calculators.rigger import inputs
from site_calculators.rigger.inputs import count, rating
from site_calculators.rigger.wording import SPEED, TN, TONES, WOUNDS, level_name
from site_calculators.screen import Action, Boxes, Outcome, Status, Tracker

THE_VEHICLE = Text(fr="Véhicule", en="Vehicle")
THE_PERSON = Text(fr="Personnage", en="Character")
THE_WEAPON = Text(fr="Arme", en="Weapon")
THE_BARRIER = Text(fr="Barrière", en="Barrier")
CRASH_TEST = Text(fr="Test de crash", en="Crash test")
CRASH_DAMAGE = NextStep(
    Text(fr="Dégâts du crash", en="Crash damage"),
    "ramming",
    {"other_speed": AT_REST, "cause": Cause.CRASH},
    cast={"target": None},
)

# Translators: ends a short account of a participant's state, such as "Light damage".
_WITH_FULL_STOP = Text.of("{state}.")
_DICE = Text(fr="Dés dépensés", en="Dice spent")
_SPENT = count("dice", _DICE).but(carried=True)
_MUST_RESIST = Text(fr="Doit résister à {damage}.", en="Must resist {damage}.")
_WOUND = Text(fr="Blessure", en="Wound")


def _level_field(*, vehicle: bool) -> Choice:
    among = {level: level_name(level, vehicle=vehicle) for level in Level}
    return Choice(
        "level",
        Text(fr="Niveau, après résistance", en="Level, once resisted"),
        None,
        among=among,
        buttons=True,
    )


def _monitor(title: Text, boxes: int, level: Level) -> Boxes:
    return Boxes(
        title,
        boxes,
        MONITOR_BOXES,
        {row.boxes: row.level.letter for row in DAMAGE_LEVELS},
        TONES[level],
    )


def _vehicle_status(state: RiggedVehicle) -> Status:
    level = state.condition
    words = {Level.NONE: Text.of("Intact"), Level.DEADLY: level.for_vehicle}
    condition = words.get(level, Text(fr="Niveau {level}", en="{level} damage").format(level=level))
    brief = [condition]
    figures = [Figure("boxes", state.boxes), Figure("level", level), Figure("driver_boxes", state.driver_boxes)]
    if state.driver_boxes:
        brief.append(Text(fr="pilote : {level}", en="driver: {level}").format(level=state.driver_condition))
    if state.rigged and state.control_pool is not None:
        left = Text.of("{left}/{full}").format(left=state.pool_left, full=state.control_pool)
        brief.append(Text(fr="réserve {left}", en="pool {left}").format(left=left))
        figures.append(Figure("pool_left", state.pool_left, inputs.POOL_LEFT, left))
    if level not in words:
        row = DAMAGE_LEVELS[level.value]
        labels = {"tn": TN, "initiative": Text.of("Initiative"), "vehicle_speed": Text(fr="Vitesse", en="Speed")}
        figures += [
            Figure(
                name,
                getattr(row, name),
                label,
                DAMAGE_LEVELS.show(row, name),
            )
            for name, label in labels.items()
        ]
    driver = Text.verbatim(state.driver) if state.driver else Text(fr="Pilote", en="Driver")
    return Status(
        RIGGED_VEHICLE.title if state.rigged else THE_VEHICLE,
        _WITH_FULL_STOP.format(state=condition),
        TONES[level],
        figures,
        [_monitor(THE_VEHICLE, state.boxes, level), _monitor(driver, state.driver_boxes, state.driver_condition)],
        brief=COMMA.join(brief),
        speed=None if state.speed is None else SPEED.format(n=state.speed),
    )


def _vehicle_owes(state: RiggedVehicle) -> Iterator[NextStep]:
    hit, feedback = state.next_damage, state.next_rigger_damage
    steps = {
        Test.DODGE: NextStep(Text(fr="Le rigger esquive", en="The rigger dodges"), "dodge", {}),
        Test.ATTACK_DAMAGE: NextStep(
            Text(fr="Dégâts de l'attaque", en="The attack's damage"),
            "vehicle-attack",
            {},
        ),
        Test.VEHICLE_RESISTS: NextStep(
            Text(fr="Le véhicule résiste à {n}", en="The vehicle resists {n}").format(n=hit or ""),
            "vehicle-resistance",
            {"damage": hit, "ramming": state.next_cause is Cause.RAM},
        ),
        Test.RIGGER_RESISTS: NextStep(
            Text(fr="Le rigger résiste à {n}", en="The rigger resists {n}").format(n=feedback or ""),
            "passenger-resistance",
            {"who": "rigger", "damage": feedback},
        ),
        Test.CRASH_TEST: NextStep(CRASH_TEST, "crash-test", {}),
        Test.CRASH_DAMAGE: CRASH_DAMAGE,
    }
    return (steps[test]._replace(rank=test) for test in tracking.tests_owed(state))


def _outcome_with_dice_spent(state: RiggedVehicle, dice: int, log: Text) -> Outcome:
    spent = Text(fr="Réserve : {n} {n:dé dépensé|dés dépensés}.", en="Pool: {n} {n:die|dice} spent.")
    return Outcome(tracking.spend_pool(state, dice), SPACE.join([log, spent.format(n=dice)]) if dice else log)


def _struck(state: RiggedVehicle, damage: Damage | None, cause: Cause | None) -> Outcome:
    log = _MUST_RESIST.format(damage=damage) if damage else Text(fr="Aucun dégât.", en="No damage.")
    return Outcome(tracking.strike_vehicle(state, damage, cause), log)


def _hit(state: RiggedVehicle, level: Level, ramming: bool, dice: int) -> Outcome:
    after, aftermath = tracking.take_hit(state, level, ramming=ramming)
    log = Text(
        fr="Dégâts de Niveau {level} : {n} {n:case|cases} en tout.",
        en="{level} hit: {n} {n:box|boxes} in all.",
    )
    if level is Level.NONE:
        log = Text(fr="Le véhicule résiste à tout.", en="The vehicle resists it all.")
    elif level is Level.DEADLY:
        log = Text(fr="Détruit : {n} cases en tout.", en="Destroyed: {n} boxes in all.")
    sentences = [log.format(level=level, n=after.boxes)]
    if aftermath.rigger_damage:
        feedback = Text(fr="Le rigger doit résister à {damage}.", en="The rigger must resist {damage}.")
        sentences.append(feedback.format(damage=aftermath.rigger_damage))
    return _outcome_with_dice_spent(after, dice, SPACE.join(sentences))


def _driver_wounded(state: RiggedVehicle, level: Level, as_rigger: bool) -> Outcome:
    if level is Level.NONE:
        log = Text(fr="Le pilote ne subit aucun dégât.", en="The driver takes no damage.")
    else:
        log = Text(fr="Le pilote subit {wound}.", en="The driver takes {wound}.").format(wound=WOUNDS[level])
    return Outcome(tracking.wound_driver(state, level, as_rigger=as_rigger), log)


def _spend(state: RiggedVehicle, dice: int) -> Outcome:
    log = Text(fr="{n} {n:dé de réserve dépensé|dés de réserve dépensés}.", en="{n} pool {n:die|dice} spent.")
    return Outcome(tracking.spend_pool(state, dice), log.format(n=dice))


def _next_turn(state: RiggedVehicle) -> Outcome:
    after = tracking.next_turn(state)
    log = Text(fr="Tour {n} : la réserve est pleine.", en="Turn {n}: the pool is full again.")
    return Outcome(after, log.format(n=after.turn))


def _dodge(state: RiggedVehicle, passed: bool, attack_successes: int | None, dice: int) -> Outcome:
    log = Text(fr="Esquive réussie.", en="Dodged.") if passed else Text(fr="Esquive ratée.", en="Dodge failed.")
    return _outcome_with_dice_spent(tracking.settle_dodge(state, attack_successes, passed=passed), dice, log)


def _crash_test(id: str, label: Text, *, passed: bool) -> Action:
    def settle(state: RiggedVehicle, dice: int) -> Outcome:
        return _outcome_with_dice_spent(
            tracking.settle_crash_test(state, passed=passed), dice, _WITH_FULL_STOP.format(state=label)
        )

    # Stress points also call for one, so the calculator can settle it at any time.
    return Action(id, label, settle, [_SPENT], shown=lambda state: state.crash_test_due)


def _person_status(state: Person) -> Status:
    wounded = Text(fr="Blessure de Niveau {level}", en="{level} wound").format(level=state.condition)
    brief = wounded if state.boxes else Text(fr="Indemne", en="Unhurt")
    monitor = _monitor(Text(fr="Moniteur de condition", en="Condition monitor"), state.boxes, state.condition)
    return Status(
        THE_PERSON,
        _WITH_FULL_STOP.format(state=brief),
        TONES[state.condition],
        [Figure("boxes", state.boxes)],
        [monitor],
        brief=brief,
    )


def _person_owes(state: Person) -> Iterator[NextStep]:
    for damage, cause in state.hits[:1]:
        who, label = "passenger", Text(fr="Le passager résiste à {n}", en="The passenger resists {n}")
        if cause is Cause.RUN_OVER:
            who, label = "pedestrian", Text(fr="Le piéton résiste à {n}", en="The pedestrian resists {n}")
        elif cause is None:
            label = Text(
                fr="Si c'est un choc, le passager résiste à {n}",
                en="If a collision, the passenger resists {n}",
            )
        handed_on = {"who": who, "damage": damage, "cause": cause or Cause.COLLISION}
        yield NextStep(label.format(n=damage), "passenger-resistance", handed_on, rank=Test.PERSON_RESISTS)


def _person_struck(state: Person, damage: Damage, cause: Cause | None) -> Outcome:
    return Outcome(tracking.strike_person(state, damage, cause), _MUST_RESIST.format(damage=damage))


def _person_wounded(state: Person, level: Level, dice: int) -> Outcome:
    if level is Level.NONE:
        log = Text(fr="Ne subit aucun dégât.", en="Takes no damage.")
    else:
        log = Text(fr="Subit {wound}.", en="Takes {wound}.").format(wound=WOUNDS[level])
    return Outcome(tracking.wound_person(state, level, dice), log)


_POOL_LEFT = count("pool_left", inputs.POOL_LEFT).but(carried=True)
_PERSON_FIELDS = (
    inputs.PERSONS_BODY,
    rating("impact_armor", None),
    rating("combat_pool", None),
    inputs.BOXES,
    inputs.HEAVY_ARMOR,
)
PERSON = Tracker(
    "passenger",
    Text(fr="Passager ou piéton", en="Passenger or pedestrian"),
    fields=_PERSON_FIELDS,
    start=Person,
    status=_person_status,
    actions=(
        Action("wound", _WOUND, _person_wounded, [_level_field(vehicle=False), _SPENT]),
        Action.without_button("struck", _person_struck, inputs.damage_field(None), inputs.CAUSE),
    ),
    facts=(*_PERSON_FIELDS, _POOL_LEFT),
    learn=tracking.person_with_fact,
    owed=_person_owes,
    new_turn=tracking.refill_combat_pool,
)

_VEHICLE_FIELDS = (
    inputs.speed_field(None),
    *(rating(name, None) for name in ("handling", "body", "armor", "autonav", "skill", "reaction", "willpower")),
    count("control_pool", Text(fr="Réserve de Contrôle", en="Control Pool"), None),
    inputs.BOXES,
    FreeText("driver", Text(fr="Nom du pilote", en="Driver's name"), longest=80),
    count("handling_off_road", Text(fr="Handling hors route", en="Off-road Handling"), None),
    inputs.RIGGED,
)
_WAIVED = Text(fr="Les tests dus sont abandonnés.", en="The tests that it owed are waived.")
RIGGED_VEHICLE: Tracker = Tracker(
    "rigged-vehicle",
    Text(fr="Véhicule riggé", en="Rigged vehicle"),
    fields=_VEHICLE_FIELDS,
    start=RiggedVehicle,
    status=_vehicle_status,
    actions=(
        _crash_test("crash-test-passed", Text(fr="Test de crash réussi", en="Crash test passed"), passed=True),
        _crash_test("crash-test-failed", Text(fr="Test de crash raté", en="Crash test failed"), passed=False),
        Action("hit", Text(fr="Coup subi", en="Hit"), _hit, [_level_field(vehicle=True), inputs.RAMMING, _SPENT]),
        Action(
            "driver-wounded",
            Text(fr="Pilote blessé", en="Driver wounded"),
            _driver_wounded,
            [_level_field(vehicle=False), YesNo("as_rigger", _WOUND, False, carried=True)],
        ),
        Action(
            "spend",
            Text(fr="Réserve", en="Use pool"),
            _spend,
            [Integer("dice", _DICE, 1, minimum=1, maximum=HIGHEST_RATING)],
            shown=lambda state: bool(state.pool_left),
        ),
        Action(
            "waive",
            Text(fr="Abandonner les tests dus", en="Waive the tests owed"),
            lambda state: Outcome(tracking.waive_tests(state), _WAIVED),
            shown=lambda state: bool(list(tracking.tests_owed(state))),
        ),
        Action.without_button("struck", _struck, inputs.damage_field(None, carried=True), inputs.CAUSE),
        Action.without_button("next-turn", _next_turn),
        Action.without_button(
            "dodge",
            _dodge,
            YesNo("passed", Text(fr="Réussie", en="Passed"), False),
            inputs.ATTACK_SUCCESSES.but(None, carried=True),
            _SPENT,
        ),
    ),
    facts=(
        *_VEHICLE_FIELDS,
        YesNo("off_road", Text(fr="Roule hors route", en="Is off the road"), False),
        inputs.terrain_field(None),
        Integer("driver_boxes", Text(fr="Cases du pilote", en="Driver's boxes"), 0, maximum=MONITOR_BOXES),
        _POOL_LEFT,
        inputs.POOL_KEPT.but(carried=True),
        count("handling_now", Text.of("Handling")).but(carried=True),
        inputs.LevelField("condition", inputs.VEHICLE_DAMAGE, vehicle=True, carried=True),
        inputs.LevelField("driver_condition", inputs.DRIVER_DAMAGE, vehicle=False, carried=True),
    ),
    learn=tracking.vehicle_with_fact,
    owed=_vehicle_owes,
    new_turn=tracking.next_turn,
    from_rows={RIGGER_VEHICLES: vars},
    riders=PERSON,
    leads=lambda state: state.rigged,
)


def _weapon_status(state: tracking.WeaponInPlay) -> Status:
    known = COMMA.join(filter(None, (state.attack, state.damage)))
    return Status(THE_WEAPON, _WITH_FULL_STOP.format(state=known))


_WEAPON_FIELDS = (inputs.damage_field(None), inputs.ATTACK)
WEAPON = Tracker(
    "rigger-weapon",
    THE_WEAPON,
    fields=_WEAPON_FIELDS,
    start=tracking.WeaponInPlay,
    status=_weapon_status,
    actions=(),
    facts=_WEAPON_FIELDS,
    from_rows={RIGGER_WEAPONS: lambda row: {"damage": row.damage, "attack": row.attack}},
)

BARRIER_RATING = Text(fr="Indice de Barrière", en="Barrier Rating")
_BARRIER_FIELDS = [Integer("rating", BARRIER_RATING, BARRIERS["average-material"].rating, maximum=HIGHEST_POWER)]
BARRIER = Tracker(
    "barrier",
    THE_BARRIER,
    fields=_BARRIER_FIELDS,
    start=tracking.BarrierInPlay,
    status=lambda state: Status(THE_BARRIER, Text(fr="Indice {n}.", en="Rating {n}.").format(n=state.rating)),
    actions=(),
    facts=_BARRIER_FIELDS,
    from_rows={BARRIERS: vars},
)
