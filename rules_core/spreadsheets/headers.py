"""Finding a sheet's header, the table that it is for, and what each of its columns holds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from rules_core.errors import InputError
from rules_core.languages import Language, known_languages, locale_of
from rules_core.measures import Wording
from rules_core.parsing import fold, slug
from rules_core.spreadsheets.cells import split_at_slashes
from rules_core.spreadsheets.export import HOUSE_RULE_HEADING, LANGUAGE_NAMES, name_column
from rules_core.spreadsheets.sheets import LOWEST_HEADER, Cell, Line, Sheet
from rules_core.spreadsheets.units import own_units, unit_form
from rules_core.tables import Column, Table
from rules_core.text import Text, wordings

KEY = Column("key", Text(fr="Clé", en="Key"), Wording(), aliases=("clef",), optional=True)
MARK = Column("house_rule", HOUSE_RULE_HEADING, Wording(), optional=True)
IGNORED = "-"
"""What a reader matches a heading to, in place of a column's name, to leave it out."""

_LONGEST_HEADING = 200
_ALIKE = 0.65
_QUALIFIER = re.compile(r"type|typical|typique|usual|habituelle|standard|base|top|max(?:imum|imale)?|rating|indice|mod")
_OTHER_NAMES = frozenset({"model", "modele", "title", "titre", "designation", "substance", "creature", "npc", "pnj"})
_PER = re.compile(r"(.+?)(?: (?:par|pour|per) | ?/ ?(?=\d))(.+)", re.IGNORECASE)
_SMALL_WORDS = frozenset({"d", "de", "des", "du", "l", "la", "le", "of", "pour", "the", "to"})
_DETAILED = (
    re.compile(r"(.+)[(\[]([^()\[\]]+)[)\]][ :*]*"),
    re.compile(r"(.+?)[ _,]+(?:en|in)[ _](.+)", re.IGNORECASE),
    re.compile(r"(.+?)[ _.,-]+([^ _.,-]+)"),
)


class Heading(NamedTuple):
    """A column of a sheet. `detail` is what its heading adds, such as a unit.

    Under "Body/Armor", each column has one `part` of the cell's `parts`.
    """

    position: int
    text: str
    column: Column
    lang: Language | None = None
    detail: str = ""
    part: int = 0
    parts: int = 1

    def cell(self, line: Line) -> Cell:
        """The line's cell under this heading, or its part of a shared cell."""
        whole = line.at(self.position)
        if self.parts == 1 or whole.fault:
            return whole
        found = split_at_slashes(whole.text)
        if len(found) > self.parts:
            raise InputError(
                Text(
                    fr="Cette cellule contient {found} valeurs, alors que son en-tête en annonce {n}.",
                    en="This cell holds {found} values, but its heading names {n}.",
                ).format(found=len(found), n=self.parts)
            )
        if len(found) == 1:
            return Cell() if self.part else whole
        return Cell(found[self.part] if self.part < len(found) else "")


class Header(NamedTuple):
    table: Table[Any]
    line: Line
    headings: Sequence[Heading]
    matches: Mapping[str, str] = {}

    @property
    def texts(self) -> list[str]:
        """Each heading, or each part of one."""
        return [text for cell in self.line.cells if cell.text for text in _parts(cell.text)]

    @property
    def unknown(self) -> list[tuple[int, str]]:
        """The position and text of each heading, or part of one, that stands for no column."""
        known = {(each.position, each.part) for each in self.headings}
        whole = {each.position for each in self.headings if each.parts == 1}
        return [
            (position, text)
            for position, cell in enumerate(self.line.cells)
            if cell.text and position not in whole
            for part, text in enumerate(_parts(cell.text))
            if (position, part) not in known
        ]

    @property
    def is_usable(self) -> bool:
        return len(self.names) > 1 and all(column.optional for column in self.missing)

    @property
    def names(self) -> set[str]:
        return {heading.column.name for heading in self.headings} - {KEY.name, MARK.name}

    @property
    def missing(self) -> list[Column]:
        return [column for column in (name_column(self.table), *self.table.columns) if column.name not in self.names]

    @property
    def is_convincing(self) -> bool:
        """It has all that is required, or most of the columns. A name and a speed alone prove nothing."""
        return self.is_usable or 2 * len(self.names - {"name"}) > max(len(self.table.columns), 2)

    @property
    def decimal_mark(self) -> str:
        """The decimal mark of the language that its headings are in."""
        for each in self.headings:
            written, column = signature(each.text), each.column
            if not written.startswith((signature(column.heading.en), signature(column.name))):
                for lang in known_languages():
                    if written.startswith(signature(column.heading[lang])):
                        return locale_of(lang).decimal
        return "."


