"""Sites for other games: the tutorial, word for word, and a folder of plain Markdown."""

import json
import re
import shlex

import pytest
from playwright.sync_api import expect

from tests.support.pages import Form
from tests.support.server import StaticHost
from tests.support.sites import CHECKOUT, paravent, write_files

BLOCK = re.compile(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


def blocks(lang, page):
    return BLOCK.findall((CHECKOUT / f"docs/{lang}/manual/authors/{page}.md").read_text("utf-8"))


def follow_tutorial(lang, folder):
    """Run each command and create each file. Gives the site's folder and all that was printed."""
    printed = ""
    for _, path, text in blocks(lang, "tutorial"):
        if path:
            write_files(folder, {path: text})
            continue
        for program, *arguments in map(shlex.split, text.splitlines()):
            assert program in ("cd", "paravent")
            if program == "cd":
                folder /= arguments[0]
            else:
                printed += paravent(*arguments, cwd=folder).stdout
    return folder, " ".join(printed.split())


@pytest.mark.parametrize(
    ("lang", "answer", "query"),
    [("en", "The fall deals 6 wounds.", "overbord"), ("fr", "La chute inflige 6 blessures.", "chuter")],
)
def test_the_tutorial_leads_to_a_published_game_that_works_offline(tmp_path, new_page, lang, answer, query):
    game, printed = follow_tutorial(lang, tmp_path)
    assert answer in printed
    assert answer in (CHECKOUT / f"docs/{lang}/manual/authors/tutorial.md").read_text("utf-8")
    assert (game / f"site/api/v1/tables/ships.{lang}.csv").is_file()
    cargo = json.loads((game / "site/api/v1/tables/cargo.json").read_bytes())["rows"]
    assert [(row["price"], row["fragile"]) for row in cargo] == [(120, True), (15, False), (1500, False)]

    page = new_page(service_workers="allow")
    with StaticHost({"/my-game/": game / "site"}) as host:
        page.goto(f"{host.url}{lang}/")
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.reload()
    page.locator(".md-search__input").press_sequentially(query)
    page.locator('.md-search-result__link[href*="falling"]').first.click()
    form = Form(page, "fall").fill(height=31)
    assert form.results() == {"wounds": 10}

    form.locator.locator(".pv-pin").click()
    page.locator('.pv-menu a[href$="screen/"]').click()
    expect(page.locator("#screen [data-result=wounds]")).to_have_attribute("data-value", "10")


def test_a_folder_of_plain_markdown_drops_in(tmp_path, new_page):
    ((_, path, settings),) = blocks("en", "existing-site")[:1]
    rows = ["| Rope | 1,200 | 1.5 m |", "| Axe | 90 | 90 cm |", "| Map | | 2 km |", "| Élixir | -5 | — |"]
    files = {
        path: settings,
        "docs/README.md": "# Notes\n\nSee the [gear](Town%20life/gear.md#price-list).\n",
        "docs/Town life/gear.md": "## Price list\n\n| Item | Cost | Reach |\n|---|---|---|\n" + "\n".join(rows),
        "docs/Town life/map.md": "---\nmacros: false\n---\n![Map](map.svg) {{ not a macro }}\n",
        "docs/Town life/map.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
    }
    paravent("build", cwd=write_files(tmp_path, files))
    assert not (tmp_path / "site/fr").exists()

    page = new_page(python=False, locale="fr-FR")
    with StaticHost({"/notes/": tmp_path / "site"}) as host:
        page.goto(host.url, wait_until="commit")
        page.locator("article").get_by_role("link", name="gear").click()
        # Followed this early, the link may load its page in the ordinary way, scripts and all.
        page.wait_for_url("**/gear/*")
        for heading, order in [
            ("Cost", "Élixir Axe Rope Map"),
            ("Reach", "Axe Rope Map Élixir"),
            ("Item", "Axe Élixir Map Rope"),
        ]:
            page.get_by_role("button", name=heading).click()
            expect(page.locator("tbody td:first-child")).to_have_text(order.split())
        expect(page.locator("[data-language-switch]")).to_have_count(0)
        page.locator(".pv-menu").get_by_role("link", name="Map").click()
        expect(page.locator("article")).to_contain_text("{{ not a macro }}")
        expect(page.get_by_alt_text("Map")).to_have_js_property("naturalWidth", 7)
