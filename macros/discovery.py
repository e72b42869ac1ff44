"""Importing a site's rule sets, and finding all that they declare."""

import pkgutil
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

from macros.collections.model import Collection
from macros.collections.reading import read_collections
from macros.errors import BuildError, at, blaming
from macros.glossaries import DECLARED, DataModule, read_data_modules
from macros.locations import PACKAGES, SHIPPED_SITE
from macros.project import Project
from rules_core.declarations import Declaration, RuleSet
from rules_core.errors import quoted
from rules_core.tables import Table
from rules_core.text import Text
from site_calculators.catalog import Address, Catalog, Index
from site_calculators.declarations import Calculator
from site_calculators.screen.declarations import Tracker

# Their ids are in addresses, commands or readers' storage, so no two rule sets may share one.
_UNIQUE_IN_A_SITE = (RuleSet, Table, Calculator, Tracker)
DICE = "dice"
"""The id of the calculator that every site has, and its page's name. In the catalog, its rule set is an empty name."""


@dataclass(frozen=True)
class RuleSetCode:
    """A rule set's packages: two for a shipped one, and one beside mkdocs.yml for an author's."""

    id: str
    shipped: bool
    packages: dict[str, Path]
    modules: tuple[ModuleType, ...]
    data_modules: tuple[DataModule, ...]
    """What its glossary.yml and summary.yml become. The browser gets these in their place."""

    def files(self) -> dict[str, Path]:
        """Its code and data, by path from the folder that they are imported from."""
        return {
            f"{package.replace('.', '/')}/{file.relative_to(folder).as_posix()}": file
            for package, folder in self.packages.items()
            for file in sorted(folder.rglob("*"))
            if file.is_file()
            and not any(part.startswith((".", "__pycache__")) for part in file.relative_to(folder).parts)
        }


def shipped_rule_sets() -> list[str]:
    """A shipped rule set is a package of `rules_core` that has a folder of pages."""
    packages = sorted(path.parent.name for path in PACKAGES.glob("rules_core/*/__init__.py"))
    return [name for name in packages if (SHIPPED_SITE / "docs" / "en" / name).is_dir()]


def package_folders(project: Project, name: str) -> dict[str, Path]:
    own = project.folder / name
    if name.isidentifier() and (own / "__init__.py").is_file():
        return {name: own}
    if name in shipped_rule_sets():
        return {f"{top}.{name}": PACKAGES / top / name for top in ("rules_core", "site_calculators")}
    problem = Text(
        fr="le jeu de règles {name} est introuvable. Indiquez l'un de ceux de Paravent ({shipped}), "
        "ou un dossier voisin de ce fichier qui contient un __init__.py.",
        en="there is no rule set {name}. Name one of Paravent's ({shipped}), "
        "or a folder beside this file that holds an __init__.py.",
    )
    place = project.place("plugins", "paravent", "rule_sets")
    raise BuildError(at(place, problem.format(name=quoted(name), shipped=shipped_rule_sets())))


def discover(
    project: Project, collections: Mapping[str, Collection] | None = None
) -> tuple[Catalog, list[RuleSetCode]]:
    index: Index = {}
    rule_sets: list[RuleSetCode] = []
    if collections is None:
        collections = read_collections(project, faults := project.new_faults())
        faults.stop_if_fatal()
    for collection in collections.values():
        collection.install()
        # Like the dice roller, a collection belongs to no rule set.
        index.setdefault(Table.__name__, {}).setdefault("", {})[collection.table.id] = (
            collection.package,
            "TABLE",
            None,
        )
    seen = {id(collection.table) for collection in collections.values()}
    for name in project.rule_sets:
        packages = package_folders(project, name)
        shipped = name not in packages
        if not shipped and str(project.folder) not in sys.path:
            sys.path.append(str(project.folder))
        modules = tuple(module for package, folder in packages.items() for module in _modules(package, folder))
        found = [pair for module in modules for pair in _declarations(module, seen)]
        identities = [declaration.id for declaration, _ in found if isinstance(declaration, RuleSet)]
        if len(identities) != 1:
            problem = Text(fr="il faut déclarer un RuleSet, et un seul.", en="exactly one RuleSet must be declared.")
            raise BuildError(at(next(iter(packages.values())) / "__init__.py", problem))
        data_modules = read_data_modules(*next(iter(packages.items())), by_short_name(modules), project.languages)
        for declaration, address in [*found, *(pair for each in data_modules for pair in _declared_as_data(each))]:
            _add(index, identities[0], declaration, address)
        rule_sets.append(RuleSetCode(identities[0], shipped, packages, modules, data_modules))
    if not _has_own_dice(project, Catalog(index)):
        index.setdefault(Calculator.__name__, {})[""] = {DICE: ("site_calculators.dice.calculator", "dice", None)}
    return Catalog(index), rule_sets


