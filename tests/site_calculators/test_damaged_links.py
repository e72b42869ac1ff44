"""Whatever a link or a device's storage holds, the worker replies: with an answer, or with a message."""

import json
import random
from functools import partial

import pytest

from rules_core import Table
from rules_core.errors import InputError
from rules_core.house_rules import record_reader, row_from_record
from site_calculators.declarations import Calculator
from site_calculators.shallow_json import shallow_json
from site_calculators.worker import Worker
from tests.support.inputs import random_inputs
from tests.support.sites import catalog

MOTO = {"key": "moto", "name": {"fr": "Moto", "en": "Bike"}, "handling": 2, "speed": 110, "armor": 0, "explosion": 5}
DEEP = "[" * 9000 + "]" * 9000
TEXTS = [
    *["", " ", "\0", "\ud800", "a\udfff", "%", "%ff", "%ED%A0%80", "|", "&=&", "²", "٣", "nan", "-0", "1e999", "{n}"],
    *[
        "9" * 29,
        "9" * 900,
        "0." + "0" * 25 + "1",
        "d",
        "0d0",
        "1d" + "9" * 500,
        "-" * 999,
        "(" * 999,
        "1," * 400,
        "6M,",
    ],
    *["[", "[]", "{}", "null", '"', "\\", '{"vehicles":[1]}', '{"\\ud800":[]}', '{"a":' * 3000, DEEP, "custom", "<b>"],
]
VALUES = [None, True, 0, -1, 1, 0.5, 1e-320, 1e308, 10_000, 10**400, float("nan"), "", "4", "custom", [], {}, "DEEP"]
VALUES += ["\ud800", {"fr": "\ud800", "en": "x"}, {"fr": " ", "en": "{n}"}, {"fr": 1, "en": 2}, "wall-steel", "lock"]


@pytest.fixture(scope="module")
def send():
    editions = dict.fromkeys(catalog().index[Calculator.__name__], "")
    places = {f"#calc-{id}": "" for id in catalog().ids(Calculator)}
    worker = Worker(json.dumps({"catalog": catalog().index, "places": places, "editions": editions, "house": {}}))

    def reply(operation, **data):
        request = {"operation": operation, "lang": "en", "root": "/", "edition": "", "lists": True} | data
        return json.loads(worker.handle(json.dumps(request)))

    return reply


def as_json(tables):
    return json.dumps(tables).replace('"DEEP"', DEEP)


def shoot(send, link, **data):
    return send("answer", calculator="damage-threshold", inputs={"vehicle": "moto", "damage": "5"}, link=link, **data)


@pytest.mark.parametrize(
    "house",
    [
        DEEP,
        "[" * 19_000,
        as_json({"vehicles": [MOTO | {"key": "DEEP"}]}),
        as_json({"vehicles": [MOTO | {"name": {"fr": "Moto\ud83d", "en": "Bike"}}]}),
        as_json({"vehicles": [MOTO]})[:-5],
        as_json({"boats": [MOTO]}),
    ],
    ids=["nested", "never closed", "nested in a row", "half a character", "cut short", "no such table"],
)
def test_a_damaged_house_rule_gives_a_message_about_the_link(send, house):
    reply = shoot(send, {"house": house})
    assert reply["errors"][""].startswith("The house rule in this link cannot be")
    assert reply["query"] is None


@pytest.mark.parametrize("link", [{"from": "calc=damage-threshold&damage=\ud800"}, {"from": DEEP}, {"seed": "\ud800"}])
def test_a_damaged_way_back_or_seed_does_not_cost_the_answer(send, link):
    assert "vehicle=moto&" in shoot(send, link | {"house": as_json({"vehicles": [MOTO]})})["query"]


@pytest.mark.parametrize("damage", [{"speed": "DEEP"}, {"name": {"fr": "\ud800", "en": "Bus"}}], ids=["deep", "half"])
def test_a_damaged_stored_row_is_listed_for_removal_and_leaves_the_others_in_play(send, damage):
    stored = as_json({"vehicles": [MOTO | {"key": "bus"} | damage, MOTO]})
    assert "vehicle=moto&" in shoot(send, {}, house=stored)["query"]
    misfits, _, in_play = send("house", task="list", house=stored)["html"].partition("<table")
    assert 'data-remove="bus"' in misfits
    assert 'data-remove="moto"' in in_play


