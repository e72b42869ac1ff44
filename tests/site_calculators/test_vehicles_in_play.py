"""Vehicles in chains and in fights. Expected values are worked from the rules."""

from dataclasses import replace

import pytest

from rules_core import InputError
from rules_core.vehicles import tracking
from rules_core.vehicles.statistics import VEHICLES
from tests.support.runs import Run, act, fight_of, results_of


def car(**setup):
    return fight_of(car=("vehicle", setup))


def status(fight):
    (who,) = fight.participants.values()
    return who.tracker.status(who.state)


def words(text):
    return " ".join(text.split())


def occupants(fight):
    return [words(row[-1].en) for row in status(fight).exhibits[0].rows]


def owed(fight):
    (who,) = fight.participants.values()
    return [words(each.en) for each in who.tracker.owed(who.state)]


def shoot(fight, **typed):
    return Run("damage-threshold", fight, {"vehicle": "car"}, **typed)


def test_shots_never_add_up_and_the_lost_die_never_stacks():
    fight = car(vehicle="sports-car")
    for _ in range(5):
        fight = shoot(fight, damage=2).after
        results = results_of(fight, "car")
        assert (results["state"].value, results["piloting_dice"]) == ("deteriorated", 0)
    assert words(status(fight).speed.en) == "125 m/turn"


def test_a_piloting_test_keeps_the_dice_that_it_had_when_the_shot_landed():
    fight = act(shoot(car(vehicle="sports-car", destiny="1 3 5"), damage=4).after, "car", "shot", damage=1)
    assert owed(fight) == ["Piloting test due: TN 4, +1 die"]
    fight = act(fight, "car", "test-failed")
    assert (occupants(fight), owed(fight)) == (["3 damage", "1 damage", "Unhurt"], [])
    with pytest.raises(InputError, match="not possible"):
        act(fight, "car", "test-failed")
    fight = act(act(fight, "car", "shot", damage=3), "car", "test-passed")
    assert occupants(fight)[1:] == ["Dazed, 1 damage", "Dazed"]
    assert occupants(act(fight, "car", "end-daze"))[2] == "Unhurt"


def test_an_explosion_kills_all_but_those_whom_destiny_saves():
    fight = shoot(car(vehicle="tank", destiny="1 2"), damage=14).after
    assert status(fight).brief.en == "Deteriorated"
    fight = shoot(fight, damage=15).after
    assert (status(fight).brief.en, status(fight).speed) == ("Exploded", None)
    assert results_of(fight, "car")["piloting_dice"] is None
    with pytest.raises(InputError, match=r"only 2\saboard"):
        act(fight, "car", "save", seat=3)
    assert occupants(act(fight, "car", "save", seat=2)) == ["Dead", "Unhurt"]
    assert shoot(fight, damage=1).played.refusal


def test_a_failed_destiny_roll_spares_the_vehicle_and_asks_who_was_hit():
    fight = shoot(car(vehicle="armored-van", destiny="2,4"), damage=20, destiny_roll="failed").after
    assert (status(fight).brief.en, owed(fight)) == ("Intact", ["Shot of 20 to assign to an occupant"])
    fight = act(fight, "car", "assign", seat=2)
    assert (occupants(fight), owed(fight)) == (["Unhurt", "Shot for 20 before armor"], [])


@pytest.mark.parametrize(("outcome", "fate"), [("failed", "5 damage"), ("passed", "Dazed")])
def test_a_shot_and_its_piloting_test_are_one_shot_with_one_outcome(outcome, fate):
    on_a_page = Run("damage-threshold", vehicle="truck", destiny="2", damage=7)
    for shot in (on_a_page, shoot(car(vehicle="truck", destiny="2"), damage=7)):
        settled = shot.follow(f"Piloting test {outcome}")
        assert (occupants(settled.after), owed(settled.after)) == ([fate], [])
        changed = shot.follow("Piloting test failed", piloting_test=outcome)
        assert occupants(changed.after) == [fate]


def test_the_next_shot_keeps_the_vehicle_but_another_one_starts_intact():
    first = Run("damage-threshold", vehicle="truck", destiny="4", damage=4)
    assert first.follow("Next shot").inputs("vehicle", "destiny", "deteriorated") == ["truck", "4", "true"]
    other = first.follow("Next shot", vehicle="tank")
    assert (other.inputs("destiny", "deteriorated"), other.results["piloting_dice"]) == (["4", "false"], -2)


def test_new_figures_for_its_row_apply_from_then_on():
    truck = VEHICLES["truck"]
    hit = tracking.shoot_vehicle(tracking.enter_play(truck, [2], deteriorated=False), 4)
    flimsy = tracking.with_fact(hit, "vehicle", replace(truck, deterioration=1, damage=2, explosion=3))
    assert (flimsy.worst.value, flimsy.any_dead) == ("deteriorated", False)
    assert tracking.shoot_vehicle(flimsy, 4).exploded


def test_editing_destinies_keeps_what_each_seat_has_suffered():
    fight = shoot(car(vehicle="truck", destiny="2 3"), damage=7, piloting_test="failed").after
    fight = act(fight, "car", ".set", destiny="6 3 1")
    assert occupants(fight) == ["5 damage", "4 damage", "Unhurt"]
    assert shoot(fight, damage=7).results["occupant_damage"] == [1, 4, 6]


def test_a_chase_takes_both_speeds_from_the_fight():
    fight = fight_of(cops=("vehicle", {"vehicle": "luxury-car"}), van=("vehicle", {"vehicle": "truck"}))
    chase = Run("vehicle-chase", fight, {"pursuer": "cops", "quarry": "van"}, gap=100)
    assert (chase.results["turns"], chase.played.changes) == (3, ())


@pytest.mark.parametrize(("vehicle", "deteriorated"), [("standard-car", False), ("sports-car", True)])
def test_a_modifier_of_zero_is_no_modifier(vehicle, deteriorated):
    shot = shoot(car(vehicle=vehicle, deteriorated=deteriorated), damage=4)
    assert "TN 4, no modifier" in words(shot.answer.verdict.en)
    assert owed(shot.after) == ["Piloting test due: TN 4, no modifier"]
    figures = [*shot.answer.figures, *status(shot.after).figures]
    texts = [*(step.text for step in shot.answer.steps), *(each.text for each in figures if each.is_shown)]
    texts.append(VEHICLES.show(VEHICLES[vehicle], "handling"))
    assert not [text for text in texts if "0 d" in words(text.en) or "0 d" in words(text.fr)]
