"""Finding a site's pages: the author's, those of the shipped rule sets, and the generated ones."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from types import NoneType

from macros.errors import BuildError, at, raise_all
from macros.locations import SHIPPED_SITE
from macros.pages.page import Page
from macros.site import Site
from macros.yaml_text import YamlText
from rules_core.declarations import Reminder, RuleSet, Term
from rules_core.formats import LANGUAGES, Language
from rules_core.tables import Table
from rules_core.text import Text
from site_calculators.declarations import Calculator

_MARKDOWN = (".md", ".markdown")
_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)?(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
_UNDECODED = re.compile("[\udc80-\udcff]")
_AFTER_THE_RULES = 1000
# The other entries are shown as they are, whatever their type.
_TYPED_FRONT_MATTER: dict[str, tuple[tuple[type, ...], Text]] = {
    "order": ((int, float), Text(fr="un nombre", en="a number")),
    "hide": ((list, str, dict, NoneType), Text(fr="une liste, comme [toc]", en="a list, such as [toc]")),
    "template": ((str,), Text(fr="le nom d'un gabarit", en="the name of a template")),
}


def gather_pages(site: Site) -> dict[Language, dict[str, Page]]:
    """The same paths in every language, or an error that names each page that one of them lacks."""
    if not site.project.docs.is_dir():
        raise BuildError(at(site.project.docs, Text(fr="ce dossier n'existe pas.", en="there is no such folder.")))
    pages = {lang: _own_pages(site, lang) for lang in site.project.languages}
    _fill_translations(site, pages)
    for lang, found in pages.items():
        urls = _check_addresses(found)
        found |= {page.path: page for page in _supplied_pages(site, lang) if page.url not in urls}
    for found in pages.values():
        for page in found.values():
            page.translated = len(pages) > 1 and all(each[page.path].written_in == lang for lang, each in pages.items())
    return pages


def gather_attachments(site: Site, lang: Language) -> dict[str, Path]:
    """Images and other files. Those outside the languages' folders, or in one alone, serve all."""
    docs = site.project.docs
    files = {path: file for path, file in _files(docs).items() if path.partition("/")[0] not in LANGUAGES}
    for each in sorted(site.project.languages, key=lambda other: other == lang):
        files |= _files(docs / each)
    return {path: file for path, file in files.items() if file.suffix not in _MARKDOWN}


def _files(folder: Path) -> dict[str, Path]:
    files = sorted(_visible_files(folder)) if folder.is_dir() else []
    return {file.relative_to(folder).as_posix(): file for file in files}


def _visible_files(folder: Path) -> Iterator[Path]:
    """Unlike `rglob`, this fails on a folder that cannot be read, whose pages would otherwise vanish."""
    for entry in folder.iterdir():
        if entry.name.startswith("."):
            continue
        if entry.is_dir() and not entry.is_symlink():
            yield from _visible_files(entry)
        elif entry.is_file():
            if _UNDECODED.search(str(entry.relative_to(folder.parent))):
                raise BuildError(at(entry, Text(fr="ce nom n'est pas en UTF-8.", en="this name is not in UTF-8.")))
            yield entry


def _own_pages(site: Site, lang: Language) -> dict[str, Page]:
    files = _files(site.project.docs / lang)
    # Pages outside the languages' folders are in the site's first language.
    if lang == site.project.languages[0]:
        loose = _files(site.project.docs).items()
        files = {path: file for path, file in loose if path.partition("/")[0] not in LANGUAGES} | files
    return {path: _read(site, file, path, lang) for path, file in files.items() if file.suffix in _MARKDOWN}


