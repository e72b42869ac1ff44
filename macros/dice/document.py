"""A page's content as runs of text and as tables, without the parts where no die may roll."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from macros.pages.markup import HEADINGS
from site_calculators.dice.spotting import HINT

_INLINE = frozenset({"a", "abbr", "b", "button", "dfn", "em", "i", "ins", "mark", "small", "span", "strong", "u"})
_LEFT_ALONE = ", ".join(
    (
        *HEADINGS,
        "code, kbd, math, pre, samp, script, style, svg, template, tt, var",
        "a, button, form, label, nav, select, summary, textarea",
        "audio, canvas, iframe, noscript, object, title, video",
        "thead, table > :first-child > tr:first-child > th, caption + * > tr:first-child > th",
        ".arithmatex, .mermaid, .pv-block__title, .pv-contents, [data-dice-off], [data-compact-table], [data-screen]",
    )
)
_NOT_A_CELLS_WORDS = ("sup", "script", "style")
_WIDEST_SPAN = 100


class Piece(NamedTuple):
    """Text between two tags. No button may go in one that `is_left_alone`."""

    text: str
    node: LexborNode
    is_left_alone: bool


@dataclass(eq=False)
class Cell:
    node: LexborNode

    def span(self, attribute: str) -> int:
        written = self.node.attrs.get(attribute) or ""
        return min(max(int(written), 1), _WIDEST_SPAN) if written.isdecimal() and len(written) < 5 else 1

    @cached_property
    def text(self) -> str:
        parts = []
        for node in self.node.traverse(include_text=True):
            if not node.is_text_node:
                parts.append("" if node.tag in _INLINE else " ")
            elif node.parent and node.parent.tag not in _NOT_A_CELLS_WORDS:
                parts.append(node.text_content or "")
        return " ".join("".join(parts).split())


@dataclass(eq=False)
class Row:
    node: LexborNode

    @cached_property
    def cells(self) -> list[Cell]:
        return [Cell(node) for node in self.node.iter() if node.tag in ("td", "th")]


class Table:
    def __init__(self, node: LexborNode, heading: LexborNode | None) -> None:
        self.node, self._heading = node, heading
        self._caption = next((each for each in node.iter() if each.tag == "caption"), None)
        self.rows = [Row(row) for part in node.iter() for row in part.iter() if row.tag == "tr"]

    @cached_property
    def title(self) -> str:
        """Its caption, or else the heading above it."""
        return _words(self._caption or self._heading)

    @cached_property
    def lead(self) -> str:
        """Its caption, or else the text just before it."""
        return _words(self._caption or _before(self.node))

    def grid(self, height: int | None = None) -> list[dict[int, Cell]]:
        """Each row's cells by column. One that spans several stands in them all."""
        grid: list[dict[int, Cell]] = [{} for _ in self.rows[:height]]
        for at, row in enumerate(self.rows[:height]):
            column = 0
            for cell in row.cells:
                while column in grid[at]:
                    column += 1
                for line in grid[at : at + cell.span("rowspan")]:
                    line.update(dict.fromkeys(range(column, column + cell.span("colspan")), cell))
        return grid


def left_alone(body: LexborNode) -> set[int]:
    """The `mem_id` of each element in which nothing rolls."""
    return {node.mem_id for node in body.css(_LEFT_ALONE)}


def tables_in(body: LexborNode, skipped: Container[int]) -> Iterator[Table]:
    heading = None
    for node in body.css(", ".join([*HEADINGS, "table"])):
        if node.tag != "table":
            heading = node
            continue
        above: LexborNode | None = node
        while above and above.mem_id not in skipped:
            above = above.parent
        if not above:
            yield Table(node, heading)


def runs_in(body: LexborNode, skipped: Container[int]) -> Iterator[list[Piece]]:
    """Text that reads on, through emphasis and links, in the blocks that may hold dice."""
    run: list[Piece] = []
    # None is the end of a block.
    waiting: list[tuple[LexborNode | None, bool]] = [(body, False)]
    while waiting:
        node, is_left_alone = waiting.pop()
        if node and node.is_text_node:
            run.append(Piece(node.text_content or "", node, is_left_alone))
            continue
        if node and not node.is_element_node:
            continue
        is_left_alone = is_left_alone or not node or node.mem_id in skipped
        if not node or node.tag not in _INLINE:
            if run:
                yield run
                run = []
            if not node or is_left_alone or not HINT.search(node.text(separator=" ")):
                continue
            waiting.append((None, False))
        waiting += [(child, is_left_alone) for child in node.iter(include_text=True)][::-1]


def _before(node: LexborNode) -> LexborNode | None:
    """The last block that has words, before this one."""
    earlier = node.prev
    while earlier and (earlier.is_comment_node or not earlier.text().strip()):
        earlier = earlier.prev
    if not earlier:
        return _before(node.parent) if node.parent and node.parent.tag != "body" else None
    while blocks := [each for each in earlier.iter() if each.tag not in _INLINE and each.text().strip()]:
        earlier = blocks[-1]
    return earlier


def _words(node: LexborNode | None) -> str:
    return " ".join(node.text().replace("¶", "").split()) if node else ""
