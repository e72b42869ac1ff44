"""What the build puts in the search index, and what it leaves out."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from macros.pages.page import Page
from macros.search.entries import read_entries
from site_calculators.render.html import escape
from tests.support.sites import paravent, write_files


def entries_of(html):
    return read_entries(Page("a.md", "en", "en", "a.md", "", {}, title="A page", html=html), set())


def pages_of(site, lang):
    return {page["url"]: page for page in json.loads((site / lang / "search/entries.json").read_bytes())["pages"]}


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_entry_names_an_anchor_that_its_page_has(built_site, lang):
    pages = pages_of(built_site, lang)
    assert "vehicles/damage/" in pages
    for url, page in pages.items():
        ids = set(re.findall(r' id="([^"]+)"', (built_site / lang / url / "index.html").read_text("utf-8")))
        assert {entry["anchor"] for entry in page["entries"] if "anchor" in entry} <= ids, url


def test_a_calculator_is_indexed_by_its_title_alone(built_site):
    entries = pages_of(built_site, "en")["vehicles/damage/"]["entries"]
    [calculator] = [entry for entry in entries if entry["kind"] == "calculator"]
    assert calculator["anchor"] == "calc-damage-threshold"
    assert set(calculator) <= {"kind", "anchor", "parent", "title", "names", "mark"}
    html = (built_site / "en/vehicles/damage/index.html").read_text("utf-8")
    verdict = re.search(r'class="pv-verdict"[^>]*>([^<]{20,})', html)[1]
    index = json.dumps(pages_of(built_site, "en"), ensure_ascii=False)
    assert verdict not in index
    assert "def take_shot" not in index


def test_listings_and_controls_are_not_indexed(built_site):
    pages = pages_of(built_site, "en")
    assert "Shooting at a vehicle" not in json.dumps([pages[""], pages["calculators/"]])
    assert not re.search("Download|Calculate|CSV", json.dumps(pages["vehicles/"]))


def test_a_term_lends_its_names_to_the_heading_that_explains_it(built_site):
    entries = pages_of(built_site, "fr")["vehicles/damage/"]["entries"]
    [section] = [entry for entry in entries if entry.get("anchor") == "piloting-test"]
    assert {"SR", "TN", "target number", "The piloting test"} <= set(section["names"])


def test_a_section_stands_under_the_last_heading_above_its_level():
    entries = entries_of("<h1>A page</h1>a<h2 id=b>B</h2>b<h4 id=c>C</h4>c<h3 id=d>D</h3><h2 id=e>E</h2><p>e<p>f")
    found = [(entry.anchor, entry.parent, entry.text) for entry in entries]
    assert found == [("", None, "a"), ("b", 0, "b"), ("c", 1, "c"), ("d", 1, ""), ("e", 0, "e f")]


def test_a_row_written_in_markdown_keeps_its_headings_and_lands_on_its_section():
    *_, table, row = entries_of("<h2 id=inns>Inns</h2><table><tr><th>Inn<th>Price</tr><tr><td>Boar<td>4 gp</table>")
    assert (table.columns, row.anchor, row.title, row.cells) == (["Price"], "inns", "Boar", ["4 gp"])


def test_dice_that_roll_stay_in_their_sentence_and_a_table_s_roll_button_is_left_out():
    dice = '<button type="button" data-dice="2d6+3">2d6+3</button>'
    roll = '<button data-roll-table data-dice="d6">Roll</button>'
    page, _, row = entries_of(f"<p>Burns ({dice}).</p>{roll}<table><tr><td>Fire<td>{dice}/turn</table>")
    assert (page.text, row.cells) == ("Burns (2d6+3).", ["2d6+3/turn"])


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_summary_sheet_is_indexed_by_its_names_alone_and_gives_way_to_the_rules(built_site, lang):
    page = pages_of(built_site, lang)["rigger/summary/"]
    [entry] = page["entries"]
    assert {"Aide-mémoire", "Summary sheet", "cheat sheet"} <= set(entry["names"])
    assert "text" not in entry
    assert page["standing"] == "other"


def test_thousands_of_unclosed_tags_are_read():
    assert entries_of("<div>word" * 5000)[0].text.split() == ["word"] * 5000


@given(st.text("ab<>&\"'/é;#", min_size=1))
def test_any_text_is_indexed_as_it_reads(text):
    assert entries_of(f"<h2 id=x>{escape(text)}</h2>")[1].title == text


def test_a_site_with_one_language_and_no_rule_set_gets_the_same_index_every_time(tmp_path):
    files = {
        "mkdocs.yml": "site_name: Lore\nplugins:\n  - paravent:\n      languages: [en]\n",
        "docs/index.md": "# Lore\n\nDragons.",
        "docs/beasts/big-lizards.md": "---\nsearch: {names: [wyrm, 13]}\n---\n# Here be dragons",
        "docs/inns.md": "---\nsearch: {names: tavern}\n---\n# Inns",
        "docs/secret.md": "---\nsearch: false\n---\n# Secret\n\nThe butler.",
        "docs/hidden.md": "---\nsearch: {exclude: true}\n---\n# Hidden\n\nThe butler.",
    }
    write_files(tmp_path, files)
    for seed in "12":
        paravent("build", "--out", tmp_path / seed, cwd=tmp_path, PYTHONHASHSEED=seed)
    first, second = ((tmp_path / seed / "en/search/entries.json").read_text("utf-8") for seed in "12")
    assert first == second
    assert "Dragons" in first
    assert "butler" not in first
    names = {url: page["entries"][0].get("names") for url, page in pages_of(tmp_path / "1", "en").items()}
    assert (names["beasts/big-lizards/"], names["inns/"]) == (["wyrm", "13", "beasts big lizards"], ["tavern"])
