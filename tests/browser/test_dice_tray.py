"""The dice tray, and dice and tables that roll in an author's pages."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import AXE, VIOLATIONS, WCAG_22_AA
from tests.support.pages import PHONE, tap_anew, wait_until
from tests.support.screen import Device, document, sample
from tests.support.server import StaticHost
from tests.support.sites import paravent, write_files

ROWS = "\n".join(f"| {n + 1:02}–{(n + 4) % 100:02} | Band {n // 4} | {n // 4 + 1}d4 wolves |" for n in range(0, 100, 4))
WILDS = f"""# Wilds

## Traps {{#traps}}

A pit deals 2d6 + 3 damage, and a club 1d8+STR.

<table><tr><th>d4<th>Hair<th>d4<th>Hair<tr><td>1<td>Red<td>3<td>Gray<tr><td>2<td>Black<td>4<td>None</table>

## Encounters {{#encounters}}

| d100 | Who | With |
|---|---|---|
{ROWS}
"""
ROSTER = '# Foes\n\n{{ table("combatants") }}\n'
ORC = {"key": "orc", "name": {"fr": "Orc", "en": "Orc"}, "defense": 12, "hit_points": 9, "damage": "1d12+3"}
IS_CLEAR = """(row) =>
    row.getBoundingClientRect().top >= document.querySelector("header").getBoundingClientRect().bottom
    && row.getBoundingClientRect().bottom <= document.querySelector(".pv-tray").getBoundingClientRect().top"""


def write_site(folder):
    pages = {"index": "# Home", "wilds": WILDS, "foes": ROSTER, "plain": f"---\ndice: false\n---\n{ROSTER}"}
    files = {f"docs/{lang}/{name}.md": text for lang in ("en", "fr") for name, text in pages.items()}
    return write_files(folder, files | {"mkdocs.yml": "plugins:\n  - paravent:\n      rule_sets: [actions]\n"})


@pytest.fixture(scope="module")
def wilds(tmp_path_factory):
    folder = write_site(tmp_path_factory.mktemp("wilds"))
    paravent("build", cwd=folder)
    with StaticHost({"/wilds/": folder / "site"}) as host:
        yield host.url


def rolled(device, count):
    """The stored rolls, once there are so many and the last is on show."""
    wait_until(device.page, lambda: len(device.settled("rolls")), count)
    rolls = device.settled("rolls")
    assert_shows(device.page, rolls[0])
    return rolls


def assert_shows(page, roll):
    expect(page.locator(".pv-tray [data-state=rolled] [data-total]")).to_have_text(str(roll["total"]))


def violations(page):
    page.evaluate(AXE)
    return page.evaluate(VIOLATIONS, WCAG_22_AA)


def test_dice_and_tables_roll_on_a_phone(new_page, wilds):
    page = new_page(**PHONE)
    device, tray = Device(page, wilds), page.locator(".pv-tray")
    page.goto(f"{wilds}en/wilds/")
    page.get_by_role("button", name="2d6 + 3").dblclick()
    (first,) = rolled(device, 1)
    assert sum(first["faces"]) + 3 == first["total"]
    expect(tray.locator("[data-die]")).to_have_text(list(map(str, first["faces"])))
    expect(tray.locator("[data-announcer]")).to_have_text(f"2d6+3: {first['total']}.")
    expect(tray).to_contain_text("5 to 15, mean 10.")

    tap_anew(page.locator("[data-roll-table]").first)
    hair = rolled(device, 2)[0]
    expect(page.locator("[data-rolled]")).to_have_text([str(hair["total"]), hair["entry"]])
    assert hair["entry"] == ["Red", "Black", "Gray", "None"][hair["total"] - 1]

    # A tap on the page closes the tray, and still does its own work.
    tap_anew(page.get_by_role("button", name="d100 ↕"))
    expect(tray).to_be_hidden()
    tap_anew(page.locator("[aria-sort=ascending] button"))
    expect(page.locator("#encounters-table tbody td").first).to_have_text("97–00")
    row = page.locator("tr[data-rolled]")
    tap_anew(page.get_by_role("button", name="Roll d100"))
    rolled(device, 3)
    tap_anew(tray.get_by_role("button", name="Roll again"))
    met = rolled(device, 4)[0]
    band, (wolves,) = (met["total"] - 1) // 4, met["more"]
    expect(row.locator("td").nth(1)).to_have_text(f"Band {band}")
    expect(row.locator("[data-dice]")).to_have_attribute("data-gave", str(wolves["total"]))
    assert len(wolves["faces"]) == band + 1
    wait_until(page, lambda: row.evaluate(IS_CLEAR))

    page.reload()
    assert_shows(page, met)
    expect(row.locator("td").nth(1)).to_have_text(f"Band {band}")
    page.go_back()
    expect(tray).to_be_hidden()
    expect(row).to_be_in_viewport()
    assert page.url == f"{wilds}en/wilds/?table-1.sort=-1"

    tap_anew(page.get_by_role("button", name="1d8+STR"))
    expect(tray).to_contain_text("how much is “STR”?")
    expect(tray.get_by_label("Dice to roll")).to_have_value("1d8+STR")
    for name in ("One die more", "One die more", "Lower the modifier", "d8"):
        tap_anew(tray.get_by_role("button", name=name, exact=True))
    assert rolled(device, 5)[0]["expression"] == "3d8-1"
    assert violations(page) == []
    tray.get_by_role("link", name="All the odds").tap()
    expect(page.locator("[data-calculator=dice] [name=expression]")).to_have_value("3d8-1")
    expect(tray).to_be_hidden()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Wilds")
    expect(tray).to_be_hidden()
    assert len(device.settled("rolls")) == 5


def test_a_roll_waits_for_python_and_favorites_follow_the_reader(new_page, wilds):
    page = new_page(python=False)
    pins = [{"id": "a", "kind": "rule", "page": "wilds/", "anchor": "traps"}]
    device = Device(page, wilds).seed(pins=document(pins=pins), house=document(house={"combatants": [ORC]}))
    tray, box = page.locator(".pv-tray"), page.get_by_label("Dice to roll")
    held, python = [], "**/assets/python/site.json"
    page.context.route(python, lambda route: held.append(route))
    page.goto(f"{wilds}en/")
    assert not page.evaluate("performance.getEntriesByType('resource').some(({name}) => name.includes('tray'))")
    page.locator("[data-opens-tray]").click()
    box.fill("4d6kh3")
    box.press("Enter")
    box.press("Enter")
    expect(tray).to_contain_text("Python is starting")
    page.context.route(python, lambda route: route.abort())
    page.reload()
    expect(tray).to_contain_text("Python could not be downloaded")
    page.context.unroute(python)
    tray.get_by_role("button", name="Try again").click()
    rolled(device, 1)
    expect(tray.locator("[data-fate=dropped]")).to_have_count(1)

    other = page.context.new_page()
    other.goto(f"{wilds}fr/")
    other.locator("[data-opens-tray]").click()
    # A tab in the background is drawn once a second, which every click would wait for.
    page.bring_to_front()
    tray.get_by_role("button", name="Add a favorite").click()
    tray.get_by_label("Name").fill("<i>Stats")
    tray.get_by_role("button", name="Save").dblclick()
    expect(other.locator("[data-favorite]")).to_have_text(["<i>Stats 4d6kh3"])
    other.bring_to_front()
    other.get_by_role("button", name="Modifier").click()
    other.get_by_label("Nom (").fill("Force")
    other.get_by_label("Nom (").press("Enter")
    page.bring_to_front()
    tray.get_by_role("button", name="Force 4d6kh3").click()
    assert rolled(device, 2)[0]["name"] == "Force"
    expect(other.locator("[data-last-roll]")).to_have_count(2)
    tray.locator("[data-last-roll]").first.click()
    assert rolled(device, 3)[0]["name"] == "Force"
    for name in ("Edit: Force", "Remove", "Undo", "Edit: Force", "Remove"):
        tray.get_by_role("button", name=name).click()
    expect(other.locator("[data-favorite]")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(tray).to_be_hidden()

    page.locator("[data-screen-link]").click()
    page.get_by_role("button", name="Restore: Force").click()
    expect(other.locator("[data-favorite]")).to_have_count(1)
    page.locator("[data-pin] [data-roll-table]").click()
    rolled(device, 4)
    expect(page.locator("[data-pin] [data-rolled]")).to_have_count(2)

    for path, buttons in (("foes", ["1d12+3"]), ("plain", [])):
        page.locator(f".pv-menu a[href$='{path}/']").click()
        page.wait_for_url(f"**/{path}/")
        expect(page.locator("#combatants-orc")).to_contain_text("1d12+3")
        expect(page.locator("[data-dice]")).to_have_text(buttons)

    # Unreadable rolls are not written over, and do not keep the dice from rolling.
    cut = sample("backup-3")[:-9]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"{device.prefix}rolls", cut])
    page.locator("[data-opens-tray]").click()
    tray.get_by_role("button", name="d20", exact=True).click()
    expect(tray.locator(".pv-tray__result")).to_contain_text("some stored data is damaged")
    expect(tray.locator(".pv-tray__title")).to_have_text("1d20")
    assert device.text("rolls") == cut
