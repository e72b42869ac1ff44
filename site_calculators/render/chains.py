"""The links from an answer to the next steps of its run, and back to the last."""

from collections.abc import Mapping, Sequence

from rules_core.text import Text
from site_calculators import permalinks
from site_calculators.declarations import Calculator
from site_calculators.render.html import Content, Html, tag
from site_calculators.render.view import View
from site_calculators.runs import links
from site_calculators.runs.onward import Way, ways_on
from site_calculators.runs.steps import Played, RunStep

_TOO_LONG = Text(
    fr="Un enchaînement s'arrête à {n} étapes. Notez-le dans le combat pour continuer sur votre écran.",
    en="A chain stops at {n} steps. Record it in the fight to go on from your screen.",
).format(n=permalinks.LONGEST_TRAIL)


def render_chain(
    view: View, earlier: Sequence[Played], played: Played, trail: Sequence[str], ahead: Mapping[str, str]
) -> Content:
    """`ahead` has the query that each step of this run last had, by `step_key`."""
    run = [*earlier, played]
    ways = ways_on(view, played, (who for each in run for who in each.cast.values()))
    back = _way_back(view, trail)
    if ways and len(run) >= permalinks.LONGEST_TRAIL:
        return [tag("p", view.say(_TOO_LONG), class_="pv-banner"), tag("p", back, class_="pv-chain")]
    stored = links.as_stored(view, played) if ways else played.step

    def link(way: Way) -> Html:
        onward = [*trail, links.write_step(way.leaving(stored))]
        step = way.step._replace(
            house=permalinks.house_parameter(view.catalog, view.portable, way.next.inputs.values())
        )
        left = ahead.get(step_key([*(each.step for each in run), step]), "")
        is_only_way = sum((each.step.calculator, each.step.cast) == (step.calculator, step.cast) for each in ways) == 1
        step = _as_it_was_left(view, step, onward, left, is_only_way=is_only_way)
        href = view.calculator_link(step.calculator, links.write_step(step, onward))
        return tag("a", view.say(way.label), href=href, class_="pv-next", data_next=step.calculator)

    return bool(ways or back) and tag("p", map(link, ways), back, class_="pv-chain")


def step_key(steps: Sequence[RunStep]) -> str:
    """What tells the last of these steps from the run's others, whatever was typed."""
    alike = [step for step in steps if (step.calculator, step.cast) == (steps[-1].calculator, steps[-1].cast)]
    return f"{steps[0].calculator} {steps[-1].calculator} {links.write_cast(steps[-1].cast)} {len(alike)}"


def _as_it_was_left(view: View, step: RunStep, trail: Sequence[str], query: str, *, is_only_way: bool) -> RunStep:
    """Restore what was typed in this step before going back. If an earlier step changed, its dice are dropped.

    If several ways lead to this step, such as "passed" and "failed", it may have been reached by another.
    """
    if not query:
        return step
    _, parameters = permalinks.read_query(query)
    before = links.read_step(step.calculator, parameters)
    if is_only_way and parameters.get("from") == permalinks.write_trail(trail):
        return step._replace(typed={**step.typed, **before.typed}, house=before.house or step.house)
    fields = view.catalog.get(Calculator, step.calculator).fields
    lasting = {f.name: before.typed[f.name] for f in fields if f.name in before.typed and f.default is not None}
    return step._replace(typed={**lasting, **step.typed}, house=step.house or before.house)


def _way_back(view: View, trail: Sequence[str]) -> Html | None:
    if not trail:
        return None
    id, parameters = permalinks.read_query(trail[-1])
    house = parameters.pop("house", "")
    parameters.pop(links.NOT_PLAYED, None)
    label = Text(fr="Retour : {title}", en="Back: {title}").format(title=view.catalog.get(Calculator, id).title)
    href = view.calculator_link(id, permalinks.query(id, parameters, house, trail[:-1]))
    return tag("a", view.say(label), href=href, class_="pv-back", data_back=id)
