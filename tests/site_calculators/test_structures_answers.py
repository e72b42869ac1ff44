"""Rolls, chains and house rows in the calculators of structures and objects."""

from dataclasses import replace
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import Text
from rules_core.house_rules import HouseRules
from rules_core.structures.doors import DOORS, Door
from rules_core.structures.walls import Wall
from site_calculators import Bars, Columns, ThrownDice, permalinks
from site_calculators.declarations import Calculator
from site_calculators.evaluation import evaluate, roll
from tests.support.runs import Run
from tests.support.sites import ask, catalog


def follow(run, words, **typed):
    (label,) = [offer for offer in run.offers if words in offer]
    return run.follow(label, **typed)


def exhibit(evaluation, kind):
    (found,) = [each for each in evaluation.answer.exhibits if isinstance(each, kind)]
    return found


def results(evaluation, *names):
    return tuple(evaluation.answer.results[name] for name in names)


def smashed(damage, hardness, hit_points, hits):
    return float((hits @ (damage - hardness).map(lambda n: max(n, 0))).probability(">=", hit_points))


@pytest.mark.parametrize(
    ("calculator", "inputs", "needed"),
    [
        ("breaking-dc", {"target": "door-wood", "strength": 3}, 13),
        ("wall-climb", {"wall": "wall-stone", "athletics": 6}, 9),
    ],
)
def test_a_typed_d20_gives_the_outcome_and_leaves_the_odds(calculator, inputs, needed):
    for face, success, word in ((needed, True, "succeeds"), (needed - 1, False, "fails")):
        asked = ask(calculator, **inputs, roll=face)
        assert results(asked, "success", "p_success") == (success, (21 - needed) / 20)
        assert word in asked.answer.verdict.en
        assert exhibit(asked, ThrownDice).dice == [(face, success)]


@pytest.mark.parametrize(
    ("calculator", "faces"), [("breaking-dc", [20]), ("wall-climb", [20]), ("smash-object", [8, 8, 8, 8])]
)
def test_a_seeded_roll_throws_the_rules_dice(calculator, faces):
    twin = Random(7)
    expected = ",".join(str(twin.randint(1, top)) for top in faces)
    assert roll(catalog().get(Calculator, calculator), {}, "roll", Random(7), "en") == {"roll": expected}


@pytest.mark.parametrize("shown", ["6 5 4", "15", "6+5+4", "6 + 5 + 4", "3+3 5 4"])
def test_damage_is_typed_die_by_die_or_as_a_sum(shown):
    hit = ask("smash-object", target="door-steel", damage="3d6+12", roll=shown)
    assert results(hit, "dealt", "hp_left", "condition") == (7, 53, "damaged")


@pytest.mark.parametrize(
    ("damage", "shown"), [("3d6", "6 5"), ("3d6", "7 1 1"), ("3d6", "19"), ("1d6+4", "7"), ("9", "3")]
)
def test_a_roll_that_the_dice_cannot_show_is_refused_beside_its_field(damage, shown):
    assert list(ask("smash-object", damage=damage, roll=shown).errors) == ["roll"]


def test_hits_add_up_until_the_door_is_broken_then_forced_then_destroyed():
    first = Run("smash-object", target="door-steel", damage="4d10+10", roll="10 10 10 10", strength=9, wall="wall-wood")
    assert results(first, "hp_left", "condition") == (30, "damaged")
    second = follow(first, "Next hit", roll="11")
    assert results(second, "hp_left", "condition") == (29, "broken")
    forcing = follow(second, "Force the broken object (DC 26)")
    assert results(forcing, "dc", "bonus") == (26, 9)
    last = follow(forcing, "Smash it instead", roll="39")
    assert results(last, "hp_left", "condition") == (0, "destroyed")
    assert last.answer.next_steps == []


def test_fixed_damage_lands_without_a_roll():
    assert follow(Run("smash-object", target="door-steel", damage="30"), "Land this hit").inputs("lost_hp") == ["10"]


def test_a_door_said_to_be_broken_is_struck_as_one():
    assert follow(Run("breaking-dc", target="task-steel-door", broken=True), "Smash it").inputs("lost_hp") == ["31"]


def test_a_destroyed_object_takes_no_more_hits():
    assert results(ask("smash-object", target="lock", lost_hp=31, damage="1"), "mean_hits", "p_within") == (0, 1)


@pytest.mark.parametrize(
    ("calculator", "inputs", "figures"),
    [
        ("object-stats", {"level": 15, "sturdy": True}, (35, 90)),
        ("material-thickness", {"material": "steel", "thickness": 10}, (20, 120)),
    ],
)
def test_worked_out_statistics_can_be_smashed(calculator, inputs, figures):
    assert results(follow(Run(calculator, **inputs), "Smash"), "hardness", "hit_points") == figures


def test_a_slab_with_more_hit_points_than_can_be_smashed_offers_no_dead_end():
    answer = ask("material-thickness", material="pure-adamantine", thickness=400).answer
    assert (answer.results["hit_points"], answer.next_steps) == (12_800, [])


