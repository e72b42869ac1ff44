"""What the browser searches: each language's entries, with the other names that lead to them."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import unquote

from macros.pages.front_matter import listed
from macros.pages.home import is_rule_page
from macros.pages.page import Page
from macros.search.entries import Entry, read_entries
from macros.site import Site
from rules_core.declarations import RuleSet, Term
from rules_core.languages import Language
from rules_core.tables import Table
from site_calculators.questions.words import everyday_synonyms
from site_calculators.render.marks import HOUSE_RULE

_VERSION = 1
_MANUAL = "manual"
_WORD = re.compile(r"[^\W_]+")


class Indexer:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._rule_sets = {each.id: each for each in site.catalog.all(RuleSet)}
        owners = {id: site.catalog.rule_set_of(Table, id) for id in site.catalog.ids(Table)}
        self._tables = {id for id, owner in owners.items() if f"{owner}#table-{id}" in site.places}
        self._terms = _terms_by_page(site)
        self._written: dict[Page, str] = {}

    def indexes(self) -> Iterator[tuple[Language, str]]:
        """Each language's index, as JSON."""
        site = self._site
        written: dict[Language, list[str]] = {lang: [] for lang in site.pages}
        # One page and its twin at a time, so that a large site is never held as entries.
        for path in sorted({path for pages in site.pages.values() for path in pages}):
            twins = [page for pages in site.pages.values() if (page := pages.get(path)) and _is_searched(page)]
            if any(page not in self._written for page in twins):
                self._read(twins)
            for page in twins:
                written[page.lang].append(self._written[page])
        synonyms = [{"ruleSet": "", "names": names} for names in everyday_synonyms()]
        synonyms += [
            {"ruleSet": id, "names": _names(term)} for id in self._rule_sets for term in site.catalog.all(Term, id)
        ]
        for lang, pages in written.items():
            head = _json({"version": _VERSION, "lang": lang, "houseMark": HOUSE_RULE[lang], "synonyms": synonyms})
            yield lang, f'{head[:-1]},"pages":[{",".join(pages)}]}}'

    def _read(self, twins: list[Page]) -> None:
        versions = [read_entries(page, self._tables, self._site.collections) for page in twins]
        _exchange_names(versions)
        for page, entries in zip(twins, versions, strict=True):
            _add_terms(entries, self._terms.get(page.url, []), page.lang)
            self._written[page] = _page_json(self._site, page, self._rule_sets.get(page.folder), entries)


def _is_searched(page: Page) -> bool:
    setting = page.meta.get("search", page.meta.get("search_exclude") is not True)
    # Pages from another site may say so in Jekyll's way, or in Material's.
    return not setting.get("exclude") if isinstance(setting, dict) else setting is not False


def _page_names(page: Page, entry: Entry) -> list[str]:
    """Those that its front matter gives, and its address if that names a topic which its titles do not."""
    setting = page.meta.get("search")
    given = (setting.get("names") or []) if isinstance(setting, dict) else []
    names = [str(name) for name in (given if isinstance(given, list) else [given])]
    names += listed(page.meta, "aliases", "alias")
    address = _words(unquote(page.url))
    is_new = not set(address) <= set(_words(" ".join([entry.title, *entry.names])))
    return [*names, " ".join(address)] if is_new and not page.card else names


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _exchange_names(versions: list[list[Entry]]) -> None:
    """Let each entry be found by what the other language calls it."""
    found = [
        {(entry.kind, entry.anchor): (entry.title, [entry.keywords, *entry.columns]) for entry in entries}
        for entries in versions
    ]
    for entries, twins in zip(versions, reversed(found), strict=True):
        for entry in entries if len(versions) > 1 else []:
            # Rows written in Markdown share their section's anchor, which cannot tell them apart.
            if entry.parent is None or entry.anchor != entries[entry.parent].anchor:
                title, headings = twins.get((entry.kind, entry.anchor), ("", []))
                entry.names.append(title)
                entry.keywords = " ".join([entry.keywords, *headings]).strip()


def _terms_by_page(site: Site) -> dict[str, list[tuple[str, Term]]]:
    """The anchors that each page has for terms: that of the rule, and that of the glossary's entry."""
    found = defaultdict(list)
    for rule_set in site.catalog.ids(RuleSet):
        for term in site.catalog.all(Term, rule_set):
            for anchor in (term.rule, f"term-{term.id}"):
                url = site.places.get(f"{rule_set}#{anchor}", site.places.get(f"#{anchor}"))
                if url is not None:
                    found[url].append((anchor, term))
    return found


def _add_terms(entries: list[Entry], terms: list[tuple[str, Term]], lang: Language) -> None:
    by_anchor = {entry.anchor: entry for entry in reversed(entries)}
    for anchor, term in terms:
        # The page's title has an id too, and is no entry of its own.
        entry = by_anchor.get(anchor, entries[0])
        entry.names += _names(term)
        if entry.kind != "term":
            # Whatever finds the glossary's entry must find its rule.
            entry.keywords = f"{entry.keywords} {term.definition[lang]}".strip()


def _names(term: Term) -> list[str]:
    texts = filter(None, (term.name, term.abbreviation))
    return list(dict.fromkeys([*(name for text in texts for name in (text.fr, text.en)), *term.synonyms]))


def _page_json(site: Site, page: Page, rule_set: RuleSet | None, entries: list[Entry]) -> str:
    index = site.pages[page.lang].get(f"{page.folder}/index.md")
    entries[0].names += _page_names(page, entries[0])
    for entry in entries:
        entry.names = [name for name in dict.fromkeys(entry.names) if name and name != entry.title]
    if rule_set:
        titles = [rule_set.title[lang] for lang in site.project.languages]
        entries[0].keywords = " ".join([entries[0].keywords, *titles, rule_set.game[page.lang]]).strip()
    part = rule_set.title[page.lang] if rule_set else index.title if index else ""
    if page.card:
        table = site.entries[page.url][0].table
        part = table.title[page.lang]
        entries[0].keywords = " ".join([entries[0].keywords, *dict.fromkeys((table.title.fr, table.title.en))]).strip()
    # A summary sheet repeats the rules, so only its names are read. It gives way to the pages that say something.
    says_something = len(entries) > 1 or bool(entries[0].text)
    record = {
        "url": page.url,
        "ruleSet": rule_set.id if rule_set else "",
        "part": part,
        "standing": "rules"
        if (rule_set or is_rule_page(page)) and says_something
        else "manual"
        if page.folder == _MANUAL
        else "other",
        "entries": [_filled_fields(entry) for entry in entries],
    }
    return _json(record)


def _filled_fields(entry: Entry) -> dict[str, object]:
    # Position 0 is the page itself.
    return {name: value for name, value in vars(entry).items() if value or (name, value) == ("parent", 0)}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
