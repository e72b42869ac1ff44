"""A hit from a weapon set to stun, from its odds to waking up."""

from collections.abc import Iterator, Mapping

from rules_core import Text
from rules_core.actions import d20, stun
from rules_core.actions.stun import CONDITIONS_SUPPLEMENT, CONFUSION_HOURS, Condition, StunHit, StunShot, Target
from site_calculators import (
    Answer,
    Bar,
    Bars,
    Effect,
    Figure,
    Integer,
    NextStep,
    Roll,
    RolledDice,
    Step,
    ThrownDice,
    Tone,
    YesNo,
    calculator,
)
from site_calculators.actions import participants, wording
from site_calculators.actions.participants import COMBATANT, CONFUSION, HP_LEFT, TARGET
from site_calculators.actions.wording import DC

_Odds = Mapping[Condition, float]
_TONES: dict[Condition | None, Tone] = {
    Condition.UNCONSCIOUS: "bad",
    Condition.STUNNED: "warning",
    Condition.STANDING: "good",
}
_STUNNED = {"rounds": stun.STUNNED_ROUNDS, "penalty": stun.STUNNED_DEFENSE_PENALTY}
_CON_TEST = Text(fr="d{faces} du test de CON", en="The CON test's d{faces}").format(faces=d20.D20)
_ALREADY_DOWN = Text(
    fr="Déjà à {hp} PV, la cible est inconsciente.",
    en="Already at {hp} HP, the target is unconscious.",
).format(hp=stun.UNCONSCIOUS_AT_HP)
_NO_TEST = Step(
    Text(fr="Sans DM, il n'y a pas de test.", en="With no damage, there is no test."),
    "con-test",
    [stun.KNOCKOUT_RULING],
)


@calculator(
    "stun-shot",
    title=Text(fr="Tir pour assommer", en="Stun shot"),
    rule="knockout",
    synonyms=("stun", "taser", "KO"),
    runs=(stun, d20.read_die, d20.damage_dealt),
    fields=(
        participants.DAMAGE.but("2d6+2"),
        participants.THRESHOLD.but(12),
        participants.CONSTITUTION.but(1, Text(fr="CON de la cible", en="Target's CON")),
        participants.HIT_POINTS.but(20, HP_LEFT),
        YesNo(
            "critical",
            Text(fr="Réussite critique", en="Critical hit"),
            False,
            term="critical-success",
            when=lambda values: not values["hits_waiting"],
        ),
        RolledDice("damage_roll", wording.DAMAGE_DICE, when=lambda values: bool(values["damage"].faces)),
        RolledDice.one_die("con_roll", _CON_TEST, d20.D20, when=lambda values: values["shot"].con_check),
        YesNo(
            "awake",
            Text(
                fr="Passer au réveil, après {asleep} {asleep:heure|heures}",
                en="Skip to waking up, {asleep} {asleep:hour|hours} later",
            ).format(asleep=stun.UNCONSCIOUS_HOURS),
            False,
            when=lambda values: values["shot"].may_be_out,
        ),
        CONFUSION.but(when=lambda values: values["shot"].awake),
        RolledDice(
            "next_roll",
            Text(fr="Dés de DM du coup suivant", en="The next hit's damage dice"),
            carried=True,
        ),
        Integer(
            "hits_waiting",
            Text(fr="Coups à résoudre", en="Hits to resolve"),
            None,
            maximum=1000,
            carried=True,
        ),
    ),
    roles={
        "target": COMBATANT.role(
            TARGET,
            "wound_threshold",
            "constitution",
            "hits_waiting",
            hit_points="hp_left",
            damage="next_stun_hit",
            fits=lambda who: not who.unconscious,
        )
    },
    computed={"target": Target, "shot": stun.play_stun_shot, "odds": stun.stun_odds},
)
def stun_shot(shot: StunShot, odds: _Odds, next_roll: tuple[int, ...] | None, hits_waiting: int | None) -> Answer:
    verdict = _hit_verdict(shot, shot.hit) if shot.hit else _odds_verdict(odds)
    steps = [wording.damage_step(shot.damage, shot.rolled)] if shot.rolled else []
    steps += _hit_steps(shot, shot.hit) if shot.hit else _odds_steps(shot, odds)
    return Answer(
        _waking_verdict(shot) if shot.awake else verdict,
        tone="neutral" if shot.awake else _TONES.get(shot.condition, "neutral"),
        figures=_figures(shot, odds),
        exhibits=list(_exhibits(shot, odds)),
        steps=[*steps, *(_waking_steps(shot.confusion) if shot.may_be_out else ())],
        next_steps=[] if shot.awake else list(_next_steps(shot, next_roll, hits_waiting)),
        rolls=dict(_rolls(shot)),
        effects=list(_effects(shot)),
    )


