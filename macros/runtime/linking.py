"""Which of the interpreter's ten thousand exports are ever called from JavaScript.

Emscripten links them all, for compiled packages that a site never loads. That is a quarter of the start.
"""

import re

from macros.cache import cached
from macros.locations import BROWSER

_EXPORT = re.compile(r'wasmExports(?:\["|\.)(\w+)')
_DEFINITION = re.compile(r'var (\w+)=(?:Module\["\w+"\]=)?wasmExports\["(\w+)"\];')


def used_exports(pyodide_script: bytes) -> list[str]:
    ours = (BROWSER / "python/interpreter.js").read_bytes()
    found = cached(pyodide_script + ours, lambda: " ".join(_used(pyodide_script.decode(), ours.decode())).encode())
    return found.decode().split()


def _used(pyodide_script: str, our_script: str) -> list[str]:
    uses = _DEFINITION.sub("", pyodide_script) + our_script
    words = set(re.findall(r"\w+", uses))
    through_variables = {export for variable, export in _DEFINITION.findall(pyodide_script) if variable in words}
    return sorted(through_variables | set(_EXPORT.findall(uses)))
