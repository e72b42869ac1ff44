"""House rules on a device: the page that takes them, and every place where they then show."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE, Form, tap_anew

HOSTILE = "=<img src=x onerror=alert(1)> {{ 7*7 }}"
CELLS = (
    "Véhicule\tManiabilité\tVitesse\tBlindage\tDétérioration\tDommage\tExplosion\tPrix\n"
    "Moto légère\t+2 dés\t110\t0\t1\t2\t5\t900\n"
    "Camion\t−1\t35\t2\t4\t6\t20\t\n"
    f"{HOSTILE}\t0\t10\t0\t1\t2\t3\t\n"
)
TRUCK = {"key": "truck", "name": {"fr": "Camion", "en": "Truck"}, "handling": -1, "speed": 35, "armor": 2}


def part(page, name):
    return page.locator(f'#house-rules [data-part="{name}"]')


def form_is(page, state):
    expect(page.locator("#house-form")).to_have_attribute("data-state", state)


def go(page, url):
    """As a link does, so that Python starts only once."""
    page.evaluate("href => document.body.appendChild(Object.assign(document.createElement('a'), {href})).click()", url)
    page.wait_for_url(lambda now: urlsplit(now).path == urlsplit(url).path)


@pytest.fixture
def storage_key(site_url):
    return f"paravent:{urlsplit(site_url).path}:house"


@pytest.fixture
def store(site_url, storage_key):
    def store_rows(page, tables):
        page.goto(f"{site_url}api/v1/calculators.json")
        text = json.dumps({"format": "paravent", "version": 1, "house": tables})
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [storage_key, text])

    return store_rows


def test_pasted_rows_reach_tables_cards_pickers_downloads_and_another_device(new_page, site_url, calculator_pages):
    page = new_page(**PHONE)
    page.goto(f"{site_url}fr/house-rules/")
    expect(part(page, "backup").get_by_role("button").first).to_be_visible()
    page.fill("#house-cells", CELLS.replace("110", "vite").replace("\t20", "\t3"))
    part(page, "read").tap()
    form_is(page, "invalid")
    expect(page.locator("[data-remarks=problems] li")).to_contain_text(
        ["ligne 2 (Moto légère), colonne Vitesse", "ligne 3 (Camion), colonne Ex"]
    )
    expect(part(page, "apply")).to_be_disabled()

    page.fill("#house-cells", CELLS)
    tap_anew(part(page, "read"))
    expect(part(page, "preview").locator("small")).to_have_text(["ajout", "remplace Camion", "ajout"])
    expect(page.locator("[data-remarks=warnings]")).to_contain_text("Prix")
    part(page, "apply").tap()
    expect(part(page, "rows").get_by_role("link")).to_have_text(["Moto légère", "Camion", HOSTILE])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    part(page, "rows").get_by_role("link", name="Moto légère").tap()
    expect(page.locator("tr:target")).to_contain_text("Moto légère règle maison")
    expect(page.locator("tr:target")).to_be_in_viewport()
    expect(page.locator("#vehicles-truck")).to_contain_text("35 m/tour")
    expect(page.locator("[data-stat-blocks] .pv-house-mark")).to_have_count(3)
    expect(page.locator("[data-table] tbody th a").last).to_have_text(HOSTILE)
    expect(page.locator("article img, [data-outdated], .pv-house-notice")).to_have_count(0)
    with page.expect_download() as download:
        page.locator("#table-vehicles").get_by_role("link", name="CSV").tap()
    exported = download.value.path().read_bytes()
    assert exported.startswith(b"\xef\xbb\xbf")
    assert "\r\nmoto-legere;Moto légère;2;110;0;1;2;5;Moto légère;oui\r\n" in exported.decode()

    go(page, f"{site_url}fr/vehicles/summary/")
    expect(page.locator("[data-compact-table=vehicles] .pv-house-mark")).to_have_count(3)
    go(page, f"{site_url}fr/{calculator_pages['damage-threshold']}")
    shot = Form(page, "damage-threshold").wait().fill(vehicle="moto-legere", damage=5)
    assert shot.results()["state"] == "exploded"

    elsewhere = new_page()
    elsewhere.goto(shot.locator.locator("[data-permalink]").evaluate("link => link.href"))
    opened = Form(elsewhere, "damage-threshold")
    assert opened.results()["state"] == "exploded"
    expect(opened.control("vehicle").locator(":checked")).to_contain_text("Moto légère")
    expect(opened.locator.locator(".pv-answer .pv-house-mark")).to_be_visible()

    go(page, f"{site_url}fr/house-rules/")
    expect(page.locator("#house-cells")).to_have_value(CELLS)
    page.set_input_files("#house-file", {"name": "vehicles.fr.csv", "mimeType": "text/csv", "buffer": exported})
    form_is(page, "unchanged")
    page.reload()
    expect(page.locator("#house-cells")).to_have_value(CELLS)


def test_picked_files_apply_offline_and_another_tab_follows_each_change(new_page, site_url, built_site):
    page = new_page()
    page.goto(f"{site_url}en/house-rules/")
    doors = "Nom;Épaisseur;Solidité;PV\r\nHerse;5;5;25\r\n"
    page.set_input_files("#house-file", {"name": "a.csv", "mimeType": "text/csv", "buffer": doors.encode("utf-16")})
    expect(part(page, "preview")).to_contain_text("fits several tables")
    page.select_option("#house-table", "doors")
    form_is(page, "ready")

    other = page.context.new_page()
    other.goto(f"{site_url}en/structures/summary/")
    task = other.locator("[data-compact-table=strength-tasks] tr", has_text="wooden door")
    expect(task.locator("td")).to_have_text("16")

    def apply(content):
        page.set_input_files("#house-file", {"name": "b.csv", "mimeType": "text/csv", "buffer": content})
        form_is(page, "ready")
        part(page, "apply").click()
        form_is(page, "applied")

    page.select_option("#house-table", "")
    form_is(page, "invalid")
    french = "Nom;Épaisseur;Solidité;PV;DD coincée;DD verrouillée\r\nBois;5;5;25;19;21\r\nHerse dorée;7,5;9;9;9;9\r\n"
    apply(french.encode("cp1252"))
    expect(task.locator("td")).to_have_text("19")

    page.context.set_offline(True)
    page.get_by_role("button", name="Remove Wooden").click()
    expect(task.locator("td")).to_have_text("16")
    part(page, "undo").click()
    expect(task.locator("td")).to_have_text("19")
    apply((built_site / "api/v1/tables/doors.fr.csv").read_bytes() + b";Grille;1;2;3;4;5;;\r\n")
    expect(part(page, "rows").get_by_role("link")).to_have_count(3)
    expect(task.locator("td")).to_have_text("19")
    part(page, "remove-all").click()
    expect(part(page, "rows")).to_have_text("There are no house rules on this device.")
    expect(other.locator(".pv-house-mark")).to_have_count(0)


def test_old_figures_are_struck_out_until_python_has_replaced_them(new_page, site_url, store):
    page = new_page()
    store(page, {"vehicles": [TRUCK]})
    page.context.route("**/assets/python/site.json", lambda route: route.abort())
    page.goto(f"{site_url}en/vehicles/")
    table = page.locator("#table-vehicles")
    expect(table.locator(".pv-house-notice")).to_contain_text("Your house rules are not shown here")
    for figure in ("#vehicles-truck td", "#card-vehicles-truck dd"):
        expect(page.locator(figure).first).to_have_css("text-decoration-line", "line-through")
    expect(page.locator("#vehicles-tank td").first).to_have_css("text-decoration-line", "none")

    table.get_by_role("searchbox").fill("tr")
    table.get_by_role("button", name="Speed").click()
    page.context.unroute("**/assets/python/site.json")
    table.get_by_role("button", name="Try again").click()
    expect(page.locator("#vehicles-truck")).to_contain_text("35 m/turn")
    expect(page.locator("[data-outdated], .pv-house-notice")).to_have_count(0)
    expect(table.locator("tbody tr:visible")).to_have_count(1)
    table.get_by_role("searchbox").fill("")
    expect(table.locator("tbody th a")).to_contain_text(["Tank", "Armored van", "Truck", "Standard car"])


def test_rows_that_no_longer_fit_are_kept_shown_and_break_nothing(
    new_page, site_url, store, open_calculator, storage_key
):
    page = new_page()
    stored = {"vehicles": [TRUCK, TRUCK | {"key": "bus", "wreck": 9}], "boats": [{"key": "raft", "name": "<b>"}]}
    store(page, stored)
    shot = open_calculator(page, "damage-threshold").wait().fill(vehicle="truck", damage=50)
    assert shot.results()["state"] == "intact"
    go(page, f"{site_url}en/vehicles/")
    page.locator("#table-vehicles .pv-house-notice").get_by_role("link").click()
    expect(page.locator("[data-remarks=misfits] li")).to_contain_text(
        ["that the table “Vehicles” no longer has", "no longer has the table that held “<b>”"]
    )

    page.fill("#house-cells", "name,rating\nHedge,1")
    part(page, "read").click()
    form_is(page, "ready")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; }")
    part(page, "apply").click()
    expect(part(page, "verdict")).to_contain_text("storage is full")
    expect(page.locator("#house-cells")).to_have_value("name,rating\nHedge,1")
    assert json.loads(page.evaluate("key => localStorage.getItem(key)", storage_key))["house"] == stored
