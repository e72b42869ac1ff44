"""How long a chase lasts."""

from rules_core import Text
from rules_core.vehicles.movement import CHASE_RULING, LONGEST_TURN_SECONDS, SHORTEST_TURN_SECONDS, chase, kmh
from rules_core.vehicles.statistics import VEHICLES, Vehicle
from site_calculators import Answer, Figure, Integer, Number, RowChoice, Step, calculator
from site_calculators.vehicles.participants import VEHICLE, is_running

_PURSUER = Text(fr="Poursuivant", en="Pursuer")
_QUARRY = Text(fr="Fuyard", en="Quarry")
_KMH = Text.of("{n:.1} km/h")
_PURSUER_SYNONYMS = (
    "par …",
    "avance sur …",
    "devant …",
    "by …",
    "from …",
    "ahead of …",
    "head start on …",
    "lead on …",
)
_QUARRY_SYNONYMS = (
    *("poursuit …", "poursuivre …", "rattrape …", "rattraper …", "derrière …", "retard sur …"),
    *("chasing …", "pursuing …", "catch …", "after …", "behind …"),
    *("… fuit", "… fuyant", "… sème", "… semer", "… échappe", "… poursuivi", "… poursuivie"),
    *("… flees", "… fleeing", "… outruns", "… escapes", "… escaping", "… chased", "… pursued"),
)


@calculator(
    "vehicle-chase",
    title=Text(fr="Poursuite", en="Chase"),
    rule="chases",
    synonyms=("rattraper", "catch", "fuir", "flee", "semer"),
    runs=(chase, kmh),
    fields=(
        RowChoice("pursuer", _PURSUER, "sports-car", tables=[VEHICLES], synonyms=_PURSUER_SYNONYMS),
        RowChoice("quarry", _QUARRY, "standard-car", tables=[VEHICLES], synonyms=_QUARRY_SYNONYMS),
        Number(
            "gap",
            Text(fr="Écart", en="Gap"),
            200,
            maximum=1_000_000,
            unit=Text.of("m"),
            synonyms=("avance", "retard", "distance", "lead", "ahead", "behind", "head start"),
        ),
        Integer(
            "turn_seconds",
            Text(fr="Durée du tour", en="Turn length"),
            SHORTEST_TURN_SECONDS,
            minimum=SHORTEST_TURN_SECONDS,
            maximum=LONGEST_TURN_SECONDS,
            unit=Text.of("s"),
            kept=True,
        ),
    ),
    roles={
        "pursuer": VEHICLE.role(_PURSUER, pursuer="vehicle", fits=is_running),
        "quarry": VEHICLE.role(_QUARRY, quarry="vehicle", fits=is_running),
    },
)
def vehicle_chase(pursuer: Vehicle, quarry: Vehicle, gap: float, turn_seconds: int) -> Answer:
    result = chase(pursuer, quarry, gap, turn_seconds)
    if result.turns is None:
        verdict = Text(
            fr="Le poursuivant ne rattrapera jamais le fuyard : il n'est pas plus rapide.",
            en="The pursuer never catches the quarry: it is no faster.",
        )
        working = Text(fr="L'écart de {gap} m ne se réduit pas.", en="The gap of {gap} m does not shrink.")
    elif result.turns == 0:
        verdict = Text(fr="Le poursuivant a déjà rejoint le fuyard.", en="The pursuer has already caught up.")
        working = Text(fr="Il n'y a aucun écart à combler.", en="There is no gap to close.")
    else:
        verdict = Text(
            fr="Le poursuivant rattrape le fuyard en {turns} {turns:tour|tours}.",
            en="The pursuer catches the quarry in {turns} {turns:turn|turns}.",
        )
        working = Text(
            fr="Il regagne {gain} m par tour : {gap} ÷ {gain}, arrondi au supérieur, donne {turns}.",
            en="It gains {gain} m a turn: {gap} ÷ {gain}, rounded up, gives {turns}.",
        )
    return Answer(
        verdict.format(turns=result.turns),
        tone="bad" if result.turns is None else "good",
        figures=[
            Figure("turns", result.turns, Text(fr="Tours", en="Turns")),
            Figure("pursuer_kmh", result.pursuer_kmh, _PURSUER, _KMH.format(n=result.pursuer_kmh)),
            Figure("quarry_kmh", result.quarry_kmh, _QUARRY, _KMH.format(n=result.quarry_kmh)),
        ],
        steps=[
            _speed_step(pursuer, result.pursuer_kmh, turn_seconds),
            _speed_step(quarry, result.quarry_kmh, turn_seconds),
            Step(working.format(gap=gap, gain=result.gain_per_turn, turns=result.turns), notes=[CHASE_RULING]),
        ],
    )


def _speed_step(vehicle: Vehicle, in_kmh: float, seconds: int) -> Step:
    text = Text(
        fr="{vehicle} : {speed}, soit {kmh:.1} km/h pour un tour de {seconds} s.",
        en="{vehicle}: {speed}, which is {kmh:.1} km/h for a turn of {seconds} s.",
    ).format(vehicle=vehicle, speed=VEHICLES.show(vehicle, "speed"), kmh=in_kmh, seconds=seconds)
    return Step(text, "speed")
