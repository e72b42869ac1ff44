"""An entry's card. It is drawn once, in the entry's own page; pins, previews and other pages copy it from there."""

import re
import traceback
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from pathlib import Path
from typing import Any

from jinja2 import ChainableUndefined, FileSystemLoader, Template, TemplateSyntaxError

from macros.collections.model import Collection, Entry
from macros.collections.prose import Prose, own_text
from macros.collections.reading import TOOL_FIELDS
from macros.collections.values import TEXT_FIELDS, field, field_slug, without
from macros.errors import at, cause
from macros.faults import Kind
from macros.markdown.escaping import literal, safe_markdown
from macros.pages.jinja import LANGUAGE, environment
from macros.pages.page import Page
from macros.site import Site
from rules_core.errors import quoted
from rules_core.formats import typeset
from rules_core.languages import Language
from rules_core.marked import lang_of
from rules_core.tables import Row
from rules_core.text import LABELLED, Text
from site_calculators.declarations import Calculator
from site_calculators.render.html import Html, join, tag
from site_calculators.render.tables import row_links
from site_calculators.render.view import View

_TITLE = re.compile(r"\A\s*(?:# .*|\S.*\n=+ *)(?:\n|\Z)")
_LONGEST_FIGURE = 24
_IN_TEMPLATE = Text(fr="pour l'entrée {name}, {problem}", en="for the entry {name}, {problem}")


def put_in_card(site: Site, page: Page, collection: Collection, entry: Entry) -> None:
    """Under the page's title: the entry's fields, then whatever else the page says."""
    title = _TITLE.match(page.markdown)
    heading, text = (title[0], page.markdown[title.end() :]) if title else (f"# {literal(page.title)}\n", page.markdown)
    table = collection.table
    row, page.card = table[entry.key], f"card-{table.id}-{entry.key}"
    if page.is_supplied and (lender := _lender(entry, page.lang)):
        page.written_in = lender
    fields = _from_template(site, page, collection, entry) if collection.declared.template else None

    def opening(view: View) -> Html:
        name = tag("p", view.say(row), class_="pv-block__title")
        back = tag("a", view.say(table.title), href=view.root + collection.url, class_="pv-entry__list")
        head = tag("div", name, back, class_="pv-block__head", data_search_exclude=True)
        card = tag("section", head, id=page.card, class_="pv-block pv-card pv-entry", data_collection=table.id)
        return Html(card.removesuffix("</section>"))

    def closing(view: View) -> Html:
        links = row_links(view, view.catalog.all(Calculator), table, row).content
        return join(bool(links) and tag("div", links, class_="pv-row-links"), Html("</section>"))

    drawn = _default(page, collection, entry) if fields is None else fields
    page.markdown = f"{heading}{page.block(opening)}{drawn}\n\n{text}{page.block(closing)}"


def _lender(entry: Entry, lang: Language) -> Language | None:
    """The language that an entry's text is in, if nothing of that entry is translated."""
    lender, fields = lang_of(entry.name[lang]), entry.fields[lang]
    has_text = any(field(fields, name) for name in TEXT_FIELDS)
    return lender if lender and has_text and fields == entry.fields[lender] else None


def embedded_cards(view: View, collection: Collection, rows: Sequence[Row]) -> Html:
    """Links that the cards will replace, once every page is finished."""
    table = collection.table
    links = (
        tag("a", view.say(row), href=view.root + table.pages[row.key], id=f"card-{table.id}-{row.key}", data_embed=True)
        for row in rows or table
    )
    return tag("div", links, class_="pv-cards pv-cards--entries", id=None if rows else f"cards-{table.id}")


