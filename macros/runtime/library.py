"""The browser's standard library: what it holds, and the part of it that a site needs."""

import encodings.aliases
import hashlib
import io
import json
import zipfile
from collections.abc import Iterable, Iterator
from functools import cached_property

from macros.cache import cached
from macros.locations import library_file
from macros.runtime import generated
from macros.runtime.archives import Files, unpack
from macros.runtime.imports import Import, module_name, scan_all

# These two lists describe Pyodide's build, and a test holds them against it.
BUILT_IN = frozenset(
    """_abc _ast _asyncio _bisect _blake2 _bz2 _codecs _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr
    _codecs_tw _collections _contextvars _csv _ctypes _datetime _decimal _elementtree _functools _heapq _imp _io _json
    _locale _lsprof _md5 _multibytecodec _opcode _operator _pickle _posixsubprocess _queue _random _sha1 _sha2 _sha3
    _signal _socket _sre _stat _statistics _string _struct _suggestions _symtable _sysconfig _thread _tokenize
    _tracemalloc _typing _warnings _weakref _zoneinfo array atexit binascii builtins cmath errno faulthandler gc
    itertools marshal math mmap posix pyexpat select sys time unicodedata zlib""".split()  # noqa: SIM905
)
UNUSABLE = ("_pyodide", "pyodide", "_pyrepl", "antigravity", "pty", "tty", "webbrowser")
"""In the archive, but they need a terminal, or the bridge to JavaScript that only the fallback loads."""

# Inside the interpreter already: their imports count, but their files are never read.
_FROZEN = frozenset(
    """abc codecs io _collections_abc _sitebuiltins genericpath ntpath posixpath os site stat runpy zipimport
    importlib.util importlib.machinery importlib._bootstrap importlib._bootstrap_external""".split()  # noqa: SIM905
)
_ALIASES = ("os.path", "collections.abc")
_INTERPRETER_NEEDS = (
    "encodings.utf_8",
    "encodings.ascii",
    "encodings.latin_1",
    "_pylong",
    "warnings",
    "copyreg",
    "_generated_code",
)
# Imports that are made from C, or by a computed name.
_UNSEEN = {
    "time": ("_strptime",),
    "_datetime": ("_strptime",),
    "_decimal": ("numbers", "collections.abc", "contextvars"),
    "_pickle": ("_compat_pickle", "functools"),
    "_elementtree": ("copy", "xml.etree.ElementPath"),
    "_asyncio": ("asyncio",),
    "_zoneinfo": ("zoneinfo",),
    "_typing": ("typing",),
    "sysconfig": ("_sysconfigdata__emscripten_wasm32-emscripten",),
}
_COMMAND_LINES = ("main", "_main", "test", "_test", "_test_generator", "_parse_args")
# The library turns to these for services that Paravent's own code never asks for, or when C code is missing.
_TOOLS = frozenset(
    """_py_abc _pydatetime ast dis hashlib html.entities importlib.abc importlib.metadata importlib.readers inspect
    ipaddress logging subprocess threading tokenize traceback tracemalloc""".split()  # noqa: SIM905
)
# Many modules import `time` but few call `time.strptime`, so `_strptime` is not shipped for them all.
_TIME_MODULE = "time"


