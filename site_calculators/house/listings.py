"""The two lists of the House rules page: what a file would change, and what the device holds."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rules_core.house_rules import HouseRules, name_in
from rules_core.spreadsheets.reading import Reading
from rules_core.spreadsheets.sheets import MOST_REMARKS, Remark, and_more, listed
from rules_core.tables import Row, Table
from rules_core.text import SPACE, Text
from site_calculators.house.paging import MOST_UNPAGED, one_page
from site_calculators.house.stored import Misfit, Stored
from site_calculators.render.grids import Line, render_grid
from site_calculators.render.html import Content, Html, join, tag
from site_calculators.render.tables import plain_headings, row_cells
from site_calculators.render.view import View

_MOST_ROWS_SHOWN = 1000
_MOST_BAD_ROWS_SHOWN = 200
_MOST_LISTED_WHOLE = 200

_ADDED = Text(fr="ajout", en="added")
_REPLACES = Text(fr="remplace {row}", en="replaces {row}")
_KEPT = Text(
    fr="Les lignes qui répètent celles du site ne changent rien : "
    "{n:votre règle maison reste|vos règles maison restent} en vigueur pour {rows}. Pour revenir aux valeurs du site, "
    "{n:retirez-la|retirez-les} de la liste ci-dessous.",
    en="Rows that repeat the site's change nothing, so your house {n:rule|rules} for {rows} {n:stays|stay} in play. "
    "To go back to the site's figures, remove {n:it|them} from the list below.",
)
_TO_APPLY = Text(fr="{n} {n:ligne|lignes} à appliquer.", en="{n} {n:row|rows} to apply.")
_SAME = Text(fr="{n} {n:ligne ne change|lignes ne changent} rien.", en="{n} {n:row changes|rows change} nothing.")
_BAD = Text(fr="{n} {n:ligne est|lignes sont} en erreur.", en="{n} {n:row is|rows are} bad.")
_SKIPPED = Text(
    fr="{n} {n:ligne en erreur est écartée|lignes en erreur sont écartées}.",
    en="{n} bad {n:row is|rows are} skipped.",
)
_TO_FIX = Text(
    fr="{n} {n:autre est|autres sont} en erreur : {n:corrigez-la ou écartez-la|corrigez-les ou écartez-les} d'abord.",
    en="{n} {n:other is|others are} bad: first correct {n:it|them}, or skip {n:it|them}.",
)
_OTHERS_BELOW = Text(fr="Vos lignes sont dans la liste « Sur cet appareil »", en="Your rows are under “On this device”")
_EDIT = Text(fr="Modifier", en="Edit")
_REMOVE = Text(fr="Retirer", en="Remove")


def changes(view: View, reading: Reading, device: HouseRules) -> dict[str, list[tuple[Row, Text]]]:
    """By table, each row that would differ from what is played now, and how. `view` has the site's own rules."""
    found: dict[str, list[tuple[Row, Text]]] = {}
    for id, rows in reading.house.rows.items():
        played = {row.key: row for row in (view.house | device).apply(view.catalog.get(Table, id))}
        own = set(device.rows.get(id, ()))
        found[id] = [
            (row, _REPLACES.format(row=played[row.key]) if row.key in played else _ADDED)
            for row in rows
            if row not in own
        ]
    return {id: rows for id, rows in found.items() if rows}


def rows_kept(reading: Reading, device: HouseRules, source: str) -> list[Remark]:
    """Warn that the reader's own rows are kept where the file only repeats the site's."""
    repeated = {(id, row.key) for id, rows in reading.unchanged.rows.items() for row in rows}
    kept = [row for id, rows in device.rows.items() for row in rows if (id, row.key) in repeated]
    return [Remark(source, _KEPT.format(n=len(kept), rows=listed(kept)))] if kept else []


def verdict(reading: Reading, count: int, *, skips: bool) -> Text:
    if reading.problems:
        return Text(
            fr="{n} {n:problème|problèmes} à corriger : rien ne peut être appliqué.",
            en="{n} {n:problem|problems} to fix: nothing can be applied.",
        ).format(n=len(reading.problems))
    same = sum(len(rows) for house in (reading.house, reading.unchanged) for rows in house.rows.values()) - count
    bad = len({(each.source, each.row) for each in reading.skipped})
    sentences = [
        _TO_APPLY.format(n=count) if count else Text(fr="Rien à appliquer.", en="Nothing to apply."),
        same and _SAME.format(n=same),
        bad and (_BAD if not count else _SKIPPED if skips else _TO_FIX).format(n=bad),
    ]
    return SPACE.join(filter(None, sentences))


def render_preview(view: View, reading: Reading, changed: dict[str, list[tuple[Row, Text]]]) -> Html:
    def grid(id: str, rows: list[tuple[Row, Text]]) -> Html:
        effects = {row.key: view.say(effect) for row, effect in rows}

        def name(row: Row) -> Content:
            return [view.say(row), tag("small", effects[row.key])]

        shown = [row for row, _ in rows[:_MOST_ROWS_SHOWN]]
        return join(_grid(view, view.catalog.get(Table, id), shown, name), _rest(view, len(rows) - len(shown)))

    return join(
        _remarks(view, Text(fr="Problèmes", en="Problems"), reading.problems, "problems"),
        # More are listed here, so that the reader sees which rows would be skipped.
        _remarks(view, Text(fr="Lignes en erreur", en="Bad rows"), reading.skipped, "problems", _MOST_BAD_ROWS_SHOWN),
        _remarks(view, Text(fr="Avertissements", en="Warnings"), reading.warnings, "warnings"),
        (grid(id, rows) for id, rows in changed.items()),
    )


