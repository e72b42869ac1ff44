"""What the browser searches: each language's entries, with the other names that lead to them."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import category
from urllib.parse import unquote

from macros.pages.front_matter import listed
from macros.pages.home import is_rule_page
from macros.pages.page import Page
from macros.search.entries import Entry, marked_language, read_entries
from macros.search.names import addressed, borrow, companions, labels, names_of, term_names, with_names_file
from macros.search.stemmers import site_stemmers, stemmer_path
from macros.site import Site
from rules_core.declarations import RuleSet, Term
from rules_core.languages import Language
from rules_core.tables import Table
from site_calculators.declarations import Calculator
from site_calculators.questions.words import everyday_synonyms
from site_calculators.render.marks import HOUSE_RULE

_VERSION = 2
_MANUAL = "manual"
_BETWEEN_WORDS = re.compile(r"[\W_]")
_SCRIPT_NAMES = {"text_lang": "textLang", "mark_lang": "markLang"}


class _Read(NamedTuple):
    """What is kept of a page."""

    json: str
    languages: frozenset[Language]
    """Those of its parts that are not translated."""
    own_names: dict[str, list[str]]
    """By anchor, if its language writes a file of them."""


class Indexer:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._rule_sets = {each.id: each for each in site.catalog.all(RuleSet)}
        owners = {id: site.catalog.rule_set_of(Table, id) for id in site.catalog.ids(Table)}
        self._tables = {id for id, owner in owners.items() if f"{owner}#table-{id}" in site.places}
        self._terms = _terms_by_page(site)
        self._companions = {lang: companions(lang, site.project.languages) for lang in site.pages}
        self._writing_names = with_names_file(site.project.languages)
        titles = ((lang, each.title[lang]) for each in site.catalog.all(Calculator) for lang in site.pages)
        self._calculator_languages = {(lang, title): marked_language(title) for lang, title in titles}
        """A form's label cannot say which language it is in."""
        self._read: dict[Page, _Read] = {}

    def files(self) -> Iterator[tuple[str, str]]:
        """Each language's index and names, as JSON, by their paths from the site's root."""
        site = self._site
        searched: dict[Language, list[Page]] = {lang: [] for lang in site.pages}
        # One page and its twins at a time, so that a large site is never held as entries.
        for path in sorted({path for pages in site.pages.values() for path in pages}):
            twins = [page for pages in site.pages.values() if (page := pages.get(path)) and _is_searched(page)]
            if any(page not in self._read for page in twins):
                self._read_twins(twins)
            for page in twins:
                searched[page.lang].append(page)
        for lang in self._writing_names:
            names = {page.url: found for page in searched[lang] if (found := self._read[page].own_names)}
            yield self._names_path(lang), _json(names)
        for lang, pages in searched.items():
            read = [self._read[page] for page in pages]
            head = _json(self._head(lang, {each for page in read for each in page.languages}))
            yield (
                f"{site.prefix(lang)}search/entries.json",
                f'{head[:-1]},"pages":[{",".join(each.json for each in read)}]}}',
            )

    def _names_path(self, lang: Language) -> str:
        return f"{self._site.prefix(lang)}search/names.json"

    def _head(self, lang: Language, borrowed: set[Language]) -> dict[str, object]:
        site, spoken = self._site, [lang, *self._companions[lang]]
        synonyms = [{"ruleSet": "", "names": names} for names in everyday_synonyms()]
        for id in self._rule_sets:
            synonyms += [{"ruleSet": id, "names": term_names(term, spoken)} for term in site.catalog.all(Term, id)]
        stemmed = [each for each in site_stemmers(site.project.languages) if each == lang or each in borrowed]
        return {
            "version": _VERSION,
            "lang": lang,
            "houseMark": HOUSE_RULE[lang],
            "houseMarkLang": marked_language(HOUSE_RULE[lang]),
            "stemmers": {each: stemmer_path(each) for each in stemmed},
            "otherNames": [self._names_path(each) for each in self._writing_names if each != lang],
            "synonyms": synonyms,
        }

    def _read_twins(self, twins: list[Page]) -> None:
        versions = {page.lang: read_entries(page, self._tables, self._site.collections) for page in twins}
        lent = {each for page in twins for each in self._companions[page.lang]}
        theirs = {lang: labels(entries) for lang, entries in versions.items() if lang in lent}
        for page in twins:
            entries, spoken = versions[page.lang], [page.lang, *self._companions[page.lang]]
            for entry in entries:
                if entry.kind == "calculator":
                    entry.lang = self._calculator_languages.get((page.lang, entry.title), "")
            own_names = self._own_names(page, entries) if page.lang in self._writing_names else {}
            for lang in self._companions[page.lang]:
                borrow(entries, theirs.get(lang, {}))
            _add_terms(entries, self._terms.get(page.url, []), spoken)
            written = _page_json(self._site, page, self._rule_sets.get(page.folder), entries, spoken)
            languages = frozenset(each for entry in entries for each in (entry.lang, entry.text_lang) if each)
            self._read[page] = _Read(written, languages, own_names)

    def _own_names(self, page: Page, entries: list[Entry]) -> dict[str, list[str]]:
        """What is not translated is left out, since every index has it."""
        lang = page.lang
        names = {entry.anchor: [] if entry.lang else [entry.title, *entry.names] for entry in addressed(entries)}
        if page.written_in == lang:
            names[""] += _given_names(page)
        if (rule_set := self._rule_sets.get(page.folder)) and page.path == f"{page.folder}/index.md":
            names[""].append(rule_set.title[lang])
        for anchor, term in self._terms.get(page.url, []):
            names.get(anchor, names[""]).extend(text[lang] for text in (term.name, term.abbreviation) if text)
        kept = {
            anchor: [name for name in found if name and not marked_language(name)] for anchor, found in names.items()
        }
        return {anchor: list(dict.fromkeys(found)) for anchor, found in kept.items() if found}


