"""The participants in their order of play, one compact row each."""

from sys import intern

from rules_core.fights import Condition
from rules_core.text import COMMA, Text
from site_calculators.answer import NextStep
from site_calculators.charts import Tone
from site_calculators.declarations import Calculator
from site_calculators.render.html import Content, Html, join, tag
from site_calculators.render.view import View
from site_calculators.runs.casting import candidates
from site_calculators.screen.fight import Participant
from site_calculators.screen.focus import Focus, open_role
from site_calculators.screen.kept_rows import changed_rows
from site_calculators.screen.render.controls import Board, as_data

_drawn: dict[str, tuple[tuple[object, ...], Html, Tone]] = {}
"""By participant: a cache key, the row's HTML and its tone. A tap only changes one or two rows."""


def render_rows(board: Board) -> Content:
    """While a role is being filled, a tap on someone who fits it picks them."""
    view, fight, focus = board.view, board.fight, board.focus
    picks: dict[str, Focus] = {}
    if role := open_role(view, fight, focus):
        fitting = candidates(fight, view.catalog.get(Calculator, focus["calculator"]).roles[role])
        free = (each.id for each in fitting if each.id not in focus["cast"].values())
        picks = {id: {**focus, "cast": {**focus["cast"], role: id}} for id in free}
    acting = fight.whose_go
    for gone in _drawn.keys() - fight.participants.keys():
        del _drawn[gone]
    rows = [_row(board, who, picks.get(who.id), is_acting=who is acting) for who in fight.order]
    return bool(rows) and tag("ol", rows, class_="pv-fight__rows")


def _row(board: Board, who: Participant, pick: Focus | None, *, is_acting: bool) -> Html:
    is_open = board.focus.get("who") == who.id
    carrier = board.fight.present.get(who.aboard) if who.aboard else None
    cache_key = (who, carrier, intern(board.view.lang), board.view.house)
    if who.id not in _drawn or any(was is not now for was, now in zip(_drawn[who.id][0], cache_key, strict=True)):
        _drawn[who.id] = (cache_key, *_content(board.view, who, carrier))
    _, content, tone = _drawn[who.id]
    row = tag(
        "button",
        content,
        type="button",
        class_="pv-row",
        data_who=who.id,
        data_tone=tone,
        data_focus=as_data(pick or ({} if is_open else {"who": who.id})),
        data_fits=pick is not None,
        data_involved=is_open or who.id in board.focus.get("cast", {}).values(),
        aria_expanded=str(is_open).lower(),
        aria_current="step" if is_acting else None,
    )
    return tag("li", row)


def _content(view: View, who: Participant, carrier: Participant | None) -> tuple[Html, Tone]:
    status = who.tracker.status(who.state)
    state = [status.brief or status.verdict, *map(condition_text, who.conditions)]
    if carrier:
        state.append(Text(fr="dans {carrier}", en="in {carrier}").format(carrier=carrier))
    if any(changed_rows(view, who.rows)):
        state.append(Text(fr="sa ligne a changé", en="its row has changed"))
    owed = [each.label if isinstance(each, NextStep) else each for each in who.tracker.owed(who.state)]
    first_owed = Text(fr="À faire : {test:lower}", en="Owes: {test:lower}")
    more = f" (+{len(owed) - 1})" if owed[1:] else ""
    content = [
        tag("span", who.score is not None and view.say(who.score), class_="pv-row__score"),
        tag("b", view.say(who), class_="pv-row__name"),
        tag("span", status.speed is not None and view.say(status.speed), class_="pv-row__speed"),
        tag("span", view.say(COMMA.join(state)), class_="pv-row__state"),
        bool(owed) and tag("span", view.say(first_owed.format(test=owed[0])), more, class_="pv-row__owed"),
    ]
    return join(content), status.tone


def condition_text(condition: Condition) -> Text:
    lasting = Text(fr="{name} ({n} {n:tour|tours})", en="{name} ({n} {n:turn|turns})")
    return lasting.format(name=condition.name, n=condition.turns) if condition.turns else Text.verbatim(condition.name)
