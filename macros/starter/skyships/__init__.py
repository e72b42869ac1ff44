"""An invented game. Paravent finds every table, note and calculator in this folder's modules."""

from rules_core import RuleSet, Text

RULE_SET = RuleSet(
    id="skyships",
    title=Text(fr="Navires du ciel", en="Skyships"),
    description=Text(fr="Des voiliers qui volent, et des tempêtes.", en="Ships that fly, and storms."),
    game=Text(fr="Un jeu inventé pour l'exemple", en="A game invented as an example"),
    rights=Text(fr="À vous de le modifier", en="Yours to change"),
    accent="#2468a8",
    emblem="emblem.svg",
)
