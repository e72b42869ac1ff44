"""Building a site: what fails it, what it never destroys, and what an author may leave out."""

import json
import re
import subprocess
import sys
import xml.etree.ElementTree as ET

import pytest

from tests.support.sites import CHECKOUT, edit, environment, paravent, refusal, write_files

EN, FR = "docs/en/skyships/index.md", "docs/fr/skyships/index.md"


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
    return {file.relative_to(folder): file.read_bytes() for file in files}


def mkdocs(*arguments, cwd):
    command = [sys.executable, "-m", "mkdocs", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=environment(), capture_output=True, text=True)


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        (EN, "## The ships {#ships}", "## The ships {#fleet}", [EN, FR, "fleet"]),
        (FR, '{{ table("ships") }}', "", [EN, FR, "table-ships"]),
        (EN, '{{ calculator("storm") }}', "", [EN, FR, "calc-storm"]),
        (EN, "The captain", "[The captain](crew.md)", [EN, "crew.md"]),
        (EN, "The captain", "[The captain](../index.md#crew)", [EN, "#crew"]),
        (EN, "The captain", "![The captain](/captain.png)", [EN, "/captain.png"]),
        (EN, 'table("ships")', 'table("boats")', [f"{EN}:5", "boats", "ships"]),
        (FR, "storms.DIE_FACES", "storms.DIE_SIDES", [f"{FR}:9", "DIE_SIDES"]),
        (FR, "{{ note(", "{{ nite(", [f"{FR}:11", "nite"]),
        (EN, "{{ note(", "{% note(", [f"{EN}:11", "macros: false"]),
        ("skyships/calculators.py", 'rule="storms"', 'rule="gales"', ["storm", "{#gales}"]),
        ("skyships/calculators.py", '"cutter"', '"raft"', ["storm", "raft"]),
        ("skyships/calculators.py", "force: int", "wind: int", ["calculators.py:", "wind"]),
        ("skyships/storms.py", "DIE_FACES = 12", "DIE_FACES = ", ["storms.py:7"]),
        ("skyships/ships.csv", "rigging,hull", "rigging,hul", ["ships.csv", "hul"]),
        ("mkdocs.yml", "[skyships]", "[skyship]", ["mkdocs.yml", "skyship", "rigger"]),
        ("mkdocs.yml", "languages: [fr, en]", "language: fr", ["mkdocs.yml", "language"]),
        ("mkdocs.yml", "languages: [fr, en]", "languages: [german]", ["mkdocs.yml:9", "pt-BR"]),
    ],
)
def test_a_fault_fails_the_build_and_names_its_place(game, file, old, new, named):
    edit(game / file, old, new)
    message = refusal("build", cwd=game)
    assert [word for word in named if word not in message] == [], message
    assert not (game / "site").exists()


def test_a_page_in_one_language_fails_the_build_or_gets_a_banner(game):
    write_files(game, {"docs/fr/crew.md": "# L'équipage\n\n## Les gabiers\n"})
    assert "docs/fr/crew.md" in refusal("build", cwd=game)
    edit(game / "mkdocs.yml", "untranslated: fail", "untranslated: banner")
    paravent("build", cwd=game)
    french, english = ((game / f"site/{lang}/crew/index.html").read_text("utf-8") for lang in ("fr", "en"))
    assert "data-untranslated" not in french
    assert "not translated yet" in english
    assert re.search(r'lang="fr"[^>]*>\s*<h1[^>]*>L’équipage', english)


def test_a_failed_build_leaves_the_previous_site_whole(game):
    paravent("build", cwd=game)
    before = contents(game / "site")
    edit(game / EN, "The captain", "[The captain](crew.md)")
    refusal("build", cwd=game)
    assert mkdocs("build", cwd=game).returncode != 0
    assert contents(game / "site") == before


def test_a_folder_that_is_not_a_built_site_is_never_emptied(game, tmp_path):
    letters = write_files(tmp_path / "letters", {"index.html": "mine", "assets/photo.txt": "mine"})
    before = contents(tmp_path)
    for out in (letters, letters / "index.html", game, game / "docs", game / "docs/site", tmp_path):
        assert str(out) in refusal("build", "--out", out, cwd=game)
    assert mkdocs("build", "--site-dir", letters, cwd=game).returncode != 0
    assert str(letters) in refusal("new", letters)
    assert contents(tmp_path) == before


