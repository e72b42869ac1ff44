"""A weapon or a manipulation spell against a vehicle."""

from collections.abc import Iterator

from rules_core import Text
from rules_core.rigger import attacks, pools
from rules_core.rigger.attacks import NO_EFFECT_SUPPLEMENT, Attack, Penetration
from rules_core.rigger.codes import Damage
from rules_core.rigger.levels import Level
from rules_core.rigger.resistance import Cause
from site_calculators import Answer, Effect, Step, calculator
from site_calculators.rigger import inputs, wording
from site_calculators.rigger.former_links import SCENE
from site_calculators.rigger.participants import RIGGED_VEHICLE, THE_VEHICLE, THE_WEAPON, WEAPON


@calculator(
    "vehicle-attack",
    title=Text(fr="Attaque contre un véhicule", en="Attack on a vehicle"),
    rule="weapons",
    synonyms=("tir", "shot", "shoot"),
    runs=(attacks.attack_vehicle, attacks.penetrate, Level.shifted, pools.target_number),
    fields=(inputs.damage_field(Damage(14, Level.SERIOUS)), inputs.rating("armor", 2), inputs.ATTACK, SCENE),
    roles={
        "weapon": WEAPON.role(THE_WEAPON, "damage", "attack"),
        "vehicle": RIGGED_VEHICLE.role(THE_VEHICLE, "armor"),
    },
)
def vehicle_attack(damage: Damage, armor: int, attack: Attack) -> Answer:
    hit = attacks.attack_vehicle(damage, armor, attack)
    if hit.damage:
        verdict = Text(
            fr="L'attaque passe : le véhicule doit résister à {left}, contre un SR de {tn}.",
            en="The attack gets through: the vehicle must resist {left}, at TN {tn}.",
        )
    elif hit.level is Level.NONE:
        verdict = Text(
            fr="L'attaque est sans effet : des dégâts Légers n'entament pas un véhicule.",
            en="The attack has no effect: Light damage cannot hurt a vehicle.",
        )
    else:
        verdict = Text(
            fr="L'attaque est sans effet : il ne lui reste aucune Puissance.",
            en="The attack has no effect: it has no Power left.",
        )
    return Answer(
        verdict.format(left=hit.damage, tn=hit.target_number),
        tone=wording.TONES[hit.level_left],
        figures=wording.penetration_figures(hit, vehicle=True),
        steps=list(_steps(damage, armor, attack, hit)),
        effects=[Effect("vehicle", "struck", {"damage": hit.damage, "cause": Cause.ATTACK})],
    )


def _steps(damage: Damage, armor: int, attack: Attack, hit: Penetration) -> Iterator[Step]:
    rule = "anti-vehicle" if attack is Attack.ANTI_VEHICLE else "weapons"
    if attack is Attack.ANTI_VEHICLE:
        text = Text(
            fr="Le Niveau reste {level}. Armor : {armor} ÷ {divisor}, arrondi à l'inférieur, soit {counted}.",
            en="The Level stays {level}. Armor: {armor} ÷ {divisor}, rounded down, is {counted}.",
        ).format(level=hit.level, armor=armor, divisor=attacks.ANTI_VEHICLE_ARMOR_DIVISOR, counted=hit.protection)
    elif hit.level is Level.NONE:
        text = Text(
            fr="Le Niveau baisse, et il n'y a rien sous Léger.",
            en="The Level drops, and nothing is under Light.",
        )
    else:
        text = Text(
            fr="Le Niveau tombe à {level}. Puissance : {power} ÷ {divisor}, arrondi à l'inférieur, soit {halved}.",
            en="The Level drops to {level}. Power: {power} ÷ {divisor}, rounded down, is {halved}.",
        ).format(level=hit.level, power=damage.power, divisor=attacks.POWER_DIVISOR, halved=hit.power)
    yield Step(text, rule, [NO_EFFECT_SUPPLEMENT])
    if hit.level is not Level.NONE:
        yield from wording.penetration_steps(hit, rule)
