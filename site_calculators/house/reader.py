"""The reader of house rules for a site, the same at build time and in the browser."""

import re
from collections.abc import Callable, Mapping

from rules_core.errors import InputError
from rules_core.house_rules import NO_HOUSE_RULES
from rules_core.spreadsheets.delimited import check_size
from rules_core.spreadsheets.markdown import markdown_sheets
from rules_core.spreadsheets.objects import object_sheets
from rules_core.spreadsheets.reading import Reader
from rules_core.spreadsheets.sheets import OTHER_TAB, Remark, Sheet
from rules_core.tables import Table
from rules_core.text import SPACE, Text
from site_calculators.catalog import Catalog
from site_calculators.declarations import Calculator
from site_calculators.row_fields import RowChoice
from site_calculators.shallow_json import shallow_json

_JSON_START = re.compile(r'\[\s*[{\]]|\{\s*["}]')
_FENCED = re.compile(r"\A```\w*|```\Z")
_NOT_JSON = Text(
    fr="Ce JSON est mal formé : il manque sans doute une virgule, un guillemet ou un crochet, ou il y en a un de trop.",
    en="This JSON is malformed: a comma, a quotation mark or a bracket is probably missing, or one too many.",
)
_NEAR_LINE = Text(fr="Regardez vers la ligne {n} du texte.", en="Look near line {n} of the text.")
_NO_OBJECTS = Text(
    fr="Ce JSON ne contient aucune liste d'objets. Il faut un objet par ligne de la table, avec une clé par colonne.",
    en="This JSON holds no list of objects. It takes one object for each row of the table, with a key for each column.",
)
_BACKUP = Text(
    fr="Ceci est une sauvegarde, et non une table. Importez-la avec le panneau de sauvegarde de la page Règles maison.",
    en="This is a backup, not a table. Import it with the backup panel of the House rules page.",
)


def site_reader(catalog: Catalog, matches: Mapping[str, str] | None = None) -> Reader:
    """A new row may not take a value that its pickers already offer, such as "custom"."""
    reserved: dict[str, set[str]] = {}
    for calculator in catalog.all(Calculator):
        for field in calculator.fields:
            if isinstance(field, RowChoice):
                for table in field.tables:
                    reserved.setdefault(table.id, set()).update(each.value for each in field.choices(NO_HOUSE_RULES))
    return Reader(catalog.all(Table), reserved, matches)


def text_sheets(reader: Reader, text: str, file: str, warn: Callable[[Remark], None]) -> list[Sheet]:
    """The tables in JSON, Markdown, CSV or pasted cells. Of several, those that are not house rules are left out."""
    check_size(text)
    text = text.removeprefix("\ufeff")
    bare = _FENCED.sub("", text.strip()).strip()
    is_json = _JSON_START.match(bare) or (bare and file.lower().endswith(".json"))
    sheets = _json_sheets(bare, file) if is_json else markdown_sheets(text, file) or [reader.split(text, file)]
    wanted = [sheet for sheet in sheets if len(sheets) == 1 or reader.is_for_a_table(sheet)]
    for sheet in sheets if wanted else ():
        if not any(sheet is each for each in wanted):
            warn(Remark(sheet.source, OTHER_TAB))
    return wanted or sheets


def _json_sheets(text: str, file: str) -> list[Sheet]:
    try:
        data = shallow_json(text)
    except ValueError as error:
        line = getattr(error, "lineno", None)
        raise InputError(SPACE.join([_NOT_JSON, _NEAR_LINE.format(n=str(line))]) if line else _NOT_JSON) from None
    if isinstance(data, dict) and data.get("format") == "paravent":
        raise InputError(_BACKUP)
    if sheets := object_sheets(data, file):
        return sheets
    raise InputError(_NO_OBJECTS)
