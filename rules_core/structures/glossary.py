"""The game's terms."""

from rules_core import Term, Text
from rules_core.structures.breaking import BROKEN_DC_DROP, MODIFIER_OFFSET
from rules_core.structures.checks import CHECK_DIE
from rules_core.structures.objects import INANIMATE_DEXTERITY, INANIMATE_DEXTERITY_MODIFIER

TERMS = (
    Term(
        "difficulty-class",
        Text(fr="Degré de difficulté", en="Difficulty class"),
        Text(
            fr="Le total qu'un test doit atteindre, avec un d{die} et son modificateur.",
            en="The total that a check must reach, with a d{die} and its modifier.",
        ).format(die=CHECK_DIE),
        rule="checks",
        abbreviation=Text(fr="DD", en="DC"),
    ),
    Term(
        "break-dc",
        Text(fr="DD Briser", en="Break DC"),
        Text(
            fr="Le DD du test de Force qui fait céder un objet d'un seul coup.",
            en="The DC of the Strength check that makes an object give way all at once.",
        ),
        rule="strength-check",
        synonyms=("enfoncer", "défoncer", "forcer", "break down", "kick in", "bash", "force open"),
    ),
    Term(
        "hardness",
        Text(fr="Solidité", en="Hardness"),
        Text(
            fr="Ce qu'un objet retranche aux dégâts de chaque coup.",
            en="What an object takes off the damage of every hit.",
        ),
        rule="hardness",
        synonyms=("dureté", "toughness"),
    ),
    Term(
        "hit-points",
        Text(fr="Points de vie", en="Hit points"),
        Text(
            fr="Les dégâts qu'un objet peut encaisser, solidité déduite, avant d'être détruit.",
            en="The damage that an object can take, after hardness, before it is destroyed.",
        ),
        rule="hit-points",
        abbreviation=Text(fr="PV", en="HP"),
        synonyms=("pdv", "points de résistance", "hitpoints", "health"),
    ),
    Term(
        "stuck",
        Text(fr="Coincée", en="Stuck"),
        Text(
            fr="Se dit d'une porte qui résiste sans être verrouillée. La table lui donne son propre DD Briser.",
            en="Said of a door that will not open, though it is not locked. The table gives a break DC for it.",
        ),
        rule="doors",
        synonyms=("bloquée", "jammed"),
    ),
    Term(
        "locked",
        Text(fr="Verrouillée", en="Locked"),
        Text(
            fr="Se dit d'une porte que retient sa serrure. La table lui donne son propre DD Briser.",
            en="Said of a door that its lock holds shut. The table gives a break DC for it.",
        ),
        rule="doors",
        synonyms=("fermée à clé", "bolted"),
    ),
    Term(
        "lock",
        Text(fr="Serrure", en="Lock"),
        Text(
            fr="Elle s'ouvre par un test d'Informatique ou d'Ingénierie, ou se détruit avec une arme.",
            en="It is opened with a Computers or Engineering check, or destroyed with a weapon.",
        ),
        rule="locks",
        synonyms=("crocheter", "crochetage", "verrou", "cadenas", "lockpick", "lockpicking", "padlock"),
    ),
    Term(
        "airlock",
        Text(fr="Sas", en="Airlock"),
        Text(fr="La plus résistante des portes de la table.", en="The toughest door in the table."),
        rule="doors",
        synonyms=("écoutille", "hatch", "air lock"),
    ),
    Term(
        "light-fixture",
        Text(fr="Luminaire", en="Light fixture"),
        Text(
            fr="Une source de lumière installée, que l'on peut frapper ou briser.",
            en="A fitted source of light, which can be struck or broken.",
        ),
        rule="light-fixtures",
        synonyms=("lampe", "ampoule", "plafonnier", "néon", "lamp", "light bulb"),
    ),
    Term(
        "broken",
        Text(fr="Cassé", en="Broken"),
        Text(
            fr="L'état d'un objet qui a perdu plus de la moitié de ses PV. Son DD Briser baisse de {n}.",
            en="The condition of an object that has lost more than half its HP. Its break DC is {n} lower.",
        ).format(n=BROKEN_DC_DROP),
        rule="broken",
    ),
    Term(
        "destroyed",
        Text(fr="Détruit", en="Destroyed"),
        Text(
            fr="L'état d'un objet qui n'a plus de PV. Il ne fonctionne plus, et ne se répare pas.",
            en="The condition of an object with no HP left. It no longer works, and cannot be repaired.",
        ),
        rule="hit-points",
    ),
    Term(
        "vulnerable",
        Text(fr="Vulnérable", en="Vulnerable"),
        Text(
            fr="Se dit d'un objet contre lequel une attaque double ses dégâts ou ignore la solidité.",
            en="Said of an object against which an attack deals double damage or ignores hardness.",
        ),
        rule="vulnerabilities",
        synonyms=("point faible", "weakness"),
    ),
    Term(
        "penetrating",
        Text(fr="Pénétrante", en="Penetrating"),
        Text(
            fr="Se dit d'une arme qui ignore autant de points de solidité qu'elle a de niveaux.",
            en="Said of a weapon that ignores as much hardness as its item level.",
        ),
        rule="penetration",
        synonyms=("pénétration", "penetration"),
    ),
    Term(
        "armor-class",
        Text(fr="Classe d'armure", en="Armor Class"),
        Text(
            fr="Le total qu'un jet d'attaque doit atteindre pour toucher.",
            en="The total that an attack roll must reach to hit.",
        ),
        rule="armor-class",
        abbreviation=Text(fr="CA", en="AC"),
    ),
    Term(
        "saving-throw",
        Text(fr="Jet de sauvegarde", en="Saving throw"),
        Text(
            fr="Un jet pour résister à un effet. Un objet y ajoute son niveau ; sans niveau, il n'y a pas droit.",
            en="A roll to resist an effect. An object adds its level, and gets no save if it has none.",
        ),
        rule="saving-throws",
        synonyms=("JdS", "JS", "save", "saves"),
    ),
    Term(
        "sunder",
        Text(fr="Manœuvre Destruction", en="Sunder maneuver"),
        Text(
            fr="La manœuvre qui sert à frapper un objet ou une arme.",
            en="The maneuver used to strike an object or a weapon.",
        ),
        rule="sunder",
        synonyms=("fracasser", "démolir", "smash"),
    ),
    Term(
        "full-action",
        Text(fr="Action complexe", en="Full action"),
        Text(
            fr="Le type d'action qu'il faut consacrer à viser un objet.",
            en="The kind of action that aiming at an object takes.",
        ),
        rule="aiming",
        synonyms=("full-round action",),
    ),
    Term(
        "sturdy",
        Text(fr="Robuste", en="Sturdy"),
        Text(
            fr="Se dit d'un équipement fait pour encaisser, comme une arme ou une armure.",
            en="Said of equipment that is built to take blows, such as weapons and armor.",
        ),
        rule="equipment",
    ),
    Term(
        "item-level",
        Text(fr="Niveau de l'objet", en="Item level"),
        Text(
            fr="Le niveau d'un équipement, dont découlent sa solidité et ses PV.",
            en="The level of a piece of equipment, which sets its hardness and HP.",
        ),
        rule="equipment",
        synonyms=("niveau d'objet", "ilvl"),
    ),
    Term(
        "unattended",
        Text(fr="Abandonné", en="Unattended"),
        Text(
            fr="Se dit d'un objet que personne ne porte ni ne tient.",
            en="Said of an object that no one wears or holds.",
        ),
        rule="unattended",
        synonyms=("sans surveillance",),
    ),
    Term(
        "size",
        Text(fr="Taille", en="Size"),
        Text(
            fr="Celle d'un objet modifie sa CA. Celle d'une créature modifie ses tests pour briser.",
            en="An object's modifies its AC. A creature's modifies its checks to break things.",
        ),
        rule="size",
        synonyms=("gabarit",),
    ),
    Term(
        "strength",
        Text(fr="Force", en="Strength"),
        Text(
            fr="La caractéristique dont le modificateur s'ajoute aux tests pour briser un objet.",
            en="The ability whose modifier is added to checks to break an object.",
        ),
        rule="strength-check",
        synonyms=("STR",),
    ),
    Term(
        "strength-score",
        Text(fr="Valeur de Force", en="Strength score"),
        Text(
            fr="Le nombre dont on tire le modificateur de Force : sa moitié, arrondie à l'inférieur, moins {n}.",
            en="The number that gives the Strength modifier: half of it, rounded down, less {n}.",
        ).format(n=MODIFIER_OFFSET),
        rule="strength-score",
        synonyms=("score de Force", "ability score"),
    ),
    Term(
        "dexterity",
        Text(fr="Dextérité", en="Dexterity"),
        Text(
            fr="La caractéristique dont le modificateur s'ajoute à la CA. Un objet inanimé a {score} ({modifier:+}).",
            en="The ability whose modifier is added to AC. An inanimate object has {score} ({modifier:+}).",
        ).format(score=INANIMATE_DEXTERITY, modifier=INANIMATE_DEXTERITY_MODIFIER),
        rule="armor-class",
        synonyms=("DEX",),
    ),
    Term(
        "computers",
        Text(fr="Informatique", en="Computers"),
        Text(
            fr="La compétence qui ouvre les serrures électroniques. Elle sert aussi à réparer.",
            en="The skill that opens electronic locks. It is also used for repairs.",
        ),
        rule="locks",
        synonyms=("pirater", "piratage", "hack", "hacking"),
    ),
    Term(
        "engineering",
        Text(fr="Ingénierie", en="Engineering"),
        Text(
            fr="La compétence qui ouvre les serrures mécaniques. Elle sert aussi à réparer.",
            en="The skill that opens mechanical locks. It is also used for repairs.",
        ),
        rule="locks",
    ),
    Term(
        "athletics",
        Text(fr="Athlétisme", en="Athletics"),
        Text(
            fr="La compétence qui sert à gravir un mur, contre son DD Escalade.",
            en="The skill used to climb a wall, against its climb DC.",
        ),
        rule="climbing",
        synonyms=("escalade", "escalader", "grimper", "climb", "climbing"),
    ),
    Term(
        "adamantine",
        Text(fr="Adamantium", en="Adamantine"),
        Text(
            fr="Un métal rare et précieux, presque indestructible à l'état pur.",
            en="A rare and precious metal, next to indestructible when pure.",
        ),
        rule="adamantine",
        synonyms=("adamantite", "adamant", "glaucite"),
    ),
    Term(
        "polycarbon",
        Text(fr="Polycarbone", en="Polycarbon"),
        Text(
            fr="Un polymère très résistant, parfois transparent.",
            en="A very tough polymer, sometimes transparent.",
        ),
        rule="polycarbon",
        synonyms=("polycarbonate",),
    ),
    Term(
        "darkvision",
        Text(fr="Vision dans le noir", en="Darkvision"),
        Text(
            fr="Le sens des créatures qui voient sans lumière.",
            en="The sense of creatures that see without light.",
        ),
        rule="darkness",
        synonyms=("vision nocturne", "nyctalopie", "infravision", "night vision", "dark vision"),
    ),
    Term(
        "game-master",
        Text(fr="Maître de jeu", en="Game master"),
        Text(
            fr="La personne qui mène la partie, et qui fixe ce que les tables ne donnent pas.",
            en="The person who runs the game, and who sets whatever the tables do not give.",
        ),
        rule="strength-check",
        abbreviation=Text(fr="MJ", en="GM"),
    ),
)
