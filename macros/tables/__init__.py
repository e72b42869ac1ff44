"""An author's tables, in Markdown or HTML: each becomes a block that sorts, filters, pins and exports."""

from collections.abc import Iterator
from itertools import chain, count

from selectolax.lexbor import LexborNode

from macros.tables.block import put_in_block
from macros.tables.columns import mark_columns
from macros.tables.shape import is_data, read_shape, split_body, words_of
from rules_core.languages import Language

FROM_MARKDOWN = "data-markdown"
"""The attribute of a table that was written in Markdown."""


def frame_tables(body: LexborNode, lang: Language, *, written_in: Language | None = None) -> None:
    """Edit a page's content in place. `written_in` is the language of its numbers, if that is not `lang`."""
    if body.css_first("table:not(.pv-grid-table)") is None:
        return
    taken = {node.id or "" for node in body.css("[id]")}
    for table, heading, number in _numbered(body):
        shape = read_shape(table)
        name = f"table-{number}"
        id = _free(f"{heading.id}-table" if heading and heading.id else name, taken)
        for position, row in enumerate(shape.body, 1):
            if not row.node.id:
                row.node.attrs["id"] = _free(f"t{number}-{position}", taken)
        layout = mark_columns(shape, lang, written_in or lang)
        if layout.frame["data_long"]:
            split_body(shape)
        put_in_block(table, layout, lang, id=id, name=name, title=_title(table, heading))


def _numbered(body: LexborNode) -> Iterator[tuple[LexborNode, LexborNode | None, int]]:
    """Each table of data, the heading above it, and its number.

    Those in Markdown are counted first: links to their views were shared before HTML tables had any.
    """
    in_markdown: list[tuple[LexborNode, LexborNode | None]] = []
    in_html: list[tuple[LexborNode, LexborNode | None]] = []
    heading = None
    for node in body.css("h1, h2, h3, h4, h5, h6, table:not(.pv-grid-table)"):
        if node.tag != "table":
            heading = node
        elif FROM_MARKDOWN in node.attrs:
            del node.attrs[FROM_MARKDOWN]
            in_markdown.append((node, heading))
        else:
            in_html.append((node, heading))
    used = {node.attrs["data-table"] for node in body.css("[data-table]")}
    numbers = (number for number in count(1) if f"table-{number}" not in used)
    found = [(table, above, next(numbers)) for table, above in chain(in_markdown, in_html) if is_data(table)]
    # Ids follow the page's order.
    order = {table.mem_id: at for at, table in enumerate(body.css("table"))}
    return iter(sorted(found, key=lambda each: order[each[0].mem_id]))


def _free(wanted: str, taken: set[str]) -> str:
    id, repeat = wanted, 1
    while id in taken:
        repeat += 1
        id = f"{wanted}-{repeat}"
    taken.add(id)
    return id


def _title(table: LexborNode, heading: LexborNode | None) -> str:
    caption = table.css_first("caption")
    if title := caption and words_of(caption):
        return title
    if heading is None:
        return ""
    permalink = heading.css_first(".headerlink")
    return words_of(heading).removesuffix(words_of(permalink) if permalink else "").rstrip()
