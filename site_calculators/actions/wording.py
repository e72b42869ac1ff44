"""What the three calculators share: the wording of a test, and of a hit's damage."""

from rules_core import SPACE, Dice, DieTest, Text, as_text
from rules_core.actions import d20
from rules_core.actions.d20 import TESTS_SUPPLEMENT, Check, Hit, Outcome
from site_calculators import Figure, Step, ThrownDice

DAMAGE_DICE = Text(fr="Dés de DM", en="Damage dice")
DC = Text(fr="ND", en="DC")


def needed(odds: DieTest, *, short: bool = False) -> Text:
    """The faces that succeed, such as "10 or more", or "10+" where room is short."""
    if odds.needed_roll is None:
        return Text.of("Impossible")
    if odds.needed_roll == odds.faces:
        return as_text(odds.needed_roll)
    upward = Text.of("{n}+") if short else Text(fr="{n} ou plus", en="{n} or more")
    return upward.format(n=odds.needed_roll)


def needed_figure(odds: DieTest) -> Figure:
    return Figure(
        "needed_roll",
        odds.needed_roll,
        Text(fr="Dé requis", en="Roll needed"),
        needed(odds, short=True),
    )


def added(first: object, term: int) -> Text:
    """A sum written out, such as "12 − 2"."""
    written = Text.of("{a}\u00a0−\u00a0{b}") if term < 0 else Text.of("{a}\u00a0+\u00a0{b}")
    return written.format(a=first, b=abs(term))


def odds_step(check: Check, against: Text) -> Step:
    """Why a test needs the roll that it does. `against` is "DEF" or "DC"."""
    odds = check.odds
    if odds.needed_roll is None:
        # Translators: {roll} is a sum such as d20 + 5, and {against} is DEF or DC.
        text = Text(
            fr="{roll} contre {against} {n} : même un {faces} ne suffit pas.",
            en="{roll} against {against} {n}: even {faces} falls short.",
        )
    elif check.needs_natural_success:
        # Translators: {roll} is a sum such as d20 + 5, and {against} is DEF or DC.
        text = Text(
            fr="{roll} contre {against} {n} : seul un {top} naturel réussit, soit {p:%}.",
            en="{roll} against {against} {n}: only a natural {top} succeeds, so {p:%}.",
        )
    elif check.needs_natural_failure:
        # Translators: {roll} is a sum such as d20 + 5, and {against} is DEF or DC.
        text = Text(
            fr="{roll} contre {against} {n} : seul un {low} naturel rate, soit {p:%} de réussite.",
            en="{roll} against {against} {n}: only a natural {low} fails, so {p:%} to succeed.",
        )
    else:
        # Translators: {roll} is a sum such as d20 + 5, and {against} is DEF or DC.
        text = Text(
            fr="{roll} contre {against} {n} : il faut {needed}, soit {wins} {wins:face|faces} sur {faces} ({p:%}).",
            en="{roll} against {against} {n}: it takes {needed}, which is {wins} {wins:face|faces} in {faces} ({p:%}).",
        )
    chances = {"needed": needed(odds), "wins": odds.winning_faces, "faces": odds.faces, "p": odds.p_success}
    test = {"roll": added(f"d{odds.faces}", check.modifier), "against": against, "n": check.target}
    filled = text.format(**test, **chances, top=d20.NATURAL_SUCCESS, low=d20.NATURAL_FAILURE)
    return Step(filled, "tests", [TESTS_SUPPLEMENT])


_DIE_RESULTS = {
    Outcome.CRITICAL_FAILURE: Text(
        fr="Le dé donne un {face} naturel : échec critique, quel que soit le total.",
        en="The die shows a natural {face}: a critical failure, whatever the total.",
    ),
    Outcome.CRITICAL_SUCCESS: Text(
        fr="Le dé donne un {face} naturel : réussite critique, quel que soit le total.",
        en="The die shows a natural {face}: a critical success, whatever the total.",
    ),
    # Translators: {against} is DEF or DC.
    Outcome.FAILURE: Text(
        fr="Le dé donne {face} : {sum} = {total} contre {against} {n}, échec.",
        en="The die shows {face}: {sum} = {total} against {against} {n}, a failure.",
    ),
    # Translators: {against} is DEF or DC.
    Outcome.SUCCESS: Text(
        fr="Le dé donne {face} : {sum} = {total} contre {against} {n}, réussite.",
        en="The die shows {face}: {sum} = {total} against {against} {n}, a success.",
    ),
}


def die_step(check: Check, against: Text, face: int) -> Step:
    """The outcome of a test whose die shows this face."""
    outcome = check.outcome(face)
    if outcome in (Outcome.CRITICAL_FAILURE, Outcome.CRITICAL_SUCCESS):
        return Step(_DIE_RESULTS[outcome].format(face=face), "criticals", [TESTS_SUPPLEMENT])
    sums = {"sum": added(face, check.modifier), "total": check.total(face)}
    return Step(_DIE_RESULTS[outcome].format(**sums, face=face, against=against, n=check.target), "tests")


def damage_step(damage: Dice, hit: Hit) -> Step:
    """How one hit's dice come to the damage that it deals."""
    total, notes = hit.rolled.total, []
    if hit.shown:
        text = Text(
            fr="DM : {damage}, avec {shown} {n:au dé|aux dés}, donne {total}.",
            en="Damage: {damage}, with {shown} on the {n:die|dice}, makes {total}.",
        )
        sentences = [text.format(damage=damage, shown=hit.shown, n=len(damage.faces), total=total)]
    else:
        sentences = [Text(fr="Les DM sont fixes : {total}.", en="The damage is a flat {total}.").format(total=total)]
    if hit.is_below_least:
        text = Text(fr="Le résultat est ramené à {dealt}.", en="That counts as {dealt}.")
        sentences.append(text.format(dealt=hit.dealt))
        notes.append(d20.LEAST_DAMAGE_RULING)
    elif hit.critical:
        text = Text(fr="Réussite critique : {total} × {by} = {dealt}.", en="Critical hit: {total} × {by} = {dealt}.")
        sentences.append(text.format(total=total, by=d20.CRITICAL_MULTIPLIER, dealt=hit.dealt))
        notes.append(TESTS_SUPPLEMENT)
    return Step(SPACE.join(sentences), "criticals" if hit.critical else "damage", notes)


def damage_dice(*hits: Hit | None) -> list[ThrownDice]:
    """The dice to draw. There are none if only their sum was typed."""
    dice = [(face, None) for hit in hits if hit for face in hit.rolled.faces]
    return [ThrownDice(DAMAGE_DICE, dice)] if dice else []
