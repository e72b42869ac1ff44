"""A combatant of the special actions, in a fight."""

from collections.abc import Iterator

from rules_core import COMMA, HIGHEST_TOTAL, SPACE, Text
from rules_core.actions import tracking
from rules_core.actions.attacks import TWO_WEAPON_ATTACKS, Stance
from rules_core.actions.d20 import Outcome as Result
from rules_core.actions.roster import COMBATANTS, LARGEST_MODIFIER
from rules_core.actions.stun import CONFUSION_HOURS, WOUND_THRESHOLD_BASE, Condition
from rules_core.actions.tracking import Combatant
from site_calculators import Choice, DiceField, Figure, Integer, IntegerList, NextStep, RolledDice, Tone, YesNo
from site_calculators.screen import Action, Outcome, Status, Tracker

_LARGEST = 10_000
# Translators: ends a short account of a participant's state, such as "12 of 20 HP, stunned".
_WITH_FULL_STOP = Text.of("{state}.")
_TAKES_TEMPORARY = Text(fr="Subit {n} DM {n:temporaire|temporaires}.", en="Takes {n} temporary damage.")
_THRESHOLD_HINT = Text(fr="{base} + FOR + CON", en="{base} + STR + CON").format(base=WOUND_THRESHOLD_BASE)
TARGET = Text(fr="Cible", en="Target")
HP_LEFT = Text(fr="PV restants", en="HP left")
TEMPORARY = Text(fr="DM temporaires", en="Temporary damage")


def _modifier(name: str, label: Text) -> Integer:
    return Integer(name, label, None, minimum=-LARGEST_MODIFIER, maximum=LARGEST_MODIFIER)


DEFENSE = Integer("defense", Text.of("DEF"), None, minimum=-LARGEST_MODIFIER, maximum=_LARGEST, term="defense")
HIT_POINTS = Integer(
    "hit_points",
    Text(fr="Points de vie", en="Hit points"),
    None,
    maximum=_LARGEST,
    term="hit-points",
)
ATTACK = _modifier("attack", Text(fr="Mod. d'attaque", en="Attack modifier"))
DAMAGE = DiceField("damage", Text(fr="DM de l'arme", en="Weapon damage"), None)
THRESHOLD = Integer(
    "wound_threshold",
    Text(fr="Seuil de blessure", en="Wound threshold"),
    None,
    maximum=_LARGEST,
    term="wound-threshold",
    hint=_THRESHOLD_HINT,
)
CONSTITUTION = _modifier("constitution", Text.of("CON")).but(term="constitution")
PERCEPTION = _modifier("perception", Text.of("PER")).but(term="perception")
SET_TO_STUN = YesNo(
    "stun",
    Text(fr="Arme réglée pour assommer", en="Weapon set to stun"),
    False,
    term="stun-setting",
)
CONFUSION = RolledDice.one_die(
    "confusion_roll",
    Text(fr="Heures de confusion ({dice})", en="Hours of confusion ({dice})").format(dice=CONFUSION_HOURS),
    CONFUSION_HOURS.highest,
    term="confused",
)

_SETUP = [DEFENSE, HIT_POINTS, ATTACK, DAMAGE, THRESHOLD, CONSTITUTION, PERCEPTION]
_STANCE = Choice("stance", Text(fr="Posture", en="Stance"), Stance.NONE, among=Stance)
_AMOUNT = Integer("damage", Text(fr="DM", en="Damage"), None, maximum=_LARGEST)
_HEALED = Integer("amount", Text(fr="PV rendus", en="HP restored"), None, minimum=1, maximum=_LARGEST)
_HEALED_FIRST = YesNo(
    "temporary_first",
    Text(fr="Les DM temporaires d'abord", en="Temporary damage first"),
    False,
)
_HITS = Integer("hits", Text(fr="Coups au but", en="Hits"), None, maximum=TWO_WEAPON_ATTACKS)
_STUN_HITS = IntegerList("hits", TEMPORARY, None, maximum=HIGHEST_TOTAL)
_CONDITION = Choice("condition", TARGET, None, among=Condition)
_THROW = Choice("outcome", Text(fr="Lancer", en="Throw"), None, among=Result)


def _health(state: Combatant) -> Text:
    if state.hit_points is not None:
        text = Text(fr="{left} PV sur {full}", en="{left} of {full} HP")
    else:
        text = Text(fr="{n} DM en tout", en="{n} damage in all") if state.lost else Text(fr="Indemne", en="Unhurt")
    return text.format(left=state.net_hit_points, full=state.hit_points, n=state.lost)


def _brief(state: Combatant) -> Text:
    conditions = [
        (state.unconscious, Text(fr="inconscient", en="unconscious")),
        (state.is_drained and not state.unconscious, Text(fr="au MJ de trancher", en="the GM decides")),
        (state.stunned, Text(fr="étourdi", en="stunned")),
        (state.confused, Text(fr="confus", en="confused")),
        (state.stance is not Stance.NONE, Text.of("{stance:lower}").format(stance=state.stance)),
    ]
    return COMMA.join([_health(state), *(words for holds, words in conditions if holds)])


def _status(state: Combatant) -> Status:
    tone: Tone = "fatal" if state.is_drained or state.unconscious else "warning" if state.lost else "good"
    figures = [
        Figure("hp_left", state.net_hit_points),
        Figure("defense", state.defense, DEFENSE.label),
        Figure("lethal_damage", state.lethal, Text(fr="DM létaux", en="Lethal damage")),
        Figure("temporary_damage", state.temporary, TEMPORARY),
        Figure("stun", state.stun, SET_TO_STUN.label),
    ]
    brief = _brief(state)
    return Status(
        Text(fr="Combattant", en="Combatant"), _WITH_FULL_STOP.format(state=brief), tone, figures, brief=brief
    )


