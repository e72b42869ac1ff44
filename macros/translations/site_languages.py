"""Setting up a site's languages for a build or a command."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from macros.collections.model import Collection
from macros.discovery import RuleSetCode
from macros.errors import at, raise_all
from macros.faults import Faults, Kind
from macros.project import Project
from macros.translations.cldr import as_code, conventions
from macros.translations.code import code_faults, read_code, single_form_counts
from macros.translations.forms import wording_faults
from macros.translations.messages import Entries, collect
from macros.translations.wordings import Translation, Written, read_translations, translate
from rules_core.languages import OWN_LANGUAGES, Language, translation_package, use_locales
from rules_core.text import Text
from site_calculators.catalog import Catalog

_PACKAGE = """\
import json
import pkgutil

from rules_core.languages import Locale

LOCALES = [Locale(*each) for each in json.loads(pkgutil.get_data(__name__, "locales.json"))]
"""

_NO_CODE = Text(
    fr="ce fichier n'est pas lu : son nom doit être le code d'une langue, comme de.po ou pt-BR.po.",
    en="this file is not read: its name must be a language's code, as in de.po or pt-BR.po.",
)
_NOT_PUBLISHED = Text(
    fr="cette langue n'est pas publiée. Ajoutez {lang} au réglage languages.",
    en="this language is not published. Add {lang} to the languages setting.",
)
_UNTRANSLATED = Text(
    fr="{lang} : {n} {n:texte|textes} sur {total} {n:reste|restent} à traduire dans {file}. "
    "« paravent translate {lang} » met ce fichier à jour.",
    en="{lang}: {n} of {total} wordings {n:is|are} not translated in {file}. "
    "“paravent translate {lang}” brings that file up to date.",
)


def po_files(project: Project) -> dict[Language, Path]:
    files = sorted(project.locales.glob("*.po"))
    return {lang: file for file in files if (lang := as_code(file.stem))}


def po_file(project: Project, lang: Language) -> Path:
    return po_files(project).get(lang, project.locales / f"{lang}.po")


class SiteLanguages:
    """First the code is checked, before any of it is imported. Once it is, `translate` reads the PO files."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._translations: dict[Language, Translation] = {}
        use_locales(map(conventions, project.languages))
        self._code = read_code(project)
        raise_all(list(code_faults(project, self._code)))

    def entries(self, catalog: Catalog, rule_sets: list[RuleSetCode], collections: Mapping[str, Collection]) -> Entries:
        entries = collect(self._project, self._code, catalog, rule_sets, collections)
        raise_all(list(self._faults_in_data(entries)))
        return entries

    def _faults_in_data(self, entries: Entries) -> Iterator[Text]:
        """Those of the wordings that no file spells out as a `Text`."""
        first = self._project.languages[0]
        for each in (each for same in entries.values() for each in same if "{" in each.en and not each.is_prose):
            place, line = each.places[0]
            wordings = each.given or ({first: each.en} if each.is_single else {"fr": each.fr, "en": each.en})
            counts = {lang: single_form_counts(lang)[lang] for lang in wordings}
            yield from (at(place, problem) for problem in ([] if line else wording_faults(wordings, None, counts)))

    def translate(self, entries: Entries, faults: Faults) -> None:
        project, files = self._project, po_files(self._project)
        for file in sorted(project.locales.glob("*.po")):
            if not (lang := as_code(file.stem)):
                faults.warn(Kind.SETTING, at(project.shown(file), _NO_CODE))
            elif not any(lang in (each, each.partition("-")[0]) for each in project.languages):
                faults.warn(Kind.SETTING, at(project.shown(file), _NOT_PUBLISHED.format(lang=lang)))
        written: dict[Language, Written] = {
            lang: read_translations(project, file, lang, faults) for lang, file in files.items()
        }
        for lang in dict.fromkeys([*project.languages, *files]):
            # pt-BR.po need only hold what differs from pt.po.
            own = written.get(lang.partition("-")[0], {}) | written.get(lang, {})
            self._translations[lang] = translate(lang, entries, own, project.languages[0])
        use_locales(each.locale for each in self._translations.values())

    def packages(self) -> dict[str, dict[str, bytes]]:
        """What the browser downloads for each language that is not French or English as they are built in."""
        packages = {}
        for lang in self.downloaded():
            locale = self._translations[lang].in_browser
            # A sentence that another language lends keeps that language's plurals.
            first = self._project.languages[0]
            locales = [locale] if first in (lang, *OWN_LANGUAGES) else [conventions(first), locale]
            data = json.dumps(locales, ensure_ascii=False, separators=(",", ":"), default=dict)
            name = translation_package(lang)
            packages[name] = {f"{name}/__init__.py": _PACKAGE.encode(), f"{name}/locales.json": data.encode()}
        return packages

    def downloaded(self) -> list[Language]:
        locales = (self._translations[lang].in_browser for lang in self._project.languages)
        return [each.code for each in locales if each.code not in OWN_LANGUAGES or each.wordings or each.lent]

    def is_incomplete(self, lang: Language) -> bool:
        return bool(self._translations[lang].missing)

    def counts(self) -> Iterator[Text]:
        for lang in self._project.languages:
            _, _, total, missing = self._translations[lang]
            if missing:
                file = self._project.shown(po_file(self._project, lang))
                yield _UNTRANSLATED.format(lang=lang, n=missing, total=total, file=file)
