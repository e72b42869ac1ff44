"""The macros that a page can call."""

from typing import Any

from macros import house, reference, screen
from macros.collections.cards import embedded_cards
from macros.pages import blocks, home, listings
from macros.pages.page import Page
from macros.site import Site
from rules_core.declarations import Note, RuleSet, Term
from rules_core.errors import InputError
from rules_core.formats import typeset
from rules_core.tables import Row, Table
from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.render.marks import term_link
from site_calculators.render.tables import render_stat_blocks, render_table


class PageMacros:
    """Each public method is a macro."""

    def __init__(self, site: Site, page: Page) -> None:
        self._site = site
        self._catalog = site.catalog
        self._page = page
        self._block = page.block

    def by_name(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in MACROS}

    def table(self, id: str) -> str:
        self._place(self._catalog.rule_set_of(Table, id), f"table-{id}")
        return self._block(lambda view: render_table(view, id))

    def stat_blocks(self, id: str, *keys: str) -> str:
        """A card for each row that is named, by its key or its name, or else for every row."""
        table = self._site.house.apply(self._catalog.get(Table, id))
        rows = [table.find(str(key)) or table[str(key)] for key in keys]
        for anchor in [f"card-{id}-{row.key}" for row in rows] or [f"cards-{id}"]:
            self._place(self._catalog.rule_set_of(Table, id), anchor)
        if collection := self._site.collections.get(id):
            return self._block(lambda view: embedded_cards(view, collection, rows))
        return self._block(lambda view: render_stat_blocks(view, id, [row.key for row in rows]))

    def calculator(self, id: str) -> str:
        rule_set = self._catalog.rule_set_of(Calculator, id)
        self._place(rule_set, f"calc-{id}")
        return self._block(lambda view: blocks.calculator(view, id, self._site.editions[rule_set]))

    def note(self, id: str, rule_set: str | None = None) -> str:
        owner = self._catalog.rule_set_of(Note, id, self._own(rule_set))
        self._place(owner, f"note-{id}")
        return self._block(lambda view: blocks.note(view, self._catalog.get(Note, id, owner)))

    def term(self, id: str, words: str | None = None, rule_set: str | None = None) -> str:
        owner = self._catalog.rule_set_of(Term, id, self._own(rule_set))
        lang = self._page.written_in
        shown = typeset(words, lang) if words else self._catalog.get(Term, id, owner).name[lang]
        token = f"PVINLINE{self._page.insert(lambda view: term_link(view, owner, id, shown))}END"
        self._page.words[token] = shown
        return token

    def row(self, table: str, key: str) -> Row:
        """A row as the rules give it: examples do not follow house rules."""
        rows = self._catalog.get(Table, table)
        row: Row = rows.find(str(key)) or rows[key]
        return row

    def cell(self, table: str, key: str, column: str) -> Text:
        return self._catalog.get(Table, table).show(self.row(table, key), column)

    def glossary(self, rule_set: str) -> str:
        for id in self._catalog.ids(Term, self._catalog.get(RuleSet, rule_set).id):
            self._place(rule_set, f"term-{id}")
        return self._block(lambda view: blocks.glossary(view, rule_set))

    def summary(self, rule_set: str) -> str:
        self._catalog.get(RuleSet, rule_set)
        return self._block(lambda view: blocks.summary(view, rule_set))

    def note_kinds(self) -> str:
        return self._block(blocks.note_kinds)

    def sources(self) -> str:
        return self._block(blocks.sources)

    def home(self, examples: object = ()) -> str:
        checked = home.checked_examples(examples)
        return self._block(lambda view: home.home(view, self._site, checked))

    def contents(self) -> str:
        return self._block(lambda view: listings.contents(view, self._site))

    def calculators(self) -> str:
        return self._block(lambda view: listings.calculators(view, self._site))

    def screen(self) -> str:
        self._place("", "screen")
        return self._block(screen.render_screen)

    def house_rules(self) -> str:
        self._place("", "house-rules")
        return self._block(house.render_house_rules)

    def python_name(self, name: str) -> str:
        entry = reference.render_entry(name)
        return self._block(lambda view: entry)

    def _own(self, rule_set: str | None) -> str | None:
        """Notes and terms are looked up in the page's rule set, if it has one."""
        return rule_set or (self._page.folder if self._page.folder in self._catalog.ids(RuleSet) else None)

    def _place(self, rule_set: str, anchor: str) -> None:
        if (rule_set, anchor) in self._page.placed:
            raise InputError(
                Text(fr="{anchor} figure deux fois dans cette page.", en="{anchor} stands twice on this page.").format(
                    anchor=anchor
                )
            )
        self._page.placed.append((rule_set, anchor))


MACROS = [name for name in vars(PageMacros) if name[0] != "_" and name != "by_name"]
