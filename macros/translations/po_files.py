"""Reading and writing a translator's file."""

import io
import re
from collections.abc import Iterator
from contextlib import redirect_stdout
from datetime import UTC, datetime
from difflib import get_close_matches
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.catalog import Message as Entry
from babel.messages.pofile import PoFileError, read_po, unescape, write_po

from macros.errors import BuildError, at, one_line
from macros.project import Project
from macros.translations.cldr import form_counts, own_name, plural_samples
from macros.translations.messages import Entries, Message, as_typed, entry_for
from rules_core.errors import quoted
from rules_core.languages import Language
from rules_core.text import Text

_CHARSET = re.compile(rb'"Content-Type:[^"]*charset=([\w-]+)')
_WELL_FORMED = re.compile(r'\s*(?:#.*|(?:(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)\s+)?"(?:[^"\\]|\\.)*")?\s*')
_ALIKE = 0.7
_MOST_SAMPLES = 4
_MOST_NOTES = 6

_HEADER = """\
# {site}: its interface, calculators, tables and glossaries in {language}.
# Write each translation in msgstr. An empty one, or one marked fuzzy, is not used.
# Keep every {{placeholder}} as it is. You may move it, and add or remove :lower.
# {plurals}
"""

_NOT_UTF8 = Text(fr="enregistrez ce fichier en UTF-8.", en="save this file as UTF-8.")
_MALFORMED = Text(
    fr="cette ligne n'est pas au format PO : {line}. Un texte s'écrit entre guillemets droits, avec \\\" pour un "
    "guillemet à l'intérieur.",
    en="this line is not in the PO format: {line}. A text stands between straight quotes, "
    'with \\" for a quote inside it.',
)
_UNREADABLE = Text(fr="ce fichier PO est illisible ({why}).", en="this PO file cannot be read ({why}).")


def read_file(project: Project, file: Path) -> Catalog:
    """Babel passes over what it cannot read, and would lose a translator's work when the file is written again."""
    content, shown = file.read_bytes(), project.shown(file)
    charset = _CHARSET.search(content)
    try:
        is_named = charset and charset[1].upper() != b"CHARSET"
        text = content.decode(charset[1].decode() if charset and is_named else "utf-8").removeprefix("\ufeff")
    except (UnicodeDecodeError, LookupError):
        raise BuildError(at(shown, _NOT_UTF8)) from None
    lines = re.split(r"\r\n|[\r\n]", text)
    for number, line in enumerate(lines, 1):
        if not _WELL_FORMED.fullmatch(line):
            raise BuildError(at(f"{shown}:{number}", _MALFORMED.format(line=quoted(line.strip()))))
    try:
        with redirect_stdout(io.StringIO()):
            return read_po(lines, abort_invalid=True, charset="utf-8")
    except PoFileError as error:
        raise BuildError(at(f"{shown}:{error.lineno + 1}", _MALFORMED.format(line=quoted(str(error.line))))) from None
    except (ValueError, IndexError, LookupError) as error:
        raise BuildError(at(shown, _UNREADABLE.format(why=one_line(str(error))))) from None


def updated(project: Project, lang: Language, entries: Entries, before: Catalog | None) -> bytes:
    """Today's entries, with every translation that `before` had: in use, to be reviewed, or kept as obsolete.

    Babel's own update would lend a fuzzy translation to anything that looks a little like it.
    """
    catalog = _with_header(project, lang, before)
    in_use = {id(each): each for each in before or () if each.id}
    earlier = {
        (each.context and as_typed(each.context), as_typed(str(each.id))): each
        for each in (*(() if before is None else before.obsolete.values()), *in_use.values())
        if each.string or each.user_comments
    }
    matches = {key: found for key, same in entries.items() if (found := entry_for(key, same, earlier))}
    taken = set(map(id, matches.values()))
    left = [each for each in earlier.values() if id(each) not in taken]
    lost = {str(each.id): each for each in left if each.string and each.locations and id(each) in in_use}
    for (context, english), messages in entries.items():
        places = dict.fromkeys(place for each in messages for place in each.places)
        entry = catalog.add(english, "", places, auto_comments=list(_notes(messages, lang)), context=context)
        # Babel takes {p:%} for a format of Python's, which an editor would then check as one.
        entry.flags.clear()
        if old := matches.get((context, english)):
            _carry(old, entry)
        elif close := get_close_matches(english, lost, 1, _ALIKE):
            _carry(lost[close[0]], entry)
            entry.flags, entry.previous_id = {"fuzzy"}, close
    for each in left:
        # An entry that a translator added has no place, and may serve a Text that is made as a rule runs.
        if not each.locations and id(each) in in_use:
            catalog[each.id] = each
        else:
            each.user_comments = [line for line in each.user_comments if not line.startswith("|")]
            catalog.obsolete[str(each.id), each.context or ""] = each
    out = io.BytesIO()
    write_po(out, catalog, width=100, include_previous=True)
    return out.getvalue().rstrip() + b"\n"


def _carry(old: Entry, new: Entry) -> None:
    """Babel reads the lines of a fuzzy entry's former wording as a translator's comments."""
    former = [line.removeprefix("|").removeprefix(" msgid").strip() for line in old.user_comments if line[:1] == "|"]
    new.string = old.string
    new.user_comments = [line for line in old.user_comments if line[:1] != "|"]
    new.flags = old.flags - {"python-format", "python-brace-format"}
    new.previous_id = ["".join(unescape(line) for line in former if line[:1] == '"')] if former and old.fuzzy else []


def _with_header(project: Project, lang: Language, before: Catalog | None) -> Catalog:
    catalog = Catalog(
        locale=lang.replace("-", "_"),
        header_comment=_HEADER.format(site=one_line(project.name), language=own_name(lang), plurals=_plurals(lang)),
        project=one_line(project.name),
        version="1",
        revision_date=datetime.now(UTC),
        language_team=own_name(lang),
        fuzzy=False,
    )
    # In place of Babel's made-up address and name.
    catalog.msgid_bugs_address = catalog.last_translator = ""
    if before is not None and before.locale_identifier:
        catalog.mime_headers, catalog.header_comment = before.mime_headers, before.header_comment
        catalog.charset = "utf-8"
    return catalog


def _notes(messages: list[Message], lang: Language) -> Iterator[str]:
    first = messages[0]
    if as_typed(first.fr) != as_typed(first.en):
        yield f"In French: {' '.join(first.fr.split())}"
    yield from list(dict.fromkeys(note for each in messages for note in each.notes))[:_MOST_NOTES]
    if re.search(r"\{\w+:[^{}]*\|", first.en):
        yield _plurals(lang)


def _plurals(lang: Language) -> str:
    samples = plural_samples(lang)
    if len(samples) == 1:
        return "This language has no plural: write the word itself in place of {n:one|many}."
    forms = " | ".join(f"{name} ({', '.join(map(str, each[:_MOST_SAMPLES]))})" for name, each in samples.items())
    fewest = min(form_counts(lang))
    shorter = f" With {fewest} forms, the last serves the rest." if fewest < len(samples) else ""
    return f"In {{n:a|b}}, write these plural forms, in order: {forms}.{shorter} In a form, # writes the number."
