"""A public name's signature, written as an author would type it."""

import dataclasses
import inspect
import re
from collections.abc import Iterator, Mapping
from enum import Enum
from functools import cached_property
from typing import Any, get_origin

_MODULE = re.compile(r"\b(?:[a-z_]\w*\.)+(?=\w)")
_FORWARD = re.compile(r"""ForwardRef\('([^']*)'[^)]*\)""")


def signature(name: str, public: Mapping[str, object]) -> str:
    """`public` holds every public name: a type that has one is called by it."""
    value = public[name]
    writer = _Writer({other: each for other, each in public.items() if other != name})
    if get_origin(value) or value is str:
        return f"{name} = {writer.type(value)}"
    if inspect.isclass(value):
        return "\n".join(writer.class_lines(value))
    if callable(value):
        return writer.call(name, value)
    return f"{name} = {value!r}" if isinstance(value, int | str) else f"{name}: {type(value).__name__}"


class _Writer:
    def __init__(self, public: Mapping[str, object]) -> None:
        self._public = public
        self._aliases = {_plain(value): name for name, value in public.items() if get_origin(value)}

    def type(self, annotation: object) -> str:
        written = _plain(annotation)
        for spelt_out in sorted(self._aliases, key=len, reverse=True):
            written = written.replace(spelt_out, self._aliases[spelt_out])
        return written

    def call(self, name: str, function: Any, *, returns: bool = True) -> str:
        found = inspect.signature(function)
        parameters = [
            each.replace(
                annotation=each.empty if each.annotation is each.empty else _Written(self.type(each.annotation)),
                default=each.empty if each.default is each.empty else _Written(_default(each.default)),
            )
            for each in found.parameters.values()
            if each.name not in ("self", "cls")
        ]
        has_result = returns and found.return_annotation is not found.empty
        return f"{name}{inspect.Signature(parameters)}" + (f" -> {self.type(found.return_annotation)}" * has_result)

    def class_lines(self, kind: Any) -> Iterator[str]:
        bases = [base for base in kind.__mro__[1:] if self._public.get(base.__name__) is base]
        if issubclass(kind, Enum):
            yield f"{kind.__name__}: {', '.join(kind.__members__)}"
        elif getattr(kind, "_is_protocol", False):
            yield f"{kind.__name__}: Protocol"
        else:
            yield self.call(kind.__name__, kind.__init__ if issubclass(kind, Exception) else kind, returns=False)
        fields = {each.name for each in dataclasses.fields(kind)} if dataclasses.is_dataclass(kind) else set()
        for name, member in vars(kind).items():
            if name.startswith("_") or name in fields or any(hasattr(base, name) for base in bases):
                continue
            if isinstance(member, property | cached_property):
                getter: Any = member.fget if isinstance(member, property) else member.func
                yield f"  .{name}: {self.type(inspect.signature(getter).return_annotation)}"
            elif inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
                yield "  " + self.call(f".{name}", getattr(kind, name))


class _Written(str):
    """Stands as it is in a signature, which would put a string in quotes."""

    def __repr__(self) -> str:
        return str(self)


def _plain(annotation: object) -> str:
    written = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    written = _MODULE.sub("", _FORWARD.sub(r"\1", written)).replace("~", "").replace("NoneType", "None")
    return re.sub(r"^Optional\[(.*)\]$", r"\1 | None", written)


def _default(value: object) -> str:
    if isinstance(value, Mapping) and not value:
        return "{}"
    return repr(value) if value is None or isinstance(value, int | float | str) or value == () else "..."
