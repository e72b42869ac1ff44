"""Fights played on the Screen, on a phone and on a laptop."""

import re

from playwright.sync_api import expect

from tests.support.accessibility import AXE, NARROW, faults
from tests.support.fight import Board
from tests.support.offline import wait_offline
from tests.support.pages import PHONE, Form
from tests.support.screen import Device
from tests.support.server import StaticHost
from tests.support.sites import CHECKOUT, paravent, write_files

DRIVEN = {"handling": 3, "autonav": 0, "skill": 4, "reaction": 6, "willpower": 4}


def in_view(locator):
    return locator.evaluate_all(
        """(all) => all.every((each) => {
            const { left, right, top, bottom } = each.getBoundingClientRect();
            const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
            return bottom <= innerHeight && each.contains(onTop);
        })"""
    )


def test_a_ram_both_resistances_and_the_crash_tests_take_one_page_and_ten_taps_at_most_offline(new_page, built_site):
    page = new_page(**PHONE, service_workers="allow")
    with StaticHost({"/": built_site}) as host:
        board = Board(Device(page, host.url).open_screen().page)
        # With Body 1 and no pool, one die cannot stage the damage down: both vehicles are sure to owe a crash test.
        for name, speed in (("Bulldog", 120), ("Bike", 75), ("Taxi", 40)):
            board.add("rigged-vehicle", name=name, speed=speed, body=1, control_pool=0, **DRIVEN)
        # The form was longer than the window, and the list has come back in its place.
        assert in_view(board.rows)
        wait_offline(page)
    page.context.set_offline(True)
    page.reload()
    expect(board.rows).to_have_count(3)
    page.evaluate("window.typing = 0; addEventListener('input', () => window.typing++)")
    address, board.taps = page.url, 0

    board.play("Bulldog", "ramming", "Bike")
    played = []
    while len(played) < 5:
        played.append((board.playing(), board.results()))
        assert in_view(board.locator.locator("[data-settle]"))
        board.send()
    assert [calculator for calculator, _ in played] == ["ramming", *["vehicle-resistance"] * 2, *["crash-test"] * 2]
    # 120 − 75 is 45, so 5M. Handling 3 and 2 for Moderate damage, with 1 more from 6 × 20 m a turn.
    assert [each["target_number"] for _, each in played] == [5, 5, 5, 6, 5]
    assert [each["dice"] for _, each in played[1:]] == [1, 1, 4, 4]
    assert (board.taps, page.url, page.evaluate("window.typing")) == (8, address, 0)
    expect(board.locator.locator(".pv-row__state")).to_have_text(
        ["Moderate damage, pool 0/0"] * 2 + ["Intact, pool 0/0"]
    )
    expect(board.latest).to_contain_text("Bike — ")


def test_a_firefight_of_four_then_a_party_at_a_door(new_page, site_url):
    page = new_page(**PHONE)
    board = Board(Device(page, site_url).open_screen().page)
    figures = {"attack": 5, "damage": "2d6+2", "wound_threshold": 12, "constitution": 1}
    board.add("combatant", name="Hero", count=2, defense=16, hit_points=30, initiative=14, **figures)
    board.add("combatant", name="Guard", count=2, defense=13, hit_points=20, initiative=9, **figures)
    board.play("Hero 1", "attack-options", "Guard 1").fill(attack_roll=8).send(damage_roll="7")
    expect(board.row("Guard 1")).to_contain_text("11")
    board.play("Guard 2", "attack-options", "Hero 2").send(attack_roll=10)
    expect(board.latest).to_contain_text("misses")
    board.play("Hero 2", "attack-options", "Guard 2").fill(stun=True, attack_roll=15).send(damage_roll="3 3")
    assert board.playing() == "stun-shot"
    board.send(con_roll=2)
    expect(board.row("Guard 2")).to_contain_text(re.compile("12.*stunned", re.IGNORECASE))

    board.add("any-combatant", name="Drone").add("vehicle")
    page.evaluate("scrollTo(0, 0)")
    assert (board.rows.count(), in_view(board.rows)) == (6, True)

    board.tap("Fights").locator.get_by_label("This fight’s name").fill("Hangar")
    board.tap("Put aside and start another").add("object", target="door-wood")
    board.add("door-character", name="Vesk", strength=4, damage="1d10+4").add(
        "door-character", name="Ysoki", strength=-1
    )
    board.play("Ysoki", "breaking-dc", "Wooden door").send(roll=16)
    expect(board.latest).to_contain_text("fails, with a total of 15 against DC 16")
    # Hardness 5 and 15 HP: 13 damage leaves it broken, and its DC drops by 2.
    board.play("Vesk", "smash-object", "Wooden door").send(roll=9)
    board.play("Vesk", "breaking-dc", "Wooden door").send(roll=10)
    expect(board.latest).to_contain_text("succeeds, with a total of 14 against DC 14")
    board.tap("Fights").tap(board.locator.get_by_role("button", name="Hangar"))
    expect(board.rows).to_have_count(6)


