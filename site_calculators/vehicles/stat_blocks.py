"""A vehicle's card, with its thresholds drawn as a scale."""

from rules_core import Text
from rules_core.vehicles.damage import State, thresholds
from rules_core.vehicles.movement import kmh_range
from rules_core.vehicles.statistics import THRESHOLD_COLUMNS, VEHICLES, Vehicle
from site_calculators import Scale, StatBlock, Tone, Zone

TONES: dict[State, Tone] = {
    State.INTACT: "good",
    State.DETERIORATED: "warning",
    State.DAMAGED: "bad",
    State.EXPLODED: "fatal",
}


def threshold_scale(vehicle: Vehicle, damage: int | None = None) -> Scale:
    starts = {State.INTACT: 0} | thresholds(vehicle)
    zones = [Zone(state.text, start, TONES[state]) for state, start in starts.items()]
    return Scale(Text(fr="Seuils de dégâts", en="Damage thresholds"), zones, damage)


def _speed_in_kmh(vehicle: Vehicle) -> list[tuple[Text, Text]]:
    slowest, fastest = kmh_range(vehicle)
    speeds = Text(fr="{low} à {high}", en="{low} to {high}").format(low=slowest, high=fastest)
    return [(Text(fr="En km/h", en="In km/h"), speeds)]


VEHICLE_CARD = StatBlock(VEHICLES.id, threshold_scale, pictured=THRESHOLD_COLUMNS, extras=_speed_in_kmh)
