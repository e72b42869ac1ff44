"""Finding the installed packages that the settings name, with all that they depend on."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.machinery import ModuleSpec
from importlib.metadata import Distribution, distributions
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

from macros.errors import BuildError, at
from rules_core.errors import quoted
from rules_core.text import Text

_COMPILED = re.compile(r"\.(pyd|dylib|dll|so(\.\d+)*)$")
_FOR_TOOLS = (".pyc", ".pyi", ".pth", ".pyx", ".pxd", "/py.typed")
_LICENSE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)", re.IGNORECASE)
_OURS = ("paravent", "rules_core", "site_calculators")

_MISSING = Text(
    fr="le paquet {name} n'est pas installé dans le Python qui construit le site.",
    en="the package {name} is not installed in the Python that builds the site.",
)
_NOT_PURE = Text(
    fr="le paquet {name} contient du code compilé ({file}). Le navigateur n'accepte que des paquets en pur Python.",
    en="the package {name} holds compiled code ({file}). The browser only takes pure-Python packages.",
)
_OTHER_PYTHON = Text(
    fr="le paquet {name} demande Python {wanted}, alors que le navigateur a Python {python}.",
    en="the package {name} needs Python {wanted}, and the browser has Python {python}.",
)
_NEEDED_BY = Text(fr="{problem} Or {name} en dépend.", en="{problem} {name} depends on it.")


@dataclass
class Installed:
    """What pip installs under one name, or else a plain module or folder on Python's path."""

    name: str
    files: dict[str, Path]
    """By path from the folder that they are imported from."""
    version: str | None = None
    licenses: list[Path] = field(default_factory=list)


def find_installed(names: tuple[str, ...], python: str, place: str) -> list[Installed]:
    """Each name is that of a distribution, perhaps with [extras], or one that is imported.

    Dependencies are those of the browser's platform and `python`. A refusal names `place`.
    """
    found: dict[str, Installed] = {}
    seen: set[tuple[str, str]] = set()

    def add(wanted: Requirement, needed_by: str | None) -> None:
        def refusal(problem: Text, **values: str) -> BuildError:
            said = problem.format(name=quoted(wanted.name), **values)
            return BuildError(at(place, _NEEDED_BY.format(problem=said, name=quoted(needed_by)) if needed_by else said))

        if wanted.name in _OURS or (not needed_by and wanted.name.partition(".")[0] in sys.stdlib_module_names):
            return
        sources = list(_sources(wanted.name, may_be_imported=not needed_by))
        if not sources:
            raise refusal(_MISSING)
        for source in sources:
            metadata = source.metadata if isinstance(source, Distribution) else None
            name = canonicalize_name(metadata["Name"]) if metadata else source.name
            if name not in found:
                found[name] = _read(source, name)
            if compiled := next(filter(_COMPILED.search, found[name].files), None):
                raise refusal(_NOT_PURE, file=compiled)
            if not metadata:
                continue
            for needed in metadata.get_all("Requires-Python") or ():
                if not _allows(needed, python):
                    raise refusal(_OTHER_PYTHON, wanted=needed, python=python)
            for extra in ("", *sorted(wanted.extras)):
                if (name, extra) not in seen:
                    seen.add((name, extra))
                    for each in map(Requirement, metadata.get_all("Requires-Dist") or ()):
                        if not each.marker or each.marker.evaluate(_browser(python) | {"extra": extra}):
                            add(each, needed_by or wanted.name)

    for name in names:
        try:
            # A module's name may start with an underscore, which a distribution's may not.
            wanted = Requirement("module" if name.isidentifier() else name)
        except InvalidRequirement:
            raise BuildError(at(place, _MISSING.format(name=quoted(name)))) from None
        wanted.name = name if name.isidentifier() else wanted.name
        add(wanted, None)
    return list(found.values())


def is_installed(module: str) -> bool:
    return _spec(module) is not None


def _browser(python: str) -> dict[str, str]:
    return {
        "implementation_name": "cpython",
        "implementation_version": python,
        "os_name": "posix",
        "platform_machine": "wasm32",
        "platform_python_implementation": "CPython",
        "platform_system": "Emscripten",
        "python_full_version": python,
        "python_version": python.rpartition(".")[0],
        "sys_platform": "emscripten",
    }


def _allows(versions: str, python: str) -> bool:
    try:
        return python in SpecifierSet(versions)
    except InvalidSpecifier:
        return True


def _sources(name: str, *, may_be_imported: bool) -> Iterator[Distribution | ModuleSpec]:
    if named := next(iter(distributions(name=name)), None):
        yield named
    elif may_be_imported and (spec := _spec(name.partition(".")[0])):
        # `packages_distributions` would take ten times as long.
        recorded = re.compile(rf"^{re.escape(name.replace('.', '/'))}[/.]", re.MULTILINE)
        places = [*(spec.submodule_search_locations or [spec.origin or ""])]
        folders = [str(Path(place).parent) for place in places]
        owners = [each for each in distributions(path=folders) if recorded.search(each.read_text("RECORD") or "")]
        yield from sorted(owners, key=lambda each: each.name)
        if not owners:
            yield spec


def _spec(module: str) -> ModuleSpec | None:
    try:
        return find_spec(module) if module.isidentifier() else None
    except (ImportError, ValueError):
        return None


def _read(source: Distribution | ModuleSpec, name: str) -> Installed:
    if isinstance(source, ModuleSpec):
        return Installed(name, _useful(_on_disk(source)))
    recorded = {file.as_posix(): Path(str(file.locate())) for file in source.files or ()}
    files = _useful(recorded)
    # An editable install records no code of its own, and neither do some systems' packages.
    if not source.read_text("RECORD") or re.search(r'"editable": *true', source.read_text("direct_url.json") or ""):
        modules = (source.read_text("top_level.txt") or name.replace("-", "_")).split()
        files = _useful(
            {path: file for each in filter(None, map(_spec, modules)) for path, file in _on_disk(each).items()}
        )
    return Installed(name, files, source.version, [file for path, file in recorded.items() if _LICENSE.search(path)])


def _on_disk(spec: ModuleSpec) -> dict[str, Path]:
    if spec.submodule_search_locations is None:
        return {Path(spec.origin).name: Path(spec.origin)} if spec.origin else {}
    return {
        f"{spec.name}/{file.relative_to(folder).as_posix()}": file
        for folder in map(Path, spec.submodule_search_locations)
        for file in folder.rglob("*")
    }


def _useful(files: dict[str, Path]) -> dict[str, Path]:
    """Leaves out programs, pip's records, hidden files, and what only type checkers and compilers read."""
    return {
        path: file
        for path, file in sorted(files.items())
        if (top_name(path).isidentifier() or _COMPILED.search(path))
        and "/." not in f"/{path}"
        and not path.endswith(_FOR_TOOLS)
        and file.is_file()
    }


def top_name(path: str) -> str:
    """The name under which a file's package is imported."""
    return path.partition("/")[0].removesuffix(".py")
