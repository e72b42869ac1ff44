"""The one package that imports MkDocs.

`language.py` has MkDocs build one language, from the author's own settings, files and plugins. `plugin.py` works the
other way round: it makes `mkdocs build`, `serve` and `gh-deploy` hand the whole job to Paravent.
"""

from macros.mkdocs_bridge.plugin import ParaventPlugin

__all__ = ["ParaventPlugin"]
