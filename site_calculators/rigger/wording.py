"""Words, tones and steps that the rigger calculators share."""

from collections.abc import Iterator, Sequence

from rules_core import COMMA, Text
from rules_core.rigger import pools, speeds
from rules_core.rigger.attacks import Penetration
from rules_core.rigger.codes import Damage
from rules_core.rigger.levels import DAMAGE_LEVELS, MONITOR_SUPPLEMENT, Level
from rules_core.rigger.resistance import STAGING_SUPPLEMENT, resistance_target
from site_calculators import Figure, Step, Tone

TONES: dict[Level, Tone] = {
    Level.NONE: "good",
    Level.LIGHT: "warning",
    Level.MODERATE: "warning",
    Level.SERIOUS: "bad",
    Level.DEADLY: "fatal",
}

POWER = Text(fr="Puissance", en="Power")
LEVEL = Text(fr="Niveau", en="Level")
TN = Text(fr="SR", en="TN")
SPEED = Text(fr="{n} m/tour", en="{n} m/turn")

WOUNDS = {
    # Translators: what a person takes, as in "The passenger takes {wound}."
    Level.LIGHT: Text(fr="une blessure Légère", en="a Light wound"),
    # Translators: what a person takes, as in "The passenger takes {wound}."
    Level.MODERATE: Text(fr="une blessure Modérée", en="a Moderate wound"),
    # Translators: what a person takes, as in "The passenger takes {wound}."
    Level.SERIOUS: Text(fr="une blessure Grave", en="a Serious wound"),
    # Translators: what a person takes, as in "The passenger takes {wound}."
    Level.DEADLY: Text(fr="une blessure Fatale", en="a Deadly wound"),
}


def level_name(level: Level, *, vehicle: bool) -> Text:
    return level.for_vehicle if vehicle else level.text


def level_figure(name: str, level: Level | None, label: Text = LEVEL, *, vehicle: bool) -> Figure:
    return Figure(name, level, label, level.for_vehicle if level and vehicle else None)


def kmh_step(speed: int) -> Step:
    text = Text(fr="{speed}, c'est environ {kmh:.0} km/h.", en="{speed} is about {kmh:.0} km/h.")
    return Step(
        text.format(speed=SPEED.format(n=speed), kmh=speeds.kmh(speed)),
        "speed",
        [speeds.TURN_SUPPLEMENT],
    )


def power_step(speed: int, power: int, rule: str) -> Step:
    text = Text(
        fr="Puissance : {speed} ÷ {divisor}, arrondi au supérieur, soit {power}.",
        en="Power: {speed} ÷ {divisor}, rounded up, is {power}.",
    )
    return Step(
        text.format(speed=speed, divisor=speeds.SPEED_PER_POWER, power=power),
        rule,
        [speeds.IMPACT_SUPPLEMENT],
    )


def impact_level_step(speed: int, level: Level) -> Step:
    """`level` must not be `Level.NONE`."""
    text = Text(
        fr="Un impact à {speed} est de Niveau {level} ({band}).",
        en="An impact at {speed} is {level} ({band}).",
    ).format(speed=SPEED.format(n=speed), level=level, band=DAMAGE_LEVELS[level.value].impact_speed)
    return Step(text, "damage-levels", [MONITOR_SUPPLEMENT])


def tn_sum(handling: int, modifiers: Sequence[tuple[Text, int]], tn: int, **values: object) -> Text:
    """Handling and each modifier that is not zero, down to the TN. A modifier's words take it as `n`, and `values`."""
    terms = [Text.of("Handling {n}").format(n=handling), *(words.format(n=n, **values) for words, n in modifiers if n)]
    if pools.is_raised(handling, (n for _, n in modifiers)):
        # Translators: {terms} is a list such as "Handling 2, open terrain −1".
        text = Text(fr="SR : {terms}, mais jamais moins de {tn}.", en="TN: {terms}, but never under {tn}.")
    else:
        # Translators: {terms} is a list such as "Handling 4, speed +1".
        text = Text(fr="SR : {terms}, soit {tn}.", en="TN: {terms}, which makes {tn}.")
    return text.format(terms=COMMA.join(terms), tn=tn)


def resistance_tn(damage: Damage, armor: int = 0) -> Text:
    is_raised = pools.is_raised(damage.power, [-armor])
    if armor and is_raised:
        text = Text(
            fr="SR : Puissance {power}, moins {armor} d'armure d'impact, mais jamais moins de {tn}.",
            en="TN: Power {power}, less {armor} impact armor, but never under {tn}.",
        )
    elif armor:
        text = Text(
            fr="SR : Puissance {power}, moins {armor} d'armure d'impact, soit {tn}.",
            en="TN: Power {power}, less {armor} impact armor, which makes {tn}.",
        )
    elif is_raised:
        text = Text(
            fr="SR : la Puissance de {damage}, mais jamais moins de {tn}.",
            en="TN: the Power of {damage}, but never under {tn}.",
        )
    else:
        text = Text(fr="SR : la Puissance de {damage}, soit {tn}.", en="TN: the Power of {damage}, which makes {tn}.")
    return text.format(damage=damage, power=damage.power, armor=armor, tn=resistance_target(damage, armor))


def penetration_figures(hit: Penetration, *, vehicle: bool) -> list[Figure]:
    level = level_figure("level", hit.level_left, vehicle=vehicle)
    return [Figure("power", hit.power_left, POWER), level, Figure("target_number", hit.target_number, TN)]


def penetration_steps(hit: Penetration, rule: str) -> Iterator[Step]:
    text = Text(
        fr="Puissance {power}, moins {protection} de protection : il reste {left}.",
        en="Power {power}, less {protection} of protection, leaves {left}.",
    )
    yield Step(text.format(power=hit.power, protection=hit.protection, left=hit.power_left), rule)
    if hit.damage:
        yield Step(resistance_tn(hit.damage), "staging", [STAGING_SUPPLEMENT])
