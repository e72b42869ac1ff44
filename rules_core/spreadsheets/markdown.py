"""From the tables of a Markdown text to sheets."""

import re

from rules_core.spreadsheets.sheets import MOST_COLUMNS, Cell, Line, Sheet, filled

_RULE = re.compile(r":?-+:?")
_BAR = re.compile(r"(?<!\\)\|")
_TITLE = re.compile(r"#{1,6} +([^{#]+)")
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()]*\)")
_EMPHASIS = re.compile(r"(?<![\w\\])(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.{1,200}?)(?<=[^\s\\])\1(?!\w)")
_FOOTNOTE_MARK = re.compile(r"<sup>[^<]*</sup>|\[\^\w+\]")
_TAG = re.compile(r"</?(?:b|i|em|strong|small|span)\b[^<>]*>")
_ESCAPED = re.compile(r"\\([^\w\s]|_)")
_ENTITIES = {"<br>": " ", "<br/>": " ", "<br />": " ", "&nbsp;": " ", "&ndash;": "–", "&mdash;": "—", "&amp;": "&"}


def markdown_sheets(text: str, file: str) -> list[Sheet]:
    """A sheet for each table, named after the title above it. Rows keep the numbers of their lines."""
    lines = [line.strip().removeprefix(">").strip() for line in re.split(r"\r\n?|\n", text)]
    tables: list[tuple[str, list[Line]]] = []
    title, is_in_table = "", False
    for number, line in enumerate(lines, 1):
        if "|" not in line:
            is_in_table = False
            title = _plain(found[1]) if (found := _TITLE.match(line)) else title
        elif is_in_table:
            tables[-1][1].append(_line(number, line))
        elif number > 1 and "|" in lines[number - 2] and all(map(_RULE.fullmatch, _cells(line))):
            is_in_table = True
            tables.append((title, [_line(number - 1, lines[number - 2])]))
    return [Sheet(file, filled(rows), title, separator="|") for title, rows in tables]


def _cells(line: str) -> list[str]:
    inner = line.removeprefix("|") if line.endswith("\\|") else line.removeprefix("|").removesuffix("|")
    return [cell.strip() for cell in _BAR.split(inner)[:MOST_COLUMNS]]


def _line(number: int, line: str) -> Line:
    return Line(number, [Cell(_plain(cell)) for cell in _cells(line)])


def _plain(marked: str) -> str:
    text = _EMPHASIS.sub(r"\2", _TAG.sub("", _LINK.sub(r"\1", _FOOTNOTE_MARK.sub("", marked))))
    for entity, meaning in _ENTITIES.items():
        text = text.replace(entity, meaning)
    return _ESCAPED.sub(r"\1", text).strip()
