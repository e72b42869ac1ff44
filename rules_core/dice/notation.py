"""Reading dice as players write them, in any case and with any spacing."""

import re
from functools import lru_cache
from typing import NamedTuple, NoReturn

from rules_core.dice.amounts import Dice
from rules_core.dice.effort import is_too_slow
from rules_core.dice.expression import TOO_SLOW, Expression
from rules_core.dice.terms import OPERATIONS, Condition, Pool, Product, Sum, Term, bounds, ends
from rules_core.errors import InputError, quoted
from rules_core.parsing import plain_figures
from rules_core.text import Text

MOST_DICE = 50
MOST_FACES = 100
HIGHEST_TOTAL = 500


class Limits(NamedTuple):
    dice: int
    faces: int
    total: int


RULE_LIMITS = Limits(MOST_DICE, MOST_FACES, HIGHEST_TOTAL)
"""Lower than the roller's, because a rule goes through every total many times."""
ROLLER_LIMITS = Limits(100, 1000, 1_000_000_000)

_LONGEST_EXPRESSION = 400
_DEEPEST_BRACKETS = 10
_FUDGE = range(-1, 2)
_SYMBOLS = {"×": "*", "x": "*", "÷": "/", "≥": ">=", "≤": "<=", "=>": ">=", "=<": "<=", "rr": "r", "contre": "vs"}
_SIGNS = (">=", "<=", ">", "<", "=")
_KEEPING = ("k", "kh", "kl", "dl", "dh")
_KEYWORD = "contre|vs|k[hl]?|d[fhl]?|r[or]?|x"
_TOKEN = r"[0-9]+|\[[^\[\]]*\]|[^\W\d_]+(?:['’-][^\W\d_]{3,})*|! ?!|[<>] ?=|= ?[<>]|\S"
_SPACED_KEYWORD = r"(?i)(?<![^\W\d_])(k(?= [hl])|d(?= [fhl])|r(?= [or])) (?=.(?![^\W\d_]))"


def read_expression(typed: str, limits: Limits = ROLLER_LIMITS) -> Expression:
    """Read the whole notation. Whatever cannot be read raises an `InputError` that says why."""
    return _Reader(plain_figures(typed), limits).expression()


@lru_cache(maxsize=1024)
def parse_dice(typed: str) -> Dice:
    """Read a number, or an expression such as "2D6 + 1d4 − 1" or "4d6kh3"."""
    expression = read_expression(typed, RULE_LIMITS)
    if expression.target:
        raise _refusal(typed, _HAS_TARGET)
    if is_too_slow(expression.term):
        raise InputError(TOO_SLOW.format(dice=expression))
    return expression.dice


