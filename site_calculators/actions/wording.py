"""What the three calculators share: the wording of a test, and of a hit's damage."""

from rules_core import Dice, DieTest, Text
from rules_core.actions import d20
from rules_core.actions.d20 import TESTS_SUPPLEMENT, Check, Hit, Outcome
from site_calculators import Figure, Step, ThrownDice

DAMAGE_DICE = Text(fr="Dés de DM", en="Damage dice")
DC = Text(fr="ND", en="DC")


def needed(odds: DieTest, *, short: bool = False) -> Text:
    """The faces that succeed, such as "10 or more", or "10+" where room is short."""
    if odds.needed_roll is None:
        return Text.of("Impossible")
    upward = Text.of("{n}+") if short else Text(fr="{n} ou plus", en="{n} or more")
    wording = Text.of("{n}") if odds.needed_roll == odds.faces else upward
    return wording.format(n=odds.needed_roll)


def needed_figure(odds: DieTest) -> Figure:
    return Figure(
        "needed_roll",
        odds.needed_roll,
        Text(fr="Dé requis", en="Roll needed"),
        needed(odds, short=True),
    )


def added(first: object, term: int) -> Text:
    """A sum written out, such as "12 − 2"."""
    return Text.of("{a}\u00a0−\u00a0{b}" if term < 0 else "{a}\u00a0+\u00a0{b}").format(a=first, b=abs(term))


def odds_step(check: Check, against: Text) -> Step:
    """Why a test needs the roll that it does. `against` is "DEF" or "DC"."""
    odds = check.odds
    if odds.needed_roll is None:
        why = Text(fr="même un {faces} ne suffit pas", en="even {faces} falls short")
    elif check.needs_natural_success:
        why = Text(fr="seul un {top} naturel réussit, soit {p:%}", en="only a natural {top} succeeds, so {p:%}")
    elif check.needs_natural_failure:
        why = Text(
            fr="seul un {low} naturel rate, soit {p:%} de réussite",
            en="only a natural {low} fails, so {p:%} to succeed",
        )
    else:
        why = Text(
            fr="il faut {needed}, soit {wins} {wins:face|faces} sur {faces} ({p:%})",
            en="it takes {needed}, which is {wins} {wins:face|faces} in {faces} ({p:%})",
        )
    chances = {"needed": needed(odds), "wins": odds.winning_faces, "faces": odds.faces, "p": odds.p_success}
    why = why.format(**chances, top=d20.NATURAL_SUCCESS, low=d20.NATURAL_FAILURE)
    text = Text(fr="{roll} contre {against} {n} : {why}.", en="{roll} against {against} {n}: {why}.")
    roll = added(f"d{odds.faces}", check.modifier)
    return Step(text.format(roll=roll, against=against, n=check.target, why=why), "tests", [TESTS_SUPPLEMENT])


def die_step(check: Check, against: Text, face: int) -> Step:
    """What one die that was really rolled makes of a test."""
    outcome = check.outcome(face)
    if outcome in (Outcome.CRITICAL_FAILURE, Outcome.CRITICAL_SUCCESS):
        text = Text(
            fr="Le dé donne un {face} naturel : {outcome:lower}, quel que soit le total.",
            en="The die shows a natural {face}: a {outcome:lower}, whatever the total.",
        )
        return Step(text.format(face=face, outcome=outcome), "criticals", [TESTS_SUPPLEMENT])
    text = Text(
        fr="Le dé donne {face} : {sum} = {total} contre {against} {n}, {outcome:lower}.",
        en="The die shows {face}: {sum} = {total} against {against} {n}, a {outcome:lower}.",
    )
    sums = {"sum": added(face, check.modifier), "total": check.total(face)}
    return Step(text.format(**sums, face=face, against=against, n=check.target, outcome=outcome), "tests")


def damage_step(damage: Dice, hit: Hit) -> Step:
    """How one hit's dice come to the damage that it deals."""
    text, notes = Text(fr="Les DM sont fixes : {total}.", en="The damage is a flat {total}."), []
    if hit.shown:
        text = Text(
            fr="DM : {damage}, avec {shown} {n:au dé|aux dés}, donne {total}.",
            en="Damage: {damage}, with {shown} on the {n:die|dice}, makes {total}.",
        )
    if hit.is_below_least:
        text += Text(fr=" Le résultat est ramené à {dealt}.", en=" That counts as {dealt}.")
        notes.append(d20.LEAST_DAMAGE_RULING)
    elif hit.critical:
        text += Text(
            fr=" Réussite critique : {total} × {by} = {dealt}.",
            en=" Critical hit: {total} × {by} = {dealt}.",
        )
        notes.append(TESTS_SUPPLEMENT)
    dice = {"damage": damage, "shown": hit.shown, "n": len(damage.faces), "total": hit.rolled.total}
    filled = text.format(**dice, dealt=hit.dealt, by=d20.CRITICAL_MULTIPLIER)
    return Step(filled, "criticals" if hit.critical else "damage", notes)


def damage_dice(*hits: Hit | None) -> list[ThrownDice]:
    """A sum shows no die."""
    dice = [(face, None) for hit in hits if hit for face in hit.rolled.faces]
    return [ThrownDice(DAMAGE_DICE, dice)] if dice else []
