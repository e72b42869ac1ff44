"""A site being built: what every step of the build reads."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from macros.discovery import RuleSetCode
from macros.pages.page import Page
from macros.project import Project
from rules_core.formats import Language
from rules_core.house_rules import HouseRules
from rules_core.tables import Table
from site_calculators.catalog import Catalog
from site_calculators.render.view import View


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
    """Served to its author, who must never see a saved copy."""
    pages: dict[Language, dict[str, Page]] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)

    def view(self, lang: Language, root: str = "") -> View:
        return View(self.catalog, self.places, lang, root, self.house)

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
            editions[code.id] = digest.hexdigest()[:12]
        return editions

    def write(self, path: str, content: str | bytes) -> None:
        """Write one file, by its path from the site's root."""
        target = self.out / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content.encode() if isinstance(content, str) else content)
