"""The `dice` calculator, which belongs to no rule set."""

from collections.abc import Iterator
from typing import Any

from rules_core.dice import throws
from rules_core.dice.expression import Expression, Odds, odds_of
from rules_core.dice.notation import ROLLER_LIMITS, read_expression
from rules_core.dice.terms import Condition, total_of
from rules_core.errors import InputError
from rules_core.house_rules import HouseRules
from rules_core.languages import Language
from rules_core.text import SPACE, Text
from site_calculators.answer import Answer, Comparison, Figure, Step, ThrownDice
from site_calculators.charts import Tone
from site_calculators.declarations import calculator
from site_calculators.dice.exhibits import Chances, odds_chart, thrown_dice
from site_calculators.dice.wording import condition_words, reading
from site_calculators.fields import Choice, Field, Integer, RolledDice

_MOST_FACES_THROWN = 500
_MEAN, _LOWEST, _HIGHEST = (
    Text(fr="Moyenne", en="Mean"),
    Text(fr="Minimum", en="Lowest"),
    Text(fr="Maximum", en="Highest"),
)
_NO_LIMIT = Text(fr="Sans limite", en="No limit")


class ExpressionField(Field):
    """The whole notation, a target included, as an `Expression` whose odds can be worked out."""

    kind = "expression"

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        expression = read_expression(typed)
        odds_of(expression.term)
        return expression

    def accepts(self, house: HouseRules) -> Text:
        return Text(
            fr="des dés, comme 2d6+3 ou 4d6kh3 (au plus {dice} dés et {faces} faces)",
            en="dice, such as 2d6+3 or 4d6kh3 (at most {dice} dice and {faces} faces)",
        ).format(dice=ROLLER_LIMITS.dice, faces=ROLLER_LIMITS.faces)


@calculator(
    "dice",
    title=Text(fr="Lancer des dés", en="Roll dice"),
    rule="dice-notation",
    runs=[total_of, throws.throw, odds_of.__wrapped__],
    synonyms=("jet", "roll", "chances", "odds", "probabilité", "probability", "moyenne", "average", "mean"),
    fields=[
        ExpressionField("expression", Text(fr="Dés", en="Dice"), "2d6+3"),
        RolledDice(
            "rolled",
            Text(fr="Dés obtenus", en="Dice rolled"),
            minimum=-1,
            maximum=ROLLER_LIMITS.faces,
            longest=_MOST_FACES_THROWN,
            hint=Text(fr="Chaque face, dans l'ordre du jet.", en="Each face, in the order thrown."),
        ),
        Integer(
            "target",
            Text(fr="Total à atteindre", en="Total to reach"),
            None,
            minimum=-ROLLER_LIMITS.total,
            maximum=ROLLER_LIMITS.total,
            synonyms=(
                "au moins",
                "at least",
                "cible",
                "seuil",
                "atteindre",
                "reach",
                "faire",
                "DC",
                "DD",
                "ND",
                "vs …",
                "contre …",
                "DEF",
                "AC",
                "CA",
                "hit",
                "min",
                "… plus",
                "… more",
            ),
        ),
        ExpressionField(
            "compare",
            Text(fr="Comparer avec", en="Compare with"),
            None,
            synonyms=("vs …", "contre …", "or …", "ou …", "than …", "que …"),
        ),
        Choice("chart", Text(fr="Graphique", en="Chart"), Chances.EXACTLY, among=Chances, buttons=True, asked=False),
    ],
)
def dice(
    expression: Expression,
    rolled: tuple[int, ...] | None,
    target: int | None,
    compare: Expression | None,
    chart: Chances,
) -> Answer:
    if target is not None and expression.target not in (None, Condition(">=", target)):
        two_targets = Text(
            fr="{dice} a déjà son seuil. Videz ce champ, ou retirez le seuil de l'expression.",
            en="{dice} already has its target. Clear this field, or take the target out of the expression.",
        )
        raise InputError(two_targets.format(dice=expression), field="target")
    goal = expression.target if target is None else Condition(">=", target)
    odds = expression.odds
    p_success = odds.chance(goal) if goal else None
    throw = expression.with_target(goal).replay(rolled) if rolled else None
    contest = odds.against(compare.odds) if compare else None
    verdict, tone = _roll_verdict(expression, throw, goal) if throw else (_odds_verdict(expression, goal), "neutral")
    if compare and contest and not throw and not goal:
        verdict = _CONTEST.format(dice=expression, other=compare, wins=contest[0], ties=contest[1], loses=contest[2])
    exhibits: list[Any] = thrown_dice(throw) if throw else [_misfit(rolled)] if rolled else []
    exhibits.append(odds_chart(expression, chart, target=goal, rolled=throw and throw.total, other=compare))
    return Answer(
        verdict,
        tone=tone,
        figures=[
            Figure("total", throw and throw.total),
            Figure("passed", throw and throw.passed),
            Figure("mean", odds.mean, _MEAN),
            Figure("lowest", odds.lowest, _LOWEST, _NO_LIMIT if odds.lowest is None else None),
            Figure("highest", odds.highest, _HIGHEST, _NO_LIMIT if odds.highest is None else None),
            Figure("p_success", p_success, goal and condition_words(goal).capitalized()),
            *(Figure(name, contest and contest[at]) for at, name in enumerate(("p_higher", "p_tie", "p_lower"))),
            Figure("odds", odds.chances),
            Figure("reading", expression.text, Text(fr="Lu ainsi", en="Read as"), SPACE.join(reading(expression))),
        ],
        exhibits=[*exhibits, *([_comparison(expression, compare, goal, contest)] if compare and contest else [])],
        steps=list(_steps(expression, compare)),
        rolls={"rolled": lambda roller: {"rolled": expression.throw(roller).faces}} if expression.dice.faces else {},
    )


