"""Dice on the table, as HTML."""

from rules_core.text import Text
from site_calculators.answer import ThrownDice
from site_calculators.render.html import Html, tag
from site_calculators.render.view import View

_OUTCOMES = {True: Text(fr="réussi", en="success"), False: Text(fr="raté", en="failure")}
FATES = {
    "dropped": Text(fr="écarté", en="dropped"),
    "rerolled": Text(fr="relancé", en="rerolled"),
    "exploded": Text(fr="explose", en="explodes"),
}


def render_thrown_dice(view: View, thrown: ThrownDice) -> Html:
    def die(position: int, face: int, success: bool | None) -> Html:
        fate = thrown.fates.get(position)
        remarks = [each for each in (fate and FATES[fate], None if success is None else _OUTCOMES[success]) if each]
        return tag(
            "li",
            view.say(face),
            bool(remarks) and tag("span", " (", view.say(remarks), ")", class_="pv-unseen"),
            data_die=face,
            data_success=None if success is None else str(success).lower(),
            data_fate=fate,
        )

    dice = (die(position, *each) for position, each in enumerate(thrown.dice))
    return tag("figure", tag("figcaption", view.say(thrown.label)), tag("ul", dice), class_="pv-chart pv-dice")
