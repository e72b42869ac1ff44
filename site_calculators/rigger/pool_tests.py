"""How a test of a dice pool is asked and worded: the roll itself, then passing it or resisting damage with it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_core import Text
from rules_core.rigger import pools
from rules_core.rigger.crash_tests import CrashTest
from rules_core.rigger.dodging import Dodge
from rules_core.rigger.levels import Level
from rules_core.rigger.resistance import STAGING_SUPPLEMENT, SUCCESSES_PER_STEP, Resistance, Staging
from rules_core.rigger.roster import HIGHEST_RATING
from site_calculators import Answer, Bar, Bars, Figure, Integer, RolledDice, Step, ThrownDice, Tone
from site_calculators.rigger.wording import PERSON_FATES, TN, TONES, VEHICLE_FATES, level_figure, level_name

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


class Roll(NamedTuple):
    """A pool, and how it was rolled. `successes` is None until it is."""

    dice: int
    tn: int | None
    successes: int | None = None
    disaster: bool | None = None
    exhibits: Sequence[ThrownDice] = ()
    steps: Sequence[Step] = ()

    def verdict(self, outcome: Text) -> Text:
        """A sentence, from a clause that says what came of the roll."""
        text = Text(fr="Avec {n} succès, {outcome}.", en="With {n} {n:success|successes}, {outcome}.")
        if self.disaster:
            text = Text(
                fr="Catastrophe au choix du MJ, et {outcome}.",
                en="A disaster of the GM's choosing, and {outcome}.",
            )
        return text.format(n=self.successes, outcome=outcome)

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
) -> Roll:
    """Typed successes come first, and Roll clears them: so the last thing that the reader did is what counts."""
    if test is None:
        return Roll(0, None)
    dice, tn = test.dice, test.target_number
    if successes is not None:
        pools.check_successes(successes, dice, field="successes")
        ignored = Text(
            fr="Les succès saisis remplacent les dés obtenus. Effacez-les pour revenir aux dés.",
            en="The successes typed override the dice rolled. Clear them to go back to the dice.",
        )
        return Roll(dice, tn, successes, steps=[Step(ignored)] if rolled else [])
    if rolled is None:
        return Roll(dice, tn)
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
    return Roll(
        dice,
        tn,
        throw.successes,
        throw.disaster,
        [thrown],
        [Step(text, "dice", [pools.DICE_SUPPLEMENT])],
    )


def out_of_action(verdict: Text, chance: Text, rule: str) -> Answer:
    step = Step(Text(fr="Aucun dé n'est lancé.", en="No dice are rolled."), rule, [pools.OUT_OF_ACTION_RULING])
    return Roll(0, None).answer(
        verdict,
        "fatal",
        [Figure("p_success", 0.0, chance), Figure("passed", None)],
        [step],
    )


def pool_steps(pool: pools.PoolUse, skill: int) -> list[Step]:
    """What became of the Control Pool, if there was any."""
    text = Text(
        fr="Réserve de Contrôle : {spent} {spent:dé dépensé|dés dépensés}, pour un plafond de {skill}. "
        "Il en reste {left} ce tour-ci.",
        en="Control Pool: {spent} {spent:die|dice} spent, with a limit of {skill}. That leaves {left} this turn.",
    ).format(spent=pool.spent, left=pool.left, skill=skill)
    return [] if pool == pools.NO_POOL else [Step(text, "control-pool", [pools.POOL_RULING])]


def resistance_answer(who: Text, test: Resistance, roll: Roll, steps: Sequence[Step], *, vehicle: bool) -> Answer:
    """The odds of a resistance test or, once it is rolled, the Level taken. `steps` lead up to its dice and TN."""
    staged = None if roll.successes is None else test.outcome(roll.successes)
    taken = staged.level if staged else None
    fate = (VEHICLE_FATES if vehicle else PERSON_FATES)[taken or test.likeliest]
    verdict = roll.verdict(Text.of("{who} {fate}").format(who=who, fate=fate)) if taken else _forecast(who, test, fate)
    figures = [Figure("odds", dict(test.odds)), level_figure("level", taken, vehicle=vehicle)]
    answer = roll.answer(verdict, TONES[taken] if taken else "neutral", figures, steps)
    bars = [
        Bar(level_name(level, vehicle=vehicle), chance, tone=TONES[level], current=level is taken)
        for level, chance in test.odds.items()
    ]
    chart = Bars(Text(fr="Chances de chaque Niveau après le test", en="Odds of each Level after the test"), bars)
    staging = Step(_staging(test, staged, vehicle=vehicle), "staging", [STAGING_SUPPLEMENT])
    return answer._replace(exhibits=[*answer.exhibits, chart], steps=[*answer.steps, staging])


def _forecast(who: Text, test: Resistance, fate: Text) -> Text:
    chance = test.odds[test.likeliest]
    if not test.dice:
        text = Text(fr="{who} n'a aucun dé à lancer, et {fate}.", en="{who} has no dice to roll, and {fate}.")
    elif chance == 1:
        text = Text(
            fr="{who} lance {dice} {dice:dé|dés} contre un SR de {tn} et, quel que soit le jet, {fate}.",
            en="{who} rolls {dice} {dice:die|dice} at TN {tn} and, whatever the roll, {fate}.",
        )
    else:
        text = Text(
            fr="{who} lance {dice} {dice:dé|dés} contre un SR de {tn} et, dans {p:%} des cas, {fate}.",
            en="{who} rolls {dice} {dice:die|dice} at TN {tn} and, {p:%} of the time, {fate}.",
        )
    return text.format(who=who, dice=test.dice, tn=test.target_number, p=chance, fate=fate).capitalized()


def _staging(test: Resistance, staged: Staging | None, *, vehicle: bool) -> Text:
    start = level_name(test.damage.level, vehicle=vehicle)
    if staged is None:
        text = Text(
            fr="Le Niveau part de {start}, et bouge d'un cran par tranche de {per} succès nets.",
            en="The Level starts at {start}, and moves one step for every {per} net successes.",
        )
        if test.attack_successes:
            text += Text(fr=" L'attaque a {n} succès.", en=" The attack has {n} {n:success|successes}.")
        return text.format(start=start, per=SUCCESSES_PER_STEP, n=test.attack_successes)
    if not staged.net_successes:
        lead = Text(fr="Aucun succès net", en="No net success")
    elif staged.net_successes > 0:
        lead = Text(
            fr="{n} succès {n:net|nets} pour l'attaque",
            en="{n} net {n:success|successes} for the attack",
        )
    else:
        lead = Text(
            fr="{n} succès {n:net|nets} pour la défense",
            en="{n} net {n:success|successes} for the defense",
        )
    if staged.level is test.damage.level:
        text = Text(fr="{lead} : le Niveau reste {start}.", en="{lead}: the Level stays {start}.")
    elif staged.level is Level.NONE:
        text = Text(
            fr="{lead} : le Niveau {start} est réduit à rien.",
            en="{lead}: the Level falls from {start} to nothing.",
        )
    else:
        text = Text(
            fr="{lead} : le Niveau passe de {start} à {end}.",
            en="{lead}: the Level goes from {start} to {end}.",
        )
    end = level_name(staged.level, vehicle=vehicle)
    return text.format(lead=lead.format(n=abs(staged.net_successes)), start=start, end=end)
