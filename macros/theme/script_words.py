"""All the words that scripts show, in one file for each language, so that no page has to carry them."""

import json

from macros import house, offline, runtime, screen, search
from macros.site import Site
from macros.theme.words import SCRIPT_WORDS

WORDS = SCRIPT_WORDS | runtime.WORDS | search.WORDS | offline.WORDS | house.WORDS | screen.WORDS


def write_script_words(site: Site) -> None:
    for lang in site.project.languages:
        words = json.dumps({key: text[lang] for key, text in WORDS.items()}, ensure_ascii=False)
        site.write(f"assets/words/{lang}.js", f"window.paraventWords = {words};\n")
