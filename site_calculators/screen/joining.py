"""Making the changes that bring someone into a fight."""

from collections.abc import Mapping

from rules_core.errors import InputError
from rules_core.house_rules import NO_HOUSE_RULES, HouseRules
from rules_core.text import Text
from site_calculators.evaluation import read_field
from site_calculators.fields import as_typed
from site_calculators.render.view import View
from site_calculators.screen.changes import apply_change
from site_calculators.screen.declarations import Tracker
from site_calculators.screen.fight import Change, Fight, Participant
from site_calculators.screen.kept_rows import rows_among, write_rows

MOST_PARTICIPANTS = 100


def joining(
    view: View,
    who: str,
    tracker: Tracker,
    typed: Mapping[str, str],
    name: str = "",
    source: HouseRules = NO_HOUSE_RULES,
) -> Change:
    """A checked set-up, with a copy of the rows that it names, or of the row that is its `source`."""
    values = {field.name: read_field(field, typed.get(field.name), view.lang, view.house) for field in tracker.fields}
    rows = write_rows(view.catalog, rows_among(tracker.fields, values) or source)
    return {"who": who, "action": ".join", "inputs": as_typed(values), "kind": tracker.id, "name": name, **rows}


def numbered(
    view: View, fight: Fight, change: Change, *, is_one_of_many: bool = False, becomes: object = None
) -> Change:
    """The same `.join`, with a number if someone already goes by that name.

    `becomes` is the state that gives it its name, if its facts are still to be set.
    """
    present = [each for each in fight.present.values() if not each.is_stand_in]
    if len(present) >= MOST_PARTICIPANTS:
        full = Text(fr="Un combat compte {n} participants au plus.", en="A fight has at most {n} participants.")
        raise InputError(full.format(n=MOST_PARTICIPANTS))
    joined = apply_change(view, fight, change)[0].participants[change["who"]]
    name = _bare_name(joined if becomes is None else joined._replace(state=becomes))
    taken = [each.number or 1 for each in present if _bare_name(each) == name]
    return {**change, "number": max(taken, default=0) + 1} if taken or is_one_of_many else change


def _bare_name(who: Participant) -> Text:
    return who._replace(number=None).text