def test_a_double_tap_acts_once_and_what_is_removed_comes_back_after_a_reload(new_page, site_url):
    page = new_page(**PHONE)
    device = Device(page, site_url).open_screen()
    board = Board(page).add("any-combatant", name="Guard", count=3, hit_points=9)

    def double_tap(name):
        box = board.locator.get_by_role("button", name=name, exact=True)
        box.scroll_into_view_if_needed()
        box = box.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.mouse.click(x, y)
        # The board has been redrawn by the time of the second tap.
        board.settled()
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        board.settled()

    def stored():
        (fight,) = device.section("fights")
        return len(fight["events"]), len(fight["undone"])

    double_tap("Next turn")
    board.tap("Next turn")
    board.locator.get_by_role("button", name="Next turn").evaluate("(button) => { button.click(); button.click() }")
    expect(board.settled().locator.locator("[data-turn]")).to_have_text("Turn 4")
    double_tap("Undo")
    assert stored() == (3, 1)
    page.reload()
    board.tap("Redo").open("Guard 1")
    double_tap("Remove")
    assert (board.names(), stored()) == (["Guard 2", "Guard 3"], (5, 0))
    page.reload()
    assert board.tap("+ Add").tap("Guard 1").names() == ["Guard 1", "Guard 2", "Guard 3"]

    board.tap("Fights").tap("Remove")
    expect(board.rows).to_have_count(0)
    page.reload()
    page.get_by_role("button", name="Restore").click()
    expect(board.rows).to_have_count(3)


def test_a_page_and_the_screen_share_one_fight_across_tabs_and_languages(new_page, site_url):
    page = new_page()
    page.goto(f"{site_url}en/vehicles/")
    page.locator("#vehicles-sports-car [data-enlist]").dblclick()
    expect(page.locator(".pv-notice")).to_contain_text("Sports car joins the fight")
    board = Board(Device(page.context.new_page(), site_url).open_screen("fr").page)
    expect(board.rows).to_have_count(1)
    board.open("Voiture de sport")
    listing, action = (board.locator.locator(f".pv-fight__{part}").bounding_box() for part in ("list", "action"))
    assert listing["x"] + listing["width"] <= action["x"]
    assert abs(listing["y"] - action["y"]) < 20

    page.locator(".pv-menu a[href$='damage/']").first.click()
    shot = Form(page, "damage-threshold").wait().fill(vehicle="tank", damage=4)
    shot.wait().locator.get_by_label("Who? (vehicle)").select_option(label="Sports car")
    expect(shot.wait().control("vehicle")).to_have_value("sports-car")
    expect(shot.locator.locator("[data-field=vehicle] .pv-origin")).to_have_text("Sports car")
    shot.locator.get_by_role("button", name="Record in the fight").dblclick()
    expect(board.rows).to_contain_text(["À faire"])
    page.reload()
    expect(shot.locator.locator(".pv-offer")).to_contain_text("Recorded in the fight.")

    update = shot.follow("Piloting test failed").locator.get_by_role("button", name="Update the fight")
    update.click()
    fates = board.locator.locator(".pv-tracker tbody td:last-child")
    expect(fates).to_have_text([re.compile("^3"), re.compile("^1"), "Indemne"])
    shot.wait().fill(piloting_test="passed").wait()
    update.click()
    expect(fates).to_have_text(["Sonné"] * 3)
    expect(board.locator.locator(".pv-fight__action + .pv-log li")).to_have_count(2)


def test_a_hit_typed_or_rolled_shows_on_the_narrowest_phone_with_no_fault(new_page, site_url):
    page = new_page(**PHONE | {"viewport": NARROW})
    board = Board(Device(page, site_url).open_screen().page)
    name = "<img src=x> {n} & Co"
    board.add("object", target="door-wood", name=name).act(name, "hit", damage="many")
    expect(board.locator.locator(".pv-error:visible")).to_contain_text("“many”")
    # Hardness 5 and 15 HP: broken from 8 lost.
    assert board.send(damage=12).results().items() >= {"hp_left": 8, "condition": "damaged"}.items()
    assert board.act(name, "roll", dice="2d6 + 11").results()["condition"] == "destroyed"
    dice = board.locator.locator("[data-die]").all_inner_texts()
    assert len(dice) == 2

    page.locator("[data-language-switch]").click()
    expect(board.verdict).to_contain_text("Détruit")
    expect(board.locator.locator("[data-die]")).to_have_text(dice)
    assert board.tap("Annuler").results()["hp_left"] == 8
    page.evaluate(AXE)
    found = faults(page)
    board.add("rigged-vehicle", name="Van", passengers="Ana", initiative="2d6", speed=80).tap("Lancer l’initiative")
    board.open("Van").tap("Modifier")
    found += faults(page)
    board.play("Van", "crash-test").fill(rolled="9 9")
    expect(board.locator.locator(".pv-error:visible")).to_have_count(1)
    assert found + faults(page) == []


def test_the_starters_ship_and_the_manuals_participant_work_in_an_authors_site(page, tmp_path):
    manual = (CHECKOUT / "docs/en/manual/authors/participants.md").read_text("utf-8")
    path, code = re.search(r'```python title="(.*?)"\n(.*?)```', manual, re.DOTALL).groups()
    paravent("new", tmp_path / "game")
    paravent("build", "--out", tmp_path / "site", cwd=write_files(tmp_path / "game", {path: code}))
    with StaticHost({"/": tmp_path / "site"}) as host:
        board = Board(Device(page, host.url).open_screen().page)
        board.add("fuel", fuel=8).act("Fuel", "burn", amount=3)
        expect(board.verdict).to_have_text("5 left.")
        # With no facts to edit, its set-up is corrected and its log is played again.
        board.act("Fuel", ".edit", fuel=20)
        expect(board.verdict).to_have_text("17 left.")

        board.add("skyship", name="Gull", ship="galleon", captain="<b>Hook</b>")
        board.play("Gull", "storm").send(force=5, roll=1).open("Gull")
        assert board.results() == {"hull_left": 24 - 2 * 5}
        expect(board.locator.locator(".pv-tracker")).to_contain_text("<b>Hook</b>")
