"""Starts a builder ahead of need. Nothing of Paravent's is imported until its order comes: that code may change too."""

import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import cache_from_source
from pathlib import Path
from types import CodeType
from typing import Any

_SLOW_TO_IMPORT = (
    *("mkdocs.commands.build", "mkdocs.config.defaults", "mkdocs.commands.serve", "material.plugins.search.plugin"),
    *("markdown_it", "pymdownx.superfences", "pymdownx.magiclink", "selectolax.lexbor", "babel.support"),
    *("pygments.formatters.html", "click", "platformdirs", "PIL.Image"),
)
_USUAL_CODE = ("python", "sh", "yaml", "markdown", "json", "js", "jinja", "text")


def _compile_ahead() -> None:
    """Compile Paravent's modules now, and use that code for each one that is still the same when it is imported."""
    known: dict[tuple[str, bytes], CodeType] = {}
    compile_anew = SourceFileLoader.source_to_code

    def source_to_code(self: SourceFileLoader, data: bytes, path: str, *more: Any, **named: Any) -> CodeType:
        return known.get((path, data)) or compile_anew(self, data, path, *more, **named)

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[assignment]
    for package in ("macros", "site_calculators", "rules_core"):
        for file in (Path(__file__).parents[2] / package).rglob("*.py"):
            with suppress(OSError, SyntaxError, ValueError):
                if not Path(cache_from_source(str(file))).exists():
                    source = file.read_bytes()
                    known[str(file), source] = compile(source, file, "exec", dont_inherit=True)


def main() -> None:
    # Whatever a hook or a rule prints must not pass for a reply.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with suppress(KeyboardInterrupt, BrokenPipeError):
        for name in _SLOW_TO_IMPORT:
            import_module(name)
        for name in _USUAL_CODE:
            import_module("pygments.lexers").get_lexer_by_name(name)
        _compile_ahead()
        if order := sys.stdin.readline():
            import_module("macros.preview.builder").serve_orders(order, replies)


if __name__ == "__main__":
    main()
