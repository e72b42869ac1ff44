"""The changes that add a participant, copy one, or edit it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules_core.collection_tables import CollectionTable
from rules_core.errors import InputError
from rules_core.house_rules import NO_HOUSE_RULES, HouseRules
from rules_core.tables import Row, Table
from rules_core.text import LABELLED, SEMICOLON, Text
from site_calculators.evaluation import read_field
from site_calculators.fields import Choice, Field, FreeText, Integer, as_typed, link_text
from site_calculators.render.view import View
from site_calculators.screen.changes import INITIATIVE, LONGEST_NAME, NAME, NOTE, apply_change, kinds
from site_calculators.screen.combatant import COMBATANT, HIT_POINTS
from site_calculators.screen.declarations import SET_FACTS, Tracker
from site_calculators.screen.fight import Change, Fight, Participant
from site_calculators.screen.joining import joining, numbered
from site_calculators.screen.kept_rows import changed_rows, rows_among, write_rows

Typed = Mapping[str, str]

_COUNT = Integer("count", Text(fr="Combien", en="How many"), 1, minimum=1, maximum=20)
_PASSENGERS = FreeText(
    "passengers",
    Text(fr="Passagers", en="Passengers"),
    hint=Text(fr="Leurs noms, séparés par des virgules.", en="Their names, split by commas."),
)


def setup_fields(tracker: Tracker) -> list[Field]:
    return _with_common_fields(tracker.fields, [*([_PASSENGERS] if tracker.riders else []), INITIATIVE, _COUNT])


def edit_fields(fight: Fight, who: Participant) -> list[Field]:
    own = [field for field in who.tracker.facts or who.tracker.fields if not field.options.get("carried")]
    carriers = {each.id: each.text for each in fight.order if each.tracker.riders is who.tracker}
    aboard = [Choice("aboard", Text(fr="À bord de", en="Aboard"), None, among=carriers)] if carriers else []
    return _with_common_fields(own, [*aboard, *([_PASSENGERS] if who.tracker.riders else []), INITIATIVE, NOTE])


def _with_common_fields(own: Sequence[Field], common: Sequence[Field]) -> list[Field]:
    """A tracker's own field takes the place of a common one with its name."""
    names = {field.name for field in own}
    return [*([] if NAME.name in names else [NAME]), *own, *(field for field in common if field.name not in names)]


def edited_values(fight: Fight, who: Participant) -> dict[str, str]:
    """What its Edit form opens on."""
    carrier = who.aboard if who.aboard in fight.present else ""
    common = as_typed({"name": who.name, "initiative": who.initiative, "note": who.note, "aboard": carrier})
    if who.past:
        return {**common, **who.past[0]["inputs"]}
    return common | as_typed({field.name: getattr(who.state, field.name) for field in who.tracker.facts})


def add(
    view: View, fight: Fight, id: str, tracker: Tracker, typed: Typed, source: HouseRules = NO_HOUSE_RULES
) -> list[Change]:
    """One participant or several alike, with those aboard."""
    fields = [field for field in (*setup_fields(tracker), NOTE) if field not in tracker.fields]
    common = {field.name: read_field(field, typed.get(field.name), view.lang, view.house) for field in fields}
    described = {name: link_text(common[name]) for name in (INITIATIVE.name, NOTE.name) if common.get(name)}
    count, changes = common.get(_COUNT.name, 1), []
    for who in (f"{id}-{n}" for n in range(count)):
        join = joining(view, who, tracker, typed, common.get(NAME.name) or "", source)
        own = [numbered(view, fight, join, is_one_of_many=count > 1)]
        own += [{"who": who, "action": ".describe", "inputs": described}] if described else []
        fight = _after(view, fight, own)
        boarding = _board(view, fight, who, fight.participants[who], common.get(_PASSENGERS.name))
        fight = _after(view, fight, boarding)
        changes += own + boarding
    return changes


def _board(view: View, fight: Fight, id: str, carrier: Participant, names: str | None) -> list[Change]:
    changes: list[Change] = []
    for n, name in enumerate(filter(None, map(str.strip, (names or "").split(",")))):
        assert carrier.tracker.riders
        join = numbered(view, fight, joining(view, f"{id}-{n}", carrier.tracker.riders, {}, name[:LONGEST_NAME]))
        changes += [join, {"who": join["who"], "action": ".describe", "inputs": {"aboard": carrier.id}}]
        fight = _after(view, fight, [join])
    return changes


