"""Filling an empty table on a phone: by the form, then from a list."""

import json

from playwright.sync_api import expect

from tests.support.pages import PHONE, Form


def test_a_row_is_added_once_then_edited_and_found_with_its_figures(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}fr/rigger/roster/")
    expect(page.locator("#table-rigger-weapons")).to_contain_text("à vous de la remplir")
    page.locator("#table-rigger-weapons").get_by_role("link", name="Ajouter une ligne").tap()
    form = page.locator("#house-row-rigger-weapons")
    name, damage, save = form.locator("[name=name]"), form.locator("[name=damage]"), form.locator("[data-part=save]")
    expect(name).to_be_in_viewport()
    name.fill("Canon d'assaut")
    damage.fill("14x")
    save.tap()
    expect(form.locator("[data-field=damage] .pv-error")).to_contain_text("n’est pas un code de dégâts")
    expect(damage).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    damage.fill("14 g")
    form.locator("[name=anti_vehicle]").select_option("true")
    page.reload()
    expect(damage).to_have_value("14 g")
    save.dblclick()
    rows = page.locator("[data-part=rows]")
    expect(rows.locator("tbody td")).to_have_text(["14G", "oui"])
    expect(form.locator("[data-part=saved]")).to_contain_text("est enregistrée")
    expect(name).to_have_value("")
    expect(form.locator(".pv-error:visible")).to_have_count(0)

    page.select_option("#house-editor-table", "doors")
    rows.get_by_role("button", name="Modifier Canon").tap()
    expect(damage).to_have_value("14G")
    name.fill("Bombarde")
    save.tap()
    expect(rows.get_by_role("link")).to_have_text(["Bombarde"])

    page.goto(f"{site_url}en/rigger/roster/?q=bombarde")
    hit = page.locator(".md-search-result__item").first
    expect(hit).to_contain_text("Bombarde")
    expect(hit).to_contain_text("14S")
    expect(page.locator("#table-rigger-weapons tbody th")).to_contain_text(["Bombarde"])


def test_an_unknown_heading_is_matched_and_a_bad_row_skipped(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}en/house-rules/")
    rows = [("Skiff", "4/8", "60(90)/4", "3/1"), ("Barge", "-", "-", "9/2")]
    listed = [dict(zip(("name", "Handling", "Speed/Accel", "Hull/Armor"), row, strict=True)) for row in rows]
    file = {"name": "fleet.json", "mimeType": "application/json", "buffer": json.dumps(listed).encode()}
    page.select_option("#house-table", "rigger-vehicles")
    page.set_input_files("#house-file", file)
    form = page.locator("#house-form")
    expect(form.locator("[data-remarks=problems]")).to_contain_text("“Body” of the table “Rigger vehicles” is missing")
    form.get_by_label("Hull", exact=True).select_option(label="Body")
    expect(form.locator("[data-remarks=problems] li")).to_contain_text(["(Barge)", "(Barge)"])
    expect(form.locator("[data-part=apply]")).to_be_disabled()
    form.get_by_label("Skip the bad rows").check()
    expect(form.locator("[data-part=verdict]")).to_have_text("1 row to apply. 1 bad row is skipped.")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    form.locator("[data-part=apply]").tap()
    expect(page.locator("[data-part=rows] tbody td")).to_have_text(["4", "8", "60 m/turn", "3", "1", "—"])

    page.locator("[data-part=rows]").get_by_role("link", name="Skiff").tap()
    links = page.locator("#rigger-vehicles-skiff .pv-row-links")
    expect(links.get_by_role("link")).to_have_count(0)
    links.get_by_text("9 calculators").click()
    links.get_by_role("link", name="Crash test").click()
    expect(Form(page, "crash-test").wait().control("speed")).to_have_value("60")
