"""From a collection's records to its entries and its table. Each fault names its file, its entry and its field."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from macros.collections.model import Collection, Declared, Entry, declared_collections, label_of
from macros.collections.records import NAME_FIELDS, Record, file_records, in_field, page_records
from macros.collections.values import TEXT_FIELDS, cell, field, in_language
from macros.errors import at
from macros.faults import Faults, Kind
from macros.pages.page import url_of
from macros.pages.sources import Sources
from macros.project import Project
from rules_core.collection_tables import heading_record
from rules_core.errors import InputError, quoted
from rules_core.languages import OWN_LANGUAGES, Language
from rules_core.parsing import fold, slug
from rules_core.text import Text, given_wordings, verbatim_in

KEY_FIELDS = ("key", "index", "id", "slug")
# These tell a site's tools what to do with an entry, and say nothing of it to a reader.
TOOL_FIELDS = frozenset(
    """url image layout parent grand-parent has-children has-toc nav-order nav-exclude search-exclude permalink
    redirect-from aliases alias tags cssclass cssclasses obsidianuimode statblock publish order label hide search
    template macros dice icon status glightbox updated-at""".split()  # noqa: SIM905
) | {*KEY_FIELDS, *NAME_FIELDS}

_KEY = re.compile(r"[^\W_][\w-]{0,149}")
_SIGNED = re.compile(r"[+−]\d{1,9}")
_LEADING_NUMBER = re.compile(r"\d{1,3}(?:[, \u00a0\u202f]\d{3})+(?!\d)|\d+(?![\dd])")
_YES_OR_NO = {
    "yes": True,
    "oui": True,
    "true": True,
    "vrai": True,
    "no": False,
    "non": False,
    "false": False,
    "faux": False,
}
# A row has attributes of these names, and an address gives the last two another meaning.
_TAKEN_NAMES = ("key", "text", "house_rule", "q", "sort")
_MOST_GUESSED_COLUMNS = 6
_LONGEST_GUESSED_CELL = 40
_SHARE_OF_A_NUMERIC_COLUMN = 0.8

_NO_NAME = Text(fr="cette entrée n'a pas de nom.", en="this entry has no name.")
_SAME_KEY = Text(
    fr="{key} est déjà la clé de {other}. Donnez un champ key différent à l'une des deux.",
    en="{key} is already the key of {other}. Give one of the two a different key field.",
)
_NO_FIELD = Text(
    fr="aucune entrée de {origin} n'a de champ {field}. Champs trouvés : {known}.",
    en="no entry of {origin} has a field {field}. Fields found: {known}.",
)
_NO_ENTRY = Text(fr="la collection {id} n'a aucune entrée.", en="the collection {id} has no entry.")
_NOT_HIT_POINTS = Text(fr="{value} n'est pas un nombre de points de vie.", en="{value} is not a number of hit points.")
_NOT_A_NUMBER = Text(
    fr="{value} n'est pas un nombre, contrairement au reste de la colonne.",
    en="{value} is not a number, unlike the rest of its column.",
)


class _Read(NamedTuple):
    entry: Entry
    place: Text
    fields: Mapping[Language, Mapping[str, Any]]
    """The entry's fields, and those that its page's text gives."""


def read_sources(project: Project) -> Sources:
    declared = declared_collections(project)
    templates = [each.template for each in declared if each.template]
    return Sources(project, [each.mounted for each in declared if each.mounted], templates)


def read_collections(
    project: Project,
    faults: Faults,
    sources: Sources | None = None,
    *,
    with_drafts: bool = False,
    only: str | None = None,
) -> dict[str, Collection]:
    found = {}
    for declared in (each for each in declared_collections(project) if only in (None, each.id)):
        records: dict[Language, list[Record]] = {}
        for lang in project.languages:
            if declared.origins:
                same = [records[each] for each in records if declared.origins[each] == declared.origins[lang]]
                records[lang] = same[0] if same else file_records(project, declared, declared.origins[lang], faults)
            else:
                sources = sources or read_sources(project)
                records[lang] = list(page_records(project, declared, sources, lang, with_drafts))
        found[declared.id] = _Reader(declared, faults, project.languages).collection(records)
    return found


class _Reader:
    def __init__(self, declared: Declared, faults: Faults, languages: Sequence[Language]) -> None:
        self._declared, self._faults = declared, faults
        self._languages = list(dict.fromkeys([*OWN_LANGUAGES, *languages]))
        self._published = languages

    def collection(self, records: Mapping[Language, Sequence[Record]]) -> Collection:
        declared, read = self._declared, self._entries(records)
        if not read:
            self._faults.warn(Kind.DATA, at(declared.place, _NO_ENTRY.format(id=declared.id)))
        for field_path in declared.hidden:
            self._check_exists(read, field_path)
        headings = dict(_guessed_columns(read, declared.hidden) if declared.columns is None else declared.columns)
        name_heading = Text(fr="Nom", en="Name")
        for field_path in [field_path for field_path in headings if fold(field_path) in NAME_FIELDS]:
            name_heading = headings.pop(field_path)
        starts = Counter(field_path.partition(".")[0] for field_path in headings)
        names = {
            field_path: field_path.replace(".", "_") if starts[start := field_path.partition(".")[0]] > 1 else start
            for field_path in headings
        }
        names = {field_path: f"{name}_" if name in _TAKEN_NAMES else name for field_path, name in names.items()}
        columns = {field_path: self._column(read, field_path) for field_path in headings}
        record = {
            "id": declared.id,
            "title": heading_record(declared.title),
            "name_heading": heading_record(name_heading),
            "columns": [
                {"name": names[field_path], "heading": heading_record(heading), **columns[field_path][1]}
                for field_path, heading in headings.items()
            ],
            "rows": [
                [
                    entry.key,
                    given_wordings(entry.name) or entry.name.en,
                    url_of(entry.path),
                    *(each[0][at] for each in columns.values()),
                ]
                for at, (entry, _, _) in enumerate(read)
            ],
            "hit_points": self._hit_points(read, declared.hit_points) if declared.hit_points else None,
        }
        data = json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode()
        return Collection(
            declared, [each.entry for each in read], {name: field_path for field_path, name in names.items()}, data
        )

    def _entries(self, records: Mapping[Language, Sequence[Record]]) -> list[_Read]:
        """The first language has every entry. Another's are known by their page, their key or their position."""
        first = next(iter(records.values()))
        twins = {lang: {_identity(each, at): each for at, each in enumerate(own)} for lang, own in records.items()}
        read: dict[str, _Read] = {}
        for position, record in enumerate(first):
            own = {
                lang: record
                if records.get(lang, first) is first
                else twins[lang].get(_identity(record, position), record)
                for lang in self._languages
            }
            fields = {lang: in_language(each.fields, lang) for lang, each in own.items()}
            names = {lang: _first_text(fields[lang], NAME_FIELDS) or own[lang].name for lang in own}
            if not all(names.values()):
                self._faults.add(Kind.DATA, in_field(record.place, "name", _NO_NAME))
                continue
            name, main = verbatim_in(self._without_borrowed(names)), next(iter(records))
            place = record.place if record.path else Text.of("{at} ({name})").format(at=record.place, name=name)
            key = self._key(record, place, _first_text(fields[main], KEY_FIELDS), name[main], read)
            entry = Entry(key, name, record.path or f"{self._declared.folder}/{key}/index.md", fields)
            read[key] = _Read(entry, place, {lang: {**own[lang].in_text, **fields[lang]} for lang in own})
        # A file has its author's order. A folder has none.
        return (
            list(read.values())
            if self._declared.origins
            else sorted(read.values(), key=lambda each: fold(each.entry.name[main]))
        )

    def _key(self, record: Record, place: Text, given: str, name: str, read: Mapping[str, _Read]) -> str:
        written = given or record.key
        key = start = written if _KEY.fullmatch(written) else slug(written or name)[:150] or "entry"
        # Pages of one name may lie in several folders, which is no mistake.
        if key in read and (given or not record.path):
            problem = _SAME_KEY.format(key=quoted(key), other=read[key].place)
            self._faults.add(Kind.DATA, in_field(place, "key" if given else "name", problem))
        number = 1
        while key in read:
            key = f"{start}-{(number := number + 1)}"
        return key

    def _cells(self, read: Sequence[_Read], field_path: str) -> list[Any]:
        cells = []
        for _, place, fields in read:
            try:
                cells.append(
                    self._merged({lang: cell(field(own, field_path), field_path) for lang, own in fields.items()})
                )
            except InputError as error:
                self._faults.add(Kind.DATA, in_field(place, field_path, error.message))
                cells.append(None)
        self._check_exists(read, field_path)
        return cells

    def _merged(self, values: Mapping[Language, Any]) -> Any:
        """One value for every language. Only words may differ."""
        given = {lang: each for lang, each in values.items() if each is not None}
        model = given.get("en", next(iter(given.values()), None))
        if all(each == model for each in given.values()):
            return model
        if all(isinstance(each, list) for each in given.values()) and len(set(map(len, given.values()))) == 1:
            return [self._merged(dict(zip(given, items, strict=True))) for items in zip(*given.values(), strict=True)]
        words = {
            lang: ", ".join(map(str, each)) if isinstance(each, list) else str(each) for lang, each in given.items()
        }
        return self._without_borrowed(words)

    def _without_borrowed(self, words: Mapping[Language, str]) -> dict[Language, str]:
        """A language that only repeats the English, or else the first language, is left out, so its pages mark that."""
        if set(self._published) <= set(OWN_LANGUAGES):
            return dict(words)
        first = next((lang for lang in self._published if lang in words), next(iter(words)))
        lender = "en" if words.get("en", words[first]) != words[first] else first
        own = set(self._published) & set(OWN_LANGUAGES)
        return {lender: words[lender]} | {
            lang: each for lang, each in words.items() if lang in own or each != words[lender]
        }

    def _check_exists(self, read: Sequence[_Read], field_path: str) -> None:
        if read and all(field(own, field_path) is None for each in read for own in each.fields.values()):
            known = list(dict.fromkeys(name for each in read for name in each.fields["en"]))
            if field_path not in known:
                origin = str(
                    next(iter(self._declared.origins.values())).name
                    if self._declared.origins
                    else self._declared.folder
                )
                known = get_close_matches(field_path, known) or known[:20]
                problem = _NO_FIELD.format(origin=origin, field=quoted(field_path), known=known or "—")
                self._faults.add(Kind.DATA, at(self._declared.place, problem))

    def _column(self, read: Sequence[_Read], field_path: str) -> tuple[list[Any], dict[str, bool]]:
        """Its cells, and how they are written."""
        cells = self._cells(read, field_path)
        filled = [each for each in cells if each is not None]
        if filled and all(isinstance(each, bool) or _folded(each) in _YES_OR_NO for each in filled):
            # In a yes-or-no column, a missing value means no.
            return [each is True or _YES_OR_NO.get(_folded(each), False) for each in cells], {
                "figures": False,
                "signed": False,
            }
        is_signed = any(isinstance(each, str) and each.startswith("+") and _SIGNED.fullmatch(each) for each in filled)
        cells = [
            int(each.replace("−", "-")) if isinstance(each, str) and _SIGNED.fullmatch(each) else each for each in cells
        ]
        numbers = sum(type(each) in (int, float) for each in cells)
        if numbers >= _SHARE_OF_A_NUMERIC_COLUMN * len(filled):
            for (_, place, _), each in zip(read, cells, strict=True):
                # A word that occurs several times, such as "Varies", is not a typo.
                if isinstance(each, str) and each[0].isalpha() and cells.count(each) == 1:
                    self._faults.warn(Kind.DATA, in_field(place, field_path, _NOT_A_NUMBER.format(value=quoted(each))))
        return cells, {"figures": 2 * numbers > len(filled), "signed": is_signed}

    def _hit_points(self, read: Sequence[_Read], field_path: str) -> dict[str, int]:
        """Of "45 (6d10+12)", the first number."""
        found = {}
        for (entry, place, _), value in zip(read, self._cells(read, field_path), strict=True):
            written = str(_in_english(value))
            if number := _LEADING_NUMBER.match(written):
                found[entry.key] = int(re.sub(r"\D", "", number[0]))
            elif value is not None:
                self._faults.add(Kind.DATA, in_field(place, field_path, _NOT_HIT_POINTS.format(value=quoted(written))))
        return found


