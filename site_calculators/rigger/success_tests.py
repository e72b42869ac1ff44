"""The basic roll: a pool of dice against a TN."""

from rules_core import Text, as_text
from rules_core.rigger import pools
from rules_core.rigger.codes import HIGHEST_POWER
from rules_core.rigger.roster import HIGHEST_RATING
from site_calculators import Answer, Bar, Columns, Figure, Integer, Step, Tone, calculator
from site_calculators.rigger.pool_tests import THROW_FIELDS, PoolRoll, RolledVerdict, read_roll

_SUCCESSES = Text(fr="Succès", en="Successes")
_PASSED = RolledVerdict(
    Text(fr="Avec {n} succès, le test est réussi.", en="With {n} {n:success|successes}, the test is passed.")
)
_FAILED = RolledVerdict(
    Text(fr="Avec {n} succès, le test est raté.", en="With {n} {n:success|successes}, the test is failed."),
    Text(
        fr="Catastrophe au choix du MJ, et le test est raté.",
        en="A disaster of the GM's choosing, and the test is failed.",
    ),
)


@calculator(
    "success-test",
    title=Text(fr="Test de réussite", en="Success test"),
    rule="dice",
    synonyms=("jet", "roll"),
    runs=(pools.success_test, pools.successes_odds, pools.chance_of_at_least, pools.read_throw),
    fields=(
        Integer(
            "dice",
            Text(fr="Dés", en="Dice"),
            6,
            minimum=1,
            maximum=HIGHEST_RATING,
            synonyms=("d6", "d", "pool", "réserve"),
        ),
        Integer(
            "target_number", Text(fr="SR", en="TN"), 4, maximum=HIGHEST_POWER, term="target-number", synonyms=("seuil",)
        ),
        Integer(
            "needed",
            Text(fr="Succès requis", en="Successes needed"),
            1,
            minimum=1,
            maximum=HIGHEST_RATING,
            term="success",
            synonyms=("need", "besoin", "faut", "hits"),
        ),
        *THROW_FIELDS,
    ),
    computed={"test": pools.success_test, "roll": read_roll},
)
def success_test(test: pools.SuccessTest, roll: PoolRoll, target_number: int) -> Answer:
    passed = None if roll.successes is None else test.succeeds(roll.successes)
    each_die = Text(
        fr="Chaque dé atteint {tn} dans {p:%} des cas, ce qui fait {mean} succès en moyenne.",
        en="Each die reaches {tn} {p:%} of the time, which makes {mean} {mean:success|successes} on average.",
    ).format(tn=test.target_number, p=test.p_each_die, mean=test.mean_successes)
    raised = Text(fr="Un SR de {asked} est porté à {tn}.", en="A TN of {asked} is raised to {tn}.")
    steps = [Step(each_die, "dice", [pools.DICE_SUPPLEMENT])]
    if test.target_number != target_number:
        steps.insert(
            0, Step(raised.format(asked=target_number, tn=test.target_number), "dice", [pools.DICE_SUPPLEMENT])
        )
    figures = [
        Figure("p_success", test.p_success, Text(fr="Chances", en="Chance")),
        Figure("odds", dict(enumerate(test.odds))),
        Figure("passed", passed),
    ]
    bars = [
        Bar(as_text(count), chance, tone="good" if test.succeeds(count) else "neutral", current=count == roll.successes)
        for count, chance in enumerate(test.odds)
    ]
    chart = Columns(
        Text(fr="Chances de chaque nombre de succès", en="Chance of each number of successes"), _SUCCESSES, bars
    )
    answer = roll.answer(*_verdict(test, roll, passed), figures, steps)
    return answer._replace(exhibits=[*answer.exhibits, chart])


def _verdict(test: pools.SuccessTest, roll: PoolRoll, passed: bool | None) -> tuple[Text, Tone]:
    if passed:
        return roll.verdict(_PASSED), "good"
    if passed is False:
        return roll.verdict(_FAILED), "bad"
    text = Text(
        fr="Avec {dice} {dice:dé|dés} contre un SR de {tn}, on obtient au moins {n} succès dans {p:%} des cas.",
        en="With {dice} {dice:die|dice} at TN {tn}, the chance of at least {n} {n:success|successes} is {p:%}.",
    )
    verdict = text.format(dice=test.dice, tn=test.target_number, n=test.needed, p=test.p_success)
    return verdict, "neutral" if test.p_success else "bad"
