"""Running the calculator for each reading of a question."""

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from rules_core.errors import quoted
from rules_core.text import Text
from site_calculators.questions.attempts import Reading
from site_calculators.questions.reading import read_question
from site_calculators.render.view import View
from site_calculators.runs.playing import with_cast_rows
from site_calculators.runs.steps import Played, RunStep, play
from site_calculators.screen.fight import Fight

_MOST_OFFERED = 2
_MOST_TRIED = 4


class Asked(NamedTuple):
    """`view` has the rows that the participants keep."""

    reading: Reading
    played: Played
    view: View

    @property
    def next_roll(self) -> str | None:
        """The input whose dice come next. Once all are rolled, it is the first again."""
        answer = self.played.evaluation.answer
        return self.played.roll_due or next(iter(answer.rolls if answer else ()), None)


def remarks_on(reading: Reading, edited: Container[str] = ()) -> Iterator[Text]:
    """How figures were converted, and what was left out."""
    yield from (remark for name, remark in reading.remarks.items() if name not in edited)
    if reading.unused:
        yield Text(fr="Sans tenir compte de {words}.", en="This leaves out {words}.").format(
            words=list(map(quoted, reading.unused))
        )


def play_reading(view: View, fight: Fight, reading: Reading, edits: Mapping[str, str]) -> Asked:
    step = RunStep(reading.calculator.id, {**reading.inputs, **edits}, reading.cast or None)
    view = with_cast_rows(view, fight, step)
    return Asked(reading, play(view, fight, step), view)


def answer_question(view: View, fight: Fight, text: str) -> list[Asked]:
    """A second reading is only offered if it changes the answer. A refused one is only shown as a last resort."""
    tried: list[Asked] = []
    answered: list[Asked] = []
    for reading in read_question(view, fight, text)[:_MOST_TRIED]:
        tried.append(asked := play_reading(view, fight, reading, {}))
        answer = asked.played.evaluation.answer
        known = [each.played.evaluation.answer for each in answered if each.reading.calculator is reading.calculator]
        if answer and all(each and each.results != answer.results for each in known):
            answered.append(asked)
        if len(answered) == _MOST_OFFERED:
            break
    return answered or tried[:1]
