"""The methods that dataclasses and named tuples write as they are imported, compiled ahead.

Each is looked up by its whole source, so one that was not foreseen, such as an author's, is compiled in the
browser as usual. This is the only change to the browser's standard library.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from macros.cache import cached
from macros.runtime import line_tables
from macros.runtime.archives import Files, pack
from macros.runtime.bytecode import run_step

MODULE = "_generated_code.py"

_READER = """\
import marshal

_KNOWN = {known}

def prepared(source):
    return marshal.loads(_KNOWN[source]) if source in _KNOWN else source
"""

# Stands in for that module while the rules are imported, and notes what it is asked for.
_RECORDER = """\
import importlib, marshal, runpy, sys

known = {}

def prepared(source):
    mode = "eval" if source.startswith("lambda") else "exec"
    known[source] = compile(source, "<string>", mode, dont_inherit=True)
    return source

archive, result, line_tables, *modules = sys.argv[1:]
sys.path.insert(0, archive)
sys.modules["_generated_code"] = sys.modules[__name__]
for name in ("collections", "functools", "dataclasses"):
    sys.modules.pop(name, None)
for name in modules:
    importlib.import_module(name)
found = sorted(known.items())
shortened = runpy.run_path(line_tables)["shortened"]
with open(result, "w", encoding="ascii") as file:
    file.write(ascii({source: marshal.dumps(shortened(code)) for source, code in found}))
"""
GENERATORS = {
    "dataclasses.py": ("exec(txt, ", "exec(__import__('_generated_code').prepared(txt), "),
    "collections/__init__.py": ("eval(code, ", "eval(__import__('_generated_code').prepared(code), "),
}
"""Where each of these compiles what it has written, and what it does in its place."""


def with_lookups(library: Files) -> Files:
    """Pyodide's version is pinned. If a new one no longer holds a passage, the build stops here and names it."""
    changed = {**library, MODULE: _READER.format(known="{}").encode()}
    for path, (old, new) in GENERATORS.items():
        if old.encode() not in library[path]:
            raise ValueError(f"Pyodide's {path} no longer holds {old!r}")
        changed[path] = library[path].replace(old.encode(), new.encode())
    return changed


def generated_by(modules: list[str], files: Callable[[], Files], key: bytes) -> bytes:
    """The source of `MODULE`, for what importing these modules writes. Takes the browser's version of Python.

    `files` gives the rules and the library's `GENERATORS`, for which `key` stands.
    """
    known = cached(repr(modules).encode() + key, lambda: _record(pack(files()), modules))
    return _READER.format(known=known.decode()).encode()


def _record(archive: bytes, modules: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        source, result = Path(scratch, "source.zip"), Path(scratch, "result")
        source.write_bytes(archive)
        command = [
            sys.executable,
            "-S",
            "-P",
            "-c",
            _RECORDER,
            str(source),
            str(result),
            line_tables.__file__,
            *modules,
        ]
        run_step(command, scratch, {"PYTHONHASHSEED": "0"})
        return result.read_bytes()
