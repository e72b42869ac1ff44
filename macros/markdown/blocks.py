"""Lists, tables and quotations as GitHub reads them.

Python-Markdown wants a blank line around each, and four spaces for each level of a list. A CommonMark parser says where
they are, and their lines are laid out again in that way. Nothing else in them changes.
"""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

_PARSER = MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])
_MARKER = re.compile(r"( *)(?:([-*+])|(\d{1,9})[.)])( {1,4}(?! )| |$)")
_QUOTE = re.compile(r" {0,3}> ?")
# Admonitions, details and tabs, whose content is indented.
_CONTAINER = re.compile(r"(!!!|\?\?\?\+?|===[!+]*) ")
_TABLE_RULE = re.compile(r"[ >]*(?=.*\|)[|: ]*-[-|: ]*$")
_ITEM = re.compile(r"[ >]*(?:[-*+]|\d{1,9}[.)]) ")
_PLAIN_ITEM = re.compile(r"(?:[-*+]|\d{1,9}\.) ")
_LAYOUTS = ("bullet_list_open", "ordered_list_open", "table_open", "blockquote_open")
_INDENT = 4
_DEEPEST = 20


def lay_out(lines: list[str]) -> list[str]:
    return _lay_out(lines, 0, in_item=False) if _may_differ(lines) else lines


def _may_differ(lines: Sequence[str]) -> bool:
    """Most pages read the same either way, and are spared the parser."""
    for at, line in enumerate(lines):
        above = lines[at - 1] if at else ""
        if _ITEM.match(line):
            if not _PLAIN_ITEM.match(line) or (above and not (_PLAIN_ITEM.match(above) and above[1] == line[1])):
                return True
        elif _TABLE_RULE.match(line):
            if at > 1 and lines[at - 2]:
                return True
        elif line and _ends_a_block(line, above, lines[at - 2] if at > 1 else ""):
            return True
    return False


def _ends_a_block(line: str, above: str, further: str) -> bool:
    is_after_an_item = _ITEM.match(above or further)
    return bool(is_after_an_item and (above or line[0] == " ")) or (above.startswith("|") and "|" not in line)


def _lay_out(lines: list[str], depth: int, *, in_item: bool) -> list[str]:
    if depth > _DEEPEST or (in_item and len(lines) == 1):
        return lines
    result: list[str] = []
    for is_content, part in _parts(lines):
        if is_content:
            result += _indented(_lay_out([line[_INDENT:] for line in part], depth + 1, in_item=False))
        else:
            result += _blocks(part, depth, in_item)
    return result


def _parts(lines: list[str]) -> Iterator[tuple[bool, list[str]]]:
    """Apart from the rest, the content of each container that CommonMark does not know."""
    start = at = 0
    while at < len(lines):
        at += 1
        if _CONTAINER.match(lines[at - 1]):
            yield False, lines[start:at]
            start = at
            while at < len(lines) and not lines[at][:_INDENT].strip():
                at += 1
            yield True, lines[start:at]
            start = at
    yield False, lines[start:]


def _blocks(lines: list[str], depth: int, in_item: bool) -> list[str]:
    tokens = _PARSER.parse("\n".join(lines))
    result: list[str] = []
    done = 0
    for position, token in enumerate(tokens):
        if token.level or not token.map or token.type not in _LAYOUTS:
            continue
        start, end = token.map
        result += lines[done:start]
        # A list right under an item's own text is read as it is, and a blank line would spread its items out.
        is_nested = in_item and "list" in token.type and all(result)
        if result and result[-1] and not is_nested:
            result.append("")
        if token.type == "table_open":
            end = next((at for at in range(start + 2, end) if "|" not in lines[at]), end)
            result += [line.lstrip() for line in lines[start:end]]
        elif token.type == "blockquote_open":
            inner = [_QUOTE.sub("", line, count=1) if _QUOTE.match(line) else line for line in lines[start:end]]
            result += [f"> {line}" if line else ">" for line in _lay_out(inner, depth + 1, in_item=False)]
        else:
            result += _list(lines, _items(tokens, position), depth)
        if end < len(lines) and lines[end] and result[-1]:
            result.append("")
        done = end
    return result + lines[done:]


def _items(tokens: Sequence[Token], position: int) -> Iterator[list[int]]:
    for at in range(position + 1, len(tokens)):
        if not (token := tokens[at]).level:
            return
        if token.level == 1 and token.map:
            yield token.map


def _list(lines: list[str], items: Iterator[list[int]], depth: int) -> list[str]:
    result: list[str] = []
    needs_a_gap = False
    for start, end in items:
        marker = _MARKER.match(lines[start])
        assert marker
        rest = lines[start + 1 : end]
        # What was written for Python-Markdown is indented by four spaces, however wide its marker is.
        margins = [len(line) - len(line.lstrip()) for line in rest if line]
        width = max(marker.end(), min([len(marker[1]) + _INDENT, *(each for each in margins if each >= marker.end())]))
        body = [lines[start][marker.end() :], *(line[:width].lstrip() + line[width:] for line in rest)]
        first, *others = _lay_out(body, depth + 1, in_item=True)
        if needs_a_gap and result[-1]:
            result.append("")
        result += [f"{marker[2] or marker[3] + '.'} {first}", *_indented(others)]
        needs_a_gap = "" in others
    return result


def _indented(lines: list[str]) -> list[str]:
    return [line and " " * _INDENT + line for line in lines]
