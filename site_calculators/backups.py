"""The worker's `backup` operation: what in a backup does not fit this site. The script has checked its shapes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from rules_core.errors import InputError, quoted
from rules_core.tables import Table
from rules_core.text import Text
from site_calculators.dice.tray import read_dice, replayed
from site_calculators.house.stored import read_stored
from site_calculators.render.view import View
from site_calculators.screen.replay import faults
from site_calculators.worker import Request

Fault = tuple[str, str, str]
"""A table's id and a row's key, a fight's id and an event's, or a section and an id. Then the message, if any."""

_IN_TABLE = Text(fr="Table « {title} ». {why}", en="Table “{title}”. {why}")
_IN_UNKNOWN_TABLE = Text(fr="Table {id}. {why}", en="Table {id}. {why}")
_IN_FIGHT = Text(fr="Combat {name}. {why}", en="Fight {name}. {why}")
_IN_FAVORITE = Text(fr="Favori {name}. {why}", en="Favorite {name}. {why}")
_IN_ROLL = Text(fr="Jet {name}. {why}", en="Roll {name}. {why}")
_WITH_ITS_LOG = Text(
    fr="{why} Son journal ({n} {n:ligne|lignes}) ne peut donc pas être importé non plus.",
    en="{why} Its log ({n} {n:line|lines}) cannot be imported either.",
)


def operate(request: Request) -> dict[str, list[Fault]]:
    """Takes `rows` (the `house` section, as JSON text), `fights`, `favorites` and `rolls`."""
    view, data = request.view, request.data
    return {
        "rows": list(_row_faults(view, data["rows"])),
        "events": [fault for fight in data["fights"] for fault in _event_faults(view, fight)],
        "dice": list(_dice_faults(view, data)),
    }


def _dice_faults(view: View, data: Mapping[str, Any]) -> Iterator[Fault]:
    for section, where in (("favorites", _IN_FAVORITE), ("rolls", _IN_ROLL)):
        for item in data.get(section, ()):
            try:
                read_dice(item["expression"])
                for roll in [item, *item.get("more", ())] if section == "rolls" else ():
                    replayed(roll)
            except InputError as error:
                name = quoted(item.get("name") or item["expression"])
                yield section, item["id"], view.say(where.format(name=name, why=error.message))


def _row_faults(view: View, rows: str) -> Iterator[Fault]:
    known = view.catalog.ids(Table)
    for id, record, why in read_stored(view.catalog, rows).misfits:
        if id in known:
            message = _IN_TABLE.format(title=view.catalog.get(Table, id).title, why=why)
        else:
            message = _IN_UNKNOWN_TABLE.format(id=quoted(id), why=why)
        yield id, record["key"], view.say(message)


def _event_faults(view: View, fight: Mapping[str, Any]) -> Iterator[Fault]:
    """What was undone is checked too, in the order in which it would be redone."""
    events = [*fight["events"], *reversed(fight["undone"])]
    found = faults(view, events)
    failed = [event for event in events if event["id"] in found]
    # If a participant could not join, its later events are counted under that one problem.
    joins: dict[str, str] = {}
    causes: dict[str, str] = {}
    for event in failed:
        if cause := next((joins[change["who"]] for change in event["changes"] if change["who"] in joins), None):
            causes[event["id"]] = cause
        else:
            joins |= {change["who"]: event["id"] for change in event["changes"] if change["action"] == ".join"}
    followers = Counter(causes.values())
    for id, why in found.items():
        message = _WITH_ITS_LOG.format(why=why, n=followers[id]) if followers[id] else why
        if fight["name"]:
            message = _IN_FIGHT.format(name=quoted(fight["name"]), why=message)
        yield fight["id"], id, "" if id in causes else view.say(message)
