"""What must stand outside a language's own pages: the files that hosts read, and addresses that have moved."""

import posixpath
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, unquote

from macros.pages.page import Page
from macros.pages.targets import former_addresses
from macros.site import Site
from macros.theme.policy import content_security_policy, inline_script
from rules_core.formats import Language
from site_calculators.render.html import Html, tag

HOST_FILES = re.compile(r"(CNAME|_redirects|_headers|netlify\.toml|vercel\.json|staticwebapp\.config\.json|\..*)$")
"""A host reads these, and may refuse to serve them."""

_SOUGHT_AT_THE_ROOT = re.compile(
    r"((robots|ads|app-ads|humans|llms|security)\.txt|favicon\.ico|apple-touch-icon[^/]*\.png|404\.html|sitemap\.xml"
    r"|google[0-9a-f]+\.html|BingSiteAuth\.xml)$"
)


def write_root_files(site: Site, lang: Language) -> None:
    """Right after MkDocs has built a language, while its folder holds nothing else."""
    folder, prefix = site.out / site.prefix(lang), site.prefix(lang)
    for page in site.pages[lang].values():
        for former in _former_paths(site, page):
            _forward(site, prefix + former, site.address(page))
    if not prefix:
        return
    expected = {f"{unquote(page.url)}index.html" for page in site.pages[lang].values()}
    expected |= set(site.attachments[lang].values())
    has_the_root = lang == site.project.languages[0]
    for file in [each for each in folder.rglob("*") if each.is_file()]:
        path = file.relative_to(folder).as_posix()
        if HOST_FILES.match(path) or _SOUGHT_AT_THE_ROOT.match(path):
            _copy(file, site.out / path, has_the_root)
            if HOST_FILES.match(path):
                file.unlink()
        # What a plugin or a hook added, such as a redirection, was meant for the root.
        elif has_the_root and path not in expected and not path.startswith("assets/"):
            if path.endswith(".html"):
                _forward(site, path, prefix + path.removesuffix("index.html"))
            else:
                _copy(file, site.out / path, has_the_root)


def _former_paths(site: Site, page: Page) -> Iterator[str]:
    for former in former_addresses(page):
        yield former if former.endswith(".html") else f"{former}/index.html"
    if site.project.settings.get("use_directory_urls") is False and not page.is_index:
        yield unquote(page.url).rstrip("/") + ".html"


def _copy(file: Path, target: Path, is_wanted: bool) -> None:
    if is_wanted and not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)


def _forward(site: Site, path: str, address: str) -> None:
    """Both are from the site's root. A file that is already there stays."""
    file = site.out / path
    if path == "index.html" or file.exists() or any(each.is_file() for each in file.parents):
        return
    way = quote(posixpath.relpath(address or ".", posixpath.dirname(path) or ".")) + "/" * (
        not address.endswith(".html")
    )
    script = inline_script("forward.js")
    head = [
        tag("meta", charset="utf-8"),
        not site.preview and tag("meta", http_equiv="Content-Security-Policy", content=content_security_policy(script)),
        tag("title", site.project.name),
        tag("link", rel="canonical", href=way),
        tag("script", Html(script)),
        tag("noscript", tag("meta", http_equiv="refresh", content=f"0; url={way}")),
    ]
    site.write(path, "<!doctype html>" + tag("html", tag("head", head), tag("body", tag("a", address, href=way))))
