"""Playing one step of a run: where each input comes from, the answer, and what it changes."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from rules_core.errors import InputError
from rules_core.tables import Row
from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.evaluation import Evaluation, Given, evaluate, is_shown, readable
from site_calculators.fields import as_typed, link_text
from site_calculators.picked import plain_values
from site_calculators.render.view import View
from site_calculators.runs.casting import Cast, fill_roles, with_stand_in
from site_calculators.screen.changes import apply_change
from site_calculators.screen.declarations import SET_FACTS, Opening, Role
from site_calculators.screen.fight import STAND_IN, Change, Fight, Participant
from site_calculators.screen.kept_rows import rows_among, write_rows

ASSUMED = Text(fr="supposé", en="assumed")
EARLIER = Text(fr="déjà connu", en="from earlier")


class RunStep(NamedTuple):
    """All that a run stores of a step. `typed` includes what the step before it handed on."""

    calculator: str
    typed: Mapping[str, str] = MappingProxyType({})
    cast: Cast | None = None
    """Who fills each role. With None, the step begins a run, and nobody supplies anything."""
    is_played: bool = True
    """False once the next step has taken its place: what was typed is remembered, but it has no effect."""
    house: str = ""
    """The house rows that it needs, as a link carries them."""


class Played(NamedTuple):
    step: RunStep
    cast: Cast
    given: Given
    origins: Mapping[str, Text]
    """Where each input that was not typed comes from."""
    evaluation: Evaluation
    changes: tuple[Change, ...]
    after: Fight
    refusal: Text | None = None
    """Why a participant cannot take the answer's effects."""

    @property
    def kept(self) -> dict[str, str]:
        fields, values = self.evaluation.calculator.fields, self.evaluation.values
        kept = [f.name for f in fields if f.options.get("kept") and self.origins.get(f.name) is not ASSUMED]
        return {name: link_text(values[name]) for name in kept if name in self.step.typed and name in values}

    @property
    def roll_due(self) -> str | None:
        """The input whose dice come next, or None once the step is settled."""
        answer, values = self.evaluation.answer, self.evaluation.values
        if not answer or answer.effects:
            return None
        due = (f for f in self.evaluation.calculator.fields if f.name in answer.rolls and values[f.name] is None)
        return next((field.name for field in due if is_shown(field, values)), None)


def play(view: View, fight: Fight, step: RunStep) -> Played:
    """An input is what was typed or handed on; else a participant's fact; else its `kept` value; else its default."""
    calculator = view.catalog.get(Calculator, step.calculator)
    typed = readable([f for f in calculator.fields if f.name in step.typed], step.typed, view.lang, view.house)
    for each in (each for value in typed.values() if isinstance(value, Opening) for each in value.stand_ins):
        fight, id = with_stand_in(
            view, fight, each.tracker, each.label, aboard=f"{STAND_IN}1" if each.is_aboard else ""
        )
        fight = fight.with_participant(fight.participants[id]._replace(state=each.state))
    known = fight.participants
    fight, cast = fill_roles(view, fight, calculator, step.cast or {})
    given: dict[str, str | Row] = dict(step.typed)
    origins: dict[str, Text] = {}
    for name, role in calculator.roles.items():
        if cast[name] in known:
            for input, value, origin in _facts(known[cast[name]], role, typed):
                # A form sends all its inputs, so in a link with no cast an empty one was never typed.
                if input not in given or (step.cast is None and not given[input]):
                    given[input], origins[input] = value if isinstance(value, Row) else link_text(value), origin
    for field in calculator.fields:
        if field.name not in given and field.options.get("kept") and field.name in fight.kept:
            given[field.name], origins[field.name] = fight.kept[field.name], EARLIER
        elif field.name not in given and field.default is not None:
            origins[field.name] = ASSUMED
    played = Played(step, cast, given, origins, evaluate(calculator, given, view.lang, view.house), (), fight)
    if not played.evaluation.answer:
        return played
    try:
        return _with_changes(view, played)
    except InputError as error:
        return played._replace(refusal=error.message)


def _facts(who: Participant, role: Role, typed: Mapping[str, object]) -> Iterator[tuple[str, object, Text]]:
    """The inputs that a participant supplies. What was typed is applied first, since it may reset other facts."""
    state = _learn_inputs(who, role, typed)[0]
    for input, fact in role.supplies.items():
        if (value := getattr(state, fact)) is not None:
            yield input, value, ASSUMED if fact in who.assumed else EARLIER if who.is_stand_in else who.text


def _learn_inputs(who: Participant, role: Role, values: Mapping[str, object]) -> tuple[object, dict[str, object]]:
    """Its state once it has learned these inputs, and the facts that they changed."""
    values = plain_values(values)
    state, new_facts, learnable = who.state, {}, {field.name for field in who.tracker.facts}
    for input, fact in role.supplies.items():
        if fact in learnable and (value := values.get(input)) is not None and value != getattr(state, fact):
            state, new_facts[fact] = who.tracker.learn(state, fact, value), value
    return state, new_facts


def _with_changes(view: View, played: Played) -> Played:
    """Each participant learns what was typed for it, then takes the answer's effects."""
    evaluation, fight, changes = played.evaluation, played.after, []
    assert evaluation.answer

    def change(who: Participant, action: str, inputs: Mapping[str, object], **more: str) -> None:
        nonlocal fight
        changes.append({"who": who.id, "action": action, "inputs": as_typed(inputs), **more})
        fight, _ = apply_change(view, fight, changes[-1])

    used = [f.name for f in evaluation.calculator.fields if f.options.get("carried") or evaluation.applies(f)]
    for name, role in evaluation.calculator.roles.items():
        who = fight.participants[played.cast[name]]
        # Only a stand-in keeps a default as a fact, so that all the steps of a run use the same value.
        assumed = {input for input in used if who.is_stand_in and played.origins.get(input) is ASSUMED}
        told = {input: evaluation.values[input] for input in used if input not in played.origins or input in assumed}
        if new_facts := _learn_inputs(who, role, told)[1]:
            change(who, SET_FACTS, new_facts, **write_rows(view.catalog, rows_among(who.tracker.facts, new_facts)))
        unconfirmed = {fact for input, fact in role.supplies.items() if input in assumed and fact in new_facts}
        confirmed = {fact for input, fact in role.supplies.items() if input in told and input not in assumed}
        fight = fight.with_participant(
            fight.participants[who.id]._replace(assumed=(who.assumed - confirmed) | unconfirmed)
        )
    for effect in evaluation.answer.effects if played.step.is_played else ():
        who = fight.participants[played.cast[effect.role]]
        if effect.aboard and who.is_stand_in and who.tracker.riders and not fight.riders(who.id):
            fight, _ = with_stand_in(view, fight, who.tracker.riders, who.tracker.riders.title, aboard=who.id)
        for each in fight.riders(who.id) if effect.aboard else [who]:
            change(each, effect.action, effect.inputs)
    return played._replace(changes=tuple(changes), after=fight._replace(kept={**fight.kept, **played.kept}))
