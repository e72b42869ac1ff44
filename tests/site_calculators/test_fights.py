"""The fight on the Screen, through the worker's operation. Expected values are worked from the rules."""

import json
import random
import re

import pytest

from rules_core.tables import Table
from site_calculators.declarations import Calculator
from site_calculators.evaluation import evaluate
from site_calculators.screen import Tracker
from tests.site_calculators.test_runs_in_pages import BIKE, FRAGILE, car
from tests.support.runs import Screen, results_in, words
from tests.support.sites import ask, catalog

MARKUP = "<img src=x> {n}"
VAN = BIKE | {"name": "Van", "speed": 150, "body": 4, "skill": 3, "control_pool": 5, "willpower": 4}


def row(key, **cells):
    return {"key": key, "name": {"fr": key.title(), "en": key.title()}, **cells, "house_rule": True}


ROSTERS = {
    "rigger-vehicles": [row("courier", handling=3, handling_off_road=5, speed=180, body=2, armor=0, autonav=1)],
    "rigger-weapons": [row("cannon", damage="14D", anti_vehicle=True)],
    "combatants": [row("guard", defense=14, hit_points=12, attack=3, damage="1d8+1", initiative=11)],
}


def test_a_ram_asks_nothing_that_is_known_and_opens_each_test_in_turn():
    screen = Screen().add("rigged-vehicle", **VAN).add("rigged-vehicle", **BIKE)
    screen.tap("Van").tap("Ramming or crash").tap("Bike")
    asked = screen.html.partition("</details>")[2]
    assert re.findall(r'data-field="(\w+)"', asked) == ["head_on"]
    # A difference of 60 is 6M. The van has Body 4 and 3 dice of its pool, the bike Body 2 and 6.
    assert results_in(screen.send().html)["dice"] == 7
    assert results_in(screen.send(successes=4).html)["dice"] == 8
    screen.send(successes=2)
    assert screen.rows == ["Van 150 m/turn Intact, pool 2/5", "Bike 90 m/turn Light damage, pool 4/10 Owes: crash test"]
    assert results_in(screen.html).items() >= {"dice": 10, "target_number": 4}.items()
    assert screen.send(successes=1).focus == {}
    assert screen.log[-1].startswith("Bike — With 1 success, the driver keeps control.")


def test_a_test_that_was_made_in_another_tab_is_no_longer_open():
    screen = Screen().add("rigged-vehicle", **VAN).add("rigged-vehicle", **BIKE)
    stale = screen.tap("Van").tap("Ramming or crash").tap("Bike").send().focus
    screen.send(successes=4)
    assert screen.press("focus", stale).focus == {}
    assert screen.undo().press("focus", stale).focus == stale


def test_a_card_names_its_role_where_it_could_be_mistaken():
    labels = [label for label, _, _ in Screen().add("combatant", name="Hero").tap("Hero").buttons]
    assert {"Attack options (attacker)", "Stun shot (target)"} <= set(labels)


def test_an_edit_logs_only_what_was_changed():
    screen = Screen().add("combatant", name="Hero").tap("Hero").tap("Edit").send(defense=14, stun=False)
    assert screen.log[-1] == "Hero — DEF: 14."


def test_a_way_on_that_the_last_key_took_away_leads_nowhere():
    screen = Screen().enlist("vehicles", "sports-car").tap("Sports car").tap("Shot at a vehicle")
    screen.focus |= {"typed": {"damage": "8"}}
    assert (screen.tap("Piloting test failed").focus["typed"], len(screen.events)) == ({"damage": "8"}, 1)


def test_a_passenger_does_not_act_on_their_vehicle_in_the_log():
    screen = Screen().add("rigged-vehicle", **VAN, passengers="Ana").tap("Ana").tap("Character’s resistance")
    assert screen.send(successes=0).log[-1].startswith("Ana — With 0 successes")


def test_what_is_typed_for_a_participant_is_remembered_and_a_default_is_not():
    screen = Screen().add("rigged-vehicle", name="Van").tap("Van").tap("Crash test")
    assert "Assumed values. Handling: 4;" in words(screen.html)
    screen.send(handling=6, successes=1).tap("Van").tap("Crash test")
    assert "Already known — Handling 6" in words(screen.html)
    assert "Assumed values. Autonav: 0;" in words(screen.html)


