"""An attack on someone inside a vehicle."""

from rules_core import Text
from rules_core.rigger import attacks, pools
from rules_core.rigger.codes import Damage
from rules_core.rigger.levels import Level
from rules_core.rigger.resistance import Cause
from site_calculators import Answer, Effect, Step, calculator
from site_calculators.rigger import inputs, wording
from site_calculators.rigger.participants import PERSON, RIGGED_VEHICLE, THE_PERSON, THE_VEHICLE, THE_WEAPON, WEAPON


@calculator(
    "passenger-attack",
    title=Text(fr="Attaque contre un passager", en="Attack on a passenger"),
    rule="attacking-a-passenger",
    synonyms=("tir", "shot", "shoot", "conducteur", "pilote", "driver"),
    runs=(attacks.attack_passenger, attacks.penetrate, pools.target_number),
    fields=(inputs.damage_field(Damage(9, Level.MODERATE)), inputs.rating("armor", 2), inputs.rating("body", 3)),
    roles={
        "weapon": WEAPON.role(THE_WEAPON, "damage"),
        "person": PERSON.role(THE_PERSON),
        "vehicle": RIGGED_VEHICLE.role(THE_VEHICLE, "armor", "body"),
    },
)
def passenger_attack(damage: Damage, armor: int, body: int) -> Answer:
    hit = attacks.attack_passenger(damage, armor, body)
    reached = Text(
        fr="L'attaque atteint le passager, qui doit résister à {left}.",
        en="The attack reaches the passenger, who must resist {left}.",
    )
    stopped = Text(
        fr="Le véhicule arrête l'attaque : le passager est indemne.",
        en="The vehicle stops the attack: the passenger is unhurt.",
    )
    shield = Text(
        fr="Entre l'Armor ({armor}) et le Body ({body}) du véhicule, on retient {best}. Le Niveau ne change pas.",
        en="Of the vehicle's Armor ({armor}) and Body ({body}), use {best}. The Level does not change.",
    ).format(armor=armor, body=body, best=hit.protection)
    return Answer(
        reached.format(left=hit.damage) if hit.damage else stopped,
        tone=wording.TONES[hit.level_left],
        figures=wording.penetration_figures(hit, vehicle=False),
        steps=[
            Step(shield, "attacking-a-passenger", [] if hit.damage else [attacks.UNHURT_SUPPLEMENT]),
            *wording.penetration_steps(hit, "attacking-a-passenger"),
        ],
        effects=[Effect("person", "struck", {"damage": hit.damage, "cause": Cause.ATTACK})] if hit.damage else [],
    )
