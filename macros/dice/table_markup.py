"""What a table that rolls gains: its buttons, and a number on each entry, which sorting then carries along."""

import json
from collections import defaultdict
from collections.abc import Sequence

from macros.dice.document import Cell, Row, Table
from macros.dice.roll_tables import RollTable
from macros.pages.markup import parse
from rules_core.languages import Language
from rules_core.text import Text
from site_calculators.render.html import button, tag

_ROLL = Text(fr="Lancer {die}", en="Roll {die}")
_ROLL_FOR = Text(fr="Lancer {die} : {subject}", en="Roll {die}: {subject}")


def mark_table(table: Table, rolls: Sequence[RollTable], lang: Language) -> None:
    """A button's `data-roll-table` is its expression, and its `data-entries` has each entry's ranges, by number."""
    buttons = []
    numbers: defaultdict[Row | Cell, list[str]] = defaultdict(list)
    for part, roll in enumerate(rolls, 1):
        entries = {f"{part}-{at}": entry for at, entry in enumerate(roll.entries, 1)}
        for number, (ranges, cells, rows) in entries.items():
            for holder in rows or cells:
                numbers[holder].append(number)
            # As text, "00" would come before "01–50".
            rank = ranges[0].high if ranges[0].low is None else ranges[0].low
            cells[0].node.attrs["data-range"], cells[0].node.attrs["data-sort"] = "", str(rank)
        subject = (roll.subject or str(part)) if len(rolls) > 1 else ""
        buttons.append(
            button(
                (_ROLL_FOR if subject else _ROLL).format(die=roll.die, subject=subject)[lang],
                data_roll_table=roll.expression,
                data_title=" · ".join(filter(None, (roll.title, subject))) or roll.subject,
                data_entries=json.dumps({n: entry.ranges for n, entry in entries.items()}, separators=(",", ":")),
            )
        )
    for row in parse(tag("div", buttons, class_="pv-roll-buttons pv-screen-only")).iter():
        table.node.insert_before(row)
    for holder, own in numbers.items():
        holder.node.attrs["data-entry"] = " ".join(own)
