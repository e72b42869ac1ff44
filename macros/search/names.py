"""How an entry comes to be found by what other languages call it.

An index holds the names of two other languages at most, its companions. Any other language writes its own names once,
in a file that all the rest read, so a site grows with the number of its languages and not with its square.
"""

from collections.abc import Iterator, Sequence

from macros.search.entries import Entry
from rules_core.declarations import Term
from rules_core.languages import OWN_LANGUAGES, Language
from rules_core.text import Text


def companions(lang: Language, languages: Sequence[Language]) -> list[Language]:
    return [each for each in languages if each != lang and (len(languages) == 2 or each in OWN_LANGUAGES)]


def with_names_file(languages: Sequence[Language]) -> list[Language]:
    """The languages whose names go in a file of their own, because no other index holds them."""
    return [each for each in languages if len(languages) > 2 and each not in OWN_LANGUAGES]


def names_of(text: Text, languages: Sequence[Language]) -> list[str]:
    """As its source has it, and as these languages show it."""
    return list(dict.fromkeys([text.fr, text.en, *(text[lang] for lang in languages)]))


def term_names(term: Term, languages: Sequence[Language]) -> list[str]:
    names = (name for text in (term.name, term.abbreviation) if text for name in names_of(text, languages))
    return list(dict.fromkeys([*names, *term.synonyms]))


def addressed(entries: list[Entry]) -> Iterator[Entry]:
    """Rows written in Markdown share their section's anchor, which cannot tell them apart."""
    return (entry for entry in entries if entry.parent is None or entry.anchor != entries[entry.parent].anchor)


def labels(entries: list[Entry]) -> dict[tuple[str, str], tuple[str, list[str]]]:
    """By kind and anchor, each entry's title and its columns' headings."""
    return {(entry.kind, entry.anchor): (entry.title, [entry.keywords, *entry.columns]) for entry in entries}


def borrow(entries: list[Entry], twins: dict[tuple[str, str], tuple[str, list[str]]]) -> None:
    """Let each entry be found by the `labels` of a companion."""
    for entry in addressed(entries):
        title, headings = twins.get((entry.kind, entry.anchor), ("", []))
        entry.names.append(title)
        entry.keywords = " ".join([entry.keywords, *headings]).strip()
