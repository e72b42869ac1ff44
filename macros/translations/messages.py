"""All that a site says to its readers, as the entries of a PO file."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import TypeVar

from macros.collections.model import Collection
from macros.discovery import RuleSetCode
from macros.project import Project
from macros.translations import prose
from macros.translations.code import CodeFile
from macros.translations.declared import texts_in
from macros.translations.literals import Literal
from rules_core.declarations import Reminder, Term
from rules_core.languages import Language, wording_key
from rules_core.placeholders import PLACEHOLDER, names_in, printed
from rules_core.text import Text, given_wordings
from site_calculators.catalog import Catalog

# The other wordings of `macros` are only shown to authors. After a colon comes the one variable that readers see.
_READ_ON_PAGES = (
    "macros/*words.py:*",
    "macros/*/__init__.py:*WORDS",
    "macros/dice/table_markup.py:*",
    "macros/house/editor.py:*",
    "macros/house/page.py:*",
    "macros/offline/installation.py:*",
    "macros/offline/not_found.py:*",
    "macros/pages/blocks.py:*",
    "macros/pages/home.py:home",
    "macros/pages/home.py:_*",
    "macros/pages/listings.py:*",
    "macros/pages/outline.py:*",
    "macros/pages/supplied.py:*",
    "macros/screen/*",
    "macros/search/*",
    "macros/tables/*",
)
_TYPESET = str.maketrans("\u00a0\u202f’", "  '")
_ONLY_A_NUMBER = re.compile(r"(?:\{\w+(?::[^{}|]*)?\}|\s)*")


@dataclass
class Message:
    """`fr` and `en` are those of its Text."""

    fr: str
    en: str
    places: list[tuple[str, int]] = field(default_factory=list)
    """Each file and line. The line is 0 if no `Text` spells it out."""
    notes: list[str] = field(default_factory=list)
    given: Mapping[Language, str] = field(default_factory=dict)
    """The languages that its author wrote it in, if it is neither ours nor in French and English alone."""
    is_single: bool = False
    """An author gave it one wording, which is taken to be in the site's first language."""
    is_in_browser: bool = False
    is_prose: bool = False

    @property
    def key(self) -> str:
        return wording_key(self.fr, self.en)


Key = tuple[str | None, str]
"""An entry's `msgctxt` and `msgid`."""
Entries = dict[Key, list[Message]]
Written = TypeVar("Written")


def as_typed(wording: str) -> str:
    """With the keyboard's spaces and apostrophes, as a PO file has it."""
    return wording.translate(_TYPESET)


def entry_for(key: Key, messages: list[Message], written: Mapping[Key, Written]) -> Written | None:
    """What a PO file has for an entry, even if that has gained or lost its context since."""
    _, english = key
    keys = (key, (None, english), (as_typed(messages[0].fr), english))
    return next((written[each] for each in keys if each in written), None)


def collect(
    project: Project,
    code: list[CodeFile],
    catalog: Catalog,
    rule_sets: list[RuleSetCode],
    collections: Mapping[str, Collection],
) -> Entries:
    messages: dict[str, Message] = {}
    for message in _from_code(code):
        known = messages.setdefault(message.key, message)
        if known is not message:
            known.places += message.places
            known.notes += message.notes
            known.is_in_browser |= message.is_in_browser
            known.is_single &= message.is_single
    for message in [*_from_data(project, catalog, rule_sets, collections), *_from_pages()]:
        messages.setdefault(message.key, message).is_in_browser |= message.is_in_browser
    meanings: dict[str, list[Message]] = {}
    for message in messages.values():
        if not _ONLY_A_NUMBER.fullmatch(message.en):
            meanings.setdefault(as_typed(message.en), []).append(message)
    entries: Entries = {}
    for english, same in meanings.items():
        is_ambiguous = len({as_typed(each.fr) for each in same if not each.is_prose}) > 1
        for each in same:
            entries.setdefault((as_typed(each.fr) if is_ambiguous and not each.is_prose else None, english), []).append(
                each
            )
    return entries


def _from_code(code: list[CodeFile]) -> Iterator[Message]:
    # The author's own game comes first.
    for each in sorted(code, key=lambda each: not each.is_authors):
        is_built_in = each.path.startswith("macros/") and not each.is_authors
        for literal in each.scan.literals:
            if is_built_in and not any(fnmatchcase(f"{each.path}:{literal.owner}", one) for one in _READ_ON_PAGES):
                continue
            fr, en = (literal.arguments.get(lang) or literal.arguments.get("") for lang in ("fr", "en"))
            if fr and en:
                yield Message(
                    printed(fr, "fr"),
                    printed(en, "en"),
                    [(each.path, literal.line)],
                    list(_notes(literal, en)),
                    is_single=each.is_authors and "" in literal.arguments,
                    is_in_browser=not is_built_in,
                )


def _notes(literal: Literal, english: str) -> Iterator[str]:
    if literal.note:
        yield literal.note[:1].upper() + literal.note[1:]
    if where := ", ".join(filter(None, (literal.owner.lstrip("_"), literal.role))):
        yield f"Used in: {where}"
    values = literal.fillings[0].values if literal.fillings else {}
    for name in dict.fromkeys(name for name, _ in PLACEHOLDER.findall(english)):
        if values.get(name, name) not in (name, ""):
            yield f"{{{name}}} stands for: {values[name]}"


def _from_data(
    project: Project, catalog: Catalog, rule_sets: list[RuleSetCode], collections: Mapping[str, Collection]
) -> Iterator[Message]:
    seen: dict[int, object] = {}

    def found_in(value: object, place: str, note: str, *, is_authors: bool) -> Iterator[Message]:
        for text in texts_in(value, seen):
            given = given_wordings(text) if type(text) is not Text else {}
            is_single = is_authors and not given and as_typed(text.fr) == as_typed(text.en)
            yield Message(text.fr, text.en, [(place, 0)], [f"Used in: {note}"], given, is_single, True)

    for name, collection in collections.items():
        table, declared = collection.table, collection.declared
        # Its entries are translated in their own pages or files.
        seen[id(table)] = table
        headings = [table.title, table.name_heading, *(column.heading for column in table.columns), declared.labels]
        yield from found_in(headings, project.config_file.name, f"the collection {name}", is_authors=True)
    for code in rule_sets:
        folder = next(iter(code.packages)).replace(".", "/")
        for kind, what in ((Term, "the glossary's entry"), (Reminder, "the summary sheet's entry")):
            for each in catalog.all(kind, code.id):
                yield from found_in(each, folder, f'{what} "{each.id}"', is_authors=not code.shipped)
        for module in code.modules:
            for name, value in vars(module).items():
                if not name.startswith("__"):
                    place = module.__name__.replace(".", "/") + ("" if hasattr(module, "__path__") else ".py")
                    yield from found_in(value, place, name.lstrip("_"), is_authors=not code.shipped)


def _from_pages() -> Iterator[Message]:
    for page in prose.INTERFACE_PAGES:
        for wording in prose.sentences(page):
            notes = ["Markdown, on a page that Paravent supplies."]
            notes += ["Each {value} is a figure from the rules."] * bool(names_in(wording))
            yield Message(printed(wording, "fr"), printed(wording, "en"), [(page, 0)], notes, is_prose=True)
