"""A ship in a fight on the Screen. Calculators read its facts through their roles, and change it by their effects."""

from rules_core import Text
from site_calculators import Figure, FreeText, Integer, RowChoice
from site_calculators.screen import Action, Outcome, Status, Tracker
from skyships.storms import SHIPS, Voyage, lose_hull

SHIP = Text(fr="Navire", en="Ship")
HULL_LOST = Text(fr="Coque perdue", en="Hull lost")

FIELDS = [
    RowChoice("ship", SHIP, "cutter", tables=[SHIPS]),
    FreeText("captain", Text(fr="Capitaine", en="Captain")),
]


def status(voyage: Voyage) -> Status:
    verdict = Text(fr="Coque : {left} sur {full}.", en="Hull: {left} of {full}.")
    return Status(
        voyage.ship.name,
        verdict.format(left=voyage.hull_left, full=voyage.ship.hull),
        figures=[Figure("hull_left", voyage.hull_left)],
    )


def battered(voyage: Voyage, hull: int) -> Outcome:
    log = Text(fr="Perd {n} {n:point|points} de Coque.", en="Loses {n} Hull.")
    return Outcome(lose_hull(voyage, hull), log.format(n=hull))


SKYSHIP = Tracker(
    "skyship",
    SHIP,
    fields=FIELDS,
    facts=FIELDS,
    start=Voyage,
    status=status,
    actions=[Action("battered", HULL_LOST, battered, [Integer("hull", HULL_LOST, None, maximum=10_000)])],
)