def render_row_choices(view: View, table: Table[Any], chosen: str = "") -> Html:
    """The entries of the list that says which row a form is for. Of a device's many rows, only the `chosen` one."""
    played = listed_rows = view.house.apply(table).rows
    if len(view.portable.rows.get(table.id, ())) > MOST_UNPAGED:
        keys = {chosen, *(row.key for row in view.built_in.apply(table))}
        listed_rows = tuple(row for row in played if row.key in keys)
    rows = (tag("option", view.say(row), value=row.key) for row in listed_rows)
    others = len(listed_rows) < len(played) and tag("option", view.say(_OTHERS_BELOW), disabled=True)
    label = Text(fr="Modifier une ligne", en="Edit a row")
    return join(
        tag("option", view.say(Text(fr="Nouvelle ligne", en="New row")), value=""),
        bool(played) and tag("optgroup", rows, others, label=view.say(label)),
    )


def row_link(view: View, table: str, key: str) -> str:
    page = view.link(view.catalog.rule_set_of(Table, table), f"table-{table}") or ""
    return f"{page.partition('#')[0]}#{table}-{key}"


def list_stored(view: View, stored: Stored, wanted: Mapping[str, Any]) -> dict[str, Any]:
    """The `html` of the device's rows, the misfits first, and its `paging` if they are many."""
    items: Sequence[tuple[str, Row | Misfit]] = [
        *((misfit.table, misfit) for misfit in stored.misfits),
        *((id, row) for id, rows in stored.house.rows.items() for row in rows),
    ]
    paging = None
    if len(items) > _MOST_LISTED_WHOLE:
        items, paging = one_page(view, items, _name_of, wanted)
    tables: dict[str, list[Row]] = {}
    for id, row in items:
        if isinstance(row, Row):
            tables.setdefault(id, []).append(row)
    misfits = [each for _, each in items if isinstance(each, Misfit)]
    return {"html": _render_stored(view, Stored(HouseRules(tables), misfits)), "paging": paging}


def _name_of(item: tuple[str, Row | Misfit]) -> Text:
    return name_in(item[1].record) if isinstance(item[1], Misfit) else item[1].name


def _render_stored(view: View, stored: Stored) -> Html:
    def grid(id: str, rows: Sequence[Row]) -> Html:
        def name(row: Row) -> Content:
            link = tag("a", view.say(row), href=row_link(view, id, row.key))
            edit = _button(view, _EDIT, view.say(row), data_edit=row.key, data_from=id)
            remove = _button(view, _REMOVE, view.say(row), data_remove=row.key, data_from=id)
            return tag("div", link, tag("span", edit, remove), class_="pv-house__row")

        return _grid(view, view.catalog.get(Table, id), rows, name)

    heading = Text(
        fr="Ces lignes ne conviennent plus aux tables du site. Elles sont conservées, mais ne s'appliquent pas : "
        "corrigez-les, puis appliquez-les de nouveau.",
        en="These rows no longer fit the site's tables. They are kept, but not in play: correct them, then apply "
        "them again.",
    )
    misfits = tag("ul", (_misfit(view, misfit) for misfit in stored.misfits))
    return join(
        bool(stored.misfits)
        and tag("div", tag("p", view.say(heading)), misfits, class_="pv-house__remarks", data_remarks="misfits"),
        (grid(id, rows) for id, rows in stored.house.rows.items()),
    )


def _misfit(view: View, misfit: Misfit) -> Html:
    key, name = str(misfit.record.get("key")), view.say(name_in(misfit.record))
    figures = tag("code", json.dumps(misfit.record, ensure_ascii=False))
    remove = _button(view, _REMOVE, name, data_remove=key, data_from=misfit.table)
    return tag("li", tag("p", view.say(misfit.why)), tag("p", figures), remove)


def _button(view: View, label: Text, name: str, **data: str) -> Html:
    said = view.say(label)
    return tag("button", said, type="button", class_="pv-button", aria_label=f"{said} {name}", **data)


def _grid(view: View, table: Table[Any], rows: Sequence[Row], name: Callable[[Row], Content]) -> Html:
    title = view.say(table.title)
    lines = [Line(row_cells(view, table, row, name(row))) for row in rows]
    return join(tag("p", title, class_="pv-block__title"), render_grid(title, plain_headings(view, table), lines))


def _remarks(view: View, title: Text, remarks: Sequence[Remark], kind: str, most: int = MOST_REMARKS) -> Content:
    items = tag("ul", (tag("li", view.say(remark)) for remark in remarks[:most]))
    heading = tag("p", tag("b", view.say(title)))
    return bool(remarks) and tag(
        "div", heading, items, _rest(view, len(remarks) - most), class_="pv-house__remarks", data_remarks=kind
    )


def _rest(view: View, count: int) -> Content:
    return count > 0 and tag("p", view.say(and_more(count)))
