"""How a column's values are written, the same in a table, a search hit and an answer."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rules_core.dice import parse_dice
from rules_core.formats import NO_BREAK_SPACE, format_number
from rules_core.parsing import parse_yes_no
from rules_core.text import Text, as_text, written_by

CM_PER_METRE = 100
_INCHES_PER_FOOT = 12
_BARE_NUMBER = Text.of("{n}")


class Measure:
    """Writes a cell, and says what it is worth when its column is sorted."""

    def show(self, value: Any) -> Text:
        return as_text(value)

    def rank(self, value: Any) -> float | None:
        """None sorts the cell by its words."""
        return value if isinstance(value, int | float) else None


@dataclass(frozen=True)
class Quantity(Measure):
    """A number in a pattern whose placeholder is `n`, such as "{n} m" or "{n:+} {n:die|dice}"."""

    pattern: Text = _BARE_NUMBER
    decimal: bool = False

    def show(self, value: float) -> Text:
        return self.pattern.format(n=value)


@dataclass(frozen=True)
class Length(Measure):
    """Centimetres. With `cm_per_inch`, English adds the game's own inches and feet."""

    cm_per_inch: float | None = None

    def show(self, value: float) -> Text:
        inches = f" ({_imperial(value / self.cm_per_inch)})" if self.cm_per_inch else ""
        return Text.of("{metric}{inches}").format(
            metric=_metric(value), inches=written_by(lambda lang: inches if lang.partition("-")[0] == "en" else "")
        )


@dataclass(frozen=True)
class Wording(Measure):
    """Words: a Text, a string, or a value that has a `.text`."""


@dataclass(frozen=True)
class Notation(Measure):
    """Values that `parse` reads from what a user types, or from their `str`. It raises `InputError` for any other.

    `example` is such a value, and `order` says what one is worth when its column is sorted.
    """

    parse: Callable[[str], Any]
    example: Any
    order: Callable[[Any], float] | None = field(default=None, kw_only=True)

    def rank(self, value: Any) -> float | None:
        return self.order(value) if self.order else super().rank(value)


def _metric(cm: float) -> Text:
    if cm >= CM_PER_METRE and cm == int(cm):
        metres = written_by(lambda lang: format_number(cm / CM_PER_METRE, lang, padded=bool(cm % CM_PER_METRE)))
        return Text.of("{n} m").format(n=metres)
    return Text.of("{n:.4} cm").format(n=cm)


def _imperial(inches: float) -> str:
    if inches and inches % _INCHES_PER_FOOT == 0:
        return format_number(inches / _INCHES_PER_FOOT, "en") + NO_BREAK_SPACE + "ft"
    return format_number(inches, "en") + NO_BREAK_SPACE + "in"


PLAIN = Quantity()
SIGNED = Quantity(Text.of("{n:+}"))
YES_OR_NO = Notation(parse_yes_no, example=True)
DICE = Notation(parse_dice, example=parse_dice("2d6+1"), order=lambda dice: (dice.lowest + dice.highest) / 2)
