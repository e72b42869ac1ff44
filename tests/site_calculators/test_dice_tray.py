"""What Python does for the dice tray."""

import json
import re
from collections import Counter
from random import Random

import pytest

from site_calculators.dice import tray
from site_calculators.worker import Worker
from tests.support.screen import sample
from tests.support.sites import catalog


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(tray, "roller", Random(1))


def ask(task, lang="en", index=None, operation="dice", **data):
    site = {"catalog": index or catalog().index, "places": {"#calc-dice": "dice/"}, "editions": {}, "house": {}}
    request = {"operation": operation, "task": task, "lang": lang, "root": "/", **data}
    return json.loads(Worker(json.dumps(site)).handle(json.dumps(request)))


def words(reply):
    return " ".join(re.sub("<[^>]*>", " ", reply["html"]).split())


def test_a_roll_is_shown_again_from_its_faces_with_its_odds():
    roll = {"expression": "4d6kh3", "faces": [6, 1, 5, 6], "total": 17, "name": "<b>"}
    shown = ask("show", roll=roll)
    assert (words(shown), shown["said"]) == ("17 &lt;b&gt; · 4d6kh3 4d6kh3 6 1 (dropped) 5 6", "<b> · 4d6kh3: 17.")
    odds = ask("odds", "fr", roll=roll)
    assert words(odds) == "De 3 à 18, moyenne 12,24. Chances de faire 17 ou plus : 5,8 %. Toutes les chances"
    assert "/dice/?calc=dice&amp;expression=4d6kh3&amp;rolled=6,1,5,6#calc-dice" in odds["html"]
    test = {"expression": "2d6 vs 8", "faces": [3, 4], "total": 7}
    assert words(ask("show", roll=test)).startswith("7 Failure")
    assert "8 or more: 41.7%" in words(ask("odds", roll=test))


def test_no_link_leads_to_an_authors_own_dice_calculator():
    index = catalog().index | {"Calculator": {"game": {"dice": ("game", "dice", None)}}}
    assert "href" not in ask("odds", index=index, roll={"expression": "d6", "faces": [2], "total": 2})["html"]


def test_dice_whose_odds_are_out_of_reach_still_roll():
    roll = ask("roll", expression="100d1000!!kh50")["roll"]
    assert "html" in ask("show", roll=roll)
    assert "too long" in ask("odds", roll=roll)["error"]


@pytest.mark.parametrize(("typed", "why"), [("1d8+FOR", "“FOR”"), ("6", "no dice"), ("<b>", "not a dice expression")])
def test_what_cannot_be_rolled_is_refused(typed, why):
    assert why in ask("roll", expression=typed)["error"]
    assert why in ask("check", expression=typed)["error"]


def test_a_table_gives_the_entries_that_hold_the_total_and_rolls_their_dice():
    entries = [
        {"ranges": [[None, 2]], "text": "Rats", "dice": ["1d8+FOR", "1d4+10"]},
        {"ranges": [[2, 2], [4, None]], "text": "Bats", "dice": []},
    ]
    seen = Counter()
    for _ in range(80):
        reply = ask("roll", expression="d5", entries=entries)
        roll = reply["roll"]
        seen[roll["total"], roll["entry"], *reply["picked"]] += 1
        if 0 in reply["picked"]:
            (more,) = roll["more"]
            assert reply["totals"] == [None, str(10 + more["faces"][0])]
            assert f"1d4+10 = {more['total']}" in ask("show", roll=roll)["said"]
        assert ("no row for this total" in words(ask("show", roll=roll))) == (roll["total"] == 3)
    assert set(seen) == {(1, "Rats", 0), (2, "Rats / Bats", 0, 1), (3, ""), (4, "Bats", 1), (5, "Bats", 1)}


def test_a_backups_dice_are_checked():
    def faults(text):
        backup = json.loads(text)
        return ask("", operation="backup", rows="{}", fights=[], favorites=backup["favorites"], rolls=backup["rolls"])

    assert faults(sample("backup-3"))["dice"] == []
    damaged = sample("backup-3").replace("8d6", "8x").replace('"total": 17', '"total": 18').replace("1d4", "1d2")
    assert faults(damaged)["dice"] == [
        ["favorites", "v1", "Favorite “Fireball”. “8x” is not a dice expression."],
        ["rolls", "j2", "Roll “Encounters”. These dice cannot come from “1d2”."],
        ["rolls", "j1", "Roll “4d6kh3”. These dice cannot come from “4d6kh3”."],
    ]
