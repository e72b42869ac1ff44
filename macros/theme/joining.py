"""A worker's modules as one script: it then arrives whole, in one request, and need not be run as a module."""

import re
from pathlib import Path

from macros.theme.minifying import small_script

_MODULE_SYNTAX = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)


def joined(folder: Path, modules: tuple[str, ...]) -> str:
    """`modules` is in the order in which they need one another. They share one scope, so no name may be in two."""
    return small_script("".join(_MODULE_SYNTAX.sub("", (folder / name).read_text("utf-8")) for name in modules))
