"""Cutting a page into the places that a hit can land on."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Literal
from xml.etree.ElementTree import Element

from macros.pages.page import Page
from macros.search.markup import find_class, has_class, parse, text_of, tidy
from rules_core.text import Text

Kind = Literal["page", "section", "table", "row", "note", "calculator", "term"]

_HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)}
_APPLICATIONS = ("screen", "house-rules")
_CALCULATOR = Text(fr="Calculateur", en="Calculator")


@dataclass
class Entry:
    kind: Kind
    anchor: str
    title: str
    parent: int | None = None
    """The position, in its page, of the entry that it stands under."""
    text: str = ""
    columns: list[str] = field(default_factory=list)
    cells: list[str] = field(default_factory=list)
    """A row's figures, under its parent's `columns`, or an entry's, under its own."""
    derived: bool = False
    """A table that is worked out from others, which a device's house rules may change."""
    mark: str = ""
    """A label for what is not the base rule's text: a calculator, a kind of note, a house rule."""
    names: list[str] = field(default_factory=list)
    """Its other names, which find it as its title does."""
    keywords: str = ""
    """Words that find it as its text does, and are not shown."""


def read_entries(page: Page, tables: Container[str], collections: Container[str] = ()) -> list[Entry]:
    """The page itself, then its parts in reading order.

    Stat blocks that repeat one of `tables` are left out. So are the lists of `collections`, whose rows have pages.
    """
    return _Reader(page, tables, collections).entries


class _Reader:
    def __init__(self, page: Page, tables: Container[str], collections: Container[str]) -> None:
        self.tables, self.collections = tables, collections
        self.is_an_entry = bool(page.card)
        self.lang = page.lang
        self.entries = [Entry("page", "", page.title)]
        self.sections = [(0, 0)]
        """The level and position of each heading that is still open."""
        self.prose: list[str] = []
        self.titled = False
        self.read_children(parse(page.html))
        self.end_prose()

    @property
    def section(self) -> int:
        return self.sections[-1][1]

    def add(self, kind: Kind, anchor: str | None, title: str, parent: int | None = None) -> Entry:
        parent = self.section if parent is None else parent
        self.entries.append(Entry(kind, anchor or self.entries[parent].anchor, title, parent))
        return self.entries[-1]

    def end_prose(self) -> None:
        section = self.entries[self.section]
        section.text = tidy(" ".join([section.text, "".join(self.prose)]))
        self.prose.clear()

    def read_children(self, element: Element) -> None:
        self.prose.append(element.text or "")
        for child in element:
            self.read(child)
            self.prose.append(child.tail or "")

    def read(self, element: Element) -> None:
        anchor = element.get("id")
        if element.tag in _HEADING_LEVELS:
            self.read_heading(element)
        elif element.tag == "form":
            if "data-calculator" in element.attrib:
                self.add("calculator", anchor, element.get("aria-label", "")).mark = _CALCULATOR[self.lang]
        elif element.tag == "table" or has_class(element, "pv-table"):
            if element.get("data-table") not in self.collections:
                self.read_table(element)
        elif self.is_an_entry and has_class(element, "pv-figures") and not self.entries[0].cells:
            self.entries[0].columns = [text_of(label) for label in element.iter("dt")]
            self.entries[0].cells = [text_of(value) for value in element.iter("dd")]
        elif "data-stat-blocks" in element.attrib:
            if element.get("data-stat-blocks") not in self.tables:
                self.read_cards(element)
        elif has_class(element, "pv-note") and anchor:
            self.read_note(element)
        elif has_class(element, "pv-glossary"):
            self.read_glossary(element)
        elif has_class(element, "admonition-title"):
            self.prose.append(f"{text_of(element)} — ")
        elif anchor not in _APPLICATIONS:
            self.read_children(element)

    def read_heading(self, heading: Element) -> None:
        self.end_prose()
        level, title = _HEADING_LEVELS[heading.tag], text_of(heading)
        if level == 1 and not self.titled:
            self.entries[0].names += [title] if title != self.entries[0].title else []
        else:
            while self.sections[-1][0] >= level:
                self.sections.pop()
            self.add("section", heading.get("id"), title)
            self.sections.append((level, len(self.entries) - 1))
        self.titled = True

    def read_table(self, block: Element) -> None:
        title = text_of(find_class(block, "pv-block__title")) or text_of(block.find(".//caption"))
        table, position = self.add("table", block.get("id"), title), len(self.entries) - 1
        table.derived = "data-derived" in block.attrib
        for row in block.iter("tr"):
            if not len(row):
                continue
            cells = [text_of(cell) for cell in row[1:]]
            if not table.columns and all(cell.tag == "th" for cell in row):
                table.columns, table.keywords = cells, text_of(row[0])
            else:
                self.add_row(row.get("id"), row[0], position).cells = cells

    def read_cards(self, cards: Element) -> None:
        self.add("table", cards.get("id"), "").columns = [text_of(label) for label in cards.iterfind("div[1]//dt")]
        position = len(self.entries) - 1
        for card in cards:
            row = self.add_row(card.get("id"), find_class(card, "pv-block__title"), position)
            row.cells = [text_of(value) for value in card.iter("dd")]

    def add_row(self, anchor: str | None, name: Element | None, table: int) -> Entry:
        mark = "" if name is None else text_of(find_class(name, "pv-house-mark"))
        row = self.add("row", anchor, text_of(name).removesuffix(mark).strip(), table)
        row.mark = mark
        return row

    def read_note(self, block: Element) -> None:
        heading = find_class(block, "pv-note__title")
        kind = text_of(block.find(".//b"))
        note = self.add("note", block.get("id"), text_of(heading).removeprefix(kind).strip())
        note.mark, note.text = kind, text_of(block).removeprefix(text_of(heading)).strip()

    def read_glossary(self, glossary: Element) -> None:
        for item in glossary:
            definition = (item.findtext("dd") or "").strip()
            self.add("term", item.get("id"), text_of(item.find("dt/dfn"))).text = definition
