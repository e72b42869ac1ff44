"""The lists with which a reader says which column each unknown heading stands for."""

from collections.abc import Mapping, Sequence

from rules_core.spreadsheets.export import name_column
from rules_core.spreadsheets.headers import IGNORED, Header
from rules_core.spreadsheets.sheets import printable
from rules_core.text import Text
from site_calculators.render.html import Html, join, tag
from site_calculators.render.view import View

MATCH = "match:"
"""What the name of each list starts with. The heading follows."""

_MOST_HEADINGS = 40
_TITLE = Text(fr="Associer les en-têtes aux colonnes", en="Match the headings to columns")
_IGNORE = Text(fr="Ignorer", en="Ignore")
_CHOOSE = Text(fr="Choisir…", en="Choose…")


def read_matches(inputs: Mapping[str, str]) -> dict[str, str]:
    return {name.removeprefix(MATCH): column for name, column in inputs.items() if name.startswith(MATCH) and column}


def render_matching(view: View, headers: Sequence[Header], *, is_blocked: bool) -> Html:
    """Nothing, if every column has its heading. It is unfolded if the file `is_blocked` by more than bad rows."""
    lists: dict[str, Html] = {}
    is_in_use = False
    for header in headers:
        matched = {text: header.matches[text] for text in header.texts if text in header.matches}
        names = {*(column.name for column in header.missing), *matched.values()}
        columns = [each for each in (name_column(header.table), *header.table.columns) if each.name in names]
        # A column that may share another's cell is often missing, and needs no heading.
        if not matched and not is_blocked and all(column.follows for column in columns):
            continue
        is_in_use |= bool(matched)
        unknown = {text for _, text in header.unknown}
        choices = {IGNORED: _IGNORE} | {column.name: column.heading for column in columns}
        for text in (each for each in header.texts if columns and (each in unknown or each in matched)):
            chosen = matched.get(text, "" if is_blocked else IGNORED)
            lists.setdefault(
                text, _list(view, len(lists), text, choices if chosen else {"": _CHOOSE} | choices, chosen)
            )
    fields = tag("div", list(lists.values())[:_MOST_HEADINGS], class_="pv-fields")
    return join(bool(lists) and tag("details", tag("summary", view.say(_TITLE)), fields, open=is_blocked or is_in_use))


def _list(view: View, number: int, heading: str, choices: Mapping[str, Text], chosen: str) -> Html:
    id = f"house-match-{number}"
    options = (tag("option", view.say(label), value=name, selected=name == chosen) for name, label in choices.items())
    label = tag("label", printable(heading), for_=id, class_="pv-label")
    return tag("div", label, tag("select", options, id=id, name=MATCH + heading), class_="pv-field")
