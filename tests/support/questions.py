"""Model-written questions, typed as players would thumb them, and how each is judged."""

import json
from collections import Counter
from pathlib import Path

from rules_core import InputError
from rules_core.house_rules import NO_HOUSE_RULES
from rules_core.tables import json_value
from site_calculators.questions.answers import answer_question
from site_calculators.render.view import View
from site_calculators.screen.fight import Fight
from tests.support.sites import catalog


def _read(name):
    return [json.loads(line) for line in (Path(__file__).parent / name).read_text("utf-8").splitlines()]


QUESTIONS = _read("questions.jsonl")
"""The two thirds that the reading was tuned on."""

HELD_OUT = _read("questions-held-out.jsonl")
"""The third that was set aside during the tuning. Its three misses were then looked at, and mended."""

UNSEEN = _read("questions-unseen.jsonl")
"""Written with no sight of the code. Nothing is tuned on them, so that they tell how new questions fare."""


def answers(text, lang="en", house=NO_HOUSE_RULES, fight=None):
    return answer_question(View(catalog(), {}, lang, "", house, house), fight or Fight(), text)


def is_right(asked, case):
    """The calculator is the one meant, every input meant has its value, and no other has left its default."""
    calculator, values = asked.reading.calculator, json_value(dict(asked.played.evaluation.values))
    defaults = {field.name: json_value(field.default) for field in calculator.fields}
    meant = {name: defaults[name] for name in asked.reading.inputs} | case["inputs"]

    def spelled(value):
        return value.lower().replace(" ", "") if isinstance(value, str) else value

    return calculator.id == case["calculator"] and all(
        spelled(values.get(name)) == spelled(meant[name]) for name in meant
    )


def judge(case):
    """ "right" is the right answer alone, or no answer to what asks nothing. "wrong" is a wrong answer alone."""
    try:
        found = answers(case["text"], case["lang"])
    except InputError:
        found = []
    if not found:
        return "unanswered" if case["calculator"] else "right"
    rights = [bool(case["calculator"]) and is_right(each, case) for each in found]
    if len(found) == 1:
        return "right" if rights[0] else "wrong"
    return "first of two" if rights[0] else "second of two" if rights[1] else "neither of two"


def tally(cases):
    return Counter(map(judge, cases))
