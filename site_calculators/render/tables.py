"""Tables and stat blocks as HTML."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from typing import Any

from rules_core.collection_tables import CollectionTable
from rules_core.measures import Wording
from rules_core.tables import Column, Row, Table, json_value
from rules_core.text import Text
from rules_core.worth import worths
from site_calculators.declarations import Calculator, StatBlock
from site_calculators.dice.buttons import with_dice
from site_calculators.render.charts import render_chart
from site_calculators.render.grids import Cell, Line, render_grid
from site_calculators.render.html import Content, Html, join, tag
from site_calculators.render.marks import house_mark, row_name, term_link
from site_calculators.render.table_tools import (
    DOWNLOAD,
    FEWEST_SORTED,
    count_line,
    filter_box,
    filter_kind,
    filters_fold,
    sort_key,
    whole_table_box,
)
from site_calculators.render.view import View

_MOST_LINKS_UNFOLDED = 4
_MOST_COLUMNS_IN_HALF_A_SHEET = 4


def render_table(view: View, id: str, *, only: Sequence[Row] | None = None) -> Html:
    """A table as it is played, with an anchor per row, its calculators and its downloads."""
    rule_set = view.catalog.rule_set_of(Table, id)
    table = _played(view, id, only)
    if not table.rows and only is None:
        return _empty_table(view, table)
    # Any rule set may use a collection.
    calculators = view.catalog.all(Calculator, rule_set or None)
    links = [row_links(view, calculators, table, row) for row in table]
    filters = len(table.rows) >= FEWEST_SORTED
    name_values = range(len(table.rows)) if table.ordered else worths([view.say(row) for row in table], view.lang)
    figures = [_valued_cells(view, table, column) for column in table.columns]
    kinds = [kind for _, kind in figures]
    headings = [_heading(view, rule_set, Column("name", table.name_heading, Wording()))]
    headings += (_heading(view, rule_set, *each) for each in zip(table.columns, kinds, strict=True))
    if is_usable := any(cell.content for cell in links):
        headings.append(Cell(view.say(Text(fr="Utiliser", en="Use")), None, {"class_": "pv-words pv-calculate"}))

    def line(position: int, row: Row) -> Line:
        name = [tag("a", view.say(row), href=_address(view, table, row)), row.house_rule and [" ", house_mark(view)]]
        cells = [Cell(view.say(row), name, {"data_sort": sort_key(name_values[position])})]
        cells += (column[position] for column, _ in figures)
        twin = filters and _in_another_language(view, table, row)
        attributes = {"id": f"{id}-{row.key}", "data_key": row.key, "data_twin": twin}
        return Line([*cells, links[position]] if is_usable else cells, attributes)

    title = view.say(table.title)
    return tag(
        "div",
        tag(
            "div",
            tag("p", title, class_="pv-block__title"),
            filters and filter_box(title, view.lang),
            class_="pv-block__head",
        ),
        any(kinds) and filters_fold(view.lang),
        count_line(view.lang),
        render_grid(title, headings, [line(position, row) for position, row in enumerate(table)]),
        _downloads(view, table),
        _ways_to_fill(view, table),
        id=f"table-{id}",
        class_="pv-block pv-table",
        data_table=id,
        data_count=len(table.rows),
        data_derived=table.derive is not None,
    )


def _played(view: View, id: str, only: Sequence[Row] | None) -> Table[Any]:
    table = view.house.apply(view.catalog.get(Table, id))
    return table if only is None else replace(table, rows=tuple(only))


def _address(view: View, table: Table[Any], row: Row) -> str:
    return view.root + table.pages[row.key] if isinstance(table, CollectionTable) else f"#{table.id}-{row.key}"


def _empty_table(view: View, table: Table[Any]) -> Html:
    invitation = Text(
        fr="Cette table est vide : à vous de la remplir. Ses colonnes : {columns}.",
        en="This table is empty: it is yours to fill. Its columns: {columns}.",
    ).format(columns=[table.name_heading, *(column.heading for column in table.columns)])
    return tag(
        "div",
        tag("div", tag("p", view.say(table.title), class_="pv-block__title"), class_="pv-block__head"),
        tag(
            "p",
            view.say(invitation if table.extensible else Text(fr="Cette table est vide.", en="This table is empty.")),
        ),
        _ways_to_fill(view, table),
        id=f"table-{table.id}",
        class_="pv-block pv-table",
        data_table=table.id,
        data_count=0,
        data_derived=table.derive is not None,
    )


def _ways_to_fill(view: View, table: Table[Any]) -> Content:
    page = (view.link("", "house-rules") or "").partition("#")[0]
    add = (
        Text(fr="Ajouter ou modifier", en="Add or edit a row")
        if table.rows
        else Text(fr="Ajouter une ligne", en="Add a row")
    )
    ways = {f"add-{table.id}": add, "house-form": Text(fr="Importer une liste", en="Import a list")}
    style = None if table.rows else "pv-button"
    links = (tag("a", view.say(label), href=f"{page}#{anchor}", class_=style) for anchor, label in ways.items())
    return table.extensible and page and tag("p", links, class_="pv-table__fill pv-screen-only")


def render_compact_table(view: View, id: str, *, only: Sequence[Row] | None = None) -> Html:
    """A table with nothing to tap, for print."""
    table = _played(view, id, only)
    lines = [Line(row_cells(view, table, row, row_name(view, row)), {"data_key": row.key}) for row in table]
    return render_grid(
        view.say(table.title),
        plain_headings(view, table),
        lines,
        captioned=True,
        data_compact_table=id,
        data_derived=table.derive is not None,
        data_wide=len(table.columns) > _MOST_COLUMNS_IN_HALF_A_SHEET,
    )


def plain_headings(view: View, table: Table[Any]) -> list[Cell]:
    columns = (Cell(view.say(column.heading), None, {"class_": _alignment(column)}) for column in table.columns)
    return [Cell(view.say(table.name_heading)), *columns]


def row_cells(view: View, table: Table[Any], row: Row, name: Content) -> list[Cell]:
    return [Cell(view.say(row), name), *(_cell(view, column, row) for column in table.columns)]


def render_stat_blocks(view: View, id: str, keys: Sequence[str] = (), *, only: Sequence[Row] | None = None) -> Html:
    """A card for each of these rows of a table, or else for all."""
    rule_set = view.catalog.rule_set_of(Table, id)
    table = _played(view, id, only)
    declared = id in view.catalog.ids(StatBlock)
    block = view.catalog.get(StatBlock, id) if declared else StatBlock(id)
    calculators = view.catalog.all(Calculator, rule_set)

    def card(row: Row) -> Html:
        figures = [(c.heading, c.show(row)) for c in table.columns if c.name not in block.pictured]
        return tag(
            "div",
            tag("div", tag("p", row_name(view, row), class_="pv-block__title"), class_="pv-block__head"),
            tag(
                "dl",
                (
                    tag("div", tag("dt", view.say(label)), tag("dd", with_dice(view.say(value))))
                    for label, value in [*figures, *block.extras(row)]
                ),
                class_="pv-figures",
            ),
            block.picture and render_chart(view, block.picture(row)),
            tag("div", row_links(view, calculators, table, row).content, class_="pv-row-links"),
            id=f"card-{id}-{row.key}",
            class_="pv-block pv-card",
            data_card=id,
            data_derived=table.derive is not None,
            data_key=row.key,
        )

    if keys:
        return tag("div", (card(table[key]) for key in keys), class_="pv-cards")
    return tag(
        "div",
        map(card, table),
        id=f"cards-{id}",
        class_="pv-cards",
        data_stat_blocks=id,
        data_derived=table.derive is not None,
    )


def _heading(view: View, rule_set: str, column: Column, filter: str | None = None) -> Cell:
    heading = view.say(column.heading)
    button = tag("button", heading, type="button", class_="pv-sort")
    return Cell(
        heading,
        tag("div", button, column.term and term_link(view, rule_set, column.term), class_="pv-heading"),
        {"class_": _alignment(column), "data_column": column.name, "data_filter": filter},
    )


def _valued_cells(view: View, table: Table[Any], column: Column) -> tuple[list[Cell], str | None]:
    """A column's cells, and its kind of filter. Those that its measure does not rank are worth what their text says."""
    cells = [_cell(view, column, row) for row in table]
    texts = [cell.text for cell in cells]
    by_text = getattr(column.measure, "by_text", False)
    values = worths(texts, view.lang)
    for at, (row, cell) in enumerate(zip(table, cells, strict=True)):
        value, rank = getattr(row, column.name), cell.attributes["data_sort"]
        if isinstance(value, int | float) and (by_text or rank is None):
            values[at] = float(value)
        elif isinstance(rank, int | float) and not by_text:
            values[at] = rank
        key = "" if value is None else sort_key(values[at])
        cells[at] = Cell(cell.text, with_dice(cell.text), {**cell.attributes, "data_sort": key})
    return cells, filter_kind(texts, values)


