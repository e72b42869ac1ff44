"""The hit points that a thickness of some material has."""

from rules_core import SPACE, Text
from rules_core.structures.columns import LENGTH
from rules_core.structures.materials import LAYER_CM, THICKNESS_RULING, Material, slab
from site_calculators import Answer, Step, calculator
from site_calculators.structures.inputs import MATERIAL, MOST_HP, THICKNESS
from site_calculators.structures.wording import hardness_and_hp_figures, smashing_step


@calculator(
    "material-thickness",
    title=Text(fr="PV selon l'épaisseur", en="HP by thickness"),
    rule="thickness",
    runs=(slab,),
    fields=(MATERIAL, THICKNESS),
)
def material_thickness(material: Material, thickness: float) -> Answer:
    piece = slab(material, thickness)
    numbers = {
        "name": material,
        "thickness": LENGTH.show(thickness),
        "layer": LENGTH.show(LAYER_CM),
        "rate": material.hit_points,
        "hardness": piece.hardness,
        "scaled": piece.scaled_hit_points,
        "hp": piece.hit_points,
    }
    hardness = Text(
        fr="La solidité est celle du matériau, quelle que soit l'épaisseur : {hardness}.",
        en="Hardness is the material's, whatever the thickness: {hardness}.",
    )
    scaled = Text(
        fr="À {rate} PV par {layer}, une épaisseur de {thickness} donne {scaled} PV, en arrondissant à l'inférieur.",
        en="At {rate} HP per {layer}, a thickness of {thickness} gives {scaled} HP, rounded down.",
    ).format(**numbers)
    if piece.scaled_hit_points < piece.hit_points:
        scaled = SPACE.join(
            [scaled, Text(fr="Le minimum est de {hp}.", en="The minimum is {hp}.").format(hp=piece.hit_points)]
        )
    steps = [
        Step(hardness.format(**numbers), "material-table"),
        Step(scaled, "thickness", [THICKNESS_RULING]),
    ]
    can_smash = piece.hit_points <= MOST_HP
    if not can_smash:
        too_many = Text(
            fr="Le calculateur de coups s'arrête à {n} PV.",
            en="The smashing calculator stops at {n} HP.",
        ).format(n=MOST_HP)
        steps.append(Step(too_many))
    return Answer(
        Text(
            fr="{name} : une épaisseur de {thickness} donne {hp} PV, pour une solidité de {hardness}.",
            en="{name}: a thickness of {thickness} gives {hp} HP, at hardness {hardness}.",
        ).format(**numbers),
        figures=hardness_and_hp_figures(piece.hardness, piece.hit_points),
        steps=steps,
        next_steps=[smashing_step(piece.hardness, piece.hit_points)] if can_smash else [],
    )
