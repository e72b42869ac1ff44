"""An answer as HTML."""

import json
from collections.abc import Sequence

from rules_core.tables import json_value
from rules_core.text import DASH, Text
from site_calculators.answer import Comparison, Figure, Step, ThrownDice
from site_calculators.charts import Chart
from site_calculators.declarations import Calculator
from site_calculators.evaluation import Evaluation
from site_calculators.render.charts import render_chart
from site_calculators.render.dice import render_thrown_dice
from site_calculators.render.grids import Cell, Line, render_grid
from site_calculators.render.html import Content, Html, join, tag
from site_calculators.render.marks import row_name
from site_calculators.render.view import View


def render_answer(
    view: View, evaluation: Evaluation, *, remarks: Content = None, onward: Content = None, permalink: str | None = None
) -> Html:
    """The verdict, figures, pictures and working; or why there is no answer.

    `remarks` go under the verdict, and `onward` before the working. `permalink` is a run's query.
    """
    house_rows = (tag("p", row_name(view, row), class_="pv-answer__house") for row in evaluation.house_rows)
    rest: Content
    if evaluation.answer is None:
        # The <details> is kept but hidden, so that it is still open once the input is corrected.
        rest = [remarks, onward, tag("details", class_="pv-working", hidden=True)]
    else:
        copy = tag("button", view.say(Text(fr="Copier", en="Copy")), type="button", data_copy_answer=True)
        rest = [house_rows, remarks, render_working(view, evaluation, onward, permalink, copy, folded=True)]
    return join(render_verdict(view, evaluation), tag("div", rest, class_="pv-answer__rest"))


def render_working(
    view: View,
    evaluation: Evaluation,
    onward: Content = None,
    permalink: str | None = None,
    tools: Content = None,
    *,
    folded: bool = False,
) -> Content:
    """All of an answer but its verdict. `folded` gives the steps a fold of their own, where the whole has none."""
    calculator, answer = evaluation.calculator, evaluation.answer
    if answer is None:
        return None
    rule_set = view.catalog.rule_set_of(Calculator, calculator.id)
    steps = tag("ol", (_step(view, rule_set, step) for step in answer.steps), class_="pv-steps")
    if folded:
        summary = tag("summary", view.say(Text(fr="Détail du calcul", en="Step by step")))
        steps = tag("details", summary, steps, class_="pv-working", hidden=not answer.steps)
    return join(
        render_figures(view, answer.figures),
        (render_exhibit(view, exhibit) for exhibit in answer.exhibits),
        onward,
        steps,
        tag(
            "p",
            tag(
                "a",
                view.say(Text(fr="Lire la règle", en="Read the rule")),
                href=view.link(rule_set, calculator.rule),
            ),
            tag(
                "a",
                view.say(Text(fr="Lien permanent", en="Permalink")),
                href=view.calculator_link(calculator.id, permalink or view.query(calculator.id, evaluation.values)),
                data_permalink=True,
            ),
            tools,
            class_="pv-answer__tools",
        ),
    )


def render_verdict(view: View, evaluation: Evaluation) -> Html:
    if evaluation.answer:
        return tag("p", view.say(evaluation.answer.verdict), class_="pv-verdict", data_tone=evaluation.answer.tone)
    message = evaluation.errors.get("") or Text(
        fr="Corrigez la saisie signalée pour obtenir la réponse.", en="Correct the marked input to get the answer."
    )
    return tag("p", view.say(message), class_="pv-verdict pv-verdict--none")


def render_figures(view: View, figures: Sequence[Figure]) -> Content:
    shown, unshown = [], []
    for figure in figures:
        if not figure.is_shown:
            continue
        data = {"data_result": figure.name, "data_value": json.dumps(json_value(figure.value))}
        if figure.label:
            value = tag("dd", view.say(figure), **data)
            shown.append(tag("div", tag("dt", view.say(figure.label)), value))
        else:
            unshown.append(tag("span", hidden=True, **data))
    return [bool(shown) and tag("dl", shown, class_="pv-figures"), unshown]


def render_exhibit(view: View, exhibit: Chart | Comparison | ThrownDice) -> Html:
    if isinstance(exhibit, ThrownDice):
        return render_thrown_dice(view, exhibit)
    if isinstance(exhibit, Comparison):
        return _comparison(view, exhibit)
    return render_chart(view, exhibit)


def _comparison(view: View, comparison: Comparison) -> Html:
    def cells(texts: Sequence[object]) -> list[Cell]:
        return [Cell(view.say(DASH if text is None else text)) for text in texts]

    lines = [
        Line(cells(row), {"aria_current": "true" if index == comparison.best else None})
        for index, row in enumerate(comparison.rows)
    ]
    title = view.say(comparison.title)
    return render_grid(title, cells(comparison.headings), lines, captioned=True, class_="pv-frame pv-comparison")


def _step(view: View, rule_set: str, step: Step) -> Html:
    links = [
        tag(
            "a",
            view.say(note.label),
            href=view.link(rule_set, f"note-{note.id}"),
            data_kind=note.kind.value,
        )
        for note in step.notes
    ]
    if step.rule:
        links.insert(0, tag("a", view.say(Text(fr="Règle", en="Rule")), href=view.link(rule_set, step.rule)))
    return tag("li", view.say(step.text), ([" ", link] for link in links))
