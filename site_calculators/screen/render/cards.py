"""A participant's card: its state, and all that it can do."""

from collections.abc import Iterator, Mapping

from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.render.answers import render_exhibit, render_figures
from site_calculators.render.html import Content, Html, button_row, tag
from site_calculators.render.marks import row_name
from site_calculators.render.runs import banner
from site_calculators.render.view import View
from site_calculators.runs.onward import owed_ways
from site_calculators.runs.playing import with_cast_rows
from site_calculators.runs.steps import RunStep
from site_calculators.screen.changes import CONDITION, TURNS
from site_calculators.screen.combatant import COMBATANT
from site_calculators.screen.declarations import Action, Boxes, Status, Tracker
from site_calculators.screen.editing import edit_fields, edited_values
from site_calculators.screen.fight import Participant
from site_calculators.screen.focus import Focus, focus_on
from site_calculators.screen.kept_rows import changed_rows
from site_calculators.screen.render.controls import (
    Board,
    command_button,
    figures_in_brief,
    focus_button,
    form,
    heading,
    panel_button,
)
from site_calculators.screen.render.log import render_own_log
from site_calculators.screen.render.rows import condition_text

# No action's id starts with a dot.
_EDIT, _CONDITION = ".edit", ".condition"
_REMOVE = Text(fr="Retirer", en="Remove")
_IN_A_ROLE = Text.of("{title} ({role:lower})")


def render_card(board: Board, who: Participant) -> Html:
    view = with_cast_rows(board.view, board.fight, RunStep("", cast={"": who.id}))
    status = who.tracker.status(who.state)
    rows = [row for kept in who.rows.rows.values() for row in kept if row.house_rule or who.name]
    owed = [
        focus_button(view, way.label, focus_on(way), primary=True) for way in owed_ways(view, board.fight, [who.id])
    ]
    return tag(
        "div",
        heading(view, who),
        (tag("p", row_name(view, row), class_="pv-answer__house") for row in rows),
        _row_changed(board.view, who),
        tag("p", view.say(status.verdict), class_="pv-verdict", data_tone=status.tone),
        bool(who.note) and tag("p", who.note, class_="pv-fight__note"),
        button_row(owed),
        tag("div", _calculators(view, who), class_="pv-fight__plays"),
        _actions(board._replace(view=view), who),
        button_row(_conditions(view, who)),
        (_boxes(view, each) if isinstance(each, Boxes) else render_exhibit(view, each) for each in status.exhibits),
        render_figures(view, status.figures),
        _facts(view, who),
        _links(view, status),
        render_own_log(view, board.log, who.id),
        class_="pv-tracker",
    )


def _row_changed(view: View, who: Participant) -> Iterator[Html]:
    changed = Text(
        fr="La ligne « {row} » a changé depuis. Ce participant garde ses anciennes valeurs.",
        en="The row “{row}” has changed since. This participant keeps its former figures.",
    )
    take = command_button(view, Text(fr="Prendre les nouvelles", en="Take the new ones"), "take-rows", who=who.id)
    return (banner(view, changed.format(row=now), take) for _, _, now in changed_rows(view, who.rows))


def _calculators(view: View, who: Participant) -> list[Html]:
    """Those in which it acts come first. If its role is not always the same, each says which it is."""
    if who.tracker is COMBATANT:
        return []
    parts = []
    for calculator in view.catalog.all(Calculator, view.catalog.rule_set_of(Tracker, who.tracker.id)):
        roles = calculator.roles.items()
        fitting = [name for name, role in roles if role.tracker is who.tracker and role.fits(who.state)]
        parts += [(calculator, name) for name in fitting[:1]]
    parts.sort(key=lambda part: list(part[0].roles).index(part[1]))
    has_one_role = len({calculator.roles[name].label.en for calculator, name in parts}) == 1

    def play(calculator: Calculator, name: str) -> Html:
        role = calculator.roles[name].label
        is_plain = has_one_role or role == who.tracker.title
        label = calculator.title if is_plain else _IN_A_ROLE.format(title=calculator.title, role=role)
        focus: Focus = {"calculator": calculator.id, "cast": {name: who.id}, "is_casting": True}
        return focus_button(view, label, focus, data_plays=calculator.id)

    return [play(*part) for part in parts]


