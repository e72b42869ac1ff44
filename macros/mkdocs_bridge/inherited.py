"""The settings that only MkDocs' own reader can work out."""

from pathlib import Path
from typing import Any

from mkdocs.exceptions import MkDocsException
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from macros.errors import BuildError, at, blaming, one_line


def read_settings(file: Path) -> dict[str, Any]:
    """With the values of !ENV, and over those of the file that INHERIT names."""
    loader = get_yaml_loader()
    loader.add_constructor("!relative", lambda loader, node: None)
    with file.open("rb") as stream, blaming(file):
        try:
            return yaml_load(stream, loader)
        except MkDocsException as error:
            raise BuildError(at(file, one_line(error.message))) from None
