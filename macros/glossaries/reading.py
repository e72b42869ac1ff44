"""Reading the entries of a glossary.yml or a summary.yml, and noting each fault with its line."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from types import ModuleType

import yaml

from macros.errors import BuildError, at, cause
from macros.glossaries.modules import Entry, Wording
from macros.glossaries.references import Reference, resolve
from macros.translations.forms import braced, disagreements, kinds_of, own_faults
from macros.yaml_text import YamlText
from rules_core.declarations import Declaration, Reminder, Term
from rules_core.errors import quoted
from rules_core.languages import OWN_LANGUAGES
from rules_core.placeholders import names_in
from rules_core.text import SPACE, Text, as_text


@dataclass(frozen=True)
class Format:
    file_name: str
    kind: type[Declaration]
    required: tuple[str, ...]
    optional: tuple[str, ...]


FORMATS = (
    Format("glossary.yml", Term, ("name", "definition", "rule"), ("abbreviation", "synonyms", "values")),
    Format("summary.yml", Reminder, ("title", "text"), ("values",)),
)

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_ID = re.compile(r"[\w.-]+")
_LANGUAGE = re.compile(r"[a-z]{2,3}([-_][A-Za-z0-9]{2,8})*")

_USE_QUOTES = Text(
    fr="Mettez entre guillemets droits tout texte qui commence par une accolade ou qui contient un deux-points, "
    "et, entre accolades ou crochets, tout texte qui contient une virgule.",
    en="Put quotes around any text that starts with a brace or holds a colon, "
    "and, inside braces or brackets, any text that holds a comma.",
)
_NOT_ENTRIES = Text(
    fr="chaque entrée doit commencer par son identifiant et un deux-points, suivis en retrait de {keys}.",
    en="each entry must start with its id and a colon, with {keys} indented below.",
)
_BAD_ID = Text(
    fr="{id} n'est pas un identifiant valable : n'employez que des lettres, des chiffres et des tirets.",
    en="{id} cannot be an id: use only letters, digits and hyphens.",
)
_REPEATED = Text(fr="{key} figure déjà à la ligne {line}.", en="{key} is already on line {line}.")
_UNKNOWN_KEY = Text(
    fr="clé inconnue : {key}. Celles d'une entrée sont {known}.",
    en="unknown key: {key}. Those of an entry are {known}.",
)
_MISSING_KEYS = Text(fr="il manque {keys} à l'entrée {id}.", en="the entry {id} lacks {keys}.")
_NOT_TEXT = Text(fr="il faut un texte pour {key}.", en="{key} needs some text.")
_NOT_A_LIST = Text(fr="synonyms doit être une liste, entre crochets.", en="synonyms must be a list, in brackets.")
_NOT_VALUES = Text(
    fr="values doit associer chaque nom à une constante, sous la forme {example}.",
    en="values must give a constant for each name, in the form {example}.",
)
_NOT_A_LANGUAGE = Text(fr="{code} n'est pas un code de langue.", en="{code} is not a language code.")
_MISSING_LANGUAGES = Text(
    fr="{key} n'a pas de texte pour {n:cette langue|ces langues} du site : {codes}.",
    en="{key} has no text for {n:this language|these languages} of the site: {codes}.",
)
_NO_VALUE = Text(
    fr="{placeholder} n'a pas de valeur : indiquez sa constante sous values.",
    en="{placeholder} has no value: name its constant under values.",
)
_UNUSED = Text(
    fr="aucun texte de cette entrée n'emploie {placeholder}.", en="no text of this entry uses {placeholder}."
)
_UNWRITABLE = Text(
    fr="la valeur de {placeholder} n'est ni un nombre ni un texte ({type}).",
    en="the value of {placeholder} is neither a number nor text ({type}).",
)
_NOT_A_NUMBER = Text(
    fr="{placeholder} demande un nombre, et sa valeur n'en est pas un.",
    en="{placeholder} needs a number, and its value is not one.",
)

_Pairs = dict[str, tuple[yaml.Node, yaml.Node]]
"""The nodes of a mapping's keys and values, by key."""


