"""The markup of every table. Where its columns do not fit, the styles show each row as a card of labeled figures."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import starmap
from typing import NamedTuple, TypeVar

from site_calculators.render.html import Content, Html, tag

# Widths are counted in digits, which are a little wider than the average letter.
_LETTER = 0.88
_NAME_LETTER = 1.05
_HEADING_LETTER = 0.75
_PADDING = 1.4
_ROUNDING = 0.3
_SORT_ARROW = 2
_NARROWEST_WRAPPED = 10
_NARROWEST_PARAGRAPH = 20
_MOST_LINES = 2
_LONGEST_LABEL = 40
_FEWEST_DRAWN_LAZILY = 150
_FEWEST_IN_A_BODY = 10
_MOST_IN_A_BODY = 30
_ROWS_PER_STEP = 200
_WIDEST_SHARE = 60

T = TypeVar("T")


class Cell(NamedTuple):
    """`content` is the markup that shows `text`, if it has any."""

    text: str
    content: Content = None
    attributes: Mapping[str, object] = {}


class Line(NamedTuple):
    """The first cell names the row."""

    cells: Sequence[Cell]
    attributes: Mapping[str, object] = {}


def render_grid(
    title: str, headings: Sequence[Cell], lines: Sequence[Line], *, captioned: bool = False, **attributes: object
) -> Html:
    """A table in its frame, which takes the `attributes`."""

    def cell(name: str, cell: Cell, **more: object) -> Html:
        return tag(name, cell.text if cell.content is None else cell.content, **more, **cell.attributes)

    def row(line: Line) -> Html:
        name, *figures = line.cells
        labeled = (
            cell("td", each, data_label=heading.text, data_sentences=holds_sentences(each.text))
            for heading, each in zip(headings[1:], figures, strict=False)
        )
        return tag("tr", cell("th", name, scope="row"), labeled, **line.attributes)

    frame = frame_attributes(headings, [line.cells for line in lines])
    bodies: Content = (
        tag("tbody", map(row, lines))
        if not frame["data_long"]
        else (tag("tbody", map(row, part), style=style) for part, style in short_bodies(lines))
    )
    table = tag(
        "table",
        captioned and tag("caption", title),
        tag("thead", tag("tr", (cell("th", heading, scope="col") for heading in headings))),
        bodies,
        class_="pv-grid-table",
        aria_label=None if captioned else title,
    )
    return tag("div", table, **frame | attributes)


def short_bodies(rows: Sequence[T]) -> Iterator[tuple[Sequence[T], str]]:
    """A long table's rows in the parts that a browser draws or skips, each with its style."""
    # Each body costs a little at every filter, drawn or not.
    size = min(_FEWEST_IN_A_BODY + len(rows) // _ROWS_PER_STEP, _MOST_IN_A_BODY)
    for start in range(0, len(rows), size):
        part = rows[start : start + size]
        yield part, f"--pv-rows:{len(part)}"


def holds_sentences(text: str) -> bool:
    return len(text) > _LONGEST_LABEL


def frame_attributes(
    headings: Sequence[Cell], rows: Sequence[Sequence[Cell]], *, is_regular: bool = True
) -> dict[str, object]:
    """Tells the styles how wide the table must be for no word to break.

    The browser only draws a long table's rows as they come into view, so it is also told the width of each column.
    That takes a table that `is_regular`, where no cell spans others.
    """

    def width(position: int, heading: Cell) -> float:
        letter = _LETTER if position else _NAME_LETTER
        cells = _narrowest(row[position] for row in rows if position < len(row)) * letter
        return max((_longest_word(heading.text) + _SORT_ARROW) * _HEADING_LETTER, cells) + _PADDING

    def track(position: int, least: float) -> str:
        usual = sum(len(row[position].text) for row in rows if position < len(row)) / len(rows)
        return f"minmax({least - _ROUNDING:.1f}ch,{max(least, min(usual, _WIDEST_SHARE)):.0f}fr)"

    widths = list(starmap(width, enumerate(headings)))
    style = f"--pv-needs:{round(sum(widths))}"
    is_long = is_regular and len(rows) >= _FEWEST_DRAWN_LAZILY
    if is_long:
        style += f";--pv-columns:{' '.join(starmap(track, enumerate(widths)))}"
    return {"class_": "pv-frame", "style": style, "data_long": is_long}


def _narrowest(cells: Iterable[Cell]) -> int:
    width = 0
    for text, _, _ in cells:
        if len(text) > width:
            wrapped = max(_NARROWEST_WRAPPED, min(len(text) // _MOST_LINES, _NARROWEST_PARAGRAPH))
            width = max(width, _longest_word(text), min(len(text), wrapped))
    return width


def _longest_word(text: str) -> int:
    # Not `split()`: a line does not break at a no-break space.
    return max(map(len, text.split(" ")))
