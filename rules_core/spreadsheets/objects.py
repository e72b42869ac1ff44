"""From JSON's lists of objects to sheets, whose headings are the objects' keys."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rules_core.parsing import fold
from rules_core.spreadsheets.sheets import MOST_COLUMNS, Cell, Line, Sheet, filled, printable

_LARGEST_NUMBER = 10**15


def object_sheets(data: object, file: str) -> list[Sheet]:
    """A sheet for each list of objects, named after the key that holds it. Rows are counted from 1."""
    lists = list(_lists(data, ""))
    if not lists and isinstance(data, dict) and data:
        by_name = all(isinstance(value, dict) for value in data.values())
        lists = [("", [{"name": name} | value for name, value in data.items()] if by_name else [data])]
    sheets, seen = [], Counter[str]()
    for key, items in lists:
        seen[tab := printable(key)] += 1
        sheets.append(_sheet(items, file, tab if seen[tab] == 1 else f"{tab} ({seen[tab]})"))
    return sheets


def _lists(data: object, tab: str) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(data, list) and any(isinstance(item, dict) for item in data):
        yield tab, data
    elif isinstance(data, dict):
        for key, value in data.items():
            # A table's own JSON file gives its id beside its rows.
            yield from _lists(value, tab or (str(data.get("id", "")) if key == "rows" else key))


def _sheet(items: list[Any], file: str, tab: str) -> Sheet:
    rows = [dict(_members(item if isinstance(item, dict) else {"name": item})) for item in items]
    # The same key is often spelled in several cases.
    headings: dict[str, str] = {}
    for key in dict.fromkeys(key for row in rows for key in row):
        if len(headings) < MOST_COLUMNS:
            headings.setdefault(fold(key), key)

    def line(number: int, row: dict[str, Cell]) -> Line:
        cells = {fold(key): cell for key, cell in row.items() if cell.text}
        return Line(number, [cells.get(heading, Cell()) for heading in headings])

    header = Line(0, [Cell(printable(heading)) for heading in headings.values()])
    lines = filled(line(number, row) for number, row in enumerate(rows, 1))
    return Sheet(file, [header, *lines], tab, shows_numbers=False)


def _members(item: dict[str, Any]) -> Iterator[tuple[str, Cell]]:
    """An object in an object gives `name.fr` for a translation, and otherwise its own keys."""
    for key, value in item.items():
        if not isinstance(value, dict):
            yield key, _cell(value)
            continue
        for inner, each in value.items():
            yield f"{key}.{inner}" if inner in item or inner in ("fr", "en") else inner, _cell(each)


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return Cell(str(value).lower())
    if isinstance(value, int | float) and abs(value) < _LARGEST_NUMBER:
        return Cell(str(value), value)
    if isinstance(value, list):
        return Cell("/".join(_cell(each).text or "-" for each in value))
    return Cell("" if value is None else str(value).strip())
