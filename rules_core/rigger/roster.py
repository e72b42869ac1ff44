"""The vehicles and the weapons of a campaign. Both tables are empty until a reader fills them."""

from dataclasses import dataclass

from rules_core import YES_OR_NO, Column, Notation, Quantity, Row, Table, Text
from rules_core.rigger.attacks import Attack
from rules_core.rigger.codes import Damage, parse_damage
from rules_core.rigger.levels import Level

HIGHEST_RATING = 100
HIGHEST_SPEED = 10_000


@dataclass(frozen=True)
class VehicleModel(Row):
    handling: int
    handling_off_road: int | None
    speed: int
    body: int
    armor: int
    autonav: int | None


@dataclass(frozen=True)
class Weapon(Row):
    damage: Damage
    anti_vehicle: bool | None

    @property
    def attack(self) -> Attack:
        return Attack.ANTI_VEHICLE if self.anti_vehicle else Attack.WEAPON


def _by_power(damage: Damage) -> float:
    return damage.power + list(Level).index(damage.level) / len(Level)


RIGGER_VEHICLES = Table(
    id="rigger-vehicles",
    title=Text(fr="Véhicules de riggers", en="Rigger vehicles"),
    name_heading=Text(fr="Véhicule", en="Vehicle"),
    columns=(
        Column(
            "handling",
            Text.of("Handling"),
            term="handling",
            aliases=("maniabilité", "hand", "man"),
            maximum=HIGHEST_RATING,
        ),
        Column(
            "handling_off_road",
            Text(fr="Handling hors route", en="Off-road Handling"),
            aliases=("maniabilité hors route", "maniabilité tout-terrain", "hors route", "tout-terrain", "off-road"),
            follows="handling",
            optional=True,
            maximum=HIGHEST_RATING,
        ),
        Column(
            "speed",
            Text(fr="Vitesse", en="Speed"),
            Quantity(Text(fr="{n} m/tour", en="{n} m/turn")),
            term="speed",
            aliases=("vit", "spd"),
            maximum=HIGHEST_SPEED,
        ),
        Column(
            "body",
            Text.of("Body"),
            term="body",
            aliases=("structure", "résistance", "bod"),
            maximum=HIGHEST_RATING,
        ),
        Column(
            "armor",
            Text.of("Armor"),
            term="armor",
            aliases=("armour", "blindage", "armure", "arm"),
            maximum=HIGHEST_RATING,
        ),
        Column(
            "autonav",
            Text.of("Autonav"),
            term="autonav",
            aliases=("auto", "autopilote", "autopilot"),
            optional=True,
            maximum=HIGHEST_RATING,
        ),
    ),
    row_type=VehicleModel,
    extensible=True,
    on_summary=False,
)

RIGGER_WEAPONS = Table(
    id="rigger-weapons",
    title=Text(fr="Armes de riggers", en="Rigger weapons"),
    name_heading=Text(fr="Arme", en="Weapon"),
    columns=(
        Column(
            "damage",
            Text(fr="Dégâts", en="Damage"),
            Notation(parse_damage, example=Damage(9, Level.MODERATE), order=_by_power),
            term="damage-code",
            aliases=("damage code", "code de dégâts", "dommages", "dmg", "dam"),
        ),
        Column(
            "anti_vehicle",
            Text(fr="Anti-véhicule", en="Anti-vehicle"),
            YES_OR_NO,
            term="anti-vehicle",
            aliases=("AV",),
            optional=True,
        ),
    ),
    row_type=Weapon,
    extensible=True,
    on_summary=False,
)
