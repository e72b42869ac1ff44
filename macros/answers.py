"""Checking that an author's calculator returns a well-formed `Answer`, which nothing else enforces."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from macros.errors import BuildError, at
from rules_core.text import Text
from site_calculators.answer import Answer, Figure, NextStep, Step
from site_calculators.declarations import Calculator

_WRONG_TYPE = Text(
    fr="le calculateur {id} donne un objet {found} là où il faut un objet {expected} ({part}).",
    en="the calculator {id} gives {found} where {expected} is needed ({part}).",
)


def checked(calculator: Calculator) -> Calculator:
    """The same calculator, which now says which part of its answer has the wrong type."""

    def expect(value: object, kind: type, part: str) -> None:
        if not isinstance(value, kind):
            problem = _WRONG_TYPE.format(
                id=calculator.id, found=type(value).__name__, expected=kind.__name__, part=part
            )
            raise BuildError(at(calculator_place(calculator), problem))

    def answer(**inputs: Any) -> Answer:
        given = calculator.answer(**inputs)
        expect(given, Answer, "return")
        expect(given.verdict, Text, "verdict")
        for part, kind in (("figures", Figure), ("steps", Step), ("next_steps", NextStep)):
            # A generator could only be read once.
            if not isinstance(items := getattr(given, part), Iterator):
                for item in items:
                    expect(item, kind, part)
        return given

    return replace(calculator, answer=answer)


def calculator_place(calculator: Calculator) -> str:
    code = calculator.answer.__code__
    return f"{code.co_filename}:{code.co_firstlineno}"
