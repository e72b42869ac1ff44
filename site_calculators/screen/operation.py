"""The worker's `screen` operation. Its `ask` names one of the questions below; Python itself stores nothing."""

from collections.abc import Callable, Mapping
from typing import Any

from site_calculators.render.view import View
from site_calculators.worker import Request

Data = Mapping[str, Any]


def operate(request: Request) -> Data:
    return _QUESTIONS[request.data["ask"]](request.view, request.data)


def _locate(view: View, data: Data) -> Data:
    """The page that holds a pin's anchor today. A heading's id is only unique within its rule set."""
    anchor, folder = data["anchor"], data["page"].partition("/")[0]
    for place, page in view.places.items():
        rule_set, _, id = place.partition("#")
        is_block = id.startswith(("table-", "calc-"))
        holds_card = id.startswith("cards-") and anchor.startswith(f"card-{id.removeprefix('cards-')}-")
        if holds_card or (id == anchor and (is_block or rule_set == folder)):
            return {"page": page}
    return {}


_QUESTIONS: dict[str, Callable[[View, Data], Data]] = {"locate": _locate}
