"""The worker's `answer` operation: all that a calculator's form needs to show one step of a run."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rules_core.errors import InputError
from rules_core.parsing import same_in_every_language, unambiguous
from rules_core.text import Text
from site_calculators import permalinks
from site_calculators.declarations import Calculator
from site_calculators.evaluation import Evaluation, roll
from site_calculators.render.answers import render_answer
from site_calculators.render.chains import render_chain, step_key
from site_calculators.render.forms import render_options
from site_calculators.render.html import Content, button
from site_calculators.render.runs import (
    banner,
    render_assumptions,
    render_offers,
    render_pickers,
    render_second_readings,
)
from site_calculators.render.view import View
from site_calculators.runs import links, recording
from site_calculators.runs.onward import NOBODY
from site_calculators.runs.playing import beginning, play_all, with_cast_rows
from site_calculators.runs.steps import Played, RunStep, play
from site_calculators.screen.fight import STAND_IN, Fight
from site_calculators.screen.replay import Event, now, replay
from site_calculators.worker import Request

Data = Mapping[str, Any]


class _Setting(NamedTuple):
    """The fight as it stood before this run was recorded in it, and the events that recorded it."""

    fight: Fight
    source: str
    recorded: Sequence[Event]


def operate(request: Request) -> dict[str, Any]:
    """Takes `calculator`, `edition`, `inputs` and `link`, a permalink's own parameters. It may also take:

    - `roll`, an input to roll; `pick`, a role and who now fills it; `lists`, to get the pickers' entries;
    - `theirs`, the inputs that a link gave, whose rows are the sender's;
    - `run`, this run's id; `ahead`, what its later steps held.
    """
    view, data = request.view, request.data
    id = data["calculator"]
    if id not in view.catalog.ids(Calculator):
        return {"outdated": True}
    if request.editions[view.catalog.rule_set_of(Calculator, id)] != data["edition"]:
        return {"outdated": True}
    link, inputs = data.get("link", {}), _inputs(view, data)
    trail = permalinks.read_trail(view.catalog, link.get("from", ""))
    steps = [
        *(links.read_step(*permalinks.read_query(each)) for each in trail),
        links.read_step(id, inputs | link),
    ]
    setting = _setting(request, steps)
    if any(_is_unknown_participant(setting.fight, who) for step in steps for who in (step.cast or {}).values()):
        steps[-1] = steps[-1]._replace(typed=inputs, cast=None)
    first = beginning(steps)
    if data.get("pick"):
        steps[first:] = _recast(view, setting.fight, steps[first:], **data["pick"])
        trail[first:] = map(links.write_step, steps[first:-1])
    earlier = play_all(view, setting.fight, steps[first:-1])
    before = earlier[-1].after if earlier else setting.fight
    linked, played, rolled = _play(view, before, steps[-1], data)
    evaluation, fields = played.evaluation, played.evaluation.calculator.fields
    own = {
        links.CAST: links.write_cast(played.step.cast),
        links.FILLED_IN: links.filled_in(played),
        "from": permalinks.write_trail(trail),
    }
    query = links.permalink(linked, played, own) if evaluation.answer else None
    offers = _offers(linked, setting, [*earlier, played]) if evaluation.answer and data.get("run") else []
    is_shareable = bool(earlier) and all(
        who.startswith(STAND_IN) for each in (*earlier, played) for who in each.cast.values()
    )
    return {
        "html": render_answer(
            linked,
            evaluation,
            remarks=[
                render_second_readings(view, played),
                _other_rows(view, played),
                _lost_steps(view, earlier),
                render_assumptions(view, played),
            ],
            onward=[
                render_chain(linked, earlier, played, trail, data.get("ahead", {})),
                render_offers(view, offers, is_recorded=bool(setting.recorded), can_repeat=not earlier),
            ],
            permalink=query if is_shareable else None,
        ),
        "errors": {name: view.say(message) for name, message in evaluation.errors.items()},
        "values": {
            f.name: f.display(evaluation.values[f.name], view.lang) for f in fields if f.name in evaluation.values
        },
        "origins": {name: view.say(origin) for name, origin in played.origins.items() if played.step.cast is not None},
        "rolled": rolled,
        "hidden": [field.name for field in fields if not evaluation.applies(field)],
        "lists": {
            f.name: render_options(linked, f) for f in fields if f.tables and (data.get("lists") or linked is not view)
        },
        "pickers": render_pickers(view, setting.fight, played),
        "query": query,
        "link": own,
        "step": [step_key([*(each.step for each in earlier), played.step]), links.write_step(played.step, trail)],
        "offers": [[{**event, "source": setting.source} for event in offer.events] for offer in offers],
        "recorded": [event["id"] for event in setting.recorded],
    }


def _inputs(view: View, data: Data) -> dict[str, str]:
    """A typed number follows the page's language, and a link's has a decimal point. Either may go into a link."""
    inputs = dict(data["inputs"])
    for field in view.catalog.get(Calculator, data["calculator"]).fields:
        if field.name in inputs and field.keypad != "text":
            text = unambiguous(inputs[field.name]) if field.name in data.get("theirs", ()) else inputs[field.name]
            inputs[field.name] = same_in_every_language(text, view.lang)
    return inputs


def _setting(request: Request, steps: Sequence[RunStep]) -> _Setting:
    """A run with roles is recorded whole. Without them, each step is recorded on its own."""
    view, data, events = request.view, request.data, request.events
    has_roles = bool(view.catalog.get(Calculator, steps[-1].calculator).roles)
    first = beginning(steps) if has_roles else len(steps) - 1
    source = f"{data.get('run')}-{first}-{steps[first].calculator}"
    own = [at for at, event in enumerate(events) if event.get("source") == source]
    return _Setting(now(replay(view, events)[: own[0] if own else None]), source, [events[at] for at in own])


def _is_unknown_participant(fight: Fight, who: str) -> bool:
    """An id from another fight or another device. The link still has every figure that they supplied."""
    return not who.startswith(STAND_IN) and who != NOBODY and who not in fight.present


def _recast(view: View, fight: Fight, steps: Sequence[RunStep], role: str, who: str) -> Iterator[RunStep]:
    """Have someone else fill a role from the run's start, with their own facts in place of those typed."""
    run = play_all(view, fight, steps)
    replaced = run[-1].cast.get(role)
    for played in run:
        roles = [name for name, id in played.cast.items() if id == replaced]
        state = fight.participants[who].state if who in fight.participants else None
        supplies = [played.evaluation.calculator.roles[name].supplies for name in roles]
        known = {input for each in supplies for input, fact in each.items() if getattr(state, fact, None) is not None}
        typed = {name: text for name, text in played.step.typed.items() if name not in known}
        # Whoever is picked leaves any other role, and "Not in the fight" is one stand-in for the whole run.
        cast = {name: f"{STAND_IN}{name}" if id == who else id for name, id in played.cast.items()}
        yield played.step._replace(typed=typed, cast=cast | dict.fromkeys(roles, who or f"{STAND_IN}{role}"))