class _Reader:
    def __init__(self, typed: str, limits: Limits) -> None:
        self.typed, self.limits = typed, limits
        if len(typed) > _LONGEST_EXPRESSION:
            self.refuse(_NOT_DICE)
        self.tokens = [
            token for word in re.findall(_TOKEN, re.sub(_SPACED_KEYWORD, r"\1", typed)) for token in _split(word)
        ]
        self.at = self.depth = self.dice = self.counts = 0
        self.labels: list[str] = []

    def refuse(self, problem: Text, **details: object) -> NoReturn:
        raise _refusal(self.typed, problem, **details)

    def refuse_missing_number(self) -> NoReturn:
        is_operand = not {"+", "-", "*", "/", "vs", *_SIGNS}.isdisjoint(self.tokens[max(self.at - 1, 0) : self.at + 2])
        is_name = is_operand and "d" in self.tokens and _is_label(self.peek(), is_first=False)
        self.refuse(_NAMED_VALUE if is_name else _NOT_DICE, name=quoted(self.peek().strip("[] ")))

    def peek(self) -> str:
        return self.tokens[self.at] if self.at < len(self.tokens) else ""

    def take(self, *wanted: str) -> str:
        token = self.peek() if self.peek() in wanted else ""
        self.at += bool(token)
        return token

    def number(self) -> int | None:
        if not (self.peek().isascii() and self.peek().isdigit()):
            return None
        self.at += 1
        return int(self.tokens[self.at - 1])

    def condition(self, sign: str) -> Condition:
        is_negative = self.take("-", "+") == "-"
        if (number := self.number()) is None:
            self.refuse_missing_number()
        if number > ROLLER_LIMITS.total:
            self.refuse(_OVER_TOTAL, n=ROLLER_LIMITS.total)
        return Condition(sign, -number if is_negative else number)

    def expression(self) -> Expression:
        term = self.sum()
        sign = self.take("vs", *_SIGNS)
        target = self.condition(">=" if sign == "vs" else sign) if sign else None
        self.skip_labels()
        if self.peek() or (self.labels and not self.dice):
            self.refuse(_NOT_DICE)
        return Expression(self.typed, self.bounded(term, self.limits.total), target, tuple(self.labels))

    def sum(self) -> Term:
        terms: list[tuple[int, Term]] = []
        operator = self.take("+", "-")
        while operator or not terms:
            sign = -1 if operator == "-" else 1
            if terms and self.take("-"):
                sign = -sign
            terms.append((sign, self.product()))
            operator = self.take("+", "-")
        return self.bounded(_summed(terms))

    def product(self) -> Term:
        term = self.factor()
        while sign := self.take("*", "/"):
            right = _summed([(-1, self.factor())]) if self.take("-") else self.factor()
            low, high = ends(right)
            if sign == "/" and (low is None or low <= 0) and (high is None or high >= 0):
                self.refuse(_BY_ZERO)
            if isinstance(term, int) and isinstance(right, int):
                term = self.bounded(OPERATIONS[sign](term, right))
            else:
                term = self.bounded(Product(term, sign, right))
        return term

    def factor(self) -> Term:
        term: Term
        start = self.at
        if self.take("("):
            self.depth += 1
            if self.depth > _DEEPEST_BRACKETS:
                self.refuse(_TOO_DEEP, n=_DEEPEST_BRACKETS)
            term = self.sum()
            self.depth -= 1
            if not self.take(")"):
                self.refuse(_NOT_DICE)
        elif (number := self.number()) is not None and self.peek() not in ("d", "df"):
            term = number
        elif die := self.take("d", "df"):
            term = self.pool(1 if number is None else number, die, is_first=start == 0)
        else:
            self.refuse_missing_number()
        self.skip_labels()
        return term

    def skip_labels(self) -> None:
        words: list[str] = []
        while _is_label(self.peek(), is_first=not words):
            words.append(self.peek().strip("[] "))
            self.at += 1
        self.labels += filter(None, [" ".join(words)])

    def pool(self, number: int, die: str, *, is_first: bool) -> Pool:
        sides = len(_FUDGE) if die == "df" else 100 if self.take("%") else self.number()
        self.dice += number
        if sides is None:
            self.refuse(_NOT_DICE)
        if not number or not sides:
            self.refuse(_NOTHING_TO_ROLL)
        if self.dice > self.limits.dice:
            self.refuse(_TOO_MANY_DICE, n=self.limits.dice)
        if sides > self.limits.faces:
            self.refuse(_TOO_MANY_FACES, n=self.limits.faces)
        pool = self.modified(Pool(number, _FUDGE if die == "df" else range(1, sides + 1)))
        return self.counted(pool, is_first=is_first) if self.peek() in _SIGNS else pool

    def modified(self, pool: Pool) -> Pool:
        """With its rerolls, explosions and keeping, in any order."""
        while word := self.take("!", "!!", "r", "ro", *_KEEPING):
            if word in _KEEPING and pool.kept is None:
                named = 1 if (number := self.number()) is None else number
                kept = pool.number - named if word[0] == "d" else named
                if not 0 < kept <= pool.number:
                    self.refuse(_NONE_KEPT if kept <= 0 else _TOO_FEW_TO_KEEP)
                pool = pool._replace(kept=kept, keeps_highest=word in ("k", "kh", "dl"))
            elif word[0] == "r" and not pool.reroll:
                pool = pool._replace(reroll=self.condition(self.take(*_SIGNS) or "="), rerolls_once=word == "ro")
            elif word[0] == "!" and not pool.explodes:
                pool = pool._replace(explodes=word)
            else:
                self.refuse(_NOT_DICE)
        if pool.reroll and not any(map(pool.reroll.holds, pool.faces)):
            self.refuse(_NO_SUCH_FACE)
        if pool.reroll and pool.rerolls_once and all(map(pool.reroll.holds, pool.faces)):
            pool = pool._replace(reroll=None, rerolls_once=False)
        if pool.explodes and pool.is_fudge:
            self.refuse(_FUDGE_EXPLODES)
        if not pool.final_faces or pool.p_explodes == 1:
            self.refuse(_NEVER_ENDS)
        explodes = "" if not pool.p_explodes else "!!" if pool.kept else pool.explodes
        pool = pool._replace(kept=None, keeps_highest=True) if pool.kept == pool.number else pool
        return pool._replace(explodes=explodes)

    def counted(self, pool: Pool, *, is_first: bool) -> Pool:
        """A condition that ends the expression is left for the total, unless it plainly asks about each die."""
        start = self.at
        condition = self.condition(self.take(*_SIGNS))
        faces = pool.final_faces
        top = ROLLER_LIMITS.total + 1 if pool.explodes == "!!" else faces[-1]
        tells_dice_apart = condition.is_open(faces[0], top)
        if all(_is_label(token, is_first=False) for token in self.tokens[self.at :]):
            none_passes = not tells_dice_apart and not condition.holds(faces[0])
            suits_total = not tells_dice_apart and condition.is_open(*bounds(pool))
            if none_passes or suits_total or not (is_first or self.counts):
                self.at = start
                return pool
        elif not tells_dice_apart and not condition.holds(faces[0]):
            self.refuse(_NONE_PASSES)
        if pool.explodes == "!!" and condition.number > self.limits.faces * len(pool.faces):
            self.refuse(_NONE_PASSES)
        self.counts += 1
        return pool._replace(counted=condition)

    def bounded(self, term: Term, limit: int = ROLLER_LIMITS.total) -> Term:
        """A part is only held to the widest limit, since it may yet be divided."""
        low, high = bounds(term)
        if high > limit:
            self.refuse(_OVER_TOTAL, n=self.limits.total)
        if low < -limit:
            self.refuse(_UNDER_TOTAL, n=-self.limits.total)
        return term


