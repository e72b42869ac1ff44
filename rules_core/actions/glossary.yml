# The game's terms. A number is never typed here: `values` names it in the rule set's Python.

attack-action:
  name: "{name}"
  definition:
    fr: Une action qui laisse le temps d'une action de mouvement dans le même tour.
    en: An action that leaves time for a move action in the same turn.
  rule: turn
  abbreviation: "{letter}"
  synonyms: [action offensive, standard action]
  values:
    name: special_actions.Cost.ATTACK.in_words
    letter: special_actions.Cost.ATTACK.text

move-action:
  name: "{name}"
  definition:
    fr: Une action brève, que complète une action d'attaque ou un second mouvement.
    en: A brief action, which goes with an attack action or with a second move.
  rule: turn
  abbreviation: "{letter}"
  synonyms: [déplacement, movement]
  values:
    name: special_actions.Cost.MOVE.in_words
    letter: special_actions.Cost.MOVE.text

limited-action:
  name: "{name}"
  definition:
    fr: Une action qui occupe tout le tour.
    en: An action that takes up the whole turn.
  rule: turn
  abbreviation: "{letter}"
  synonyms: [action complète, full action, full-round action]
  values:
    name: special_actions.Cost.LIMITED.in_words
    letter: special_actions.Cost.LIMITED.text

special-action:
  name: {fr: action spéciale, en: special action}
  definition:
    fr: Une action de combat qui ne dépend d'aucune capacité de voie.
    en: A combat action that does not come from a path ability.
  rule: special-actions
  synonyms: [manœuvre de combat, combat maneuver]

defense:
  name: {fr: Défense, en: Defense}
  definition:
    fr: Le total qu'une attaque doit atteindre pour toucher.
    en: The total that an attack needs to hit.
  rule: tests
  abbreviation: DEF

difficulty:
  name: {fr: niveau de difficulté, en: difficulty}
  definition:
    fr: Le total qu'un test doit atteindre pour réussir.
    en: The total that a test needs to succeed.
  rule: tests
  abbreviation: {fr: ND, en: DC}

critical-success:
  name: {fr: réussite critique, en: critical success}
  definition:
    fr: >-
      Un {top} naturel au d{die}. Le test réussit, et une attaque multiplie ses DM par {times}, sauf celle d'une
      grenade.
    en: A natural {top} on the d{die}. The test succeeds, and any attack but a grenade multiplies its damage by {times}.
  rule: criticals
  synonyms: [crit, coup critique, critical hit, "nat {top}"]
  values:
    top: d20.NATURAL_SUCCESS
    die: d20.D20
    times: d20.CRITICAL_MULTIPLIER

critical-failure:
  name: {fr: échec critique, en: critical failure}
  definition:
    fr: Un {low} naturel. Le test échoue, quel que soit le modificateur.
    en: A natural {low}. The test fails, whatever the modifier.
  rule: criticals
  synonyms: [fumble, maladresse, botch, "nat {low}"]
  values:
    low: d20.NATURAL_FAILURE

situational:
  name: {fr: bonus ou malus de situation, en: situational bonus or penalty}
  definition:
    fr: Un modificateur dû aux circonstances, comme ceux des actions spéciales, PER exceptée.
    en: A modifier that comes from circumstances, as do those of the special actions, except PER.
  rule: situational
  synonyms: [circonstance, circumstance]

damage:
  name: {fr: dommages, en: damage}
  definition:
    fr: Les points de vie qu'un coup fait perdre.
    en: The hit points that a hit takes away.
  rule: damage
  abbreviation: {fr: DM, en: damage}
  synonyms: [dégâts, dmg]

hit-points:
  name: {fr: points de vie, en: hit points}
  definition:
    fr: Les DM qu'un personnage peut encore encaisser. À {hp}, une arme réglée pour assommer le laisse inconscient.
    en: The damage that a character can still take. At {hp}, a weapon set to stun leaves them unconscious.
  rule: zero-hit-points
  abbreviation: {fr: PV, en: HP}
  synonyms: [pdv, health]
  values:
    hp: stun.UNCONSCIOUS_AT_HP

perception:
  name: Perception
  definition:
    fr: La caractéristique qu'un tir visé ajoute à l'attaque ou aux DM.
    en: The characteristic that an aimed shot adds to the attack or to the damage.
  rule: aimed-shot
  abbreviation: PER

constitution:
  name: Constitution
  definition:
    fr: La caractéristique que l'on teste pour ne pas être étourdi. Elle compte dans le seuil de blessure.
    en: The characteristic tested to avoid being stunned. It counts toward the wound threshold.
  rule: con-test
  abbreviation: CON

strength:
  name: {fr: Force, en: Strength}
  definition:
    fr: La caractéristique qui, avec la CON, fixe le seuil de blessure.
    en: The characteristic that, with CON, sets the wound threshold.
  rule: wound-threshold
  abbreviation: {fr: FOR, en: STR}

path:
  name: {fr: voie, en: path}
  definition:
    fr: Un domaine dans lequel un personnage se forme, et qui lui donne des capacités.
    en: A field in which a character trains, and which gives them abilities.
  rule: path-abilities

ability:
  name: {fr: capacité, en: ability}
  definition:
    fr: Un savoir-faire réservé à ceux qui suivent une voie.
    en: Something that only those who follow a path can do.
  rule: path-abilities
  synonyms: [talent, feat]

game-master:
  name: {fr: meneur de jeu, en: game master}
  definition:
    fr: La personne qui mène la partie. Elle peut exiger des prérequis et créer des actions spéciales.
    en: The person who runs the game. They may set prerequisites and create special actions.
  rule: new-actions
  abbreviation: {fr: MJ, en: GM}

