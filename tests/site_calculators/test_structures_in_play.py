"""Doors, walls and the characters in front of them, as participants of a fight."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import HouseRules, InputError
from rules_core.structures.doors import DOORS
from rules_core.structures.materials import MATERIALS
from site_calculators.declarations import Calculator
from site_calculators.fields import as_typed
from site_calculators.runs.casting import candidates
from site_calculators.runs.recording import events_of
from site_calculators.screen.changes import apply_change
from site_calculators.screen.fight import Fight
from site_calculators.screen.kept_rows import write_rows
from site_calculators.structures.participants import OBJECT
from tests.support.runs import Run, act, fight_of, results_of, view
from tests.support.sites import CHECKOUT, catalog


def thing(**setup):
    return fight_of(door=("object", setup))


def shows(fight, *names, who="door"):
    return [json.loads(json.dumps(results_of(fight, who)[name], default=lambda each: each.value)) for name in names]


def status(fight, who="door"):
    return fight.participants[who].tracker.status(fight.participants[who].state)


def log(fight, *changes):
    lines = []
    for change in changes:
        fight, line = apply_change(view(), fight, change)
        lines.append(" ".join(line.text.en.split()))
    return lines


def parts(fight, who="door"):
    """The calculators in which someone can fill a role."""
    return {
        calculator.id
        for calculator in catalog().all(Calculator, "structures")
        for role in calculator.roles.values()
        if who in [each.id for each in candidates(fight, role)]
    }


def party():
    return fight_of(
        kira=("door-character", {"strength_score": 18, "damage": "2d6+20", "penetration": 4}),
        robot=("door-character", {"strength": 5, "size": "large", "damage": "45", "athletics": 2}),
        novice=("door-character", {}),
        door=("object", {"target": "door-steel", "door_state": "locked"}),
        wall=("object", {"target": "wall-wood"}),
    )


def at_the_door(calculator, fight, who, **typed):
    return Run(calculator, fight, {"character": who, "object": "door"}, **typed)


def test_a_party_takes_turns_on_one_door_each_with_their_own_figures():
    shove = at_the_door("breaking-dc", party(), "robot", roll=17)
    assert [shove.results[name] for name in ("bonus", "dc", "success")] == [9, 28, False]
    assert shove.played.changes == ()
    shot = at_the_door("smash-object", shove.after, "kira", roll="3 4")
    assert log(shot.before, *shot.played.changes) == [
        "2d6+20 (3, 4). Hit for 27, penetration 4: 11 HP lost, 49 left.",
    ]
    punch = at_the_door("smash-object", shot.after, "robot")
    assert shows(punch.after, "hp_left", "condition", "break_dc") == [24, "broken", 26]
    assert at_the_door("breaking-dc", punch.after, "kira").results["bonus"] == 4
    last = at_the_door("breaking-dc", punch.after, "robot", roll=17)
    assert last.results["success"]
    assert status(last.after).brief.en.startswith("Forced")
    assert (shows(last.after, "forced", "hp_left"), parts(last.after)) == ([True, 24], {"smash-object"})
    assert "breaking-dc" in parts(act(last.after, "door", ".set", forced=False))


@pytest.mark.parametrize(("wall", "name"), [("wall-plastic", "Plastic wall"), ("wall-wood", "Wooden wall 2")])
def test_the_wall_of_a_comparison_joins_the_fight_under_its_own_name(wall, name):
    fight = Fight()
    for who, target in (("door", "door-steel"), ("wall", "wall-wood")):
        fight = act(fight, who, ".join", {"kind": "object"}, target=target)
    hit = Run("smash-object", fight, {"object": "door"}, wall=wall).follow("Smash the wall", roll=10)
    (event,) = events_of(view(), fight, [hit.played], "new")
    lines = log(fight, *event["changes"])
    for change in event["changes"]:
        fight, _ = apply_change(view(), fight, change)
    assert [" ".join(each.text.en.split()) for each in fight.order] == ["Steel door", "Wooden wall", name]
    assert lines[1] == f"Target: {name.removesuffix(' 2')}."
    assert shows(fight, "hp_left") == [60]


def test_a_forecast_changes_nothing():
    assert at_the_door("smash-object", party(), "kira").played.changes == ()
    assert at_the_door("breaking-dc", party(), "novice").played.changes == ()


def test_a_character_is_asked_once_for_what_nobody_knows():
    first = at_the_door("breaking-dc", party(), "novice", strength_score=14)
    assert at_the_door("breaking-dc", first.before, "novice").assumed >= {"strength", "size"}
    assert at_the_door("breaking-dc", first.after, "novice").results["bonus"] == 2
    changed = at_the_door("breaking-dc", first.after, "novice", strength=6)
    assert changed.results["bonus"] == at_the_door("breaking-dc", changed.after, "novice").results["bonus"] == 6


def test_a_character_climbs_the_wall_that_is_in_the_fight():
    climb = Run("wall-climb", party(), {"character": "robot", "wall": "wall"}, roll=19)
    assert [climb.results[name] for name in ("dc", "needed_roll", "success")] == [21, 19, True]


@pytest.mark.parametrize(
    ("target", "calculators"),
    [
        ("lock", {"smash-object"}),
        ("task-rope-bonds", {"breaking-dc"}),
        ("door-wood", {"smash-object", "breaking-dc"}),
        ("light-fixture", {"smash-object", "breaking-dc"}),
        ("custom", {"smash-object", "breaking-dc"}),
        ("wall-wood", {"smash-object", "breaking-dc", "wall-climb"}),
    ],
)
def test_an_object_only_plays_the_parts_that_the_rules_give_it(target, calculators):
    assert parts(thing(target=target)) == calculators
    assert status(thing(target=target)).brief


def test_nothing_is_left_to_do_to_a_destroyed_wall():
    assert parts(thing(target="wall-wood", lost_hp=60)) == set()


def test_a_doors_dc_is_only_shown_once_its_state_settles_it():
    setups = [{"target": "door-wood"}, {"target": "door-wood", "door_state": "locked"}, {"target": "door-steel"}]
    assert [shows(thing(**setup), "break_dc") for setup in setups] == [[None], [18], [28]]


def test_a_changed_row_keeps_its_damage_and_another_target_starts_whole():
    door = thing(target="door-steel", lost_hp=21, door_state="locked")
    rows = HouseRules({"doors": [replace(DOORS["door-steel"], hit_points=100, locked_dc=31, house_rule=True)]})
    changed = act(door, "door", ".set", write_rows(catalog(), rows), target="door-steel")
    assert shows(changed, "hp_left", "break_dc") == [79, 31]
    assert shows(act(act(door, "door", "forced"), "door", ".set", target="door-airlock"), "hp_left", "forced") == [
        160,
        False,
    ]


def test_a_listed_door_that_becomes_another_object_takes_the_figures_that_it_is_given():
    other = act(thing(target="door-steel", lost_hp=21), "door", ".set", target="custom")
    assert "smash-object" not in parts(other)
    assert shows(act(other, "door", ".set", hardness=20, hit_points=60), "hardness", "hp_left") == [20, 60]


def test_a_material_makes_an_object_whose_thickness_gives_its_hit_points():
    pane = thing(**OBJECT.inputs_for(MATERIALS, MATERIALS["steel"]))
    assert shows(pane, "hardness", "hp_left") == [20, 30]
    thick = act(act(pane, "door", "hit", damage=27), "door", ".set", thickness=10)
    assert shows(thick, "hp_left") == [113]
    assert "Iron, steel" in status(thick).subject.en
    assert Run("smash-object", thick, {"object": "door"}, damage="1d4+20", roll=3).results["hp_left"] == 110


def test_an_objects_own_vulnerability_counts_for_every_hit():
    door = act(thing(target="door-wood"), "door", ".set", double_damage=True)
    assert "Double damage" in status(door).verdict.en
    assert shows(act(door, "door", "hit", damage=7), "hp_left") == [6]
    assert shows(Run("smash-object", door, {"object": "door"}, damage="7").after, "hp_left") == [6]


HITS = st.lists(st.tuples(st.integers(0, 30), st.booleans(), st.booleans(), st.integers(0, 25)), max_size=6)


@given(st.integers(0, 20), st.integers(1, 60), HITS)
def test_an_object_is_broken_past_half_its_hit_points_and_destroyed_at_none(hardness, hit_points, hits):
    by_hand = by_runs = thing(target="custom", hardness=hardness, hit_points=hit_points)
    left = hit_points
    for damage, doubled, ignored, level in hits:
        if left:
            blow = {"damage": damage, "double_damage": doubled, "ignore_hardness": ignored, "penetration": level}
            by_hand = act(by_hand, "door", "hit", **blow)
            by_runs = Run("smash-object", by_runs, {"object": "door"}, **blow).after
            left = max(0, left - max(0, damage * (1 + doubled) - max(0, hardness - level) * (not ignored)))
    standing = "whole" if left == hit_points else "broken" if 2 * left < hit_points else "damaged"
    for fight in (by_hand, by_runs):
        assert shows(fight, "hp_left", "condition") == [left, standing if left else "destroyed"]
    if left in (0, hit_points):
        with pytest.raises(InputError):
            act(by_hand, "door", "repair", hit_points=1)
    else:
        assert shows(act(by_hand, "door", "repair", hit_points=1), "hp_left") == [left + 1]


def test_rolled_dice_are_stored_and_never_rolled_again():
    twin, (action,) = random.Random(7), [each for each in OBJECT.actions if each.id == "roll"]
    faces = [twin.randint(1, 8) for _ in range(3)]
    thrown = action.roll({"dice": action.fields[0].parse("3d8 + 20", "en", None)}, random.Random(7))
    change = {"who": "door", "action": "roll", "inputs": as_typed({"dice": "3d8 + 20", **thrown})}
    after, line = apply_change(view(), thing(target="door-steel"), change)
    assert (shows(after, "hp_left"), [face for face, _ in line.dice.dice]) == ([60 - sum(faces)], faces)


def test_a_hit_with_no_damage_is_refused_by_name():
    with pytest.raises(InputError) as refused:
        act(thing(), "door", "hit", damage="")
    assert "Damage rolled" in refused.value.message.en


def test_the_first_releases_objects_replay_to_the_same_log():
    frozen = CHECKOUT / "tests/released/frozen/1707fbd"
    stored = json.loads((frozen / "given/backup.json").read_bytes())["trackers"]
    shown = {each["name"]: each for each in json.loads((frozen / "device.json").read_bytes())["trackers"]}
    objects = [record for record in stored if record["kind"] == "object"]
    assert len(objects) == 2
    for record in objects:
        fight = act(Fight(), "door", ".join", {"kind": "object", "rows": record["house"]}, **record["setup"])
        assert log(fight, *({"who": "door", **event} for event in record["events"])) == shown[record["name"]]["log"]
