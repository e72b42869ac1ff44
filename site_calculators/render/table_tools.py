"""What generated tables and an author's own have in common: their filters, their count and their values."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from rules_core.languages import Language
from rules_core.text import Text
from site_calculators.render.html import Content, Html, tag

FEWEST_SORTED = 2
BLANKS = frozenset({"", "-", "--", "–", "—"})
"""What an empty cell may hold."""
DOWNLOAD = Text(fr="Télécharger", en="Download")

_FEWEST_FILTERED_BY_COLUMN = 20
_MOST_NUMBERS_AS_CHOICES = 12
_MOST_CHOICES = 200
_USUAL_FIGURE = 24
_USUAL_CHOICE = 32
# As in browser/tables/values.js.
_BETWEEN_ITEMS = re.compile(r", (?![^(]*\))")

_FILTER = Text(fr="Filtrer…", en="Filter…")
_FILTER_TABLE = Text(fr="Filtrer la table : {title}", en="Filter the table: {title}")
_FILTERS = Text(fr="Filtres", en="Filters")
_SHOW_ALL = Text(fr="Tout afficher", en="Show all")
_WHOLE = Text(fr="Toute la table", en="The whole table")


def filter_kind(texts: Sequence[str], values: Sequence[float | None]) -> Literal["choices", "range"] | None:
    """How a reader narrows down a long table by this column. Names and sentences are left to the filter's box."""
    filled = [text for text in texts if text not in BLANKS]
    if len(texts) < _FEWEST_FILTERED_BY_COLUMN or not filled:
        return None
    numbers = [value for value in values if value is not None]
    is_numeric = 2 * len(numbers) > len(filled) and sum(map(len, filled)) <= _USUAL_FIGURE * len(filled)
    if is_numeric and len(set(numbers)) > _MOST_NUMBERS_AS_CHOICES:
        return "range"
    items = Counter(item for text in filled for item in _BETWEEN_ITEMS.split(text))
    narrows = len(items) > 1 or len(filled) < len(texts)
    repeats = 3 * len(items) <= 2 * items.total()
    if narrows and repeats and len(items) <= _MOST_CHOICES and sum(map(len, items)) <= _USUAL_CHOICE * len(items):
        return "choices"
    return "range" if is_numeric and len(set(numbers)) > 1 else None


def sort_key(value: float | None) -> str | None:
    """A value as `data-sort` holds it."""
    return None if value is None else str(value).removesuffix(".0")


def filter_box(title: str, lang: Language) -> Html:
    label = _FILTER_TABLE.format(title=title)[lang]
    return tag("input", type="search", class_="pv-filter", aria_label=label, placeholder=_FILTER[lang])


def filters_fold(lang: Language) -> Html:
    """The script fills it when it is opened."""
    return tag("details", tag("summary", _FILTERS[lang]), class_="pv-filters pv-screen-only", data_search_exclude=True)


def count_line(lang: Language, *offers: Content) -> Html:
    show_all = tag("button", _SHOW_ALL[lang], type="button", data_show_all=True, hidden=True)
    return tag("p", tag("span", role="status"), offers, show_all, class_="pv-table__count", data_search_exclude=True)


def whole_table_box(lang: Language) -> Html:
    box = tag("input", type="checkbox", autocomplete="off")
    return tag("label", box, _WHOLE[lang], data_whole_table=True, hidden=True)
