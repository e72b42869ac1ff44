"""A collection's entries as their files have them, before any is checked."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from macros.collections.model import Declared
from macros.collections.values import plain_number
from macros.errors import BuildError, at
from macros.faults import Faults, Kind
from macros.markdown.code import without_code_blocks
from macros.pages.front_matter import read_page
from macros.pages.page import INDEX_NAMES, first_heading, name_from_file, url_of
from macros.pages.sources import Sources, Standing, is_page
from macros.project import Project
from macros.yaml_text import YamlText
from rules_core.errors import InputError, quoted
from rules_core.languages import Language
from rules_core.parsing import fold
from rules_core.spreadsheets.decoding import ZIP_SIGNATURE, decode
from rules_core.spreadsheets.delimited import split_text
from rules_core.spreadsheets.guard import unguard
from rules_core.spreadsheets.sheets import MOST_BYTES, MOST_ROWS, TOO_LARGE, TOO_LONG, Remark, Sheet
from rules_core.text import Text

NAME_FIELDS = ("name", "title", "nom", "titre")

# Obsidian's Dataview reads these lines of a page as fields.
_INLINE_FIELD = re.compile(r"^(?:- )?[*_]*(\w[\w -]*)[*_]*:: +(.+?)[ ;]*$", re.MULTILINE)
_OF_AN_INDEX = {"title", "order", "label", "hide", "layout", "parent", "nav_order", "has_children"}
_EMPHASIS = re.compile(r"\*+|(?<!\w)_+|_+(?!\w)")

_BAD_JSON = Text(fr="ce JSON est illisible ({why}).", en="this JSON cannot be read ({why}).")
_NO_LIST = Text(
    fr="ce fichier doit contenir une liste d'entrées, chacune avec ses champs nommés.",
    en="this file must hold a list of entries, each with its named fields.",
)
_NO_HEADER = Text(
    fr="aucune ligne d'en-têtes n'a de colonne « name » ou « nom ».", en="no row of headings has a column “name”."
)
_SHEET_TOO_LARGE = Text(
    fr="une feuille de calcul est limitée à {rows} lignes et {size} Mo. Au-delà, employez un fichier JSON.",
    en="a spreadsheet is limited to {rows} rows and {size} MB. Past that, use a JSON file.",
).format(rows=MOST_ROWS, size=MOST_BYTES // 10**6)
_REPEATED = Text(
    fr="{name} figure deux fois, et seule sa dernière valeur est lue.",
    en="{name} stands twice, and only its last value is read.",
)
_OTHER_LISTS = Text(
    fr="seule la liste {read} est lue, et non {others}. Pour en choisir une autre, donnez son nom à la collection.",
    en="only the list {read} is read, and not {others}. To choose another, give the collection its name.",
)
_IN_A_FIELD = Text(fr="{place}, champ {field}", en="{place}, field {field}")
_TOO_WIDE = Text(
    fr="cette ligne a plus de cellules qu'il n'y a d'en-têtes. Mettez entre guillemets droits celles qui "
    "contiennent {sign}.",
    en="this row has more cells than there are headings. Put quotes around those that hold {sign}.",
)


class Record(NamedTuple):
    """A page has a `path`, and a `name` to fall back on. So has an entry that its file lists under a `key`."""

    place: Text
    fields: Mapping[str, Any]
    name: str = ""
    key: str = ""
    path: str = ""
    in_text: Mapping[str, Any] = {}
    """The fields that its page's text gives, and already shows."""


def page_records(
    project: Project, declared: Declared, sources: Sources, lang: Language, with_drafts: bool
) -> Iterator[Record]:
    wanted = (Standing.PUBLISHED, Standing.DRAFT) if with_drafts else (Standing.PUBLISHED,)
    folders = {url_of(path).rstrip("/").rpartition("/")[0] + "/" for path in sources.of(lang) if is_page(path)}
    for path, source in sorted(sources.of(lang).items()):
        file = PurePosixPath(path) if path.startswith(f"{declared.folder}/") and is_page(path) else None
        if not file or source.standing not in wanted:
            continue
        own = file.parent if file.stem in INDEX_NAMES else file.with_suffix("")
        if own.as_posix() == declared.folder:
            continue
        place = project.shown(source.file)
        text = read_page(source.file.read_bytes(), place)
        # The bare index of a folder of entries only introduces them.
        if file.stem in INDEX_NAMES and url_of(path) in folders and not text.meta.keys() - _OF_AN_INDEX:
            continue
        name = first_heading(without_code_blocks(text.markdown)) or name_from_file(own.name)
        lines = _INLINE_FIELD.findall(text.markdown) if "::" in text.markdown else ()
        in_text = {label: _EMPHASIS.sub("", value) for label, value in reversed(lines)}
        yield Record(Text.verbatim(place), text.meta, name, own.name, path, in_text)


def file_records(project: Project, declared: Declared, file: Path, faults: Faults) -> list[Record]:
    source, content = project.shown(file), file.read_bytes()
    try:
        if file.suffix.lower() in (".json", ".yml", ".yaml"):
            return list(_listed(_structured(content, file, source, faults), source, declared.id, faults))
        return list(_rows(_sheet(content, source, declared.id, faults), project.languages[0], faults))
    except InputError as error:
        raise BuildError(
            at(source, _SHEET_TOO_LARGE if error.message in (TOO_LARGE, TOO_LONG) else error.message)
        ) from None


