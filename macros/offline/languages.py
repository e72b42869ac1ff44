"""Which language each file belongs to, on a site whose readers choose the languages that they save."""

from urllib.parse import unquote

from macros.site import Site
from rules_core.languages import Language, translation_package

_MOST_SAVED_TOGETHER = 2
_SHARED_FOLDERS = ("assets", "api")


def offers_a_choice(site: Site) -> bool:
    return len(site.project.languages) > _MOST_SAVED_TOGETHER


def language_of(site: Site, path: str) -> Language | None:
    """None for a file that every language needs. `path` starts from the site's root."""
    languages = site.project.languages
    folder, _, rest = path.partition("/")
    if rest and folder in languages:
        return folder
    if not rest or folder not in _SHARED_FOLDERS:
        return site.project.root_language
    for lang in languages:
        own = (f"words/{lang}.js", f"words/tray-{lang}.js", f"python/{translation_package(lang)}.bin")
        if rest in own or rest.rpartition(".")[0].endswith(f".{lang}"):
            return lang
    return None


def differing_twins(site: Site) -> list[dict[Language, str]]:
    """For each page whose address differs between languages, those addresses, from each language's root."""
    by_path: dict[str, dict[Language, str]] = {}
    for lang, pages in site.pages.items():
        for path, page in pages.items():
            by_path.setdefault(path, {})[lang] = unquote(page.url)
    return [urls for urls in by_path.values() if len(set(urls.values())) > 1]