def _odds_verdict(odds: _Odds) -> Text:
    if odds[Condition.UNCONSCIOUS] == 1:
        text = Text(
            fr="Si le tir touche, la cible tombe inconsciente à coup sûr.",
            en="If the shot hits, the target is sure to fall unconscious.",
        )
    elif odds[Condition.STANDING] == 1:
        text = Text(
            fr="Même s'il touche, le tir n'inflige aucun DM : la cible tient bon.",
            en="Even if it hits, the shot deals no damage: the target stays standing.",
        )
    elif odds[Condition.UNCONSCIOUS] == 0:
        text = Text(
            fr="Ce tir ne peut pas assommer la cible : s'il touche, elle a {stunned:%} de risques d'être étourdie.",
            en="This shot cannot knock the target out: if it hits, the chance of a stun is {stunned:%}.",
        )
    else:
        text = Text(
            fr="Si le tir touche, la cible a {out:%} de risques de tomber inconsciente et {stunned:%} d'être étourdie.",
            en="If the shot hits, the chance of a knockout is {out:%}, and that of a stun {stunned:%}.",
        )
    return text.format(out=odds[Condition.UNCONSCIOUS], stunned=odds[Condition.STUNNED])


def _hit_verdict(shot: StunShot, hit: StunHit) -> Text:
    if not hit.damage and not hit.knocked_out:
        return Text(
            fr="Le tir n'inflige aucun DM : la cible tient bon, sans faire de test.",
            en="The shot deals no damage: the target stays standing, with no test.",
        )
    if not hit.damage:
        return _ALREADY_DOWN
    text = {
        Condition.UNCONSCIOUS: Text(
            fr="La cible subit {n} DM {n:temporaire|temporaires} et tombe inconsciente pour {asleep} "
            "{asleep:heure|heures}.",
            en="The target takes {n} temporary damage and falls unconscious for {asleep} {asleep:hour|hours}.",
        ),
        Condition.STUNNED: Text(
            fr="La cible subit {n} DM {n:temporaire|temporaires} et rate son test de CON : étourdie pour {rounds} "
            "{rounds:round|rounds}, elle n'agit pas et a {penalty} en DEF.",
            en="The target takes {n} temporary damage and fails the CON test: stunned for {rounds} "
            "{rounds:round|rounds}, it cannot act and is at {penalty} DEF.",
        ),
        Condition.STANDING: Text(
            fr="La cible subit {n} DM {n:temporaire|temporaires} et réussit son test de CON.",
            en="The target takes {n} temporary damage and passes the CON test.",
        ),
        None: Text(
            fr="La cible subit {n} DM {n:temporaire|temporaires} et fait un test de CON (ND {n}) : il lui faut "
            "{needed} pour ne pas être étourdie.",
            en="The target takes {n} temporary damage and makes a DC {n} CON test: it needs {needed} to avoid being "
            "stunned.",
        ),
    }[shot.condition]
    needed = hit.test and wording.needed(hit.test)
    return text.format(**_STUNNED, n=hit.damage, asleep=stun.UNCONSCIOUS_HOURS, needed=needed)


def _waking_verdict(shot: StunShot) -> Text:
    if shot.confusion is None:
        return Text(
            fr="La cible se réveille après {asleep} {asleep:heure|heures}, guérie de ses DM temporaires, puis reste "
            "confuse pendant {dice} heures.",
            en="The target wakes up after {asleep} {asleep:hour|hours} with its temporary damage healed, then is "
            "confused for {dice} hours.",
        ).format(asleep=stun.UNCONSCIOUS_HOURS, dice=CONFUSION_HOURS)
    return Text(
        fr="La cible se réveille après {asleep} {asleep:heure|heures}, guérie de ses DM temporaires, puis reste "
        "confuse pendant {n} {n:heure|heures}.",
        en="The target wakes up after {asleep} {asleep:hour|hours} with its temporary damage healed, then is confused "
        "for {n} {n:hour|hours}.",
    ).format(asleep=stun.UNCONSCIOUS_HOURS, n=shot.confusion)


def _figures(shot: StunShot, odds: _Odds) -> list[Figure]:
    """The key figures are those of the stage that the shot has reached. The others stay as data."""
    hit, struck = shot.hit, shot.hit and not shot.awake
    clear = None if shot.confusion is None else stun.hours_until_clear(shot.confusion)
    return [
        *(Figure(f"p_{each.value}", odds[each], None if hit or shot.awake else each.text) for each in Condition),
        Figure("damage_dealt", hit and hit.damage, participants.TEMPORARY if struck else None),
        Figure("hit_points_left", hit and hit.hit_points_left, HP_LEFT if struck else None),
        Figure("condition", shot.condition, TARGET if struck else None),
        Figure("confused_hours", shot.confusion, Text(fr="Heures de confusion", en="Hours of confusion")),
        Figure("hours_until_clear", clear, Text(fr="Heures en tout", en="Hours in all")),
    ]


