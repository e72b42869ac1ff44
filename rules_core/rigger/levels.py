"""Damage Levels: their table, and the condition monitor that they fill."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum

from rules_core import Column, Note, NoteKind, Row, Table, Text, Wording, csv_rows
from rules_core.measures import SIGNED, Measure


class Level(Enum):
    """From no damage to the worst. A value is the Level as data writes it."""

    NONE = "none"
    LIGHT = "L"
    MODERATE = "M"
    SERIOUS = "S"
    DEADLY = "D"

    @property
    def text(self) -> Text:
        return _WORDS[self][0]

    @property
    def letter(self) -> Text:
        """What stands for it in a damage code. Codes are typed and stored, so no translation changes it."""
        return _WORDS[self][1]

    @property
    def for_vehicle(self) -> Text:
        return _DESTROYED if self is Level.DEADLY else self.text

    def shifted(self, steps: int) -> "Level":
        """That many steps up, or down. Nothing is above Deadly, and below Light is no damage."""
        scale = list(Level)
        return scale[min(max(scale.index(self) + steps, 0), len(scale) - 1)]


_DESTROYED = Text(fr="Détruit", en="Destroyed")
_WORDS = {
    Level.NONE: (Text(fr="Aucun", en="None"), Text.verbatim("—")),
    Level.LIGHT: (Text(fr="Léger", en="Light"), Text.verbatim("L")),
    Level.MODERATE: (Text(fr="Modéré", en="Moderate"), Text.verbatim("M")),
    Level.SERIOUS: (Text(fr="Grave", en="Serious"), Text.verbatim("G", "S")),
    Level.DEADLY: (Text(fr="Fatal", en="Deadly"), Text.verbatim("F", "D")),
}


@dataclass(frozen=True)
class SpeedBand:
    slowest: int
    fastest: int | None

    def __str__(self) -> str:
        return f"{self.slowest}+" if self.fastest is None else f"{self.slowest}–{self.fastest}"

    @property
    def text(self) -> Text:
        # In words, since a spreadsheet may take 1–20 for a date.
        if self.fastest is None:
            return Text(fr="{low} et plus", en="{low} and up").format(low=self.slowest)
        return Text(fr="{low} à {high}", en="{low} to {high}").format(low=self.slowest, high=self.fastest)


@dataclass(frozen=True)
class DamageLevel(Row):
    """`vehicle_speed` is a percentage. The last row has no `fastest` speed, and no modifiers."""

    fastest: int | None
    boxes: int
    tn: int | None
    initiative: int | None
    vehicle_speed: int
    slowest: int = 1

    @property
    def level(self) -> Level:
        return Level(self.key)

    @property
    def impact_speed(self) -> SpeedBand:
        return SpeedBand(self.slowest, self.fastest)


class _BySlowest(Measure):
    def rank(self, value: SpeedBand) -> float:
        return value.slowest


class _SpeedLoss(Wording):
    def show(self, value: int) -> Text:
        words = {0: Text(fr="inchangée", en="unchanged"), -100: Text(fr="détruit", en="destroyed")}
        return words.get(value) or Text(fr="{n:+}\u00a0%", en="{n:+}%").format(n=value)


def _rows() -> Iterator[DamageLevel]:
    """Each band of speeds starts where the last one ended."""
    covered = 0
    for row in csv_rows(DamageLevel, __name__, "damage-levels.csv"):
        yield replace(row, slowest=covered + 1)
        covered = row.fastest or covered


DAMAGE_LEVELS = Table(
    id="damage-levels",
    title=Text(fr="Niveaux de dégâts", en="Damage Levels"),
    name_heading=Text(fr="Niveau", en="Level"),
    columns=(
        Column("impact_speed", Text(fr="Vitesse d'impact", en="Impact speed"), _BySlowest(), "speed"),
        Column("boxes", Text(fr="Cases", en="Boxes"), term="condition-monitor"),
        Column("tn", Text(fr="SR", en="TN"), SIGNED, "target-number"),
        Column("initiative", Text.of("Initiative"), SIGNED),
        Column("vehicle_speed", Text(fr="Vitesse du véhicule", en="Vehicle speed"), _SpeedLoss()),
    ),
    rows=tuple(_rows()),
    ordered=True,
)

MONITOR_SUPPLEMENT = Note(
    "condition-monitor",
    NoteKind.SUPPLEMENT,
    Text(fr="Niveaux et moniteur de condition", en="Levels and the condition monitor"),
    Text(
        fr="Chaque coup coche les cases de son Niveau sur le moniteur de condition, et les cases s'additionnent. "
        "Les modificateurs sont ceux du plus haut Niveau dont le total atteint les cases. Celui du SR pèse sur "
        "les tests de crash et les esquives, jamais sur la résistance aux dégâts. Les dés de réserve dépensés "
        "reviennent à chaque tour.",
        en="Every hit fills as many boxes of the condition monitor as its Level is worth, and they accumulate. "
        "Use the modifiers of the highest Level that the total has reached. The TN modifier counts on crash "
        "tests and dodges, and never when resisting damage. Spent pool dice return every turn.",
    ),
)


def boxes_of(level: Level) -> int:
    """The boxes that one hit of this Level fills on a condition monitor."""
    return 0 if level is Level.NONE else DAMAGE_LEVELS[level.value].boxes


MONITOR_BOXES = boxes_of(Level.DEADLY)


def fill_boxes(filled: int, level: Level) -> int:
    """The boxes filled after one more hit. A monitor holds no more than it takes to destroy."""
    return min(filled + boxes_of(level), MONITOR_BOXES)


def level_reached(boxes: int) -> Level:
    """The highest Level whose boxes this total reaches."""
    reached = [row.level for row in DAMAGE_LEVELS if boxes >= row.boxes]
    return reached[-1] if reached else Level.NONE


def boxes_at(level: Level, counted: int) -> int:
    """The boxes of a monitor that stands at this Level: those counted if they agree, or else the fewest."""
    return counted if level_reached(counted) is level else boxes_of(level)


def impact_level(speed: int) -> Level:
    """The Level of an impact at this speed. At rest there is none."""
    reached = [row.level for row in DAMAGE_LEVELS if speed >= row.slowest]
    return reached[-1] if reached else Level.NONE


def damage_modifier(level: Level) -> int:
    """What damage adds to a TN. The table has nothing for a Deadly Level: each test has its own rule for that."""
    return 0 if level is Level.NONE else DAMAGE_LEVELS[level.value].tn or 0
