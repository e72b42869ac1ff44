"""The test that keeps a vehicle from crashing, and its modifiers."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from rules_core import Column, Note, NoteKind, Row, Table, Text
from rules_core.measures import SIGNED
from rules_core.rigger.levels import DAMAGE_LEVELS, Level, damage_modifier
from rules_core.rigger.pools import PoolUse, chance_of_at_least, target_number

SUCCESSES_NEEDED = 1


class Terrain(Enum):
    OPEN = "open"
    NORMAL = "normal"
    RESTRICTED = "restricted"
    TIGHT = "tight"

    @property
    def text(self) -> Text:
        return {
            Terrain.OPEN: Text(fr="Dégagé", en="Open"),
            Terrain.NORMAL: Text.of("Normal"),
            Terrain.RESTRICTED: Text(fr="Encombré", en="Restricted"),
            Terrain.TIGHT: Text(fr="Étroit", en="Tight"),
        }[self]


TERRAIN_MODIFIERS = {Terrain.OPEN: -1, Terrain.NORMAL: 0, Terrain.RESTRICTED: +2, Terrain.TIGHT: +4}

SPEED_MODIFIERS = {0: 0, 20: +1, 30: +2, 40: +4}
"""The modifier that applies from each multiple of the driver's Reaction."""


@dataclass(frozen=True)
class CrashModifier(Row):
    """`factor` is what the row depends on, and `case` is its Level, its Terrain or its multiple of Reaction."""

    tn: int
    factor: str
    case: Level | Terrain | int


def speed_at(multiple: int, reaction: int) -> int:
    """The lowest speed of the band that starts at this multiple of Reaction."""
    return reaction * multiple


def next_multiple(multiple: int) -> int | None:
    """The multiple of Reaction that ends the band which starts at this one. The last band has none."""
    return next((each for each in SPEED_MODIFIERS if each > multiple), None)


def _band_name(multiple: int) -> Text:
    if end := next_multiple(multiple):
        return Text(fr="Vitesse sous Réaction × {n}", en="Speed below Reaction × {n}").format(n=end)
    return Text(fr="Vitesse de Réaction × {n} ou plus", en="Speed of Reaction × {n} or more").format(n=multiple)


def _rows() -> Iterator[CrashModifier]:
    damaged = {
        "driver": Text(fr="Conducteur : Niveau {level}", en="Driver: {level} wound"),
        "vehicle": Text(fr="Véhicule : Niveau {level}", en="Vehicle: {level} damage"),
    }
    for who, name in damaged.items():
        for row in DAMAGE_LEVELS:
            if row.tn is not None:
                key = f"{who}-{row.level.name.lower()}"
                yield CrashModifier(key, name.format(level=row.level), row.tn, who, row.level)
    for terrain, tn in TERRAIN_MODIFIERS.items():
        name = Text(fr="Terrain {kind:lower}", en="{kind} terrain").format(kind=terrain)
        yield CrashModifier(f"terrain-{terrain.value}", name, tn, "terrain", terrain)
    for band, (multiple, tn) in enumerate(SPEED_MODIFIERS.items(), 1):
        yield CrashModifier(f"speed-{band}", _band_name(multiple), tn, "speed", multiple)


CRASH_MODIFIERS = Table(
    id="crash-modifiers",
    title=Text(fr="Modificateurs du test de crash", en="Crash test modifiers"),
    name_heading=Text.of("Situation"),
    columns=(Column("tn", Text(fr="SR", en="TN"), SIGNED, "target-number"),),
    rows=tuple(_rows()),
    ordered=True,
)

MODIFIERS_SUPPLEMENT = Note(
    "crash-modifiers",
    NoteKind.SUPPLEMENT,
    Text(fr="Les modificateurs du test de crash", en="The crash test modifiers"),
    Text(
        fr="La règle de base cite ces modificateurs sans les chiffrer. La table reprend ceux du jeu publié : "
        "blessures du conducteur, dégâts du véhicule, terrain et vitesse.",
        en="The base rule calls for these modifiers without listing them. The table has those of the published "
        "game: the driver's wounds, the vehicle's damage, terrain and speed.",
    ),
)

BRAKING_VARIANT = Note(
    "hard-braking",
    NoteKind.VARIANT,
    Text(fr="Freinage brutal", en="Hard braking"),
    Text(
        fr="Dans la liste du livre de base publié, le freinage brutal remplace les points de Stress.",
        en="Where this list has Stress points, the published core book has hard braking.",
    ),
)


@dataclass(frozen=True)
class CrashTest:
    dice: int
    driver_modifier: int
    vehicle_modifier: int
    terrain_modifier: int
    reaction_multiple: int
    speed_modifier: int
    target_number: int
    p_success: float

    def succeeds(self, successes: int) -> bool:
        return successes >= SUCCESSES_NEEDED


def crash_test(
    handling: int,
    skill: int,
    autonav: int,
    pool: PoolUse,
    *,
    terrain: Terrain,
    speed: int,
    reaction: int,
    vehicle_damage: Level,
    driver_damage: Level,
) -> CrashTest | None:
    """A vehicle skill test against Handling. None if the driver is in no state to make it."""
    if driver_damage is Level.DEADLY:
        return None
    for_driver = damage_modifier(driver_damage)
    for_vehicle = damage_modifier(Level.SERIOUS if vehicle_damage is Level.DEADLY else vehicle_damage)
    multiple = max(each for each in SPEED_MODIFIERS if speed >= speed_at(each, reaction))
    for_terrain, for_speed = TERRAIN_MODIFIERS[terrain], SPEED_MODIFIERS[multiple]
    tn = target_number(handling + for_driver + for_vehicle + for_terrain + for_speed)
    dice = skill + autonav + pool.spent
    chance = chance_of_at_least(SUCCESSES_NEEDED, dice, tn)
    return CrashTest(dice, for_driver, for_vehicle, for_terrain, multiple, for_speed, tn, chance)
