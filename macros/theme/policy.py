"""The Content-Security-Policy: no other origin but those that the author allows, and no inline script but by hash."""

import base64
import hashlib
import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatch
from functools import cache
from urllib.parse import urlsplit

from selectolax.lexbor import LexborHTMLParser, LexborNode

from macros.errors import at
from macros.faults import Kind
from macros.locations import BROWSER
from macros.pages.page import Page
from macros.project import is_address
from macros.site import Site
from macros.theme.minifying import small_script
from rules_core.text import Text

_SCRIPTS = "script-src 'self' 'wasm-unsafe-eval'"
_RUNS = ("", "module", "text/javascript", "application/javascript", "importmap")
_HANDLERS = ", ".join(f"[on{event}]" for event in ("click", "change", "input", "load", "submit", "keyup", "mouseover"))
_MAY_MATTER = re.compile(
    r"""<(?:script(?![^>]* src=)|link(?=[^>]*stylesheet)[^>]*//)| (?:on[a-z]+=|src=["']?(?:\w+:)?//)"""
)
_FETCHED = "[src*='//'], link[rel=stylesheet][href*='//']"

_OTHER_HOST = Text(
    fr="le navigateur ne chargera rien de {host}. Copiez ce fichier parmi les vôtres, ou ajoutez {host} au réglage "
    "allowed_hosts.",
    en="the browser will load nothing from {host}. Copy that file among your own, or add {host} to the "
    "allowed_hosts setting.",
)
_SCRIPT_IN_A_PAGE = Text(
    fr="le navigateur n'exécutera pas le JavaScript écrit dans cette page. Placez-le dans un fichier, et citez "
    "celui-ci dans extra_javascript.",
    en="the browser will not run the JavaScript that is written in this page. Put it in a file, and list that file "
    "in extra_javascript.",
)


@cache
def inline_script(name: str) -> str:
    """A script of `browser/inline`."""
    return small_script((BROWSER / "inline" / name).read_text(encoding="utf-8"))


def content_security_policy(*inline_scripts: str, hosts: Sequence[str] = ()) -> str:
    others = "".join(f" {host}" for host in hosts)
    return (
        f"default-src 'self'{others}; {_SCRIPTS}{_hashes(inline_scripts)}{others}; "
        f"style-src 'self' 'unsafe-inline'{others}; img-src 'self' data:{others}; "
        "object-src 'none'; base-uri 'self'; form-action 'self'"
    )


def allow_own_scripts(site: Site, html: str, page: Page | None) -> str:
    """Let the scripts of the theme and of plugins run, and tell of whatever the policy will block."""
    early = inline_script("early.js")
    # Most pages have nothing but Paravent's own script, and are spared the parser.
    if early in html and not _MAY_MATTER.search(html.replace(f">{early}", " src=>", 1)):
        return html
    document = LexborHTMLParser(html)
    source, address = (page.source, site.address(page)) if page else (str(site.project.config_file), None)
    scripts = []
    for element in document.css(f"script:not([src]), {_HANDLERS}"):
        if element.tag == "script" and (element.attributes.get("type") or "") not in _RUNS:
            continue
        if element.tag == "script" and not _is_content(element):
            scripts.append(element.text())
        elif _is_content(element):
            site.faults.warn(Kind.BLOCKED, at(source, _SCRIPT_IN_A_PAGE), address)
    for element in document.css(_FETCHED):
        if host := _blocked_host(site, element.attributes.get("src") or element.attributes.get("href") or ""):
            place = source if _is_content(element) else str(site.project.config_file)
            site.faults.warn(Kind.BLOCKED, at(place, _OTHER_HOST.format(host=host)), address)
    return html.replace(_SCRIPTS, _SCRIPTS + _hashes(each for each in scripts if each != early), 1)


def _hashes(scripts: Iterable[str]) -> str:
    digests = (base64.b64encode(hashlib.sha256(code.encode()).digest()).decode() for code in scripts)
    return "".join(f" 'sha256-{digest}'" for digest in dict.fromkeys(digests))


def _is_content(element: LexborNode | None) -> bool:
    while element and element.is_element_node and "pv-content" not in (element.attributes.get("class") or ""):
        element = element.parent
    return bool(element and element.is_element_node)


def _blocked_host(site: Site, address: str) -> str | None:
    host = urlsplit(address).netloc.lower() if is_address(address) else ""
    allowed = (re.sub(r"^\w+://", "", each).lower() for each in site.project.allowed_hosts)
    is_own = host == urlsplit(site.url or "").netloc
    return None if not host or is_own or any(fnmatch(host, each) for each in allowed) else host
