"""Playing the steps that lead up to the one on show."""

from collections.abc import Sequence

from rules_core.errors import InputError
from rules_core.house_rules import NO_HOUSE_RULES
from site_calculators.declarations import Calculator
from site_calculators.evaluation import Evaluation
from site_calculators.render.view import View
from site_calculators.runs.links import with_linked_rows, with_rows
from site_calculators.runs.steps import Played, RunStep, play
from site_calculators.screen.fight import Fight


class _Latest:
    """The last steps played. Each keystroke asks for them again, and the next step adds one."""

    cache_key: object = None
    steps: Sequence[tuple[RunStep, Played]] = ()


def beginning(steps: Sequence[RunStep]) -> int:
    """A step with no cast begins a run. What comes before it is only the way back."""
    return max((at for at, step in enumerate(steps) if step.cast is None), default=0)


def play_all(view: View, fight: Fight, steps: Sequence[RunStep]) -> list[Played]:
    cache_key = (view.catalog, view.house, view.lang, fight)
    known = list(_Latest.steps) if steps and _Latest.cache_key == cache_key else []
    done: list[Played] = []
    for at, step in enumerate(steps):
        if at >= len(known) or known[at][0] != step:
            known[at:] = [(step, _play_linked(view, done[-1].after if done else fight, step))]
        done.append(known[at][1])
    if steps:
        _Latest.cache_key, _Latest.steps = cache_key, known
    return done


def _play_linked(view: View, fight: Fight, step: RunStep) -> Played:
    try:
        return play(with_linked_rows(view, step, step.typed), fight, step)
    except InputError as error:
        calculator = view.catalog.get(Calculator, step.calculator)
        return Played(step, {}, {}, {}, Evaluation(calculator, {}, {"": error.message}, None), (), fight)


def with_cast_rows(view: View, fight: Fight, step: RunStep) -> View:
    """So that lists and links name the rows that the step's participants keep."""
    rows = NO_HOUSE_RULES
    for id in (step.cast or {}).values():
        if id in fight.participants:
            rows |= fight.participants[id].rows
    return with_rows(view, rows)
