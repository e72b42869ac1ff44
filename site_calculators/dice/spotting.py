"""Finding dice in an author's sentences. Where the meaning is in doubt, the words are left alone."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules_core.dice.notation import read_expression
from rules_core.errors import InputError

HINT = re.compile(r"(?<![^\W\d])[dD](?:[0-9%]|[fF]\b)")
"""A quick test: text that lacks this holds no dice."""

_GAP = "[ \u00a0\u202f\u2009]"
_KEEP = r"(?:k[hl]?|d[hl])[0-9]*"
# An exclamation mark is punctuation, unless the sentence clearly continues after it.
_EXPLODES = rf"!!?(?=[,;.k<>≥≤]|d[hl]|{_GAP}?[+×]|[-−][0-9]|{_GAP}(?-i:[a-zà-ÿ]))"
_DIE = (
    rf"(?i:(?:[0-9]{{0,3}}d(?:[1-9][0-9]{{0,3}}|%)|[0-9]{{1,3}}df)"
    rf"(?:{_KEEP}|r[or]?[<>]?=?[0-9]+|{_EXPLODES})*(?:(?:[<>]=?|[≥≤])[0-9]+)?)"
)
_NUMBER = rf"[0-9]{{1,3}}(?:(?:,|{_GAP})000(?![0-9]))+|[0-9]{{1,9}}"
_TIMES = rf"{_GAP}?[×xX*÷]{_GAP}?"
# In "1d6 - 1: rain" and "1d6 – 1-2 rain", the dash opens a list of results.
_MINUS = rf"[-−–]|{_GAP}?−{_GAP}?|{_GAP}[-–](?!{_GAP}?[0-9]+(?:[-–][0-9]|{_GAP}?[:=])){_GAP}?"
_OPERATOR = rf"(?:\s?\+\s?|{_MINUS}|{_TIMES})"
_CHAIN = rf"(?:(?:{_NUMBER})(?:{_GAP}?[+−]{_GAP}?|{_TIMES}))?{_DIE}(?:{_OPERATOR}(?:{_DIE}|{_NUMBER}))*"
# Brackets only count where they are multiplied: those of "7 (2d6) + 3 (1d6)" are punctuation.
_EXPRESSION = re.compile(
    rf"(?<![\w#$&@\\])(?<![0-9][.,])(?:(?:{_NUMBER}){_TIMES}\({_CHAIN}\)|\({_CHAIN}\){_TIMES}(?:{_NUMBER})|{_CHAIN})"
    rf"(?:/[234](?![\w/]|{_GAP}\w))?"
)
_FIRST_DIE = re.compile(r"(?i)([0-9]*)(d)([0-9]+|%|f)")
_DIGIT_DICE = re.compile(r"1?d(66|666)")
_ALONE = re.compile(r"\s*([0-9]*[dD][0-9]+!!?)\s*")

_USUAL_FACES = frozenset({"2", "3", "4", "6", "8", "10", "12", "20", "30", "66", "100", "666", "1000", "%"})
_CONTEXT = 40
_WORD_GOES_ON = re.compile(r"(?!(?i:hp|pv|[gscp]p|p[oac]|ft|k?m)\b)\w|[-.:](?![0-9]*[dD][0-9])[0-9]|\.[a-z]{2,4}\b")
_IN_A_CODE = re.compile(r"(?:[A-Z0-9]\w*-|(?:://|www\.|[_=?])\S*)$")
_NAMES_A_PLACE = re.compile(
    r"(?i:\b(?:area|room|zone|hex|square|cell|deck|sector|map|appendix|fig\.?|figure|vitamine?|route|"
    r"salle|pièce|case|cellule|pont|secteur|carte|annexe|départementale)s?\s)$|\b[A-CE-Z][0-9]+(?:,|\s\w{1,3})\s$"
)
_NAMES_A_SYSTEM = re.compile(r"(?i)\b(?:système|system|open)\s$")
_NAMED_A_SYSTEM = re.compile(r"(?i)[-\s](?:system|modern|srd|future|based|licen[cs]e|ogl)\b")
_ABBREVIATION = r"[A-ZÀ-Ý]{2,5}\b|[A-Z][a-z]{2}\b(?!\s[A-Z])"
_NAME_AFTER = re.compile(rf"(?:(?:{_GAP}?[+−×]{_GAP}?)(?:{_ABBREVIATION}|\[\w+\])|[-–][A-Z]{{2,5}}\b)(?![+−×/])")
_NAME_BEFORE = re.compile(r"\b[A-Z]{2,5}\+$")
_GOES_ON = re.compile(
    rf"\s?[+−×÷]|{_GAP}[x*]{_GAP}|{_GAP}[-–]{_GAP}[A-Z]{{3}}\b(?!\s[A-Z])|[,.][0-9]+(?![0-9dD])|/[234]{_GAP}\w|[-–][A-Z]{{2}}"
)
_NUMBER_GOES_ON = re.compile(r"(?i)/[0-9](?![0-9d])|(?:\s?/\s?|\s(?:per|par)\s)(?:\w+\s){0,2}(?:level|niveau)|[½¼]")


class Spot(NamedTuple):
    """`expression` is what to roll. If it is not `whole`, it has a name whose number the reader must give."""

    start: int
    end: int
    expression: str
    whole: bool = True


def spot_dice(text: str) -> Iterator[Spot]:
    if not HINT.search(text):
        return
    if (alone := _ALONE.fullmatch(text)) and _reads(alone[1]):
        yield Spot(*alone.span(1), alone[1].lower())
        return
    for found in _EXPRESSION.finditer(text):
        start, end = found.span()
        before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
        expression = _notation(found[0])
        if _only_looks_like_dice(before, found[0], after) or not _reads(expression):
            continue
        if name := _NAME_AFTER.match(after):
            yield Spot(start, end + name.end(), expression + "".join(name[0].split()), whole=False)
        elif _GOES_ON.match(after) or (re.search(r"[+−–-]\s?[0-9]+$", found[0]) and _NUMBER_GOES_ON.match(after)):
            continue
        elif name := _NAME_BEFORE.search(before):
            yield Spot(start - len(name[0]), end, f"{expression}+{name[0][:-1]}", whole=False)
        else:
            digits = _DIGIT_DICE.fullmatch(expression)
            yield Spot(start, end, digit_dice(digits[1]) if digits else expression)


def digit_dice(faces: str) -> str:
    """A d66 is one die for the tens, and one for the units."""
    places = range(len(faces) - 1, -1, -1)
    return "+".join(f"1d{faces[0]}" + (f"×{10**place}" if place else "") for place in places)


def _notation(written: str) -> str:
    tight = "".join(written.split()).replace(",", "").lower()
    return tight.replace("df", "dF").translate(str.maketrans("x*−–", "××--"))


def _only_looks_like_dice(before: str, written: str, after: str) -> bool:
    if _WORD_GOES_ON.match(after) or _IN_A_CODE.search(before):
        return True
    die = _FIRST_DIE.search(written)
    if die is None or die[1]:
        return False
    if die[3] not in _USUAL_FACES or _NAMES_A_SYSTEM.search(before) or _NAMED_A_SYSTEM.match(after):
        return True
    is_a_code = re.fullmatch(r"D[0-9]-[0-9]{2,}", written) or re.match(r"-\w|, [A-CE-Z][0-9]", after)
    return die[2] == "D" and bool(is_a_code or _NAMES_A_PLACE.search(before))


@lru_cache(maxsize=4096)
def _reads(expression: str) -> bool:
    try:
        read_expression(expression)
    except InputError:
        return False
    return True
