"""Dice expressions such as 4d6kh3+2: reading them, their exact odds, and rolling them."""

from rules_core.dice.amounts import Dice, Rolled
from rules_core.dice.notation import HIGHEST_TOTAL, MOST_DICE, MOST_FACES, parse_dice
from rules_core.dice.throws import Roller, roll_exploding

__all__ = ["HIGHEST_TOTAL", "MOST_DICE", "MOST_FACES", "Dice", "Rolled", "Roller", "parse_dice", "roll_exploding"]
