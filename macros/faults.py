"""What is wrong in a site's content. It fails a strict build, and any other goes on, with warnings."""

from collections.abc import Collection, Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from macros.errors import BuildError, listed
from rules_core.text import LABELLED, SEMICOLON, Text

_SHOWN_OF_A_KIND = 10
_FEWEST_WITH_A_HINT = 3

WARNING = Text(fr="Attention : {remark}", en="Warning: {remark}")
_MORE = Text(fr="… et {n} de plus. --verbose donne toute la liste.", en="… and {n} more. --verbose lists them all.")
_TOTAL = Text(fr="{n} {n:avertissement|avertissements}. {kinds}.", en="{n} {n:warning|warnings}. {kinds}.")
_HINT = Text(
    fr="Pour construire le site malgré tout, ajoutez strict: false à mkdocs.yml.",
    en="To build the site anyway, add strict: false to mkdocs.yml.",
)


class Kind(Enum):
    SETTING = Text(fr="Réglages et fichiers sans effet", en="Settings and files with no effect")
    MKDOCS = Text(fr="Messages de MkDocs et des plugins", en="Messages from MkDocs and plugins")
    PAGE = Text(fr="Pages et en-têtes", en="Pages and front matter")
    MACRO = Text.of("Macros")
    DATA = Text(fr="Données des collections", en="Data of collections")
    TRANSLATION = Text(fr="Écarts entre les langues", en="Differences between languages")
    WORDING = Text(fr="Traductions fautives", en="Faulty translations")
    UNSHOWN = Text(fr="Règles sans page", en="Rules with no page")
    NAV = Text(fr="Entrées de nav", en="Entries of nav")
    LINK = Text(fr="Liens cassés", en="Broken links")
    ANCHOR = Text(fr="Ancres introuvables", en="Missing anchors")
    BLOCKED = Text(fr="Contenus que le navigateur n'affichera pas", en="Content that the browser will not show")
    ROLL = Text(fr="Tables aléatoires", en="Tables that roll")


class Fault(NamedTuple):
    """`page` is the address, from the site's root, of the page that it is in."""

    kind: Kind
    message: Text
    page: str | None = None


class Faults:
    def __init__(self, *, strict: bool, tolerated: Collection[Kind] = ()) -> None:
        self._strict = strict
        self._tolerated = tolerated
        self._is_fatal: dict[Fault, bool] = {}

    def __iter__(self) -> Iterator[Fault]:
        return iter(self._is_fatal)

    def add(self, kind: Kind, message: Text, page: str | None = None) -> None:
        self._is_fatal[Fault(kind, message, page)] = self._strict and kind not in self._tolerated

    def add_all(self, kind: Kind, messages: Iterable[Text]) -> None:
        for message in messages:
            self.add(kind, message)

    def warn(self, kind: Kind, message: Text, page: str | None = None) -> None:
        """This one fails no build."""
        self._is_fatal.setdefault(Fault(kind, message, page), False)

    def forget(self, page: str) -> None:
        self._is_fatal = {fault: is_fatal for fault, is_fatal in self._is_fatal.items() if fault.page != page}

    def stop_if_fatal(self) -> None:
        if fatal := list(dict.fromkeys(fault.message for fault, is_fatal in self._is_fatal.items() if is_fatal)):
            raise BuildError(Text.verbatim("\n").join([listed(fatal), *[_HINT] * (len(fatal) >= _FEWEST_WITH_A_HINT)]))


def report(faults: Iterable[Fault], *, verbose: bool = False) -> Iterator[Text]:
    """The first few of each kind, then how many there are."""
    groups: dict[Kind, dict[Text, None]] = {kind: {} for kind in Kind}
    for kind, message, _ in faults:
        groups[kind][message] = None
    for messages in groups.values():
        shown = list(messages)[: None if verbose else _SHOWN_OF_A_KIND]
        yield from (WARNING.format(remark=message) for message in shown)
        if len(shown) < len(messages):
            yield _MORE.format(n=len(messages) - len(shown))
    if (total := sum(map(len, groups.values()))) > 1:
        counts = (LABELLED.format(label=kind.value, value=len(each)) for kind, each in groups.items() if each)
        yield _TOTAL.format(n=total, kinds=SEMICOLON.join(counts))
