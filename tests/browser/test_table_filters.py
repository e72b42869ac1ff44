"""An author's tables in the browser, and long tables: their filters by column, and the rows that they draw."""

import csv
import io
import json
from collections import Counter
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import AXE, NARROW, faults
from tests.support.long_tables import TRADES, markdown_table, wares
from tests.support.offline import wait_offline
from tests.support.pages import PHONE, wait_until
from tests.support.server import StaticHost
from tests.support.sites import paravent, write_files

WARES = wares(400)
FAIR = """# Fair

## Oxen {#oxen}

<table><tr><td><b>Kind</b><td><b>Ox</b><td><b>Cost</b>
<tr><td colspan=3>North
<tr><td rowspan=2>Draft<td>Red<td>1,200 gp
<tr><td>Dun<td>5 sp
<tr><td>Show<td>=1+1<td>2d6 gp
<tr><td colspan=3>South
<tr><td>Wild<td>Gray<td>3
<tr><td>Wild<td>Black<td>1/2</table>

## Weather {#weather}

| d4 | Sky |
|---|---|
| 1–3 | Rain |
| 4 | Fog |
"""
# A generated table whose cells are text, as a collection's are.
BOOKS = """from dataclasses import dataclass

from rules_core.measures import YES_OR_NO, Wording
from rules_core.tables import Column, Row, Table
from rules_core.text import Text


class ByText(Wording):
    by_text = True


@dataclass(frozen=True)
class Book(Row):
    Readers: Text
    weight: str
    lent: bool


READERS = [Text(fr="Barde, Magicien", en="Bard, Wizard"), Text(fr="Magicien", en="Wizard"), Text.of("Druid")]
BOOKS = Table(
    "books",
    Text.of("Books"),
    Text.of("Book"),
    (
        Column("Readers", Text.of("Readers"), ByText()),
        Column("weight", Text.of("Weight"), ByText()),
        Column("lent", Text.of("Lent"), YES_OR_NO),
    ),
    tuple(Book(f"b{n}", Text.of(f"Book {n}"), READERS[n % 3], f"1/{n + 1}", n < 30) for n in range(180)),
)
"""
DRAWN = "rows => rows.filter((row) => row.checkVisibility({contentVisibilityAuto: true})).length"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables") / "game"
    paravent("new", folder)
    pages = {
        "fair.md": FAIR,
        "wares.md": f"# Wares\n\n[Fair](fair.md)\n\n{markdown_table(WARES)}",
        "skyships/books.md": '# Books\n\n{{ table("books") }}\n',
    }
    files = {f"docs/{lang}/{path}": text for lang in ("en", "fr") for path, text in pages.items()}
    paravent("build", cwd=write_files(folder, files | {"skyships/books.py": BOOKS}))
    with StaticHost({"/": folder / "site"}) as host:
        yield host.url


@pytest.fixture
def page(new_page):
    return new_page(python=False)


def shown(table, column=0):
    rows = table.locator("tbody tr:not([hidden])")
    return rows.evaluate_all("(rows, at) => rows.map((row) => (row.cells[at] ?? row).textContent.trim())", column)


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


def counts(page, name):
    expect(group(page, name)).to_be_visible()
    labels = group(page, name).locator(".pv-buttons label").all_text_contents()
    return {words: int(count.strip("()")) for words, count in (label.rsplit(" ", 1) for label in labels)}


def exported(table, kind):
    with table.page.expect_download() as download:
        table.get_by_role("button", name=kind).click()
    return download.value.suggested_filename, download.value.path().read_bytes().decode()


def test_an_html_table_sorts_within_its_groups_and_its_spanning_cells_follow_their_rows(page, url):
    page.goto(f"{url}en/fair/")
    table = page.locator("#oxen-table")
    draft = table.get_by_role("cell", name="Draft")
    expect(draft).to_have_count(1)
    table.get_by_role("button", name="Cost").click()
    assert shown(table, 1) == ["North", "Dun", "=1+1", "Red", "South", "Black", "Gray"]
    expect(draft).to_have_count(2)
    table.get_by_role("searchbox").fill("draft")
    assert shown(table, 1) == ["North", "Dun", "Red"]
    table.get_by_role("searchbox").fill("south")
    expect(table.get_by_role("status")).to_have_text("Rows shown: 2 of 5")
    expect(page).to_have_url(f"{url}en/fair/?table-2.sort=3&table-2.q=south")


