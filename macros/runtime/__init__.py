"""Python for the browser: Pyodide, its standard library and the site's rules, under assets/python."""

import hashlib
import json
import sys
from collections.abc import Iterator, Mapping
from types import MappingProxyType

from macros.errors import raise_all
from macros.locations import BROWSER
from macros.progress import Progress
from macros.runtime.archives import Files
from macros.runtime.bridge import lock
from macros.runtime.bundles import Bundler
from macros.runtime.data_files import data_faults, watch_reads
from macros.runtime.distributions import Installed, find_installed, top_name
from macros.runtime.library import Library
from macros.runtime.licensing import write_licenses
from macros.runtime.linking import interpreter_files
from macros.runtime.packages import ALWAYS, library_needs, read_packages
from macros.runtime.portability import version_faults
from macros.runtime.rules import Rules
from macros.site import Site
from macros.theme.joining import joined
from rules_core.text import Text
from site_calculators.downloads import SHARED
from site_calculators.worker import OPERATIONS

__all__ = ["WORDS", "watch_reads", "write_runtime"]

WORDS = {
    "python.unsupported": Text(
        fr="Python a besoin de WebAssembly, que ce navigateur bloque ou prend mal en charge. "
        "Le texte, les tables et la recherche fonctionnent toujours.",
        en="Python needs WebAssembly, which this browser blocks or does not fully support. "
        "The text, tables and search still work.",
    ),
    "python.memory": Text(
        fr="Python manque de mémoire. Fermez d'autres onglets ou applications.",
        en="There is not enough memory for Python. Close some other tabs or apps.",
    ),
    "python.download": Text(
        fr="Python n'a pas pu être téléchargé. Vérifiez la connexion.",
        en="Python could not be downloaded. Check the connection.",
    ),
    "python.timeout": Text(fr="Python met trop de temps à répondre.", en="Python is taking too long to answer."),
    "python.stop": Text(fr="Arrêter Python", en="Stop Python"),
    "python.crashed": Text(fr="Python s'est arrêté sur une erreur.", en="Python stopped on an error."),
    "python.nested": Text(
        fr="Python s'est arrêté : trop d'appels sont imbriqués pour ce navigateur (RecursionError).",
        en="Python stopped: calls are nested too deeply for this browser (RecursionError).",
    ),
    "python.nested-at": Text(
        fr="La règle s'est arrêtée ({file}, ligne {line}) : trop d'appels sont imbriqués pour ce navigateur "
        "(RecursionError).",
        en="The rule stopped ({file}, line {line}): calls are nested too deeply for this browser (RecursionError).",
    ),
}

_WORKER_MODULES = ("downloads.js", "disk.js", "interpreter.js", "snapshot.js", "starts.js", "main.js")
_SLOWER = Text(
    fr="Sans Python {python} et pyodide-build, le code n'est pas compilé : les calculateurs démarreront moins vite.",
    en="Without Python {python} and pyodide-build, the code is not compiled: the calculators will be slower to start.",
)


def write_runtime(site: Site, progress: Progress, extra: Mapping[str, Files] = MappingProxyType({})) -> None:
    """`extra` holds packages that the build has generated, by name. Each is downloaded when it is first imported."""
    library, rules = Library(), Rules(site)
    setting = site.project.place("plugins", "paravent", "packages")
    installed = find_installed((*ALWAYS, *site.project.packages), library.python, setting)
    packages = read_packages(installed, extra)
    raise_all([*rules.import_faults(library, packages), *_other_faults(rules, installed, library.python)])

    bundler = Bundler(library, preview=site.preview)
    if not bundler.compiler:
        progress.say(_SLOWER.format(python=library.python.rpartition(".")[0]))
    standard = rules.needs(library)
    needs = library_needs(library, standard, packages)
    authored = {path: content for path, content in rules.files.items() if path in rules.authored}
    ours = {path: content for path, content in rules.files.items() if path not in authored}
    archives = {
        "library": bundler.library(standard, ours, _entry_points(site)),
        "bridge": bundler.bridge(standard),
        "rules": bundler.rules(ours, optimize=True),
        # An author's rules keep their assertions and docstrings, so that they act as they did in the build.
        **({"own-rules": bundler.rules(authored, optimize=False)} if authored else {}),
    }
    names = {name: f"{name}-package" if name.lower() in archives else name for name in packages}
    for name, package in packages.items():
        archives[names[name]] = bundler.package(package, needs[name], is_generated=name in extra)
    files = interpreter_files()
    # Not named .gz, which some hosts would have the browser unpack unasked.
    files |= {f"{name}.bin": content for name, content in archives.items()}
    files["worker.js"] = joined(BROWSER / "python/worker", _WORKER_MODULES).encode()
    for name, content in files.items():
        site.write(f"assets/python/{name}", content)
    manifest: dict[str, object] = {
        "files": {name: _describe(content) for name, content in files.items()},
        "packages": names,
        "authored": sorted(set(map(top_name, authored))),
        "translations": site.languages.downloaded(),
        "catalog": site.catalog.index,
        "places": site.places,
        "editions": site.editions,
        "house": site.catalog.records(site.house),
        "lock": lock(),
    }
    manifest["release"] = hashlib.sha256(json.dumps(manifest).encode()).hexdigest()
    site.write("assets/python/site.json", json.dumps(manifest, ensure_ascii=False, separators=(",", ":")))
    write_licenses(site, installed)


def _other_faults(rules: Rules, installed: list[Installed], python: str) -> Iterator[Text]:
    """What works here, and would not in the browser."""
    modules = rules.authors_modules()
    yield from data_faults(modules, rules.origins | {path: f for each in installed for path, f in each.files.items()})
    major, minor, _ = map(int, python.split("."))
    if sys.version_info[:2] > (major, minor):
        # A distribution says which versions it takes, but a plain folder does not.
        plain = {
            path: f for each in installed if not each.version for path, f in each.files.items() if f.suffix == ".py"
        }
        for file in (modules | plain).values():
            yield from version_faults(file, file.read_bytes(), (major, minor))


def _entry_points(site: Site) -> list[str]:
    """Those of Paravent's own modules that the worker imports by name."""
    addresses = (each for kind in site.catalog.index.values() for ids in kind.values() for each in ids.values())
    modules = (module for module, _, _ in addresses if module.partition(".")[0] in SHARED)
    return sorted({*OPERATIONS.values(), *modules})


def _describe(content: bytes) -> dict[str, object]:
    """What the worker checks a download against."""
    return {"size": len(content), "ending": content[-16:].hex(), "sha256": hashlib.sha256(content).hexdigest()}
