"""Former addresses: each gets a small page that sends readers on to where its content is."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

from selectolax.lexbor import LexborHTMLParser

from macros.errors import at
from macros.faults import Kind
from macros.pages.page import Page
from macros.pages.targets import former_addresses
from macros.site import Site
from macros.theme.policy import content_security_policy, inline_script
from rules_core.languages import Language
from rules_core.text import Text
from site_calculators.render.html import Html, tag

_WHOLE_PAGE = ""
_NO_HEADING = Text(
    fr="redirect_from mène à #{id}, mais cette page n'a pas cette ancre.",
    en="redirect_from leads to #{id}, but this page has no such anchor.",
)
_NOT_VACANT = Text(
    fr="redirect_from ne peut pas reprendre {address} : il faut l'adresse d'une page qui n'existe plus.",
    en="redirect_from cannot take over {address}: it needs the address of a page that is gone.",
)


class Destination(NamedTuple):
    """`address` is from the site's root."""

    address: str
    label: str
    anchor: str = ""


def write_former_addresses(site: Site, lang: Language) -> None:
    moves: dict[str, dict[str, Destination]] = defaultdict(dict)
    for page in site.pages[lang].values():
        for path in _former_paths(site, page):
            moves[path].setdefault(_WHOLE_PAGE, Destination(site.address(page), page.title))
        for path, was, destination in _sections(site, page):
            moves[path].setdefault(was, destination)
    for path, destinations in moves.items():
        forward(site, lang, site.prefix(lang) + path, destinations)


def _former_paths(site: Site, page: Page) -> Iterator[str]:
    yield from map(_file_of, former_addresses(page))
    if site.project.settings.get("use_directory_urls") is False and not page.is_index:
        yield unquote(page.url).rstrip("/") + ".html"


def _file_of(address: str) -> str:
    return address if address.endswith(".html") else f"{address}/index.html"


def _sections(site: Site, page: Page) -> Iterator[tuple[str, str, Destination]]:
    """The former file and anchor of each section that the page took in."""
    for former, id in _named_sections(page):
        address, _, was = former.partition("#")
        address = posixpath.normpath(f"/{address}").strip("/")
        path = _file_of(address)
        if not address or re.search(r"[:\\?\0]", address) or (site.out / site.prefix(page.lang) / path).exists():
            site.faults.add(Kind.LINK, at(page.source, _NOT_VACANT.format(address=former)), site.address(page))
        elif id not in page.ids:
            site.faults.add(Kind.ANCHOR, at(page.source, _NO_HEADING.format(id=id)), site.address(page))
        else:
            yield path, was, Destination(site.address(page), _heading(page, id), id)


def _named_sections(page: Page) -> Iterator[tuple[str, str]]:
    """`old#id` kept its id. `old#id: other` and `old: other` became the section `other`."""
    given = page.meta.get("redirect_from")
    for item in given if isinstance(given, list) else [given]:
        if isinstance(item, dict):
            yield from ((str(former), str(id).removeprefix("#")) for former, id in item.items())
        elif isinstance(item, str) and (id := item.partition("#")[2]):
            yield item, id


def _heading(page: Page, id: str) -> str:
    headings = LexborHTMLParser(page.html).css("h1, h2, h3, h4, h5, h6")
    return next((each.text().strip("#¶ ") for each in headings if each.id == id), page.title)


def forward(site: Site, lang: Language, path: str, destinations: Mapping[str, Destination]) -> None:
    """Write the file at `path`, unless one is there. Destinations go by their former anchor, which may be empty."""
    file = site.out / path
    if path == "index.html" or file.exists() or any(each.is_file() for each in file.parents):
        return
    # The first link is for any anchor that has none of its own.
    ways = {was: _way(path, destinations[was]) for was in sorted(destinations, key=bool)}
    first, script = next(iter(ways.values())), inline_script("forward.js")
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width"),
        not site.preview and tag("meta", http_equiv="Content-Security-Policy", content=content_security_policy(script)),
        tag("title", site.project.name),
        tag("link", rel="canonical", href=first.partition("#")[0]),
        # Without JavaScript the anchor cannot be read, so the reader chooses among several links.
        len(ways) == 1 and tag("noscript", tag("meta", http_equiv="refresh", content=f"0; url={first}")),
    ]
    # Several former anchors may lead to one section, which is listed once.
    listed = {way: was for was, way in reversed(ways.items())}
    links = [
        tag("p", tag("a", destinations[was].label, href=way, data_was=was or None), hidden=listed[way] != was)
        for was, way in ways.items()
    ]
    body = tag("body", links, tag("script", Html(script)))
    site.write(path, "<!doctype html>" + tag("html", tag("head", head), body, lang=lang))


def _way(path: str, destination: Destination) -> str:
    address, anchor = destination.address, destination.anchor
    way = quote(posixpath.relpath(address or ".", posixpath.dirname(path) or "."))
    return way + "/" * (not address.endswith(".html")) + (anchor and f"#{quote(anchor)}")
