"""Reading questions. Expected inputs are what a game master would understand."""

import json
import random
import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import InputError
from site_calculators.declarations import Calculator
from site_calculators.questions.answers import remarks_on
from site_calculators.worker import Worker
from tests.support.questions import HELD_OUT, QUESTIONS, answers, is_right, judge, tally
from tests.support.sites import ask, catalog

KINDS = [
    ("porte acier force +3", "breaking-dc", {"target": "door-steel", "strength": 3}),
    ("porte acier force 18", "breaking-dc", {"target": "door-steel", "strength": 4}),
    ("steel door str +18", "breaking-dc", {"target": "door-steel", "strength": 18}),
    ("stone locked door str -1", "breaking-dc", {"target": "door-stone", "door_state": "locked", "strength": -1}),
    ("break dc porte bois +2", "breaking-dc", {"target": "door-wood", "strength": 2}),
    ("force 14 porte plastique cassée", "breaking-dc", {"target": "door-plastic", "strength": 2, "broken": True}),
    ("dd 22 force +3", "breaking-dc", {"target": "custom", "base_dc": 22, "strength": 3}),
    ("sports car 4 damage", "damage-threshold", {"vehicle": "sports-car", "damage": 4}),
    (
        "avion de ligne 14 dégâts destin 2 3 4",
        "damage-threshold",
        {"vehicle": "airliner", "damage": 14, "destiny": [2, 3, 4]},
    ),
    ("truck flees tank 1.5km", "vehicle-chase", {"pursuer": "tank", "quarry": "truck", "gap": 1500}),
    ("barriere 4 a 85", "barrier-collision", {"barrier": 4, "speed": 85}),
    ("br 8 speed 170 unbelted", "barrier-collision", {"barrier": 8, "speed": 170, "belted": False}),
    ("ram 120 vs 75 head on", "ramming", {"speed": 120, "other_speed": 75, "head_on": True}),
    ("pieton 72 km/h", "pedestrian-collision", {"speed": 60}),
    ("pedestrain 45 mph", "pedestrian-collision", {"speed": 60}),
    ("grenade 22m a couvert", "grenade", {"distance": 22, "from_cover": True}),
    ("10 dice tn6 need 3", "success-test", {"dice": 10, "target_number": 6, "needed": 3}),
    ("5d6 tn 4", "success-test", {"dice": 5, "target_number": 4}),
    ("14S on armor 2 vehicle", "vehicle-attack", {"damage": "14S", "armor": 2}),
    (
        "crash test driver moderate vehicle serious mania 5",
        "crash-test",
        {"driver_damage": "M", "vehicle_damage": "S", "handling": 5},
    ),
    ("2 armes +4 def 12 1d8", "attack-options", {"action": "two-weapons", "attack": 4, "defense": 12, "damage": "1d8"}),
    ("4d8+12 sur le sas", "smash-object", {"target": "door-airlock", "damage": "4d8+12"}),
    ("hp 3 feet of concrete", "material-thickness", {"material": "stone", "thickness": 90}),
    ("mur de pierre 1m50", "material-thickness", {"material": "stone", "thickness": 150}),
    ("4 d 6 kh 3", "dice", {"expression": "4d6kh3"}),
    ("odds of 15+ on 3d6", "dice", {"expression": "3d6", "target": 15}),
    ("2d6 vs 1d12", "dice", {"expression": "2d6", "compare": "1d12"}),
    ("truck has a 300m head start on the tank", "vehicle-chase", {"pursuer": "tank", "quarry": "truck", "gap": 300}),
    (
        "le camion a 300 m d'avance sur la voiture de sport",
        "vehicle-chase",
        {"pursuer": "sports-car", "quarry": "truck", "gap": 300},
    ),
    ("sports car 300m behind the truck", "vehicle-chase", {"pursuer": "sports-car", "quarry": "truck", "gap": 300}),
    ("truck 300m ahead of the tank", "vehicle-chase", {"pursuer": "tank", "quarry": "truck", "gap": 300}),
    ("rattraper un camion avec une voiture de sport", "vehicle-chase", {"pursuer": "sports-car", "quarry": "truck"}),
    ("barrier 8 at 100 nobody is buckled up", "barrier-collision", {"barrier": 8, "speed": 100, "belted": False}),
    (
        "barrière 8 vitesse 100 personne n'est attaché",
        "barrier-collision",
        {"barrier": 8, "speed": 100, "belted": False},
    ),
    (
        "barrier 8 at 100, they aren't wearing seat belts",
        "barrier-collision",
        {"barrier": 8, "speed": 100, "belted": False},
    ),
    ("mage casts at a body 4 van with no armor", "combat-spell", {"body": 4, "armor": 0}),
    ("sort de combat body 5 sans armure", "combat-spell", {"body": 5, "armor": 0}),
    ("crash test speed 90 vehicle lightly damaged", "crash-test", {"speed": 90, "vehicle_damage": "L"}),
    ("je percute à 90 une voiture à l'arrêt", "ramming", {"speed": 90, "other_speed": 0}),
    ("ram a parked car at 60", "ramming", {"speed": 60, "other_speed": 0}),
    ("head on, both cars at 70", "ramming", {"speed": 70, "other_speed": 70, "head_on": True}),
    ("choc frontal les deux à 70", "ramming", {"speed": 70, "other_speed": 70, "head_on": True}),
    ("my van soaks 6M body 4", "vehicle-resistance", {"damage": "6M", "body": 4}),
    ("la moto encaisse 6M body 2", "vehicle-resistance", {"damage": "6M", "body": 2}),
    ("grenade 20 m +4 j'ai fait 15 au dé", "grenade", {"distance": 20, "attack": 4, "attack_roll": 15}),
    ("escalade mur béton +5 j'ai fait 15", "wall-climb", {"wall": "wall-concrete", "athletics": 5, "roll": 15}),
    (
        "tank fleeing combat heli gap 800",
        "vehicle-chase",
        {"pursuer": "combat-helicopter", "quarry": "tank", "gap": 800},
    ),
    ("crash test at 100 m/turn with a seriously wounded driver", "crash-test", {"speed": 100, "driver_damage": "S"}),
    (
        "mon rigger peut esquiver une rafale de 10 balles avec 4 dés de réserve ?",
        "dodge",
        {"rounds": 10, "control_pool": 4},
    ),
    ("doge burst 3 rds handling 2 vehicle light damage", "dodge", {"rounds": 3, "handling": 2, "vehicle_damage": "L"}),
    ("je tire sur le passager à 14F à travers un blindage de 8", "passenger-attack", {"damage": "14D", "armor": 8}),
    ("sniper fires 14S at a passenger inside a van with armor 6", "passenger-attack", {"damage": "14S", "armor": 6}),
    (
        "Un fusil 9G contre une voiture avec 2 de blindage, ça fait quoi ?",
        "vehicle-attack",
        {"damage": "9S", "armor": 2},
    ),
    ("nade 15m from cover", "grenade", {"distance": 15, "from_cover": True}),
    (
        "casser liens de corde mod force +2 jet 17",
        "breaking-dc",
        {"target": "task-rope-bonds", "strength": 2, "roll": 17},
    ),
    ("is 1d12+4 better than 2d6+3", "dice", {"expression": "1d12+4", "compare": "2d6+3"}),
    (
        "std car shot 5 dmg destiny 2,3,3",
        "damage-threshold",
        {"vehicle": "standard-car", "damage": 5, "destiny": [2, 3, 3]},
    ),
    (
        "driver is seriously wounded and needs a crash test at speed 80",
        "crash-test",
        {"driver_damage": "S", "speed": 80},
    ),
    (
        "Le rigger veut esquiver une rafale de 10 balles, l'attaque a fait 3 succès",
        "dodge",
        {"rounds": 10, "attack_successes": 3},
    ),
    (
        "Il tire sur le passager à travers la portière, 12F, armure du véhicule 6",
        "passenger-attack",
        {"damage": "12D", "armor": 6},
    ),
    ("I just ran a guy over at 25 m/turn, how bad is it", "pedestrian-collision", {"speed": 25}),
    ("We rear-end them at 130 while they're doing 85", "ramming", {"speed": 130, "other_speed": 85}),
    ("nade 15m", "grenade", {"distance": 15}),
    (
        "plastic door 1d10+4 dbl dmg",
        "smash-object",
        {"target": "door-plastic", "damage": "1d10+4", "double_damage": True},
    ),
]
NOTHING = [
    "drone 3",
    "who goes first",
    "porte acier",
    "tn 5",
    "nat 20",
    "d20 system",
    "2 passagers",
    "p. 147 crash test",
    "",
    "9" * 999,
]


