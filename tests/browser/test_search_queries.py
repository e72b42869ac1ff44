"""What players type, and what it must find."""

import re

import pytest

from tests.support.queries import LATER_QUERIES, QUERIES
from tests.support.search_box import SearchBox


@pytest.fixture(scope="module")
def boxes(browser, site_url):
    with browser.new_context(service_workers="block") as context:
        context.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
        yield {lang: SearchBox(context.new_page(), f"{site_url}{lang}/").open() for lang in ("fr", "en")}


@pytest.mark.parametrize("queries", [QUERIES, LATER_QUERIES], ids=["first", "later"])
def test_95_queries_in_100_put_the_right_page_in_the_top_three(boxes, queries):
    assert len(queries) >= 60
    misses = [query for query in queries if not set(boxes[query.lang].top_three_pages(query.text)) & set(query.pages)]
    assert len(misses) <= len(queries) * 0.05, misses


@pytest.mark.parametrize(
    ("lang", "word", "page"),
    [
        ("fr", "matériaux", "structures/materials/"),
        ("fr", "éperonnage", "rigger/ramming/"),
        ("fr", "manœuvres", "structures/striking/"),
        ("fr", "détérioration", "vehicles/damage/"),
        ("en", "manoeuvres", "structures/striking/"),
        ("en", "aluminium", "structures/materials/"),
        ("en", "pedestrians", "rigger/pedestrians/"),
        ("en", "armoured van", "vehicles/"),
    ],
)
def test_from_the_fourth_letter_on_the_right_hit_never_leaves_the_list(boxes, lang, word, page):
    starts = [word[:length] for length in range(4, len(word) + 1)]
    assert [start for start in starts if page not in boxes[lang].pages(start)] == []


@pytest.mark.parametrize(
    ("lang", "spellings"),
    [
        ("fr", ["degats", "DÉGÂTS", "dégât", "de\u0301ga\u0302ts"]),
        ("fr", ["manoeuvre", "manœuvre", "MANŒUVRES"]),
        ("fr", ["materiau", "matériaux"]),
        ("fr", ["d'armure", "d’armure", "dʼarmure", "armure", "darmure"]),
        ("en", ["armor", "armour"]),
        ("en", ["total defense", "total defence"]),
        ("en", ["ability", "abilities"]),
    ],
)
def test_spellings_of_one_word_find_the_same_places(boxes, lang, spellings):
    first, *others = (boxes[lang].places(spelling) for spelling in spellings)
    assert first
    assert others == [first] * len(others)


def test_a_page_shows_three_hits_at_most_and_folds_the_others(boxes):
    for query in ("break dc", "damage", "helicopter"):
        assert boxes["en"].hits(query)
        items = boxes["en"].page.locator(".md-search-result__item")
        assert items.evaluate_all("all => Math.max(...all.map((li) => li.querySelectorAll(':scope > a').length))") <= 3


@pytest.mark.parametrize(("lang", "nothing"), [("fr", "Aucune page trouvée"), ("en", "No matching page")])
def test_a_word_that_the_rules_lack_matches_nothing_and_its_near_misses_are_few_and_marked(boxes, lang, nothing):
    box = boxes[lang]
    for query in ("drone", "APDS", "depressurization", "laser", "grapple", "drone 3", "katana armor"):
        assert box.summary(query).startswith(nothing), query
        texts = [text for _, text in box.hits(query)]
        assert len(texts) <= 5
        assert box.page.locator("[data-near-miss] .pv-hit__near").count() == len(texts)
    for query in ("troll", "sword", "katana 3"):
        assert box.summary(query) == nothing


def test_a_typo_finds_its_page_as_a_near_miss_and_a_synonym_or_a_word_s_start_as_a_match(boxes):
    box = boxes["en"]
    place, text = box.hits("Pedestrain damage")[0]
    assert place.startswith("rigger/pedestrians/")
    assert text.startswith("Near miss, without “Pedestrain”")
    assert re.fullmatch(r"No matching page, \d near misses", box.summary("Pedestrain damage"))
    for query in ("pedestr", "pedestrians", "bystander", "piéton", "pedestrian 45"):
        place, text = box.hits(query, whole=False)[0]
        assert place.startswith("rigger/pedestrians/")
        assert "Near miss" not in text, query


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_sheet_is_found_by_name_and_a_page_by_its_topic(boxes, lang):
    top = boxes[lang].top_three_pages
    for query in ("aide-memoire", "summary sheet", "cheat sheet", "antiseche"):
        assert [page.partition("/")[2] for page in top(query)] == ["summary/"] * 3
    assert top("rigger cheat sheet")[0] == "rigger/summary/"
    for query in ("rigger", "structures", "break dc"):
        assert not any(page.endswith("summary/") for page in top(query))
    for query in ("vehicule degats", "degats vehicule", "vehicle damage"):
        assert "vehicles/damage/" in top(query)


def test_elision_hides_no_word(boxes):
    boxes["fr"].hits("alliage adamantium")
    assert "d’<mark>adamantium</mark>" in boxes["fr"].links.first.inner_html()


@pytest.mark.parametrize(("lang", "query"), [("fr", "break dc"), ("en", "dd briser")])
def test_the_other_language_s_term_finds_the_rule_in_this_language_only(boxes, lang, query):
    box = boxes[lang]
    assert box.pages(query)[0] == "structures/breaking/"
    assert all(url.startswith(box.root) for url in box.links.evaluate_all("all => all.map((link) => link.href)"))


@pytest.mark.parametrize(("lang", "query"), [("fr", "coque de vaisseau"), ("en", "starship hull")])
def test_a_row_s_hit_names_its_rule_set_and_writes_its_figures_as_the_table_does(boxes, new_page, lang, query):
    box = boxes[lang]
    place, text = box.hits(query)[0]
    assert place == "structures/walls/#walls-wall-starship-hull"
    page = new_page(python=False)
    page.goto(box.root + place)
    headings = page.locator("#table-walls th[data-column] .pv-sort").all_text_contents()[1:]
    cells = page.locator("tr:target td:not(.pv-row-links)").all_text_contents()
    assert {"fr": "2\u202f400", "en": "2,400"}[lang] in cells
    figures = box.links.first.locator(".pv-hit__figure").all_text_contents()
    assert figures == [f"{heading} {cell}" for heading, cell in zip(headings, cells, strict=True)]
    assert text.startswith(page.locator(".pv-kicker").text_content())


@pytest.mark.parametrize("query", ["handling", "dazed", "hardness", "control pool", "wound threshold", "tn"])
def test_a_rule_comes_before_its_glossary_entry(boxes, query):
    places = boxes["en"].places(query)
    assert "#term-" not in places[0]
    assert any("#term-" in place for place in places)


def test_a_calculator_s_title_finds_its_form(boxes, new_page):
    page = new_page(python=False)
    page.goto(f"{boxes['en'].root}vehicles/damage/")
    boxes["en"].hits(page.locator("#calc-damage-threshold").get_attribute("aria-label"))
    assert boxes["en"].page.locator('.md-search-result li:first-child > a[href$="#calc-damage-threshold"]').count() == 1


@pytest.mark.parametrize("query", ["zzzzqqqq", "?!", "(*[\\", "🎲", "x" * 5000], ids=lambda text: text[:9])
def test_nonsense_finds_nothing_and_the_search_goes_on(boxes, query):
    assert boxes["en"].hits(query) == []
    assert boxes["en"].places("truck")[0] == "vehicles/#vehicles-truck"
