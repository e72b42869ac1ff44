"""Pinning, and the pins on the Screen."""

from playwright.sync_api import expect

from tests.support.pages import PHONE, Form
from tests.support.screen import Device, document, sample

LAYOUT = "[...document.querySelectorAll('article :is(h2, h3, p, .pv-block)')].map((e) => e.getBoundingClientRect().y)"


def pin(page, name):
    button = page.get_by_role("button", name=name, exact=True)
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")


def expect_order(page, *kinds):
    page.wait_for_function(
        "(kinds) => [...document.querySelectorAll('[data-pin]')].map((e) => e.dataset.pin).join() === kinds",
        arg=",".join(kinds),
    )


def test_pins_of_each_kind_show_in_either_language_and_keep_their_inputs(new_page, site_url, open_calculator):
    page = new_page(**PHONE)
    shot = open_calculator(page, "damage-threshold", vehicle="truck", damage=4).wait()
    pin(page, "Pin the calculator: Shot at a vehicle")
    shot.fill(damage=10).wait()
    pin(page, "Pin the calculator: Shot at a vehicle")
    pin(page, "Pin the rule: Damaged")
    page.goto(f"{site_url}en/vehicles/")
    pin(page, "Pin the table: Vehicles")
    pin(page, "Pin the stat block: Tank")

    Device(page, site_url).open_screen("fr")
    expect_order(page, "calculator", "calculator", "rule", "table", "card")
    states = page.locator("[data-pin=calculator] [data-result=state]")
    expect(states).to_have_text(["Détérioration", "Explosion"])
    expect(page.locator("[data-pin=card] .pv-block__title")).to_have_text("Char de guerre")
    expect(page.locator("[data-pin=table] tbody tr")).to_have_count(11)
    # The section takes its own sub-section along, and stops at the next one.
    expect(page.locator("[data-pin=rule] :is(h3, h4)")).to_have_count(2)
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map((e) => e.getAttribute('id'))")
    assert len(ids) == len(set(ids))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator(".pv-pin").count() == 0

    page.locator("[data-pin=calculator]").nth(1).get_by_label("Dégâts de ce tir", exact=True).fill("6")
    expect(states).to_have_text(["Détérioration", "Dommage"])
    assert page.url == f"{site_url}fr/screen/"
    page.locator("[data-language-switch]").click()
    expect(states).to_have_text(["Deteriorated", "Damaged"])

    page.emulate_media(media="print")
    expect(page.locator("[data-pin=table] table")).to_be_visible()
    expect(page.locator("article button:not(.pv-sort):visible")).to_have_count(0)


def test_pin_buttons_move_nothing_and_stay_out_of_headings_and_tool_pages(new_page, site_url):
    page = new_page(python=False, **PHONE)
    for path, heading in (("vehicles/damage/", "Damaged"), ("vehicles/", "Handling")):
        page.goto(f"{site_url}en/{path}")
        expect(page.get_by_role("heading", name=heading, exact=True)).to_have_text(heading)
        with_buttons = page.evaluate(LAYOUT)
        assert page.locator(".pv-pin").count() > 5
        page.evaluate("document.querySelectorAll('.pv-pin, .pv-pin-slot').forEach((each) => each.remove())")
        assert page.evaluate(LAYOUT) == with_buttons
    for path in ("", "calculators/", "house-rules/", "manual/my-screen/"):
        page.goto(f"{site_url}en/{path}")
        expect(page.locator(".pv-notice")).to_be_attached()
        assert page.locator(".pv-pin").count() == 0


