"""A site's own files: which language has which, and which are left out."""

import os
import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from macros.errors import BuildError, at
from macros.faults import Faults, Kind
from macros.languages import MARKDOWN, language_folders
from macros.project import Project
from rules_core.languages import OWN_LANGUAGES, Language
from rules_core.text import Text

_UNDECODED = re.compile("[\udc80-\udcff]")
# MkDocs leaves out every hidden file, but hosts read these.
_HIDDEN = (".*", "!/.nojekyll", "!/.htaccess", "!/.well-known/")
_TEMPLATES = "/templates/"

_UNTRANSLATED = Text(
    fr="cette page manque dans {folder}. Traduisez-la, ou réglez untranslated: banner dans mkdocs.yml.",
    en="this page is missing from {folder}. Translate it, or set untranslated: banner in mkdocs.yml.",
)
_OTHER_LANGUAGE = Text(
    fr="ce dossier n'est pas publié. Ajoutez {lang} au réglage languages, ou citez ce dossier dans exclude_docs.",
    en="this folder is not published. Add {lang} to the languages setting, or name this folder in exclude_docs.",
)
_IN_TEMPLATES = Text(
    fr="cette page n'est pas publiée, car MkDocs écarte le dossier templates. Pour la publier, écrivez {line} dans "
    "mkdocs.yml.",
    en="this page is not published, since MkDocs leaves out the folder templates. To publish it, write {line} in "
    "mkdocs.yml.",
).format(line=f'exclude_docs: "!{_TEMPLATES}"')


class Standing(Enum):
    PUBLISHED = auto()
    DRAFT = auto()
    EXCLUDED = auto()


class Source(NamedTuple):
    file: Path
    from_docs: str
    written_in: Language
    standing: Standing


def is_page(path: str) -> bool:
    return path.endswith(MARKDOWN)


class Sources:
    """Pages outside the languages' folders are in the first language. Other files there serve all.

    `mounted` are folders beside the settings, which count as folders of docs.
    """

    def __init__(self, project: Project, mounted: Sequence[Path] = (), templates: Sequence[Path] = ()) -> None:
        if not project.docs.is_dir():
            raise BuildError(at(project.docs, Text(fr="ce dossier n'existe pas.", en="there is no such folder.")))
        self._project, self._templates = project, templates
        excluded = self._patterns("exclude_docs")
        self._by_default = GitIgnoreSpec.from_lines([*_HIDDEN, _TEMPLATES, *excluded])
        self._excluded = GitIgnoreSpec.from_lines(excluded)
        self._drafts = GitIgnoreSpec.from_lines(self._patterns("draft_docs"))
        self._may_show_hidden = any(line.strip().startswith("!") for line in excluded)
        self._own: dict[Language, dict[str, Source]] = {lang: {} for lang in project.languages}
        self._folders = {lang: lang for lang in (*OWN_LANGUAGES, *project.languages)}
        self._folders |= language_folders(project.docs, list(project.languages))
        self._all: dict[Language, dict[str, Source]] = {}
        # VuePress publishes this folder's files at the root.
        public = [(each, "") for each in [project.docs / ".vuepress/public"] if each.is_dir()]
        for folder, prefix in [(project.docs, ""), *public, *((each, f"{each.name}/") for each in mounted)]:
            for from_docs, file in self._walk(folder, prefix, ()):
                self.add(from_docs, file)

    def add(self, from_docs: str, file: Path) -> str | None:
        """Take in a file, and give its path from its language's folder, unless the site lacks that language."""
        top, _, rest = from_docs.partition("/")
        lang = self._folders.get(top) if rest else None
        path, own = rest if lang else from_docs, self._own.get(lang or self._project.languages[0])
        if own is None:
            return None
        if lang or path not in own:
            own[path] = Source(
                file, from_docs, lang or self._project.languages[0], self._standing(from_docs, path, file)
            )
        self._all.clear()
        return path

    def of(self, lang: Language) -> dict[str, Source]:
        """By path from the language's folder. What it lacks comes from English, or else from another language."""
        if lang not in self._all:
            primary = lang.partition("-")[0]
            lenders = reversed(dict.fromkeys(["en", *self._own]))
            lent = {path: each for other in lenders for path, each in self._own.get(other, {}).items()}
            # pt-BR reads pt's pages as its own.
            shared = {path: each._replace(written_in=lang) for path, each in self._own.get(primary, {}).items()}
            self._all[lang] = lent | shared | self._own[lang]
        return self._all[lang]

    def is_translated(self, path: str) -> bool:
        """Whether more than one language has its own."""
        return sum(path in own for own in self._own.values()) > 1

    def is_left_out(self, path: str) -> bool:
        return any(path in own and own[path].standing is not Standing.PUBLISHED for own in self._own.values())

    def check(self, faults: Faults) -> None:
        project = self._project
        for name, lang in self._folders.items():
            if (
                lang not in project.languages
                and (project.docs / name).is_dir()
                and not self._excluded.match_file(f"{name}/")
            ):
                faults.warn(Kind.SETTING, at(project.shown(project.docs / name), _OTHER_LANGUAGE.format(lang=lang)))
        for lang in project.languages:
            for path, source in self.of(lang).items():
                if not is_page(path):
                    continue
                if source.standing is Standing.PUBLISHED:
                    if source.written_in != lang and not project.may_borrow(lang, source.written_in):
                        problem = _UNTRANSLATED.format(folder=f"{project.docs.name}/{lang}/")
                        faults.add(Kind.TRANSLATION, at(project.shown(source.file), problem))
                elif source.from_docs.startswith(_TEMPLATES[1:]) and not self._is_unwanted(source):
                    faults.warn(Kind.SETTING, at(project.shown(source.file), _IN_TEMPLATES))

    def _is_unwanted(self, source: Source) -> bool:
        return source.file in self._templates or self._excluded.match_file(source.from_docs)

    def _patterns(self, setting: str) -> list[str]:
        """A setting of the wrong type is ignored here, since MkDocs reports it."""
        written = self._project.settings.get(setting)
        return written.splitlines() if isinstance(written, str) else []

    def _standing(self, from_docs: str, path: str, file: Path) -> Standing:
        """A pattern may start from docs, or from the language's folder."""
        if self._by_default.match_file(from_docs) or self._excluded.match_file(path) or file in self._templates:
            return Standing.EXCLUDED
        return Standing.DRAFT if any(map(self._drafts.match_file, {from_docs, path})) else Standing.PUBLISHED

    def _walk(self, folder: Path, prefix: str, above: tuple[Path, ...]) -> Iterator[tuple[str, Path]]:
        """Unlike MkDocs, this fails on a folder that cannot be read, whose pages would otherwise vanish."""
        if (real := folder.resolve()) in above:
            return
        for entry in sorted(os.scandir(folder), key=lambda each: each.name):
            path = prefix + entry.name
            if entry.is_dir():
                if not entry.name.startswith(".") or self._may_show_hidden or entry.name == ".well-known":
                    yield from self._walk(Path(entry), f"{path}/", (*above, real))
            elif entry.is_file():
                if _UNDECODED.search(path):
                    problem = Text(fr="ce nom n'est pas en UTF-8.", en="this name is not in UTF-8.")
                    raise BuildError(at(entry.path, problem))
                yield path, Path(entry)
