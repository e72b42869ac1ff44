# The summary sheet, in order. Each id is that of a rule's heading, and `values` names the numbers in Python.

dice:
  title: {fr: Dés, en: Dice}
  text:
    fr: >-
      Un succès par dé qui atteint le SR ({lowest} au moins). Un {faces} se relance et s'ajoute. Que des {worst} :
      catastrophe. Réserve de Contrôle : au plus la compétence, par test.
    en: >-
      One success per die that reaches the TN (at least {lowest}). Reroll and add each {faces}. All {worst}s:
      disaster. Control Pool: up to the skill on each test.
  values:
    lowest: pools.LOWEST_TN
    faces: pools.FACES
    worst: pools.DISASTER_FACE

vehicle-resistance:
  title: {fr: Résister, en: Resisting}
  text:
    fr: >-
      Body et réserve contre la Puissance ; un Niveau pour {n} succès nets. Dégâts Graves : le rigger résiste à
      {serious} (Volonté) ; véhicule détruit : {destroyed}.
    en: >-
      Body and pool against the Power; one Level per {n} net successes. Serious damage: the rigger resists {serious}
      (Willpower); destroyed: {destroyed}.
  values:
    n: resistance.SUCCESSES_PER_STEP
    serious: resistance.RIGGER_DAMAGE_IF_SERIOUS
    destroyed: resistance.RIGGER_DAMAGE_IF_DESTROYED

weapons:
  title: {fr: Attaques, en: Attacks}
  text:
    fr: >-
      Arme, sort de Manipulation : Niveau {steps:+}, Puissance ÷ {power} − Armor. Antivéhicule : Puissance − Armor ÷
      {av}. Sort de Combat : SR {base} + Body + Armor ÷ {spell}. Passager : Puissance − Armor ou Body (le plus haut).
      Arrondir à l'inférieur.
    en: >-
      Weapon, manipulation spell: Level {steps:+}, Power ÷ {power} − Armor. Anti-vehicle: Power − Armor ÷ {av}. Combat
      spell: TN {base} + Body + Armor ÷ {spell}. Passenger: Power − the higher of Armor and Body. Round down.
  values:
    steps: attacks.WEAPON_STEPS
    power: attacks.POWER_DIVISOR
    av: attacks.ANTI_VEHICLE_ARMOR_DIVISOR
    base: attacks.SPELL_BASE_TN
    spell: attacks.SPELL_ARMOR_DIVISOR

dodge:
  title: {fr: Esquive, en: Dodge}
  text:
    fr: >-
      Réserve contre le Handling, {group:+} par {rounds} balles, {spread:+} par mètre de dispersion, plus les dégâts
      du véhicule et du rigger. Il faut plus de succès que l'attaque.
    en: >-
      Pool against Handling, {group:+} per {rounds} rounds, {spread:+} per meter of spread, plus vehicle and rigger
      damage. It must beat the attack's successes.
  values:
    group: dodging.TN_PER_GROUP
    rounds: dodging.ROUNDS_PER_GROUP
    spread: dodging.TN_PER_METER_OF_SPREAD

ramming:
  title: {fr: "Éperonnage, crash", en: "Ramming, crashes"}
  text:
    fr: >-
      Puissance : écart de vitesse ÷ {n}, arrondi au supérieur, sans Armor. Niveau : celui de l'écart. Passagers :
      même Puissance − armure d'impact, au Niveau subi par le véhicule.
    en: >-
      Power: speed difference ÷ {n}, rounded up, no Armor. Level: that of the difference. Passengers: same Power −
      impact armor, at the Level that the vehicle took.
  values:
    n: speeds.SPEED_PER_POWER

breaking-through:
  title: {fr: Barrière, en: Barrier}
  text:
    fr: >-
      Traverser coûte indice × {n} de vitesse ; sinon, arrêt net. Puissance : l'indice. Niveau : celui de la vitesse
      perdue. Si le véhicule passe, les passagers attachés n'ont rien.
    en: >-
      Breaking through costs Rating × {n} of speed; any slower, a dead stop. Power: the Rating. Level: that of the
      speed lost. Once through, belted passengers are unhurt.
  values:
    n: barriers.SPEED_PER_RATING

pedestrian-damage:
  title: {fr: Piéton, en: Pedestrian}
  text:
    fr: >-
      Puissance : vitesse ÷ {n}. Niveau {up:+} pour le piéton (sauf armure lourde ou renforcée), {down:+} pour le
      véhicule.
    en: >-
      Power: speed ÷ {n}. Level {up:+} for the pedestrian (not in heavy or hardened armor), {down:+} for the vehicle.
  values:
    n: speeds.SPEED_PER_POWER
    up: pedestrians.PEDESTRIAN_STEPS
    down: pedestrians.VEHICLE_STEPS

crash-test:
  title: {fr: Test de crash, en: Crash test}
  text:
    fr: >-
      Après des dégâts d'éperonnage, un coup Grave, des points de Stress ou la destruction. Compétence, Autonav et
      réserve contre le Handling modifié.
    en: >-
      After ramming damage, a Serious hit, Stress points or destruction. Skill, Autonav and pool against modified
      Handling.

initiative:
  title: Initiative
  text:
    fr: À la première passe du tour, aucun passager n'agit avant le rigger.
    en: In a turn's first pass, no passenger acts before the rigger.
