"""One page in one language, as it moves through the build."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from rules_core.formats import Language
from site_calculators.render.html import Html
from site_calculators.render.view import View

INDEX_NAMES = ("index", "README")


@dataclass
class Page:
    path: str
    """Its source's path from the language's folder, such as "combat/cover.md"."""
    lang: Language
    written_in: Language
    """Not `lang` when the page stands in for a missing translation."""
    source: str
    """Where to tell an author to look."""
    markdown: str
    meta: dict[str, Any]
    first_line: int = 1
    """The line of the source that `markdown` starts on, after the front matter."""
    translated: bool = False
    title: str = ""
    inserts: list[Callable[[View], Html]] = field(default_factory=list)
    """What its macros asked for, rendered once every anchor's page is known."""
    words: dict[str, str] = field(default_factory=dict)
    """By token, the plain words of each macro that stands within a line."""
    placed: list[tuple[str, str]] = field(default_factory=list)
    """The (rule set, anchor) of each table, calculator, note and term that it holds."""
    html: str = ""
    """Its finished content, without the theme around it."""

    @property
    def is_index(self) -> bool:
        return PurePosixPath(self.path).stem in INDEX_NAMES

    @cached_property
    def url(self) -> str:
        """Its address from the language's root: empty, or ending in a slash."""
        path = PurePosixPath(self.path)
        return "".join(f"{quote(part)}/" for part in (path.parent if self.is_index else path.with_suffix("")).parts)

    @property
    def root(self) -> str:
        """The way back up to the language's root."""
        return "../" * self.url.count("/") or "./"

    @property
    def folder(self) -> str:
        """Its top folder, which for a rule set's page is the rule set's id."""
        return self.path.partition("/")[0] if "/" in self.path else ""
