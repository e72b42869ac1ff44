"""The House rules page, as it stands before the browser fills it, and what its scripts say."""

from typing import Any

from macros.house.editor import labeled, render_editor, sending_mark
from macros.screen.storage_words import RECENTLY_REMOVED
from rules_core.spreadsheets.sheets import MOST_BYTES, TOO_LARGE
from rules_core.tables import Table
from rules_core.text import COMMA, Text
from site_calculators.house.operation import ROW_GONE
from site_calculators.render.html import Content, Html, scripted_form, tag
from site_calculators.render.view import View

WORDS = {
    "house.pending": Text(
        fr="Vos règles maison se chargent. Les valeurs barrées ne sont pas à jour.",
        en="Your house rules are loading. Figures that are struck out are out of date.",
    ),
    "house.failed": Text(
        fr="Vos règles maison ne sont pas affichées ici. {why}", en="Your house rules are not shown here. {why}"
    ),
    "house.misfits": Text(
        fr="Certaines de vos règles maison ne conviennent plus à cette table, et ne s'appliquent pas.",
        en="Some of your house rules no longer fit this table, and are not in play.",
    ),
    "house.page": Text(fr="Voir mes règles maison", en="See my house rules"),
    "house.gone": ROW_GONE,
    "house.saving": Text(fr="Enregistrement en cours…", en="Saving…"),
    "house.to-fix": Text(
        fr="Rien n'est enregistré : corrigez ce qui est signalé.", en="Nothing is saved: correct what is marked."
    ),
    "house.reading": Text(fr="Lecture en cours…", en="Reading…"),
    "house.nothing-given": Text(
        fr="Choisissez d'abord un fichier, ou collez des cellules.", en="First choose a file, or paste some cells."
    ),
    "house.unreadable-file": Text(
        fr="Le navigateur n'a pas pu ouvrir ce fichier. Choisissez-le de nouveau.",
        en="The browser could not open this file. Choose it again.",
    ),
    "house.too-large": TOO_LARGE,
    "house.applied": Text(fr="Règles maison appliquées sur cet appareil.", en="House rules applied on this device."),
    "house.none": Text(fr="Aucune règle maison sur cet appareil.", en="There are no house rules on this device."),
    "house.removed": Text(fr="Lignes retirées : {n}.", en="Rows removed: {n}."),
}


def render_house_rules(view: View) -> Html:
    """A site with no table to extend still lists the device's rows, which an earlier release may have taken."""
    tables = [table for table in view.catalog.all(Table) if table.extensible]
    closed = Text(
        fr="Aucune table de ce site n'accepte de règles maison.", en="No table of this site takes house rules."
    )
    scripts = Text(fr="Cette page a besoin de JavaScript.", en="This page needs JavaScript.")
    return tag(
        "div",
        tag("noscript", tag("p", view.say(scripts), class_="pv-banner")),
        [render_editor(view, tables), _form(view, tables)]
        if tables
        else tag("p", view.say(closed), class_="pv-banner"),
        _device_rows(view),
        tag("div", _title(view, RECENTLY_REMOVED), tag("div", data_part="removed"), class_="pv-block pv-screen-only"),
        tag("div", data_part="backup"),
        bool(tables) and _templates(view, tables),
        id="house-rules",
        class_="pv-house",
    )


def _form(view: View, tables: list[Table[Any]]) -> Html:
    first = tables[0]
    example = "\t".join(view.say(each) for each in (first.name_heading, *(c.heading for c in first.columns)))
    skip = tag("input", type="checkbox", id="house-skip", name="skip", value="true")
    skip_label = Text(fr="Écarter les lignes en erreur", en="Skip the bad rows")
    choices = [
        tag("option", view.say(Text(fr="D'après les en-têtes", en="Go by the header")), value=""),
        *(tag("option", view.say(table.title), value=table.id) for table in tables),
    ]
    return scripted_form(
        _title(view, Text(fr="Importer une liste", en="Import a list")),
        labeled(
            view,
            "house-file",
            Text(fr="Fichier CSV, JSON ou Markdown", en="CSV, JSON or Markdown file"),
            tag(
                "input",
                type="file",
                id="house-file",
                accept=".csv,.tsv,.txt,.json,.md,.markdown,text/*,application/json",
                data_most_bytes=MOST_BYTES,
            ),
        ),
        labeled(
            view,
            "house-cells",
            Text(fr="Ou cellules collées, en-têtes compris", en="Or pasted cells, header included"),
            tag(
                "textarea",
                id="house-cells",
                name="cells",
                rows=5,
                wrap="off",
                spellcheck="false",
                autocapitalize="off",
                placeholder=example,
            ),
        ),
        labeled(view, "house-table", Text.of("Table"), tag("select", choices, id="house-table", name="table")),
        tag("div", data_part="matching"),
        tag(
            "div",
            tag("label", skip, tag("span", view.say(skip_label))),
            class_="pv-check",
            data_part="skip",
            hidden=True,
        ),
        tag(
            "p",
            tag("button", view.say(Text(fr="Aperçu", en="Preview")), class_="pv-button", data_part="read"),
            _button(
                view, Text(fr="Appliquer", en="Apply"), "apply", class_="pv-button pv-button--primary", disabled=True
            ),
            class_="pv-house__actions",
        ),
        tag("p", role="status", class_="pv-house__status", data_part="verdict"),
        tag("div", data_part="preview"),
        sending_mark(),
        id="house-form",
        class_="pv-block pv-house__form pv-screen-only",
        data_draft=True,
        data_state="empty",
    )


def _device_rows(view: View) -> Html:
    return tag(
        "div",
        _title(view, Text(fr="Sur cet appareil", en="On this device")),
        tag("p", role="status", tabindex=-1, class_="pv-house__status", data_part="outcome"),
        tag(
            "p",
            _button(view, Text(fr="Annuler le retrait", en="Undo"), "undo", hidden=True),
            _button(view, Text(fr="Tout retirer", en="Remove all"), "remove-all", hidden=True),
            class_="pv-house__actions pv-screen-only",
        ),
        tag("div", tag("p", view.say(WORDS["house.none"])), data_part="rows"),
        class_="pv-block",
    )


def _templates(view: View, tables: list[Table[Any]]) -> Html:
    def item(table: Table[Any]) -> Content:
        name = f"{table.id}.{view.lang}.csv"
        link = tag("a", view.say(table.title), href=f"{view.root}{view.way_up}api/v1/tables/{name}", download=name)
        headings = COMMA.join([table.name_heading, *(column.heading for column in table.columns)])
        return tag("li", link, tag("p", view.say(headings), class_="pv-hint"))

    title = Text(fr="Modèles CSV à télécharger", en="CSV templates to download")
    return tag("div", _title(view, title), tag("ul", map(item, tables)), class_="pv-block pv-contents pv-screen-only")


def _title(view: View, title: Text) -> Html:
    return tag("p", view.say(title), class_="pv-block__title")


def _button(view: View, label: Text, part: str, class_: str = "pv-button", **attributes: object) -> Html:
    return tag("button", view.say(label), type="button", class_=class_, data_part=part, **attributes)
