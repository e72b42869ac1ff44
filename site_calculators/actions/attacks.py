"""The ways to attack, ranked by the damage that they deal, and the result of a turn that was rolled."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules_core import HIGHEST_TOTAL, MOST_DICE, InputError, Text, as_text
from rules_core.actions import attacks, d20
from rules_core.actions.attacks import Action, Aid, Attack, Bonus, Range, RolledTurn, Situation, Stance
from rules_core.actions.special_actions import SPECIAL_ACTIONS, cost_of
from rules_core.actions.stun import CONDITIONS_SUPPLEMENT, STUNNED_DEFENSE_PENALTY
from site_calculators import (
    Answer,
    Bar,
    Bars,
    Choice,
    Effect,
    Figure,
    Integer,
    NextStep,
    Roll,
    RolledDice,
    Step,
    ThrownDice,
    YesNo,
    calculator,
)
from site_calculators.actions import participants, wording
from site_calculators.actions.participants import COMBATANT

_DEF = Text.of("DEF")
_SMALLEST_AVERAGE_SHOWN = 0.01
_ROW_INPUTS: dict[str, dict[str, object]] = {
    "aid": {"helpers": 1},
    "two-weapons": {"action": Action.TWO_WEAPONS},
    "simple-defense": {"range": Range.MELEE, "stance": Stance.SIMPLE_DEFENSE},
    "total-defense": {"range": Range.MELEE, "stance": Stance.TOTAL_DEFENSE},
    "hold-at-gunpoint": {"action": Action.NORMAL},
    "take-cover": {"stance": Stance.COVER},
    # Some PER, or the example would show no reason to aim.
    "aimed-shot": {"action": Action.AIM_ATTACK, "perception": 2},
}


@calculator(
    "attack-options",
    title=Text(fr="Options d'attaque", en="Attack options"),
    rule="choosing",
    synonyms=("toucher", "hit", "tir", "shoot"),
    runs=(attacks, d20.read_die, d20.damage_dealt),
    fields=(
        participants.ATTACK.but(5),
        participants.DEFENSE.but(15, Text(fr="DEF de la cible", en="Target's DEF")),
        participants.DAMAGE.but("2d6+2"),
        Choice("range", Text(fr="Portée", en="Range"), Range.RANGED, among=Range),
        Choice("action", Text.of("Action"), Action.NORMAL, among=Action),
        Integer("helpers", Text(fr="Alliés qui aident", en="Allies helping"), 0, maximum=100, term="aid"),
        participants.PERCEPTION.but(0, when=lambda values: values["range"] is Range.RANGED),
        Choice(
            "aid",
            Text(fr="Bonus de l'aide", en="Aid goes to"),
            Aid.ATTACK,
            among=Aid,
            buttons=True,
            when=lambda values: attacks.aid_is_a_choice(values["helpers"]),
        ),
        Choice("stance", Text(fr="Posture de la cible", en="Target's stance"), Stance.NONE, among=Stance),
        YesNo("stunned", Text(fr="Cible étourdie", en="Target is stunned"), False, term="stunned"),
        participants.SET_TO_STUN,
        RolledDice(
            "attack_roll",
            Text(fr="Jet d'attaque", en="Attack roll"),
            minimum=1,
            maximum=d20.D20,
            longest=attacks.TWO_WEAPON_ATTACKS,
            hint=Text(
                fr="Facultatif : un dé par attaque, sans bonus.",
                en="Optional: one die an attack, with no bonus.",
            ),
        ),
        RolledDice(
            "damage_roll",
            wording.DAMAGE_DICE,
            longest=attacks.TWO_WEAPON_ATTACKS * MOST_DICE,
            when=lambda values: values["plan"].has_damage_to_roll(values["attack_roll"]),
        ),
    ),
    from_rows={SPECIAL_ACTIONS: lambda row: _ROW_INPUTS.get(row.key)},
    roles={
        "attacker": COMBATANT.role(
            Text(fr="Attaquant", en="Attacker"),
            "attack",
            "damage",
            "perception",
            "stun",
            fits=lambda who: who.can_act,
        ),
        "target": COMBATANT.role(participants.TARGET, "defense", "stance", "stunned"),
    },
    computed={"situation": Situation, "plan": attacks.plan_attack},
)
def attack_options(
    situation: Situation,
    plan: Attack,
    stun: bool,
    attack_roll: tuple[int, ...] | None,
    damage_roll: tuple[int, ...] | None,
) -> Answer:
    if plan.action not in attacks.open_actions(situation.range):
        refusal = Text(
            fr="Un tir visé ne se fait qu'à distance. Au contact, choisissez une autre action.",
            en="An aimed shot is a ranged attack. In melee, pick another action.",
        )
        raise InputError(refusal, field="action")
    ranking = attacks.rank_actions(situation)
    turn = attacks.read_turn(plan, attack_roll, damage_roll) if attack_roll else None
    is_miss = not turn.landed if turn else not plan.odds.p_success
    per_attack = Text(fr="Touche (par attaque)", en="Each attack hits")
    return Answer(
        _turn_verdict(plan, turn, stun=stun) if turn else _odds_verdict(plan),
        tone="bad" if is_miss else "good" if turn else "neutral",
        figures=[
            wording.needed_figure(plan.odds),
            Figure(
                "p_hit",
                plan.odds.p_success,
                per_attack if plan.attacks > 1 else Text(fr="Touche", en="Hits"),
            ),
            Figure(
                "mean_damage",
                plan.mean_damage,
                Text(fr="DM moyens", en="Avg. damage"),
                _average(plan.mean_damage),
            ),
            Figure("best_action", ranking[0].action),
            Figure("hits", len(turn.landed) if turn else None),
            Figure("damage_dealt", turn.dealt if turn else None),
        ],
        exhibits=[*(_dice(plan, turn) if turn else ()), _ranking(ranking, plan)],
        steps=[*_planning_steps(situation, plan), *(_turn_steps(plan, turn) if turn else _average_steps(plan))],
        next_steps=list(_stun_shot(plan, turn, stun=stun)),
        rolls=dict(_rolls(plan, turn)),
        effects=list(_effects(turn, stun=stun)) if turn and turn.dealt is not None else [],
    )


def _average(mean: float) -> Text:
    """An average, which never reads 0 while some damage is possible."""
    is_tiny = 0 < mean < _SMALLEST_AVERAGE_SHOWN
    return Text.of("<\u00a0{n}").format(n=_SMALLEST_AVERAGE_SHOWN) if is_tiny else as_text(mean)


def _odds_verdict(plan: Attack) -> Text:
    odds = plan.odds
    if odds.needed_roll is None:
        return Text(
            fr="Au d{faces}, aucune des deux attaques ne peut atteindre une DEF de {defense}.",
            en="On a d{faces}, neither attack can reach DEF {defense}.",
        ).format(faces=odds.faces, defense=plan.defense)
    if plan.attacks > 1:
        text = Text(
            fr="Chaque attaque touche sur {needed} au d{faces} ({p:%}), pour {mean} DM par tour en moyenne.",
            en="Each attack needs {needed} on the d{faces} ({p:%}), for an average of {mean} damage a turn.",
        )
    else:
        text = Text(
            fr="L'attaque touche sur {needed} au d{faces} ({p:%}), pour {mean} DM par tour en moyenne.",
            en="The attack needs {needed} on the d{faces} ({p:%}), for an average of {mean} damage a turn.",
        )
    return text.format(needed=wording.needed(odds), faces=odds.faces, p=odds.p_success, mean=_average(plan.mean_damage))


class _HitVerdicts(NamedTuple):
    """What is said of a turn that hits, before its damage is rolled and after."""

    unrolled: Text
    no_damage: Text
    temporary_damage: Text
    damage: Text


_CRITICAL_HIT = _HitVerdicts(
    Text(
        fr="Réussite critique : lancez {damage}, et multipliez le total par {by}.",
        en="Critical hit: roll {damage} and multiply by {by}.",
    ),
    Text(
        fr="Réussite critique : la cible ne subit pourtant aucun DM.",
        en="Critical hit: even so, the target takes no damage.",
    ),
    Text(
        fr="Réussite critique : la cible subit {n} DM {n:temporaire|temporaires}.",
        en="Critical hit: the target takes {n} temporary damage.",
    ),
    Text(fr="Réussite critique : la cible subit {n} DM.", en="Critical hit: the target takes {n} damage."),
)
_BOTH_HIT = _HitVerdicts(
    Text(
        fr="Les deux attaques touchent : lancez {damage} pour chacune.", en="Both attacks hit: roll {damage} for each."
    ),
    Text(
        fr="Les deux attaques touchent : la cible ne subit pourtant aucun DM.",
        en="Both attacks hit: even so, the target takes no damage.",
    ),
    Text(
        fr="Les deux attaques touchent : la cible subit {n} DM {n:temporaire|temporaires}.",
        en="Both attacks hit: the target takes {n} temporary damage.",
    ),
    Text(fr="Les deux attaques touchent : la cible subit {n} DM.", en="Both attacks hit: the target takes {n} damage."),
)
_ONE_OF_TWO_HITS = _HitVerdicts(
    Text(
        fr="Une des deux attaques touche : lancez {damage} pour les DM.",
        en="One of the two attacks hits: roll {damage} for damage.",
    ),
    Text(
        fr="Une des deux attaques touche : la cible ne subit pourtant aucun DM.",
        en="One of the two attacks hits: even so, the target takes no damage.",
    ),
    Text(
        fr="Une des deux attaques touche : la cible subit {n} DM {n:temporaire|temporaires}.",
        en="One of the two attacks hits: the target takes {n} temporary damage.",
    ),
    Text(
        fr="Une des deux attaques touche : la cible subit {n} DM.",
        en="One of the two attacks hits: the target takes {n} damage.",
    ),
)
_SINGLE_HIT = _HitVerdicts(
    Text(fr="L'attaque touche : lancez {damage} pour les DM.", en="The attack hits: roll {damage} for damage."),
    Text(
        fr="L'attaque touche : la cible ne subit pourtant aucun DM.",
        en="The attack hits: even so, the target takes no damage.",
    ),
    Text(
        fr="L'attaque touche : la cible subit {n} DM {n:temporaire|temporaires}.",
        en="The attack hits: the target takes {n} temporary damage.",
    ),
    Text(fr="L'attaque touche : la cible subit {n} DM.", en="The attack hits: the target takes {n} damage."),
)


def _turn_verdict(plan: Attack, turn: RolledTurn, *, stun: bool) -> Text:
    if not turn.landed:
        if plan.attacks > 1:
            return Text(fr="Aucune des deux attaques ne touche.", en="Neither attack hits.")
        if turn.outcomes == (d20.Outcome.CRITICAL_FAILURE,):
            return Text(fr="Échec critique : l'attaque rate.", en="Critical failure: the attack misses.")
        return Text(fr="L'attaque rate sa cible.", en="The attack misses.")
    if turn.is_critical:
        verdicts = _CRITICAL_HIT
    elif len(turn.landed) > 1:
        verdicts = _BOTH_HIT
    else:
        verdicts = _ONE_OF_TWO_HITS if plan.attacks > 1 else _SINGLE_HIT
    if turn.dealt is None:
        return verdicts.unrolled.format(damage=plan.damage, by=d20.CRITICAL_MULTIPLIER)
    if not turn.dealt:
        return verdicts.no_damage
    return (verdicts.temporary_damage if stun else verdicts.damage).format(n=turn.dealt)


def _dice(plan: Attack, turn: RolledTurn) -> Iterator[ThrownDice]:
    label = Text(fr="Attaque (d{faces})", en="Attack (d{faces})").format(faces=plan.odds.faces)
    yield ThrownDice(
        label,
        [(face, outcome.succeeds) for face, outcome in zip(turn.faces, turn.outcomes, strict=True)],
    )
    yield from wording.damage_dice(*turn.hits)


def _ranking(ranking: Sequence[Attack], own: Attack) -> Bars:
    title = Text(fr="Les actions, classées par DM moyens par tour", en="Actions ranked by average damage a turn")
    bars = [
        Bar(
            Text.of("{action} ({cost})").format(action=plan.action, cost=cost_of(plan.action)),
            plan.mean_damage,
            _average(plan.mean_damage),
            tone="good" if plan is ranking[0] else "neutral",
            current=plan.action is own.action,
        )
        for plan in ranking
    ]
    return Bars(title, bars, full=ranking[0].mean_damage)


def _planning_steps(situation: Situation, plan: Attack) -> Iterator[Step]:
    """From the reader's own figures to the roll that is needed."""
    if plan.action is not Action.NORMAL:
        yield _action_step(situation, plan)
    if situation.helpers:
        text = Text(fr="Avec {n} {n:aide|aides} : {bonus}.", en="With {n} {n:helper|helpers}: {bonus}.")
        yield Step(text.format(n=situation.helpers, bonus=_bonus(plan.aid)), "aid")
    if situation.stance is not Stance.NONE:
        yield _stance_step(situation.stance, plan.stance)
    if situation.stunned:
        text = Text(fr="La cible est étourdie : {n:+} en DEF.", en="The target is stunned: {n:+} DEF.")
        yield Step(text.format(n=STUNNED_DEFENSE_PENALTY), "con-test", [CONDITIONS_SUPPLEMENT])
    if (plan.modifier, plan.damage) != (situation.attack, situation.damage):
        text = Text(
            fr="Tout compris : {modifier:+} en attaque, et {damage} aux DM.",
            en="All told: {modifier:+} to attack, and {damage} for damage.",
        )
        yield Step(text.format(modifier=plan.modifier, damage=plan.damage), "situational")
    yield wording.odds_step(plan.check, _DEF)


