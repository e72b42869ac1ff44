"""One turn of attacks: the attacker's action, the help given, and the target's stance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

from rules_core import Dice, DieTest, InputError, Note, NoteKind, Text
from rules_core.actions.d20 import D12, D20, Check, Hit, Outcome, damage_dealt, die_odds, read_die, read_hit
from rules_core.actions.stun import STUNNED_DEFENSE_PENALTY

AID_BONUS = 2
HELPERS_FOR_BOTH = 2
TWO_WEAPON_ATTACKS = 2
SIMPLE_DEFENSE_BONUS = 2
TOTAL_DEFENSE_BONUS = 5
COVER_PENALTY = -2

RANGE_RULING = Note(
    "melee-and-ranged",
    NoteKind.RULING,
    Text(fr="Au contact ou à distance", en="Melee or ranged"),
    Text(
        fr="La défense simple et la défense totale ne protègent que des attaques au contact. "
        "Le tir visé est une attaque à distance.",
        en="Simple defense and total defense protect against melee attacks and no others. "
        "An aimed shot is a ranged attack.",
    ),
)


class Range(Enum):
    RANGED = "ranged"
    MELEE = "melee"

    @property
    def text(self) -> Text:
        return Text(fr="Au contact", en="Melee") if self is Range.MELEE else Text(fr="À distance", en="Ranged")


class Action(Enum):
    NORMAL = "normal"
    TWO_WEAPONS = "two-weapons"
    AIM_ATTACK = "aim-attack"
    AIM_DAMAGE = "aim-damage"
    AIM_BRACED = "aim-braced"

    @property
    def is_aimed(self) -> bool:
        return self in (Action.AIM_ATTACK, Action.AIM_DAMAGE, Action.AIM_BRACED)

    @property
    def text(self) -> Text:
        return {
            Action.NORMAL: Text(fr="Attaque normale", en="Normal attack"),
            Action.TWO_WEAPONS: Text(fr="Combat à deux armes", en="Two-weapon fighting"),
            Action.AIM_ATTACK: Text(fr="Tir visé, PER à l'attaque", en="Aimed shot, PER to attack"),
            Action.AIM_DAMAGE: Text(fr="Tir visé, PER aux DM", en="Aimed shot, PER to damage"),
            Action.AIM_BRACED: Text(fr="Tir visé, couché ou sur trépied", en="Aimed shot, prone or tripod"),
        }[self]


class Aid(Enum):
    """What a lone helper's bonus goes to."""

    ATTACK = "attack"
    DAMAGE = "damage"

    @property
    def text(self) -> Text:
        return Text(fr="Attaque", en="Attack") if self is Aid.ATTACK else Text(fr="DM", en="Damage")


class Stance(Enum):
    NONE = "none"
    SIMPLE_DEFENSE = "simple-defense"
    TOTAL_DEFENSE = "total-defense"
    COVER = "cover"

    @property
    def text(self) -> Text:
        return {
            Stance.NONE: Text(fr="Aucune", en="None"),
            Stance.SIMPLE_DEFENSE: Text(fr="Défense simple", en="Simple defense"),
            Stance.TOTAL_DEFENSE: Text(fr="Défense totale", en="Total defense"),
            Stance.COVER: Text(fr="À couvert", en="In cover"),
        }[self]


@dataclass(frozen=True)
class Situation:
    """All that is settled before the attacker picks an action."""

    attack: int
    defense: int
    damage: Dice
    range: Range = Range.RANGED
    perception: int = 0
    helpers: int = 0
    aid: Aid = Aid.ATTACK
    stance: Stance = Stance.NONE
    stunned: bool = False


@dataclass(frozen=True)
class Bonus:
    attack: int = 0
    damage: int = 0
    defense: int = 0


def open_actions(at: Range) -> tuple[Action, ...]:
    """Aiming is for ranged attacks alone."""
    return tuple(action for action in Action if at is Range.RANGED or not action.is_aimed)


def aim_bonus(action: Action, perception: int) -> Bonus:
    """PER goes to the attack or to the damage. Prone or on a tripod, it goes to both."""
    return Bonus(
        attack=perception if action in (Action.AIM_ATTACK, Action.AIM_BRACED) else 0,
        damage=perception if action in (Action.AIM_DAMAGE, Action.AIM_BRACED) else 0,
    )


def aid_bonus(helpers: int, aid: Aid) -> Bonus:
    """One helper gives the bonus to the attack or to the damage. Several give it to both."""
    if helpers >= HELPERS_FOR_BOTH:
        return Bonus(attack=AID_BONUS, damage=AID_BONUS)
    if helpers:
        return Bonus(attack=AID_BONUS) if aid is Aid.ATTACK else Bonus(damage=AID_BONUS)
    return Bonus()


def aid_is_a_choice(helpers: int) -> bool:
    return 0 < helpers < HELPERS_FOR_BOTH


def stance_bonus(stance: Stance, at: Range) -> Bonus | None:
    """The defenses work in melee, and cover at range. None if the stance does nothing here."""
    return {
        (Stance.SIMPLE_DEFENSE, Range.MELEE): Bonus(defense=SIMPLE_DEFENSE_BONUS),
        (Stance.TOTAL_DEFENSE, Range.MELEE): Bonus(defense=TOTAL_DEFENSE_BONUS),
        (Stance.COVER, Range.RANGED): Bonus(attack=COVER_PENALTY),
    }.get((stance, at))


