"""The service worker: the list of a release's files and the worker's code, in one script.

Being one file, it arrives whole or not at all, and it changes whenever any file of the site does.
"""

import base64
import hashlib
import json
import re
from collections.abc import Iterator

from macros.errors import at
from macros.faults import Kind
from macros.locations import BROWSER
from macros.offline.not_found import NOT_FOUND, ROOT_MARK, worker_pages
from macros.root_files import HOST_FILES
from macros.site import Site
from macros.theme.assets import preloaded_modules
from macros.theme.minifying import small_script
from rules_core.text import Text

SERVICE_WORKER = "service-worker.js"

_SOURCES = BROWSER / "offline" / "worker"
# Each of these lists is in the order in which its parts need one another.
_MODULES = ("scope.js", "release.js", "files.js", "saving.js", "answering.js", "main.js")
_PREVIEW_MODULES = ("scope.js", "preview.js")
# Not every browser runs a service worker as a module.
_MODULE_SYNTAX = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)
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
        site.write(SERVICE_WORKER, "// preview\n" + _joined(_PREVIEW_MODULES))
        return
    release = {
        "languages": site.project.languages,
        "files": list(_files(site)),
        "shell": _shell(site),
        "pages": worker_pages(site),
        "rootMark": ROOT_MARK,
    }
    site.write(SERVICE_WORKER, f"const RELEASE = {json.dumps(release, separators=(',', ':'))};\n{_joined(_MODULES)}")


def _joined(modules: tuple[str, ...]) -> str:
    return small_script("".join(_MODULE_SYNTAX.sub("", (_SOURCES / name).read_text("utf-8")) for name in modules))


def _files(site: Site) -> Iterator[tuple[str, str, int, int]]:
    """Each file's path, SHA-256 and size, and 1 if it is part of Python, which data saver leaves for later."""
    paths = (file.relative_to(site.out).as_posix() for file in site.out.rglob("*") if file.is_file())
    for path in sorted(set(paths) - _too_heavy(site)):
        # Many hosts refuse to serve hidden files, and one refusal would keep the whole site from being saved.
        if path == NOT_FOUND or "/." in f"/{path}" or HOST_FILES.match(path):
            continue
        content = (site.out / path).read_bytes()
        # Line ends may change on the way to the host.
        hashed = content if b"\0" in content[:_TEXT_SAMPLE] else content.replace(b"\r\n", b"\n")
        digest = base64.b64encode(hashlib.sha256(hashed).digest()).decode()
        is_python = path.startswith("assets/python/") and not (BROWSER / path.removeprefix("assets/")).is_file()
        yield path, digest, len(content), int(is_python)


def _too_heavy(site: Site) -> set[str]:
    """Every reader saves the whole site, so its largest pictures and books stay out once they add up to too much."""
    paths = (site.prefix(lang) + path for lang, files in site.attachments.items() for path in files.values())
    media = (site.out / path for path in paths if not path.endswith((".css", ".js")))
    left_out, total = set(), 0
    for size, file in sorted((file.stat().st_size, file) for file in media if file.is_file()):
        if (total := total + size) > _MOST_MEGABYTES_OF_FILES * 10**6:
            left_out.add(file.relative_to(site.out).as_posix())
    if left_out:
        problem = _NOT_SAVED.format(limit=_MOST_MEGABYTES_OF_FILES, n=len(left_out))
        site.faults.warn(Kind.SETTING, at(site.project.shown(site.project.docs), problem))
    return left_out


def _shell(site: Site) -> list[str]:
    """The files without which a page could not even say that something is missing."""
    indicator = (f"offline/{file.name}" for file in (BROWSER / "offline").glob("*.js"))
    words = (f"words/{lang}.js" for lang in site.project.languages)
    return sorted(
        {
            f"assets/{path}"
            for path in ("material.css", "paravent.css", "main.js", *preloaded_modules(), *words, *indicator)
        }
    )
