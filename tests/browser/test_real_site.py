"""A site with the habits of real ones, and two collections, as a reader uses it."""

import json
import random
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import AXE, SCROLLING_SIDEWAYS, VIOLATIONS, WCAG_22_AA
from tests.support.fight import Board
from tests.support.pages import PHONE, Form
from tests.support.real_site import write_real_site
from tests.support.search_box import SearchBox
from tests.support.server import StaticHost
from tests.support.sites import edit, paravent, write_files

RULES = """
from rules_core import RuleSet, Text, collection
from site_calculators import Answer, Figure, RowChoice, calculator

RULE_SET = RuleSet("magic", *map(Text.of, ("Magic", "Spells.", "An invented game", "Free")))
BEASTS = collection("beasts")


def mana(spell):
    return 2 * spell.level + len(spell.classes)


@calculator(
    "cast",
    title=Text.of("Casting"),
    rule="casting",
    runs=[mana],
    fields=[RowChoice("spell", Text.of("Spell"), "spark", tables=["spells"])],
)
def cast(spell):
    return Answer(Text.of("Cast."), [Figure("mana", mana(spell)), Figure("beasts", len(BEASTS.rows))], [])
"""
OWN = {
    "magic/__init__.py": RULES,
    "docs/magic/index.md": '# Magic\n\n## Casting {#casting}\n\n{{ calculator("cast") }}',
    "docs/grimoire/Spark.md": "---\nlevel: 1\nclasses: [Bard]\nduration: one heartbeat\n---\nIt burns for 1d4.",
    "docs/lair.md": '# Lair\n\nIt casts [[spark]].\n\n{{ stat_blocks("beasts", "beast-1") }}\n\n![[Spark]]\n\n'
    "## Marsh hag\n\n#### Actions\n\nShe gurgles.\n\n#### Ember\n\nIt glows.\n",
    "docs/loot.md": "# Loot\n\n"
    + "Text.\n\n" * 80
    + "<table><tr><th>Item<th>Use<tr><td>Ember<td>Ember, ember<tr><td>Quill<td>Ink</table>",
    "relics.yml": '- {name: "<img src=x onerror=a()> {{ 7 * 7 }} *Orb*", key: orb, '
    'lore: "<b>Old</b> *and* odd", items: [a, b], desc: [One., Two.], speed: {walk: 9}}',
    "relic.md": "Lore: {{ entry.lore }}; {{ entry.items }}{{ entry.absent.deeper }}{{ entry.keys }}."
    "{% if entry.level > 0 %}Strong{% endif %}\n\n{% for way, feet in entry.speed.items() %}{{ way }} {{ feet }}"
    "{% endfor %}\n\n\n{{ entry.desc }}",
}


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("real")
    site = write_real_site(folder, pages=190, spells=130, beasts=20)
    edit(
        folder / "mkdocs.yml",
        "      collections:\n",
        "      rule_sets: [magic]\n      collections:\n        relics: {from: relics.yml, template: relic.md}\n",
    )
    site.folder, site.said = folder, paravent("build", cwd=write_files(folder, OWN)).stderr
    return site


@pytest.fixture(scope="module")
def url(written):
    with StaticHost({"/srd/": written.folder / "site"}) as host:
        yield host.url


def test_only_its_stale_links_are_warned_of(written):
    assert f"{written.stale_links}\u00a0warnings. Broken links: {written.stale_links}." in written.said


def test_a_collection_is_a_table_for_commands_and_data_files(written):
    exported = json.loads((written.folder / "site/api/v1/tables/spells.json").read_bytes())
    assert json.loads(paravent("table", "spells", "--json", cwd=written.folder).stdout) == exported
    rows = {row["name"]["en"]: row for row in exported["rows"]}
    for spell in written.spells:
        given = {name: spell[name] for name in ("level", "classes", "ritual", "range")}
        assert rows[spell["name"]].items() >= (given | {"school": spell["school"]["name"]}).items()


def test_a_list_filters_from_its_address_and_leads_to_its_entries(written, url, new_page):
    page = new_page(python=False)
    page.goto(f"{url}grimoire/?spells.level=2..5&spells.classes=Seer&spells.ritual=false&spells.sort=-range")
    wanted = [
        each for each in written.spells if 2 <= each["level"] <= 5 and "Seer" in each["classes"] and not each["ritual"]
    ]
    expect(page.locator("[data-table=spells]")).to_have_attribute("data-count", str(len(wanted)))
    page.locator("tbody tr:not([hidden]) th a").first.click()
    longest = max(int(each["range"].split()[0]) for each in wanted)
    expect(page.locator(".pv-content > .pv-entry .pv-figures")).to_contain_text(str(longest))
    expect(page.locator(".pv-content > .pv-entry")).to_contain_text("minutes")
    page.go_back()
    expect(page.locator("[data-table=spells]")).to_have_attribute("data-count", str(len(wanted)))


