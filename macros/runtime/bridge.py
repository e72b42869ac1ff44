"""What `loadPyodide` needs besides the site's own library. A reader only runs it if the direct start fails."""

import ast
import json

from macros.locations import library_file

ROOTS = (
    "_pyodide._importhook",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "_pyodide._future_helper",
    "pyodide.code",
    "pyodide.ffi",
    "pyodide._package_loader",
    "pyodide.webloop",
)
"""The modules that Pyodide's scripts and its C code import."""


def lock() -> dict[str, object]:
    """Pyodide's lock file, without the packages that it could download."""
    return {"info": json.loads(library_file("pyodide/pyodide-lock.json").read_bytes())["info"], "packages": {}}


def without_prose(source: bytes) -> bytes:
    """Without its comments and docstrings, source is half as heavy as bytecode."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node) is not None:
            node.body[0] = ast.Pass()
    return ast.unparse(tree).encode()
