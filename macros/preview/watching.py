"""Noticing which files have changed. They are polled, since shared and virtual disks send no events."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

_IGNORED_FOLDERS = ("__pycache__", "node_modules")
# What editors write beside a file while it is open.
_EDITORS_ENDINGS = ("~", ".swp", ".swx", ".tmp", ".crswap", "#", "___jb_tmp___", "___jb_old___", "4913", ".DS_Store")
_DEEPEST = 30

Stamps = dict[str, tuple[int, int]]


class Watcher:
    def __init__(self) -> None:
        self.roots: set[Path] = set()
        self._stamps: Stamps = {}

    def add(self, paths: Iterable[Path]) -> None:
        """Files or folders, which need not exist yet."""
        for path in sorted(each.absolute() for each in paths):
            if not any(map(path.is_relative_to, self.roots)):
                self.roots.add(path)
                self._stamps = dict(_stamps(str(path))) | self._stamps

    def changes(self) -> set[Path]:
        """The files that were written, made or removed since the last call."""
        before, self._stamps = self._stamps, {path: stamp for root in self.roots for path, stamp in _stamps(str(root))}
        return {Path(path) for path, _ in before.items() ^ self._stamps.items()}


def _stamps(path: str, depth: int = 0) -> Iterator[tuple[str, tuple[int, int]]]:
    # A file may go at any moment.
    with suppress(OSError):
        if not depth and not os.path.isdir(path):  # noqa: PTH112
            yield path, _stamp(os.stat(path))  # noqa: PTH116
            return
        for entry in list(os.scandir(path)):
            with suppress(OSError):
                if not entry.is_dir():
                    if not entry.name.endswith(_EDITORS_ENDINGS) and not entry.name.startswith(("~$", ".~", ".#")):
                        yield entry.path, _stamp(entry.stat())
                elif not entry.name.startswith(".") and entry.name not in _IGNORED_FOLDERS and depth < _DEEPEST:
                    yield from _stamps(entry.path, depth + 1)


def _stamp(status: os.stat_result) -> tuple[int, int]:
    return status.st_mtime_ns, status.st_size
