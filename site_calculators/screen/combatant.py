"""The combatant that every site has, for any game."""

from rules_core import Text
from rules_core.fights import Health, heal, hurt
from site_calculators.answer import Figure
from site_calculators.charts import Tone
from site_calculators.fields import Integer
from site_calculators.screen.declarations import Action, Outcome, Status, Tracker

MOST_HIT_POINTS = 1_000_000
HIT_POINTS = Integer("hit_points", Text(fr="Points de vie", en="Hit points"), None, maximum=MOST_HIT_POINTS)

_TITLE = Text(fr="Combattant", en="Combatant")
_DAMAGE = Text(fr="Dégâts", en="Damage")
_HEALING = Text(fr="Soins", en="Healing")


def _left(state: Health) -> Text:
    if state.left is not None:
        text = Text(fr="{left} PV sur {full}", en="{left} of {full} HP")
    elif state.lost:
        text = Text(fr="{lost} {lost:point|points} de dégâts en tout", en="{lost} damage in all")
    else:
        text = Text(fr="Aucun dégât", en="No damage")
    return text.format(left=state.left, full=state.hit_points, lost=state.lost)


def _status(state: Health) -> Status:
    tone: Tone = "fatal" if state.left is not None and state.left <= 0 else "warning" if state.lost else "good"
    return Status(_TITLE, _left(state) + ".", tone, [Figure("hp_left", state.left)], brief=_left(state))


def _hurt(state: Health, damage: int) -> Outcome:
    after = hurt(state, damage)
    log = Text(fr="Subit {n} {n:point|points} de dégâts. {left}.", en="Takes {n} damage. {left}.")
    return Outcome(after, log.format(n=damage, left=_left(after)))


def _heal(state: Health, amount: int) -> Outcome:
    after = heal(state, amount)
    log = Text(fr="Regagne {n} PV. {left}.", en="Regains {n} HP. {left}.")
    return Outcome(after, log.format(n=state.lost - after.lost, left=_left(after)))


COMBATANT = Tracker(
    "any-combatant",
    _TITLE,
    fields=[HIT_POINTS],
    start=Health,
    status=_status,
    actions=[
        Action("damage", _DAMAGE, _hurt, [Integer("damage", _DAMAGE, None, minimum=1, maximum=MOST_HIT_POINTS)]),
        Action(
            "heal",
            _HEALING,
            _heal,
            [Integer("amount", Text(fr="PV rendus", en="HP restored"), None, minimum=1, maximum=MOST_HIT_POINTS)],
            shown=lambda state: state.lost > 0,
        ),
    ],
    facts=[HIT_POINTS],
)
