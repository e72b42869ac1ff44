"""The pictures that an answer can hold, as data. `render.charts` draws them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rules_core.text import Text, as_text

Tone = Literal["neutral", "good", "warning", "bad", "fatal"]


class Bar(NamedTuple):
    """One value. It is written as `shown`, or else as a percentage. `current` marks the reader's case."""

    label: Text
    value: float
    shown: Text | None = None
    tone: Tone = "neutral"
    current: bool = False

    @property
    def text(self) -> Text:
        return self.shown or as_text(self.value, "%")


class Bars(NamedTuple):
    """Labelled horizontal bars. A bar worth `full` takes the whole width."""

    title: Text
    bars: Sequence[Bar]
    full: float = 1.0


class Columns(NamedTuple):
    """Probabilities along an axis, such as one per hit. Labels are short: a few characters.

    `others` is a second series with the same labels, and `legend` then names the two.
    """

    title: Text
    axis: Text
    bars: Sequence[Bar]
    others: Sequence[Bar] = ()
    legend: Sequence[Text] = ()


class Zone(NamedTuple):
    """A stretch of a scale, from `start` up to the next zone."""

    label: Text
    start: int
    tone: Tone


class Scale(NamedTuple):
    """Thresholds on a line of whole numbers, and optionally where one value falls."""

    title: Text
    zones: Sequence[Zone]
    marker: int | None = None


Chart = Bars | Columns | Scale
