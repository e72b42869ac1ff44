"""A calculator, played on the Screen: it asks only for the inputs that are not known yet."""

from collections.abc import Iterator

from rules_core.errors import InputError
from rules_core.tables import Row
from rules_core.text import Text
from site_calculators.answer import ThrownDice
from site_calculators.declarations import Calculator
from site_calculators.fields import Field
from site_calculators.render.answers import render_exhibit, render_verdict, render_working
from site_calculators.render.forms import render_field
from site_calculators.render.html import Content, Html, button, button_row, scripted_form, tag
from site_calculators.render.runs import NOT_IN_THE_FIGHT, render_assumptions, who_is
from site_calculators.render.view import View
from site_calculators.runs.casting import candidates
from site_calculators.runs.links import with_rows
from site_calculators.runs.onward import NOBODY, Way, is_on_show, owed_ways, ways_on
from site_calculators.runs.steps import ASSUMED, Played, RunStep, play
from site_calculators.screen.focus import Focus, focus_on, open_role, play_focus
from site_calculators.screen.kept_rows import read_rows
from site_calculators.screen.render.controls import (
    Board,
    as_data,
    command_button,
    figures_in_brief,
    focus_button,
    heading,
)
from site_calculators.screen.render.log import sentences
from site_calculators.screen.replay import now, step_texts


def render_step(board: Board) -> Html:
    view, focus = board.view, board.focus
    calculator = view.catalog.get(Calculator, focus["calculator"])
    cast = [board.fight.participants.get(focus["cast"].get(role, "")) for role in calculator.roles]
    names = Text.verbatim(" → ").join(who for who in cast if who)
    title = Text.of("{names} — {title}").format(names=names, title=calculator.title) if names.en else calculator.title
    role = open_role(view, board.fight, focus)
    return tag(
        "div",
        heading(view, title),
        _role_picker(board, calculator, role) if role else _form(board),
        data_playing=calculator.id,
    )


def _role_picker(board: Board, calculator: Calculator, name: str) -> Content:
    view, focus, role = board.view, board.focus, calculator.roles[name]

    def pick(label: object, who: str) -> Html:
        picked: Focus = {**focus, "cast": {**focus["cast"], name: who}}
        return focus_button(view, label, picked, primary=who != NOBODY, data_picks=who)

    free = [each for each in candidates(board.fight, role) if each.id not in focus["cast"].values()]
    return [
        tag("p", view.say(who_is(role)), class_="pv-label"),
        button_row((pick(each, each.id) for each in free), pick(NOT_IN_THE_FIGHT, NOBODY)),
    ]


def _form(board: Board) -> Html:
    view, played = play_focus(board.view, board.fight, board.focus)
    evaluation, typed = played.evaluation, board.focus.get("typed", {})
    rule_set = view.catalog.rule_set_of(Calculator, evaluation.calculator.id)

    def control(field: Field) -> Html:
        value = evaluation.values.get(field.name, played.given.get(field.name))
        origin, error = played.origins.get(field.name), evaluation.errors.get(field.name)
        return render_field(
            view, rule_set, field, value, "fight", shown=evaluation.applies(field), origin=origin, error=error
        )

    fields = [f for f in evaluation.calculator.fields if not f.options.get("carried") or f.name in evaluation.errors]
    known = [
        field
        for field in fields
        if field.name in played.given and field.name not in typed and field.name not in evaluation.errors
        if played.origins.get(field.name) is not ASSUMED and not field.options.get("always_asked")
    ]
    listed = figures_in_brief((f, evaluation.values[f.name]) for f in known if evaluation.applies(f))
    summary = Text(fr="Déjà connu — {values}", en="Already known — {values}").format(values=listed)
    action = Text(fr="Lancer les dés", en="Roll") if played.roll_due else Text(fr="Appliquer", en="Apply")
    ready = evaluation.answer is not None and not played.refusal
    return scripted_form(
        tag(
            "details",
            tag("summary", view.say(summary), data_live="known"),
            tag("div", map(control, known), class_="pv-fields"),
            data_part="known",
            hidden=not listed.en,
        ),
        tag("div", (control(field) for field in fields if field not in known), class_="pv-fields"),
        tag(
            "details",
            tag("summary", view.say(Text(fr="Chances et détail du calcul", en="Odds and working"))),
            tag("div", render_working(view, evaluation), data_live="working"),
            data_part="working",
        ),
        tag("div", button_row(_other_ways(board, view, played)), data_live="ways"),
        tag(
            "div",
            tag("div", render_verdict(view, evaluation), render_assumptions(view, played)),
            button(
                view.say(action), primary=True, type="submit", data_settle=True, aria_disabled=None if ready else "true"
            ),
            class_="pv-fight__verdict",
            data_live="verdict",
        ),
        data_send=as_data({"do": "settle"}),
        autocomplete="off",
        novalidate=True,
    )


def _other_ways(board: Board, view: View, played: Played) -> Iterator[Html]:
    """The steps that this answer names, and the other tests that are owed."""
    for way in ways_on(view, played, ()):
        if played.evaluation.answer and way.next in played.evaluation.answer.next_steps and _names_everyone(view, way):
            yield command_button(view, way.label, "follow", way=way.label.en)
    for way in owed_ways(view, board.fight, board.fight.participants):
        if not is_on_show(way, played):
            yield focus_button(view, way.label, focus_on(way))


def _names_everyone(view: View, way: Way) -> bool:
    """In a fight, passengers are not "the next one": each owes a test under their own name.

    Someone new is named if the step hands on the row that they come from, as it does for the wall beside a door.
    """
    roles = view.catalog.get(Calculator, way.step.calculator).roles
    newcomers = [roles[name] for name, who in (way.step.cast or {}).items() if who == NOBODY]
    rows = {name for name, value in way.next.inputs.items() if isinstance(value, Row)}
    return all(role.supplies.keys() & rows for role in newcomers)


def render_latest(board: Board) -> Content:
    """What the last tap did, with its dice and, if nothing else is open, where it can lead."""
    if not board.log:
        return None
    view, entry = board.view, board.log[-1]
    dice = [line.dice for line in entry.lines if line.dice]
    onward = []
    if (played := _played_again(board)) and (answer := played.evaluation.answer):
        dice = [each for each in answer.exhibits if isinstance(each, ThrownDice)] or dice
        named = [
            way for way in ways_on(view, played, ()) if way.next in answer.next_steps and _names_everyone(view, way)
        ]
        ways = [way for way in named if not (way.next.instead or way.next.assuming)]
        ways += owed_ways(view, board.fight, played.cast.values())
        onward = [focus_button(view, way.label, focus_on(way), primary=True) for way in ways if not board.focus]
    shown = [tag("div", sentences(view, entry), data_announced=True), (render_exhibit(view, each) for each in dice)]
    return tag("div", shown, bool(onward) and button_row(onward), class_="pv-fight__latest")


def _played_again(board: Board) -> Played | None:
    event = board.log[-1].event
    step = event.get("step") or {}
    if step.get("calculator") not in board.view.catalog.ids(Calculator) or board.log[-1].fault:
        return None
    try:
        view = with_rows(board.view, read_rows(board.view.catalog, str(step.get("rows", ""))))
    except InputError:
        return None
    cast = step_texts(event, "cast")
    # Those who joined in this very event are only in the fight after it.
    fight = board.fight._replace(participants={**board.fight.participants, **now(board.log[:-1]).participants})
    return play(view, fight, RunStep(step["calculator"], step_texts(event, "inputs"), cast, is_played=False))
