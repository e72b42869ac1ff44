"""What the form for one row stores, and what it refuses."""

import json
from dataclasses import replace

import pytest

from rules_core import Table
from site_calculators.house.editing import fill_row, inputs_of
from site_calculators.house.operation import operate
from site_calculators.render.view import View
from site_calculators.worker import Request
from tests.support.sites import catalog

GATE = {"name": "Herse", "thickness": "7,5", "hardness": "10", "hit_points": "1 200", "stuck_dc": "", "locked_dc": "28"}


def save(table, inputs, stored=None):
    data = {"task": "save", "table": table, "inputs": inputs, "stored": json.dumps(stored or {})}
    return operate(Request(View(catalog(), {}, "fr", "/"), data, {}))


def test_a_new_row_gets_a_key_and_one_name():
    (record,) = save("doors", GATE)["rows"]["doors"]
    assert list(record.values()) == ["door-herse", {"fr": "Herse", "en": "Herse"}, 7.5, 10, 1200, None, 28, True]


def test_a_new_row_never_takes_the_place_of_another():
    stored = save("doors", GATE)["rows"]
    assert list(save("doors", GATE | {"name": "HERSE"}, stored)["errors"]) == ["name"]
    assert list(save("doors", GATE | {"name": "Wooden"})["errors"]) == ["name"]
    for name, key in (("Herse +", "door-herse-2"), ("???", "door-row"), ("Wood", "door-wood-2")):
        assert save("doors", GATE | {"name": name}, stored)["rows"]["doors"][0]["key"] == key


def test_each_error_is_beside_its_input():
    errors = save("doors", {"name": " ", "thickness": "1/2", "hardness": "1,5", "hit_points": "0"})["errors"]
    assert list(errors) == ["name", "thickness", "hardness", "hit_points"]
    assert "tableur" not in errors["thickness"]
    bus = {"name": "Bus", "handling": "-1", "speed": "9", "armor": "0", "deterioration": "5", "damage": "3"}
    assert list(save("vehicles", bus)["errors"]) == ["damage"]


def test_a_row_of_the_site_is_replaced_renamed_and_given_back():
    wood = {"key": "door-wood", "name": "Bois", "thickness": "3,75", "hardness": "5", "hit_points": "15"}
    wood |= {"stuck_dc": "16", "locked_dc": "18"}
    stored = save("doors", wood | {"hardness": "6"})["rows"]
    assert [(each["key"], each["name"]["en"]) for each in stored["doors"]] == [("door-wood", "Wooden")]
    assert save("doors", wood | {"name": "Chêne"}, stored)["rows"]["doors"][0]["name"] == {"fr": "Chêne", "en": "Chêne"}
    back = save("doors", wood, stored)
    assert (back["rows"], back["dropped"]) == ({}, {"doors": ["door-wood"]})


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_row_comes_back_from_its_form(lang):
    for table in (each for each in catalog().all(Table) if each.extensible):
        for row in table:
            inputs = inputs_of(table, row, lang) | {"key": row.key}
            assert fill_row(table, inputs, lang, ()) == (replace(row, house_rule=True), {})
