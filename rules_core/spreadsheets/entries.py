"""The lines under a header, read cell by cell."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rules_core.errors import InputError, quoted
from rules_core.house_rules import cell_problem
from rules_core.languages import Language
from rules_core.measures import Wording
from rules_core.parsing import fold, plain
from rules_core.spreadsheets.cells import ValueReader, read_words, unpack
from rules_core.spreadsheets.decoding import garbled_from
from rules_core.spreadsheets.export import name_column
from rules_core.spreadsheets.headers import IGNORED, KEY, MARK, Header, Heading, Vocabulary, resembles
from rules_core.spreadsheets.notes import is_note
from rules_core.spreadsheets.numbers import Marks, expected_form
from rules_core.spreadsheets.sheets import Cell, Line, Remark, Sheet, column_letters, listed
from rules_core.spreadsheets.units import is_exported_unit, own_units, repeats_heading, unit_form
from rules_core.tables import Column
from rules_core.text import SPACE, Text

_TOTAL = re.compile(r"(?:grand |sous-|sub)?(?:totals?|totaux|somme|sum)(?: general)? ?:?")
_FIGURE = re.compile(r"\W*\d.{0,9}")
_MOST_REPORTED_SINGLY = 3
_MOST_LISTED = 50
_USUAL_DECIMAL_MARK = {";": ",", ",": "."}

_NOTE = Text(
    fr="Cette ligne n'a aucune valeur : elle est prise pour un titre ou une note, et ignorée. Si elle fait partie de "
    "la table, complétez-la.",
    en="This row has no figures, so it is taken for a title or a note, and ignored. If it belongs in the table, fill "
    "it in.",
)
_MISSING = Text(
    fr="Il manque la colonne « {heading} » de la table « {table} ».",
    en="The column “{heading}” of the table “{table}” is missing.",
)
_MISSPELLED = Text(
    fr="S'il s'agit de la colonne {other}, renommez-la. Sinon, ajoutez-la, même vide.",
    en="If column {other} is that one, rename it. If not, add it, even empty.",
)
_ABOUT_A_PART = Text(fr="{column} : {problem:lower}", en="{column}: {problem:lower}")
_ASIDE = Text(fr="{whole} est lu comme {kept}.", en="{whole} is read as {kept}.")
_MORE_ASIDES = Text(
    fr="De même, seule la première valeur est lue {n:à la ligne|aux lignes} {rows}.",
    en="Likewise, only the first value is read on {n:row|rows} {rows}.",
)
_DOUBLE_ENCODED = Text(
    fr="Les accents de ce texte semblent avoir été abîmés par un changement d'encodage. Il est lu tel quel : "
    "s'il faut lire {mended}, corrigez-le.",
    en="This text's accents seem to have been damaged by a change of encoding. It is read as it stands: if it should "
    "be {mended}, correct it.",
)


class Entry(NamedTuple):
    """A line's values by column name. A cell that could not be read has none."""

    sheet: Sheet
    header: Header
    line: Line
    values: dict[str, Any]

    def remark(self, column: str, message: Text) -> Remark:
        """About the cell of this column, or else about the name."""
        cells = [(h, self.line.at(h.position)) for h in self.header.headings if h.column.name == column]
        heading, cell = max(cells, key=lambda pair: bool(pair[1].text), default=(None, Cell()))
        if column == KEY.name and not cell.text:
            return self.remark("name", message)
        table = self.header.table
        title = heading.text if heading else (name_column(table) if column == "name" else table.column(column)).heading
        return Remark(self.sheet.source, message, self.line.number, title, cell.text)


