"""The worker's `ask` operation: the answers to what is typed in the search box."""

from random import Random
from typing import Any

from rules_core.errors import InputError
from site_calculators.evaluation import roll
from site_calculators.questions.answers import answer_question, play_reading
from site_calculators.questions.cards import render_card, render_refusal, render_two_readings_notice
from site_calculators.questions.reading import vocabulary_of
from site_calculators.render.html import join
from site_calculators.screen.replay import now, replay
from site_calculators.worker import Request


def operate(request: Request) -> dict[str, Any]:
    """Takes `text`; with none, it only gets ready. For each card, by position, it may also take:

    - `edits`, the inputs that were changed on it;
    - `rolled`, the inputs that its dice have set. The reply has them too, with those of `roll`, a card to roll.
    """
    view, data = request.view, request.data
    if not data.get("text"):
        vocabulary_of(view)
        return {"html": ""}
    fight = now(replay(view, request.events))
    try:
        found = answer_question(view, fight, data["text"])
    except InputError as error:
        return {"html": render_refusal(view, error.message)}
    cards, rolled = [], dict(data.get("rolled", {}))
    for position, asked in enumerate(found):
        card, names = str(position), [field.name for field in asked.reading.calculator.fields]
        edits, dice = (
            {name: typed for name, typed in each.get(card, {}).items() if name in names}
            for each in (data.get("edits", {}), rolled)
        )
        if edits or dice:
            asked = play_reading(view, fight, asked.reading, edits | dice)
        if data.get("roll") == card and (name := asked.next_roll):
            rolled[card] = dice | roll(
                asked.reading.calculator, asked.played.given, name, Random(), view.lang, asked.view.house
            )
            asked = play_reading(view, fight, asked.reading, edits | rolled[card])
        cards.append(render_card(asked, position, edits))
    return {"html": join(len(cards) > 1 and render_two_readings_notice(view), cards), "rolled": rolled}