def test_choices_are_counted_under_the_other_filters_and_come_back(page, url):
    page.goto(f"{url}en/wares/")
    table = page.locator(".pv-table[data-title=Wares]")
    table.get_by_text("Filters").click()
    assert counts(page, "Trades") == Counter(trade for ware in WARES for trade in ware.trades)
    for trade in ("Mason", "Smith"):
        group(page, "Trades").get_by_label(trade).check()
    group(page, "Rare").get_by_label("No").press("Space")
    group(page, "Rating").get_by_label("Min").select_option(label="1/4")
    group(page, "Price").get_by_label("Max").fill("1500.5")
    others = [ware for ware in WARES if not ware.rare and ware.rating >= Fraction(1, 4) and ware.silver <= 15005]
    kept = [ware for ware in others if {"Mason", "Smith"} & set(ware.trades)]

    def assert_view():
        expect(table).to_have_attribute("data-count", str(len(kept)))
        assert shown(table) == [ware.name for ware in kept]
        assert counts(page, "Trades") == {trade: sum(trade in ware.trades for ware in others) for trade in TRADES}
        assert counts(page, "Level") == {str(level): sum(ware.level == level for ware in kept) for level in range(10)}
        expect(table.locator("fieldset input:checked")).to_have_count(3)
        expect(group(page, "Rating").get_by_label("Min")).to_have_value("0.25")
        expect(group(page, "Price").get_by_label("Max")).to_have_value("1500.5")

    assert_view()
    query = "table-1.3=Mason&table-1.3=Smith&table-1.4=false&table-1.5=0.25..&table-1.6=..1500.5"
    expect(page).to_have_url(f"{url}en/wares/?{query}")
    page.reload()
    assert_view()
    page.locator("article").get_by_role("link", name="Fair").first.click()
    expect(page.locator("#oxen-table")).to_be_visible()
    page.go_back()
    assert_view()
    table.get_by_role("button", name="Show all").click()
    expect(table.locator("fieldset input:checked")).to_have_count(0)
    expect(group(page, "Price").get_by_label("Max")).to_have_value("")


def test_a_generated_table_s_choices_hold_in_the_other_language(page, url):
    page.goto(f"{url}en/skyships/books/?books.Readers=Wizard&books.lent=true&books.sort=weight")
    table = page.locator("#table-books")
    expected = [f"Book {n}" for n in reversed(range(30)) if n % 3 < 2]
    assert shown(table) == expected
    table.get_by_text("Filters").click()
    assert counts(page, "Readers") == {"Bard": 10, "Druid": 10, "Wizard": 20}
    page.locator("[data-language-switch]").click()
    expect(group(page, "Readers").get_by_label("Magicien")).to_be_checked()
    expect(table.get_by_role("status")).to_contain_text("Readers : Magicien · Lent : oui")
    assert shown(table) == expected
    group(page, "Readers").get_by_label("Magicien").uncheck()
    expect(table).to_have_attribute("data-count", "30")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_far_rows_are_only_drawn_when_a_link_or_back_leads_there(new_page, url, device):
    page = new_page(python=False, **device)
    page.goto(f"{url}en/wares/?table-1.q=zzz#t1-350")
    rows, far = page.locator("tbody tr"), page.locator("#t1-350")
    expect(far).to_be_in_viewport(ratio=0.99)
    expect(rows).to_have_count(len(WARES))
    wait_until(page, lambda: 0 < rows.evaluate_all(DRAWN) < 150)

    page.goto(f"{url}en/wares/")
    page.get_by_role("button", name="Price").click()
    page.mouse.wheel(0, 1)
    expect(page.locator("[data-paused]")).to_have_count(0)
    deep = rows.nth(300)
    deep.evaluate("row => row.scrollIntoView({block: 'center'})")
    expect(deep).to_be_in_viewport()
    page.wait_for_timeout(200)
    top = deep.bounding_box()["y"]
    page.locator("article a[href*=fair]").first.evaluate("link => link.click()")
    expect(page.locator("#oxen-table")).to_be_visible()
    page.go_back()
    wait_until(page, lambda: abs(deep.bounding_box()["y"] - top) < 3)
    page.emulate_media(media="print")
    wait_until(page, lambda: rows.evaluate_all(DRAWN), len(WARES))


