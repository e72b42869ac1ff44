"""The archives that the browser downloads: compiled where that can be done, gzipped, and kept between builds."""

import gzip
from collections.abc import Callable

from macros.runtime import generated
from macros.runtime.archives import Files, pack
from macros.runtime.bytecode import compile_files, compile_quickly, compiler, unreadable
from macros.runtime.cache import cached, fingerprint
from macros.runtime.library import Library
from macros.runtime.packages import Package

# Higher levels take four times as long, to save one part in a hundred.
_COMPRESSION = 6


class Bundler:
    """For a preview, an edit to a rule starts no other process and compresses nothing."""

    def __init__(self, library: Library, *, preview: bool) -> None:
        self.compiler = compiler(library.python.rpartition(".")[0])
        self._library = library
        self._preview = preview

    def library(self, paths: set[str], rules: Files, entry_points: list[str]) -> bytes:
        ahead = {}
        if self.compiler and not self._preview:
            code = generated.generated_by(rules, entry_points, self._library.read, self._library.fingerprint)
            ahead = {generated.MODULE: code}
        return self._kept(ahead, sorted(paths), lambda: {**self._standard(paths), **self._compiled(ahead, True)})

    def rules(self, files: Files, *, optimize: bool) -> bytes:
        if self._preview:
            return _gzipped(compile_quickly(files) if self.compiler else files, 0)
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

    def _standard(self, paths: set[str]) -> Files:
        return self._compiled(self._library.read(paths), True)

    def _compiled(self, files: Files, optimize: bool) -> Files:
        return compile_files(files, optimize=optimize) if self.compiler and files else files

    def _kept(self, files: Files, settings: object, contents: Callable[[], Files]) -> bytes:
        key = repr((self.compiler, settings)).encode() + self._library.fingerprint + fingerprint(files)
        return cached(key, lambda: _gzipped(contents(), _COMPRESSION))


def _gzipped(files: Files, level: int) -> bytes:
    """Whole, since many hosts only compress text. A browser undoes that much faster than Python would a zip's."""
    return gzip.compress(pack(files), level, mtime=0)
