"""From a file's bytes to its text, in the encodings that spreadsheets save."""

import codecs
import re
from collections.abc import Callable, Iterable

# By name, so that the browser's trimmed standard library keeps them.
from encodings import cp850, cp1252, mac_roman
from typing import NamedTuple

from rules_core.errors import InputError, quoted
from rules_core.spreadsheets.plausibility import oddness
from rules_core.spreadsheets.sheets import MOST_BYTES, TOO_LARGE
from rules_core.text import Text

ZIP_SIGNATURE = b"PK\x03\x04"
_OTHER_SIGNATURES = (ZIP_SIGNATURE, b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_SAMPLE = 2000

_CELL_ENDS = re.compile(rb'[,;\t\r\n"]+')
# A line drawn by repeating one character counts as that character once.
_REPEATED = re.compile(rb"([\x80-\xff])\1{2,}+")
_NOT_ASCII = re.compile("[^\0-\x7f]+")
# Two older bytes can make one UTF-8 character by chance: from a Mac, "L’épave" reads as "LՎpave".
_BY_CHANCE = "[Ʌɒɠɻ\u0480-\u07ff]"
_STRAY = re.compile(f"[A-Za-z]{_BY_CHANCE}|{_BY_CHANCE}[A-Za-z]")
# The second half of a garbled "à" is a no-break space, which gets trimmed.
_TRIMMED = re.compile("(?<![A-Z])Ã(?= |$)")
_PLAUSIBLE_ORIGINAL = re.compile("[\xa0-\u017f\u1e00-\u2bff\U0001f000-\U0001faff]|..+")

# In oddness for each byte that is not ASCII.
_NATURAL = 5
_GIBBERISH = 9
_FEWEST_TO_REFUSE = 8
_WORDS_SHOWN = 3
_WORDS_WEIGHED = 2000
_BYTES_WEIGHED = 50_000

NOT_TEXT = Text(
    fr="Ce fichier n'est pas au format CSV. Ouvrez-le dans votre tableur, puis enregistrez-le en CSV.",
    en="This is not a CSV file. Open it in your spreadsheet, then save it as CSV.",
)
_GUESSED = Text(
    fr="Ce fichier n'indique pas son encodage. Il a été lu en {encoding}, ce qui donne {words}. Si ce n'est pas ce "
    "que vous avez écrit, enregistrez-le en CSV UTF-8.",
    en="This file does not state its encoding. It was read as {encoding}, which gives {words}. If that is not what "
    "you wrote, save it as CSV UTF-8.",
)
_UNKNOWN = Text(
    fr="L'encodage de ce fichier n'est pas reconnu : lu en {encoding}, il donne {words}. Enregistrez-le en CSV UTF-8.",
    en="This file's encoding is not recognized: read as {encoding}, it gives {words}. Save it as CSV UTF-8.",
)


class _Encoding(NamedTuple):
    """`rarity` is the oddness that a reading starts with."""

    name: str
    characters: str
    rarity: int

    def read(self, content: bytes) -> str:
        return codecs.charmap_decode(content, "replace", self.characters)[0]


_LEGACY = (
    _Encoding("Windows-1252", cp1252.decoding_table, 0),
    _Encoding("Mac Roman", mac_roman.decoding_table, 2),
    _Encoding("MS-DOS (cp850)", cp850.decoding_table, 2),
)


def decode(content: bytes, warn: Callable[[Text], None] = lambda guess: None) -> str:
    """`warn` is told when the encoding is a guess. A byte that makes no sense becomes U+FFFD, which no cell accepts."""
    if len(content) > MOST_BYTES:
        raise InputError(TOO_LARGE)
    if content.startswith(_OTHER_SIGNATURES):
        raise InputError(NOT_TEXT)
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return codecs.utf_32_decode(content, "replace", True)[0]
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return codecs.utf_16_decode(content, "replace", True)[0]
    sample = content[:_SAMPLE]
    if sample.count(0) > len(sample) / 4:
        little_endian = sample[1::2].count(0) > sample[::2].count(0)
        return (codecs.utf_16_le_decode if little_endian else codecs.utf_16_be_decode)(content, "replace", True)[0]
    if (text := _as_utf_8(content)) is not None:
        return text
    # Line by line, since a file that was edited on two systems may be UTF-8 in part.
    lines = content.splitlines(keepends=True)
    in_utf_8 = {line: _as_utf_8(line) for line in set(lines)}
    encoding = _guess([line for line in lines if in_utf_8[line] is None], warn)
    return "".join(in_utf_8[line] or encoding.read(line) for line in lines)


def garbled_from(text: str) -> str | None:
    """What this text was, if a program took its UTF-8 for an older encoding and wrote "Ã©" for "é"."""
    if text.isascii():
        return None
    mended = _NOT_ASCII.sub(lambda found: _mended(found[0]), _TRIMMED.sub("à", text))
    return mended if mended != text else None


def _mended(run: str) -> str:
    for encoding in _LEGACY:
        try:
            original = bytes(map(encoding.characters.index, run)).decode("utf-8")
        except ValueError:
            continue
        if _PLAUSIBLE_ORIGINAL.fullmatch(original):
            return original
    return run


def _as_utf_8(content: bytes) -> str | None:
    try:
        text = content.decode("utf-8")
    except UnicodeDecodeError:
        return None
    if text.isascii() or not _STRAY.sub("", text).isascii():
        return text
    cells = _accented_cells([content])
    return None if _likeliest(cells)[0] <= _NATURAL * _accents(cells) else text


def _guess(lines: Iterable[bytes], warn: Callable[[Text], None]) -> _Encoding:
    cells = _accented_cells(lines)
    odd, encoding = _likeliest(cells)
    words = dict.fromkeys(word for word in re.split("[ \n]", encoding.read(cells)) if not word.isascii())
    # The oddest words are the likeliest to reveal a wrong guess.
    oddest = sorted(list(words)[:_WORDS_WEIGHED], key=oddness, reverse=True)[:_WORDS_SHOWN]
    facts = {"encoding": encoding.name, "words": [quoted(word) for word in oddest]}
    if _accents(cells) >= _FEWEST_TO_REFUSE and odd > _GIBBERISH * _accents(cells):
        raise InputError(_UNKNOWN.format(**facts))
    warn(_GUESSED.format(**facts))
    return encoding


def _likeliest(cells: bytes) -> tuple[int, _Encoding]:
    return min(((each.rarity + oddness(each.read(cells)), each) for each in _LEGACY), key=lambda pair: pair[0])


def _accented_cells(lines: Iterable[bytes]) -> bytes:
    """Each once, on a line of its own. Of a very long text, a share is taken evenly from end to end."""
    cells = [*dict.fromkeys(cell.strip() for line in lines for cell in _CELL_ENDS.split(line) if not cell.isascii())]
    step = 1 + sum(map(len, cells)) // _BYTES_WEIGHED
    return _REPEATED.sub(rb"\1", b"\n".join(cells[::step])[: 2 * _BYTES_WEIGHED])


def _accents(content: bytes) -> int:
    return len(content) - len(content.decode("ascii", "ignore"))