def signature(heading: str) -> str:
    """The form in which two headings are compared: no case, accents, spaces, small words or plurals."""
    words = slug(heading[:_LONGEST_HEADING]).split("-")
    return "".join(word[:2] + word[2:].removesuffix("s") for word in words if word not in _SMALL_WORDS) or heading


def resembles(heading: str, column: Column) -> bool:
    """Whether one may be a misspelling of the other: they have most of their pairs of letters in common."""

    def pairs(text: str) -> set[tuple[str, str]]:
        return set(pairwise(f" {signature(text)} "))

    ours = pairs(heading)
    spellings = map(pairs, (column.name, *wordings(column.heading)))
    return any(2 * len(ours & theirs) >= _ALIKE * (len(ours) + len(theirs)) for theirs in spellings)


def _parts(heading: str) -> list[str]:
    text = " ".join(heading.split())
    parts = split_at_slashes(text) if len(text) <= _LONGEST_HEADING else []
    # "HP/5 cm" is one column.
    return parts if len(parts) > 1 and all(part[:1].isalpha() for part in parts) else [text]


_LANGUAGES = {signature(word): lang for lang, name in LANGUAGE_NAMES.items() for word in (lang, name.fr, name.en)}


class Vocabulary:
    """The headings that one table accepts. `matches` gives the column's name for those that a reader has matched."""

    def __init__(self, table: Table[Any], matches: Mapping[str, str] | None = None) -> None:
        self.table = table
        name = name_column(table)
        columns = [MARK, KEY, name, *table.columns]
        # A data name outranks a heading, and a heading an alias.
        spellings = [(alias, column) for column in columns for alias in column.aliases]
        spellings += [(each, column) for column in columns for each in reversed(wordings(column.heading))]
        spellings += [(column.name, column) for column in columns]
        spellings += [(f"nom {table.name_heading.fr}", name), (f"{table.name_heading.en} name", name)]
        self._known: dict[str, tuple[Column, Language | None]] = {
            form: (name, lang) for word, lang in _LANGUAGES.items() for form in (word, word + "name")
        }
        self._columns = {column.name: column for column in columns}
        self._matches = {text: to for text, to in (matches or {}).items() if to in (IGNORED, *self._columns)}
        self._exact = {fold(spelling): column for spelling, column in spellings}
        self._known |= {signature(spelling): (column, None) for spelling, column in spellings}

    def heading(self, position: int, text: str) -> Heading | None:
        text = " ".join(text.split())
        if not text or len(text) > _LONGEST_HEADING:
            return None
        if column := self._exact.get(fold(text)):
            return Heading(position, text, column)
        for pattern in _DETAILED:
            parts = pattern.fullmatch(text)
            if parts and (known := self._known.get(signature(parts[1]))):
                column, detail, bracketed = known[0], parts[2], pattern is _DETAILED[0]
                if isinstance(column.measure, Wording):
                    if lang := _LANGUAGES.get(signature(detail)):
                        return Heading(position, text, column, lang)
                elif signature(text) not in self._known and (bracketed or unit_form(detail) in own_units(column)):
                    return Heading(position, text, column, detail=detail)
        known = self._known.get(signature(text))
        return Heading(position, text, *known) if known else None

    def column(self, text: str) -> Column | None:
        return self._known.get(signature(text), (None,))[0]

    def header(self, sheet: Sheet) -> Header:
        """The first of the top lines that names the most columns. The sheet must have a line."""
        headers = [self._as_header(line) for line in sheet.lines[: LOWEST_HEADER if sheet.shows_numbers else 1]]
        best = max(headers, key=lambda header: len(header.names))
        # With none that is known, the first full line is the one for a reader to match.
        return (
            best if len(best.names) > 1 else max(headers, key=lambda each: sum(bool(c.text) for c in each.line.cells))
        )

    def _as_header(self, line: Line) -> Header:
        plain = [self.heading(position, cell.text) for position, cell in enumerate(line.cells)]
        headings = [heading for heading in plain if heading]
        others = [each for p, cell in enumerate(line.cells) if not plain[p] for each in self._likely(p, cell.text)]
        # An exact heading wins over a likely one: beside a column of names, "Vehicle type" is something else.
        for heading in others:
            is_free = all(each.column is not heading.column for each in headings)
            if is_free or _parts(heading.text)[heading.part] in self._matches:
                headings.append(heading)
        return Header(self.table, line, sorted(headings, key=lambda each: each.position), self._matches)

    def _likely(self, position: int, text: str) -> Iterator[Heading]:
        parts = _parts(text)
        for index, part in enumerate(parts):
            if part in self._matches:
                column = self._columns.get(self._matches[part])
                found = column and Heading(position, part, column, detail=_unit_of(part, column))
            else:
                found = (self.heading(position, part) if len(parts) > 1 else None) or self._loosely(position, part)
            if found:
                yield found._replace(text=" ".join(text.split()), part=index, parts=len(parts))

    def _loosely(self, position: int, text: str) -> Heading | None:
        """As a book words it: "Door Type", "Typical Thickness", "HP per 2.5 cm"."""
        if not text or len(text) > _LONGEST_HEADING:
            return None
        if signature(text) in _OTHER_NAMES:
            return Heading(position, text, self._columns["name"])
        bare = " ".join(word for word in text.split() if not _QUALIFIER.fullmatch(slug(word)))
        if bare != text and (found := self.heading(position, bare)):
            return found
        per = _PER.fullmatch(bare)
        column = self.column(per[1]) if per else None
        is_figure = column and not isinstance(column.measure, Wording)
        return Heading(position, text, column, detail=per[2]) if per and column and is_figure else None


def _unit_of(heading: str, column: Column) -> str:
    """What a matched heading has in brackets, since "Dicke (mm)" is not in centimetres."""
    found = _DETAILED[0].fullmatch(heading[:_LONGEST_HEADING])
    return found[2] if found and not isinstance(column.measure, Wording) else ""


def table_named(name: str, tables: Sequence[Table[Any]]) -> Table[Any] | None:
    """The table that a file or a tab is named after: "vehicles.csv", "Véhicules", "vehicles.fr (1).csv"."""
    stem = signature(re.sub(r" ?\(\d+\)$", "", re.split(r"[/\\]", name)[-1].partition(".")[0]))
    by_id = (table for table in tables if stem == signature(table.id))
    by_title = (table for table in tables if stem in map(signature, wordings(table.title)))
    return next(by_id, None) or next(by_title, None)


def best_fits(headers: Sequence[Header]) -> list[Header]:
    """Those that name the most columns, narrowed to the likeliest. One word is no header."""
    most = max((len(header.names) for header in headers), default=0)
    best = [header for header in headers if len(header.names) == most > 1]
    complete = [header for header in best if not header.missing]
    convincing = [header for header in best if header.is_convincing]
    return complete or convincing or [header for header in best if header.table.rows] or best
