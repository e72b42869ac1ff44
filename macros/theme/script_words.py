"""All the words that scripts show, in files for each language, so that no page has to carry them."""

import json

from macros import house, offline, runtime, screen, search
from macros.dice.words import PAGE_WORDS, TRAY_WORDS
from macros.site import Site
from macros.theme.words import SCRIPT_WORDS

WORDS = SCRIPT_WORDS | runtime.WORDS | search.WORDS | offline.WORDS | house.WORDS | screen.WORDS | PAGE_WORDS


def write_script_words(site: Site) -> None:
    for lang in site.project.languages:
        words, trays = (
            json.dumps({key: text[lang] for key, text in each.items()}, ensure_ascii=False)
            for each in (WORDS, TRAY_WORDS)
        )
        site.write(f"assets/words/{lang}.js", f"window.paraventWords = {words};\n")
        site.write(f"assets/words/tray-{lang}.js", f"Object.assign(window.paraventWords, {trays});\n")
