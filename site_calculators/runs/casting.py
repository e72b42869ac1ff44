"""Who fills a calculator's roles. An empty role gets a stand-in, which keeps its facts during the run."""

from collections.abc import Mapping
from itertools import chain, count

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
    carriers = [present[id].aboard for id in cast.values()]
    for name, role in roles.items():
        if name not in wanted:
            # A stand-in goes back to a role with the label that it was made for: a rammed car is not the next target.
            likely = [
                each
                for each in present.values()
                if each.id in carriers or (each.is_stand_in and each.title == role.label)
            ]
            free = [each for each in likely if each.tracker is role.tracker and each.id not in cast.values()]
            if free:
                cast[name] = min(free, key=lambda each: each.id not in carriers).id
        if name not in cast:
            fight, cast[name] = with_stand_in(view, fight, role.tracker, role.label, wanted.get(name, ""))
    return fight, {name: cast[name] for name in roles}


def with_stand_in(
    view: View, fight: Fight, tracker: Tracker, title: Text, id: str = "", *, aboard: str = ""
) -> tuple[Fight, str]:
    """It takes `id` if that is free for a stand-in, so that a link's cast still holds once one of them is replaced."""
    ids = chain([f"{aboard}r" if aboard else id], (f"{STAND_IN}{n}" for n in count(1)))
    id = next(each for each in ids if each.startswith(STAND_IN) and each not in fight.participants)
    state = tracker.start(**read(view, tracker.fields, {}, NO_HOUSE_RULES))
    return fight.with_participant(Participant(id, tracker, state, title, aboard=aboard)), id