def _read(site: Site, file: Path, path: str, lang: Language) -> Page:
    folder = site.project.folder
    source = str(file.relative_to(folder) if file.is_relative_to(folder) else file)
    try:
        text = file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise BuildError(
            at(source, Text(fr="enregistrez cette page en UTF-8.", en="save this page as UTF-8."))
        ) from None
    front = _FRONT_MATTER.match(text)
    written = YamlText(front[1] or "{}", source, first_line=2) if front else None
    if not front or not written or not isinstance(written.value, dict):
        return Page(path, lang, lang, source, text, {})
    _check_front_matter(written)
    return Page(path, lang, lang, source, text[front.end() :], written.value, first_line=front[0].count("\n") + 1)


def _check_front_matter(written: YamlText) -> None:
    problem = Text(fr="{name} attend {expected}.", en="{name} takes {expected}.")
    for name, (kinds, expected) in _TYPED_FRONT_MATTER.items():
        if name in written.value and not isinstance(written.value[name], kinds):
            raise BuildError(at(written.place(name), problem.format(name=name, expected=expected)))


def _fill_translations(site: Site, pages: dict[Language, dict[str, Page]]) -> None:
    lacking = Text(
        fr="cette page manque dans {folder}. Traduisez-la, ou réglez untranslated: banner dans mkdocs.yml.",
        en="this page is missing from {folder}. Translate it, or set untranslated: banner in mkdocs.yml.",
    )
    problems = []
    written = [page for found in pages.values() for page in found.values()]
    for lang, found in pages.items():
        for page in written:
            if page.path not in found:
                found[page.path] = replace(page, lang=lang, inserts=[], placed=[])
                problems.append(at(page.source, lacking.format(folder=f"{site.project.docs.name}/{lang}/")))
    if not site.project.allow_untranslated:
        raise_all(problems)


def _check_addresses(pages: dict[str, Page]) -> dict[str, Page]:
    urls: dict[str, Page] = {}
    for page in pages.values():
        if (first := urls.setdefault(page.url, page)) is not page:
            problem = Text(
                fr="cette page aurait la même adresse que {other}.",
                en="this page would have the same address as {other}.",
            )
            raise BuildError(at(page.source, problem.format(other=first.source)))
    return urls


def _supplied_pages(site: Site, lang: Language) -> Iterator[Page]:
    """What a site gets without writing it, unless it has its own page at that address."""

    def generated(path: str, title: Text, macro: str, **meta: object) -> Page:
        return Page(path, lang, lang, path, f"# {title[lang]}\n\n{{{{ {macro} }}}}\n", dict(meta))

    folders = [code.id for code in site.rule_sets if code.shipped]
    wanted = {
        "calculators.md": bool(site.catalog.ids(Calculator)),
        "dice.md": bool(site.catalog.ids(Calculator, "")),
        "house-rules.md": any(table.extensible for table in site.catalog.all(Table)),
        "screen.md": True,
        "sources.md": True,
    }
    for path, file in _files(SHIPPED_SITE / "docs" / lang).items():
        if wanted.get(path) or path.partition("/")[0] in folders:
            yield _read(site, file, path, lang)
    yield generated("index.md", Text.verbatim(site.project.name), "home()", hide=["toc"])
    for rule_set in site.catalog.all(RuleSet):
        id = rule_set.id
        if site.catalog.ids(Term, id):
            name = Text(fr="Glossaire", en="Glossary")
            title = Text(fr="{name} : {set}", en="{name}: {set}").format(name=name, set=rule_set.title)
            yield generated(f"{id}/glossary.md", title, f"glossary({id!r})", order=_AFTER_THE_RULES, label=name[lang])
        if site.catalog.ids(Reminder, id) or site.catalog.ids(Table, id):
            name = Text(fr="Aide-mémoire", en="Summary sheet")
            title = Text(fr="{name} : {set}", en="{name}: {set}").format(name=name, set=rule_set.title)
            search = {"names": [name.fr, name.en, "antisèche", "récapitulatif", "cheat sheet", "quick reference"]}
            meta = {"order": _AFTER_THE_RULES + 1, "label": name[lang], "hide": ["toc"], "search": search}
            yield generated(f"{id}/summary.md", title, f"summary({id!r})", **meta)
