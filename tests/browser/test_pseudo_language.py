"""The shipped rules in a language of Cyrillic letters, where any Latin word has escaped translation."""

import re

import pytest
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from tests.support.fight import Board
from tests.support.languages import PSEUDO, shipped_rules_site, translate_all
from tests.support.pages import PHONE, Form
from tests.support.screen import Device
from tests.support.search_box import SearchBox
from tests.support.server import StaticHost
from tests.support.sites import paravent

UNTRANSLATED = "uk"
# The rules' own pages are borrowed from English, and say so. What a macro puts in them is not.
ESCAPED = """(lang) => {
    const found = [], look = (text, element) => {
        const words = text.replace(/\\d*d\\d\\S*|CSV|JSON/g, "").match(/[A-Za-z]{3,}/g);
        if (words) found.push(`${text.trim().slice(0, 80)} <${element.localName} ${element.className}>`);
    };
    const generated = ".pv-calc, .pv-frame:not(.pv-plain-table *, :has(.pv-plain-table))";
    const isOurs = (element) => !element.closest("script, style, code, kbd, noscript, [translate=no]")
        && (element.closest("[lang]").lang === lang || element.closest(generated));
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) if (isOurs(text.parentElement)) look(text.data, text.parentElement);
    for (const name of ["aria-label", "placeholder", "title", "alt", "label", "data-label"]) {
        const holders = [...document.body.querySelectorAll(`[${name}]`)].filter(isOurs);
        for (const each of holders) look(each.getAttribute(name), each);
    }
    return found;
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = shipped_rules_site(tmp_path_factory.mktemp("pseudo"), [PSEUDO, UNTRANSLATED])
    translate_all(folder)
    assert re.findall(r"^(\S+): .* wordings", paravent("build", cwd=folder).stderr, re.MULTILINE) == [UNTRANSLATED]
    return folder / "site"


@pytest.fixture(scope="module")
def url(site):
    with StaticHost({"/": site}) as host:
        yield host.url


def escaped(page):
    return set(page.evaluate(ESCAPED, PSEUDO))


def visit(page, url, path):
    """In-site navigation, which keeps Python."""
    script = "async ([script, url]) => (await import(script)).visit(new URL(url))"
    page.evaluate(script, [f"{url}assets/navigation.js", f"{url}{PSEUDO}/{path}"])


def test_no_word_escapes_from_a_page_or_an_answer(page, site, url):
    page.goto(f"{url}{PSEUDO}/")
    found = set()
    for file in sorted((site / PSEUDO).rglob("index.html")):
        visit(page, url, file.relative_to(site / PSEUDO).as_posix().removesuffix("index.html"))
        for id in page.eval_on_selector_all("[data-calculator]", "all => all.map((each) => each.dataset.calculator)"):
            form = Form(page, id).wait()
            for button in form.locator.locator("[data-roll]:visible").all()[:1]:
                button.click()
                form.wait()
        found |= escaped(page)
    assert sorted(found) == []
    page.evaluate("document.querySelector('h1').after('An English word')")
    assert escaped(page)


def test_with_no_translation_at_all_every_english_word_is_marked(site):
    found = set()
    for file in (site / UNTRANSLATED).rglob("index.html"):
        page = LexborHTMLParser(file.read_text("utf-8"))
        page.strip_tags(["head", "script", "style", "code", "kbd"])
        for text in (each for each in page.root.traverse(include_text=True) if each.is_text_node):
            around = text.parent
            while "lang" not in around.attributes:
                around = around.parent
            if around.attributes["lang"] == UNTRANSLATED and re.search("[a-z]{3}", text.text_content):
                found.add(f"{text.text_content[:60]} <{text.parent.tag} {text.parent.attributes.get('class')}>")
    assert sorted(found) == []


def test_no_word_escapes_from_search_the_tray_the_fight_or_house_rules(new_page, url):
    page = new_page(**PHONE, service_workers="allow")
    box = SearchBox(page, f"{url}{PSEUDO}/").open()
    box.input.fill("3d6 >= 12")
    expect(page.locator("[data-ask] .pv-ask__verdict")).to_be_visible()
    found = escaped(page)
    box.summary("щщщщ")
    found |= escaped(page)
    page.keyboard.press("Escape")

    visit(page, url, "house-rules/")
    # The form's script loads after the page, and also draws the backup panel.
    expect(page.locator("#house-rules [data-backup=export]")).to_be_visible()
    page.fill("#house-cells", "я\tю\n1\t2")
    page.locator('#house-rules [data-part="read"]').tap()
    expect(page.locator("#house-form")).to_have_attribute("data-state", "invalid")
    found |= escaped(page)
    page.locator("[data-opens-tray]").tap()
    page.locator(".pv-tray").get_by_text("d6", exact=True).tap()
    expect(page.locator(".pv-tray [data-state=rolled] [data-total]")).to_have_count(1)
    found |= escaped(page)

    board = Board(Device(page, url).open_screen(PSEUDO).page)
    figures = {"attack": 5, "damage": "2d6+2", "wound_threshold": 12, "constitution": 1, "defense": 13}
    board.choose_kind("combatant")
    found |= escaped(page)
    board.send(name="Я", count=2, hit_points=30, initiative=14, **figures)
    board.play("Я 1", "attack-options", "Я 2").fill(attack_roll=18)
    found |= escaped(page)
    board.send(damage_roll="7").open("Я 2")
    found |= escaped(page)
    assert sorted(found) == []
