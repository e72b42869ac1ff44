"""Where a page has code, whose braces are no macros."""

import re
from collections.abc import Collection, Iterator

_FENCE = (
    r"^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(?P<fence>`{3,}(?=[^`\n]*$)|~{3,}).*\n(?s:.*?)(?:^[ \t>]*(?P=fence)[`~]* *$|\Z)"
)
_SPAN = r"(?<![\\`])(?P<ticks>`+)(?!`)(?:[^\n]|\n(?![ \t]*\n))+?(?<!`)(?P=ticks)(?!`)"
_FENCED = re.compile(_FENCE, re.MULTILINE)
_CODE = re.compile(rf"{_FENCE}|{_SPAN}|<(?P<tag>pre|code)\b(?s:.*?)</(?P=tag)>", re.MULTILINE)
_INDENTED = re.compile(r"^(?P<above>\S.*)\n(?:[ \t]*\n)+(?P<code>(?:(?: {4}|\t).*(?:\n|\Z)|[ \t]*\n)+)", re.MULTILINE)
# What is indented under one of these is its content.
_CONTAINER = re.compile(r"[-*+:] |\d+[.)] |!!!|\?\?\?|===|\[\^|<|\{%")
_RAW = re.compile(r"\{%[-+]?\s*(?:end)?raw\s*[-+]?%\}")
_WHOLE_RAW = re.compile(r"\{%[-+]?\s*raw\s*[-+]?%\}\n?(.*?)\{%[-+]?\s*endraw\s*[-+]?%\}", re.DOTALL)
_EXPRESSION = re.compile(r"\{[{%](.*?)[%}]\}")
_NAME = re.compile(r"""(?<![\w.'"])\w+""")
_BRACE = "\ue000"


def without_code_blocks(markdown: str) -> str:
    return _FENCED.sub("", markdown) if "```" in markdown or "~~~" in markdown else markdown


def shield_code(markdown: str, values: Collection[str]) -> str:
    """Hide the braces in code from Jinja, unless that code asks for one of these values, as in `1d{{ rule.FACES }}`."""

    def shield(code: str) -> str:
        asked = (name for each in _EXPRESSION.findall(code) for name in _NAME.findall(each))
        if any(name in values for name in asked):
            return code
        code = _WHOLE_RAW.sub(r"\1", code)
        return code if _RAW.search(code) else code.replace("{", _BRACE)

    for start, end in reversed(list(_indented_code(markdown))):
        markdown = markdown[:start] + shield(markdown[start:end]) + markdown[end:]
    return _CODE.sub(lambda code: shield(code[0]), markdown)


def restore_braces(markdown: str) -> str:
    return markdown.replace(_BRACE, "{")


def _indented_code(markdown: str) -> Iterator[tuple[int, int]]:
    for found in _INDENTED.finditer(markdown):
        # The paragraph above may be the end of a list's item.
        block = markdown[markdown.rfind("\n\n", 0, found.start()) + 1 : found.end("above")]
        if not any(_CONTAINER.match(line) for line in block.splitlines()):
            yield found.span("code")
