"""The site's own code for the browser, checked for imports that would fail there."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from macros.discovery import shipped_rule_sets
from macros.errors import at, raise_all
from macros.locations import PACKAGES
from macros.runtime import packages
from macros.runtime.archives import Files
from macros.runtime.imports import Import, module_name, scan, scan_all
from macros.runtime.library import Library, candidates
from macros.site import Site
from rules_core.errors import quoted
from rules_core.text import Text

_SHARED = ("rules_core", "site_calculators")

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
    "site_calculators et le dossier de chaque jeu de règles.",
    en="the browser will not have the module {module}. It only gets the standard library, rules_core, "
    "site_calculators and the folder of each rule set.",
)


class Rules:
    """The shared packages and the site's rule sets, with their data files."""

    def __init__(self, site: Site) -> None:
        self._shipped_rule_sets = shipped_rule_sets()
        self._origins: dict[str, Path] = {
            file.relative_to(PACKAGES).as_posix(): file
            for package in _SHARED
            for file in sorted(file for kind in ("py", "txt") for file in (PACKAGES / package).rglob(f"*.{kind}"))
            if file.relative_to(PACKAGES).parts[1] not in self._shipped_rule_sets
        }
        self.authored: set[str] = set()
        for code in site.rule_sets:
            files = code.files()
            self._origins |= files
            self.authored |= set() if code.shipped else files.keys()
        self.files: Files = {path: file.read_bytes() for path, file in self._origins.items()}
        ours = scan_all({path: source for path, source in self.files.items() if path not in self.authored})
        self._scans = ours | {
            path: scan(path, self.files[path]) for path in sorted(self.authored) if path.endswith(".py")
        }
        # A folder without __init__.py is a package too.
        self._modules = {name for path in self._scans for name in _with_parents(module_name(path))}

    def check(self, library: Library) -> None:
        raise_all(
            [
                at(f"{self._origins[path]}:{statement.line}", problem)
                for path, found in self._scans.items()
                for statement in found.imports
                if not statement.optional and (problem := self._problem(statement, library))
            ]
        )

    def needs(self, library: Library) -> Files:
        """The part of the library to ship."""
        if any(found.computes_imports for path, found in self._scans.items() if path in self.authored):
            return library.whole()
        codecs = library.codecs_named(text for found in self._scans.values() for text in found.strings)
        untested = self._imported_by(self.authored) if self.authored else None
        return library.part(self._imported_by(self._scans) | codecs, untested)

    def _imported_by(self, paths: Iterable[str]) -> set[str]:
        scans = (self._scans[path] for path in paths if path in self._scans)
        return {name for found in scans for statement in found.imports for name in candidates(statement)}

    def _problem(self, statement: Import, library: Library) -> Text | None:
        for module in candidates(statement):
            top, _, rest = module.partition(".")
            rule_set = rest.partition(".")[0]
            if top in _SHARED and rule_set in self._shipped_rule_sets and f"{top}.{rule_set}" not in self._modules:
                return _NOT_INCLUDED.format(module=quoted(module), rule_set=quoted(rule_set))
        if statement.module in self._modules or statement.module in library:
            return None
        if statement.module.partition(".")[0] in packages.PACKAGES:
            return None
        is_standard = statement.module.partition(".")[0] in sys.stdlib_module_names
        return (_NOT_IN_PYODIDE if is_standard else _NOT_SHIPPED).format(module=quoted(statement.module))


def _with_parents(module: str) -> Iterator[str]:
    while module:
        yield module
        module = module.rpartition(".")[0]
