"""Markdown as people write it: for MkDocs, and for GitHub, Docsify, VuePress, Jekyll or Obsidian."""

import re
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from pymdownx.superfences import fence_div_format

from macros.markdown.html_blocks import BOXES

_FENCES = "pymdownx.superfences"


class _Added(NamedTuple):
    """Each extension slows every page that has it, so only a page that shows its `sign` gets it."""

    name: str
    sign: str
    options: Mapping[str, Any] = MappingProxyType({})


_ADDED = (
    _Added("admonition", r"!!!|:::|[!?]> "),
    _Added("attr_list", r"\{"),
    _Added("def_list", r"(?m)^[ \t>]*: "),
    _Added("footnotes", r"\[\^"),
    _Added("md_in_html", rf"\smarkdown\b[^<>]*>|<(?:{BOXES})\b"),
    _Added("sane_lists", r"\d[.)]\s"),
    _Added("pymdownx.details", r"::: *details"),
    _Added("pymdownx.magiclink", r"http(?<!\]\(http)s?://|www\.|@\w"),
    _Added("pymdownx.mark", "=="),
    _Added("pymdownx.quotes", r"\[!", {"callouts": True}),
    _Added(
        _FENCES, "```|~~~", {"custom_fences": [{"name": "mermaid", "class": "mermaid", "format": fence_div_format}]}
    ),
    _Added("pymdownx.tasklist", r"\[[ xX]\]"),
    _Added("pymdownx.tilde", "~~", {"subscript": False}),
)


class Extensions:
    """Those that Paravent adds to an author's own, whose options come first."""

    def __init__(self, names: list[str], options: dict[str, dict[str, Any]]) -> None:
        chosen = {name.removeprefix("markdown.extensions.") for name in map(str, names)}
        for name, _, defaults in _ADDED:
            # An author who lists an extension expects it as its makers ship it.
            if name not in chosen or name == _FENCES:
                options[name] = {**defaults, **options.get(name, {})}
        self._added = [(name, re.compile(sign)) for name, sign, _ in _ADDED if name not in chosen]
        # These bring in text that the page does not show yet.
        self._has_includes = any("snippets" in name or "include" in name for name in chosen)

    def needed_by(self, markdown: str | None) -> Iterator[str]:
        """All of them, for an unknown text."""
        return (name for name, sign in self._added if markdown is None or self._has_includes or sign.search(markdown))
