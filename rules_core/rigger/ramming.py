"""One vehicle against another, or a crash."""

from dataclasses import dataclass

from rules_core import Note, NoteKind, Text
from rules_core.rigger.codes import Damage, damage_or_none
from rules_core.rigger.levels import Level, impact_level
from rules_core.rigger.pools import LOWEST_TN, target_number
from rules_core.rigger.resistance import Cause
from rules_core.rigger.speeds import impact_power

AT_REST = 0

HEAD_ON_RULING = Note(
    "head-on",
    NoteKind.RULING,
    Text(fr="Choc frontal et crash", en="Head-on collisions and crashes"),
    Text(
        fr="De face, les deux vitesses s'additionnent. Un crash se traite comme un éperonnage contre un obstacle "
        "de vitesse {rest}. Sans écart de vitesse, il n'y a pas de dégâts.",
        en="When two vehicles meet head-on, add their speeds. Treat a crash as ramming something whose speed is "
        "{rest}. With no difference in speed, nothing is damaged.",
    ).format(rest=AT_REST),
)

RAMMER_VARIANT = Note(
    "rammer",
    NoteKind.VARIANT,
    Text(fr="L'avantage de l'éperonneur", en="The rammer's edge"),
    Text(
        fr="Dans le jeu publié, le véhicule qui éperonne retranche de la Puissance son Body multiplié par ses "
        "succès, sans la faire descendre sous {lowest}.",
        en="In the published game, the ramming vehicle lowers the Power by its Body times its successes, to no "
        "less than {lowest}.",
    ).format(lowest=LOWEST_TN),
)


@dataclass(frozen=True)
class Ram:
    speed_difference: int
    power: int
    level: Level
    target_number: int | None

    @property
    def damage(self) -> Damage | None:
        return damage_or_none(self.power, self.level)


def ram(speed: int, other_speed: int, *, head_on: bool) -> Ram:
    """The damage that each vehicle resists. Armor plays no part."""
    difference = speed + other_speed if head_on else abs(speed - other_speed)
    power = impact_power(difference)
    return Ram(difference, power, impact_level(difference), target_number(power) if difference else None)


def collision_cause(declared: Cause | None, other_speed: int) -> Cause:
    """A crash is against something at rest, and harms no other vehicle. Anything else is a ram."""
    return Cause.CRASH if declared is Cause.CRASH and other_speed == AT_REST else Cause.RAM
