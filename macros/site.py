"""A site being built: what every step of the build reads."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from jinja2 import BytecodeCache

from macros.collections.model import Collection, Entry
from macros.discovery import RuleSetCode
from macros.errors import BuildError, at
from macros.faults import Faults
from macros.pages.menu_entries import Listing
from macros.pages.page import Page, url_of
from macros.pages.sources import Sources
from macros.project import Project
from macros.translations.site_languages import SiteLanguages
from rules_core.house_rules import HouseRules
from rules_core.languages import Language
from rules_core.tables import Table
from rules_core.text import Text
from site_calculators.catalog import Catalog
from site_calculators.render.view import View

_TAKEN = Text(
    fr="Paravent a besoin de l'adresse de ce fichier. Renommez-le.",
    en="Paravent needs this file's address. Rename the file.",
)


class LateLink(NamedTuple):
    """A link that can only be checked once every file is written. `target` starts from the site's root."""

    page: Page
    written: str
    target: str
    anchor: str


@dataclass
class Site:
    project: Project
    catalog: Catalog
    rule_sets: list[RuleSetCode]
    house: HouseRules
    out: Path
    """The folder being written, which replaces the previous output once all has gone well."""
    url: str | None
    preview: bool
    """Whether it is served to its author, in which case no offline copy is made."""
    sources: Sources
    faults: Faults
    languages: SiteLanguages
    compiled_templates: BytecodeCache
    """Shared by the languages, and by a preview's builds."""
    collections: dict[str, Collection] = field(default_factory=dict)
    pages: dict[Language, dict[str, Page]] = field(default_factory=dict)
    attachments: dict[Language, dict[str, str]] = field(default_factory=dict)
    """The published path of each file that is no page, by its source's path."""
    listings: dict[Language, Listing] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    late_links: list[LateLink] = field(default_factory=list)
    unknown_names: list[tuple[Page, Text]] = field(default_factory=list)
    """The wiki links that name nothing."""
    has_wiki_links: bool = False
    included: set[Path] = field(default_factory=set)
    """The files that pages include."""
    embedded: set[str] = field(default_factory=set)
    """The paths of the pages that others show."""

    generated_words: dict[Language, dict[str, str]] = field(default_factory=dict)
    """See `Page.generated_words`."""

    def prefix(self, lang: Language) -> str:
        """The way from the site's root to a language's."""
        return "" if lang == self.project.root_language else f"{lang}/"

    def way_up(self, lang: Language) -> str:
        return "../" if self.prefix(lang) else ""

    def address(self, page: Page) -> str:
        """From the site's root, and not quoted."""
        return self.prefix(page.lang) + unquote(page.url)

    def view(self, lang: Language, root: str = "") -> View:
        return View(self.catalog, self.places, lang, root, self.house, way_up=self.way_up(lang))

    @cached_property
    def entries(self) -> dict[str, tuple[Collection, Entry]]:
        """By the address of its page."""
        return {url_of(entry.path): (each, entry) for each in self.collections.values() for entry in each.entries}

    @cached_property
    def editions(self) -> dict[str, str]:
        """A fingerprint of each rule set, so that a page never works with another build's rules."""
        records = self.catalog.records(self.house)
        # The dice roller belongs to no rule set, and is part of Paravent.
        editions = {"": version("paravent")}
        for code in self.rule_sets:
            house = [records.get(table) for table in self.catalog.ids(Table, code.id)]
            digest = hashlib.sha256(json.dumps(house).encode())
            for file in code.files().values():
                digest.update(file.read_bytes())
            for collection in () if code.shipped else self.collections.values():
                digest.update(collection.data)
            editions[code.id] = digest.hexdigest()[:12]
        return editions

    def write(self, path: str, content: str | bytes, *, replacing: bool = False) -> None:
        """Write one file, by its path from the site's root. An author's file may only be there if `replacing`."""
        root = self.project.root_language
        if root and not replacing and path in self.attachments.get(root, ()):
            source = self.sources.of(root).get(path)
            raise BuildError(at(self.project.shown(source.file) if source else path, _TAKEN))
        target = self.out / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content.encode() if isinstance(content, str) else content)
