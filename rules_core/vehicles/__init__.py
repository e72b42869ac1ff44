"""Vehicle statistics and damage thresholds. The game's dice are unknown, so rolls are inputs."""

from rules_core import RuleSet, Text

RULE_SET = RuleSet(
    id="vehicles",
    title=Text(fr="Véhicules", en="Vehicles"),
    description=Text(
        fr="Caractéristiques des véhicules et seuils de dégâts.",
        en="Vehicle statistics and damage thresholds.",
    ),
    game=Text(fr="Un jeu français à réserve de dés, non identifié", en="A French dice-pool game, not identified"),
    rights=Text(fr="Droits inconnus", en="Rights unknown"),
    accent="#14707c",
    emblem="emblem.svg",
)