def test_someone_who_was_not_in_the_fight_joins_it_with_the_test_that_they_owe():
    screen = Screen().add("rigged-vehicle", **BIKE).tap("Bike").tap("Hitting a pedestrian").send()
    assert screen.rows[1] == "Character Unhurt Owes: the pedestrian resists 9D"


def test_passengers_wait_for_their_rigger_in_the_first_pass_alone():
    screen = Screen().add("rigged-vehicle", name="Van", initiative=8, passengers="Ana, Bo")
    screen.add("any-combatant", name="Guard", initiative=10).tap("Ana").tap("Edit").send(initiative=15)
    assert screen.names == ["Guard", "Van", "Ana", "Bo"]
    screen.tap("Next up: Van").tap("Next up: Ana").tap("Next up: Bo").tap("Next pass")
    assert screen.names == ["Ana", "Guard", "Van", "Bo"]
    assert screen.tap("Next turn").names[:3] == ["Guard", "Van", "Ana"]
    screen.press("focus", {}).tap("Van").tap("Edit").send(rigged=False)
    assert screen.names[:3] == ["Ana", "Guard", "Van"]


def test_initiative_is_rolled_from_the_dice_given_and_a_typed_score_stays():
    screen = (
        Screen()
        .add("any-combatant", name="Guard", count=3, initiative="2d6+1")
        .add("any-combatant", name="Boss", initiative=8)
    )
    roller = random.Random("s")
    scores = {f"Guard {n}": roller.randint(1, 6) + roller.randint(1, 6) + 1 for n in (1, 2, 3)} | {"Boss": 8}
    screen.tap("Roll initiative", seed="s")
    assert screen.rows == [f"{scores[name]} {name} No damage" for name in sorted(scores, key=scores.get, reverse=True)]


def test_a_new_turn_refills_pools_and_counts_conditions_down():
    screen = Screen().add("rigged-vehicle", **BIKE).add("any-combatant", name="Guard", hit_points=12)
    screen.tap("Bike").tap("Use pool").send(dice=7).tap("Guard").send(damage=5)
    screen.tap("+ Condition").send(condition="Blinded", turns=2).tap("+ Condition").send(condition="Prone")
    assert screen.tap("Next turn").rows == [
        "Bike 90 m/turn Intact, pool 10/10",
        "Guard 7 of 12 HP, Blinded (1 turn), Prone",
    ]
    assert screen.tap("Next turn").log[-1] == "Turn 3. Guard is no longer: Blinded."
    assert screen.tap("End: Prone").tap("Healing").send(amount=9).rows[1] == "Guard 12 of 12 HP"


def test_a_copy_starts_fresh_and_whoever_is_removed_can_be_brought_back():
    screen = Screen().add("any-combatant", name="Guard", hit_points=12).tap("Guard").send(damage=5)
    screen.tap("Edit").send(hit_points=20, note="Has the key").tap("Copy").tap("Remove")
    assert screen.rows == ["Guard 2 20 of 20 HP"]
    later = Screen(screen.events).tap("+ Add").tap("Guard")
    assert later.rows == ["Guard 15 of 20 HP", "Guard 2 20 of 20 HP"]
    assert "Has the key" in later.press("focus", {}).tap("Guard 2").html


@pytest.mark.parametrize("id", catalog().ids(Table))
def test_any_row_becomes_a_participant(id):
    table = catalog().house_rules(ROSTERS).apply(catalog().get(Table, id))
    for each in (table.rows[0], table.rows[-1]):
        screen = Screen(house=ROSTERS).enlist(id, each.key)
        assert screen.refusal == ""
        assert each.name.en.lower().split()[0] in screen.names[0].lower()
        assert screen.tap(screen.names[0]).focus == {"who": screen.events[0]["changes"][0]["who"]}


def test_a_rosters_rows_fill_the_calculators_that_they_fit():
    screen = Screen(house=ROSTERS).enlist("rigger-weapons", "cannon").enlist("rigger-vehicles", "courier")
    screen.tap("Cannon").tap("Attack on a vehicle").tap("Courier")
    assert results_in(screen.html) == {"power": 14, "level": "D", "target_number": 14}
    house = catalog().house_rules(ROSTERS)
    table = house.apply(catalog().get(Table, "rigger-vehicles"))
    opened = {each.id: each.inputs_for(table, table["courier"]) for each in catalog().all(Calculator)}
    assert opened["crash-test"] == {"handling": 3, "autonav": 1, "speed": 180}
    assert (opened["combat-spell"], opened["grenade"]) == ({"body": 2, "armor": 0}, None)


