"""What would fail only in the browser fails the build, which names the file and the line."""

import gzip
import subprocess
from pathlib import Path

import pytest

from macros.errors import BuildError
from macros.runtime.archives import unpack
from macros.runtime.bundles import Bundler
from macros.runtime.data_files import data_faults
from macros.runtime.distributions import find_installed
from macros.runtime.library import Library
from macros.runtime.portability import version_faults
from rules_core import ParaventError, Text
from site_calculators import Choice, Integer, RolledDice, YesNo
from tests.support.sites import edit, refusal, write_files

STEPS = """\
from functools import partial

import site_calculators as sc
from site_calculators import NextStep, Step as Line

MISSPELT = "by-constant"
BY_KIND = {1: "storms", 2: "by-table"}


def step(text, heading):
    return Line(text, heading)


def steps(text, kind):
    def inner(heading):
        return Line(text, rule=heading)

    local = "storms" if kind else "by-variable"
    built = "sto"
    built += "rms"
    return [
        Line(text, "storms"), Line(text), Line(text, None), Line(text, built), Line(text, "calc-storm"),
        Line(text, "plain"),
        sc.Step(text, rule="storms" if kind else "by-branch"),
        Line(text, MISSPELT),
        Line(text, BY_KIND[kind]),
        Line(text, local),
        step(text, "by-helper"),
        inner("by-inner"),
        partial(Line, rule="by-partial"),
        NextStep(text, "storm", {}), NextStep(text, "strom", {}),
    ]
"""


def line_of(source, words):
    return next(number for number, line in enumerate(source.splitlines(), 1) if words in line)


def test_a_misspelt_id_is_found_in_any_branch(game):
    write_files(game, {"skyships/extra.py": STEPS})
    edit(game / "skyships/calculators.py", '), "storms"),', '), f"storm{force}"),')
    lines = [line for line in refusal("build", cwd=game).splitlines() if "this step" in line]
    places = {"plain": '"plain"', "by-constant": "text, MISSPELT", "by-table": "BY_KIND[kind]"}
    places |= {f"by-{how}": f'"by-{how}"' for how in ("branch", "variable", "helper", "inner", "partial")}
    expected = [(f"extra.py:{line_of(STEPS, words)}:", f"{{#{id}}}") for id, words in places.items()]
    expected += [(f"extra.py:{line_of(STEPS, 'strom')}:", "“strom”"), ("calculators.py:9:", "{#storm3}")]
    assert [pair for pair in expected if not any(pair[0] in line and pair[1] in line for line in lines)] == []
    assert len(lines) == len(expected)


def test_an_unknown_option_names_its_line(game):
    file = game / "skyships/calculators.py"
    edit(file, "maximum=20", 'maximum=20, hnit=Text.of("Knots")')
    place = f"{file}:{line_of(file.read_text('utf-8'), 'hnit')}"
    assert f"{place}: the field “force” has no option “hnit”" in refusal("build", cwd=game)


def test_every_kind_of_field_refuses_an_unknown_option_unless_it_reads_it():
    class Signed(Integer):
        def display(self, value, lang):
            return f"{value:+}" if self.options.get("plus") else str(value)

    label = Text.of("Wind")
    assert Signed("wind", label, 1, maximum=9, plus=True).display(1, "en") == "+1"
    for make in (
        lambda: Signed("wind", label, 1, maximum=9, pluss=True),
        lambda: YesNo("wind", label, True, maximum=9),
        lambda: Choice("wind", label, 1, among={1: label}, button=True),
        lambda: RolledDice.one_die("wind", label, 6, rolable=True),
        lambda: YesNo("wind", label, True).but(hidden=True),
    ):
        with pytest.raises(ParaventError, match="has no option"):
            make()


def test_imports_and_files_that_the_browser_will_not_have_are_told_together(game):
    code = (
        "from pathlib import Path\n"
        "NOTES = [(Path(__file__).parents[1] / name).read_text() for name in ['notes.txt']]\n"
        "def later():\n    import idna\n    import no_such_package\n    import tides\n"
    )
    write_files(game, {"skyships/extra.py": code, "notes.txt": "", "tides/__init__.py": "import sqlite3"})
    edit(game / "mkdocs.yml", "rule_sets:", "packages: [tides]\n      rule_sets:")
    lines = refusal("build", cwd=game).splitlines()
    for number, said in [
        (2, f"will not have the file {game / 'notes.txt'}"),
        (4, "add “idna” to the packages setting"),
        (5, "Install the package that provides “no_such_package”"),
        (6, "tides imports sqlite3, but the browser will not have"),
    ]:
        assert [line for line in lines if f"extra.py:{number}: " in line and said in line], lines


