"""What the command line does with languages: answering in one, and writing its PO file."""

from collections.abc import Sequence

from macros.collections.reading import read_collections
from macros.discovery import discover
from macros.errors import at
from macros.faults import Kind, report
from macros.progress import Progress
from macros.project import Project
from macros.translations.cldr import as_code, is_known
from macros.translations.messages import Entries
from macros.translations.site_languages import SiteLanguages, po_file, po_files
from macros.translations.wordings import entries_for, read_translations, translate
from rules_core.errors import InputError, quoted
from rules_core.languages import OWN_LANGUAGES, Language
from rules_core.text import Text
from site_calculators.catalog import Catalog

_NO_CODE = Text(
    fr="{typed} n'est pas le code d'une langue connue. Écrivez par exemple de, pl ou pt-BR. Pour une langue "
    "inventée, ajoutez d'abord son code au réglage languages.",
    en="{typed} is not the code of a known language. Write, for instance, de, pl or pt-BR. For an invented language, "
    "first add its code to the languages setting.",
)
_NOT_THE_SITES = Text(
    fr="ce site n'existe pas en {lang}. Choisissez {known:or}.", en="this site is not in {lang}. Choose {known:or}."
)
_WRITTEN = Text(
    fr="{file} : {total} textes, dont {n} à traduire.",
    en="{file}: {total} wordings, of which {n} {n:is|are} still to translate.",
)
_TO_PUBLISH = Text(
    fr="Pour publier cette langue, ajoutez {lang} au réglage languages, et placez ses pages dans {folder}.",
    en="To publish this language, add {lang} to the languages setting, and put its pages in {folder}.",
)


def _read(project: Project) -> tuple[SiteLanguages, Catalog, Entries]:
    languages = SiteLanguages(project)
    collections = read_collections(project, faults := project.new_faults())
    faults.stop_if_fatal()
    catalog, rule_sets = discover(project, collections)
    return languages, catalog, languages.entries(catalog, rule_sets, collections)


def translated_catalog(project: Project, progress: Progress) -> Catalog:
    """The site's declarations, translated into the language of `progress`."""
    known = list(dict.fromkeys([*OWN_LANGUAGES, *project.languages, *po_files(project)]))
    if progress.lang not in known:
        raise InputError(at("--lang", _NOT_THE_SITES.format(lang=quoted(progress.lang), known=known)))
    languages, catalog, entries = _read(project)
    languages.translate(entries, faults := project.new_faults(lenient=True))
    for line in report(fault for fault in faults if fault.kind is Kind.WORDING):
        progress.say(line)
    return catalog


def write_po_files(project: Project, typed: Sequence[str]) -> list[Text]:
    """Returns the lines to print about each file."""
    from macros.translations.po_files import read_file, updated

    langs: list[Language] = []
    for each in typed:
        lang = as_code(each) or as_code(each.lower())
        if not lang or not (lang in project.languages or lang in po_files(project) or is_known(lang)):
            raise InputError(_NO_CODE.format(typed=quoted(each)))
        langs.append(next((own for own in project.languages if own.lower() == lang.lower()), lang))
    _, _, entries = _read(project)
    said = []
    for lang in dict.fromkeys(langs):
        file = po_file(project, lang)
        content = updated(
            project, lang, entries_for(lang, entries), read_file(project, file) if file.exists() else None
        )
        file.parent.mkdir(exist_ok=True)
        # Renamed once whole, so that a full disk loses no translation.
        (draft := file.with_suffix(".po.new")).write_bytes(content)
        draft.replace(file)
        written = read_translations(project, file, lang, faults := project.new_faults(lenient=True))
        _, _, total, missing = translate(lang, entries, written, project.languages[0])
        said += [*report(faults), _WRITTEN.format(file=project.shown(file), total=total, n=missing)]
        if lang not in project.languages:
            said.append(_TO_PUBLISH.format(lang=lang, folder=f"{project.shown(project.docs)}/{lang}/"))
    return said
