"""The service worker: the list of a release's files and the worker's code, in one script.

Being one file, it arrives whole or not at all, and it changes whenever any file of the site does.
"""

import base64
import hashlib
import json
from collections.abc import Iterator

from macros.errors import at
from macros.faults import Kind
from macros.locations import BROWSER
from macros.offline.languages import differing_twins, language_of, offers_a_choice
from macros.offline.not_found import NOT_FOUND, ROOT_MARK, TWINS_MARK, worker_pages
from macros.root_files import HOST_FILES
from macros.site import Site
from macros.theme.bundling import MAIN, bundled_scripts, imported_by
from macros.theme.joining import joined
from macros.translations.cldr import own_name
from rules_core.languages import Language
from rules_core.text import Text

SERVICE_WORKER = "service-worker.js"

_SOURCES = BROWSER / "offline" / "worker"
_MODULES = ("scope.js", "release.js", "files.js", "languages.js", "saving.js", "answering.js", "main.js")
_PREVIEW_MODULES = ("scope.js", "preview.js")
# Git takes a file for text if it has no null byte this early.
_TEXT_SAMPLE = 8000
_MOST_MEGABYTES_OF_FILES = 25

_NOT_SAVED = Text(
    fr="vos images et autres fichiers pèsent plus de {limit} Mo. Pour ménager les téléphones, {n} "
    "{n:d'entre eux, le plus lourd, ne s'ouvre|d'entre eux, les plus lourds, ne s'ouvrent} qu'avec du réseau.",
    en="your images and other files weigh over {limit} MB. To spare phones, the heaviest {n} "
    "{n:needs|need} a connection.",
)


def write_service_worker(site: Site) -> None:
    if site.preview:
        # A worker that a built site left at this address looks for this first line.
        site.write(SERVICE_WORKER, "// preview\n" + joined(_SOURCES, _PREVIEW_MODULES))
        return
    left_out = _too_heavy(site)
    # An older worker reads this too, so no field may change or go.
    release: dict[str, object] = {
        "languages": site.project.languages,
        "files": list(_files(site, set().union(*left_out.values()))),
        "shell": _shell(site),
        "pages": worker_pages(site),
        "rootMark": ROOT_MARK,
        "leftOut": {lang: len(paths) for lang, paths in left_out.items()},
    }
    if offers_a_choice(site):
        release |= {
            "names": {lang: own_name(lang) for lang in site.project.languages},
            "rootLanguage": site.project.root_language,
            "twins": differing_twins(site),
            "twinsMark": TWINS_MARK,
        }
    description = json.dumps(release, separators=(",", ":"))
    site.write(SERVICE_WORKER, f"const RELEASE = {description};\n{joined(_SOURCES, _MODULES)}")


def _files(site: Site, left_out: set[str]) -> Iterator[tuple[str | int, ...]]:
    """Each file's path, SHA-256 and size, and 1 if it is part of Python, which data saver leaves for later.

    Its language comes last, if it is only saved by the readers who choose that language.
    """
    paths = (file.relative_to(site.out).as_posix() for file in site.out.rglob("*") if file.is_file())
    for path in sorted(set(paths) - left_out):
        # Many hosts refuse to serve hidden files, and one refusal would keep the whole site from being saved.
        if path == NOT_FOUND or "/." in f"/{path}" or HOST_FILES.match(path):
            continue
        content = (site.out / path).read_bytes()
        # Line ends may change on the way to the host.
        hashed = content if b"\0" in content[:_TEXT_SAMPLE] else content.replace(b"\r\n", b"\n")
        digest = base64.b64encode(hashlib.sha256(hashed).digest()).decode()
        is_python = path.startswith("assets/python/") and not (BROWSER / path.removeprefix("assets/")).is_file()
        lang = offers_a_choice(site) and language_of(site, path)
        yield path, digest, len(content), int(is_python), *([lang] if lang else [])


def _too_heavy(site: Site) -> dict[Language, set[str]]:
    """The largest pictures and books stay out, once those that a reader saves at first add up to too much."""
    languages = site.project.languages
    left_out: dict[Language, set[str]] = {}
    for together in [[lang] for lang in languages] if offers_a_choice(site) else [languages]:
        paths = ((lang, site.prefix(lang) + path) for lang in together for path in site.attachments[lang].values())
        media = ((site.out / path, path, lang) for lang, path in paths if not path.endswith((".css", ".js")))
        total = 0
        weighed = ((file.stat().st_size, path, lang) for file, path, lang in media if file.is_file())
        for size, path, lang in sorted(weighed):
            if (total := total + size) > _MOST_MEGABYTES_OF_FILES * 10**6:
                left_out.setdefault(lang, set()).add(path)
    if left_out:
        problem = _NOT_SAVED.format(limit=_MOST_MEGABYTES_OF_FILES, n=sum(map(len, left_out.values())))
        site.faults.warn(Kind.SETTING, at(site.project.shown(site.project.docs), problem))
    return left_out


def _shell(site: Site) -> list[str]:
    """The files without which a page could not even say that something is missing."""
    indicator = imported_by("offline/saving.js", frozenset(bundled_scripts()))
    # Where languages are chosen, the worker adds the words of the page's own.
    words = (f"words/{lang}.js" for lang in site.project.languages if not offers_a_choice(site))
    return sorted({f"assets/{path}" for path in ("material.css", "paravent.css", MAIN, *words, *indicator)})
