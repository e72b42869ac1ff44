"""The search box: reaching a hit by keyboard and by touch, house rules, and faults."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE
from tests.support.search_box import SearchBox
from tests.support.server import StaticHost
from tests.support.sites import CHECKOUT, paravent, write_files

MARKUP = "<img src=x onerror=alert(1)> & <b>Zeppelin</b>"
# More than the ranking puts in order at one go.
GOBLINS = 53
HEADER = "name,handling,speed,armor,deterioration,damage,explosion\n"


@pytest.fixture(scope="module")
def own_site(tmp_path_factory):
    """An author's site in one language, with house rules and a manual."""
    folder = tmp_path_factory.mktemp("own")
    settings = "{languages: [en], rule_sets: [vehicles], house_rules: vehicles.csv}"
    files = {
        "mkdocs.yml": f"site_name: Ours\nplugins:\n  - paravent: {settings}\n",
        "vehicles.csv": f"{HEADER}{MARKUP},-2,1200,0,1,2,5\n",
        "docs/index.md": "# Ours\n\nNever type `<script>kraken</script>`.",
        "docs/manual/leak.md": "# Leak\n\nA leak, a leak, a leak. Plumbing.",
        **{f"docs/lair-{number}.md": f"# Lair {number}\n\nA goblin." for number in range(GOBLINS)},
    }
    paravent("build", cwd=write_files(folder, files))
    with StaticHost({"/ours/": folder / "site"}) as host:
        yield host


def test_the_keyboard_alone_reaches_any_hit(new_page, site_url):
    page = new_page(python=False)
    box = SearchBox(page, f"{site_url}en/")
    page.evaluate("window.samePage = true")
    # Enter comes before the index does, and must wait for it.
    box.input.focus()
    page.keyboard.type("airliner")
    page.keyboard.press("Enter")
    row = page.locator("#vehicles-airliner:target")
    expect(row).to_be_in_viewport()
    expect(row).to_be_focused()
    expect(page.locator(".md-search__output")).to_be_hidden()
    assert page.evaluate("window.samePage")

    position = page.evaluate("scrollY")
    box.open().input.fill("")
    page.keyboard.type("destin")
    box.hits("destiny")
    assert page.evaluate("scrollY") == position > 0
    second = box.links.nth(1).get_attribute("href")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(second)
    expect(page.locator(":target")).to_be_in_viewport()

    page.keyboard.press("s")
    expect(box.input).not_to_be_focused()
    for key in ("/", "ArrowDown", "Escape"):
        page.keyboard.press(key)
    expect(page.locator(".md-search__output")).to_be_hidden()
    expect(box.input).to_be_focused()
    expect(box.input).to_have_value("destiny")


def test_a_long_list_gives_its_true_count_and_leads_to_every_page_even_after_back(new_page, own_site):
    page = new_page(python=False)
    box = SearchBox(page, f"{own_site.url}en/").open()
    items, more = page.locator(".md-search-result__item"), page.get_by_role("button", name="Show more")
    assert box.summary("goblin") == f"{GOBLINS} matching pages"
    expect(more).to_have_text(f"Show more ({GOBLINS - 20} left)")
    more.dblclick()
    expect(items).to_have_count(40)
    expect(box.links.nth(20)).to_be_focused()
    box.links.nth(39).focus()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(items).to_have_count(GOBLINS)
    expect(more).to_be_hidden()
    assert len(set(box.places("goblin"))) == GOBLINS

    box.links.last.click()
    expect(page.locator("main h1")).to_contain_text("Lair")
    page.go_back()
    expect(items).to_have_count(GOBLINS)
    expect(box.links.last).to_be_focused()
    assert len(box.hits("goblins")) == 20


