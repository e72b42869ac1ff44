"""Tables: their order and filters, the address that holds those, their downloads, and their layout on a phone."""

import csv
import io
import json

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE, Form, wait_until
from tests.support.search_box import SearchBox
from tests.support.server import StaticHost
from tests.support.sites import paravent, write_files

# Each figure of a row that is on the screen, under the heading that a reader sees for it, if there is one.
FIGURES = """(row) => {
    const isSeen = (element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return left >= 0 && right <= innerWidth && element.contains(found);
    };
    const plain = (text) => text.replace(/\\s+/g, " ").trim();
    return [...row.querySelectorAll("td:not(.pv-row-links)")].filter(isSeen).map((cell) => {
        const label = getComputedStyle(cell, "::before").content;
        const heading = row.closest("table").tHead.rows[0].cells[cell.cellIndex];
        const isAbove = isSeen(heading) && heading.offsetLeft === cell.offsetLeft;
        const seen = label !== "none" ? JSON.parse(label) : isAbove ? heading.textContent : "";
        return [plain(seen), plain(cell.textContent)];
    });
}"""
PLANES = ["light-aircraft", "airliner", "fighter-jet"]
ARMOR_1 = ["standard-car", "luxury-car", "sports-car", "light-aircraft", "civil-helicopter"]


@pytest.fixture
def page(new_page):
    return new_page(python=False)


def column(table, name):
    """A column's cells, from top to bottom."""
    index = table.locator(f"th[data-column={name}]").evaluate("heading => heading.cellIndex")
    cells = table.locator(f"tbody tr > :nth-child({index + 1})").all_inner_texts()
    return [" ".join(cell.split()) for cell in cells]


def sort(table, name):
    table.locator(f"th[data-column={name}] button").click()
    return column(table, name)


def keys(table):
    return table.locator("tbody tr:visible").evaluate_all("rows => rows.map((row) => row.dataset.key)")


def downloaded(table, kind):
    with table.page.expect_download() as download:
        table.get_by_role("link", name=kind).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def table_pages(site, lang):
    files = (file for file in (site / lang).rglob("index.html") if "pv-block pv-table" in file.read_text("utf-8"))
    return sorted(f"{file.parent.relative_to(site).as_posix()}/" for file in files)


def test_tables_sort_by_true_value(page, site_url, built_site):
    def open_table(id):
        file = next(f for f in (built_site / "fr").rglob("index.html") if f'id="table-{id}"' in f.read_text("utf-8"))
        page.goto(f"{site_url}{file.parent.relative_to(built_site)}/")
        return page.locator(f"#table-{id}")

    walls = open_table("walls")
    assert sort(walls, "hit_points") == ["60", "75", "90", "540", "900", "1 400", "2 400"]
    assert sort(walls, "thickness") == ["7,5 cm", "12,5 cm", "15 cm", "90 cm", "90 cm", "1,50 m", "1,50 m"]
    sizes = open_table("sizes")
    assert sort(sizes, "ac_modifier") == ["−8", "−4", "−2", "−1", "0", "+1", "+2", "+4", "+8"]
    assert sort(sizes, "name")[:3] == ["Infime", "Minuscule", "Très Petite"]
    vehicles = open_table("vehicles")
    assert sort(vehicles, "damage")[-2:] == ["8", "—"]
    assert sort(vehicles, "damage")[-2:] == ["3", "—"]


