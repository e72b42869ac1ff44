"""MultiMarkdown's tables, as VuePress sites have them, in the plain form: one row of headings, and no span."""

import re

_RULE = re.compile(r" *\|? *:?-+:? *(?:\| *:?-+:? *)+\|? *")
_CELL_END = re.compile(r"(?<!\\)\|")
_AS_ABOVE = re.compile(r"(?<=\|) *\^\^ *(?=\|)")


def without_spans(lines: list[str]) -> list[str]:
    result: list[str] = []
    for line in lines:
        if _RULE.fullmatch(line):
            while len(result) > 1 and all(each.lstrip().startswith("|") for each in result[-2:]):
                result[-2:] = [_merged(*result[-2:])]
        result.append(line)
    return [_AS_ABOVE.sub(" ", line) if "^^" in line else line for line in result]


def _merged(upper: str, lower: str) -> str:
    """Each column takes its lowest heading."""
    above, below = ([cell.strip() for cell in _CELL_END.split(row.strip())[1:-1]] for row in (upper, lower))
    above += [""] * (len(below) - len(above))
    below += [""] * (len(above) - len(below))
    return f"|{'|'.join(high if low in ('', '^^') else low for high, low in zip(above, below, strict=True))}|"
