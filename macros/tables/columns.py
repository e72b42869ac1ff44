"""What each column of an author's table gains: a button to sort with, its cells' values, and its kind of filter."""

from collections.abc import Sequence
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from macros.tables.shape import Row, Shape, Slot, is_full_width, new_node
from rules_core.languages import Language
from rules_core.text import Text
from rules_core.worth import worths
from site_calculators.render.grids import Cell, frame_attributes, holds_sentences
from site_calculators.render.table_tools import BLANKS, FEWEST_SORTED, filter_kind, sort_key

_UNNAMED = Text(fr="Colonne {n}", en="Column {n}")
_TICKS = frozenset("✓✔☑✅●•")
_YES = _TICKS | {"yes", "oui", "true", "vrai"}
_NO = frozenset("✗✘✕❌☐○") | {"no", "non", "false", "faux"}


class Layout(NamedTuple):
    rows: int
    has_filters: bool
    frame: dict[str, object]
    """The attributes of the table's frame."""


def mark_columns(shape: Shape, lang: Language, written_in: Language) -> Layout:
    rows = [row.slots for row in shape.body if not row.is_group]
    head = [row for row in shape.head if not is_full_width(row, shape.width)] or shape.head[-1:]
    _make_headings(shape.head)
    labels, has_filters = [], False
    for at in range(shape.width):
        above = [row.slots[at] for row in head if at < len(row.slots)]
        label = " ".join(slot.text for slot in above if slot.text and not slot.is_from_above)
        labels.append(Cell(label))
        heading = _own_heading(head[-1], above)
        heading.attrs["data-column"] = str(at + 1)
        heading.attrs["data-name"] = name = label or _UNNAMED.format(n=at + 1)[lang]
        if len(rows) >= FEWEST_SORTED and "hidden" not in heading.attrs:
            _add_sort_button(heading, name)
        if kind := _mark_cells([row[at] for row in rows], label if at else None, written_in):
            heading.attrs["data-filter"] = kind
            has_filters = True
    if not any(slot.text for row in shape.head for slot in row.slots):
        head[-1].node.attrs["data-blank"] = ""
    cells = [[Cell("" if slot.is_from_left else slot.text) for slot in row] for row in rows]
    spans = any(
        slot.is_from_left or slot.is_from_above
        for row in shape.head + shape.body
        if not row.is_group
        for slot in row.slots
    )
    return Layout(len(rows), has_filters, frame_attributes(labels, cells, is_regular=not spans))


def _make_headings(head: Sequence[Row]) -> None:
    """Bold cells become headings, whose dice name a column and do not roll."""
    made: dict[int, LexborNode] = {}
    for row in head:
        for at, slot in enumerate(row.slots):
            if slot.node.mem_id not in made:
                made[slot.node.mem_id] = slot.node if slot.node.tag == "th" else _as_heading(slot.node)
            row.slots[at] = slot._replace(node=made[slot.node.mem_id])
        for dice in row.node.css("button[data-dice]"):
            dice.unwrap()


def _as_heading(cell: LexborNode) -> LexborNode:
    heading = new_node(cell, "th")
    for name, value in cell.attributes.items():
        heading.attrs[name] = value or ""
    _move_content(cell, heading)
    cell.insert_before(heading, move=True)
    cell.decompose()
    return heading


def _own_heading(last: Row, above: Sequence[Slot]) -> LexborNode:
    """The lowest heading over a column. A new one is made if it has none, or shares the previous column's."""
    if above and not above[-1].is_from_left:
        return above[-1].node
    heading = new_node(last.node, "th")
    if above:
        heading.attrs["hidden"] = ""
    last.node.insert_child(heading, move=True)
    return heading


def _add_sort_button(heading: LexborNode, name: str) -> None:
    button = new_node(heading, "button")
    button.attrs["type"], button.attrs["class"] = "button", "pv-sort"
    # A button cannot hold a link, such as a term's.
    if heading.text().strip() and heading.css_first("a, button, input") is None:
        _move_content(heading, button)
    else:
        button.attrs["aria-label"] = name
    heading.insert_child(button, move=True)


def _move_content(source: LexborNode, target: LexborNode) -> None:
    while (child := source.first_child) is not None:
        target.insert_child(child, move=True)


def _mark_cells(slots: Sequence[Slot], label: str | None, lang: Language) -> str | None:
    """Gives the column's kind of filter. The first column names its row, and has no `label`."""
    texts = [slot.text for slot in slots]
    answers = _yes_or_no(texts)
    values = worths(texts, lang)
    for at, (slot, value) in enumerate(zip(slots, values, strict=True)):
        attributes = slot.node.attrs
        if answers and answers[at] is not None:
            attributes["data-value"], value = str(answers[at]).lower(), float(bool(answers[at]))
        if value is not None and "data-sort" not in attributes:
            attributes["data-sort"] = sort_key(value)
        if label:
            attributes["data-label"] = label
        if label is not None and holds_sentences(slot.text):
            attributes["data-sentences"] = ""
    kind = filter_kind(texts, values)
    # A column of die results gets no filter.
    return None if kind and any("data-range" in slot.node.attrs for slot in slots) else kind


def _yes_or_no(texts: Sequence[str]) -> list[bool | None]:
    """Empty unless the column holds only yes and no. If no cell says no, an empty cell means no."""
    if not all(len(text) <= len("false") for text in texts):
        return []
    # An emoji may be followed by the selector of its colored form.
    words = [text.lower().rstrip("\ufe0f") for text in texts]
    said = set(words) - BLANKS
    if not said or not (said <= _YES | _NO or (said == {"x"} and not BLANKS.isdisjoint(words))):
        return []
    blank = None if said & _NO else False
    return [blank if word in BLANKS else word not in _NO for word in words]