def _identity(record: Record, position: int) -> object:
    return record.path or _first_text(in_language(record.fields, "en"), KEY_FIELDS) or record.key or position


def _first_text(fields: Mapping[str, Any], names: Iterable[str]) -> str:
    values = (field(fields, name) for name in names)
    texts = (" ".join(str(value).split()) for value in values if isinstance(value, str | int | float))
    return next(filter(None, texts), "")


def _folded(value: object) -> str:
    text = _in_english(value)
    return text.lower() if isinstance(text, str) else ""


def _in_english(value: object) -> object:
    return value.get("en", next(iter(value.values()))) if isinstance(value, dict) else value


def _guessed_columns(read: Sequence[_Read], hidden: Sequence[str]) -> dict[str, Text]:
    """The first short fields that most entries have."""
    counts: Counter[str] = Counter()
    unfit = set()
    for _, _, fields in read:
        for name, value in fields["en"].items():
            try:
                counts[name] += (short := cell(value, name)) is not None
                unfit |= {name} if len(str(short)) > _LONGEST_GUESSED_CELL * (1 + isinstance(short, list)) else set()
            except InputError:
                unfit.add(name)
    left_out = TOOL_FIELDS | set(map(slug, [*hidden, *unfit, *TEXT_FIELDS]))
    common = [name for name, count in counts.items() if 2 * count > len(read) and slug(name) not in left_out]
    return {name: Text.of(label_of(name)) for name in common[:_MOST_GUESSED_COLUMNS]}
