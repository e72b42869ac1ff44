"""A seeded list of wares, with each one's true values beside the text that a page shows."""

import random
from fractions import Fraction
from typing import NamedTuple

TRADES = ("Baker", "Cooper", "Fletcher", "Mason", "Smith", "Tanner", "Weaver")
HEADINGS = ("Name", "Level", "Trades", "Rare", "Rating", "Price")
_SYLLABLES = ("bar", "cor", "dun", "el", "fen", "gal", "hol", "ir", "mor", "tas")
_RATINGS = [Fraction(1, 8), Fraction(1, 4), Fraction(1, 2), *map(Fraction, range(1, 21))]


class Ware(NamedTuple):
    name: str
    level: int
    trades: list[str]
    rare: bool
    rating: Fraction
    silver: int

    def cells(self):
        price = f"{self.silver} sp" if self.silver % 10 else f"{self.silver // 10:,} gp"
        return self.name, str(self.level), ", ".join(self.trades), "Yes" if self.rare else "No", str(self.rating), price


def wares(count):
    rng = random.Random(count)
    return [
        Ware(
            f"{''.join(rng.choices(_SYLLABLES, k=3)).capitalize()} {number}",
            rng.randrange(10),
            sorted(rng.sample(TRADES, rng.randint(1, 3))),
            rng.random() < 0.2,
            rng.choice(_RATINGS),
            rng.randint(1, 9) if rng.random() < 0.2 else 10 * rng.randint(1, 3000),
        )
        for number in range(1, count + 1)
    ]


def markdown_table(rows):
    lines = [HEADINGS, ["---"] * len(HEADINGS), *(ware.cells() for ware in rows)]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
