"""A page's content as a tree, read as a browser reads it."""

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rules_core.formats import NO_BREAK_SPACE

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
ADDRESSES = "[href]:not(use), [src], [poster]"


def parse(html: str) -> LexborNode:
    body = LexborHTMLParser(f"<!doctype html><body>{html}").body
    assert body
    return body


def html_of(body: LexborNode) -> str:
    return (body.inner_html or "").replace("&nbsp;", NO_BREAK_SPACE)
