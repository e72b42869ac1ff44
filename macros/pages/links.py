"""Making each link of a page work from any host and under any path, and telling of those that cannot."""

import os
import posixpath
from typing import NamedTuple
from urllib.parse import parse_qs, quote, unquote, urlsplit

from macros.errors import at
from macros.faults import Kind
from macros.markdown.dialects import MALFORMED, WIKI
from macros.pages.page import Page, url_of
from macros.pages.sources import is_page
from macros.pages.targets import Target, Targets, loose
from macros.project import is_address
from macros.site import LateLink, Site
from rules_core.languages import Language
from rules_core.text import Text

_BROKEN = Text(fr="le lien {link} ne mène nulle part.", en="the link {link} leads nowhere.")
_NO_ANCHOR = Text(
    fr="le lien {link} vise une ancre que sa page n'a pas.", en="the link {link} names an anchor that its page lacks."
)
_SHARED_FOLDERS = ("api", "assets")


class Link(NamedTuple):
    """With no `address`, only its words are left. `page` is where it leads."""

    address: str | None
    page: Page | None = None


class Linker:
    def __init__(self, site: Site, lang: Language) -> None:
        self._site = site
        self._prefix = site.prefix(lang)
        self.targets = Targets(site.pages[lang], site.attachments[lang])
        # What a root link may start with: the site's public path, or the repository's folders.
        self._public = public = urlsplit(site.project.settings.get("site_url") or site.url or "").path.strip("/")
        self._starts = [start for start in (public, site.project.docs.name, lang) if start]

    def follow(self, page: Page, written: str) -> Link:
        if written.startswith(WIKI):
            return self._follow_name(page, written)
        if written.startswith(MALFORMED) or not is_address(written):
            self._tell(Kind.LINK, page, _BROKEN, unquote(written.removeprefix(MALFORMED)))
            return Link(None)
        # Docsify keeps its pages' paths after a hash, and their anchors in a query.
        address = urlsplit(written[1:] if written.startswith("#/") else written)
        if address.scheme or address.netloc:
            return Link(written)
        path, query, anchor = unquote(address.path).replace("\\", "/"), address.query, unquote(address.fragment)
        if query.startswith("id=") and not anchor:
            query, anchor = "", "".join(parse_qs(query).get("id", []))
        target = self._find(page, path)
        if not target and (on_disk := self._on_disk(page, path)):
            target, path = self._find(page, on_disk), on_disk
        if not target:
            return self._leave_for_later(page, written, path, query, anchor)
        found = self._anchor(page, target, anchor, written)
        way = _way(page, target.path) if path else ""
        is_right = (unquote(way).removeprefix("./"), found) == (path.removeprefix("./"), unquote(address.fragment))
        return Link(written if is_right and query == address.query else _joined(way, query, found), target.page)

    def _find(self, page: Page, path: str) -> Target | None:
        if not path:
            return Target(unquote(page.url), page)
        if not path.startswith("/"):
            return self.targets.from_page(page, path)
        found = self.targets.from_root(path)
        for start in self._starts:
            if not found and f"{path}/".startswith(f"/{start}/"):
                found = self.targets.from_root(path := path[len(start) + 1 :])
        return found

    def _on_disk(self, page: Page, path: str) -> str | None:
        """As a root link, a way from the page's file that leaves its language's folder for one of the site's files."""
        site = self._site
        if path.startswith("..") and (source := site.sources.of(page.lang).get(page.path)):
            from_docs = posixpath.normpath(posixpath.join(posixpath.dirname(source.from_docs), path))
            if not from_docs.startswith("..") and (site.project.docs / from_docs).is_file():
                return "/" + (unquote(url_of(from_docs)) if is_page(from_docs) else from_docs)
        return None

    def _follow_name(self, page: Page, written: str) -> Link:
        name, _, anchors = unquote(written.removeprefix(WIKI)).partition("#")
        if anchors and self.targets.named(page, f"{name}#{anchors}"):
            name, anchors = f"{name}#{anchors}", ""
        shown = f"[[{unquote(written.removeprefix(WIKI))}]]"
        target = self.targets.named(page, name.strip()) if name.strip() else Target(unquote(page.url), page)
        if not target:
            self._site.unknown_names.append((page, at(page.source, _BROKEN.format(link=shown))))
            return Link(None)
        self._site.has_wiki_links = True
        anchor = self._anchor(page, target, anchors.rpartition("#")[2].replace("^", "block-"), shown)
        return Link(_joined(_way(page, target.path), "", anchor), target.page)

    def _anchor(self, page: Page, target: Target, anchor: str, written: str) -> str:
        if not target.page or anchor in ("", "top") or anchor in target.page.ids:
            return anchor
        if found := target.page.loose_ids.get(loose(anchor)):
            return found
        self._tell(Kind.ANCHOR, page, _NO_ANCHOR, written)
        return anchor

    def _leave_for_later(self, page: Page, written: str, path: str, query: str, anchor: str) -> Link:
        """It may lead to another language, or to a file that a later step writes."""
        site, here = self._site, self._prefix + unquote(page.url)
        if path.startswith("/"):
            inside = path.removeprefix(f"/{self._public}/").lstrip("/")
            top, _, rest = inside.partition("/")
            prefixes = {each: f"{each}/" for each in _SHARED_FOLDERS}
            prefixes.update((lang, site.prefix(lang)) for lang in site.project.languages)
            target = prefixes[top] + rest if top in prefixes else self._prefix + inside
            address = _joined("../" * here.count("/") + quote(target) or "./", query, anchor)
        else:
            target, address = posixpath.join(posixpath.dirname(here), path), written
        site.late_links.append(LateLink(page, written, posixpath.normpath(target), anchor))
        return Link(address)

    def _tell(self, kind: Kind, page: Page, problem: Text, link: str) -> None:
        self._site.faults.add(kind, at(page.source, problem.format(link=link)), self._site.address(page))


def check_late_links(site: Site) -> None:
    """Once every file is written."""
    pages = {site.address(page).rstrip("/"): page for found in site.pages.values() for page in found.values()}
    for page, written, target, anchor in site.late_links:
        if found := pages.get(target.removesuffix("/index.html")):
            if anchor and anchor not in found.ids:
                site.faults.add(Kind.ANCHOR, at(page.source, _NO_ANCHOR.format(link=written)), site.address(page))
        elif target.startswith("..") or not any(map(os.path.isfile, _files_for(site, target))):
            site.faults.add(Kind.LINK, at(page.source, _BROKEN.format(link=written)), site.address(page))
    # On a site that has no wiki link, double brackets may well be plain text.
    note = site.faults.add if site.has_wiki_links or site.project.strict else site.faults.warn
    for page, problem in site.unknown_names:
        note(Kind.LINK, problem, site.address(page))
    site.late_links.clear()
    site.unknown_names.clear()


def _files_for(site: Site, target: str) -> tuple[str, str]:
    return f"{site.out}/{target}", f"{site.out}/{target}/index.html"


def _way(page: Page, path: str) -> str:
    """The shortest relative address of a path."""
    here, there = unquote(page.url).split("/")[:-1], path.split("/")
    shared = len(posixpath.commonprefix([here, there[:-1]]))
    return "../" * (len(here) - shared) + quote("/".join(there[shared:])) or "./"


def _joined(way: str, query: str, anchor: str) -> str:
    return way + (query and f"?{query}") + (anchor and f"#{quote(anchor, safe=':/')}")
