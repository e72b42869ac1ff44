"""Sites for other games: the tutorial, word for word, and a folder of plain Markdown."""

import json
import re
import shlex

import pytest
from playwright.sync_api import expect

from tests.support.pages import Form
from tests.support.server import StaticHost
from tests.support.serving import serving, wait_for
from tests.support.sites import CHECKOUT, edit, paravent, write_files

BLOCK = re.compile(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


def manual(lang, page):
    return (CHECKOUT / f"docs/{lang}/manual/authors/{page}.md").read_text("utf-8")


def blocks(lang, page):
    text = manual(lang, page)
    found = BLOCK.findall(text)
    assert 2 * len(found) == text.count("```"), "A block is written in a way that would go untried."
    return found


def follow(steps, folder):
    """Run each command and create each file. Gives the folder that this ends in, and all that was printed."""
    printed = ""
    for kind, path, text in steps:
        if path:
            write_files(folder, {path: text})
            continue
        assert kind == "sh"
        for program, *arguments in map(shlex.split, text.splitlines()):
            assert program in ("cd", "paravent")
            if program == "cd":
                folder /= arguments[0]
            else:
                done = paravent(*arguments, cwd=folder, PARAVENT_LANG="en")
                assert "Warning" not in done.stderr
                printed += done.stdout
    return folder, " ".join(printed.split())


def follow_tutorial(lang, folder):
    """With the preview running from the first step on, as the tutorial asks."""
    making, *steps = blocks(lang, "tutorial")
    game, _ = follow([making], folder)
    assert "`paravent serve`" in manual(lang, "tutorial")
    with serving(game, "macros", "serve", "--port", "{port}") as root:
        wait_for(f"{root}en/skyships/", "Riding out a storm")
        _, printed = follow(steps, game)
        wait_for(f"{root}en/skyships/falling/", "one wound for every 3")
        wait_for(f"{root}fr/cargo/", "Laine de nuage")
    return game, printed


@pytest.mark.parametrize(
    ("lang", "answer", "query"),
    [("en", "The fall deals 6 wounds.", "overbord"), ("fr", "La chute inflige 6 blessures.", "chuter")],
)
def test_the_tutorial_leads_to_a_published_game_that_works_offline(tmp_path, new_page, lang, answer, query):
    game, printed = follow_tutorial(lang, tmp_path)
    assert answer in printed
    assert answer in manual(lang, "tutorial")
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


def test_what_the_tutorial_suggests_in_passing_works_too(tmp_path):
    """Links to an entry, English alone, and another name for the game."""
    game, _ = follow(blocks("en", "tutorial")[:-1], tmp_path)
    edit(game / "docs/en/skyships/falling.md", "# Overboard", "# Overboard\n\n[[Cloud wool]]\n\n![[Cloud wool]]")
    edit(game / "mkdocs.yml", "languages: [fr, en]", "languages: [en]")
    edit(game / "skyships/falling.py", 'Text(fr="Chute", en="Fall")', 'Text.of("Fall")')
    folders = list(game.rglob("skyships"))
    assert len(folders) == 3
    for folder in folders:
        folder.rename(folder.with_name("rafts"))
    for file in (each for each in game.rglob("*") if each.suffix in (".py", ".yml", ".md")):
        file.write_text(file.read_text("utf-8").replace("skyships", "rafts"), "utf-8")
    paravent("build", cwd=game)
    html = (game / "site/en/rafts/falling/index.html").read_text("utf-8")
    assert 'href="../../cargo/cloud-wool/"' in html
    assert "card-cargo-cloud-wool" in html
    assert not (game / "site/fr").exists()


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_manual_s_steps_add_a_language_a_term_and_a_reminder(game, lang):
    examples = [*blocks(lang, "authoring"), *blocks(lang, "languages")]
    _, printed = follow([(kind, path, text) for kind, path, text in examples if path or kind == "sh"], game)
    assert "Das Schiff hält nicht stand: Es verliert" in printed
    shown = {
        "de/skyships": "Einen Sturm abwettern",
        "en/skyships/glossary": "adds to its captain’s",
        "fr/skyships/summary": "Le jet doit atteindre 4",
    }
    for path, words in shown.items():
        assert words in (game / f"site/{path}/index.html").read_text("utf-8")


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
