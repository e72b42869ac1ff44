"""The menu of pages. Its size does not grow with the site's, so neither does a page's."""

from collections.abc import Iterator

from macros.pages.listings import EMBLEM, rule_set_of
from macros.pages.menu_entries import Entry
from macros.pages.page import Page
from macros.pages.supplied import ALL_PAGES, MOST_SIBLINGS
from macros.site import Site
from rules_core.languages import Language
from site_calculators.render.html import Html, tag

_MOST_PAGES_UNFOLDED = 120


class Menu:
    def __init__(self, top: Entry, site: Site, lang: Language) -> None:
        whole_list = site.pages[lang].get(ALL_PAGES)
        self._whole_list = whole_list.url if whole_list else ""
        self._top = top
        self._others: dict[tuple[Entry, str], Html] = {}
        self._rule_sets = {entry: rule_set_of(entry, site) for entry in top.children if entry.children}
        self._trails = dict(_trails(top, ()))
        # In a small site every section can be opened in place; in a large one, the others are links.
        self._unfolded = len(self._trails) <= _MOST_PAGES_UNFOLDED

    def render(self, page: Page) -> Html:
        """A page that the menu leaves out is shown as the nearest one above it, such as its collection's list."""
        above = (page.url[: at + 1] for at in reversed(range(len(page.url))) if page.url[at] == "/")
        trail = next((self._trails[url] for url in (page.url, *above) if url in self._trails), ())
        return self._list(self._top, page, trail)

    def _list(self, section: Entry, page: Page, trail: tuple[int, ...]) -> Html:
        """`trail` holds the position of the current page's branch at each level from here down."""
        count = len(section.children)
        current = trail[0] if trail else 0
        start = max(0, min(current - MOST_SIBLINGS // 2, count - MOST_SIBLINGS))
        stop = min(count, start + MOST_SIBLINGS)
        items = [
            self._item(section.children[position], page, trail)
            if trail and position == current
            else self._other(section.children[position], page)
            for position in range(start, stop)
        ]
        more = tag("li", tag("a", "…", href=page.root + self._whole_list))
        return tag("ul", start > 0 and more, items, stop < count and more)

    def _other(self, entry: Entry, page: Page) -> Html:
        """Away from the current page's branch, an item is the same for every page of one depth."""
        if (entry, page.root) not in self._others:
            self._others[entry, page.root] = self._item(entry, page, ())
        return self._others[entry, page.root]

    def _item(self, entry: Entry, page: Page, trail: tuple[int, ...]) -> Html:
        rule_set = self._rule_sets.get(entry)
        label, look = [rule_set is not None and EMBLEM, entry.label], rule_set and rule_set.id
        if entry.children and (trail or self._unfolded):
            branch = self._list(entry, page, trail[1:])
            return tag("li", tag("details", tag("summary", label), branch, open=bool(trail)), data_rule_set=look)
        target = next(entry.pages(), None)
        if not target and entry.children:
            return tag("li", tag("details", tag("summary", label), self._list(entry, page, ())))
        current = bool(trail) and ("page" if target and target.url == page.url else "true")
        link = tag("a", label, href=page.root + target.url if target else entry.url, aria_current=current)
        return tag("li", link, data_rule_set=look)


def _trails(entry: Entry, trail: tuple[int, ...]) -> Iterator[tuple[str, tuple[int, ...]]]:
    if entry.page:
        yield entry.page.url, trail
    for position, child in enumerate(entry.children):
        yield from _trails(child, (*trail, position))
