"""How odd a text looks as a list of Western European names. Read in the wrong encoding, it looks odder."""

import re

_LOWER = "a-zß-öø-ÿœšž"
_UPPER = "A-ZÀ-ÖØ-ÞŒŠŽŸ"
_ACCENTED_LOWER = _LOWER.removeprefix("a-z")
_ACCENTED_UPPER = _UPPER.removeprefix("A-Z")
_LETTER = _LOWER + _UPPER
_VOWEL = "aeiouyàâäáãåæéèêëîïíôöóøœûùüú"

# From the commonest to the rarest. A capital counts for one more.
_BY_RARITY = {
    1: "éèà’",
    2: "êçäöüßåøæáíóñ\u00a0«»“”–…",
    3: "âîôûëïœúã—°„",
    4: "šž",
    5: "ùõìòðþýÿ×€£®™©·²³½¼¾¡¿‘•ºªµ§±´¥",
}
_RARITY = {each.upper(): n + 1 for n, group in _BY_RARITY.items() for each in group if each != "ß"}
_RARITY |= {each: n for n, group in _BY_RARITY.items() for each in group}
_UNLISTED_RARITY = 9

# What spelling avoids, and how much each occurrence counts.
_MISSPELLINGS = [
    (re.compile(pattern, re.MULTILINE), weight)
    for pattern, weight in (
        ("[\x80-\x9f\ufffd]", 20),
        # A capital inside a word, or a small letter among capitals.
        (f"[{_LOWER}][{_ACCENTED_UPPER}]|[{_UPPER}][{_ACCENTED_UPPER}][{_LOWER}]", 8),
        (f"(?!ß)[{_ACCENTED_LOWER}][{_UPPER}]|[{_UPPER}]{{2}}(?!ß)[{_ACCENTED_LOWER}]", 6),
        (f"^(?![éê])[{_ACCENTED_LOWER}]", 4),
        # Punctuation inside a word, or on the wrong side of it.
        (f"[{_LETTER}][^\0-\x7f{_LETTER}’´\u00a0](?=[{_LETTER}])", 5),
        (f"[^\0-\x7f{_LETTER}’´\u00a0«»“„‘¡¿–—][{_LETTER}]|[{_LETTER}][„‘¡¿–—•·§£¥]", 4),
        (f"(?<![{_LETTER}])’[{_LETTER}]|[^\\W\\dsS]’(?![{_LETTER}])", 3),
        (f"(?i)(?:[{_LOWER}]{{2}}(?<!qu)|\\b[bfgprv])’(?!(?:s|t|d|ll|re|ve|n)\\b)[{_LOWER}]", 4),
        (f"[{_LETTER}]\u00a0[{_LOWER}]|[{_LOWER}]{{2}}[°ªº]", 3),
        # Letters next to others that they seldom go with.
        (f"(?i)[àùìò][{_LOWER}]|ç(?![aouâãôõ])|ã(?![oe]|\\b)|õ(?!e)|[êâîôû]\\b|\\b[èëï]", 4),
        ("(?i)œ(?![uidnl])|î(?![clmnt])|[ao][áâ]|á[aeo]|è(?![b-z]{1,3}e|s\\b|\\b)", 4),
        (f"(?i)(?<![{_VOWEL}])[ñßïÿð]|ñ(?![{_VOWEL}])|[aeo][èêäöüåøæ]|i[äöüåøæ]", 3),
        ("Ž[^aeiouáí \\n]|\\b[éÄ][aeiuáí]| … ", 5),
        (f"(?<![{_LETTER}'’])(?![àåøöèáíó])[{_ACCENTED_LOWER}](?![{_LETTER}])", 4),
        (f"(?<![{_LETTER}'’])(?![ÀÅØÖŠŽ])[{_ACCENTED_UPPER}](?![{_LETTER}.])", 4),
        # Other alphabets come out as accents from end to end.
        ("[^\0-\x7f\u00a0«»“”’…](?=[^\0-\x7f\u00a0«»“”’…]{2})", 8),
    )
]


def oddness(cells: str) -> int:
    """`cells` has a cell on each line. ASCII counts for nothing."""
    rarity = sum(_RARITY.get(each, _UNLISTED_RARITY) * cells.count(each) for each in set(cells) if not each.isascii())
    return rarity + sum(weight * pattern.subn("", cells)[1] for pattern, weight in _MISSPELLINGS)
