"""House rules at build time: reading their files, and the page that takes them in the browser."""

from collections.abc import Callable
from pathlib import Path

from macros.house.page import WORDS, render_house_rules
from rules_core.house_rules import NO_HOUSE_RULES, HouseRules
from rules_core.text import Text
from site_calculators.catalog import Catalog

__all__ = ["WORDS", "load_house_rules", "render_house_rules"]


def load_house_rules(
    path: Path | None, catalog: Catalog, warn: Callable[[Text], None], *, skip_bad_rows: bool = False
) -> HouseRules:
    if path is None:
        return NO_HOUSE_RULES
    # Most commands have none to read.
    from macros.house.files import read_files
    from site_calculators.house.reader import site_reader

    return read_files(path, site_reader(catalog), warn, skip_bad_rows=skip_bad_rows)
