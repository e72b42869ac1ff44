"""Python for the browser: Pyodide, its standard library and the site's rules, under assets/python."""

import gzip
import hashlib
import json

from macros.locations import library_file
from macros.progress import Progress
from macros.runtime import generated
from macros.runtime.archives import pack
from macros.runtime.bytecode import can_compile, compile_files
from macros.runtime.library import Library
from macros.runtime.licensing import write_licenses
from macros.runtime.linking import used_exports
from macros.runtime.packages import with_packages
from macros.runtime.rules import Rules
from macros.site import Site
from rules_core.text import Text
from site_calculators.worker import OPERATIONS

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
    "python.crashed": Text(fr="Python s'est arrêté sur une erreur.", en="Python stopped on an error."),
}

# Higher levels take four times as long, to save one part in a hundred.
_COMPRESSION = 6

_SLOWER = Text(
    fr="Sans Python {python} et pyodide-build, le code n'est pas compilé : les calculateurs démarreront moins vite.",
    en="Without Python {python} and pyodide-build, the code is not compiled: the calculators will be slower to start.",
)


def write_runtime(site: Site, progress: Progress) -> None:
    library, rules = Library(), Rules(site)
    rules.check(library)
    (standard, packages), own = with_packages(library, rules.needs(library)), rules.files
    python = json.loads(library_file("pyodide/pyodide-lock.json").read_bytes())["info"]["python"].rpartition(".")[0]
    if can_compile(python):
        standard = {**standard, generated.MODULE: generated.generated_by(own, _entry_points(site), standard)}
        # An author's rules keep their assertions and docstrings, so that they act as they did in the build.
        authored = {path: code for path, code in own.items() if path in rules.authored}
        ours = {path: code for path, code in own.items() if path not in authored}
        own = {**compile_files(ours, optimize=True), **(compile_files(authored, optimize=False) if authored else {})}
        standard = compile_files(standard, optimize=True)
        packages = {name: compile_files(files, optimize=True) for name, files in packages.items()}
    else:
        progress.say(_SLOWER.format(python=python))
    files = {name: library_file(f"pyodide/{name}").read_bytes() for name in ("pyodide.asm.js", "pyodide.asm.wasm")}
    # Gzipped whole, since many hosts only compress text. A browser undoes that much faster than Python would a zip's.
    # Not named .gz, which some hosts would have the browser unpack unasked.
    archives = {"library.bin": standard, "rules.bin": own} | {f"{name}.bin": files for name, files in packages.items()}
    files |= {name: gzip.compress(pack(content), _COMPRESSION, mtime=0) for name, content in archives.items()}
    for name, content in files.items():
        site.write(f"assets/python/{name}", content)
    manifest = {
        "files": {name: _describe(content) for name, content in files.items()},
        "exports": used_exports(files["pyodide.asm.js"].decode()),
        "packages": list(packages),
        "catalog": site.catalog.index,
        "places": site.places,
        "editions": site.editions,
        "house": site.catalog.records(site.house),
    }
    site.write("assets/python/site.json", json.dumps(manifest, ensure_ascii=False, separators=(",", ":")))
    write_licenses(site)


def _entry_points(site: Site) -> list[str]:
    """The modules that the worker imports by name."""
    addresses = (each for kind in site.catalog.index.values() for ids in kind.values() for each in ids.values())
    return sorted({*OPERATIONS.values(), *(module for module, _, _ in addresses)})


def _describe(content: bytes) -> dict[str, object]:
    """What the worker checks a download against."""
    return {"size": len(content), "ending": content[-16:].hex(), "sha256": hashlib.sha256(content).hexdigest()}
