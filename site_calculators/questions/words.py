"""What questions know of French and English. One question may mix the two, so each rule is applied to both."""

import pkgutil
import re
from functools import cache, lru_cache

from rules_core.parsing import fold

Phrase = tuple[str, ...]
"""The stems of a name's words that count."""

MINOR = frozenset(
    """a about after against already an and any are as at be by can chance could d do does doing down each for from
    get gets go going got has have he her his how i if in into is it its just made many me much must my of off
    on onto or our per s she t than that the their them then there they this to up use using v versus vs was we
    what whats when which who will with would you your
    au aux avec c ca ce ces cet cette chaque combien comment contre dans de deja des doit du elle en est et etre
    il ils j je l la le les leur lui m ma mes mon n ne nous ont ou par peut peux pour qu quand que quel quelle
    quelles quels qui quoi sa se ses si son sont sur ta te tu un une va vous y
    """.split()  # noqa: SIM905
)
NEGATIONS = frozenset({"aucun", "aucune", "no", "non", "not", "pas", "sans", "without"})
NEGATIVE_PREFIXES = ("un", "non", "des", "de")
ADVERB_ENDINGS = ("ly", "ment", "ement")
BOTH = frozenset({"both", "each", "chacun", "chacune", "deux"})
BROADER = dict.fromkeys(("van", "truck", "motorcycle"), ("vehicle", "vehicule"))
"""Unlike synonyms, these only go one way: a van is a vehicle, but not every vehicle is a van."""
_NUMBERS = "zero,one un une,two deux,three trois,four quatre,five cinq,six,seven sept,eight huit,nine neuf,ten dix"
SPELLED = {word: number for number, words in enumerate(_NUMBERS.split(",")) for word in words.split()}
WORD = re.compile(r"[^\W_]+")
IDEOGRAPH = re.compile("[\u3400-\u9fff]")

_UNSPACED = re.compile("([\u3400-\u9fff]|[\u30a1-\u30ff]+)[\u3041-\u309f]*|(?<=[0-9a-zA-Z])[\u3041-\u309f]+")
_ENDINGS = re.compile(r"(?<=...)(ation|ement|ment|ance|ant|ent|ing|ion|age|euse|eur|ure|ed|en|er|ee|ez|ir|e|i)$")


def spaced(text: str) -> str:
    """Chinese and Japanese have no spaces. Each ideograph counts as a word, without the kana that inflect it."""
    return text if text.isascii() else _UNSPACED.sub(lambda found: f" {found[1] or ''} ", text)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """What a word has in common with its plural, in any case and with or without accents."""
    # Without its accent, the French for a die would be a minor word.
    if word.lower() in ("dé", "dés"):
        return "dice"
    folded = fold(word).replace("armour", "armor").replace("defence", "defense")
    if folded.endswith(("cesses", "shes")):
        return folded[:-2]
    is_plural = len(folded) > 3 and folded.endswith(("s", "aux", "eux")) and not folded.endswith("ss")
    return (
        folded[:-1]
        if is_plural and folded not in MINOR and folded not in NEGATIONS and folded not in SPELLED
        else folded
    )


@lru_cache(maxsize=8192)
def root(word: str) -> str:
    """What a stem has in common with its family: "ram" for "ramming", "esquiv" for "esquiver"."""
    short = _ENDINGS.sub("", word, count=1)
    return short[:-1] if len(short) > 3 and short[-1] == short[-2] else short


@lru_cache(maxsize=8192)
def phrase(name: str) -> Phrase:
    """In capitals, a minor word is an abbreviation. A name that has only minor words keeps them."""
    words = WORD.findall(spaced(name))
    kept = [word for word in words if stem(word) not in MINOR or (word.isupper() and len(word) > 1)]
    return tuple(dict.fromkeys(map(stem, kept or words)))


@cache
def everyday_synonyms() -> list[list[str]]:
    lines = (pkgutil.get_data(__name__, "synonyms.txt") or b"").decode().splitlines()
    return [line.split(", ") for line in lines if line and not line.startswith("#")]


def is_one_slip_apart(typed: str, known: str) -> bool:
    """One letter added, dropped, changed, or swapped with the next."""
    at = next((at for at, pair in enumerate(zip(typed, known, strict=False)) if pair[0] != pair[1]), None)
    if at is None:
        return abs(len(typed) - len(known)) == 1
    a, b = typed[at:], known[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a[1::-1] + a[2:] == b


def is_contraction(typed: str, known: str) -> bool:
    """It is all the consonants of a word, or its first two and its last: "dbl", "std"."""
    consonants = known[0] + re.sub("[aeiouy]", "", known[1:])
    return typed in (consonants, consonants[:2] + consonants[-1])
