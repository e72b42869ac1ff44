"""The snapshot of Python that a device keeps. Its end with its release is in test_updates.py."""

import pytest
from playwright.sync_api import expect

from tests.support.fight import Board
from tests.support.offline import (
    SHOT,
    SNAPSHOT,
    addresses,
    evict,
    limit_storage,
    saved,
    snapshot_release,
    start_of,
    wait_for_snapshot,
    wait_offline,
)
from tests.support.pages import Form, wait_until
from tests.support.screen import Device, document
from tests.support.search_box import SearchBox
from tests.support.server import StaticHost
from tests.support.sites import paravent, write_files

_ASK = """async ([root, operation, data]) =>
    (await import(`${root}assets/python/client.js`)).askPython(operation, data)"""
_HOLDS = f"""async (texts) => {{
    const whole = new TextDecoder("latin1").decode(await (await caches.match({SNAPSHOT})).arrayBuffer());
    // Python stores a string with one, two or four bytes to a letter.
    return texts.filter((text) => ["", "\\0", "\\0\\0\\0"].some((gap) => whole.includes([...text].join(gap))));
}}"""
_SPOIL = f"""async (how) => {{
    const url = {SNAPSHOT}, cache = await caches.open("paravent:/games/rules/:snapshot"), kept = await cache.match(url);
    let body = new Uint8Array(await kept.arrayBuffer());
    const headers = new Headers(kept.headers);
    if (how === "one bit") body[body.length >> 1] ^= 4;
    if (how === "its description") body[10] ^= 1;
    if (how === "cut short") body = body.subarray(0, -4096);
    if (how === "emptied") body = "";
    if (how === "another release") headers.set("Release", "1 another");
    await cache.put(url, new Response(body, {{headers}}));
}}"""
DRAWS = """\
import random

from rules_core import Text
from site_calculators import Answer, Figure, calculator

AT_IMPORT, OWN = random.random(), random.Random()


@calculator("draws", title=Text.of("Draws"), rule="storms", runs=[], fields=[])
def draws():
    drawn = {"at_import": AT_IMPORT, "own": OWN.random(), "shared": random.random()}
    return Answer(Text.of("Done"), [Figure(name, str(value), Text.of(name)) for name, value in drawn.items()], [])
"""


@pytest.fixture
def host(built_site):
    with StaticHost({"/games/rules/": built_site}) as started:
        yield started


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def visit(page, host):
    """How Python started for the permalink, whose answer is right: 3 damage reaches a sports car's threshold."""
    page.goto(host.url + SHOT)
    assert Form(page, "damage-threshold").results()["state"] == "damaged"
    return start_of(page)


def first_visit(page, host):
    assert visit(page, host) == "direct"
    wait_for_snapshot(page)


def test_a_later_visit_is_restored_and_answers_questions_dice_and_the_fight_with_no_network(page, host):
    first_visit(page, host)
    host.stop()
    assert visit(page, host) == "restored"
    assert Form(page, "damage-threshold").fill(damage=8).results()["state"] == "exploded"

    other = page.context.new_page()
    SearchBox(other, f"{host.url}fr/").open().input.fill("2d6kh1>=6")
    # 11 of the 36 pairs hold a six.
    expect(other.locator(".pv-ask__verdict")).to_contain_text("30,6")
    assert start_of(other) == "restored"

    Device(page, host.url).open_screen()
    board = Board(page).add("combatant", name="Orc", defense=12, hit_points=9)
    assert (board.names(), start_of(page)) == (["Orc"], "restored")


def test_it_holds_nothing_of_the_readers_although_it_is_made_while_python_does(page, host):
    first_visit(page, host)
    figures = {"handling": 1, "speed": 77, "armor": 0, "deterioration": 1, "damage": 2, "explosion": 5}
    row = {"key": "quuxmobile", "name": {"fr": "Zorglubmobile", "en": "Zorglubmobile"}, **figures}
    device = Device(page, host.url).seed(house=document(house={"vehicles": [row]})).open_screen()
    Board(page).add("combatant", name="Xanthippe", defense=12, hit_points=9)
    assert "Xanthippe" in device.text("fights")
    evict(page, "snapshot")

    page.goto(host.url + SHOT.replace("sports-car", "quuxmobile").replace("destiny=4", "destiny=4&seed=plugh7391"))
    expect(Form(page, "damage-threshold").wait().locator).to_contain_text("Zorglubmobile")
    wait_for_snapshot(page)
    needed = [f"site_calculators.{name}" for name in ("questions.reading", "dice.tray", "screen.commands")]
    theirs = ["Zorglubmobile", "quuxmobile", "Xanthippe", "plugh7391"]
    assert page.evaluate(_HOLDS, [*needed, *theirs]) == needed


def test_two_restored_visits_roll_different_dice(page, host):
    first_visit(page, host)

    def rolls():
        assert visit(page, host) == "restored"
        tray = page.evaluate(_ASK, [host.url, "dice", {"task": "roll", "expression": "20d100"}])
        question = page.evaluate(_ASK, [host.url, "ask", {"text": "20d100", "roll": "0"}])
        return tray["roll"]["faces"], question["rolled"]["0"]

    assert [one == other for one, other in zip(rolls(), rolls(), strict=True)] == [False, False]


def test_an_authors_draws_are_new_at_each_restored_visit(page, game):
    pages = {f"docs/{lang}/skyships/draws.md": '# Draws\n\n{{ calculator("draws") }}\n' for lang in ("en", "fr")}
    paravent("build", cwd=write_files(game, {"skyships/draws.py": DRAWS, **pages}))
    with StaticHost({"/": game / "site"}) as host:
        page.goto(f"{host.url}en/")
        wait_for_snapshot(page)

        def draws():
            page.goto(f"{host.url}en/skyships/draws/?calc=draws")
            found = Form(page, "draws").results()
            assert start_of(page) == "restored"
            return found.values()

        assert len({*draws(), *draws()}) == 6


def test_a_damaged_one_only_means_an_ordinary_start_and_is_replaced(page, host):
    first_visit(page, host)
    for how in ("one bit", "its description", "cut short", "emptied", "another release"):
        page.evaluate(_SPOIL, how)
        assert visit(page, host) == "direct", how
        wait_for_snapshot(page)
    assert visit(page, host) == "restored"


def test_with_no_room_for_it_the_site_is_saved_whole_and_starts_as_usual(page, host, built_site):
    page.goto(f"{host.url}assets/logo.svg")
    site_bytes = sum(file.stat().st_size for file in built_site.rglob("*") if file.is_file())
    lift = limit_storage(page, site_bytes + 10**7)
    workers, ended = [], []
    page.on("worker", lambda worker: "python" in worker.url and workers.append(worker.on("close", ended.append)))
    assert visit(page, host) == "direct"
    wait_until(page, lambda: (len(workers), len(ended)), (2, 1))
    wait_offline(page)
    assert (snapshot_release(page), saved(page, host.url)) == (None, sorted(addresses(built_site)))
    assert visit(page, host) == "direct"
    lift()
    page.reload()
    wait_for_snapshot(page)
