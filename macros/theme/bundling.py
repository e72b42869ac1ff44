"""main.js and all that it imports, as one file: fifty requests would slow every start, even from the device's copy.

Each of those modules keeps its address, where a line passes on its exports to the scripts that load later.
"""

import json
import posixpath
import re
from collections.abc import Iterator
from functools import cache

from macros.locations import BROWSER

MAIN = "main.js"

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";', re.MULTILINE)
_ANY_IMPORT = re.compile(r'^import [^;"]*"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function|class|const) (\w+)", re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
# Among others, `export let`, whose changes the other modules would not see.
_OTHER_SYNTAX = re.compile(r"^(import|export) .*", re.MULTILINE)


@cache
def bundled_scripts() -> dict[str, str]:
    """By path. Each module runs in a scope of its own, after those that it imports."""
    modules = list(dict.fromkeys(imported_by(MAIN)))
    bundle = "export const modules = {};\n" + "".join(map(_scoped, modules))
    # A worker cannot run main.js, and keeps its own copy of a module that it shares.
    in_worker = set(imported_by("search/worker.js", frozenset({"search/minisearch.js"})))
    exporting = (path for path in modules if _EXPORT.search(_source(path)) and path not in in_worker)
    return {path: _passed_on(path) for path in exporting} | {MAIN: bundle}


def imported_by(path: str, leaves: frozenset[str] = frozenset()) -> Iterator[str]:
    """What a module needs at any depth, perhaps more than once, and then itself. `leaves` are not looked into."""
    if path not in leaves:
        for address in _ANY_IMPORT.findall(_source(path)):
            yield from imported_by(_resolved(path, address), leaves)
    yield path


@cache
def _source(path: str) -> str:
    return (BROWSER / path).read_text(encoding="utf-8")


def _resolved(importer: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), address))


def _exports(path: str) -> str:
    return "{" + ", ".join(name for _, name in _EXPORT.findall(_source(path))) + "}"


def _scoped(path: str) -> str:
    def taken(statement: re.Match[str]) -> str:
        names, module = statement[1], _resolved(path, statement[2])
        return f"const {names.replace(' as ', ': ')} = modules[{json.dumps(module)}];" if names else ""

    code = _EXPORT.sub(r"\1 \2", _IMPORT.sub(taken, _source(path)))
    if other := _OTHER_SYNTAX.search(code):
        raise ValueError(f"{path} cannot be bundled: {other[0]}")
    code = _LATER_IMPORT.sub(lambda call: f'import("./{_resolved(path, call[1])}")', code)
    code = code.replace("import.meta.url", f"new URL({json.dumps(path)}, import.meta.url).href")
    return f"{{\n{code}\nmodules[{json.dumps(path)}] = {_exports(path)};\n}}\n"


def _passed_on(path: str) -> str:
    main = posixpath.relpath(MAIN, posixpath.dirname(path) or ".")
    return f'import {{ modules }} from "./{main}";\nexport const {_exports(path)} = modules[{json.dumps(path)}];'