def test_a_filter_reads_plurals_half_words_and_whole_numbers(page, site_url):
    page.goto(f"{site_url}fr/vehicles/")
    table = page.locator("#table-vehicles")
    for text, expected in {
        "avions": PLANES,
        "HELICO comb": ["combat-helicopter"],
        "type 1": ARMOR_1,
        "blindage 1": ARMOR_1,
        "avions type 1": ["light-aircraft"],
        "-1 dé": ["truck", "armored-van", "airliner"],
        "2 000": ["fighter-jet"],
        "60": ["airliner"],
        "explosion 15": ["tank"],
        "trucks": ["truck"],
        "sous-marin": [],
    }.items():
        table.get_by_role("searchbox").fill(text)
        assert keys(table) == expected, text
        expect(table).to_have_attribute("data-count", str(len(expected)))
        expect(table.get_by_role("status")).to_contain_text(f"{len(expected)} sur 11")
    table.get_by_role("button", name="Tout afficher").click()
    assert len(keys(table)) == 11
    expect(table.get_by_role("searchbox")).to_have_value("")
    expect(page).to_have_url(f"{site_url}fr/vehicles/")


def test_an_address_gives_a_view_and_lands_on_its_table(new_page, site_url):
    page = new_page(python=False, **PHONE)
    table = page.locator("#table-vehicles")
    for query, expected in {
        "vehicles.q=avion&vehicles.sort=-speed": PLANES[::-1],
        "vehicles.armor=1": ARMOR_1,
        "vehicles.armor=4&vehicles.armor=7&vehicles.sort=speed": ["tank", "armored-van"],
        "vehicles.speed=400..600&vehicles.handling=..0": ["light-aircraft", "airliner"],
        "vehicles.name=Truck&vehicles.name=sports-car": ["sports-car", "truck"],
        "vehicles.armor=9": [],
        "vehicles.q=tank&vehicles.sort=nothing&vehicles.nothing=1&boats.q=x": ["tank"],
    }.items():
        page.goto(f"{site_url}fr/vehicles/?{query}")
        assert keys(table) == expected, query
        expect(table.get_by_role("status")).to_be_in_viewport()
    page.goto(f"{site_url}fr/vehicles/?vehicles.armor=<b>1")
    expect(table.get_by_role("status")).to_have_text("Lignes affichées : 0 sur 11 · Blindage : <b>1")


def test_a_view_and_a_calculator_share_the_address_and_a_link_to_a_hidden_row_finds_it(new_page, site_url):
    page = new_page()
    page.goto(f"{site_url}en/rigger/barriers/")
    table, form = page.locator("#table-barriers"), Form(page, "barrier-collision")
    sort(table, "rating")
    sort(table, "rating")
    table.get_by_role("searchbox").fill("glass")
    assert form.fill(speed=140, barrier=6).results()["speed_after"] == 20
    shared = new_page()
    shared.goto(page.url)
    assert keys(shared.locator("#table-barriers")) == keys(table)
    assert keys(table)[-2:] == ["average-material", "standard-glass"]
    assert Form(shared, "barrier-collision").results()["speed_after"] == 20

    table.locator("#barriers-standard-glass .pv-row-links a").click()
    expect(form.wait().control("barrier")).to_have_value("2")
    expect(table.get_by_role("searchbox")).to_have_value("glass")
    page.locator(".md-search__input").fill("cheap material")
    page.locator(".md-search-result__link[href$='#barriers-cheap-material']").click()
    expect(page.locator("#barriers-cheap-material:target")).to_be_in_viewport()
    expect(table.get_by_role("searchbox")).to_have_value("")
    page.go_back()
    expect(table.get_by_role("searchbox")).to_have_value("glass")


