"""A Markdown extension for what Paravent changes in plain Markdown: punctuation, and the title's id."""

from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from macros.pages.page import Page
from macros.tables import FROM_MARKDOWN
from rules_core.formats import typeset
from rules_core.languages import Language

# After attribute lists have been read, and before the table of contents copies the headings.
_PRIORITY = 6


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
            for table in root.iter("table"):
                table.set(FROM_MARKDOWN, "")
            # An id made from the title would differ between the languages.
            if page.translated and (title := root.find("h1")) is not None:
                title.attrib.setdefault("id", "top")


def _typeset_tree(element: Element, lang: Language) -> None:
    if element.tag not in ("code", "pre", "kbd"):
        element.text = element.text and typeset(element.text, lang)
        for child in element:
            _typeset_tree(child, lang)
            child.tail = child.tail and typeset(child.tail, lang)
