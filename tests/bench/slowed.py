"""A start, an answer, a question and a tap in the fight, with the processor slowed four times.

Chromium's own throttling spares workers. So every process of the browser is paused after each two milliseconds
of work. The pause is set so that a loop in a worker takes four times as long. The baselines are slowed alike.
"""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from statistics import median

from site_calculators.declarations import Calculator
from tests.bench import answers, fight, questions, start
from tests.bench.measures import PAINTED, p95
from tests.support.fight import Board
from tests.support.offline import SHOT, wait_for_snapshot
from tests.support.pages import PHONE, Form
from tests.support.questions import QUESTIONS
from tests.support.screen import Device, document
from tests.support.sites import catalog

TIMES, STARTS, INPUTS, FIGHT_ROUNDS = 4, 3, 40, 5

# Each pause follows from how long the browser really ran, since a sleep may last longer than was asked.
_PAUSER = """
import os, signal, sys, time
group, pause = int(sys.argv[1]), float(sys.argv[2])
while True:
    began = time.perf_counter()
    os.killpg(group, signal.SIGCONT)
    time.sleep(0.002)
    os.killpg(group, signal.SIGSTOP)
    time.sleep((time.perf_counter() - began) * pause)
"""
_LOOP_IN_A_WORKER = """() => new Promise((done) => {
    const loop = `function spin() { let x = 1; for (let n = 0; n < 4e7; n++) x = Math.imul(x, 31) + n | 0; return x; }
        spin();
        const start = performance.now(), x = spin();
        postMessage([performance.now() - start, x]);`;
    new Worker(URL.createObjectURL(new Blob([loop]))).onmessage = ({data}) => done(data[0]);
})"""


@contextmanager
def slowed(browser, pause):
    """`pause` is in proportion to the time of work."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    (group,) = {os.getpgid(each["id"]) for each in processes if each["type"] == "browser"}
    assert group != os.getpgid(0), "The browser must have a process group of its own"
    pauser = subprocess.Popen([sys.executable, "-c", _PAUSER, str(group), str(pause)])
    try:
        yield
    finally:
        pauser.kill()
        pauser.wait()
        os.killpg(group, signal.SIGCONT)


def loop_time(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.wait_for_timeout(start.OPENING_MS * TIMES)
        return median(page.evaluate(_LOOP_IN_A_WORKER) for _ in range(5))


def spread(times, baselines):
    return (
        f"median {median(times):.0f} ms, p95 {p95(times):.0f} ms; "
        f"baseline median {median(baselines):.0f} ms, p95 {p95(baselines):.0f} ms"
    )


def starts(browser, host):
    urls = host.url + SHOT, host.url.replace("/site/", "/stock/")
    rounds = [[start.visits(browser, url, start.OPENING_MS * TIMES) for url in urls] for _ in range(STARTS)]
    for position, visit in enumerate(start.TARGETS):
        ours, stock = (median(each[side][position] for each in rounds) for side in (0, 1))
        yield f"{visit}: {ours:.0f} ms, stock Pyodide {stock:.0f} ms, ratio {ours / stock:.2f}"


def later_visits(page, root):
    """Each is timed from its first input after a restored start."""
    page.goto(root + SHOT)
    wait_for_snapshot(page)
    for id, path in (("damage-threshold", "vehicles/damage/"), ("smash-object", "structures/striking/")):
        page.goto(f"{root}fr/{path}")
        form = Form(page, id).wait().locator.element_handle()
        inputs = answers.accepted_inputs(catalog().get(Calculator, id), INPUTS, extremes=0)
        found = page.evaluate(answers.ANSWER_EACH, [form, f"{root}assets/", inputs])
        yield f"An answer of {id}: {spread(found['times'], found['baselines'])}"

    page.goto(f"{root}fr/dice/")
    Form(page, "dice").wait()
    page.locator(".pv-search-button").tap()
    texts = [case["text"] for case in QUESTIONS if case["calculator"] and case["lang"] == "fr"][:INPUTS]
    yield f"A question: {spread(*page.evaluate(questions.TYPE_EACH, [texts, 250 * TIMES]))}"

    Device(page, root).seed(fights=document(fights=[fight.long_fight()])).open_screen("fr")
    Board(page).rows.nth(19).wait_for()
    taps = [page.evaluate(fight.TAP, selector) for _ in range(FIGHT_ROUNDS) for selector in fight.TAPS.values()]
    yield f"A tap in a fight of {fight.EVENTS} events: {spread(*zip(*taps, strict=True))}"


def calibrated_pause(browser, usual):
    """Stopping and resuming have a cost of their own."""
    pause = TIMES - 1
    for _ in range(2):
        with slowed(browser, pause):
            pause = (pause + 1) * TIMES * usual / loop_time(browser) - 1
    return pause


def run(browser, site):
    usual = loop_time(browser)
    pause = calibrated_pause(browser, usual)
    with start.host_with_stock(site) as host:
        # Fills the host's own cache of gzipped files, which is not slowed.
        for url in (host.url + SHOT, host.url.replace("/site/", "/stock/")):
            start.visits(browser, url)
        with slowed(browser, pause):
            slow = loop_time(browser)
            yield f"A loop in a worker: {slow:.0f} ms against {usual:.0f} ms, or {slow / usual:.1f} times as long"
            yield from starts(browser, host)
            with browser.new_context(**PHONE) as context:
                page = context.new_page()
                page.add_init_script(PAINTED)
                yield from later_visits(page, host.url)
