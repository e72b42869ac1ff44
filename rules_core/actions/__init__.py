"""The combat actions open to every character."""

from rules_core import RuleSet, Text

RULE_SET = RuleSet(
    id="actions",
    title=Text(fr="Actions spéciales", en="Special actions"),
    description=Text(
        fr="Les actions de combat ouvertes à tous les personnages.",
        en="The combat actions open to every character.",
    ),
    game=Text(fr="Chroniques Oubliées Galactiques", en="Chroniques Oubliées Galactiques"),
    rights=Text(fr="Jeu propriétaire (Black Book Éditions)", en="Proprietary (Black Book Éditions)"),
    accent="#b8431a",
    emblem="emblem.svg",
)