class Library:
    """Its parts are sets of paths: with a warm cache, no file has to be unpacked."""

    def __init__(self) -> None:
        self.python: str = json.loads(library_file("pyodide/pyodide-lock.json").read_bytes())["info"]["python"]
        self._archive = library_file("pyodide/python_stdlib.zip").read_bytes()
        self.fingerprint = hashlib.sha256(self._archive).digest()
        with zipfile.ZipFile(io.BytesIO(self._archive)) as stock:
            paths = [generated.MODULE, *(path for path in stock.namelist() if path.endswith(".py"))]
        self._stock = {module_name(path): path for path in paths}
        self._paths = {name: path for name, path in self._stock.items() if name.partition(".")[0] not in UNUSABLE}
        self._scanned: dict[str, list[Import]] = {}

    @cached_property
    def _files(self) -> Files:
        return generated.with_lookups(unpack(self._archive))

    def read(self, paths: Iterable[str]) -> Files:
        return {path: self._files[path] for path in sorted(paths)}

    def __contains__(self, module: str) -> bool:
        return module in self._paths or module in BUILT_IN or module in _ALIASES

    def codecs_named(self, strings: Iterable[str]) -> set[str]:
        names = {encodings.normalize_encoding(text.lower()) for text in set(strings)}
        return {f"encodings.{encodings.aliases.aliases.get(name, name)}" for name in names} & self._paths.keys()

    def whole(self) -> set[str]:
        return self._paths_of(self._paths)

    def part(self, wanted: Iterable[str], untested: Iterable[str] | None) -> set[str]:
        """These modules and all that they import, even inside their functions.

        `untested` holds those that an author's code imports, if there is any. Paravent's tests have never run it, so
        it also gets every codec, the rest of each package that it names, and the tools that those may turn to.
        """
        ours = sorted({module for module in (*wanted, *_INTERPRETER_NEEDS) if module in self})
        named = set() if untested is None else {"encodings", *untested}
        theirs = sorted(module for module in {*named, *self._submodules(named)} if module in self)
        key = repr((ours, theirs)).encode() + self.fingerprint

        def reach() -> bytes:
            return json.dumps([*self._reach(ours, with_tools=False), *self._reach(theirs, with_tools=True)]).encode()

        return self._paths_of(json.loads(cached(key, reach)))

    def loaded_by(self, roots: Iterable[str]) -> set[str]:
        """These modules and what importing them imports, whether or not a rule could use it."""

        def reach() -> bytes:
            reached: set[str] = set()
            waiting = list(roots)
            while waiting:
                module = waiting.pop()
                if module not in reached and module in self._stock:
                    reached.add(module)
                    statements = (each for each in self._imports(self._stock[module]) if not each.function)
                    waiting += [module.rpartition(".")[0], *(name for each in statements for name in candidates(each))]
            return json.dumps(sorted(reached - _FROZEN)).encode()

        return {self._stock[module] for module in json.loads(cached(repr(roots).encode() + self.fingerprint, reach))}

    def _submodules(self, packages: set[str]) -> Iterator[str]:
        prefixes = tuple(f"{package}." for package in packages)
        return (module for module in self._paths if module.startswith(prefixes) and "__main__" not in module)

    def _paths_of(self, modules: Iterable[str]) -> set[str]:
        return {self._paths[module] for module in modules if module in self._paths and module not in _FROZEN}

    def _reach(self, roots: list[str], *, with_tools: bool) -> list[str]:
        reached: set[str] = set()
        waiting = [*roots, *([] if _TIME_MODULE not in roots else _UNSEEN[_TIME_MODULE])]
        while waiting:
            module = waiting.pop()
            if module not in reached and module in self:
                reached.add(module)
                waiting += self._needs(module, with_tools)
        return sorted(reached)

    def _needs(self, module: str, with_tools: bool) -> Iterator[str]:
        yield module.rpartition(".")[0]
        if with_tools or module != _TIME_MODULE:
            yield from _UNSEEN.get(module, ())
        if path := self._paths.get(module):
            for each in self._imports(path):
                is_tool = each.module in _TOOLS and (each.function or each.optional)
                if each.function not in _COMMAND_LINES and (with_tools or not is_tool):
                    yield from candidates(each)

    def _imports(self, path: str) -> list[Import]:
        if path not in self._scanned:
            self._scanned[path] = scan_all({path: self._files[path]})[path].imports
        return self._scanned[path]


def candidates(statement: Import) -> list[str]:
    """The modules that a statement may load."""
    return [statement.module, *(f"{statement.module}.{name}" for name in statement.names)]
