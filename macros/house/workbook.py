"""The sheets of an xlsx or ods workbook that hold house rules, with their cells as a spreadsheet shows them."""

import datetime
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from openpyxl.utils.cell import range_boundaries

from macros.house.ods import Document, is_ods
from macros.house.xlsx import Contents, Package, Stored
from rules_core.errors import InputError
from rules_core.spreadsheets.numbers import LOOKS_LIKE_A_DATE
from rules_core.spreadsheets.sheets import (
    LOWEST_HEADER,
    MOST_BYTES,
    MOST_COLUMNS,
    MOST_LINES,
    OTHER_TAB,
    TOO_LARGE,
    Cell,
    Line,
    Remark,
    Sheet,
    column_letters,
    filled,
    listed,
)
from rules_core.text import Text

# In a number format: padding and colors, which show nothing, then words in quotes or letter by letter.
_FORMAT_PARTS = re.compile(r'[_*].|\[[^\]]*\]|"([^"]*)"|\\(.)|(%)')
_PERCENT = 100
_EMPTY = Cell()

_UNREADABLE = Text(
    fr="Ce classeur est illisible. Ouvrez-le dans votre tableur, puis enregistrez-le de nouveau en xlsx ou en CSV.",
    en="This workbook cannot be read. Open it in your spreadsheet, then save it again as xlsx or CSV.",
)
_UNCOMPUTED = Text(
    fr="Cette formule n'a jamais été calculée. Ouvrez le classeur dans un tableur, recalculez-le (Ctrl+Maj+F9 dans "
    "LibreOffice), puis enregistrez-le.",
    en="This formula was never computed. Open the workbook in a spreadsheet, recalculate it (Ctrl+Shift+F9 in "
    "LibreOffice), then save it.",
)
_DOUBTFUL_ZEROS = Text(
    fr="{n:La formule de la cellule|Les formules des cellules} {cells} {n:vaut|valent} 0, mais le classeur demande à "
    "être recalculé. Si ce résultat est faux, recalculez le classeur dans un tableur, puis enregistrez-le.",
    en="The {n:formula in cell|formulas in cells} {cells} {n:is|are} read as 0, but the workbook asks to be "
    "recalculated. If that result is wrong, recalculate the workbook in a spreadsheet, then save it.",
)
_HIDDEN = Text(fr="Feuille masquée, ignorée.", en="Hidden sheet, ignored.")
_HIDDEN_ROWS = Text(
    fr="{n:La ligne|Les lignes} {rows} {n:est masquée, mais elle est lue|sont masquées, mais elles sont lues} comme "
    "les autres. Pour écarter une ligne, supprimez-la.",
    en="{n:Row|Rows} {rows} {n:is|are} hidden, but read like the others. To leave a row out, delete it.",
)
_HIDDEN_COLUMNS = Text(
    fr="{n:La colonne|Les colonnes} {columns} {n:est masquée, mais elle est lue|sont masquées, mais elles sont lues} "
    "comme les autres.",
    en="{n:Column|Columns} {columns} {n:is|are} hidden, but read like the others.",
)


def read_workbook(
    content: bytes, file: str, room: int, is_wanted: Callable[[Sheet], bool], warn: Callable[[Remark], None]
) -> tuple[list[Sheet], int]:
    """The sheets that `is_wanted` picks from their first lines, and how much of `room` they take once unpacked."""
    try:
        # openpyxl warns of every feature that it could not save, and nothing is saved here.
        with (
            warnings.catch_warnings(action="ignore"),
            Document(content) if is_ods(content) else Package(content) as package,
        ):
            return _sheets(package, file, room, is_wanted, warn)
    except InputError:
        raise
    except Exception as error:  # A damaged workbook fails in a dozen ways, and openpyxl has no root error.
        raise InputError(_UNREADABLE) from error