def test_without_javascript_every_row_shows_and_no_tool_does(new_page, url):
    page = new_page(java_script_enabled=False)
    page.goto(f"{url}en/wares/#t1-400")
    expect(page.get_by_text(WARES[-1].name)).to_be_in_viewport()
    expect(page.locator(".pv-table :is(input, summary, [data-export]):visible")).to_have_count(0)


def test_exports_hold_the_rows_on_show_guarded_and_offline(new_page, url):
    page = new_page(service_workers="allow")
    page.goto(f"{url}fr/fair/?table-2.sort=-2")
    wait_offline(page)
    page.context.set_offline(True)
    page.reload()
    name, text = exported(page.locator("#oxen-table"), "CSV")
    assert name == "oxen.csv"
    assert text.split("\r\n")[:-1] == [
        "\ufeffGroupe;Kind;Ox;Cost",
        "North;Draft;Red;1,200 gp",
        "North;Draft;Dun;5 sp",
        "North;Show;'=1+1;2d6 gp",
        "South;Wild;Gray;3",
        "South;Wild;Black;'1/2",
    ]
    page.goto(f"{url}en/wares/?table-1.4=false")
    table = page.locator(".pv-table")
    records = json.loads(exported(table, "JSON")[1])["rows"]
    assert [(each["Name"], each["Level"]) for each in records] == [(w.name, w.level) for w in WARES if not w.rare]
    table.get_by_label("The whole table").check()
    assert len(list(csv.reader(io.StringIO(exported(table, "CSV")[1])))) == 1 + len(WARES)


def test_a_pinned_table_sorts_filters_and_rolls(new_page, url):
    page = new_page()
    for path, title in (("fair", "Weather"), ("wares", "Wares")):
        page.goto(f"{url}en/{path}/")
        button = page.get_by_role("button", name=f"Pin the table: {title}")
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
    page.goto(f"{url}en/screen/")
    weather, long = (page.locator(f".pv-pinned [data-title={title}].pv-table") for title in ("Weather", "Wares"))
    weather.get_by_role("button", name="Sky").click()
    long.get_by_text("Filters").click()
    group(page, "Level").get_by_role("checkbox").nth(3).check()
    wait_until(page, lambda: "table-1.2=3" in page.url)
    page.reload()
    expect(group(page, "Level").get_by_role("checkbox").nth(3)).to_be_checked()
    assert shown(long) == [ware.name for ware in WARES if ware.level == 3]
    assert shown(weather, 1) == ["Fog", "Rain"]
    weather.get_by_role("button", name="Roll d4").click()
    expect(weather.locator("tr[data-rolled]")).to_have_count(1)


@pytest.mark.parametrize(("path", "scheme"), [("fr/wares/?table-1.2=3&table-1.4=true", "dark"), ("en/fair/", "light")])
def test_tables_and_their_filters_suit_a_narrow_screen_and_a_screen_reader(new_page, url, path, scheme):
    page = new_page(python=False, viewport=NARROW, color_scheme=scheme)
    page.goto(url + path)
    for fold in page.locator(".pv-filters > summary").all():
        fold.click()
        expect(group(page, "Level")).to_be_visible()
    page.evaluate(AXE)
    assert faults(page) == []
    tools = page.locator(":is(.pv-block__head, .pv-filters) :is(input, select, button, summary):visible")
    assert min(tools.evaluate_all("all => all.flatMap((each) => [each.offsetWidth, each.offsetHeight])")) >= 44
