"""The whole board: the turn, the participants, what is open beside them, and the log."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rules_core.declarations import RuleSet
from rules_core.text import Text
from site_calculators.render.html import Content, Html, button, button_row, join, tag
from site_calculators.render.runs import banner
from site_calculators.screen.changes import LONGEST_NAME, find_kind
from site_calculators.screen.combatant import COMBATANT
from site_calculators.screen.declarations import Tracker
from site_calculators.screen.editing import setup_fields
from site_calculators.screen.render.cards import render_card
from site_calculators.screen.render.controls import Board, command_button, focus_button, form, heading, panel_button
from site_calculators.screen.render.log import render_log
from site_calculators.screen.render.rows import render_rows
from site_calculators.screen.render.steps import render_latest, render_step

_ADD, _FIGHTS = ".add", ".fights"
_UNNAMED = Text(fr="Combat sans nom", en="Unnamed fight")
_EMPTY = Text(
    fr="Ajoutez ceux qui prennent part au combat, ici ou depuis la ligne d'une table. Les calculateurs prendront "
    "leurs valeurs, et le journal gardera ce qui leur arrive.",
    en="Add those who take part in the fight, here or from a table's row. The calculators will use their figures, "
    "and the log will keep what happens to them.",
)


class StoredFights(NamedTuple):
    """Each stored fight's `id`, `name` and `size` in events, the one on show first, and whether it can be redone."""

    fights: Sequence[Mapping[str, Any]] = ()
    can_redo: bool = False


def render_board(board: Board, stored: StoredFights) -> Html:
    view = board.view
    unapplied = Text(
        fr="Une partie du journal ne s'applique plus. Elle est conservée, mais le combat n'en tient pas compte.",
        en="Part of the log no longer applies. It is kept, but the fight leaves it out.",
    )
    listing = [
        any(entry.fault for entry in board.log) and banner(view, unapplied),
        render_rows(board) or tag("p", view.say(_EMPTY), class_="pv-screen-only"),
        button_row(_below_the_rows(board, stored)),
    ]
    refusal = board.errors.get("")
    opened = _opened(board, stored)
    action = [
        render_latest(board),
        refusal is not None and tag("div", banner(view, refusal), role="alert"),
        opened and tag("div", opened, class_="pv-block"),
    ]
    return join(
        bool(board.log or stored.can_redo) and _bar(board, stored),
        tag("div", listing, class_="pv-fight__list"),
        tag("div", action, class_="pv-fight__action pv-screen-only"),
        render_log(board),
    )


def _bar(board: Board, stored: StoredFights) -> Html:
    view, fight = board.view, board.fight
    turn = Text(fr="Tour {turn}", en="Turn {turn}")
    if fight.initiative_pass > 1:
        turn = Text(fr="Tour {turn}, passe {n}", en="Turn {turn}, pass {n}")

    def history(way: str, label: Text, is_possible: bool) -> Html:
        return button(tag("span", view.say(label)), data_history=way, aria_disabled=None if is_possible else "true")

    return tag(
        "div",
        tag("p", view.say(turn.format(turn=fight.turn, n=fight.initiative_pass)), data_turn=fight.turn),
        history("undo", Text(fr="Annuler", en="Undo"), bool(board.log)),
        history("redo", Text(fr="Rétablir", en="Redo"), stored.can_redo),
        command_button(view, Text(fr="Tour suivant", en="Next turn"), "change", action=".turn"),
        class_="pv-fight__bar",
    )


def _below_the_rows(board: Board, stored: StoredFights) -> Iterator[Html]:
    view, fight, panel = board.view, board.fight, board.focus.get("panel", "")
    if up_next := fight.up_next:
        label = Text(fr="Au suivant : {who}", en="Next up: {who}").format(who=up_next)
        yield command_button(view, label, "change", primary=True, who=up_next.id, action=".go")
    elif fight.whose_go and fight.waiting:
        yield command_button(view, Text(fr="Passe suivante", en="Next pass"), "change", action=".pass")
    if any(each.initiative and each.initiative.faces for each in fight.order):
        yield command_button(view, Text(fr="Lancer l'initiative", en="Roll initiative"), "initiative")
    yield panel_button(board, Text(fr="+ Ajouter", en="+ Add"), _ADD, is_open=panel.startswith(_ADD))
    if stored.fights:
        name = stored.fights[0]["name"][:LONGEST_NAME]
        label = (
            Text(fr="Combats : {name}", en="Fights: {name}").format(name=name)
            if name
            else Text(fr="Combats", en="Fights")
        )
        yield panel_button(board, label, _FIGHTS, is_open=panel == _FIGHTS)


