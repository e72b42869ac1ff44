"""Markdown within an HTML block, which GitHub reads after a blank line, and Python-Markdown only if it is told to."""

import re

BOXES = "details|div|center|section|aside"

_PART = re.compile(
    rf"^ {{0,3}}<({BOXES})\b[^<>]*>|<({BOXES})\b[^<>]*>|</(?:{BOXES})>|\n\n(?= {{0,3}}[^\s<])", re.MULTILINE
)


def open_to_markdown(text: str) -> str:
    """Mark each block in which a blank line leads to something that is no HTML."""
    unclosed: list[re.Match[str]] = []
    holders: set[re.Match[str]] = set()
    marked: list[int] = []
    for part in _PART.finditer(text):
        if part[1] or part[2]:
            unclosed.append(part)
        elif part[0] == "\n\n":
            holders.update(unclosed)
        elif unclosed and (opening := unclosed.pop()) in holders and "markdown" not in opening[0]:
            marked.append(opening.end(opening.lastindex or 0))
    for at in sorted(marked, reverse=True):
        text = f'{text[:at]} markdown="1"{text[at:]}'
    return text
