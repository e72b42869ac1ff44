"""What CLDR says of a language, through Babel. Importing Babel takes a while, so French and English do without it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from rules_core.languages import ENGLISH, FRENCH, Language, Locale, Relation

if TYPE_CHECKING:
    import babel

_CODE = re.compile(r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*")
_BUILT_IN = {"fr": FRENCH, "en": ENGLISH}
_CATEGORIES = ("zero", "one", "two", "few", "many")
_BIDI_MARKS = "\u061c\u200e\u200f"
_USUAL_COUNTS = range(200)
_SAMPLES = (*_USUAL_COUNTS, 0.5, 1.5, 2.1, 1_000_000)


def as_code(written: object) -> Language | None:
    """A language's code with hyphens, if this is one. YAML reads Norwegian's as False."""
    code = "no" if written is False else written.replace("_", "-") if isinstance(written, str) else ""
    return code if _CODE.fullmatch(code) else None


def is_known(lang: Language) -> bool:
    return lang in _BUILT_IN or _babel(lang) is not None


@cache
def _babel(lang: Language) -> "babel.Locale | None":
    """For a script or a region that CLDR lacks, the language without it."""
    import babel

    try:
        return babel.Locale.parse(lang, sep="-")
    except (babel.UnknownLocaleError, ValueError):
        return _babel(lang.rpartition("-")[0]) if "-" in lang else None


@cache
def conventions(lang: Language) -> Locale:
    """A language that CLDR lacks, such as an invented one, counts as English does."""
    if lang in _BUILT_IN or not (data := _babel(lang)):
        return _BUILT_IN.get(lang) or ENGLISH._replace(code=lang)
    symbols, percent = data.number_symbols["latn"], data.percent_formats[None]
    rules = dict(data.plural_form.abstract)
    return Locale(
        lang,
        symbols["decimal"],
        symbols["group"],
        f"{percent.prefix[0]}{{}}{percent.suffix[0]}".replace("%", symbols["percentSign"]),
        {kind: _list_patterns(data, style) for kind, style in (("and", "standard"), ("or", "or"))},
        [list(_alternatives(rules[category])) for category in _CATEGORIES if category in rules],
        data.decimal_formats[None].grouping,
        "".join(sign for sign in symbols["minusSign"] if sign in _BIDI_MARKS),
        data.text_direction == "rtl",
    )


def direction(lang: Language) -> str:
    """For the `dir` attribute."""
    return "rtl" if conventions(lang).is_right_to_left else "ltr"


def _list_patterns(data: "babel.Locale", style: str) -> list[str]:
    patterns = {**data.list_patterns["standard"], **data.list_patterns.get(style, {})}
    return [patterns.get(part) or patterns["end"] for part in ("2", "start", "middle", "end")]


def _alternatives(node: Any) -> Iterator[list[Relation]]:
    """Babel gives a rule as a tree, in which "or" always stands above "and"."""
    kind, branches = node
    if kind == "or":
        for branch in branches:
            yield from _alternatives(branch)
    else:
        yield list(_relations(node))


def _relations(node: Any, is_inside: bool = True) -> Iterator[Relation]:
    kind, branches = node
    if kind == "relation":
        _, (operand, arguments), (_, ranges) = branches
        name, modulus = (arguments[0][0], arguments[1][1][0]) if operand == "mod" else (operand, 0)
        yield name, modulus, is_inside, [(low[1][0], high[1][0]) for low, high in ranges]
    else:
        for branch in branches:
            yield from _relations(branch, is_inside != (kind == "not"))


@cache
def plural_samples(lang: Language) -> dict[str, list[float]]:
    """Each of the language's plural categories, in CLDR's order, with numbers that take it."""
    data = _babel("en" if lang in _BUILT_IN else lang) or _babel("en")
    assert data
    samples: dict[str, list[float]] = {each: [] for each in (*_CATEGORIES, "other")}
    for number in _SAMPLES:
        samples["one" if lang == "fr" and number < 2 else data.plural_form(number)].append(number)
    return {each: numbers for each, numbers in samples.items() if each in (*data.plural_form.tags, "other")}


def form_counts(lang: Language) -> set[int]:
    """How many forms a plural may have: all, or those of everyday whole numbers. The last form serves the rest."""
    if lang in _BUILT_IN:
        return {2}
    samples = plural_samples(lang).values()
    usual = sum(any(number in _USUAL_COUNTS for number in numbers) for numbers in samples)
    # A language with one form may repeat it, and so keep the English wording's shape.
    return {len(samples), usual} | ({2} if len(samples) == 1 else set())


def own_name(lang: Language) -> str:
    """A language's name in that language."""
    name = name_in(lang, lang)
    return name[:1].upper() + name[1:] if name != lang else name


def name_in(lang: Language, speaker: Language) -> str:
    named, speaking = _babel(lang), _babel(speaker) or _babel("en")
    name = named and named.get_display_name(speaking)
    if not named or not name:
        return str((speaking and speaking.languages.get(lang)) or lang)
    is_exact = "-" not in lang or named != _babel(lang.rpartition("-")[0])
    return name if is_exact else f"{name} ({lang.partition('-')[2]})"
