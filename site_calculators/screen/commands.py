"""What a tap on the Screen asks for. Each gives the event to store, if any, and what to show next."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rules_core.dice import Roller
from rules_core.tables import Table
from site_calculators.evaluation import read_field, roll
from site_calculators.fields import as_typed
from site_calculators.render.view import View
from site_calculators.runs.onward import owed_ways, ways_on
from site_calculators.runs.recording import events_of
from site_calculators.runs.steps import Played, play
from site_calculators.screen import editing
from site_calculators.screen.changes import CONDITION, TURNS, apply_change, find_action, find_kind, require
from site_calculators.screen.fight import Change, Fight
from site_calculators.screen.focus import Focus, focus_on, play_focus
from site_calculators.screen.kept_rows import rows_among, write_rows
from site_calculators.screen.replay import Entry, now

Data = Mapping[str, Any]


class Tap(NamedTuple):
    """`id` is new, for the event and for anyone who joins. `inputs` are those of the form that was sent."""

    view: View
    log: Sequence[Entry]
    focus: Focus
    id: str
    inputs: Mapping[str, str]
    seed: str | None = None

    @property
    def fight(self) -> Fight:
        return now(self.log)

    def roller(self) -> Roller:
        from random import Random  # Only a roll pays for this import.

        return Random(self.seed)


class Done(NamedTuple):
    event: Data | None
    focus: Focus


def carry_out(tap: Tap, command: Data) -> Done:
    """Raises `InputError` if an input cannot be read, or if the fight's state does not allow it."""
    done = _COMMANDS[command["do"]](tap, command)
    fight = tap.fight
    for change in done.event["changes"] if done.event else ():
        fight, _ = apply_change(tap.view, fight, change)
    return done


def _with_changes(changes: Sequence[Change], focus: Focus) -> Done:
    return Done({"changes": list(changes)} if changes else None, focus)


def _add(tap: Tap, command: Data) -> Done:
    return _with_changes(editing.add(tap.view, tap.fight, tap.id, find_kind(tap.view, command["kind"]), tap.inputs), {})


def _enlist(tap: Tap, command: Data) -> Done:
    table = tap.view.house.apply(tap.view.catalog.get(Table, command["table"]))
    return _with_changes(editing.enlist(tap.view, tap.fight, tap.id, table, table[command["key"]]), {})


def _copy(tap: Tap, command: Data) -> Done:
    who = tap.fight.participants[command["who"]]
    changes = (change for entry in tap.log for change in entry.event["changes"])
    join = next(change for change in changes if (change["who"], change["action"]) == (who.id, ".join"))
    return _with_changes(editing.copy(tap.view, tap.fight, tap.id, who, join), {"who": who.id})


def _edit(tap: Tap, command: Data) -> Done:
    who = tap.fight.participants[command["who"]]
    return _with_changes(editing.edit(tap.view, tap.fight, tap.id, who, tap.inputs), {"who": who.id})


def _take_rows(tap: Tap, command: Data) -> Done:
    return _with_changes(list(editing.take_changed_rows(tap.view, tap.fight.participants[command["who"]])), tap.focus)


def _act(tap: Tap, command: Data) -> Done:
    """One of a participant's own actions, with its dice thrown."""
    view, who = tap.view, tap.fight.participants[command["who"]]
    action = find_action(who.tracker, command["action"])
    values = {
        field.name: read_field(field, tap.inputs.get(field.name), view.lang, view.house) for field in action.fields
    }
    for field in action.fields:
        require(view, field, values[field.name])
    if action.roll:
        values |= action.roll(values, tap.roller())
    rows = write_rows(view.catalog, rows_among(action.fields, values))
    return _with_changes([{"who": who.id, "action": action.id, "inputs": as_typed(values), **rows}], {"who": who.id})


