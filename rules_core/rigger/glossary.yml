# The game's terms. A number is never typed here: `values` names it in the rule set's Python.

target-number:
  name: {fr: seuil de réussite, en: target number}
  definition:
    fr: Le score qu'un dé doit atteindre pour donner un succès. Il ne descend jamais sous {n}.
    en: The score that a die must reach to be a success. It is never under {n}.
  rule: dice
  abbreviation: {fr: SR, en: TN}
  synonyms: [difficulté, difficulty]
  values:
    n: pools.LOWEST_TN

success:
  name: {fr: succès, en: success}
  definition:
    fr: Un dé qui atteint le seuil de réussite.
    en: A die that reaches the target number.
  rule: dice
  synonyms: [réussite]

disaster:
  name: {fr: catastrophe, en: disaster}
  definition:
    fr: Ce qui arrive quand tous les dés d'un jet font {n}. Le MJ en choisit la nature.
    en: What happens when every die of a roll shows {n}. The GM decides what it is.
  rule: dice
  synonyms: [échec critique, fumble, botch, glitch, rule of one, règle des un]
  values:
    n: pools.DISASTER_FACE

net-successes:
  name: {fr: succès nets, en: net successes}
  definition:
    fr: L'avance d'un camp sur l'autre, en succès. Il en faut {n} pour déplacer le Niveau d'un cran.
    en: How many more successes one side has than the other. It takes {n} to move the Level one step.
  rule: staging
  synonyms: [staging, succès excédentaires]
  values:
    n: resistance.SUCCESSES_PER_STEP

damage-code:
  name: {fr: code de dégâts, en: damage code}
  definition:
    fr: Une Puissance suivie de la lettre d'un Niveau de dégâts.
    en: A Power followed by the letter of a Damage Level.
  rule: damage-codes
  synonyms: [code de dommages]

power:
  name: {fr: Puissance, en: Power}
  definition:
    fr: Le nombre d'un code de dégâts. C'est le SR du test pour y résister.
    en: The number in a damage code. It is the TN of the test to resist that damage.
  rule: damage-codes

damage-level:
  name: {fr: Niveau de dégâts, en: Damage Level}
  definition:
    fr: "La gravité des dégâts : Léger, Modéré, Grave, puis Fatal ou Détruit."
    en: "How bad damage is: Light, Moderate, Serious, then Deadly or Destroyed."
  rule: damage-levels
  synonyms: [niveau de blessure, wound level, gravité]

light:
  name: {fr: Léger, en: Light}
  definition:
    fr: Le plus bas Niveau de dégâts. Il coche {n} {n:case|cases}.
    en: The lowest Damage Level. It fills {n} {n:box|boxes}.
  rule: damage-levels
  abbreviation: "{letter}"
  synonyms: [blessure légère]
  values:
    n: levels.DAMAGE_LEVELS.L.boxes
    letter: levels.Level.LIGHT.letter

moderate:
  name: {fr: Modéré, en: Moderate}
  definition:
    fr: Le Niveau de dégâts entre Léger et Grave. Il coche {n} cases.
    en: The Damage Level between Light and Serious. It fills {n} boxes.
  rule: damage-levels
  abbreviation: "{letter}"
  synonyms: [blessure modérée]
  values:
    n: levels.DAMAGE_LEVELS.M.boxes
    letter: levels.Level.MODERATE.letter

serious:
  name: {fr: Grave, en: Serious}
  definition:
    fr: Le Niveau de dégâts qui précède Fatal. Il coche {n} cases.
    en: The Damage Level just under Deadly. It fills {n} boxes.
  rule: damage-levels
  abbreviation: "{letter}"
  synonyms: [blessure grave]
  values:
    n: levels.DAMAGE_LEVELS.S.boxes
    letter: levels.Level.SERIOUS.letter

deadly:
  name: {fr: Fatal ou Détruit, en: Deadly or Destroyed}
  definition:
    fr: "Le plus haut Niveau de dégâts, à {n} cases : Fatal pour une personne, Détruit pour un véhicule."
    en: "The highest Damage Level, at {n} boxes: Deadly for a person, Destroyed for a vehicle."
  rule: damage-levels
  abbreviation: "{letter}"
  synonyms: [mortel, épave, wreck]
  values:
    n: levels.DAMAGE_LEVELS.D.boxes
    letter: levels.Level.DEADLY.letter

