"""A site of three or more languages, of which a reader saves those that they choose."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import AXE, faults
from tests.support.offline import (
    accept,
    action,
    addresses,
    evict,
    kill_workers,
    label,
    panel,
    reconnect,
    saved,
    wait_offline,
)
from tests.support.pages import PHONE, Form, wait_until
from tests.support.server import StaticHost
from tests.support.sites import paravent, write_files

TITLES = {"pl": "Burze", "ja": "嵐", "ar": "العواصف", "pt-BR": "Tempestades"}
NAMES = {"pl": "Polski", "ja": "日本語", "ar": "العربية", "pt-BR": "Português (Brasil)"}
ROLL = "storms/?calc=dice&expression=2d6"


def build(folder, languages, settings="", text=""):
    files = {"mkdocs.yml": f"site_name: Sky\nplugins:\n- paravent: {{languages: [{', '.join(languages)}], {settings}}}"}
    for lang in languages:
        files[f"docs/{lang}/index.md"] = "# Sky\n"
        files[f"docs/{lang}/storms.md"] = f'# {TITLES[lang]}\n\n{text}\n\n{{{{ calculator("dice") }}}}\n'
    paravent("build", cwd=write_files(folder, files))
    return folder / "site"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("four"), TITLES)


@pytest.fixture
def host(site):
    with StaticHost({"/sky/": site}) as started:
        yield started


def row(page, lang):
    return page.locator(f".pv-offline [data-language={lang}]")


def saved_languages(page, root):
    """Those that any saved file belongs to."""
    found = (
        re.search(r"(?:^|words/|tray-|translation_)(pl|ja|ar|pt-BR|pt_br)[/.]", path) for path in saved(page, root)
    )
    return {each[1].replace("pt_br", "pt-BR") for each in found if each}


def read_text(new_page, url, **options):
    page = new_page(service_workers="allow", python=False, **options)
    page.goto(url)
    expect(label(page)).to_have_text("Text saved")
    return page


def disconnect(page, host):
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_only_the_language_being_read_is_saved_and_it_works_whole_with_no_network(new_page, host, site):
    page = new_page(service_workers="allow")
    page.goto(f"{host.url}pt-BR/")
    wait_offline(page)
    others = re.compile(r"(^|words/|tray-|translation_|\.)(pl|ja|ar)[/.]")
    assert saved(page, host.url) == sorted(path for path in addresses(site) if not others.search(path))
    assert not [path for path in host.requests if others.search(path.removeprefix("/sky/"))]

    page.goto(f"{host.url}ar/{ROLL}")
    assert Form(page, "dice").results()["mean"] == 7
    expect(label(page)).to_have_text("Language not saved")
    wait_offline(page, "unavailable")
    assert saved_languages(page, host.url) == {"pt-BR"}

    disconnect(page, host)
    assert page.goto(f"{host.url}ar/{ROLL}#top").status == 503
    expect(page.get_by_role("heading")).to_have_text("Language not saved")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.get_by_role("link")).to_have_text([NAMES["pt-BR"]])
    expect(page.get_by_role("link")).to_have_attribute("href", f"{host.url}pt-BR/{ROLL}#top")
    page.get_by_role("link").click()
    assert Form(page, "dice").results()["mean"] == 7
    wait_offline(page)


def test_the_panel_adds_and_removes_languages_for_every_tab(new_page, host, site):
    page = read_text(new_page, f"{host.url}pl/", **PHONE)
    other = page.context.new_page()
    other.goto(f"{host.url}ja/storms/")
    expect(label(other)).to_have_text("Language not saved")
    label(page).tap()
    for lang, name in NAMES.items():
        expect(row(page, lang).locator(f"[lang={lang}]").first).to_have_text(name)
    expect(row(page, "ja").locator("small")).to_have_text(re.compile(r"^0,\d\sMB$"))
    expect(row(page, "pl").get_by_role("button")).to_be_disabled()
    page.evaluate(AXE)
    assert faults(page) == []

    action(other, "language").click()
    expect(label(other)).to_have_text("Text saved")
    expect(row(page, "ja")).to_contain_text("Saved")
    row(page, "ar").get_by_role("button").dblclick()
    expect(row(page, "ar")).to_contain_text("Saved")
    assert saved_languages(page, host.url) == {"pl", "ja", "ar"}

    row(page, "pl").get_by_role("button").press("Enter")
    expect(label(page)).to_have_text("Language not saved")
    assert saved_languages(page, host.url) == {"ja", "ar"}
    kill_workers(page)
    page.reload()
    expect(label(page)).to_have_text("Language not saved")
    assert saved_languages(page, host.url) == {"ja", "ar"}
    choice = page.evaluate("(url) => caches.match(url).then((found) => found.json())", f"{host.url}.languages")
    assert choice == {"version": 1, "languages": ["ja", "ar"]}


def test_a_language_that_cannot_be_downloaded_leaves_the_saved_one_ready(new_page, host):
    page = read_text(new_page, f"{host.url}pl/")
    disconnect(page, host)
    label(page).click()
    row(page, "ja").get_by_role("button").click()
    expect(row(page, "ja")).to_contain_text("Not fully saved")
    expect(label(page)).to_have_text("Text saved")
    host.start()
    action(page, "retry").click()
    expect(row(page, "ja")).to_contain_text("Saved")

    disconnect(page, host)
    evict(page, "/ja/storms/")
    page.goto(f"{host.url}ja/storms/")
    expect(page.get_by_role("heading")).to_have_text("Page not saved")


def test_updates_keep_both_languages_of_a_smaller_site_and_a_choice_made_while_one_waits(new_page, tmp_path, site):
    with StaticHost({"/sky/": build(tmp_path / "two", ["pl", "ja"])}) as host:
        page = read_text(new_page, f"{host.url}pl/storms/")
        expect(page.locator(".pv-offline [data-language]")).to_have_count(0)
        assert saved_languages(page, host.url) == {"pl", "ja"}

        host.mounts["/sky/"] = site
        reconnect(page)
        accept(page)
        # Only the new worker lists languages, and the browser may put off the change of workers.
        wait_until(page, lambda: row(page, "ar").count(), 1, nudge=lambda: kill_workers(page))
        expect(row(page, "ja")).to_contain_text("Saved")
        assert saved_languages(page, host.url) == {"pl", "ja"}

        host.mounts["/sky/"] = build(tmp_path / "next", TITLES, text="Second edition")
        reconnect(page)
        expect(label(page)).to_have_text("New version")
        label(page).click()
        row(page, "ja").get_by_role("button").click()
        wait_until(page, lambda: saved_languages(page, host.url), {"pl"})
        row(page, "ar").get_by_role("button").click()
        wait_until(page, lambda: "ar/storms/" in saved(page, host.url))
        accept(page)
        expect(page.locator("article")).to_contain_text("Second edition")
        expect(row(page, "ar")).to_contain_text("Saved")
        assert saved_languages(page, host.url) == {"pl", "ar"}
        disconnect(page, host)
        page.goto(f"{host.url}ar/storms/")
        expect(page.locator("article")).to_contain_text("Second edition")


def test_a_language_at_the_root_is_chosen_like_any_other(new_page, tmp_path):
    with StaticHost({"/sky/": build(tmp_path, ["pl", "ja", "ar"], "root_language: pl")}) as host:
        polish = read_text(new_page, f"{host.url}storms/")
        japanese = read_text(new_page, f"{host.url}ja/")
        assert "storms/" not in saved(japanese, host.url)
        for page, unsaved, twin in ((polish, "ja/storms/", "storms/"), (japanese, "storms/", "ja/storms/")):
            disconnect(page, host)
            page.goto(host.url + unsaved)
            page.get_by_role("link").click()
            expect(page).to_have_url(host.url + twin)
            expect(label(page)).to_have_text("Text saved")
            host.start()


def test_the_404_page_shows_one_language_and_names_the_others(new_page, host, site):
    not_found = (404, "text/html", (site / "404.html").read_bytes())
    host.fault = lambda path: host.respond(path)[0] == 404 and not_found
    cases = [("ar/a/b/", "ar", {}), ("x/", "ja", {"locale": "ja-JP"}), ("x/", "pl", {"java_script_enabled": False})]
    for address, lang, options in cases:
        page = new_page(python=False, **options)
        page.goto(host.url + address)
        expect(page.locator("section:visible")).to_have_attribute("lang", lang)
        expect(page.locator("html")).to_have_attribute("dir", "rtl" if lang == "ar" else "ltr")
        expect(page.locator("nav a")).to_have_text(list(NAMES.values()))
        assert page.title() == "Page not found – Sky"
    manifests = [json.loads((site / lang / "manifest.webmanifest").read_bytes()) for lang in ("ja", "ar")]
    assert [(each["lang"], each["dir"]) for each in manifests] == [("ja", "ltr"), ("ar", "rtl")]


def test_the_panel_says_that_heavy_attachments_are_not_saved(new_page, tmp_path):
    write_files(tmp_path, {"docs/pl/atlas.pdf": "x" * 26_000_000, "docs/pl/map.pdf": "x"})
    with StaticHost({"/": build(tmp_path, ["pl"])}) as host:
        page = read_text(new_page, f"{host.url}pl/")
        expect(panel(page)).to_contain_text("1 large file is not saved, and needs a connection.")
        assert [path for path in saved(page, host.url) if path.endswith(".pdf")] == ["pl/map.pdf"]
