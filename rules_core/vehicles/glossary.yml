# The game's terms. A number is never typed here: `values` names it in the rule set's Python.

handling:
  name: {fr: Maniabilité, en: Handling}
  definition:
    fr: Les dés qu'un véhicule ajoute ou retire aux tests de pilotage.
    en: The dice that a vehicle adds to piloting tests, or takes from them.
  rule: handling
  synonyms: [manœuvrabilité, maneuverability]

speed:
  name: {fr: Vitesse, en: Speed}
  definition:
    fr: Les mètres parcourus en un tour de combat, qui dure de {short} à {long} secondes.
    en: The meters covered in one combat turn, which lasts {short} to {long} seconds.
  rule: speed
  values:
    short: movement.SHORTEST_TURN_SECONDS
    long: movement.LONGEST_TURN_SECONDS

armor:
  name: {fr: Blindage, en: Armor}
  definition:
    fr: Un type d'armure, que les occupants ajoutent à celui de leur propre armure.
    en: An armor type, which occupants add to the type of their own armor.
  rule: armor

structure:
  name: Structure
  definition:
    fr: L'ensemble des seuils de dégâts d'un véhicule.
    en: A vehicle's set of damage thresholds.
  rule: structure

threshold:
  name: {fr: seuil, en: threshold}
  definition:
    fr: Les dégâts qu'une seule attaque doit atteindre pour produire un effet sur le véhicule.
    en: The damage that one single attack must reach to have an effect on the vehicle.
  rule: thresholds
  synonyms: [palier]

deteriorated:
  name: {fr: Détérioration, en: Deteriorated}
  definition:
    fr: Une avarie légère, qui n'arrête pas le véhicule mais coûte {n} {n:dé|dés} à son pilote.
    en: Light harm, which does not stop the vehicle but costs its pilot {n} {n:die|dice}.
  rule: deteriorated
  values:
    n: damage.DETERIORATION_DICE_LOST

damaged:
  name: {fr: Dommage, en: Damaged}
  definition:
    fr: Une avarie très grave, qui impose un test de pilotage.
    en: Very serious harm, which forces a piloting test.
  rule: damaged
  synonyms: [endommagé]

exploded:
  name: {fr: Explosion, en: Exploded}
  definition:
    fr: La destruction immédiate du véhicule. Ses occupants meurent, sauf si le Destin les sauve.
    en: The vehicle's instant destruction. Its occupants die, unless Destiny saves them.
  rule: exploded
  synonyms: [blow up]

destiny:
  name: {fr: Destin, en: Destiny}
  definition:
    fr: La valeur de personnage que chaque occupant retranche aux dégâts d'un accident.
    en: The character's score that each occupant takes off the damage of a crash.
  rule: piloting-test
  synonyms: [fate, destinée]

destiny-roll:
  name: {fr: jet de Destin, en: Destiny roll}
  definition:
    fr: Le jet qui décide si un tir touche le véhicule ou l'occupant le plus proche du tireur.
    en: The roll that decides whether a shot hits the vehicle or the occupant nearest the shooter.
  rule: destiny-roll
  synonyms: [fate roll]

piloting-test:
  name: {fr: test de pilotage, en: piloting test}
  definition:
    fr: Le jet du pilote pour garder le contrôle. La Maniabilité le modifie.
    en: The pilot's roll to keep control. Handling modifies it.
  rule: piloting-test
  synonyms: [jet de conduite, driving test]

target-number:
  name: {fr: SR, en: target number}
  definition:
    fr: La difficulté d'un test. Après un Dommage, elle est égale aux dégâts subis par le véhicule.
    en: A test's difficulty. For a damaged vehicle, it equals the damage that the vehicle took.
  rule: piloting-test
  abbreviation: {fr: SR, en: TN}

dazed:
  name: {fr: Sonné, en: Dazed}
  definition:
    fr: L'état des occupants après un dérapage contrôlé ou un atterrissage forcé.
    en: The state of the occupants after a controlled skid or a forced landing.
  rule: piloting-test

pain:
  name: {fr: douleur, en: pain}
  definition:
    fr: Un effet des dégâts sur les personnages. Un véhicule ne la ressent jamais.
    en: An effect of damage on characters. A vehicle never feels it.
  rule: thresholds

game-master:
  name: {fr: meneur de jeu, en: game master}
  definition:
    fr: La personne qui mène la partie, et qui choisit l'avarie d'un véhicule touché.
    en: The person who runs the game, and who picks the harm that a vehicle suffers.
  rule: damaged
  abbreviation: {fr: MJ, en: GM}
  synonyms: [maître du jeu]
