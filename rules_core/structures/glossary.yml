# The game's terms. A number is never typed here: `values` names it in the rule set's Python.

difficulty-class:
  name: {fr: Degré de difficulté, en: Difficulty class}
  definition:
    fr: Le total qu'un test doit atteindre, avec un d{die} et son modificateur.
    en: The total that a check must reach, with a d{die} and its modifier.
  rule: checks
  abbreviation: {fr: DD, en: DC}
  values:
    die: checks.CHECK_DIE

break-dc:
  name: {fr: DD Briser, en: Break DC}
  definition:
    fr: Le DD du test de Force qui fait céder un objet d'un seul coup.
    en: The DC of the Strength check that makes an object give way all at once.
  rule: strength-check
  synonyms: [enfoncer, défoncer, forcer, break down, kick in, bash, force open]

hardness:
  name: {fr: Solidité, en: Hardness}
  definition:
    fr: Ce qu'un objet retranche aux dégâts de chaque coup.
    en: What an object takes off the damage of every hit.
  rule: hardness
  synonyms: [dureté, toughness]

hit-points:
  name: {fr: Points de vie, en: Hit points}
  definition:
    fr: Les dégâts qu'un objet peut encaisser, solidité déduite, avant d'être détruit.
    en: The damage that an object can take, after hardness, before it is destroyed.
  rule: hit-points
  abbreviation: {fr: PV, en: HP}
  synonyms: [pdv, points de résistance, hitpoints, health]

stuck:
  name: {fr: Coincée, en: Stuck}
  definition:
    fr: Se dit d'une porte qui résiste sans être verrouillée. La table lui donne son propre DD Briser.
    en: Said of a door that will not open, though it is not locked. The table gives a break DC for it.
  rule: doors
  synonyms: [bloquée, jammed]

locked:
  name: {fr: Verrouillée, en: Locked}
  definition:
    fr: Se dit d'une porte que retient sa serrure. La table lui donne son propre DD Briser.
    en: Said of a door that its lock holds shut. The table gives a break DC for it.
  rule: doors
  synonyms: [fermée à clé, bolted]

lock:
  name: {fr: Serrure, en: Lock}
  definition:
    fr: Elle s'ouvre par un test d'Informatique ou d'Ingénierie, ou se détruit avec une arme.
    en: It is opened with a Computers or Engineering check, or destroyed with a weapon.
  rule: locks
  synonyms: [crocheter, crochetage, verrou, cadenas, lockpick, lockpicking, padlock]

airlock:
  name: {fr: Sas, en: Airlock}
  definition:
    fr: La plus résistante des portes de la table.
    en: The toughest door in the table.
  rule: doors
  synonyms: [écoutille, hatch, air lock]

light-fixture:
  name: {fr: Luminaire, en: Light fixture}
  definition:
    fr: Une source de lumière installée, que l'on peut frapper ou briser.
    en: A fitted source of light, which can be struck or broken.
  rule: light-fixtures
  synonyms: [lampe, ampoule, plafonnier, néon, lamp, light bulb]

broken:
  name: {fr: Cassé, en: Broken}
  definition:
    fr: L'état d'un objet qui a perdu plus de la moitié de ses PV. Son DD Briser baisse de {n}.
    en: The condition of an object that has lost more than half its HP. Its break DC is {n} lower.
  rule: broken
  values:
    n: breaking.BROKEN_DC_DROP

destroyed:
  name: {fr: Détruit, en: Destroyed}
  definition:
    fr: L'état d'un objet qui n'a plus de PV. Il ne fonctionne plus, et ne se répare pas.
    en: The condition of an object with no HP left. It no longer works, and cannot be repaired.
  rule: hit-points

vulnerable:
  name: {fr: Vulnérable, en: Vulnerable}
  definition:
    fr: Se dit d'un objet contre lequel une attaque double ses dégâts ou ignore la solidité.
    en: Said of an object against which an attack deals double damage or ignores hardness.
  rule: vulnerabilities
  synonyms: [point faible, weakness]

penetrating:
  name: {fr: Pénétrante, en: Penetrating}
  definition:
    fr: Se dit d'une arme qui ignore autant de points de solidité qu'elle a de niveaux.
    en: Said of a weapon that ignores as much hardness as its item level.
  rule: penetration
  synonyms: [pénétration, penetration]

