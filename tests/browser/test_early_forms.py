"""Forms that are used before their scripts have come."""

import pytest
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from tests.support.pages import wait_until

CELLS = "name,handling,speed,armor,deteriorated,damaged,exploded\nSecret sled,1,20,0,1,2,3"


def hold_back(page, script):
    """Gives the function that lets it through."""
    held = []
    page.route(f"**/assets/{script}", lambda route: held.append(route), times=1)

    def release():
        wait_until(page, lambda: bool(held))
        held[0].continue_()

    return release


def test_no_built_form_can_be_sent_to_the_host_but_that_of_the_missing_page(built_site):
    sendable = {
        file.relative_to(built_site).as_posix()
        for file in built_site.rglob("*.html")
        if LexborHTMLParser(file.read_text("utf-8")).css("form:not([method=dialog])")
    }
    assert sendable == {"404.html"}


@pytest.mark.parametrize("script", ["main.js", "house/page.js"])
def test_an_early_preview_and_an_early_save_go_nowhere_and_are_then_honored(page, site_url, script):
    release = hold_back(page, script)
    address = f"{site_url}en/house-rules/"
    page.goto(f"{address}#add-vehicles", wait_until="commit")
    page.fill("#house-cells", CELLS)
    page.get_by_role("button", name="Preview").click()
    row = page.locator("[data-editor]:not([hidden]) form")
    id = row.get_attribute("id")
    row.locator("[name=name]").press("Enter")
    release()
    expect(page.locator("[data-part=preview]")).to_contain_text("Secret sled")
    expect(page.locator(f"#{id} [data-part=saved]")).to_have_text("Nothing is saved: correct what is marked.")
    assert page.url == f"{address}#add-vehicles"


def test_forms_that_were_only_typed_in_are_not_sent(page, site_url):
    release = hold_back(page, "house/page.js")
    page.goto(f"{site_url}en/house-rules/", wait_until="commit")
    page.fill("#house-cells", CELLS)
    page.locator("[data-editor]:not([hidden]) [name=name]").fill("Sled")
    page.get_by_role("button", name="Preview").focus()
    release()
    expect(page.locator("[data-backup=export]")).to_be_visible()
    expect(page.locator("#house-form")).to_have_attribute("data-state", "empty")
    expect(page.locator("[data-editor]:is([data-state=busy], [data-state=invalid])")).to_have_count(0)


def test_an_early_search_or_calculator_stays_on_its_page(page, site_url):
    release = hold_back(page, "main.js")
    address = f"{site_url}en/vehicles/damage/"
    page.goto(address, wait_until="commit")
    page.locator("[data-calculator=damage-threshold]").evaluate("(form) => form.requestSubmit()")
    page.fill(".md-search__input", "tank")
    page.keyboard.press("Enter")
    release()
    expect(page.locator(".md-search-result__item").first).to_contain_text("Tank")
    assert page.url == address
