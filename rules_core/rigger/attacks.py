"""Weapons and spells against a vehicle, or against someone inside."""

from dataclasses import dataclass
from enum import Enum

from rules_core import Note, NoteKind, Text
from rules_core.rigger.codes import Damage, damage_or_none
from rules_core.rigger.levels import Level
from rules_core.rigger.pools import target_number

WEAPON_STEPS = -1
POWER_DIVISOR = 2
ANTI_VEHICLE_ARMOR_DIVISOR = 2
SPELL_BASE_TN = 8
SPELL_ARMOR_DIVISOR = 2

NO_EFFECT_SUPPLEMENT = Note(
    "no-effect",
    NoteKind.SUPPLEMENT,
    Text(fr="Arrondis et attaque sans effet", en="Rounding, and attacks with no effect"),
    Text(
        fr="La moitié de la Puissance et celle de l'Armor s'arrondissent à l'inférieur. Une attaque à laquelle il "
        "ne reste plus de Niveau, ou plus de Puissance, est sans effet.",
        en="Round down when you halve the Power or the Armor. An attack that runs out of Level or of Power does "
        "nothing.",
    ),
)

UNHURT_SUPPLEMENT = Note(
    "passenger-unhurt",
    NoteKind.SUPPLEMENT,
    Text(fr="Passager indemne", en="An unhurt passenger"),
    Text(
        fr="Si le véhicule absorbe toute la Puissance, le passager n'a rien.",
        en="When the vehicle soaks up all the Power, the passenger comes to no harm.",
    ),
)


class Attack(Enum):
    WEAPON = "weapon"
    ANTI_VEHICLE = "anti-vehicle"
    MANIPULATION_SPELL = "manipulation-spell"

    @property
    def text(self) -> Text:
        return {
            Attack.WEAPON: Text(fr="Arme ordinaire", en="Ordinary weapon"),
            Attack.ANTI_VEHICLE: Text(fr="Munitions antivéhicule", en="Anti-vehicle ammunition"),
            Attack.MANIPULATION_SPELL: Text(fr="Sort de Manipulation", en="Manipulation spell"),
        }[self]


@dataclass(frozen=True)
class Penetration:
    """`damage` is what is left to resist, if anything, once `protection` is taken off `power`."""

    power: int
    protection: int
    level: Level
    damage: Damage | None
    target_number: int | None

    @property
    def level_left(self) -> Level:
        return self.damage.level if self.damage else Level.NONE

    @property
    def power_left(self) -> int:
        return self.damage.power if self.damage else 0


def penetrate(power: int, protection: int, level: Level) -> Penetration:
    """Take the protection off the Power. With no Power or no Level left, there is no effect."""
    damage = damage_or_none(power - protection, level)
    return Penetration(power, protection, level, damage, target_number(damage.power) if damage else None)


def attack_vehicle(damage: Damage, armor: int, attack: Attack) -> Penetration:
    """Anti-vehicle ammunition faces part of the Armor. Anything else is weakened, then faces all of it."""
    if attack is Attack.ANTI_VEHICLE:
        return penetrate(damage.power, armor // ANTI_VEHICLE_ARMOR_DIVISOR, damage.level)
    return penetrate(damage.power // POWER_DIVISOR, armor, damage.level.shifted(WEAPON_STEPS))


def attack_passenger(damage: Damage, armor: int, body: int) -> Penetration:
    """The vehicle shields a passenger with the higher of its Armor and its Body."""
    return penetrate(damage.power, max(armor, body), damage.level)


@dataclass(frozen=True)
class CombatSpell:
    armor_counted: int
    target_number: int


def cast_combat_spell(body: int, armor: int) -> CombatSpell:
    """The TN of a combat spell against a vehicle. Only the Armor is divided."""
    counted = armor // SPELL_ARMOR_DIVISOR
    return CombatSpell(counted, SPELL_BASE_TN + body + counted)
