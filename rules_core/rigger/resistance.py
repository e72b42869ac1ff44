"""Resisting damage, and what a vehicle's damage does to those aboard."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from math import trunc

from rules_core import Note, NoteKind, Text
from rules_core.odds import grouped
from rules_core.rigger.codes import Damage, damage_or_none
from rules_core.rigger.levels import Level, fill_boxes, level_reached
from rules_core.rigger.pools import LOWEST_TN, NO_POOL, PoolUse, successes_odds, target_number, use_pool

SUCCESSES_PER_STEP = 2
RIGGER_DAMAGE_IF_SERIOUS = Damage(6, Level.MODERATE)
RIGGER_DAMAGE_IF_DESTROYED = Damage(6, Level.SERIOUS)

STAGING_SUPPLEMENT = Note(
    "staging",
    NoteKind.SUPPLEMENT,
    Text(fr="Faire varier le Niveau", en="Staging the Level"),
    Text(
        fr="On résiste à des dégâts contre un SR égal à leur Puissance. Chaque tranche de {n} succès nets déplace "
        "le Niveau d'un cran : vers le haut pour l'attaquant, vers le bas pour le défenseur. Sous Léger, il n'y a "
        "plus de dégâts ; il n'existe rien au-dessus de Fatal.",
        en="Damage is resisted at a TN equal to its Power. For every {n} net successes, the attacker raises the "
        "Level one step, or the defender lowers it one step. Under Light, the damage is gone; Deadly is the top.",
    ).format(n=SUCCESSES_PER_STEP),
)

WILLPOWER_SUPPLEMENT = Note(
    "willpower",
    NoteKind.SUPPLEMENT,
    Text(fr="Le rigger résiste avec sa Volonté", en="The rigger resists with Willpower"),
    Text(
        fr="Contre ces dégâts, le rigger lance sa Volonté, sans aucun dé de réserve.",
        en="Against this damage the rigger rolls Willpower, and no pool can help.",
    ),
)

PASSENGERS_SUPPLEMENT = Note(
    "passenger-damage",
    NoteKind.SUPPLEMENT,
    Text(fr="Les dégâts qui restent", en="The damage that is left"),
    Text(
        fr="Les passagers affrontent la même Puissance que le véhicule, au Niveau qu'il a finalement subi. "
        "L'armure d'impact se retranche de la Puissance, mais n'annule jamais les dégâts : le SR reste d'au "
        "moins {lowest}.",
        en="Passengers face the same Power as the vehicle did, at the Level that it ended up taking. Impact armor "
        "comes off that Power but cannot cancel the damage: the TN is still at least {lowest}.",
    ).format(lowest=LOWEST_TN),
)

SEAT_BELT_VARIANT = Note(
    "seat-belt",
    NoteKind.VARIANT,
    Text(fr="Ceinture de sécurité", en="Seat belts"),
    Text(
        fr="Dans le jeu publié, la ceinture de sécurité abaisse d'un Niveau les dégâts d'un passager.",
        en="The published game takes one Level off the damage of a passenger who wears a seat belt.",
    ),
)


@dataclass(frozen=True)
class Staging:
    """`net_successes` and `steps` are above zero when the attacker is ahead."""

    net_successes: int
    steps: int
    level: Level


def stage(level: Level, attack_successes: int, successes: int) -> Staging:
    """Net successes move the Level, and never the Power. An odd one is lost, on either side."""
    net = attack_successes - successes
    steps = trunc(net / SUCCESSES_PER_STEP)
    return Staging(net, steps, level.shifted(steps))


@dataclass(frozen=True)
class Resistance:
    """`armor` and `attack_successes` are those that counted."""

    damage: Damage
    armor: int
    attack_successes: int
    dice: int
    target_number: int
    odds: Mapping[Level, float]

    @property
    def likeliest(self) -> Level:
        return max(self.odds, key=self.odds.__getitem__)

    def outcome(self, successes: int) -> Staging:
        return stage(self.damage.level, self.attack_successes, successes)


def resistance_target(damage: Damage, armor: int = 0) -> int:
    """The Power, less any armor."""
    return target_number(damage.power - armor)


def resist(damage: Damage, dice: int, *, armor: int = 0, attack_successes: int = 0) -> Resistance:
    """Roll against the Power, less any armor. `odds` is the chance of ending at each Level."""
    tn = resistance_target(damage, armor)
    odds = grouped(
        (stage(damage.level, attack_successes, successes).level, chance)
        for successes, chance in enumerate(successes_odds(dice, tn))
    )
    return Resistance(damage, armor, attack_successes, dice, tn, {level: odds.get(level, 0.0) for level in Level})


def vehicle_resists(damage: Damage, body: int, pool: PoolUse, attack_successes: int) -> Resistance:
    """Body and Control Pool dice. Armor was already taken off an attack's Power, and does not count in a collision."""
    return resist(damage, body + pool.spent, attack_successes=attack_successes)


