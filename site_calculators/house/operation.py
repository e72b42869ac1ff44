"""The worker's `house` operation. Its `task` is one of the functions below."""

from collections.abc import Callable
from typing import Any

from rules_core.errors import InputError
from rules_core.house_rules import HouseRules
from rules_core.tables import Table
from rules_core.text import Text
from site_calculators.house.stored import Stored, read_stored
from site_calculators.render.html import join, tag
from site_calculators.render.tables import render_compact_table, render_stat_blocks, render_table
from site_calculators.worker import Request

_RENDERERS = {"table": render_table, "cards": render_stat_blocks, "compact": render_compact_table}
ROW_GONE = Text(fr="Cette ligne n'est plus sur cet appareil.", en="This row is no longer on this device.")
_SAVED = Text(fr="La ligne « {name} » est enregistrée sur cet appareil.", en="“{name}” is saved on this device.")
_AS_THE_SITE = Text(
    fr="La ligne « {name} » a les valeurs du site : il n'y a pas de règle maison à garder.",
    en="“{name}” has the site's own figures, so there is no house rule to keep.",
)
_SEE = Text(fr="Voir la table", en="See the table")


def operate(request: Request) -> dict[str, Any]:
    return _TASKS[request.data["task"]](request)


def _blocks(request: Request) -> dict[str, Any]:
    """Each of `blocks`, a kind and a table id, as it is played. `misfits` names the tables with rows out of play."""
    return {
        "html": [_RENDERERS[kind](request.view, id) for kind, id in request.data["blocks"]],
        "misfits": sorted({misfit.table for misfit in _stored(request, "house").misfits}),
    }


def _download(request: Request) -> dict[str, Any]:
    """The file `name` of api/v1/tables, with the device's rows."""
    from rules_core.spreadsheets.export import to_csv

    view = request.view
    table = view.house.apply(view.catalog.get(Table, request.data["table"]))
    is_json = request.data["name"].endswith(".json")
    return {"text": table.to_json() + "\n" if is_json else to_csv(table, view.lang).decode()}


def _list(request: Request) -> dict[str, Any]:
    from site_calculators.house.listings import render_stored

    return {"html": render_stored(request.view, _stored(request, "house"))}


def _figures(request: Request) -> dict[str, Any]:
    """For search: the headings and the cells of the tables that the device's rows change."""
    view, tables = request.view, {}
    for declared in view.catalog.all(Table):
        if declared.id in view.portable.rows or declared.derive:
            rows = {row.key: [view.say(c.show(row)) for c in declared.columns] for row in view.house.apply(declared)}
            tables[declared.id] = {"columns": [view.say(column.heading) for column in declared.columns], "rows": rows}
    return {"tables": tables}


def _choices(request: Request) -> dict[str, Any]:
    from site_calculators.house.listings import render_row_choices

    return {"html": render_row_choices(request.view, request.view.catalog.get(Table, request.data["table"]))}


def _row(request: Request) -> dict[str, Any]:
    """What the form holds for the row `key`."""
    from site_calculators.house.editing import inputs_of

    view, key = request.view, request.data["key"]
    table = view.house.apply(view.catalog.get(Table, request.data["table"]))
    if (row := table.find(key)) is None:
        raise InputError(ROW_GONE)
    return {"inputs": {"key": row.key} | inputs_of(table, row, view.lang)}


def _save(request: Request) -> dict[str, Any]:
    """What to store for a form's `inputs`, or else their `errors`. The device's rows come as for `_preview`."""
    from rules_core.spreadsheets.reading import says_the_same
    from site_calculators.house.editing import fill_row
    from site_calculators.house.listings import row_link
    from site_calculators.house.reader import site_reader

    view, id = request.view, request.data["table"]
    declared, device = view.catalog.get(Table, id), _stored(request, "stored").house
    played = view.house | device
    taken = site_reader(view.catalog).taken(id, played)
    row, errors = fill_row(played.apply(declared), request.data["inputs"], view.lang, taken)
    if row is None:
        return {"errors": {name: view.say(message) for name, message in errors.items()}}
    others = HouseRules({table: rows for table, rows in device.rows.items() if table != id})
    is_the_sites = any(
        each.key == row.key and says_the_same(declared, row, each) for each in (view.house | others).apply(declared)
    )
    said = (_AS_THE_SITE if is_the_sites else _SAVED).format(name=row.name)
    return {
        "rows": {} if is_the_sites else {id: [declared.record(row)]},
        "dropped": {id: [row.key]} if is_the_sites else {},
        "html": join(view.say(said), " ", tag("a", view.say(_SEE), href=row_link(view, id, row.key))),
    }


def _preview(request: Request) -> dict[str, Any]:
    """Read pasted `text`, or the `bytes` of `file`, one to a character. `inputs` has the form's choices.

    The device's rows come as `stored` and not as `house`, so that the view has the site's own rules alone.
    """
    # Imported late, since pages that only show tables do not need it.
    from site_calculators.house.preview import preview

    return preview(request.view, request.data, _stored(request, "stored").house)


def _stored(request: Request, name: str) -> Stored:
    return read_stored(request.view.catalog, request.data.get(name) or "")


_TASKS: dict[str, Callable[[Request], dict[str, Any]]] = {
    "blocks": _blocks,
    "choices": _choices,
    "download": _download,
    "figures": _figures,
    "list": _list,
    "preview": _preview,
    "row": _row,
    "save": _save,
}
