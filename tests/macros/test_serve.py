"""`paravent serve` and `mkdocs serve` follow edits to pages, rules and data."""

import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.pages import Form
from tests.support.serving import free_port, serving, wait_for
from tests.support.sites import edit, environment, paravent, refusal, write_files


@pytest.mark.parametrize(
    "command", [("macros", "serve", "--port", "{port}"), ("mkdocs", "serve", "-a", "127.0.0.1:{port}")]
)
def test_an_edit_reaches_the_served_page_and_its_calculator(tmp_path, command, new_page):
    paravent("new", tmp_path)
    with serving(tmp_path, *command) as root:
        url = f"{root}en/skyships/"
        wait_for(url, "rolls a d12")
        edit(tmp_path / "docs/en/skyships/index.md", "The captain", "The pilot")
        wait_for(url, "The pilot rolls a d12")
        edit(tmp_path / "skyships/ships.csv", "Cutter,+1", "Sloop,+3")
        wait_for(url, "Sloop")
        edit(tmp_path / "skyships/storms.py", "DIE_FACES = 12", "DIE_FACES = 20")
        wait_for(url, "The pilot rolls a d20")
        page = new_page(service_workers="allow")
        page.goto(f"{url}?calc=storm&ship=cutter&force=3")
        assert Form(page, "storm").results() == {"needed_roll": 4, "p_success": 17 / 20, "hull_lost": 6}
        assert page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0


def test_a_mistake_shows_in_the_browser_and_serving_goes_on(game, new_page):
    rule = game / "skyships/storms.py"
    edit(rule, "DIE_FACES = 12", "DIE_FACES = = 12")
    with serving(game, "macros", "serve", "--port", "{port}", "--lang", "en") as root:
        wait_for(f"{root}en/skyships/", "storms.py:7")
        page = new_page(python=False)
        page.goto(f"{root}en/skyships/")
        failure, warnings = page.locator("[data-build-failure]"), page.locator("[data-build-warnings]")
        expect(failure).to_contain_text("SyntaxError")
        edit(rule, "= = 12", "= 12")
        expect(page.locator("article")).to_contain_text("rolls a d12")
        edit(game / "docs/en/skyships/index.md", '{{ calculator("storm") }}', "[<b>Crew</b>](crew.md)")
        expect(warnings).to_contain_text("the link crew.md leads nowhere")
        # As in the tutorial, between a calculator and its page.
        edit(game / "docs/fr/skyships/index.md", '{{ calculator("storm") }}', "")
        expect(warnings).to_contain_text('no page calls calculator("storm")')
        write_files(game / "docs", {"en/skyships/crew.md": "# The crew\n", "fr/skyships/crew.md": "# L'équipage\n"})
        expect(page.locator(".pv-menu")).to_contain_text("The crew")
        expect(warnings).not_to_contain_text("crew.md")
        edit(rule, "DIE_FACES = 12", "DIE_FACES = 1 / 0")
        expect(failure).to_contain_text("ZeroDivisionError")
        expect(page.locator("article")).to_contain_text("rolls a d12")


def test_a_saved_page_reaches_its_list_its_embeds_and_search(tmp_path):
    settings = "site_name: A\nsite_url: https://example.org/a/\ndraft_docs: plot.md\nplugins:\n"
    settings += "- paravent: {root_language: en, collections: {beasts: {columns: [hp]}}}"
    files = {"docs/index.md": "![[Rat]]", "docs/beasts/rat.md": "---\nhp: 71\n---\nIt gnaws.", "docs/plot.md": "Twist"}
    write_files(tmp_path, {"mkdocs.yml": settings, **files})
    with serving(tmp_path, "mkdocs", "serve", "-a", "127.0.0.1:{port}") as root:
        wait_for(f"{root}a/plot/", "Twist")
        write_files(tmp_path, {"docs/beasts/rat.md": "---\nhp: 93\n---\nIt squeaks."})
        for path, words in [
            ("beasts/rat/", "93"),
            ("beasts/", "93"),
            ("", "squeaks"),
            ("search/entries.json", "squeaks"),
        ]:
            wait_for(f"{root}a/{path}", words)
        (tmp_path / "docs/beasts/rat.md").unlink()
        wait_for(f"{root}a/beasts/rat/", "Page not found")


def test_serving_outlives_faulty_settings_and_leaves_nothing_behind_when_terminated(game, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    command = [sys.executable, "-m", "macros", "serve", "--port", str(free_port()), "--lang", "fr"]
    options = {"env": environment(TMPDIR=str(temporary)), "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=game, **options) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            edit(game / "mkdocs.yml", "site_name: Skyships", "site_name: 2024-13-45")
            said = next(line for line in server.stderr if "Detected" not in line)
            assert said.startswith(f"{game / 'mkdocs.yml'}:1\u00a0: la valeur")
            assert len(list(temporary.glob("**/en/skyships/index.html"))) == 1
            assert server.poll() is None
        finally:
            server.terminate()
        assert "Traceback" not in server.stderr.read()
    assert list(temporary.iterdir()) == []


def test_a_faulty_setting_keeps_the_server_from_starting_and_names_its_line(game):
    edit(game / "mkdocs.yml", "site_name: Skyships", "site_name: Skyships\nmarkdown_extensions: 5")
    (line,) = refusal("serve", "--port", free_port(), cwd=game).splitlines()
    assert line.startswith(f"{game / 'mkdocs.yml'}:2: MkDocs refuses the markdown_extensions setting")


def test_a_port_in_use_gets_a_message(tmp_path):
    paravent("new", tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = refusal("serve", "--port", port, cwd=tmp_path)
    assert str(port) in message
    assert "--port" in message


def test_a_translation_reaches_the_preview_and_takes_the_place_of_a_borrowed_page(game):
    edit(game / "mkdocs.yml", "languages: [fr, en]", "languages: [en, de]")
    with serving(game, "macros", "serve", "--port", "{port}") as root:
        url = f"{root}de/skyships/"
        wait_for(url, "Ride out a storm")
        write_files(game, {"locales/de.po": 'msgid "Ride out a storm"\nmsgstr "Einen Sturm abwettern"\n'})
        wait_for(url, "Einen Sturm abwettern")
        english = (game / "docs/en/skyships/index.md").read_text("utf-8")
        write_files(game, {"docs/de/skyships/index.md": english.replace("The captain", "Der Kapitän")})
        wait_for(url, "Der Kapitän")
