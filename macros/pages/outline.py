"""The tree of a language's pages, from its folders or from `nav` in mkdocs.yml."""

from urllib.parse import unquote

from macros.pages.menu_entries import DEFAULT_ORDER, Entry
from macros.pages.page import Page, name_from_file
from macros.site import Site
from rules_core.declarations import RuleSet
from rules_core.languages import Language
from rules_core.text import Text

_RULE_SETS_ORDER = 10
_DOCSIFYS_OWN = ("_sidebar.md", "_navbar.md", "_coverpage.md")


def outline(site: Site, lang: Language) -> Entry:
    """What is listed comes first. The other pages follow, by folder and by their `order`.

    A collection's list stands for its entries.
    """
    top = Entry("", children=list(site.listings[lang].entries))
    unlisted = site.listings[lang].following - {page.path for page in top.pages()}
    pages = (site.pages[lang][path] for path in sorted(unlisted))
    shown = [page for page in pages if not page.card and page.meta.get("nav_exclude") is not True]
    shown = [page for page in shown if not page.path.endswith(_DOCSIFYS_OWN)]
    top.children += _from_folders(site, lang, shown)
    return top


def page_entry(page: Page, label: str | None = None) -> Entry:
    home = Text(fr="Accueil", en="Home")[page.lang] if not page.url else None
    order, own = float("-inf") if page.is_index else _order(page), page.meta.get("label")
    return Entry(label or (own and page.marked(str(own))) or home or page.title, order, page)


def _order(page: Page) -> float:
    """The second name is that of Jekyll's themes."""
    given = (page.meta.get(name) for name in ("order", "nav_order"))
    return next((order for order in given if isinstance(order, int | float)), DEFAULT_ORDER)


def _from_folders(site: Site, lang: Language, pages: list[Page]) -> list[Entry]:
    rule_sets = site.catalog.ids(RuleSet)
    sections = {"": Entry("")}

    def section(folder: str) -> Entry:
        if folder not in sections:
            parent, _, name = folder.rpartition("/")
            entry = Entry(name_from_file(name))
            if folder in rule_sets:
                entry.rule_set = site.catalog.get(RuleSet, folder)
                entry.label = entry.rule_set.title[lang]
                entry.order = _RULE_SETS_ORDER + rule_sets.index(folder) / len(rule_sets)
            sections[folder] = entry
            section(parent).children.append(entry)
        return sections[folder]

    folders = {path[:at] for path in (page.path for page in pages) for at, sign in enumerate(path) if sign == "/"}
    lists = {collection.url for collection in site.collections.values()}
    crowded = {page.path.rpartition("/")[0] for page in pages if not page.is_index}
    for page in pages:
        folder, own = page.path.rpartition("/")[0], unquote(page.url).rstrip("/")
        entry = page_entry(page)
        if page.url in lists and own not in crowded:
            entry.order = _order(page)
            section(own.rpartition("/")[0]).children.append(entry)
        # A folder's index page names it and gives it its place. It may lie beside that folder, under the same name.
        elif page.is_index or own in folders:
            parent = section(folder if page.is_index else own)
            entry.order = float("-inf")
            parent.children.append(entry)
            if not parent.rule_set:
                parent.label, parent.order = page.title, _order(page)
        else:
            section(folder).children.append(entry)
    for entry in sections.values():
        entry.children.sort(key=lambda child: child.order)
    return sections[""].children
