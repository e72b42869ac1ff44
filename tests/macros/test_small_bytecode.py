"""What makes the browser's Python lighter must leave it the same Python."""

import gzip
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from types import CodeType

import pytest

from macros.runtime.archives import unpack
from macros.runtime.library import Library
from macros.runtime.line_tables import shortened

only_pyodides = pytest.mark.skipif(sys.version_info[:2] != (3, 13), reason="Takes Pyodide's version of Python")


def every_code(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from every_code(constant)


@pytest.mark.parametrize("module", ["typing", "asyncio.base_events", "rules_core.dice.notation"])
def test_each_instruction_keeps_its_line_in_a_shorter_table(module):
    before = compile(Path(find_spec(module).origin).read_bytes(), module, "exec")
    pairs = list(zip(every_code(before), every_code(shortened(before)), strict=True))
    for old, new in pairs:
        assert new.co_code == old.co_code
        assert [line for line, *_ in new.co_positions()] == [line for line, *_ in old.co_positions()]
    assert sum(len(new.co_linetable) for _, new in pairs) < sum(len(old.co_linetable) for old, _ in pairs) / 2


def test_icepool_comes_without_the_modules_that_only_an_authors_code_could_ask_for(built_site):
    files = unpack(gzip.decompress((built_site / "assets/python/icepool.bin").read_bytes()))
    modules = {path.removesuffix("c") for path in files}
    assert {"inspect.py", "html/__init__.py"} <= modules
    assert not {"dis.py", "html/entities.py"} & modules
    assert {"dis.py", "html/entities.py"} <= Library().part([], ["inspect", "html"])


@only_pyodides
def test_inspect_and_html_answer_as_they_do_unpatched(tmp_path):
    for path, source in Library().read(["inspect.py", "html/__init__.py"]).items():
        (tmp_path / f"patched_{path.partition('/')[0].removesuffix('.py')}.py").write_bytes(source)
    script = """
import sys, html, inspect, patched_html, patched_inspect
def answers(html, inspect):
    return (
        html.unescape("&eacute; &notit; &#233;"),
        {name: value for name, value in vars(inspect).items() if name.startswith("CO_")},
        inspect.getclosurevars(lambda: sys).globals,
        inspect.getframeinfo(sys._getframe()).positions,
    )
assert answers(patched_html, patched_inspect) == answers(html, inspect)
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