@pytest.mark.parametrize("stored", ["[", "[]", '{"vehicles":[1]}', '{"vehicles":3}'])
def test_storage_that_holds_no_rows_is_named(send, stored):
    assert shoot(send, {}, house=stored) == {"error": "The house rules stored on this device cannot be read."}


def test_json_is_kept_whole_to_a_depth_and_brackets_in_text_do_not_count():
    ordinary = {"a": [{"name": {"fr": '\\"[[[[[[[[[[[[', "en": "}}\\"}}]}
    assert shallow_json(json.dumps(ordinary)) == ordinary
    assert shallow_json(f"[{DEEP},1,{DEEP}]") == [[[[[[[[]]]]]]], 1, [[[[[[[]]]]]]]]


def test_json_is_cut_at_the_same_depth_whatever_its_text_holds():
    assert shallow_json('[[[[[[["]]"]]]]]]]') == [[[[[[["]]"]]]]]]]
    assert shallow_json('[[[[[[["\\"]]",["\\\\",1]]]]]]]]') == [[[[[[['"]]', []]]]]]]]


@pytest.mark.parametrize("table", catalog().all(Table), ids=lambda table: table.id)
def test_a_stored_row_is_read_as_a_links_row_is(table):
    def outcome(read, record):
        try:
            return read(record)
        except InputError as error:
            return error.message.en

    names = [{"fr": "x" * length, "en": "x" * other} for length in (0, 120, 121) for other in (0, 120, 121)]
    for row in table.rows[:2]:
        sound = table.record(row)
        for record in (sound, *(sound | {column: value} for column in sound for value in (*VALUES, *names, 10_001))):
            assert outcome(record_reader(table), record) == outcome(partial(row_from_record, table), record)


def damaged_rows(calculator, roller):
    """One row of a table that the calculator picks from, as JSON, and the inputs that pick it."""
    pickers = [(field.name, table) for field in calculator.fields for table in field.tables]
    name, table = roller.choice(pickers or [("", catalog().get(Table, "doors"))])
    record = table.record(roller.choice(table.rows))
    for column in roller.sample(list(record), roller.randint(1, 2)):
        record[column] = roller.choice(VALUES)
    return as_json({table.id: [record]}), {name: str(record["key"])} if name else {}


@pytest.mark.parametrize("id", catalog().ids(Calculator))
def test_any_damage_gives_an_answer_or_a_message(send, id):
    calculator, roller = catalog().get(Calculator, id), random.Random(id)
    names = [field.name for field in calculator.fields]
    rolls = [None, *(field.name for field in calculator.fields if field.options.get("rollable"))]
    outcomes = set()
    for _ in range(60):
        inputs, link, stored, text = random_inputs(calculator, roller, 0), {}, "", roller.choice(TEXTS)
        rows, picked = damaged_rows(calculator, roller)
        match roller.randrange(6):
            case 0:
                inputs[roller.choice([*names, text])] = text
            case 1:
                name = roller.choice(list(inputs) or names)
                typed = inputs.get(name, "")
                inputs[name] = typed[: roller.randint(0, len(typed))] + text
            case 2:
                link[roller.choice(["house", "from", "seed"])] = text
            case 3:
                link["from"] = f"calc={id}&{roller.choice([*names, 'house', 'from', text])}={text}"
            case 4:
                link["house"], inputs = rows, inputs | picked
            case 5:
                stored, inputs = rows, inputs | picked
                assert "html" in send("house", task="list", house=stored)
        lang, roll = roller.choice(["fr", "en"]), roller.choice(rolls)
        reply = send("answer", calculator=id, inputs=inputs, link=link, house=stored, lang=lang, roll=roll)
        assert bool(reply["errors"]) != bool(reply["query"])
        outcomes.add(bool(reply["errors"]))
    assert outcomes == {True, False}