def _action_step(situation: Situation, plan: Attack) -> Step:
    cost = cost_of(plan.action).in_words
    if plan.action is Action.TWO_WEAPONS:
        text = Text(
            fr="Combat à deux armes ({cost}) : {n} attaques, chacune au d{faces} et non au d{usual}.",
            en="Two-weapon fighting ({cost}): {n} attacks, each on a d{faces} and not a d{usual}.",
        )
        return Step(text.format(cost=cost, n=plan.attacks, faces=plan.odds.faces, usual=d20.D20), "two-weapons")
    if situation.perception:
        text = Text(fr="Tir visé ({cost}) : la PER donne {bonus}.", en="Aimed shot ({cost}): PER gives {bonus}.")
    else:
        text = Text(
            fr="Tir visé ({cost}) : une PER nulle n'apporte rien.",
            en="Aimed shot ({cost}): no PER, no bonus.",
        )
    return Step(text.format(cost=cost, bonus=_bonus(plan.aim)), "aimed-shot")


def _stance_step(stance: Stance, bonus: Bonus | None) -> Step:
    if bonus:
        text = Text(
            fr="Posture de la cible ({stance:lower}) : {bonus}.",
            en="Target's stance ({stance:lower}): {bonus}.",
        )
    elif stance is Stance.COVER:
        text = Text(fr="Le couvert est sans effet au contact.", en="Cover has no effect in melee.")
    elif stance is Stance.SIMPLE_DEFENSE:
        text = Text(fr="La défense simple est sans effet à distance.", en="Simple defense has no effect at range.")
    else:
        text = Text(fr="La défense totale est sans effet à distance.", en="Total defense has no effect at range.")
    text = text.format(stance=stance, bonus=_bonus(bonus or Bonus()))
    return Step(text, "take-cover") if stance is Stance.COVER else Step(text, "defenses", [attacks.RANGE_RULING])


