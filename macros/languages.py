"""Which languages a site is in, and which folders hold their pages."""

from pathlib import Path

from macros.translations.cldr import as_code, is_known
from rules_core.languages import OWN_LANGUAGES, Language

MARKDOWN = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")


def folder_of(docs: Path, lang: Language) -> Path:
    """Translation tools name pt-BR's folder pt_BR."""
    other = docs / lang.replace("-", "_")
    return other if other.is_dir() and not (docs / lang).is_dir() else docs / lang


def language_folders(docs: Path, declared: list[Language]) -> dict[str, Language]:
    """By folder name. Many short words are language codes, so an undeclared one must mirror another's pages."""
    coded = {each.name: lang for each in sorted(docs.glob("*/")) if (lang := as_code(each.name))}
    sure = {name: lang for name, lang in coded.items() if lang in (*OWN_LANGUAGES, *declared)}
    others = {name: lang for name, lang in coded.items() if name not in sure and is_known(lang)}
    if others and sure:
        known = {page for name in sure for page in _pages(docs / name)}
        others = {name: lang for name, lang in others.items() if known & _pages(docs / name)}
    elif others and any(page.partition("/")[0] not in others for page in _pages(docs)):
        others = {}
    return sure | others


def _pages(folder: Path) -> set[str]:
    files = (file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.suffix in MARKDOWN)
    return {path for path in files if "/." not in f"/{path}"}


def evident_languages(docs: Path, theme: object, root_language: Language | None) -> list[Language]:
    """Those that have a folder. An existing MkDocs site has none, and is in its theme's language."""
    declared = [root_language] if root_language else []
    found = dict.fromkeys([*language_folders(docs, declared).values(), *declared])
    own_first = [*(lang for lang in OWN_LANGUAGES if lang in found), *found]
    return list(dict.fromkeys(own_first)) or [(isinstance(theme, dict) and as_code(theme.get("language"))) or "en"]
