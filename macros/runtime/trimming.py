"""The interpreter's WebAssembly, without the code that nothing can reach.

Pyodide exports all of libc, libc++ and more, for compiled packages that a site never loads. Here the unused
exports go, and each function that is then out of reach is emptied. Every function keeps its number.
"""

import re
from collections.abc import Collection, Iterator

_HEADER_LENGTH = 8
_IMPORTS, _GLOBALS, _EXPORTS, _START, _ELEMENTS, _CODE = 2, 6, 7, 8, 9, 10
_FUNCTION, _TABLE, _MEMORY, _GLOBAL, _TAG = range(5)
_HAS_MAXIMUM = 1
# No locals, `unreachable`, `end`.
_EMPTY_BODY = b"\x00\x00\x0b"
_NUMBER = rb"[\x80-\xff]{0,4}[\x00-\x7f]"
# `call`, `return_call` and `ref.func`, at any offset. Other bytes may look the same, which only keeps too much.
_REFERENCE = re.compile(rb"[\x10\x12\xd2](?=(" + _NUMBER + rb"))")


def trimmed(module: bytes, used: Collection[str]) -> bytes:
    """`used` names the exports that a script calls."""
    sections = list(_sections(module))
    by_kind = dict(sections)
    exports = [(name, kind, index) for name, kind, index in _exports(by_kind[_EXPORTS]) if name.decode() in used]
    reader = _Reader(by_kind[_CODE])
    first = _imported_functions(by_kind[_IMPORTS])
    bodies = {first + index: reader.sized() for index in range(reader.number())}

    # The elements fill the table of function pointers. Their few other numbers are taken for functions too.
    listed = re.findall(_NUMBER, by_kind[_ELEMENTS] + by_kind.get(_START, b""))
    roots = [
        *(index for _, kind, index in exports if kind == _FUNCTION),
        *(_Reader(number).number() for number in listed),
        *_references(by_kind[_GLOBALS]),
    ]
    reached = _reach(roots, bodies)

    rewritten = {
        _EXPORTS: _vector([_sized(name) + bytes([kind]) + _number(index) for name, kind, index in exports]),
        _CODE: _vector([_sized(body if index in reached else _EMPTY_BODY) for index, body in bodies.items()]),
    }
    parts = (bytes([kind]) + _sized(rewritten.get(kind, content)) for kind, content in sections)
    return module[:_HEADER_LENGTH] + b"".join(parts)


def _reach(roots: list[int], bodies: dict[int, bytes]) -> set[int]:
    reached: set[int] = set()
    waiting = list(roots)
    while waiting:
        index = waiting.pop()
        if index in bodies and index not in reached:
            reached.add(index)
            waiting += _references(bodies[index])
    return reached


def _references(code: bytes) -> list[int]:
    return [_Reader(number).number() for number in set(_REFERENCE.findall(code))]


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    reader = _Reader(module[_HEADER_LENGTH:])
    while not reader.is_done():
        yield reader.number(), reader.sized()


def _exports(section: bytes) -> list[tuple[bytes, int, int]]:
    reader = _Reader(section)
    return [(reader.sized(), reader.number(), reader.number()) for _ in range(reader.number())]


def _imported_functions(section: bytes) -> int:
    """They take the first numbers."""
    reader = _Reader(section)
    count = 0
    for _ in range(reader.number()):
        _module, _name, kind = reader.sized(), reader.sized(), reader.number()
        count += kind == _FUNCTION
        if kind == _TABLE:
            reader.number()
        flags = reader.number()
        if kind != _FUNCTION:
            reader.number()
        if kind in (_TABLE, _MEMORY) and flags & _HAS_MAXIMUM:
            reader.number()
    return count


class _Reader:
    def __init__(self, content: bytes) -> None:
        self._content = content
        self._at = 0

    def is_done(self) -> bool:
        return self._at == len(self._content)

    def number(self) -> int:
        """In LEB128: seven bits to a byte, the lowest first."""
        value = shift = 0
        while True:
            byte = self._content[self._at]
            self._at += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def sized(self) -> bytes:
        length = self.number()
        self._at += length
        return self._content[self._at - length : self._at]


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content


def _vector(items: list[bytes]) -> bytes:
    return _number(len(items)) + b"".join(items)
