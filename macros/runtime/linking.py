"""The interpreter, with only those of its ten thousand exports that are ever called from JavaScript.

Emscripten links them all, for compiled packages that a site never loads.
"""

import re
from pathlib import Path

from macros.cache import cached
from macros.locations import BROWSER, library_file
from macros.runtime.trimming import trimmed

_EXPORT = re.compile(r'wasmExports(?:\["|\.)(\w+)')
_DEFINITION = re.compile(r'var (\w+)=(?:Module\["\w+"\]=)?wasmExports\["(\w+)"\];')
# Emscripten looks it up under a name that it computes.
_MAIN = "__main_argc_argv"


def interpreter_files() -> dict[str, bytes]:
    script, module, loader = (
        library_file(f"pyodide/pyodide.{end}").read_bytes() for end in ("asm.js", "asm.wasm", "mjs")
    )
    callers = loader + (BROWSER / "python/worker/interpreter.js").read_bytes()
    makers = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("linking.py", "trimming.py"))
    lean = cached(script + callers + makers, lambda: _without_unused(script.decode(), callers.decode()).encode())
    return {
        "pyodide.asm.js": lean,
        "pyodide.asm.wasm": cached(
            lean + module + makers, lambda: trimmed(module, {_MAIN, *_EXPORT.findall(lean.decode())})
        ),
        # Not named .mjs, which some hosts would not serve as a script.
        "pyodide.js": loader.partition(b"//# sourceMappingURL")[0],
    }


def _without_unused(script: str, callers: str) -> str:
    words = set(re.findall(r"\w+", _DEFINITION.sub("", script) + callers))
    return _DEFINITION.sub(lambda definition: definition[0] if definition[1] in words else "", script)
