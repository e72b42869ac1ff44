"""Pure-Python packages that the browser only downloads when some code imports them."""

from importlib.util import find_spec
from pathlib import Path

from macros.runtime.archives import Files
from macros.runtime.imports import scan_all
from macros.runtime.library import Library, candidates

PACKAGES = ("icepool",)


def package_files(name: str) -> Files:
    spec = find_spec(name)
    if not spec or not spec.origin:
        raise ModuleNotFoundError(f"The package {name} is not installed", name=name)
    folder = Path(spec.origin).parent
    return {file.relative_to(folder.parent).as_posix(): file.read_bytes() for file in sorted(folder.rglob("*.py"))}


def with_packages(library: Library, standard: Files) -> tuple[Files, dict[str, Files]]:
    """The library that every start loads, and each package with the rest of the library that it needs."""
    packages: dict[str, Files] = {}
    for name in PACKAGES:
        own = package_files(name)
        statements = (each for found in scan_all(own).values() for each in found.imports)
        imported = {module for each in statements for module in candidates(each)}
        needed = {path: code for path, code in library.part(imported, None).items() if path not in standard}
        # Python looks for a module beside the rest of its package.
        apart = {path: code for path, code in needed.items() if f"{path.partition('/')[0]}/__init__.py" not in standard}
        standard = {**standard, **{path: code for path, code in needed.items() if path not in apart}}
        packages[name] = {**own, **apart}
    return standard, packages
