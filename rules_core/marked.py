"""Strings that record which of their parts are not in the page's language."""

from collections.abc import Callable, Sequence

from rules_core.languages import Language


class Marked(str):
    """Its `parts`, end to end. They are in `lang`, or in the language around them if that is None."""

    __slots__ = ("lang", "parts")
    lang: Language | None
    parts: Sequence[str]


def joined(parts: Sequence[str], lang: Language | None = None) -> str:
    """A plain string, unless there is something to mark."""
    if not lang and Marked not in map(type, parts):
        return "".join(parts)
    parts = [part for part in parts if part]
    if not lang and len(parts) == 1:
        return parts[0]
    marked = Marked("".join(parts))
    marked.lang, marked.parts = lang, parts
    return marked


def sliced(words: str, start: int, end: int) -> str:
    """As `words[start:end]`, with its marks."""
    if not isinstance(words, Marked) or start >= end:
        return words[start:end]
    parts, at = [], 0
    for part in words.parts:
        parts.append(sliced(part, max(start - at, 0), min(max(end - at, 0), len(part))))
        at += len(part)
    return joined(parts, words.lang)


def with_first_letter(words: str, change: Callable[[str], str]) -> str:
    if isinstance(words, Marked) and words.parts:
        return joined([with_first_letter(words.parts[0], change), *words.parts[1:]], words.lang)
    return change(words[:1]) + words[1:]


def lang_of(words: object) -> Language | None:
    """The first language that is marked in it."""
    if not isinstance(words, Marked):
        return None
    return words.lang or next(filter(None, map(lang_of, words.parts)), None)
