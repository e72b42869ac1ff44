"""The reader's place: what Back, Forward, a reload and the language button give back."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.support.fight import Board
from tests.support.pages import PATIENCE_MS, PHONE, Form, tap_anew, wait_until
from tests.support.screen import Device, sample
from tests.support.search_box import SearchBox
from tests.support.server import StaticHost

SHOT = "en/vehicles/damage/?calc=damage-threshold&vehicle=tank"


def top(locator):
    return locator.evaluate("element => element.getBoundingClientRect().top")


def scroll_to(page, selector, offset):
    """As a reader does, with no anchor."""
    page.mouse.move(200, 300)
    page.mouse.wheel(0, 1)
    page.locator(selector).evaluate("(element, y) => scrollBy(0, element.getBoundingClientRect().top - y)", offset)


def expect_top(page, selector, offset, slack=2):
    near = (
        "([selector, y, slack]) => Math.abs(document.querySelector(selector)?.getBoundingClientRect().top - y) <= slack"
    )
    page.wait_for_function(near, arg=[selector, offset, slack])


@pytest.mark.parametrize("arrival", ["", "#aimed-shot"])
def test_the_language_button_opens_the_section_being_read(new_page, site_url, arrival):
    page = new_page(**PHONE)
    page.goto(f"{site_url}fr/actions/attacks/{arrival}")
    scroll_to(page, "#defenses", 40)
    page.locator("[data-language-switch]").tap()
    expect(page).to_have_url(f"{site_url}en/actions/attacks/#defenses")
    expect_top(page, "#defenses", 40, slack=10)
    page.go_back()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect_top(page, "#defenses", 40)


def test_a_position_under_an_answer_is_found_again_once_python_has_redrawn_it(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}{SHOT}&damage=9&destiny=1,2,3,4,5,6")
    form = Form(page, "damage-threshold").wait()
    form.locator.get_by_text("Show the Python").tap()
    form.locator.get_by_text("Step by step").tap()
    link = form.locator.locator(".pv-steps a").last
    link.focus()
    scroll_to(page, ".pv-steps li:last-child", 300)
    page.reload()
    form.wait()
    expect_top(page, ".pv-steps li:last-child", 300)
    expect(link).to_be_focused()
    expect(form.locator.locator(".pv-source")).to_have_attribute("open", "")


def test_an_edit_made_just_before_leaving_is_kept(page, site_url):
    page.goto(f"{site_url}en/vehicles/")
    page.get_by_role("link", name="Next page").click()
    form = Form(page, "damage-threshold").wait()
    form.control("damage").evaluate("""(input) => {
        input.value = "8";
        input.dispatchEvent(new Event("input", { bubbles: true }));
        history.back();
    }""")
    expect(page.locator("#table-vehicles")).to_be_visible()
    expect(page).to_have_url(f"{site_url}en/vehicles/")
    page.go_forward()
    assert form.results()["state"] == "exploded"
    assert "damage=8" in page.url


def test_half_filled_forms_are_kept_until_they_are_sent(page, site_url):
    Device(page, site_url).open_screen()
    board = Board(page).add("vehicle", name="Taxi")
    board.open("Taxi").tap("Occupant hit").fill(damage=7)
    board.choose_kind("vehicle").fill(name="Half a na", vehicle="tank")

    def by_a_link():
        page.locator(".pv-menu a[href$='sources/']").click()
        page.locator(".pv-menu a[href='../screen/']").click()

    for come_back in (page.reload, page.locator("[data-language-switch]").click, by_a_link):
        page.locator("#screen").evaluate("screen => screen.dataset.before = ''")
        come_back()
        expect(page.locator("#screen:not([data-before])")).to_be_visible()
        expect(board.locator.locator("[name=name]")).to_have_value("Half a na")
        expect(board.locator.locator("[name=vehicle]")).to_have_value("tank")
    assert board.send().names() == ["Taxi", "Half a na"]
    page.reload()
    expect(board.rows).to_have_count(2)
    expect(board.locator.locator("form")).to_have_count(0)
    expect(board.choose_kind("vehicle").locator.locator("[name=name]")).to_have_value("")
    board.open("Taxi").tap(board.locator.locator("[data-opens=occupant-hit]"))
    expect(board.locator.locator("[name=damage]")).to_have_value("7")


def test_pasted_cells_are_kept_and_so_is_what_a_tab_held_before_there_were_places(page, site_url):
    page.goto(f"{site_url}assets/logo.svg")
    older = {"house-draft": "name,rating"}
    page.evaluate(
        "(all) => Object.entries(all).forEach(([name, text]) => sessionStorage.setItem(name, text))",
        {Device(page, site_url).prefix + name: text for name, text in older.items()},
    )
    page.goto(f"{site_url}en/house-rules/")
    cells = page.locator("#house-cells")
    expect(cells).to_have_value("name,rating")
    page.reload()
    expect(cells).to_have_value("name,rating")
    cells.fill("name,rating\nHedge,1")
    page.locator("#house-table").select_option("barriers")
    page.reload()
    expect(cells).to_have_value("name,rating\nHedge,1")
    expect(page.locator("#house-table")).to_have_value("barriers")


def test_back_gives_a_hit_its_focus_although_the_same_search_was_still_under_way(new_page, site_url):
    page = new_page(python=False)
    page.add_init_script("""
        const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
        Object.defineProperty(Worker.prototype, "onmessage", { set(receive) {
            set.call(this, (event) => (window.held ? held.push(() => receive(event)) : receive(event)));
        } });
    """)
    box = SearchBox(page, f"{site_url}en/", "vehicles/damage/")
    box.open().hits("grenade")
    box.links.first.click()
    expect(page.locator("#__search")).not_to_be_checked()
    page.evaluate("window.held = []")
    box.input.fill("grenade")
    wait_until(page, lambda: page.evaluate("held.length"), 1)
    page.go_back()
    wait_until(page, lambda: page.evaluate("held.length"), 2)
    page.evaluate("held.forEach((deliver) => deliver()); held = null")
    expect(box.links.first).to_be_focused()


def test_on_a_phone_back_closes_the_search_or_the_menu_and_returns_from_a_hit_to_the_list(new_page, site_url):
    page = new_page(python=False, **PHONE)
    box = SearchBox(page, f"{site_url}en/", "vehicles/damage/")
    is_open, here = page.locator("#__search"), page.url
    scroll_to(page, "#thresholds", 200)
    box.open().hits("damage")
    page.go_back()
    expect(is_open).not_to_be_checked()
    expect(page).to_have_url(here)
    expect_top(page, "#thresholds", 200)

    earlier_hit = box.links.first.element_handle()
    page.go_forward()
    expect(box.input).to_have_value("damage")
    # The earlier list stays in sight until the same search has been answered again.
    wait_until(page, lambda: earlier_hit.evaluate("(link) => link.isConnected"), False)
    expect(page.locator(".md-search-result__item")).to_have_count(20)
    hit = page.locator(".md-search-result__item > a:first-child").nth(9)
    hit.scroll_into_view_if_needed()
    seen_at = top(hit)
    hit.tap()
    expect(is_open).not_to_be_checked()
    page.go_back()
    expect(hit).to_be_focused()
    assert top(hit) == seen_at
    page.get_by_label("Close the search").dblclick()
    expect(page.locator(".pv-search-button")).to_be_focused()
    expect(page).to_have_url(here)

    expect(page.locator(".pv-menu")).to_be_hidden()
    page.reload()
    menu = page.get_by_role("button", name="Menu")
    menu.tap()
    page.go_back()
    expect(page.locator(".pv-menu")).to_be_hidden()
    # Playwright would scroll the page to get round the shade that is fading.
    expect(page.locator(".md-overlay")).to_be_hidden()
    tap_anew(menu)
    page.locator(".pv-menu").get_by_role("link", name="Sources").tap()
    expect(page.locator("main h1")).to_contain_text("Sources")
    page.go_back()
    expect_top(page, "#thresholds", 200)
    expect(page.locator(".pv-menu")).to_be_hidden()


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desk", "phone"])
def test_a_search_from_the_page_not_found_is_over_once_a_hit_is_followed(new_page, site_url, options):
    page = new_page(python=False, **options)
    page.goto(f"{site_url}404.html")
    page.locator("section[lang=en] input").fill("truck")
    expect(page.locator("section[lang=en] form")).to_have_attribute("action", f"{site_url}en/")
    page.keyboard.press("Enter")
    page.locator(".md-search-result__link").first.click()
    expect(page.locator("#vehicles-truck")).to_be_in_viewport()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator(".pv-contents").first).to_be_visible()
        expect(page).to_have_url(f"{site_url}en/")
        expect(page.locator("#__search")).not_to_be_checked()


def test_a_link_to_a_server_that_hangs_shows_a_sign_then_loads_plainly(new_page, built_site):
    release = threading.Event()
    with StaticHost({"/": built_site}) as host:
        page = new_page(python=False)
        page.goto(f"{host.url}fr/vehicles/")
        # Only the first request hangs.
        host.fault = lambda path: (
            host.requests.count(path) == 1 and "damage" in path and release.wait(PATIENCE_MS / 1000)
        )
        with page.expect_request(lambda request: request.is_navigation_request()):
            page.get_by_role("link", name="Page suivante").click()
            expect(page.locator("header").get_by_text("Chargement de la page")).to_be_in_viewport()
        expect(page.locator("main h1")).to_have_text("Tirer sur un véhicule")
        release.set()


def test_what_others_add_to_a_permalink_is_ignored_but_a_misspelt_input_is_not(page, site_url):
    form = Form(page, "damage-threshold")
    page.goto(f"{site_url}{SHOT}&si=Xy_1&damage=15&_gl=1*abc*_ga*MTk&srsltid=AfmBO&t=1&is_from_webapp=1&a.b=c")
    assert form.results()["state"] == "exploded"
    for name in ("damge", "Damage", "damaeg", "destiny-roll"):
        page.evaluate(
            "(url) => Object.assign(document.querySelector('.pv-brand'), { href: url }).click()",
            f"{site_url}{SHOT}&{name}=15",
        )
        expect(form.wait("invalid").locator.locator(".pv-verdict")).to_contain_text(re.compile(f"not know “{name}”"))


def test_pages_that_were_left_do_not_stay_in_memory(new_page, site_url):
    page = new_page(python=False)
    Device(page, site_url).seed(pins=sample("pins-1")).open_screen()
    devtools = page.context.new_cdp_session(page)

    def nodes_after(rounds):
        page.evaluate(
            """async (rounds) => {
                const go = async (path, sign) => {
                    document.querySelector(`.pv-menu a[href$="${path}"]`).click();
                    while (!document.querySelector(sign)) await new Promise(requestAnimationFrame);
                };
                while (rounds--) {
                    await go("house-rules/", "#house-rules [data-backup]");
                    await go("screen/", "#screen .pv-pinned table");
                    await go("sources/", ".pv-credit");
                }
            }""",
            rounds,
        )
        for _ in range(3):
            devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Memory.getDOMCounters")["nodes"]

    before = nodes_after(3)
    # Less than a page that holds nothing but its menu.
    assert nodes_after(12) - before < 300
