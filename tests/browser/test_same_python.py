"""Every calculator gives the same answer in the shipped Pyodide as in this Python."""

import json
import random
import re
from html import unescape

import pytest

from site_calculators.declarations import Calculator
from site_calculators.fields import link_text
from site_calculators.worker import Worker
from tests.support.inputs import random_inputs
from tests.support.offline import start_of, wait_for_snapshot
from tests.support.pages import Form, assert_results
from tests.support.python_worker import break_direct_start
from tests.support.server import StaticHost
from tests.support.sites import CASES, catalog

ASK_ALL = """async ([client, questions]) => {
    const { askPython } = await import(client);
    const replies = [];
    for (const question of questions) replies.push(await askPython("answer", question));
    return replies;
}"""


def results_apart(reply):
    """The last bits of a float may differ between two machines' arithmetic; what readers see may not."""
    pattern = re.compile(r'data-result="(\w+)" data-value="([^"]*)"')
    results = {name: json.loads(unescape(value)) for name, value in pattern.findall(reply["html"])}
    return results, reply | {"html": pattern.sub("", reply["html"])}


@pytest.fixture(params=["direct", "restored", "stock"])
def started(request, new_page, built_site):
    """A page whose Python has started in each of the three ways, and its site's address."""
    page = new_page(service_workers="allow" if request.param == "restored" else "block")
    with StaticHost({"/games/rules/": built_site}) as host:
        if request.param == "stock":
            break_direct_start(host)
        page.goto(f"{host.url}en/")
        if request.param == "restored":
            wait_for_snapshot(page)
            page.reload()
        assert start_of(page) == request.param
        yield page, host.url


def test_random_inputs_and_seeded_rolls_give_the_same_replies(started, built_site):
    page, site_url = started
    manifest = (built_site / "assets/python/site.json").read_text("utf-8")
    editions, roller = json.loads(manifest)["editions"], random.Random(20)
    questions = [
        {
            "calculator": calculator.id,
            "edition": editions[catalog().rule_set_of(Calculator, calculator.id)],
            "lang": roller.choice(["fr", "en"]),
            "root": "/",
            "inputs": random_inputs(calculator, roller),
            "link": {"seed": str(number)},
            "roll": roller.choice([None, *(f.name for f in calculator.fields if f.options.get("rollable"))]),
            "lists": True,
        }
        for calculator in catalog().all(Calculator)
        for number in range(12)
    ]
    replies = page.evaluate(ASK_ALL, [f"{site_url}assets/python/client.js", questions])
    here = Worker(manifest)
    for question, reply in zip(questions, replies, strict=True):
        expected, expected_rest = results_apart(
            json.loads(here.handle(json.dumps({"operation": "answer", **question})))
        )
        results, rest = results_apart(reply)
        assert rest == expected_rest, question
        assert_results(results, expected)
    assert sum(bool(reply["query"]) for reply in replies) > len(replies) / 2


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_worked_case_typed_into_its_form(page, site_url, calculator_pages, lang):
    page.goto(f"{site_url}{lang}/")
    # French takes one case for each calculator, and English all of them.
    for case in CASES if lang == "en" else {case["calculator"]: case for case in CASES}.values():
        id = case["calculator"]
        address = f"{site_url}{lang}/{calculator_pages[id]}?calc={id}"
        page.evaluate(
            "([script, url]) => import(script).then((m) => m.visit(new URL(url)))",
            [f"{site_url}assets/navigation.js", address],
        )
        form = Form(page, id).wait()
        for name, value in case["inputs"].items():
            form.fill(**{name: value if isinstance(value, bool) else link_text(value)})
        assert_results(form.results(), case["results"])
