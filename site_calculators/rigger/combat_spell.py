"""A combat spell against a vehicle."""

from rules_core import Text
from rules_core.rigger.attacks import SPELL_ARMOR_DIVISOR, SPELL_BASE_TN, cast_combat_spell
from site_calculators import Answer, Figure, Step, calculator
from site_calculators.rigger.inputs import rating
from site_calculators.rigger.participants import RIGGED_VEHICLE, THE_VEHICLE
from site_calculators.rigger.wording import TN


@calculator(
    "combat-spell",
    title=Text(fr="Sort de Combat", en="Combat spell"),
    rule="combat-spells",
    synonyms=("mage", "magicien", "cast", "powerbolt", "manabolt"),
    runs=(cast_combat_spell,),
    fields=(rating("body", 3), rating("armor", 2)),
    roles={"vehicle": RIGGED_VEHICLE.role(THE_VEHICLE, "body", "armor")},
)
def combat_spell(body: int, armor: int) -> Answer:
    spell = cast_combat_spell(body, armor)
    verdict = Text(
        fr="Contre ce véhicule, un sort de Combat se lance avec un SR de {tn}.",
        en="Against this vehicle, a combat spell is cast at TN {tn}.",
    )
    halved = Text(
        fr="Armor : {armor} ÷ {divisor}, arrondi à l'inférieur, soit {counted}.",
        en="Armor: {armor} ÷ {divisor}, rounded down, is {counted}.",
    ).format(armor=armor, divisor=SPELL_ARMOR_DIVISOR, counted=spell.armor_counted)
    total = Text(
        fr="SR : {base} + {body} de Body + {counted} d'Armor = {tn}.",
        en="TN: {base} + {body} for Body + {counted} for Armor = {tn}.",
    ).format(base=SPELL_BASE_TN, body=body, counted=spell.armor_counted, tn=spell.target_number)
    return Answer(
        verdict.format(tn=spell.target_number),
        figures=[Figure("target_number", spell.target_number, TN)],
        steps=[Step(halved, "combat-spells"), Step(total, "combat-spells")],
    )
