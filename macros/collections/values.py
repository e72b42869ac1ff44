"""Finding a field in an entry, and making a cell of it."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from macros.translations.cldr import as_code, is_known
from rules_core.errors import InputError
from rules_core.languages import Language, known_languages
from rules_core.parsing import parse_number, slug
from rules_core.text import Text

TEXT_FIELDS = ("desc", "description", "text", "texte", "entries", "body", "content", "contenu")

_DEEPEST = 20
# A leading zero marks a code or a roll of percentile dice, and a plus sign is kept for its column to see.
_NUMBER = re.compile(r"[-−]?(?:0|[1-9][\d \u00a0\u202f]*)(?:[.,]\d+)*")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|\[([^\[\]]*)\]\([^()]*\)")

_IS_AN_OBJECT = Text(
    fr="ce champ en contient d'autres. Choisissez-en un avec un point, comme dans {example}.",
    en="this field holds others. Choose one of them with a dot, as in {example}.",
)
_NOT_FINITE = Text(fr="cette valeur n'est pas un nombre fini.", en="this number has no finite value.")


# Every entry has the same few names of fields.
field_slug = lru_cache(maxsize=1024)(slug)


def in_language(value: Any, lang: Language, depth: int = 0) -> Any:
    """Data with nothing but JSON's types, in which `{fr: …, en: …}` has become one of its values."""
    if isinstance(value, dict) and depth < _DEEPEST:
        if by_language := _by_language(value):
            wanted = map(by_language.get, (lang, lang.partition("-")[0], "en", *by_language))
            return in_language(next(filter(None, wanted), None), lang, depth + 1)
        return {str(name): in_language(each, lang, depth + 1) for name, each in value.items()}
    if isinstance(value, list | tuple) and depth < _DEEPEST:
        return [in_language(each, lang, depth + 1) for each in value]
    if isinstance(value, str):
        # JSON can hold a lone surrogate, which cannot be written to a page.
        return value if value.isascii() else value.encode(errors="replace").decode()
    return value if value is None or isinstance(value, int | float) else "…" if depth >= _DEEPEST else str(value)


def _by_language(value: Mapping[Any, Any]) -> dict[Language, Any]:
    """Empty unless the keys are languages. Some field names, such as id, are also language codes."""
    coded = {lang: each for name, each in value.items() if (lang := as_code(name))}
    ours = coded.keys() & set(known_languages())
    if not ours or len(coded) < len(value):
        return {}
    return coded if len(ours) == len(coded) or all(map(is_known, coded)) else {}


def field(data: Any, field_path: str) -> Any:
    """A dot goes into an object, or into each object of a list. Case, accents and separators do not count."""
    if isinstance(data, list):
        return [each for item in data if (each := field(item, field_path)) is not None] or None
    if not isinstance(data, Mapping):
        return None
    if field_path in data:
        return data[field_path]
    name, dot, rest = field_path.partition(".")
    wanted = field_slug(name)
    found = (
        data[name] if name in data else next((each for key, each in data.items() if field_slug(key) == wanted), None)
    )
    # Some entries may give the name alone where the others give an object.
    return found if not dot or (rest == "name" and isinstance(found, str)) else field(found, rest)


def without(data: Any, field_path: str) -> Any:
    """A copy that lacks a field, found as `field` finds it."""
    if isinstance(data, list):
        return [without(item, field_path) for item in data]
    if not isinstance(data, Mapping):
        return data
    name, dot, rest = field_path.partition(".")
    named = {key for key in data if field_slug(key) == field_slug(name)}
    return {key: without(each, rest) if key in named else each for key, each in data.items() if dot or key not in named}


def cell(value: Any, field_path: str) -> Any:
    """Nothing, a number, yes or no, a text, or a list of those. Raises `InputError` for anything else."""
    if isinstance(value, list):
        return [each for item in _flat(value) if (each := cell(item, field_path)) is not None] or None
    if isinstance(value, dict):
        if value and field(value, "name") is None:
            raise InputError(_IS_AN_OBJECT.format(example=f"{field_path}.{next(iter(value))}"))
        return cell(field(value, "name"), field_path)
    if isinstance(value, float) and not math.isfinite(value):
        raise InputError(_NOT_FINITE)
    if isinstance(value, str):
        words = " ".join(_LINK.sub(lambda link: link[1] or link[2] or "", value).split())
        return int(words) if re.fullmatch("0|-?[1-9][0-9]{0,14}", words) else words if words.strip("-–—") else None
    return value


def plain_number(text: str, lang: Language) -> float | str:
    """The number that a spreadsheet's cell is, or else its text."""
    if _NUMBER.fullmatch(text):
        with suppress(InputError):
            return parse_number(text, lang)
    return text


def _flat(items: list[Any]) -> Iterator[Any]:
    for item in items:
        yield from _flat(item) if isinstance(item, list) else [item]
