"""The worker's `ask` operation: the answers to what is typed in the search box."""

from typing import Any

from rules_core.errors import InputError
from site_calculators.questions.answers import answer_question, play_reading
from site_calculators.questions.cards import render_card, render_doubt, render_refusal
from site_calculators.questions.reading import vocabulary_of
from site_calculators.render.html import join
from site_calculators.screen.replay import now, replay
from site_calculators.worker import Request


def operate(request: Request) -> dict[str, Any]:
    """Takes `text`, and `edits`: the inputs that were changed on each card. With no text, it only gets ready."""
    view, text = request.view, request.data.get("text")
    if not text:
        vocabulary_of(view)
        return {"html": ""}
    fight, edits = now(replay(view, request.events)), request.data.get("edits") or {}
    try:
        found = answer_question(view, fight, text)
    except InputError as error:
        return {"html": render_refusal(view, error.message)}
    cards = []
    for position, asked in enumerate(found):
        names = [field.name for field in asked.reading.calculator.fields]
        edited = {name: typed for name, typed in edits.get(str(position), {}).items() if name in names}
        cards.append(
            render_card(play_reading(view, fight, asked.reading, edited) if edited else asked, position, edited)
        )
    return {"html": join(len(cards) > 1 and render_doubt(view), cards)}