def test_the_chart_has_the_chance_after_each_hit():
    chart = exhibit(ask("smash-object", target="door-wood", damage="2d6", hits=8), Columns)
    expected = [smashed(2 @ icepool.d6, 5, 15, hits) for hits in range(1, 9)]
    assert [bar.value for bar in chart.bars] == pytest.approx(expected, abs=1e-12)


def test_the_ways_through_an_airlock_stand_side_by_side():
    forcing = Run("breaking-dc", target="door-airlock", strength=9, size="gargantuan", rounds=8)
    ways = follow(forcing, "Compare", damage="5d10+19", wall="wall-steel")
    damage = 5 @ icepool.d10 + 19
    expected = [1 - 0.9**8, smashed(damage, 35, 160, 8), 1 - 0.4**8, smashed(damage, 20, 90, 8)]
    bars = exhibit(ways, Bars).bars
    assert [bar.value for bar in bars] == pytest.approx(expected, abs=1e-12)
    assert [bar.current for bar in bars] == [False, False, False, True]
    assert "smash the wall" in ways.answer.verdict.en


def test_a_doors_vulnerability_is_not_the_walls_unless_the_reader_says_so():
    inputs = {"target": "door-steel", "damage": "15", "ignore_hardness": True, "wall": "wall-steel"}
    assert results(ask("smash-object", **inputs), "p_within", "p_wall_smash") == (1, 0)
    assert results(ask("smash-object", **inputs, wall_vulnerable=True), "p_wall_smash") == (1,)


def test_against_the_clock_a_hit_uses_up_a_round():
    hit = Run("smash-object", damage="1d6+20", roll="3", hits=10, wall="wall-steel")
    assert follow(hit, "Next hit").inputs("hits") == follow(hit, "Force it").inputs("rounds") == ["9"]


@given(st.text("0123456789 ,/-−d+x", max_size=12), st.sampled_from(["2d6+3", "1d8-1d4", "7"]))
def test_any_typed_roll_gives_an_answer_or_a_message_beside_it(typed, damage):
    asked = ask("smash-object", damage=damage, roll=typed)
    assert list(asked.errors) == ([] if asked.answer else ["roll"])


@pytest.mark.parametrize(("typed", "key"), [("Steel door", "door-steel"), ("mur en acier", "wall-steel")])
def test_a_target_is_known_by_the_name_that_its_picker_shows(typed, key):
    assert ask("breaking-dc", target=typed).values["target"].key == key


def test_a_link_to_a_door_task_carries_the_house_door_that_it_follows():
    house = HouseRules({"doors": [replace(DOORS["door-steel"], stuck_dc=33, house_rule=True)]})
    calculator, typed = catalog().get(Calculator, "breaking-dc"), {"target": "task-steel-door"}
    link = permalinks.house_parameter(catalog(), house, evaluate(calculator, typed, "en", house).values.values())
    elsewhere = evaluate(calculator, typed, "en", permalinks.read_house_parameter(catalog(), link))
    assert results(elsewhere, "dc") == (33,)


DC = st.sampled_from([0, 17, 1000])
HARDNESS, HIT_POINTS = st.sampled_from([0, 10, 10_000]), st.sampled_from([1, 2, 10_000])
HOUSE = {"name": st.just(Text.verbatim("Herse {x}")), "thickness": st.none(), "house_rule": st.just(True)}
HOUSE |= {"hardness": HARDNESS, "hit_points": HIT_POINTS}


@given(
    st.builds(Door, key=st.just("door-x"), stuck_dc=st.none() | DC, locked_dc=st.none() | DC, **HOUSE),
    st.builds(Wall, key=st.just("wall-x"), break_dc=DC, climb_dc=DC, **HOUSE),
    st.sampled_from(["breaking-dc", "smash-object"]),
    st.sampled_from(["door-x", "wall-x"]),
)
def test_any_house_row_gives_an_answer_in_its_own_name_or_a_message(door, wall, id, target):
    house, calculator = HouseRules({"doors": [door], "walls": [wall]}), catalog().get(Calculator, id)
    alone = evaluate(calculator, {"target": target}, "fr", house)
    if id == "breaking-dc" and target == "door-x" and door.stuck_dc is None:
        assert list(alone.errors) == ["target" if door.locked_dc is None else "door_state"]
    else:
        assert alone.answer.verdict.fr.startswith("Herse {x}")
        assert evaluate(calculator, {"target": target, "wall": "wall-x"}, "fr", house).answer


@pytest.mark.parametrize("calculator", ["breaking-dc", "wall-climb"])
def test_a_d20_may_be_typed_as_a_sum(calculator):
    assert exhibit(ask(calculator, roll="6+3"), ThrownDice).dice[0][0] == 9


@pytest.mark.parametrize("other", ["door-airlock", "wall-steel", "light-fixture", "custom"])
def test_another_target_has_not_lost_the_doors_hit_points(other):
    hit = Run("smash-object", target="door-steel", damage="4d10+1", roll="40")
    assert follow(follow(hit, "Force it instead"), "Smash it instead").inputs("lost_hp", "damage") == ["21", "4d10+1"]
    again = follow(follow(hit, "Force it instead", target=other), "Smash it instead")
    assert again.inputs("target", "lost_hp", "damage") == [other, "0", "4d10+1"]