def _after(view: View, fight: Fight, changes: Sequence[Change]) -> Fight:
    for change in changes:
        fight, _ = apply_change(view, fight, change)
    return fight


def enlist(view: View, fight: Fight, id: str, table: Table[Any], row: Row) -> list[Change]:
    """A row that no kind of participant takes becomes a general combatant, with its figures as a note."""
    # A row that may change is kept, and names its participant in every language. Any other leaves its name.
    source = HouseRules({table.id: [row]}) if table.extensible else NO_HOUSE_RULES
    named = {NAME.name: view.say(row)[:LONGEST_NAME]}
    for tracker in kinds(view):
        if (inputs := tracker.inputs_for(table, row)) is not None:
            return add(view, fight, id, tracker, as_typed(inputs) | ({} if source else named), source)
    figures = SEMICOLON.join(LABELLED.format(label=c.heading, value=c.show(row)) for c in table.columns)
    hit_points = getattr(row, HIT_POINTS.name, None)
    if isinstance(table, CollectionTable) and table.hit_points:
        hit_points = table.hit_points.get(row.key)
    typed = {
        **named,
        NOTE.name: view.say(figures)[: NOTE.longest],
        HIT_POINTS.name: str(hit_points) if isinstance(hit_points, int) else "",
    }
    return add(view, fight, id, COMBATANT, typed)


def copy(view: View, fight: Fight, id: str, who: Participant, join: Change) -> list[Change]:
    """Add a copy with its current figures, except those that change in play, which take their starting values."""
    inputs, rows = dict(join["inputs"]), write_rows(view.catalog, who.rows)
    for field in who.tracker.fields:
        if field in who.tracker.facts and (field.default is None or field.tables):
            inputs[field.name] = link_text(getattr(who.state, field.name))
    fresh = {"who": id, "action": ".join", "inputs": who.past[0]["inputs"] if who.past else inputs}
    twin = numbered(view, fight, {**fresh, "kind": who.tracker.id, "name": who.name, **rows})
    described = as_typed({"initiative": who.initiative, "note": who.note, "aboard": who.aboard})
    described = {name: text for name, text in described.items() if text}
    return [twin, *([{"who": id, "action": ".describe", "inputs": described}] if described else [])]


def edit(view: View, fight: Fight, id: str, who: Participant, typed: Typed) -> list[Change]:
    """Only what differs from the form as it opened is changed."""
    before, fields = edited_values(fight, who), [field for field in edit_fields(fight, who) if field.name in typed]
    values = {field.name: read_field(field, typed[field.name], view.lang, view.house) for field in fields}
    # A box that was never answered opens unticked.
    before |= {name: link_text(False) for name, value in values.items() if value is False and not before.get(name)}
    changed = {name: value for name, value in values.items() if link_text(value) != before.get(name, "")}
    own_fields = who.tracker.facts or who.tracker.fields
    own = {field.name: changed.pop(field.name) for field in own_fields if field.name in changed}
    changes = _board(view, fight, id, who, changed.pop(_PASSENGERS.name, None))
    if own:
        rows = write_rows(view.catalog, rows_among(own_fields, own) or (who.rows if who.past else NO_HOUSE_RULES))
        inputs = {**(who.past[0]["inputs"] if who.past else {}), **as_typed(own)}
        changes.append({"who": who.id, "action": ".set-up" if who.past else SET_FACTS, "inputs": inputs, **rows})
    return [*changes, *([{"who": who.id, "action": ".describe", "inputs": as_typed(changed)}] if changed else [])]


def take_changed_rows(view: View, who: Participant) -> Iterator[Change]:
    """The changes that update a participant to the current figures of its rows."""
    facts = [field.name for field in who.tracker.facts or who.tracker.fields if hasattr(who.state, field.name)]
    for table, was, now in changed_rows(view, who.rows):
        before, after = (who.tracker.inputs_for(table, row) for row in (was, now))
        if after is None or not after.keys() & set(facts):
            unfit = Text(
                fr="Ce participant ne peut pas prendre ces valeurs : ajoutez-en un nouveau.",
                en="This participant cannot take these figures: add a new one.",
            )
            raise InputError(unfit)
        changed = {name: value for name, value in after.items() if name in facts and value != (before or {}).get(name)}
        rows = HouseRules({id: [now if row is was else row for row in kept] for id, kept in who.rows.rows.items()})
        yield {"who": who.id, "action": SET_FACTS, "inputs": as_typed(changed), **write_rows(view.catalog, rows)}
