"""What the templates need to know about the page that they frame, as `pv`."""

import re
from pathlib import Path
from typing import Any

from macros.pages.home import is_rule_page
from macros.pages.outline import outline
from macros.pages.page import Page
from macros.site import Site
from macros.theme.assets import preloaded_modules
from macros.theme.looks import looks
from macros.theme.menu import Menu
from macros.theme.policy import content_security_policy, inline_script
from macros.theme.script_words import WORDS
from macros.theme.words import LANGUAGE_NAMES, THEME_WORDS
from rules_core.declarations import RuleSet
from rules_core.formats import Language

TEMPLATES = Path(__file__).parent / "templates"

_UNUSED_THEME_FILE = re.compile(
    r"\.(map|j2|jinja2?)$|^assets/(javascripts/(bundle\.|lunr/|workers/)|stylesheets/palette|images/favicon)"
    # A template of the theme's: the site has its own sitemap, at its root.
    r"|^sitemap\.xml$"
)


def is_unused_theme_file(path: str) -> bool:
    return bool(_UNUSED_THEME_FILE.search(path))


class Frame:
    def __init__(self, site: Site, lang: Language) -> None:
        self._site = site
        top = outline(site, lang)
        self._menu = Menu(top, site)
        pages = list(top.pages())
        self._neighbors = {
            page.path: (before, after)
            for before, page, after in zip([None, *pages[:-1]], pages, [*pages[1:], None], strict=True)
        }
        self._rule_sets = {each.id: each.title[lang] for each in site.catalog.all(RuleSet)}
        self._shades = {id: look.shades for id, look in looks(site).items()}
        early_script = inline_script("early.js")
        self._common = {
            "lang": lang,
            "preview": site.preview,
            "places": site.places,
            "say": {key: text[lang] for key, text in (THEME_WORDS | WORDS).items()},
            "early_script": early_script,
            "policy": content_security_policy(early_script),
            "modules": preloaded_modules(),
            "other_languages": {each: LANGUAGE_NAMES[each] for each in site.project.languages if each != lang},
        }

    def around(self, page: Page) -> dict[str, Any]:
        previous, following = self._neighbors[page.path]
        return self._common | {
            "page": page,
            "site_root": f"{page.root}../".removeprefix("./"),
            "public_root": None if self._site.preview else self._site.url,
            "rule_set": self._rule_sets.get(page.folder),
            "shades": self._shades.get(page.folder),
            "is_rule_page": is_rule_page(page),
            "menu": self._menu.render(page),
            "previous": previous,
            "next": following,
        }
