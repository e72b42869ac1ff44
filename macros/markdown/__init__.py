"""Markdown as people write it: for MkDocs, and for GitHub, Docsify, VuePress, Jekyll or Obsidian."""

from typing import Any

from pymdownx.superfences import fence_div_format

_EXTENSIONS: dict[str, dict[str, Any]] = {
    "admonition": {},
    "attr_list": {},
    "def_list": {},
    "footnotes": {},
    "md_in_html": {},
    "sane_lists": {},
    "pymdownx.magiclink": {},
    "pymdownx.mark": {},
    "pymdownx.quotes": {"callouts": True},
    "pymdownx.superfences": {"custom_fences": [{"name": "mermaid", "class": "mermaid", "format": fence_div_format}]},
    "pymdownx.tasklist": {},
    "pymdownx.tilde": {"subscript": False},
}


def add_extensions(names: list[str], options: dict[str, dict[str, Any]]) -> None:
    """Beside the author's own, whose options come first."""
    chosen = {name.removeprefix("markdown.extensions."): name for name in names}
    for name, defaults in _EXTENSIONS.items():
        if name not in chosen:
            names.append(name)
        # An author who lists an extension expects it as its makers ship it.
        if name not in chosen or name == "pymdownx.superfences":
            options[name] = defaults | options.get(name, {})
