"""Telling a table's rows from the section titles and the footnotes that people put among them."""

import re

from rules_core.measures import Wording
from rules_core.spreadsheets.headers import KEY, MARK, Header
from rules_core.spreadsheets.sheets import Line

_FIGURE = re.compile(r"\W*\d.{0,9}")
# A whole row in one cell, as when it has another separator than the header.
_UNSPLIT_ROW = re.compile(r"\D[,;\t|][+-]?\d|\d[;\t|]|(?: [+-]?\d+,?){4}")
_FOOTNOTE = re.compile(r"[*†‡#¹²³]|[(\[]\w[)\]]|(?:notes?|sources?|n\.?b\.?|remarques?)\s*(?::|$)", re.IGNORECASE)


def is_note(line: Line, header: Header, separator: str) -> bool:
    """Whether a line holds only words. If in doubt it counts as a row, so that what it lacks is reported."""
    # Unknown columns are ignored: a number or a formula is often filled down them, past the titles.
    columns = {heading.position: heading.column for heading in header.headings if heading.column is not MARK}
    written = {p: cell.text for p, cell in enumerate(line.cells) if p in columns and cell.text and not cell.continued}
    names = {position for position, column in columns.items() if column.name == "name"}
    values = {position for position, column in columns.items() if column is not KEY} - names
    if any(_FIGURE.fullmatch(written[position]) for position in values & written.keys()):
        return False
    if len(written) <= 1 and any(line.at(position).continued and line.at(position).text for position in values):
        return True
    has_swallowed_rows = separator and any(cell.fault for cell in line.cells)
    if not written or has_swallowed_rows or any(map(_UNSPLIT_ROW.search, written.values())):
        return False
    given = {
        columns[position].name
        for position, text in written.items()
        if isinstance(columns[position].measure, Wording) or re.search(r"\d", text)
    }
    if given >= {"name", *(column.name for column in header.table.columns if not column.optional)}:
        return False
    is_cut_up_by_its_commas = separator in (",", ";") and len(line.cells) <= max(columns)
    is_title = len(written) == 1 or written.keys() <= names
    return is_title or is_cut_up_by_its_commas or bool(_FOOTNOTE.match(written[min(written)]))
