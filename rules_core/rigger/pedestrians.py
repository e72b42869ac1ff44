"""A vehicle against someone on foot."""

from dataclasses import dataclass

from rules_core import Note, NoteKind, Text
from rules_core.rigger.codes import Damage, damage_or_none
from rules_core.rigger.levels import DAMAGE_LEVELS, Level, impact_level
from rules_core.rigger.speeds import impact_power

PEDESTRIAN_STEPS = +1
VEHICLE_STEPS = -1

STEPS_RULING = Note(
    "level-steps",
    NoteKind.RULING,
    Text(fr="Des crans de Niveau", en="Steps of Level"),
    Text(
        fr="Le {up:+} et le {down:+} portent sur le Niveau, et non sur la vitesse. Un véhicule à l'arrêt ne "
        "blesse personne.",
        en="The {up:+} and the {down:+} change the Level, not the speed. A vehicle that is standing still hurts "
        "nobody.",
    ).format(up=PEDESTRIAN_STEPS, down=VEHICLE_STEPS),
)

HIGH_SPEED_VARIANT = Note(
    "pedestrian-high-speed",
    NoteKind.VARIANT,
    Text(fr="Piéton fauché à grande vitesse", en="A pedestrian hit at high speed"),
    Text(
        fr="À partir de {speed} m/tour, le jeu publié majore de moitié la Puissance que subit le piéton.",
        en="At {speed} m/turn or more, the published game adds half again to the Power that the pedestrian faces.",
    ).format(speed=DAMAGE_LEVELS[Level.DEADLY.value].slowest),
)


@dataclass(frozen=True)
class PedestrianHit:
    power: int
    speed_level: Level
    pedestrian_level: Level
    vehicle_level: Level

    @property
    def to_pedestrian(self) -> Damage | None:
        return damage_or_none(self.power, self.pedestrian_level)

    @property
    def to_vehicle(self) -> Damage | None:
        return damage_or_none(self.power, self.vehicle_level)


def hit_pedestrian(speed: int, *, heavy_armor: bool) -> PedestrianHit:
    """Both face the same Power: the pedestrian at a higher Level, the vehicle at a lower one."""
    level = impact_level(speed)
    raised = level is not Level.NONE and not heavy_armor
    return PedestrianHit(
        power=impact_power(speed),
        speed_level=level,
        pedestrian_level=level.shifted(PEDESTRIAN_STEPS) if raised else level,
        vehicle_level=level.shifted(VEHICLE_STEPS),
    )
