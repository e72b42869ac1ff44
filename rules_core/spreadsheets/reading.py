"""From sheets to house rules: all of them, or none and every problem."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from rules_core.errors import InputError
from rules_core.house_rules import NO_HOUSE_RULES, HouseRules
from rules_core.languages import OWN_LANGUAGES, known_languages
from rules_core.parsing import plain
from rules_core.spreadsheets.delimited import split_text
from rules_core.spreadsheets.entries import Entry, SheetReader
from rules_core.spreadsheets.export import name_column, write_cell
from rules_core.spreadsheets.headers import Header, Vocabulary, best_fits, table_named
from rules_core.spreadsheets.matching import Matcher
from rules_core.spreadsheets.sheets import LOWEST_HEADER, MOST_ROWS, OTHER_TAB, TOO_LONG, Remark, Sheet
from rules_core.tables import Row, Table
from rules_core.text import COMMA, DASH, Text

_EMPTY = Text(fr="Il n'y a rien à lire : c'est vide.", en="There is nothing to read: it is empty.")
_NO_ROWS = Text(fr="Il n'y a aucune ligne sous les en-têtes.", en="There are no rows under the header.")
_CLOSED = Text(
    fr="La table « {table} » n'accepte pas de règles maison. Celles qui en acceptent : {tables}.",
    en="The table “{table}” takes no house rules. Those that do: {tables}.",
)
_NO_HEADER = Text(
    fr="Les en-têtes sont introuvables. Placez au-dessus des valeurs une ligne telle que : {examples}.",
    en="No header was found. Above the values, put a row such as: {examples}.",
)
_SEVERAL_FIT = Text(
    fr="Ces en-têtes conviennent à plusieurs tables : {tables:or}. Indiquez laquelle, par exemple en nommant le "
    "fichier « {first}.csv ».",
    en="This header fits several tables: {tables:or}. Say which, for instance by naming the file “{first}.csv”.",
)
_ELSEWHERE = Text(
    fr="Malgré ce nom, les en-têtes sont ceux de la table « {table} » : c'est elle qui reçoit ces lignes.",
    en="Despite this name, the headings are those of the table “{table}”, so the rows go there.",
)


class Reading(NamedTuple):
    """With any problem, there are no rows at all."""

    house: HouseRules
    unchanged: HouseRules
    """The rows that only repeat what the site says, and so are no house rules."""
    problems: Sequence[Remark]
    warnings: Sequence[Remark]
    skipped: Sequence[Remark] = ()
    """What is wrong with the rows that were left out."""
    headers: Sequence[Header] = ()
    has_only_bad_rows: bool = False
    """Skipping some rows would leave no problem."""


class Reader:
    """Reads house rules for a site's tables. `reserved` holds, by table id, keys that mean something else.

    `matches` holds, by heading, the name of the column that a reader says it stands for.
    """

    def __init__(
        self,
        tables: Sequence[Table[Any]],
        reserved: Mapping[str, Collection[str]] | None = None,
        matches: Mapping[str, str] | None = None,
    ) -> None:
        self._tables = tables
        self._reserved = reserved or {}
        self._vocabularies = {table.id: Vocabulary(table, matches) for table in tables if table.extensible}

    def split(self, text: str, file: str) -> Sheet:
        vocabularies = self._vocabularies.values()
        return split_text(text, file, lambda cell: any(each.heading(0, cell) for each in vocabularies))

    def is_named(self, file: str) -> bool:
        """Whether a file is named after a table that takes house rules."""
        return table_named(file, [each.table for each in self._vocabularies.values()]) is not None

    def is_for_a_table(self, sheet: Sheet) -> bool:
        """Whether one sheet among several is meant as house rules, by its name or by its first lines."""
        if table_named(sheet.tab, self._tables):
            return True
        headers = (each.header(sheet) for each in self._vocabularies.values()) if sheet.lines else ()
        # Headings are not enough: another game's list may also have a name and damage.
        return any(each.is_convincing and (each.table.rows or _mostly_reads(sheet, each)) for each in headers)

    def read(
        self,
        sheets: Sequence[Sheet],
        *,
        table: str = "",
        site: HouseRules = NO_HOUSE_RULES,
        device: HouseRules = NO_HOUSE_RULES,
        skip_bad_rows: bool = False,
    ) -> Reading:
        """`table` settles which one the sheets are for. `site` and `device` are the rules already in play."""
        problems: list[Remark] = []
        warnings: list[Remark] = []
        headers = self._headers(sheets, table, problems, warnings)
        readers = [(sheet, header, SheetReader(sheet, header, problems, warnings)) for sheet, header in headers]
        count = 0
        for sheet, _, reader in readers:
            count += len(reader.lines)
            if not reader.lines:
                warnings.append(Remark(sheet.source, _NO_ROWS))
            if count > MOST_ROWS:
                return Reading(NO_HOUSE_RULES, NO_HOUSE_RULES, [Remark(sheet.source, TOO_LONG)], [])
        entries: dict[str, list[Entry]] = {}
        for _, header, reader in readers:
            entries.setdefault(header.table.id, []).extend(reader.entries())
        rows: dict[str, list[Row]] = {}
        played = site | device
        # A row that is left out takes no name from another.
        left_out = {(each.source, each.row) for each in problems if skip_bad_rows}
        for id, read in entries.items():
            matcher = Matcher(
                played.apply(self._table(id)), self.taken(id, played | HouseRules(rows)), problems, warnings
            )
            rows[id] = list(matcher.rows([e for e in read if (e.sheet.source, e.line.number) not in left_out]))
        order = {sheet.source: position for position, sheet in enumerate(sheets)}
        for remarks in (problems, warnings):
            remarks.sort(key=lambda remark: (order[remark.source], remark.row or 0))
        names: dict[tuple[str, int | None], str] = {
            (sheet.source, line.number): reader.name_on(line) if skip_bad_rows or not sheet.shows_numbers else ""
            for sheet, _, reader in readers
            for line in reader.lines
        }
        problems = [each._replace(name=names.get((each.source, each.row), "")) for each in problems]
        can_skip = all((each.source, each.row) in names for each in problems)
        problems, skipped = ([], problems) if skip_bad_rows and can_skip else (problems, [])
        house, unchanged = self._sort_out({} if problems else rows, site, device)
        return Reading(house, unchanged, problems, warnings, skipped, [header for _, header in headers], can_skip)

    def likely_header(self, sheet: Sheet, table: str) -> Header | None:
        """For a reader to match, if the table is named and `read` finds no header."""
        named = self._named(sheet, table)
        return self._vocabularies[named.id].header(sheet) if named and named.extensible and sheet.lines else None

    def _table(self, id: str) -> Table[Any]:
        return self._vocabularies[id].table

    def taken(self, id: str, house: HouseRules) -> set[str]:
        """The keys that a new row may not have. Tables have a prefix because
        they share pickers, where a key must stand for one row."""
        rivals = [each for each in self._tables if each.key_prefix and self._table(id).key_prefix and each.id != id]
        return {*self._reserved.get(id, ()), *(row.key for each in rivals for row in house.apply(each))}

    def _headers(
        self, sheets: Sequence[Sheet], table: str, problems: list[Remark], warnings: list[Remark]
    ) -> list[tuple[Sheet, Header]]:
        headers = []
        strays: list[Sheet] = []
        for sheet in sheets:
            try:
                header = self._header(sheet, table) if sheet.lines else None
            except InputError as error:
                problems.append(Remark(sheet.source, error.message))
                continue
            if header is None:
                strays.append(sheet)
                continue
            headers.append((sheet, header))
            if not table and self._named(sheet, "") not in (None, header.table):
                warnings.append(Remark(sheet.source, _ELSEWHERE.format(table=header.table.title)))
        understood = {sheet.file for sheet, _ in headers}
        for sheet in strays:
            if sheet.file not in understood or (sheet.lines and table_named(sheet.tab, self._tables)):
                problems.append(Remark(sheet.source, self._no_header(sheet, table) if sheet.lines else _EMPTY))
            elif sheet.lines:
                warnings.append(Remark(sheet.source, OTHER_TAB))
        return headers

    def _header(self, sheet: Sheet, table: str) -> Header | None:
        headers = {id: vocabulary.header(sheet) for id, vocabulary in self._vocabularies.items()}
        fits = best_fits(list(headers.values()))
        if named := self._named(sheet, table):
            if not named.extensible:
                raise InputError(_CLOSED.format(table=named.title, tables=_titles(headers.values()) or DASH))
            header = headers[named.id]
            # A workbook's other sheets may be for other tables, and two games may both have "vehicles".
            elsewhere = header.missing and (sheet.tab or not table)
            if not (elsewhere and len(fits) == 1 and fits[0].is_usable and len(fits[0].names) > len(header.names)):
                return header if len(header.names) > 1 else None
        if len(fits) > 1:
            raise InputError(_SEVERAL_FIT.format(tables=_titles(fits), first=fits[0].table.title))
        return fits[0] if fits else None

    def _named(self, sheet: Sheet, table: str) -> Table[Any] | None:
        names = (name for name in (table, sheet.tab, sheet.file) if name)
        return next(filter(None, (table_named(name, self._tables) for name in names)), None)

    def _no_header(self, sheet: Sheet, table: str) -> Text:
        named = self._named(sheet, table)
        tables = [named] if named else [vocabulary.table for vocabulary in self._vocabularies.values()]
        if not tables:
            return Text(
                fr="Aucune table de ce site n'accepte de règles maison.", en="No table of this site takes house rules."
            )
        quotation = Text(fr="« {headings} »", en="“{headings}”")
        headers = (COMMA.join([each.name_heading, *(column.heading for column in each.columns)]) for each in tables)
        examples = Text(fr="{all:or}", en="{all:or}").format(all=[quotation.format(headings=each) for each in headers])
        return _NO_HEADER.format(examples=examples)

    def _sort_out(
        self, rows: Mapping[str, Sequence[Row]], site: HouseRules, device: HouseRules
    ) -> tuple[HouseRules, HouseRules]:
        changed: dict[str, list[Row]] = {}
        unchanged: dict[str, list[Row]] = {}
        # Derived tables last: what they say without their own rows depends on the others.
        for table in sorted(map(self._table, rows), key=lambda each: each.derive is not None):
            others = HouseRules({id: kept for id, kept in device.rows.items() if id != table.id})
            # A template has the site's figures, whatever the device's other rows make of them.
            versions = [{row.key: row for row in (h | HouseRules(changed)).apply(table)} for h in (site, site | others)]
            for row in rows[table.id]:
                same = any(row.key in each and says_the_same(table, row, each[row.key]) for each in versions)
                (unchanged if same else changed).setdefault(table.id, []).append(row)
        return HouseRules(changed), HouseRules(unchanged)


def says_the_same(table: Table[Any], one: Row, other: Row) -> bool:
    """In both stored languages, or in a translation, whose export has no other."""
    columns = (name_column(table), *table.columns)

    def agree(lang: str) -> bool:
        return all(plain(write_cell(each, one, lang)) == plain(write_cell(each, other, lang)) for each in columns)

    others = (lang for lang in known_languages() if lang.partition("-")[0] not in OWN_LANGUAGES)
    return all(map(agree, OWN_LANGUAGES)) or (one.name == other.name and any(map(agree, others)))


def _titles(headers: Iterable[Header]) -> list[Text]:
    return [Text(fr="« {title} »", en="“{title}”").format(title=header.table.title) for header in headers]


def _mostly_reads(sheet: Sheet, header: Header) -> bool:
    problems: list[Remark] = []
    entries = list(SheetReader(sheet._replace(lines=sheet.lines[:LOWEST_HEADER]), header, problems, []).entries())
    return header.is_usable and 2 * len({each.row for each in problems}) <= len(entries)
