"""What a file or pasted cells would change on a device, before anything is stored."""

from collections.abc import Mapping
from typing import Any

from rules_core.errors import InputError
from rules_core.house_rules import NO_HOUSE_RULES, HouseRules
from rules_core.spreadsheets.decoding import decode
from rules_core.spreadsheets.reading import Reading
from rules_core.spreadsheets.sheets import Remark
from rules_core.text import Text
from site_calculators.house.listings import changes, render_preview, rows_kept, verdict
from site_calculators.house.matching import read_matches, render_matching
from site_calculators.house.reader import site_reader, text_sheets
from site_calculators.render.view import View

_PASTED = Text(fr="Cellules collées", en="Pasted cells")
_CHOOSE_THE_TABLE = Text(
    fr="Choisissez la table dans la liste ci-dessus : vous pourrez alors associer vos en-têtes à ses colonnes.",
    en="Choose the table in the list above: you can then match your headings to its columns.",
)


def preview(view: View, data: Mapping[str, Any], device: HouseRules) -> dict[str, Any]:
    source = data.get("file") or view.say(_PASTED)
    reading = _read(view, data, source, device)
    changed = changes(view, reading, device)
    count, skips = sum(map(len, changed.values())), data["inputs"].get("skip") == "true"
    is_invalid = reading.problems or (reading.skipped and not (skips and count))
    return {
        "verdict": view.say(verdict(reading, count, skips=skips)),
        "html": render_preview(view, reading, changed),
        "matching": render_matching(view, reading.headers, is_blocked=bool(reading.problems)),
        "canSkip": bool(reading.skipped and count),
        "state": "invalid" if is_invalid else "ready" if count else "unchanged",
        "rows": view.catalog.records(reading.house),
    }


def _read(view: View, data: Mapping[str, Any], source: str, device: HouseRules) -> Reading:
    """Bad rows are always set apart, so that the good ones can be shown."""
    reader, table = site_reader(view.catalog, read_matches(data["inputs"])), data["inputs"].get("table", "")
    warnings: list[Remark] = []
    try:
        text = data.get("text", "")
        if "bytes" in data:
            text = decode(data["bytes"].encode("latin-1"), lambda guess: warnings.append(Remark(source, guess)))
        sheets = text_sheets(reader, text, source, warnings.append)
    except InputError as error:
        return Reading(NO_HOUSE_RULES, NO_HOUSE_RULES, [Remark(source, error.message)], warnings)
    reading = reader.read(sheets, table=table, site=view.house, device=device, skip_bad_rows=True)
    if not reading.headers and sheets[0].lines:
        if header := reader.likely_header(sheets[0], table):
            reading = reading._replace(headers=[header])
        elif not table:
            warnings.append(Remark(source, _CHOOSE_THE_TABLE))
    return reading._replace(warnings=[*warnings, *rows_kept(reading, device, source), *reading.warnings])
