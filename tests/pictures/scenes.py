"""What each picture shows. A scene plays on a phone, and gives the first and the last element to keep in the frame."""

from playwright.sync_api import expect

from tests.support.fight import Board
from tests.support.pages import Form
from tests.support.search_box import SearchBox

SHOT = "vehicles/damage/?calc=damage-threshold&vehicle=sports-car&damage=4"


def question(page, root, lang):
    box = SearchBox(page, root).open()
    box.input.fill({"en": "wooden door strength 18", "fr": "porte bois force 18"}[lang])
    expect(page.locator(".pv-ask__verdict")).to_contain_text("%")
    return page.locator(".md-search__form"), page.locator("[data-ask] [data-part=assumed]")


def calculator(page, root, lang):
    page.goto(root + SHOT)
    form = Form(page, "damage-threshold").wait()
    return form.locator, form.locator.locator(".pv-verdict")


def table(page, root, lang):
    page.goto(f"{root}vehicles/")
    vehicles = page.locator("[data-table=vehicles]")
    vehicles.locator("input[type=search]").fill({"en": "heli", "fr": "hélico"}[lang])
    expect(vehicles).to_have_attribute("data-count", "2")
    return vehicles, vehicles.locator("tbody tr:visible").first


def dice(page, root, lang):
    page.goto(root)
    page.locator("[data-opens-tray]").click()
    tray = page.locator(".pv-tray")
    tray.locator("[name=expression]").fill("4d6kh3")
    page.keyboard.press("Enter")
    result = tray.locator("[data-state=rolled]")
    expect(result.locator("[data-die]")).to_have_count(4)
    expect(result).to_contain_text("%")
    # The page behind it would show at the edge of the frame.
    page.locator("main").evaluate("(main) => (main.style.visibility = 'hidden')")
    return tray, result


def pins(page, root, lang):
    page.goto(f"{root}vehicles/")
    # The one in the middle can move both ways.
    for vehicle in ("truck", "tank", "sports-car"):
        button = page.locator(f"#card-vehicles-{vehicle} .pv-pin")
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
    page.goto(f"{root}screen/")
    pin = page.locator("[data-pin=card]").nth(1)
    expect(pin.locator(".pv-block__title")).to_be_visible()
    return pin, pin


def fight(page, root, lang):
    page.goto(f"{root}screen/")
    board = Board(page)
    board.add("combatant", name="Kira", defense=16, hit_points=30, initiative=14)
    board.add("combatant", name={"en": "Guard", "fr": "Garde"}[lang], count=2, defense=13, hit_points=20, initiative=9)
    expect(board.rows).to_have_count(3)
    return board.locator, board.rows.last


SCENES = {scene.__name__: scene for scene in (question, calculator, table, dice, pins, fight)}