armor-class:
  name: {fr: Classe d'armure, en: Armor Class}
  definition:
    fr: Le total qu'un jet d'attaque doit atteindre pour toucher.
    en: The total that an attack roll must reach to hit.
  rule: armor-class
  abbreviation: {fr: CA, en: AC}

saving-throw:
  name: {fr: Jet de sauvegarde, en: Saving throw}
  definition:
    fr: Un jet pour résister à un effet. Un objet y ajoute son niveau ; sans niveau, il n'y a pas droit.
    en: A roll to resist an effect. An object adds its level, and gets no save if it has none.
  rule: saving-throws
  synonyms: [JdS, JS, save, saves]

sunder:
  name: {fr: Manœuvre Destruction, en: Sunder maneuver}
  definition:
    fr: La manœuvre qui sert à frapper un objet ou une arme.
    en: The maneuver used to strike an object or a weapon.
  rule: sunder
  synonyms: [fracasser, démolir, smash]

full-action:
  name: {fr: Action complexe, en: Full action}
  definition:
    fr: Le type d'action qu'il faut consacrer à viser un objet.
    en: The kind of action that aiming at an object takes.
  rule: aiming
  synonyms: [full-round action]

sturdy:
  name: {fr: Robuste, en: Sturdy}
  definition:
    fr: Se dit d'un équipement fait pour encaisser, comme une arme ou une armure.
    en: Said of equipment that is built to take blows, such as weapons and armor.
  rule: equipment

item-level:
  name: {fr: Niveau de l'objet, en: Item level}
  definition:
    fr: Le niveau d'un équipement, dont découlent sa solidité et ses PV.
    en: The level of a piece of equipment, which sets its hardness and HP.
  rule: equipment
  synonyms: [niveau d'objet, ilvl]

unattended:
  name: {fr: Abandonné, en: Unattended}
  definition:
    fr: Se dit d'un objet que personne ne porte ni ne tient.
    en: Said of an object that no one wears or holds.
  rule: unattended
  synonyms: [sans surveillance]

size:
  name: {fr: Taille, en: Size}
  definition:
    fr: Celle d'un objet modifie sa CA. Celle d'une créature modifie ses tests pour briser.
    en: An object's modifies its AC. A creature's modifies its checks to break things.
  rule: size
  synonyms: [gabarit]

strength:
  name: {fr: Force, en: Strength}
  definition:
    fr: La caractéristique dont le modificateur s'ajoute aux tests pour briser un objet.
    en: The ability whose modifier is added to checks to break an object.
  rule: strength-check
  synonyms: [STR]

strength-score:
  name: {fr: Valeur de Force, en: Strength score}
  definition:
    fr: "Le nombre dont on tire le modificateur de Force : sa moitié, arrondie à l'inférieur, moins {n}."
    en: "The number that gives the Strength modifier: half of it, rounded down, less {n}."
  rule: strength-score
  synonyms: [score de Force, ability score]
  values:
    n: breaking.MODIFIER_OFFSET

dexterity:
  name: {fr: Dextérité, en: Dexterity}
  definition:
    fr: La caractéristique dont le modificateur s'ajoute à la CA. Un objet inanimé a {score} ({modifier:+}).
    en: The ability whose modifier is added to AC. An inanimate object has {score} ({modifier:+}).
  rule: armor-class
  synonyms: [DEX]
  values:
    score: objects.INANIMATE_DEXTERITY
    modifier: objects.INANIMATE_DEXTERITY_MODIFIER

computers:
  name: {fr: Informatique, en: Computers}
  definition:
    fr: La compétence qui ouvre les serrures électroniques. Elle sert aussi à réparer.
    en: The skill that opens electronic locks. It is also used for repairs.
  rule: locks
  synonyms: [pirater, piratage, hack, hacking]

engineering:
  name: {fr: Ingénierie, en: Engineering}
  definition:
    fr: La compétence qui ouvre les serrures mécaniques. Elle sert aussi à réparer.
    en: The skill that opens mechanical locks. It is also used for repairs.
  rule: locks

athletics:
  name: {fr: Athlétisme, en: Athletics}
  definition:
    fr: La compétence qui sert à gravir un mur, contre son DD Escalade.
    en: The skill used to climb a wall, against its climb DC.
  rule: climbing
  synonyms: [escalade, escalader, grimper, climb, climbing]

adamantine:
  name: {fr: Adamantium, en: Adamantine}
  definition:
    fr: Un métal rare et précieux, presque indestructible à l'état pur.
    en: A rare and precious metal, next to indestructible when pure.
  rule: adamantine
  synonyms: [adamantite, adamant, glaucite]

polycarbon:
  name: {fr: Polycarbone, en: Polycarbon}
  definition:
    fr: Un polymère très résistant, parfois transparent.
    en: A very tough polymer, sometimes transparent.
  rule: polycarbon
  synonyms: [polycarbonate]

darkvision:
  name: {fr: Vision dans le noir, en: Darkvision}
  definition:
    fr: Le sens des créatures qui voient sans lumière.
    en: The sense of creatures that see without light.
  rule: darkness
  synonyms: [vision nocturne, nyctalopie, infravision, night vision, dark vision]

game-master:
  name: {fr: Maître de jeu, en: Game master}
  definition:
    fr: La personne qui mène la partie, et qui fixe ce que les tables ne donnent pas.
    en: The person who runs the game, and who sets whatever the tables do not give.
  rule: strength-check
  abbreviation: {fr: MJ, en: GM}