def in_field(place: Text, name: str, problem: Text) -> Text:
    return at(_IN_A_FIELD.format(place=place, field=quoted(name)), problem)


def _structured(content: bytes, file: Path, source: str, faults: Faults) -> Any:
    def repeated(place: str, name: str) -> None:
        faults.add(Kind.DATA, at(place, _REPEATED.format(name=quoted(name))))

    def checked(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            repeated(source, Counter(name for name, _ in pairs).most_common(1)[0][0])
        return found

    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = decode(content)
    if file.suffix.lower() != ".json":
        written = YamlText(text, source)
        for place, name in written.repeats():
            repeated(place, name)
        return written.value
    try:
        return json.loads(text, object_pairs_hook=checked)
    except (ValueError, RecursionError) as error:
        place = f"{source}:{error.lineno}" if isinstance(error, json.JSONDecodeError) else source
        raise BuildError(at(place, _BAD_JSON.format(why=str(getattr(error, "msg", error))))) from None


def _listed(data: Any, source: str, id: str, faults: Faults) -> Iterator[Record]:
    """A list of entries, an object that holds one, or an object of entries by key."""
    if isinstance(data, dict):
        lists = {
            str(name): each
            for name, each in data.items()
            if isinstance(each, list) and each and isinstance(each[0], dict)
        }
        if lists:
            data = lists.pop(chosen := id if id in lists else max(lists, key=lambda name: len(lists[name])))
            if lists and chosen != id:
                problem = _OTHER_LISTS.format(read=quoted(chosen), others=list(map(quoted, lists)))
                faults.warn(Kind.DATA, at(source, problem))
    if not isinstance(data, list | dict):
        raise BuildError(at(source, _NO_LIST))
    items = data.items() if isinstance(data, dict) else (("", each) for each in data)
    for number, (key, fields) in enumerate(items, 1):
        place = Text(fr="{file}, entrée {n}", en="{file}, entry {n}").format(file=source, n=str(number))
        yield Record(place, fields if isinstance(fields, dict) else {}, str(key) * isinstance(fields, dict), str(key))


def _names_entries(heading: str) -> bool:
    return fold(heading).partition(".")[0] in NAME_FIELDS


def _sheet(content: bytes, source: str, id: str, faults: Faults) -> Sheet:
    """Of a workbook, the sheet that has the collection's name, or else the first with a column of names."""

    def warn(remark: Remark) -> None:
        faults.warn(Kind.DATA, remark.text)

    def has_names(sheet: Sheet) -> bool:
        return any(_names_entries(cell.text) for line in sheet.lines for cell in line.cells)

    if not content.startswith(ZIP_SIGNATURE):
        return split_text(decode(content, lambda guess: warn(Remark(source, guess))), source, _names_entries)
    # openpyxl is slow to import.
    from macros.house.workbook import read_workbook

    sheets, _ = read_workbook(content, source, MOST_BYTES, lambda sheet: True, warn)
    return max(sheets, key=lambda sheet: (has_names(sheet), fold(sheet.tab) == fold(id)))


def _rows(sheet: Sheet, lang: Language, faults: Faults) -> Iterator[Record]:
    lines = iter(sheet.lines)
    header = next((line for line in lines if any(_names_entries(cell.text) for cell in line.cells)), None)
    if not header:
        raise BuildError(at(sheet.source, _NO_HEADER))
    headings = [unguard(cell.text.strip()) for cell in header.cells]
    for heading in (each for each, count in Counter(headings).items() if each and count > 1):
        faults.add(Kind.DATA, at(sheet.source, _REPEATED.format(name=quoted(heading))))
    # In a comma-separated file, a comma in a number separates thousands.
    numbers: Language = "en" if sheet.separator == "," else "fr" if sheet.separator == ";" else lang
    for line in lines:
        place = Text(fr="{file}, ligne {n}", en="{file}, row {n}").format(file=sheet.source, n=str(line.number))
        if sheet.separator and any(cell.text for cell in line.cells[len(headings) :]):
            faults.add(Kind.DATA, at(place, _TOO_WIDE.format(sign=quoted(sheet.separator))))
        fields: dict[str, Any] = {}
        for heading, cell in zip(headings, line.cells, strict=False):
            if cell.fault:
                faults.add(Kind.DATA, in_field(place, heading, cell.fault))
            elif heading and (text := unguard(cell.text.strip())):
                is_a_number = cell.number is not None and not cell.unit
                _put(fields, heading, _whole(cell.number or 0) if is_a_number else plain_number(text, numbers))
        if fields:
            yield Record(place, fields)


def _whole(number: float) -> float:
    return int(number) if number == int(number) else number


def _put(fields: dict[str, Any], heading: str, value: object) -> None:
    """The headings name.fr and name.en make one field."""
    name, _, rest = heading.partition(".")
    if rest[:1].isalpha() and isinstance(inner := fields.setdefault(name, {}), dict):
        _put(inner, rest, value)
    else:
        fields[heading] = value
