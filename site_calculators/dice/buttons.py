"""The button that dice become, in a page's text and in a generated table's cells."""

import re

from rules_core.marked import Marked, joined, sliced
from site_calculators.dice.spotting import spot_dice
from site_calculators.render.html import Content, Html, join, tag

_BUTTON = re.compile(r'<button type="button" data-dice="[^"]*">([^<]*)</button>')


def dice_button(expression: str, words: Content) -> Html:
    return tag("button", words, type="button", data_dice=expression)


def with_dice(text: str) -> Html:
    if isinstance(text, Marked) and text.lang:
        return tag("bdi", with_dice(joined(text.parts)), lang=text.lang)
    parts: list[Content] = []
    done = 0
    for start, end, expression, _ in spot_dice(text):
        parts += [sliced(text, done, start), dice_button(expression, text[start:end])]
        done = end
    return join(parts, sliced(text, done, len(text)))


def without_dice(block: str) -> str:
    """A generated block with its dice as text. Its mark tells the script to keep them so when it is redrawn."""
    return re.sub(r"^<div\b", "<div data-dice-off", _BUTTON.sub(r"\1", block))
