"""`redirect_from`: a former address leads to the page, and to the section, that took its place."""

import pytest
from playwright.sync_api import expect

from tests.support.offline import wait_offline
from tests.support.server import StaticHost
from tests.support.sites import paravent, refusal, write_files

SETTINGS = "site_name: Moves\nplugins:\n  - paravent:\n      languages: [en]\n"
FIGHTING = """---
redirect_from:
  - rules/combat
  - rules/movement#cover
  - rules/movement#hiding: stealth
  - rules/movement#épée: stealth
  - rules/surprise: ambush
---
# Fighting

## Taking cover {#cover}

## Stealth

## Ambush
"""
TRAVEL = "---\nredirect_from: rules/movement\n---\n# Travel\n\n## Riding\n"
MOVES = {
    "rules/combat/": "fighting/",
    "rules/combat/?a=1#stealth": "fighting/?a=1#stealth",
    "rules/movement/": "travel/",
    "rules/movement/#riding": "travel/#riding",
    "rules/movement/?a=1#cover": "fighting/?a=1#cover",
    "rules/movement/#hiding": "fighting/#stealth",
    "rules/movement/#épée": "fighting/#stealth",
    "rules/surprise/": "fighting/#ambush",
}
# Each of these pages of the manual was parted between players and authors.
MANUAL = {
    "questions/": "#questions",
    "questions/#answer": "#questions",
    "questions/#authors": "authors/python-calculators/#questions",
    "tables/": "#tables",
    "tables/#views": "authors/tables/#views",
    "dice/#tray": "#dice",
    "dice/#tables": "authors/dice/#tables",
    "screen/#pins": "my-screen/#pins",
    "screen/#formats": "authors/storage/#formats",
    "python/#limits": "authors/python/#limits",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {"mkdocs.yml": SETTINGS, "docs/fighting.md": FIGHTING, "docs/travel.md": TRAVEL}
    folder = write_files(tmp_path_factory.mktemp("moved"), files)
    paravent("build", cwd=folder)
    return folder / "site"


def assert_leads(page, former, address):
    page.goto("about:blank")
    page.goto(former, wait_until="commit")
    expect(page).to_have_url(address)
    expect(page.locator("main :target" if "#" in address else "main h1")).to_be_visible()


def test_former_addresses_lead_on_with_no_network_and_back_passes_over_them(site, new_page):
    page = new_page(service_workers="allow")
    with StaticHost({"/game/": site}) as host:
        root = f"{host.url}en/"
        page.goto(root)
        wait_offline(page)
    for former, address in MOVES.items():
        assert_leads(page, root + former, root + address)
    page.go_back()
    assert page.url == "about:blank"


def test_without_javascript_a_page_leads_on_and_one_that_was_split_lists_its_parts(site, new_page):
    page = new_page(java_script_enabled=False)
    with StaticHost({"/game/": site}) as host:
        root = f"{host.url}en/"
        assert_leads(page, f"{root}rules/surprise/", f"{root}fighting/#ambush")
        page.goto(f"{root}rules/movement/#cover")
        expect(page.get_by_role("link")).to_have_text(["Travel", "Taking cover", "Stealth"])
        page.get_by_role("link", name="Taking cover").click()
        expect(page).to_have_url(f"{root}fighting/#cover")


@pytest.mark.parametrize(
    ("former", "problem"),
    [("old#nothing", "leads to #nothing, but this page has no such anchor"), ("travel#cover", "cannot take over")],
)
def test_a_section_that_cannot_be_led_to_fails_the_build(tmp_path, former, problem):
    pages = {"docs/a.md": f"---\nredirect_from: {former}\n---\n# A\n\n## Cover\n", "docs/travel.md": "# Travel"}
    message = refusal("build", "--lang", "en", cwd=write_files(tmp_path, {"mkdocs.yml": SETTINGS, **pages}))
    assert "docs/a.md: redirect_from " + problem in message


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_manuals_former_addresses_lead_to_their_sections(new_page, site_url, lang):
    page, root = new_page(python=False), f"{site_url}{lang}/manual/"
    for former, address in MANUAL.items():
        assert_leads(page, root + former, root + address)