def _actions(board: Board, who: Participant) -> Content:
    view = board.view
    actions = [action for action in who.tracker.actions if action.when(who.state) and action.shown(who.state)]
    with_form = {each.id: each for each in actions if any(not field.options.get("carried") for field in each.fields)}
    panel = board.focus.get("panel", _usual_panel(board, who, with_form))
    buttons = [
        panel_button(board, action.label, action.id, is_open=action.id == panel, who=who.id)
        if action.id in with_form
        else command_button(view, action.label, "act", who=who.id, action=action.id)
        for action in actions
    ]
    tools = [
        panel_button(board, Text(fr="+ État", en="+ Condition"), _CONDITION, is_open=panel == _CONDITION, who=who.id),
        panel_button(board, Text(fr="Modifier", en="Edit"), _EDIT, is_open=panel == _EDIT, who=who.id),
        command_button(view, Text(fr="Copier", en="Copy"), "copy", who=who.id),
        command_button(view, _REMOVE, "change", who=who.id, action=".leave"),
    ]
    shown: Content = None
    if action := with_form.get(panel):
        opening = _remembered(board, who, action)
        shown = form(board, who.tracker, action.fields, opening, action.submit, do="act", who=who.id, action=action.id)
    elif panel == _CONDITION:
        shown = form(
            board, who.tracker, [CONDITION, TURNS], {}, Text(fr="Ajouter", en="Add"), do="condition", who=who.id
        )
    elif panel == _EDIT:
        fields, values = edit_fields(board.fight, who), edited_values(board.fight, who)
        shown = form(board, who.tracker, fields, values, Text(fr="Enregistrer", en="Save"), do="edit", who=who.id)
    return tag("div", button_row(buttons, tools), shown, class_="pv-fight__tools")


def _by_hand(board: Board, who: Participant) -> Iterator[Mapping[str, object]]:
    """Its changes that no calculator made, the latest first."""
    entries = (entry for entry in reversed(board.log) if not entry.event.get("step"))
    return (change for entry in entries for change in entry.event["changes"] if change["who"] == who.id)


def _usual_panel(board: Board, who: Participant, with_form: Mapping[str, Action]) -> str:
    """Open the form that was used last, since actions repeat. A general combatant starts on its damage form."""
    served = (str(change["action"]) for change in _by_hand(board, who) if change["action"] in with_form)
    return next(served, next(iter(with_form)) if who.tracker is COMBATANT else "")


def _remembered(board: Board, who: Participant, action: Action) -> dict[str, str]:
    last = next((change["inputs"] for change in _by_hand(board, who) if change["action"] == action.id), None)
    return {name: text for name, text in last.items() if name in action.remembers} if isinstance(last, dict) else {}


def _conditions(view: View, who: Participant) -> Iterator[Html]:
    label = Text(fr="Fin de l'état : {condition}", en="End: {condition}")
    for each in who.conditions:
        words = label.format(condition=condition_text(each))
        yield command_button(
            view, words, "change", who=who.id, action=".end-condition", inputs={"condition": each.name}
        )


def _facts(view: View, who: Participant) -> Content:
    """The figures that it supplies to calculators."""
    fields = (field for field in who.tracker.facts if field.default is None and not field.options.get("carried"))
    known = view.say(figures_in_brief((field, getattr(who.state, field.name)) for field in fields))
    return bool(known) and tag("p", known, class_="pv-hint")


def _boxes(view: View, boxes: Boxes) -> Html:
    caption = Text(fr="{title} : {filled} sur {total}", en="{title}: {filled} of {total}").format(
        title=boxes.title, filled=boxes.filled, total=boxes.total
    )
    cells = (
        tag("span", number in boxes.marks and view.say(boxes.marks[number]), data_filled=number <= boxes.filled)
        for number in range(1, boxes.total + 1)
    )
    row = tag("div", cells, class_="pv-boxes", data_tone=boxes.tone, aria_hidden="true")
    return tag("figure", tag("figcaption", view.say(caption)), row, class_="pv-chart")


def _links(view: View, status: Status) -> Content:
    links = [
        tag(
            "a",
            view.say(link.label),
            href=view.calculator_link(link.calculator, view.query(link.calculator, link.inputs)),
            data_next=link.calculator,
        )
        for link in status.links
    ]
    return bool(links) and tag("p", links, class_="pv-row-links")
