"""The forms that add or edit one row: one for each table, made from its columns."""

from collections.abc import Sequence
from typing import Any

from rules_core.measures import YES_OR_NO, Notation, Quantity, Wording
from rules_core.spreadsheets.units import heading_unit
from rules_core.tables import Column, Table
from rules_core.text import NO, YES, Text, written_by
from site_calculators.fields import Choice, Field, FieldOptions, Integer, Number
from site_calculators.house.listings import render_row_choices
from site_calculators.render.forms import render_field
from site_calculators.render.html import Html, scripted_form, tag
from site_calculators.render.view import View

_OPTIONAL = Text(fr="Facultatif", en="Optional")
_EXAMPLE = Text(fr="Par exemple {example}", en="Such as {example}")
_OPTIONAL_EXAMPLE = Text(fr="Facultatif, par exemple {example}", en="Optional, such as {example}")


class _Words(Field):
    kind = "words"


def render_editor(view: View, tables: Sequence[Table[Any]]) -> Html:
    choices = (tag("option", view.say(table.title), value=table.id) for table in tables)
    return tag(
        "div",
        # A table's own page leads to these.
        (tag("span", id=f"add-{table.id}", data_opens=table.id) for table in tables),
        tag("p", view.say(Text(fr="Ajouter ou modifier une ligne", en="Add or edit a row")), class_="pv-block__title"),
        scripted_form(
            labeled(
                view,
                "house-editor-table",
                Text.of("Table"),
                tag("select", choices, id="house-editor-table", name="table"),
            ),
            id="house-editor-choice",
            data_draft=True,
            autocomplete="off",
        ),
        (tag("div", _form(view, table), data_editor=table.id, hidden=table is not tables[0]) for table in tables),
        id="house-editor",
        class_="pv-block pv-house__form pv-screen-only",
    )


def sending_mark() -> Html:
    """Sending a form makes this `:user-valid`, which tells house/early.js of a tap that came before the scripts."""
    return tag("input", type="checkbox", hidden=True, data_sending_mark=True)


def labeled(view: View, id: str, label: Text, control: Html) -> Html:
    return tag("div", tag("label", view.say(label), for_=id, class_="pv-label"), control, class_="pv-field")


def _form(view: View, table: Table[Any]) -> Html:
    id, rule_set = f"house-row-{table.id}", view.catalog.rule_set_of(Table, table.id)
    fields = [_Words("name", Text(fr="Nom", en="Name"), None), *(_field(table, column) for column in table.columns)]
    picker = tag("select", render_row_choices(view, table), id=f"{id}--key", name="key")
    return scripted_form(
        labeled(view, f"{id}--key", Text(fr="Ligne", en="Row"), picker),
        tag("div", (render_field(view, rule_set, field, None, id) for field in fields), class_="pv-fields"),
        tag(
            "p",
            tag(
                "button",
                view.say(Text(fr="Enregistrer", en="Save")),
                class_="pv-button pv-button--primary",
                data_part="save",
            ),
            class_="pv-house__actions",
        ),
        tag("p", role="status", class_="pv-house__status", data_part="saved"),
        sending_mark(),
        id=id,
        aria_label=view.say(table.title),
        data_draft=True,
        autocomplete="off",
        novalidate=True,
    )


def _field(table: Table[Any], column: Column) -> Field:
    """Only its control is used: the column itself reads what is typed."""
    name, label, measure = column.name, column.heading, column.measure
    options: FieldOptions = {"hint": _OPTIONAL} if column.optional else {}
    if column.term:
        options["term"] = column.term
    if measure is YES_OR_NO:
        return Choice(name, label, None, among={True: YES.capitalized(), False: NO.capitalized()}, **options)
    if isinstance(measure, Notation):
        options["hint"] = (_OPTIONAL_EXAMPLE if column.optional else _EXAMPLE).format(
            example=measure.show(measure.example)
        )
        return Field(name, label, None, **options)
    if isinstance(measure, Wording):
        return _Words(name, label, None, **options)
    if heading_unit(table, column, "en"):
        options["unit"] = written_by(lambda lang: heading_unit(table, column, lang))
    if isinstance(measure, Quantity) and not measure.decimal:
        return Integer(name, label, None, minimum=column.minimum, maximum=column.maximum, **options)
    # A phone's number pad has no minus sign.
    if column.minimum < 0:
        return Field(name, label, None, **options)
    return Number(name, label, None, maximum=column.maximum, **options)