def test_another_target_is_not_broken_because_the_door_was():
    hit = Run("smash-object", target="door-steel", lost_hp=40)
    assert follow(hit, "Force the broken", target="door-airlock").results["dc"] == 40


def test_a_door_keeps_its_damage_through_its_own_task():
    task = follow(Run("smash-object", target="door-steel", lost_hp=40), "Force the broken", target="task-steel-door")
    assert task.results["dc"] == 26
    assert follow(task, "Smash it").inputs("target", "lost_hp") == ["door-steel", "40"]


def test_forcing_instead_does_not_land_a_fixed_hit():
    forcing = follow(Run("smash-object", target="door-steel", damage="55"), "Force it instead (DC 28)")
    assert follow(forcing, "Smash it").inputs("lost_hp") == ["0"]


def test_a_failed_try_uses_up_a_round_and_offers_another():
    failed = Run("breaking-dc", target="door-wood", door_state="locked", strength=4, rounds=10, roll=2)
    again = failed.follow("Try again (9 rounds left)")
    assert again.inputs("rounds", "roll", "strength", "door_state") == ["9", "", "4", "locked"]
    assert again.results["p_within"] == pytest.approx(1 - 0.65**9)
    assert follow(failed, "Smash it").inputs("hits") == follow(failed, "Compare").inputs("hits") == ["9"]


@pytest.mark.parametrize("typed", [{"rounds": 1, "roll": 2}, {"roll": 20}, {"target": "door-airlock", "roll": 2}, {}])
def test_no_other_try_is_offered_without_time_need_or_hope(typed):
    assert not [offer for offer in Run("breaking-dc", **typed).offers if "again" in offer]


@pytest.mark.parametrize("target", ["task-rope-bonds", "custom"])
def test_what_has_no_known_hit_points_stays_broken_for_the_next_try(target):
    assert follow(Run("breaking-dc", target=target, broken=True, roll=1), "Try again").results["dc"] == 18


def test_a_comparison_names_its_tiles_and_leads_to_the_wall():
    ways = Run(
        "smash-object", target="door-airlock", damage="4d8+13", penetration=2, lost_hp=5, wall="wall-steel", hits=8
    )
    assert "smash the wall" in ways.answer.verdict.en
    assert [figure.label.en.split(":")[0] for figure in ways.answer.figures if figure.label] == ["Airlock"] * 4
    wall = ways.follow("Smash the wall")
    assert wall.inputs("target", "lost_hp", "hits", "wall") == ["wall-steel", "0", "8", ""]
    expected = smashed(4 @ icepool.d8 + 13, 20 - 2, 90, 8)
    assert (ways.results["p_wall_smash"], wall.results["p_within"]) == pytest.approx((expected, expected))


def test_the_wall_can_be_forced_only_if_there_is_a_chance():
    assert not [
        offer for offer in Run("smash-object", wall="wall-steel", strength=9).offers if "Force the wall" in offer
    ]
    forcing = follow(Run("smash-object", wall="wall-steel", strength=10, lost_hp=40), "Force the wall (DC 30)")
    assert results(forcing, "dc", "needed_roll") == (30, 20)


def test_the_wall_of_a_comparison_comes_back_after_forcing():
    forcing = follow(Run("smash-object", wall="wall-wood"), "Force it instead")
    assert follow(forcing, "Compare").inputs("wall") == ["wall-wood"]


def test_an_older_link_hands_on_what_it_carries():
    link = {"target": "custom", "hardness": 18, "hit_points": 74, "lost_hp": 4, "damage": "2d6", "double_damage": True}
    smashing = follow(Run("breaking-dc", **link), "Smash it")
    assert smashing.inputs(*link) == ["custom", "18", "74", "4", "2d6", "true"]


def test_a_large_mean_is_a_whole_number_of_hits():
    verdict = ask("smash-object", target="door-airlock", damage="3d10+14").answer.verdict
    assert "en moyenne 326 coups" in " ".join(verdict.fr.split())


@given(st.integers(0, 40), st.integers(0, 30), st.integers(0, 60), st.booleans())
def test_penetration_lowers_hardness_and_never_adds_damage(hardness, level, damage, doubled):
    inputs = {"hardness": hardness, "hit_points": 500, "damage": f"1d2+{damage}", "double_damage": doubled}
    hit = ask("smash-object", target="custom", penetration=level, roll=1, **inputs)
    stopped = hardness - min(level, hardness)
    assert results(hit, "dealt", "hardness") == (max(0, (damage + 1) * (1 + doubled) - stopped), hardness)


@pytest.mark.parametrize(("score", "modifier"), [(0, -5), (1, -5), (9, -1), (10, 0), (11, 0), (18, 4), (19, 4)])
def test_a_strength_score_gives_the_modifier_for_the_whole_run(score, modifier):
    forcing = Run("breaking-dc", strength=7, strength_score=score)
    assert forcing.results["bonus"] == modifier
    assert follow(forcing, "Compare").inputs("strength") == [str(modifier)]