def _is_searched(page: Page) -> bool:
    setting = page.meta.get("search", page.meta.get("search_exclude") is not True)
    # Pages from another site may say so in Jekyll's way, or in Material's.
    return not setting.get("exclude") if isinstance(setting, dict) else setting is not False


def _given_names(page: Page) -> list[str]:
    """Those of its front matter."""
    setting = page.meta.get("search")
    given = (setting.get("names") or []) if isinstance(setting, dict) else []
    return [*map(str, given if isinstance(given, list) else [given]), *listed(page.meta, "aliases", "alias")]


def _page_names(page: Page, entry: Entry) -> list[str]:
    """With its address, if that names a topic which its titles do not."""
    names, address = _given_names(page), _words(unquote(page.url))
    is_new = not set(address) <= set(_words(" ".join([entry.title, *entry.names])))
    return [*names, " ".join(address)] if is_new and not page.card else names


def _words(text: str) -> list[str]:
    # To Python, the vowel signs of Devanagari or Thai are no part of a word.
    return _BETWEEN_WORDS.sub(lambda sign: sign[0] if category(sign[0])[0] == "M" else " ", text.lower()).split()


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


def _add_terms(entries: list[Entry], terms: list[tuple[str, Term]], spoken: list[Language]) -> None:
    """`spoken` is the index's language, then its companions."""
    by_anchor = {entry.anchor: entry for entry in reversed(entries)}
    for anchor, term in terms:
        # The page's title has an id too, and is no entry of its own.
        entry = by_anchor.get(anchor, entries[0])
        entry.names += term_names(term, spoken)
        if entry.kind != "term":
            # Whatever finds the glossary's entry must find its rule.
            entry.keywords = f"{entry.keywords} {term.definition[spoken[0]]}".strip()


def _page_json(site: Site, page: Page, rule_set: RuleSet | None, entries: list[Entry], spoken: list[Language]) -> str:
    index = site.pages[page.lang].get(f"{page.folder}/index.md")
    entries[0].names += _page_names(page, entries[0])
    for entry in entries:
        entry.names = [name for name in dict.fromkeys(entry.names) if name and name != entry.title]
    if rule_set:
        titles = dict.fromkeys(rule_set.title[lang] for lang in spoken)
        entries[0].keywords = " ".join([entries[0].keywords, *titles, rule_set.game[page.lang]]).strip()
    part = rule_set.title[page.lang] if rule_set else index.title if index else ""
    if page.card:
        table = site.entries[page.url][0].table
        part = table.title[page.lang]
        entries[0].keywords = " ".join([entries[0].keywords, *names_of(table.title, spoken)]).strip()
    # A summary sheet repeats the rules, so only its names are read. It ranks below pages that have text.
    says_something = len(entries) > 1 or bool(entries[0].text)
    record = {
        "url": page.url,
        "ruleSet": rule_set.id if rule_set else "",
        "part": part,
        **({"partLang": language} if (language := marked_language(part)) else {}),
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
    return {
        _SCRIPT_NAMES.get(name, name): value
        for name, value in vars(entry).items()
        if value or (name, value) == ("parent", 0)
    }


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
