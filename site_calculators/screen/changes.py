"""What one change does to a fight. Changes are stored, hence untrusted: every input is read as if typed."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rules_core.errors import InputError, quoted
from rules_core.fights import Condition, count_down
from rules_core.house_rules import HouseRules
from rules_core.tables import Row
from rules_core.text import COMMA, DASH, LABELLED, SEMICOLON, SPACE, Text
from site_calculators.answer import ThrownDice
from site_calculators.evaluation import read_field
from site_calculators.fields import DiceField, Field, FreeText, Integer, Values
from site_calculators.render.view import View
from site_calculators.screen.combatant import COMBATANT
from site_calculators.screen.declarations import SET_FACTS, Action, Tracker
from site_calculators.screen.fight import Change, Fight, Participant
from site_calculators.screen.kept_rows import read_rows, rows_among

LONGEST_NAME = 80

NAME = FreeText("name", Text(fr="Nom", en="Name"), longest=LONGEST_NAME)
INITIATIVE = DiceField(
    "initiative",
    Text.of("Initiative"),
    None,
    hint=Text(fr="Un score, ou des dés à lancer.", en="A score, or dice to roll."),
)
NOTE = FreeText("note", Text.of("Note"), longest=500)
CONDITION = FreeText("condition", Text(fr="État", en="Condition"), longest=40)
TURNS = Integer(
    "turns",
    Text(fr="Durée en tours", en="Turns it lasts"),
    None,
    minimum=1,
    maximum=100,
    hint=Text(fr="Vide : sans limite.", en="Empty: no limit."),
)
_SCORE = Integer("score", INITIATIVE.label, 0, minimum=-1000, maximum=1000)


class Line(NamedTuple):
    """What the log says of one change. `about` is None if it concerns the whole fight."""

    about: Participant | None
    text: Text
    dice: ThrownDice | None = None


FightAndLine = tuple[Fight, Line]


def kinds(view: View) -> list[Tracker]:
    return [COMBATANT, *view.catalog.all(Tracker)]


def find_kind(view: View, id: str) -> Tracker:
    if id == COMBATANT.id:
        return COMBATANT
    if id not in view.catalog.ids(Tracker):
        unknown = Text(
            fr="Ce site ne connaît pas de participant de type {id}.", en="This site has no participant of kind {id}."
        )
        raise InputError(unknown.format(id=quoted(id)))
    return view.catalog.get(Tracker, id)


def apply_change(view: View, fight: Fight, change: Change) -> FightAndLine:
    """The new fight and its log line. Raises `InputError` if the change is unreadable or not allowed now."""
    action = change["action"]
    if action == ".join":
        return _join(view, fight, change)
    if action in _FIGHT_ACTIONS:
        return _FIGHT_ACTIONS[action](fight)
    if change["who"] not in fight.participants:
        raise InputError(
            Text(fr="Ce participant n'est pas dans le combat.", en="This participant is not in the fight.")
        )
    if action == ".go":
        acting = fight.participants[change["who"]]
        return fight._replace(acting=acting.id), Line(acting, Text(fr="C'est à son tour.", en="Is up next."))
    line = _PARTICIPANT_ACTIONS.get(action, _act)(view, fight, fight.participants[change["who"]], change)
    assert line.about
    return fight.with_participant(line.about), line


def read(view: View, fields: Sequence[Field], typed: Mapping[str, str], rows: HouseRules) -> Values:
    """A row is the copy that was kept, or else the site's own: never the device's, which may have changed since.

    Stored numbers have a decimal point, whatever the page's language.
    """
    house = view.built_in | rows
    return {field.name: read_field(field, typed.get(field.name), "en", house) for field in fields}


def find_action(tracker: Tracker, id: str) -> Action:
    for action in tracker.actions:
        if action.id == id:
            return action
    raise InputError(Text(fr="Action inconnue : {id}.", en="Unknown action: {id}.").format(id=quoted(id)))


def require(view: View, field: Field, value: object) -> None:
    if value is None and not field.options.get("carried"):
        missing = Text(fr="Indiquez « {label} » : {accepts}.", en="Enter “{label}”: {accepts}.")
        raise InputError(missing.format(label=field.label, accepts=field.accepts(view.house)), field=field.name)


def _join(view: View, fight: Fight, change: Change) -> FightAndLine:
    tracker, rows = find_kind(view, change.get("kind", "")), read_rows(view.catalog, change.get("rows", ""))
    values = read(view, tracker.fields, change["inputs"], rows)
    picked = any(isinstance(value, Row) for value in values.values())
    number = change.get("number")
    joined = Participant(
        change["who"],
        tracker,
        tracker.start(**values),
        title=None if picked else next((each[0].name for each in rows.rows.values()), None),
        name=change.get("name", "")[:LONGEST_NAME],
        number=number if isinstance(number, int) else None,
        rows=rows or rows_among(tracker.fields, values),
        past=() if tracker.facts else (change,),
    )
    return fight.with_participant(joined), Line(joined, Text(fr="Entre en jeu.", en="Joins the fight."))


def _act(view: View, fight: Fight, who: Participant, change: Change) -> Line:
    action = find_action(who.tracker, change["action"])
    if not action.when(who.state):
        barred = Text(
            fr="« {action} » n'est pas possible dans cet état.", en="“{action}” is not possible in this state."
        )
        raise InputError(barred.format(action=action.label))
    values = read(view, action.fields, change["inputs"], who.rows | read_rows(view.catalog, change.get("rows", "")))
    for field in action.fields:
        require(view, field, values[field.name])
    state, text, dice = action.apply(who.state, **values)
    return Line(who._replace(state=state, past=who.past and (*who.past, change)), text, dice)


def _set(view: View, fight: Fight, who: Participant, change: Change) -> Line:
    """New values for some facts, from now on. They are learned in the order given."""
    known = {field.name: field for field in who.tracker.facts or who.tracker.fields}
    if unknown := [quoted(name) for name in change["inputs"] if name not in known]:
        raise InputError(Text(fr="Donnée inconnue : {names}.", en="Unknown fact: {names}.").format(names=unknown))
    fields, rows = [known[name] for name in change["inputs"]], read_rows(view.catalog, change.get("rows", ""))
    values, state = read(view, fields, change["inputs"], rows), who.state
    for name, value in values.items():
        state = who.tracker.learn(state, name, value)
    told = _facts_text([(field.label, field.worded(values[field.name])) for field in fields])
    return Line(who._replace(state=state, rows=rows or who.rows), told)


def _set_up_again(view: View, fight: Fight, who: Participant, change: Change) -> Line:
    """A tracker with no facts can only be corrected from its start: its actions are played again."""
    if not who.past:
        return _set(view, fight, who, change)
    again, _ = _join(view, fight, {**change, "kind": who.tracker.id})
    for earlier in who.past[1:]:
        try:
            again, _ = apply_change(view, again, earlier)
        except InputError as error:
            conflict = Text(fr="Ce changement contredit le journal. {why}", en="This change contradicts the log. {why}")
            raise InputError(conflict.format(why=error.message)) from None
    now = again.participants[who.id]
    corrected = Text(fr="Ses valeurs de départ sont corrigées.", en="Its set-up is corrected.")
    return Line(who._replace(state=now.state, past=now.past, rows=now.rows), corrected)


def _describe(view: View, fight: Fight, who: Participant, change: Change) -> Line:
    typed = change["inputs"]
    fields = [field for field in (NAME, INITIATIVE, NOTE) if field.name in typed]
    values = read(view, fields, typed, who.rows)
    told = [(field.label, values[field.name]) for field in fields]
    if "name" in values:
        who = who._replace(name=values["name"] or "", number=None)
    if "note" in values:
        who = who._replace(note=values["note"] or "")
    if "initiative" in values:
        dice = values["initiative"]
        who = who._replace(initiative=dice, score=dice.modifier if dice and not dice.faces else None)
    if "aboard" in typed:
        who = who._replace(aboard=typed["aboard"])
        told.append((Text(fr="À bord de", en="Aboard"), fight.participants.get(who.aboard)))
    return Line(who, _facts_text(told))


def _facts_text(facts: Sequence[tuple[Text, object]]) -> Text:
    entries = [LABELLED.format(label=label, value=DASH if value is None else value) for label, value in facts]
    return (
        Text.of("{words}.").format(words=SEMICOLON.join(entries)) if entries else Text(fr="Mise à jour.", en="Updated.")
    )


def _roll_initiative(view: View, fight: Fight, who: Participant, change: Change) -> Line:
    score = read(view, [_SCORE], change["inputs"], who.rows)["score"]
    return Line(
        who._replace(score=score), Text(fr="Obtient {n} en initiative.", en="Rolls {n} for initiative.").format(n=score)
    )


def _gain_condition(view: View, fight: Fight, who: Participant, change: Change) -> Line:
    gained = Condition(*read(view, [CONDITION, TURNS], change["inputs"], who.rows).values())
    require(view, CONDITION, gained.name)
    text = Text(fr="Nouvel état : {name}.", en="New condition: {name}.")
    if gained.turns:
        text = Text(
            fr="Nouvel état pour {n} {n:tour|tours} : {name}.", en="New condition for {n} {n:turn|turns}: {name}."
        )
    others = [each for each in who.conditions if each.name != gained.name]
    return Line(who._replace(conditions=(*others, gained)), text.format(name=gained.name, n=gained.turns))


def _end_condition(view: View, fight: Fight, who: Participant, change: Change) -> Line:
    name = read(view, [CONDITION], change["inputs"], who.rows)["condition"] or ""
    left = tuple(each for each in who.conditions if each.name != name)
    return Line(
        who._replace(conditions=left), Text(fr="Fin de l'état : {name}.", en="No longer: {name}.").format(name=name)
    )


def _next_turn(fight: Fight) -> FightAndLine:
    sentences, after = [Text(fr="Tour {n}.", en="Turn {n}.").format(n=fight.turn + 1)], dict(fight.participants)
    for id, who in fight.present.items():
        state, past = who.tracker.new_turn(who.state), who.past and (*who.past, {"action": ".turn"})
        after[id] = who._replace(state=state, past=past, conditions=count_down(who.conditions))
        if ended := {each.name for each in who.conditions} - {each.name for each in after[id].conditions}:
            over = Text(fr="Fin de l'état pour {who} : {names}.", en="{who} is no longer: {names}.")
            sentences.append(over.format(who=who, names=COMMA.join(sorted(ended))))
    return Fight(after, fight.turn + 1, kept=fight.kept), Line(None, SPACE.join(sentences))


def _next_pass(fight: Fight) -> FightAndLine:
    after = fight._replace(initiative_pass=fight.initiative_pass + 1, acting="")
    return after, Line(
        None, Text(fr="Passe d'initiative {n}.", en="Initiative pass {n}.").format(n=after.initiative_pass)
    )


_FIGHT_ACTIONS: dict[str, Callable[[Fight], FightAndLine]] = {".turn": _next_turn, ".pass": _next_pass}
_PARTICIPANT_ACTIONS: dict[str, Callable[[View, Fight, Participant, Change], Line]] = {
    SET_FACTS: _set,
    ".set-up": _set_up_again,
    ".describe": _describe,
    ".initiative": _roll_initiative,
    ".condition": _gain_condition,
    ".end-condition": _end_condition,
    ".leave": lambda view, fight, who, change: Line(
        who._replace(has_left=True), Text(fr="Quitte le combat.", en="Leaves the fight.")
    ),
    ".return": lambda view, fight, who, change: Line(
        who._replace(has_left=False), Text(fr="Revient dans le combat.", en="Is back in the fight.")
    ),
}