@pytest.mark.parametrize(("text", "calculator", "inputs"), KINDS)
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_each_kind_of_question_is_read_on_either_languages_page(text, calculator, inputs, lang):
    assert judge({"lang": lang, "text": text, "calculator": calculator, "inputs": inputs}) == "right"


@pytest.mark.parametrize("text", NOTHING)
def test_what_asks_nothing_gets_no_answer(text):
    assert answers(text) == []


def test_the_questions_cover_every_calculator():
    cases = QUESTIONS + HELD_OUT
    assert {case["calculator"] for case in cases} == {None, *catalog().ids(Calculator)}
    assert [sum(bool(case["calculator"]) is asks for case in cases) for asks in (True, False)] == [200, 50]


def test_the_set_is_answered_as_well_as_the_manual_says():
    found = tally(QUESTIONS + HELD_OUT)
    assert found["right"] >= 0.95 * found.total()
    assert found["wrong"] < 0.01 * found.total()


def test_the_order_of_the_parts_does_not_matter():
    parts, roller = ["crash test", "handling 5", "skill 6", "140 m/turn", "tight terrain"], random.Random(1)
    case = {"calculator": "crash-test", "inputs": {"handling": 5, "skill": 6, "speed": 140, "terrain": "tight"}}
    for _ in range(15):
        roller.shuffle(parts)
        assert is_right(answers(" ".join(parts))[0], case), parts


