"""Showing an entry's card, a section or a whole page within another page."""

from collections.abc import Iterator
from urllib.parse import unquote, urljoin, urlsplit

from selectolax.lexbor import LexborNode

from macros.pages.markup import ADDRESSES, HEADINGS, html_of, parse
from macros.pages.page import Page
from site_calculators.render.html import Html, tag

_ID_REFERENCES = ("id", "for", "aria-describedby", "aria-labelledby")
_ROOT = "http://site/"


def embedded(source: Page, link: LexborNode, into: Page, prefix: str) -> str | None:
    """What a link asks to have in its place, with each id under `prefix`. Its own embeds stay links."""
    body = parse(source.html)
    anchor = unquote(urlsplit(link.attributes.get("href") or "").fragment) or source.card
    parts = list(_parts(body, anchor))
    if not parts:
        return None
    copy = parse("".join(part.html or "" for part in parts))
    rebase(copy, source, into)
    for attribute in _ID_REFERENCES:
        for element in copy.css(f"[{attribute}]"):
            ids = (element.attributes[attribute] or "").split()
            element.attrs[attribute] = " ".join(each if each == link.id else prefix + each for each in ids)
    for element in copy.css("[data-embed]"):
        del element.attrs["data-embed"]
    return tag("div", Html(html_of(copy)), class_="pv-embed", data_prefix=prefix, data_search_exclude=True)


def rebase(body: LexborNode, source: Page, into: Page) -> None:
    """Make what one page links to work from another page of its language."""
    for element in body.css(ADDRESSES):
        for attribute in ("href", "src", "poster"):
            address = element.attributes.get(attribute)
            if address and not urlsplit(address).scheme and not address.startswith("/"):
                # One level more, for the links that leave the language's folder.
                whole = urljoin(f"{_ROOT}language/{source.url}", address).removeprefix(_ROOT)
                inside = whole.removeprefix("language/")
                element.attrs[attribute] = into.root + (inside if inside != whole else f"../{whole}")


def _parts(body: LexborNode, anchor: str) -> Iterator[LexborNode]:
    start = next((each for each in body.css("[id]") if each.id == anchor), None) if anchor else None
    if not start or start.tag == "h1":
        yield from (each for each in body.iter() if each.tag != "h1") if start or not anchor else ()
    elif start.tag not in HEADINGS:
        # Obsidian's id for a block stands at the end of that block.
        yield start.parent if start.tag == "span" and start.parent else start
    else:
        yield start
        following = start.next
        while following and not (following.tag in HEADINGS and following.tag <= start.tag):
            yield following
            following = following.next
