"""The buttons and forms that every part of the fight's board is made of."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from rules_core.text import LABELLED, Text
from site_calculators.evaluation import is_shown, readable
from site_calculators.fields import Choice, Field, FreeText
from site_calculators.render.forms import render_field
from site_calculators.render.html import Html, button, scripted_form, tag
from site_calculators.render.view import View
from site_calculators.screen.combatant import COMBATANT
from site_calculators.screen.declarations import Tracker
from site_calculators.screen.fight import Fight
from site_calculators.screen.focus import Focus
from site_calculators.screen.replay import Entry, now


class Board(NamedTuple):
    """`errors` are those of the form that was just sent, by field. One that belongs to no field is under ""."""

    view: View
    log: Sequence[Entry]
    focus: Focus
    errors: Mapping[str, Text]

    @property
    def fight(self) -> Fight:
        return now(self.log)


def as_data(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def focus_button(view: View, label: object, focus: Focus, *, primary: bool = False, **attributes: Any) -> Html:
    return button(view.say(label), primary=primary, data_focus=as_data(focus), **attributes)


def panel_button(board: Board, label: Text, panel: str, *, is_open: bool, who: str = "") -> Html:
    """It shows one form, or hides it if it is on show."""
    focus: Focus = {"who": who, "panel": "" if is_open else panel}
    return focus_button(board.view, label, focus, data_opens=panel, aria_expanded=str(is_open).lower())


def command_button(view: View, label: object, do: str, *, primary: bool = False, **command: object) -> Html:
    return button(view.say(label), primary=primary, data_do=as_data({"do": do, **command}))


def figures_in_brief(figures: Iterable[tuple[Field, object]]) -> Text:
    """Each label with its value. A yes needs no value, and a no or an unknown is left out."""
    return Text.verbatim(" · ").join(
        field.label if value is True else _figure_in_brief(field, value)
        for field, value in figures
        if value is not None and value is not False
    )


def _figure_in_brief(field: Field, value: object) -> Text:
    is_words = isinstance(field, Choice | FreeText) or field.tables
    entry = LABELLED if is_words else Text.of("{label}\u00a0{value}")
    return entry.format(label=field.label, value=field.worded(value))


def heading(view: View, title: object) -> Html:
    """The title of what is open, and the button that closes it."""
    close = tag(
        "button", type="button", data_focus="{}", data_close=True, aria_label=view.say(Text(fr="Fermer", en="Close"))
    )
    return tag("div", tag("h3", view.say(title), class_="pv-block__title", tabindex=-1), close, class_="pv-block__head")


def form(
    board: Board, tracker: Tracker, fields: Sequence[Field], opening: Mapping[str, str], submit: Text, **command: object
) -> Html:
    """`opening` has the inputs that it shows until the reader types others."""
    view, typed = board.view, {**opening, **board.focus.get("typed", {})}
    rule_set = "" if tracker is COMBATANT else view.catalog.rule_set_of(Tracker, tracker.id)
    values = readable(fields, typed, view.lang, view.house)
    controls = [
        render_field(
            view,
            rule_set,
            field,
            values.get(field.name, typed.get(field.name)),
            "fight",
            shown=field.name in board.errors or is_shown(field, values),
            error=board.errors.get(field.name),
        )
        for field in fields
        if not field.options.get("carried")
    ]
    send = button(view.say(submit), primary=True, type="submit")
    return scripted_form(
        tag("div", controls, send, class_="pv-fields"),
        data_send=as_data(command),
        autocomplete="off",
        novalidate=True,
    )
