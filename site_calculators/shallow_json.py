"""Reading JSON that comes from a link or from storage. Deep nesting would overflow the browser's small C stack."""

import json
import re

_DEEPEST = 8
# Up to the next bracket that is not inside a string, or to the end.
_TO_A_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.?)*+"?)*+(.?)', re.DOTALL)
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_ONE_KIND_OF_BRACKET = bytes.maketrans(b"{}", b"[]")
_NEITHER_QUOTE_NOR_BRACKET = bytes(set(range(256)) - set(b'"[]{}'))


def shallow_json(text: str) -> object:
    """Like `json.loads`, with an empty list in place of whatever is nested deeper than any of our data."""
    if _is_shallow(text):
        return json.loads(text)
    kept, depth, start = [], 0, 0
    for found in _TO_A_BRACKET.finditer(text):
        if found[1] in ("[", "{"):
            depth += 1
            if depth == _DEEPEST:
                kept.append(text[start : found.start(1)])
        elif found[1]:
            if depth == _DEEPEST:
                kept.append("[]")
                start = found.end()
            depth -= 1
    if depth:
        raise ValueError("The brackets do not match")
    return json.loads("".join(kept) + text[start:])


def _is_shallow(text: str) -> bool:
    """Several times quicker than going from bracket to bracket."""
    signs = _ESCAPE.sub("", text).encode("utf-8", "replace").translate(_ONE_KIND_OF_BRACKET, _NEITHER_QUOTE_NOR_BRACKET)
    brackets = b"".join(signs.replace(b'""', b"").split(b'"')[::2])
    for _ in range(_DEEPEST - 1):
        brackets = brackets.replace(b"[]", b"")
    return not brackets
