"""What a calculator answers, as data in both languages. `render.answers` turns it into HTML."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from rules_core.declarations import Note
from rules_core.dice import Roller
from rules_core.tables import json_value
from rules_core.text import Text, as_text
from site_calculators.charts import Chart, Tone


class Figure(NamedTuple):
    """One named result. With a label it is a key figure; without, it is data alone.

    It is written as `shown`, or else by its type: a name that starts with `p_` gives a percentage.
    A value of None is left off the page, unless `shown` has words for it.
    """

    name: str
    value: object
    label: Text | None = None
    shown: Text | None = None

    @property
    def is_shown(self) -> bool:
        return self.value is not None or self.shown is not None

    @property
    def text(self) -> Text:
        return self.shown or as_text(self.value, "%" if self.name.startswith("p_") else "").capitalized()


class Step(NamedTuple):
    """One line of the working. `rule` is the id of the heading that it applies."""

    text: Text
    rule: str | None = None
    notes: Sequence[Note] = ()


class NextStep(NamedTuple):
    """What the rules call for next: a calculator's id, and the inputs that are handed on to it.

    Its roles are filled by those who filled the roles of the same name, so their facts need no handing on.

    - `cast` says otherwise: for a role there, the role here that fills it, or None for someone new.
    - `assuming`: inputs that complete this answer first, as in "If the test fails".
    - `instead`: the next step takes this one's place, whose effects then do not happen.
    - `rank`: among tests that are owed, the lowest comes first.
    """

    label: Text
    calculator: str
    inputs: Mapping[str, object]
    cast: Mapping[str, str | None] = MappingProxyType({})
    assuming: Mapping[str, object] = MappingProxyType({})
    instead: bool = False
    rank: int = 0


class Effect(NamedTuple):
    """What an answer does to whoever fills a role: one of its tracker's actions, with that action's inputs.

    With `aboard`, it happens to each of those who are aboard that participant.
    """

    role: str
    action: str
    inputs: Mapping[str, object] = MappingProxyType({})
    aboard: bool = False


class ThrownDice(NamedTuple):
    """Dice on the table: what each shows, and whether it succeeds (None where that has no meaning).

    `fates` marks, by position, the dice that were dropped, rerolled, or that exploded.
    """

    label: Text
    dice: Sequence[tuple[int, bool | None]]
    fates: Mapping[int, Literal["dropped", "rerolled", "exploded"]] = MappingProxyType({})


class Comparison(NamedTuple):
    """Options side by side. Each row starts with its name; `best` is the index of the one to stress."""

    title: Text
    headings: Sequence[Text]
    rows: Sequence[Sequence[object]]
    best: int | None = None


Roll = Callable[[Roller], Mapping[str, object]]


class Answer(NamedTuple):
    """A verdict of one sentence, the key figures, then the working.

    `rolls` has, for each `rollable` input, what its Roll button does: a function that throws the
    dice and returns the inputs to set. `effects` are given once no roll is left to make.
    """

    verdict: Text
    figures: Sequence[Figure]
    steps: Sequence[Step]
    tone: Tone = "neutral"
    exhibits: Sequence[Chart | Comparison | ThrownDice] = ()
    next_steps: Sequence[NextStep] = ()
    rolls: Mapping[str, Roll] = MappingProxyType({})
    effects: Sequence[Effect] = ()

    @property
    def results(self) -> dict[str, Any]:
        """The figures as JSON data."""
        return {figure.name: json_value(figure.value) for figure in self.figures}
