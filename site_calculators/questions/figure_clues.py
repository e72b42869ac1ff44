"""The inputs that a number, some dice or a code could be for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from math import log
from typing import NamedTuple

from rules_core.dice.notation import read_expression
from rules_core.dice.terms import Pool, pools_of
from rules_core.errors import InputError
from rules_core.parsing import parse_number
from rules_core.text import Text
from site_calculators.dice.calculator import ExpressionField
from site_calculators.fields import Choice, DiceField, Field, Integer, IntegerList, Number, RolledDice, YesNo, link_text
from site_calculators.questions.clues import Clue, Question, with_labels
from site_calculators.questions.subjects import Slot, Subject
from site_calculators.questions.units import is_unit
from site_calculators.questions.words import BOTH

_SMALLEST_TEST_DIE = 20
_HIGHEST_MODIFIER = 10
_CONVERTED = Text(fr="{typed} {unit}, soit {value} {own}.", en="{typed} {unit} is {value} {own}.")


class _Guess(NamedTuple):
    """What to type in an input. `more` are the tokens that it takes beside the figure's own."""

    text: str
    score: float
    more: Sequence[int] = ()
    is_named: bool = False
    remark: Text | None = None


def figure_clues(question: Question, subject: Subject, at: int) -> Iterator[Clue]:
    token = question.tokens[at]
    for position, slot in enumerate(subject.slots):
        if not (field := slot.field) or field.kind in ("boolean", "choice", "row"):
            continue
        if isinstance(field, RolledDice) and token.text[0] in "+-":
            continue
        for text, score, more, is_named, remark in _guesses(question, slot, field, at):
            if doubt := field.options["doubt"](text) if "doubt" in field.options else None:
                text, score, remark = link_text(doubt.value), score + 0.2, doubt.why
            try:
                value = field.parse(text, question.lang, question.vocabulary.house)
            except InputError:
                continue
            if isinstance(field, Number) and isinstance(value, int | float):
                score += _plausibility(field, value, is_signed=token.text[0] in "+-", is_named=is_named)
            # All else being equal, a figure goes to the first input that can take it.
            score -= 0.02 * position + 0.2 * min(subject.ranks.get(slot.key, 0), 2)
            clue = Clue(slot, {field.name: text}, at, frozenset([at, *more]), score, True, is_named, remark=remark)
            # Once its input is named, it hardly matters how likely the figure was.
            yield from with_labels(question, subject, clue._replace(score=score + max(0.9 - score, 0) * 0.8))
            yield from _for_both(question, subject, clue) if token.is_figure else ()
            if token.is_figure and not isinstance(field, RolledDice):
                yield clue._replace(score=score - 0.8 * (not is_named and _counts_something(question, at)))


def _for_both(question: Question, subject: Subject, clue: Clue) -> Iterator[Clue]:
    """In "both at 70", the figure is for the two inputs that have its unit."""
    alike = [slot.key for slot in subject.slots if slot.units and slot.kind == clue.slot.kind]
    for at, token in enumerate(question.tokens) if alike[1:] and alike[0] == clue.slot.key else ():
        if token.stem in BOTH:
            inputs = dict.fromkeys(alike, clue.inputs[clue.slot.key])
            yield clue._replace(inputs=inputs, places=clue.places | {at}, score=clue.score + 0.8, is_named=True)


def denial_clues(question: Question, subject: Subject, at: int) -> Iterator[Clue]:
    """In "no armor", the figure is 0."""
    for slot in subject.slots:
        if isinstance(slot.field, Number) and slot.field.minimum == 0:
            clue = Clue(slot, {slot.field.name: "0"}, at, frozenset([at]), 0.2)
            yield from (each for each in with_labels(question, subject, clue) if min(each.places) == at)


