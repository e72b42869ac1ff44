"""The menu of pages. Its size does not grow with the site's, so neither does a page's."""

from collections.abc import Iterator

from macros.pages.listings import EMBLEM, rule_set_of
from macros.pages.outline import Entry
from macros.pages.page import Page
from macros.site import Site
from site_calculators.render.html import Html, tag

_MOST_PAGES_UNFOLDED = 120
_MOST_SIBLINGS = 40


class Menu:
    def __init__(self, top: Entry, site: Site) -> None:
        self._top = top
        self._rule_sets = {entry: rule_set_of(entry, site) for entry in top.children if entry.children}
        self._trails = dict(_trails(top, ()))
        # In a small site every section can be opened in place; in a large one, the others are links.
        self._unfolded = len(self._trails) <= _MOST_PAGES_UNFOLDED

    def render(self, page: Page) -> Html:
        return self._list(self._top, page, self._trails[page.path])

    def _list(self, section: Entry, page: Page, trail: tuple[int, ...]) -> Html:
        """`trail` holds the position of the current page's branch at each level from here down."""
        count = len(section.children)
        current = trail[0] if trail else 0
        start = max(0, min(current - _MOST_SIBLINGS // 2, count - _MOST_SIBLINGS))
        stop = min(count, start + _MOST_SIBLINGS)
        items = [
            self._item(section.children[position], page, trail if position == current else ())
            for position in range(start, stop)
        ]
        # The home page lists what a very long section leaves out here.
        more = tag("li", tag("a", "…", href=page.root))
        return tag("ul", start > 0 and more, items, stop < count and more)

    def _item(self, entry: Entry, page: Page, trail: tuple[int, ...]) -> Html:
        rule_set = self._rule_sets.get(entry)
        label, look = [rule_set is not None and EMBLEM, entry.label], rule_set and rule_set.id
        if entry.children and (trail or self._unfolded):
            branch = self._list(entry, page, trail[1:])
            return tag("li", tag("details", tag("summary", label), branch, open=bool(trail)), data_rule_set=look)
        target = next(entry.pages())
        link = tag("a", label, href=page.root + target.url, aria_current=bool(trail) and "page")
        return tag("li", link, data_rule_set=look)


def _trails(entry: Entry, trail: tuple[int, ...]) -> Iterator[tuple[str, tuple[int, ...]]]:
    if entry.page:
        yield entry.page.path, trail
    for position, child in enumerate(entry.children):
        yield from _trails(child, (*trail, position))
