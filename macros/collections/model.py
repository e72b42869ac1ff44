"""A collection as the settings declare it, and as it has been read."""

import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from macros.errors import BuildError, at
from macros.pages.page import name_from_file, url_of
from macros.project import Project
from macros.translations.cldr import as_code
from rules_core.collection_tables import CollectionTable, heading_from, package_of, table_from
from rules_core.errors import quoted
from rules_core.languages import Language
from rules_core.text import Text, verbatim_in

DATA_FILES = (".json", ".yml", ".yaml", ".csv", ".tsv", ".xlsx", ".ods")

_OPTIONS = ("title", "from", "columns", "labels", "template", "hit_points", "hide")
_LONGEST_ABBREVIATION = 2
_ID = re.compile(r"[^\W_][\w-]*")
_PACKAGE = """\
import pkgutil

from rules_core.collection_tables import table_from

TABLE = table_from(pkgutil.get_data(__name__, "data.json"))
"""

_TAKES = Text(
    fr="dans la collection {id}, {name} attend {expected}.", en="in the collection {id}, {name} takes {expected}."
)
_WORDING = Text(fr="un texte, ou un texte par langue", en="text, or a text for each language")
_NOT_FOUND = Text(
    fr="la collection {id} cite {path}, qui est introuvable.",
    en="the collection {id} names {path}, which is not there.",
)


class Declared(NamedTuple):
    id: str
    title: Text
    origins: Mapping[Language, Path]
    """Each language's file of data. A folder of pages has none."""
    folder: str
    """The folder of its pages, relative to the language's folder."""
    mounted: Path | None
    """Its folder, if that lies beside the settings and not among the pages."""
    columns: Mapping[str, Text] | None
    """Each heading, by its field's dotted path."""
    labels: Mapping[str, Text]
    """What the card calls the other fields."""
    template: Path | None
    hit_points: str | None
    hidden: tuple[str, ...]
    place: str


class Entry(NamedTuple):
    key: str
    name: Text
    path: str
    """The path of its page."""
    fields: Mapping[Language, Mapping[str, Any]]


@dataclass(frozen=True, eq=False)
class Collection:
    declared: Declared
    entries: list[Entry]
    columns: Mapping[str, str]
    """The dotted path of each column's field, by the column's name."""
    data: bytes
    """Its table, as the browser gets it."""

    @property
    def folder(self) -> str:
        return self.declared.folder

    @cached_property
    def url(self) -> str:
        """The address of the page that lists its entries."""
        return url_of(f"{self.folder}/index.md")

    @cached_property
    def table(self) -> CollectionTable:
        return table_from(self.data)

    @property
    def package(self) -> str:
        return package_of(self.declared.id)

    def files(self) -> dict[str, bytes]:
        return {f"{self.package}/__init__.py": _PACKAGE.encode(), f"{self.package}/data.json": self.data}

    def install(self) -> None:
        """Let the rules import it here, as they will in the browser."""
        sys.modules[self.package] = module = ModuleType(self.package)
        vars(module)["TABLE"] = self.table


def declared_collections(project: Project) -> list[Declared]:
    written = (project.plugins.get("paravent") or {}).get("collections") or {}
    return [_declared(project, str(id), options) for id, options in written.items()]


