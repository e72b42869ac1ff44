"""Slow results, kept between builds. The cache is only ever a shortcut: no fault in it stops a build."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

_MOST_ENTRIES = 3000
_MOST_BYTES = 150_000_000
_CHECKSUM_LENGTH = hashlib.sha256().digest_size


def cached(key: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` gives. `key` must hold all that the result depends on, but for Python and `macros.runtime`."""
    name = hashlib.sha256(_toolchain_key() + key).hexdigest()
    entry = _folder() / name
    with suppress(OSError):
        stored = entry.read_bytes()
        checksum, content = stored[:_CHECKSUM_LENGTH], stored[_CHECKSUM_LENGTH:]
        if checksum == _checksum(name, content):
            with suppress(OSError):
                os.utime(entry)
            return content
    content = make()
    with suppress(OSError):
        _store(entry, _checksum(name, content) + content)
    return content


def fingerprint(files: Mapping[str, bytes]) -> bytes:
    """Stands for these files in a key."""
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(f"{path!a} {len(files[path])} ".encode())
        digest.update(files[path])
    return digest.digest()


@cache
def _toolchain_key() -> bytes:
    return sys.version.encode() + fingerprint(
        {f.name: f.read_bytes() for f in Path(__file__).parent.glob("runtime/*.py")}
    )


@cache
def _folder() -> Path:
    return user_cache_path("paravent", appauthor=False) / "runtime"


def _checksum(name: str, content: bytes) -> bytes:
    return hashlib.sha256(name.encode() + content).digest()


def _store(entry: Path, content: bytes) -> None:
    entry.parent.mkdir(parents=True, exist_ok=True)
    _make_room(entry.parent)
    # Renamed once whole, so that a concurrent build never reads half of it.
    with tempfile.TemporaryDirectory(dir=entry.parent.parent) as scratch:
        draft = Path(scratch, entry.name)
        draft.write_bytes(content)
        draft.replace(entry)


@cache
def _make_room(folder: Path) -> None:
    """Drop the entries that were used longest ago. Once in a process is enough."""
    with suppress(OSError), os.scandir(folder) as entries:
        weight = 0
        for count, entry in enumerate(sorted(entries, key=lambda each: -each.stat().st_mtime)):
            weight += entry.stat().st_size
            if count >= _MOST_ENTRIES or weight > _MOST_BYTES:
                Path(entry).unlink()
