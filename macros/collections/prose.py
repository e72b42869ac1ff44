"""An entry's fields in words, whatever their shape."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from macros.collections.model import label_of
from macros.collections.reading import TOOL_FIELDS
from macros.collections.values import TEXT_FIELDS, field
from macros.markdown.escaping import literal, safe_markdown
from rules_core.collection_tables import shown
from rules_core.languages import Language
from rules_core.parsing import slug
from rules_core.text import Text

_LIMIT_FIELDS = ("usage", "uses", "recharge", "cost", "cout")
_SELF_EVIDENT = ("name", "value", "type")
_LONGEST_LINE = 120


def own_text(item: object) -> Any:
    """The description of an object such as an action, if it has one."""
    return next(filter(None, (field(item, name) for name in TEXT_FIELDS)), None) if isinstance(item, dict) else None


class Prose(NamedTuple):
    lang: Language
    labels: Mapping[str, Text]

    def label(self, name: str) -> str:
        return self.labels[name][self.lang] if name in self.labels else label_of(name)

    def is_long(self, value: Any) -> bool:
        """Whether any item needs a paragraph. A list of short items does not, however many there are."""
        lines = map(self.line, value if isinstance(value, list) else [value])
        return any(len(line) > _LONGEST_LINE or "\n" in line for line in lines)

    def line(self, value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(filter(None, map(self.line, value)))
        if not isinstance(value, dict):
            return "" if value is None else shown(value)[self.lang].strip()
        parts = (self._part(*item) for item in sorted(value.items(), key=lambda item: item[0] == "value"))
        return (" " if {"name", "value"} & value.keys() else ", ").join(filter(None, parts))

    def paragraphs(self, value: Any) -> str:
        """As Markdown. Some data gives each row of a table as a text of its own."""
        return re.sub(r"(?<=\|)\n\n(?=\|)", "\n", "\n\n".join(self._paragraphs(value)))

    def _part(self, name: str, value: Any) -> str:
        """One field of an object. Yes is its label alone, and no is nothing."""
        words = "" if value is False else self.line(value)
        if not words or name in _SELF_EVIDENT or (isinstance(value, dict) and "name" in value):
            return words
        if slug(name) in TOOL_FIELDS:
            return ""
        label = self.label(name) if name in self.labels else label_of(name).lower()
        if value is True:
            return label
        return f"{label} ({words})" if name.isdecimal() or isinstance(value, dict) else f"{label} {words}"

    def _paragraphs(self, value: Any) -> Iterator[str]:
        if isinstance(value, list):
            for item in value:
                yield from self._paragraphs(item)
        elif text := own_text(value):
            name = self.line(field(value, "name"))
            if limit := self.line([field(value, each) for each in _LIMIT_FIELDS]):
                name = f"{name} ({limit})"
            yield (name and f"***{literal(name)}.*** ") + self.paragraphs(text)
        else:
            yield safe_markdown(self.line(value))
