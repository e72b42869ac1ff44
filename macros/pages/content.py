"""From a page's rendered Markdown to its finished content: macros' HTML, dice, tables, links and embeds."""

import re
from collections.abc import Sequence
from itertools import count

from selectolax.lexbor import LexborNode

from macros.dice import mark_dice
from macros.errors import at, blaming
from macros.faults import Kind
from macros.markdown.dialects import WIKI
from macros.pages.embeds import embedded, rebase
from macros.pages.links import Link, Linker
from macros.pages.markup import ADDRESSES, HEADINGS, html_of, parse
from macros.pages.page import TOKEN, Page
from macros.pages.targets import loose
from macros.progress import Progress
from macros.site import Site
from macros.tables import frame_tables
from macros.translations.cldr import direction
from rules_core.languages import Language
from rules_core.text import Text
from site_calculators.dice.buttons import without_dice
from site_calculators.render.html import Html, tag

_ANCHORED = ", ".join(f"{each}[id]" for each in (*HEADINGS, ".pv-table--plain"))
_EMPTY_PARAGRAPH = re.compile(r"<p>\s*</p>")
_NO_MERMAID = Text(
    fr="ce diagramme restera du texte. Placez mermaid.min.js parmi vos fichiers, et citez-le dans extra_javascript.",
    en="this diagram will stay text. Put mermaid.min.js among your files, and list it in extra_javascript.",
)


class Finisher:
    def __init__(self, site: Site, lang: Language, scripts: Sequence[str], progress: Progress) -> None:
        self._site, self._progress = site, progress
        self._linker = Linker(site, lang)
        self._draws_diagrams = any("mermaid" in script for script in scripts)
        self._is_first_time = True

    def finish(self, pages: Sequence[Page]) -> None:
        """In three rounds, since a link needs its target's ids, and an embed its source's links."""
        if not self._is_first_time:
            for page in pages:
                self._linker.targets.add(page)
        self._is_first_time = False
        addresses = []
        for done, page in enumerate(pages, 1):
            with blaming(page.source):
                addresses.append(self._fill(page))
            self._progress.count(Text(fr="Macros", en="Macros"), done, len(pages))
        links = [self._link(page, written) for page, written in zip(pages, addresses, strict=True)]
        whole = [(page, self._embed(page, own)) for page, own in zip(pages, links, strict=True) if page.embeds]
        for page, html in whole:
            page.html = html

    def excerpt(self, html: str, source: Page, into: Page) -> str:
        """A part of `source` that a plugin rendered apart, and whose ordinary links it has already fixed."""
        body = parse(self._with_inserts(source, html))
        for element in body.css(ADDRESSES):
            attribute = _attribute_of(element)
            if (written := element.attributes[attribute] or "").startswith((WIKI, "/")):
                _point(element, attribute, self._linker.follow(source, written), source)
                rebase(element, source, into)
        return html_of(body)

    def _fill(self, page: Page) -> list[str]:
        """Gives the addresses that it links to."""
        site = self._site
        html = self._with_inserts(page, page.html)
        body = parse(html if "<h1" in html else tag("h1", page.title, id="top") + "\n" + html)
        tables = mark_dice(body, page.lang) if page.meta.get("dice", site.project.dice) else []
        # A page that stands in for its translation has been warned of in its own language.
        for fault in (fault for table in tables if page.written_in == page.lang for fault in table.faults()):
            site.faults.warn(Kind.ROLL, at(page.source, fault), site.address(page))
        frame_tables(body, page.lang, written_in=page.written_in)
        page.ids = frozenset(each.id or each.attributes.get("name") or "" for each in body.css("[id], a[name]"))
        anchored = body.css(_ANCHORED)
        headings = [(each.id or "", each.text()) for each in anchored if each.tag in HEADINGS]
        page.anchors = [each.id or "" for each in anchored]
        names = [*((id, id) for id in sorted(page.ids)), *reversed(headings)]
        page.loose_ids = {loose(name): id for id, name in names if loose(name)}
        if not self._draws_diagrams and "mermaid" in html and body.css_first(".mermaid"):
            site.faults.warn(Kind.BLOCKED, at(page.source, _NO_MERMAID), site.address(page))
        page.html = html_of(body)
        return [each.attributes[_attribute_of(each)] or "" for each in body.css(ADDRESSES)]

    def _with_inserts(self, page: Page, html: str) -> str:
        view = self._site.view(page.lang, page.root)
        has_dice = page.meta.get("dice", self._site.project.dice)

        def insert(token: re.Match[str]) -> str:
            if (number := int(token[1] or token[2])) >= len(page.inserts):
                return token[0]
            block = page.inserts[number](view)
            if token[1] and page.written_in != page.lang:
                block = _in_language(block, page.lang)
            return block if has_dice else without_dice(block)

        return TOKEN.sub(insert, html) if page.inserts else html

    def _link(self, page: Page, addresses: list[str]) -> dict[str, Link]:
        """Gives each link by its new address."""
        links = {written: self._linker.follow(page, written) for written in dict.fromkeys(addresses)}
        if any(link.address != written or _is_previewed(link, page) for written, link in links.items()):
            body = parse(page.html)
            for element in body.css(ADDRESSES):
                attribute = _attribute_of(element)
                if link := links.get(element.attributes[attribute] or ""):
                    _point(element, attribute, link, page)
            page.html = html_of(body)
        page.embeds = " data-embed=" in page.html
        return {link.address: link for link in links.values() if link.address}

    def _embed(self, page: Page, links: dict[str, Link]) -> str:
        body, numbers = parse(page.html), count(1)
        blocks: list[str] = []
        for element in body.css("a[data-embed]"):
            source = links.get(element.attributes.get("href") or "", Link(None)).page
            if source and (block := embedded(source, element, page, f"embed-{next(numbers)}-")):
                self._site.embedded.add(source.path)
                element.replace_with(f"\ue001{len(blocks)}\ue001")
                blocks.append(block)
        # Read again, which takes each block out of the paragraph that its link stood in.
        html = re.sub("\ue001([0-9]+)\ue001", lambda number: blocks[int(number[1])], html_of(body))
        return _EMPTY_PARAGRAPH.sub("", html_of(parse(html)))


def _in_language(block: str, lang: Language) -> Html:
    """A macro's block is translated, even in a page that is not. A card's opening leaves its section open."""
    if block.count("<section") != block.count("</section>"):
        return Html(block)
    body = parse(block)
    for element in (each for each in body.iter() if "lang" not in each.attributes):
        element.attrs["lang"], element.attrs["dir"] = lang, direction(lang)
    return Html(html_of(body))


def _attribute_of(element: LexborNode) -> str:
    return next(name for name in ("href", "src", "poster") if name in element.attributes)


def _is_previewed(link: Link, page: Page) -> bool:
    return bool(link.page and link.page.card and link.page is not page)


def _point(element: LexborNode, attribute: str, link: Link, page: Page) -> None:
    if link.address is None:
        if element.tag == "a":
            element.unwrap()
        else:
            element.replace_with(element.attributes.get("alt") or "")
        return
    element.attrs[attribute] = link.address
    if element.tag == "a" and link.page and _is_previewed(link, page):
        element.attrs["data-preview"] = ""
