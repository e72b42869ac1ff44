"""Damage codes such as 9M, and reading them in either language."""

import re
from dataclasses import dataclass

from rules_core import InputError, Text
from rules_core.errors import quoted
from rules_core.parsing import fold, parse_integer
from rules_core.rigger.levels import Level

LEAST_POWER = 1
HIGHEST_POWER = 10_000

_CODE = re.compile(r"(\+?\d[\d ]*)([a-z]+)", re.ASCII)
_LEVELS = {
    fold(name): level
    for level in Level
    for words in (level.letter, level.text, level.for_vehicle)
    for name in (words.fr, words.en)
} | dict.fromkeys(("intact", "indemne"), Level.NONE)


@dataclass(frozen=True)
class Damage:
    """A Power and a Level. `str` gives the code as data writes it, and `text` as French and English do."""

    power: int
    level: Level

    def __str__(self) -> str:
        return f"{self.power}{self.level.value}"

    @property
    def text(self) -> Text:
        return Text.verbatim(f"{self.power}{self.level.letter.fr}", f"{self.power}{self.level.letter.en}")


def damage_or_none(power: int, level: Level) -> Damage | None:
    """With no Power or no Level, there is nothing to resist."""
    return Damage(power, level) if power >= LEAST_POWER and level is not Level.NONE else None


def parse_level(typed: str) -> Level:
    """Read a Level from its letter or its name, in French or English."""
    if (level := _LEVELS.get(fold(typed))) is None:
        problem = Text(fr="{typed} n'est pas un Niveau de dégâts.", en="{typed} is not a Damage Level.")
        raise InputError(problem.format(typed=quoted(typed)))
    return level


def parse_damage(typed: str) -> Damage:
    """Read a code such as "9M", "12S" or "12 g"."""
    found = _CODE.fullmatch(fold(typed))
    if not found or _LEVELS.get(found[2], Level.NONE) is Level.NONE:
        problem = Text(fr="{typed} n'est pas un code de dégâts.", en="{typed} is not a damage code.")
    elif damage := damage_or_none(parse_integer(found[1]), _LEVELS[found[2]]):
        if damage.power <= HIGHEST_POWER:
            return damage
        problem = Text(fr="La Puissance de {typed} est trop élevée.", en="The Power of {typed} is too high.")
    else:
        problem = Text(fr="La Puissance de {typed} est nulle.", en="The Power of {typed} is zero.")
    raise InputError(problem.format(typed=quoted(typed)))
