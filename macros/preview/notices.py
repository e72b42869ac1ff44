"""Showing an author's mistakes in the page that they are looking at."""

import re

from macros.preview.session import Preview
from rules_core.text import Text
from site_calculators.render.html import Content, tag

_MOST_SHOWN = 20
_START_OF_CONTENT = re.compile(rb"<article\b[^>]*>")
_START_OF_BODY = re.compile(rb"<body\b[^>]*>")
# Inline styles, since the page may have no stylesheet.
_BOX = (
    "display:block;margin:0 0 1rem;padding:.5rem .8rem;border:2px solid {edge};border-radius:8px;background:{paper};"
    "color:#2a2226;font:15px/1.4 system-ui,sans-serif;white-space:pre-wrap;overflow-wrap:anywhere"
)
_FAILED = Text(
    fr="Le site n'a pas pu être reconstruit. Corrigez ceci, et la page se rechargera.",
    en="The site could not be built again. Mend this, and the page will reload.",
)
_WARNINGS = Text(fr="{n} {n:avertissement|avertissements}", en="{n} {n:warning|warnings}")


def with_notices(page: bytes, preview: Preview, address: str) -> bytes:
    """The reason why the last build failed, or else this page's warnings and those that no page has."""
    own = list(dict.fromkeys(message for at, message in preview.warnings if at == address))
    messages = own + [message for at, message in preview.warnings if at is None]
    if preview.failure:
        box = _box(
            _FAILED[preview.lang], [preview.failure], "#a82b2b", "#fdecea", role="alert", data_build_failure=True
        )
    elif messages:
        title = _WARNINGS.format(n=len(messages))[preview.lang]
        box = _box(title, messages[:_MOST_SHOWN], "#b9800f", "#fcebc2", role="status", data_build_warnings=True)
    else:
        return page
    start = _START_OF_CONTENT.search(page) or _START_OF_BODY.search(page)
    return page[: start.end()] + box.encode(errors="replace") + page[start.end() :] if start else page


def _box(title: str, messages: list[str], edge: str, paper: str, **attributes: object) -> str:
    lines: Content = (tag("div", message) for message in messages)
    listing = tag("div", lines, style="max-height:9rem;overflow:auto", tabindex=0)
    return tag("div", tag("b", title), listing, style=_BOX.format(edge=edge, paper=paper), **attributes)
