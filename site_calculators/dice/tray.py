"""The worker's `dice` operation, which rolls for the tray. Its `task` is one of the functions below.

A roll, as it is stored, has its `expression`, its `faces` and its `total`. One on a table may have `more`: the rolls
of the dice in the entry that came up.
"""

from collections.abc import Callable, Mapping, Sequence
from random import SystemRandom
from typing import Any

from rules_core.dice.expression import Expression, Odds
from rules_core.dice.notation import read_expression
from rules_core.dice.throws import Throw
from rules_core.errors import InputError, quoted
from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.dice.exhibits import odds_chart, reading, thrown_dice
from site_calculators.dice.wording import condition_words
from site_calculators.render.dice import render_thrown_dice
from site_calculators.render.html import Content, Html, join, tag
from site_calculators.render.view import View
from site_calculators.worker import Request

_Roll = Mapping[str, Any]

_MOST_DICE_IN_AN_ENTRY = 30
_LONGEST_LARGE_TOTAL = 4
_MOST_FACES_IN_A_LINK = 500
_NO_DICE = Text(fr="{typed} ne contient aucun dé. Essayez 2d6+3.", en="{typed} has no dice in it. Try 2d6+3.")
_MISFIT = Text(fr="Ces dés ne peuvent pas venir de {typed}.", en="These dice cannot come from {typed}.")
_OUTCOMES = {True: Text(fr="Réussi", en="Success"), False: Text(fr="Raté", en="Failure")}
_NO_ENTRY = Text(fr="La table n'a pas de ligne pour ce total.", en="The table has no row for this total.")

# It has no state that a snapshot of Python could repeat.
roller = SystemRandom()


def operate(request: Request) -> dict[str, Any]:
    return _TASKS[request.data["task"]](request.view, request.data)


def read_dice(typed: str) -> Expression:
    expression = read_expression(typed)
    if not expression.dice.faces:
        raise InputError(_NO_DICE.format(typed=quoted(typed)))
    return expression


def replayed(roll: _Roll) -> tuple[Expression, Throw]:
    expression = read_dice(roll["expression"])
    throw = expression.replay(roll["faces"])
    if throw is None or throw.total != roll["total"]:
        raise InputError(_MISFIT.format(typed=quoted(roll["expression"])))
    return expression, throw


def _check(view: View, data: Mapping[str, Any]) -> dict[str, Any]:
    return {"expression": str(read_dice(data["expression"]))}


def _roll(view: View, data: Mapping[str, Any]) -> dict[str, Any]:
    """A table gives its `entries`, each with its `ranges`, its `text` and its `dice`.

    `picked` has the positions of those that come up, and `totals` what each of their dice gave, if it could be rolled.
    """
    roll = _rolled(data["expression"])
    entries = data.get("entries") or []
    picked = [at for at, entry in enumerate(entries) if any(_holds(each, roll["total"]) for each in entry["ranges"])]
    within = [typed for at in picked for typed in entries[at]["dice"]][:_MOST_DICE_IN_AN_ENTRY]
    more = [_rolled(typed) if _can_be_rolled(typed) else None for typed in within]
    if entries:
        roll |= {"entry": " / ".join(entries[at]["text"] for at in picked), "more": list(filter(None, more))}
    return {"roll": roll, "picked": picked, "totals": [each and view.say(each["total"]) for each in more]}


def _rolled(typed: str) -> dict[str, Any]:
    expression = read_dice(typed)
    throw = expression.throw(roller)
    return {"expression": str(expression), "faces": throw.faces, "total": throw.total}


def _can_be_rolled(typed: str) -> bool:
    try:
        read_dice(typed)
    except InputError:
        return False
    return True


def _holds(ends: Sequence[int | None], total: int) -> bool:
    low, high = ends
    return (low is None or low <= total) and (high is None or total <= high)


