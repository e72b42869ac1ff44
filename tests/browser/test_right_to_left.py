"""An Arabic site is the mirror image of an English one, but for dice, code and numbers."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import NARROW, SCROLLING_SIDEWAYS, WIDE
from tests.support.fight import Board
from tests.support.long_tables import markdown_table, wares
from tests.support.pages import Form
from tests.support.screen import Device
from tests.support.server import StaticHost
from tests.support.sites import paravent, write_files

STORMS = """# {title}

## {title} {{#gales}}

{words} [{title}](beasts/ox.md) {words} 1d8+STR {words} `a = -b;`

| {title} | {words} |
|---|---|
| {title} | −2 |
| {words} | +10 |

{{{{ calculator("dice") }}}}
"""
WORDS = {"ar": {"title": "العواصف", "words": "تضرب الريح السفينة"}, "en": {"title": "Storms", "words": "Wind hits"}}
# An element's characters, from the left of the screen to its right.
AS_DRAWN = """(element) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range(), drawn = [];
    for (let text; (text = texts.nextNode()); ) {
        for (let at = 0; at < text.length; at++) {
            range.setStart(text, at);
            range.setEnd(text, at + 1);
            drawn.push([range.getBoundingClientRect().left, text.data[at]]);
        }
    }
    return drawn.sort((a, b) => a[0] - b[0]).map(([, sign]) => sign).join("");
}"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mirrored")
    settings = "languages: [ar, en], rule_sets: [actions], collections: {beasts: {columns: [hp]}}"
    files = {"mkdocs.yml": f"site_name: Sky\nplugins:\n- paravent: {{{settings}}}\n"}
    for lang, words in WORDS.items():
        files[f"docs/{lang}/index.md"] = f"# {words['title']}\n"
        files[f"docs/{lang}/storms.md"] = STORMS.format(**words)
        files[f"docs/{lang}/beasts/ox.md"] = f"---\nhp: 3\n---\n# {words['title']}\n"
        files[f"docs/{lang}/wares.md"] = f"# {words['title']}\n\n{markdown_table(wares(60))}"
    paravent("build", cwd=write_files(folder, files))
    with StaticHost({"/": folder / "site"}) as host:
        yield host.url


def from_start(page, selector):
    """How far an element is from the side of the window where lines start."""
    box, width = page.locator(selector).first.bounding_box(), page.viewport_size["width"]
    return width - box["x"] - box["width"] if "/ar/" in page.url else box["x"]


def from_end(page, selector):
    return (
        page.viewport_size["width"] - from_start(page, selector) - page.locator(selector).first.bounding_box()["width"]
    )


@pytest.mark.parametrize("viewport", [NARROW, WIDE], ids=["narrow", "wide"])
def test_each_part_is_as_far_from_the_start_of_a_line_as_in_english(new_page, url, viewport):
    places = []
    for lang in WORDS:
        page = new_page(viewport=viewport, reduced_motion="reduce")
        page.goto(f"{url}{lang}/storms/")
        Form(page, "dice").wait()
        found = {each: from_start(page, each) for each in (".pv-brand", "tbody td", ".pv-field", ".pv-figures > div")}
        found |= {each: from_end(page, each) for each in (".pv-pin-slot > .pv-pin", ".pv-calc .pv-pin")}
        assert page.evaluate(SCROLLING_SIDEWAYS) == []
        if viewport == NARROW:
            page.locator("#pv-menu-button").click()
        expect(page.locator(".pv-menu")).to_be_in_viewport()
        found["menu"] = from_start(page, ".pv-menu")
        page.keyboard.press("Escape")
        expect(page.locator("#__drawer")).not_to_be_checked()
        page.locator("[data-opens-tray]").click()
        found["close"] = from_end(page, ".pv-tray__close")
        found["fewer"] = from_start(page, ".pv-tray__steppers button")
        places.append(found)
    assert places[0] == pytest.approx(places[1], abs=1)


def test_dice_code_numbers_and_axes_run_from_left_to_right_and_bars_do_not(page, url):
    page.goto(f"{url}ar/storms/")
    form = Form(page, "dice").fill(expression="2d6").wait()
    assert page.locator("button[data-dice]").first.evaluate(AS_DRAWN) == "1d8+STR"
    assert page.locator("article p code").first.evaluate(AS_DRAWN) == "a = -b;"
    assert [cell.evaluate(AS_DRAWN) for cell in page.locator(".pv-plain-table td:last-child").all()] == ["−2", "+10"]
    assert form.control("expression").evaluate("(box) => getComputedStyle(box).unicodeBidi") == "plaintext"
    # The labels of the upright axis end before the first column.
    chart = form.locator.locator(".pv-chart svg").first
    label, first = (chart.locator(shape).first.bounding_box() for shape in ("text", "rect"))
    assert label["x"] + label["width"] <= first["x"] < chart.locator("rect").last.bounding_box()["x"]


def test_a_preview_starts_where_its_link_does(new_page, url):
    page = new_page(viewport=WIDE, python=False)
    page.goto(f"{url}ar/storms/")
    page.locator("article a[data-preview]").hover()
    expect(page.locator(".pv-definition")).to_be_visible()
    assert from_start(page, ".pv-definition") == pytest.approx(from_start(page, "article a[data-preview]"), abs=1)


def test_no_screen_scrolls_sideways_on_a_narrow_phone(new_page, url):
    page = new_page(viewport=NARROW)
    for address in ("", "wares/", "house-rules/", "calculators/", "?q=العواصف"):
        page.goto(f"{url}ar/{address}")
        page.evaluate("document.querySelectorAll('article details').forEach((each) => (each.open = true))")
        assert page.evaluate(SCROLLING_SIDEWAYS) == []
    board = Board(Device(page, url).open_screen("ar").page)
    board.tap(board.locator.locator('[data-opens=".add"]'))
    assert page.evaluate(SCROLLING_SIDEWAYS) == []
