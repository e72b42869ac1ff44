"""The archives that the browser downloads: compiled where that can be done, gzipped, and kept between builds."""

from collections.abc import Callable

import deflate

from macros.cache import cached, fingerprint
from macros.runtime import bridge, generated
from macros.runtime.archives import Files, pack
from macros.runtime.bytecode import compile_files, compile_quickly, compiler, unreadable
from macros.runtime.library import Library
from macros.runtime.packages import Package


class Bundler:
    """A preview starts no other process and compresses little. A build compresses fully, and caches the result."""

    def __init__(self, library: Library, *, preview: bool) -> None:
        self.compiler = compiler(library.python.rpartition(".")[0])
        self._library = library
        self._preview = preview

    def library(self, paths: set[str], ours: Files, entry_points: list[str]) -> bytes:
        def importable() -> Files:
            return {**self._compiled(ours, True), **self._library.read(generated.GENERATORS)}

        ahead = {}
        if self.compiler and not self._preview:
            key = self._library.fingerprint + fingerprint(ours)
            code = generated.generated_by(entry_points, importable, key)
            ahead = {generated.MODULE: code}
        return self._kept(ahead, sorted(paths), lambda: {**self._standard(paths), **self._compiled(ahead, True)})

    def rules(self, files: Files, *, optimize: bool) -> bytes:
        if self._preview:
            return _gzipped(self._compiled(files, optimize), 0)
        return self._kept(files, optimize, lambda: self._compiled(files, optimize))

    def package(self, package: Package, paths: set[str], *, is_generated: bool) -> bytes:
        """With the files of the library that only it needs. A generated one is mostly data, and is not compiled."""

        def contents() -> Files:
            as_they_are = package.files if is_generated else unreadable(package.files)
            others = {path: content for path, content in package.files.items() if path not in as_they_are}
            return {**self._compiled(others, package.is_tested), **as_they_are, **self._standard(paths)}

        if is_generated and self._preview:
            return _gzipped(contents(), 0)
        return self._kept(package.files, (sorted(paths), package.is_tested, is_generated), contents)

    def bridge(self, standard: set[str]) -> bytes:
        paths = self._library.loaded_by(bridge.ROOTS) - standard

        def contents() -> Files:
            files = self._library.read(paths)
            # Another version of Python may not read this source.
            return {path: bridge.without_prose(code) for path, code in files.items()} if self.compiler else files

        return self._kept({}, ("bridge", sorted(paths)), contents)

    def _standard(self, paths: set[str]) -> Files:
        return self._compiled(self._library.read(paths), True)

    def _compiled(self, files: Files, optimize: bool) -> Files:
        if not self.compiler or not files:
            return files
        return compile_quickly(files) if self._preview else compile_files(files, optimize=optimize)

    def _kept(self, files: Files, settings: object, contents: Callable[[], Files]) -> bytes:
        key = repr((self.compiler, self._preview, settings)).encode() + self._library.fingerprint + fingerprint(files)
        return cached(key, lambda: _gzipped(contents(), 1 if self._preview else 12))


def _gzipped(files: Files, level: int) -> bytes:
    """Gzip the whole zip, since many hosts only compress text. A browser unpacks it much faster than Python."""
    return bytes(deflate.gzip_compress(pack(files), level))
