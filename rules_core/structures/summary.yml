# The summary sheet, in order. Each id is that of a rule's heading, and `values` names the numbers in Python.

strength-check:
  title: {fr: Forcer, en: Forcing}
  text:
    fr: d{die} + Force (valeur ÷ {per} − {offset}) + taille contre le DD Briser. La solidité ne compte pas.
    en: d{die} + Strength (score ÷ {per} − {offset}) + size against the break DC. Hardness plays no part.
  values:
    die: checks.CHECK_DIE
    per: breaking.SCORE_PER_MODIFIER
    offset: breaking.MODIFIER_OFFSET

sunder:
  title: {fr: Frapper, en: Striking}
  text:
    fr: "CA {ac} + taille. Viser (action complexe) : touche d'office au corps à corps, {bonus:+} à distance."
    en: "AC {ac} + size. Aiming (full action): melee hits automatically, ranged gets {bonus:+}."
  values:
    ac: objects.MEDIUM_OBJECT_AC
    bonus: damage.AIMED_RANGED_BONUS

hit-points:
  title: {fr: Dégâts, en: Damage}
  text:
    fr: >-
      Moins la solidité, à chaque coup (arme pénétrante : solidité − son niveau). Plus de la moitié des PV perdus :
      Cassé, DD −{drop}. Tous : détruit.
    en: >-
      Less hardness, on every hit (penetrating weapon: hardness − its level). More than half its HP lost: broken, DC
      −{drop}. All: destroyed.
  values:
    drop: breaking.BROKEN_DC_DROP

equipment:
  title: {fr: Équipement de niveau N, en: Equipment of level L}
  text:
    fr: >-
      Solidité {hardness} + N, {hp} + N PV. Robuste : {hardness} + {rate}N, {sturdy_hp} + {hp_rate}N PV. Dès le niveau
      {level} : {extra:+} PV. Sauvegarde : +N.
    en: >-
      Hardness {hardness} + L, {hp} + L HP. Sturdy: {hardness} + {rate}L, {sturdy_hp} + {hp_rate}L HP. From level
      {level}: {extra:+} HP. Save: +L.
  values:
    hardness: objects.BASE_HARDNESS
    hp: objects.OTHER_BASE_HIT_POINTS
    rate: objects.STURDY_HARDNESS_PER_LEVEL
    sturdy_hp: objects.STURDY_BASE_HIT_POINTS
    hp_rate: objects.STURDY_HIT_POINTS_PER_LEVEL
    level: objects.HIGH_LEVEL
    extra: objects.HIGH_LEVEL_HIT_POINTS

locks:
  title: {fr: Serrures, en: Locks}
  text:
    fr: Informatique (électronique) ou Ingénierie (mécanique), DD {low} à {high}.
    en: Computers (electronic) or Engineering (mechanical), DC {low} to {high}.
  values:
    low: doors.EASIEST_LOCK_DC
    high: doors.HARDEST_LOCK_DC

light-fixtures:
  title: "{name}"
  text:
    fr: "{hp} PV, solidité {hardness}, DD Briser {dc}."
    en: "{hp} HP, hardness {hardness}, break DC {dc}."
  values:
    name: lighting.LIGHT_FIXTURE.name
    hardness: lighting.LIGHT_FIXTURE.hardness
    hp: lighting.LIGHT_FIXTURE.hit_points
    dc: lighting.LIGHT_FIXTURE.break_dc