def test_two_close_readings_are_both_offered():
    assert {each.reading.calculator.id for each in answers("porte acier 18")} == {"breaking-dc", "smash-object"}


def test_what_was_converted_or_left_out_is_said():
    (asked,) = answers("troll piéton 72 km/h")
    assert [remark.en for remark in remarks_on(asked.reading)] == ["72 km/h is 60 m/turn.", "This leaves out “troll”."]


@pytest.mark.parametrize("text", ["2d6+FOR", "porte acier 1d8 + [FOR]", "roll 4d6d1"])
def test_dice_are_never_answered_in_part(text):
    with pytest.raises(InputError):
        answers(text)


WORDS = sorted({word for case in QUESTIONS for word in case["text"].split()})


@given(st.text(max_size=40) | st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join))
def test_any_text_gives_at_most_two_readings_or_our_error(text):
    try:
        assert len(answers(text)) <= 2
    except InputError:
        assert re.search("d[0-9%f]", text.lower())


def named(key, name, **figures):
    return {"key": key, "name": {"fr": name, "en": name}, **figures}


HOUSE = {
    "barriers": [named("hedge", "Haie <b>", rating=3)],
    "rigger-vehicles": [named("americar", "Ford Americar", handling=4, speed=105, body=3, armor=5)],
    "rigger-weapons": [named("predator", "Ares Predator", damage="9M")],
}


def join(id, name, **inputs):
    return {"id": id, "changes": [{"who": id, "action": ".join", "kind": "combatant", "name": name, "inputs": inputs}]}


FIGHT = [join("a", "Kira", attack="7", damage="1d10+1", defense="13"), join("b", "Garde", attack="2", defense="17")]


@pytest.fixture(scope="module")
def card(built_site):
    """The first card's markup, and the inputs of its link."""
    worker = Worker((built_site / "assets/python/site.json").read_text("utf-8"))

    def first(text, **more):
        request = {"operation": "ask", "lang": "en", "root": "/", "house": json.dumps(HOUSE), "text": text}
        html = json.loads(worker.handle(json.dumps(request | {"fight": {"known": 0, "events": FIGHT}} | more)))["html"]
        link = re.search(r'<a href="([^"]*)"[^>]* data-permalink', html)
        return html, link and dict(parse_qsl(urlsplit(unescape(link[1])).query))

    return first


def test_a_house_row_is_understood_stays_text_and_travels_in_the_link(card):
    html, link = card("haie a 90")
    assert (link["calc"], link["barrier"], link["speed"]) == ("barrier-collision", "hedge", "90")
    assert json.loads(link["house"])["barriers"][0]["rating"] == 3
    assert "<b>" not in card("haie <b> a 90")[0].partition('data-part="verdict"')[2]
    assert ask("barrier-collision", barrier=3, speed=90).answer.verdict.en in unescape(html)


def test_a_rosters_rows_bring_their_figures_and_give_way_to_those_typed(card):
    assert card("predator on americar")[1].items() >= {"calc": "vehicle-attack", "damage": "9M", "armor": "5"}.items()
    assert card("14S americar armor 2")[1].items() >= {"calc": "vehicle-attack", "damage": "14S", "armor": "2"}.items()


def test_those_in_the_fight_take_their_roles_in_the_order_named(card):
    expected = {"calc": "attack-options", "played-by": "attacker:a,target:b", "attack": "7", "defense": "17"}
    assert card("kira attaque le garde")[1].items() >= expected.items()
    assert card("Garde attacks Kira")[1].items() >= {"attack": "2", "defense": "13"}.items()
    assert card("kira")[1] is None


def test_a_chip_changes_its_input_and_a_bad_one_is_named(card):
    assert card("6 dice TN 5", edits={"0": {"needed": "2"}})[1].items() >= {"dice": "6", "needed": "2"}.items()
    html, link = card("6 dice TN 5", edits={"0": {"dice": "<i>"}})
    assert "“&lt;i&gt;” is not a number" in html
    assert link["dice"] == "<i>"
