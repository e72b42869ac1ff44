"""Vehicle combat and collisions."""

from rules_core import RuleSet, Text

RULE_SET = RuleSet(
    id="rigger",
    title=Text(fr="Combat de riggers", en="Rigger combat"),
    description=Text(fr="Combat de véhicules et collisions.", en="Vehicle combat and collisions."),
    game=Text(fr="Shadowrun, troisième édition", en="Shadowrun, third edition"),
    rights=Text(fr="Jeu propriétaire (Topps, Catalyst Game Labs)", en="Proprietary (Topps, Catalyst Game Labs)"),
    accent="#5550a8",
    emblem="emblem.svg",
)
