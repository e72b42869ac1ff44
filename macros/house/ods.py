"""What an ods file stores, in the same form as an xlsx file's.

The file is streamed, and the million empty rows that can end a sheet stay folded.
"""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import islice
from xml.etree.ElementTree import Element, iterparse

from macros.house.xlsx import Contents, Stored, Tab
from rules_core.errors import InputError
from rules_core.spreadsheets.sheets import MOST_BYTES, MOST_COLUMNS, MOST_LINES, TOO_LARGE, column_letters

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text", "style")
)
_CELLS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")
_SPACES = (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break")
_CONTENT = "content.xml"
# All the sheets are in one part, where a cell takes some twenty times the room of its text.
_LARGEST_CONTENT = 20 * MOST_BYTES
_FIGURE = re.compile(r"[+−-]?\d(?:[\d\s.,']*\d)?(?:E[+-]?\d+)?(?:/\d+)?")


@dataclass
class _Sheet:
    """`runs` holds each row once, with the numbers that it is repeated on."""

    title: str
    hidden: bool
    runs: list[tuple[range, dict[int, Stored], bool]] = field(default_factory=list)
    merged: list[str] = field(default_factory=list)
    hidden_columns: set[int] = field(default_factory=set)
    size: int = 0
    height: int = 0
    width: int = 0


def is_ods(content: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return _CONTENT in archive.NameToInfo


class Document(AbstractContextManager["Document"]):
    """An open workbook."""

    asks_to_recalculate = False

    def __init__(self, content: bytes) -> None:
        self._sheets: list[_Sheet] = []
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if archive.getinfo(_CONTENT).file_size > _LARGEST_CONTENT:
                raise InputError(TOO_LARGE)
            with archive.open(_CONTENT) as stream:
                self._parse(iterparse(stream, ("start", "end")))

    def __exit__(self, *error: object) -> None:
        self._sheets.clear()

    def tabs(self) -> list[Tab]:
        return [Tab(each.title, each.hidden, str(index), each.size) for index, each in enumerate(self._sheets)]

    def read(self, tab: Tab, most_rows: int) -> Contents:
        sheet = self._sheets[int(tab.part)]
        rows = list(islice(((n, cells, hidden) for run, cells, hidden in sheet.runs for n in run), most_rows))
        hidden_rows = {number for number, _, hidden in rows if hidden}
        return Contents({number: cells for number, cells, _ in rows}, sheet.merged, hidden_rows, sheet.hidden_columns)

    def _parse(self, events: Iterator[tuple[str, Element]]) -> None:
        hiding_styles = set()
        for event, node in events:
            if event == "start":
                if node.tag == f"{_TABLE}table":
                    hidden = node.get(f"{_TABLE}style-name") in hiding_styles
                    self._sheets.append(_Sheet(node.get(f"{_TABLE}name", ""), hidden))
            elif node.tag == f"{_STYLE}style":
                if any(each.get(f"{_TABLE}display") == "false" for each in node):
                    hiding_styles.add(node.get(f"{_STYLE}name"))
            elif node.tag == f"{_TABLE}table-column":
                _add_columns(self._sheets[-1], node)
            elif node.tag == f"{_TABLE}table-row":
                _add_rows(self._sheets[-1], node)
                node.clear()


def _add_columns(sheet: _Sheet, column: Element) -> None:
    first, sheet.width = sheet.width, sheet.width + _count(column, "columns-repeated")
    if _is_hidden(column):
        sheet.hidden_columns.update(range(first, min(sheet.width, MOST_COLUMNS)))


def _add_rows(sheet: _Sheet, row: Element) -> None:
    top, sheet.height = sheet.height + 1, sheet.height + _count(row, "rows-repeated")
    if len(sheet.runs) > MOST_LINES or sheet.size > MOST_BYTES:
        return
    cells: dict[int, Stored] = {}
    left = 0
    for cell in (each for each in row if each.tag in _CELLS):
        positions = range(left, min(left + _count(cell, "columns-repeated"), MOST_COLUMNS))
        # A covered cell keeps what it held before it was merged, and shows none of it.
        if positions and cell.tag == _CELLS[0] and (stored := _stored(cell)):
            cells |= dict.fromkeys(positions, stored)
            across, down = _count(cell, "columns-spanned"), _count(cell, "rows-spanned")
            if across * down > 1:
                right = min(left + across, MOST_COLUMNS) - 1
                sheet.merged.append(f"{column_letters(left)}{top}:{column_letters(right)}{top + down - 1}")
        left = positions.stop
    if cells:
        run = range(top, sheet.height + 1)
        sheet.runs.append((run, cells, _is_hidden(row)))
        sheet.size += len(run) * sum(len(str(each.value)) + 1 for each in cells.values())


def _stored(cell: Element) -> Stored | None:
    shown = "\n".join(map(_text, cell.iterfind(f"{_TEXT}p"))).strip()
    kind, formula = cell.get(f"{_OFFICE}value-type"), cell.get(f"{_TABLE}formula", "").removeprefix("of:")
    # A formula that failed has the number 0, and shows its error.
    if kind in ("float", "percentage", "currency") and not re.match(r"#[A-Z]|Err ?:", shown):
        number = float(cell.get(f"{_OFFICE}value", ""))
        unit = _FIGURE.sub("", shown).replace('"', '"\\""').strip() if _FIGURE.search(shown) else ""
        number_format = "%" if kind == "percentage" else f'"{unit}"'
        return Stored(int(number) if number.is_integer() else number, number_format, formula)
    if kind == "date":
        return Stored(datetime.date.fromisoformat(cell.get(f"{_OFFICE}date-value", "")[:10]), "", formula)
    if kind == "boolean":
        return Stored(cell.get(f"{_OFFICE}boolean-value") == "true", "", formula)
    if shown := shown or cell.get(f"{_OFFICE}string-value", "").strip():
        return Stored(shown, "", formula)
    is_uncomputed = formula and not kind and cell.find(f"{_TEXT}p") is None
    return Stored(None, "", formula) if is_uncomputed else None


def _text(node: Element) -> str:
    inner = ((" " if child.tag in _SPACES else _text(child)) + (child.tail or "") for child in node)
    return (node.text or "") + "".join(inner)


def _count(node: Element, what: str) -> int:
    return max(int(node.get(f"{_TABLE}number-{what}", "1")), 1)


def _is_hidden(node: Element) -> bool:
    return node.get(f"{_TABLE}visibility", "visible") != "visible"
