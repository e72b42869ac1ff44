"""What a built site really carries, held against its index of licenses.

When an upgrade fails one of these, find what came with it, add that license from its source, and name it in the index.
"""

import gzip
import json
import re
from collections import Counter
from importlib.resources import files
from pathlib import Path

import pytest

from macros.locations import library_file
from macros.runtime.archives import unpack
from macros.runtime.library import UNUSABLE
from tests.support.sites import CHECKOUT

# What each clue in Pyodide's files is a sign of.
OWNERS = {
    "bzip2": ["BZ2", "bz2"],
    "compiler-rt": ["compiler-rt", "atomic"],
    "Emscripten": ["emscripten", "syscall"],
    "Expat": ["expat"],
    "HACL*": ["hacl"],
    "hiwire": ["hiwire"],
    "libc++abi": ["libcxxabi", "cxa"],
    "libffi": ["ffi", "libffi"],
    "mpdecimal": ["decimal"],
    "musl": ["m", "posix", "pthread"],
    "Pyodide": ["JsProxy", "pyproxy"],
    "Python": ["Py"],
    "zlib": ["ZLIB"],
}
SMALLEST_FAMILY = 15
ICON_SETS = {"material": "Material Design Icons", "octicons": "Octicons", "fontawesome": "Font Awesome"}
OWN_TERMS = re.compile(r"Permission +(to|is)|SPDX-License|Licensed under|Redistribution and use|redistribute")
HOLDER = re.compile(r"(?:Copyright|\(c\))[^\n]*?\d{4},? +(?:by )?([A-Z][\w.'-]+ [A-Z][\w.'-]*)")


@pytest.fixture(scope="module")
def licenses(built_site):
    return {file.name: file.read_text("utf-8-sig") for file in (built_site / "assets/licenses").iterdir()}


@pytest.fixture(scope="module")
def index(licenses):
    return licenses["README.txt"]


@pytest.fixture(scope="module")
def wasm(built_site):
    return (built_site / "assets/python/pyodide.asm.wasm").read_bytes().decode("latin-1")


@pytest.fixture(scope="module")
def library():
    """All of the standard library that an author's rules can bring into a site."""
    stock = unpack(library_file("pyodide/python_stdlib.zip").read_bytes())
    return {path: code.decode() for path, code in stock.items() if not path.startswith(UNUSABLE)}


def test_the_index_lists_the_files_beside_it_and_all_that_they_cover(licenses, index):
    assert set(re.findall(r"^\S+\.txt", index, re.MULTILINE)) == licenses.keys() - {"README.txt"}
    headings = re.findall(r"^### ([^:\n]+)", "".join(licenses.values()), re.MULTILINE)
    names = {name for heading in headings for name in heading.split(", ")}
    assert {"Emscripten", "Expat", "bzip2", "libffi"} <= names
    assert [name for name in names if name not in index] == []


def test_the_index_was_written_for_these_very_versions(index, wasm):
    lock = json.loads(library_file("pyodide/pyodide-lock.json").read_bytes())["info"]
    versions = {
        "Pyodide": json.loads((CHECKOUT / "node_modules/pyodide/package.json").read_bytes())["version"],
        "Python": lock["python"],
        "Emscripten": lock["platform"].removeprefix("emscripten_").replace("_", "."),
        "Expat": re.search(r"expat_([\d.]+)", wasm)[1],
        "zlib": re.search(r"inflate ([\d.]+) Copyright", wasm)[1],
        "bzip2": re.search(r"([\d.]+), \d+-[A-Z][a-z]+-\d{4}", wasm)[1],
    }
    assert [pair for pair in versions.items() if not re.search(r"{} {}[ ,]".format(*pair), index)] == []


def test_every_library_compiled_into_python_is_in_the_index(index, wasm, library):
    script = library_file("pyodide/pyodide.asm.js").read_text("utf-8")
    exported = set(re.findall(r'wasmExports\["_*(\w+)"\]', script))
    families = Counter(re.match(r"Py|[^_]+", name)[0] for name in exported)
    (settings,) = (code for path, code in library.items() if path.startswith("_sysconfigdata"))
    linked = re.search(r"'MODLIBS': '(.*?)'", settings)[1]
    clues = {
        *(family for family, count in families.items() if count >= SMALLEST_FAMILY),
        *re.findall(r"(?:emscripten/system/lib|Modules)/_?([\w-]+)/", wasm + linked),
        *re.findall(r"(?:-l|-sUSE_|\.\./)(\w+)", linked),
    }
    assert clues == {clue for signs in OWNERS.values() for clue in signs}
    assert [name for name in OWNERS if name not in index] == []


def test_every_module_with_terms_of_its_own_has_its_notice(licenses, library):
    notices = licenses["python-parts.txt"] + licenses["python.txt"]
    holders = {holder for code in library.values() if OWN_TERMS.search(code) for holder in HOLDER.findall(code)}
    assert {"Vinay Sajip.", "Taneli Hukkinen", "Ian Bicking"} <= holders
    assert [holder for holder in holders if holder.rstrip(".") not in notices] == []


def test_every_icon_set_that_the_site_draws_from_is_in_the_index(built_site, index):
    shipped = [*built_site.rglob("*.css"), *built_site.rglob("*.svg"), *built_site.glob("en/**/*.html")]
    outline = re.compile(r""" d=["']([^"']{20,})["']""")
    drawn = {path for file in shipped for path in outline.findall(file.read_text("utf-8"))}
    icons = Path(files("material") / "templates/.icons")
    sets = {
        file.relative_to(icons).parts[0]
        for file in icons.glob("*/**/*.svg")
        if drawn.intersection(outline.findall(file.read_text("utf-8")))
    }
    assert sets == ICON_SETS.keys()
    assert [name for name in ICON_SETS.values() if name not in index] == []


def test_every_npm_package_that_a_site_needs_has_a_license(licenses):
    paths = (CHECKOUT / "macros/libraries.txt").read_text("utf-8").split()
    packages = {path.split("/")[path.startswith("@")] for path in paths}
    assert [name for name in packages if not {f"{name}.txt", f"{name.partition('-')[0]}.txt"} & licenses.keys()] == []


def test_the_font_and_the_dice_library_come_with_their_terms(licenses):
    assert "SIL OPEN FONT LICENSE Version 1.1" in licenses["patua-one.txt"]
    assert "Permission is hereby granted" in licenses["icepool.txt"]


def test_the_licenses_stay_light(licenses):
    assert sum(len(gzip.compress(text.encode())) for text in licenses.values()) <= 45_000
