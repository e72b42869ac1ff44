"""An expression in words, so that a reader sees how it was understood."""

from rules_core.dice.expression import Expression
from rules_core.dice.terms import Condition, Pool, Product, Sum, Term
from rules_core.errors import quoted
from rules_core.text import SEMICOLON, Text

_CONDITIONS = {
    ">=": Text(fr="{n} ou plus", en="{n} or more"),
    ">": Text(fr="plus de {n}", en="more than {n}"),
    "<=": Text(fr="{n} ou moins", en="{n} or less"),
    "<": Text(fr="moins de {n}", en="less than {n}"),
    "=": Text(fr="exactement {n}", en="exactly {n}"),
}
_OPERATIONS = {
    "+": Text(fr="{left}, plus {right}", en="{left}, plus {right}"),
    "-": Text(fr="{left}, moins {right}", en="{left}, minus {right}"),
    "*": Text(fr="{left}, que l'on multiplie par {right}", en="{left}, times {right}"),
    "/": Text(
        fr="{left}, que l'on divise par {right} en arrondissant à l'inférieur",
        en="{left}, divided by {right} and rounded down",
    ),
}
_EXPLOSIONS = {
    "!": Text(fr="chaque {top} ajoute un dé", en="each {top} adds another die"),
    "!!": Text(fr="un {top} se relance et s'additionne", en="each {top} is rolled again and added"),
}


def condition_words(condition: Condition) -> Text:
    return _CONDITIONS[condition.sign].format(n=condition.number)


def reading(expression: Expression) -> list[Text]:
    """One sentence for the total, then one for its target and one for its labels."""
    sentences = [Text.of("{words}.").format(words=_words(expression.term)).capitalized()]
    if expression.target:
        target = Text(fr="Le total doit faire {condition}.", en="The total must be {condition}.")
        sentences.append(target.format(condition=condition_words(expression.target)))
    if expression.labels:
        ignored = Text(
            fr="{labels} {n:est une étiquette|sont des étiquettes}, sans effet sur le jet.",
            en="{labels} {n:is a label, which changes|are labels, which change} nothing.",
        )
        sentences.append(ignored.format(labels=list(map(quoted, expression.labels)), n=len(expression.labels)))
    return sentences


def _words(term: Term) -> object:
    if isinstance(term, Pool):
        return _pool_words(term)
    if isinstance(term, Product):
        return _OPERATIONS[term.sign].format(left=_operand_words(term.left), right=_operand_words(term.right))
    if isinstance(term, Sum):
        (sign, first), *others = term.terms
        words = (
            _operand_words(first) if sign > 0 else Text(fr="moins {x}", en="minus {x}").format(x=_operand_words(first))
        )
        for sign, each in others:
            words = _OPERATIONS["+" if sign > 0 else "-"].format(left=words, right=_operand_words(each))
        return words
    return term


def _operand_words(term: Term) -> object:
    return Text.of("[{words}]").format(words=_words(term)) if isinstance(term, Sum | Product) else _words(term)


def _pool_words(pool: Pool) -> Text:
    dice = Text(fr="{n} {n:dé|dés} à {faces} {faces:face|faces}", en="{n} {n:die|dice} with {faces} {faces:face|faces}")
    if pool.is_fudge:
        dice = Text(fr="{n} {n:dé|dés} de −1, 0 ou +1", en="{n} {n:die|dice} of −1, 0 or +1")
    words = dice.format(n=pool.number, faces=len(pool.faces))
    details = []
    if pool.reroll:
        reroll = Text(fr="on relance tant qu'un dé fait {what}", en="reroll for as long as a die shows {what}")
        if pool.rerolls_once:
            reroll = Text(fr="on relance une fois un dé qui fait {what}", en="reroll once a die that shows {what}")
        details.append(
            reroll.format(what=pool.reroll.number if pool.reroll.sign == "=" else condition_words(pool.reroll))
        )
    if pool.explodes:
        details.append(_EXPLOSIONS[pool.explodes].format(top=pool.faces[-1]))
    if pool.kept:
        details.append(_keeping(pool).format(n=pool.kept))
    if pool.counted:
        counted = Text(fr="on compte les dés qui font {what}", en="count the dice that show {what}")
        details.append(counted.format(what=condition_words(pool.counted)))
    if not details:
        return words
    return Text.of("{dice} ({details})").format(dice=words, details=SEMICOLON.join(details))


def _keeping(pool: Pool) -> Text:
    if pool.kept == 1 and pool.keeps_highest:
        return Text(fr="on garde le plus haut", en="keep the highest")
    if pool.kept == 1:
        return Text(fr="on garde le plus bas", en="keep the lowest")
    if pool.keeps_highest:
        return Text(fr="on garde les {n} plus hauts", en="keep the {n} highest")
    return Text(fr="on garde les {n} plus bas", en="keep the {n} lowest")