def _bonus(bonus: Bonus) -> list[Text]:
    parts = (
        (bonus.attack, Text(fr="{n:+} en attaque", en="{n:+} to attack")),
        (bonus.damage, Text(fr="{n:+} aux DM", en="{n:+} to damage")),
        (bonus.defense, Text(fr="{n:+} en DEF", en="{n:+} DEF")),
    )
    return [words.format(n=n) for n, words in parts if n]


def _average_steps(plan: Attack) -> Iterator[Step]:
    """From the roll that is needed to the average damage of a turn."""
    if plan.odds.needed_roll is None:
        return
    values = {"mean": _average(plan.mean_hit), "total": _average(plan.mean_damage)}
    hit = Text(
        fr="Un coup à {damage} inflige en moyenne {mean} DM.",
        en="A hit for {damage} averages {mean} damage.",
    )
    floored = [d20.LEAST_DAMAGE_RULING] if d20.can_fall_below_least(plan.damage) else []
    if plan.damage.faces or floored:
        yield Step(hit.format(damage=plan.damage, **values), "damage", floored)
    if plan.attacks > 1:
        turn = Text(
            fr="Sur le tour : {attacks} attaques × {p:%} × {mean} = {total} DM.",
            en="Over the turn: {attacks} attacks × {p:%} × {mean} = {total} damage.",
        )
        yield Step(turn.format(attacks=plan.attacks, p=plan.odds.p_success, **values), "two-weapons")
        return
    turn = Text(
        fr="Un {top} naturel multiplie les DM par {by} : ({plain:%} + {critical:%} × {by}) × {mean} = {total}.",
        en="A natural {top} multiplies the damage by {by}: ({plain:%} + {critical:%} × {by}) × {mean} = {total}.",
    ).format(
        top=d20.NATURAL_SUCCESS,
        by=d20.CRITICAL_MULTIPLIER,
        plain=plan.p_plain_hit,
        critical=plan.p_critical,
        **values,
    )
    yield Step(turn, "criticals", [d20.TESTS_SUPPLEMENT])


