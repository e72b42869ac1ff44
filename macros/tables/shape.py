"""Making a table regular: its headings in a head, its rows in one body, and a cell for each row and column.

A cell that spans others stays as it is, and leaves a copy in each place that it covers. The copies are not shown until
sorting, filtering or a narrow screen takes the rows apart.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from site_calculators.render.grids import short_bodies

_MOST_HEADING_ROWS = 3
_WIDEST_SPAN = 100
_NEVER_AROUND = frozenset({"table", "form", "pre", "a", "button"})
# Not \s: a no-break space is part of how a figure is written.
_SPACES = re.compile(r"[ \t\r\n]+")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Slot(NamedTuple):
    """One place of the grid. `node` may have begun further left or higher up."""

    node: LexborNode
    text: str
    is_from_left: bool = False
    is_from_above: bool = False


@dataclass
class Row:
    node: LexborNode
    slots: list[Slot]
    is_group: bool = False
    """It names the rows below it, or is a note, and is neither sorted nor counted."""


class Shape(NamedTuple):
    """In `body`, each slot has a node of its own, except in a group's row."""

    head: list[Row]
    body: list[Row]
    width: int


def words_of(node: LexborNode) -> str:
    text = node.text().strip()
    return _SPACES.sub(" ", text) if "\n" in text or "  " in text or "\t" in text else text


def is_data(table: LexborNode) -> bool:
    """Not a table that only lays things out, nor one that holds or stands in another."""
    around = table.parent
    while around is not None:
        if around.tag in _NEVER_AROUND:
            return False
        around = around.parent
    if table.attrs.get("role") in ("presentation", "none") or "highlighttable" in (table.attrs.get("class") or ""):
        return False
    if table.css_first("td table, th table") or not table.css_first("td, th"):
        return False
    if table.css_first("th"):
        return True
    has_two_rows = len(table.css("tr")) > 1 and table.css_first("td + td") is not None
    return has_two_rows and table.css_first("h1, h2, h3, h4, h5, h6, form, pre") is None


def read_shape(table: LexborNode) -> Shape:
    _spell_out(table)
    sections = {tag: [each for each in table.iter() if each.tag == tag] for tag in ("thead", "tbody")}
    head, body = ([row for section in sections[tag] for row in _rows(section)] for tag in ("thead", "tbody"))
    width = max((len(row.slots) for row in head + body), default=1)
    if not any(slot.text for row in head for slot in row.slots) and (found := _heading_rows(body, width)):
        for row in head:
            row.node.decompose()
        head, body = body[:found], body[found:]
    if not head:
        head = [Row(new_node(table, "tr"), [])]
    _gather(table, "tbody", sections["tbody"], body)
    _gather(table, "thead", sections["thead"], head)
    for row in body:
        row.is_group = _is_group(row, width, head[-1], body)
        if row.is_group:
            row.node.attrs["data-group"] = ""
        else:
            _fill(row, width)
    return Shape(head, body, width)


def split_body(shape: Shape) -> None:
    whole = shape.body[0].node.parent
    assert whole is not None
    for rows, style in short_bodies(shape.body):
        body = new_node(whole, "tbody")
        body.attrs["style"] = style
        whole.insert_before(body, move=True)
        for row in rows:
            body.insert_child(row.node, move=True)
    whole.decompose()


def new_node(beside: LexborNode, tag: str) -> LexborNode:
    return beside.parser.create_node(tag)


def _spell_out(table: LexborNode) -> None:
    """Make each cell's text what a reader sees: lines stay apart, and "10" with a footnote is not 101."""
    for block in table.css("br, p, li, div"):
        block.insert_before(" ")
    if table.css_first("sup, img[alt]") is None:
        return
    for cell in table.css("td:has(sup, img[alt]), th:has(sup, img[alt])"):
        copy = cell.clone()
        for image in copy.css("img"):
            image.replace_with(image.attrs.get("alt") or "")
        for raised in copy.css("sup:not(sup sup)"):
            raised.replace_with(raised.text().translate(_RAISED))
        cell.attrs["data-text"] = words_of(copy)


def _rows(section: LexborNode) -> list[Row]:
    nodes = [node for node in section.iter() if node.tag == "tr"]
    is_plain = section.css_first("[colspan], [rowspan], [data-text]") is None
    cells = [[cell for cell in node.iter() if cell.tag in ("td", "th")] for node in nodes]
    if is_plain:
        return [Row(node, [Slot(cell, words_of(cell)) for cell in own]) for node, own in zip(nodes, cells, strict=True)]
    grid: list[dict[int, Slot]] = [{} for _ in nodes]
    for top, own in enumerate(cells):
        left = 0
        for cell in own:
            while left in grid[top]:
                left += 1
            text = cell.attrs.get("data-text") or words_of(cell)
            across, down = _span(cell, "colspan") or 1, _span(cell, "rowspan") or len(nodes)
            covered = grid[top : top + down]
            # Once the sections are one, a span must still end where its own section did.
            if "rowspan" in cell.attrs:
                cell.attrs["rowspan"] = str(len(covered))
            for below, line in enumerate(covered):
                line |= {left + right: Slot(cell, text, right > 0, below > 0) for right in range(across)}
    for node, line in zip(nodes, grid, strict=True):
        # A short row may stop before a cell that comes down from above.
        for at in sorted(set(range(max(line, default=0))) - set(line)):
            line[at] = Slot(new_node(node, "td"), "")
            node.insert_child(line[at].node, move=True)
    rows = [Row(node, [line[at] for at in sorted(line)]) for node, line in zip(nodes, grid, strict=True)]
    # A title's colspan="99" makes no column.
    width = max((at + 1 for row in rows for at, slot in enumerate(row.slots) if not slot.is_from_left), default=0)
    for row in rows:
        if width > 1 and len(row.slots) > width and all(slot.is_from_left for slot in row.slots[1:]):
            del row.slots[width:]
            row.slots[0].node.attrs["colspan"] = str(width)
    return rows


