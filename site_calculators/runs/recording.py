"""Turning what was played into a fight's events."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rules_core.errors import InputError
from rules_core.tables import json_value
from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.fields import as_typed
from site_calculators.picked import plain_values
from site_calculators.render.view import View
from site_calculators.runs.steps import Played
from site_calculators.screen.changes import apply_change
from site_calculators.screen.declarations import SET_FACTS, Tracker
from site_calculators.screen.fight import Change, Fight
from site_calculators.screen.joining import joining, numbered
from site_calculators.screen.kept_rows import rows_among, write_rows

Event = dict[str, Any]


class Offer(NamedTuple):
    label: Text
    events: list[Event]


def events_of(view: View, fight: Fight, run: Sequence[Played], id: str) -> list[Event]:
    """An event for each step. A stand-in that takes an effect joins the fight, and the others are forgotten."""
    final = run[-1].after.participants
    affected = {change["who"] for played in run for change in played.changes if change["action"] != SET_FACTS}
    ids = {who: f"{id}{who.replace('~', '-')}" for who in final if who in affected and final[who].is_stand_in}
    arrivals: list[Change] = []
    site = view._replace(house=view.built_in)
    for who, new in ids.items():
        arrivals.append(numbered(view, fight, joining(site, new, final[who].tracker, {}), becomes=final[who].state))
        fight, _ = apply_change(view, fight, arrivals[-1])
        fight = fight.with_participant(fight.participants[new]._replace(state=final[who].state))
    ids |= {who: who for who in final if not final[who].is_stand_in}
    for rider in (final[who] for who in ids if final[who].is_stand_in and final[who].aboard in ids):
        arrivals.append({"who": ids[rider.id], "action": ".describe", "inputs": {"aboard": ids[rider.aboard]}})
    events = [
        {
            "changes": [{**change, "who": ids[change["who"]]} for change in played.changes if change["who"] in ids],
            "step": _step(view, played, {role: ids[who] for role, who in played.cast.items() if who in ids}),
        }
        for played in run
    ]
    return [{"changes": [*arrivals, *events[0]["changes"]], "step": events[0]["step"]}, *events[1:]]


def _step(view: View, played: Played, cast: dict[str, str]) -> dict[str, Any]:
    evaluation = played.evaluation
    assert evaluation.answer
    step = {
        "calculator": evaluation.calculator.id,
        "cast": cast,
        "inputs": {name: text for name, text in as_typed(plain_values(evaluation.values)).items() if text},
        # No verdict is logged for a step that was replaced, or whose dice were not rolled.
        "verdict": json_value(evaluation.answer.verdict) if played.step.is_played and not played.roll_due else {},
        "kept": played.kept,
        **write_rows(view.catalog, rows_among(evaluation.calculator.fields, evaluation.values)),
    }
    return {name: part for name, part in step.items() if part}


def offers(view: View, fight: Fight, run: Sequence[Played], id: str) -> list[Offer]:
    """The ways in which the run on a page can go into `fight`."""
    last = run[-1]
    if not last.evaluation.calculator.roles:
        return list(_through_recordings(view, fight, last, id))
    has_effects = any(change["action"] != SET_FACTS for played in run for change in played.changes)
    involves_someone = any(not last.after.participants[who].is_stand_in for who in last.cast.values())
    if not all(played.evaluation.answer and not played.refusal for played in run):
        return []
    if not (has_effects or (involves_someone and not last.roll_due)):
        return []
    events = [each for each in events_of(view, fight, run, id) if each["changes"] or "verdict" in each["step"]]
    return [Offer(Text(fr="Noter dans le combat", en="Record in the fight"), events)]


def _through_recordings(view: View, fight: Fight, played: Played, id: str) -> Iterator[Offer]:
    """For a calculator with no roles, each tracker's `recordings` say whom its answer can apply to."""
    evaluation = played.evaluation
    assert evaluation.answer
    results = {figure.name: figure.value for figure in evaluation.answer.figures}
    for tracker in view.catalog.all(Tracker, view.catalog.rule_set_of(Calculator, evaluation.calculator.id)):
        for way in (way for way in tracker.recordings if way.calculator == evaluation.calculator.id):
            label = Text(fr="Noter sur {who}", en="Record on {who}")
            targets: list[tuple[Text, str, list[Change]]] = [
                (label.format(who=each), each.id, []) for each in fight.order if each.tracker is tracker
            ]
            with suppress(InputError):
                new = numbered(view, fight, joining(view, id, tracker, as_typed(way.setup(evaluation.values))))
                label = Text(fr="Nouveau participant : {kind:lower}", en="New participant: {kind:lower}")
                targets.append((label.format(kind=tracker.title), id, [new]))
            for label, who, changes in targets:
                # A participant whose state does not allow it is not offered.
                with suppress(InputError):
                    joined = apply_change(view, fight, changes[0])[0] if changes else fight
                    if event := way.event(joined.participants[who].state, evaluation.values, results):
                        change = {"who": who, "action": event.action, "inputs": as_typed(event.inputs)}
                        apply_change(view, joined, change)
                        yield Offer(label, [{"changes": [*changes, change], "step": _step(view, played, {"": who})}])
