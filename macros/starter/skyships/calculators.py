"""A calculator asks for a rule's inputs and words its result. It computes no game number."""

from rules_core import Text
from site_calculators import Answer, Effect, Figure, Integer, RolledDice, RowChoice, Step, calculator
from skyships.participants import SHIP, SKYSHIP
from skyships.storms import BASE_DIFFICULTY, DIE_FACES, NO_LUCKY_ROLL, SHIPS, Ship, ride_storm


@calculator(
    "storm",
    title=Text(fr="Essuyer une tempête", en="Ride out a storm"),
    rule="storms",
    runs=[ride_storm],
    fields=[
        RowChoice("ship", SHIP, "cutter", tables=[SHIPS]),
        Integer("force", Text(fr="Force du vent", en="Wind force"), 3, minimum=1, maximum=20),
        RolledDice("roll", Text(fr="Dé obtenu", en="Die rolled"), minimum=1, maximum=DIE_FACES, longest=1),
    ],
    # A ship in the fight can take this role. Its fact `ship` then supplies the input of that name.
    roles={"ship": SKYSHIP.role(SHIP, "ship")},
)
def storm(ship: Ship, force: int, roll: int | None) -> Answer:
    result = ride_storm(ship, force)
    effects = []
    if roll is not None and result.is_weathered(roll):
        verdict = Text(fr="Le navire essuie la tempête sans dommage.", en="The ship rides out the storm unharmed.")
    elif roll is not None:
        verdict = Text(fr="La tempête l'emporte.", en="The storm wins.")
        effects = [Effect("ship", "battered", {"hull": result.hull_lost})]
    elif result.test.needed_roll is None:
        verdict = Text(
            fr="Le navire ne peut pas tenir : il perd {lost} {lost:point|points} de Coque.",
            en="The ship cannot hold: it loses {lost} Hull.",
        )
    else:
        verdict = Text(
            fr="Il faut {roll} ou plus au d{faces}, sinon le navire perd {lost} {lost:point|points} de Coque.",
            en="Roll {roll} or more on the d{faces}, or the ship loses {lost} Hull.",
        )
    difficulty = Text(fr="Difficulté : {base} + {force} = {total}.", en="Difficulty: {base} + {force} = {total}.")
    rigging = Text(fr="Le Gréement ajoute {bonus:+} au dé.", en="Rigging adds {bonus:+} to the die.")
    return Answer(
        verdict.format(roll=result.test.needed_roll, faces=DIE_FACES, lost=result.hull_lost),
        figures=[
            Figure("p_success", result.test.p_success, Text(fr="Chances", en="Chance")),
            Figure("needed_roll", result.test.needed_roll, Text(fr="Jet requis", en="Roll needed")),
            Figure("hull_lost", result.hull_lost, Text(fr="Coque en jeu", en="Hull at stake")),
        ],
        steps=[
            Step(difficulty.format(base=BASE_DIFFICULTY, force=force, total=result.difficulty), "storms"),
            Step(rigging.format(bonus=ship.rigging), notes=[NO_LUCKY_ROLL]),
        ],
        rolls={"roll": lambda roller: {"roll": roller.randint(1, DIE_FACES)}},
        effects=effects,
    )
