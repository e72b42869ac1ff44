"""The worker's `table-file` operation: an author's table as CSV or JSON, from the cells that its page shows."""

import json
from collections.abc import Sequence

from rules_core.languages import Language
from rules_core.spreadsheets.export import write_csv, write_number
from rules_core.spreadsheets.guard import guard
from rules_core.worth import bare_number
from site_calculators.render.table_tools import BLANKS
from site_calculators.worker import Request


def operate(request: Request) -> dict[str, str]:
    """Takes `kind`, `id`, `headings`, `rows`, and `written_in`, the language of the cells."""
    data = request.data
    if data["kind"] == "json":
        return {"text": as_json(data["id"], data["headings"], data["rows"], data["written_in"])}
    return {"text": as_csv(data["headings"], data["rows"], data["written_in"], request.view.lang)}


def as_csv(headings: Sequence[str], rows: Sequence[Sequence[str]], written_in: Language, lang: Language) -> str:
    def cell(text: str) -> str:
        number = bare_number(text, written_in)
        return "" if text in BLANKS else guard(text) if number is None else write_number(number, lang)

    return write_csv([map(guard, headings), *(map(cell, row) for row in rows)], lang)


def as_json(id: str, headings: Sequence[str], rows: Sequence[Sequence[str]], written_in: Language) -> str:
    def cell(text: str) -> str | float | None:
        if (number := bare_number(text, written_in)) is None:
            return None if text in BLANKS else text
        return int(number) if number.is_integer() else number

    names: list[str] = []
    for heading in headings:
        name, repeat = heading, 1
        while name in names:
            repeat += 1
            name = f"{heading} ({repeat})"
        names.append(name)
    records = [dict(zip(names, map(cell, row), strict=False)) for row in rows]
    return json.dumps({"id": id, "rows": records}, ensure_ascii=False, indent=2) + "\n"
