"""A page's HTML as runs of text and as tables, each with its place in the source, so that it can be edited there."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from html import unescape
from html.parser import HTMLParser
from itertools import accumulate
from typing import NamedTuple

_VOID = frozenset({"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"})
_INLINE = frozenset({"a", "abbr", "b", "button", "dfn", "em", "i", "ins", "mark", "small", "span", "strong", "u"})
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_CODE = frozenset({"code", "kbd", "math", "pre", "samp", "script", "style", "svg", "template", "tt", "var"})
_CONTROLS = frozenset({"a", "button", "form", "label", "nav", "select", "summary", "textarea"})
_UNSHOWN = frozenset({"audio", "canvas", "iframe", "noscript", "object", "title", "video"})
_LEFT_ALONE = _HEADINGS | _CODE | _CONTROLS | _UNSHOWN | {"thead"}
_CLASSES_LEFT_ALONE = frozenset({"arithmatex", "mermaid", "pv-block__title", "pv-contents"})
_ATTRIBUTES_LEFT_ALONE = frozenset({"data-dice-off", "data-compact-table", "data-screen"})
# HTML lets a tag end those before it, within the same table.
_ENDS = {"td": ("td", "th"), "th": ("td", "th"), "tr": ("tr",), "tbody": ("thead", "tbody", "tr", "caption")}
_ENTITY = re.compile(r"&#?\w+;?|.", re.DOTALL)
_WIDEST_SPAN = 100


class Edit(NamedTuple):
    start: int
    end: int
    markup: str


@dataclass
class Piece:
    """Text between two tags. `raw` is how the source spells it, and is None if no button may go there."""

    text: str
    start: int
    raw: str | None

    @cached_property
    def offsets(self) -> Sequence[int]:
        """Where the source has each character, and then the end."""
        if self.raw is None or self.raw == self.text:
            return range(self.start, self.start + len(self.text) + 1)
        starts = [self.start + unit.start() for unit in _ENTITY.finditer(self.raw) for _ in unescape(unit[0])]
        return [*starts, self.start + len(self.raw)]


@dataclass(eq=False)
class Cell:
    """`opening` is where its tag can take another attribute."""

    opening: int
    columns: int = 1
    rows: int = 1
    words: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join("".join(self.words).split())


@dataclass(eq=False)
class Row:
    opening: int
    cells: list[Cell] = field(default_factory=list)


@dataclass
class Table:
    """`title` is its caption, or else the heading above it, and `lead` is the text just before it."""

    start: int
    title: str
    lead: str
    rows: list[Row] = field(default_factory=list)

    def grid(self) -> list[dict[int, Cell]]:
        """Each row's cells by column. One that spans several stands in them all."""
        grid: list[dict[int, Cell]] = [{} for _ in self.rows]
        for at, row in enumerate(self.rows):
            column = 0
            for cell in row.cells:
                while column in grid[at]:
                    column += 1
                for line in grid[at : at + cell.rows]:
                    line.update(dict.fromkeys(range(column, column + cell.columns), cell))
        return grid


@dataclass
class Run:
    """Text that reads on, through emphasis and links."""

    cell: Cell | None
    pieces: list[Piece] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate((len(piece.text) for piece in self.pieces), initial=0))

    def source(self, start: int, end: int, around: int) -> tuple[int, int] | None:
        """Where the source has this stretch of text, cut down to the piece that holds the position `around`."""
        at = bisect_right(self._starts, around) - 1
        piece, first = self.pieces[at], self._starts[at]
        if piece.raw is None:
            return None
        return piece.offsets[max(start - first, 0)], piece.offsets[min(end - first, len(piece.text))]


class Document(NamedTuple):
    runs: list[Run]
    tables: list[Table]


def read_document(html: str) -> Document:
    reader = _Reader(html)
    reader.feed(html)
    reader.close()
    return Document(reader.runs, reader.tables)


def edited(html: str, edits: list[Edit]) -> str:
    parts, done = [], 0
    for start, end, markup in sorted(edits):
        if start >= done:
            parts += [html[done:start], markup]
            done = end
    return "".join([*parts, html[done:]])


class _Open(NamedTuple):
    """An element that has not ended yet, with what it stands in."""

    tag: str
    is_left_alone: bool = False
    table: Table | None = None
    cell: Cell | None = None


class _Reader(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.html = html
        self.line_starts = list(accumulate((len(line) + 1 for line in html.split("\n")), initial=0))
        self.open = [_Open("")]
        self.runs: list[Run] = []
        self.tables: list[Table] = []
        self.run: Run | None = None
        self.heading = ""

    def position(self) -> int:
        line, column = self.getpos()
        return self.line_starts[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.break_at(tag)
        if tag in _VOID:
            return
        if tag in _ENDS:
            self.end(_ENDS[tag])
        _, is_left_alone, table, cell = self.open[-1]
        attributes = dict(attrs)
        opening = self.position() + len(f"<{tag}")
        if tag == "table":
            table, cell = Table(self.position(), self.heading, self.runs[-1].text if self.runs else ""), None
            self.tables += [] if is_left_alone else [table]
        elif tag == "tr" and table:
            table.rows.append(Row(opening))
        elif tag in ("td", "th") and table and table.rows:
            cell = Cell(opening, _span(attributes.get("colspan")), _span(attributes.get("rowspan")))
            table.rows[-1].cells.append(cell)
            is_left_alone |= tag == "th" and len(table.rows) == 1
        is_left_alone |= tag in _LEFT_ALONE or not _ATTRIBUTES_LEFT_ALONE.isdisjoint(attributes)
        is_left_alone |= not _CLASSES_LEFT_ALONE.isdisjoint((attributes.get("class") or "").split())
        self.open.append(_Open(tag, is_left_alone, table, cell))

    def handle_endtag(self, tag: str) -> None:
        words = " ".join(self.run.text.replace("¶", "").split()) if self.run and tag not in _INLINE else ""
        if tag in _HEADINGS:
            self.heading = words
        elif tag == "caption" and (table := self.open[-1].table):
            table.title = table.lead = words
        self.break_at(tag)
        self.end((tag,))

    def handle_data(self, data: str) -> None:
        tag, is_left_alone, _, cell = self.open[-1]
        if cell and tag not in ("sup", "script", "style"):
            cell.words.append(data)
        if self.run is None:
            if data.isspace():
                return
            self.run = Run(cell)
            self.runs.append(self.run)
        start = self.position()
        self.run.pieces.append(Piece(data, start, None if is_left_alone else self.spelling(data, start)))

    def spelling(self, data: str, start: int) -> str | None:
        end = self.html.find("<", start)
        raw = self.html[start:] if end < 0 else self.html[start:end]
        return raw if unescape(raw) == data else None

    def break_at(self, tag: str) -> None:
        if tag not in _INLINE:
            self.run = None
            if cell := self.open[-1].cell:
                cell.words.append(" ")

    def end(self, tags: tuple[str, ...]) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag in tags:
                del self.open[depth:]
                return
            if self.open[depth].tag == "table":
                return


def _span(written: str | None) -> int:
    return min(max(int(written), 1), _WIDEST_SPAN) if written and re.fullmatch("[0-9]{1,4}", written) else 1