def average_damage(damage: Dice, *, critical: bool = False) -> float:
    """The damage of one hit, over every way in which its dice can fall."""
    dealt = sum(damage_dealt(total, critical=critical) * ways for total, ways in damage.ways.items())
    return dealt / sum(damage.ways.values())


@dataclass(frozen=True)
class Attack:
    """`modifier`, `defense` and `damage` include every bonus. `mean_damage` is for the whole turn."""

    action: Action
    aim: Bonus
    aid: Bonus
    stance: Bonus | None
    attacks: int
    modifier: int
    defense: int
    damage: Dice
    odds: DieTest
    p_critical: float
    mean_hit: float
    mean_damage: float

    @property
    def check(self) -> Check:
        return Check(self.modifier, self.defense, self.odds.faces)

    @property
    def p_plain_hit(self) -> float:
        return self.odds.p_success - self.p_critical

    @property
    def dice(self) -> Dice:
        """One die for each attack."""
        return Dice(((self.attacks, self.odds.faces),))

    def has_damage_to_roll(self, attack_roll: Sequence[int] | None) -> bool:
        return bool(self.damage.faces) and any(self.check.outcome(face).succeeds for face in attack_roll or ())


def plan_attack(situation: Situation, action: Action) -> Attack:
    """Add up the bonuses, then weigh every face of the attack die."""
    aim = aim_bonus(action, situation.perception)
    aid = aid_bonus(situation.helpers, situation.aid)
    stance = stance_bonus(situation.stance, situation.range)
    modifier = situation.attack + aim.attack + aid.attack + (stance.attack if stance else 0)
    defense = situation.defense + (stance.defense if stance else 0)
    defense += STUNNED_DEFENSE_PENALTY if situation.stunned else 0
    damage = replace(situation.damage, modifier=situation.damage.modifier + aim.damage + aid.damage)
    attacks, die = (TWO_WEAPON_ATTACKS, D12) if action is Action.TWO_WEAPONS else (1, D20)

    faces = [read_die(face, modifier, defense) for face in range(1, die + 1)]
    hits, criticals = faces.count(Outcome.SUCCESS), faces.count(Outcome.CRITICAL_SUCCESS)
    mean_hit = average_damage(damage)
    mean_attack = (hits * mean_hit + criticals * average_damage(damage, critical=True)) / die
    return Attack(
        action=action,
        aim=aim,
        aid=aid,
        stance=stance,
        attacks=attacks,
        modifier=modifier,
        defense=defense,
        damage=damage,
        odds=die_odds(modifier, defense, die),
        p_critical=criticals / die,
        mean_hit=mean_hit,
        mean_damage=attacks * mean_attack,
    )


def rank_actions(situation: Situation) -> tuple[Attack, ...]:
    """Every action open at this range, the most damaging first. The normal attack wins a tie."""
    plans = [plan_attack(situation, action) for action in open_actions(situation.range)]
    # Twelve digits, so that a float's last bit never breaks a tie.
    return tuple(sorted(plans, key=lambda plan: -float(f"{plan.mean_damage:.12g}")))


@dataclass(frozen=True)
class RolledTurn:
    """`landed` has the outcomes that are hits. `hits` is empty until their damage is rolled."""

    faces: tuple[int, ...]
    outcomes: tuple[Outcome, ...]
    landed: tuple[Outcome, ...]
    hits: tuple[Hit, ...]

    @property
    def is_critical(self) -> bool:
        return Outcome.CRITICAL_SUCCESS in self.landed

    @property
    def dealt(self) -> int | None:
        return sum(hit.dealt for hit in self.hits) if len(self.hits) == len(self.landed) else None


def read_turn(attack: Attack, attack_roll: Sequence[int], damage_roll: Sequence[int] | None) -> RolledTurn:
    """A turn's result. `damage_roll` has the first hit's dice then the second's, or one sum for each hit."""
    if len(attack_roll) != attack.attacks:
        raise InputError(_ONE_PER_ATTACK.format(due=attack.attacks, given=len(attack_roll)), field="attack_roll")
    die = Dice(((1, attack.odds.faces),))
    outcomes = tuple(attack.check.outcome(die.read([face], field="attack_roll").total) for face in attack_roll)
    landed = tuple(outcome for outcome in outcomes if outcome.succeeds)
    hits = (
        read_hit(attack.damage, shown, critical=outcome is Outcome.CRITICAL_SUCCESS)
        for outcome, shown in zip(landed, _rolls_per_hit(attack.damage, damage_roll or (), len(landed)), strict=True)
    )
    return RolledTurn(tuple(attack_roll), outcomes, landed, tuple(hit for hit in hits if hit))


def _rolls_per_hit(damage: Dice, shown: Sequence[int], hits: int) -> list[Sequence[int]]:
    if hits <= 1 or not shown or not damage.faces:
        return [shown] * hits
    if len(shown) not in (hits, hits * len(damage.faces)):
        raise InputError(_ONE_PER_HIT.format(hits=hits, dice=hits * len(damage.faces)), field="damage_roll")
    each = len(shown) // hits
    return [shown[start : start + each] for start in range(0, len(shown), each)]


_ONE_PER_ATTACK = Text(
    fr="Il faut ici {due} {due:résultat|résultats}, un par dé, et non {given}. Corrigez ou relancez.",
    en="This takes {due} {due:number|numbers}, one for each die, not {given}. Correct it or roll again.",
)
_ONE_PER_HIT = Text(
    fr="{hits} attaques touchent. Saisissez la face de chaque dé ({dice} en tout), ou une somme par attaque.",
    en="{hits} attacks hit. Enter the face of each die ({dice} in all), or one sum for each hit.",
)