def _default(page: Page, collection: Collection, entry: Entry) -> str:
    """Short values as figures, the others on a line each, then the texts and the lists of actions."""
    lang, table, fields = page.lang, collection.table, entry.fields[page.lang]
    row, fields = table[entry.key], reduce(without, collection.declared.hidden, fields)
    figures, lines, sections, texts = [], [], [], list[str]()
    whole, prose = set(), Prose(lang, collection.declared.labels)
    for column in table.columns:
        field_path = collection.columns[column.name]
        whole |= {field_slug(field_path.removesuffix(".name"))}
        # A field that the page's text gives is shown there.
        if field(fields, field_path) is not None and field_slug(field_path) not in TEXT_FIELDS:
            figures.append((column.heading[lang], column.show(row)[lang]))
    for name, value in fields.items():
        if field_slug(name) in TOOL_FIELDS | whole.difference(TEXT_FIELDS) or not (words := prose.line(value)):
            continue
        label = prose.label(name)
        if field_slug(name) in TEXT_FIELDS:
            texts.insert(0, prose.paragraphs(value))
        elif isinstance(value, list) and any(map(own_text, value)):
            sections.append(f"## {literal(label)}\n\n{prose.paragraphs(value)}")
        elif prose.is_long(value):
            texts.append(f"**{literal(label)}.** {prose.paragraphs(value)}")
        elif isinstance(value, int | float):
            figures.append((label, words))
        else:
            lines.append(LABELLED.format(label=f"**{literal(label)}**", value=safe_markdown(words))[lang])

    def tiles(view: View) -> Html:
        items = (
            tag("div", tag("dt", label), tag("dd", typeset(value, lang)), data_long=len(value) > _LONGEST_FIGURE)
            for label, value in figures
        )
        return tag("dl", items, class_="pv-figures")

    return "\n\n".join([page.block(tiles) if figures else "", "  \n".join(lines), *texts, *sections])


def _from_template(site: Site, page: Page, collection: Collection, entry: Entry) -> str | None:
    """None if the template fails."""
    file = collection.declared.template
    assert file
    fields = {**entry.fields[page.lang], "name": entry.name[page.lang], "key": entry.key}
    try:
        return _template(file).render(
            {"entry": _safe_value(fields, Prose(page.lang, {})), "lang": page.lang, LANGUAGE: page.lang}
        )
    except TemplateSyntaxError as error:
        site.faults.add(Kind.MACRO, at(f"{site.project.shown(file)}:{error.lineno}", error.message or ""))
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)]
        problem = _IN_TEMPLATE.format(name=quoted(entry.name[page.lang]), problem=cause(error))
        site.faults.add(Kind.MACRO, at(f"{site.project.shown(file)}:{(lines or [1])[-1]}", problem), site.address(page))
    return None


@cache
def _template(file: Path) -> Template:
    # Entries differ in their fields, so one that is absent or empty writes nothing.
    made = environment(_Absent)
    made.loader = FileSystemLoader(file.parent, encoding="utf-8-sig")
    return made.get_template(file.name)


class _Absent(ChainableUndefined):
    """A field that an entry lacks. No comparison with it holds, and it may still be a method of its object."""

    def __lt__(self, other: object) -> bool:  # type: ignore[override]
        return False

    __le__ = __gt__ = __ge__ = __lt__  # type: ignore[assignment]

    def __call__(self, *arguments: Any) -> Any:
        return getattr(dict, str(self._undefined_name))(self._undefined_obj, *arguments)


class _Fields(dict[str, Any]):
    """So that `entry.items` is a field, and `entry.items()` still goes through them all."""

    def __getattribute__(self, name: str) -> Any:
        if dict.__contains__(self, name):
            return self[name]
        is_a_method = not name.startswith("_") and hasattr(dict, name)
        return _Absent(obj=self, name=name) if is_a_method else super().__getattribute__(name)


class _Paragraphs(list[Any]):
    """Written whole, it gives its `text`."""

    text = ""


def _safe_value(value: Any, prose: Prose, name: str = "") -> Any:
    if isinstance(value, Mapping):
        return _Fields({key: _safe_value(each, prose, key) for key, each in value.items() if each is not None})
    if not isinstance(value, list):
        return safe_markdown(value) if isinstance(value, str) else value
    items = [_safe_value(each, prose) for each in value]
    if field_slug(name) in TEXT_FIELDS or prose.is_long(value):
        items = _Paragraphs(items)
        items.text = prose.paragraphs(value)
    return items
