"""The site's own code for the browser, checked for imports that would fail there."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from macros.discovery import shipped_rule_sets
from macros.errors import at
from macros.locations import PACKAGES
from macros.runtime.archives import Files
from macros.runtime.distributions import is_installed
from macros.runtime.imports import Import, module_name, scan_all
from macros.runtime.library import Library, candidates
from macros.runtime.packages import Package
from macros.site import Site
from rules_core.errors import quoted
from rules_core.text import SPACE, Text
from site_calculators.downloads import SHARED

_NOT_IN_PYODIDE = Text(
    fr="le navigateur n'aura pas le module {module} : cette partie de la bibliothèque standard lui manque.",
    en="the browser will not have the module {module}: its Python lacks this part of the standard library.",
)
_NOT_INCLUDED = Text(
    fr="le navigateur n'aura pas le module {module} : ajoutez {rule_set} aux jeux de règles de mkdocs.yml.",
    en="the browser will not have the module {module}: add {rule_set} to the rule sets in mkdocs.yml.",
)
_NOT_SHIPPED = Text(
    fr="le navigateur n'aura pas le module {module}. Il ne reçoit que la bibliothèque standard, rules_core, "
    "site_calculators, le dossier de chaque jeu de règles et les paquets que nomme mkdocs.yml.",
    en="the browser will not have the module {module}. It only gets the standard library, rules_core, "
    "site_calculators, the folder of each rule set and the packages that mkdocs.yml names.",
)
_NAME_IT = Text(
    fr="Si ce paquet est en pur Python, ajoutez {package} au réglage packages.",
    en="If it is pure Python, add {package} to the packages setting.",
)
_INSTALL_IT = Text(
    fr="Installez le paquet qui fournit {package}, puis ajoutez-le au réglage packages.",
    en="Install the package that provides {package}, then add it to the packages setting.",
)
_IMPORTS = Text(fr="{importer} importe {module}, mais {problem}", en="{importer} imports {module}, but {problem}")


class Rules:
    """The shared packages and the site's rule sets, with their data files."""

    def __init__(self, site: Site) -> None:
        self._shipped_rule_sets = shipped_rule_sets()
        self.origins: dict[str, Path] = {
            file.relative_to(PACKAGES).as_posix(): file
            for package in SHARED
            for file in sorted(file for kind in ("py", "txt") for file in (PACKAGES / package).rglob(f"*.{kind}"))
            if file.relative_to(PACKAGES).parts[1] not in self._shipped_rule_sets
        }
        self.authored: set[str] = set()
        generated: dict[str, bytes] = {}
        for code in site.rule_sets:
            replaced = {each.file: each.path for each in code.data_modules}
            files = {replaced.get(file, path): file for path, file in code.files().items()}
            generated |= {each.path: each.source for each in code.data_modules}
            self.origins |= files
            self.authored |= set() if code.shipped else files.keys()
        self.files: Files = {path: generated.get(path) or file.read_bytes() for path, file in self.origins.items()}
        self._scans = scan_all(self.files)
        # A folder without __init__.py is a package too.
        self._modules = {name for path in self._scans for name in _with_parents(module_name(path))}

    def authors_modules(self) -> dict[str, Path]:
        return {path: self.origins[path] for path in sorted(self.authored) if self.origins[path].suffix == ".py"}

    def import_faults(self, library: Library, packages: Mapping[str, Package]) -> Iterator[Text]:
        inside = {module_name(path): found for each in packages.values() for path, found in each.scans.items()}
        followed: set[str] = set()

        def problems(statement: Import) -> Iterator[Text]:
            """Its own, then those of the imports that a package is sure to make for it."""
            if problem := self._problem(statement, library, packages):
                yield problem
            for module in (each for name in candidates(statement) for each in _with_parents(name)):
                if module in inside and module not in followed:
                    followed.add(module)
                    for further in (each for each in inside[module].imports if each.always):
                        if problem := self._problem(further, library, packages):
                            yield _IMPORTS.format(importer=module, module=further.module, problem=problem)
                        else:
                            yield from problems(further)

        for path, found in self._scans.items():
            for statement in found.imports:
                if not statement.optional:
                    yield from (at(f"{self.origins[path]}:{statement.line}", each) for each in problems(statement))

    def needs(self, library: Library) -> set[str]:
        """The part of the library to ship."""
        if any(found.computes_imports for path, found in self._scans.items() if path in self.authored):
            return library.whole()
        codecs = library.codecs_named(text for found in self._scans.values() for text in found.strings)
        untested = self._imported_by(self.authored) if self.authored else None
        return library.part(self._imported_by(self._scans) | codecs, untested)

    def _imported_by(self, paths: Iterable[str]) -> set[str]:
        scans = (self._scans[path] for path in paths if path in self._scans)
        return {name for found in scans for statement in found.imports for name in candidates(statement)}

    def _problem(self, statement: Import, library: Library, packages: Mapping[str, Package]) -> Text | None:
        for module in candidates(statement):
            top, _, rest = module.partition(".")
            rule_set = rest.partition(".")[0]
            if top in SHARED and rule_set in self._shipped_rule_sets and f"{top}.{rule_set}" not in self._modules:
                return _NOT_INCLUDED.format(module=quoted(module), rule_set=quoted(rule_set))
        if statement.module in self._modules or statement.module in library:
            return None
        top = statement.module.partition(".")[0]
        if top in packages:
            return None
        if top in sys.stdlib_module_names:
            return _NOT_IN_PYODIDE.format(module=quoted(statement.module))
        problem = _NOT_SHIPPED.format(module=quoted(statement.module))
        if top in ("", "macros") or top in self._modules:
            return problem
        return SPACE.join([problem, (_NAME_IT if is_installed(top) else _INSTALL_IT).format(package=quoted(top))])


def _with_parents(module: str) -> Iterator[str]:
    while module:
        yield module
        module = module.rpartition(".")[0]
