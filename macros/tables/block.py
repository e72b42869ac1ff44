"""The light block around an author's table: one line of tools, and the frame that every table has."""

from selectolax.lexbor import LexborNode

from macros.tables.columns import Layout
from macros.tables.shape import new_node
from rules_core.languages import Language
from rules_core.text import Text
from site_calculators.render.html import join, tag
from site_calculators.render.table_tools import (
    DOWNLOAD,
    FEWEST_SORTED,
    count_line,
    filter_box,
    filters_fold,
    whole_table_box,
)

_UNTITLED = Text(fr="Table {n}", en="Table {n}")


def put_in_block(table: LexborNode, layout: Layout, lang: Language, *, id: str, name: str, title: str) -> None:
    title = title or _UNTITLED.format(n=name.removeprefix("table-"))[lang]
    exports = (tag("button", kind, type="button", data_export=kind.lower()) for kind in ("CSV", "JSON"))
    tools = tag(
        "div",
        layout.rows >= FEWEST_SORTED and filter_box(title, lang),
        tag("div", exports, class_="pv-downloads", role="group", aria_label=DOWNLOAD[lang]),
        class_="pv-block__head",
        data_prominent=layout.has_filters,
        data_search_exclude=True,
    )
    block = new_node(table, "div")
    parts = join(
        tools,
        layout.has_filters and filters_fold(lang),
        count_line(lang, whole_table_box(lang)),
        tag("div", **layout.frame),
    )
    block.inner_html = str(parts)
    block.attrs["class"], block.attrs["id"] = "pv-table pv-table--plain", id
    block.attrs["data-table"], block.attrs["data-count"], block.attrs["data-title"] = name, str(layout.rows), title
    head, frame = block.first_child, block.last_child
    assert head is not None
    assert frame is not None
    before = table.prev
    if before is not None and before.is_element_node and "pv-roll-buttons" in (before.attrs.get("class") or ""):
        (head.first_child or head).insert_before(before, move=True)
    table.attrs["class"] = f"pv-grid-table pv-plain-table {table.attrs.get('class') or ''}".rstrip()
    table.insert_before(block, move=True)
    frame.insert_child(table, move=True)
