"""The vehicles and their statistics."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from rules_core import Column, Note, NoteKind, Quantity, Row, Table, Text, as_text, csv_rows

THRESHOLD_COLUMNS = ("deterioration", "damage", "explosion")


@dataclass(frozen=True)
class Vehicle(Row):
    handling: int
    speed: int
    armor: int
    deterioration: int | None
    damage: int | None
    explosion: int | None


def _thresholds_in_order(vehicle: Vehicle) -> Iterator[tuple[str, Text]]:
    given = [(name, value) for name in THRESHOLD_COLUMNS if (value := getattr(vehicle, name)) is not None]
    message = Text(
        fr="Les seuils doivent aller en croissant, or {later} ne dépasse pas {earlier}.",
        en="Thresholds must rise from one to the next, but {later} is not above {earlier}.",
    )
    for (_, earlier), (column, later) in pairwise(given):
        if later <= earlier:
            yield column, message.format(earlier=earlier, later=later)


def _threshold(name: str, heading: Text, term: str, *aliases: str) -> Column:
    return Column(name, heading, term=term, aliases=aliases, optional=True, minimum=1)


class _DiceModifier(Quantity):
    def show(self, value: float) -> Text:
        return super().show(value) if value else as_text(value)


DICE = _DiceModifier(Text(fr="{n:+} {n:dé|dés}", en="{n:+} {n:die|dice}"))

VEHICLES = Table(
    id="vehicles",
    title=Text(fr="Véhicules", en="Vehicles"),
    name_heading=Text(fr="Véhicule", en="Vehicle"),
    columns=(
        Column("handling", Text(fr="Maniabilité", en="Handling"), DICE, "handling", minimum=-100, maximum=100),
        Column("speed", Text(fr="Vitesse", en="Speed"), Quantity(Text(fr="{n} m/tour", en="{n} m/turn")), "speed"),
        Column(
            "armor",
            Text(fr="Blindage", en="Armor"),
            Quantity(Text.of("type {n}")),
            "armor",
            ("armour", "armure", "type de blindage", "armor type"),
        ),
        _threshold(
            "deterioration",
            Text(fr="Détérioration", en="Deteriorated"),
            "deteriorated",
            "seuil de détérioration",
            "deterioration threshold",
            "détérioré",
        ),
        _threshold(
            "damage",
            Text(fr="Dommage", en="Damaged"),
            "damaged",
            "seuil de dommage",
            "damage threshold",
            "endommagé",
            "dégâts",
        ),
        _threshold(
            "explosion", Text(fr="Explosion", en="Exploded"), "exploded", "seuil d'explosion", "explosion threshold"
        ),
    ),
    rows=csv_rows(Vehicle, __name__, "vehicles.csv"),
    extensible=True,
    check=_thresholds_in_order,
)

_TANK = VEHICLES["tank"]

TANK_RULING = Note(
    "tank",
    NoteKind.RULING,
    Text(fr="Le char de guerre", en="The tank"),
    Text(
        fr="Le char n'a pas de seuil de Dommage : il est détérioré de {low} à {high} points de dégâts, et "
        "explose au-delà. Sa Maniabilité se compte en dés, comme celle des autres véhicules.",
        en="The tank has no Damaged threshold: it is deteriorated by {low} to {high} damage, and explodes "
        "above that. Its Handling is counted in dice, like any other vehicle's.",
    ).format(low=_TANK.deterioration, high=(_TANK.explosion or 0) - 1),
)
