"""An entry's card. It is drawn once, in the entry's own page; pins, previews and other pages copy it from there."""

import re
import traceback
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import ChainableUndefined, FileSystemLoader, Template, TemplateSyntaxError

from macros.collections.model import Collection, Entry, label_of
from macros.collections.reading import PLUMBING
from macros.collections.values import field
from macros.errors import at, cause
from macros.faults import Kind
from macros.markdown.escaping import harmless, literal
from macros.pages.jinja import LANGUAGE, environment
from macros.pages.page import Page
from macros.site import Site
from rules_core.collection_tables import shown
from rules_core.errors import quoted
from rules_core.formats import Language, typeset
from rules_core.parsing import slug
from rules_core.tables import Row
from rules_core.text import LABELLED, Text
from site_calculators.declarations import Calculator
from site_calculators.render.html import Html, join, tag
from site_calculators.render.tables import row_links
from site_calculators.render.view import View

_TITLE = re.compile(r"\A\s*(?:# .*|\S.*\n=+ *)(?:\n|\Z)")
_TEXT_FIELDS = ("desc", "description", "text", "texte", "entries", "body", "content", "contenu")
_LONGEST_FIGURE = 24
_LONGEST_LINE = 120
_IN_TEMPLATE = Text(fr="pour l'entrée {name}, {problem}", en="for the entry {name}, {problem}")


def put_in_card(site: Site, page: Page, collection: Collection, entry: Entry) -> None:
    """Under the page's title: the entry's fields, then whatever else the page says."""
    title = _TITLE.match(page.markdown)
    heading, text = (title[0], page.markdown[title.end() :]) if title else (f"# {literal(page.title)}\n", page.markdown)
    table = collection.table
    row, page.card = table[entry.key], f"card-{table.id}-{entry.key}"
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
    row, hidden = table[entry.key], set(map(slug, collection.declared.hidden))
    figures, lines, sections, texts = [], [], [], list[str]()
    whole = set()
    for column in table.columns:
        way = collection.columns[column.name]
        whole |= {slug(way.removesuffix(".name"))}
        # A field that the page's text gives is shown there.
        if field(fields, way) is not None and slug(way) not in hidden:
            figures.append((column.heading[lang], column.show(row)[lang]))
    for name, value in fields.items():
        if slug(name) in PLUMBING | hidden | whole or not (words := _words(value, lang)):
            continue
        label = label_of(name)
        if slug(name) in _TEXT_FIELDS:
            texts.insert(0, _paragraphs(value, lang))
        elif isinstance(value, list) and any(map(_own_text, value)):
            sections.append(f"## {literal(label)}\n\n{_paragraphs(value, lang)}")
        elif len(words) > _LONGEST_LINE or "\n" in words:
            texts.append(f"**{literal(label)}.** {_paragraphs(value, lang)}")
        elif isinstance(value, int | float):
            figures.append((label, words))
        else:
            lines.append(LABELLED.format(label=f"**{literal(label)}**", value=harmless(words))[lang])

    def tiles(view: View) -> Html:
        items = (
            tag("div", tag("dt", label), tag("dd", typeset(value, lang)), data_long=len(value) > _LONGEST_FIGURE)
            for label, value in figures
        )
        return tag("dl", items, class_="pv-figures")

    return "\n\n".join([page.block(tiles) if figures else "", "  \n".join(lines), *texts, *sections])


def _own_text(item: object) -> Any:
    return next(filter(None, (field(item, name) for name in _TEXT_FIELDS)), None) if isinstance(item, dict) else None


def _words(value: Any, lang: Language) -> str:
    """Any value, within a line."""
    if isinstance(value, list):
        return ", ".join(filter(None, (_words(each, lang) for each in value)))
    if not isinstance(value, dict):
        return "" if value is None else shown(value)[lang].strip()
    parts = []
    for name, each in value.items():
        is_a_name = name in ("name", "value", "type") or isinstance(each, dict)
        if (words := _words(each, lang)) and (is_a_name or slug(name) not in PLUMBING):
            parts.append(words if is_a_name else f"{label_of(name).lower()} {words}")
    return (" " if {"name", "value"} & value.keys() else ", ").join(parts)


def _paragraphs(value: Any, lang: Language) -> str:
    # Some data gives each row of a Markdown table as a text of its own.
    return re.sub(r"(?<=\|)\n\n(?=\|)", "\n", "\n\n".join(_each_paragraph(value, lang)))


def _each_paragraph(value: Any, lang: Language) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _each_paragraph(item, lang)
    elif text := _own_text(value):
        name = _words(field(value, "name"), lang)
        yield (name and f"***{literal(name)}.*** ") + _paragraphs(text, lang)
    else:
        yield harmless(_words(value, lang))


def _from_template(site: Site, page: Page, collection: Collection, entry: Entry) -> str | None:
    """Nothing, if the template is at fault."""
    file = collection.declared.template
    assert file
    fields = {**entry.fields[page.lang], "name": entry.name[page.lang], "key": entry.key}
    try:
        return _template(file).render({"entry": _harmless(fields), "lang": page.lang, LANGUAGE: page.lang})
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
    made = environment(ChainableUndefined)
    made.loader = FileSystemLoader(file.parent, encoding="utf-8-sig")
    return made.get_template(file.name)


class _Fields(dict[str, Any]):
    """So that `entry.items` is the field of that name, if there is one, and an object can be written whole."""

    def __getattribute__(self, name: str) -> Any:
        return self[name] if dict.__contains__(self, name) else super().__getattribute__(name)


def _harmless(value: Any) -> Any:
    if isinstance(value, Mapping):
        return _Fields({name: _harmless(each) for name, each in value.items() if each is not None})
    if isinstance(value, list):
        return list(map(_harmless, value))
    return harmless(value) if isinstance(value, str) else value
