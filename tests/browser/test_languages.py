"""A site in Polish, Japanese, Arabic, German and English, of which little is translated."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import AXE, NARROW, faults
from tests.support.fight import Board
from tests.support.languages import dragon_site
from tests.support.pages import PHONE, Form, tap_anew, wait_until
from tests.support.screen import Device
from tests.support.search_box import SearchBox
from tests.support.server import StaticHost
from tests.support.sites import paravent, write_files

NAMES = {"pl": "Polski", "ja": "日本語", "ar": "العربية", "de": "Deutsch", "en": "English"}
LAIRS = {
    "pl": "# Jaskinie\n\nW jaskiniach mieszkają żółte jaszczurki.",
    "ja": "# 洞窟\n\n深い洞窟にはリザードマンが住んでいます。",
    "ar": "# الكهوف\n\nيعيش المحاربون في الكهوف العميقة.",
    "de": "# Höhlen\n\nIn den Höhlen wohnen Feuerechsen mit ihren Brüdern.",
    "en": "# Lairs\n\nLizards live in caves.",
}
SCHOOLS = [("Ogień", "火", "Fire"), ("Lód", "氷", "Ice"), ("Burza", "嵐", "Storm")]
SPELLS = "key,name.en,school.pl,school.ja,school.en\n" + "".join(
    f"s{number},Spell {number},{','.join(SCHOOLS[number % 3])}\n" for number in range(45)
)
# Each run of Latin letters that is shown, with the language that a screen reader would say it in.
LATIN_WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    for (let text; (text = texts.nextNode()); ) {
        const parent = text.parentElement;
        if (parent.closest("script, style, code, kbd, noscript") || !/[A-Za-z]{4}/.test(text.data)) continue;
        found.push([parent.closest("[lang]").lang, text.data.trim()]);
    }
    return found;
}"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = dragon_site(tmp_path_factory.mktemp("five"), list(NAMES), "collections: {spells: {from: spells.csv}}")
    write_files(folder, {"spells.csv": SPELLS, **{f"docs/{lang}/lairs.md": text for lang, text in LAIRS.items()}})
    paravent("build", cwd=folder)
    with StaticHost({"/dragons/": folder / "site"}) as host:
        yield host.url


def switch_to(page, lang):
    page.locator(".pv-languages summary").click()
    page.locator(".pv-languages").get_by_role("link", name=NAMES[lang]).click()
    expect(page.locator("html")).to_have_attribute("lang", lang)


def test_the_switcher_lists_each_language_by_its_own_name_and_keeps_a_calculation(new_page, url):
    page = new_page(**PHONE)
    page.goto(f"{url}de/hoard/")
    form = Form(page, "hoard").fill(sacks="2.000", weight="1,125")
    assert form.results() == {"total": 2250}
    assert form.verdict() == "Grüner Drache hütet 2.000\u00a0Säcke."
    page.locator(".pv-languages summary").tap()
    expect(page.locator(".pv-languages li")).to_have_text(list(NAMES.values()))
    page.evaluate(AXE)
    assert faults(page) == []
    page.keyboard.press("Escape")
    expect(page.locator(".pv-languages ul")).to_be_hidden()

    verdicts = {
        "ja": "2,000袋を緑の竜が守ります。",
        "pl": "Zielony smok ma 2\u00a0000\u00a0worków.",
        "en": "Green dragon keeps 2,000\u00a0sacks.",
    }
    for lang, verdict in verdicts.items():
        switch_to(page, lang)
        expect(form.locator.locator(".pv-verdict")).to_have_text(verdict)
        assert form.results() == {"total": 2250}
    page.go_back()
    page.reload()
    assert form.results() == {"total": 2250}
    assert form.fill(sacks=22).verdict() == "Zielony smok ma 22\u00a0worki."


def test_a_link_gives_the_same_answer_in_every_language(page, url):
    page.goto(f"{url}pl/hoard/")
    assert Form(page, "hoard").fill(sacks="8", weight="1,125").results() == {"total": 9}
    page.wait_for_url(re.compile("sacks=8"))
    link = page.url
    for lang in ("de", "ar"):
        page.goto(link.replace("/pl/", f"/{lang}/"))
        assert Form(page, "hoard").results() == {"total": 9}
    assert Form(page, "hoard").fill(sacks="٢", weight="٢٫٥").results() == {"total": 5}


def test_the_entrance_sends_a_reader_to_their_own_language(new_page, url):
    for locale, lang in (("ja-JP", "ja"), ("de-AT", "de"), ("ko-KR", "en")):
        page = new_page(python=False, locale=locale)
        page.goto(url)
        expect(page).to_have_url(f"{url}{lang}/")


@pytest.mark.parametrize("lang", ["ja", "ar"])
def test_all_that_is_left_in_english_is_marked_as_english(new_page, url, lang):
    page = new_page(viewport=NARROW)
    found = []

    def look():
        found.extend(text for marked, text in page.evaluate(LATIN_WORDS) if marked == lang and text != "JSON")

    for path in ("", "calculators/", "hoard/glossary/", "hoard/summary/", "sources/", "house-rules/", "hoard/"):
        page.goto(f"{url}{lang}/{path}")
        look()
    form = Form(page, "hoard").fill(dragon="red").wait()
    expect(form.locator.locator(".pv-verdict [lang=en]")).to_have_text("Red dragon")
    look()
    form.fill(sacks="?").wait("invalid")
    page.locator("[data-opens-tray]").click()
    page.locator(".pv-tray").get_by_text("d6", exact=True).click()
    expect(page.locator(".pv-tray [data-state=rolled] [data-total]")).to_have_count(1)
    look()
    board = Board(Device(page, url).open_screen(lang).page)
    board.tap(board.locator.locator('[data-opens=".add"]'))
    look()
    page.evaluate(AXE)
    assert faults(page) == []
    assert sorted(set(found)) == []


@pytest.mark.parametrize(
    ("lang", "queries"),
    [
        ("pl", {"jaszczurkami": "lairs/", "zolte": "lairs/", "zielonego smoka": "hoard/", "lairs": "lairs/"}),
        ("de", {"Bruder": "lairs/", "Echsen": "lairs/", "hohle": "lairs/", "Gier": "hoard/"}),
        ("ja", {"リザードマン": "lairs/", "りざーどまん": "lairs/", "洞窟に住む": "lairs/", "黄金": "hoard/"}),
        ("ar", {"محارب": "lairs/", "كهوف": "lairs/", "بالذهب": "hoard/", "Red dragon": "hoard/"}),
        ("en", {"lizard": "lairs/", "Jaskinie": "lairs/"}),
    ],
)
def test_search_finds_other_forms_of_a_word_and_words_without_spaces(new_page, url, lang, queries):
    box = SearchBox(new_page(python=False), f"{url}{lang}/").open()
    for query, best in queries.items():
        # The other languages' names are only fetched after the first query.
        wait_until(box.page, lambda query=query: box.pages(query)[:1], [best])
    assert box.pages("ユニコーン") == []


@pytest.mark.parametrize(("lang", "question"), [("pl", "zielony smok worki 22"), ("ja", "緑の竜 袋の数 ２２")])
def test_a_question_may_use_the_translated_words(page, url, lang, question):
    SearchBox(page, f"{url}{lang}/").open().input.fill(question)
    expect(page.locator("[data-ask] [data-part=understood] [name=sacks]")).to_have_value("22")


def test_a_table_s_filter_in_the_address_holds_in_another_language(new_page, url):
    page = new_page(python=False)
    page.goto(f"{url}pl/spells/")
    page.get_by_text("Filters", exact=True).click()
    page.get_by_role("checkbox", name="Lód").check()
    expect(page).to_have_url(re.compile(r"spells\.school=Ice"))
    switch_to(page, "ja")
    expect(page.locator("article tbody tr:not([hidden])")).to_have_count(15)
    expect(page.locator("article tbody tr:not([hidden])").first).to_contain_text("氷")


def test_what_is_stored_is_the_same_whatever_the_language_and_shows_in_each(new_page, url):
    kept = []
    for lang in ("en", "pl"):
        page = new_page(**PHONE)
        page.goto(f"{url}{lang}/hoard/")
        Form(page, "hoard").fill(weight="2.5" if lang == "en" else "2,5").wait()
        tap_anew(page.locator(".pv-calc .pv-pin"))
        device = Device(page, url)
        expect(page.locator(".pv-calc .pv-pin")).to_have_attribute("aria-pressed", "true")
        kept.append(re.sub(r'"(id|at)": ("[^"]*"|\d+)', "", json.dumps(device.settled("pins"))))
    assert kept[0] == kept[1]
    device.open_screen("ja")
    assert Form(page, "hoard").verdict() == "5袋を緑の竜が守ります。"
    assert Form(page, "hoard").results() == {"total": 12.5}


@pytest.mark.parametrize(("lang", "other"), [("fr", "English"), ("en", "Français")])
def test_a_site_of_two_languages_names_the_other_in_full_on_a_narrow_phone(new_page, site_url, lang, other):
    page = new_page(viewport=NARROW, python=False)
    page.goto(f"{site_url}{lang}/")
    expect(page.locator("[data-language-switch]")).to_have_text(other)
    for each in ("[data-language-switch]", ".pv-brand span"):
        assert page.locator(each).evaluate("(name) => name.scrollWidth - name.clientWidth") == 0
