"""Starts a builder ahead of need. Nothing of Paravent's is imported until its order comes: that code may change too."""

import os
import sys
from contextlib import suppress
from importlib import import_module

_SLOW_TO_IMPORT = (
    *("mkdocs.commands.build", "mkdocs.config.defaults", "mkdocs.commands.serve", "material.plugins.search.plugin"),
    *("markdown_it", "pymdownx.superfences", "pymdownx.magiclink", "selectolax.lexbor", "babel.support"),
    *("pygments.lexers.python", "pygments.formatters.html", "click", "platformdirs", "PIL.Image"),
)


def main() -> None:
    # Whatever a hook or a rule prints must not pass for a reply.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with suppress(KeyboardInterrupt, BrokenPipeError):
        for name in _SLOW_TO_IMPORT:
            import_module(name)
        if order := sys.stdin.readline():
            import_module("macros.preview.builder").serve_orders(order, replies)


if __name__ == "__main__":
    main()
