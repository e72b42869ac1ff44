# The summary sheet, in order. Each id is that of a rule's heading, and `values` names the numbers in Python.

tests:
  title: Tests
  text:
    fr: "d{die} + modificateur : il faut atteindre la DEF ou le ND. Les DM ne descendent pas sous {least}."
    en: d{die} + modifier must reach the DEF or the DC. Damage stops at {least}.
  values:
    die: d20.D20
    least: d20.LEAST_DAMAGE

criticals:
  title: {fr: Critiques, en: Criticals}
  text:
    fr: >-
      {top} naturel : réussite, et DM × {times} en attaque, bonus compris. {low} naturel : échec. Au d{d12}, le {low}
      rate et le {d12} est ordinaire.
    en: >-
      Natural {top}: a success, and an attack's damage × {times}, bonuses too. Natural {low}: a failure. On a d{d12},
      {low} fails and {d12} is ordinary.
  values:
    top: d20.NATURAL_SUCCESS
    times: d20.CRITICAL_MULTIPLIER
    low: d20.NATURAL_FAILURE
    d12: d20.D12

turn:
  title: {fr: Un tour, en: A turn}
  text:
    fr: "Au choix : {turns:or} ({a} : {attack} ; {m} : {move} ; {l} : {limited})."
    en: "One of {turns:or} ({a}: {attack}; {m}: {move}; {l}: {limited})."
  values:
    turns: special_actions.TURNS_IN_SHORT
    a: special_actions.Cost.ATTACK
    attack: special_actions.Cost.ATTACK.in_words
    m: special_actions.Cost.MOVE
    move: special_actions.Cost.MOVE.in_words
    l: special_actions.Cost.LIMITED
    limited: special_actions.Cost.LIMITED.in_words

missed-throw:
  title: Grenades
  text:
    fr: >-
      Aucun lancer au-delà de {reach} m. Échec : pas d'explosion, ou loin de la zone. Échec critique : près du lanceur
      ou d'un allié. Réussite critique : DM normaux.
    en: >-
      No throw beyond {reach} m. Failure: a dud, or far from the area. Critical failure: next to the thrower or an
      ally. Critical success: normal damage.
  values:
    reach: grenades.FAR.reach

knockout:
  title: {fr: Arme réglée pour assommer, en: Weapon set to stun}
  text:
    fr: >-
      DM temporaires, jamais mortels. Au-delà du seuil de blessure ({base} + FOR + CON), ou à {hp} PV : inconscient,
      sans besoin d'être stabilisé.
    en: >-
      Temporary damage, never lethal. Above the wound threshold ({base} + STR + CON), or at {hp} HP: unconscious, with
      no need to stabilize.
  values:
    base: stun.WOUND_THRESHOLD_BASE
    hp: stun.UNCONSCIOUS_AT_HP

con-test:
  title: {fr: "Cible touchée, mais consciente", en: "Hit, but still conscious"}
  text:
    fr: "Test de CON, ND égal aux DM. Raté : étourdie {n} {n:round|rounds} (aucune action, {penalty} en DEF)."
    en: "CON test, DC equal to the damage. Failed: stunned for {n} {n:round|rounds} (no action, {penalty} DEF)."
  values:
    n: stun.STUNNED_ROUNDS
    penalty: stun.STUNNED_DEFENSE_PENALTY

waking-up:
  title: {fr: Réveil, en: Waking up}
  text:
    fr: Après {n} {n:heure|heures}, DM temporaires guéris. Puis {dice} heures de confusion (d{die} en INT, PER et CHA).
    en: After {n} {n:hour|hours}, temporary damage healed. Then {dice} hours of confusion (d{die} on INT, PER and CHA).
  values:
    n: stun.UNCONSCIOUS_HOURS
    dice: stun.CONFUSION_HOURS
    die: stun.CONFUSED_DIE

anything-else:
  title: {fr: Toute autre action, en: Any other action}
  text:
    fr: Sans capacité de voie, elle échoue ou ne change rien. Une rafale compte alors pour une seule attaque.
    en: Without a path ability, it fails or changes nothing. A burst then counts as one attack.
