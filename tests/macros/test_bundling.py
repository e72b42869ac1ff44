"""The scripts that every page needs come as one file. The browser tests run it."""

import re

import pytest

from macros.theme import bundling


def test_a_page_names_two_scripts_and_main_imports_nothing_ahead(built_site):
    page = (built_site / "en/vehicles/damage/index.html").read_text("utf-8")
    assert re.findall(r'(?:src|href)="[./]*assets/([^"]*\.js)"', page) == ["words/en.js", "main.js"]
    assert not re.search(r'\bimport ?[{"*]', (built_site / "assets/main.js").read_text("utf-8"))


@pytest.mark.parametrize("line", ["export let count = 0;", "export default 1;", 'import * as all from "./main.js";'])
def test_syntax_that_would_change_its_meaning_stops_the_build(monkeypatch, line):
    monkeypatch.setattr(bundling, "_source", lambda path: line if path == "a.js" else "")
    monkeypatch.setattr(bundling, "imported_by", lambda *_: ["a.js"])
    with pytest.raises(ValueError, match=re.escape(f"a.js cannot be bundled: {line}")):
        bundling.bundled_scripts.__wrapped__()
