"""The worker's `house` operation. Its `task` is one of the functions below."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any
from urllib.parse import unquote

from rules_core.errors import InputError
from rules_core.house_rules import HouseRules
from rules_core.tables import Column, Row, Table
from rules_core.text import Text
from site_calculators.house.paging import MOST_UNPAGED, one_page
from site_calculators.house.stored import Stored, read_stored
from site_calculators.render.html import Html, join, tag
from site_calculators.render.tables import render_compact_table, render_stat_blocks, render_table
from site_calculators.render.view import View
from site_calculators.worker import Request

_RENDERERS: dict[str, Callable[..., Html]] = {
    "table": render_table,
    "cards": render_stat_blocks,
    "compact": render_compact_table,
}
ROW_GONE = Text(fr="Cette ligne n'est plus sur cet appareil.", en="This row is no longer on this device.")
_SAVED = Text(fr="La ligne « {name} » est enregistrée sur cet appareil.", en="“{name}” is saved on this device.")
_AS_THE_SITE = Text(
    fr="La ligne « {name} » a les valeurs du site : il n'y a pas de règle maison à garder.",
    en="“{name}” has the site's own figures, so there is no house rule to keep.",
)
_THESE_ROWS_ONLY = Text(
    fr="Le tri et les filtres ne portent que sur les lignes affichées.",
    en="Sorting and filters only apply to the rows on show.",
)
_SEE = Text(fr="Voir la table", en="See the table")


def operate(request: Request) -> dict[str, Any]:
    return _TASKS[request.data["task"]](request)


def _blocks(request: Request) -> dict[str, Any]:
    """Each of `blocks` as it is played. `misfits` names the tables with rows out of play."""
    anchor = unquote(request.data.get("anchor", ""))
    return {
        "blocks": [_block(request.view, wanted, anchor) for wanted in request.data["blocks"]],
        "misfits": sorted({misfit.table for misfit in _stored(request, "house").misfits}),
    }


def _block(view: View, wanted: Mapping[str, str], anchor: str) -> dict[str, Any]:
    """`wanted` has a `kind` and a `table`, and a `key` if it is a single card. The row of the `anchor` is on show."""
    kind, id = wanted["kind"], wanted["table"]
    render, rows = _RENDERERS[kind], view.house.apply(view.catalog.get(Table, id)).rows
    if "key" in wanted:
        return {"html": render(view, id, only=[row for row in rows if row.key == wanted["key"]]), "paging": None}
    if len(view.portable.rows.get(id, ())) <= MOST_UNPAGED:
        return {"html": render(view, id), "paging": None}
    start = f"card-{id}-" if kind == "cards" else f"{id}-"
    key = anchor.removeprefix(start) if anchor.startswith(start) else None
    target = next((at for at, row in enumerate(rows) if row.key == key), None)
    shown, paging = one_page(view, rows, lambda row: row.name, wanted, target)
    hint = {"hint": join(view.say(_THESE_ROWS_ONLY))} if kind == "table" and len(shown) > 1 else {}
    return {"html": render(view, id, only=shown), "paging": paging | hint}


def _download(request: Request) -> dict[str, Any]:
    """The file `name` of api/v1/tables, with the device's rows."""
    from rules_core.spreadsheets.export import to_csv

    view = request.view
    table = view.house.apply(view.catalog.get(Table, request.data["table"]))
    is_json = request.data["name"].endswith(".json")
    return {"text": table.to_json() + "\n" if is_json else to_csv(table, view.lang).decode()}


def _list(request: Request) -> dict[str, Any]:
    """The device's rows. Of a long list, those that `find` and `page` ask for."""
    from site_calculators.house.listings import list_stored

    return list_stored(request.view, _stored(request, "house"), request.data)


def _figures(request: Request) -> dict[str, Any]:
    """For search: the headings and the cells of the tables that the device's rows change."""
    view, tables = request.view, {}
    for declared in view.catalog.all(Table):
        if declared.id in view.portable.rows or declared.derive:
            played = view.house.apply(declared).rows
            columns = [_cells(view, column, played) for column in declared.columns]
            rows = {row.key: cells for row, *cells in zip(played, *columns, strict=True)}
            tables[declared.id] = {"columns": [view.say(column.heading) for column in declared.columns], "rows": rows}
    return {"tables": tables}


def _cells(view: View, column: Column, rows: Sequence[Row]) -> list[str]:
    """A long column repeats its whole numbers, which are written once."""
    written: dict[int | None, str] = {}

    def cell(row: Row) -> str:
        value = getattr(row, column.name)
        if value is not None and type(value) is not int:
            return view.say(column.show(row))
        return written.get(value) or written.setdefault(value, view.say(column.show(row)))

    return list(map(cell, rows))


def _choices(request: Request) -> dict[str, Any]:
    from site_calculators.house.listings import render_row_choices

    table = request.view.catalog.get(Table, request.data["table"])
    return {"html": render_row_choices(request.view, table, request.data.get("key", ""))}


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
