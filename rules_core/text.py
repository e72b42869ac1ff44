"""Text that carries French and English side by side."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rules_core.formats import NO_BREAK_SPACE, Language, format_number, format_percent, is_singular, typeset

_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_BEFORE_AGREEING_WORD = re.compile(r"(?<=\}) (?=\{\w+:[^{}|]*\|)")
_CONJUNCTIONS = {"and": {"fr": " et ", "en": " and "}, "or": {"fr": " ou ", "en": " or "}}


class Text:
    """One phrase in both languages, typed with plain spaces and apostrophes.

    `format` fills placeholders in each language's own way:

    | Placeholder      | Writes                                                        |
    |------------------|---------------------------------------------------------------|
    | `{x}`            | a number, a Text, anything with a `.text`, or a list of those |
    | `{x:+}`          | a number with its sign                                        |
    | `{x:.1}`         | a number with at most that many decimals                      |
    | `{x:%}`          | a probability as a percentage                                 |
    | `{x:die|dice}`   | the word that agrees with the number                          |
    | `{x:or}`         | a list whose last item follows "or" in place of "and"         |
    | `{x:lower}`      | a name inside a sentence, without its capital                 |
    """

    __slots__ = ("_en", "_fr")

    def __init__(self, *, fr: str, en: str) -> None:
        self._fr, self._en = _checked(fr, en)

    @classmethod
    def of(cls, both: str) -> "Text":
        """One wording for both languages, as a site with a single language needs."""
        return cls(fr=both, en=both)

    @classmethod
    def verbatim(cls, fr: str, en: str | None = None) -> "Text":
        """Text that is kept to the letter, such as a name that a user typed."""
        text = cls.__new__(cls)
        text._fr, text._en = fr, fr if en is None else en
        return text

    @property
    def fr(self) -> str:
        return self._fr

    @property
    def en(self) -> str:
        return self._en

    def __getitem__(self, lang: Language) -> str:
        return self._fr if lang == "fr" else self._en

    def __add__(self, other: "Text | str") -> "Text":
        suffix = as_text(other)
        return Text.verbatim(self._fr + suffix.fr, self._en + suffix.en)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self._fr, self._en) == (other._fr, other._en)

    def __hash__(self) -> int:
        return hash((self._fr, self._en))

    def __repr__(self) -> str:
        return f"Text(fr={self._fr!r}, en={self._en!r})"

    def format(self, **values: object) -> "Text":
        def fill(lang: Language) -> str:
            return _PLACEHOLDER.sub(lambda found: write(values[found[1]], lang, found[2] or ""), self[lang])

        return Text.verbatim(fill("fr"), fill("en"))

    def join(self, parts: Iterable[object]) -> "Text":
        texts = [as_text(part) for part in parts]
        return Text.verbatim(self._fr.join(t.fr for t in texts), self._en.join(t.en for t in texts))

    def capitalized(self) -> "Text":
        return Text.verbatim(self._fr[:1].upper() + self._fr[1:], self._en[:1].upper() + self._en[1:])


@lru_cache(maxsize=4096)
def _checked(fr: str, en: str) -> tuple[str, str]:
    if not fr or not en:
        raise ValueError(f"A Text needs both languages: fr={fr!r}, en={en!r}")
    if {name for name, _ in _PLACEHOLDER.findall(fr)} != {name for name, _ in _PLACEHOLDER.findall(en)}:
        raise ValueError(f"The placeholders differ between fr={fr!r} and en={en!r}")
    return typeset(_keep_counts_whole(fr), "fr"), typeset(_keep_counts_whole(en), "en")


def _keep_counts_whole(pattern: str) -> str:
    """A line never breaks between a number and the word that agrees with it."""
    return _BEFORE_AGREEING_WORD.sub(NO_BREAK_SPACE, pattern)


YES = Text(fr="oui", en="yes")
NO = Text(fr="non", en="no")
SPACE = Text.verbatim(" ")
COMMA = Text.verbatim(", ")
SEMICOLON = Text(fr=" ; ", en="; ")
DASH = Text.verbatim("—")
LABELLED = Text(fr="{label} : {value}", en="{label}: {value}")


def as_text(value: object, spec: str = "") -> Text:
    """Any value that a placeholder accepts, written in both languages."""
    return Text.verbatim(write(value, "fr", spec), write(value, "en", spec))


def write(value: object, lang: Language, spec: str = "") -> str:
    """Write one value in one language. `spec` is what follows the colon in a placeholder."""
    if isinstance(value, Text) and not spec:
        return value[lang]
    if isinstance(value, bool):
        return (YES if value else NO)[lang]
    if isinstance(value, int | float):
        return _write_number(value, lang, spec)
    worded = getattr(value, "text", value)
    if isinstance(worded, list | tuple):
        conjunction = _CONJUNCTIONS.get(spec)
        items = [write(item, lang, "" if conjunction else spec) for item in worded]
        last = (conjunction or _CONJUNCTIONS["and"])[lang]
        return last.join([", ".join(items[:-1]), items[-1]]) if len(items) > 1 else "".join(items)
    if not isinstance(worded, Text | str):
        raise TypeError(f"{value!r} cannot be written in a sentence")
    words = worded[lang] if isinstance(worded, Text) else worded
    # An abbreviation keeps its capitals.
    return words[:1].lower() + words[1:] if spec == "lower" and not words[1:2].isupper() else words


def _write_number(value: float, lang: Language, spec: str) -> str:
    if "|" in spec:
        singular, plural = spec.split("|")
        return singular if is_singular(value, lang) else plural
    if spec == "%":
        return format_percent(value, lang)
    sign, _, decimals = spec.partition(".")
    return format_number(value, lang, signed=sign == "+", decimals=int(decimals or 2))