def _owed(state: Combatant) -> Iterator[NextStep]:
    label = Text(fr="Résister à un tir pour assommer ({n} DM)", en="Resist a stun shot ({n} damage)")
    return (NextStep(label.format(n=damage), "stun-shot", {"damage": damage}) for damage in state.stun_hits)


def _outcome_with_state(after: Combatant, sentence: Text, **values: object) -> Outcome:
    """The log has this sentence, then the combatant's new state."""
    return Outcome(after, SPACE.join([sentence.format(**values), _WITH_FULL_STOP.format(state=_brief(after))]))


def _attack(state: Combatant, hits: int) -> Outcome:
    hit = Text(
        fr="Attaque, et porte {n} {n:coup|coups}.",
        en="Attacks, and lands {n} {n:hit|hits}.",
    ).format(n=hits)
    return Outcome(tracking.act(state), hit if hits else Text(fr="Attaque, et rate.", en="Attacks, and misses."))


def _throw(state: Combatant, outcome: Result) -> Outcome:
    log = Text(fr="Lance une grenade : {outcome:lower}.", en="Throws a grenade: {outcome:lower}.")
    return Outcome(tracking.act(state), log.format(outcome=outcome))


def _hurt(state: Combatant, damage: int, temporary: bool) -> Outcome:
    log = Text(fr="Subit {n} DM.", en="Takes {n} damage.")
    return _outcome_with_state(
        tracking.hurt(state, damage, temporary=temporary),
        _TAKES_TEMPORARY if temporary else log,
        n=damage,
    )


def _heal(state: Combatant, amount: int, temporary_first: bool) -> Outcome:
    log = Text(fr="Reçoit {n} PV de soins.", en="Is healed for {n} HP.")
    return _outcome_with_state(tracking.heal(state, amount, temporary_first=temporary_first), log, n=amount)


def _land_stun_hits(state: Combatant, hits: tuple[int, ...]) -> Outcome:
    log = Text(
        fr="Est touché par une arme réglée pour assommer ({hits} DM).",
        en="Is hit by a weapon set to stun ({hits} damage).",
    )
    return Outcome(tracking.land_stun_hits(state, hits), log.format(hits=hits))


def _settle_stun_hit(state: Combatant, damage: int, condition: Condition) -> Outcome:
    return _outcome_with_state(tracking.settle_stun_hit(state, damage, condition), _TAKES_TEMPORARY, n=damage)


def _take_stance(state: Combatant, stance: Stance) -> Outcome:
    log = Text(fr="Change de posture : {stance:lower}.", en="Changes stance: {stance:lower}.")
    return Outcome(tracking.take_stance(state, stance), log.format(stance=stance))


def _wake(state: Combatant, confusion_roll: int | None) -> Outcome:
    log = Text(
        fr="Se réveille, guéri de ses DM temporaires, et reste confus pendant {hours} h.",
        en="Wakes up with its temporary damage healed, and is confused for {hours} h.",
    )
    return Outcome(tracking.wake(state), log.format(hours=confusion_roll or CONFUSION_HOURS))


def _end_confusion(state: Combatant) -> Outcome:
    return Outcome(tracking.end_confusion(state), Text(fr="Retrouve ses esprits.", en="Is no longer confused."))


COMBATANT = Tracker(
    "combatant",
    Text(fr="Combattant (actions spéciales)", en="Combatant (special actions)"),
    fields=_SETUP,
    start=Combatant,
    status=_status,
    actions=[
        Action(
            "damage",
            Text(fr="Subir des DM", en="Damage"),
            _hurt,
            [_AMOUNT, YesNo("temporary", TEMPORARY, False)],
        ),
        Action(
            "heal",
            Text(fr="Soins", en="Healing"),
            _heal,
            [_HEALED, _HEALED_FIRST],
            shown=lambda state: state.lost > 0,
        ),
        Action("stance", _STANCE.label, _take_stance, [_STANCE], shown=lambda state: state.can_act),
        Action(
            "wake",
            Text(fr="Se réveille", en="Wakes up"),
            _wake,
            [CONFUSION.but(carried=True, rollable=False)],
            when=lambda state: state.unconscious,
            roll=lambda values, roller: {"confusion_roll": CONFUSION_HOURS.roll(roller)},
        ),
        Action(
            "clear",
            Text(fr="N'est plus confus", en="No longer confused"),
            _end_confusion,
            when=lambda state: state.confused,
        ),
        Action.without_button("attack", _attack, _HITS),
        Action.without_button("throw", _throw, _THROW),
        Action.without_button("stun-hits", _land_stun_hits, _STUN_HITS),
        Action.without_button("stun-result", _settle_stun_hit, _AMOUNT, _CONDITION),
    ],
    facts=[
        *_SETUP,
        SET_TO_STUN,
        _STANCE,
        Integer("stunned_turns", Text(fr="Étourdi pour (tours)", en="Stunned for (turns)"), 0, maximum=100),
        YesNo("unconscious", Text(fr="Inconscient", en="Unconscious"), False, term="unconscious"),
        Integer("hp_left", HP_LEFT, None, maximum=_LARGEST, carried=True),
    ],
    learn=tracking.with_fact,
    owed=_owed,
    new_turn=tracking.new_turn,
    from_rows={COMBATANTS: vars},
)
