"""All the words that scripts show, in files for each language, so that no page has to carry them."""

import json

from macros import house, offline, runtime, screen, search
from macros.dice.words import PAGE_WORDS, TRAY_WORDS
from macros.site import Site
from macros.theme.words import SCRIPT_WORDS
from rules_core.languages import locale_of
from rules_core.marked import Marked

WORDS = SCRIPT_WORDS | runtime.WORDS | search.WORDS | offline.WORDS | house.WORDS | screen.WORDS | PAGE_WORDS


def write_script_words(site: Site) -> None:
    for lang in site.project.languages:
        words, trays = ({key: text[lang] for key, text in each.items()} for each in (WORDS, TRAY_WORDS))
        locale = locale_of(lang)
        conventions = {
            "decimal": locale.decimal,
            "group": locale.group,
            "groupSizes": locale.group_sizes,
            "signMark": locale.sign_mark,
            "plurals": locale.plurals,
            "untranslated": [key for key, wording in (words | trays).items() if isinstance(wording, Marked)],
            "isIncomplete": site.languages.is_incomplete(lang),
        }
        script = f"window.paraventWords = {_json(words)};\nwindow.paraventLocale = {_json(conventions)};\n"
        site.write(f"assets/words/{lang}.js", script)
        site.write(f"assets/words/tray-{lang}.js", f"Object.assign(window.paraventWords, {_json(trays)});\n")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