def _opened(board: Board, stored: StoredFights) -> Content:
    focus, panel = board.focus, board.focus.get("panel", "")
    if "calculator" in focus:
        return render_step(board)
    if focus.get("who"):
        return render_card(board, board.fight.participants[focus["who"]])
    if panel == _FIGHTS and stored.fights:
        return _fights(board, stored)
    kind = panel.removeprefix(_ADD).removeprefix(":")
    if kind in (COMBATANT.id, *board.view.catalog.ids(Tracker)):
        tracker = find_kind(board.view, kind)
        add = form(board, tracker, setup_fields(tracker), {}, Text(fr="Ajouter", en="Add"), do="add", kind=kind)
        return [heading(board.view, tracker.title), add]
    return _kinds(board) if panel == _ADD else None


def _kinds(board: Board) -> Content:
    view = board.view

    def group(title: Text, buttons: Sequence[Html]) -> Content:
        return bool(buttons) and [tag("p", view.say(title), class_="pv-label"), button_row(buttons)]

    def adding(trackers: Sequence[Tracker]) -> list[Html]:
        return [focus_button(view, each.title, {"panel": f"{_ADD}:{each.id}"}, data_adds=each.id) for each in trackers]

    gone = [each for each in board.fight.participants.values() if each.has_left]
    return [
        heading(view, Text(fr="Ajouter au combat", en="Add to the fight")),
        group(
            Text(fr="Faire revenir", en="Bring back"),
            [command_button(view, each, "change", who=each.id, action=".return") for each in gone],
        ),
        group(Text(fr="Pour tout jeu", en="For any game"), adding([COMBATANT])),
        [group(each.title, adding(view.catalog.all(Tracker, each.id))) for each in view.catalog.all(RuleSet)],
    ]


def _fights(board: Board, stored: StoredFights) -> Content:
    view, (on_show, *aside) = board.view, stored.fights

    def tool(label: Text, what: str, fight: Mapping[str, Any] = on_show, **attributes: Any) -> Html:
        return button(view.say(label), data_fights=what, data_id=fight["id"], **attributes)

    def name_of(fight: Mapping[str, Any]) -> Text:
        return Text.verbatim(fight["name"][:LONGEST_NAME]) if fight["name"] else _UNNAMED

    name = tag(
        "input", type="text", id="fight-name", value=on_show["name"], maxlength=LONGEST_NAME, data_fight_name=True
    )
    label = tag(
        "label", view.say(Text(fr="Nom de ce combat", en="This fight's name")), for_="fight-name", class_="pv-label"
    )
    entry = Text(fr="{name} ({n} {n:ligne|lignes})", en="{name} ({n} {n:line|lines})")
    copy_name = Text(fr="{name} (copie)", en="{name} (copy)").format(name=name_of(on_show))
    return [
        heading(view, Text(fr="Combats", en="Fights")),
        tag("div", label, name, class_="pv-field"),
        button_row(
            tool(Text(fr="Mettre de côté et en commencer un autre", en="Put aside and start another"), "new"),
            tool(Text(fr="Copier", en="Copy"), "copy", data_name=view.say(copy_name)),
            tool(Text(fr="Retirer", en="Remove"), "remove", data_name=view.say(name_of(on_show))),
        ),
        bool(aside)
        and tag(
            "p",
            view.say(Text(fr="Reprendre un combat mis de côté", en="Take up a fight that was put aside")),
            class_="pv-label",
        ),
        button_row(tool(entry.format(name=name_of(each), n=each["size"]), "show", each) for each in aside),
    ]
