"""How a calculator behaves on its page."""

import inspect

import pytest
from playwright.sync_api import expect

from rules_core.vehicles.damage import take_shot
from tests.support.pages import PHONE, Form, wait_until

MARKUP = '<img src=x onerror="document.title=1">'


def test_a_page_answers_before_python_and_keeps_what_is_typed_meanwhile(page, open_calculator):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    form = open_calculator(page, "damage-threshold").wait("prerendered")
    expect(form.locator.locator("[data-result=state]")).to_have_attribute("data-value", '"damaged"')

    form.fill(vehicle="tank", damage=15).wait("loading")
    expect(form.locator).to_contain_text("Python is starting")
    expect(form.locator.locator(".pv-answer__rest")).to_have_css("opacity", "0.25")
    wait_until(page, lambda: bool(held))
    held[0].continue_()
    assert form.results()["state"] == "exploded"


@pytest.mark.parametrize(("lang", "message"), [("fr", "n’est pas un nombre"), ("en", "is not a number")])
def test_bad_input_gets_a_message_beside_its_field_and_stays(page, open_calculator, lang, message):
    form = open_calculator(page, "damage-threshold", lang).fill(damage=MARKUP).wait("invalid")
    expect(form.locator.locator("[data-field=damage] .pv-error")).to_contain_text(message)
    expect(form.control("damage")).to_have_value(MARKUP)
    expect(form.control("damage")).to_have_attribute("aria-invalid", "true")
    expect(form.locator.locator("[data-result], img")).to_have_count(0)

    assert form.fill(damage=" + 8 ").results()["state"] == "exploded"
    expect(form.locator.locator(".pv-error:visible")).to_have_count(0)


def test_a_permalink_is_read_forgivingly_and_its_markup_stays_text(page, open_calculator):
    form = open_calculator(page, "damage-threshold", vehicle="TANK", deteriorated="oui", damage=1, utm_source="chat")
    assert form.results()["piloting_dice"] == -3
    expect(form.control("vehicle")).to_have_value("tank")
    expect(form.control("deteriorated")).to_be_checked()

    hostile = {"vehicle": MARKUP, "destiny_roll": MARKUP, MARKUP: 1, "from": f"calc=vehicle-chase&gap={MARKUP}"}
    form = open_calculator(page, "damage-threshold", **hostile).wait("invalid")
    expect(form.locator.locator("[data-field=vehicle] .pv-error")).to_contain_text("<img")
    expect(form.locator.locator("img")).to_have_count(0)
    assert form.fill(vehicle="truck", destiny_roll="failed").results()["armor_bonus"] == 2


def test_an_answer_survives_a_reload_and_copies_with_its_link(new_page, open_calculator):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    form = open_calculator(page, "vehicle-chase", "fr").fill(pursuer="luxury-car", gap="50,5")
    assert form.results()["turns"] == 3
    page.reload()
    assert form.results()["turns"] == 3
    expect(form.control("gap")).to_have_value("50,5")

    form.locator.get_by_role("button", name="Copier").click()
    expect(form.locator.get_by_role("button", name="Copié")).to_be_visible()
    verdict, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert verdict == form.verdict()
    assert "/fr/vehicles/chases/?calc=vehicle-chase&pursuer=luxury-car&quarry=standard-car&gap=50.5" in link


def test_only_the_latest_inputs_are_ever_shown_as_live_and_announced_once(page, open_calculator):
    form = open_calculator(page, "vehicle-chase").wait()
    seen = form.locator.evaluate(
        """async (form) => {
            const seen = {live: [], heard: []}, gap = form.elements.gap;
            const announcer = form.querySelector("[role=status]");
            form.addEventListener("paravent:answer", () =>
                seen.live.push([Number(gap.value), Number(form.querySelector("[data-result=turns]").dataset.value)]));
            const type = (turns) => {
                gap.value = 75 * turns;
                gap.dispatchEvent(new Event("input", {bubbles: true}));
            };
            for (let turns = 1; turns < 30; turns++) {
                type(turns);
                await new Promise((done) => setTimeout(done, turns % 4));
            }
            type(30);
            new MutationObserver(() => seen.heard.push(announcer.textContent)).observe(announcer, {childList: true});
            while (!announcer.textContent.includes("30")) await new Promise((done) => setTimeout(done, 50));
            type(29.5);
            await new Promise((done) => setTimeout(done, 1000));
            return seen;
        }"""
    )
    assert all(turns == -(-gap // 75) for gap, turns in seen["live"])
    assert seen["heard"].count("The pursuer catches the quarry in 30\u00a0turns.") == 1


def test_show_the_python_unfolds_the_function_that_ran(new_page, open_calculator):
    form = open_calculator(new_page(python=False), "damage-threshold")
    form.locator.get_by_text("Show the Python").click()
    shown = form.locator.locator(".pv-source code").inner_text()
    assert inspect.getsource(take_shot) in shown
    assert "DETERIORATION_DICE_LOST = 1" in shown


def test_minus_five_takes_taps_alone_and_a_picker_fills_its_number(new_page, open_calculator):
    page = new_page(**PHONE)
    form = open_calculator(page, "breaking-dc", target="door-wood", strength=0).wait()
    for _ in range(5):
        form.locator.locator("[data-field=strength] [data-step='-1']").tap()
    assert form.results()["bonus"] == -5

    form = open_calculator(page, "barrier-collision")
    form.locator.locator("[data-fills=barrier]").select_option(label="Hardened material (32)")
    assert form.results()["power"] == 32


def test_after_going_away_and_back_one_tap_is_one_roll_and_python_started_once(page, open_calculator):
    started = []
    page.on("worker", lambda worker: "python" in worker.url and started.append(worker))
    page.add_init_script(
        """window.rolls = 0;
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message, ...rest) {
            if (message.request && JSON.parse(message.request).roll) window.rolls++;
            return post.call(this, message, ...rest);
        };"""
    )
    form = open_calculator(page, "wall-climb").fill(athletics=7).wait()
    page.locator(".pv-menu").get_by_role("link", name="Calculators").click()
    page.get_by_role("link", name="Chase", exact=True).click()
    Form(page, "vehicle-chase").wait()
    page.go_back()
    expect(page.locator(".pv-calculator-index")).to_be_visible()
    page.go_back()
    expect(form.wait().control("athletics")).to_have_value("7")
    form.locator.locator("[data-roll]").click()
    expect(form.wait().locator.locator("[data-die]")).to_have_count(1)
    assert (page.evaluate("window.rolls"), len(started)) == (1, 1)