def _exhibits(shot: StunShot, odds: _Odds) -> Iterator[ThrownDice | Bars]:
    yield from wording.damage_dice(shot.rolled)
    if shot.con_roll:
        yield ThrownDice(_CON_TEST, [(shot.con_roll, shot.condition is Condition.STANDING)])
    if shot.confusion:
        yield ThrownDice(CONFUSION.label, [(shot.confusion, None)])
    title = Text(fr="La cible après un coup à {damage}", en="The target after a hit for {damage}")
    if shot.rolled and shot.rolled.shown:
        title = Text(fr="Les chances avant de lancer {damage}", en="The odds before rolling {damage}")
    bars = [Bar(each.text, odds[each], tone=_TONES[each], current=each is shot.condition) for each in Condition]
    yield Bars(title.format(damage=shot.damage), bars)


def _damage_range(shot: StunShot) -> Text:
    if shot.damage.is_endless and shot.critical:
        return Text(
            fr="{damage}, multiplié par {by}, inflige au moins {low} DM, tous temporaires.",
            en="{damage}, multiplied by {by}, deals at least {low} damage, all of it temporary.",
        )
    if shot.damage.is_endless:
        return Text(
            fr="{damage} inflige au moins {low} DM, tous temporaires.",
            en="{damage} deals at least {low} damage, all of it temporary.",
        )
    if shot.critical:
        return Text(
            fr="{damage}, multiplié par {by}, inflige de {low} à {high} DM, tous temporaires.",
            en="{damage}, multiplied by {by}, deals {low} to {high} damage, all of it temporary.",
        )
    return Text(
        fr="{damage} inflige de {low} à {high} DM, tous temporaires.",
        en="{damage} deals {low} to {high} damage, all of it temporary.",
    )


def _odds_steps(shot: StunShot, odds: _Odds) -> Iterator[Step]:
    """The working before the damage is rolled."""
    target = shot.target
    spread = _damage_range(shot).format(
        damage=shot.damage, by=d20.CRITICAL_MULTIPLIER, low=shot.least.damage, high=shot.most.damage
    )
    notes = [d20.TESTS_SUPPLEMENT] * shot.critical + [d20.LEAST_DAMAGE_RULING] * d20.can_fall_below_least(shot.damage)
    yield Step(spread, "temporary-damage", notes)
    values = {"threshold": target.wound_threshold, "hp": target.hit_points, "p": odds[Condition.UNCONSCIOUS]}
    if target.is_drained:
        yield Step(_ALREADY_DOWN, "zero-hit-points")
    elif target.drains_first:
        drained = Text(
            fr="Avec {hp} PV, la cible tombe inconsciente dès {hp} DM, quel que soit son seuil : {p:%}.",
            en="With {hp} HP left, the target is unconscious from {hp} damage, whatever its threshold: {p:%}.",
        )
        yield Step(drained.format(**values), "zero-hit-points")
    else:
        over = Text(
            fr="Au-delà de {threshold} DM, son seuil de blessure, la cible tombe inconsciente : {p:%}.",
            en="Above its wound threshold of {threshold}, the target falls unconscious: {p:%}.",
        )
        yield Step(over.format(**values), "knockout", [stun.KNOCKOUT_RULING])
    if odds[Condition.STUNNED]:
        test = Text(
            fr="Sinon, elle fait un test de CON ({con:+}) d'un ND égal aux DM. Sur l'ensemble des tirs qui touchent, "
            "{stunned:%} l'étourdissent et {standing:%} la laissent debout.",
            en="Otherwise it makes a CON test ({con:+}) whose DC is the damage. Out of all hits, "
            "{stunned:%} stun it and {standing:%} leave it standing.",
        ).format(con=target.constitution, stunned=odds[Condition.STUNNED], standing=odds[Condition.STANDING])
        yield Step(test, "con-test", [d20.TESTS_SUPPLEMENT])
    if odds[Condition.STANDING] and not shot.least.damage:
        yield _NO_TEST


