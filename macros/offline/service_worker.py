"""The service worker: the list of a release's files and the worker's code, in one script.

Being one file, it arrives whole or not at all, and it changes whenever any file of the site does.
"""

import base64
import hashlib
import json
import re
from collections.abc import Iterator

from macros.locations import BROWSER
from macros.offline.not_found import NOT_FOUND, ROOT_MARK, worker_pages
from macros.site import Site
from macros.theme.assets import lean, preloaded_modules

SERVICE_WORKER = "service-worker.js"

_SOURCES = BROWSER / "offline" / "worker"
# Each of these lists is in the order in which its parts need one another.
_MODULES = ("scope.js", "release.js", "files.js", "saving.js", "answering.js", "main.js")
_PREVIEW_MODULES = ("scope.js", "preview.js")
# Not every browser runs a service worker as a module.
_MODULE_SYNTAX = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)
# Git takes a file for text if it has no null byte this early.
_TEXT_SAMPLE = 8000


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
    return "".join(lean(_MODULE_SYNTAX.sub("", (_SOURCES / name).read_text("utf-8"))) for name in modules)


def _files(site: Site) -> Iterator[tuple[str, str, int, int]]:
    """Each file's path, SHA-256 and size, and 1 if it is part of Python, which data saver leaves for later."""
    paths = (file.relative_to(site.out).as_posix() for file in site.out.rglob("*") if file.is_file())
    for path in sorted(paths):
        # Many hosts refuse to serve hidden files, and one refusal would keep the whole site from being saved.
        if path == NOT_FOUND or "/." in f"/{path}":
            continue
        content = (site.out / path).read_bytes()
        # Line ends may change on the way to the host.
        hashed = content if b"\0" in content[:_TEXT_SAMPLE] else content.replace(b"\r\n", b"\n")
        digest = base64.b64encode(hashlib.sha256(hashed).digest()).decode()
        is_python = path.startswith("assets/python/") and not (BROWSER / path.removeprefix("assets/")).is_file()
        yield path, digest, len(content), int(is_python)


def _shell(site: Site) -> list[str]:
    """The files without which a page could not even say that something is missing."""
    indicator = (f"offline/{file.name}" for file in (BROWSER / "offline").glob("*.js"))
    words = (f"words/{lang}.js" for lang in site.project.languages)
    return sorted({f"assets/{path}" for path in ("paravent.css", "main.js", *preloaded_modules(), *words, *indicator)})
