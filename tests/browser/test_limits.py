"""A device with more house rows than a page shows, and with a full Screen."""

import pytest
from playwright.sync_api import expect

from tests.support.limits import pins, vehicles
from tests.support.pages import PHONE, Form, tap_anew, wait_until
from tests.support.screen import Device, document

# The site has 11 vehicles of its own.
ROWS = 620


@pytest.fixture
def device(new_page, site_url):
    return Device(new_page(**PHONE), site_url).seed(house=document(house={"vehicles": vehicles(ROWS)}))


def count_is(block, words):
    expect(block.locator(".pv-pager [role=status]")).to_have_text(words)


def test_the_last_of_many_rows_is_reached_found_edited_and_removed(device, site_url):
    page = device.page
    page.goto(f"{site_url}en/house-rules/")
    rows = page.locator("[data-part=rows]")
    names = rows.locator("tbody a")
    count_is(rows, "Rows 1 to 50 of 620.")
    rows.get_by_role("button", name="Next rows").first.dblclick(delay=50)
    count_is(rows, "Rows 51 to 100 of 620.")
    tap_anew(rows.get_by_role("button", name="Next rows").last)
    expect(names.first).to_have_text("Vehicle 101")
    expect(names.first).to_be_in_viewport()
    rows.get_by_label("Rows on show").select_option(label="601 to 620")
    expect(names.last).to_have_text("Vehicle 620")
    page.reload()
    count_is(rows, "Rows 601 to 620 of 620.")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    rows.get_by_role("searchbox").press_sequentially("vehicule 62")
    expect(names).to_have_text([f"Vehicle {n}" for n in (62, 162, 262, 362, 462, 562, 620)])
    expect(rows.get_by_role("searchbox")).to_be_focused()
    rows.get_by_role("button", name="Edit Vehicle 620").tap()
    form = page.locator("#house-row-vehicles")
    expect(form.locator("[name=key] :checked")).to_have_text("Vehicle 620")
    expect(form.locator("[name=speed]")).to_have_value("620")
    form.locator("[name=speed]").fill("77")
    page.reload()
    expect(form.locator("[name=key] :checked")).to_have_text("Vehicle 620")
    form.locator("[data-part=save]").tap()
    expect(rows.locator("tbody tr").last).to_contain_text("77 m/turn")

    tap_anew(rows.get_by_role("button", name="Remove Vehicle 620"))
    count_is(rows, "6 rows found among 619.")
    assert device.section("house") == {"vehicles": vehicles(ROWS - 1)}
    tap_anew(page.locator("[data-part=undo]"))
    count_is(rows, "7 rows found among 620.")
    page.locator("[data-language-switch]").click()
    count_is(rows, "7 lignes trouvées sur 620.")
    rows.get_by_role("searchbox").fill("zeppelin")
    count_is(rows, "0 ligne trouvée sur 620.")


def test_a_table_and_its_cards_show_a_page_of_rows_and_the_one_that_a_link_names(device, site_url):
    page = device.page
    page.goto(f"{site_url}en/vehicles/#vehicles-vehicle-620")
    table, cards = page.locator("#table-vehicles"), page.locator("#cards-vehicles")
    expect(page.locator("#vehicles-vehicle-620")).to_be_in_viewport()
    count_is(table, "Rows 601 to 631 of 631.")
    count_is(cards, "Rows 1 to 50 of 631.")
    with page.expect_download() as download:
        table.get_by_role("link", name="CSV").tap()
    assert len(download.value.path().read_text("utf-8").splitlines()) == 1 + 631

    table.get_by_label("Find a row by its name").fill("tank")
    expect(table.locator("tbody th")).to_have_text(["Tank"])
    cards.get_by_label("Find a row by its name").fill("619")
    expect(cards.locator(".pv-block__title")).to_have_text(["Vehicle 619 house rule"])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.evaluate("location.hash = 'vehicles-vehicle-300'")
    expect(page.locator("#vehicles-vehicle-300")).to_be_in_viewport()
    expect(table.get_by_label("Find a row by its name")).to_have_value("")
    page.go_back()
    expect(table.locator("tbody th")).to_have_text(["Tank"])
    page.go_forward()
    page.locator("#vehicles-vehicle-300").get_by_role("link", name="Shot at a vehicle").tap()
    shot = Form(page, "damage-threshold").wait()
    expect(shot.control("vehicle")).to_have_value("vehicle-300")
    # Its thresholds are 3, 4 and 17.
    assert shot.fill(vehicle="vehicle-620", damage=17).results()["state"] == "exploded"


def test_a_pinned_card_of_the_last_row_shows(device):
    pin = {"id": "a", "kind": "card", "page": "vehicles/", "anchor": "card-vehicles-vehicle-620"}
    page = device.seed(pins=document(pins=[pin])).open_screen().page
    expect(page.locator("[data-pin] .pv-block__title")).to_have_text("Vehicle 620 house rule")


def test_a_full_screen_prints_whole_and_keeps_its_order_and_the_readers_place(page, site_url, built_site):
    last = {"id": "last", "kind": "rule", "page": "vehicles/damage/", "anchor": "exploded"}
    pinned = [*pins(built_site, 39), last]
    page.add_init_script("""window.print = () => (window.printed = [".pv-pinned__content", "[data-state=live]"].map(
        (selector) => document.querySelectorAll(selector).length))""")
    held = []
    page.route("**/assets/python/site.json", lambda route: held.append(route), times=1)
    device = Device(page, site_url).seed(pins=document(pins=pinned)).open_screen()
    wait_until(page, lambda: bool(held))
    page.get_by_role("button", name="Print the screen").press("Enter")
    held[0].continue_()
    # Every fourth pin is a calculator.
    wait_until(page, lambda: page.evaluate("window.printed"), [40, 10])
    page.emulate_media(media="print")
    expect(page.locator("[data-item=last]")).to_have_css("content-visibility", "visible")
    page.emulate_media(media="screen")

    heading = page.locator("[data-item=last] h3")
    page.locator("[data-item=last] [data-tool=earlier]").press("Enter")
    wait_until(page, lambda: device.section("pins")[-2]["id"], "last")
    expect(heading).to_be_in_viewport()
    page.reload()
    expect(page.locator("[data-pin] [data-state=live]")).to_have_count(10)
    expect(heading).to_be_in_viewport()
    page.locator("[data-item=last] .pv-pinned__bar a").click()
    expect(page.locator("#exploded")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("[data-pin] [data-state=live]")).to_have_count(10)
    expect(heading).to_be_in_viewport()