def test_pins_are_reordered_by_keyboard_and_a_removal_can_be_undone(new_page, site_url):
    page = new_page(python=False)
    pins = [
        {"id": "a", "kind": "table", "page": "vehicles/", "anchor": "table-vehicles"},
        {"id": "b", "kind": "card", "page": "vehicles/", "anchor": "card-vehicles-tank"},
        {"id": "c", "kind": "rule", "page": "vehicles/", "anchor": "speed"},
    ]
    device = Device(page, site_url).seed(pins=document(pins=pins)).open_screen()
    page.get_by_role("button", name="Move down: Vehicles").press("Enter")
    expect_order(page, "card", "table", "rule")
    page.keyboard.press("Enter")
    expect_order(page, "card", "rule", "table")
    page.get_by_role("button", name="Remove: Speed").click()
    expect_order(page, "card", "table")
    page.get_by_role("button", name="Undo").click()
    expect_order(page, "card", "rule", "table")
    assert [each["id"] for each in device.section("pins")] == ["b", "c", "a"]


def test_a_double_tap_acts_once_and_a_removed_pin_is_restored_after_a_reload(new_page, site_url):
    page = new_page(python=False, **PHONE)
    pins = [
        {"id": key, "kind": "card", "page": "vehicles/", "anchor": f"card-vehicles-{key}"}
        for key in ("tank", "truck", "airliner")
    ]
    device = Device(page, site_url).seed(pins=document(pins=pins)).open_screen()

    def double_tap(name, *order):
        page.get_by_role("button", name=name, exact=True).dblclick(delay=50)
        assert [each["id"] for each in device.settled("pins")] == list(order)

    double_tap("Move down: Tank", "truck", "tank", "airliner")
    double_tap("Move up: Airliner", "truck", "airliner", "tank")
    double_tap("Remove: Truck", "airliner", "tank")
    double_tap("Undo", "truck", "airliner", "tank")
    double_tap("Remove: Airliner", "truck", "tank")

    page.goto(f"{site_url}en/vehicles/")
    double_tap("Pin the stat block: Truck", "tank")
    page.get_by_role("button", name="Pin the rule: Speed").dblclick(delay=50)
    _, speed = device.settled("pins")

    device.open_screen()
    expect(page.locator(".pv-removed li")).to_contain_text(["Truck", "Airliner"])
    double_tap("Restore: Truck", "truck", "tank", speed["id"])
    double_tap("Restore: Airliner", "truck", "airliner", "tank", speed["id"])
    assert device.section("removed") == []


def test_a_pin_follows_a_target_that_moved_and_outlives_one_that_has_gone(page, site_url):
    pins = [
        {"id": "moved", "kind": "card", "page": "vehicles/old-page/", "anchor": "card-vehicles-tank"},
        {"id": "gone", "kind": "rule", "page": "vehicles/", "anchor": "<img src=x>"},
        {"id": "elsewhere", "kind": "table", "page": "../../../", "anchor": "nothing"},
        {"id": "unknown", "kind": "constructor", "page": "vehicles/", "anchor": "speed"},
        {"id": "unreachable", "kind": "rule", "page": "vehicles/damage/", "anchor": "exploded"},
    ]
    page.route("**/vehicles/damage/", lambda route: route.abort())
    device = Device(page, site_url).seed(pins=document(pins=pins)).open_screen()
    expect(page.locator("[data-item=moved] .pv-block__title")).to_have_text("Tank")
    expect(page.get_by_text("This is no longer on the site. The pin is kept.")).to_have_count(3)
    expect(page.locator("[data-item=gone]")).to_contain_text("<img src=x>")
    page.unroute("**/vehicles/damage/")
    page.locator("[data-item=unreachable]").get_by_role("button", name="Try again").click()
    expect(page.locator("[data-item=unreachable] h3")).to_have_text("Exploded")
    assert device.section("pins") == pins


def test_the_first_stored_format_still_shows_with_its_house_rule(page, site_url):
    Device(page, site_url).seed(**{name: sample(f"{name}-1") for name in ("house", "pins")}).open_screen()
    expect(page.locator("[data-pin=card] .pv-block__title")).to_have_text("Moto légère house rule")
    expect(page.locator("[data-pin=table] tbody tr")).to_have_count(12)
    assert Form(page, "damage-threshold").results()["occupant_damage"] == [5, 2]
    assert page.locator("#table-vehicles, #vehicles-truck").count() == 0
