"""Where a piece of HTML is going: its language, its house rules, and how it reaches other pages."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules_core.house_rules import NO_HOUSE_RULES, HouseRules
from rules_core.languages import Language
from rules_core.text import write
from site_calculators import permalinks
from site_calculators.catalog import Catalog
from site_calculators.declarations import Calculator


class View(NamedTuple):
    catalog: Catalog
    places: Mapping[str, str]
    """The page of each anchor, by "RULE_SET#ANCHOR", relative to the language's root."""
    lang: Language
    root: str
    """The address of the language's root, from the page on show."""
    house: HouseRules = NO_HOUSE_RULES
    portable: HouseRules = NO_HOUSE_RULES
    """The part of `house` that is not built into the site, and that links must carry."""
    built_in: HouseRules = NO_HOUSE_RULES
    """The other part."""
    way_up: str = "../"
    """From the language's root to the site's. It is empty for the language that is published there."""

    def say(self, value: object, spec: str = "") -> str:
        return write(value, self.lang, spec)

    def link(self, rule_set: str, anchor: str, query: str = "") -> str | None:
        """The address of an anchor in a rule set's pages, or None if no page has it."""
        page = self.places.get(f"{rule_set}#{anchor}", self.places.get(f"#{anchor}"))
        return None if page is None else f"{self.root}{page}{query and '?' + query}#{anchor}"

    def query(self, calculator: str, inputs: Mapping[str, object], trail: Sequence[str] = ()) -> str:
        house = permalinks.house_parameter(self.catalog, self.portable, inputs.values())
        return permalinks.query(calculator, inputs, house, trail)

    def calculator_link(self, calculator: str, query: str = "") -> str | None:
        return self.link(self.catalog.rule_set_of(Calculator, calculator), f"calc-{calculator}", query)