def test_a_download_is_what_is_on_show_or_else_the_whole_table(page, site_url, built_site):
    page.goto(f"{site_url}fr/vehicles/")
    table = page.locator("#table-vehicles")
    whole = (built_site / "api/v1/tables/vehicles.fr.csv").read_bytes()
    assert downloaded(table, "CSV") == ("vehicles.fr.csv", whole)

    table.get_by_role("searchbox").fill("hélicoptères")
    sort(table, "speed")
    sort(table, "speed")
    content = downloaded(table, "CSV")[1]
    assert content.startswith(b"\xef\xbb\xbfkey;")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))
    assert [row[1:4] for row in rows[1:]] == [
        ["Hélicoptère de combat", "2", "400"],
        ["Hélicoptère de tourisme", "1", "300"],
    ]
    assert [row["speed"] for row in json.loads(downloaded(table, "JSON")[1])["rows"]] == [400, 300]
    table.get_by_label("Toute la table").check()
    assert downloaded(table, "CSV")[1] == whole

    saved = []
    page.on("download", lambda download: saved.append(download.suggested_filename))
    table.get_by_role("link", name="CSV").dblclick()
    wait_until(page, lambda: bool(saved))
    table.get_by_role("link", name="JSON").click()
    wait_until(page, lambda: "vehicles.json" in saved)
    assert saved == ["vehicles.fr.csv", "vehicles.json"]

    page.context.set_offline(True)
    table.get_by_role("link", name="JSON").click()
    expect(page.locator(".pv-notice")).to_contain_text("vehicles.json n’a pas pu être téléchargé")


def test_on_a_phone_a_hit_shows_each_figure_under_its_heading(new_page, site_url):
    page = new_page(python=False, **PHONE)
    SearchBox(page, f"{site_url}fr/").open().input.fill("acier porte verrouillee")
    page.locator(".md-search-result__link[href$='#doors-door-steel']").tap()
    row = page.locator("#doors-door-steel:target")
    expect(row).to_be_in_viewport(ratio=1)
    assert dict(row.evaluate(FIGURES)) == {
        "Épaisseur": "5 cm",
        "Solidité": "20",
        "PV": "60",
        "DD coincée": "28",
        "DD verrouillée": "28",
    }


@pytest.mark.parametrize(("lang", "width"), [("fr", 360), ("en", 360), ("fr", 700), ("fr", 1280)])
def test_every_row_that_is_landed_on_or_scrolled_to_has_its_headings_in_view(page, site_url, built_site, lang, width):
    page.set_viewport_size({"width": width, "height": 500})
    for path in table_pages(built_site, lang):
        page.goto(site_url + path)
        for row in page.locator(".pv-block[data-table] tbody tr:is(:first-child, :nth-child(4), :last-child)").all():
            count = row.locator("td:not(.pv-row-links)").count()
            for reach in ("row.querySelector('th a').click()", "row.scrollIntoView({block: 'center'})"):
                row.evaluate(f"row => {reach}")
                assert [bool(heading) for heading, _ in row.evaluate(FIGURES)] == [True] * count, page.url
            assert width < 1280 or row.evaluate("row => getComputedStyle(row).display") == "table-row"


def test_a_markdown_table_has_a_view_too_and_becomes_cards_when_it_turns_out_too_wide(new_page, tmp_path):
    image = '<svg xmlns="http://www.w3.org/2000/svg" width="150" height="9"/>'
    wide = '<img src="../b.svg" alt="" style="max-width:none">'
    files = {
        "mkdocs.yml": "site_name: Notes\nplugins:\n  - paravent: {languages: [en], rule_sets: [vehicles]}\n",
        "docs/b.svg": image,
        "docs/a.md": "# A\n\n| Ox | Cost |\n|---|---|\n| Red | 12 |\n| Dun | 3 |\n\n"
        '| Ox | `a<b` & {{ term("armor", "hide", "vehicles") }} | c |\n|---|---|---|\n'
        f"| Red | {wide} | {wide} |\n",
    }
    paravent("build", cwd=write_files(tmp_path, files))
    with StaticHost({"/": tmp_path / "site"}) as host:
        page = new_page(python=False, **PHONE)
        page.goto(f"{host.url}en/a/")
        page.get_by_role("button", name="Cost").click()
        expect(page).to_have_url(f"{host.url}en/a/?table-1.sort=2")
        page.reload()
        expect(page.locator("table").first.locator("td:first-child")).to_have_text(["Dun", "Red"])
        row = page.locator("tbody tr").last
        expect(row).to_have_css("display", "flex")
        assert [heading for heading, _ in row.evaluate(FIGURES)][1:] == ["a<b & hide", "c"]
