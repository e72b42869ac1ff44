"""Calculators and tables as plain text and JSON, for the command line."""

import json
import os
import shlex
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from macros.answers import checked
from macros.errors import at
from rules_core.errors import InputError, quoted
from rules_core.house_rules import HouseRules
from rules_core.languages import Language
from rules_core.tables import Row, Table, json_value
from rules_core.text import DASH, Text, write
from site_calculators.answer import Answer, Comparison, Step, ThrownDice
from site_calculators.catalog import Catalog
from site_calculators.charts import Bars, Columns
from site_calculators.declarations import Calculator
from site_calculators.evaluation import Evaluation, evaluate, roll
from site_calculators.fields import link_text
from site_calculators.questions.answers import Asked, remarks_on
from site_calculators.render.dice import FATES
from site_calculators.render.marks import HOUSE_RULE


def listing(catalog: Catalog, kind: type[Calculator] | type[Table[Any]], lang: Language, *, as_json: bool) -> str:
    titles = {id: catalog.get(kind, id).title for id in catalog.ids(kind)}
    if as_json:
        return _dump([{"id": id, "title": json_value(title)} for id, title in titles.items()])
    return _aligned([[id, title[lang]] for id, title in titles.items()])


def calculator_help(calculator: Calculator, house: HouseRules, lang: Language) -> str:
    line = Text(fr="{label} : {accepts}", en="{label}: {accepts}")
    rows = []
    for field in calculator.fields:
        unit = field.options.get("unit")
        label = Text.of("{label} ({unit})").format(label=field.label, unit=unit) if unit else field.label
        accepts = line.format(label=label, accepts=field.accepts(house))[lang]
        rollable = f" [--roll {field.name}]" if field.options.get("rollable") else ""
        rows.append([f"  {field.name}={link_text(field.default)}", accepts + rollable])
    usage = Text(fr="paravent calc {id} [NOM=VALEUR]...", en="paravent calc {id} [NAME=VALUE]...")
    return "\n\n".join([calculator.title[lang], usage.format(id=calculator.id)[lang], _aligned(rows)])


def ask(
    calculator: Calculator,
    arguments: Sequence[str],
    rolls: Sequence[str],
    seed: str | None,
    house: HouseRules,
    lang: Language,
) -> Evaluation:
    """Evaluate NAME=VALUE arguments, or raise one error that names every input at fault."""
    typed: dict[str, str] = {}
    for argument in arguments:
        name, equals, value = argument.partition("=")
        if not equals:
            problem = Text(fr="{x} n'est pas de la forme nom=valeur.", en="{x} is not of the form name=value.")
            raise InputError(problem.format(x=quoted(argument)))
        typed[name.strip().lower()] = value
    roller, calculator = Random(seed and os.fsencode(seed)), checked(calculator)
    for name in rolls:
        if name not in [field.name for field in calculator.fields if field.options.get("rollable")]:
            problem = Text(fr="{x} ne se lance pas aux dés.", en="{x} is not something that dice decide.")
            raise InputError(at("--roll", problem.format(x=quoted(name))))
        typed |= roll(calculator, typed, name, roller, lang, house)
    return _without_errors(evaluate(calculator, typed, lang, house))


def _without_errors(evaluation: Evaluation) -> Evaluation:
    if evaluation.errors:
        messages = (at(name, message) if name else message for name, message in evaluation.errors.items())
        raise InputError(Text.verbatim("\n").join(messages))
    return evaluation


def question_output(found: Sequence[Asked], lang: Language, *, as_json: bool) -> tuple[str, list[Text]]:
    """What `calc` would print for the best reading, and the remarks that go beside it."""
    (reading, played, _), *others = found
    evaluation = _without_errors(played.evaluation)
    remarks = list(remarks_on(reading))
    also = Text(fr="Autre lecture possible : paravent calc {command}", en="It could also mean: paravent calc {command}")
    for each in others:
        arguments = (f"{name}={text}" for name, text in each.reading.inputs.items())
        remarks.append(also.format(command=shlex.join([each.reading.calculator.id, *arguments])))
    if not as_json:
        return answer_text(evaluation, lang), remarks
    alternatives = [
        {"calculator": each.reading.calculator.id, "inputs": _inputs(each.played.evaluation)} for each in others
    ]
    return answer_json(
        evaluation,
        lang,
        given=list(reading.inputs),
        alternatives=alternatives,
        remarks=[each[lang] for each in remarks],
    ), []


def _inputs(evaluation: Evaluation) -> Any:
    return json_value(dict(evaluation.values))


def answer_json(evaluation: Evaluation, lang: Language, **more: object) -> str:
    answer = _answer(evaluation)
    data = {
        "calculator": evaluation.calculator.id,
        "inputs": _inputs(evaluation),
        "results": answer.results,
        "verdict": answer.verdict[lang],
        "steps": [_step(step, lang) for step in answer.steps],
    }
    house_rows = [row.key for row in evaluation.house_rows]
    return _dump(data | ({"house_rules": house_rows} if house_rows else {}) | more)


def answer_text(evaluation: Evaluation, lang: Language) -> str:
    answer = _answer(evaluation)
    figures = [[f.label[lang], f.text[lang]] for f in answer.figures if f.label and f.is_shown]
    parts = [
        "\n".join([answer.verdict[lang], *(_name(row, lang) for row in evaluation.house_rows)]),
        _aligned(figures),
        *_exhibits(answer, lang),
        "\n".join(f"{number}. {_step(step, lang)}" for number, step in enumerate(answer.steps, 1)),
    ]
    return "\n\n".join(filter(None, parts))


def table_text(table: Table[Any], lang: Language) -> str:
    key = Text(fr="Clé", en="Key")
    headings = [heading[lang] for heading in (key, table.name_heading, *(c.heading for c in table.columns))]
    rows = [[row.key, _name(row, lang), *(column.show(row)[lang] for column in table.columns)] for row in table]
    return _aligned([headings, *rows])


def _answer(evaluation: Evaluation) -> Answer:
    assert evaluation.answer, "`ask` raises when there is no answer"
    return evaluation.answer


def _exhibits(answer: Answer, lang: Language) -> Iterator[str]:
    for exhibit in answer.exhibits:
        if isinstance(exhibit, Comparison):
            lines = [exhibit.headings, *exhibit.rows]
            cells = [[write(DASH if cell is None else cell, lang) for cell in line] for line in lines]
            yield f"{exhibit.title[lang]}\n{_aligned(cells)}"
        elif isinstance(exhibit, Bars | Columns):
            legend, others = (exhibit.legend, exhibit.others) if isinstance(exhibit, Columns) else ((), ())
            series = zip(exhibit.bars, *filter(None, [others]), strict=True)
            cells = [[bars[0].label[lang], *(bar.text[lang] for bar in bars)] for bars in series]
            heading = [["", *(name[lang] for name in legend)]] if others and legend else []
            yield f"{exhibit.title[lang]}\n{_aligned([*heading, *cells])}"
        elif isinstance(exhibit, ThrownDice):
            fates = {position: f" {FATES[fate][lang]}" for position, fate in exhibit.fates.items()}
            dice = (f"[{face}{fates.get(position, '')}]" for position, (face, _) in enumerate(exhibit.dice))
            yield f"{exhibit.label[lang]}\n{' '.join(dice)}"


def _name(row: Row, lang: Language) -> str:
    return row.name[lang] + (f" ({HOUSE_RULE[lang]})" if row.house_rule else "")


def _step(step: Step, lang: Language) -> str:
    return " ".join([step.text[lang], *(f"[{note.label[lang]}]" for note in step.notes)])


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=2)
