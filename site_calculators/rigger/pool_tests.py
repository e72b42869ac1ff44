"""How a test of a dice pool is asked and worded: the roll itself, then passing it or resisting damage with it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_core import SPACE, Text
from rules_core.rigger import pools
from rules_core.rigger.crash_tests import CrashTest
from rules_core.rigger.dodging import Dodge
from rules_core.rigger.levels import Level
from rules_core.rigger.resistance import STAGING_SUPPLEMENT, SUCCESSES_PER_STEP, Resistance, Staging
from rules_core.rigger.roster import HIGHEST_RATING
from site_calculators import Answer, Bar, Bars, Figure, Integer, RolledDice, Step, ThrownDice, Tone
from site_calculators.rigger.wording import TN, TONES, level_figure, level_name

# A crash test adds up skill, Autonav and pool.
_LARGEST_POOL = 3 * HIGHEST_RATING

THROW_FIELDS = (
    RolledDice(
        "rolled",
        Text(fr="Dés obtenus", en="Dice rolled"),
        minimum=1,
        maximum=1000,
        longest=_LARGEST_POOL,
        hint=Text(
            fr="Chaque dé, relances comprises : 6+3\u00a02\u00a04.",
            en="Each die, with its rerolls: 6+3\u00a02\u00a04.",
        ),
    ),
    Integer(
        "successes",
        Text(fr="Ou les succès", en="Or the successes"),
        None,
        maximum=_LARGEST_POOL,
        hint=Text(fr="Prioritaires sur les dés.", en="Overrides the dice."),
        asked=False,
    ),
)


class RolledVerdict(NamedTuple):
    """The sentences for one outcome of a roll. An outcome that takes a success cannot follow a disaster."""

    with_successes: Text
    with_disaster: Text | None = None


class Forecast(NamedTuple):
    """The sentences for one outcome of a resistance test not yet rolled. Taking no damage is never certain."""

    likely: Text
    certain: Text | None = None
    without_dice: Text | None = None

    def verdict(self, test: Resistance, **values: object) -> Text:
        chance = test.odds[test.likeliest]
        if self.without_dice and not test.dice:
            return self.without_dice.format(**values)
        text = self.certain if self.certain and chance == 1 else self.likely
        return text.format(dice=test.dice, tn=test.target_number, p=chance, **values)


class PoolRoll(NamedTuple):
    """A pool, and how it was rolled. `successes` is None until it is."""

    dice: int
    tn: int | None
    successes: int | None = None
    disaster: bool | None = None
    exhibits: Sequence[ThrownDice] = ()
    steps: Sequence[Step] = ()

    def verdict(self, outcome: RolledVerdict, **values: object) -> Text:
        text = outcome.with_disaster if self.disaster and outcome.with_disaster else outcome.with_successes
        return text.format(n=self.successes, **values)

    def answer(self, verdict: Text, tone: Tone, figures: Sequence[Figure], steps: Sequence[Step]) -> Answer:
        """With the pool's own figures, its dice and its Roll button."""
        own = [
            Figure("dice", self.dice, Text(fr="Dés", en="Dice")),
            Figure("target_number", self.tn, TN),
            Figure("successes", self.successes, Text(fr="Succès", en="Successes")),
            Figure("disaster", self.disaster),
        ]
        # An empty list of dice would read as "not rolled yet".
        unset = {"successes": None if self.dice else 0}
        rolls = {"rolled": lambda roller: {"rolled": pools.roll_pool(self.dice, roller), **unset}} if self.tn else {}
        return Answer(verdict, [*own, *figures], [*steps, *self.steps], tone, self.exhibits, rolls=rolls)


def read_roll(
    test: Resistance | CrashTest | Dodge | pools.SuccessTest | None, rolled: Sequence[int] | None, successes: int | None
) -> PoolRoll:
    """Typed successes override the dice. The Roll button clears them, so the reader's last input is the one used."""
    if test is None:
        return PoolRoll(0, None)
    dice, tn = test.dice, test.target_number
    if successes is not None:
        pools.check_successes(successes, dice, field="successes")
        ignored = Text(
            fr="Les succès saisis remplacent les dés obtenus. Effacez-les pour revenir aux dés.",
            en="The successes typed override the dice rolled. Clear them to go back to the dice.",
        )
        return PoolRoll(dice, tn, successes, steps=[Step(ignored)] if rolled else [])
    if rolled is None:
        return PoolRoll(dice, tn)
    pools.check_throw(rolled, dice, tn, field="rolled")
    throw = pools.read_throw(rolled, tn)
    text = Text(fr="Dés qui atteignent {tn} : {n} sur {dice}.", en="Dice that reach {tn}: {n} of {dice}.")
    if throw.disaster:
        text = Text(
            fr="Le jet ne donne que des {worst} : aucun succès, et le MJ choisit une catastrophe.",
            en="The roll is nothing but {worst}s: no success, and the GM picks a disaster.",
        )
    label = Text(fr="Les dés, contre un SR de {tn}", en="The dice, at TN {tn}").format(tn=tn)
    thrown = ThrownDice(label, list(zip(rolled, throw.hits, strict=True)))
    text = text.format(tn=tn, n=throw.successes, dice=dice, worst=pools.DISASTER_FACE)
    return PoolRoll(
        dice,
        tn,
        throw.successes,
        throw.disaster,
        [thrown],
        [Step(text, "dice", [pools.DICE_SUPPLEMENT])],
    )


