"""Every wording in the code is checked before it runs, in whichever branch it stands."""

import ast
import textwrap

import pytest

from macros.project import load_project
from macros.translations.code import code_faults, read_code
from tests.support.sites import CHECKOUT, copy_checkout, edit, refusal, write_files

CALCULATORS = "skyships/calculators.py"
HOPELESS = "il perd {lost} {lost:point|points} de Coque"


def line_of(file, words):
    return next(number for number, line in enumerate(file.read_text("utf-8").splitlines(), 1) if words in line)


@pytest.mark.parametrize(
    ("wording", "named"),
    [("il perd {perdu} points de Coque", "{perdu}"), ("il perd {lost} {lost:point/points}", "{lost:point/points}")],
)
def test_a_fault_in_a_branch_that_no_default_takes_fails_even_a_lenient_build(game, wording, named):
    line = line_of(game / CALCULATORS, HOPELESS) - 1
    edit(game / CALCULATORS, HOPELESS, wording)
    message = refusal("build", "--no-strict", "--lang", "fr", cwd=game)
    assert f"{CALCULATORS}:{line}\u00a0: " in message
    assert named in message
    assert not (game / "site").exists()


def test_paravent_s_own_wordings_are_checked_too(tmp_path):
    copy = copy_checkout(tmp_path)
    edit(copy / "rules_core/parsing.py", "{typed} n'est ni oui", "{tape} n'est ni oui")
    line = line_of(copy / "rules_core/parsing.py", "{tape}")
    assert f"rules_core/parsing.py:{line}: {{tape}}" in refusal("build", cwd=copy, code=copy)


def faults_of(folder, source, languages="fr, en", **others):
    files = {
        "mkdocs.yml": f"site_name: G\nplugins:\n- paravent: {{languages: [{languages}], rule_sets: [game]}}",
        "docs/index.md": "",
        "game/__init__.py": "from rules_core import Text; from site_calculators import Step\n"
        + textwrap.dedent(source).strip(),
        **{f"game/{name}.py": content for name, content in others.items()},
    }
    project = load_project(write_files(folder, files) / "mkdocs.yml")
    return [fault.en.replace("\u00a0", " ") for fault in code_faults(project, read_code(project))]


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ('Text(fr="Coque")', "fr= and en="),
        ('Text(fr="a", en="b", de="c")', "paravent translate"),
        ('Text(fr="", en="Hull")', "“fr” is missing"),
        ('Text(fr="{n} points", en="some points")', "{n} is in the “fr” wording, but not in the “en” one"),
        ('Text(fr="{ n } points", en="{ n } points")', "not a valid placeholder"),
        ('Text(fr="{n points", en="{n} points")', "not a valid placeholder"),
        ('Text.of("{ship.hull} points")', "not a valid placeholder"),
        ('Text.of("{n:02d} points")', "unknown form"),
        ('Text(fr="{n:a|b|c}", en="{n:a|b}")', "has 3 forms, but “fr” takes 2"),
        ('Text(fr="{p:%}", en="{p}")', "does not have the same form"),
        ('Text.of("{lost} points").format(loss=1)', "{lost} is given no value. The values given: loss"),
        ('Step(Text.of("{lost} points"))', "{lost} is given no value"),
        ('said = Text.of("{lost} points")\nsaid.format(loss=1)', "filled at game/__init__.py:3"),
        ('(Text.of("{a}") if x else Text.of("{b}")).format(a=1)', "{b} is given no value"),
        ('{1: Text.of("{a}"), 2: Text.of("{b}")}[x].format(a=1)', "{b} is given no value"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, source, named):
    (fault,) = faults_of(tmp_path, source)
    assert fault.startswith("game/__init__.py:2: ")
    assert named in fault


def test_each_branch_that_sets_a_variable_is_held_against_the_call_that_fills_it(tmp_path):
    source = """
    def verdict(x):
        if x:
            said = Text.of("{a} and {b}")
        else:
            said = Text.of("{a} and {c}")
        return said.format(a=1, b=2)
    """
    (fault,) = faults_of(tmp_path, source)
    assert fault.startswith("game/__init__.py:6: {c} is given no value")


def test_a_wording_is_held_against_the_call_that_fills_it_in_another_module(tmp_path):
    (fault,) = faults_of(tmp_path, 'LOST = Text.of("{n} lost")', other="from . import LOST\n\nLOST.format(m=1)")
    assert fault.startswith("game/__init__.py:2: {n} is given no value")
    assert fault.endswith("game/other.py:3.")


@pytest.mark.parametrize(
    "source",
    [
        'Text.of("One of {1, 2, 3}")',
        'Text.verbatim("{ not a placeholder }")',
        'Text.of("{a} {b}").format(**values)',
        'Text(fr=name.upper(), en="{n}")',
        'said = Text.of("{a}")\nsaid.format(a=1)\nsaid = Text.of("{b}")\nsaid.format(b=1)',
        'from rich.text import Text\nText("{ a }", style="bold")',
    ],
)
def test_sound_code_is_not_blamed(tmp_path, source):
    assert faults_of(tmp_path, source) == []


def test_a_single_wording_has_the_plural_forms_of_the_site_s_first_language(tmp_path):
    source = 'Text.of("{n} {n:worek|worki|worków}")'
    assert faults_of(tmp_path, source, "pl") == []
    assert "has 3 forms" in faults_of(tmp_path, source, "de")[0]


def own_texts():
    """Each `Text` call in what a reader sees, with the node above it."""
    for package in ("rules_core", "site_calculators", "macros"):
        for file in (CHECKOUT / package).rglob("*.py"):
            for parent in ast.walk(ast.parse(file.read_bytes())):
                for node in ast.iter_child_nodes(parent):
                    if isinstance(node, ast.Call) and ast.unparse(node).startswith(("Text(", "Text.of(")):
                        yield f"{file.relative_to(CHECKOUT)}:{node.lineno}", node, parent


def test_no_sentence_of_ours_is_glued_from_pieces():
    def is_a_piece(node, parent):
        given = [*node.args, *(each.value for each in node.keywords)]
        wordings = [each.value for each in given if isinstance(each, ast.Constant) and isinstance(each.value, str)]
        has_a_loose_end = any(each != each.strip(" ") and any(map(str.isalpha, each)) for each in wordings)
        return has_a_loose_end or isinstance(parent, ast.BinOp | ast.AugAssign)

    texts = list(own_texts())
    assert len(texts) > 1000
    assert [place for place, node, parent in texts if is_a_piece(node, parent)] == []