def _declared(project: Project, id: str, options: object) -> Declared:
    def place(*keys: str) -> str:
        return project.place("plugins", "paravent", "collections", id, *keys)

    def wrong(name: str, expected: Text) -> BuildError:
        return BuildError(at(place(name), _TAKES.format(id=id, name=name, expected=expected)))

    def wording(name: str, value: object) -> Text:
        if not (given := _by_language(value)):
            raise wrong(name, _WORDING)
        try:
            return heading_from(given if isinstance(value, dict) else str(value))
        except ValueError:
            raise wrong(name, _WORDING) from None

    def existing(name: str, path: str, *folders: Path) -> Path:
        if found := next((each / path for each in folders if (each / path).exists()), None):
            return Path(os.path.normpath(found))
        raise BuildError(at(place(name), _NOT_FOUND.format(id=id, path=path)))

    if not _ID.fullmatch(id):
        problem = Text(
            fr="{id} n'est pas un identifiant valable : n'employez que des lettres, des chiffres et des tirets.",
            en="{id} cannot name a collection: use only letters, digits and hyphens.",
        )
        raise BuildError(at(place(), problem.format(id=quoted(id))))
    given: dict[Any, Any] = options if isinstance(options, dict) else {"from": options}
    for name in (name for name in given if name not in _OPTIONS):
        problem = Text(
            fr="réglage inconnu : {name}. Les réglages d'une collection sont {known}.",
            en="unknown setting: {name}. Those of a collection are {known}.",
        )
        raise BuildError(at(place(str(name)), problem.format(name=quoted(str(name)), known=_OPTIONS)))
    if not (paths := _by_language(given.get("from") or id)):
        raise wrong("from", Text(fr="un dossier de pages ou un fichier", en="a folder of pages or a file"))
    origin = verbatim_in(paths)
    columns, hidden = given.get("columns"), given.get("hide") or []
    if isinstance(columns, list) and all(isinstance(each, str) for each in columns):
        columns = dict.fromkeys(columns)
    if not isinstance(columns, dict | None):
        raise wrong("columns", Text(fr="des champs et leurs en-têtes", en="fields and their headings"))
    if not isinstance(labels := given.get("labels") or {}, dict):
        raise wrong("labels", Text(fr="des champs et leurs libellés", en="fields and their labels"))
    for name in ("template", "hit_points"):
        if not isinstance(given.get(name), str | None):
            raise wrong(name, Text(fr="un texte", en="text"))
    if not isinstance(hidden, list):
        raise wrong("hide", Text(fr="une liste de champs", en="a list of fields"))

    pages = [*(project.docs_of(lang) for lang in project.languages), project.docs]
    origins, folder, mounted = {}, id, None
    if origin.en.lower().endswith(DATA_FILES):
        origins = {lang: existing("from", origin[lang], project.folder, *pages) for lang in project.languages}
    else:
        found = existing("from", origin[project.languages[0]], *pages, project.folder)
        within = next((each for each in pages if found.is_relative_to(each)), None)
        if not found.is_dir() or found == within:
            raise wrong(
                "from",
                Text(fr="un dossier de pages, ou un fichier {x:or}", en="a folder of pages, or a {x:or} file").format(
                    x=DATA_FILES
                ),
            )
        folder, mounted = (found.relative_to(within).as_posix(), None) if within else (found.name, found)
    template = given.get("template")
    theme = project.settings.get("theme")
    overrides = [project.folder / str(theme.get("custom_dir") or "")] if isinstance(theme, dict) else []
    folders = [project.folder, *overrides, *pages, *(each / folder for each in pages)]
    return Declared(
        id,
        wording("title", given.get("title") or name_from_file(id)),
        origins,
        folder,
        mounted,
        columns
        and {
            str(field_path): wording("columns", each or label_of(str(field_path)))
            for field_path, each in columns.items()
        },
        {str(name): wording("labels", label) for name, label in labels.items()},
        existing("template", template, *folders) if template else None,
        given.get("hit_points"),
        tuple(map(str, hidden)),
        place("columns"),
    )


def _by_language(value: object) -> dict[Language, str]:
    """One text for every language, or `{fr: …, en: …}`. Nothing, for anything else."""
    given = {as_code(lang): each for lang, each in value.items() if each} if isinstance(value, dict) else {"en": value}
    is_text = all(isinstance(each, str | int | float) and each != "" for each in given.values())
    return {lang: str(each) for lang, each in given.items() if lang} if is_text and None not in given else {}


def label_of(field: str) -> str:
    """A heading for a field that the settings give none."""
    words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda start: f" {start[0].lower()}", field.removesuffix(".name"))
    words = re.sub(r"[_.-]+", " ", words).strip() or field
    return words.upper() if len(words) <= _LONGEST_ABBREVIATION and words.isalpha() else words[0].upper() + words[1:]
