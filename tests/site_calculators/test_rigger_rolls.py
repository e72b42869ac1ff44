"""Typed successes, typed dice and the Roll button, side by side."""

from random import Random

import pytest

from site_calculators.declarations import Calculator
from site_calculators.evaluation import roll
from tests.support.sites import ask, catalog


class Scripted:
    def __init__(self, *faces):
        self.faces = iter(faces)

    def randint(self, low, high):
        return next(self.faces)


def tap_roll(id, roller, **typed):
    return typed | roll(catalog().get(Calculator, id), typed, "rolled", roller, "en")


def test_a_vehicle_is_staged_to_destroyed_and_a_person_to_deadly():
    said = {
        id: " ".join(step.text.en for step in ask(id, damage="9S", attack_successes=2, successes=0).answer.steps)
        for id in ("vehicle-resistance", "passenger-resistance")
    }
    assert "from Serious to Destroyed" in said["vehicle-resistance"]
    assert "from Serious to Deadly" in said["passenger-resistance"]


def test_roll_shows_an_exploded_six_as_its_total():
    typed = tap_roll("vehicle-resistance", Scripted(6, 6, 2, 1, 6, 3), damage="9S", body="3")
    answer = ask("vehicle-resistance", **typed).answer
    assert list(answer.exhibits[0].dice) == [(14, True), (1, False), (9, True)]
    assert (answer.results["successes"], answer.results["level"]) == (2, "M")


@pytest.mark.parametrize("id", ["dodge", "crash-test", "vehicle-resistance", "passenger-resistance"])
def test_a_seeded_roll_repeats_and_leaves_the_odds_alone(id):
    typed = tap_roll(id, Random(7))
    assert typed == tap_roll(id, Random(7))
    before, after = ask(id).answer.results, ask(id, **typed).answer.results
    dice = [int(die) for die in typed["rolled"].split(",")]
    assert (len(dice), after["successes"]) == (before["dice"], sum(die >= before["target_number"] for die in dice))
    assert all(after[name] == value for name, value in before.items() if value is not None)


def test_one_die_showing_1_is_no_disaster_but_all_of_them_are():
    one, every = (ask("vehicle-resistance", damage="4M", body=3, rolled=dice).answer for dice in ("5, 1, 1", "1 1 1"))
    assert (one.results["successes"], one.results["disaster"], "disaster" in one.verdict.en) == (1, False, False)
    assert (every.results["successes"], every.results["disaster"], "disaster" in every.verdict.en) == (0, True, True)


def test_successes_typed_after_a_roll_win_even_over_dice_that_no_longer_fit():
    answer = ask("vehicle-resistance", damage="4S", body=4, rolled="1 1 1", successes=4).answer
    assert answer.results["level"] == "L"
    assert any("override" in step.text.en for step in answer.steps)


@pytest.mark.parametrize("stale", [{"successes": "9"}, {"rolled": "1 2"}, {"rolled": "x", "successes": "1"}])
def test_a_roll_that_no_longer_fits_has_a_message_and_roll_replaces_it(stale):
    assert set(ask("vehicle-resistance", body=3, **stale).errors) == {next(iter(stale))}
    typed = tap_roll("vehicle-resistance", Scripted(4, 4, 1), body="3", **stale)
    assert ask("vehicle-resistance", **typed).answer.results["successes"] == 2


def test_a_bare_six_counts_only_where_it_reaches_the_tn():
    assert ask("vehicle-resistance", damage="6M", body=1, rolled="6").answer.results["successes"] == 1
    assert set(ask("vehicle-resistance", damage="7M", body=1, rolled="6").errors) == {"rolled"}


def test_rolling_no_dice_scores_nothing_and_is_no_disaster():
    results = ask(
        "vehicle-resistance", **tap_roll("vehicle-resistance", Scripted(), damage="4S", body="0")
    ).answer.results
    assert (results["level"], results["disaster"]) == ("S", None)


def test_the_largest_pool_can_be_rolled():
    typed = tap_roll("crash-test", Random(1), skill="100", autonav="100", control_pool="100")
    assert (
        len(ask("crash-test", "fr", **typed | {"rolled": typed["rolled"].replace(",", ", ")}).values["rolled"]) == 300
    )


@pytest.mark.parametrize("id", ["dodge", "crash-test", "vehicle-resistance", "passenger-resistance"])
def test_a_six_and_its_reroll_are_typed_as_they_fell(id):
    four_dice = {"skill": 4, "control_pool": 4} if id == "dodge" else {"skill" if id == "crash-test" else "body": 4}
    assert ask(id, rolled="6+3 2 4 5", **four_dice).values["rolled"] == (9, 2, 4, 5)
    assert ask(id, rolled="6 + 6 + 1, 2, 4, 5", **four_dice).answer.exhibits[0].dice[0] == (13, True)