class Reader:
    """It reads nodes and not values, so that each has a line, and `no` or `010` stays as it is written."""

    def __init__(self, file: Path, format: Format, modules: Mapping[str, ModuleType], languages: Sequence[str]) -> None:
        self._file, self._format, self._modules, self._languages = file, format, modules, languages
        self.faults: list[Text] = []
        self._sentences: list[yaml.Node] = []
        """Those of the entry that is being read."""

    def entries(self) -> tuple[Entry, ...]:
        root = self._root()
        if root is None:
            return ()
        pairs = self._pairs(root, _NOT_ENTRIES.format(keys=self._format.required))
        return tuple(self._entry(id, key, body) for id, (key, body) in pairs.items())

    def _root(self) -> yaml.Node | None:
        content = self._file.read_bytes()
        try:
            text: str | bytes = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = content
        try:
            YamlText(text, self._file)
        except BuildError as error:
            self.faults.append(SPACE.join([error.message, _USE_QUOTES]) if isinstance(text, str) else error.message)
            return None
        root: yaml.Node | None = yaml.compose(text, _LOADER)
        return root

    def _entry(self, id: str, key: yaml.Node, body: yaml.Node) -> Entry:
        self._sentences, faults_before = [], len(self.faults)
        if not _ID.fullmatch(id):
            self._fault(key, _BAD_ID.format(id=quoted(id)))
        fields = self._fields(id, key, body)
        paths = (
            self._pairs(fields.pop("values"), _NOT_VALUES.format(example="n: module.NAME"))
            if "values" in fields
            else {}
        )
        synonyms = self._synonyms(fields.pop("synonyms")) if "synonyms" in fields else ()
        plain = {"rule": self._text("rule", fields.pop("rule"))} if "rule" in fields else {}
        wordings = {name: self._wording(name, node) for name, node in fields.items()}
        values = dict(self._values(paths))
        # A wording that is at fault would also seem to lack a value, or to leave one unused.
        if len(self.faults) == faults_before:
            self._check_all_are_used(paths)
            for sentence in self._sentences:
                self._check_values(sentence, paths, values)
        return Entry(id, _line(key), wordings, plain, synonyms, values)

    def _fields(self, id: str, key: yaml.Node, body: yaml.Node) -> dict[str, yaml.Node]:
        required, known = self._format.required, self._format.required + self._format.optional
        pairs = self._pairs(body, _NOT_ENTRIES.format(keys=required))
        for name in (name for name in pairs if name not in known):
            self._fault(pairs[name][0], _UNKNOWN_KEY.format(key=quoted(name), known=known))
        if isinstance(body, yaml.MappingNode) and (missing := [name for name in required if name not in pairs]):
            self._fault(key, _MISSING_KEYS.format(id=quoted(id), keys=missing))
        return {name: node for name, (_, node) in pairs.items() if name in known}

    def _synonyms(self, node: yaml.Node) -> tuple[str, ...]:
        if not isinstance(node, yaml.SequenceNode):
            self._fault(node, _NOT_A_LIST)
            return ()
        return tuple(self._single_wording("synonyms", each) for each in node.value)

    def _wording(self, name: str, node: yaml.Node) -> Wording:
        if not isinstance(node, yaml.MappingNode):
            return self._single_wording(name, node)
        pairs = self._pairs(node, _NOT_TEXT.format(key=name))
        # Without quotes, "{n}" is a mapping, and what follows a comma is another key.
        if strays := [code for code in pairs if not _LANGUAGE.fullmatch(code)]:
            self._fault(pairs[strays[0]][0], SPACE.join([_NOT_A_LANGUAGE.format(code=quoted(strays[0])), _USE_QUOTES]))
            return {}
        given = {code: self._sentence(f"{name}.{code}", each) for code, (_, each) in pairs.items()}
        # Any other language can be translated from the English, in a PO file.
        missing = [
            code for code in self._languages if code not in given and (code in OWN_LANGUAGES or "en" not in given)
        ]
        if missing:
            self._fault(node, _MISSING_LANGUAGES.format(key=name, codes=missing, n=len(missing)))
        faults_before = len(self.faults)
        for code in filter(given.get, given):
            self._check_forms(pairs[code][1], code, _form_counts(code))
        if len(self.faults) == faults_before and all(given.values()):
            for first, code in pairwise(given):
                for problem in disagreements(given[code], code, given[first], first):
                    self._fault(pairs[code][1], problem)
        return given

    def _values(self, paths: _Pairs) -> Iterator[tuple[str, Reference]]:
        for name, (_, node) in paths.items():
            if path := self._text(f"values.{name}", node):
                try:
                    reference = resolve(path, self._modules)
                except Exception as error:  # An author's property may raise anything.
                    self._fault(node, cause(error))
                    continue
                try:
                    as_text(reference.value)
                except TypeError:
                    self._fault(node, _UNWRITABLE.format(placeholder=braced(name), type=type(reference.value).__name__))
                else:
                    yield name, reference

    def _check_all_are_used(self, paths: _Pairs) -> None:
        used = {name for sentence in self._sentences for name in names_in(sentence.value)}
        for name in (name for name in paths if name not in used):
            self._fault(paths[name][0], _UNUSED.format(placeholder=braced(name)))

    def _check_forms(self, sentence: yaml.Node, lang: str, counts: Collection[int]) -> None:
        for problem in own_faults(sentence.value, lang, counts):
            self._fault(sentence, problem)

    def _check_values(self, sentence: yaml.Node, paths: _Pairs, values: Mapping[str, Reference]) -> None:
        for name in sorted(names_in(sentence.value)):
            takes_a_number = kinds_of(name, sentence.value) - {"plain", "words"}
            if name not in paths:
                self._fault(sentence, _NO_VALUE.format(placeholder=braced(name)))
            elif name in values and takes_a_number and not _is_numeric(values[name].value):
                self._fault(sentence, _NOT_A_NUMBER.format(placeholder=braced(name)))

    def _pairs(self, node: yaml.Node, otherwise: Text) -> _Pairs:
        if not isinstance(node, yaml.MappingNode) or not all(isinstance(key, yaml.ScalarNode) for key, _ in node.value):
            self._fault(node, otherwise)
            return {}
        pairs: _Pairs = {}
        for key, value in node.value:
            if key.value in pairs:
                self._fault(key, _REPEATED.format(key=quoted(key.value), line=str(_line(pairs[key.value][0]))))
            pairs.setdefault(key.value, (key, value))
        return pairs

    def _single_wording(self, name: str, node: yaml.Node) -> str:
        """It may be in the site's first language, or in English."""
        if text := self._sentence(name, node):
            self._check_forms(node, self._languages[0], {*_form_counts(self._languages[0]), *_form_counts("en")})
        return text

    def _sentence(self, name: str, node: yaml.Node) -> str:
        """Text that may have placeholders."""
        if text := self._text(name, node):
            self._sentences.append(node)
        return text

    def _text(self, name: str, node: yaml.Node) -> str:
        if isinstance(node, yaml.ScalarNode) and node.value.strip():
            return str(node.value).strip()
        self._fault(node, SPACE.join([_NOT_TEXT.format(key=name), _USE_QUOTES]))
        return ""

    def _fault(self, node: yaml.Node, problem: Text) -> None:
        self.faults.append(at(f"{self._file}:{_line(node)}", problem))


def _form_counts(lang: str) -> Collection[int]:
    return (2,) if lang in OWN_LANGUAGES else range(2, 7)


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _is_numeric(value: object) -> bool:
    return all(map(_is_numeric, value)) if isinstance(value, list | tuple) else isinstance(value, int | float)
