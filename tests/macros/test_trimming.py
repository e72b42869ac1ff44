"""The interpreter loses only the code that nothing can reach. The browser tests run what is left."""

from macros.locations import library_file
from macros.runtime.trimming import trimmed

HEADER = b"\0asm\1\0\0\0"


def section(kind, *items):
    content = bytes([len(items)]) + b"".join(items)
    return bytes([kind, len(content)]) + content


def module(exports, bodies):
    """Function 0 is imported, and function 4 is in the table."""
    return b"".join(
        [
            HEADER,
            section(1, b"\x60\0\0"),
            section(2, b"\1e\1t\1\x70\1\1\2", b"\1e\1f\0\0"),
            section(3, *[b"\0"] * len(bodies)),
            section(6),
            section(7, *exports),
            section(9, b"\0\x41\0\x0b\1\4"),
            section(10, *(bytes([len(body) + 2, 0]) + body + b"\x0b" for body in bodies)),
        ]
    )


def test_what_an_export_or_the_table_leads_to_stays_and_the_rest_is_emptied():
    def call(index):
        return bytes([0x10, index])

    used, unused, empty = b"\4used\0\1", b"\6unused\0\3", b"\0"
    before = module([used, unused], [call(2), call(0), call(6), call(5), call(0), call(3)])
    assert trimmed(before, {"used"}) == module([used], [call(2), call(0), empty, call(5), call(0), empty])


def test_a_site_carries_a_lighter_interpreter(built_site):
    shipped, stock = built_site / "assets/python/pyodide.asm.wasm", library_file("pyodide/pyodide.asm.wasm")
    assert shipped.stat().st_size < stock.stat().st_size * 0.9