def _guesses(question: Question, slot: Slot, field: Field, at: int) -> Iterator[_Guess]:
    token = question.tokens[at]
    unit = question.tokens[at + 1].stem if at + 1 < len(question.tokens) else ""
    if token.kind == "dice":
        yield from _dice(token.text, slot, field)
    elif isinstance(field, IntegerList):
        yield from _lists(question, at)
    elif isinstance(field, Number) and unit in slot.units:
        yield from _measure(question, slot, field, at)
    elif isinstance(field, Number) and not is_unit(unit):
        yield _Guess(token.number or "", 0)
    elif isinstance(field, DiceField) and not is_unit(unit):
        yield _Guess(token.number or "", -0.1 if token.text[0] in "+-" else 0.3)
    elif token.kind == "number" and has_own_notation(field):
        yield _Guess(token.text, 0.2)
        # A damage code, for one, goes on with a word.
        for place in list(question.beside(at, 1))[:2]:
            if place == at + 1 or not question.tokens[place].is_minor:
                word = question.tokens[place]
                yield _Guess(token.text + word.text, 1.9 if word.is_glued else 1.5, [place], is_named=True)


def has_own_notation(field: Field) -> bool:
    return not isinstance(field, Number | Choice | YesNo | DiceField | ExpressionField)


def _dice(text: str, slot: Slot, field: Field) -> Iterator[_Guess]:
    term = read_expression(text).term
    if not isinstance(field, Number):
        # A lone d20 is a test more often than an amount.
        first, *others = pools_of(term)
        is_a_test = not others and first.number == 1 and len(first.faces) >= _SMALLEST_TEST_DIE
        yield _Guess(text, 0.2 if is_a_test and isinstance(field, DiceField) else 0.6 if field.default is None else 0.9)
    elif isinstance(term, Pool) and term.is_plain and f"d{len(term.faces)}" in slot.words:
        yield _Guess(str(term.number), 0.5, is_named=True)


def _lists(question: Question, at: int) -> Iterator[_Guess]:
    tokens = question.tokens
    stretch = takewhile(lambda place: tokens[place].kind == "number" or tokens[place].is_minor, range(at, len(tokens)))
    run = [place for place in stretch if tokens[place].kind == "number"]
    for length in range(1, len(run) + 1) if at in run else ():
        yield _Guess(",".join(tokens[place].text for place in run[:length]), 0.5 * length - 0.9, run[1:length])


def _measure(question: Question, slot: Slot, field: Number, at: int) -> Iterator[_Guess]:
    unit, own = question.tokens[at + 1], field.options.get("unit", Text.verbatim(""))
    with suppress(InputError):
        typed, worth = parse_number(question.tokens[at].number or "", question.lang), slot.units[unit.stem]
        value = round(typed * worth) if isinstance(field, Integer) and worth != 1 else round(typed * worth, 2)
        remark = _CONVERTED.format(typed=typed, unit=unit.text, value=value, own=own) if worth != 1 else None
        # Plain meters are more likely a distance than a speed.
        is_cut_short = "/" in own.en and worth == 1 and "/" not in unit.stem
        yield _Guess(link_text(value), 1.0 if is_cut_short else 1.5, [at + 1], True, remark)


def _plausibility(field: Number, value: float, *, is_signed: bool, is_named: bool) -> float:
    """A number scores higher the nearer it is to the input's default, and low if that is empty or zero."""
    default = abs(field.default) if isinstance(field.default, int | float) else 0
    is_a_modifier = field.minimum < 0 and default < _HIGHEST_MODIFIER
    sign = (0.4 if is_signed else -0.2) if is_a_modifier else -0.4 * (is_signed and field.minimum >= 0)
    distance = abs(log((abs(value) + 1) / (default + 1)))
    nearness = 0.6 - 0.2 * distance if default else -0.1
    return sign + (max(nearness, 0) if is_named else max(nearness - 0.5 * max(distance - 2, 0), -0.6))


def _counts_something(question: Question, at: int) -> bool:
    """In "2 passengers", the number is not free for any input."""
    number, after = question.tokens[at], question.tokens[at + 1 : at + 2]
    return len(number.text) == 1 and any(each.text.endswith("s") and not each.stem.endswith("s") for each in after)