def _add_condition(tap: Tap, command: Data) -> Done:
    values = {f.name: read_field(f, tap.inputs.get(f.name), tap.view.lang, tap.view.house) for f in (CONDITION, TURNS)}
    return _with_changes(
        [{"who": command["who"], "action": ".condition", "inputs": as_typed(values)}], {"who": command["who"]}
    )


def _change(tap: Tap, command: Data) -> Done:
    """A change that needs no form, such as the next turn."""
    change = {"who": command.get("who", ""), "action": command["action"], "inputs": command.get("inputs", {})}
    return _with_changes([change], {"who": change["who"]} if change["action"] == ".go" else tap.focus)


def _roll_initiative(tap: Tap, command: Data) -> Done:
    roller, changes = tap.roller(), []
    for who in tap.fight.present.values():
        if (dice := who.initiative) and dice.faces:
            score = dice.total(dice.roll(roller))
            changes.append({"who": who.id, "action": ".initiative", "inputs": as_typed({"score": score})})
    return _with_changes(changes, {})


def _settle(tap: Tap, command: Data) -> Done:
    """Throw every roll that the step on show still needs, and apply it."""
    view, played = play_focus(tap.view, tap.fight, tap.focus)
    rolled: dict[str, str] = {}
    roller = tap.roller()
    # One roll may clear a later one, which is then still to be thrown.
    thrown: set[str] = set()
    while (name := played.roll_due) and name not in thrown:
        thrown.add(name)
        rolled |= {name: ""} | roll(played.evaluation.calculator, played.given, name, roller, view.lang, view.house)
        view, played = play_focus(tap.view, tap.fight, tap.focus, rolled)
    done = _apply_step(tap, view, played)
    if not done.event:
        return Done(None, {**tap.focus, "typed": {**tap.focus.get("typed", {}), **rolled}})
    return done


def _apply_step(tap: Tap, view: View, played: Played) -> Done:
    """The first test that those involved then owe opens by itself."""
    if not played.evaluation.answer or played.refusal:
        return Done(None, tap.focus)
    (event,) = events_of(view, tap.fight, [played], tap.id)
    fight = tap.fight
    for change in event["changes"]:
        fight, _ = apply_change(view, fight, change)
    owed = owed_ways(view, fight, [*event["step"].get("cast", {}).values(), *_in_this_run(tap.log)])
    return Done(event, focus_on(owed[0]) if owed else {})


def _in_this_run(log: Sequence[Entry]) -> list[str]:
    """Those who took part in the latest steps, since anything else happened."""
    involved: list[str] = []
    for entry in reversed(log):
        if not entry.event.get("step"):
            break
        involved += (change["who"] for change in entry.event["changes"])
    return involved


def _follow(tap: Tap, command: Data) -> Done:
    """Go on to a step that the answer on show names, and keep what was typed for its participants."""
    view, played = play_focus(tap.view, tap.fight, tap.focus)
    way = next((each for each in ways_on(view, played, ()) if each.label.en == command["way"]), None)
    if not way:
        # What was typed just before the tap has changed the answer.
        return Done(None, tap.focus)
    left = play(view, tap.fight, way.leaving(played.step))
    event = _apply_step(tap, view, left).event
    if not event or not event["changes"]:
        return Done(None, focus_on(way))
    # A stand-in that has just joined goes on under its new id.
    joined = {played.cast[role]: who for role, who in event["step"].get("cast", {}).items()}
    cast = {role: joined.get(who, who) for role, who in (way.step.cast or {}).items()}
    return Done(event, focus_on(way._replace(step=way.step._replace(cast=cast))))


_COMMANDS: dict[str, Callable[[Tap, Data], Done]] = {
    "add": _add,
    "enlist": _enlist,
    "copy": _copy,
    "edit": _edit,
    "take-rows": _take_rows,
    "act": _act,
    "condition": _add_condition,
    "change": _change,
    "initiative": _roll_initiative,
    "settle": _settle,
    "follow": _follow,
}
