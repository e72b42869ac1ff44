"""A rule set's glossary.yml and summary.yml.

Each file is checked, then turned into a module that declares its Terms or its Reminders. The build and the browser
run that same module, so the browser needs no YAML.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import ModuleType

from macros.errors import raise_all
from macros.glossaries.modules import DECLARED, DataModule
from macros.glossaries.reading import FORMATS, Reader
from rules_core.text import Text

__all__ = ["DECLARED", "DataModule", "read_data_modules"]


def read_data_modules(
    package: str, folder: Path, modules: Mapping[str, ModuleType], languages: Sequence[str]
) -> tuple[DataModule, ...]:
    """Those of the files that are in this package's folder. `modules` are the rule set's, by their short names."""
    found: list[DataModule] = []
    faults: list[Text] = []
    for each in FORMATS:
        if (file := folder / each.file_name).is_file():
            reader = Reader(file, each, modules, languages)
            found.append(DataModule(f"{package}._{file.stem}_yml", file, each.kind, reader.entries()))
            faults += reader.faults
    raise_all(faults)
    return tuple(found)
