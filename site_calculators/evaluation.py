"""From typed inputs to an answer, or to a message for each input at fault."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from rules_core.dice import Roller
from rules_core.errors import InputError, quoted
from rules_core.house_rules import NO_HOUSE_RULES, HouseRules
from rules_core.languages import Language
from rules_core.tables import Row
from rules_core.text import Text
from site_calculators.answer import Answer
from site_calculators.computed import Computed
from site_calculators.declarations import Calculator
from site_calculators.fields import Field, Values, as_typed, link_text
from site_calculators.picked import plain_values, row_or_value

LONGEST_INPUT = 1000

Given = Mapping[str, str | Row]
"""Inputs as text, but for the rows that a participant keeps, which no table may hold any more."""


class Evaluation(NamedTuple):
    """`values` has the inputs that could be read. There is an answer only if there is no error.

    `errors` is keyed by input name; an error that belongs to no input is under "".
    """

    calculator: Calculator
    values: Values
    errors: Mapping[str, Text]
    answer: Answer | None

    @property
    def house_rows(self) -> list[Row]:
        """The house rules among the inputs."""
        rows = (
            value for value in map(row_or_value, self.values.values()) if isinstance(value, Row) and value.house_rule
        )
        return list(dict.fromkeys(rows))

    def applies(self, field: Field) -> bool:
        """Whether the form shows this input. One that is at fault always shows."""
        return field.name in self.errors or is_shown(field, self.values)


def is_shown(field: Field, values: Values) -> bool:
    try:
        return not field.options.get("carried") and ("when" not in field.options or field.options["when"](values))
    except KeyError:
        # It depends on an input that could not be read.
        return True


def evaluate(calculator: Calculator, typed: Given, lang: Language, house: HouseRules = NO_HOUSE_RULES) -> Evaluation:
    """Answer for these inputs. One that is not given takes its default."""
    values: dict[str, Any] = {}
    errors: dict[str, Text] = {}
    for field in calculator.fields:
        try:
            values[field.name] = read_field(field, typed.get(field.name), lang, house)
        except InputError as error:
            errors[field.name] = error.message
    names = [field.name for field in calculator.fields]
    if unknown := [quoted(name) for name in typed if name not in names]:
        errors[""] = Text(
            fr="Ce calculateur ne connaît pas {unknown}. Il accepte {names}.",
            en="This calculator does not know {unknown}. It takes {names}.",
        ).format(unknown=unknown[:5], names=names)
    if errors:
        return Evaluation(calculator, values, errors, None)
    try:
        known = frozenset([*names, *calculator.computed, "house"])
        at_hand = Computed(plain_values(values) | {"house": house}, calculator.computed, known)
        answer = calculator.answer(**{name: at_hand[name] for name in calculator.arguments})
    except InputError as error:
        return Evaluation(calculator, values, {error.field or "": error.message}, None)
    return Evaluation(calculator, values, {}, answer)


def read_field(field: Field, typed: str | Row | None, lang: Language, house: HouseRules) -> Any:
    """One input's value. The error names the input and what it accepts."""
    if isinstance(typed, Row):
        return typed
    text = link_text(field.default) if typed is None else typed
    if len(text) > LONGEST_INPUT:
        problem = Text(fr="Le texte est trop long.", en="The text is too long.")
    elif text.strip():
        try:
            return field.parse(text, lang, house)
        except InputError as error:
            problem = error.message
    elif field.default is None:
        return None
    else:
        problem = Text(fr="Rien n'est saisi.", en="Nothing is entered.")
    raise InputError(
        Text(fr="{problem} Pour « {label} », il faut {accepts}.", en="{problem} “{label}” takes {accepts}.").format(
            problem=problem, label=field.label, accepts=field.accepts(house)
        ),
        field=field.name,
    )


def readable(fields: Iterable[Field], typed: Given, lang: Language, house: HouseRules) -> dict[str, Any]:
    """The values of the inputs that can be read. One that is not given takes its default."""
    values = {}
    for field in fields:
        with suppress(InputError):
            values[field.name] = read_field(field, typed.get(field.name), lang, house)
    return values


def roll(
    calculator: Calculator,
    typed: Given,
    name: str,
    roller: Roller,
    lang: Language,
    house: HouseRules = NO_HOUSE_RULES,
) -> dict[str, str]:
    """Throw the dice of one rollable input, and return the inputs that this sets.

    Nothing is rolled while another input is at fault.
    """
    without = {**typed, name: ""}
    evaluation = evaluate(calculator, without, lang, house)
    # An earlier roll that no longer fits is about to be replaced, so it does not stand in the way.
    stale = {f.name: "" for f in calculator.fields if f.default is None and f.name in evaluation.errors}
    if stale:
        evaluation = evaluate(calculator, {**without, **stale}, lang, house)
    if not evaluation.answer:
        return {}
    if name not in evaluation.answer.rolls:
        raise InputError(Text(fr="Il n'y a ici aucun dé à lancer.", en="There are no dice to roll here."), field=name)
    return as_typed(evaluation.answer.rolls[name](roller))
