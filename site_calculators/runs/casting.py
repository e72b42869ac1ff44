"""Who fills a calculator's roles. Where nobody does, a stand-in remembers for the length of the run."""

from collections.abc import Mapping

from rules_core.house_rules import NO_HOUSE_RULES
from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.render.view import View
from site_calculators.screen.changes import read
from site_calculators.screen.declarations import Role, Tracker
from site_calculators.screen.fight import STAND_IN, Fight, Participant

Cast = Mapping[str, str]
"""A participant's id for each role."""


def candidates(fight: Fight, role: Role) -> list[Participant]:
    return [each for each in fight.order if each.tracker is role.tracker and role.fits(each.state)]


def fill_roles(view: View, fight: Fight, calculator: Calculator, wanted: Cast) -> tuple[Fight, dict[str, str]]:
    """A role that `wanted` leaves open goes to whoever carries one of the cast, or else to a stand-in.

    An id that nobody has asks for a new stand-in.
    """
    roles, present = calculator.roles, fight.present
    cast = {name: id for name, id in wanted.items() if name in roles and id in present}
    cast = {name: id for name, id in cast.items() if present[id].tracker is roles[name].tracker}
    for name, role in roles.items():
        if name in cast:
            continue
        carriers = [present[id].aboard for id in cast.values() if id in present]
        likely = [] if name in wanted else [*carriers, *(id for id in present if id.startswith(STAND_IN))]
        free = [id for id in likely if id in present and id not in cast.values()]
        cast[name] = next(
            (id for id in free if present[id].tracker is role.tracker and _is_idle(present[id], role, carriers)), ""
        )
        if not cast[name]:
            fight, cast[name] = with_stand_in(view, fight, role.tracker, role.label)
    return fight, {name: cast[name] for name in roles}


def _is_idle(who: Participant, role: Role, carriers: list[str]) -> bool:
    """A stand-in goes back to a role with the label that it was made for: a rammed car is not the next target."""
    return who.id in carriers or who.title == role.label


def with_stand_in(view: View, fight: Fight, tracker: Tracker, title: Text, aboard: str = "") -> tuple[Fight, str]:
    id = f"{STAND_IN}{1 + sum(each.is_stand_in for each in fight.participants.values())}"
    state = tracker.start(**read(view, tracker.fields, {}, NO_HOUSE_RULES))
    return fight.having(Participant(id, tracker, state, title, aboard=aboard)), id
