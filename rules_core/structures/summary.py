"""The rules as they stand on the summary sheet."""

from rules_core import Reminder, Text
from rules_core.structures import objects
from rules_core.structures.breaking import BROKEN_DC_DROP, MODIFIER_OFFSET, SCORE_PER_MODIFIER
from rules_core.structures.checks import CHECK_DIE
from rules_core.structures.damage import AIMED_RANGED_BONUS
from rules_core.structures.doors import EASIEST_LOCK_DC, HARDEST_LOCK_DC
from rules_core.structures.lighting import LIGHT_FIXTURE
from rules_core.structures.objects import armor_class
from rules_core.structures.sizes import SIZES

REMINDERS = (
    Reminder(
        "strength-check",
        Text(fr="Forcer", en="Forcing"),
        Text(
            fr="d{die} + Force (valeur ÷ {per} − {offset}) + taille contre le DD Briser. La solidité ne compte pas.",
            en="d{die} + Strength (score ÷ {per} − {offset}) + size against the break DC. Hardness plays no part.",
        ).format(die=CHECK_DIE, per=SCORE_PER_MODIFIER, offset=MODIFIER_OFFSET),
    ),
    Reminder(
        "sunder",
        Text(fr="Frapper", en="Striking"),
        Text(
            fr="CA {ac} + taille. Viser (action complexe) : touche d'office au corps à corps, {bonus:+} à distance.",
            en="AC {ac} + size. Aiming (full action): melee hits automatically, ranged gets {bonus:+}.",
        ).format(ac=armor_class(SIZES["medium"]), bonus=AIMED_RANGED_BONUS),
    ),
    Reminder(
        "hit-points",
        Text(fr="Dégâts", en="Damage"),
        Text(
            fr="Moins la solidité, à chaque coup (arme pénétrante : solidité − son niveau). Plus de la moitié des PV "
            "perdus : Cassé, DD {drop:+}. Tous : détruit.",
            en="Less hardness, on every hit (penetrating weapon: hardness − its level). More than half its HP lost: "
            "broken, DC {drop:+}. All: destroyed.",
        ).format(drop=-BROKEN_DC_DROP),
    ),
    Reminder(
        "equipment",
        Text(fr="Équipement de niveau N", en="Equipment of level L"),
        Text(
            fr="Solidité {hardness} + N, {hp} + N PV. Robuste : {hardness} + {rate}N, {sturdy_hp} + {hp_rate}N PV. "
            "Dès le niveau {level} : {extra:+} PV. Sauvegarde : +N.",
            en="Hardness {hardness} + L, {hp} + L HP. Sturdy: {hardness} + {rate}L, {sturdy_hp} + {hp_rate}L HP. "
            "From level {level}: {extra:+} HP. Save: +L.",
        ).format(
            hardness=objects.BASE_HARDNESS,
            hp=objects.OTHER_BASE_HIT_POINTS,
            rate=objects.STURDY_HARDNESS_PER_LEVEL,
            sturdy_hp=objects.STURDY_BASE_HIT_POINTS,
            hp_rate=objects.STURDY_HIT_POINTS_PER_LEVEL,
            level=objects.HIGH_LEVEL,
            extra=objects.HIGH_LEVEL_HIT_POINTS,
        ),
    ),
    Reminder(
        "locks",
        Text(fr="Serrures", en="Locks"),
        Text(
            fr="Informatique (électronique) ou Ingénierie (mécanique), DD {low} à {high}.",
            en="Computers (electronic) or Engineering (mechanical), DC {low} to {high}.",
        ).format(low=EASIEST_LOCK_DC, high=HARDEST_LOCK_DC),
    ),
    Reminder(
        "light-fixtures",
        LIGHT_FIXTURE.name,
        Text(
            fr="{hp} PV, solidité {hardness}, DD Briser {dc}.", en="{hp} HP, hardness {hardness}, break DC {dc}."
        ).format(hardness=LIGHT_FIXTURE.hardness, hp=LIGHT_FIXTURE.hit_points, dc=LIGHT_FIXTURE.break_dc),
    ),
)
