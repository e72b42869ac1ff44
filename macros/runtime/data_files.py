"""Files that an author's rules read, and that the browser will not have.

Some are seen being read, as the rules are imported and give their default answers. Others are read from the source.
"""

import ast
import os
import posixpath
import sys
import warnings
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from types import FrameType
from typing import Any

from macros.errors import at
from macros.project import Project
from macros.runtime.imports import last_name, never_true
from rules_core.text import Text
from site_calculators.downloads import FOLDER

_ABSENT = Text(
    fr="le navigateur n'aura pas le fichier {file}. Il ne reçoit que ceux du dossier du jeu de règles, sauf les "
    "fichiers cachés. Placez-le dans ce dossier, et désignez-le à partir de {start}.",
    en="the browser will not have the file {file}. It only gets those in the rule set's folder, except hidden ones. "
    "Put it in that folder, and find it from {start}.",
)

_READERS = ("read_text", "read_bytes", "open", "iterdir")
_UNCHANGED = ("resolve", "absolute", "abspath", "realpath", "normpath", "str", "fspath")
_JOINERS = ("Path", "PurePath", "join", "joinpath")
_ASKS_FIRST = ("exists", "is_file", "isfile", "is_dir", "isdir")
_CAUGHT = ("OSError", "IOError", "FileNotFoundError", "Exception")
# What these read on a rule's behalf is source code, the system's own files, or data that the build ships itself.
_MACHINERY = frozenset(
    """_frozen_importlib _frozen_importlib_external importlib._bootstrap importlib._bootstrap_external
    importlib.metadata linecache macros mimetypes platform rules_core site_calculators zipimport""".split()  # noqa: SIM905
)
# Their functions that read a file of the rule's own choosing.
_FOR_THE_RULE = ("get_data", "csv_rows")

_watched: list[str] = []
_seen: dict[tuple[str, int], set[str]] = {}
"""The files that each line of a rule has opened."""


def watch_reads(project: Project) -> None:
    """Call this before the rules are imported."""
    folders = {f"{project.folder / name}{os.sep}" for name in project.rule_sets if (project.folder / name).is_dir()}
    # A hook cannot be removed.
    if folders and not _watched:
        sys.addaudithook(_note)
    _watched.extend(folders.difference(_watched))
    _seen.clear()


def _note(event: str, arguments: tuple[Any, ...]) -> None:
    if event != "open" or isinstance(arguments[0], int) or arguments[2] & (os.O_WRONLY | os.O_CREAT):
        return
    frame: FrameType | None = sys._getframe().f_back
    while frame:
        module = str(frame.f_globals.get("__name__"))
        if frame.f_code.co_filename.startswith(tuple(_watched)):
            _seen.setdefault((frame.f_code.co_filename, frame.f_lineno), set()).add(
                os.path.realpath(os.fsdecode(arguments[0]))
            )
            return
        is_machinery = module in _MACHINERY or module.partition(".")[0] in _MACHINERY
        if is_machinery and frame.f_code.co_name not in _FOR_THE_RULE:
            return
        frame = frame.f_back


def data_faults(modules: Mapping[str, Path], shipped: Mapping[str, Path]) -> Iterator[Text]:
    """`modules` are the author's, and `shipped` all the files that the browser gets. Both are by their path there."""
    if not modules:
        return
    present = {posixpath.join(FOLDER, *Path(path).parts[:n]) for path in shipped for n in range(path.count("/") + 2)}
    faults: dict[str, str] = {}
    for path, file in modules.items():
        for line, target in _Reads(path, file.read_bytes()).missing(present):
            faults[f"{file}:{line}"] = posixpath.relpath(target, FOLDER) if target.startswith(f"{FOLDER}/") else target
    on_disk = {os.path.realpath(file) for file in shipped.values()} if _seen else set()
    for (name, line), opened in _seen.items():
        # Skip files that do not exist: they were temporary, or are missing from the build too.
        for target in filter(os.path.isfile, sorted(opened - on_disk)):
            faults[f"{name}:{line}"] = target
    for place, target in faults.items():
        yield at(place, _ABSENT.format(file=target, start="Path(__file__).parent"))