def _play(view: View, fight: Fight, step: RunStep, data: Data) -> tuple[View, Played, list[str]]:
    """The view that has the step's rows, the step as played, and the inputs that a roll has just set."""
    try:
        view = with_cast_rows(links.with_linked_rows(view, step, data.get("theirs", ())), fight, step)
        played = play(view, fight, step)
        if not data.get("roll"):
            return view, played, []
        from random import Random  # Only a roll pays for this import.

        seed = data.get("link", {}).get("seed")
        roller = Random(str(seed).encode("utf-8", "replace")) if seed else Random()
        rolled = roll(played.evaluation.calculator, played.given, data["roll"], roller, view.lang, view.house)
        return view, play(view, fight, step._replace(typed={**step.typed, **rolled})), list(rolled)
    except InputError as error:
        played = play(view, fight, step)
        refused = Evaluation(
            played.evaluation.calculator, played.evaluation.values, {error.field or "": error.message}, None
        )
        return view, played._replace(evaluation=refused), []


def _offers(view: View, setting: _Setting, run: Sequence[Played]) -> list[recording.Offer]:
    try:
        offers = recording.offers(view, setting.fight, run, setting.source)
    except InputError:
        # The fight has no room for its stand-ins.
        return []
    recorded = [event["changes"] for event in setting.recorded]
    return (
        [] if any([event["changes"] for event in offer.events] == recorded for offer in offers) and recorded else offers
    )


def _other_rows(view: View, played: Played) -> Iterator[Content]:
    """Say so when a link's row is not the one that this device plays with."""
    for field in played.evaluation.calculator.fields:
        for row in permalinks.rows_in(
            [played.evaluation.values.get(field.name)] if field.name not in played.origins else []
        ):
            own = [each for table in field.tables if (each := view.house.apply(table).find(row.key))]
            if own and row not in own:
                differs = Text(
                    fr="Cette réponse prend « {row} » tel que le lien le donne. Vos valeurs sont différentes.",
                    en="This answer takes “{row}” as the link gives it. Your own figures differ.",
                )
                mine = button(view.say(Text(fr="Prendre les miennes", en="Use mine")), data_own_rows=True)
                yield banner(view, differs.format(row=row), mine)


def _lost_steps(view: View, earlier: Sequence[Played]) -> Iterator[Content]:
    lost = Text(
        fr="L'étape « {title} » n'a plus de réponse, et ne compte donc pas ici. Revenez-y pour la corriger.",
        en="The step “{title}” no longer has an answer, so it does not count here. Go back and correct it.",
    )
    for played in earlier:
        if not played.evaluation.answer or played.refusal:
            yield banner(view, lost.format(title=played.evaluation.calculator.title))
