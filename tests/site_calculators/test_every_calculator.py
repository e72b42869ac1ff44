"""What must hold for every calculator, whatever its inputs."""

import json
import random
import re
from html import unescape
from urllib.parse import parse_qsl, urlencode

import pytest

from macros.project import load_project
from site_calculators.declarations import Calculator
from site_calculators.evaluation import evaluate
from site_calculators.fields import Number
from site_calculators.render.answers import render_answer
from site_calculators.render.view import View
from tests.support.inputs import random_inputs
from tests.support.runs import Page, Run
from tests.support.sites import CASES, CHECKOUT, catalog

pytestmark = pytest.mark.parametrize("calculator", catalog().all(Calculator), ids=lambda each: each.id)

MARKUP = '<img src=x onerror="alert(1)">{{ 7*7 }}'
WITH_ODDS = {"vehicle-resistance", "passenger-resistance", "dice", "success-test"}
WITH_CHANCES = {
    "dice",
    "success-test",
    "crash-test",
    "dodge",
    "attack-options",
    "grenade",
    "stun-shot",
    "wall-climb",
    "breaking-dc",
    "smash-object",
}


@pytest.fixture(scope="module")
def views(built_site):
    places = json.loads((built_site / "assets/python/site.json").read_bytes())["places"]
    return [View(catalog(), places, lang, "/") for lang in load_project(CHECKOUT / "mkdocs.yml").languages]


def answered(calculator, count=40):
    roller = random.Random(calculator.id)
    evaluations = [evaluate(calculator, random_inputs(calculator, roller), "en") for _ in range(count)]
    found = [evaluation for evaluation in evaluations if evaluation.answer]
    assert len(found) >= count / 2
    return found


def test_it_has_a_worked_case(calculator):
    assert calculator.id in {case["calculator"] for case in CASES}


def test_any_answer_is_one_finished_sentence_with_working_links(calculator, views):
    for evaluation in answered(calculator):
        assert evaluation.answer.steps
        assert evaluation.answer.results.keys() >= evaluate(calculator, {}, "en").answer.results.keys()
        for view in views:
            assert re.fullmatch(r"(?:(?!\. )[^\n])+\.", evaluation.answer.verdict[view.lang])
            html = render_answer(view, evaluation)
            assert not re.search(r"<a(?![^>]* href=)", html), evaluation.values
            words = unescape(re.sub(r"<[^>]*>", "|", html))
            assert not re.search(r"[{}']|\bnan\b|\d\.\d{5}|(?<!\w)-\d", words), words
            if view.lang == "fr":
                assert not re.search(r" [:;?!%»]|\d\.\d|\w[:;?!]", re.sub(r"d\d+!", "", words)), words


def test_probabilities_lie_between_0_and_1(calculator):
    results = [evaluation.answer.results for evaluation in answered(calculator, 20)]
    chances = [value for each in results for name, value in each.items() if name.startswith("p_") and value is not None]
    spreads = [each["odds"] for each in results if "odds" in each]
    assert all(0 <= chance <= 1 for chance in [*chances, *(value for odds in spreads for value in odds.values())])
    assert [sum(odds.values()) for odds in spreads] == pytest.approx([1] * len(spreads), abs=1e-9)
    assert (bool(chances), bool(spreads)) == (calculator.id in WITH_CHANCES, calculator.id in WITH_ODDS)


def test_a_permalink_gives_the_same_answer_in_both_languages(calculator, views):
    for evaluation in answered(calculator, 20):
        _, *inputs = parse_qsl(views[0].query(calculator.id, evaluation.values))
        for view in views:
            assert evaluate(calculator, dict(inputs), view.lang).answer.results == evaluation.answer.results


def test_no_next_step_is_a_dead_end(calculator):
    for evaluation in answered(calculator, 20):
        run = Run(calculator.id, **evaluation.values)
        assert run.played.refusal is None, evaluation.values
        for label in run.offers:
            assert run.follow(label).errors == {}, (label, evaluation.values)


def test_bad_input_gets_a_message_that_names_the_field(calculator, views):
    for field in calculator.fields:
        outside = [field.minimum - 1, field.maximum + 1] if isinstance(field, Number) else []
        for typed in [MARKUP, "9" * 5000, *outside]:
            evaluation = evaluate(calculator, {field.name: str(typed)}, "fr")
            assert list(evaluation.errors) == [field.name]
            assert field.label.fr in evaluation.errors[field.name].fr


def test_markup_in_a_link_stays_text(calculator):
    earlier = urlencode({"calc": calculator.id, MARKUP: "1"})
    html = Page(
        urlencode({"calc": calculator.id, MARKUP: "1", "from": earlier, "played-by": f"{MARKUP}:~{MARKUP}"})
    ).html
    assert "&lt;img" in html
    assert "<img" not in html


def test_the_sweep_gives_each_input_a_value_that_it_takes(calculator):
    given = {name for each in answered(calculator, 80) for name, value in each.values.items() if value is not None}
    # Dice are only rolled where the answer calls for them.
    assert {field.name for field in calculator.fields if not field.options.get("rollable")} <= given
