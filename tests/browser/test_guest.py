"""An existing MkDocs site, with its plugins, hooks and overrides, once Paravent is added to it."""

import subprocess
import xml.etree.ElementTree as ET

import pytest
from playwright.sync_api import expect

from tests.support.server import StaticHost
from tests.support.sites import edit, paravent, python, refusal, tree, write_files

IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="70" height="70"><circle cx="35" cy="35" r="30"/></svg>'
HOOK = """
from pathlib import Path
from mkdocs.structure.files import File

def on_files(files, config):
    files.append(File.generated(config, "errata.md", content="# Errata\\n\\nThe wyvern is slower."))

def on_page_markdown(markdown, **_):
    return markdown.replace("%YEAR%", "1402")

def on_post_build(config):
    Path(config.site_dir, "version.txt").write_text("7")
"""
FILES = {
    "base.yml": """
site_url: https://example.org/harbor/
repo_url: https://example.org/harbor.git
repo_name: Harbor on the forge
edit_uri: edit/main/docs/
hooks: [hook.py]
extra:
  motto: Fair winds
  social: [{icon: fontawesome/brands/discord, link: "https://example.org/chat"}]
plugins:
  search: {}
  paravent: {root_language: en}
  glightbox: {}
  gen-files: {scripts: [gen.py]}
  git-revision-date-localized: {type: iso_date, exclude: [tides.md, errata.md, blog/archive/*]}
  redirects: {redirect_maps: {old/gear.md: gear.md}}
  tags: {}
  blog: {}
""",
    "mkdocs.yml": """
INHERIT: base.yml
site_name: !ENV [SITE_NAME, Unnamed]
theme:
  name: material
  custom_dir: overrides
  favicon: img/seal.svg
  palette: {primary: teal}
  features: [navigation.tabs, search.highlight]
extra_javascript: [count.js]
exclude_docs: secrets.md
draft_docs: drafts/
nav:
  - index.md
  - Equipment: gear.md
  - secrets.md
  - Forum: https://example.org/forum
  - News: [blog/index.md]
""",
    "hook.py": HOOK,
    "gen.py": "import mkdocs_gen_files\n\nwith mkdocs_gen_files.open('tides.md', 'w') as page:\n"
    "    page.write('# Tides\\n\\nThe ebb lasts 2d6 hours.')\n",
    "overrides/main.html": '{% extends "base.html" %}{% block announce %}Second printing{% endblock %}'
    '{% block extrahead %}<meta name="harbor" content="yes">{% endblock %}',
    "overrides/404.html": '{% extends "main.html" %}{% block content %}<h1>Lost at sea</h1>{% endblock %}',
    "snippets/motto.md": "---\nhide: [toc]\n---\n{{ config.extra.motto }}, {{ page.meta.captain }}. `{{ kept }}`",
    "docs/index.md": '---\ncaptain: Ysolde\n---\n# Harbor\n\nIn %YEAR%. {% include "snippets/motto.md" %}\n\n'
    "[Gear](/gear) [Prices](/harbor/gear/#Prices%20&%20fees) [Map](Town/README.md) [Tides](tides.html)\n",
    "docs/gear.md": "---\ntags: [shopping]\n---\n# Gear\n\n![Seal](/img/seal.svg)\n\n## Prices & fees\n\nRope.\n",
    "docs/Town/README.md": 'Range: 30 m\n\n<img src="../img/seal.svg" alt="Raw">\n\n![[gear#Prices & fees]]\n',
    "docs/moved.md": "---\nredirect_from: /former/place\n---\n# Moved\n\n## Here\n",
    "docs/secrets.md": "# GM secrets\n",
    "docs/drafts/plot.md": "# GM secrets too\n",
    "docs/templates/vampire.md": "# Vampire\n",
    "docs/tags.md": "# Tags\n\n<!-- material/tags -->\n",
    "docs/blog/index.md": "# News\n",
    "docs/blog/posts/launch.md": "---\ndate: 2024-05-01\n---\n# Launch day\n\n[[Gear]].\n\n<!-- more -->\n\nRest.",
    "docs/count.js": "shown = []; document$.subscribe(() => shown.push(document.querySelector('h1').textContent));",
    "docs/img/seal.svg": IMAGE,
    "docs/.vuepress/public/flag.svg": IMAGE,
    "docs/CNAME": "example.org",
    "docs/robots.txt": "User-agent: *",
    "docs/_redirects": "/a /b",
    "docs/.nojekyll": "",
}


def committed(folder, files):
    write_files(folder, files)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "Write", "--date=2023-04-05T12:00:00Z"]):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(scope="module")
def harbor(tmp_path_factory):
    folder = committed(tmp_path_factory.mktemp("harbor"), FILES)
    return folder, paravent("build", cwd=folder, SITE_NAME="Harbor rules").stderr


@pytest.fixture(scope="module")
def url(harbor):
    with StaticHost({"/elsewhere/": harbor[0] / "site"}) as host:
        yield host.url


@pytest.fixture
def page(new_page):
    return new_page(python=False)