melee:
  name: {fr: au contact, en: melee}
  definition:
    fr: Se dit d'une attaque au corps à corps. Les défenses simple et totale ne valent que contre elle.
    en: Said of an attack at close quarters. Simple and total defense work against no other.
  rule: defenses
  synonyms: [corps à corps, cac, mêlée, close combat, hand to hand]

ranged:
  name: {fr: à distance, en: ranged}
  definition:
    fr: Se dit d'un tir ou d'un lancer. Le couvert ne protège que de ces attaques.
    en: Said of a shot or a throw. Cover protects against no other attack.
  rule: take-cover

aid:
  name: {fr: aider, en: aid}
  definition:
    fr: Donner à un allié {bonus:+} en attaque ou aux DM, et aux deux à partir de {n} aides.
    en: To give an ally {bonus:+} to attacks or to damage, and to both with {n} or more helpers.
  rule: aid
  synonyms: [assister, soutien, help, assist, aid another]
  values:
    bonus: attacks.AID_BONUS
    n: attacks.HELPERS_FOR_BOTH

two-weapons:
  name: {fr: combat à deux armes, en: two-weapon fighting}
  definition:
    fr: Attaquer de chaque main dans le même tour.
    en: Attacking with each hand in the same turn.
  rule: two-weapons
  synonyms: [ambidextrie, deux pistolets, akimbo, dual wield, dual wielding, off-hand, twf]

aimed-shot:
  name: {fr: tir visé, en: aimed shot}
  definition:
    fr: Un tir qui prend tout le tour, et profite de la PER.
    en: A shot that takes a turn, and adds PER.
  rule: aimed-shot
  synonyms: [viser, ajuster, tir de précision, sniper, aim, aiming]

cover:
  name: {fr: couvert, en: cover}
  definition:
    fr: Un abri partiel, qui impose {penalty} aux attaques à distance contre celui qui s'y tient.
    en: Partial shelter, which puts ranged attacks on whoever is behind it at {penalty}.
  rule: take-cover
  synonyms: [abri, s'abriter, se planquer, couverture, shelter]
  values:
    penalty: attacks.COVER_PENALTY

hold-at-gunpoint:
  name: {fr: mettre en joue, en: hold at gunpoint}
  definition:
    fr: Tenir une cible proche sous la menace, pour l'attaquer au moment de son choix.
    en: To keep a nearby target covered, and attack it when you choose.
  rule: hold-at-gunpoint
  synonyms: [braquer, tenir en respect, action préparée, overwatch, readied action]

malfunction:
  name: {fr: incident de tir, en: malfunction}
  definition:
    fr: Une panne qui empêche une arme à feu ou à énergie de tirer.
    en: A fault that stops a firearm or an energy weapon from firing.
  rule: clear-weapon
  synonyms: [enrayée, enrayement, désenrayer, jam, jammed, unjam, misfire]

burst-fire:
  name: {fr: tir en rafale, en: burst fire}
  definition:
    fr: Sans la capacité Tir de suppression, une rafale compte comme une seule attaque.
    en: Without the Suppressive Fire ability, a burst counts as one attack.
  rule: burst-fire
  synonyms: [tir automatique, full auto, autofire]

stun-setting:
  name: {fr: régler pour assommer, en: stun setting}
  definition:
    fr: "Faire qu'une arme n'inflige que des DM temporaires : elle ne peut alors ni tuer ni blesser gravement."
    en: The mode in which a weapon deals only temporary damage, and can neither kill nor seriously wound.
  rule: temporary-damage
  synonyms: [non létal, paralysant, taser, nonlethal, non-lethal, set to stun]

temporary-damage:
  name: {fr: DM temporaires, en: temporary damage}
  definition:
    fr: Les DM d'une arme réglée pour assommer. Une cible assommée en est guérie à son réveil.
    en: The damage of a weapon set to stun. A target that is knocked out wakes up healed of it.
  rule: temporary-damage
  synonyms: [dégâts temporaires, subdual damage]

wound-threshold:
  name: {fr: seuil de blessure, en: wound threshold}
  definition:
    fr: "{base} + FOR + CON. Une arme réglée pour assommer rend inconscient si ses DM le dépassent."
    en: "{base} + STR + CON. A weapon set to stun knocks out when its damage is above it."
  rule: wound-threshold
  values:
    base: stun.WOUND_THRESHOLD_BASE

stunned:
  name: {fr: étourdi, en: stunned}
  definition:
    fr: Incapable d'agir, et à {penalty} en DEF.
    en: Unable to act, and at {penalty} DEF.
  rule: con-test
  synonyms: [étourdissement]
  values:
    penalty: stun.STUNNED_DEFENSE_PENALTY

confused:
  name: {fr: confus, en: confused}
  definition:
    fr: Réduit au d{die} pour les tests d'INT, de PER et de CHA.
    en: Down to a d{die} on INT, PER and CHA tests.
  rule: waking-up
  synonyms: [confusion, désorienté, groggy]
  values:
    die: stun.CONFUSED_DIE

unconscious:
  name: {fr: inconscient, en: unconscious}
  definition:
    fr: Sans connaissance. Une cible assommée le reste {n} {n:heure|heures}.
    en: Out cold. A target that is knocked out stays so for {n} {n:hour|hours}.
  rule: knockout
  synonyms: [assommé, évanoui, KO, knockout, knocked out]
  values:
    n: stun.UNCONSCIOUS_HOURS