def _cell(view: View, column: Column, row: Row) -> Cell:
    value = getattr(row, column.name)
    rank = "" if value is None else column.measure.rank(value)
    attributes = {"class_": _alignment(column), "data_sort": int(rank) if isinstance(rank, bool) else rank}
    # What an address filters by, where the cell's words depend on the language.
    if isinstance(value, bool | Enum):
        attributes["data_value"] = str(json_value(value)).lower()
    return Cell(view.say(column.show(row)), None, attributes)


def _alignment(column: Column) -> str | None:
    return "pv-words" if isinstance(column.measure, Wording) else None


def _in_another_language(view: View, table: Table[Any], row: Row) -> str:
    """A row's cells, one to a line: a filter that was typed in another language still finds it."""
    cells = (row.name, *(column.show(row) for column in table.columns))
    return "\n".join(cell["fr" if view.lang == "en" else "en"].replace("\n", " ") for cell in cells)


def row_links(view: View, calculators: Sequence[Calculator], table: Table[Any], row: Row) -> Cell:
    links = [
        (view.say(calculator.title), view.calculator_link(calculator.id, view.query(calculator.id, inputs)))
        for calculator in calculators
        if (inputs := calculator.inputs_for(table, row)) is not None
    ]
    longest = max((title for title, _ in links), key=len, default="")
    words = view.say(Text(fr="+ Combat", en="+ Fight"))
    label = view.say(Text(fr="+ Combat : {row}", en="+ Fight: {row}").format(row=row))
    fights = not isinstance(table, CollectionTable) or table.hit_points is not None
    enlist = fights and tag("button", words, type="button", data_enlist=table.id, value=row.key, aria_label=label)
    anchors = [tag("a", title, href=href) for title, href in links]
    content = join(anchors, enlist)
    if len(links) > _MOST_LINKS_UNFOLDED:
        summary = Text(fr="{n} calculateurs", en="{n} calculators").format(n=len(links))
        content = join(enlist, tag("details", tag("summary", view.say(summary)), anchors))
    return Cell(longest or words, content, {"class_": "pv-row-links"})


def _downloads(view: View, table: Table[Any]) -> Content:
    files = {"CSV": f"{table.id}.{view.lang}.csv", "JSON": f"{table.id}.json"}
    links = (
        tag("a", kind, href=f"{view.root}{view.way_up}api/v1/tables/{name}", download=name)
        for kind, name in files.items()
    )
    return tag("p", tag("span", view.say(DOWNLOAD)), links, whole_table_box(view.lang), class_="pv-downloads")
