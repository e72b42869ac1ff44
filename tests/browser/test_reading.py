"""Reading the site: navigation, languages, terms and themes."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE, Form


@pytest.mark.parametrize(("locale", "lang"), [("fr-CA", "fr"), ("en-GB", "en"), ("de-DE", "en")])
def test_the_entrance_sends_readers_to_their_language(new_page, site_url, locale, lang):
    page = new_page(locale=locale, python=False)
    page.goto(site_url, wait_until="commit")
    expect(page).to_have_url(f"{site_url}{lang}/")


def test_the_switcher_keeps_page_anchor_and_inputs_after_two_clicks(new_page, site_url):
    page = new_page(locale="en-US")
    page.goto(f"{site_url}en/")
    page.locator("article").get_by_role("link", name="Vehicle statistics").click()
    page.get_by_role("link", name="hits an occupant").click()
    Form(page, "damage-threshold").fill(vehicle="truck", damage=6, deteriorated=True).wait()
    page.locator("[data-language-switch]").click()
    expect(page).to_have_url(re.compile(rf"^{site_url}fr/vehicles/damage/\?.*#destiny-roll$"))
    form = Form(page, "damage-threshold")
    assert form.results()["piloting_dice"] == -2
    assert form.verdict().startswith("Le véhicule est endommagé")

    page.goto(site_url, wait_until="commit")
    expect(page).to_have_url(f"{site_url}fr/")


def test_a_link_to_a_note_keeps_the_inputs_and_back_returns_to_the_answer(page, open_calculator):
    form = open_calculator(page, "damage-threshold", vehicle="tank", damage=9).wait()
    form.locator.get_by_text("Step by step").click()
    form.locator.get_by_role("link", name="One threshold at a time").first.click()
    expect(page.locator("#note-highest-threshold:target")).to_be_in_viewport()
    form.locator.get_by_role("link", name="Ruling: The tank").click()
    expect(page.locator("#note-tank:target")).to_be_in_viewport()
    page.go_back()
    assert form.results()["piloting_dice"] == -3
    expect(form.locator).to_be_in_viewport()


def test_a_term_opens_on_tap_hover_or_focus_and_closes_again(new_page, site_url):
    phone = new_page(python=False, **PHONE)
    phone.goto(f"{site_url}en/vehicles/")
    definition = phone.get_by_role("tooltip")
    phone.locator("th[data-column=explosion] .pv-term").tap()
    expect(definition).to_contain_text("instant destruction")
    expect(definition).to_be_in_viewport(ratio=1)
    expect(phone.locator("[aria-sort]")).to_have_count(0)
    phone.locator("h1").tap()
    expect(definition).to_have_count(0)

    desk = new_page(python=False)
    desk.goto(f"{site_url}en/vehicles/")
    term = desk.get_by_role("link", name="piloting test", exact=True)
    for open_it in (term.hover, term.focus):
        open_it()
        expect(desk.get_by_role("tooltip")).to_contain_text("keep control")
        desk.keyboard.press("Escape")
        expect(desk.get_by_role("tooltip")).to_have_count(0)


def test_the_theme_follows_the_system_until_the_reader_chooses(new_page, site_url):
    page = new_page(python=False, color_scheme="dark")
    page.goto(f"{site_url}en/")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_role("button", name="Dark theme").click()
    page.goto(f"{site_url}fr/")
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_the_menu_works_by_keyboard_at_phone_width(new_page, site_url):
    page = new_page(python=False, viewport=PHONE["viewport"])
    page.goto(f"{site_url}en/vehicles/")
    button = page.get_by_role("button", name="Menu")
    button.press("Enter")
    expect(page.get_by_role("link", name="Home", exact=True)).to_be_focused()
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    expect(page.locator(".pv-menu")).to_be_hidden()
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="Calculators")).to_be_focused()
    expect(page.locator(".pv-menu")).to_be_hidden()


def test_without_javascript_the_text_tables_and_default_answers_read(new_page, site_url):
    page = new_page(java_script_enabled=False, **PHONE)
    page.goto(site_url)
    page.get_by_role("link", name="Français").click()
    page.locator(".pv-games [data-rule-set=vehicles] summary").click()
    page.locator("article").get_by_role("link", name="Caractéristiques des véhicules").click()
    expect(page.locator("#vehicles-tank")).to_contain_text("Char de guerre")
    page.get_by_role("link", name="Page suivante").click()
    expect(page.locator(".pv-verdict")).to_contain_text("Le véhicule est endommagé")
    page.locator("[data-language-switch]").click()
    expect(page.locator(".pv-verdict")).to_contain_text("The vehicle is damaged")
