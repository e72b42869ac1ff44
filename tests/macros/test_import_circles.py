"""No script or module imports itself by way of others, not even lazily or for a type."""

import re
from graphlib import CycleError, TopologicalSorter

import grimp
import pytest

from macros.locations import BROWSER
from tests.support.sites import write_files

IMPORT = re.compile(r'(?:\bfrom |\bimport ?\(?)"(\.[^"]+)"')


def import_circle(folder):
    imports = {
        file.resolve(): [(file.parent / path).resolve() for path in IMPORT.findall(file.read_text("utf-8"))]
        for file in folder.rglob("*.js")
    }
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return {file.relative_to(folder.resolve()).as_posix() for file in error.args[1]}
    return None


def test_the_scripts_have_no_circle_of_imports():
    assert import_circle(BROWSER) is None


def test_python_has_no_circle_of_imports():
    graph = grimp.build_graph("macros", "site_calculators", "rules_core", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) - {module} for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 300


@pytest.mark.parametrize(
    "way_back",
    [
        'import { a } from "../a.js";',
        'import "../a.js";',
        'export { a } from "../a.js";',
        'const load = () => import("../a.js");',
        '/** @import { A } from "../a.js" */',
    ],
)
def test_any_kind_of_import_closes_a_circle(tmp_path, way_back):
    write_files(tmp_path, {"a.js": 'import "./b.js";', "b.js": 'import "./c/d.js";', "c/d.js": way_back})
    assert import_circle(tmp_path) == {"a.js", "b.js", "c/d.js"}