def test_a_changed_row_is_offered_and_taken_from_then_on():
    screen = Screen().enlist("vehicles", "standard-car").tap("Standard car").tap("Vehicle hit").send(damage=2)
    screen.house = FRAGILE
    assert screen.card("Standard car")["state"] == "deteriorated"
    assert "its row has changed" in screen.rows[0]
    screen.tap("Shot at a vehicle")
    assert results_in(screen.press("focus", screen.focus | {"typed": {"damage": "2"}}).html)["state"] == "deteriorated"
    screen.card("Standard car")
    assert screen.tap("Take the new ones").card("Standard car")["state"] == "deteriorated"
    assert "changed" not in screen.rows[0]
    assert screen.send(damage=2).card("Standard car")["state"] == "exploded"


def test_taking_a_changed_row_keeps_the_speed_that_the_vehicle_has_reached():
    screen = Screen(house=ROSTERS).enlist("rigger-vehicles", "courier").tap("Courier").tap("Edit").send(speed=40)
    screen.house = {"rigger-vehicles": [ROSTERS["rigger-vehicles"][0] | {"body": 5}]}
    assert "Speed 40 · Handling 3 · Vehicle’s Body 5" in words(screen.draw().tap("Take the new ones").html)


def played_at_random(seed, taps=70, house=None):
    """A fight in which every kind takes part, and whatever is on offer gets tapped."""
    roller, screen = random.Random(seed), Screen(house=house)
    screen.add("rigged-vehicle", **VAN, passengers="Ana").add("rigged-vehicle", **BIKE).enlist(
        "vehicles", "standard-car"
    )
    for kind in roller.sample(catalog().ids(Tracker), 4):
        screen.add(kind, count=roller.choice([1, 2]))
    for _ in range(taps):
        choices = [each for each in screen.buttons if each[0] not in ("Remove", "Copy", "+ Add", "Fights", "")]
        plays = [each for each in choices if "calculator" in each[2]]
        if "data-settle" in screen.html and roller.random() < 0.8:
            screen.send(seed=str(roller.random()))
        else:
            screen.press(*roller.choice(plays if plays and roller.random() < 0.8 else choices)[1:], seed=str(seed))
    assert "Not applied" not in " ".join(screen.log)
    return screen.press("focus", {})


@pytest.mark.parametrize("seed", range(6))
def test_undo_then_redo_changes_nothing(seed):
    screen = played_at_random(seed)
    before, depth = screen.html, random.Random(seed).randint(1, len(screen.events))
    for _ in range(depth):
        screen.undo()
    assert screen.html != before
    for _ in range(depth):
        screen.redo()
    assert screen.html == before
    # Nothing is left over from the replays before: another language starts from scratch.
    assert Screen(Screen(screen.events, lang="fr").events).rows == screen.rows


@pytest.mark.parametrize("seed", range(6, 10))
def test_no_later_edit_of_a_row_changes_the_past(seed):
    screen = played_at_random(seed, house=car(damage=4))
    before = screen.log, [screen.card(name) for name in screen.names]
    for house in (None, FRAGILE):
        later = Screen(Screen(screen.events, lang="fr").events, house)
        assert (later.log, [later.card(name) for name in later.names]) == before


@pytest.mark.parametrize("seed", range(10, 14))
def test_each_step_of_a_fight_is_what_its_calculator_answers_alone(seed):
    steps = [event["step"] for event in played_at_random(seed).events if "verdict" in event.get("step", {})]
    assert len(steps) > 5
    for step in steps:
        alone = evaluate(catalog().get(Calculator, step["calculator"]), step["inputs"], "en")
        assert alone.answer.verdict.en == step["verdict"]["en"]


