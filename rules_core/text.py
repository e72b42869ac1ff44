"""Text that is written in French and English, and put into a language only when that one is asked for."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from rules_core.formats import format_number, format_percent, plural_form
from rules_core.languages import (
    ENGLISH,
    FRENCH,
    OWN_LANGUAGES,
    Language,
    Locale,
    known_languages,
    locale_of,
    wording_key,
)
from rules_core.marked import Marked, joined, with_first_letter
from rules_core.placeholders import NUMBER_IN_FORM, has_words, names_in, pieces, printed


class Text:
    """One phrase in French and English, typed with plain spaces and apostrophes. PO files give it other languages.

    `text[lang]` is what a reader sees. `fr` and `en` are as written here, whatever a PO file says.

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
        """One wording for every language, as a site with a single language needs."""
        return cls(fr=both, en=both)

    @classmethod
    def in_languages(cls, wordings: Mapping[Language, str]) -> "Text":
        """Wordings by language code. A language that has none gets the English, or else the first."""
        for wording in wordings.values():
            _checked(wording, next(iter(wordings.values())))
        return _Given({lang: printed(wording, lang) for lang, wording in wordings.items()})

    @classmethod
    def verbatim(cls, fr: str, en: str | None = None) -> "Text":
        """Text that is kept to the letter, such as a name that a user typed."""
        text = _Verbatim.__new__(_Verbatim)
        text._fr, text._en = fr, fr if en is None else en
        return text

    @property
    def fr(self) -> str:
        return self._fr

    @property
    def en(self) -> str:
        return self._en

    def __getitem__(self, lang: Language) -> str:
        return self._in(locale_of(lang))

    def __add__(self, other: "Text | str") -> "Text":
        return _Joined((self, as_text(other)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.en == other.en and self.fr == other.fr

    def __hash__(self) -> int:
        return hash((self.fr, self.en))

    def __repr__(self) -> str:
        return f"Text(fr={self.fr!r}, en={self.en!r})"

    def format(self, **values: object) -> "Text":
        for name in pieces(self.en)[1::3]:
            values[name] = _kept(values[name])
        return _Late(lambda locale: _filled(*self._wording(locale), values, locale), (self, *values.values()))

    def join(self, parts: Iterable[object]) -> "Text":
        return _Joined([each for part in parts for each in (self, as_text(part))][1:])

    def capitalized(self) -> "Text":
        return _Late(lambda locale: with_first_letter(self._in(locale), str.upper), (self,))

    def _in(self, locale: Locale) -> str:
        wording, lang = self._wording(locale)
        return joined([wording], lang) if _is_foreign(wording, lang, locale) else wording

    def _wording(self, locale: Locale) -> tuple[str, Language]:
        """The wording to show, and the language that it is in."""
        if locale.wordings or locale.lent:
            key = wording_key(self._fr, self._en)
            if found := locale.wordings.get(key) or locale.wordings.get(self._en):
                return found, locale.code
            if key in locale.lent:
                return self._en, locale.lent[key]
        return (self._fr, "fr") if locale.primary == "fr" else (self._en, "en")


class _Verbatim(Text):
    __slots__ = ()

    def _wording(self, locale: Locale) -> tuple[str, Language]:
        if self._fr == self._en:
            return self._en, locale.code
        # A row that was stored has both of its names, which a translation may know.
        if found := locale.wordings.get(wording_key(self._fr, self._en)):
            return found, locale.code
        return (self._fr, "fr") if locale.primary == "fr" else (self._en, "en")


class _Given(Text):
    __slots__ = ("given",)

    def __init__(self, given: Mapping[Language, str]) -> None:
        self.given = given
        self._en = given.get("en") or next(iter(given.values()))
        self._fr = given.get("fr") or self._en

    def _wording(self, locale: Locale) -> tuple[str, Language]:
        if found := locale.wordings.get(wording_key(self._fr, self._en)):
            return found, locale.code
        lang = next(each for each in (locale.code, locale.primary, "en", *self.given) if each in self.given)
        return self.given[lang], lang


class _Late(Text):
    __slots__ = ("_write", "made_of")

    def __init__(self, write: Callable[[Locale], str], made_of: Sequence[Any] = ()) -> None:
        self._write, self.made_of = write, made_of
        self._fr = self._en = ""

    @property
    def fr(self) -> str:
        self._fr = self._fr or str(self._write(FRENCH))
        return self._fr

    @property
    def en(self) -> str:
        self._en = self._en or str(self._write(ENGLISH))
        return self._en

    def __reduce__(self) -> tuple[Any, ...]:
        """A function cannot be pickled."""
        return Text.verbatim, (self.fr, self.en)

    def __deepcopy__(self, copies: object) -> Text:
        return self

    def _in(self, locale: Locale) -> str:
        return self.fr if locale is FRENCH else self.en if locale is ENGLISH else self._write(locale)

    def _wording(self, locale: Locale) -> tuple[str, Language]:
        words = self._in(locale)
        return words, (words.lang if isinstance(words, Marked) else None) or locale.code


class _Joined(_Late):
    __slots__ = ()

    def __init__(self, parts: Sequence[Text]) -> None:
        # Flat, so that a long sum is no deep recursion.
        flat = [each for part in parts for each in (part.made_of if isinstance(part, _Joined) else [part])]
        super().__init__(lambda locale: joined([part._in(locale) for part in flat]), flat)

    def format(self, **values: object) -> Text:
        return _Joined([part.format(**values) for part in self.made_of])


@lru_cache(maxsize=4096)
def _checked(fr: str, en: str) -> tuple[str, str]:
    if not fr or not en:
        raise ValueError(f"A Text needs both languages: fr={fr!r}, en={en!r}")
    if "{" in fr + en and names_in(fr) != names_in(en):
        raise ValueError(f"The placeholders differ between fr={fr!r} and en={en!r}")
    return printed(fr, "fr"), printed(en, "en")


def _kept(value: object) -> object:
    """A snapshot of a value, which could change before it is written."""
    if isinstance(value, Text | int | float):
        return value
    worded = getattr(value, "text", value)
    if isinstance(worded, list | tuple):
        return tuple(map(_kept, worded))
    if not isinstance(worded, Text | str):
        raise TypeError(f"{value!r} cannot be written in a sentence")
    return worded


YES = Text(fr="oui", en="yes")
NO = Text(fr="non", en="no")
SPACE = Text.verbatim(" ")
# Translators: stands between the items of a short list. Keep the space after it if your language has one.
COMMA = Text.of(", ")
# Translators: stands between the items of a list that have commas of their own.
SEMICOLON = Text(fr=" ; ", en="; ")
DASH = Text.verbatim("—")
LABELLED = Text(fr="{label} : {value}", en="{label}: {value}")


def as_text(value: object, spec: str = "") -> Text:
    """Any value that a placeholder accepts, as a Text."""
    kept = _kept(value)
    if isinstance(kept, Text) and not spec:
        return kept
    if isinstance(kept, str) and not spec:
        return Text.verbatim(kept)
    return _Late(lambda locale: _written(kept, spec, locale, locale.code), (kept,))


def written_by(write: Callable[[Language], str]) -> Text:
    """Figures that a function writes, in whichever language is asked for."""
    return _Late(lambda locale: write(locale.code))


def verbatim_in(wordings: Mapping[Language, str]) -> Text:
    """As `Text.in_languages`, but kept to the letter."""
    is_one_for_all = len(set(wordings.values())) == 1 and wordings.keys() >= set(known_languages())
    return Text.verbatim(next(iter(wordings.values()))) if is_one_for_all else _Given(wordings)


def parts_of(text: Text) -> Sequence[object]:
    """The pattern and the values of a Text that was formatted or joined."""
    return text.made_of if isinstance(text, _Late) else ()


def given_wordings(text: Text) -> Mapping[Language, str]:
    """The wordings that its author wrote. Empty for a verbatim, formatted or joined Text."""
    if isinstance(text, _Given):
        return text.given
    return {} if isinstance(text, _Verbatim | _Late) else stored(text)


def wordings(text: Text) -> list[str]:
    """All that a user may type for it: its French, its English, and what each known language shows."""
    return list(dict.fromkeys([text.fr, text.en, *(str(text[lang]) for lang in known_languages())]))


def stored(text: Text) -> dict[Language, str]:
    """As JSON data, which is the same whatever languages a site has."""
    return dict(zip(OWN_LANGUAGES, (text.fr, text.en), strict=True))


def write(value: object, lang: Language, spec: str = "") -> str:
    """Write one value in one language. `spec` is what follows the colon in a placeholder."""
    locale = locale_of(lang)
    return _written(_kept(value), spec, locale, locale.code)


def _is_foreign(wording: str, lang: Language, locale: Locale) -> bool:
    return lang != locale.code and lang != locale.primary and has_words(wording)


def _filled(wording: str, lang: Language, values: Mapping[str, object], locale: Locale) -> str:
    """Numbers are written in the page's language. An untranslated sentence keeps its own plurals and lists."""
    is_foreign = _is_foreign(wording, lang, locale)
    grammar = lang if is_foreign or "|" in wording else locale.code
    parts = pieces(wording)
    said = [parts[0]]
    for at in range(1, len(parts), 3):
        value = values[parts[at]]
        words = _written(value, parts[at + 1], locale, grammar)
        if is_foreign and isinstance(value, Text) and not getattr(words, "lang", None) and words != value.en:
            words = joined([words], locale.code)
        said += [words, parts[at + 2]]
    return joined(said, lang if is_foreign else None)


def _written(value: Any, spec: str, locale: Locale, grammar: Language) -> str:
    if isinstance(value, bool):
        return (YES if value else NO)._in(locale)
    if isinstance(value, int | float):
        return _number(value, spec, locale.code, grammar)
    if isinstance(value, tuple):
        lists = locale_of(grammar).lists
        items = [_written(item, "" if spec in lists else spec, locale, grammar) for item in value]
        return _listed(items, lists.get(spec) or lists["and"])
    words: str = value._in(locale) if isinstance(value, Text) else value
    # An abbreviation keeps its capitals.
    return with_first_letter(words, str.lower) if spec == "lower" and not words[1:2].isupper() else words


def _number(value: float, spec: str, lang: Language, grammar: Language) -> str:
    if "|" in spec:
        forms = spec.split("|")
        form = forms[min(plural_form(value, grammar), len(forms) - 1)]
        return form.replace(NUMBER_IN_FORM, format_number(value, lang)) if NUMBER_IN_FORM in form else form
    if spec == "%":
        return format_percent(value, lang)
    sign, _, decimals = spec.partition(".")
    return format_number(value, lang, signed=sign == "+", decimals=int(decimals or 2))


def _listed(items: Sequence[str], patterns: Sequence[str]) -> str:
    """CLDR's patterns nest to the right."""
    two, start, middle, end = patterns
    steps = [two] if len(items) == 2 else [start, *[middle] * (len(items) - 3), end][: max(len(items) - 1, 0)]
    said, closing = [], []
    for item, pattern in zip(items, steps, strict=False):
        before, between, after = pieces(pattern)[::3]
        said += [before, item, between]
        closing.append(after)
    return joined([*said, *items[-1:], *reversed(closing)])