def passenger_resists(damage: Damage, body: int, impact_armor: int, pool: PoolUse, attack_successes: int) -> Resistance:
    """Body and the rigger's Control Pool dice, with impact armor taken off the Power."""
    return resist(damage, body + pool.spent, armor=impact_armor, attack_successes=attack_successes)


def pedestrian_resists(damage: Damage, body: int, impact_armor: int, combat_pool: int) -> Resistance:
    """As a passenger, but with the pedestrian's own Combat Pool."""
    return resist(damage, body + combat_pool, armor=impact_armor)


def rigger_resists(damage: Damage, willpower: int) -> Resistance:
    """Willpower alone: no pool, and no armor."""
    return resist(damage, willpower)


def pool_for_person(who: str, control_pool: int, skill: int, pool_kept: int) -> PoolUse:
    """The rigger's Control Pool helps a passenger, and no one else."""
    return use_pool(control_pool, skill, pool_kept) if who == "passenger" else NO_POOL


def person_resists(
    who: str,
    damage: Damage,
    *,
    willpower: int,
    body: int,
    impact_armor: int,
    combat_pool: int,
    pool: PoolUse,
    attack_successes: int,
) -> Resistance:
    """The resistance test of a rigger, a pedestrian or a passenger, as `who` says."""
    if who == "rigger":
        return rigger_resists(damage, willpower)
    if who == "pedestrian":
        return pedestrian_resists(damage, body, impact_armor, combat_pool)
    return passenger_resists(damage, body, impact_armor, pool, attack_successes)


class Cause(Enum):
    """What dealt a hit. `BELTED` is a barrier that gave way while the passengers had their belts on."""

    ATTACK = "attack"
    RAM = "ram"
    COLLISION = "collision"
    CRASH = "crash"
    BELTED = "belted"
    RUN_OVER = "run-over"


def likely_cause(declared: Cause | None, attack_successes: int, *, ramming: bool) -> Cause | None:
    """The cause that the inputs point to, or None if they point to none."""
    return Cause.RAM if ramming else declared or (Cause.ATTACK if attack_successes else None)


def reaches_passengers(cause: Cause | None) -> bool:
    """Only a collision harms passengers. A hit whose cause is not known may be a collision."""
    return cause not in (Cause.ATTACK, Cause.BELTED)


@dataclass(frozen=True)
class Aftermath:
    """`passenger_damage` is what passengers face if the hit was a collision. Only a rigger has `rigger_damage`."""

    boxes: int
    condition: Level
    destroyed: bool
    rigger_damage: Damage | None
    passenger_damage: Damage | None
    crash_test: bool


def aftermath(power: int, taken: Level, boxes_before: int, *, ramming: bool, rigged: bool = True) -> Aftermath:
    """What follows once a vehicle has resisted one hit, and taken this Level."""
    boxes = fill_boxes(boxes_before, taken)
    condition = level_reached(boxes)
    destroyed = taken is Level.DEADLY or (condition is Level.DEADLY and boxes > boxes_before)
    serious = taken is Level.SERIOUS
    feedback = RIGGER_DAMAGE_IF_DESTROYED if destroyed else RIGGER_DAMAGE_IF_SERIOUS if serious else None
    return Aftermath(
        boxes=boxes,
        condition=condition,
        destroyed=destroyed,
        rigger_damage=feedback if rigged else None,
        passenger_damage=damage_or_none(power, taken),
        crash_test=destroyed or serious or (ramming and taken is not Level.NONE),
    )
