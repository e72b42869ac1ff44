"""The files at the site's root: the page that sends readers to their language, and the sitemap."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from macros.site import Site
from macros.theme.frame import TEMPLATES
from macros.theme.frame_words import THEME_WORDS
from macros.theme.policy import content_security_policy, inline_script
from macros.translations.cldr import own_name
from site_calculators.render.html import tag


def write_entrance(site: Site) -> None:
    if not site.project.root_language:
        site.write("index.html", _entrance(site))
    # An author's own sitemap comes first.
    if site.url and not (site.out / "sitemap.xml").exists():
        addresses = (
            site.url + site.prefix(lang) + page.url for lang in site.pages for page in site.pages[lang].values()
        )
        urls = (tag("url", tag("loc", address)) for address in addresses)
        sitemap = tag("urlset", urls, xmlns="http://www.sitemaps.org/schemas/sitemap/0.9")
        site.write("sitemap.xml", f'<?xml version="1.0" encoding="UTF-8"?>\n{sitemap}\n')


def _entrance(site: Site) -> str:
    templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined)
    script = inline_script("entrance.js")
    languages = site.project.languages
    return templates.get_template("entrance.html").render(
        name=site.project.name,
        description=THEME_WORDS["description"][languages[0]],
        languages={lang: own_name(lang) for lang in languages},
        script=script,
        policy=None if site.preview else content_security_policy(script),
    )
