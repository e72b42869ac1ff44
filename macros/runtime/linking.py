"""The interpreter, with only those of its ten thousand exports that are ever called from JavaScript.

Emscripten links them all, for compiled packages that a site never loads. That is a quarter of the start.
"""

import re
from pathlib import Path

from macros.cache import cached
from macros.locations import BROWSER, library_file
from macros.runtime.trimming import trimmed

_EXPORT = re.compile(r'wasmExports(?:\["|\.)(\w+)')
_DEFINITION = re.compile(r'var (\w+)=(?:Module\["\w+"\]=)?wasmExports\["(\w+)"\];')


def interpreter_files() -> dict[str, bytes]:
    script, module = (library_file(f"pyodide/pyodide.asm.{kind}").read_bytes() for kind in ("js", "wasm"))
    ours = (BROWSER / "python/interpreter.js").read_bytes()
    makers = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("linking.py", "trimming.py"))
    lean = cached(script + ours + module + makers, lambda: trimmed(module, _used(script.decode(), ours.decode())))
    return {"pyodide.asm.js": script, "pyodide.asm.wasm": lean}


def _used(pyodide_script: str, our_script: str) -> set[str]:
    uses = _DEFINITION.sub("", pyodide_script) + our_script
    words = set(re.findall(r"\w+", uses))
    through_variables = {export for variable, export in _DEFINITION.findall(pyodide_script) if variable in words}
    return through_variables | set(_EXPORT.findall(uses))
