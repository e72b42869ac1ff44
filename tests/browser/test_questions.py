"""Questions in the search box, and the dice calculator, in a real browser."""

from playwright.sync_api import expect

from tests.support.accessibility import AXE, faults
from tests.support.offline import wait_offline
from tests.support.pages import PHONE, Form, assert_results, tap_anew
from tests.support.search_box import SearchBox
from tests.support.sites import ask


def test_a_question_is_answered_changed_followed_and_found_again_with_no_network(new_page, site_url):
    page = new_page(service_workers="allow", **PHONE)
    page.add_init_script(AXE)
    box = SearchBox(page, f"{site_url}fr/")
    wait_offline(page)
    page.context.set_offline(True)
    page.reload()
    box.open().input.fill("porte bois force 18")
    card = page.locator("[data-ask]")
    verdict, strength = card.locator(".pv-ask__verdict"), card.locator("[data-part=understood] [name=strength]")
    # DC 16 with +4 takes a 12: nine faces in twenty.
    expect(verdict).to_contain_text("45\u00a0%")
    expect(card).to_contain_text("valeur de Force")
    expect(card.locator("[data-part=assumed] [name=door_state]")).to_have_value("stuck")
    assert card.bounding_box()["y"] < page.locator(".md-search-result__item").first.bounding_box()["y"]
    assert faults(page) == []

    strength.fill("")
    expect(card.locator(".pv-ask__refusal")).to_contain_text("Rien n’est saisi")
    page.keyboard.type("10")
    expect(verdict).to_contain_text("75\u00a0%")
    expect(strength).to_be_focused()
    expect(box.input).to_have_value("porte bois force 18")
    tap_anew(card.locator("[data-permalink]"))
    form = Form(page, "breaking-dc")
    assert_results(form.results(), {"p_success": 0.75})
    page.go_back()
    expect(strength).to_have_value("10")

    box.input.fill("4d6kh3 au moins 15")
    expect(verdict).to_contain_text("23,1\u00a0%")
    tap_anew(card.get_by_role("button", name="Lancer"))
    expect(card.locator("[data-die]")).to_have_count(4)
    faces = card.locator("[data-die]").evaluate_all("all => all.map((die) => Number(die.dataset.die))")
    page.reload()
    expect(verdict).to_contain_text(f"donne {sum(faces) - min(faces)}\u00a0:")
    box.input.fill("porte acier 18")
    expect(card).to_have_count(2)
    box.input.fill("2d6+FOR")
    expect(page.locator(".pv-answers")).to_contain_text("combien vaut")
    box.input.fill("qui joue en premier")
    expect(page.locator(".pv-answers")).to_be_empty()
    box.input.fill("6 dés SR 5")
    page.keyboard.press("Enter")
    assert_results(Form(page, "success-test").results(), {"p_success": 1 - (2 / 3) ** 6})


def test_icepool_is_only_fetched_for_dice_that_need_it_and_a_failed_fetch_can_be_tried_again(page, open_calculator):
    fetched = []
    page.context.on("request", lambda request: "icepool" in request.url and fetched.append(request.url))
    form = open_calculator(page, "dice", expression="8d6", target=30)
    assert form.results()["mean"] == 28
    # The likeliest total has 8.1 %.
    expect(form.locator.locator(".pv-chart text").nth(2)).to_have_text("10%")
    assert fetched == []

    page.context.route("**/icepool.bin", lambda route: route.abort())
    form.fill(expression="4d6kh3", target=15).wait("failed")
    page.context.unroute("**/icepool.bin")
    form.locator.locator("[data-retry]").click()
    assert_results(form.results(), {"mean": 15869 / 1296, "p_success": 300 / 1296})

    form.locator.locator("[data-roll]").click()
    dice = form.locator.locator("[data-die]")
    expect(dice).to_have_count(4)
    faces = sorted(map(int, dice.evaluate_all("all => all.map((die) => die.dataset.die)")))
    expect(form.locator.locator("[data-fate=dropped]")).to_have_attribute("data-die", str(faces[0]))
    assert form.results()["total"] == sum(faces[1:])
    page.reload()
    assert form.results()["total"] == sum(faces[1:])
    form.fill(expression="2d6", compare="1d12", chart="at-least", target="")
    assert_results(form.results(), {"p_higher": 0.5, "p_tie": 1 / 12})
    expect(form.locator.locator("rect.pv-other")).to_have_count(12)


def test_a_strength_that_looks_like_a_score_is_asked_about(page, open_calculator):
    form = open_calculator(page, "breaking-dc", target="door-wood", strength=3).wait().fill(strength=18)
    form.locator.get_by_role("button", name="Use +4").click()
    expect(form.control("strength")).to_have_value("4")
    assert form.verdict() == ask("breaking-dc", target="door-wood", strength=4).answer.verdict.en
    expect(form.locator.locator("[data-types]")).to_have_count(0)
