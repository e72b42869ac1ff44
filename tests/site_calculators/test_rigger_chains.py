"""What each rigger answer offers next, and what it carries there."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core import InputError
from rules_core.rigger.crash_tests import CRASH_MODIFIERS
from site_calculators.declarations import Calculator
from tests.support.runs import Run, act, fight_of, results_of
from tests.support.sites import ask, catalog

PASSENGER = "The passenger resists 4S"
BIKE = {"speed": 90, "handling": 3, "body": 2, "autonav": 0, "skill": 6, "reaction": 6, "control_pool": 10}


def wrecked(*, belted, **typed):
    hit = Run("barrier-collision", speed=85, barrier=4, belted=belted)
    return hit.follow("The vehicle resists 4S", **{"body": 3, "skill": 4, "control_pool": 9, "successes": 1} | typed)


def test_belted_passengers_are_spared_only_by_breaking_through():
    assert wrecked(belted=True).offers == ["The rigger resists 6M", "Crash test"]
    assert wrecked(belted=False).offers == ["The rigger resists 6M", PASSENGER, "Crash test"]
    stopped = Run("barrier-collision", speed=79, barrier=4).follow("The vehicle resists 4S", successes=2)
    assert stopped.offers == ["The passenger resists 4M"]


def test_a_car_with_no_rigger_has_no_riggers_test_no_pool_and_no_dodge():
    car = wrecked(belted=True, rigged=False)
    assert (car.results["dice"], car.results["rigger_damage"], car.offers) == (3, None, ["Crash test"])
    assert car.follow("Crash test").inputs("control_pool") == ["0"]
    fight = fight_of(car=("rigged-vehicle", {"rigged": False, "armor": 0}))
    assert Run("vehicle-attack", fight, {"vehicle": "car"}, damage="12S").offers == ["car: the vehicle resists 6M"]


def test_the_tests_owed_can_be_made_in_any_order():
    crash = wrecked(belted=False).follow("Crash test", successes=1)
    assert crash.offers == ["The rigger resists 6M", PASSENGER]
    passenger = crash.follow(PASSENGER, successes=0)
    assert passenger.inputs("control_pool") == ["1"]
    assert passenger.offers == ["Next passenger", "The rigger resists 6M"]
    assert passenger.follow("The rigger resists 6M", successes=0).offers == []


def test_a_test_that_was_only_looked_at_is_still_owed_and_costs_no_dice():
    crash = wrecked(belted=True).follow("The rigger resists 6M").follow("Crash test")
    again = crash.follow("The rigger resists 6M", successes=0).follow("Crash test")
    assert again.inputs("control_pool", "driver_damage", "vehicle_damage", "speed") == ["5", "M", "S", "5"]
    assert wrecked(belted=False).follow(PASSENGER).follow("Crash test").inputs("control_pool") == ["5"]


def test_dice_kept_for_the_crash_test_outlast_every_passenger():
    first = wrecked(belted=False, pool_kept=5).follow(PASSENGER, body=6, successes=0)
    second = first.follow("Next passenger", successes=0)
    assert (first.results["dice"], second.results["dice"]) == (6, 4)
    assert second.follow("Crash test").inputs("control_pool", "pool_kept") == ["5", "0"]


def test_a_default_stays_marked_as_assumed_down_the_chain():
    crash = (
        Run("barrier-collision", speed=85).follow("The vehicle resists 4S", body=6, successes=0).follow("Crash test")
    )
    assert {"skill", "handling"} <= crash.assumed
    assert not {"speed", "vehicle_damage"} & crash.assumed


def test_a_failed_crash_test_leads_to_crash_damage_that_adds_to_the_monitor():
    rigger = wrecked(belted=True).follow("The rigger resists 6M", willpower=5, successes=2)
    crash = rigger.follow("Crash test", successes=0).follow("Crash damage")
    second = crash.follow("The vehicle resists 1L", successes=0)
    assert second.inputs("body", "skill", "control_pool", "boxes") == ["3", "4", "1", "6"]
    assert second.results["boxes"] == 7
    # The belts were for the barrier, not for the crash.
    assert second.offers == ["The passenger resists 1L"]


def test_an_attack_goes_through_the_dodge_and_spares_the_passengers():
    attack = Run("vehicle-attack", damage="14D", armor=2)
    dodge = attack.follow("The rigger dodges", handling=3, skill=5, control_pool=7, attack_successes=2, successes=2)
    resistance = dodge.follow("The vehicle resists 5S", successes=2)
    assert resistance.inputs("skill", "control_pool", "attack_successes") == ["5", "2", "2"]
    assert resistance.offers == ["The rigger resists 6M", "Crash test"]
    assert resistance.follow("Crash test").inputs("handling", "control_pool") == ["3", "0"]
    assert attack.follow("The rigger dodges", attack_successes=2, successes=3).offers == []


def test_a_dodge_made_first_is_not_offered_again():
    attack = Run("dodge", attack_successes=3, successes=0).follow("The attack’s damage", damage="14S", armor=2)
    assert attack.offers == ["The vehicle resists 5M"]
    assert attack.follow("The vehicle resists 5M").inputs("attack_successes") == ["3"]


def test_both_vehicles_of_a_ram_resist_each_at_its_own_speed():
    rammer = Run("ramming", speed=120, other_speed=75).follow("The vehicle resists 5M", successes=2)
    assert rammer.offers == ["Target: the vehicle resists 5M", "The passenger resists 5L", "Crash test"]
    target = rammer.follow("Target: the vehicle resists 5M", successes=0)
    assert [target.follow(label).inputs("speed") for label in ("Crash test", "Target: crash test")] == [["120"], ["75"]]
    crashed = target.follow("Crash test").follow("If it fails: crash damage")
    assert crashed.follow("Target: crash test").inputs("speed") == ["75"]


def test_a_pedestrian_rolls_combat_pool_and_then_the_vehicle_resists():
    pedestrian = Run("pedestrian-collision", speed=45).follow("The pedestrian resists 5S", body=3, combat_pool=6)
    assert (pedestrian.results["dice"], pedestrian.offers) == (9, ["The vehicle resists 5L"])


def test_a_shot_passenger_faces_the_attacks_successes():
    attack = Run("passenger-attack", damage="9M", armor=2, body=4)
    assert attack.follow("The passenger resists 5M", attack_successes=2, successes=0).results["level"] == "S"


def test_a_rammed_bike_makes_its_crash_test_on_its_own_figures():
    fight = fight_of(van=("rigged-vehicle", {"speed": 60}), bike=("rigged-vehicle", BIKE))
    ram = Run("ramming", fight, {"vehicle": "van", "target": "bike"})
    resisted = ram.follow("bike: the vehicle resists 3M", successes=2)
    crash = resisted.follow("bike: crash test")
    # Body 2 and 6 of the pool, then skill 6 and the 4 that are left, at Handling 3 and 1 for Light damage.
    assert (resisted.results["dice"], crash.results["dice"], crash.results["target_number"]) == (8, 10, 4)
    assert crash.assumed == {"terrain", "pool_kept"}


def test_each_named_passenger_resists_and_keeps_their_own_wound():
    fight = fight_of(van=("rigged-vehicle", BIKE), ana=("passenger", {"body": 5}), bo=("passenger", {"body": 2}))
    fight = act(act(fight, "ana", ".describe", aboard="van"), "bo", ".describe", aboard="van")
    hit = Run("vehicle-resistance", fight, {"vehicle": "van"}, damage="5M", ramming=True, successes=0)
    ana = hit.follow("ana: the passenger resists 5M", successes=2)
    bo = ana.follow("bo: the passenger resists 5M", successes=0)
    assert (ana.results["dice"], bo.results["dice"]) == (5 + 4, 2)
    assert [results_of(bo.after, who)["boxes"] for who in ("van", "ana", "bo")] == [3, 1, 3]


def test_a_drivers_wound_weighs_on_later_tests_and_off_road_handling_is_used_off_the_road():
    fight = fight_of(van=("rigged-vehicle", BIKE | {"handling_off_road": 7}))
    fight = act(act(fight, "van", "driver-wounded", level="M"), "van", ".set", off_road=True)
    assert Run("crash-test", fight, {"vehicle": "van"}).results["target_number"] == 7 + 2


@given(st.lists(st.sampled_from("LMSD"), max_size=6))
def test_boxes_add_up_and_the_highest_level_reached_sets_the_modifiers(levels):
    fight = fight_of(van=("rigged-vehicle", {}))
    for level in levels:
        fight = act(fight, "van", "hit", level=level)
    boxes = min(sum({"L": 1, "M": 3, "S": 6, "D": 10}[level] for level in levels), 10)
    modifier = None if boxes in (0, 10) else 1 if boxes < 3 else 2 if boxes < 6 else 3
    shown = results_of(fight, "van")
    assert (shown["boxes"], shown.get("tn"), shown.get("initiative")) == (boxes, modifier, modifier and -modifier)
    assert ("van: crash test" in Run("combat-spell", fight, {}).offers) == ("S" in levels or boxes == 10)


def test_the_pool_comes_back_each_turn_and_cannot_be_overspent():
    fight = act(
        act(fight_of(van=("rigged-vehicle", {"control_pool": 5})), "van", "spend", dice=3), "van", "hit", level="L"
    )
    assert results_of(fight, "van")["pool_left"] == 2
    with pytest.raises(InputError, match="has only 2"):
        act(fight, "van", "spend", dice=3)
    refilled = results_of(act(fight, "", ".turn"), "van")
    assert (refilled["pool_left"], refilled["boxes"]) == (5, 1)


def test_a_scene_of_the_first_release_still_owes_its_tests_and_knows_its_figures():
    scene = "cause:collision,speed:75,handling:7,skill:5,control_pool:3,vehicle_boxes:3,passengers:5M,crash_test:true"
    rigger = Run("passenger-resistance", who="rigger", scene=f"{scene},rigger:6M/6S,other_hit:5M", successes=0)
    assert rigger.offers == [
        "Other vehicle: the vehicle resists 5M",
        "The rigger resists 6S",
        "The passenger resists 5M",
        "Crash test",
    ]
    assert rigger.follow("Crash test").inputs("speed", "handling", "skill", "vehicle_damage") == ["75", "7", "5", "M"]


def test_the_rigger_gets_nothing_from_pool_body_or_armor():
    others = {"body": 9, "impact_armor": 3, "control_pool": 4, "combat_pool": 2, "attack_successes": 4}
    results = ask("passenger-resistance", who="rigger", damage="6M", willpower=5, successes=0, **others).answer.results
    assert (results["dice"], results["target_number"], results["level"]) == (5, 6, "M")


def test_each_crash_modifier_opens_a_test_that_has_it():
    calculator = catalog().get(Calculator, "crash-test")
    for row in CRASH_MODIFIERS:
        opened = ask("crash-test", **{"handling": 4, "speed": 0, **calculator.inputs_for(CRASH_MODIFIERS, row)})
        assert opened.answer.results["target_number"] == 4 + row.tn, row.key


@settings(max_examples=40)
@given(st.sampled_from(["barrier-collision", "ramming", "pedestrian-collision"]), st.integers(0, 10_000), st.data())
def test_any_path_along_a_chain_gets_an_answer(start, speed, data):
    run = Run(start, speed=speed)
    for _ in range(12):
        if not run.offers:
            return
        way = data.draw(st.sampled_from(run.ways))
        typed = {} if way.step.calculator == "ramming" else {"successes": data.draw(st.sampled_from([None, 0, 1, 2]))}
        run = run.follow(run.offers[run.ways.index(way)], **typed)


NAMES = st.sampled_from(["hit", "cause", "speed", "terrain", "skill", "vehicle_boxes", "rigger", "crash_test", "x"])
VALUES = st.sampled_from(["6M", "6M/4g", "crash", "tight", "3", "-1", "11", "true", ""]) | st.text(max_size=5)


@given(st.text() | st.lists(st.tuples(NAMES, VALUES).map(":".join), max_size=3).map(",".join))
def test_any_scene_is_read_or_has_a_message(typed):
    evaluation = ask("crash-test", scene=typed)
    assert set(evaluation.errors) == (set() if evaluation.answer else {"scene"})


def test_those_out_of_action_roll_nothing_and_go_straight_to_the_damage():
    dodge, crash = Run("dodge", vehicle_damage="f"), Run("crash-test", driver_damage="D", vehicle_damage="Intact")
    for results in (dodge.results, crash.results):
        assert (results["dice"], results["target_number"], results["p_success"]) == (0, None, 0)
    assert (dodge.offers, crash.offers) == (["The attack’s damage"], ["Crash damage"])
