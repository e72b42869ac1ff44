# The summary sheet, in order. Each id is that of a rule's heading, and `values` names the numbers in Python.

speed:
  title: {fr: Vitesse, en: Speed}
  text:
    fr: En mètres par tour. Un tour dure de {short} à {long} secondes.
    en: In meters per turn. A turn lasts {short} to {long} seconds.
  values:
    short: movement.SHORTEST_TURN_SECONDS
    long: movement.LONGEST_TURN_SECONDS

destiny-roll:
  title: {fr: Jet de Destin, en: Destiny roll}
  text:
    fr: >-
      Pour l'occupant le plus proche du tireur. Raté : il subit les dégâts, et ajoute le Blindage à son armure.
      Réussi : le véhicule les subit.
    en: >-
      For the occupant nearest the shooter. Failed: they take the damage, and add the Armor to their own. Passed: the
      vehicle takes it.

thresholds:
  title: {fr: Seuils, en: Thresholds}
  text:
    fr: Une attaque à la fois, sans cumul. Atteindre un seuil suffit ; seul le plus haut s'applique.
    en: One attack at a time, never added up. Reaching a threshold is enough; only the highest applies.

deteriorated:
  title: {fr: Détérioration, en: Deteriorated}
  text:
    fr: Le pilote perd {n} {n:dé|dés} à tous ses jets de pilotage, sans cumul.
    en: The pilot loses {n} {n:die|dice} on every piloting roll. This does not stack.
  values:
    n: damage.DETERIORATION_DICE_LOST

damaged:
  title: {fr: Dommage, en: Damaged}
  text:
    fr: >-
      Test de pilotage, SR égal aux dégâts. Réussi : tout le monde est Sonné. Raté : chacun subit les dégâts, moins
      son Destin.
    en: >-
      Piloting test, TN equal to the damage. Passed: all aboard are Dazed. Failed: each takes the damage, minus their
      Destiny.

exploded:
  title: {fr: Explosion, en: Exploded}
  text:
    fr: Le véhicule est détruit. Ses occupants meurent, sauf ceux que le Destin sauve.
    en: The vehicle is destroyed. All aboard die, except those whom Destiny saves.
