"""Reading a file of house rules, or a folder of them."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from macros.faults import WARNING
from rules_core.errors import InputError, quoted
from rules_core.house_rules import HouseRules
from rules_core.spreadsheets.decoding import ZIP_SIGNATURE, decode
from rules_core.spreadsheets.reading import Reader
from rules_core.spreadsheets.sheets import (
    MOST_BYTES,
    MOST_REMARKS,
    TOO_LARGE,
    TOO_LONG,
    Remark,
    Sheet,
    and_more,
    listed,
)
from rules_core.text import SPACE, Text
from site_calculators.house.reader import text_sheets

_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".ods")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".numbers")
# A folder may hold these for other purposes.
_DOCUMENTS = (".json", ".md", ".markdown")
_MOST_NAMED = 200

_ABSENT = Text(fr="Ce fichier ou ce dossier n'existe pas.", en="There is no such file or folder.")
_NO_FILES = Text(
    fr="Ce dossier ne contient aucun fichier CSV, TSV, xlsx, ods, JSON ou Markdown.",
    en="This folder holds no CSV, TSV, xlsx, ods, JSON or Markdown file.",
)
_PASSED_OVER = Text(
    fr="Ignoré : seuls les fichiers CSV, TSV, xlsx, ods, JSON et Markdown sont lus.",
    en="Ignored: only CSV, TSV, xlsx, ods, JSON and Markdown files are read.",
)
_NO_TABLE = Text(fr="Ignoré : ce fichier ne correspond à aucune table.", en="Ignored: this file fits no table.")
_HAS_A_TWIN = Text(
    fr="Ignoré : un tableau du même nom est lu à sa place.",
    en="Ignored: a spreadsheet of the same name is read in its place.",
)
_SKIPPED = Text(fr="Attention, ligne écartée : {remark}", en="Warning: row skipped: {remark}")
_OTHER_FORMAT = Text(
    fr="Ce format n'est pas lu : enregistrez en xlsx, en ods ou en CSV.",
    en="This format is not read: save as xlsx, ods or CSV.",
)


def read_files(path: Path, reader: Reader, warn: Callable[[Text], None], *, skip_bad_rows: bool = False) -> HouseRules:
    """Raises one error that lists the problems of all the files."""
    problems: list[Remark] = []
    warnings: list[Remark] = []
    sheets: list[Sheet] = []
    room = MOST_BYTES
    for file in _files(path, warnings.append):
        may_be_unrelated = file != path and file.suffix.lower() in _DOCUMENTS and not reader.is_named(file.name)
        try:
            found, size = _sheets(file, reader, room, warnings.append)
        except InputError as error:
            if may_be_unrelated:
                warnings.append(Remark(str(file), SPACE.join([Text(fr="Ignoré.", en="Ignored."), error.message])))
                continue
            problems.append(Remark(str(file), error.message))
            if error.message in (TOO_LARGE, TOO_LONG):
                raise _refusal(problems) from None
        else:
            if may_be_unrelated and (file.stem.lower() == "readme" or not any(map(reader.is_for_a_table, found))):
                warnings.append(Remark(str(file), _NO_TABLE))
                continue
            sheets += found
            room -= size
    reading = reader.read(sheets, skip_bad_rows=skip_bad_rows)
    for warning in _first([*warnings, *reading.warnings]):
        warn(WARNING.format(remark=warning))
    if problems or reading.problems:
        raise _refusal([*problems, *reading.problems], can_skip=not problems and reading.has_only_bad_rows)
    for warning in _skipped(reading.skipped):
        warn(warning)
    return reading.house


def _skipped(remarks: Sequence[Remark]) -> Iterator[Text]:
    """Why, for the first rows, then the names of the others."""
    rows: dict[tuple[str, int | None], list[Remark]] = {}
    for remark in remarks:
        rows.setdefault((remark.source, remark.row), []).append(remark)
    reasons = list(rows.values())
    yield from (_SKIPPED.format(remark=each[0]) for each in reasons[:MOST_REMARKS])
    if rest := [quoted(each[0].name or str(each[0].row)) for each in reasons[MOST_REMARKS:]]:
        yield Text(
            fr="Attention, {n} {n:autre ligne écartée|autres lignes écartées} : {names}.",
            en="Warning: {n} more {n:row|rows} skipped: {names}.",
        ).format(n=len(rest), names=listed(rest, _MOST_NAMED))


def _files(path: Path, warn: Callable[[Remark], None]) -> list[Path]:
    if not path.exists():
        raise InputError(Remark(str(path), _ABSENT).text)
    if not path.is_dir():
        return [path]
    files = []
    # An open spreadsheet leaves a lock file beside it.
    found = sorted(each for each in path.iterdir() if not each.name.startswith((".", "~$")))
    stems = {each.name.partition(".")[0] for each in found if each.suffix.lower() in _SPREADSHEETS}
    for file in found:
        if file.suffix.lower() in _DOCUMENTS and file.stem in stems:
            warn(Remark(str(file), _HAS_A_TWIN))
        elif file.suffix.lower() in _SPREADSHEETS + _OTHER_SPREADSHEETS + _DOCUMENTS and file.is_file():
            files.append(file)
        else:
            warn(Remark(str(file), _PASSED_OVER))
    if not files:
        warn(Remark(str(path), _NO_FILES))
    return files


def _sheets(file: Path, reader: Reader, room: int, warn: Callable[[Remark], None]) -> tuple[list[Sheet], int]:
    """A file's sheets, and how much of `room` they take."""
    if file.suffix.lower() in _OTHER_SPREADSHEETS:
        raise InputError(_OTHER_FORMAT)
    try:
        with file.open("rb") as stream:
            content = stream.read(room + len(ZIP_SIGNATURE))
            if content.startswith(ZIP_SIGNATURE):
                # openpyxl is slow to import.
                from macros.house.workbook import read_workbook
                from macros.house.xlsx import LARGEST_WORKBOOK

                # `read` sets aside as much memory as it is asked for.
                content += stream.read(min(file.stat().st_size or LARGEST_WORKBOOK, LARGEST_WORKBOOK))
                return read_workbook(content, str(file), room, reader.is_for_a_table, warn)
    except OSError as error:
        raise InputError(Text.verbatim(error.strerror or str(error))) from None
    if len(content) > room:
        raise InputError(TOO_LARGE)
    text = decode(content, lambda guess: warn(Remark(str(file), guess)))
    return text_sheets(reader, text, str(file), warn), len(content)


def _first(remarks: Sequence[Remark]) -> list[Text]:
    rest = len(remarks) - MOST_REMARKS
    return [remark.text for remark in remarks[:MOST_REMARKS]] + ([and_more(rest)] if rest > 0 else [])


def _refusal(problems: list[Remark], *, can_skip: bool = False) -> InputError:
    outcome = Text(
        fr="{n} {n:problème|problèmes} : aucune règle maison n'a été appliquée.",
        en="{n} {n:problem|problems}: no house rule was applied.",
    )
    hint = Text(
        fr="Pour appliquer les autres lignes, ajoutez --skip-bad-rows.",
        en="To apply the other rows, add --skip-bad-rows.",
    )
    outcome = SPACE.join([outcome.format(n=len(problems)), *[hint] * can_skip])
    return InputError(Text.verbatim("\n").join([*_first(problems), outcome]))
