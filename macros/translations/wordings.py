"""From a translator's file to the wordings that a language is shown with."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from macros.errors import at
from macros.faults import Faults, Kind
from macros.project import Project
from macros.translations.cldr import conventions, form_counts
from macros.translations.forms import disagreements, kinds_of, own_faults
from macros.translations.messages import Entries, Key, Message, as_typed, entry_for
from rules_core.languages import OWN_LANGUAGES, Language, Locale
from rules_core.placeholders import NUMBER_IN_FORM, PLACEHOLDER, names_in, printed
from rules_core.text import Text

Written = dict[Key, str]

_GETTEXT_PLURAL = Text(
    fr="Paravent ne lit pas msgid_plural. Écrivez les formes dans msgstr, comme dans {example}.",
    en="Paravent does not read msgid_plural. Write the forms in msgstr, as in {example}.",
).format(example="{n:a|b|c}")


class Translation(NamedTuple):
    locale: Locale
    in_browser: Locale
    """Without the wordings that only the build uses."""
    total: int
    missing: int


def read_translations(project: Project, file: Path, lang: Language, faults: Faults) -> Written:
    """One that is at fault is left out."""
    from macros.translations.po_files import read_file  # Only a site with such a file pays for this import.

    written: Written = {}
    for entry in read_file(project, file):
        place = f"{project.shown(file)}:{entry.lineno}"
        if not isinstance(entry.id, str):
            faults.add(Kind.WORDING, at(place, _GETTEXT_PLURAL))
        elif entry.id and isinstance(entry.string, str) and entry.string.strip() and not entry.fuzzy:
            wording = _with_lone_forms_doubled(entry.string, entry.id, lang)
            if problems := list(_faults(wording, entry.id, lang)):
                faults.add_all(Kind.WORDING, (at(place, problem) for problem in problems))
            else:
                written[entry.context and as_typed(entry.context), as_typed(entry.id)] = _compiled(wording, lang)
    return written


def _with_lone_forms_doubled(wording: str, english: str, lang: Language) -> str:
    """In a language without plurals, {n:word} is a plural with its one form."""
    if 1 not in form_counts(lang):
        return wording
    return PLACEHOLDER.sub(
        lambda found: (
            f"{{{found[1]}:{found[2]}|{found[2]}}}"
            if found[2] and found[2][0] not in "+.%" and "|" not in found[2] and "plural" in kinds_of(found[1], english)
            else found[0]
        ),
        wording,
    )


def _faults(wording: str, english: str, lang: Language) -> Iterator[Text]:
    yield from own_faults(wording, lang, form_counts(lang))
    only_agreed_with = [name for name in names_in(english) if kinds_of(name, english) == {"plural"}]
    yield from disagreements(wording, lang, english, "en", only_agreed_with)


def _compiled(wording: str, lang: Language) -> str:
    numbered = PLACEHOLDER.sub(
        lambda found: found[0].replace("#", NUMBER_IN_FORM) if "|" in found[0] else found[0], wording
    )
    return printed(numbered, lang)


def entries_for(lang: Language, entries: Entries) -> Entries:
    """Without those that the author has written in this language beside the others."""
    given = set() if lang in OWN_LANGUAGES else {lang, lang.partition("-")[0]}
    return {key: same for key, same in entries.items() if not all(given & each.given.keys() for each in same)}


def translate(lang: Language, entries: Entries, written: Written, first: Language) -> Translation:
    """`first` is the site's first language."""
    locale, own = conventions(lang), entries_for(lang, entries)
    # A Text that is made as a rule runs is in no entry, but a translator may add one for it.
    known = {english for _, english in entries}
    unlisted = {printed(english, "en"): wording for (_, english), wording in written.items() if english not in known}
    wordings, missing = dict(unlisted), 0
    lent: dict[str, Language] = {}
    for key, messages in own.items():
        if wording := entry_for(key, messages, written):
            wordings |= {each.key: wording for each in messages}
        else:
            missing += any(_is_missing(each, locale, first) for each in messages)
            # On a site in French and English, a single wording serves both.
            if first != "en" and not {first, locale.primary} <= set(OWN_LANGUAGES):
                lent |= {each.key: first for each in messages if each.is_single}
    needed = {each.key for same in own.values() for each in same if each.is_in_browser} | unlisted.keys()
    in_browser = locale._replace(wordings={key: each for key, each in wordings.items() if key in needed}, lent=lent)
    return Translation(
        locale._replace(wordings=wordings, lent=lent) if wordings or lent else locale, in_browser, len(own), missing
    )


def _is_missing(message: Message, locale: Locale, first: Language) -> bool:
    if message.given:
        return not {locale.code, locale.primary} & message.given.keys()
    if message.is_single and first.partition("-")[0] not in OWN_LANGUAGES:
        return first not in (locale.code, locale.primary)
    return locale.primary not in OWN_LANGUAGES
