"""Every page, for everyone: axe-core in both themes, narrow screens, touch, print and the security policy."""

import base64
import hashlib
import io
import re
from html import unescape

import pytest
from pypdf import PdfReader

from tests.support.accessibility import AXE, NARROW, VIOLATIONS, WCAG_22_AA, WIDE, faults
from tests.support.pages import Form


def paths(site, lang):
    """Without the former addresses, which only send the reader on."""
    files = (file for file in (site / lang).rglob("index.html") if "</main>" in file.read_text("utf-8"))
    return sorted(f"{file.parent.relative_to(site).as_posix()}/" for file in files)


def visit(page, site_url, path):
    """In-site navigation, which keeps Python and axe loaded."""
    page.evaluate(
        "async ([script, url]) => (await import(script)).visit(new URL(url))",
        [f"{site_url}assets/navigation.js", site_url + path],
    )


@pytest.mark.parametrize(("lang", "theme", "viewport"), [("fr", "light", NARROW), ("en", "dark", WIDE)])
def test_no_page_has_a_fault_with_answers_or_errors_showing(new_page, built_site, site_url, lang, theme, viewport):
    page = new_page(color_scheme=theme, viewport=viewport)
    page.goto(f"{site_url}{lang}/")
    page.evaluate(AXE)
    found = []
    for path in paths(built_site, lang):
        visit(page, site_url, path)
        ids = page.eval_on_selector_all("[data-calculator]", "all => all.map((each) => each.dataset.calculator)")
        forms = [Form(page, id).wait() for id in ids]
        for form in forms:
            for button in form.locator.locator("[data-roll]:visible").all()[:1]:
                button.click()
                form.wait()
        found += faults(page)
        if path.endswith(("vehicles/damage/", "rigger/barriers/")):
            forms[0].locator.locator("input[type=text]").first.fill("x" * 80)
            forms[0].wait("invalid").locator.locator(".pv-term").first.focus()
            found += faults(page)
    assert not found, "\n".join(found)


def test_the_entrance_the_open_menu_and_an_unknown_address_have_no_violation(new_page, site_url):
    page = new_page(python=False, viewport=NARROW)
    page.route(f"{site_url}en/", lambda route: route.fulfill(status=204))
    for path in ("", "404.html", "fr/"):
        page.goto(site_url + path, wait_until="commit")
        page.wait_for_function("() => document.querySelector('h1')")
        if path == "fr/":
            page.get_by_role("button", name="Menu").click()
        page.evaluate(AXE)
        assert page.evaluate(VIOLATIONS, WCAG_22_AA) == []


def test_numbers_get_a_number_pad(built_site):
    html = "".join(file.read_text("utf-8") for file in (built_site / "en").rglob("index.html"))
    keypads = set(re.findall(r'data-kind="(\w+)"(?:(?!data-kind).)*?inputmode="(\w+)"', html))
    assert {("integer", "numeric"), ("number", "decimal"), ("dice", "text")} <= keypads
    assert not {("integer", "text"), ("number", "text")} & keypads


def share_used(sheet):
    """How far down the paper its last line is."""
    heights = []
    sheet.extract_text(visitor_text=lambda text, cm, tm, *_: text.strip() and heights.append(tm[5] * cm[3] + cm[5]))
    return 1 - min(heights) / float(sheet.mediabox.height)


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_each_summary_fills_one_sheet(new_page, built_site, site_url, lang):
    page = new_page(python=False, color_scheme="dark")
    summaries = [path for path in paths(built_site, lang) if path.endswith("/summary/")]
    assert len(summaries) == 4
    for path in summaries:
        page.goto(site_url + path)
        for paper in ("A4", "Letter"):
            (sheet,) = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
            assert len(sheet.extract_text()) > 1000
            assert "Sources" not in sheet.extract_text()
            assert share_used(sheet) > 0.7, path


def test_every_page_allows_no_other_origin_and_inline_scripts_by_hash_alone(built_site):
    for file in built_site.rglob("*.html"):
        html = file.read_text("utf-8")
        policy = unescape(re.search(r'http-equiv="Content-Security-Policy" content="([^"]*)"', html)[1])
        sources = {name: values for name, *values in map(str.split, policy.split(";"))}
        assert sources["default-src"] == ["'self'"]
        assert all(value[0] == "'" or value == "data:" for values in sources.values() for value in values)
        inline = re.findall(r'<script(?: type="module")?>(.*?)</script>', html, re.DOTALL)
        hashes = {f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'" for code in inline}
        assert set(sources["script-src"]) == {"'self'", "'wasm-unsafe-eval'", *hashes}, file
