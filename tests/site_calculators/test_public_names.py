"""The rule sets that ship are written as an author's would be: with their own modules and the public names alone."""

import ast
import sys
from importlib import import_module

import pytest

from tests.support.sites import CHECKOUT

PUBLIC = {name: import_module(name).__all__ for name in ("rules_core", "site_calculators", "site_calculators.screen")}
STARTER = CHECKOUT / "macros/starter/skyships"
RULE_SETS = [
    folder for folder in (CHECKOUT / "site_calculators").iterdir() if (CHECKOUT / "docs/en" / folder.name).is_dir()
]


def imports(source):
    """Each module that is imported, with each name taken from it."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (("." * node.level + (node.module or ""), alias.name) for alias in node.names)


def private_imports(source, rule_set):
    own = (f"{rule_set}.", f"rules_core.{rule_set}.", f"site_calculators.{rule_set}.")
    return [
        (module, name)
        for module, name in imports(source)
        if module.partition(".")[0] not in sys.stdlib_module_names
        and not f"{module}.".startswith(own)
        and name not in PUBLIC.get(module, ())
    ]


@pytest.mark.parametrize("folder", [*RULE_SETS, STARTER], ids=lambda folder: folder.name)
def test_a_rule_set_imports_only_its_own_modules_and_public_names(folder):
    found = {path.name: private_imports(path.read_text("utf-8"), folder.name) for path in folder.glob("*.py")}
    assert found
    assert {name: private for name, private in found.items() if private} == {}


def test_all_four_rule_sets_are_checked():
    assert {folder.name for folder in RULE_SETS} >= {"actions", "rigger", "structures", "vehicles"}


@pytest.mark.parametrize(
    "line",
    [
        "from site_calculators.fields import Integer",
        "from site_calculators import evaluation",
        "from rules_core.vehicles import damage",
        "import rules_core.parsing",
    ],
)
def test_a_private_import_is_noticed(line):
    assert private_imports(line, "rigger")
