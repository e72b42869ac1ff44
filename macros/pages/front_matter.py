"""A page's file, as its front matter and its Markdown. Whatever is wrong with it, something can be read."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from types import NoneType
from typing import Any, NamedTuple

from macros.errors import BuildError, at
from macros.faults import Kind
from macros.yaml_text import YamlText
from rules_core.errors import InputError
from rules_core.spreadsheets.decoding import decode
from rules_core.text import Text

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_ENTRY = re.compile(r"^([^\s:#-][^:\n]*):(.*(?:\n[ \t-].*)*)", re.MULTILINE)
_NOT_UTF8 = Text(fr="enregistrez cette page en UTF-8.", en="save this page as UTF-8.")
_WRONG_TYPE = Text(fr="{name} attend {expected}.", en="{name} takes {expected}.")
# The other entries are shown as they are, whatever their type.
_TYPED: dict[str, tuple[tuple[type, ...], Text]] = {
    "order": ((int, float), Text(fr="un nombre", en="a number")),
    "hide": ((list, str, dict, NoneType), Text(fr="une liste, comme [toc]", en="a list, such as [toc]")),
    "template": ((str,), Text(fr="le nom d'un gabarit", en="the name of a template")),
}


class PageText(NamedTuple):
    whole: str
    markdown: str
    meta: Mapping[Any, Any]
    has_front_matter: bool
    is_recoded: bool
    faults: list[tuple[Kind, Text]]


def read_page(content: bytes, source: str) -> PageText:
    try:
        text, faults = content.decode("utf-8-sig"), []
    except UnicodeDecodeError:
        text, faults = _guessed(content), [(Kind.PAGE, at(source, _NOT_UTF8))]
    text, is_recoded = text.replace("\r\n", "\n").replace("\r", "\n"), bool(faults)
    front = _FRONT_MATTER.match(text)
    meta, problems = _read_meta(front[1] or "", source) if front else (None, [])
    if not front or meta is None:
        return PageText(text, text, {}, False, is_recoded, faults)
    return PageText(text, text[front.end() :], meta, True, is_recoded, faults + [(Kind.PAGE, why) for why in problems])


def usable(meta: Mapping[Any, Any]) -> dict[Any, Any]:
    """Without the entries of a wrong type, which `read_page` has already reported."""
    return {name: value for name, value in meta.items() if name not in _TYPED or isinstance(value, _TYPED[name][0])}


def listed(meta: Mapping[Any, Any], *names: str) -> list[str]:
    """The texts of these entries, each of which may hold one or a list."""
    values = (meta.get(name) for name in names)
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return [str(item) for item in items if isinstance(item, str | int | float) and str(item).strip()]


def _guessed(content: bytes) -> str:
    with suppress(InputError):
        return decode(content)
    return content.decode("utf-8", "replace")


# A collection's pages are read once for its table, and again as pages.
@lru_cache(maxsize=16384)
def _read_meta(front: str, source: str) -> tuple[dict[Any, Any] | None, list[Text]]:
    """No entries, if this is only text between two rules."""
    try:
        written = YamlText(front, source, first_line=2)
    except BuildError as error:
        return (_salvaged(front), [error.message]) if _ENTRY.search(front) else (None, [])
    if not isinstance(written.value, dict | NoneType):
        return None, []
    meta = written.value or {}
    wrong = meta.keys() - usable(meta).keys()
    return meta, [at(written.place(name), _WRONG_TYPE.format(name=name, expected=_TYPED[name][1])) for name in wrong]


def _salvaged(front: str) -> dict[Any, Any]:
    """Each entry on its own. One that is no YAML is taken as text."""
    meta: dict[Any, Any] = {}
    for entry in _ENTRY.finditer(front):
        try:
            value = YamlText(entry[0], "").value
        except BuildError:
            value = None
        meta |= value if isinstance(value, dict) else {entry[1]: "".join(filter(str.isprintable, entry[2].strip()))}
    return meta
