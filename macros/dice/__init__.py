"""Dice in a finished page: buttons for those in its text, and for the tables that roll."""

from bisect import bisect_right
from itertools import accumulate

from selectolax.lexbor import LexborNode

from macros.dice.document import Piece, left_alone, runs_in, tables_in
from macros.dice.roll_tables import RollTable, find_roll_tables
from macros.dice.table_markup import mark_table
from rules_core.languages import Language
from site_calculators.dice.spotting import HINT, spot_dice


def mark_dice(body: LexborNode, lang: Language) -> list[RollTable]:
    """Add the buttons to a page's content, and give its tables that roll."""
    skipped = left_alone(body)
    found: list[RollTable] = []
    for table in list(tables_in(body, skipped)):
        if rolls := find_roll_tables(table):
            found += rolls
            mark_table(table, rolls, lang)
    skipped |= {cell.node.mem_id for roll in found for cell in roll.headings}
    skipped |= {button.mem_id for button in (body.css("[data-roll-table]") if found else ())}
    for run in list(runs_in(body, skipped)):
        _add_buttons(run)
    return found


def _add_buttons(run: list[Piece]) -> None:
    """Where tags cut an expression, as in "<b>1d8</b>+3", the part that has its first die rolls it all."""
    text = "".join(piece.text for piece in run)
    if not HINT.search(text):
        return
    starts = list(accumulate((len(piece.text) for piece in run), initial=0))
    done: dict[int, int] = {}
    for start, end, expression, _ in spot_dice(text):
        die = HINT.search(text, start, end)
        if not die or (piece := run[at := bisect_right(starts, die.start()) - 1]).is_left_alone:
            continue
        first, last = max(start, starts[at]), min(end, starts[at + 1])
        button = piece.node.parser.create_node("button")
        button.attrs["type"], button.attrs["data-dice"] = "button", expression
        button.insert_child(text[first:last])
        piece.node.insert_before(text[done.get(at, starts[at]) : first])
        piece.node.insert_before(button)
        done[at] = last
    for at, last in done.items():
        run[at].node.replace_with(text[last : starts[at + 1]])
