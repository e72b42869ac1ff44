"""Packages that the browser downloads when they are first imported.

Python cannot wait for a download. So the import ends the request, which is made again once the package is there.
"""

import sys
from collections.abc import Mapping, Sequence
from types import FrameType

FOLDER = "/site"
"""Where the script unpacks them, beside the author's rule sets."""

SHARED = ("rules_core", "site_calculators")


class _Absent(BaseException):
    """Not an `Exception`, which code that can do without a package would catch."""


class Downloads:
    """Put around a request. After it, `needed` is the archive to fetch, if the request has to be made again."""

    def __init__(self, archives: Mapping[str, str], authored: Sequence[str]) -> None:
        self.needed: str | None = None
        self._archives = dict(archives)
        self._authored = authored
        self._interrupted: list[str] = []
        self._older: set[str] = set()

    def __enter__(self) -> None:
        if self.needed:
            self.needed = None
            forget_listings()
        sys.meta_path.append(self)

    def __exit__(self, *error: object) -> bool:
        sys.meta_path.remove(self)
        if self.needed and self._interrupted:
            self._forget_half_imported()
        # Whatever else went wrong may have come from the missing package.
        return bool(self.needed)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Python asks this last, for a module that it has found nowhere."""
        if name not in self._archives:
            return
        if not self.needed:
            self.needed = self._archives.pop(name)
            self._interrupted = _being_imported(sys._getframe())
            # Modules are listed in the order in which they came.
            names = list(sys.modules)
            self._older = set(names[: min(map(names.index, self._interrupted), default=0)])
        raise _Absent

    def _forget_half_imported(self) -> None:
        """Python drops a module whose import failed, but keeps those that it led to, which may hold on to it."""
        packages = {name.partition(".")[0] for name in (*self._interrupted, *self._authored)}.difference(SHARED)
        for name in sys.modules.keys() - self._older:
            if name.partition(".")[0] in packages:
                module = sys.modules.pop(name)
                parent, _, child = name.rpartition(".")
                if parent in self._older and getattr(sys.modules.get(parent), child, None) is module:
                    delattr(sys.modules[parent], child)


def forget_listings() -> None:
    """Python caches each folder's listing, which a newly unpacked archive makes stale."""
    for folder in [each for each in sys.path_importer_cache if each.startswith(FOLDER)]:
        del sys.path_importer_cache[folder]


def _being_imported(frame: FrameType | None) -> list[str]:
    names = []
    while frame:
        spec = frame.f_globals.get("__spec__")
        if spec and getattr(spec, "_initializing", False) and spec.name in sys.modules:
            names.append(spec.name)
        frame = frame.f_back
    return names
