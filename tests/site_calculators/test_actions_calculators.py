"""Attacks, grenades and stun shots, as they are asked and played through."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core.actions.special_actions import SPECIAL_ACTIONS
from site_calculators import Bars, Comparison, ThrownDice
from site_calculators.declarations import Calculator
from site_calculators.evaluation import roll
from site_calculators.fields import link_text
from tests.support.runs import Run
from tests.support.sites import ask, catalog

SEEDS = st.integers(0, 10_000)
TWO_HITS = {"action": "two-weapons", "attack_roll": "10 12"}


def answer(calculator, lang="en", **inputs):
    evaluation = ask(calculator, lang, **inputs)
    assert not evaluation.errors
    return evaluation.answer


def exhibit(found, kind):
    return next(each for each in found.exhibits if isinstance(each, kind))


def rolled(calculator, name, roller, **inputs):
    """The inputs after a tap on Roll."""
    typed = {key: link_text(value) for key, value in inputs.items()}
    return typed | roll(catalog().get(Calculator, calculator), typed, name, roller, "en")


def faces(typed):
    return [int(face) for face in typed.split(",") if face]


def shown(calculator, **inputs):
    evaluation = ask(calculator, **inputs)
    return {field.name for field in evaluation.calculator.fields if evaluation.applies(field)}


def test_the_actions_are_ranked_with_the_readers_own_marked():
    chart = exhibit(answer("attack-options", attack=5, defense=15, damage="1d8+2", perception=3), Bars)
    # (faces that hit + the 20 again) / 20 × the mean of a hit; then 2 × 3/12 × 6.5.
    assert [bar.value for bar in chart.bars] == pytest.approx([7.125, 5.7, 4.875, 3.9, 3.25])
    assert [bar.label.en for bar in chart.bars if bar.current] == ["Normal attack (A)"]


@pytest.mark.parametrize(
    ("at", "stance"), [("ranged", "simple-defense"), ("ranged", "total-defense"), ("melee", "cover")]
)
def test_a_stance_at_the_wrong_range_does_nothing_and_the_steps_say_so(at, stance):
    found = answer("attack-options", range=at, stance=stance)
    assert found.results == answer("attack-options", range=at).results
    assert "no effect" in found.steps[0].text.en
    assert "sans effet" in found.steps[0].text.fr


@pytest.mark.parametrize("action", ["aim-attack", "aim-damage", "aim-braced"])
def test_aiming_in_melee_is_refused_beside_the_action(action):
    assert list(ask("attack-options", range="melee", action=action).errors) == ["action"]


def test_a_tiny_average_is_not_written_as_zero():
    assert "<\u00a00.01 damage" in answer("attack-options", damage="4d6-23").verdict.en


@pytest.mark.parametrize(
    ("inputs", "hits", "dealt", "words"),
    [
        ({"attack_roll": 9}, 0, 0, "misses"),
        ({"attack_roll": 1, "attack": 50}, 0, 0, "Critical failure"),
        ({"attack_roll": 10}, 1, None, "roll 2d6+2"),
        ({"attack_roll": 10, "damage_roll": "3 4"}, 1, 9, "takes 9 damage"),
        ({"attack_roll": 20, "damage_roll": "3 4", "helpers": 2}, 1, 22, "Critical hit"),
        ({"attack_roll": 10, "damage": "7", "damage_roll": "3 4"}, 1, 7, "takes 7 damage"),
        ({"attack_roll": 20, "damage": "1d4-5", "damage_roll": 4}, 1, 0, "no damage"),
        ({"action": "two-weapons", "attack_roll": "9 12", "damage_roll": "1 2"}, 1, 5, "One of the two"),
        ({"action": "two-weapons", "attack_roll": "10 12", "damage_roll": "1 2 3 4"}, 2, 14, "Both attacks"),
        ({"attack_roll": 10, "damage_roll": "7"}, 1, 9, "takes 9 damage"),
        ({"attack_roll": 20, "damage_roll": "3+4"}, 1, 18, "Critical hit"),
        ({**TWO_HITS, "damage_roll": "3 11"}, 2, 18, "Both attacks"),
        ({"attack_roll": 10, "damage": "1d4-1d6+9", "damage_roll": "-3"}, 1, 6, "takes 6 damage"),
        ({"attack_roll": 5, "stunned": True, "stun": True, "damage_roll": "7"}, 1, 9, "9 temporary damage"),
    ],
)
def test_real_dice_give_the_real_outcome_of_an_attack(inputs, hits, dealt, words):
    found = answer("attack-options", **{"attack": 5, "defense": 15, "damage": "2d6+2", **inputs})
    assert (found.results["hits"], found.results["damage_dealt"]) == (hits, dealt)
    assert words in found.verdict.en


@pytest.mark.parametrize(
    ("calculator", "inputs", "field", "words"),
    [
        ("attack-options", {"attack_roll": "12 3"}, "attack_roll", "1 number"),
        ("attack-options", {"action": "two-weapons", "attack_roll": 12}, "attack_roll", "2 numbers"),
        ("attack-options", {"action": "two-weapons", "attack_roll": "13 2"}, "attack_roll", "from 1 to 12"),
        ("attack-options", {"attack_roll": 15, "damage_roll": "7 1"}, "damage_roll", "2d6+2 cannot show this"),
        ("stun-shot", {"damage": "3d6", "damage_roll": "1 2"}, "damage_roll", "3 in all"),
        ("stun-shot", {"damage": "3d6", "damage_roll": "19"}, "damage_roll", "3 to 18"),
        ("attack-options", {**TWO_HITS, "damage_roll": "3 4 5"}, "damage_roll", "one sum for each hit"),
        ("attack-options", {**TWO_HITS, "damage_roll": "14"}, "damage_roll", "one sum for each hit"),
        ("attack-options", {**TWO_HITS, "damage_roll": "7 13"}, "damage_roll", "2 to 12"),
        ("grenade", {"attack_roll": 21}, "attack_roll", "1 to 20"),
    ],
)
def test_a_roll_that_does_not_fit_gets_a_message_beside_it(calculator, inputs, field, words):
    errors = ask(calculator, **inputs).errors
    assert list(errors) == [field]
    assert words in errors[field].en.replace("\u00a0", " ")


@given(SEEDS)
def test_rolling_two_weapons_throws_two_d12_then_the_damage_of_each_hit(seed):
    roller = Random(seed)
    inputs = {"attack": 8, "defense": 15, "damage": "1d8+1d4+1", "action": "two-weapons", "damage_roll": "99"}
    typed = rolled("attack-options", "attack_roll", roller, **inputs)
    dice = faces(typed["attack_roll"])
    assert (len(dice), typed["damage_roll"]) == (2, "")
    assert max(dice) <= 12
    assert exhibit(answer("attack-options", **typed), ThrownDice).dice == [(face, face >= 7) for face in dice]
    hits = sum(face >= 7 for face in dice)
    assert ("damage_roll" in shown("attack-options", **typed)) == bool(hits)
    if hits:
        typed = rolled("attack-options", "damage_roll", roller, **typed)
    assert len(faces(typed["damage_roll"])) == 2 * hits
    assert answer("attack-options", **typed).results["damage_dealt"] == sum(faces(typed["damage_roll"])) + hits


def test_a_grenade_shows_both_positions_and_both_ranges():
    found = answer("grenade", distance=22, attack=5, from_cover=True)
    rows = [[cell.en for cell in row] for row in exhibit(found, Comparison).rows]
    assert rows == [["In the open", "15+", "30%"], ["From cover", "20", "5%"]]
    bars = [(bar.value, bar.current) for bar in exhibit(found, Bars).bars]
    assert bars == [(0.55, False), (0.3, False), (0.3, False), (0.05, True)]


@pytest.mark.parametrize(
    ("face", "outcome", "words"),
    [
        (1, "critical-failure", "thrower or an ally"),
        (14, "failure", "dud"),
        (15, "success", "on target"),
        (20, "critical-success", "only its normal damage"),
    ],
)
def test_a_grenades_die_gives_its_outcome_and_leaves_its_odds_alone(face, outcome, words):
    found = answer("grenade", distance=22, attack=5, attack_roll=face)
    assert (found.results["outcome"], found.results["p_success"]) == (outcome, 0.3)
    assert words in found.verdict.en


def test_rolling_a_grenade_can_show_every_face_of_a_d20():
    roller = Random(1)
    assert {int(rolled("grenade", "attack_roll", roller)["attack_roll"]) for _ in range(150)} == set(range(1, 21))


@pytest.mark.parametrize("distance", [22, 31])
def test_a_grenade_leads_to_a_shot_with_the_same_modifier_even_out_of_range(distance):
    shot = Run("grenade", distance=distance, attack=-2).follow("Shoot instead", defense=10)
    assert shot.results["needed_roll"] == 12


def test_setting_to_stun_carries_the_bonuses_the_critical_and_the_dice_already_rolled():
    shot = Run("attack-options", damage="1d8+1", action="aim-damage", perception=3, attack_roll=20, damage_roll=2)
    assert shot.follow("Set the weapon to stun").results["damage_dealt"] == (2 + 1 + 3) * 2


def test_the_second_of_two_hits_keeps_its_dice_and_meets_the_hit_points_left():
    shots = Run("attack-options", damage="1d8", action="two-weapons", attack_roll="11 12", damage_roll="5 6")
    first = shots.follow("Set the weapon to stun", hit_points=11, con_roll=19)
    assert (first.results["condition"], first.results["hit_points_left"]) == ("standing", 6)
    assert first.follow("Next hit").results["condition"] == "unconscious"


@pytest.mark.parametrize("inputs", [{"attack_roll": 2}, {"damage": "500", "helpers": 2}])
def test_no_stun_shot_is_offered_after_a_miss_or_past_the_limit_of_dice(inputs):
    assert answer("attack-options", **inputs).next_steps == []


@pytest.mark.parametrize(
    ("inputs", "condition", "asked"),
    [
        ({}, None, {"awake"}),
        ({"wound_threshold": 14, "awake": True}, None, set()),
        ({"damage_roll": "5 5"}, None, {"con_roll"}),
        ({"damage_roll": "5 5", "con_roll": 10}, "stunned", {"con_roll"}),
        ({"damage_roll": "10", "con_roll": 10}, "stunned", {"con_roll"}),
        ({"damage_roll": "11"}, "unconscious", {"awake"}),
        ({"damage_roll": "5 5", "con_roll": 11, "awake": True, "confusion_roll": 3}, "standing", {"con_roll"}),
        ({"damage_roll": "5 6", "con_roll": 20}, "unconscious", {"awake"}),
        ({"damage_roll": "1 1", "hit_points": 4, "awake": True}, "unconscious", {"awake", "confusion_roll"}),
        ({"damage": "0", "con_roll": 1}, "standing", set()),
    ],
)
def test_a_stun_shot_asks_for_what_is_due_and_ignores_the_rest(inputs, condition, asked):
    inputs = {"damage": "2d6+2", "wound_threshold": 12, "constitution": 1, "hit_points": 30, **inputs}
    found = answer("stun-shot", **inputs)
    assert (found.results["condition"], found.results["confused_hours"]) == (condition, None)
    assert shown("stun-shot", **inputs) & {"con_roll", "awake", "confusion_roll"} == asked
    assert ("wakes up" in found.verdict.en) == ("confusion_roll" in asked)


@given(SEEDS)
def test_a_stun_shot_can_be_rolled_to_its_end(seed):
    roller = Random(seed)
    inputs = {"damage": "2d6+2", "wound_threshold": 9, "constitution": 1, "con_roll": 20, "awake": True}
    typed = rolled("stun-shot", "damage_roll", roller, **inputs)
    assert (typed["con_roll"], typed["awake"]) == ("", "false")
    dealt = sum(faces(typed["damage_roll"])) + 2
    if dealt > 9:
        waking = Run("stun-shot", **typed).follow("Waking up")
        assert (waking.results["damage_dealt"], waking.results["hit_points_left"]) == (dealt, 20 - dealt)
        typed = rolled("stun-shot", "confusion_roll", roller, **waking.played.given)
        assert 1 <= int(typed["confusion_roll"]) <= 6
        assert answer("stun-shot", **typed).results["hours_until_clear"] == 1 + int(typed["confusion_roll"])
    else:
        typed = rolled("stun-shot", "con_roll", roller, **typed)
        stunned = int(typed["con_roll"]) + 1 < dealt
        assert answer("stun-shot", **typed).results["condition"] == ("stunned" if stunned else "standing")


@pytest.mark.parametrize(
    ("key", "result", "value"),
    [
        ("aid", "p_hit", 0.65),
        ("two-weapons", "p_hit", 0.25),
        ("simple-defense", "p_hit", 0.45),
        ("total-defense", "p_hit", 0.3),
        ("grenade", "p_success", 0.3),
        ("hold-at-gunpoint", "p_hit", 0.55),
        ("take-cover", "p_hit", 0.45),
        ("aimed-shot", "p_hit", 0.65),
    ],
)
def test_a_row_opens_one_calculator_with_its_action_in_effect(key, result, value):
    links = {each.id: each.inputs_for(SPECIAL_ACTIONS, SPECIAL_ACTIONS[key]) for each in catalog().all(Calculator)}
    ((calculator, inputs),) = [(id, inputs) for id, inputs in links.items() if inputs is not None]
    assert answer(calculator, **inputs).results[result] == value
