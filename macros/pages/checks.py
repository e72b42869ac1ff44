"""What fails a build: languages that differ, a faulty answer, a declaration that no page shows, a broken link."""

import os
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from html import unescape
from itertools import permutations
from urllib.parse import unquote, urlsplit

from macros.answers import calculator_place, checked
from macros.errors import at, blaming, raise_all
from macros.pages.page import Page
from macros.project import is_address
from macros.site import Site
from macros.steps import step_faults
from rules_core.declarations import Note, Reminder, Term
from rules_core.errors import quoted
from rules_core.tables import Table
from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.evaluation import evaluate

_HEADING_ID = re.compile(r'<h[1-6]\b[^>]*? id="([^"]*)"')
_ID = re.compile(r"""<\w[^<>]*? (?:id|name)=["']([^"']*)""")
_LINK = re.compile(r"""<\w[^<>]*? (?:href|src)=(?:"([^"]*)|'([^']*))""")


def check_answers(site: Site) -> None:
    """Every calculator gives an answer of the right shape for its defaults."""
    for calculator in site.catalog.all(Calculator):
        with blaming(place := calculator_place(calculator)):
            errors = evaluate(checked(calculator), {}, site.project.languages[0], site.house).errors
        raise_all([at(f"{place}, {calculator.id}" + (name and f" ({name})"), why) for name, why in errors.items()])


def check_placements(site: Site) -> None:
    """Every language shows the same blocks, every declaration is shown, and each has its rule."""
    differences = _differences(site, lambda page: [anchor for _, anchor in page.placed])
    raise_all(list(differences))
    raise_all([*_unplaced(site), *_without_heading(site), *step_faults(site)])


def check_headings(site: Site) -> None:
    hint = Text(
        fr=" Donnez au titre le même identifiant dans les deux langues : ## Titre {example}",
        en=" Give the heading the same id in both languages: ## Heading {example}",
    ).format(example="{#id}")
    raise_all([problem + hint for problem in _differences(site, lambda page: _HEADING_ID.findall(page.html))])


def check_links(site: Site) -> None:
    pages = {f"{lang}/{unquote(page.url)}": page for lang, found in site.pages.items() for page in found.values()}

    @cache
    def ids(folder: str) -> frozenset[str]:
        return frozenset(map(unescape, _ID.findall(pages[folder].html)))

    def leads_somewhere(folder: str, link: str) -> bool:
        if not is_address(link):
            return False
        address = urlsplit(link)
        if address.scheme or address.netloc:
            return True
        target = posixpath.normpath(posixpath.join(folder, unquote(address.path)))
        # A path from the host's root would break as soon as the site is under a sub-path.
        if target.startswith(("/", "..")):
            return False
        if (page := target.removesuffix("/index.html") + "/") in pages:
            return not address.fragment or unquote(address.fragment) in ids(page)
        return any(map(os.path.isfile, (site.out / target, site.out / target / "index.html")))

    broken = Text(fr="le lien {link} ne mène nulle part.", en="the link {link} leads nowhere.")
    raise_all(
        [
            at(page.source, broken.format(link=link))
            for folder, page in pages.items()
            for link in dict.fromkeys(unescape(double or single) for double, single in _LINK.findall(page.html))
            if not leads_somewhere(folder, link)
        ]
    )


def _differences(site: Site, anchors: Callable[[Page], Iterable[str]]) -> Iterator[Text]:
    problem = Text(fr="{anchor} manque dans {other}.", en="{anchor} is missing from {other}.")
    for ours, theirs in permutations(site.pages.values(), 2):
        for path, page in ours.items():
            known = set(anchors(theirs[path]))
            for anchor in anchors(page):
                if anchor not in known:
                    yield at(page.source, problem.format(anchor=quoted(anchor), other=theirs[path].source))


def _unplaced(site: Site) -> Iterator[Text]:
    problem = Text(fr="aucune page n'appelle {macro}.", en="no page calls {macro}.")
    for code in site.rule_sets:
        for kind, prefix in ((Table, "table"), (Calculator, "calc"), (Note, "note")):
            for id in site.catalog.ids(kind, code.id):
                if f"{code.id}#{prefix}-{id}" not in site.places:
                    module = site.catalog.index[kind.__name__][code.id][id][0]
                    yield at(module, problem.format(macro=f'{kind.__name__.lower()}("{id}")'))


def _without_heading(site: Site) -> Iterator[Text]:
    problem = Text(
        fr="{id} renvoie au titre {heading}, qui ne figure dans aucune page.",
        en="{id} refers to the heading {heading}, which no page has.",
    )
    view = site.view(site.project.languages[0])
    for code in site.rule_sets:
        headings = [(each.id, each.rule) for each in site.catalog.all(Calculator, code.id)]
        headings += [(each.id, each.rule) for each in site.catalog.all(Term, code.id)]
        headings += [(id, id) for id in site.catalog.ids(Reminder, code.id)]
        for id, heading in headings:
            if view.link(code.id, heading) is None:
                yield at(code.id, problem.format(id=quoted(id), heading=f"{{#{heading}}}"))