def test_names_come_first_in_search(written, url, new_page):
    box, roller = SearchBox(new_page(python=False), url).open(), random.Random(3)
    named = {spell["name"]: f"grimoire/{quote(spell['name'])}/" for spell in roller.sample(written.spells, 30)}
    named |= {beast["name"]: f"beasts/{beast['index']}/" for beast in written.beasts[:5]}
    named |= dict(roller.sample(sorted(written.sections.items()), 10))
    assert {name: box.top_three_pages(name.lower())[0] for name in named} == named
    assert box.hits("ember")[0][0] == "lair/#ember"
    assert "Marsh hag" in box.hits("gurgles")[0][1]
    assert box.places("heartbeat") == ["grimoire/Spark/"]
    box.hits("quill")
    box.links.first.click()
    expect(box.page.locator("tr:target")).to_contain_text("Quill")
    expect(box.page.locator("tr:target")).to_be_in_viewport()


def test_an_entry_is_embedded_previewed_pinned_and_put_into_the_fight(written, url, new_page):
    page, beast = new_page(**PHONE), written.beasts[1]
    page.goto(f"{url}lair/")
    card = page.locator("#card-beasts-beast-1")
    expect(card).to_contain_text(beast["actions"][1]["desc"])
    expect(page.locator(".pv-embed", has_text="one heartbeat").locator("[data-dice='1d4']")).to_be_visible()
    page.get_by_role("link", name="spark", exact=True).tap()
    expect(page.locator(".pv-definition")).to_contain_text("It burns for 1d4.")
    page.get_by_role("link", name="Open the page").tap()
    expect(page).to_have_url(f"{url}grimoire/Spark/")
    expect(page.locator("[data-enlist]")).to_have_count(0)
    page.locator(".pv-entry .pv-pin").tap()
    page.go_back()
    card.locator(".pv-pin").tap()
    card.locator("[data-enlist]").tap()
    expect(page.locator(".pv-notice")).to_contain_text("joins the fight")
    page.locator("[data-screen-link]").tap()
    expect(Board(page).settled().row(beast["name"])).to_contain_text(f"{beast['hp']} of {beast['hp']} HP")
    expect(page.locator(".pv-pinned .pv-block__title")).to_have_text(["Spark", beast["name"]])
    expect(page.locator(".pv-pinned").first).to_contain_text("It burns")


def test_a_calculator_picks_an_entry_offline(written, new_page):
    page, spell = new_page(service_workers="allow"), written.spells[0]
    with StaticHost({"/": written.folder / "site"}) as host:
        page.goto(host.url)
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.goto(f"{host.url}grimoire/{quote(spell['name'])}/")
    page.locator(".pv-entry").get_by_role("link", name="Casting").click()
    assert Form(page, "cast").results() == {"mana": 2 * spell["level"] + len(spell["classes"]), "beasts": 20}


def test_a_template_draws_the_card_and_data_stays_text(url, new_page):
    page = new_page(python=False)
    page.goto(f"{url}relics/orb/")
    expect(page.locator("h1")).to_have_text("<img src=x onerror=a()> {{ 7 * 7 }} *Orb*")
    expect(page.locator(".pv-entry > p")).to_have_text(["Lore: <b>Old</b> and odd; a and b. walk 9", "One.", "Two."])


def test_a_small_heading_and_a_whole_page_can_be_pinned(url, new_page):
    page = new_page(python=False)
    for path, heading in (("lair/", "#ember"), ("loot/", "h1")):
        page.goto(url + path)
        page.locator(f"{heading} + .pv-pin-slot button").click()
        expect(page.locator(".pv-pin[aria-pressed=true]")).to_have_count(1)
    page.goto(f"{url}screen/")
    expect(page.locator(".pv-pinned")).to_contain_text(["It glows.", "Quill"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_its_pages_are_accessible_on_a_phone(url, new_page, scheme):
    page = new_page(python=False, color_scheme=scheme, bypass_csp=True, **PHONE)
    for path in ("beasts/", "beasts/beast-1/", "lair/", "chapter-0/rule-1/"):
        page.goto(url + path)
        page.add_script_tag(content=AXE)
        assert page.evaluate(VIOLATIONS, WCAG_22_AA) + page.evaluate(SCROLLING_SIDEWAYS) == [], path
