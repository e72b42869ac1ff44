"""The menu, from the navigation as `nav` and other plugins leave it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import urlsplit

from mkdocs.structure.nav import Navigation

from macros.errors import at, one_line
from macros.faults import Kind
from macros.pages.menu_entries import Entry
from macros.pages.outline import page_entry
from macros.pages.page import Page
from macros.project import is_address
from macros.site import Site
from rules_core.text import Text

Shape = list[tuple[tuple[str, ...], str]]
"""Each page or link of a navigation, under the titles that lead to it."""

_NOT_A_PAGE = Text(fr="nav cite {path}, qui n'est pas une page.", en="nav lists {path}, which is not a page.")


def shape_of(items: Iterable[Any], above: tuple[str, ...] = ()) -> Shape:
    shape: Shape = []
    for item in items:
        if item.is_page:
            shape.append(((*above, _given_title(item) or ""), item.file.src_uri))
        elif item.is_link:
            shape.append((above, item.url))
        shape += shape_of(item.children or (), (*above, str(item.title)))
    return shape


def is_rearranged(before: Shape, nav: Navigation) -> bool:
    """Whether a plugin has chosen the order, or only added pages, as a blog does."""
    known = {path for _, path in before}
    added = {page.file.src_uri for page in nav.pages} - known
    return [each for each in shape_of(nav.items) if each[1] not in added] != before


def entries(site: Site, items: Iterable[Any], pages: Mapping[str, Page]) -> Iterator[Entry]:
    for item in items:
        own = pages.get(item.file.src_uri) if item.is_page else None
        if children := list(entries(site, item.children or (), pages)):
            # A plugin may make a section and its index one item.
            yield Entry(str(item.title), children=[*([page_entry(own)] if own else []), *children])
        elif own:
            yield page_entry(own, _given_title(item))
        elif item.is_link:
            yield from _link(site, str(item.title or item.url), item.url, pages)


def _link(site: Site, title: str, url: str, pages: Mapping[str, Page]) -> Iterator[Entry]:
    path = url.strip("/")
    if page := pages.get(path) or next((each for each in pages.values() if each.url.strip("/") == path), None):
        yield page_entry(page, title)
    elif is_address(url) and (urlsplit(url).scheme or url.startswith("/")):
        yield Entry(title, url=url)
    elif not site.sources.is_left_out(path):
        site.faults.add(Kind.NAV, at(site.project.place("nav"), _NOT_A_PAGE.format(path=one_line(url))))


def _given_title(page: Any) -> str | None:
    title = vars(page).get("title")
    return None if title is None else str(title)
