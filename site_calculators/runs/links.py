"""A run's steps as query strings, and the rows that a link's inputs stand for."""

from collections.abc import Iterable, Mapping, Sequence

from rules_core.house_rules import HouseRules
from rules_core.tables import Row, Table
from site_calculators import permalinks
from site_calculators.declarations import Calculator
from site_calculators.evaluation import readable
from site_calculators.render.view import View
from site_calculators.runs.casting import Cast
from site_calculators.runs.steps import Played, RunStep

# No input can have a hyphen in its name.
CAST = "played-by"
FILLED_IN = "filled-in"
"""It lists the inputs that were not typed. They are worked out anew, unless the cast is another device's."""
NOT_PLAYED = "not-played"

_NO_ROLES = "-"


def read_step(calculator: str, parameters: Mapping[str, str]) -> RunStep:
    own = (CAST, FILLED_IN, NOT_PLAYED, "house", "from", "seed")
    cast = None
    if CAST in parameters:
        cast = dict(pair.split(":", 1) for pair in parameters[CAST].split(",") if ":" in pair)
    untyped = parameters.get(FILLED_IN, "").split(",") if cast is not None else []
    typed = {name: text for name, text in parameters.items() if name not in own and name not in untyped}
    return RunStep(calculator, typed, cast, NOT_PLAYED not in parameters, parameters.get("house", ""))


def write_step(step: RunStep, trail: Sequence[str] = ()) -> str:
    own = {CAST: write_cast(step.cast), NOT_PLAYED: None if step.is_played else True}
    return permalinks.query(step.calculator, {**step.typed, **own}, step.house, trail)


def write_cast(cast: Cast | None) -> str:
    return "" if cast is None else ",".join(f"{role}:{id}" for role, id in cast.items()) or _NO_ROLES


def filled_in(played: Played) -> str:
    names = (field.name for field in played.evaluation.calculator.fields)
    untyped = [name for name in names if name not in played.step.typed]
    return "" if played.step.cast is None else ",".join(untyped)


def permalink(view: View, played: Played, own: Mapping[str, str]) -> str:
    """Every figure is in it, so that it gives this answer on any device. An input that is left out is not typed."""
    values = played.evaluation.values
    supplied = ",".join(name for name in own[FILLED_IN].split(",") if values.get(name) is not None)
    return view.query(played.step.calculator, {**values, **own, FILLED_IN: supplied})


def as_stored(view: View, played: Played) -> RunStep:
    """A step that has an answer, spelled the same in every language, with the house rows that it needs."""
    values = {name: value for name, value in played.evaluation.values.items() if name not in played.origins}
    _, typed = permalinks.read_query(view.query(played.step.calculator, values))
    return played.step._replace(house=typed.pop("house", ""), typed=typed)


def with_linked_rows(view: View, step: RunStep, theirs: Iterable[str]) -> View:
    """The inputs in `theirs` name the sender's rows: those that the link carries, or else the site's.

    The others name this device's rows, and the link's only where the device has none.
    """
    carried = permalinks.read_house_parameter(view.catalog, step.house)
    if not carried and not view.portable:
        return view
    fields = [f for f in view.catalog.get(Calculator, step.calculator).fields if f.tables and f.name in theirs]
    senders = readable([f for f in fields if f.name in step.typed], step.typed, view.lang, view.built_in | carried)
    wanted = {row.key for row in permalinks.rows_in(senders.values())}
    sent = view.built_in | carried
    rows: dict[str, list[Row]] = {}
    for id in {*carried.rows, *(table.id for field in fields for table in field.tables)}:
        table = view.catalog.get(Table, id)
        own = {row.key: row for row in view.house.apply(table)}
        rows[id] = [r for r in sent.apply(table) if r.key not in own or (r.key in wanted and r != own[r.key])]
    return with_rows(view, HouseRules(rows))


def with_rows(view: View, rows: HouseRules) -> View:
    """These rows take the place of any with their key."""
    if not rows:
        return view
    keys = {(id, row.key) for id, listed in rows.rows.items() for row in listed}
    kept = {id: [row for row in own if (id, row.key) not in keys] for id, own in view.portable.rows.items()}
    foreign = {
        id: [row for row in listed if row.house_rule and row not in view.built_in.rows.get(id, ())]
        for id, listed in rows.rows.items()
    }
    return view._replace(house=view.house | rows, portable=HouseRules(kept) | HouseRules(foreign))
