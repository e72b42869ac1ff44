"""The home page, the rule sets' colors, the bar under the thumb, and a verdict that stays in view."""

import io
import json

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.accessibility import AXE, WIDE, faults
from tests.support.pages import PHONE, Form, tap_anew, wait_until
from tests.support.sites import CHECKOUT

STORED = "paravent:/games/rules/:"
SHIFTS = """() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({type: "layout-shift", buffered: true});
    return observer.takeRecords().length;
}"""
IS_UNCOVERED = """(element) => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    return bottom <= visualViewport.height + 1
        && [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
}"""
# Chromium has no keyboard to show. A phone's only shrinks the visual viewport.
SHOW_KEYBOARD = """(height) => {
    Object.defineProperty(visualViewport, "height", {value: innerHeight - height, configurable: true});
    visualViewport.dispatchEvent(new Event("resize"));
}"""


def store(page, name, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORED + name, text])


def expect_uncovered(locator):
    wait_until(locator.page, lambda: locator.evaluate(IS_UNCOVERED))


def test_a_bar_painted_before_its_last_button_arrives_does_not_move(new_page, site_url):
    page = new_page(python=False, **PHONE)
    page.goto(f"{site_url}fr/")
    first = page.locator("#pv-search-button")
    place = first.bounding_box()
    page.locator(".pv-dock > :last-child").evaluate("button => button.remove()")
    assert first.bounding_box() == place


def test_home_asks_remembers_and_fits_two_screens(new_page, site_url):
    page = new_page(python=False, **PHONE)
    page.goto(f"{site_url}fr/")
    search, recent = page.locator(".md-search__input"), page.locator(".pv-wing--recent [data-rows] a")
    for asker, text in (
        (page.get_by_role("link", name="6 dés SR 5"), "6 dés SR 5"),
        (page.locator("#home-question"), ""),
    ):
        tap_anew(asker)
        expect(search).to_be_focused()
        expect(search).to_have_value(text)
        page.go_back()
        expect(page.locator("#__search")).not_to_be_checked()

    header = page.locator("header")
    plain = header.evaluate("header => getComputedStyle(header).backgroundColor")
    game = page.locator(".pv-games [data-rule-set=structures]")
    own = game.locator(".pv-contents__head").evaluate("head => getComputedStyle(head).backgroundColor")
    assert own != plain
    tap_anew(game.locator("summary"))
    tap_anew(game.get_by_role("link", name="Murs"))
    expect(header).to_have_css("background-color", own)
    page.go_back()
    expect(header).to_have_css("background-color", plain)
    expect(recent.first).to_have_text("Murs Structures et objets")

    fights = json.loads((CHECKOUT / "tests/support/stored/backup-2.json").read_bytes())["fights"]
    store(page, "fights", json.dumps({"format": "paravent", "version": 2, "fights": fights}))
    gone = [{"page": "gone/"}, {"page": "vehicles/", "calculator": "gone"}, None, {"page": ["rigger/"]}]
    used = {"page": "moved/", "calculator": "dodge", "query": "calc=dodge&a=1", "verdict": "<i>Raté</i>", "lang": "fr"}
    store(page, "recent-1", json.dumps([*gone, used, {"page": "structures/walls/"}]))
    page.goto(f"{site_url}fr/?again")
    expect(page.locator("[data-fighting]")).to_contain_text("Ambush")
    expect(recent.locator("small")).to_contain_text(["<i>Raté</i>", "Structures et objets", "À essayer"])
    assert page.evaluate("document.documentElement.scrollHeight") <= 2 * PHONE["viewport"]["height"]
    assert page.evaluate(SHIFTS) == 0
    page.evaluate("scrollTo(0, 1e4)")
    expect_uncovered(page.locator(".pv-colophon p").last)
    page.evaluate(AXE)
    assert faults(page) == []

    page.goto(f"{site_url}en/")
    expect(recent.locator("small")).to_contain_text(["With your last inputs", "Structures and objects"])
    assert recent.first.evaluate("link => link.href") == f"{site_url}en/rigger/dodging/?calc=dodge&a=1#calc-dodge"
    store(page, "recent-1", '{"cut')
    page.reload()
    page.locator("[data-fighting]").wait_for()
    expect(recent.locator("small")).to_contain_text(["To try"] * 3)
    for viewport, is_low in ((PHONE["viewport"], True), ({"width": 740, "height": 360}, False), (WIDE, False)):
        page.set_viewport_size(viewport)
        for tool in ("[data-opens-tray]", "[data-screen-link]"):
            expect_uncovered(page.locator(tool))
            assert (page.locator(tool).bounding_box()["y"] > viewport["height"] / 2) == is_low


def test_the_verdict_stays_in_view_and_the_steps_stay_as_they_were_left(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}en/structures/breaking/?calc=breaking-dc&target=door-airlock")
    Form(page, "breaking-dc").wait()
    expect_uncovered(page.locator("#calc-breaking-dc .pv-verdict"))
    page.evaluate(
        "async ([script, url]) => (await import(script)).visit(new URL(url))",
        [f"{site_url}assets/navigation.js", f"{site_url}en/rigger/crash-tests/"],
    )
    form = Form(page, "crash-test").wait()
    verdict, steps = form.locator.locator(".pv-verdict"), form.locator.locator(".pv-steps")
    expect_uncovered(verdict)
    for keyboard in (300, 0):
        page.evaluate(SHOW_KEYBOARD, keyboard)
        assert page.locator(".pv-dock").evaluate("bar => bar.getBoundingClientRect().top < innerHeight") == (
            not keyboard
        )
        for control in form.locator.locator(".pv-field :is(input, select):visible").all():
            control.focus()
            if keyboard:
                page.evaluate(SHOW_KEYBOARD, keyboard)
            expect_uncovered(control)
            expect_uncovered(verdict)

    expect(steps).to_be_hidden()
    assert "Handling 4, speed" in " ".join(PdfReader(io.BytesIO(page.pdf())).pages[0].extract_text().split())
    expect(steps).to_be_hidden()
    form.locator.get_by_text("Step by step").tap()
    form.fill(speed="fast").wait("invalid")
    said = form.fill(speed=200).verdict()
    expect(steps).to_be_visible()
    page.locator(".pv-brand").tap()
    latest = page.locator(".pv-wing--recent [data-rows] a").first
    expect(latest).to_contain_text(said)
    assert "speed=200" in latest.get_attribute("href")
    page.go_back()
    assert form.verdict() == said
    expect(steps).to_be_visible()
