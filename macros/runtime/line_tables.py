"""A script that rewrites a zip of bytecode with shorter line tables. Every instruction keeps its line.

Told to leave columns out, Python still writes an entry for each instruction. Here neighbors on one line share theirs.
The format is in CPython's Objects/locations.md.
"""

import marshal
import sys
import zipfile
from itertools import groupby
from types import CodeType

_HEADER_LENGTH = 16
_NO_COLUMNS, _NO_LINE = 13, 15
_LONGEST_ENTRY = 8
_UNIT = 2


def shortened(code: CodeType) -> CodeType:
    constants = tuple(shortened(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_consts=constants, co_linetable=_table(code))


def _table(code: CodeType) -> bytes:
    table = bytearray()
    last = code.co_firstlineno
    for line, ranges in groupby(code.co_lines(), lambda each: each[2]):
        units = sum(end - start for start, end, _ in ranges) // _UNIT
        for left in range(units, 0, -_LONGEST_ENTRY):
            kind = _NO_LINE if line is None else _NO_COLUMNS
            table.append(0x80 | kind << 3 | min(left, _LONGEST_ENTRY) - 1)
            if line is not None:
                table += _signed(line - last)
                last = line
    return bytes(table)


def _signed(value: int) -> bytes:
    """Six bits to a byte, the lowest first, after the sign."""
    bits = abs(value) << 1 | (value < 0)
    written = bytearray()
    while bits >= 0x40:
        written.append(0x40 | bits & 0x3F)
        bits >>= 6
    return bytes([*written, bits])


def _rewrite(path: str) -> None:
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name.endswith(".pyc")}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            code = shortened(marshal.loads(content[_HEADER_LENGTH:]))
            archive.writestr(name, content[:_HEADER_LENGTH] + marshal.dumps(code))


if __name__ == "__main__":
    _rewrite(sys.argv[1])
