# Each entry starts with the id of its rule's heading. `values` takes the numbers from storms.py.

storms:
  title: {fr: Tempête, en: Storm}
  text:
    fr: Le d{faces} plus le Gréement doit atteindre {base} plus la force du vent.
    en: The d{faces} plus Rigging must reach {base} plus the wind's force.
  values:
    faces: storms.DIE_FACES
    base: storms.BASE_DIFFICULTY