def _hit_steps(shot: StunShot, hit: StunHit) -> Iterator[Step]:
    """The working once the damage is known."""
    if hit.damage:
        lost = Text(
            fr="Ces DM sont temporaires : la cible passe de {before} à {after} PV.",
            en="This damage is temporary: the target goes from {before} to {after} HP.",
        )
        yield Step(lost.format(before=shot.target.hit_points, after=hit.hit_points_left), "temporary-damage")
    values = {"damage": hit.damage, "threshold": shot.target.wound_threshold}
    if hit.over_threshold:
        over = Text(
            fr="{damage} dépasse le seuil de blessure ({threshold}) : elle perd connaissance, sans autre effet.",
            en="{damage} is above the wound threshold ({threshold}): it is knocked out, with no other effect.",
        )
        yield Step(over.format(**values), "knockout")
    if hit.drained:
        drained = Text(
            fr="À {hp} PV, la cible est inconsciente, mais hors de danger : inutile de la stabiliser.",
            en="At {hp} HP the target is unconscious, but in no danger: it needs no stabilizing.",
        )
        yield Step(drained.format(hp=stun.UNCONSCIOUS_AT_HP), "zero-hit-points")
    if not shot.con_check:
        yield from [] if hit.knocked_out else [_NO_TEST]
        return
    under = Text(
        fr="{damage} ne dépasse pas le seuil de blessure ({threshold}) : test de CON, ND {damage}.",
        en="{damage} is not above the wound threshold ({threshold}): a CON test at DC {damage}.",
    )
    yield Step(under.format(**values), "con-test", [stun.KNOCKOUT_RULING] * hit.ties_threshold)
    if shot.con_roll:
        yield wording.die_step(shot.con_check, DC, shot.con_roll)
    else:
        yield wording.odds_step(shot.con_check, DC)
    if shot.condition is not Condition.STANDING:
        stunned = Text(
            fr="Un échec étourdit pour {rounds} {rounds:round|rounds} : aucune action, et {penalty} en DEF.",
            en="A failure stuns for {rounds} {rounds:round|rounds}: no action, and {penalty} DEF.",
        )
        yield Step(stunned.format(**_STUNNED), "con-test", [CONDITIONS_SUPPLEMENT])


def _waking_steps(confusion: int | None) -> Iterator[Step]:
    woken = Text(
        fr="Une fois assommée, elle se réveille après {asleep} {asleep:heure|heures}, guérie de tous ces DM "
        "temporaires. Elle est alors confuse pendant {dice} heures : d{die} aux tests d'INT, de PER et de CHA.",
        en="Once knocked out, it wakes up after {asleep} {asleep:hour|hours}, with all that temporary damage healed. "
        "It is then confused for {dice} hours: a d{die} on INT, PER and CHA tests.",
    ).format(asleep=stun.UNCONSCIOUS_HOURS, dice=CONFUSION_HOURS, die=stun.CONFUSED_DIE)
    yield Step(woken, "waking-up", [CONDITIONS_SUPPLEMENT])
    if confusion is not None:
        clear = Text(
            fr="Le dé donne {n} : elle retrouve tous ses esprits {total} {total:heure|heures} après le tir.",
            en="The die shows {n}: its head clears {total} {total:hour|hours} after the shot.",
        )
        yield Step(
            clear.format(n=confusion, total=stun.hours_until_clear(confusion)),
            "waking-up",
        )


def _next_steps(shot: StunShot, next_roll: tuple[int, ...] | None, hits_waiting: int | None) -> Iterator[NextStep]:
    if shot.may_be_out:
        label = Text(fr="Cible assommée : le réveil", en="If knocked out: waking up")
        if (shot.hit or shot.least).knocked_out:
            label = Text(fr="Le réveil", en="Waking up")
        same = {
            "damage": shot.damage,
            "critical": shot.critical,
            "damage_roll": shot.rolled and shot.rolled.shown,
        }
        yield NextStep(label, "stun-shot", same | {"awake": True}, instead=True)
    elif shot.condition and not hits_waiting:
        inputs = {"damage": shot.damage, "damage_roll": d20.roll_that_fits(shot.damage, next_roll)}
        yield NextStep(Text(fr="Coup suivant", en="Next hit"), "stun-shot", inputs)


def _rolls(shot: StunShot) -> Iterator[tuple[str, Roll]]:
    if shot.damage.faces:
        # New damage is a new hit: what followed the last one does not belong to it.
        cleared = {"con_roll": None, "awake": False, "confusion_roll": None}
        yield "damage_roll", lambda roller: {"damage_roll": shot.damage.roll(roller), **cleared}
    if shot.con_check:
        yield "con_roll", lambda roller: {"con_roll": roller.randint(1, d20.D20)}
    if shot.awake:
        yield "confusion_roll", lambda roller: {"confusion_roll": CONFUSION_HOURS.roll(roller)}


def _effects(shot: StunShot) -> Iterator[Effect]:
    if shot.hit and shot.is_settled:
        yield Effect("target", "stun-result", {"damage": shot.hit.damage, "condition": shot.condition})
        if shot.awake:
            yield Effect("target", "wake", {"confusion_roll": shot.confusion})