def test_a_new_build_drops_old_pages_keeps_the_owners_files_and_maps_its_address(game):
    pages = write_files(game / "docs", {"fr/old.md": "# Vieux\n", "en/old.md": "# Old\n"})
    paravent("build", cwd=game)
    own = {".nojekyll": "", "CNAME": "rules.example.org", "handouts/map.pdf": "map", "fr/my-notes.txt": "notes"}
    write_files(game / "site", own)
    for page in pages.glob("*/old.md"):
        page.unlink()
    paravent("build", "--url", "https://example.org/rules", cwd=game)
    assert {path: (game / "site" / path).read_text() for path in own} == own
    assert not (game / "site/fr/old").exists()
    assert "https://example.org/rules/fr/skyships/" in ET.parse(game / "site/sitemap.xml").getroot().itertext()
    worker = (game / "site/service-worker.js").read_text("utf-8")
    assert [path for path in (*own, ".paravent") if path in worker] == []


def test_no_template_is_published_raw(game):
    templates = {"humans.txt": "{{ config.site_name }}", "partials/card.jinja": "{{ card }}"}
    write_files(game / "overrides", templates)
    edit(game / "mkdocs.yml", "material", "material\n  custom_dir: overrides\n  static_templates: [humans.txt]")
    paravent("build", cwd=game)
    published = {path: text for path, text in contents(game / "site").items() if path.parts[0] in ("fr", "en")}
    assert [path for path, text in published.items() if re.search(rb"\{\{|\{%", text)] == []
    assert (game / "site/fr/humans.txt").read_text() == "Skyships"


def test_mkdocs_builds_the_very_same_site(built_site, tmp_path):
    done = mkdocs("build", "--strict", "--site-dir", tmp_path / "site", cwd=CHECKOUT)
    assert done.returncode == 0, done.stderr
    assert contents(tmp_path / "site") == contents(built_site)


def test_what_a_hook_adds_under_mkdocs_is_published_beside_the_site(game):
    hook = "from pathlib import Path\n\ndef on_post_build(config):\n"
    hook += "    Path(config.site_dir, 'CNAME').write_text('example.org')\n"
    with write_files(game, {"hook.py": hook}).joinpath("mkdocs.yml").open("a") as settings:
        settings.write("hooks: [hook.py]\n")
    for _ in range(2):
        assert mkdocs("build", cwd=game).returncode == 0
        assert (game / "site/CNAME").read_text() == "example.org"
        assert (game / "site/en/skyships/index.html").is_file()


def test_an_authors_site_takes_a_shipped_rule_set_with_its_pages(game):
    edit(game / "mkdocs.yml", "[skyships]", "[skyships, vehicles]")
    paravent("build", cwd=game)
    listed = json.loads((game / "site/api/v1/calculators.json").read_bytes())
    assert {each["id"]: each["page"] for each in listed} == {
        "storm": "skyships/",
        "dice": "dice/",
        "damage-threshold": "vehicles/damage/",
        "vehicle-chase": "vehicles/chases/",
    }
    assert not (game / "site/en/rigger").exists()


def test_nav_orders_the_menu_and_other_pages_follow(game):
    with (game / "mkdocs.yml").open("a") as settings:
        settings.write("nav:\n  - Weather:\n      - Gales: skyships/index.md\n  - index.md\n")
    paravent("build", cwd=game)
    menu = re.search(r'<nav class="pv-menu".*?</nav>', (game / "site/en/index.html").read_text("utf-8"))[0]
    assert re.findall(r">([^<]+)<", menu)[:4] == ["Weather", "Gales", "Home", "Calculators"]


def test_both_languages_of_the_shipped_site_have_the_same_paths_and_heading_ids(built_site):
    def headings(lang):
        return {
            file.relative_to(built_site / lang): re.findall(r'<h\d id="([^"]*)"', file.read_text("utf-8"))
            for file in (built_site / lang).rglob("index.html")
        }

    assert len(headings("fr")) > 30
    assert headings("fr") == headings("en")