def test_on_a_phone_a_tap_lands_on_the_hit_however_far_the_page_was_scrolled(new_page, site_url):
    page = new_page(python=False, **PHONE)
    box = SearchBox(page, f"{site_url}fr/", "vehicles/damage/")
    for query, anchor in [("explosion véhicule détruit", "exploded"), ("char de guerre", "vehicles-tank")]:
        page.evaluate("scrollTo(0, 150)")
        box.open()
        assert page.evaluate("scrollY") == 150
        # No key comes up when text is dictated or pasted.
        box.input.fill(query)
        page.locator(f'.md-search-result__link[href$="#{anchor}"]').tap()
        expect(page.locator(f"#{anchor}:target")).to_be_in_viewport()
        expect(page.locator(".md-search__output")).to_be_hidden()
        assert page.evaluate("innerWidth") == PHONE["viewport"]["width"]
    box.open()
    page.get_by_label("Effacer la recherche").tap()
    expect(box.links).to_have_count(0)
    page.get_by_label("Fermer la recherche").tap()
    expect(page.locator(".pv-search-button")).to_be_focused()


def test_an_address_can_carry_a_query(new_page, site_url):
    box = SearchBox(new_page(python=False), f"{site_url}en/", "?q=truck")
    box.links.first.click()
    expect(box.page).to_have_url(f"{site_url}en/vehicles/#vehicles-truck")


@pytest.mark.parametrize("options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}])
def test_open_results_have_no_accessibility_violation(new_page, site_url, options):
    page = new_page(python=False, **options)
    assert SearchBox(page, f"{site_url}en/").open().hits("tank damge")
    page.wait_for_function("() => document.getAnimations().length === 0")
    page.evaluate((CHECKOUT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    report = page.evaluate("(tags) => axe.run('.md-search', {runOnly: tags})", tags)
    assert [(each["id"], each["nodes"][0]["html"]) for each in report["violations"]] == []


def test_a_house_row_is_found_and_marked_and_markup_stays_text(new_page, own_site):
    box = SearchBox(new_page(python=False), f"{own_site.url}en/").open()
    [(place, text)] = box.hits("zeppelin")
    assert place.startswith("vehicles/#vehicles-")
    assert MARKUP in text
    assert "Speed 1,200" in text
    expect(box.links.first.locator(".pv-hit__mark")).to_have_text("house rule")
    assert "<script>kraken</script>" in box.hits("kraken")[0][1]
    assert box.hits('zeppelin "><img src=x>')
    expect(box.links.locator("img, script")).to_have_count(0)


def test_the_manual_gives_way_to_a_mere_mention_in_the_rules(new_page, own_site):
    box = SearchBox(new_page(python=False), f"{own_site.url}en/").open()
    assert box.pages("leak") == ["vehicles/damage/", "manual/leak/"]
    assert box.pages("plumbing") == ["manual/leak/"]


def test_the_device_s_rows_are_found_and_never_shown_with_the_figures_that_they_replace(new_page, site_url):
    page = new_page(python=False)
    box = SearchBox(page, f"{site_url}en/").open()
    assert "Speed 30" in box.hits("truck")[0][1]
    figures = {"handling": 1, "speed": 77, "armor": 0, "deterioration": 1, "damage": 2, "explosion": 5}
    rows = [{"key": name.lower(), "name": {"fr": name, "en": name}, **figures} for name in ("Truck", "Hovercraft")]
    page.evaluate(
        """async ([module, rows]) => (await import(module)).updateSection("house", () => ({vehicles: rows}))""",
        [f"{site_url}assets/storage/store.js", rows],
    )
    expect(box.links.first).to_contain_text("house rule")
    assert "30" not in box.hits("truck")[0][1]
    page.reload()
    assert box.open().places("hovercraft") == ["vehicles/#vehicles-hovercraft"]


def test_a_lost_index_is_explained_and_the_next_key_tries_again(new_page, own_site):
    own_site.fault = lambda path: path.endswith("entries.json") and (200, "text/html", b"<p>Sign in to the Wi-Fi")
    try:
        box = SearchBox(new_page(python=False), f"{own_site.url}en/").open()
        assert box.hits("truc") == []
        expect(box.page.locator(".md-search-result__meta")).to_contain_text("could not be downloaded")
    finally:
        own_site.fault = lambda path: None
    assert box.places("truck")[0] == "vehicles/#vehicles-truck"
