"""Cases worked out from the rules."""

import json

import pytest

from tests.support.pages import assert_results
from tests.support.sites import CASES, ask


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['calculator']}: {case['why']}")
def test_worked_case(case):
    evaluation = ask(case["calculator"], **case["inputs"])
    assert not evaluation.errors
    assert case["results"].keys() <= evaluation.answer.results.keys()
    assert_results(json.loads(json.dumps(evaluation.answer.results)), case["results"])
