"""Chains on the rule pages: what they remember, who takes part, and what they record."""

import json
from urllib.parse import urlencode

import pytest

from tests.support.runs import Page, Screen, words

BIKE = {
    "name": "Bike",
    "speed": 90,
    "handling": 3,
    "body": 2,
    "autonav": 0,
    "skill": 6,
    "reaction": 6,
    "control_pool": 10,
}


def car(**figures):
    name = {"fr": "Voiture de série", "en": "Standard car"}
    usual = {"handling": 0, "speed": 50, "armor": 1, "deterioration": 2, "damage": 3, "explosion": 8}
    return {"vehicles": [{"key": "standard-car", "name": name, **usual, **figures, "house_rule": True}]}


FRAGILE = car(deterioration=None, damage=1, explosion=2)


def values(page, *names):
    return [page.reply["values"][name] for name in names]


def test_going_back_changes_one_step_and_keeps_the_rest():
    barrier = Page("calc=barrier-collision&speed=85&barrier=4")
    vehicle = barrier.follow("The vehicle resists 4S").type(body=6, skill=6, control_pool=4, successes=0)
    vehicle.follow("Crash test").type(handling=2)
    again = vehicle.follow("Back: Barrier collision").type(speed=50).follow("The vehicle resists 4M")
    assert values(again, "damage", "body", "skill", "control_pool", "successes") == ["4M", "6", "6", "4", ""]
    assert again.results["dice"] == 10
    crash = again.type(boxes=7, successes=0).follow("Crash test")
    assert values(crash, "handling", "speed", "skill") == ["2", "0", "6"]


def test_going_back_and_on_again_with_no_change_keeps_the_dice_too():
    vehicle = Page("calc=ramming&speed=120&other_speed=75").follow("The vehicle resists 5M").type(rolled="5 5 1")
    assert vehicle.follow("Back: Ramming or crash").follow("The vehicle resists 5M").results["successes"] == 2


def test_the_form_says_where_each_value_comes_from():
    vehicle = Page("calc=barrier-collision&speed=85&barrier=4").follow("The vehicle resists 4S").type(skill=5)
    assert "Assumed values. Vehicle’s Body: 3; Control Pool left: 0." in vehicle.text
    crash = vehicle.type(successes=0).follow("Crash test")
    assert [crash.reply["origins"][name] for name in ("skill", "speed", "handling")] == [
        "from earlier",
        "from earlier",
        "assumed",
    ]


def test_the_way_back_reaches_the_start_of_a_long_chain_and_a_longer_one_is_refused():
    page = Page("calc=smash-object&target=wall-concrete&damage=16&hits=1")
    for left in range(539, 490, -1):
        page = page.follow(f"Land this hit (leaves {left} HP)")
    assert "A chain stops at 50 steps" in page.text
    for _ in range(49):
        page = page.follow("Back: Smash an object")
    assert (values(page, "lost_hp"), "Back:" in page.text) == (["0"], False)


def test_a_picked_participant_gives_its_figures_to_the_whole_run():
    screen = Screen().add("rigged-vehicle", **BIKE)
    vehicle = Page("calc=ramming&speed=120&other_speed=60", screen).follow("The vehicle resists 6M").type(body=5)
    assert vehicle.pick("vehicle", "Bike").results["dice"] == 2 + 6
    assert vehicle.reply["origins"]["body"] == "Bike"
    crash = vehicle.type(successes=0).follow("Bike: crash test")
    assert values(crash, "speed", "handling", "control_pool", "vehicle_damage") == ["90", "3", "4", "M"]
    # Another device has no such participant, and still gets this answer.
    assert Page(crash.reply["query"]).results == crash.results
    assert crash.pick("vehicle", None).reply["origins"]["handling"] == "assumed"


def test_dice_rolled_for_another_body_are_never_recorded_on_a_participant():
    screen = Screen().add("rigged-vehicle", name="Bike", body=2, control_pool=0)
    page = Page("calc=vehicle-resistance&damage=4S&body=3&rolled=1,2,3", screen).pick("vehicle", "Bike")
    assert "takes 2 dice" in words(page.reply["errors"]["rolled"])
    assert page.reply["offers"] == []


def test_a_recorded_outcome_is_replaced_and_never_doubled():
    screen = Screen().add("vehicle", vehicle="sports-car", destiny="1,3")
    shot = Page("calc=damage-threshold&damage=4", screen).pick("vehicle", "Sports car")
    failed = shot.record().follow("Piloting test failed").record()
    assert "Recorded in the fight" in failed.text
    assert failed.reply["offers"] == []
    failed.type(piloting_test="passed").record()
    assert (len(screen.log), "Dazed" in screen.log[1], "failed" in screen.log[1]) == (2, True, False)


def test_recording_a_chain_brings_those_it_harmed_into_the_fight():
    screen = Screen()
    assert Page("calc=vehicle-resistance&damage=4S", screen).reply["offers"] == []
    vehicle = Page(
        "calc=vehicle-resistance&damage=4S&body=3&control_pool=6&skill=4&boxes=1&attack_successes=1&successes=1", screen
    )
    vehicle.record()
    assert screen.card("Rigged vehicle").items() >= {"boxes": 7, "pool_left": 2}.items()
    vehicle.follow("Crash test").type(successes=1).record()
    assert (screen.names, screen.card("Rigged vehicle")["pool_left"]) == (["Rigged vehicle"], 0)
    assert "Owes: the rigger resists 6M" in screen.rows[0]


@pytest.mark.parametrize(("sent", "state"), [(None, "deteriorated"), (car(deterioration=1, damage=2), "damaged")])
def test_a_link_gives_the_senders_answer_and_offers_ones_own(sent, state):
    query = urlencode(
        {"calc": "damage-threshold", "vehicle": "standard-car", "damage": 2}
        | ({"house": json.dumps(sent)} if sent else {})
    )
    page = Page(query, house=FRAGILE)
    assert (page.results["state"], "Use mine" in page.text) == (state, True)
    assert Page(page.reply["query"]).results["state"] == state
    own = Page(query, house=FRAGILE, theirs=[])
    assert (own.results["state"], "Use mine" in own.text) == ("exploded", False)


def test_a_pin_follows_a_row_that_is_edited_or_removed():
    pinned = Page("calc=damage-threshold&vehicle=standard-car&damage=2", house=FRAGILE, theirs=[]).reply["query"]
    edited = Page(pinned, house=car(deterioration=5, damage=6), theirs=[])
    assert (edited.results["state"], Page(pinned, theirs=[]).results["state"]) == ("intact", "deteriorated")


def test_a_step_that_no_longer_has_an_answer_is_named():
    page = Page("calc=crash-test&played-by=vehicle:~1&from=calc%3Dramming%26speed%3Dfast")
    assert "“Ramming or crash” no longer has an answer" in page.text
