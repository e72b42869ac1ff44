"""A vehicle against a barrier or a wall."""

from dataclasses import dataclass

from rules_core import Column, Note, NoteKind, Row, Table, Text, csv_rows
from rules_core.rigger.codes import HIGHEST_POWER, Damage, damage_or_none
from rules_core.rigger.levels import Level, impact_level
from rules_core.rigger.resistance import Cause

SPEED_PER_RATING = 20


@dataclass(frozen=True)
class Barrier(Row):
    rating: int


BARRIERS = Table(
    id="barriers",
    title=Text(fr="Barrières", en="Barriers"),
    name_heading=Text(fr="Matériau", en="Material"),
    columns=(
        Column(
            "rating",
            Text(fr="Indice", en="Rating"),
            term="barrier-rating",
            aliases=("indice de Barrière", "Barrier Rating"),
            maximum=HIGHEST_POWER,
        ),
    ),
    rows=csv_rows(Barrier, __name__, "barriers.csv"),
    extensible=True,
)

RATINGS_SUPPLEMENT = Note(
    "barrier-ratings",
    NoteKind.SUPPLEMENT,
    Text(fr="Les indices de Barrière", en="Barrier Ratings"),
    Text(
        fr="La règle de base ne donne l'indice d'aucun matériau. Ceux de la table viennent du jeu publié.",
        en="The base rule rates no material. The ratings in the table are those of the published game.",
    ),
)

SPEED_LEFT_RULING = Note(
    "speed-left",
    NoteKind.RULING,
    Text(fr="Test de crash après une barrière", en="A crash test after a barrier"),
    Text(
        fr="Si le choc impose un test de crash, celui-ci se fait à la vitesse qui reste au véhicule.",
        en="If the impact calls for a crash test, make it at the speed that the vehicle has left.",
    ),
)

TIE_VARIANT = Note(
    "barrier-tie",
    NoteKind.VARIANT,
    Text(fr="Tout juste assez vite", en="Only just fast enough"),
    Text(
        fr="Quand la vitesse vaut exactement l'indice × {factor}, la règle de base laisse passer le véhicule, qui "
        "finit à l'arrêt ; dans le jeu publié, la barrière le retient. Ce jeu traite aussi tout véhicule arrêté "
        "par une barrière comme un crash ordinaire.",
        en="When speed is exactly Rating × {factor}, the base rule lets the vehicle through with no speed left, "
        "whereas the published game stops it. That game also handles any stopped vehicle as an ordinary crash.",
    ).format(factor=SPEED_PER_RATING),
)


@dataclass(frozen=True)
class BarrierHit:
    speed_needed: int
    breaks_through: bool
    speed_lost: int
    speed_after: int
    power: int
    level: Level
    passengers_exempt: bool

    @property
    def damage(self) -> Damage | None:
        return damage_or_none(self.power, self.level)

    @property
    def cause(self) -> Cause:
        return Cause.BELTED if self.passengers_exempt else Cause.COLLISION


def hit_barrier(speed: int, rating: int, *, belted: bool) -> BarrierHit:
    """Stop the vehicle or let it through. A tie goes through, with no speed left."""
    needed = rating * SPEED_PER_RATING
    through = speed >= needed
    lost = needed if through else speed
    return BarrierHit(
        speed_needed=needed,
        breaks_through=through,
        speed_lost=lost,
        speed_after=speed - lost,
        power=rating,
        level=impact_level(lost),
        passengers_exempt=through and belted,
    )
