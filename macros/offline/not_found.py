"""The page for an address that leads nowhere. It is shown at any depth, so it needs no other file."""

from pathlib import Path
from urllib.parse import quote, urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from macros.locations import BROWSER
from macros.offline.languages import offers_a_choice
from macros.pages.outline import outline
from macros.site import Site
from macros.theme.frame_words import THEME_WORDS
from macros.theme.policy import content_security_policy, inline_script
from macros.translations.cldr import own_name
from rules_core.languages import locale_of
from rules_core.text import Text
from site_calculators.render.html import tag

NOT_FOUND = "404.html"
ROOT_MARK = "%SITE_ROOT%"
"""Stands for the site's path in the service worker's pages, until the worker fills it in."""
TWINS_MARK = "%TWINS%"
"""Stands likewise for the page's address in each language that is saved."""

_MOST_SECTIONS = 12
_UNKNOWN = {
    "title": Text(fr="Page introuvable", en="Page not found"),
    "why": Text(
        fr="Aucune page du site ne se trouve à cette adresse. Cherchez la règle, ou repartez d'une de ces pages.",
        en="The site has no page at this address. Search for the rule, or start again from one of these pages.",
    ),
    "newer": Text(
        fr="Une nouvelle version du site la contient peut-être.", en="A newer version of the site may have it."
    ),
    "action": Text(fr="Mettre à jour", en="Update"),
}
_UNSAVED = {
    "title": Text(fr="Page non enregistrée", en="Page not saved"),
    "why": Text(
        fr="Le navigateur a effacé une partie de la copie hors ligne, et elle n'a pas pu être téléchargée à "
        "l'identique : le réseau manque, ou le site a changé depuis. Réessayez avec du réseau.",
        en="The browser erased part of the offline copy, and the same files could not be downloaded again: "
        "there is no connection, or the site has changed since. Try again with a connection.",
    ),
    "action": Text(fr="Réessayer", en="Try again"),
}
_UNCHOSEN = {
    "title": Text(fr="Langue non enregistrée", en="Language not saved"),
    "why": Text(
        fr="Cette langue n'est pas enregistrée sur cet appareil, et la page n'a pas pu être téléchargée : "
        "le réseau manque, ou le site a changé depuis votre copie.",
        en="This language is not saved on this device, and the page could not be downloaded: "
        "there is no connection, or the site has changed since you saved it.",
    ),
    "saved": Text(fr="Lisez cette page dans une langue enregistrée :", en="Read this page in a saved language:"),
    "action": _UNSAVED["action"],
}


def write_not_found(site: Site) -> None:
    # An override of the theme's comes first.
    if (site.out / NOT_FOUND).exists() and NOT_FOUND not in site.attachments[site.project.languages[0]]:
        return
    # Only a guess, for readers without JavaScript: the page's script looks for the real root.
    site.write(NOT_FOUND, _render(site, "host", _UNKNOWN, urlsplit(site.url).path if site.url else "/"), replacing=True)


def worker_pages(site: Site) -> dict[str, str]:
    """The worker carries these itself, so that it still has them once the cache is gone."""
    kinds = {"unknown": _UNKNOWN, "unsaved": _UNSAVED} | ({"unchosen": _UNCHOSEN} if offers_a_choice(site) else {})
    return {kind: _render(site, kind, words, ROOT_MARK) for kind, words in kinds.items()}


def _render(site: Site, kind: str, words: dict[str, Text], root: str) -> str:
    templates = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined)
    script = inline_script("not-found.js")
    sections = {
        lang: [
            (entry.label, page.url)
            for entry in outline(site, lang).children[:_MOST_SECTIONS]
            if (page := next(entry.pages(), None))
        ]
        for lang in site.project.languages
    }
    return templates.get_template("not-found.html").render(
        kind=kind,
        name=site.project.name,
        root=root,
        prefix=site.prefix,
        logo="data:image/svg+xml," + quote((BROWSER / "logo.svg").read_text(encoding="utf-8").strip()),
        words=words | {"search": THEME_WORDS["search"]},
        sections=sections,
        # With three or more, one is shown, and the others are only named.
        names={lang: own_name(lang) for lang in sections} if offers_a_choice(site) else {},
        root_language=site.project.root_language,
        direction=lambda lang: "rtl" if locale_of(lang).is_right_to_left else "ltr",
        tag=tag,
        twins_mark=TWINS_MARK,
        script=script,
        policy=None if site.preview else content_security_policy(script),
    )
