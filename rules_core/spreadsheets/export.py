"""A table as CSV that opens rightly in that language's Excel, and that reads back as house rules."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from rules_core.languages import Language, locale_of
from rules_core.measures import Wording
from rules_core.spreadsheets.guard import guard
from rules_core.spreadsheets.units import heading_unit
from rules_core.tables import Column, Row, Table
from rules_core.text import YES, Text

DECIMALS = 10
HOUSE_RULE_HEADING = Text(fr="Règle maison", en="House rule")
LANGUAGE_NAMES: dict[Language, Text] = {"fr": Text(fr="français", en="French"), "en": Text(fr="anglais", en="English")}


def name_column(table: Table[Any]) -> Column:
    return Column("name", table.name_heading, Wording(), aliases=("nom",))


def to_csv(table: Table[Any], lang: Language) -> bytes:
    other = {"fr": "en", "en": "fr"}.get(lang.partition("-")[0], "")
    columns = [name_column(table), *table.columns]
    # Names are stored in French and English, and what reads back must not lose the other one.
    translated = [c for c in (columns if table.extensible else columns[:1]) if other and isinstance(c.measure, Wording)]
    marked = table.extensible or any(row.house_rule for row in table)
    headings = [
        "key",
        *(_heading(column, heading_unit(table, column, lang), lang) for column in columns),
        *(_heading(column, LANGUAGE_NAMES[other][lang], lang) for column in translated),
        *([HOUSE_RULE_HEADING[lang]] if marked else []),
    ]
    rows = (
        [
            guard(row.key),
            *(write_cell(column, row, lang) for column in columns),
            *(write_cell(column, row, other) for column in translated),
            *([YES[lang] if row.house_rule else ""] if marked else []),
        ]
        for row in table
    )
    return write_csv([headings, *rows], lang).encode()


def write_csv(rows: Iterable[Iterable[str]], lang: Language) -> str:
    """Where decimals follow a comma, Excel takes semicolons. It needs the byte-order mark to read UTF-8."""
    out = io.StringIO()
    csv.writer(out, delimiter=";" if locale_of(lang).decimal == "," else ",").writerows(rows)
    return "\ufeff" + out.getvalue()


def write_number(value: float, lang: Language) -> str:
    digits = f"{value:.{DECIMALS}f}".rstrip("0").rstrip(".")
    return digits.replace(".", locale_of(lang).decimal)


def write_cell(column: Column, row: Row, lang: Language) -> str:
    value = getattr(row, column.name)
    if value is None:
        return ""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return write_number(value, lang)
    return guard(column.show(row)[lang])


def _heading(column: Column, detail: str, lang: Language) -> str:
    return guard(column.heading[lang] + (f" ({detail})" if detail else ""))
