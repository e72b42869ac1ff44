"""What an xlsx file stores, unpacked only as far as it is asked for.

`openpyxl.load_workbook` would unpack every text and every chart's picture. It also gives either formulas or their
results, and as a stream it tells nothing of merged or hidden cells. So its parts are put together here.
"""

import io
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any, NamedTuple, Self

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import fromstring, iterparse

from rules_core.errors import InputError
from rules_core.spreadsheets.sheets import MOST_BYTES, MOST_COLUMNS, TOO_LARGE
from rules_core.text import Text

LARGEST_WORKBOOK = 250_000_000
"""With its pictures and its other sheets."""
_WORKBOOK_TOO_LARGE = Text(
    fr="Ce classeur dépasse {n} Mo. Copiez les règles maison dans un classeur à part.",
    en="This workbook is over {n} MB. Copy the house rules to a workbook of their own.",
).format(n=LARGEST_WORKBOOK // 1_000_000)

# A real sheet packs about ten to one, and a zip bomb a thousand to one.
_SUSPECT_RATIO = 100
_MOST_SUSPECT_BYTES = 2 * MOST_BYTES
_MAIN = f"{{{SHEET_MAIN_NS}}}"
_TRUE = ("1", "true")
_XLSXWRITER_CALC_ID = "124519"


class Stored(NamedTuple):
    """A cell. With a `formula`, its `value` is the saved result, or None if there is none."""

    value: Any
    number_format: str
    formula: str


class Tab(NamedTuple):
    """`part` says where it is in its file, and `size` what it takes once unpacked."""

    title: str
    hidden: bool
    part: str
    size: int


class Contents(NamedTuple):
    """Rows are numbered from 1 and columns from 0. Only the cells that hold something are there."""

    rows: dict[int, dict[int, Stored]]
    merged: list[str]
    hidden_rows: set[int]
    hidden_columns: set[int]


class Package(ExitStack):
    """An open workbook. `asks_to_recalculate` says that the formulas' saved results may be wrong."""

    def __init__(self, content: bytes) -> None:
        super().__init__()
        if len(content) > LARGEST_WORKBOOK:
            raise InputError(_WORKBOOK_TOO_LARGE)
        self._reader: Any = ExcelReader(io.BytesIO(content), read_only=True, keep_links=False)
        self._archive: zipfile.ZipFile = self.enter_context(self._reader.archive)

    def __enter__(self) -> Self:
        reader = self._reader
        _refuse_bombs(self._archive.infolist())
        reader.read_manifest()
        reader.read_workbook()
        apply_stylesheet(self._archive, reader.wb)
        formats = BUILTIN_FORMATS | dict(enumerate(reader.wb._number_formats, BUILTIN_FORMATS_MAX_SIZE))
        self._formats = {id: formats.get(style.numFmtId, "") for id, style in enumerate(reader.wb._cell_styles)}
        self._texts = _SharedTexts(self._shared_texts())
        self.asks_to_recalculate = _asks_to_recalculate(self._archive.read(reader.parser.workbook_part_name))
        return self

    def tabs(self) -> list[Tab]:
        tabs = [
            Tab(sheet.name, sheet.state != "visible", link.target, self._archive.NameToInfo[link.target].file_size)
            for sheet, link in self._reader.parser.find_sheets()
            if "chartsheet" not in link.Type and link.target in self._archive.NameToInfo
        ]
        if len({tab.part for tab in tabs}) < len(tabs):
            raise ValueError("Two sheets share a part, which would be unpacked many times over")
        return tabs

    def read(self, tab: Tab, most_rows: int) -> Contents:
        """Stops after that many rows, or past `MOST_BYTES`. The merged cells are only known at the sheet's end."""
        book, rows = self._reader.wb, dict[int, dict[int, Stored]]()
        with self._archive.open(tab.part) as stream:
            parser: Any = _Parser(stream, self._texts, True, book.epoch, book._date_formats, book._timedelta_formats)
            for number, cells in parser.parse():
                for cell in cells:
                    if cell["column"] <= MOST_COLUMNS and (cell["formula"] or not _is_blank(cell["value"])):
                        stored = Stored(cell["value"], self._formats.get(cell["style_id"] or 0, ""), cell["formula"])
                        rows.setdefault(number, {})[cell["column"] - 1] = stored
                if len(rows) >= most_rows or stream.tell() > MOST_BYTES:
                    break
        return Contents(
            rows,
            [area.ref for area in parser.merged_cells.mergeCell] if parser.merged_cells else [],
            {int(number) for number, row in parser.row_dimensions.items() if _is_hidden(row, "ht")},
            {
                position
                for span in parser.column_dimensions.values()
                if _is_hidden(span, "width")
                for position in range(int(span["min"]) - 1, min(int(span.get("max", span["min"])), MOST_COLUMNS))
            },
        )

    def _shared_texts(self) -> Iterator[str]:
        if (part := self._reader.package.find(SHARED_STRINGS)) is None:
            return
        for _, node in iterparse(self.enter_context(self._archive.open(part.PartName[1:]))):
            if node.tag == f"{_MAIN}si":
                runs = [*node.iterfind(f"{_MAIN}t"), *node.iterfind(f"{_MAIN}r/{_MAIN}t")]
                yield "".join(run.text or "" for run in runs).replace("x005F_", "")
                node.clear()


class _SharedTexts:
    """All the sheets keep their texts in one list, which is read as far as the last one asked for."""

    def __init__(self, unread: Iterator[str]) -> None:
        self._unread, self._read = unread, list[str]()

    def __getitem__(self, index: int) -> str:
        while index >= len(self._read):
            if (text := next(self._unread, None)) is None:
                raise IndexError(index)
            self._read.append(text)
        return self._read[index]


class _Parser(WorkSheetParser):
    """Gives each cell's formula beside its result."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        formula = element.findtext(f"{_MAIN}f")
        # A formula whose result is empty text has that type, and shows nothing.
        shows_nothing = element.get("t") in ("str", "s") and _is_blank(cell["value"])
        # A formula that was filled down is written out in its first cell alone.
        return cell | {"formula": "" if formula is None or shows_nothing else f"={formula or '…'}"}


def _refuse_bombs(parts: list[zipfile.ZipInfo]) -> None:
    """From the sizes that the archive declares: `zipfile` never gives more than those."""
    suspect = (part.file_size for part in parts if part.file_size > _SUSPECT_RATIO * part.compress_size)
    if sum(suspect) > _MOST_SUSPECT_BYTES:
        raise InputError(TOO_LARGE)
    if sum(part.file_size for part in parts) > LARGEST_WORKBOOK:
        raise InputError(_WORKBOOK_TOO_LARGE)


def _asks_to_recalculate(workbook_part: bytes) -> bool:
    # openpyxl takes a missing fullCalcOnLoad for a true one.
    settings = {
        name: value for node in fromstring(workbook_part).iter(f"{_MAIN}calcPr") for name, value in node.items()
    }
    # Set to manual calculation, XlsxWriter leaves that flag out, and computes no more than before.
    manual = settings.get("calcId") == _XLSXWRITER_CALC_ID and settings.get("calcOnSave") == "0"
    return manual or settings.get("fullCalcOnLoad") in _TRUE


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _is_hidden(attributes: dict[str, str], size: str) -> bool:
    return attributes.get("hidden") in _TRUE or attributes.get(size) in ("0", "0.0")