def _span(cell: LexborNode, name: str) -> int:
    written = (cell.attrs.get(name) or "").strip()
    return min(int(written), _WIDEST_SPAN) if written.isdecimal() else 1


def _is_bold(slot: Slot) -> bool:
    bold = slot.node.css_first("b, strong")
    return slot.node.tag == "th" or (bold is not None and words_of(bold) == words_of(slot.node))


def _reads_as_headings(row: Row) -> bool:
    filled = [slot for slot in row.slots if slot.text]
    is_marked = all(slot.node.tag == "th" for slot in row.slots)
    return bool(filled) and (is_marked or len(filled) >= min(2, len(row.slots))) and all(map(_is_bold, filled))


def is_full_width(row: Row, width: int) -> bool:
    return width > 1 and len(row.slots) >= width and all(slot.is_from_left for slot in row.slots[1:])


def _heading_rows(rows: list[Row], width: int) -> int:
    """How many of the first rows are headings, with any title above them."""
    found = 0
    for at, row in enumerate(rows[: min(_MOST_HEADING_ROWS, len(rows) - 1)]):
        if is_full_width(row, width) and not found:
            continue
        if is_full_width(row, width) or not _reads_as_headings(row):
            break
        found = at + 1
        # Only headings that span columns have others under them.
        if not any(slot.is_from_left for slot in row.slots):
            break
    return 0 if found and any(slot.is_from_above for slot in rows[found].slots) else found


def _is_group(row: Row, width: int, headings: Row, body: list[Row]) -> bool:
    """One cell across the table, or what Markdown has for it: a bold word alone, or the headings again."""
    slots = row.slots
    if width < 2 or not slots:
        return not slots
    if is_full_width(row, width):
        return True
    if not slots[0].text or slots[0].is_from_above:
        return False
    if not any(slot.text for slot in slots[1:]):
        # Where every row's name is bold, this one only lacks its figures.
        full = (
            other.slots[0] for other in body if any(slot.text and not slot.is_from_left for slot in other.slots[1:])
        )
        return _is_bold(slots[0]) and "data-range" not in slots[0].node.attrs and not all(map(_is_bold, full))
    repeats = all(slot.text == above.text for slot, above in zip(slots[1:], headings.slots[1:], strict=False))
    return repeats and len(headings.slots) > 1 and _reads_as_headings(row)


def _gather(table: LexborNode, tag: str, sections: list[LexborNode], rows: list[Row]) -> None:
    """Put the rows in a single section."""
    if sections:
        section = sections[0]
    else:
        section = new_node(table, tag)
        if tag == "thead" and (body := table.css_first("tbody")):
            body.insert_before(section, move=True)
        else:
            table.insert_child(section, move=True)
    if len(sections) != 1 or tag == "thead":
        for row in rows:
            section.insert_child(row.node, move=True)
    for other in sections[1:]:
        # Its rows may be headings that have yet to move.
        for left in list(other.iter()):
            section.insert_child(left, move=True)
        other.decompose()


def _fill(row: Row, width: int) -> None:
    if len(row.slots) == width and not any(slot.is_from_left or slot.is_from_above for slot in row.slots):
        return
    row.slots += [Slot(new_node(row.node, "td"), "") for _ in range(width - len(row.slots))]
    for at, slot in enumerate(row.slots):
        if slot.is_from_left:
            row.slots[at] = slot._replace(node=_stand_in(slot))
        elif slot.is_from_above:
            row.slots[at] = slot._replace(node=_repeat(slot.node))
        row.node.insert_child(row.slots[at].node, move=True)


def _stand_in(slot: Slot) -> LexborNode:
    cell = new_node(slot.node, "td")
    cell.attrs["hidden"] = ""
    cell.insert_child(slot.text)
    return cell


def _repeat(original: LexborNode) -> LexborNode:
    cell = new_node(original, original.tag or "td")
    cell.inner_html = original.inner_html or ""
    for name, value in original.attributes.items():
        if name not in ("id", "rowspan", "data-entry"):
            cell.attrs[name] = value or ""
    for named in cell.css("[id]"):
        del named.attrs["id"]
    cell.attrs["data-repeat"] = ""
    return cell
