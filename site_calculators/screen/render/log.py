"""A fight's log, in plain sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rules_core.text import SPACE, Text
from site_calculators.render.html import Content, tag
from site_calculators.render.view import View
from site_calculators.screen.render.controls import Board, focus_button
from site_calculators.screen.replay import Entry, step_texts

LATEST_SHOWN = 12


def render_log(board: Board) -> Content:
    view, log = board.view, board.log
    shown = log if board.focus.get("whole_log") else log[-LATEST_SHOWN:]
    title = Text(fr="Journal ({n})", en="Log ({n})").format(n=len(log))
    more = focus_button(view, Text(fr="Tout le journal", en="The whole log"), {**board.focus, "whole_log": True})
    lines = tag("ol", (tag("li", sentences(view, each)) for each in reversed(shown)), reversed=True, start=len(log))
    return bool(log) and tag("div", tag("h3", view.say(title)), lines, len(shown) < len(log) and more, class_="pv-log")


def sentences(view: View, entry: Entry) -> Iterator[Content]:
    """What a calculator answered, then what became of each participant."""
    if entry.fault:
        yield tag("p", view.say(Text(fr="Non appliqué. {why}", en="Not applied. {why}").format(why=entry.fault)))
        return
    said: list[tuple[Text | None, str]] = [
        (line.about.text if line.about else None, view.say(line.text)) for line in entry.lines
    ]
    if verdict := step_texts(entry.event, "verdict").get(view.lang):
        cast = [who for id in step_texts(entry.event, "cast").values() if (who := entry.fight.participants.get(id))]
        # A passenger's own vehicle only supplies dice, so it is not shown as a target.
        cast = [who for who in cast if who.id != cast[0].aboard]
        said.insert(0, (Text.verbatim(" → ").join(cast) if cast else None, verdict))
    for who, parts in groupby(said, key=lambda each: each[0]):
        yield tag("p", who is not None and [tag("b", view.say(who)), " — "], " ".join(words for _, words in parts))


def render_own_log(view: View, log: Sequence[Entry], who: str) -> Content:
    """What has happened to one participant since it joined."""
    own = [[line.text for line in entry.lines if line.about and line.about.id == who] for entry in log]
    joined, *later = [lines for lines in own if lines]
    # An answer can bring someone into the fight and hit them at once.
    entries = [lines for lines in (joined[1:], *later) if lines]
    title = Text(fr="Son journal ({n})", en="Its log ({n})").format(n=len(entries))
    items = tag("ol", (tag("li", view.say(SPACE.join(lines))) for lines in reversed(entries)), reversed=True)
    return bool(entries) and tag(
        "details", tag("summary", view.say(title)), items, class_="pv-log", data_part="own-log"
    )
