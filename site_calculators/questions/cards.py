"""A question's answer as HTML: its verdict, its inputs as chips that can be changed, and the way to its calculator."""

from collections.abc import Container

from rules_core.declarations import RuleSet
from rules_core.text import Text
from site_calculators.answer import ThrownDice
from site_calculators.declarations import Calculator
from site_calculators.fields import Choice, Field, YesNo, link_text
from site_calculators.questions.answers import Asked, remarks_on
from site_calculators.questions.subjects import is_asked
from site_calculators.render.dice import render_thrown_dice
from site_calculators.render.forms import render_options
from site_calculators.render.html import Content, Html, button, tag
from site_calculators.render.view import View
from site_calculators.runs import links
from site_calculators.runs.steps import ASSUMED

_UNDERSTOOD = Text(fr="Compris", en="Understood")
_ASSUMED = Text(fr="Supposé", en="Assumed")
_OPEN = Text(fr="Ouvrir le calculateur", en="Open the calculator")


def render_two_readings_notice(view: View) -> Html:
    doubt = Text(fr="Cette question peut se lire de deux façons.", en="This question can be read in two ways.")
    return tag("p", view.say(doubt), class_="pv-ask__doubt", data_part="doubt")


def render_refusal(view: View, why: Text) -> Html:
    return tag("p", view.say(why), class_="pv-ask__refusal", data_part="refusal")


def render_card(asked: Asked, position: int, edited: Container[str]) -> Html:
    """Each `data-part` is drawn again on its own, so that the chip which is being changed stays as it is."""
    reading, played, view = asked
    calculator, evaluation = reading.calculator, played.evaluation
    rule_set = view.catalog.rule_set_of(Calculator, calculator.id)
    game = bool(rule_set) and [tag("b", view.say(view.catalog.get(RuleSet, rule_set).title)), " › "]
    understood, assumed = [], []
    for field in calculator.fields:
        origin, value = played.origins.get(field.name), evaluation.values.get(field.name)
        is_given = field.name in reading.inputs or origin not in (None, ASSUMED)
        # An assumed input that is empty or zero gets no chip.
        if (
            is_given
            and not field.options.get("carried")
            and (field.name in reading.inputs or evaluation.applies(field))
        ):
            understood.append(_chip(asked, field, is_edited=False))
        elif (
            is_asked(field)
            and not field.options.get("rollable")
            and evaluation.applies(field)
            and (field.name in edited or _is_set(value))
        ):
            assumed.append(_chip(asked, field, is_edited=field.name in edited))
    cast = [
        tag("span", view.say(played.after.participants[id]), class_="pv-chip", data_part=f"who-{id}")
        for id in reading.cast.values()
    ]
    problems = [tag("p", view.say(why), class_="pv-ask__refusal") for why in evaluation.errors.values()]
    verdict = evaluation.answer and tag(
        "p", view.say(evaluation.answer.verdict), class_="pv-ask__verdict", data_tone=evaluation.answer.tone
    )
    exhibits = evaluation.answer.exhibits if evaluation.answer else ()
    dice = [render_thrown_dice(view, each) for each in exhibits if isinstance(each, ThrownDice)]
    remarks = [tag("p", view.say(remark), class_="pv-ask__remark") for remark in remarks_on(reading, edited)]
    return tag(
        "div",
        tag("p", game, view.say(calculator.title), class_="pv-ask__title", data_part="title"),
        tag("div", verdict or problems, dice, remarks, data_part="verdict"),
        _chips(view, "understood", _UNDERSTOOD, [*cast, *understood]),
        _chips(view, "assumed", _ASSUMED, assumed),
        tag("p", _tools(asked), class_="pv-ask__tools", data_part="tools"),
        class_="pv-ask",
        data_ask=calculator.id,
        data_rule_set=rule_set or None,
        data_part=position,
        role="group",
        aria_label=view.say(calculator.title),
    )


def _is_set(value: object) -> bool:
    return bool(value) and link_text(value) != "none"


def _chips(view: View, part: str, title: Text, chips: list[Html]) -> Content:
    heading = tag("span", view.say(title), class_="pv-ask__heading", data_part="heading")
    return bool(chips) and tag("div", heading, chips, class_="pv-ask__chips", data_part=part)


def _chip(asked: Asked, field: Field, *, is_edited: bool) -> Html:
    view, evaluation = asked.view, asked.played.evaluation
    value, unit = evaluation.values.get(field.name), field.options.get("unit")
    common = {"name": field.name, "aria_invalid": "true" if field.name in evaluation.errors else None}
    if isinstance(field, YesNo):
        control = tag("input", type="checkbox", checked=bool(value), **common)
    elif isinstance(field, Choice):
        size = f"--pv-letters:{len(view.say(field.worded(value)))}"
        control = tag("select", render_options(view, field, link_text(value)), style=size, **common)
    else:
        text = field.display(int(value) if isinstance(value, int) else value, view.lang)
        text = text if field.name in evaluation.values else link_text(asked.played.given.get(field.name))
        # A phone's number pad has no minus sign.
        keypad = "text" if getattr(field, "minimum", 0) < 0 else field.keypad
        size = f"--pv-letters:{max(len(text), 2)}"
        control = tag(
            "input",
            type="text",
            value=text,
            inputmode=keypad,
            style=size,
            autocomplete="off",
            autocapitalize="off",
            **common,
        )
    label = tag("span", view.say(field.label))
    return tag(
        "label",
        label,
        control,
        unit is not None and view.say(unit),
        class_="pv-chip",
        data_part=field.name,
        data_edited=is_edited,
    )


def _tools(asked: Asked) -> Content:
    reading, played, view = asked
    evaluation, id = played.evaluation, reading.calculator.id
    own = {links.CAST: links.write_cast(played.step.cast), links.FILLED_IN: links.filled_in(played)}
    query = links.permalink(view, played, own) if evaluation.answer else links.write_step(played.step)
    link = tag(
        "a",
        view.say(_OPEN),
        href=view.calculator_link(id, query),
        class_="pv-button",
        data_permalink=True,
        data_part="link",
    )
    label = view.say(Text(fr="Lancer", en="Roll"))
    return [link, asked.next_roll is not None and button(label, primary=True, data_part="roll")]
