"""Damage codes and Levels as inputs, and the inputs that several calculators share."""

from collections.abc import Callable
from typing import Any

from rules_core import HouseRules, Language, Text, as_text
from rules_core.rigger.attacks import Attack
from rules_core.rigger.codes import HIGHEST_POWER, LEAST_POWER, Damage, parse_damage, parse_level
from rules_core.rigger.crash_tests import Terrain
from rules_core.rigger.levels import MONITOR_BOXES, Level
from rules_core.rigger.resistance import Cause
from rules_core.rigger.roster import HIGHEST_RATING, HIGHEST_SPEED
from rules_core.rigger.speeds import kmh
from site_calculators import Choice, Field, Integer, Values, YesNo
from site_calculators.rigger.wording import level_name

_LETTERS = [level.letter for level in Level if level is not Level.NONE]


class CodeField(Field):
    """A damage code. French and English letters are both read. A page that is not in French shows the English."""

    kind = "code"

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        return parse_damage(typed)

    def accepts(self, house: HouseRules) -> Text:
        return Text(
            fr="une Puissance de {low} à {high} suivie de {letters:or}, comme 9M",
            en="a Power from {low} to {high} followed by {letters:or}, such as 9M",
        ).format(low=LEAST_POWER, high=HIGHEST_POWER, letters=_LETTERS)

    def display(self, value: object, lang: Language) -> str:
        code = as_text(value or "")
        return code.fr if lang.partition("-")[0] == "fr" else code.en


class LevelField(Choice):
    """How damaged a vehicle or a person already is."""

    def __init__(self, name: str, label: Text, *, vehicle: bool, carried: bool = False) -> None:
        entry = Text.of("{name} ({letter})")
        among = {each: entry.format(letter=each.letter, name=level_name(each, vehicle=vehicle)) for each in Level}
        among[Level.NONE] = Text(fr="Intact", en="None") if vehicle else Text(fr="Indemne", en="None")
        hurt = ("endommagé", "abîmé", "damaged") if vehicle else ("blessé", "wounded", "injured")
        super().__init__(name, label, Level.NONE, among=among, term="condition-monitor", carried=carried, synonyms=hurt)

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        return parse_level(typed)

    def accepts(self, house: HouseRules) -> Text:
        # These are what `parse_level` reads, so they are not translated.
        return as_text([Text.verbatim("aucun", "none"), *_LETTERS], "or")


RATINGS = {
    "handling": (Text.of("Handling"), "handling"),
    "body": (Text(fr="Body", en="Vehicle's Body"), "body"),
    "armor": (Text.of("Armor"), "armor"),
    "autonav": (Text.of("Autonav"), "autonav"),
    "skill": (Text(fr="Compétence", en="Vehicle skill"), "vehicle-skill"),
    "reaction": (Text(fr="Réaction", en="Reaction"), "reaction"),
    "willpower": (Text(fr="Volonté", en="Willpower"), "willpower"),
    "impact_armor": (Text(fr="Armure d'impact", en="Impact armor"), "impact-armor"),
    "combat_pool": (Text(fr="Réserve de Combat", en="Combat Pool"), "combat-pool"),
}
POOL_LEFT = Text(fr="Réserve restante", en="Control Pool left")
VEHICLE_DAMAGE = Text(fr="État du véhicule", en="Vehicle's damage")
DRIVER_DAMAGE = Text(fr="État du pilote", en="Driver's damage")

When = Callable[[Values], bool]


def count(name: str, label: Text, default: int | None = 0) -> Integer:
    """A rating, or a number of dice or of successes."""
    return Integer(name, label, default, maximum=HIGHEST_RATING)


def rating(name: str, default: int | None, when: When = lambda values: True) -> Integer:
    label, term = RATINGS[name]
    synonyms = ("armure du véhicule", "blindage du véhicule", "vehicle armor") if name == "armor" else ()
    return count(name, label, default).but(term=term, when=when, synonyms=synonyms)


def pool_fields(default: int, when: When = lambda values: True) -> tuple[Integer, Integer, Integer]:
    """The skill, the pool, and the dice of it that are saved for a later test."""
    return (
        rating("skill", 4, when),
        count("control_pool", POOL_LEFT, default).but(
            term="control-pool", when=when, synonyms=("dés de réserve", "pool dice")
        ),
        POOL_KEPT.but(always_asked=True, when=lambda values: when(values) and values["control_pool"] > 0),
    )


def damage_field(default: Damage | None, *, carried: bool = False) -> CodeField:
    return CodeField("damage", Text(fr="Dégâts", en="Damage"), default, term="damage-code", carried=carried)


def speed_field(default: int | None, name: str = "speed", label: Text | None = None) -> Integer:
    label = label or Text(fr="Vitesse", en="Speed")
    unit = Text(fr="m/tour", en="m/turn")
    return Integer(name, label, default, maximum=HIGHEST_SPEED, unit=unit, other_units={"km/h": 1 / kmh(1)})


def terrain_field(default: Terrain | None) -> Choice:
    return Choice("terrain", Text.of("Terrain"), default, among=Terrain)


PERSONS_BODY = count("body", Text(fr="Constitution", en="Body"), None).but(term="person-body")
POOL_KEPT = count("pool_kept", Text(fr="Dés à garder", en="Dice to keep back"))
ATTACK_SUCCESSES = count("attack_successes", Text(fr="Succès de l'attaque", en="Attack's successes")).but(
    synonyms=("hits",)
)
ATTACK = Choice("attack", Text(fr="Attaque", en="Attack"), Attack.WEAPON, among=Attack)
BOXES = Integer(
    "boxes",
    Text(fr="Cases cochées", en="Boxes filled"),
    0,
    maximum=MONITOR_BOXES,
    term="condition-monitor",
)
_CAUSES = {
    Cause.ATTACK: Text(fr="Attaque", en="Attack"),
    Cause.RAM: Text(fr="Éperonnage", en="Ram"),
    Cause.COLLISION: Text.of("Collision"),
    Cause.CRASH: Text.of("Crash"),
    Cause.BELTED: Text(fr="Barrière traversée, passagers attachés", en="Through a barrier, passengers belted in"),
    Cause.RUN_OVER: Text(fr="Piéton percuté", en="Pedestrian hit"),
}
CAUSE = Choice("cause", Text.of("Cause"), None, among=_CAUSES, carried=True)
HEAVY_ARMOR = YesNo(
    "heavy_armor",
    Text(fr="Armure lourde ou renforcée", en="Heavy or hardened armor"),
    False,
    term="heavy-armor",
)
RAMMING = YesNo("ramming", Text(fr="Lors d'un éperonnage", en="In a ramming action"), False, term="ramming")
RIGGED = YesNo("rigged", Text(fr="Piloté par un rigger", en="Driven by a rigger"), True)
