"""Files under one folder, by paths that may come from a damaged record. No link is ever followed."""

import errno
import os
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

_NO_SUCH_NAME = (errno.ENOENT, errno.ENAMETOOLONG, errno.EINVAL)
_WINDOWS_JUNCTION = 0xA0000003


def is_plain(path: str) -> bool:
    """Whether this path can only lead down from its folder, on this system."""
    try:
        return b"\0" not in os.fsencode(path) and all(
            part.strip(". ") and Path(part).name == part for part in path.split("/")
        )
    except UnicodeError:
        return False


def parents(paths: Iterable[str]) -> set[str]:
    return {str(parent) for path in paths for parent in PurePosixPath(path).parents[:-1]}


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root

    def has_file(self, path: str) -> bool:
        return self._reach(path) == (path, stat.S_IFREG)

    def has_folder(self, path: str) -> bool:
        return self._reach(path) == (path, stat.S_IFDIR)

    def obstacle(self, path: str) -> str | None:
        """What keeps a file from being put at this path, if anything does."""
        reached, kind = self._reach(path)
        return reached if kind else None

    def read(self, path: str) -> bytes | None:
        return (self.root / path).read_bytes() if self.has_file(path) else None

    def files(self, folder: str) -> list[str]:
        """Every file under one of its folders, by path from that folder."""
        return sorted(_walk(self.root / folder, "")) if self.has_folder(folder) else []

    def move(self, source: str, target: str) -> None:
        (self.root / target).parent.mkdir(parents=True, exist_ok=True)
        (self.root / source).rename(self.root / target)

    def remove_empty(self, folders: Iterable[str]) -> None:
        for folder in sorted(folders, reverse=True):
            # One that is closed to us does no harm, and must not keep an old site from coming back.
            with suppress(PermissionError):
                if self.has_folder(folder) and not any((self.root / folder).iterdir()):
                    (self.root / folder).rmdir()

    def remove_tree(self, folder: str) -> None:
        if os.name == "nt":
            # There, a read-only file cannot be deleted.
            for path in self.files(folder):
                (self.root / folder / path).chmod(stat.S_IWRITE)
        shutil.rmtree(self.root / folder)

    def _reach(self, path: str) -> tuple[str, int | None]:
        """The first part of the way that is not a real folder, or else its end, and what kind of thing is there."""
        reached, kind = "", None
        for part in path.split("/"):
            reached = f"{reached}/{part}" if reached else part
            if (kind := _kind(f"{self.root}/{reached}")) != stat.S_IFDIR:
                break
        return reached, kind


def _kind(path: Path | str) -> int | None:
    # Unlike `Path.exists`, this never takes a file that cannot be looked at for one that is absent.
    try:
        status = os.lstat(path)
    except OSError as error:
        if error.errno in _NO_SUCH_NAME:
            return None
        raise
    return stat.S_IFLNK if getattr(status, "st_reparse_tag", 0) == _WINDOWS_JUNCTION else stat.S_IFMT(status.st_mode)


def _walk(folder: Path, prefix: str) -> Iterator[str]:
    for entry in folder.iterdir():
        kind = _kind(entry)
        if kind == stat.S_IFDIR:
            yield from _walk(entry, f"{prefix}{entry.name}/")
        elif kind == stat.S_IFREG:
            yield prefix + entry.name
