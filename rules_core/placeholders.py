"""The placeholders of a wording, such as {n} or {n:die|dice}. `macros.translations.forms` checks them."""

import re
from functools import lru_cache

from rules_core.formats import NO_BREAK_SPACE, typeset
from rules_core.languages import Language

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
NUMBER_IN_FORM = "\ue000"
"""Stands for the number inside a plural form. A translator writes # for it."""

_BEFORE_AGREEING_WORD = re.compile(r"(?<=\}) (?=\{\w+:[^{}|]*\|)")
_LETTER = re.compile(r"[^\W\d_]")


@lru_cache(maxsize=4096)
def pieces(wording: str) -> list[str]:
    """Its first words, then each placeholder's name, its form, and the words after it."""
    return [piece or "" for piece in PLACEHOLDER.split(wording)]


def names_in(wording: str) -> set[str]:
    return set(pieces(wording)[1::3])


def has_words(wording: str) -> bool:
    """Whether it is in any language, unlike "{name}: {value}"."""
    parts = pieces(wording)
    return any(map(_LETTER.search, parts[::3])) or any("|" in form for form in parts[2::3])


def printed(wording: str, lang: Language) -> str:
    """Typeset, so that a line never breaks between a number and the word that agrees with it."""
    return typeset(_BEFORE_AGREEING_WORD.sub(NO_BREAK_SPACE, wording), lang)
