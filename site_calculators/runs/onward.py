"""Where a run can go next: the steps that its answer names, and the tests that its participants owe."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules_core.text import Text
from site_calculators.answer import NextStep
from site_calculators.declarations import Calculator
from site_calculators.fields import as_typed, link_text
from site_calculators.render.view import View
from site_calculators.runs.steps import Played, RunStep
from site_calculators.screen.fight import Fight, Participant

NOBODY = "-"
"""In a cast, it asks for a new stand-in."""


class Way(NamedTuple):
    """`next` is as the rule set declared it, and `step` is what it opens."""

    label: Text
    next: NextStep
    step: RunStep
    is_owed: bool = False

    def leaving(self, step: RunStep) -> RunStep:
        """The current step, as it is stored once this way is taken."""
        return step._replace(typed={**step.typed, **as_typed(self.next.assuming)}, is_played=not self.next.instead)


def ways_on(view: View, played: Played, involved: Iterable[str]) -> list[Way]:
    """The answer's next steps, and the tests owed by the `involved`, their passengers and the run's stand-ins."""
    answer = played.evaluation.answer
    if not answer:
        return []
    named = [_named(view, played, each) for each in answer.next_steps]
    taken = [(way.step.calculator, way.step.cast) for way in named if not way.next.assuming]
    owed = [
        way
        for way in owed_ways(view, played.after, involved)
        if (way.step.calculator, way.step.cast) not in taken and (answer.effects or not is_on_show(way, played))
    ]
    certain = [way for way in named if not way.next.assuming]
    return [*certain, *owed, *(way for way in named if way.next.assuming)]


def owed_ways(view: View, fight: Fight, involved: Iterable[str]) -> list[Way]:
    ids = set(involved)
    concerned = [each for each in fight.present.values() if each.is_stand_in or {each.id, each.aboard} & ids]
    return sorted((way for who in concerned for way in _owed(view, fight, who)), key=lambda way: way.next.rank)


def is_on_show(way: Way, played: Played) -> bool:
    values = played.evaluation.values
    same_cast = all(id in (NOBODY, played.cast.get(role)) for role, id in (way.step.cast or {}).items())
    same_inputs = all(link_text(values.get(name)) == text for name, text in way.step.typed.items())
    return way.step.calculator == played.step.calculator and same_cast and same_inputs


def _named(view: View, played: Played, step: NextStep) -> Way:
    roles = view.catalog.get(Calculator, step.calculator).roles
    sources = {role: step.cast.get(role, role) for role in roles}
    cast = {
        role: played.cast[source] if source else NOBODY
        for role, source in sources.items()
        if source in (None, *played.cast)
    }
    return Way(step.label, step, RunStep(step.calculator, _handed_on(step), cast))


def _owed(view: View, fight: Fight, who: Participant) -> Iterator[Way]:
    alike = [each for each in fight.participants.values() if each.is_stand_in and each.tracker is who.tracker]
    for step in who.tracker.owed(who.state):
        if isinstance(step, NextStep):
            roles = view.catalog.get(Calculator, step.calculator).roles
            own = [name for name, role in roles.items() if role.tracker is who.tracker][:1]
            cast = {**{name: NOBODY for name in step.cast if name in roles}, **dict.fromkeys(own, who.id)}
            label = Text(fr="{who} : {test:lower}", en="{who}: {test:lower}").format(who=who, test=step.label)
            is_obvious = who.is_stand_in and (bool(who.aboard) or alike[0].id == who.id)
            yield Way(
                step.label if is_obvious else label,
                step,
                RunStep(step.calculator, _handed_on(step), cast),
                is_owed=True,
            )


def _handed_on(step: NextStep) -> dict[str, str]:
    return {name: text for name, text in as_typed(step.inputs).items() if text}
