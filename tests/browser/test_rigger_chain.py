"""A rigger hits a barrier, from start to finish on a phone."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.pages import PHONE, Form, tap_anew


def test_from_a_barriers_row_to_the_crash_with_nothing_typed_twice(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}fr/rigger/barriers/")
    page.locator("#barriers-average-material").get_by_role("link", name="Choc contre une barrière").tap()
    page.wait_for_url("**barrier=4*")
    hit = Form(page, "barrier-collision").wait().fill(speed=85, belted=False)
    assert hit.results().items() >= {"speed_after": 5, "power": 4, "level": "S", "passengers_exempt": False}.items()

    vehicle = hit.follow("Le véhicule résiste")
    expect(vehicle.control("damage")).to_have_value("4G")
    vehicle.fill(body=2, skill=3, control_pool=8, rolled="5 1 1 2 3")
    assert vehicle.results().items() >= {"dice": 5, "level": "S", "rigger_damage": "6M", "crash_test": True}.items()

    rigger = vehicle.follow("Le rigger résiste").fill(willpower=5, successes=2)
    assert rigger.results().items() >= {"dice": 5, "target_number": 6, "level": "L"}.items()

    passenger = rigger.follow("Le passager").fill(body=4, impact_armor=1, successes=4)
    assert passenger.results().items() >= {"dice": 7, "target_number": 3, "level": "L"}.items()

    # Handling 3, +3 for the vehicle and +1 for the driver; skill 3, and the last 2 of the 8 pool dice.
    crash = passenger.follow("Test de crash").fill(handling=3, reaction=6, successes=0)
    assert crash.results().items() >= {"dice": 5, "target_number": 7, "passed": False}.items()

    wreck = crash.follow("Dégâts du crash").follow("Le véhicule résiste à 1L")
    expect(wreck.control("boxes")).to_have_value("6")
    assert wreck.results()["dice"] == 2


def test_going_back_by_the_browser_or_the_link_keeps_what_later_steps_were_told(page, open_calculator):
    hit = open_calculator(page, "barrier-collision", speed=85, barrier=4)
    vehicle = hit.follow("The vehicle resists").fill(body=6, skill=6, control_pool=4).wait()
    for speed, go_back in ((50, page.go_back), (15, lambda: vehicle.follow("Back"))):
        go_back()
        hit.wait().fill(speed=speed).follow("The vehicle resists")
        assert [vehicle.control(name).input_value() for name in ("body", "skill", "control_pool")] == ["6", "6", "4"]
        page.reload()
        assert vehicle.results()["dice"] == 10
    # A chain that is begun anew knows nothing of that one.
    open_calculator(page, "barrier-collision", speed=86).follow("The vehicle resists")
    expect(vehicle.locator.locator("[data-field=body] .pv-origin")).to_have_text("assumed")


def test_roll_and_typed_successes_take_turns(new_page, open_calculator):
    form = open_calculator(new_page(**PHONE), "vehicle-resistance", damage="4S", body=6, seed=1).wait()
    roll, dice = form.locator.locator("[data-roll]"), form.locator.locator("[data-die]")
    roll.tap()
    expect(dice).to_have_count(6)
    assert form.results()["successes"] == sum(int(die.get_attribute("data-die")) >= 4 for die in dice.all())

    assert form.fill(successes=6).results()["level"] == "none"
    form.fill(body=4).wait("invalid")
    expect(form.control("successes")).to_have_attribute("aria-invalid", "true")
    tap_anew(roll)
    expect(dice).to_have_count(4)
    expect(form.wait().control("successes")).to_have_value("")


def test_the_summary_prints_on_one_sheet(new_page, site_url):
    page = new_page(python=False)
    for lang in ("fr", "en"):
        page.goto(f"{site_url}{lang}/rigger/summary/")
        for paper in ("A4", "Letter"):
            assert len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == 1, (lang, paper)
