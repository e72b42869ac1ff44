"""Pure-Python packages that the browser only downloads when some code imports them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from macros.runtime.archives import Files
from macros.runtime.distributions import Installed, top_name
from macros.runtime.imports import Scan, scan_all
from macros.runtime.library import Library, candidates

ALWAYS = ("icepool",)
"""Paravent's own dice need these, so no site has to name them."""


class Package(NamedTuple):
    """All that is imported under one name."""

    files: Files
    scans: Mapping[str, Scan]
    is_tested: bool
    """Paravent's tests run it, so it is known to do without docstrings, assertions and the library's tools."""


def read_packages(installed: list[Installed], generated: Mapping[str, Files]) -> dict[str, Package]:
    contents: dict[str, dict[str, bytes]] = {}
    for each in installed:
        for path, file in each.files.items():
            contents.setdefault(top_name(path), {})[path] = file.read_bytes()
        if each.version and each.name not in ALWAYS:
            for name in set(map(top_name, each.files)):
                contents[name].update(_record(each))
    return {
        name: Package(files, scan_all(files), is_tested=name in ALWAYS or name in generated)
        for name, files in sorted({**contents, **generated}.items())
    }


def library_needs(library: Library, standard: set[str], packages: Mapping[str, Package]) -> dict[str, set[str]]:
    """The files of the library that go with each package. Those that cannot are added to `standard`."""
    needs = {}
    for name, package in packages.items():
        imported = {each for found in package.scans.values() for line in found.imports for each in candidates(line)}
        needs[name] = library.part(imported, None if package.is_tested else imported)
        # Python looks for a module beside the rest of its package.
        standard |= {path for path in needs[name] if f"{path.partition('/')[0]}/__init__.py" in standard}
    return {name: paths - standard for name, paths in needs.items()}


def _record(installed: Installed) -> Iterator[tuple[str, bytes]]:
    """Many packages ask `importlib.metadata` for their own version."""
    folder = f"{installed.name.replace('-', '_')}-{installed.version}.dist-info"
    yield (
        f"{folder}/METADATA",
        f"Metadata-Version: 2.1\nName: {installed.name}\nVersion: {installed.version}\n".encode(),
    )
