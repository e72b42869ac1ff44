"""A calculator's form: native controls that follow from the kinds of its fields."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.fields import Choice, Field, Integer, Option, YesNo, link_text
from site_calculators.render.answers import render_answer
from site_calculators.render.chains import render_chain
from site_calculators.render.html import Content, Html, join, scripted_form, tag
from site_calculators.render.marks import HOUSE_RULE, term_link
from site_calculators.render.view import View
from site_calculators.runs.steps import Played

# Above this, a number is quicker to type than to tap up to.
_HIGHEST_STEPPED = 100


def render_form(view: View, played: Played, edition: str, source: Html) -> Html:
    """The whole calculator, with its answer in place. `source` is the rule's highlighted code."""
    evaluation, calculator = played.evaluation, played.evaluation.calculator
    rule_set = view.catalog.rule_set_of(Calculator, calculator.id)
    fields = (
        render_field(
            view,
            rule_set,
            field,
            evaluation.values[field.name],
            calculator.id,
            shown=evaluation.applies(field),
        )
        for field in calculator.fields
    )
    without_script = Text(
        fr="Sans JavaScript, seule la réponse à cet exemple s'affiche.",
        en="Without JavaScript, only the answer to this example shows.",
    )
    return scripted_form(
        tag("div", tag("p", view.say(calculator.title), class_="pv-block__title"), class_="pv-block__head"),
        bool(calculator.roles) and tag("div", class_="pv-cast pv-screen-only"),
        tag("div", fields, class_="pv-fields"),
        tag("noscript", tag("p", view.say(without_script))),
        tag("div", class_="pv-calc__status"),
        tag("div", render_answer(view, evaluation, onward=render_chain(view, [], played, [], {})), class_="pv-answer"),
        tag("p", class_="pv-unseen pv-calc__announcer", role="status"),
        tag(
            "details",
            tag("summary", view.say(Text(fr="Voir le code Python", en="Show the Python"))),
            source,
            class_="pv-source",
        ),
        id=f"calc-{calculator.id}",
        class_="pv-block pv-calc",
        aria_label=view.say(calculator.title),
        data_calculator=calculator.id,
        data_rule_set=rule_set or None,
        data_state="prerendered",
        data_edition=edition,
        autocomplete="off",
        novalidate=True,
    )


def render_field(
    view: View,
    rule_set: str,
    field: Field,
    value: object,
    form: str,
    *,
    shown: bool = True,
    origin: Text | None = None,
    error: Text | None = None,
) -> Html:
    """One input with its label, hint and message. `form` keeps its ids unique on the page.

    `origin` says where its value comes from. A `value` that could not be read is given as the text that was typed.
    """
    id = f"{form}--{field.name}"
    hint, unit, term = field.options.get("hint"), field.options.get("unit"), field.options.get("term")
    label = join(
        view.say(field.label), unit is not None and [" ", tag("span", "(", view.say(unit), ")", class_="pv-unit")]
    )
    mark = origin is not None and tag("span", view.say(origin), class_="pv-origin")
    definition = [term and term_link(view, rule_set, term), mark]
    common = {"name": field.name, "aria_describedby": f"{id}-error" + (f" {id}-hint" if hint else "")}
    common |= {"aria_invalid": "true"} if error else {}
    body: Content
    if isinstance(field, YesNo):
        box = tag("input", type="checkbox", id=id, value="true", checked=bool(value), **common)
        body = tag("div", tag("label", box, tag("span", label)), definition, class_="pv-check")
    elif isinstance(field, Choice) and field.buttons:
        radios = (
            tag(
                "label",
                tag(
                    "input",
                    type="radio",
                    value=option.value,
                    checked=option.value == link_text(value),
                    **common,
                ),
                tag("span", view.say(option.label)),
            )
            for option in field.choices(view.house)
        )
        body = [
            tag("div", tag("span", label, id=f"{id}-label"), definition, class_="pv-label"),
            tag("div", radios, class_="pv-buttons", role="radiogroup", aria_labelledby=f"{id}-label"),
        ]
    else:
        control = (
            tag("select", render_options(view, field, link_text(value)), id=id, **common)
            if isinstance(field, Choice)
            else _text_control(view, field, value, id=id, **common)
        )
        body = [tag("div", tag("label", label, for_=id), definition, class_="pv-label"), control]
    return tag(
        "div",
        body,
        hint is not None and tag("p", view.say(hint), id=f"{id}-hint", class_="pv-hint"),
        tag("p", error is not None and view.say(error), id=f"{id}-error", class_="pv-error", hidden=not error),
        class_="pv-field",
        data_field=field.name,
        data_kind=field.kind,
        data_wide=_is_wide(view, field),
        hidden=not shown,
    )


def render_options(view: View, field: Field, selected: str | None = None) -> Html:
    """The entries of a field's list. The list that fills a number, or an optional one, opens on a blank."""

    def entries(options: Sequence[Option]) -> Iterator[Html]:
        for option in options:
            label = (view.say(option.label), option.house_rule and f" ({view.say(HOUSE_RULE)})")
            yield tag("option", *label, value=option.value, data_row=option.row, selected=option.value == selected)

    blank = field.default is None or not isinstance(field, Choice)
    groups = groupby(field.choices(view.house), key=lambda option: option.group)
    return join(
        blank and tag("option", view.say(Text(fr="Choisir…", en="Choose…")), value=""),
        (
            tag("optgroup", entries(list(options)), label=view.say(group)) if group else join(entries(list(options)))
            for group, options in groups
        ),
    )


def _is_wide(view: View, field: Field) -> bool:
    """Whether a field needs a phone's whole width."""
    if field.tables or field.options.get("rollable") or field.kind in ("boolean", "list", "text"):
        return True
    if field.kind == "expression":
        return field.default is not None
    long_labels = any(len(view.say(option.label)) > 12 for option in field.choices(view.house))
    return isinstance(field, Choice) and (field.buttons or long_labels)


def _text_control(view: View, field: Field, value: object, **attributes: object) -> Html:
    parts = [
        tag(
            "input",
            type="text",
            value=value if isinstance(value, str) else field.display(value, view.lang),
            inputmode=field.keypad,
            autocapitalize="off",
            spellcheck="false",
            enterkeyhint="done",
            **attributes,
        )
    ]
    # A phone's number pad has no minus sign, so these buttons are also the way below zero.
    if isinstance(field, Integer) and (field.minimum < 0 or field.maximum <= _HIGHEST_STEPPED):
        down = _stepper(view, field, -1, field.minimum, Text(fr="Diminuer : {x}", en="Decrease: {x}"))
        up = _stepper(view, field, 1, field.maximum, Text(fr="Augmenter : {x}", en="Increase: {x}"))
        parts = [down, *parts, up]
    if field.options.get("rollable"):
        label = view.say(Text(fr="Lancer : {x}", en="Roll: {x}").format(x=field.label))
        roll = view.say(Text(fr="Lancer", en="Roll"))
        parts.append(tag("button", roll, type="button", data_roll=field.name, aria_label=label))
    if field.tables:
        picker = render_options(view, field, link_text(value))
        parts.append(tag("select", picker, data_fills=field.name, aria_label=view.say(field.tables[0].title)))
    return tag("div", parts, class_="pv-control pv-control--picked" if field.tables else "pv-control")


def _stepper(view: View, field: Field, step: int, limit: float, label: Text) -> Html:
    return tag(
        "button",
        "+" if step > 0 else "−",
        type="button",
        data_step=step,
        data_limit=limit,
        aria_label=view.say(label.format(x=field.label)),
        tabindex=-1,
    )
