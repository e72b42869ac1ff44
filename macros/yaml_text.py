"""Reading mkdocs.yml and front matter, so that any fault in them has a line."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from macros.errors import BuildError, at, one_line
from rules_core.errors import quoted
from rules_core.text import Text

_NOT_A_CHARACTER = re.compile("[\0\ud800-\udfff]")
_TEXT = "tag:yaml.org,2002:str"
_NOT_DECIMAL = re.compile(r"0\d|.*:")
_MAY_BE_DEEP = re.compile(r"(?:[\[{][^\[\]{}]*){50}|(?:[-?] ){50}")

_UNREADABLE = Text(fr="ce YAML est illisible ({why}).", en="this YAML cannot be read ({why}).")
_WRONG_VALUE = Text(
    fr="la valeur {value} est illisible ({why}). S'il s'agit d'un texte, mettez-le entre guillemets droits.",
    en="the value {value} cannot be read ({why}). If it is text, put it between quotes.",
)
_WRONG_CHARACTER = Text(
    fr="ce texte contient un code qui ne désigne aucun caractère.", en="this text holds a code that is no character."
)
_NOT_UTF8 = Text(fr="enregistrez ce fichier en UTF-8.", en="save this file as UTF-8.")
_TOO_DEEP = Text(fr="ce YAML est trop profondément imbriqué.", en="this YAML is nested too deeply.")


class _ValueFaultError(Exception):
    def __init__(self, node: yaml.Node, problem: Text) -> None:
        self.line = node.start_mark.line
        self.problem = problem


class _Checking(yaml.constructor.SafeConstructor):
    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        # Always deep, which refuses a value that contains itself.
        if not isinstance(node, yaml.ScalarNode):
            return super().construct_object(node, deep=True)
        if _NOT_A_CHARACTER.search(node.value):
            raise _ValueFaultError(node, _WRONG_CHARACTER)
        try:
            return super().construct_object(node, deep=True)
        except (ValueError, LookupError, AttributeError, OverflowError) as error:
            # PyYAML lets these through, for a thirteenth month or `!!bool maybe`.
            problem = _WRONG_VALUE.format(value=quoted(node.value), why=one_line(str(error)))
            raise _ValueFaultError(node, problem) from None


class _AsWritten(_Checking):
    """YAML 1.1 reads the time 1:30 as 90, the roll 010 as 8, and the name No as false."""

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value in ("name", "title", "nom", "titre") and value.tag.endswith(":bool"):
                    value.tag = _TEXT if value.value.lower() in self.bool_values else value.tag
        elif node.tag.endswith((":int", ":float")) and _NOT_DECIMAL.match(str(node.value)):
            node.tag = _TEXT
        return super().construct_object(node, deep)


class _Loader(_AsWritten, yaml.SafeLoader):
    pass


class _QuickLoader(_AsWritten, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Ten times quicker, but vaguer about a fault, and with no guard against deep nesting."""


class _ConfigLoader(_Checking, yaml.SafeLoader):
    """Passes over the tags that only MkDocs understands, such as !ENV and !!python/name."""


_ConfigLoader.add_multi_constructor("", lambda loader, suffix, node: None)


class YamlText:
    """`value` is what the text holds. `first_line` is the line of `source` that it starts on."""

    def __init__(self, text: str | bytes, source: object, *, first_line: int = 1, mkdocs_tags: bool = False) -> None:
        self._text, self._source, self._first_line = text, source, first_line
        self.value: Any
        if not mkdocs_tags and isinstance(text, str) and not _MAY_BE_DEEP.search(text):
            with suppress(Exception):
                self.value = yaml.load(text, _QuickLoader)
                return
        try:
            self.value = yaml.load(text, _ConfigLoader if mkdocs_tags else _Loader)
        except _ValueFaultError as fault:
            raise BuildError(at(self._line(fault.line), fault.problem)) from None
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            why = one_line(", ".join(filter(None, (error.context, error.problem))))
            raise BuildError(at(self._line(mark.line if mark else 0), _UNREADABLE.format(why=why))) from None
        except yaml.reader.ReaderError as error:
            before = text[: error.position]
            line = before.count("\n") if isinstance(before, str) else before.count(b"\n")
            problem = _UNREADABLE.format(why=error.reason) if error.encoding == "unicode" else _NOT_UTF8
            raise BuildError(at(self._line(line), problem)) from None
        except RecursionError:
            raise BuildError(at(source, _TOO_DEEP)) from None
        except (ValueError, OverflowError):
            raise BuildError(at(source, _WRONG_CHARACTER)) from None

    def repeats(self) -> Iterator[tuple[str, str]]:
        """The place and name of each key that its object already has, and whose last value alone is kept."""
        nodes = [yaml.compose(self._text, _QuickLoader)]
        seen = set()
        while nodes:
            if id(node := nodes.pop()) in seen or not isinstance(node, yaml.CollectionNode):
                continue
            seen.add(id(node))
            if isinstance(node, yaml.SequenceNode):
                nodes += node.value
                continue
            names = set()
            for key, value in node.value:
                if str(key.value) in names and key.value != "<<":
                    yield self._line(key.start_mark.line), str(key.value)
                names.add(str(key.value))
                nodes.append(value)

    def place(self, *keys: str) -> str:
        """The file and line of a setting, by the keys that lead to it, or of as many of them as are there."""
        place, nodes = str(self._source), [yaml.compose(self._text, _Loader)]
        for key in keys:
            items = (item for node in nodes for item in (node.value if isinstance(node, yaml.SequenceNode) else [node]))
            pairs = (pair for item in items if isinstance(item, yaml.MappingNode) for pair in item.value)
            nodes = []
            for name, value in pairs:
                if name.value == key:
                    place, nodes = self._line(name.start_mark.line), [value]
        return place

    def _line(self, index: int) -> str:
        return f"{self._source}:{self._first_line + index}"
