"""What a module imports, read from its source."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from importlib.util import resolve_name
from typing import NamedTuple

from macros.cache import cached, fingerprint
from macros.runtime.archives import Files

_IMPORTERS = ("import_module", "__import__")
_CAUGHT = ("ImportError", "ModuleNotFoundError")
_IMPORT_LINE = re.compile(rb"^[ \t]*((?:import|from) [\w.][^\n(]*)", re.MULTILINE)


class Import(NamedTuple):
    module: str
    names: tuple[str, ...]
    """What follows `from module import`: attributes, or submodules."""
    line: int
    function: str = ""
    """The function that contains it, or "" if it runs when the module is imported."""
    optional: bool = False
    """The code catches its failure."""
    always: bool = False
    """It stands at the top level, under no condition."""


@dataclass
class Scan:
    imports: list[Import] = field(default_factory=list)
    strings: set[str] = field(default_factory=set)
    """Those that could name an encoding."""
    computes_imports: bool = False
    """It imports modules whose names are only known as it runs."""


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def scan_all(files: Files) -> dict[str, Scan]:
    """Each module's imports, kept between builds: reading them takes half of a small site's build time."""
    sources = {path: code for path, code in files.items() if path.endswith(".py")}

    def read(path: str) -> bytes:
        found = scan(path, sources[path])
        return json.dumps([found.imports, sorted(found.strings), found.computes_imports]).encode()

    def read_all() -> bytes:
        # After an edit, most of the files are as they were.
        each = (cached(f"scan {path!a}".encode() + sources[path], partial(read, path)) for path in sorted(sources))
        return b"[" + b",".join(each) + b"]"

    scans = json.loads(cached(b"scans" + fingerprint(sources), read_all))
    return {
        path: Scan([Import(module, tuple(names), *rest) for module, names, *rest in imports], set(strings), computes)
        for path, (imports, strings, computes) in zip(sorted(sources), scans, strict=True)
    }


def scan(path: str, source: bytes) -> Scan:
    """Code under `if TYPE_CHECKING` or `if __name__ == "__main__"` never runs in a browser, and is left out."""
    package = path.rpartition("/")[0].replace("/", ".")
    found = Scan()
    for node, function, optional in _walk(_parse(source), "", False):
        wanted: list[tuple[str, tuple[str, ...]]] = []
        if isinstance(node, ast.Import):
            wanted = [(alias.name, ()) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            wanted = [("." * node.level + (node.module or ""), tuple(alias.name for alias in node.names))]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            if len(node.value) < 30 and node.value.isascii():
                found.strings.add(node.value)
        elif isinstance(node, ast.Call) and last_name(node.func) in _IMPORTERS:
            name = getattr(node.args[0], "value", None) if node.args else None
            if isinstance(name, str) and not name.startswith("."):
                wanted = [(name, ())]
            else:
                found.computes_imports = True
        for module, names in wanted:
            with suppress(ImportError):  # Too many dots stay as they are, and match no module.
                module = resolve_name(module, package)
            always = getattr(node, "col_offset", None) == 0
            found.imports.append(Import(module, names, getattr(node, "lineno", 0), function, optional, always))
    return found


def _parse(source: bytes) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError):
        # An older Python cannot read all of the browser's library, but it can read its import lines.
        statements = []
        for line in _IMPORT_LINE.findall(source):
            with suppress(SyntaxError):
                statements += ast.parse(line + b"_" if line.endswith(b"import ") else line).body
        for statement in statements:
            statement.col_offset = -1  # It may have stood under a condition.
        return ast.Module(statements, [])


def _walk(node: ast.AST, function: str, optional: bool) -> Iterator[tuple[ast.AST, str, bool]]:
    yield node, function, optional
    children = list(ast.iter_child_nodes(node))
    guarded: list[ast.stmt] = []
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        function, optional = function or node.name, False
    elif isinstance(node, ast.If) and never_true(node.test):
        children = [*node.orelse]
    elif isinstance(node, ast.Try) and any(map(_catches_imports, node.handlers)):
        guarded = node.body
    for child in children:
        yield from _walk(child, function, optional or child in guarded)


def never_true(test: ast.expr) -> bool:
    is_main = isinstance(test, ast.Compare) and ast.unparse(test) == "__name__ == '__main__'"
    return is_main or last_name(test) == "TYPE_CHECKING"


def _catches_imports(handler: ast.ExceptHandler) -> bool:
    return handler.type is not None and any(last_name(node) in _CAUGHT for node in ast.walk(handler.type))


def last_name(node: ast.AST) -> str | None:
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else None