def _split(word: str) -> list[str]:
    """Keywords may stand with nothing between them, as in "4dFkh2". Any other word keeps its capitals."""
    lower = word.lower().replace(" ", "")
    if lower.isalpha() and len(lower) <= len("contrekh") and re.fullmatch(f"(?:{_KEYWORD})+", lower):
        return [_SYMBOLS.get(each, each) for each in re.findall(_KEYWORD, lower)]
    return [word if word[0] == "[" or word[0].isalpha() else _SYMBOLS.get(lower, lower)]


def _is_label(token: str, *, is_first: bool) -> bool:
    """A lone letter starts no label: it is more likely a typo, or another game's notation."""
    if token[:1] == "[":
        return len(token) > 1
    return token[:1].isalpha() and not re.fullmatch(_KEYWORD, token) and (len(token) > 1 or not is_first)


def _summed(terms: list[tuple[int, Term]]) -> Term:
    """Flatten a sum, and add its plain numbers into one last term."""
    flat = [
        (sign * inner, each)
        for sign, term in terms
        for inner, each in (term.terms if isinstance(term, Sum) else [(1, term)])
    ]
    number = sum(sign * each for sign, each in flat if isinstance(each, int))
    rest = [(sign, each) for sign, each in flat if not isinstance(each, int)]
    if not rest:
        return number
    if len(rest) == 1 and rest[0][0] > 0 and not number:
        return rest[0][1]
    return Sum((*rest, (1 if number > 0 else -1, abs(number))) if number else tuple(rest))


def _refusal(typed: str, problem: Text, **details: object) -> InputError:
    return InputError(problem.format(typed=quoted(typed), **details))


_NOT_DICE = Text(fr="{typed} n'est pas une expression de dés.", en="{typed} is not a dice expression.")
_NAMED_VALUE = Text(
    fr="Dans {typed}, combien vaut {name} ? Remplacez-le par un nombre.",
    en="In {typed}, how much is {name}? Put its number in its place.",
)
_HAS_TARGET = Text(
    fr="{typed} compare les dés à un seuil, alors qu'il faut ici un montant.",
    en="{typed} holds the dice against a target, where an amount is needed.",
)
_NOTHING_TO_ROLL = Text(
    fr="{typed} contient zéro dé, ou un dé sans face.", en="{typed} has zero dice, or a die with no face."
)
_TOO_MANY_DICE = Text(fr="{typed} compte plus de {n} dés.", en="{typed} has more than {n} dice.")
_TOO_MANY_FACES = Text(fr="{typed} contient un dé à plus de {n} faces.", en="{typed} has a die of more than {n} faces.")
_OVER_TOTAL = Text(fr="{typed} peut dépasser un total de {n}.", en="{typed} can total more than {n}.")
_UNDER_TOTAL = Text(fr="{typed} peut descendre sous un total de {n}.", en="{typed} can total less than {n}.")
_TOO_DEEP = Text(fr="{typed} compte plus de {n} niveaux de parenthèses.", en="{typed} has brackets more than {n} deep.")
_BY_ZERO = Text(fr="{typed} risque de diviser par zéro.", en="{typed} could divide by zero.")
_NONE_KEPT = Text(fr="{typed} ne garde aucun dé.", en="{typed} keeps no die.")
_TOO_FEW_TO_KEEP = Text(fr="{typed} garde plus de dés qu'il n'en lance.", en="{typed} keeps more dice than it rolls.")
_NO_SUCH_FACE = Text(
    fr="{typed} relance une face que le dé n'a pas.", en="{typed} rerolls a face that the die does not have."
)
_FUDGE_EXPLODES = Text(
    fr="{typed} fait exploser des dés Fudge, ce qui n'est pas prévu.",
    en="{typed} has Fudge dice explode, which they cannot.",
)
_NEVER_ENDS = Text(fr="{typed} relancerait les dés sans fin.", en="{typed} would roll again for ever.")
_NONE_PASSES = Text(
    fr="{typed} compte les dés qui atteignent un seuil hors de leur portée.",
    en="{typed} counts dice against a number that is out of their reach.",
)
