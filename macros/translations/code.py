"""The wordings in a site's code, Paravent's own and its author's, and what is wrong with them."""

from collections.abc import Iterator, Mapping
from importlib.util import resolve_name
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from macros.discovery import package_folders, shipped_rule_sets
from macros.errors import at
from macros.locations import PACKAGES
from macros.project import Project
from macros.translations.cldr import form_counts
from macros.translations.forms import without_value, wording_faults
from macros.translations.literals import Literal, Scan, scan_folder
from rules_core.languages import OWN_LANGUAGES, Language
from rules_core.text import Text

_OWN_PACKAGES = ("rules_core", "site_calculators", "macros")

_ARGUMENTS = Text(
    fr="un Text prend fr= et en=, et rien d'autre. Pour un seul texte, écrivez Text.of(…) ; les autres langues "
    "viennent de « paravent translate ».",
    en="a Text takes fr= and en=, and nothing else. For a single wording, write Text.of(…); other languages come "
    "from “paravent translate”.",
)
_FILLED_THERE = Text(fr="{problem} Ce texte est rempli en {place}.", en="{problem} This text is filled at {place}.")


class CodeFile(NamedTuple):
    path: str
    """From the folder that it is imported from."""
    file: Path
    is_authors: bool
    scan: Scan


def read_code(project: Project) -> list[CodeFile]:
    left_out = {"starter", "_site", "_libraries", *shipped_rule_sets()}
    files = {
        path: (file, False)
        for package in _OWN_PACKAGES
        for path, file in _python_files(package, PACKAGES / package)
        if path.split("/")[1] not in left_out
    }
    for name in project.rule_sets:
        for package, folder in package_folders(project, name).items():
            files |= {path: (file, package == name) for path, file in _python_files(package, folder)}
    found = []
    for _, paths in groupby(sorted(files, key=lambda path: path.rpartition("/")), lambda path: path.rpartition("/")[0]):
        scans = scan_folder({path: files[path][0].read_bytes() for path in paths})
        found += [CodeFile(path, *files[path], scan) for path, scan in scans.items()]
    return found


def _python_files(package: str, folder: Path) -> Iterator[tuple[str, Path]]:
    for file in folder.rglob("*.py"):
        path = file.relative_to(folder).as_posix()
        if "/." not in f"/{path}" and file.is_file():
            yield f"{package.replace('.', '/')}/{path}", file


def code_faults(project: Project, code: list[CodeFile]) -> Iterator[Text]:
    named: dict[tuple[str, str], list[tuple[CodeFile, Literal]]] = {}
    for each in code:
        for literal in each.scan.literals:
            if not literal.role and not literal.fillings:
                named.setdefault((_module(each.path), literal.owner), []).append((each, literal))
            place = f"{project.shown(each.file)}:{literal.line}"
            lang = project.languages[0] if each.is_authors else "en"
            yield from (at(place, problem) for problem in _faults(literal, lang, project.shown(each.file)))
    for each in code:
        package = each.path.rpartition("/")[0].replace("/", ".")
        for module, name, filling in each.scan.fillings_of_imports:
            is_too_high = len(module) - len(module.lstrip(".")) > package.count(".") + 1
            for home, literal in () if is_too_high else named.get((resolve_name(module, package), name), ()):
                there = f"{project.shown(each.file)}:{filling.line}"
                for problem in without_value(next(iter(literal.arguments.values()), "") or "", filling.values):
                    place = f"{project.shown(home.file)}:{literal.line}"
                    yield at(place, _FILLED_THERE.format(problem=problem, place=there))


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _faults(literal: Literal, lang: Language, file: str) -> Iterator[Text]:
    """`lang` is that of a single wording."""
    if literal.arguments.keys() not in ({""}, set(OWN_LANGUAGES)):
        yield _ARGUMENTS
        return
    wordings = {each or lang: wording for each, wording in literal.arguments.items() if wording is not None}
    if all(wording and "{" not in wording and "}" not in wording for wording in wordings.values()):
        return
    if faults := wording_faults(wordings, form_counts=single_form_counts(lang) if "" in literal.arguments else None):
        yield from faults
        return
    for filling in literal.fillings:
        for problem in without_value(next(iter(wordings.values())), filling.values):
            is_apart = filling.line != literal.line
            yield _FILLED_THERE.format(problem=problem, place=f"{file}:{filling.line}") if is_apart else problem


def single_form_counts(lang: Language) -> Mapping[Language, set[int]]:
    """A single wording may be in the site's first language, or in English."""
    return {lang: {2, *form_counts(lang)}}
