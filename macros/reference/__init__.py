"""The manual's Python reference: each public name's signature, from the code, and its example, which a test runs."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

from macros.reference.signatures import signature
from rules_core.errors import InputError, quoted
from rules_core.text import Text
from site_calculators.render.html import Html, tag

MODULES = ("rules_core", "rules_core.dice", "site_calculators", "site_calculators.screen")
SETUP = "setup"
"""The example that all the others follow on from."""


@cache
def public_names() -> dict[str, object]:
    return {name: getattr(module, name) for module in map(import_module, MODULES) for name in module.__all__}


@cache
def examples() -> dict[str, str]:
    """By name, in the form that `doctest` reads."""
    _, *parts = re.split(
        r"^## (\w+)\n", Path(__file__).with_name("examples.txt").read_text("utf-8"), flags=re.MULTILINE
    )
    return {name: text.strip() for name, text in zip(parts[::2], parts[1::2], strict=True)}


def render_entry(name: str) -> Html:
    if name not in examples():
        unknown = Text(fr="{name} n'a pas d'exemple dans la référence.", en="{name} has no example in the reference.")
        raise InputError(unknown.format(name=quoted(name)))
    declared = [] if name == SETUP else [tag("b", signature(name, public_names())), "\n\n"]
    # Colors would double the page's weight, and search would find game words in the examples.
    return tag("pre", tag("code", *declared, examples()[name]), id=f"py-{name}", lang="en", data_search_exclude=True)
