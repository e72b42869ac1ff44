"""A vehicle against a barrier."""

from collections.abc import Iterator

from rules_core import SPACE, Text
from rules_core.rigger import barriers
from rules_core.rigger.barriers import BARRIERS, BarrierHit, hit_barrier
from rules_core.rigger.codes import HIGHEST_POWER
from rules_core.rigger.levels import impact_level
from site_calculators import Answer, Effect, Figure, PickedInteger, Step, YesNo, calculator
from site_calculators.rigger.inputs import speed_field
from site_calculators.rigger.participants import BARRIER, BARRIER_RATING, RIGGED_VEHICLE, THE_BARRIER, THE_VEHICLE
from site_calculators.rigger.wording import POWER, SPEED, TONES, impact_level_step, kmh_step, level_figure
from site_calculators.screen import SET_FACTS


@calculator(
    "barrier-collision",
    title=Text(fr="Choc contre une barrière", en="Barrier collision"),
    rule="breaking-through",
    synonyms=("mur", "wall", "obstacle", "traverser", "through"),
    runs=(hit_barrier, impact_level),
    fields=(
        speed_field(85),
        PickedInteger(
            "barrier",
            BARRIER_RATING,
            BARRIERS["average-material"].rating,
            table=BARRIERS,
            column="rating",
            maximum=HIGHEST_POWER,
            term="barrier-rating",
        ),
        YesNo("belted", Text(fr="Passagers attachés", en="Passengers belted in"), True, term="seat-belt"),
    ),
    roles={
        "vehicle": RIGGED_VEHICLE.role(THE_VEHICLE, "speed"),
        "barrier": BARRIER.role(THE_BARRIER, barrier="rating"),
    },
)
def barrier_collision(speed: int, barrier: int, belted: bool) -> Answer:
    hit = hit_barrier(speed, barrier, belted=belted)
    after, lost = SPEED.format(n=hit.speed_after), SPEED.format(n=hit.speed_lost)
    return Answer(
        _verdict(speed, hit).format(damage=hit.damage, after=after),
        tone=TONES[hit.level],
        figures=[
            Figure("breaks_through", hit.breaks_through, Text(fr="Traverse", en="Breaks through")),
            Figure("speed_after", hit.speed_after, Text(fr="Vitesse restante", en="Speed left"), after),
            Figure("speed_lost", hit.speed_lost, Text(fr="Vitesse perdue", en="Speed lost"), lost),
            Figure("power", hit.power, POWER),
            level_figure("level", hit.level, vehicle=True),
            Figure(
                "passengers_exempt",
                hit.passengers_exempt,
                Text(fr="Passagers épargnés", en="Passengers exempt"),
            ),
        ],
        steps=list(_steps(speed, hit)),
        effects=[
            Effect("vehicle", "struck", {"damage": hit.damage, "cause": hit.cause}),
            Effect("vehicle", SET_FACTS, {"speed": hit.speed_after}),
        ],
    )


def _verdict(speed: int, hit: BarrierHit) -> Text:
    if not speed:
        return Text(
            fr="Le véhicule est à l'arrêt : il n'y a pas de choc.",
            en="The vehicle is at rest: nothing is hit.",
        )
    if not hit.damage:
        return Text(
            fr="Le véhicule traverse sans ralentir et sans dégâts.",
            en="The vehicle goes through without slowing down, and takes no damage.",
        )
    if not hit.breaks_through:
        return Text(
            fr="La barrière tient : le véhicule s'arrête net et doit résister à {damage}.",
            en="The barrier holds: the vehicle stops dead and must resist {damage}.",
        )
    if hit.speed_after and hit.passengers_exempt:
        return Text(
            fr="Le véhicule traverse, ressort à {after} et doit résister à {damage} ; les passagers attachés n'ont "
            "rien.",
            en="The vehicle smashes through, comes out at {after} and must resist {damage}; belted passengers are "
            "unhurt.",
        )
    if hit.speed_after:
        return Text(
            fr="Le véhicule traverse, ressort à {after} et doit résister à {damage}.",
            en="The vehicle smashes through, comes out at {after} and must resist {damage}.",
        )
    if hit.passengers_exempt:
        return Text(
            fr="Le véhicule traverse de justesse, s'immobilise et doit résister à {damage} ; les passagers attachés "
            "n'ont rien.",
            en="The vehicle only just breaks through, comes to a halt and must resist {damage}; belted passengers are "
            "unhurt.",
        )
    return Text(
        fr="Le véhicule traverse de justesse, s'immobilise et doit résister à {damage}.",
        en="The vehicle only just breaks through, comes to a halt and must resist {damage}.",
    )


def _steps(speed: int, hit: BarrierHit) -> Iterator[Step]:
    needed = Text(
        fr="Pour traverser, il faut {rating} × {factor} = {needed} m/tour.",
        en="Breaking through takes {rating} × {factor} = {needed} m/turn.",
    ).format(rating=hit.power, factor=barriers.SPEED_PER_RATING, needed=hit.speed_needed)
    outcome = Text(fr="À {speed}, le véhicule ne passe pas.", en="At {speed}, the vehicle falls short.")
    if hit.breaks_through:
        outcome = Text(
            fr="À {speed}, il passe et garde {after}.",
            en="At {speed}, it is through with {after} left.",
        )
    yield Step(
        SPACE.join([needed, outcome.format(speed=speed, after=hit.speed_after)]),
        "breaking-through",
        [barriers.TIE_VARIANT] if hit.damage and speed == hit.speed_needed else [],
    )
    if not hit.damage:
        yield Step(
            Text(fr="Sans vitesse perdue, pas de dégâts.", en="No speed lost, no damage."),
            "barrier-damage",
        )
        return
    text = Text(
        fr="La Puissance est l'indice de Barrière, {power}. Le Niveau dépend de la vitesse perdue.",
        en="The Power is the Barrier Rating, {power}. The Level follows the speed lost.",
    )
    yield Step(text.format(power=hit.power), "barrier-damage")
    yield impact_level_step(hit.speed_lost, hit.level)
    yield Step(_passengers(hit), "seat-belts")
    text = Text(fr="Un éventuel test de crash se fera à {after}.", en="Any crash test will be made at {after}.")
    yield Step(text.format(after=SPEED.format(n=hit.speed_after)), notes=[barriers.SPEED_LEFT_RULING])
    yield kmh_step(speed)


def _passengers(hit: BarrierHit) -> Text:
    if hit.passengers_exempt:
        return Text(
            fr="Le véhicule a traversé : les passagers attachés ne subissent rien.",
            en="The vehicle broke through, so belted passengers take nothing.",
        )
    if hit.breaks_through:
        return Text(
            fr="Sans ceinture, les passagers résisteront à ce que le véhicule n'aura pas absorbé.",
            en="With no belts on, the passengers will resist what the vehicle does not absorb.",
        )
    return Text(
        fr="Attachés ou non, les passagers résisteront à ce que le véhicule n'aura pas absorbé.",
        en="Belted or not, the passengers will resist what the vehicle does not absorb.",
    )
