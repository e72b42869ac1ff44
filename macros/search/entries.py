"""Cutting a page into the places that a hit can land on."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal
from xml.etree.ElementTree import Element

from macros.pages.page import Page
from macros.search.markup import (
    count_letters,
    find_class,
    has_class,
    letters_by_language,
    parse,
    spread_language,
    text_of,
    tidy,
)
from rules_core.languages import Language
from rules_core.marked import Marked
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
    lang: Language = ""
    """That of its title, if it is not the page's. The next two are those of its text or figures, and of its mark."""
    text_lang: Language = ""
    mark_lang: Language = ""


def marked_language(words: str) -> Language:
    """That of words which stand in for a translation, or else nothing."""
    return (words.lang if isinstance(words, Marked) else None) or ""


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
        self.is_mixed = page.written_in != page.lang or " lang=" in page.html
        """Most pages are in one language, and their letters need not be counted."""
        self.entries = [
            Entry("page", "", page.title, lang=self.foreign(marked_language(page.title) or page.written_in))
        ]
        self.sections = [(0, 0)]
        """The level and position of each heading that is still open."""
        self.prose: list[str] = []
        self.prose_letters: Counter[Language] = Counter()
        self.titled = False
        content = parse(page.html)
        if self.is_mixed:
            spread_language(content, page.written_in)
        self.read_children(content)
        self.end_prose()

    @property
    def section(self) -> int:
        return self.sections[-1][1]

    def foreign(self, lang: Language | None) -> Language:
        """Nothing for the page's own language, in any of its regions."""
        return lang if lang and lang.partition("-")[0] != self.lang.partition("-")[0] else ""

    def commonest(self, letters: Counter[Language]) -> Language:
        return self.foreign(next((lang for lang, count in letters.most_common(1) if count), None))

    def language(self, *elements: Element | None) -> Language:
        return self.commonest(letters_by_language(*elements)) if self.is_mixed else ""

    def add(self, kind: Kind, anchor: str | None, title: str, lang: Language = "", parent: int | None = None) -> Entry:
        parent = self.section if parent is None else parent
        self.entries.append(Entry(kind, anchor or self.entries[parent].anchor, title, parent, lang=lang))
        return self.entries[-1]

    def end_prose(self) -> None:
        section = self.entries[self.section]
        section.text = tidy(" ".join([section.text, "".join(self.prose)]))
        section.text_lang = self.commonest(self.prose_letters) or section.text_lang
        self.prose.clear()
        self.prose_letters.clear()

    def add_prose(self, text: str | None, within: Element) -> None:
        self.prose.append(text or "")
        if self.is_mixed:
            count_letters(text, within, self.prose_letters)

    def read_children(self, element: Element) -> None:
        self.add_prose(element.text, element)
        for child in element:
            self.read(child)
            self.add_prose(child.tail, element)

    def read(self, element: Element) -> None:
        anchor = element.get("id")
        if element.tag in _HEADING_LEVELS:
            self.read_heading(element)
        elif element.tag == "form":
            if "data-calculator" in element.attrib:
                self.read_calculator(element)
        elif element.tag == "table" or has_class(element, "pv-table"):
            if element.get("data-table") not in self.collections:
                self.read_table(element)
        elif self.is_an_entry and has_class(element, "pv-figures") and not self.entries[0].cells:
            self.entries[0].columns = [text_of(label) for label in element.iter("dt")]
            self.entries[0].cells = [text_of(value) for value in element.iter("dd")]
            self.entries[0].text_lang = self.language(element)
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

    def read_calculator(self, form: Element) -> None:
        title = form.get("aria-label", "")
        calculator = self.add("calculator", form.get("id"), title)
        calculator.mark = _CALCULATOR[self.lang]
        calculator.mark_lang = self.foreign(marked_language(calculator.mark))

    def read_heading(self, heading: Element) -> None:
        self.end_prose()
        level, title = _HEADING_LEVELS[heading.tag], text_of(heading)
        if level == 1 and not self.titled:
            self.entries[0].names += [title] if title != self.entries[0].title else []
        else:
            while self.sections[-1][0] >= level:
                self.sections.pop()
            self.add("section", heading.get("id"), title, self.language(heading))
            self.sections.append((level, len(self.entries) - 1))
        self.titled = True

    def read_table(self, block: Element) -> None:
        titles = find_class(block, "pv-block__title"), block.find(".//caption")
        title = next(filter(text_of, titles), None)
        table = self.add("table", block.get("id"), text_of(title), self.language(title))
        position = len(self.entries) - 1
        table.derived = "data-derived" in block.attrib
        for row in block.iter("tr"):
            if not len(row):
                continue
            cells = [text_of(cell) for cell in row[1:]]
            if not table.columns and all(cell.tag == "th" for cell in row):
                table.columns, table.keywords = cells, text_of(row[0])
                table.text_lang = self.language(*row[1:])
            else:
                entry = self.add_row(row.get("id"), row[0], position)
                entry.cells, entry.text_lang = cells, self.language(*row[1:])

    def read_cards(self, cards: Element) -> None:
        table, labels = self.add("table", cards.get("id"), ""), cards.findall("div[1]//dt")
        table.columns, table.text_lang = list(map(text_of, labels)), self.language(*labels)
        position = len(self.entries) - 1
        for card in cards:
            row = self.add_row(card.get("id"), find_class(card, "pv-block__title"), position)
            row.cells = [text_of(value) for value in card.iter("dd")]
            row.text_lang = self.language(*card.iter("dd"))

    def add_row(self, anchor: str | None, name: Element | None, table: int) -> Entry:
        mark = None if name is None else find_class(name, "pv-house-mark")
        row = self.add("row", anchor, text_of(name).removesuffix(text_of(mark)).strip(), self.language(name), table)
        row.mark, row.mark_lang = text_of(mark), self.language(mark)
        return row

    def read_note(self, block: Element) -> None:
        heading = find_class(block, "pv-note__title")
        kind = text_of(block.find(".//b"))
        note = self.add("note", block.get("id"), text_of(heading).removeprefix(kind).strip(), self.language(heading))
        note.mark_lang, note.text_lang = self.language(block.find(".//b")), self.language(block)
        note.mark, note.text = kind, text_of(block).removeprefix(text_of(heading)).strip()

    def read_glossary(self, glossary: Element) -> None:
        for item in glossary:
            name, definition = item.find("dt/dfn"), item.find("dd")
            term = self.add("term", item.get("id"), text_of(name), self.language(name))
            term.text, term.text_lang = _before_links(definition), self.language(definition)


def _before_links(definition: Element | None) -> str:
    """A definition is followed by the links to its rule."""
    if definition is None:
        return ""
    marked = takewhile(lambda child: child.tag == "bdi", definition)
    return tidy("".join([definition.text or "", *(text_of(child) + (child.tail or "") for child in marked)]))
