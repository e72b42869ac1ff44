"""Getting through a door, from start to finish on a phone, and the sheet to print."""

import io

import icepool
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.fight import Board
from tests.support.pages import PHONE, Form, assert_results


def test_a_party_compares_its_ways_through_an_airlock_then_strikes(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}en/structures/")
    page.locator("#doors-door-airlock").get_by_role("link", name="Break by force").tap()
    forcing = Form(page, "breaking-dc").wait().fill(strength=9, size="gargantuan", rounds=10)
    assert_results(forcing.results(), {"dc": 40, "needed_roll": 19, "p_within": 1 - 0.9**10})

    ways = forcing.follow("Compare").fill(damage="5d10+19", wall="wall-concrete")
    damage = 5 @ icepool.d10 + 19
    expected = {
        "p_force": 1 - 0.9**10,
        "p_within": float((10 @ (damage - 35).map(lambda n: max(n, 0))).probability(">=", 160)),
        "p_wall_force": 0.0,
        "p_wall_smash": float((10 @ (damage - 15)).probability(">=", 540)),
    }
    assert_results(ways.results(), expected)
    assert "force the door" in ways.verdict()
    expect(ways.locator.locator(".pv-bars b")).to_have_text(["65.1%", "1.4%", "0%", "< 0.1%"])
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]

    ways.fill(lost_hp=80, damage="2d6+34").wait().locator.locator("[data-roll]").tap()
    dice = ways.locator.locator("[data-die]")
    expect(dice).to_have_count(2)
    dealt = sum(map(int, dice.all_inner_texts())) + 34 - 35
    assert_results(ways.results(), {"hp_left": 80 - dealt, "condition": "broken"})
    assert_results(ways.follow("Force the broken object").results(), {"dc": 38, "bonus": 21, "needed_roll": 17})


def test_a_party_takes_turns_at_a_door_on_the_screen(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}en/screen/")
    board = Board(page).add("object", target="door-steel")
    board.add("door-character", name="Kira", strength_score=18, damage="2d6+20", penetration=4)
    board.add("door-character", name="Robot", strength=5, size="large", damage="45")

    board.play("Kira", "smash-object", "Steel door").fill(wall="wall-wood").tap("Smash the wall").send(roll="3 4")
    expect(board.row("Wooden wall")).to_contain_text("34/60")
    board.play("Kira", "smash-object", "Steel door").send(roll="3+4")
    board.play("Robot", "smash-object", "Steel door").send()
    expect(board.row("Steel door")).to_contain_text("Broken, 24/60")

    board.play("Robot", "breaking-dc", "Steel door").send(roll=16)
    board.tap("Try again (9 rounds left)").send(roll=17)
    page.reload()
    expect(board.row("Steel door")).to_contain_text("Forced")


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_summary_fits_one_sheet(new_page, site_url, lang):
    page = new_page(python=False)
    page.goto(f"{site_url}{lang}/structures/summary/")
    assert [len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) for paper in ("A4", "Letter")] == [1, 1]