def _sheets(
    package: Package | Document,
    file: str,
    room: int,
    is_wanted: Callable[[Sheet], bool],
    warn: Callable[[Remark], None],
) -> tuple[list[Sheet], int]:
    wanted, others, size = list[Sheet](), list[Sheet](), 0
    for tab in package.tabs():
        sheet = Sheet(file, (), tab.title)
        if tab.hidden:
            warn(Remark(sheet.source, _HIDDEN))
            continue
        if not is_wanted(sheet):
            top = sheet._replace(lines=_lines(package.read(tab, LOWEST_HEADER), zeros_are_results=True))
            if not is_wanted(top):
                if top.lines or tab.size > MOST_BYTES:
                    others.append(top)
                continue
        size += tab.size
        if size > room:
            raise InputError(TOO_LARGE)
        contents = package.read(tab, MOST_LINES + 1)
        zeros, has_results = _zeros(contents) if package.asks_to_recalculate else ([], True)
        lines = filled(_lines(contents, zeros_are_results=has_results))
        # The texts are stored apart from the sheet.
        size += sum(map(len, {cell.text for line in lines for cell in line.cells if cell.number is None}))
        if size > room:
            raise InputError(TOO_LARGE)
        for message in _cautions(contents, zeros if has_results else []):
            warn(Remark(sheet.source, message))
        if lines:
            wanted.append(sheet._replace(lines=lines))
    for sheet in others if wanted else ():
        warn(Remark(sheet.source, OTHER_TAB))
    # With none wanted, the reader says what the others lack.
    return wanted or others or [Sheet(file, ())], size


def _zeros(contents: Contents) -> tuple[list[str], bool]:
    """The cells whose formula gives 0, and whether another has a result. A program that computes none saves 0."""
    results = {
        f"{column_letters(position)}{number}": stored.value
        for number, row in contents.rows.items()
        for position, stored in row.items()
        if stored.formula
    }
    return [cell for cell, result in results.items() if result == 0], any(results.values())


def _cautions(contents: Contents, doubtful_zeros: Sequence[str]) -> Iterator[Text]:
    """Hidden rows and columns are read: a filter hides rows for a while, and a formula's column is often hidden."""
    if rows := [str(number) for number in contents.rows if number in contents.hidden_rows]:
        yield _HIDDEN_ROWS.format(n=len(rows), rows=listed(rows))
    used = {position for row in contents.rows.values() for position in row}
    if columns := [column_letters(position) for position in sorted(used & contents.hidden_columns)]:
        yield _HIDDEN_COLUMNS.format(n=len(columns), columns=listed(columns))
    if doubtful_zeros:
        yield _DOUBTFUL_ZEROS.format(n=len(doubtful_zeros), cells=listed(doubtful_zeros))


def _lines(contents: Contents, *, zeros_are_results: bool) -> list[Line]:
    rows = {
        number: [_cell(row[p], zeros_are_results) if p in row else _EMPTY for p in range(max(row) + 1)]
        for number, row in sorted(contents.rows.items())
    }
    for area in contents.merged:
        _spread(rows, area)
    return [Line(number, cells) for number, cells in rows.items()]


def _cell(stored: Stored, zeros_are_results: bool) -> Cell:
    value = stored.value
    if stored.formula and (value is None or not (value or zeros_are_results)):
        return Cell(stored.formula, fault=_UNCOMPUTED)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), fault=LOOKS_LIKE_A_DATE)
    if isinstance(value, bool) or not isinstance(value, int | float):
        # Excel writes the carriage return of a pasted line break this way.
        return Cell(str(value).replace("_x000D_", "").strip())
    # A format can show 1.5 as "1.50 m".
    shown = _FORMAT_PARTS.findall(stored.number_format.partition(";")[0])
    unit = "".join(map("".join, shown)).strip("+-− \u00a0\u202f")
    number = value * _PERCENT if any(percent for *_, percent in shown) else value
    return Cell(f"{number:.15g} {unit}".strip(), number, unit)


def _spread(rows: dict[int, list[Cell]], area: str) -> None:
    """A merged cell shows its value in every row and column that it covers, but only the first holds it."""
    left, top, right, bottom = (bound or 1 for bound in range_boundaries(area))
    right = min(right, MOST_COLUMNS)
    if top not in rows or left > len(rows[top]):
        return
    first = rows[top][left - 1]
    for number in takewhile(rows.__contains__, range(top, bottom + 1)):
        cells = rows[number]
        cells += [_EMPTY] * (right - len(cells))
        cells[left - 1 : right] = [first, *[first._replace(continued=True)] * (right - left)]
