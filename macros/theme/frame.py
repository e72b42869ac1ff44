"""What the templates need to know about the page that they frame, as `pv`."""

import re
from pathlib import Path
from typing import Any

from macros.pages.home import is_rule_page
from macros.pages.outline import outline
from macros.pages.page import Page
from macros.site import Site
from macros.theme.frame_words import THEME_WORDS, UNTRANSLATED
from macros.theme.looks import looks
from macros.theme.menu import Menu
from macros.theme.palette import palette_of
from macros.theme.policy import content_security_policy, inline_script
from macros.theme.script_words import WORDS
from macros.translations.cldr import direction, name_in, own_name
from rules_core.declarations import RuleSet
from rules_core.languages import Language
from rules_core.marked import Marked
from site_calculators.render.html import Html, escape, join

TEMPLATES = Path(__file__).parent / "templates"

_BRAND = "#4a1d2f"
_FAVICON = "assets/images/favicon.png"
_UNUSED_THEME_FILE = re.compile(
    r"\.(map|j2|jinja2?)$|^assets/(javascripts/(bundle\.|lunr/|workers/)|stylesheets/(main|palette)\.\w{8}\.)"
    # A template of the theme's: the site has its own sitemap, at its root.
    r"|^sitemap\.xml$"
)


def is_unused_theme_file(path: str, *, is_an_override: bool = False) -> bool:
    return bool(_UNUSED_THEME_FILE.search(path)) or (path == _FAVICON and not is_an_override)


class Frame:
    def __init__(self, site: Site, lang: Language) -> None:
        self._site, self._lang = site, lang
        top = outline(site, lang)
        self._menu = Menu(top, site, lang)
        pages = list(top.pages())
        self._neighbors = {
            page.path: (before, after)
            for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False)
        }
        self._rule_sets = {each.id: each.title[lang] for each in site.catalog.all(RuleSet)}
        self._shades = {id: look.shades for id, look in looks(site).items()}
        self._others = [each for each in site.project.languages if each != lang]
        self._words = {key: text[lang] for key, text in (THEME_WORDS | WORDS).items()}
        palette = palette_of(site.project)
        self._brand = palette.shades.brand if palette.shades else _BRAND
        self._common = {
            "lang": lang,
            "root_language": site.project.root_language,
            "preview": site.preview,
            "places": site.places,
            "direction": direction(lang),
            "words": self._words,
            "say": {key: join(words) for key, words in self._words.items()},
            "label": self._label,
            "marked": join,
            "early_script": inline_script("early.js"),
            "policy": content_security_policy(inline_script("early.js"), hosts=site.project.allowed_hosts),
            "has_favicon": _FAVICON in site.attachments[lang],
            "is_dark": palette.is_dark,
            "languages": {each: own_name(each) for each in site.project.languages},
        }

    def around(self, page: Page) -> dict[str, Any]:
        site = self._site
        previous, following = self._neighbors.get(page.path, (None, None))
        site_root = (page.root + site.way_up(self._lang)).removeprefix("./") or "./"
        shades, is_borrowed = self._shades.get(page.folder), page.written_in != self._lang
        return self._common | {
            "page": page,
            "site_root": site_root,
            "canonical": site.url and not site.preview and page.path and site.url + site.prefix(self._lang) + page.url,
            "twins": {lang: site_root + site.prefix(lang) + page.url for lang in self._others},
            "rule_set": self._rule_sets.get(page.folder),
            "shades": shades,
            "theme_color": shades.brand if shades else self._brand,
            "is_rule_page": is_rule_page(page),
            "menu": self._menu.render(page),
            "previous": previous,
            "next": following,
            "content_language": f' lang="{page.written_in}" dir="{direction(page.written_in)}"' if is_borrowed else "",
            "untranslated": is_borrowed and self._untranslated(page.written_in),
        }

    def _label(self, key: str) -> str:
        """The attributes that name a control which shows no words."""
        words = self._words[key]
        return f'aria-label="{escape(words)}"' + (f' lang="{words.lang}"' if isinstance(words, Marked) else "")

    def _untranslated(self, written_in: Language) -> Html:
        speaker = "en" if isinstance(UNTRANSLATED[self._lang], Marked) else self._lang
        return join(UNTRANSLATED.format(language=name_in(written_in, speaker))[self._lang])

    def without_page(self, root: str) -> dict[str, Any]:
        """For a template such as 404.html. `root` is the way to the language's root."""
        page = Page("", self._lang, self._lang, "", "", {}, title=self._site.project.name)
        page.url, page.root = "", root.rstrip("/") + "/"
        return self.around(page)
