"""Compiling source to bytecode with `pyodide py-compile`, which spares the browser most of its start."""

import marshal
import os
import subprocess
import sys
import tempfile
import warnings
from functools import cache, partial
from importlib.metadata import version
from importlib.util import MAGIC_NUMBER, find_spec
from pathlib import Path

from macros.cache import cached, fingerprint
from macros.errors import BuildError
from macros.runtime import line_tables
from macros.runtime.archives import Files, pack, unpack
from rules_core.text import Text

# The `pyodide` program would first load every other command, and may not be on the PATH.
_PY_COMPILE = "from pyodide_build.cli.py_compile import main; main()"
# With no source beside it, the rest of a .pyc file's header is never read.
_HEADER = MAGIC_NUMBER + bytes(12)


@cache
def compiler(browser_python: str) -> str | None:
    """The version of pyodide-build, if it is of use: another Python's bytecode would compile, then fail to load."""
    same_version = browser_python == f"{sys.version_info.major}.{sys.version_info.minor}"
    can_compile = same_version and sys.implementation.name == "cpython" and find_spec("pyodide_build") is not None
    return version("pyodide-build") if can_compile else None


def compile_files(files: Files, *, optimize: bool) -> Files:
    """Replace each .py file by its .pyc. `optimize` drops docstrings and assertions."""
    sources = {path: content for path, content in files.items() if path.endswith(".py")}
    settings = {
        "SOURCE_DATE_EPOCH": "315532800",
        "PYTHONHASHSEED": "0",
        "PYTHONOPTIMIZE": "2" if optimize else "",
        "PYTHONNODEBUGRANGES": "1",
    }
    key = repr((version("pyodide-build"), settings)).encode() + fingerprint(sources)
    compiled = unpack(cached(key, lambda: _py_compile(pack(sources), settings))) if sources else {}
    return {path: content for path, content in files.items() if not path.endswith((".py", ".pyc"))} | compiled


def compile_quickly(files: Files) -> Files:
    """For a preview: in this process, and only the files that have changed. The bytes may vary between runs."""
    compiled = {path: content for path, content in files.items() if not path.endswith((".py", ".pyc"))}
    for path, source in files.items():
        if path.endswith(".py"):
            compiled[f"{path}c"] = cached(f"pyc {path!a}".encode() + source, partial(_pyc, path, source))
    return compiled


def unreadable(files: Files) -> Files:
    """The .py files that are not valid Python, such as templates. They can only be shipped as they are."""
    found = {}
    for path, source in files.items():
        try:
            if path.endswith(".py"):
                _pyc(path, source)
        except (SyntaxError, ValueError):
            found[path] = source
    return found


def _pyc(path: str, source: bytes) -> bytes:
    with warnings.catch_warnings(action="ignore"):
        return _HEADER + marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=0))


def _py_compile(source: bytes, settings: dict[str, str]) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch, "source.zip")
        archive.write_bytes(source)
        command = [sys.executable, "-P", "-c", _PY_COMPILE, "--silent", "--compression-level=0", archive.name]
        run_step(command, scratch, settings)
        # In a fresh Python too, since what marshal writes depends on what else a process holds.
        run_step([sys.executable, "-S", "-P", line_tables.__file__, archive.name], scratch, {"PYTHONHASHSEED": "0"})
        return archive.read_bytes()


def run_step(command: list[str], folder: str, settings: dict[str, str]) -> None:
    """One step of the compilation, in a process of its own."""
    done = subprocess.run(command, cwd=folder, env=os.environ | settings, capture_output=True, check=False)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        failure = Text(
            fr="La compilation du code pour le navigateur a échoué : {cause}",
            en="Compiling the code for the browser failed: {cause}",
        )
        raise BuildError(failure.format(cause=cause))