condition-monitor:
  name: {fr: moniteur de condition, en: condition monitor}
  definition:
    fr: La piste de {n} cases où s'additionnent les dégâts d'un véhicule ou d'une personne.
    en: The track of {n} boxes on which a vehicle's or a person's damage adds up.
  rule: condition-monitor
  synonyms: [cases de dégâts, damage track]
  values:
    n: levels.MONITOR_BOXES

speed:
  name: {fr: vitesse, en: speed}
  definition:
    fr: Les mètres parcourus en un tour de combat, soit environ {n} secondes.
    en: The meters covered in one combat turn, which is about {n} seconds.
  rule: speed
  values:
    n: speeds.TURN_SECONDS

initiative-pass:
  name: {fr: passe d'initiative, en: initiative pass}
  definition:
    fr: Une des séries d'actions d'un tour. À la première, aucun passager n'agit avant le rigger.
    en: One of the rounds of actions within a turn. In the first, no passenger acts before the rigger.
  rule: initiative
  synonyms: [ordre du tour, turn order]

game-master:
  name: {fr: meneur de jeu, en: game master}
  definition:
    fr: La personne qui mène la partie, et qui tranche là où la règle se tait.
    en: The person who runs the game, and who decides where the rules are silent.
  rule: dice
  abbreviation: {fr: MJ, en: GM}
  synonyms: [maître du jeu]

body:
  name: {fr: Body, en: Body (vehicle)}
  definition:
    fr: "La solidité d'un véhicule : les dés qu'il lance pour résister aux dégâts."
    en: "A vehicle's sturdiness: the dice that it rolls to resist damage."
  rule: vehicle-resistance
  synonyms: [structure, châssis]

person-body:
  name: {fr: Constitution, en: Body (person)}
  definition:
    fr: "La robustesse d'une personne : les dés qu'elle lance pour résister aux dégâts."
    en: "A person's toughness: the dice that they roll to resist damage."
  rule: passengers

willpower:
  name: {fr: Volonté, en: Willpower}
  definition:
    fr: Les dés que lance le rigger quand les dégâts du véhicule rejaillissent sur lui.
    en: The dice that a rigger rolls when the vehicle's damage feeds back.
  rule: rigger-damage
  synonyms: [dump shock, feedback, contrecoup]

reaction:
  name: {fr: Réaction, en: Reaction}
  definition:
    fr: L'attribut du conducteur auquel on compare la vitesse lors d'un test de crash.
    en: The driver's attribute against which speed is measured on a crash test.
  rule: crash-modifiers

rigger:
  name: rigger
  definition:
    fr: Le pilote branché sur son véhicule. Il dispose d'une réserve de Contrôle, et souffre avec la machine.
    en: A driver who is plugged into the vehicle. They have a Control Pool, and suffer along with the machine.
  rule: rigger-damage
  synonyms: [interfacé, pilote, conducteur, driver]

armor:
  name: Armor
  definition:
    fr: Le blindage d'un véhicule. Il réduit la Puissance des attaques, mais pas celle des collisions.
    en: A vehicle's plating. It lowers the Power of attacks, but not of collisions.
  rule: weapons
  synonyms: [blindage, armure]

impact-armor:
  name: {fr: armure d'impact, en: impact armor}
  definition:
    fr: La protection d'une personne contre les chocs. Elle se retranche de la Puissance.
    en: A person's protection against blows. It comes off the Power.
  rule: passengers

heavy-armor:
  name: {fr: armure lourde, en: heavy armor}
  definition:
    fr: Elle épargne au piéton la hausse de Niveau, tout comme l'armure renforcée d'une métacréature.
    en: It spares a pedestrian the rise in Level, as does a metacreature's hardened armor.
  rule: pedestrian-damage
  synonyms: [armure renforcée, armure durcie, hardened armor]

handling:
  name: Handling
  definition:
    fr: "La maniabilité d'un véhicule : le SR de base des tests de crash et des esquives."
    en: "How hard a vehicle is to drive: the base TN of crash tests and dodges."
  rule: crash-test
  synonyms: [maniabilité]

autonav:
  name: Autonav
  definition:
    fr: L'aide à la conduite d'un véhicule. Ses dés peuvent s'ajouter au test de crash.
    en: A vehicle's driving aid. Its dice may be added to a crash test.
  rule: crash-test
  synonyms: [autopilote, autopilot, pilote automatique]

vehicle-skill:
  name: {fr: compétence de véhicule, en: vehicle skill}
  definition:
    fr: Les dés du conducteur au test de crash, et son plafond de dés de réserve de Contrôle par test.
    en: The driver's dice on a crash test, and the most Control Pool dice that one test can take.
  rule: crash-test
  synonyms: [conduite, pilotage, driving skill]

control-pool:
  name: {fr: réserve de Contrôle, en: Control Pool}
  definition:
    fr: Les dés que le rigger répartit entre ses tests. Ceux qu'il dépense reviennent au tour suivant.
    en: Dice that the rigger shares out among tests. Those spent come back next turn.
  rule: control-pool
  synonyms: [pool de contrôle]

combat-pool:
  name: {fr: réserve de Combat, en: Combat Pool}
  definition:
    fr: Les dés qu'un piéton renversé peut ajouter à son test de résistance.
    en: Dice that a pedestrian who is run down may add to their resistance test.
  rule: pedestrian-damage
  synonyms: [pool de combat]

crash-test:
  name: {fr: test de crash, en: crash test}
  definition:
    fr: Le test que fait le conducteur pour éviter l'accident.
    en: The test that a driver makes to avoid a crash.
  rule: crash-test
  synonyms: [test d'accident, perte de contrôle, lose control]

stress-points:
  name: {fr: points de Stress, en: Stress points}
  definition:
    fr: La marque d'une mécanique malmenée. Un véhicule qui en a doit faire un test de crash.
    en: The mark of a machine pushed too hard. A vehicle that has any must make a crash test.
  rule: crash-test-due

ramming:
  name: {fr: éperonnage, en: ramming}
  definition:
    fr: L'action de lancer son véhicule contre un autre.
    en: Driving one vehicle into another on purpose.
  rule: ramming
  synonyms: [éperonner, emboutir, tamponner, ram]

barrier-rating:
  name: {fr: indice de Barrière, en: Barrier Rating}
  definition:
    fr: La solidité d'un obstacle. Chaque point retire {n} m/tour au véhicule qui le traverse.
    en: How solid an obstacle is. Each point takes {n} m/turn from a vehicle that goes through.
  rule: breaking-through
  abbreviation: {fr: IB, en: BR}
  synonyms: [barrage, barricade, roadblock]
  values:
    n: barriers.SPEED_PER_RATING

seat-belt:
  name: {fr: ceinture de sécurité, en: seat belt}
  definition:
    fr: Elle évite tout dégât à un passager quand le véhicule traverse une barrière.
    en: It saves a passenger from all damage when the vehicle breaks through a barrier.
  rule: seat-belts
  synonyms: [seatbelt, harnais, attaché, belted, buckled, strapped]

pedestrian:
  name: {fr: piéton, en: pedestrian}
  definition:
    fr: Une personne ou une créature à pied, que le véhicule percute.
    en: A person or creature on foot, whom the vehicle hits.
  rule: pedestrian-damage
  synonyms: [écraser, renverser, run over, roadkill]

anti-vehicle:
  name: {fr: munitions antivéhicule, en: anti-vehicle ammunition}
  definition:
    fr: Contre un véhicule, elles gardent leur Niveau et leur Puissance, et percent mieux le blindage.
    en: Ammunition that keeps its Level and its Power against a vehicle, and pierces its Armor better.
  rule: anti-vehicle
  abbreviation: AV
  synonyms: [anti-véhicule, antivehicle, antichar, AV ammo]

dodge:
  name: {fr: esquive, en: dodge}
  definition:
    fr: Le jet de réserve de Contrôle par lequel le rigger évite une attaque.
    en: The Control Pool roll with which a rigger avoids an attack.
  rule: dodge
  synonyms: [esquiver, éviter, evade]

spread:
  name: {fr: dispersion, en: spread}
  definition:
    fr: La largeur de la gerbe d'un fusil à pompe, en mètres. Elle rend l'esquive plus difficile.
    en: The width of a shotgun's blast, in meters. It makes dodging harder.
  rule: dodge
  synonyms: [chevrotine, shotgun, choke]

combat-spell:
  name: {fr: sort de Combat, en: combat spell}
  definition:
    fr: Un sort d'attaque dont le SR dépend du Body et de l'Armor du véhicule visé.
    en: An attack spell whose TN depends on the target vehicle's Body and Armor.
  rule: combat-spells
  synonyms: [magie, magic]

manipulation-spell:
  name: {fr: sort de Manipulation, en: manipulation spell}
  definition:
    fr: Un sort qui, contre un véhicule, se traite comme une arme ordinaire.
    en: A spell that counts as an ordinary weapon against a vehicle.
  rule: weapons
