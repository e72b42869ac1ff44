"""Dice in a finished page: buttons for those in its text, and for the tables that roll."""

from collections.abc import Iterator

from macros.dice.document import Edit, Run, edited, read_document
from macros.dice.roll_tables import RollTable, find_roll_tables
from macros.dice.table_markup import table_edits
from rules_core.formats import Language
from site_calculators.dice.buttons import dice_button
from site_calculators.dice.spotting import HINT, spot_dice
from site_calculators.render.html import Html


def mark_dice(html: str, lang: Language) -> tuple[str, list[RollTable]]:
    """The content with its buttons, and its tables that roll. All else stays as it was written, byte for byte."""
    if "<table" not in html.lower() and not HINT.search(html):
        return html, []
    document = read_document(html)
    edits: list[Edit] = []
    found: list[RollTable] = []
    for table in document.tables:
        if rolls := find_roll_tables(table):
            found += rolls
            edits += table_edits(table, rolls, lang)
    headings = {cell for roll in found for cell in roll.headings}
    edits += (edit for run in document.runs if run.cell not in headings for edit in _buttons(html, run))
    return edited(html, edits), found


def _buttons(html: str, run: Run) -> Iterator[Edit]:
    """Where tags cut an expression, as in "<b>1d8</b>+3", the part that has its first die rolls it all."""
    text = run.text
    for start, end, expression, _ in spot_dice(text):
        die = HINT.search(text, start, end)
        if die and (place := run.source(start, end, around=die.start())):
            yield Edit(*place, dice_button(expression, Html(html[place[0] : place[1]])))
