"""Doubtful files and damaged links, in the browser's own Python, whose C stack is small."""

import json

from playwright.sync_api import expect

from tests.support.screen import Device, document

MOTO = {"key": "moto", "name": {"fr": "Moto", "en": "Bike"}, "handling": 2, "speed": 110, "armor": 0, "explosion": 5}


def test_the_preview_says_what_it_guessed_and_cuts_long_lists_short(page, site_url):
    page.goto(f"{site_url}en/house-rules/")
    content = "name,rating\r\nBob’s van…,2\r\nKübelwagen,3\r\n" + "Hedges,\r\n" * 30
    page.set_input_files("#house-file", {"name": "a.csv", "mimeType": "text/csv", "buffer": content.encode("cp1252")})
    expect(page.locator("[data-part=preview] tbody th")).to_contain_text(["Bob’s van…", "Kübelwagen"])
    warnings = page.locator("[data-remarks=warnings]")
    expect(warnings.locator("li")).to_have_count(20)
    expect(warnings.locator("li").first).to_contain_text("read as Windows-1252")
    expect(warnings.locator("li").first).to_contain_text("“Kübelwagen”")
    expect(warnings).to_contain_text("… and 11 more.")


def test_a_damaged_link_gives_a_message_and_python_goes_on(page, open_calculator):
    half = json.dumps({"vehicles": [MOTO | {"name": {"fr": "\ud83d", "en": "Bike"}}]})
    for house in ("[" * 9000 + "]" * 9000, "[" * 19_000, half):
        form = open_calculator(page, "damage-threshold", house=house).wait("invalid")
        expect(form.locator.locator(".pv-verdict")).to_contain_text("The house rule in this link cannot be")
    assert form.fill(vehicle="truck", damage=10).results()["state"] == "exploded"


def test_a_deeply_nested_stored_row_is_set_aside(page, site_url):
    stored = document(house={"vehicles": [MOTO | {"key": "bus", "speed": "DEEP"}, MOTO]})
    Device(page, site_url).seed(house=stored.replace('"DEEP"', "[" * 2000 + "]" * 2000))
    page.goto(f"{site_url}en/house-rules/")
    expect(page.locator("[data-remarks=misfits] li")).to_contain_text("“Bike”, column “Speed”")
    expect(page.locator("[data-part=rows]").get_by_role("link")).to_have_text(["Bike"])
