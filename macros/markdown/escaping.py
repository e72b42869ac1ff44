"""Putting data in a page's Markdown, where it must stay text."""

import re

_MARKUP = re.compile(r"[\\`*_{}\[\]<>&#|~=]|(?<=PV)[BI]")
_BEYOND_EMPHASIS = re.compile(r"[<{]|(?<=PV)[BI]")


def literal(text: str) -> str:
    """On one line, and shown to the letter."""
    return _MARKUP.sub(_entity, " ".join(text.split()))


def safe_markdown(text: str) -> str:
    """Its emphasis, lists, tables and links work. It can hold no tag, attribute or macro."""
    return _BEYOND_EMPHASIS.sub(_entity, text)


def _entity(sign: re.Match[str]) -> str:
    return f"&#{ord(sign[0])};"
