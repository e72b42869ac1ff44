"""A grenade, then a stun shot through to waking up, on a phone."""

from playwright.sync_api import expect

from tests.support.pages import PHONE, Form


def test_from_a_grenade_at_22_meters_to_the_target_waking_up(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}en/actions/")
    page.locator("#special-actions-grenade").get_by_role("link", name="Grenade throw").tap()
    throw = Form(page, "grenade").fill(distance=22, attack=7).wait()
    expect(throw.locator.locator(".pv-comparison tbody tr > *")).to_have_text(
        ["In the open", "13+", "40%", "From cover", "18+", "15%"]
    )

    shot = throw.follow("Shoot instead").fill(defense=14, damage="2d8+1", action="aim-damage", perception=2)
    expect(shot.control("attack")).to_have_value("7")
    assert shot.results()["p_hit"] == 0.7

    stun = shot.follow("What a stun hit would do").fill(wound_threshold=13, hit_points=25, damage_roll="6 5")
    expect(stun.control("damage")).to_have_value("2d8+3")
    assert stun.results()["condition"] == "unconscious"

    waking = stun.follow("Waking up")
    waking.locator.locator('[data-roll="confusion_roll"]').tap()
    expect(waking.control("confusion_roll")).not_to_have_value("")
    hours = int(waking.control("confusion_roll").input_value())
    assert waking.results()["hours_until_clear"] == 1 + hours
    assert f"confused for {hours} hour" in waking.verdict().replace("\u00a0", " ")
    expect(waking.locator.locator("[data-die]")).to_have_text(["6", "5", str(hours)])
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]

    expect(waking.follow("Back").follow("Back").follow("Back").control("attack")).to_have_value("7")


def test_refusals_show_beside_their_field_and_rolling_again_clears_them(new_page, open_calculator):
    shot = open_calculator(new_page(**PHONE), "attack-options", "fr", action="aim-attack", attack_roll=15).wait()
    shot.fill(range="melee").wait("invalid")
    expect(shot.locator.locator('[data-field="action"] .pv-error')).to_contain_text("à distance")

    shot.fill(action="two-weapons")
    expect(shot.locator.locator('[data-field="attack_roll"] .pv-error')).to_contain_text("un par dé")
    shot.locator.locator('[data-roll="attack_roll"]').tap()
    expect(shot.wait().locator.locator("[data-die]")).to_have_count(2)
