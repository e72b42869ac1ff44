"""What is known of each language. French and English are built in, and a site's build supplies the others."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

Language: TypeAlias = str
"""A code such as "fr", "pl" or "pt-BR"."""

OWN_LANGUAGES = ("fr", "en")
"""Those in which every `Text` is written, and in which names are stored."""

Relation = tuple[str, int, bool, Sequence[Sequence[int]]]
"""One of CLDR's plural operands, its modulus or 0, whether it must lie in the ranges or out of them, and the ranges."""


class Locale(NamedTuple):
    code: Language
    decimal: str
    group: str
    percent: str
    """With {} for the number."""
    lists: Mapping[str, Sequence[str]]
    """For "and" and "or", the patterns that join two items, then the first two, the next one and the last of more."""
    plurals: Sequence[Sequence[Sequence[Relation]]]
    """For each form but the last, its alternatives, whose relations must all hold."""
    group_sizes: Sequence[int] = (3, 3)
    """The digits in the last group, and in each of the others."""
    sign_mark: str = ""
    """Keeps a sign on its number's left in a right-to-left sentence."""
    is_right_to_left: bool = False
    wordings: Mapping[str, str] = MappingProxyType({})
    """A translator's wordings, by `wording_key`, or by their English alone."""
    lent: Mapping[str, Language] = MappingProxyType({})
    """By `wording_key`, the language of each untranslated wording that is not in English."""

    @property
    def primary(self) -> Language:
        """Its code without a script or a region."""
        return self.code.partition("-")[0]


def _lists(both: str, either: str) -> dict[str, tuple[str, ...]]:
    joined = {"and": f"{{0}} {both} {{1}}", "or": f"{{0}} {either} {{1}}"}
    return {kind: (last, "{0}, {1}", "{0}, {1}", last) for kind, last in joined.items()}


FRENCH = Locale("fr", ",", "\u202f", "{}\u00a0%", _lists("et", "ou"), [[[("i", 0, True, [(0, 1)])]]])
ENGLISH = Locale("en", ".", ",", "{}%", _lists("and", "or"), [[[("n", 0, True, [(1, 1)])]]])

_BUILT_IN = _known = {"fr": FRENCH, "en": ENGLISH}


def locale_of(lang: Language) -> Locale:
    return _known.get(lang, ENGLISH)


def known_languages() -> list[Language]:
    return list(_known)


def use_locales(locales: Iterable[Locale], *, beside_others: bool = False) -> None:
    """Replace the locales given before. With `beside_others`, keep those of other languages."""
    global _known
    _known = {**(_known if beside_others else _BUILT_IN), **{locale.code: locale for locale in locales}}


def locales_in_use() -> object:
    """A cache key: it is a new object whenever the locales change."""
    return _known


def wording_key(fr: str, en: str) -> str:
    """One English wording may have several meanings, which its French tells apart."""
    return f"{fr}\x04{en}"


def translation_package(lang: Language) -> str:
    """The package that the build makes of a language's `Locale`, for the browser to download."""
    return f"translation_{lang.lower().replace('-', '_')}"
