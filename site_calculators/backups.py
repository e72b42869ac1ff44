"""The worker's `backup` operation: what in a backup does not fit this site. The script has checked its shapes."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules_core.errors import quoted
from rules_core.tables import Table
from rules_core.text import Text
from site_calculators.house.stored import read_stored
from site_calculators.render.view import View
from site_calculators.screen.replay import faults
from site_calculators.worker import Request

Fault = tuple[str, str, str]
"""A table's id and a row's key, or a fight's id and an event's, then the message."""

_IN_TABLE = Text(fr="Table « {title} ». {why}", en="Table “{title}”. {why}")
_IN_UNKNOWN_TABLE = Text(fr="Table {id}. {why}", en="Table {id}. {why}")
_IN_FIGHT = Text(fr="Combat {name}. {why}", en="Fight {name}. {why}")


def operate(request: Request) -> dict[str, list[Fault]]:
    """Takes `rows` (the `house` section, as JSON text) and `fights`."""
    view, data = request.view, request.data
    return {
        "rows": list(_row_faults(view, data["rows"])),
        "events": [fault for fight in data["fights"] for fault in _event_faults(view, fight)],
    }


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
    for id, why in faults(view, [*fight["events"], *reversed(fight["undone"])]).items():
        message = _IN_FIGHT.format(name=quoted(fight["name"]), why=why) if fight["name"] else why
        yield fight["id"], id, view.say(message)