def test_mkdocs_builds_the_same_site_even_when_dirty(harbor, tmp_path):
    done = python(
        "mkdocs", "build", "--dirty", "--site-dir", tmp_path / "site", cwd=harbor[0], SITE_NAME="Harbor rules"
    )
    assert done.returncode == 0, done.stderr
    assert tree(tmp_path / "site") == tree(harbor[0] / "site")


def test_what_is_left_out_leaves_no_trace_and_what_is_ignored_is_named(harbor):
    folder, said = harbor
    site = {path: content for path, content in tree(folder / "site").items() if content is not None}
    assert [path for path, content in site.items() if b"GM secrets" in content or b"secrets/" in content] == []
    warnings = [line for line in said.splitlines() if line.startswith("Warning")]
    assert len(warnings) == 2, said
    assert "mkdocs.yml:9" in warnings[0]
    assert "navigation.tabs" in warnings[0]
    assert "search.highlight" not in warnings[0]
    assert "docs/templates/vampire.md" in warnings[1]
    assert {
        "CNAME",
        "robots.txt",
        "_redirects",
        ".nojekyll",
        "version.txt",
        "flag.svg",
        "gear/index.html",
    } <= site.keys()
    assert b"CNAME" not in site["service-worker.js"]
    assert b"Lost at sea" in site["404.html"]
    mapped = set(ET.fromstring(site["sitemap.xml"]).itertext())
    assert {f"https://example.org/harbor/{path}" for path in ("", "errata/", "blog/2024/05/01/launch-day/")} <= mapped


def test_settings_hooks_overrides_and_includes_show(page, url):
    page.goto(url)
    expect(page).to_have_title("Harbor rules")
    expect(page.locator("article")).to_contain_text("In 1402. Fair winds, Ysolde. {{ kept }}")
    expect(page.locator(".md-source-file")).to_contain_text("2023-04-05")
    expect(page.locator(".md-banner")).to_have_text("Second printing")
    expect(page.locator("meta[name=harbor], meta[http-equiv=Content-Security-Policy]")).to_have_count(2)
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", f"{url}img/seal.svg")
    expect(page.locator("a[rel=edit]")).to_have_attribute(
        "href", "https://example.org/harbor.git/edit/main/docs/index.md"
    )
    expect(page.get_by_role("link", name="Harbor on the forge")).to_be_visible()
    expect(page.locator(".md-social a")).to_have_attribute("href", "https://example.org/chat")
    expect(page.locator(".pv-menu > ul > li > a").nth(2)).to_have_attribute("href", "https://example.org/forum")
    red, green, blue = page.locator(".md-header").evaluate(
        "(each) => getComputedStyle(each).backgroundColor.match(/\\d+/g)"
    )
    assert int(red) < min(int(green), int(blue))
    links = page.locator(".pv-content a").evaluate_all("(all) => all.map((link) => link.href)")
    assert links == [url + path for path in ("gear/", "gear/#prices-fees", "Town/", "tides/")]


def test_scripts_hear_of_each_page_and_the_lightbox_opens_on_a_later_one(page, url):
    page.goto(url)
    page.locator(".pv-menu").get_by_role("link", name="Equipment").click()
    page.get_by_alt_text("Seal").click()
    expect(page.locator(".gslide.current img")).to_have_js_property("naturalWidth", 70)
    assert page.evaluate("shown") == ["Harbor", "Gear"]


def test_tags_the_blog_and_generated_pages_are_shown_and_searched(page, url):
    page.goto(f"{url}gear/")
    page.locator(".md-tag").click()
    expect(page.locator("article").get_by_role("link", name="Equipment")).to_be_visible()
    page.locator(".pv-menu summary", has_text="News").click()
    page.locator(".pv-menu").get_by_role("link", name="News").click()
    page.locator(".md-post").get_by_role("link", name="Gear").click()
    expect(page).to_have_url(f"{url}gear/")
    for words, title in (("wyvern", "Errata"), ("ebb", "Tides"), ("launch day", "Launch day")):
        page.locator(".md-search__input").fill(words)
        page.locator(".md-search-result__link", has_text=title).first.click()
        expect(page.locator("main h1")).to_have_text(title)


def test_a_first_line_a_raw_image_and_an_embedded_section_are_kept(page, url):
    page.goto(f"{url}Town/")
    expect(page.locator(".pv-content")).to_have_text("Town Range: 30 m Prices & fees Rope.", use_inner_text=True)
    expect(page.get_by_alt_text("Raw")).to_have_js_property("naturalWidth", 70)


def test_former_addresses_lead_on(page, url):
    for former, today in (("old/gear/", "gear/"), ("former/place/#here", "moved/#here")):
        page.goto(url + former, wait_until="commit")
        expect(page).to_have_url(url + today)


