"""Cutting a question into dice, numbers and words."""

import re
import unicodedata
from typing import Literal, NamedTuple

from rules_core.dice.notation import read_expression
from rules_core.parsing import plain_figures
from site_calculators.questions.words import IDEOGRAPH, MINOR, SPELLED, spaced, stem

LONGEST_QUESTION = 200
MOST_TOKENS = 40

_LETTER = r"[^\W\d_]"
# These only find where dice start and end among words. `read_expression` then reads them.
_CONDITION = r"(?:[<>]=?|[=≥≤])"
_MODIFIER = (
    rf"(?:!!?|(?:k[hl]?|d[hl])(?!{_LETTER})\d*| (?:k[hl]?|d[hl]) ?\d+|r[or]?{_CONDITION}?\d+| ?{_CONDITION} ?-?\d+)"
)
_POOL = rf"(?:\d*(?<![a-wyz])d(?:\d+|%|f(?![a-jm-qs-wyz])){_MODIFIER}*)"
_OPERAND = rf"\(*(?:{_POOL}|\d+(?![\d.,]*d[\d%]))\)*"
# Beside "2d6+2", a "+5" that stands apart is another figure.
_OPERATOR = rf"(?:[-+*×x/÷]-?| [-+*×x/÷] -?|[-+*×/÷] |(?<=[%f!]) [-+*×x]| {_CONDITION} ?|{_CONDITION} ?)"
_DICE = rf"(?:\(*\d+[-+*×x])?\(*{_POOL}\)*(?: [-+*×x](?=\d))?(?:(?<=[-+*×x]){_OPERAND}|)(?:{_OPERATOR}{_OPERAND})*"
_PIECES = re.compile(
    rf"(?P<dice>(?<![\w.,]){_DICE})"
    rf"|(?P<number>(?:(?<![\d)])[-+] ?(?<![^\W\d_]- ))?\d+(?: 000|(?:[.,]\d+)*))"
    rf"|(?P<word>{_LETTER}{{1,2}}/{_LETTER}+|{_LETTER}+|\")"
    r"|(?P<pause>[,;](?= ))",
    re.IGNORECASE,
)
# A number beside these is a place in a book, or a rank.
_CITING = re.compile("p[gp]?|page|chap(?:ter|itre)?|section|table(?:au)?|ed(?:ition)?|version|rule|regle|top")
_ORDINAL = re.compile(r"(?:st|nd|rd|th|e|er|[eè]re|[eè]me)\b(?! ?\d)| ?[eé]dition", re.IGNORECASE)
# "4d6 drop lowest", "4d6 garde les 3 meilleurs".
_KEEPING = re.compile(
    r"(?P<dice>\dd\d+),? (?:on )?(?:(?P<keep>keep|gard\w+)|drop\w*|sans|retir\w+|enl[eè]v\w+|[eé]cart\w+)"
    r"(?: the| les?)?(?: (?P<n>\d+))? (?:(?P<high>high(?:est)?|best|meilleurs?|plus (?:haut|grand|fort)s?)"
    r"|low(?:est)?|worst|pires?|plus (?:bas|petits?|faibles?))\b(?: (?P<m>\d+)\b)?",
    re.IGNORECASE,
)
_DENIAL = re.compile(r"\b(?:personne n(?:e\b|['’])|no one\b|(?:nobody|never|jamais|[a-z]+n['’]t)\b)", re.IGNORECASE)
_NAMED_OPERAND = re.compile(rf" ?[-+*×] ?\[?{_LETTER}+\]?")


class Token(NamedTuple):
    """`is_glued` says that no space parts it from the one before."""

    kind: Literal["dice", "number", "word", "pause"]
    text: str
    stem: str
    is_glued: bool

    @property
    def is_minor(self) -> bool:
        is_a_letter = len(self.stem) == 1 and self.stem.isalpha() and not IDEOGRAPH.match(self.stem)
        return self.kind == "pause" or (self.kind == "word" and (self.stem in MINOR or is_a_letter))

    @property
    def is_figure(self) -> bool:
        return self.kind in ("dice", "number")

    @property
    def number(self) -> str | None:
        """In figures, even if it was spelled out."""
        return self.text if self.kind == "number" else str(SPELLED[self.stem]) if self.stem in SPELLED else None


def cut_up(question: str) -> list[Token]:
    """Dice that cannot be read raise an `InputError`: an answer that left a part of them out would be wrong."""
    text = plain_figures(spaced(unicodedata.normalize("NFC", question)))
    # French writes 1,20 m as 1m20.
    text = re.sub(r"(?<![\w.,])(\d+)m(\d\d)\b", r"\1.\2m", text)
    text = _DENIAL.sub("not ", _KEEPING.sub(_as_notation, text))
    tokens: list[Token] = []
    for found in _PIECES.finditer(text):
        piece, is_glued = found[0], found.start() > 0 and text[found.start() - 1].isalnum()
        if found.lastgroup == "dice":
            piece = _dice(piece, text[found.end() :])
            tokens.append(Token("dice", piece, piece.lower(), is_glued))
        elif found.lastgroup == "number":
            piece = piece.replace(" ", "")
            is_citation = (tokens and _CITING.fullmatch(tokens[-1].stem)) or _ORDINAL.match(text, found.end())
            tokens.append(Token("word" if is_citation else "number", piece, piece, is_glued))
        elif found.lastgroup == "word":
            follows_number = bool(tokens) and tokens[-1].kind == "number"
            tokens.append(
                Token("word", piece, "dice" if follows_number and piece.lower() == "des" else stem(piece), is_glued)
            )
        else:
            tokens.append(Token("pause", piece, piece, is_glued))
    return tokens


def _as_notation(found: re.Match[str]) -> str:
    return (
        f"{found['dice']}{'k' if found['keep'] else 'd'}{'h' if found['high'] else 'l'}{found['n'] or found['m'] or ''}"
    )


def _dice(piece: str, rest: str) -> str:
    named = _NAMED_OPERAND.match(rest)
    if named and not named[0].startswith(" - "):
        read_expression(piece + named[0])
    # A bracket that closes a remark is no part of the dice.
    while piece.count(")") != piece.count("(") and (piece[0] == "(" or piece[-1] == ")"):
        piece = piece[1:] if piece.count("(") > piece.count(")") and piece[0] == "(" else piece[:-1]
    # What is glued to dice is more of their notation, unless it is a word.
    read_expression(piece + (glued[0] if (glued := re.match(r"(?:[\d!]|[a-z]\d)\S*", rest, re.IGNORECASE)) else ""))
    return piece