class _Reads:
    """The paths that a module's source spells out, as they would be in the browser."""

    def __init__(self, path: str, source: bytes) -> None:
        self._file = f"{FOLDER}/{path}"
        try:
            with warnings.catch_warnings(action="ignore"):
                self._tree = ast.parse(source)
        except (SyntaxError, ValueError):
            self._tree = ast.Module([], [])
        self._nodes = list(ast.walk(self._tree))
        bound = [node.id for node in self._nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
        bound += [node.arg for node in self._nodes if isinstance(node, ast.arg)]
        # Only a name that is bound once in the module is sure to have that value.
        self._values = {
            target.id: node.value
            for node in self._nodes
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
            for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
            if isinstance(target, ast.Name) and bound.count(target.id) == 1
        }

    def missing(self, present: Collection[str]) -> Iterator[tuple[int, str]]:
        # A file that the module writes, or asks about, may well be absent.
        excused = {self._whole(self._subject(call)) for call in self._calls(self._tree) if _writes_or_asks(call)}
        for call in self._calls(self._tree):
            target = self._whole(self._read_by(call))
            if target and target not in present and target not in excused:
                yield call.lineno, target

    def _calls(self, node: ast.AST) -> Iterator[ast.Call]:
        """Those that the browser may run, and whose failure nothing catches."""
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Call):
            yield node
        elif isinstance(node, ast.If) and never_true(node.test):
            children = [*node.orelse]
        elif isinstance(node, ast.Try) and any(not each.type or _names_error(each.type) for each in node.handlers):
            children = [child for child in children if child not in node.body]
        elif isinstance(node, ast.With) and any(_names_error(each.context_expr) for each in node.items):
            children = []
        for child in children:
            yield from self._calls(child)

    def _read_by(self, call: ast.Call) -> str | None:
        name = last_name(call.func)
        if name in _FOR_THE_RULE and len(call.args) >= 2:
            folder, file = self._package(call.args[-2]), self._path(call.args[-1])
            return folder and file and posixpath.join(folder, file)
        return self._subject(call) if name in _READERS else None

    def _subject(self, call: ast.Call) -> str | None:
        if isinstance(call.func, ast.Attribute) and last_name(call.func.value) not in ("path", "io", "gzip", "codecs"):
            return self._path(call.func.value)
        own = self._path(call.func.value) if isinstance(call.func, ast.Attribute) else None
        return own or (self._path(call.args[0]) if call.args else None)

    def _package(self, node: ast.expr) -> str | None:
        if last_name(node) in ("__name__", "__package__"):
            return posixpath.dirname(self._file)
        is_own = isinstance(node, ast.Constant) and self._file.startswith(f"{FOLDER}/{node.value!s}/")
        return f"{FOLDER}/{self._path(node)}" if is_own else None

    def _path(self, node: ast.expr, depth: int = 0) -> str | None:
        def joined(*parts: ast.expr) -> str | None:
            paths = [self._path(part, depth + 1) for part in parts]
            return posixpath.join(*filter(None, paths)) if paths and all(paths) else None

        def above(child: ast.expr, levels: int = 1) -> str | None:
            return (path := joined(child)) and posixpath.join(path, *[".."] * levels)

        match node:
            case _ if depth > 20:
                return None
            case ast.Constant(str(text)):
                return text
            case ast.Name("__file__"):
                return self._file
            case ast.Name(name) if name in self._values:
                return joined(self._values[name])
            case ast.BinOp(left, ast.Div(), right):
                return joined(left, right)
            case ast.Attribute(child, "parent"):
                return above(child)
            case ast.Subscript(ast.Attribute(child, "parents"), ast.Constant(int(level))):
                return above(child, level + 1)
            case ast.Call(function, arguments):
                name = last_name(function) or ""
                is_method = isinstance(function, ast.Attribute) and name in ("resolve", "absolute", "joinpath")
                if isinstance(function, ast.Attribute) and name == "with_name" and arguments:
                    folder, file = above(function.value), joined(*arguments)
                    return folder and file and posixpath.join(folder, file)
                if isinstance(function, ast.Attribute) and is_method:
                    return joined(function.value, *arguments)
                if name in (*_UNCHANGED, *_JOINERS):
                    return joined(*arguments)
                if name in ("dirname", "files") and arguments:
                    return above(arguments[0]) if name == "dirname" else self._package(arguments[0])
        return None

    @staticmethod
    def _whole(path: str | None) -> str | None:
        return path and posixpath.normpath(posixpath.join(FOLDER, path))


def _writes_or_asks(call: ast.Call) -> bool:
    name = last_name(call.func)
    given = (*call.args, *(each.value for each in call.keywords if each.arg == "mode"))
    modes = (each.value for each in given if isinstance(each, ast.Constant) and isinstance(each.value, str))
    writes = name == "open" and any(set(mode) <= set("wax+bt") for mode in modes)
    return writes or name in ("write_text", "write_bytes", *_ASKS_FIRST)


def _names_error(node: ast.expr) -> bool:
    return any(last_name(each) in _CAUGHT for each in ast.walk(node))
