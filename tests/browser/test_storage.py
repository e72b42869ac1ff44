"""Nothing is lost: tabs, backups, removals, unreadable data, and storage that is full or blocked."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.pages import CHROMIUM_FLAGS, chromium_path
from tests.support.screen import Device, document, sample

SECTIONS = ("house", "pins", "fights")
VERSION_1 = {name: sample(f"{name}-1") for name in ("house", "pins", "trackers")}
# Each tab waits for the same instant, then writes as fast as it can.
WRITE_MANY = """([root, tab, count, start]) => {
  window.written = import(`${root}assets/storage/store.js`).then(async ({ updateSection }) => {
    await new Promise((go) => setTimeout(go, Math.max(0, start - Date.now())));
    for (let n = 0; n < count; n++) {
      await updateSection("pins", (pins) => [...pins, { id: `${tab}-${n}`, kind: "rule", page: "", anchor: "" }]);
    }
  });
}"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 23, n = 0; size >= 1; n++) {
    try { localStorage.setItem(`filler${n}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
UNDO_LAST = """async (url) => (await import(url)).updateSection("fights", (fights) => {
  fights[0].undone.push(fights[0].events.pop());
  return fights;
})"""


def ids(items):
    return [item["id"] for item in items]


def stored(device):
    return {name: device.settled(name) for name in SECTIONS}


def undo_last(device):
    device.page.evaluate(UNDO_LAST, f"{device.site_url}assets/storage/store.js")


def last_stamp(device, name):
    """Without it, the next write would first wait for a write that it cannot see."""
    return json.loads(device.text(name))["stamp"]


def problems(page):
    return page.locator(".pv-backup__problems li")


def status(page):
    return page.locator(".pv-backup__status")


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_text("utf-8")


def import_text(page, text):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
    with page.expect_file_chooser() as chooser:
        page.locator("[data-backup=import]").click()
    chooser.value.set_files(file)


def test_tabs_that_write_at_the_same_moment_lose_nothing(new_page, site_url):
    first = new_page(python=False)
    tabs = [first, first.context.new_page(), first.context.new_page()]
    for tab in tabs:
        tab.goto(f"{site_url}en/sources/")
    start = first.evaluate("Date.now() + 500")
    for name, tab in enumerate(tabs):
        tab.evaluate(WRITE_MANY, [site_url, name, 40, start])
    for tab in tabs:
        tab.evaluate("window.written")
    # One more write, which first waits for all the others to show.
    first.evaluate(WRITE_MANY, [site_url, "last", 1, 0])
    first.evaluate("window.written")
    written = {pin["id"] for pin in Device(first, site_url).section("pins")}
    assert written == {f"{tab}-{n}" for tab in range(3) for n in range(40)} | {"last-0"}


def test_a_pin_shows_in_another_tab_and_after_the_browser_is_closed(playwright, site_url, tmp_path):
    options = {"executable_path": chromium_path(), "args": CHROMIUM_FLAGS, "service_workers": "block"}
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as profile:
        screen = Device(profile.new_page(), site_url).open_screen("fr").page
        rules = profile.new_page()
        rules.goto(f"{site_url}en/vehicles/")
        rules.get_by_role("button", name="Pin the stat block: Truck").click()
        expect(screen.locator("[data-pin] .pv-block__title")).to_have_text("Camion")
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as profile:
        screen = Device(profile.new_page(), site_url).open_screen().page
        expect(screen.locator("[data-pin] .pv-block__title")).to_have_text("Truck")


def test_a_double_tap_exports_one_backup_and_a_key_press_another(new_page, site_url):
    page = Device(new_page(python=False), site_url).open_screen().page
    page.evaluate("window.saved = 0; HTMLAnchorElement.prototype.click = () => saved++; null")
    page.get_by_role("button", name="Export a backup").dblclick()
    assert page.evaluate("saved") == 1
    page.keyboard.press("Enter")
    assert page.evaluate("saved") == 2


def test_trackers_become_one_fight_and_an_older_tab_neither_loses_nor_doubles_any(new_page, site_url):
    device = Device(new_page(python=False), site_url).seed(**VERSION_1)
    device.page.goto(f"{site_url}en/sources/")
    (fight,) = device.settled("fights")
    assert len(fight["events"]) == 3 + 9
    # Reading changes nothing, so the older version can go on until this one writes.
    assert device.text("trackers") == VERSION_1["trackers"]

    undo_last(device)
    (after,) = device.section("fights")
    assert after["events"] + after["undone"] == fight["events"]
    assert json.loads(device.text("trackers"))["version"] == 2

    # Made to start afresh, the older version imports its own backup and adds a tracker.
    trackers = json.loads(VERSION_1["trackers"])["trackers"]
    device.seed(
        trackers=document(
            1, stamp=last_stamp(device, "trackers"), trackers=[*trackers, trackers[0] | {"id": "new", "events": []}]
        )
    )
    device.page.goto(f"{site_url}en/sources/")
    (joined,) = device.settled("fights")
    assert ids(joined["events"]) == [*ids(after["events"]), "new"]
    device.call("removed", "removeItem", "fights", "trackers", "The fight")
    assert device.settled("fights") == []
    device.call("removed", "restore", device.section("removed")[0]["id"])
    assert device.settled("fights") == [joined]


def test_a_backup_holds_everything_and_only_adds_to_a_device(page, site_url):
    backup = json.loads(sample("backup-3"))
    own_house = {"vehicles": [backup["house"]["vehicles"][0] | {"speed": 90}]}
    own_pin = {"id": "p1", "kind": "rule", "page": "vehicles/", "anchor": "speed"}
    device = Device(page, site_url).seed(house=document(house=own_house), pins=document(pins=[own_pin])).open_screen()
    import_text(page, sample("backup-3"))
    expect(status(page)).to_contain_text("Pins: 4. Fights: 2. Favorite dice: 2. Rolls: 2. House rules that differ")
    pins = [own_pin, backup["pins"][0] | {"id": "p1+"}, *backup["pins"][1:]]
    expected = backup | {"house": own_house, "pins": pins}
    assert json.loads(downloaded(page, page.get_by_role("button", name="Export a backup"))) == expected

    import_text(page, sample("backup-1"))
    expect(status(page)).to_contain_text("Pins: 0. Fights: 1.")
    undo_last(device)
    before = stored(device)
    assert ids(before["fights"]) == ["f1", "f2", "trackers"]
    for text, message in (
        (sample("backup-2"), "House rules: 0. Pins: 0. Fights: 0."),
        (sample("backup-2")[:-30], "this file is damaged"),
        (sample("backup-3"), "Fights: 0. Favorite dice: 0. Rolls: 0."),
        (sample("backup-1"), "House rules: 0. Pins: 0. Fights: 0."),
        (document(4), "comes from a newer version"),
        (" " * 10_000_001, "over 10 MB"),
    ):
        import_text(page, text)
        expect(status(page)).to_contain_text(message)
    assert stored(device) == before


def test_a_damaged_backup_is_described_before_anything_changes(page, site_url):
    device = Device(page, site_url).open_screen()
    first, second, third = (sample(f"backup-{version}") for version in (1, 2, 3))
    deep = "[" * 100_000 + "]" * 100_000
    for text, old, new, *said in (
        (first, '"damage": "9"', '"damage": "4x"', "Cave: “4x”"),
        (second, '"damage": "9"', '"damage": "4x"', "Fight “Ambush”. Cave"),
        (first, '"kind": "vehicle"', '"kind": "vehicl3"', "“vehicl3”. Its log (3 lines) cannot be imported either."),
        (first, '"speed": 110', '"speed": "fast"', "Table “Vehicles”"),
        (first, '"vehicles": [', '"vehicels": [', "vehicels"),
        (first, '"pins"', '"pinz"', "Section “pinz”. This name is unknown"),
        (second, '"fights"', '"trackers"', "Section “trackers”. This name is unknown"),
        (
            second,
            '"kind": "card"',
            '"kind": "crad"',
            'Pin 2 (card-vehicles-moto-legere). The field “kind” cannot be "crad"',
        ),
        (second, '"query"', '"qeury"', "Pin 4 (calc-damage-threshold). The field “qeury” is unknown"),
        (second, '"page": "vehicles/"', '"page": "../"', "Pin 1 (table-vehicles). The field “page”"),
        (second, '"id": "p2"', '"id": "p1"', "Pin 2 (card-vehicles-moto-legere). An earlier item has the same “id”"),
        (second, '"id": "e5"', '"id": "e1"', "Log of “Ambush”, line 4. An earlier item"),
        (second, '"who": "",', "", "Log of “Ambush”, line 4. The field “who” is missing"),
        (first, '"dice": "1"', '"dice": 1', "Log of “Bulldog”, line 3. The field “inputs” cannot be"),
        (first, '"speed": 110', f'"speed": {deep}', "row 1. Its data is nested too deeply"),
        (second, '"calculator": "damage-threshold"', f'"a": {deep}', "line 3. Its data is nested too deeply"),
        (third, '"8d6"', '"8x"', "Favorite “Fireball”. “8x” is not a dice expression"),
        (third, '"total": 17', '"total": "17"', "Roll 2 (4d6kh3). The field “total” cannot be"),
        (document(pins={}, house=[]), "", "", "Section “house”", "Section “pins”. This should be a list"),
    ):
        assert old in text
        import_text(page, text.replace(old, new, 1))
        expect(problems(page)).to_contain_text(said)
        expect(problems(page)).to_have_count(len(said))
        page.get_by_role("button", name="Cancel").click()
        expect(status(page)).to_have_text("Nothing was imported.")

    import_text(page, document(pins=[None] * 23))
    expect(page.locator(".pv-backup")).to_contain_text("Problems found in this file: 23.")
    expect(problems(page)).to_have_count(20)
    expect(page.locator("[data-backup=import-sound]")).to_have_count(0)

    page.locator("[data-language-switch]").click()
    expect(page.locator("[data-backup=import]")).to_have_text("Importer une sauvegarde")
    import_text(
        page, first.replace('"kind": "vehicle"', '"kind": "vehicl3"').replace('"speed": 110', '"speed": "fast"')
    )
    expect(problems(page)).to_contain_text(["Véhicules", "vehicl3"])
    assert [device.text(name) for name in SECTIONS] == [None] * 3
    page.get_by_role("button", name="Importer ce qui est intact").dblclick()
    expect(status(page)).to_contain_text("Import terminé")
    house, pins, (fight,) = stored(device).values()
    assert (house, pins) == ({}, json.loads(first)["pins"])
    assert [event["changes"][0]["who"] for event in fight["events"]] == ["t2"] * 5 + ["t3"] * 3


def test_a_backup_that_python_cannot_check_changes_nothing(new_page, site_url):
    page = new_page(python=False)
    page.context.route("**/assets/python/site.json", lambda route: route.abort())
    device = Device(page, site_url).open_screen()
    import_text(page, sample("backup-2"))
    expect(status(page)).to_contain_text("Nothing was imported: the file could not be checked.")
    assert [device.text(name) for name in SECTIONS] == [None] * 3


def test_what_was_removed_is_restored_or_deleted_on_a_later_visit(new_page, site_url):
    page = new_page(python=False)
    device = Device(page, site_url).seed(removed=sample("removed-2")).open_screen()
    expect(page.locator(".pv-removed li")).to_contain_text(["Speed", "Sidecar", "The cellar"])
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete: Speed").click()
    page.get_by_role("button", name="Restore: Sidecar").click()
    page.get_by_role("button", name="Restore: The cellar").click()
    _, rows, fights = (each["content"] for each in json.loads(sample("removed-2"))["removed"])
    assert stored(device) == {"pins": []} | rows | fights
    assert device.section("removed") == []


def test_pins_push_the_oldest_pins_out_of_the_bin_and_nothing_else(new_page, site_url):
    pins = [{"id": f"{n}", "kind": "rule", "page": "", "anchor": f"{n}"} for n in range(50)]
    device = Device(new_page(python=False), site_url).seed(removed=sample("removed-2"), pins=document(pins=pins))
    device.page.goto(f"{site_url}en/sources/")
    for pin in pins:
        device.call("removed", "removeItem", "pins", pin["id"], pin["id"])
    assert [each["label"] for each in device.section("removed")] == [*reversed(ids(pins)), "", "The cellar"]


def test_house_rows_are_removed_once_and_restored_after_a_reload(page, site_url):
    bike = json.loads(sample("house-1"))["house"]["vehicles"][0]
    first, second, third = (bike | {"key": key, "name": {"fr": key, "en": key}} for key in ("ant", "bee", "cat"))
    device = Device(page, site_url).seed(house=document(house={"vehicles": [first, second, third]}))
    page.goto(f"{site_url}en/house-rules/")
    page.get_by_role("button", name="Remove ant").dblclick(delay=100)
    assert device.settled("house") == {"vehicles": [second, third]}
    page.get_by_role("button", name="Remove all").dblclick(delay=100)
    assert device.settled("house") == {}

    faster = second | {"speed": 200}
    device.seed(house=document(stamp=last_stamp(device, "house"), house={"vehicles": [faster]}))
    page.goto(f"{site_url}en/house-rules/")
    page.get_by_role("button", name="Restore: bee, cat").dblclick(delay=100)
    assert device.settled("house") == {"vehicles": [second, third]}
    # The row that had taken its key is not lost either.
    assert [each["content"]["house"]["vehicles"] for each in device.section("removed")] == [[faster], [first]]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (sample("pins-1")[:90], "damaged"),
        (document(pins={"not": "a list"}), "damaged"),
        (document(4, pins=[]), "newer version"),
    ],
    ids=["cut short", "wrong shape", "newer"],
)
def test_unreadable_data_is_never_written_over_and_the_reader_can_go_on(new_page, site_url, text, why):
    page = new_page(python=False)
    device = Device(page, site_url).seed(pins=text)
    page.goto(f"{site_url}en/vehicles/")
    pin = page.get_by_role("button", name="Pin the table: Vehicles")
    pin.click()
    expect(page.locator(".pv-notice")).to_contain_text(why)
    assert device.text("pins") == text

    device.open_screen()
    expect(page.locator("[data-storage-fault]")).to_be_visible()
    rescue = page.locator("[data-rescue=pins]")
    assert downloaded(page, rescue.get_by_role("button", name="Download")) == text
    rescue.get_by_role("button", name="Set aside").click()
    expect(page.locator("[data-storage-fault]")).to_be_hidden()
    page.goto(f"{site_url}en/vehicles/")
    pin.click()
    expect(pin).to_have_attribute("aria-pressed", "true")
    device.open_screen()
    assert downloaded(page, rescue.get_by_role("button", name="Download")) == text


def test_data_set_aside_is_restored_once_it_can_be_read_and_deleted_on_request(new_page, site_url):
    page = new_page(python=False)
    pins = [{"id": "a", "kind": "rule", "page": "vehicles/", "anchor": "speed"}]
    device = Device(page, site_url).seed(**{"aside:pins:1": document(pins=pins)}).open_screen()
    page.get_by_role("button", name="Restore").click()
    expect(page.locator("[data-pin] h3")).to_have_text("Speed")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    expect(page.locator("[data-rescue]")).to_have_count(0)
    assert device.section("pins") == pins


def test_full_storage_gets_a_plain_message_and_removing_still_works(new_page, site_url):
    page = new_page(python=False)
    # With no spaces for a rewrite to win back.
    text = json.dumps(json.loads(sample("pins-1")), separators=(",", ":"))
    device = Device(page, site_url).seed(pins=text)
    page.goto(f"{site_url}fr/vehicles/")
    page.evaluate(FILL_STORAGE)
    pin = page.locator("#card-vehicles-tank .pv-pin")
    pin.click()
    expect(page.locator(".pv-notice")).to_contain_text("le stockage du navigateur est plein")
    expect(pin).to_have_attribute("aria-pressed", "false")
    assert device.text("pins") == text

    page.locator("#table-vehicles .pv-pin").click()
    expect(page.locator(".pv-notice")).to_contain_text("ce retrait ne peut être annulé que maintenant")
    assert ids(device.section("pins")) == ["p2", "p3", "p4"]
    page.get_by_role("button", name="Annuler").click()
    assert device.settled("pins") == json.loads(text)["pins"]


def test_blocked_storage_gets_a_plain_message(new_page, site_url):
    page = new_page(python=False)
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
    }""")
    page.goto(f"{site_url}en/vehicles/")
    page.get_by_role("button", name="Pin the table: Vehicles").click()
    expect(page.locator(".pv-notice")).to_contain_text("this browser blocks storage")
    Device(page, site_url).open_screen()
    expect(page.locator(".pv-backup")).to_contain_text("this browser blocks storage")