def _turn_steps(plan: Attack, turn: RolledTurn) -> Iterator[Step]:
    yield from (wording.die_step(plan.check, _DEF, face) for face in turn.faces)
    yield from (wording.damage_step(plan.damage, hit) for hit in turn.hits)


def _rolls(plan: Attack, turn: RolledTurn | None) -> Iterator[tuple[str, Roll]]:
    # The damage of an earlier attack does not belong to this one.
    yield "attack_roll", lambda roller: {"attack_roll": plan.dice.roll(roller), "damage_roll": None}
    if turn and turn.landed and plan.damage.faces:
        yield "damage_roll", lambda roller: {"damage_roll": [n for _ in turn.landed for n in plan.damage.roll(roller)]}


def _effects(turn: RolledTurn, *, stun: bool) -> Iterator[Effect]:
    yield Effect("attacker", "attack", {"hits": len(turn.landed)})
    if turn.dealt and stun:
        yield Effect("target", "stun-hits", {"hits": [hit.dealt for hit in turn.hits]})
    elif turn.dealt:
        yield Effect("target", "damage", {"damage": turn.dealt})


def _stun_shot(plan: Attack, turn: RolledTurn | None, *, stun: bool) -> Iterator[NextStep]:
    """The same attack as a stun shot, with the bonuses folded into the dice and any roll already made."""
    is_readable = max(-plan.damage.lowest, plan.damage.highest) <= HIGHEST_TOTAL
    is_owed = stun and turn and turn.hits
    if not is_readable or is_owed or plan.odds.needed_roll is None or (turn and not turn.landed):
        return
    inputs: dict[str, object] = {"damage": plan.damage}
    if turn:
        inputs["critical"] = turn.is_critical
        inputs |= zip(("damage_roll", "next_roll"), (hit.shown for hit in turn.hits), strict=False)
    label = Text(fr="Effet d'un tir pour assommer", en="What a stun hit would do")
    if turn and not stun:
        label = Text(fr="Régler l'arme pour assommer", en="Set the weapon to stun")
    yield NextStep(label, "stun-shot", inputs, instead=True)