def out_of_action(verdict: Text, chance: Text, rule: str) -> Answer:
    step = Step(Text(fr="Aucun dé n'est lancé.", en="No dice are rolled."), rule, [pools.OUT_OF_ACTION_RULING])
    return PoolRoll(0, None).answer(
        verdict,
        "fatal",
        [Figure("p_success", 0.0, chance), Figure("passed", None)],
        [step],
    )


def pool_steps(pool: pools.PoolUse, skill: int) -> list[Step]:
    """The Control Pool dice spent and left. There is no step without a pool."""
    text = Text(
        fr="Réserve de Contrôle : {spent} {spent:dé dépensé|dés dépensés}, pour un plafond de {skill}. "
        "Il en reste {left} ce tour-ci.",
        en="Control Pool: {spent} {spent:die|dice} spent, with a limit of {skill}. That leaves {left} this turn.",
    ).format(spent=pool.spent, left=pool.left, skill=skill)
    return [] if pool == pools.NO_POOL else [Step(text, "control-pool", [pools.POOL_RULING])]


def resistance_answer(
    verdict: Text, test: Resistance, roll: PoolRoll, steps: Sequence[Step], *, vehicle: bool
) -> Answer:
    """The odds of a resistance test or, once it is rolled, the Level taken. `steps` lead up to its dice and TN."""
    staged = None if roll.successes is None else test.outcome(roll.successes)
    taken = staged.level if staged else None
    figures = [Figure("odds", dict(test.odds)), level_figure("level", taken, vehicle=vehicle)]
    answer = roll.answer(verdict, TONES[taken] if taken else "neutral", figures, steps)
    bars = [
        Bar(level_name(level, vehicle=vehicle), chance, tone=TONES[level], current=level is taken)
        for level, chance in test.odds.items()
    ]
    chart = Bars(Text(fr="Chances de chaque Niveau après le test", en="Odds of each Level after the test"), bars)
    text = _staging_result(test, staged, vehicle=vehicle) if staged else _staging_rule(test, vehicle=vehicle)
    staging = Step(text, "staging", [STAGING_SUPPLEMENT])
    return answer._replace(exhibits=[*answer.exhibits, chart], steps=[*answer.steps, staging])


def _staging_rule(test: Resistance, *, vehicle: bool) -> Text:
    rule = Text(
        fr="Le Niveau part de {start}, et bouge d'un cran par tranche de {per} succès nets.",
        en="The Level starts at {start}, and moves one step for every {per} net successes.",
    ).format(start=level_name(test.damage.level, vehicle=vehicle), per=SUCCESSES_PER_STEP)
    attack = Text(fr="L'attaque a {n} succès.", en="The attack has {n} {n:success|successes}.")
    return SPACE.join([rule, attack.format(n=test.attack_successes)]) if test.attack_successes else rule


def _staging_result(test: Resistance, staged: Staging, *, vehicle: bool) -> Text:
    stays = staged.level is test.damage.level
    if not staged.net_successes:
        text = Text(fr="Aucun succès net : le Niveau reste {start}.", en="No net success: the Level stays {start}.")
    elif staged.net_successes > 0 and stays:
        text = Text(
            fr="{n} succès {n:net|nets} pour l'attaque : le Niveau reste {start}.",
            en="{n} net {n:success|successes} for the attack: the Level stays {start}.",
        )
    elif staged.net_successes > 0:
        text = Text(
            fr="{n} succès {n:net|nets} pour l'attaque : le Niveau passe de {start} à {end}.",
            en="{n} net {n:success|successes} for the attack: the Level goes from {start} to {end}.",
        )
    elif stays:
        text = Text(
            fr="{n} succès {n:net|nets} pour la défense : le Niveau reste {start}.",
            en="{n} net {n:success|successes} for the defense: the Level stays {start}.",
        )
    elif staged.level is Level.NONE:
        text = Text(
            fr="{n} succès {n:net|nets} pour la défense : le Niveau {start} est réduit à rien.",
            en="{n} net {n:success|successes} for the defense: the Level falls from {start} to nothing.",
        )
    else:
        text = Text(
            fr="{n} succès {n:net|nets} pour la défense : le Niveau passe de {start} à {end}.",
            en="{n} net {n:success|successes} for the defense: the Level goes from {start} to {end}.",
        )
    start, end = (level_name(level, vehicle=vehicle) for level in (test.damage.level, staged.level))
    return text.format(n=abs(staged.net_successes), start=start, end=end)
