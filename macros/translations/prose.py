"""The prose of the pages that every site is given, cut into sentences for a PO file, and put together again."""

import re
from collections.abc import Callable

from macros.locations import SHIPPED_SITE
from rules_core.languages import Language
from rules_core.marked import Marked
from rules_core.placeholders import has_words
from rules_core.text import Text

INTERFACE_PAGES = ("calculators.md", "dice.md", "house-rules.md", "screen.md", "sources.md")

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_WRAPPED = re.compile(r"(?<=[^\n}|])\n *(?![\n#|{]|- |\d+\. )(?=\S)")
_LINE = re.compile(r"(#+ |- |\d+\. |)(.*?)( \{#[\w-]+\}|)")
_HEADING = re.compile(r"^#+ (.*?)(?: \{#[\w-]+\})?$", re.MULTILINE)
_CELL = re.compile(r"(?<=\| )[^|]+(?= \|)")
_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}")
_CODE = re.compile(r"`[^`]*`")


def sentences(page: str) -> list[str]:
    found: dict[str, str] = {}
    _rewritten(page, lambda wording, _: found.setdefault(wording, wording))
    return list(found)


def translated(page: str, lang: Language) -> tuple[str, list[str]]:
    """Its Markdown, without front matter, in a language that Paravent does not ship it in, and its headings."""

    def translate(wording: str, values: dict[str, str]) -> str:
        # A translator's words are never run as a macro.
        names = {name: f"\ue002{name}\ue002" for name in values}
        said = in_markdown(Text.of(wording).format(**names)[lang]).replace("{", "&#123;").replace("|", "&#124;")
        return re.sub("\ue002(\\w+)\ue002", lambda name: values[name[1]], " ".join(said.split("\n")))

    return _rewritten(page, translate), [Text.of(each)[lang] for each in _HEADING.findall(_english(page))]


def in_markdown(words: str, escape: Callable[[str], str] = str) -> str:
    """With what is not translated marked by its language."""
    if not isinstance(words, Marked):
        return escape(words)
    inside = "".join(in_markdown(part, escape) for part in words.parts)
    return f'<bdi lang="{words.lang}">{inside}</bdi>' if words.lang else inside


def _english(page: str) -> str:
    return _FRONT_MATTER.sub("", (SHIPPED_SITE / "docs/en" / page).read_text(encoding="utf-8"))


def _rewritten(page: str, change: Callable[[str, dict[str, str]], str]) -> str:
    def changed(words: str) -> str:
        values = {f"value{number}": call for number, call in enumerate(_JINJA.findall(words), 1)}
        names = iter(values)
        wording = _JINJA.sub(lambda _: f"{{{next(names)}}}", words)
        return change(wording, values) if has_words(_CODE.sub("", wording)) else words

    def line(written: str) -> str:
        if written.startswith("|"):
            return _CELL.sub(lambda cell: changed(cell[0]), written)
        parts = _LINE.fullmatch(written)
        assert parts
        return parts[1] + changed(parts[2]) + parts[3]

    return "\n".join(map(line, _WRAPPED.sub(" ", _english(page)).split("\n")))
