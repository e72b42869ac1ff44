"""The worker's `screen` operation. Its `ask` names one of the questions below; Python itself stores nothing."""

from collections.abc import Callable, Mapping
from typing import Any

from rules_core.errors import InputError
from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.screen.combatant import COMBATANT
from site_calculators.screen.commands import Tap, carry_out
from site_calculators.screen.declarations import Tracker
from site_calculators.screen.focus import still_valid
from site_calculators.screen.render.board import StoredFights, render_board
from site_calculators.screen.render.controls import Board
from site_calculators.screen.replay import now, replay
from site_calculators.worker import Request

Data = Mapping[str, Any]


def operate(request: Request) -> Data:
    return _QUESTIONS[request.data["ask"]](request)


def _board(request: Request) -> Data:
    """The board for the request's events, and for its `fights`, `can_redo` and `focus`.

    A `command` is carried out first, with a new `id` and its form's `inputs`. The board is then as it will be once the
    reply's `event` is stored. `seed` is for tests.
    """
    view, data, events, event = request.view, request.data, request.events, None
    log = replay(view, events)
    focus = still_valid(view, now(log), data["focus"])
    errors: dict[str, Text] = {}
    if command := data.get("command"):
        try:
            event, focus = carry_out(
                Tap(view, log, focus, data["id"], data.get("inputs", {}), data.get("seed")), command
            )
        except InputError as error:
            errors = {(error.field in data.get("inputs", {}) and error.field) or "": error.message}
    if event:
        event = {"id": data["id"], **event}
        log = replay(view, [*events, event])
        focus = still_valid(view, now(log), focus)
    fights = data["fights"] or ([{"id": data["id"], "name": "", "size": 1}] if event else [])
    html = render_board(Board(view, log, focus, errors), StoredFights(fights, data["can_redo"] and not event))
    joined = [line.about for line in log[-1].lines if line.about] if event else []
    return {
        "html": html,
        "event": event,
        "focus": focus,
        "refusal": next(map(view.say, errors.values()), ""),
        "about": next(map(view.say, joined), ""),
    }


def _prepare(request: Request) -> Data:
    """Import what the first taps will need, while the reader is still looking at the list."""
    catalog, present = request.view.catalog, now(replay(request.view, request.events)).present.values()
    for rule_set in {
        catalog.rule_set_of(Tracker, each.tracker.id) for each in present if each.tracker is not COMBATANT
    }:
        catalog.all(Calculator, rule_set)
    return {}


def _locate(request: Request) -> Data:
    """The page that holds a pin's anchor today. A heading's id is only unique within its rule set."""
    view, data = request.view, request.data
    anchor, folder = data["anchor"], data["page"].partition("/")[0]
    for place, page in view.places.items():
        rule_set, _, id = place.partition("#")
        is_block = id.startswith(("table-", "calc-"))
        holds_card = id.startswith("cards-") and anchor.startswith(f"card-{id.removeprefix('cards-')}-")
        if holds_card or (id == anchor and (is_block or rule_set == folder)):
            return {"page": page}
    return {}


_QUESTIONS: dict[str, Callable[[Request], Data]] = {"board": _board, "prepare": _prepare, "locate": _locate}
