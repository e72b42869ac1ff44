"""Throwing a grenade at an area."""

from dataclasses import dataclass

from rules_core import DieTest, Note, NoteKind, Text
from rules_core.actions.d20 import D20, Check, Outcome, die_odds, read_die


@dataclass(frozen=True)
class RangeBand:
    """The DC of a throw of up to `reach` meters."""

    reach: int
    dc: int


NEAR = RangeBand(reach=15, dc=15)
FAR = RangeBand(reach=30, dc=20)
FROM_COVER_PENALTY = -5

REACH_RULING = Note(
    "grenade-range",
    NoteKind.RULING,
    Text(fr="Portée maximale", en="Longest throw"),
    Text(
        fr="Personne ne lance une grenade à plus de {reach} m, même avec un excellent jet.",
        en="Nobody throws a grenade farther than {reach} m, however good the roll.",
    ).format(reach=FAR.reach),
)


def range_band(distance: float) -> RangeBand | None:
    """A band includes its own limit. None when the area is out of range."""
    return next((band for band in (NEAR, FAR) if distance <= band.reach), None)


@dataclass(frozen=True)
class Throw:
    band: RangeBand
    from_cover: bool
    modifier: int
    odds: DieTest
    p_fumble: float

    @property
    def check(self) -> Check:
        return Check(self.modifier, self.band.dc)


def throw_grenade(band: RangeBand, attack: int, *, from_cover: bool) -> Throw:
    """A ranged attack against the band's DC, harder for a thrower who stays hidden."""
    modifier = attack + (FROM_COVER_PENALTY if from_cover else 0)
    faces = [read_die(face, modifier, band.dc) for face in range(1, D20 + 1)]
    return Throw(band, from_cover, modifier, die_odds(modifier, band.dc), faces.count(Outcome.CRITICAL_FAILURE) / D20)


def every_throw(attack: int) -> list[Throw]:
    """At each range, in the open and from cover."""
    return [throw_grenade(band, attack, from_cover=hidden) for band in (NEAR, FAR) for hidden in (False, True)]


def land_grenade(throw: Throw, face: int) -> Outcome:
    """The outcome of a throw whose die shows this face. A critical success adds nothing to a grenade's damage."""
    return read_die(face, throw.modifier, throw.band.dc)
