"""The pages that a site gets without writing them, unless it has its own at that address."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from macros.locations import SHIPPED_SITE
from macros.markdown.escaping import literal
from macros.pages.front_matter import read_page
from macros.pages.page import url_of
from macros.pages.sources import is_page
from macros.site import Site
from macros.translations.prose import in_markdown, translated
from rules_core.declarations import Reminder, RuleSet, Term
from rules_core.formats import typeset
from rules_core.languages import OWN_LANGUAGES, Language
from rules_core.marked import Marked
from rules_core.tables import Table
from rules_core.text import Text, wordings
from site_calculators.declarations import Calculator

ALL_PAGES = "all-pages.md"
MOST_SIBLINGS = 40
"""The menu shows as many pages of a section. A site with more gets a page that lists them all."""

_AFTER_THE_RULES = 1000


class Generated(NamedTuple):
    markdown: str
    meta: Mapping[str, object]


def supplied_pages(site: Site, lang: Language) -> Iterator[tuple[str, Path | Generated]]:
    def keep_marks(*titles: object) -> None:
        for words in (each for each in titles if isinstance(each, Marked)):
            site.generated_words.setdefault(lang, {})[typeset(words, lang)] = words

    def generated(title: Text, macro: str = "", **meta: object) -> Generated:
        body = f"\n\n{{{{ {macro} }}}}" if macro else ""
        keep_marks(title[lang], meta.get("label"))
        return Generated(f"# {in_markdown(title[lang], literal)}{body}", {"title": title[lang], **meta})

    folders = [code.id for code in site.rule_sets if code.shipped]
    wanted = {
        "calculators.md": bool(site.catalog.ids(Calculator)),
        "dice.md": bool(site.catalog.ids(Calculator, "")),
        "house-rules.md": any(table.extensible for table in site.catalog.all(Table)),
        "screen.md": True,
        "sources.md": True,
    }
    shipped = SHIPPED_SITE / "docs" / shipped_language(lang)
    for file in sorted(shipped.rglob("*.md")):
        path = file.relative_to(shipped).as_posix()
        if wanted.get(path) and lang.partition("-")[0] not in OWN_LANGUAGES:
            markdown, headings = translated(path, lang)
            keep_marks(*headings)
            yield path, Generated(markdown, read_page(file.read_bytes(), path).meta)
        elif wanted.get(path) or path.partition("/")[0] in folders:
            yield path, file
    yield "index.md", generated(Text.verbatim(site.project.name), "home()", hide=["toc"])
    for rule_set in site.catalog.all(RuleSet):
        id = rule_set.id
        if site.catalog.ids(Term, id):
            name = Text(fr="Glossaire", en="Glossary")
            title = Text(fr="{name} : {set}", en="{name}: {set}").format(name=name, set=rule_set.title)
            yield f"{id}/glossary.md", generated(title, f"glossary({id!r})", order=_AFTER_THE_RULES, label=name[lang])
        if site.catalog.ids(Reminder, id) or site.catalog.ids(Table, id):
            name = Text(fr="Aide-mémoire", en="Summary sheet")
            title = Text(fr="{name} : {set}", en="{name}: {set}").format(name=name, set=rule_set.title)
            search = {"names": [*wordings(name), "antisèche", "récapitulatif", "cheat sheet", "quick reference"]}
            meta = {"order": _AFTER_THE_RULES + 1, "label": name[lang], "hide": ["toc"], "search": search}
            yield f"{id}/summary.md", generated(title, f"summary({id!r})", **meta)
    for collection in site.collections.values():
        yield f"{collection.folder}/index.md", generated(collection.table.title, hide=["toc"])
        for entry in collection.entries:
            yield entry.path, generated(entry.name)
    if _may_outgrow_the_menu(site, lang):
        title = Text(fr="Toutes les pages", en="All pages")
        yield ALL_PAGES, generated(title, "contents()", hide=["toc"], order=_AFTER_THE_RULES, search=False)


def shipped_language(lang: Language) -> Language:
    """That of the shipped pages which a language is given."""
    return "fr" if lang.partition("-")[0] == "fr" else "en"


def _may_outgrow_the_menu(site: Site, lang: Language) -> bool:
    children: dict[str, set[str]] = {}
    for path in (each for each in site.sources.of(lang) if is_page(each) and url_of(each) not in site.entries):
        while path:
            parent = path.rpartition("/")[0]
            children.setdefault(parent, set()).add(path)
            path = parent
    return any(len(each) > MOST_SIBLINGS for each in children.values())
