"""What a menu is made of."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from macros.pages.page import Page
from rules_core.declarations import RuleSet

DEFAULT_ORDER = 50


@dataclass(eq=False)
class Entry:
    """A page, a section of further entries, or the `url` of another site."""

    label: str
    order: float = DEFAULT_ORDER
    page: Page | None = None
    rule_set: RuleSet | None = None
    children: list["Entry"] = field(default_factory=list)
    url: str = ""

    def pages(self) -> Iterator[Page]:
        if self.page:
            yield self.page
        for child in self.children:
            yield from child.pages()


class Listing(NamedTuple):
    """What `nav` or a plugin lists, and the paths of the pages that follow if it leaves them out."""

    entries: list[Entry]
    following: set[str]
