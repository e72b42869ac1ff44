"""Reading what people type: numbers, yes or no, and names in any case or accents."""

import re
import unicodedata

from rules_core.errors import InputError, quoted
from rules_core.languages import Language, locale_of
from rules_core.text import NO, YES, Text, wordings

_MINUS_SIGNS = str.maketrans("\u2212\u2010\u2011\u2012\u2013\u2014", "------")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'"})
_NUMBER = re.compile(r"([+-]?) ?(\d{1,3}(?: \d{3})+|\d*)(?:[.,](\d*))?", re.ASCII)
_THOUSANDS = r"[+-]? ?[1-9]\d{{0,2}}(?:{mark}\d{{{size}}})*{mark}\d{{3}}(?:(?!{mark})[.,]\d*)?"
_EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)
_KEYBOARD_SIGNS = str.maketrans("٫٬،、؛’", ". ,,;'", "\u061c\u200e\u200f")
# A Japanese keyboard types these in place of ASCII.
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_STROKES = str.maketrans("łđøıħ", "ldoih")
# Unlike accents, these are kept: they turn a kana into a different letter.
_VOICING_MARKS = "\u3099\u309a"
_LONGEST_NUMBER = 30
_YES = frozenset({"true", "yes", "y", "oui", "o", "vrai", "on", "1"})
_NO = frozenset({"false", "no", "n", "non", "faux", "off", "0"})


def plain(typed: str) -> str:
    """Replace every kind of space and minus sign with the ASCII one, and trim."""
    return " ".join(typed.translate(_MINUS_SIGNS).split())


def fold(typed: str) -> str:
    """The form in which two names are compared: no case, accents or ligatures."""
    if typed.isascii():
        return plain(typed).lower()
    return _unaccented(typed, _VOICING_MARKS).translate(_STROKES)


def _unaccented(typed: str, kept: str = "") -> str:
    # Decomposed first, since that can bring out capitals: "℃" holds a C.
    letters = plain(unicodedata.normalize("NFKD", typed)).casefold().translate(_LIGATURES)
    return "".join(letter for letter in letters if not unicodedata.combining(letter) or letter in kept)


def slug(name: str) -> str:
    """A key made from a name: "Moto légère" gives "moto-legere"."""
    return re.sub(r"[\W_]+", "-", _unaccented(name)).strip("-")


def plain_figures(typed: str) -> str:
    """As `plain`, and also replace the digits and signs of any script with ASCII ones."""
    if typed.isascii():
        return plain(typed)
    return plain(
        "".join(str(unicodedata.decimal(sign, sign)) for sign in typed.translate(_KEYBOARD_SIGNS | _FULL_WIDTH))
    )


def unambiguous(number: str) -> str:
    """A number with a decimal point, written so that no language takes that point for a mark between thousands."""
    return f"{number}0" if "." in number and _EITHER_WAY.fullmatch(number) else number


def same_in_every_language(typed: str, lang: Language) -> str:
    """Typed text, but for a number such as 2,400, which is spelled so that another language reads it alike."""
    text = plain_figures(typed)
    return unambiguous(str(parse_number(text, lang))) if _EITHER_WAY.fullmatch(text) else typed


def parse_number(typed: str, lang: Language = "fr") -> int | float:
    """Read a number with a decimal comma or point, or with the language's mark between thousands: "2,400", "2.400"."""
    text, locale = plain_figures(typed), locale_of(lang)
    mark = plain_figures(locale.group)
    if mark and mark in text:
        sizes = ",".join(map(str, sorted(locale.group_sizes)))
        if re.fullmatch(_THOUSANDS.format(mark=re.escape(mark), size=sizes), text, re.ASCII):
            text = text.replace(mark, "")
    found = _NUMBER.fullmatch(text) if len(text) <= _LONGEST_NUMBER else None
    if not found or not (found[2] or found[3]):
        raise InputError(
            Text(fr="{typed} n'est pas un nombre.", en="{typed} is not a number.").format(typed=quoted(typed))
        )
    whole, decimals = found[1] + (found[2].replace(" ", "") or "0"), (found[3] or "").rstrip("0")
    return float(f"{whole}.{decimals}") if decimals else int(whole)


def parse_integer(typed: str, lang: Language = "fr") -> int:
    number = parse_number(typed, lang)
    if not isinstance(number, int):
        raise InputError(
            Text(fr="{typed} n'est pas un nombre entier.", en="{typed} is not a whole number.").format(
                typed=quoted(typed)
            )
        )
    return number


def parse_yes_no(typed: str) -> bool:
    word = fold(typed)
    for answer, text in () if word in _YES | _NO else ((True, YES), (False, NO)):
        if word in map(fold, wordings(text)):
            return answer
    if word not in _YES | _NO:
        raise InputError(
            Text(fr="{typed} n'est ni oui ni non.", en="{typed} is neither yes nor no.").format(typed=quoted(typed))
        )
    return word in _YES