@pytest.mark.parametrize(
    ("read", "missing"),
    [
        ("(HERE / 'data' / 'a.json').read_text()", None),
        ("open('game/data/a.json')", None),
        ("HERE.joinpath('data').iterdir()", None),
        ("(HERE / name).read_text()", None),
        ("open('/tmp/log', 'w'); open('/tmp/log')", None),
        ("(HERE / 'b').exists() and (HERE / 'b').read_text()", None),
        ("with suppress(OSError): open('b')", None),
        ("(HERE.parent / 'a.json').read_text()", "a.json"),
        ("(HERE / 'Data/a.json').open('rb')", "game/Data/a.json"),
        ("Path(__file__).with_name('.hidden').read_bytes()", "game/.hidden"),
        ("open('/home/me/game/data/a.json')", "/home/me/game/data/a.json"),
        ("open(os.path.join(os.path.dirname(__file__), '..', 'a.json'))", "a.json"),
        ("pkgutil.get_data(__name__, '../a.json')", "a.json"),
        ("csv_rows(Ship, __name__, '../ships.csv')", "ships.csv"),
        ("(files('game') / 'b.json').read_text()", "game/b.json"),
    ],
)
def test_a_path_is_read_from_the_source(tmp_path, read, missing):
    write_files(tmp_path, {"rule.py": f"HERE = Path(__file__).resolve().parent\ndef rule(name):\n    {read}\n"})
    modules = {"game/rule.py": tmp_path / "rule.py"}
    faults = [each.en for each in data_faults(modules, modules | {"game/data/a.json": Path()})]
    start = f"{tmp_path / 'rule.py'}:3: the browser will not have the file {missing}. "
    assert [fault[: len(start)] for fault in faults if str(tmp_path) in fault] == ([start] if missing else [])


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("class Leg:\n    next: Leg | None", 2),
        ("class Leg:\n    def then(self) -> Leg: ...", 2),
        ("def ride(legs: list[Leg]): ...\nclass Leg: ...", 1),
        ("if TYPE_CHECKING:\n    from a import Leg\ndef ride(leg: Leg): ...", 3),
        ("class Leg:\n    next: 'Leg' | None", 2),
        ("def ride():\n    class Leg:\n        next: Leg", 3),
        ("x = 1\ntry: pass\nexcept A, B: pass", 3),
        ("from __future__ import annotations\nclass Leg:\n    next: Leg | None", None),
        ("class Leg:\n    next: 'Leg | None'\ndef ride(leg: Leg) -> list['Leg']: ...", None),
        ("def ride():\n    x: Unknown = 1\n    def inner(leg: Leg): ...\nclass Leg: ...", None),
        ("import a.b\nclass Leg:\n    Kind = int\n    kind: Kind\n    other: a.b.C", None),
    ],
)
def test_what_only_a_newer_python_accepts(source, line):
    faults = [each.en.partition(": ")[0] for each in version_faults("rule.py", source.encode(), (3, 13))]
    assert faults == ([f"rule.py:{line}"] if line else [])


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("no-such-package", "“no-such-package” is not installed"),
        ("not a name!", "is not installed"),
        ("PIL", "“PIL” holds compiled code"),
        ("pillow", "“pillow” holds compiled code"),
        ("sky[art]", "“pillow” holds compiled code.*“sky” depends on it"),
        ("sky[lost]", "“lost” is not installed.*“sky” depends on it"),
        ("future_sky", "needs Python >=3.14, and the browser has Python 3.13.2"),
    ],
)
def test_a_package_that_cannot_be_shipped_is_refused_by_name(tmp_path, monkeypatch, name, said):
    sky = "Name: sky\nVersion: 1\nRequires-Dist: pillow; extra == 'art'\nRequires-Dist: lost; extra == 'lost'\n"
    future = "Name: future-sky\nVersion: 1\nRequires-Python: >=3.14\n"
    write_files(tmp_path, {"sky-1.dist-info/METADATA": sky, "future_sky-1.dist-info/METADATA": future})
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(BuildError, match=f"^mkdocs.yml:3: .*{said}"):
        find_installed((name,), "3.13.2", "mkdocs.yml:3")


def test_a_distribution_and_its_import_name_give_the_same_files():
    by_distribution, by_import = (find_installed((name,), "3.13.2", "") for name in ("Markdown_It.py", "markdown_it"))
    assert by_distribution == by_import
    assert [each.name for each in by_import] == ["markdown-it-py", "mdurl"]


def test_after_an_edit_a_preview_starts_no_process(tmp_path, monkeypatch):
    bundler, rule = Bundler(Library(), preview=True), f"PLACE = {str(tmp_path)!r}".encode()
    library = bundler.library({"keyword.py"}, {"game/rule.py": b""}, ["game.rule"])
    monkeypatch.setattr(subprocess, "run", None)
    assert bundler.library({"keyword.py"}, {"game/rule.py": rule}, ["game.rule"]) == library
    (shipped,) = unpack(gzip.decompress(bundler.rules({"game/rule.py": rule}, optimize=False))).values()
    assert str(tmp_path).encode() in shipped