def _has_own_dice(project: Project, catalog: Catalog) -> bool:
    """Whether the author has taken the dice roller's id, or its address for a page that does not show it."""
    folders = [project.docs, *map(project.docs_of, project.languages)]
    names = (f"{stem}{suffix}" for stem in (DICE, f"{DICE}/index", f"{DICE}/README") for suffix in (".md", ".markdown"))
    pages = [page for name in names for folder in folders if (page := folder / name).is_file()]
    shown = re.compile(rf"""calculator\(\s*["']{DICE}["']""".encode())
    return DICE in catalog.ids(Calculator) or any(not shown.search(page.read_bytes()) for page in pages)


def by_short_name(modules: Sequence[ModuleType]) -> dict[str, ModuleType]:
    """As pages and data files name them. Where a rule and its calculator have the same name, it is the rule's."""
    return {module.__name__.rpartition(".")[2]: module for module in reversed(modules)}


def declaring_file(catalog: Catalog, kind: type[Declaration], id: str, rule_set: str | None = None) -> str:
    """For an entry of glossary.yml or summary.yml, this is followed by a colon and its line."""
    module = catalog.index[kind.__name__][catalog.rule_set_of(kind, id, rule_set)][id][0]
    return _data_line(module, id) or getattr(sys.modules[module], "__file__", None) or id


def _data_line(module: str, id: str) -> str | None:
    line = getattr(sys.modules.get(module), "__lines__", {}).get(id)
    return f"{sys.modules[module].__file__}:{line}" if line else None


def _modules(package: str, folder: Path) -> list[ModuleType]:
    with blaming(folder):
        top = import_module(package)
        if Path(top.__file__ or "").resolve().parent != folder.resolve():
            problem = Text(
                fr="Python connaît déjà un module {name} : renommez ce dossier.",
                en="Python already has a module named {name}: rename this folder.",
            )
            raise BuildError(at(folder, problem.format(name=package)))
        return [top, *(import_module(found.name) for found in pkgutil.walk_packages([str(folder)], f"{package}."))]


def _declarations(module: ModuleType, seen: set[int]) -> Iterator[tuple[Declaration, Address]]:
    for attribute, value in vars(module).items():
        items = enumerate(value) if isinstance(value, tuple) else [(None, value)]
        for position, item in items:
            if isinstance(item, Declaration) and id(item) not in seen:
                seen.add(id(item))
                yield item, (module.__name__, attribute, position)


def _declared_as_data(module: DataModule) -> Iterator[tuple[Declaration, Address]]:
    module.install()
    for position, declaration in enumerate(getattr(sys.modules[module.name], DECLARED)):
        yield declaration, (module.name, DECLARED, position)


def _add(index: Index, rule_set: str, declaration: Declaration, address: Address) -> None:
    kind = type(declaration).__name__
    by_rule_set = index.setdefault(kind, {})
    own = by_rule_set.setdefault(rule_set, {})
    for taken in by_rule_set.values() if isinstance(declaration, _UNIQUE_IN_A_SITE) else [own]:
        if declaration.id in taken:
            problem = Text(
                fr="{kind} {id} est déjà déclaré dans {other}.",
                en="{kind} {id} is already declared in {other}.",
            ).format(
                kind=kind,
                id=quoted(declaration.id),
                other="mkdocs.yml" if taken is by_rule_set.get("") else taken[declaration.id][0],
            )
            raise BuildError(at(_data_line(address[0], declaration.id) or address[0], problem))
    own[declaration.id] = address
