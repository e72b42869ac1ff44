"""What makes the browser's Python lighter must leave it the same Python."""

import gzip
import sys
from importlib.util import find_spec
from pathlib import Path
from types import CodeType

import pytest

from macros.runtime.archives import unpack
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


def test_icepool_brings_the_modules_that_only_it_needs(built_site):
    icepool, library = (
        {
            path.removesuffix("c")
            for path in unpack(gzip.decompress((built_site / f"assets/python/{name}.bin").read_bytes()))
        }
        for name in ("icepool", "library")
    )
    assert {"fractions.py", "html/__init__.py"} <= icepool - library