_CONTEST = Text(
    fr="Face à {other}, {dice} gagne dans {wins:%} des cas, fait jeu égal dans {ties:%} et perd dans {loses:%}.",
    en="Against {other}, {dice} wins {wins:%} of the time, ties {ties:%} and loses {loses:%}.",
)


def _odds_verdict(expression: Expression, goal: Condition | None) -> Text:
    odds = expression.odds
    if goal:
        text = Text(fr="{dice} fait {goal} dans {p:%} des cas.", en="{dice} gives {goal} {p:%} of the time.")
        return text.format(dice=expression.with_target(None), goal=condition_words(goal), p=odds.chance(goal))
    if odds.lowest == odds.highest is not None:
        text = Text(fr="{dice} fait toujours {low}.", en="{dice} always gives {low}.")
    elif getattr(expression.term, "counted", None):
        text = Text(
            fr="{dice} donne au moins un succès dans {p:%} des cas, et {mean} en moyenne.",
            en="{dice} gives at least one success {p:%} of the time, and {mean} on average.",
        )
        return text.format(dice=expression, p=odds.at_least(1), mean=odds.mean)
    elif None in (odds.lowest, odds.highest):
        text = Text(
            fr="{dice} fait {mean} en moyenne, sans limite.", en="{dice} gives {mean} on average, with no limit."
        )
    else:
        text = Text(
            fr="{dice} fait de {low} à {high}, et {mean} en moyenne.",
            en="{dice} gives {low} to {high}, and {mean} on average.",
        )
    return text.format(dice=expression, low=odds.lowest, high=odds.highest, mean=odds.mean)


def _roll_verdict(expression: Expression, throw: throws.Throw, goal: Condition | None) -> tuple[Text, Tone]:
    values = {"dice": expression.with_target(None), "total": throw.total, "goal": goal and condition_words(goal)}
    if goal is None:
        return Text(fr="{dice} donne {total}.", en="{dice} rolls {total}.").format(**values), "neutral"
    if throw.passed:
        text = Text(fr="{dice} donne {total} : c'est réussi ({goal}).", en="{dice} rolls {total}: a success ({goal}).")
        return text.format(**values), "good"
    text = Text(
        fr="{dice} donne {total} : c'est raté (il fallait {goal}).",
        en="{dice} rolls {total}: a failure (it took {goal}).",
    )
    return text.format(**values), "bad"


def _misfit(rolled: tuple[int, ...]) -> ThrownDice:
    """Dice that do not fit are usually left from another expression, so they are no error and the odds still show."""
    label = Text(
        fr="Ces dés ne correspondent pas à l'expression : corrigez-les, ou relancez.",
        en="These dice do not fit the expression: correct them, or roll again.",
    )
    return ThrownDice(label, [(face, None) for face in rolled], dict.fromkeys(range(len(rolled)), "dropped"))


def _comparison(
    expression: Expression, other: Expression, goal: Condition | None, contest: tuple[float, float, float]
) -> Comparison:
    def row(each: Expression, odds: Odds, wins: float) -> list[object]:
        ends = [_NO_LIMIT if end is None else end for end in (odds.lowest, odds.highest)]
        chances = [wins, *([odds.chance(each.target or goal)] if goal else [])]
        return [each, odds.mean, *ends, *(Text.of("{p:%}").format(p=chance) for chance in chances)]

    headings = [Text(fr="Dés", en="Dice"), _MEAN, _LOWEST, _HIGHEST, Text(fr="L'emporte", en="Wins")]
    return Comparison(
        Text(fr="L'un contre l'autre", en="One against the other"),
        [*headings, *([Text(fr="Réussit", en="Succeeds")] if goal else [])],
        [row(expression, expression.odds, contest[0]), row(other, other.odds, contest[2])],
        best=None if contest[0] == contest[2] else int(contest[2] > contest[0]),
    )


def _steps(expression: Expression, other: Expression | None) -> Iterator[Step]:
    read = Text(fr="{dice} se lit ainsi. {words}", en="{dice} is read as follows. {words}")
    for each in filter(None, (expression, other)):
        yield Step(read.format(dice=each, words=SPACE.join(reading(each))), "dice-notation")
    method = Text(
        fr="Les probabilités viennent du décompte de tous les jets possibles, sans aucun tirage.",
        en="The odds come from counting every possible roll, and not from sampling.",
    )
    yield Step(method, "dice-odds")
