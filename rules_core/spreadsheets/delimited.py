"""From the text of a CSV file, or of pasted cells, to a sheet."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from rules_core.errors import InputError
from rules_core.spreadsheets.sheets import LOWEST_HEADER, MOST_BYTES, MOST_COLUMNS, TOO_LARGE, Cell, Line, Sheet, filled
from rules_core.text import Text

_SEPARATORS = ",;\t"
_SEPARATOR_LINE = re.compile(r'\A\s*"?sep=([^\r\n])"?[,; \t]*(?=[\r\n]|\Z)', re.IGNORECASE)
_CODE_FENCE = re.compile(r"^```\w*(?=[\r\n]|\Z)", re.MULTILINE)

_SAMPLE = 100_000
_EMPTY = Cell()

_SWALLOWED = Text(
    fr="Un guillemet ouvert ici avale les lignes suivantes. Fermez-le ou supprimez-le.",
    en="A quotation mark opened here swallows the rows that follow. Close it or remove it.",
)


def check_size(text: str) -> None:
    if len(text) > MOST_BYTES or len(text.encode("utf-8", "replace")) > MOST_BYTES:
        raise InputError(TOO_LARGE)


def split_text(text: str, file: str, is_heading: Callable[[str], bool]) -> Sheet:
    """The separator is the one that a `sep=` line names, or else the one that brings out the most headings."""
    check_size(text)
    text = _CODE_FENCE.sub("", text.replace("\ufeff", "").rstrip("\x1a\0"))
    declared = _SEPARATOR_LINE.match(text)
    if declared:
        text = text[declared.end() :]

    def headings_found(separator: str) -> tuple[int, int]:
        top = list(islice(filter(any, _one_per_line(text[:_SAMPLE], separator)), LOWEST_HEADER))
        most = max((sum(map(is_heading, record[:MOST_COLUMNS])) for record in top), default=0)
        # Unknown headings must still be split, so that the reader can match them to columns.
        return (most, 0) if most > 1 else (0, sum(map(len, top)))

    named = declared[1] if declared and declared[1] not in '" ' else ""
    separator = max(named + _SEPARATORS, key=headings_found)
    try:
        records = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
        lines = filled(_lines(records, separator))
    except csv.Error:
        # A stray quotation mark must not reach beyond its own line.
        lines = filled(_lines(_one_per_line(text, separator), separator))
    return Sheet(file, lines, separator=separator)


def _one_per_line(text: str, separator: str) -> Iterator[list[str]]:
    for line in io.StringIO(text, newline=None):
        try:
            # Spreadsheets do not always quote what they copy, so between tabs a stray mark is part of the text.
            yield next(
                csv.reader([line.rstrip("\n")], delimiter=separator, skipinitialspace=True, strict=separator == "\t")
            )
        except csv.Error:
            yield line.split(separator)


def _lines(records: Iterable[list[str]], separator: str) -> Iterator[Line]:
    row_inside = re.compile(rf"{re.escape(separator)}[+-]?\d+{re.escape(separator)}")

    def cell(text: str) -> Cell:
        if ("\n" in text or "\r" in text) and row_inside.search(text):
            return Cell(text.strip(), fault=_SWALLOWED)
        return Cell(text.strip()) if text else _EMPTY

    for number, record in enumerate(records, 1):
        if any(record):
            yield Line(number, [cell(text) for text in record[:MOST_COLUMNS]])
