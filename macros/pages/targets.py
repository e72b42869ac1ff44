"""What a link means: the page or file of one language that it names, however another tool would have spelt it."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import unquote

from macros.pages.front_matter import listed
from macros.pages.page import Page
from rules_core.parsing import fold

_PAGE_ENDING = re.compile(r"(?:(?:^|/)(?:index|readme))?(?:\.(?:md|markdown|html?))?/?$", re.IGNORECASE)
_NOT_A_LETTER = re.compile(r"[\W_]+")


class Target(NamedTuple):
    """`path` starts from the language's root, and is not quoted."""

    path: str
    page: Page | None = None


def former_addresses(page: Page) -> list[str]:
    """Those that Jekyll's front matter gives it, from the language's root."""
    paths = (posixpath.normpath(f"/{each}").strip("/") for each in listed(page.meta, "redirect_from", "permalink"))
    return [path for path in paths if path and not re.search(r"[:\\?#\0]", path)]


def loose(anchor: str) -> str:
    """Each tool makes a heading's id in its own way, but all keep its letters."""
    return _NOT_A_LETTER.sub("", fold(anchor))


class Targets:
    def __init__(self, pages: Mapping[str, Page], files: Mapping[str, str]) -> None:
        """`files` has the published path of each source file that is no page."""
        self._published: dict[str, Target] = {}
        self._by_source: dict[str, Target] = {}
        self._by_name: dict[str, list[tuple[int, str, Target]]] = {}
        for source, path in files.items():
            self._published[path] = self._by_source[fold(source)] = Target(path)
            self._name(posixpath.basename(source), 0, source, Target(path))
        for page in pages.values():
            self.add(page)

    def add(self, page: Page) -> None:
        target = Target(unquote(page.url), page)
        self._published[target.path.rstrip("/")] = self._by_source[_bare(page.path)] = target
        for former in former_addresses(page):
            self._by_source.setdefault(_bare(former), target)
        self._name(posixpath.basename(_bare(page.path)), 0, page.path, target)
        self._name(page.title, 1, page.path, target)
        for alias in listed(page.meta, "aliases", "alias", "name"):
            self._name(alias, 2, page.path, target)

    def at(self, path: str) -> Target | None:
        """What is published at this very path."""
        return self._published.get(path.removesuffix("index.html").rstrip("/"))

    def from_root(self, path: str) -> Target | None:
        path = posixpath.normpath(f"/{path}").lstrip("/")
        return self.at(path) or self._by_source.get(fold(path)) or self._by_source.get(_bare(path))

    def from_page(self, page: Page, path: str) -> Target | None:
        """From its address, as a browser reads it; from its file, as GitHub does; from the root, as Docsify does."""
        by_address = posixpath.normpath(posixpath.join("/root", posixpath.dirname(unquote(page.url)), path))
        if f"{by_address}/".startswith("/root/") and (found := self.at(by_address[len("/root/") :])):
            return found
        by_file = posixpath.normpath(posixpath.join(posixpath.dirname(page.path), path))
        if by_file.startswith(".."):
            return None
        if path.startswith("."):
            return self.from_root(by_file)
        return self.from_root(by_file) or self.from_root(path) or self._by_file_name(page, path)

    def named(self, page: Page, name: str) -> Target | None:
        """What a wiki link names: a file, a title or an alias, perhaps after its folders. The nearest one wins."""
        beside = posixpath.join(posixpath.dirname(page.path), name)
        found = (self.from_root(beside) or self.from_root(name)) if "/" in name else None
        return found or min(self._candidates(page, name), default=(None, None), key=lambda each: each[0])[1]

    def _by_file_name(self, page: Page, path: str) -> Target | None:
        """Obsidian leaves out the folders, even in an ordinary link."""
        return self.named(page, path) if posixpath.splitext(path)[1] else None

    def _candidates(self, page: Page, name: str) -> Iterator[tuple[tuple[int, int, int, str], Target]]:
        folders, _, last = name.rpartition("/")
        here = page.path.split("/")
        for wanted, within in {(name, ""), (last, folders), (_bare(last), folders)}:
            for rank, source, target in self._by_name.get(_key(wanted), ()):
                if not within or f"/{fold(within)}/" in f"/{fold(source)}":
                    shared = len(posixpath.commonprefix([here, source.split("/")]))
                    yield (rank, -shared, source.count("/"), source), target

    def _name(self, name: str, rank: int, source: str, target: Target) -> None:
        if key := _key(name):
            self._by_name.setdefault(key, []).append((rank, source, target))


def _bare(path: str) -> str:
    return fold(_PAGE_ENDING.sub("", path, count=1))


def _key(name: str) -> str:
    """GitHub's wikis write a space as a hyphen."""
    return " ".join(fold(name).replace("-", " ").replace("_", " ").split())
