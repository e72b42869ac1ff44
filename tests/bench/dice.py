"""From an expression to its painted odds in the dice calculator, with Python warm.

The slowest are, for each way of making an expression costly, the largest that is still accepted.
The baseline paints a changed word with no Python.
"""

from statistics import median

from rules_core import InputError
from rules_core.dice.effort import is_too_slow
from rules_core.dice.notation import read_expression
from tests.bench.answers import ANSWER_EACH
from tests.bench.measures import PAINTED, at_most, p95
from tests.support.pages import PHONE, Form
from tests.support.server import StaticHost

ORDINARY_TARGET_MS, LIMIT_TARGET_MS = 50, 2000
_SHAPES = [
    "2d6+{}",
    "1d20+{}",
    "4d6kh3+{}",
    "2d20kl1+{}",
    "1d8!+{}",
    "{}d6>=5",
    "{}d6",
    "{}d10",
    "1d4×{}",
    "2d6ro<3+{}",
    "4dF+{}",
    "3d6!!>=1{}",
]
ORDINARY = [shape.format(n) for n in range(1, 9) for shape in _SHAPES]
_COSTLY = [
    "{}d1000",
    "{0}d1000+{0}d999",
    "{}d100!",
    "{}d1000!",
    "{}d6!",
    "{}d100r1",
    "{}d1000ro1",
    "{}d100kh2",
    "100d100kh{}",
    "100d6kh{}",
    "{0}d20dl1",
    "10d10!kh{}",
    "{}d20!kh2",
    "{}d1000kh1",
    "{}d1000!kh1",
    "{0}d100*{0}d100",
    "{0}d6!-{0}d6!",
    "{}d1000/1d100",
    "{}d6!>=2",
    "100d1000kh{}>=500",
    "2d{}0kh1*d1000",
    "3d{}0kh2",
]


def largest(shape):
    accepted = []
    for n in range(1, 101):
        try:
            accepted += [] if is_too_slow(read_expression(shape.format(n)).term) else [shape.format(n)]
        except InputError:
            continue
    return accepted[-1:]


def run(browser, site):
    with StaticHost({"/": site}) as host, browser.new_context(service_workers="block", **PHONE) as context:
        page = context.new_page()
        page.add_init_script(PAINTED)
        page.goto(f"{host.url}fr/dice/")
        form = Form(page, "dice").wait().locator.element_handle()

        def timed(expressions):
            return page.evaluate(
                ANSWER_EACH, [form, f"{host.url}assets/", [{"expression": each} for each in expressions]]
            )

        first = timed(["3d6kh2"])["times"][0]
        timed(ORDINARY[-24:])
        ordinary = timed(ORDINARY)
        costly = [each for shape in _COSTLY for each in largest(shape)]
        slowest = sorted(zip(timed(costly)["times"], costly, strict=True), reverse=True)
    usual = p95(ordinary["times"])
    yield (
        f"{len(ORDINARY)} ordinary expressions: median {median(ordinary['times']):.0f} ms, "
        f"p95 {usual:.0f} ms {at_most(usual, ORDINARY_TARGET_MS)}, baseline p95 {p95(ordinary['baselines']):.0f} ms"
    )
    yield f"The first that needs icepool, with its download and import: {first:.0f} ms"
    yield f"Slowest of {len(slowest)} at the limit: {slowest[0][0]:.0f} ms {at_most(slowest[0][0], LIMIT_TARGET_MS)}"
    yield "  " + ", ".join(f"{typed} {time:.0f}" for time, typed in slowest)
