# Each term starts with its id. `rule` is the id of the heading that explains it.

rigging:
  name: {fr: Gréement, en: Rigging}
  definition:
    fr: Ce qu'un navire ajoute aux jets de son capitaine.
    en: What a ship adds to its captain's rolls.
  rule: storms
  synonyms: [voilure, sails]
