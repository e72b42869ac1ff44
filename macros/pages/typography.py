"""A Markdown extension for what Paravent changes in plain Markdown: punctuation, tables, the title's id."""

import re
from html import unescape
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.extensions.toc import render_inner_html, strip_tags
from markdown.treeprocessors import Treeprocessor

from macros.pages.page import TOKEN, Page
from rules_core.formats import Language, typeset
from site_calculators.render.grids import Cell, frame_style, holds_sentences

# After attribute lists have been read, and before the table of contents copies the headings.
_PRIORITY = 6
_CONTROL = re.compile(r"<(a|button)\b", re.IGNORECASE)


class Typography(Extension):
    page: Page | None = None

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.treeprocessors.register(_Typesetter(md, self), "paravent-typography", _PRIORITY)


class _Typesetter(Treeprocessor):
    def __init__(self, md: Markdown, extension: Typography) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, root: Element) -> None:
        if page := self.extension.page:
            _typeset_tree(root, page.written_in)
            for table in list(root.iter("table")):
                self._frame(table, page)
            # An id made from the title would differ between the languages.
            if page.translated and (title := root.find("h1")) is not None:
                title.attrib.setdefault("id", "top")

    def _label(self, heading: Element, page: Page) -> str:
        """A heading's plain words, although it still holds the tokens that stand for HTML and macros."""
        markup = render_inner_html(heading, self.md)
        return unescape(strip_tags(TOKEN.sub(lambda token: page.words.get(token[0], ""), markup)))

    def _frame(self, element: Element, page: Page) -> None:
        """Give a table written in Markdown the frame and labels of a generated one, and its buttons to sort with."""
        headings = [Cell(self._label(heading, page)) for heading in element.iterfind("thead/tr/th")]
        for cell in element.iterfind("thead/tr/th"):
            _add_sort_button(cell, render_inner_html(cell, self.md))
        rows = []
        for row in element.iterfind("tbody/tr"):
            rows.append([Cell("".join(cell.itertext())) for cell in row])
            for heading, cell, written in zip(headings[1:], row[1:], rows[-1][1:], strict=False):
                cell.set("data-label", heading.text)
                if holds_sentences(written.text):
                    cell.set("data-sentences", "")
        table = Element("table", {**element.attrib, "class": "pv-grid-table pv-plain-table"})
        table.extend(list(element))
        element[:] = [table]
        element.tag = "div"
        element.attrib = {"class": "pv-frame", "style": frame_style(headings, rows)}


def _add_sort_button(heading: Element, markup: str) -> None:
    # A button cannot hold a link, such as a term's.
    if markup and not _CONTROL.search(markup) and not TOKEN.search(markup):
        button = Element("button", {"type": "button", "class": "pv-sort"})
        button.text, button[:] = heading.text, list(heading)
        heading.text, heading[:] = None, [button]


def _typeset_tree(element: Element, lang: Language) -> None:
    if element.tag not in ("code", "pre", "kbd"):
        element.text = element.text and typeset(element.text, lang)
        for child in element:
            _typeset_tree(child, lang)
            child.tail = child.tail and typeset(child.tail, lang)
