"""Seeded inputs for any calculator, drawn from its own fields."""

from rules_core import InputError
from rules_core.house_rules import NO_HOUSE_RULES
from site_calculators.evaluation import roll
from site_calculators.fields import Choice, DiceField, IntegerList, Number, RolledDice, YesNo, link_text

DICE = [
    "0",
    "7",
    "1d4-3",
    "d20",
    "2d6+3",
    "3d10+14",
    "5d10+19",
    "2d6-1d4",
    "10d6",
    "4d6kh3",
    "1d4×2",
    "2d8!+3",
    "2d6ro<3/2",
]
LARGEST_DICE = ["5d100", "50d10", "25d10+25d8-40", "1d100+400"]
CODES = ["1L", "4L", "6M", "9M", "7S", "12G", "14D", "40F"]
SCENES = [
    "hit:9S",
    "hit:5M,cause:collision,speed:120,other_hit:5M,other_speed:75",
    "cause:crash,speed:200,terrain:restricted,handling:4,autonav:2,skill:4,control_pool:2,reaction:5",
    "attack_successes:1,vehicle_boxes:10,driver_boxes:6,rigger:6S/6M,passengers:4S,impact_armor:2,crash_test:true",
]


def random_inputs(calculator, roller, extremes=0.1):
    """What play brings, but for this share of values at their limits. Half the time, the dice are rolled."""
    typed = {}
    for field in calculator.fields:
        if not field.options.get("rollable") and roller.random() < (0.3 if field.default is None else 0.8):
            typed[field.name] = link_text(_value(field, roller, extremes))
    for field in calculator.fields:
        if field.options.get("rollable") and roller.random() < 0.5:
            typed |= _rolled(calculator, typed, field.name, roller)
    return typed


def _rolled(calculator, typed, name, roller):
    try:
        return roll(calculator, typed, name, roller, "en")
    except InputError:
        return {}


def _value(field, roller, extremes):
    if isinstance(field, Choice):
        return roller.choice(field.choices(NO_HOUSE_RULES)).value
    if isinstance(field, YesNo):
        return roller.random() < 0.5
    if isinstance(field, DiceField):
        return roller.choice(LARGEST_DICE if roller.random() < extremes else DICE)
    if isinstance(field, IntegerList | RolledDice):
        return [_number(field, roller, extremes) for _ in range(roller.randint(1, min(field.longest, 4)))]
    if isinstance(field, Number):
        return _number(field, roller, extremes)
    return roller.choice(
        {"code": CODES, "expression": [*DICE, "6d6>=5", "4dF", "1d6!-1d6!"], "scene": SCENES}[field.kind]
    )


def _number(field, roller, extremes):
    if roller.random() < extremes:
        return roller.choice([field.minimum, field.maximum, field.maximum])
    usual = max(12, 3 * field.default) if isinstance(field.default, int | float) else 12
    return min(max(roller.randint(-3, int(usual)), field.minimum), field.maximum)
