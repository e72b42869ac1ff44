"""From an input to its painted answer, for each calculator, from the first input after an ordinary start.

Ordinary inputs are seeded draws from each field's usual range. At the limits, most numbers are at an end of their
range, with the largest dice; the known worst cases are added. The baseline paints a changed word with no Python.
Each calculator has a browser profile of its own, so no other has warmed Python for it.
"""

import json
import random
from statistics import median

from site_calculators.declarations import Calculator
from site_calculators.evaluation import evaluate
from tests.bench.measures import PAINTED, at_most, p95
from tests.support.inputs import random_inputs
from tests.support.pages import PHONE, Form
from tests.support.server import StaticHost
from tests.support.sites import catalog

ORDINARY, AT_LIMITS = 100, 25
FRAME_MS = 1000 / 60
ORDINARY_TARGET_MS, LIMIT_TARGET_MS = 50, 2000
WORST = {
    "smash-object": [
        {"target": "custom", "hardness": "1", "hit_points": "10000", "hits": "30", "damage": dice}
        | {"double_damage": "true", "wall": "wall-starship-hull", "wall_vulnerable": "true"}
        for dice in ("5d100", "50d10", "1d4")
    ],
}

ANSWER_EACH = """async ([form, assets, questions]) => {
    const {defaultInputs, writeInput} = await import(`${assets}calculators/controls.js`);
    const pause = () => new Promise((done) => setTimeout(done, 20 + Math.random() * 17));
    const times = [], baselines = [];
    let longestTask = 0;
    const observer = new PerformanceObserver((tasks) => {
        longestTask = Math.max(longestTask, ...tasks.getEntries().map((task) => task.duration));
    });
    observer.observe({type: "longtask"});
    form.querySelector(".pv-answer__rest").scrollIntoView({block: "center"});
    for (const inputs of questions) {
        for (const [name, value] of Object.entries({...defaultInputs(form), ...inputs})) writeInput(form, name, value);
        await pause();
        const answered = new Promise((done) => form.addEventListener("paravent:answer", done, {once: true}));
        let start = performance.now();
        form.querySelector("[name]").dispatchEvent(new Event("input", {bubbles: true}));
        await answered;
        times.push((await painted()) - start);
        if (!form.matches("[data-state=live]")) throw new Error(`Refused: ${JSON.stringify(inputs)}`);
        await pause();
        start = performance.now();
        form.querySelector(".pv-verdict").textContent = "Baseline";
        baselines.push((await painted()) - start);
    }
    observer.disconnect();
    return {times, baselines, longestTask};
}"""


def accepted_inputs(calculator, count, extremes):
    """A refusal would be answered too quickly to count."""
    roller, found = random.Random(calculator.id), []
    while len(found) < count:
        typed = random_inputs(calculator, roller, extremes)
        if evaluate(calculator, typed, "en").answer:
            found.append(typed)
    return found


def run(browser, site):
    pages = {each["id"]: each["page"] for each in json.loads((site / "api/v1/calculators.json").read_bytes())}
    longest_task = 0
    with StaticHost({"/": site}) as host:
        for calculator in catalog().all(Calculator):
            with browser.new_context(service_workers="block", **PHONE) as context:
                page = context.new_page()
                page.add_init_script(PAINTED)
                page.goto(f"{host.url}fr/{pages[calculator.id]}")
                form = Form(page, calculator.id).wait().locator.element_handle()
                ordinary, limits = (
                    page.evaluate(ANSWER_EACH, [form, f"{host.url}assets/", questions])
                    for questions in (
                        accepted_inputs(calculator, ORDINARY, extremes=0),
                        accepted_inputs(calculator, AT_LIMITS, extremes=0.9) + WORST.get(calculator.id, []),
                    )
                )
            times, baselines, worst = ordinary["times"], ordinary["baselines"], max(limits["times"])
            longest_task = max(longest_task, ordinary["longestTask"], limits["longestTask"])
            yield (
                f"{calculator.id}: first {times[0]:.0f} ms; "
                f"median {median(times):.0f} ms {at_most(median(times), round(median(baselines) + FRAME_MS, 1))}, "
                f"p95 {p95(times):.0f} ms {at_most(p95(times), ORDINARY_TARGET_MS)}; "
                f"baseline median {median(baselines):.0f} ms, p95 {p95(baselines):.0f} ms; "
                f"worst at the limits {worst:.0f} ms {at_most(worst, LIMIT_TARGET_MS)}"
            )
    yield f"Longest task on the page's thread: {f'{longest_task:.0f} ms' if longest_task else 'under 50 ms'}"
