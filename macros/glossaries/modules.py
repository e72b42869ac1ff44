"""The Python module that stands for a glossary.yml or a summary.yml."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType

from macros.glossaries.references import Reference
from rules_core.declarations import Declaration
from rules_core.placeholders import PLACEHOLDER, names_in

DECLARED = "DECLARED"
"""The module's tuple of declarations, in the file's order."""

Wording = str | Mapping[str, str]
"""One for every language, or one by language code."""


@dataclass(frozen=True)
class Entry:
    """`wordings` and `plain` are by the name of the declaration's field, and `values` by that of a placeholder."""

    id: str
    line: int
    wordings: Mapping[str, Wording]
    plain: Mapping[str, str]
    synonyms: tuple[str, ...]
    values: Mapping[str, Reference]


@dataclass(frozen=True)
class DataModule:
    name: str
    file: Path
    kind: type[Declaration]
    entries: tuple[Entry, ...]

    @property
    def path(self) -> str:
        """From the folder that the browser imports it from."""
        return f"{self.name.replace('.', '/')}.py"

    @cached_property
    def source(self) -> bytes:
        references = (each for entry in self.entries for each in entry.values.values())
        constants = sorted({(each.module, each.attribute) for each in references})
        aliases = {constant: f"_{number}" for number, constant in enumerate(constants)}
        lines = [
            f"from rules_core import {self.kind.__name__}, Text, as_text",
            *(f"from {module} import {attribute} as {alias}" for (module, attribute), alias in aliases.items()),
            f"{DECLARED} = (",
            *(f"    {self.kind.__name__}({_arguments(entry, aliases)})," for entry in self.entries),
            ")\n",
        ]
        return "\n".join(lines).encode()

    def install(self) -> None:
        """Make it importable in this process."""
        module = ModuleType(self.name)
        vars(module).update(__file__=str(self.file), __lines__={entry.id: entry.line for entry in self.entries})
        exec(compile(self.source, f"<{self.name}>", "exec"), vars(module))
        sys.modules[self.name] = module


def _arguments(entry: Entry, aliases: Mapping[tuple[str, str], str]) -> str:
    values = {name: aliases[each.module, each.attribute] + each.rest for name, each in entry.values.items()}
    arguments = [repr(entry.id)]
    arguments += (f"{field}={_text(wording, values)}" for field, wording in entry.wordings.items())
    arguments += (f"{field}={value!r}" for field, value in entry.plain.items())
    if entry.synonyms:
        each = (f"{_text(word, values)}.en" if names_in(word) else repr(word) for word in entry.synonyms)
        arguments.append(f"synonyms=({', '.join(each)},)")
    return ", ".join(arguments)


def _text(wording: Wording, values: Mapping[str, str]) -> str:
    if isinstance(wording, str):
        if (alone := PLACEHOLDER.fullmatch(wording)) and not alone[2]:
            # It has no words of its own to translate.
            return f"as_text({values[alone[1]]})"
        text, names = f"Text.of({wording!r})", names_in(wording)
    else:
        names = names_in(next(iter(wording.values())))
        is_a_pair = wording.keys() == {"fr", "en"}
        text = f"Text(fr={wording['fr']!r}, en={wording['en']!r})" if is_a_pair else f"Text.in_languages({wording!r})"
    # A placeholder's name need not be one that Python takes for an argument.
    given = ", ".join(f"{name!r}: {values[name]}" for name in sorted(names))
    return f"{text}.format(**{{{given}}})" if names else text
