"""One page in one language, as it moves through the build."""

import re
from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import dataclass, field
from functools import cached_property
from html import unescape
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from rules_core.languages import Language
from rules_core.marked import joined
from site_calculators.render.html import Html
from site_calculators.render.view import View

INDEX_NAMES = ("index", "README")
# Letters and digits only, which Markdown leaves alone. A block sheds the paragraph put around it.
TOKEN = re.compile(r"(?:<p>)?PVBLOCK(\d+)END(?:</p>)?|PVINLINE(\d+)END")

_TITLE = re.compile(r"^# +(.+?)(?: *\{[^}]*\})?[ #]*$|^(\S.*)\n=+ *$", re.MULTILINE)
_IN_A_TITLE = re.compile(
    r"[*`]|(?<!\w)_+|_+(?!\w)|</?\w[^<>]*>|!\[.*?\]\(.*?\)|\[\[(?:[^\]|]*\|)?(.*?)\]\]|\[(.*?)\]\(.*?\)"
)


def url_of(path: str) -> str:
    """The address that MkDocs gives a page's file, from the language's root: empty, or ending in a slash."""
    file = PurePosixPath(path)
    return "".join(
        f"{quote(part)}/" for part in (file.parent if file.stem in INDEX_NAMES else file.with_suffix("")).parts
    )


def first_heading(markdown: str) -> str:
    """Its plain words, or nothing."""
    heading = _TITLE.search(markdown)
    words = _IN_A_TITLE.sub(lambda markup: markup[1] or markup[2] or "", heading[1] or heading[2]) if heading else ""
    return unescape(words).strip()


def name_from_file(name: str) -> str:
    words = name.replace("_", " ").replace("-", " ") if " " not in name else name
    return words.capitalize() if words.islower() else words


@dataclass(eq=False)
class Page:
    path: str
    """Its source's path from the language's folder, such as "combat/cover.md"."""
    lang: Language
    written_in: Language
    """Not `lang` when the page stands in for a missing translation."""
    source: str
    """Where to tell an author to look."""
    markdown: str
    meta: MutableMapping[str, Any]
    first_line: int = 1
    """The line of the source that `markdown` starts on, after the front matter."""
    translated: bool = False
    is_supplied: bool = False
    generated_words: Mapping[str, str] = field(default_factory=dict)
    """The titles that Paravent gives its pages, with the marks that front matter cannot carry."""
    title: str = ""
    inserts: list[Callable[[View], Html]] = field(default_factory=list)
    """What its macros asked for, rendered once every anchor's page is known."""
    words: dict[str, str] = field(default_factory=dict)
    """By token, the plain words of each macro that stands within a line, for its title."""
    placed: list[tuple[str, str]] = field(default_factory=list)
    """The (rule set, anchor) of each table, calculator, note and term that it holds."""
    given_ids: list[str] = field(default_factory=list)
    """Those that its author gave its headings."""
    card: str = ""
    """The id of its card, if it is an entry of a collection."""
    html: str = ""
    """Its finished content, without the theme around it."""
    ids: frozenset[str] = frozenset()
    loose_ids: dict[str, str] = field(default_factory=dict)
    """Each id by its letters alone, and each heading's by those of its words."""
    anchors: list[str] = field(default_factory=list)
    """The ids of its headings and its own tables, in order."""
    embeds: bool = False

    def insert(self, render: Callable[[View], Html]) -> int:
        self.inserts.append(render)
        return len(self.inserts) - 1

    def block(self, render: Callable[[View], Html]) -> str:
        """The Markdown that stands for a block of HTML."""
        return f"\n\nPVBLOCK{self.insert(render)}END\n\n"

    def marked(self, words: str) -> str:
        """Its title or its label, marked with its language if that differs from the pages around it."""
        if self.written_in != self.lang:
            return joined([words], self.written_in)
        return self.generated_words.get(words, words)

    @property
    def is_index(self) -> bool:
        return PurePosixPath(self.path).stem in INDEX_NAMES

    @cached_property
    def url(self) -> str:
        """Its address from the language's root. A plugin may give it another."""
        return url_of(self.path)

    @cached_property
    def root(self) -> str:
        """The way back up to the language's root."""
        return "../" * self.url.count("/") or "./"

    @property
    def folder(self) -> str:
        """Its top folder, which for a rule set's page is the rule set's id."""
        return self.path.partition("/")[0] if "/" in self.path else ""
