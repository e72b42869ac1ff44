"""What the reader has open on the Screen. It is part of their place, and never of the fight."""

from collections.abc import Mapping
from typing import Any, TypedDict

from site_calculators.declarations import Calculator
from site_calculators.render.view import View
from site_calculators.runs.casting import candidates
from site_calculators.runs.onward import NOBODY, Way, owed_ways
from site_calculators.runs.playing import with_cast_rows
from site_calculators.runs.steps import Played, RunStep, play
from site_calculators.screen.fight import STAND_IN, Fight


class Focus(TypedDict, total=False):
    who: str
    """The participant whose card is open."""
    panel: str
    """The form that is open: one of that participant's, a kind to add, or the list of fights."""
    calculator: str
    cast: dict[str, str]
    is_casting: bool
    """Whether the reader is still asked who fills the calculator's other roles."""
    handed: dict[str, str]
    is_owed: bool
    """Whether the step is a test that someone owes, and so closes once it is made."""
    typed: dict[str, str]
    """What was typed in the open form."""
    whole_log: bool


def focus_on(way: Way) -> Focus:
    cast = {role: who for role, who in (way.step.cast or {}).items() if not who.startswith(STAND_IN)}
    return {"calculator": way.step.calculator, "cast": cast, "handed": dict(way.step.typed), "is_owed": way.is_owed}


def still_valid(view: View, fight: Fight, focus: Any) -> Focus:
    """The focus, or an empty one if Undo, another tab or an update has removed what it refers to."""
    named = [who for who in (focus.get("who"), *focus.get("cast", {}).values()) if who and who != NOBODY]
    has_calculator = focus.get("calculator") in (None, *view.catalog.ids(Calculator))
    if not has_calculator or any(who not in fight.present for who in named):
        return {}
    owed = map(focus_on, owed_ways(view, fight, named))
    valid: Focus = focus if not focus.get("is_owed") or any(each.items() <= focus.items() for each in owed) else {}
    return valid


def open_role(view: View, fight: Fight, focus: Focus) -> str | None:
    """The next role to ask about: one that someone could fill, and that no one's vehicle fills already."""
    if not focus.get("is_casting"):
        return None
    cast = focus["cast"]
    carriers = {fight.participants[who].aboard for who in cast.values() if who in fight.participants}
    for name, role in view.catalog.get(Calculator, focus["calculator"]).roles.items():
        free = {each.id for each in candidates(fight, role)} - set(cast.values())
        if name not in cast and free and not free & carriers:
            return name
    return None


def play_focus(view: View, fight: Fight, focus: Focus, more: Mapping[str, str] | None = None) -> tuple[View, Played]:
    step = RunStep(
        focus["calculator"], {**focus.get("handed", {}), **focus.get("typed", {}), **(more or {})}, focus["cast"]
    )
    view = with_cast_rows(view, fight, step)
    return view, play(view, fight, step)
