"""A vehicle against someone on foot."""

from collections.abc import Iterator

from rules_core import Text
from rules_core.rigger.levels import Level, impact_level
from rules_core.rigger.pedestrians import PEDESTRIAN_STEPS, STEPS_RULING, VEHICLE_STEPS, PedestrianHit, hit_pedestrian
from rules_core.rigger.resistance import Cause
from rules_core.rigger.speeds import impact_power
from site_calculators import Answer, Effect, Figure, Step, calculator
from site_calculators.rigger.inputs import HEAVY_ARMOR, speed_field
from site_calculators.rigger.participants import PERSON, RIGGED_VEHICLE, THE_PERSON, THE_VEHICLE
from site_calculators.rigger.wording import POWER, TONES, impact_level_step, kmh_step, level_figure, power_step


@calculator(
    "pedestrian-collision",
    title=Text(fr="Piéton percuté", en="Hitting a pedestrian"),
    rule="pedestrian-damage",
    synonyms=("percuter", "renverser", "écraser", "run over"),
    runs=(hit_pedestrian, impact_power, impact_level, Level.shifted),
    fields=(speed_field(45), HEAVY_ARMOR),
    roles={
        "vehicle": RIGGED_VEHICLE.role(THE_VEHICLE, "speed"),
        "person": PERSON.role(THE_PERSON, "heavy_armor"),
    },
)
def pedestrian_collision(speed: int, heavy_armor: bool) -> Answer:
    hit = hit_pedestrian(speed, heavy_armor=heavy_armor)
    pedestrian, vehicle = hit.to_pedestrian, hit.to_vehicle
    if not pedestrian:
        verdict = Text(fr="Un véhicule à l'arrêt ne blesse personne.", en="A vehicle at rest harms no one.")
    elif not vehicle:
        verdict = Text(
            fr="Le piéton doit résister à {pedestrian} ; le véhicule n'a rien.",
            en="The pedestrian must resist {pedestrian}; the vehicle is unharmed.",
        )
    else:
        verdict = Text(
            fr="Le piéton doit résister à {pedestrian}, et le véhicule à {vehicle}.",
            en="The pedestrian must resist {pedestrian}, and the vehicle {vehicle}.",
        )
    hits = [("person", pedestrian, Cause.RUN_OVER), ("vehicle", vehicle, Cause.COLLISION)]
    return Answer(
        verdict.format(pedestrian=pedestrian, vehicle=vehicle),
        tone=TONES[hit.pedestrian_level],
        figures=[
            Figure("power", hit.power, POWER),
            level_figure(
                "pedestrian_level",
                hit.pedestrian_level,
                Text(fr="Piéton", en="Pedestrian"),
                vehicle=False,
            ),
            level_figure("vehicle_level", hit.vehicle_level, THE_VEHICLE, vehicle=True),
        ],
        steps=list(_steps(speed, hit, heavy_armor=heavy_armor)),
        effects=[Effect(role, "struck", {"damage": damage, "cause": cause}) for role, damage, cause in hits if damage],
    )


def _steps(speed: int, hit: PedestrianHit, *, heavy_armor: bool) -> Iterator[Step]:
    if hit.speed_level is Level.NONE:
        yield Step(Text(fr="Sans vitesse, pas de choc.", en="No speed, no impact."), notes=[STEPS_RULING])
        return
    yield power_step(speed, hit.power, "pedestrian-damage")
    yield impact_level_step(speed, hit.speed_level)
    if heavy_armor:
        text = Text(
            fr="Grâce à son armure, le piéton en reste à {level}.",
            en="Armor keeps the pedestrian at {level}.",
        )
    elif hit.pedestrian_level is hit.speed_level:
        text = Text(fr="Piéton : il n'y a rien au-dessus de {level}.", en="Pedestrian: nothing is above {level}.")
    else:
        text = Text(
            fr="Piéton : Niveau {steps:+}, soit {level}.",
            en="Pedestrian: Level {steps:+}, which is {level}.",
        )
    yield Step(
        text.format(steps=PEDESTRIAN_STEPS, level=hit.pedestrian_level),
        "pedestrian-damage",
        [STEPS_RULING],
    )
    if hit.vehicle_level is Level.NONE:
        text = Text(
            fr="Véhicule : Niveau {steps:+}, soit aucun dégât.", en="Vehicle: Level {steps:+}, which is no damage."
        )
    else:
        text = Text(fr="Véhicule : Niveau {steps:+}, soit {level}.", en="Vehicle: Level {steps:+}, which is {level}.")
    yield Step(text.format(steps=VEHICLE_STEPS, level=hit.vehicle_level), "damage-to-the-vehicle")
    yield kmh_step(speed)
