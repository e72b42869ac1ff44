"""From a tap in a fight of 20 participants and 500 events to its painted result, on a phone's screen with Python warm.

The fight is seeded, and made of rams, resistance tests, crash tests, attacks and new turns. A tap's time includes
storing its event. The baseline paints a changed word with no Python.
"""

import random
import time
from collections import defaultdict
from statistics import median

from tests.bench.measures import PAINTED, at_most, p95
from tests.support.fight import Board
from tests.support.pages import PHONE
from tests.support.runs import Screen
from tests.support.screen import Device, document
from tests.support.server import StaticHost

EVENTS, ROUNDS, TARGET_MS = 500, 25, 100
FIGURES = {"handling": 3, "body": 6, "armor": 2, "autonav": 1, "skill": 5, "reaction": 5, "willpower": 4}

TAP = """async (selector) => {
    const board = document.querySelector(".pv-fight"), button = board.querySelector(selector);
    const pause = () => new Promise((done) => setTimeout(done, 40 + Math.random() * 17));
    await pause();
    const drawn = new Promise((done) => new MutationObserver((_, watch) => {
        if (!board.hasAttribute("aria-busy")) done(watch.disconnect());
    }).observe(board, {attributes: true}));
    let start = performance.now();
    button.click();
    await drawn;
    const time = (await painted()) - start;
    await pause();
    start = performance.now();
    board.querySelector("[data-turn]").textContent = "Baseline";
    return [time, (await painted()) - start];
}"""
TAPS = {
    "open a card": ".pv-row",
    "open a calculator": '[data-plays="ramming"]',
    "pick the target": "[data-picks]",
    "apply the ram": "[data-settle]",
    "roll a test": "[data-settle]",
    "next turn": ".pv-fight__bar [data-do]",
    "undo": '[data-history="undo"]',
    "redo": '[data-history="redo"]',
}


def long_fight():
    roller, screen = random.Random(1), Screen()
    for n in range(12):
        screen.add(
            "rigged-vehicle", name=f"Car {n + 1}", speed=40 + 7 * n, control_pool=8, initiative=30 - n, **FIGURES
        )
    screen.add("combatant", name="Guard", count=8, defense=14, hit_points=900, attack=4, damage="2d6+2", initiative=9)
    while len(screen.events) < EVENTS:
        if "data-settle" in screen.html:
            screen.send(seed=str(roller.random()))
        elif roller.random() < 0.2:
            screen.tap("Next turn")
        elif roller.random() < 0.3:
            one, other = roller.sample(range(3, 13), 2)
            screen.tap(f"Car {one}").tap("Ramming or crash").tap(f"Car {other}")
        else:
            one, other = roller.sample(range(1, 9), 2)
            screen.tap(f"Guard {one}").tap("Attack options").tap(f"Guard {other}")
    assert len(screen.rows) == 20
    return {"id": "bench", "name": "", "events": screen.events, "undone": [], "dropped": []}


def run(browser, site):
    stored = document(fights=[long_fight()])
    times, baselines = defaultdict(list), []
    with StaticHost({"/": site}) as host, browser.new_context(service_workers="block", **PHONE) as context:
        page = context.new_page()
        page.add_init_script(PAINTED)
        device = Device(page, host.url).seed(fights=stored)
        started = time.perf_counter()
        device.open_screen("fr")
        Board(page).rows.nth(19).wait_for()
        opening = time.perf_counter() - started
        yield f"{len(stored) / 1000:.0f} KB stored; opened in {opening:.1f} s, Python's start included"
        for _ in range(ROUNDS):
            for name, selector in TAPS.items():
                taken, baseline = page.evaluate(TAP, selector)
                times[name].append(taken)
                baselines.append(baseline)
    for name, taken in times.items():
        yield f"{name}: first {taken[0]:.0f} ms, then median {median(taken[1:]):.0f} ms, p95 {p95(taken[1:]):.0f} ms"
    every = [each for taken in times.values() for each in taken]
    yield (
        f"All {len(every)} taps: median {median(every):.0f} ms, p95 {p95(every):.0f} ms "
        f"{at_most(p95(every), TARGET_MS)}, baseline p95 {p95(baselines):.0f} ms"
    )