def _show(view: View, data: Mapping[str, Any]) -> dict[str, Any]:
    """A `roll` as HTML, and as it is `said` to a screen reader."""
    roll = data["roll"]
    expression, throw = replayed(roll)
    outcome = None if throw.passed is None else view.say(_OUTCOMES[throw.passed])
    title = " · ".join(filter(None, (roll.get("name"), view.say(expression.text))))
    entry = (roll["entry"] or view.say(_NO_ENTRY)) if "entry" in roll else ""
    more = [f"{view.say(each.text)} = {view.say(thrown.total)}" for each, thrown in map(replayed, roll.get("more", ()))]
    dice = thrown_dice(throw)
    # One die that shows the total would only repeat it.
    is_plain = [each.dice for each in dice] == [[(throw.total, None)]]
    html = join(
        tag(
            "p",
            tag("b", view.say(throw.total), data_total=throw.total),
            outcome and tag("span", outcome),
            class_="pv-tray__total",
            data_long=len(str(throw.total)) > _LONGEST_LARGE_TOTAL,
            data_tone={True: "good", False: "bad", None: None}[throw.passed],
        ),
        tag(
            "div",
            tag("p", title, class_="pv-tray__title", title=view.say(reading(expression)[0])),
            not is_plain and (render_thrown_dice(view, each) for each in dice),
            bool(more) and tag("ul", (tag("li", each) for each in more), class_="pv-tray__more"),
            entry and tag("p", entry, class_="pv-tray__entry"),
            class_="pv-tray__detail",
        ),
    )
    said = view.say(Text(fr="{title} : {total}", en="{title}: {total}").format(title=title, total=throw.total))
    return {"html": html, "said": ". ".join(filter(None, (said, outcome, entry and entry.rstrip("."), *more))) + "."}


def _odds(view: View, data: Mapping[str, Any]) -> dict[str, Any]:
    """A separate task, because the odds may be slow or need a download, and the roll must not wait."""
    roll = data["roll"]
    expression, throw = replayed(roll)
    odds = expression.odds
    if target := expression.target:
        chance = (condition_words(target), odds.chance(target))
    else:
        chance = (Text(fr="{n} ou plus", en="{n} or more").format(n=throw.total), odds.at_least(throw.total))
    words = Text(fr="{range} Chances de faire {goal} : {p:%}.", en="{range} Chance of {goal}: {p:%}.")
    words = words.format(range=_extent(odds), goal=chance[0], p=chance[1])
    return {"html": join(_outline(expression, throw), tag("p", view.say(words), " ", _link(view, expression, throw)))}


def _extent(odds: Odds) -> Text:
    if None in (odds.lowest, odds.highest):
        return Text(fr="Moyenne {mean}, sans limite.", en="Mean {mean}, with no limit.").format(mean=odds.mean)
    words = Text(fr="De {low} à {high}, moyenne {mean}.", en="{low} to {high}, mean {mean}.")
    return words.format(low=odds.lowest, high=odds.highest, mean=odds.mean)


def _outline(expression: Expression, throw: Throw) -> Html:
    """The shape of the odds, too small for an axis. The sentence beside it has the figures."""
    bars = odds_chart(expression, rolled=throw.total).bars
    tallest = max(bar.value for bar in bars)
    heights = (max(round(bar.value / tallest, 3), 0.04) for bar in bars)
    columns = (
        tag("rect", x=at + 0.1, y=round(1 - height, 3), width=0.8, height=height, class_=bar.current and "pv-current")
        for at, (bar, height) in enumerate(zip(bars, heights, strict=True))
    )
    return tag("svg", columns, viewBox=f"0 0 {len(bars)} 1", preserveAspectRatio="none", aria_hidden="true")


def _link(view: View, expression: Expression, throw: Throw) -> Content:
    """No link if an author has replaced the `dice` calculator, since theirs takes other inputs."""
    if "dice" not in view.catalog.ids(Calculator, ""):
        return None
    inputs: dict[str, object] = {"expression": str(expression)}
    if len(throw.faces) <= _MOST_FACES_IN_A_LINK:
        inputs["rolled"] = throw.faces
    link = view.calculator_link("dice", view.query("dice", inputs))
    return link and tag("a", view.say(Text(fr="Toutes les chances", en="All the odds")), href=link)


_TASKS: dict[str, Callable[[View, Mapping[str, Any]], dict[str, Any]]] = {
    "check": _check,
    "odds": _odds,
    "roll": _roll,
    "show": _show,
}