@pytest.mark.parametrize("seed", range(25))
def test_a_fights_result_is_that_of_the_calculators_run_one_by_one(seed):
    """Here the figures are carried from one calculator to the next by hand, as the rules say."""
    roller = random.Random(seed)
    figures = {
        name: {
            key: roller.randint(2, 6)
            for key in ("handling", "body", "autonav", "skill", "reaction", "willpower", "control_pool")
        }
        | {"speed": speed}
        for name, speed in zip("AB", roller.sample(range(10, 200, 10), 2), strict=True)
    }
    screen = Screen().add("rigged-vehicle", name="A", **figures["A"]).add("rigged-vehicle", name="B", **figures["B"])
    screen.tap("A").tap("Ramming or crash").tap("B").send()
    ram = ask("ramming", speed=figures["A"]["speed"], other_speed=figures["B"]["speed"]).answer.results

    def both(calculator, own, names, **more):
        successes = roller.randint(1, 2)
        alone = ask(calculator, **{name: own[name] for name in names}, **more, successes=successes).answer.results
        assert results_in(screen.html).items() >= {name: alone[name] for name in ("dice", "target_number")}.items()
        screen.send(successes=successes)
        own["control_pool"] -= min(own["control_pool"], own["skill"]) if "skill" in names else 0
        return alone

    damage = f"{ram['power']}{ram['level']}"
    hits = {
        who: both("vehicle-resistance", own, ("body", "skill", "control_pool"), damage=damage, ramming=True)
        for who, own in figures.items()
    }
    wounds = {
        who: both("passenger-resistance", figures[who], ["willpower"], who="rigger", damage=hit["rigger_damage"])[
            "level"
        ]
        for who, hit in hits.items()
        if hit["rigger_damage"]
    }
    for who in (who for who, hit in hits.items() if hit["crash_test"]):
        names = ("handling", "autonav", "speed", "reaction", "skill", "control_pool")
        both(
            "crash-test", figures[who], names, vehicle_damage=hits[who]["level"], driver_damage=wounds.get(who, "none")
        )
    assert screen.focus == {}
    for who, own in figures.items():
        assert screen.card(who).items() >= {"boxes": hits[who]["boxes"], "pool_left": own["control_pool"]}.items()


def test_what_cannot_be_replayed_says_so_and_spoils_nothing_else():
    events = Screen().add("object", target="door-wood").tap("Wooden door").tap("Hit").send(damage=6).events
    join = events[0]["changes"][0]
    melt = {
        "id": "x",
        "changes": [{"who": join["who"], "action": "melt", "inputs": {}}],
        "step": {"cast": 4, "verdict": []},
    }
    screen = Screen([events[0], melt, events[1]])
    assert (screen.card("Wooden door")["hp_left"], screen.log[1]) == (
        14,
        "Not applied. Wooden door: Unknown action: “melt”.",
    )
    for change in ({"kind": "dragon"}, {"inputs": {"target": "door-gone"}}, {"rows": "{"}, {"rows": '{"doors": [4]}'}):
        assert "It is kept" in Screen([{"id": "j", "changes": [join | change]}]).html


@pytest.mark.parametrize("tracker", catalog().all(Tracker), ids=lambda tracker: tracker.id)
def test_any_stored_events_give_a_board_on_which_text_stays_text(tracker):
    roller = random.Random(tracker.id)
    texts = ["", "0", "1", "4", "99", "-1", "true", "S", "6M", "2d6", "3,4", "failed", MARKUP]
    names = {
        ".set": [field.name for field in tracker.facts],
        ".describe": ["note", "initiative", "aboard"],
        ".condition": ["condition", "turns"],
    }
    names |= {action.id: [field.name for field in action.fields] for action in tracker.actions}
    events = Screen().add(tracker.id, name=MARKUP).events
    for n in range(150):
        action = roller.choice(list(names))
        inputs = {
            name: roller.choice(texts)
            for name in roller.sample(names[action], min(len(names[action]), roller.randint(0, 2)))
        }
        events.append(
            {"id": str(n), "changes": [{"who": events[0]["changes"][0]["who"], "action": action, "inputs": inputs}]}
        )
    for lang in ("fr", "en"):
        screen = Screen(events, lang=lang)
        board = screen.press("focus", {"who": screen.id_of(MARKUP), "panel": ".edit", "whole_log": True}).html
        assert "&lt;img src=x&gt; {n}</h3>" in board
        assert "<img" not in board


def test_bad_input_is_refused_beside_its_field_and_stays_in_the_form():
    screen = Screen().add("object", name="x" * 81, count="2")
    assert (screen.events, "at most 80 characters" in screen.refusal, "x" * 81 in screen.html) == ([], True, True)
    assert "Damage rolled" in screen.add("object").tap(screen.names[0]).tap("Hit").send(damage="").refusal
    for _ in range(5):
        screen.add("any-combatant", count=20)
    assert (len(screen.rows), screen.refusal) == (81, "A fight has at most 100 participants.")
    assert json.dumps(screen.events).count(".join") == 81