class SheetReader:
    """Reads one sheet, and adds to `problems` and `warnings` as it goes."""

    def __init__(self, sheet: Sheet, header: Header, problems: list[Remark], warnings: list[Remark]) -> None:
        self._sheet, self._header = sheet, header
        self._problems, self._warnings = problems, warnings
        self._vocabulary = Vocabulary(header.table)
        self._headings = [heading for heading in header.headings if heading.column is not MARK]
        self._numeric = [heading for heading in self._headings if not isinstance(heading.column.measure, Wording)]
        self.lines = [line for line in sheet.lines if line.number > header.line.number]
        self._units_line = self.lines.pop(0) if self.lines and self._gives_units(self.lines[0]) else header.line
        self._asides: dict[int, list[Remark]] = {}

    def entries(self) -> Iterator[Entry]:
        self._set_notes_aside()
        self._check_columns()
        self._check_units()
        self._check_lines_above()
        usual = _USUAL_DECIMAL_MARK.get(self._sheet.separator, self._header.decimal_mark)
        marks = Marks.of((line.at(heading.position) for line in self.lines for heading in self._numeric), usual)
        units = {heading.column.name: self._unit(heading) for heading in self._numeric}
        readers = {
            column.name: ValueReader(column, marks, units.get(column.name, ""))
            for column in self._header.table.columns
            if not isinstance(column.measure, Wording)
        }
        absent = {column.name: None for column in self._header.missing if column.optional}
        for line in self.lines:
            if not self._is_passed_over(line) and self._is_aligned(line):
                yield Entry(self._sheet, self._header, line, absent | self._values(line, readers))
        self._report_asides()

    def name_on(self, line: Line) -> str:
        names = (line.at(heading.position).text for heading in self._headings if heading.column.name == "name")
        return next(filter(None, names), "")

    def _values(self, line: Line, readers: dict[str, ValueReader]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        words: dict[str, dict[Language | None, str]] = {}
        faults: dict[str, Remark] = {}
        for heading in self._headings:
            name = heading.column.name
            try:
                cell = heading.cell(line)
                if cell.fault:
                    raise InputError(cell.fault)
                if name in readers:
                    for each, share in self._unpack(heading, cell).items():
                        _merge(values, each, self._value(readers[each], share, line, heading))
                else:
                    words.setdefault(name, {})[heading.lang] = read_words(cell)
                    if mended := garbled_from(cell.text):
                        garbled = _DOUBLE_ENCODED.format(mended=quoted(mended))
                        self._warnings.append(self._remark(garbled, line, heading.position))
            except InputError as error:
                faults.setdefault(name, self._remark(error.message, line, heading.position))
        values |= {name: _in_both_languages(given) for name, given in words.items()}
        for heading in self._headings:
            name = heading.column.name
            if name not in faults and (problem := cell_problem(heading.column, values[name])):
                if heading.parts > 1:
                    problem = _ABOUT_A_PART.format(column=heading.column.heading, problem=problem)
                faults[name] = self._remark(problem, line, heading.position)
        self._problems += dict.fromkeys(faults.values())
        return {name: value for name, value in values.items() if name not in faults}

    def _unpack(self, heading: Heading, cell: Cell) -> dict[str, Cell]:
        return unpack(heading.column, cell, self._header.table.columns, self._vocabulary.column)

    def _value(self, reader: ValueReader, cell: Cell, line: Line, heading: Heading) -> object:
        bare = reader.without_aside(cell)
        value = reader.read(bare)
        if bare is not cell:
            remark = self._remark(
                _ASIDE.format(whole=quoted(cell.text), kept=quoted(bare.text)), line, heading.position
            )
            self._asides.setdefault(heading.position, []).append(remark._replace(name=self.name_on(line)))
        return value

    def _report_asides(self) -> None:
        """Report only the first few of each column: dozens would hide the other warnings."""
        for remarks in self._asides.values():
            self._warnings += remarks[:_MOST_REPORTED_SINGLY]
            if rest := remarks[_MOST_REPORTED_SINGLY:]:
                rows = listed([str(each.row) for each in rest], _MOST_LISTED)
                last = remarks[_MOST_REPORTED_SINGLY - 1]
                more = _MORE_ASIDES.format(n=len(rest), rows=rows)
                self._warnings[-1] = last._replace(message=SPACE.join([last.message, more]))

    def _unit(self, heading: Heading) -> str:
        below = self._units_line.at(heading.position).text.strip("()[]-–— ")
        return (self._units_line is not self._header.line and heading.parts == 1 and below) or heading.detail

    def _gives_units(self, line: Line) -> bool:
        texts = [line.at(heading.position).text for heading in self._numeric]
        names = [line.at(heading.position).text for heading in self._headings if heading.column.name == "name"]
        unnamed = all(fold(name).strip("()[]-: ") in ("", "unit", "units", "unite", "unites") for name in names)
        return (
            self._sheet.shows_numbers
            and unnamed
            and any(texts)
            and not any(letter.isdigit() for text in texts for letter in text)
        )

    def _set_notes_aside(self) -> None:
        rows = []
        for line in self.lines:
            # In JSON, every object is meant as a row.
            if self._sheet.shows_numbers and is_note(line, self._header, self._sheet.separator):
                first = next(filter(None, (line.at(heading.position).text for heading in self._headings)))
                self._warnings.append(Remark(self._sheet.source, _NOTE, line.number, found=first))
            else:
                rows.append(line)
        self.lines = rows

    def _check_columns(self) -> None:
        header, known = self._header, {heading.position for heading in self._header.headings}
        first: dict[tuple[str, Language | None], Heading] = {}
        for heading in self._headings:
            if (other := first.setdefault((heading.column.name, heading.lang), heading)) is not heading:
                repeated = Text(
                    fr="Cette colonne fait double emploi avec la colonne {letter}, {other}. N'en gardez qu'une.",
                    en="This column repeats column {letter}, {other}. Keep only one.",
                ).format(letter=column_letters(other.position), other=quoted(other.text))
                self._problems.append(self._remark(repeated, header.line, heading.position))
        self._headings = list(first.values())
        used = {position for line in self.lines for position, cell in enumerate(line.cells) if cell.text}
        titled = {position for position, cell in enumerate(header.line.cells) if cell.text}
        unknown = [*header.unknown, *((position, "") for position in used - titled - known)]
        unknown = sorted(each for each in unknown if header.matches.get(each[1]) != IGNORED)
        self._report_unknown(unknown)
        lines = self.lines if header.missing else ()
        unpacked = {name for h in self._numeric for line in lines for name in self._unpack(h, line.at(h.position))}
        for column in header.missing:
            if column.name not in unpacked:
                self._report_missing(column, [each for each in unknown if each[0] in used])

    def _report_unknown(self, unknown: Sequence[tuple[int, str]]) -> None:
        line = self._header.line
        if len(unknown) > _MOST_REPORTED_SINGLY:
            headings = listed([quoted(text or column_letters(position)) for position, text in unknown], _MOST_LISTED)
            message = Text(fr="Colonnes inconnues, ignorées : {headings}.", en="Unknown columns, ignored: {headings}.")
            self._warnings.append(Remark(self._sheet.source, message.format(headings=headings), line.number))
        else:
            message = Text(fr="Colonne inconnue, ignorée.", en="Unknown column, ignored.")
            self._warnings += [self._remark(message, line, position)._replace(found=text) for position, text in unknown]

    def _report_missing(self, column: Column, unknown: Sequence[tuple[int, str]]) -> None:
        table = self._header.table

        def may_be_it(position: int, text: str) -> bool:
            # A row that replaces one of the site's would lose its figure.
            has_figures = any(_FIGURE.fullmatch(line.at(position).text) for line in self.lines)
            return resembles(text, column) or bool(table.rows and has_figures)

        message = _MISSING.format(heading=column.heading, table=table.title)
        suspect = column.optional and next((each for each in unknown if may_be_it(*each)), None)
        if suspect:
            message = SPACE.join([message, _MISSPELLED.format(other=quoted(suspect[1] or column_letters(suspect[0])))])
        elif column.optional:
            message = SPACE.join([message, Text(fr="Elle reste vide.", en="It is left empty.")])
        remarks = self._warnings if column.optional and not suspect else self._problems
        remarks.append(Remark(self._sheet.source, message, self._header.line.number))

    def _check_units(self) -> None:
        for heading in self._numeric:
            unit, units = self._unit(heading), own_units(heading.column)
            if not unit or unit_form(unit) in units or self._vocabulary.column(unit) is heading.column:
                continue
            if is_exported_unit(self._header.table, heading.column, unit) or repeats_heading(heading.column, unit):
                continue
            line = self._header.line if unit == heading.detail else self._units_line
            if units or any(letter.isdigit() for letter in unit):
                message = Text(fr="L'unité {unit} ne convient pas.", en="The unit {unit} does not fit.")
                problem = SPACE.join([message.format(unit=quoted(unit)), expected_form(heading.column)])
                self._problems.append(self._remark(problem, line, heading.position))
            else:
                message = Text(fr="La mention {unit} est ignorée.", en="The words {unit} are ignored.")
                self._warnings.append(self._remark(message.format(unit=quoted(unit)), line, heading.position))

    def _check_lines_above(self) -> None:
        message = Text(
            fr="Cette ligne est ignorée, car elle précède les en-têtes.", en="This row is above the header: ignored."
        )
        for line in self._sheet.lines:
            if line is self._header.line:
                break
            if any(re.fullmatch(r"[+-]?\d+", plain(line.at(heading.position).text)) for heading in self._numeric):
                self._warnings.append(Remark(self._sheet.source, message, line.number, found=line.at(0).text))

    def _is_passed_over(self, line: Line) -> bool:
        """The header again, a total, or a line that only the ignored columns fill."""
        texts = [line.at(heading.position).text for heading in self._headings]
        if texts == [self._header.line.at(heading.position).text for heading in self._headings]:
            return True
        words = [
            text
            for heading, text in zip(self._headings, texts, strict=True)
            if text and heading.column.name in ("key", "name")
        ]
        if len(words) == 1 and _TOTAL.fullmatch(fold(words[0])):
            message = Text(
                fr="Ligne de total, ignorée. Si c'est bien un nom, donnez-lui une clé.",
                en="A row of totals, ignored. If this really is a name, give it a key.",
            )
            self._warnings.append(Remark(self._sheet.source, message, line.number, found=words[0]))
            return True
        # In a text file, a faulty cell has swallowed other rows.
        return not any(texts) and not (self._sheet.separator and any(cell.fault for cell in line.cells))

    def _is_aligned(self, line: Line) -> bool:
        """A separator too many or too few puts every later value in the wrong column."""
        separator, width = self._sheet.separator, len(self._header.line.cells)
        if not separator:
            return True
        known = {heading.position for heading in self._headings}
        if swallowing := [self._remark(cell.fault, line, p) for p, cell in enumerate(line.cells) if cell.fault]:
            self._problems += swallowing
            return False
        short = len(line.cells) <= max(known)
        # Even an empty cell too many may come from the comma of 7,5.
        long = len(line.cells) > width if separator == "," else any(cell.text for cell in line.cells[width:])
        if not short and not long:
            return True
        message = Text(
            fr="Cette ligne a {n} {n:cellule|cellules}, pour {width} en-têtes.",
            en="This row has {n} {n:cell|cells} for {width} headings.",
        ).format(n=len(line.cells), width=width)
        if short:
            advice = Text(
                fr="Écrivez un tiret là où il n'y a pas de valeur.", en="Write a dash where there is no value."
            )
            message = SPACE.join([message, advice])
        elif separator == ",":
            advice = Text(
                fr="Mettez entre guillemets toute cellule qui contient une virgule.",
                en="Put quotation marks around any cell that holds a comma.",
            )
            message = SPACE.join([message, advice])
        # Tabs are invisible: the last ones of a line are often trimmed, and a note is often added beside it.
        harmless = separator == "\t" and not any(
            re.fullmatch(r"\W*\d.{0,9}|\W", cell.text) for cell in line.cells[width:]
        )
        found = separator.join(cell.text for cell in line.cells)
        (self._warnings if harmless else self._problems).append(
            Remark(self._sheet.source, message, line.number, found=found)
        )
        return harmless

    def _remark(self, message: Text, line: Line, position: int) -> Remark:
        heading = "" if line is self._header.line else " ".join(self._header.line.at(position).text.split())
        column = heading if heading.isprintable() else ""
        letters = column_letters(position) if self._sheet.shows_numbers else ""
        return Remark(self._sheet.source, message, line.number, column or letters, line.at(position).text)


def _merge(values: dict[str, Any], name: str, value: object) -> None:
    """A value may come both from its own column and from another's cell."""
    if values.get(name) is None:
        values[name] = value
    elif value not in (None, values[name]):
        raise InputError(
            Text(
                fr="Une autre cellule de cette ligne dit le contraire : ne gardez qu'une des deux valeurs.",
                en="Another cell of this row says otherwise: keep only one of the two values.",
            )
        )


def _in_both_languages(given: dict[Language | None, str]) -> Text | None:
    """A language that is not given takes another's wording."""
    either = given.get(None) or given.get("fr") or given.get("en")
    return Text.verbatim(given.get("fr") or either, given.get("en") or either) if either else None
