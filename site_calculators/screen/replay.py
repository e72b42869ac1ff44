"""From a fight's stored events to its state and its log. Only events are stored, never a state."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules_core.errors import InputError, quoted
from rules_core.text import Text
from site_calculators.render.view import View
from site_calculators.screen.changes import Line, apply_change
from site_calculators.screen.fight import Fight

Event = Mapping[str, Any]
"""What one tap did: an `id`, its `changes` and, if a calculator made them, that `step`."""


class Entry(NamedTuple):
    """An event, and the fight just after it. One that no longer applies is kept, and its `fault` says why."""

    event: Event
    fight: Fight
    lines: Sequence[Line]
    fault: Text | None = None


class _Latest:
    """The last replay. A tap adds one event to hundreds, or takes one back."""

    site: object = None
    entries: Sequence[Entry] = ()


def replay(view: View, events: Sequence[Event]) -> list[Entry]:
    site, log = (view.catalog, view.built_in, view.lang), []
    for entry, event in zip(_Latest.entries if _Latest.site == site else (), events, strict=False):
        if entry.event is not event and entry.event != event:
            break
        log.append(entry)
    if len(log) < len(events):
        for event in events[len(log) :]:
            log.append(_apply_event(view, now(log), event))
        _Latest.site, _Latest.entries = site, tuple(log)
    return log


def now(log: Sequence[Entry]) -> Fight:
    return log[-1].fight if log else Fight()


def _apply_event(view: View, before: Fight, event: Event) -> Entry:
    """Apply all of an event's changes, or none if one fails."""
    fight, lines = before, []
    for change in event["changes"]:
        try:
            fight, line = apply_change(view, fight, change)
        except InputError as error:
            named = fight.participants.get(change["who"]) or quoted(change.get("name") or change.get("kind") or "?")
            fault = Text(fr="{who} : {why}", en="{who}: {why}").format(who=named, why=error.message)
            return Entry(event, before, (), fault)
        lines.append(line)
    if kept := step_texts(event, "kept"):
        fight = fight._replace(kept={**fight.kept, **kept})
    return Entry(event, fight, lines)


def step_texts(event: Event, part: str) -> dict[str, str]:
    """One part of an event's `step`: its `cast`, `inputs`, `kept` inputs or `verdict`. Scripts check none of them."""
    found = (event.get("step") or {}).get(part)
    return {name: text for name, text in found.items() if isinstance(text, str)} if isinstance(found, dict) else {}


def faults(view: View, events: Sequence[Event]) -> dict[str, Text]:
    """By event id, the reason why it cannot be replayed."""
    return {entry.event["id"]: entry.fault for entry in replay(view, events) if entry.fault}