def test_two_languages_with_one_at_the_root_pair_their_headings_and_work_offline(tmp_path, new_page):
    filler = "\n\nText.\n" * 60
    files = {
        "mkdocs.yml": "site_name: Gear\nuse_directory_urls: false\nplugins:\n  - awesome-nav\n  - paravent:\n"
        "      root_language: fr\n      rule_sets: [vehicles]\n",
        "docs/fr/gear.md": f"# Matériel\n{filler}\n## Armures\n{filler}\n## Armes\n{filler}",
        "docs/en/gear.md": f"# Gear\n\n![Seal](../seal.svg) [French](../fr/gear.md#armes)\n"
        f"{filler}\n## Armor\n{filler}\n## Weapons\n{filler}",
        "docs/seal.svg": IMAGE,
        "docs/.nav.yml": "nav:\n  - Shop: gear.md\n  - index.md\n",
    }
    paravent("build", cwd=write_files(tmp_path, files))
    page = new_page(service_workers="allow")
    with StaticHost({"/a/": tmp_path / "site"}) as host:
        page.goto(f"{host.url}gear.html#armes", wait_until="commit")
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
        expect(page.locator(".pv-menu a").first).to_have_text("Shop")
    page.locator("#armes + .pv-pin-slot button").click()
    page.locator("[data-language-switch]").click()
    expect(page).to_have_url(f"{host.url}en/gear/#weapons")
    expect(page.locator("#weapons")).to_be_in_viewport()
    expect(page.get_by_alt_text("Seal")).to_have_js_property("naturalWidth", 70)
    expect(page.get_by_role("link", name="French")).to_have_js_property("href", f"{host.url}gear/#armes")
    page.locator("[data-screen-link]").click()
    expect(page.locator(".pv-pinned h3")).to_have_text("Weapons")
    page.locator("[data-language-switch]").click()
    expect(page).to_have_url(f"{host.url}screen/")
    page.goto(f"{host.url}vehicles/")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").first.click()
    assert download.value.suggested_filename == "vehicles.fr.csv"


def test_without_a_root_language_hosts_files_and_redirections_are_still_at_the_root(tmp_path, page):
    names = ("CNAME", "robots.txt", "_redirects", ".nojekyll")
    files = {f"docs/{name}": name for name in names} | {"docs/en/templates/vampire.md": "# Vampire\n"}
    files["docs/en/index.md"] = "![a](https://a.example/a.png) ![b](https://b.example/b.png)\n\n```mermaid\ngraph\n```"
    files["mkdocs.yml"] = (
        "site_name: A\nplugins:\n  - paravent: {allowed_hosts: [a.example]}\n"
        "  - redirects: {redirect_maps: {old.md: templates/vampire.md}}\n"
    )
    said = paravent("build", cwd=write_files(tmp_path, files)).stderr
    assert [(tmp_path / "site" / name).read_text() for name in names] == list(names)
    assert ("b.example" in said, "a.example" in said, "mermaid.min.js" in said) == (True, False, True)
    assert "img-src 'self' data: a.example;" in (tmp_path / "site/en/index.html").read_text()
    with StaticHost({"/a/": tmp_path / "site"}) as host:
        page.goto(f"{host.url}old/", wait_until="commit")
        expect(page).to_have_url(f"{host.url}en/templates/vampire/")


def test_faults_fail_the_build_unless_the_settings_let_them_pass(tmp_path):
    links = "".join(f"[a](gone-{n}.md) " for n in range(12))
    files = {"mkdocs.yml": "site_name: A\n", "docs/index.md": "[a](#stale)", "docs/b.md": "# B"}
    assert "#stale" in refusal("build", cwd=write_files(tmp_path, files))
    edit(tmp_path / "mkdocs.yml", "A\n", "A\nvalidation: {anchors: ignore}\n")
    assert "Warning: docs/index.md: the link #stale" in paravent("build", cwd=tmp_path).stderr
    write_files(tmp_path, {"docs/b.md": f"---\norder: [\n---\n# B\n\n{{{{ nothing }}}} {links} [a](http://[)"})
    edit(tmp_path / "mkdocs.yml", "A\n", "A\nstrict: false\nplugins: [paravent]\n")
    said = paravent("build", cwd=tmp_path).stderr
    assert "… and 3 more." in said
    assert "warnings. Pages and front matter: 1; Macros: 1; Broken links: 13; Missing anchors: 1." in said
    assert "{{ nothing }}" in (tmp_path / "site/en/b/index.html").read_text()
    assert python("mkdocs", "build", "--strict", cwd=tmp_path).returncode != 0


@pytest.mark.parametrize(
    ("settings", "file", "named"),
    [
        ("plugins: [i18n]", "docs/a.md", "root_language"),
        ("theme: {name: material, custom_dir: own}", "own/base.html", "main.html"),
        ("plugins: [{paravent: {root_language: en}}]", "docs/assets/main.js", "docs/assets/main.js: Paravent needs"),
    ],
)
def test_what_cannot_work_is_refused_with_what_to_do(tmp_path, settings, file, named):
    write_files(tmp_path, {"mkdocs.yml": f"site_name: A\n{settings}\n", "docs/index.md": "# A", file: ""})
    assert named in refusal("build", cwd=tmp_path)
