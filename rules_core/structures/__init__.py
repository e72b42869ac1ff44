"""Doors, walls, materials, and how to break them."""

from rules_core import RuleSet, Text

RULE_SET = RuleSet(
    id="structures",
    title=Text(fr="Structures et objets", en="Structures and objects"),
    description=Text(
        fr="Portes, murs, matériaux, et comment les briser.",
        en="Doors, walls, materials, and how to break them.",
    ),
    game=Text(fr="Starfinder, première édition", en="Starfinder, first edition"),
    rights=Text(fr="Mécanismes sous licence OGL 1.0a (Paizo)", en="Mechanics under the OGL 1.0a (Paizo)"),
    accent="#52702a",
    emblem="emblem.svg",
)
