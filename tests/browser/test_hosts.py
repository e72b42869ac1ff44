"""The hosts that people use: what a site weighs there, and that it saves itself and works offline on each."""

import io
import json
import wave

import pytest
from playwright.sync_api import expect

from tests.support.offline import label, wait_offline
from tests.support.pages import Form
from tests.support.server import StaticHost, weight
from tests.support.sites import paravent, write_files

MOST_BYTES = 5_500_000
SEEK = """async (source) => {
    const sound = new Audio(source);
    await new Promise((resolve, reject) => Object.assign(sound, { onloadedmetadata: resolve, onerror: reject }));
    sound.currentTime = 50;
    await new Promise((resolve) => (sound.onseeked = resolve));
    return [sound.seekable.end(0), sound.currentTime];
}"""
FETCH_RANGE = """async ([url, range]) => {
    const response = await fetch(url, { headers: { Range: `bytes=${range}` } });
    return [response.status, response.headers.get("Content-Range"), await response.text()];
}"""


def a_minute_of_silence():
    content = io.BytesIO()
    with wave.open(content, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8000 * 60)
    return content.getvalue()


@pytest.fixture(scope="module")
def own_site(tmp_path_factory):
    """The starter, with capitals in a path, and files of its author's."""
    folder = tmp_path_factory.mktemp("own")
    paravent("new", folder)
    pages = {f"docs/{lang}/Combat/Épées.md": "# Blades\n\n[Sheet](../Sheet.txt){download}\n" for lang in ("fr", "en")}
    write_files(folder, {**pages, "docs/Sheet.txt": "0123456789"})
    (folder / "docs/storm.wav").write_bytes(a_minute_of_silence())
    paravent("build", cwd=folder)
    return folder / "site"


def saved_from(new_page, host):
    """A tab that has saved the whole site, from a host that has since gone."""
    with host:
        page = new_page(service_workers="allow")
        page.goto(f"{host.url}en/")
        wait_offline(page)
        expect(label(page)).to_have_text("Ready offline")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    return page


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=name, exact=True).click()
    return download.value.path().read_bytes()


def test_the_site_and_the_starter_weigh_little_where_only_text_and_webassembly_are_compressed(built_site, game):
    paravent("build", cwd=game)
    assert 3_000_000 < weight(built_site) <= MOST_BYTES
    assert 3_000_000 < weight(game / "site") <= MOST_BYTES


@pytest.mark.parametrize(
    "habits",
    [{"line_ends": b"\n", "compress": True}, {"line_ends": b"\r\n"}, {"lower_case": True}],
    ids=["committed from Windows", "checked out on Windows", "lower case"],
)
def test_pages_calculators_and_downloads_work_offline_whatever_the_host_changes(new_page, own_site, habits):
    host = StaticHost({"/game/": own_site}, **habits)
    page = saved_from(new_page, host)
    for path in ("Combat/Épées/", "combat/épées/", "combat/épées"):
        page.goto(f"{host.url}fr/{path}")
        expect(page.locator("h1")).to_have_text("Blades")
    assert downloaded(page, "Sheet") == b"0123456789"

    page.goto(f"{host.url}en/skyships/?calc=storm&ship=galleon&force=2&ships.name=galleon")
    assert Form(page, "storm").results()["needed_roll"] == 7
    header, row = downloaded(page, "CSV").decode("utf-8-sig").splitlines()
    assert (header[:4], row[:16]) == ("key,", "galleon,Galleon,")
    assert [row["key"] for row in json.loads(downloaded(page, "JSON"))["rows"]] == ["galleon"]


def test_an_authors_sound_can_be_sought_in_offline(new_page, own_site):
    host = StaticHost({"/": own_site})
    page = saved_from(new_page, host)
    assert page.evaluate(SEEK, f"{host.url}en/storm.wav") == [60, 50]
    assert [
        page.evaluate(FETCH_RANGE, [f"{host.url}en/Sheet.txt", each]) for each in ("2-4", "7-", "-2", "8-99", "10-")
    ] == [
        [206, "bytes 2-4/10", "234"],
        [206, "bytes 7-9/10", "789"],
        [206, "bytes 8-9/10", "89"],
        [206, "bytes 8-9/10", "89"],
        [416, "bytes */10", ""],
    ]
