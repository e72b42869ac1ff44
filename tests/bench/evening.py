"""A long evening in one tab, and a worker that hangs.

The evening has ten rounds, each of 100 new answers over two calculators, 30 pages and 50 events of one fight.
Memory is read after each, on the same page and once garbage is collected. Caches and compiled code fill up
during the first rounds, and the fight's log grows, so memory counts as level if the second half adds no more than 5%.
"""

import json
import random
import time
from itertools import cycle, islice

from site_calculators.declarations import Calculator
from site_calculators.evaluation import evaluate
from tests.bench.answers import ANSWER_EACH
from tests.bench.fight import FIGURES
from tests.bench.measures import PAINTED, at_most
from tests.support.fight import Board
from tests.support.inputs import random_inputs
from tests.support.offline import SHOT
from tests.support.pages import PHONE, Form
from tests.support.python_worker import WORKER, hang_on
from tests.support.runs import Screen
from tests.support.screen import Device, document
from tests.support.server import StaticHost
from tests.support.sites import catalog

ROUNDS, ANSWERS, PAGES, EVENTS = 10, 100, 30, 50
LEVEL = ("Both, KB", "Nodes", "Listeners")
MOST_GROWTH_PERCENT, MOST_SECONDS_HUNG = 5, 5

_VISIT = """async ([root, path]) => {
    const shown = new Promise((done) => document.addEventListener("paravent:page", done, {once: true}));
    (await import(`${root}assets/navigation.js`)).visit(new URL(path, root));
    await shown;
    await painted();
}"""
_UNTIL = """async (form, state) => {
    while (form.getAttribute("data-state") !== state) await new Promise(requestAnimationFrame);
}"""
_NOTE_MEMORY = """WebAssembly.Memory = class extends WebAssembly.Memory {
    constructor(limits) { super(limits); self.pythonMemory ??= this; }
};"""
_PLAY = """async (events) => {
    const board = document.querySelector(".pv-fight");
    const tap = (selector) => new Promise((done, fail) => {
        new MutationObserver((_, watch) => board.hasAttribute("aria-busy") || done(watch.disconnect()))
            .observe(board, {attributes: true});
        setTimeout(fail, 10_000, `No answer to ${selector}`);
        board.querySelector(selector).click();
    });
    for (let event = 0; event < events; event++) {
        if (event % 5 === 0) await tap(".pv-fight__bar [data-do]");
        else {
            if (!board.querySelector("[data-settle]")) {
                if (!board.querySelector('[data-plays="ramming"]')) await tap(".pv-row");
                for (const selector of ['[data-plays="ramming"]', "[data-picks]"]) await tap(selector);
            }
            await tap("[data-settle]");
        }
    }
}"""


def new_fight():
    screen = Screen()
    for n in range(12):
        screen.add(
            "rigged-vehicle", name=f"Car {n + 1}", speed=40 + 7 * n, control_pool=8, initiative=30 - n, **FIGURES
        )
    return {"id": "bench", "name": "", "events": screen.events, "undone": [], "dropped": []}


def fresh_inputs(calculator, roller):
    while True:
        if evaluate(calculator, typed := random_inputs(calculator, roller, 0), "en").answer:
            yield typed


def memory(page, devtools):
    devtools.send("HeapProfiler.collectGarbage")
    (python,) = (each for each in page.workers if WORKER in each.url)
    counters = devtools.send("Memory.getDOMCounters")
    heap = devtools.send("Runtime.getHeapUsage")
    pages = (heap["usedSize"] + heap["embedderHeapUsedSize"]) // 1000
    pythons = python.evaluate("pythonMemory.buffer.byteLength") // 1000
    return {
        "The page's heaps, KB": pages,
        "Python's memory, KB": pythons,
        "Both, KB": pages + pythons,
        "Nodes": counters["nodes"],
        "Listeners": counters["jsEventListeners"],
    }


def evening(browser, site):
    homes = {each["id"]: each["page"] for each in json.loads((site / "api/v1/calculators.json").read_bytes())}
    paths = cycle(f"fr/{each['url']}" for each in json.loads((site / "fr/search/entries.json").read_bytes())["pages"])
    calculators, roller, readings = cycle(catalog().all(Calculator)), random.Random(1), []
    with StaticHost({"/": site}) as host, browser.new_context(service_workers="block", **PHONE) as context:
        host.fault = lambda path: (
            path.endswith(WORKER) and (200, "text/javascript", _NOTE_MEMORY.encode() + host.respond(path)[2])
        )
        page = context.new_page()
        page.add_init_script(PAINTED)
        devtools = context.new_cdp_session(page)
        device = Device(page, host.url).seed(fights=document(fights=[new_fight()])).open_screen("fr")
        before = len(device.settled("fights")[0]["events"])
        for _ in range(ROUNDS):
            for path in islice((each for each in paths if "screen" not in each), PAGES):
                page.evaluate(_VISIT, [host.url, path])
            for calculator in islice(calculators, 2):
                page.evaluate(_VISIT, [host.url, f"fr/{homes[calculator.id]}?calc={calculator.id}"])
                form = Form(page, calculator.id).wait().locator.element_handle()
                inputs = list(islice(fresh_inputs(calculator, roller), ANSWERS // 2))
                page.evaluate(ANSWER_EACH, [form, f"{host.url}assets/", inputs])
                form.dispose()
            page.evaluate(_VISIT, [host.url, "fr/screen/"])
            Board(page).settled().rows.nth(11).wait_for()
            page.evaluate(_PLAY, EVENTS)
            page.evaluate(_VISIT, [host.url, "fr/"])
            readings.append(memory(page, devtools))
        assert len(device.settled("fights")[0]["events"]) - before == ROUNDS * EVENTS
    for name in readings[0]:
        figures = [each[name] for each in readings]
        growth = 100 * (figures[-1] / figures[ROUNDS // 2 - 1] - 1)
        verdict = at_most(growth, MOST_GROWTH_PERCENT) if name in LEVEL else ""
        yield f"{name}: {figures}; the second half adds {growth:.1f}% {verdict}"


def hang(browser, site):
    with StaticHost({"/": site}) as host, browser.new_context(service_workers="block") as context:
        _, free = hang_on(host, '"damage":"777"')
        page = context.new_page()
        page.goto(host.url + SHOT)
        form = Form(page, "damage-threshold").wait()
        seconds = []
        for damage, state in ((8, "live"), (777, "failed")):
            began = time.perf_counter()
            form.fill(damage=damage)
            form.locator.evaluate(_UNTIL, state)
            seconds.append(time.perf_counter() - began)
        free.set()
    answered, reported = seconds
    verdict = at_most(reported, MOST_SECONDS_HUNG)
    return f"A hung worker is reported in {reported:.1f} s {verdict}, baseline answer {answered:.2f} s"


def run(browser, site):
    yield from evening(browser, site)
    yield hang(browser, site)
