"""An author's packages and data files work in the browser, and a calculator says why a rule has failed there."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from macros.runtime.archives import unpack
from tests.support.pages import Form
from tests.support.server import StaticHost
from tests.support.sites import CHECKOUT, edit, paravent, python, write_files

TRIALS = """\
import functools
from pathlib import Path

HERE = Path(__file__).parent
AT_IMPORT = (HERE / "bonus.json").read_text()


def beside():
    return AT_IMPORT + (HERE / "data" / "météo.txt").read_text("utf-8")


def opened():
    import os

    with open(os.path.join(os.path.dirname(__file__), "data/deep/wind.txt")) as file:
        return file.read() + " ".join(sorted(each.name for each in HERE.glob("data/*")))


def resources():
    import pkgutil
    from importlib.resources import files

    return (files("skyships") / "data/deep/wind.txt").read_text() + pkgutil.get_data(__name__, "bonus.json").decode()


def dice():
    import icepool

    return (2 @ icepool.d6).mean()


def from_pypi():
    import idna
    from markdown_it import MarkdownIt
    from sortedcontainers import SortedList

    link = MarkdownIt().parseInline("[a](é)")[0].children[0].attrs["href"]
    return f"{SortedList([3, 1, 2])[0]} {idna.encode('é.fr').decode()} {link}"


def half_imported():
    import weather.winds

    return weather.winds.describe()


def generated():
    import bestiary

    return bestiary.RAT


@functools.cache
def cached(n):
    return n and cached(n - 1) + 1


def deep():
    return cached(5000)


def endless():
    return endless()


def huge():
    return len(range(6**13))


def leaves():
    raise SystemExit("<b>bye</b>")


def thread():
    import threading

    threading.Thread().start()
"""
CALCULATOR = """\
from rules_core import Text
from site_calculators import Answer, Figure, FreeText, calculator
from skyships import trials


@calculator("trial", title=Text.of("Trial"), rule="storms", runs=[], fields=[FreeText("name", Text.of("Name"))])
def trial(name):
    if name == "untranslated":
        return Answer(Text.of("Done"), [Figure("found", 1, object())], [])
    return Answer(Text.of("Done"), [Figure("found", name and str(getattr(trials, name)()), Text.of("Found"))], [])
"""
# `winds` is whole when `gusts` turns out to be missing, and holds on to the `weather` of that first try.
INSTALLED = {
    "weather/__init__.py": (
        "import weather.winds\ntry:\n    import gusts\nexcept:\n    gusts = None\n"
        "try:\n    import rules\nexcept ImportError:\n    rules = None\n"
    ),
    "weather/winds.py": (
        "import weather\nfrom importlib.metadata import version\nfrom pathlib import Path\n\ndef describe():\n"
        "    name = Path(__file__).with_name('names.txt').read_text()\n"
        "    return f'{name} {weather.gusts.FORCE} {weather.rules.SEA} {version(\"Sky-Weather\")}'\n"
    ),
    "weather/names.txt": "mistral",
    "weather/template.py": "def {{ name }}():",
    "sky_weather-1.5.dist-info/METADATA": (
        "Name: Sky-Weather\nVersion: 1.5\nRequires-Dist: gusts\n"
        "Requires-Dist: absent; sys_platform != 'emscripten'\nRequires-Dist: unwanted; extra == 'more'\n"
    ),
    "sky_weather-1.5.dist-info/licenses/LICENSE": "Free as the wind",
    "sky_weather-1.5.dist-info/RECORD": (
        "weather/__init__.py,,\nweather/winds.py,,\nweather/names.txt,,\nweather/template.py,,\n"
        "sky_weather-1.5.dist-info/licenses/LICENSE,,\n"
    ),
    "gusts.py": "FORCE = 9",
    "gusts-2.dist-info/METADATA": "Name: gusts\nVersion: 2\n",
    "gusts-2.dist-info/RECORD": "gusts.py,,\n",
    # In no distribution, and with the name of one of the site's own archives.
    "rules.py": "SEA = 'rough'",
}
BUILD = """\
from macros import runtime
from macros.__main__ import main

code = b"import json, pkgutil\\nRAT = json.loads(pkgutil.get_data(__name__, 'data.json'))['rat']"
bestiary = {"bestiary/__init__.py": code, "bestiary/data.json": b'{"rat": 4}'}
write = runtime.write_runtime
runtime.write_runtime = lambda site, progress, extra={}: write(site, progress, {**extra, "bestiary": bestiary})
main()
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("python")
    paravent("new", game := folder / "game")
    data = {"bonus.json": "2", "data/météo.txt": "grêle", "data/deep/wind.txt": "gale "}
    write_files(game / "skyships", {"trials.py": TRIALS, "trial.py": CALCULATOR, **data})
    write_files(folder / "installed", {**INSTALLED, "build_with_bestiary.py": BUILD})
    packages = "packages: [Sky-Weather, rules, tides, idna, markdown_it, sortedcontainers]"
    edit(game / "mkdocs.yml", "rule_sets:", f"{packages}\n      rule_sets:")
    # The site's house rules are read at the first request, and their table's module needs a package.
    edit(game / "skyships/storms.py", "DIE_FACES = 12", "import tides\n\nDIE_FACES = tides.HOURS")
    write_files(game, {"tides/__init__.py": "HOURS = 12", "ships.csv": "Ship,Rigging,Hull\nArk,3,99\n"})
    for lang in ("en", "fr"):
        write_files(game, {f"docs/{lang}/skyships/trial.md": '# Trial\n\n{{ calculator("trial") }}\n'})
    done = python(
        "build_with_bestiary",
        "build",
        "--house-rules",
        "ships.csv",
        cwd=game,
        PYTHONPATH=f"{CHECKOUT}:{folder / 'installed'}",
    )
    assert done.returncode == 0, done.stderr.decode()
    return game / "site"


@pytest.fixture
def host(site):
    with StaticHost({"/": site}) as started:
        yield started


def open_trial(page, host, lang="en"):
    page.goto(f"{host.url}{lang}/skyships/trial/")
    return Form(page, "trial").wait()


def downloaded(host):
    names = {path.rpartition("/")[2].removesuffix(".bin") for path in host.requests if path.endswith(".bin")}
    return names - {"library", "rules", "own-rules"}


def line_of(words):
    return next(number for number, line in enumerate(TRIALS.splitlines(), 1) if words in line)


def test_a_rule_reads_its_data_files_and_downloads_each_package_when_it_first_imports_it(page, host):
    form = open_trial(page, host)
    for name, found, packages in [
        ("beside", "2grêle", set()),
        ("opened", "gale deep météo.txt", set()),
        ("resources", "gale 2", set()),
        ("generated", "4", {"bestiary"}),
        ("half_imported", "mistral 9 rough 1.5", {"weather", "gusts", "rules-package"}),
        ("from_pypi", "1 xn--9ca.fr %C3%A9", {"idna", "markdown_it", "mdurl", "sortedcontainers"}),
        ("dice", "7", {"icepool"}),
    ]:
        before = downloaded(host)
        expect(form.fill(name=name).locator).not_to_have_attribute("data-state", "loading")
        assert form.locator.get_by_role("alert").all_inner_texts() == [], name
        assert (form.results()["found"], downloaded(host) - before) == (found, packages)


def test_a_built_in_house_row_waits_for_the_package_that_its_table_needs(page, host):
    page.goto(f"{host.url}en/skyships/?calc=storm&ship=ark&force=5")
    assert Form(page, "storm").results()["needed_roll"] == 6
    assert downloaded(host) == {"tides"}


def test_a_calculator_names_the_cause_and_the_line_then_goes_on_answering(page, host):
    form = open_trial(page, host)
    for name, line, said in [
        ("huge", "6**13", "OverflowError.*cannot exceed 2,147,483,647"),
        ("endless", "return endless", "RecursionError.*nested too deeply"),
        ("deep", "cached(n - 1)", "nested too deeply"),
        ("leaves", "raise SystemExit", "SystemExit: <b>bye</b>"),
        ("thread", "Thread()", "starts no thread"),
    ]:
        alert = form.fill(name=name).wait("failed").locator.get_by_role("alert")
        assert re.search(rf"\(skyships/trials.py, line {line_of(line)}\): .*{said}", alert.inner_text())
        assert form.fill(name="beside").results()["found"] == "2grêle"
    alert = form.fill(name="untranslated").wait("failed").locator.get_by_role("alert")
    expect(alert).to_contain_text("Python stopped on an error: TypeError")


def test_the_cause_is_in_the_readers_language(page, host):
    form = open_trial(page, host, "fr")
    for name, said in [("huge", "une longueur ou un indice ne peut pas dépasser"), ("deep", "sont imbriqués")]:
        alert = form.fill(name=name).locator.get_by_role("alert")
        expect(alert).to_contain_text(re.compile(f"skyships/trials.py, ligne .*{said}"))


def test_a_package_comes_compiled_with_its_license(site):
    files = unpack(gzip.decompress((site / "assets/python/weather.bin").read_bytes()))
    assert {"weather/winds.pyc", "weather/names.txt", "weather/template.py"} <= files.keys()
    assert (site / "assets/licenses/package-sky-weather.txt").read_text("utf-8") == "Free as the wind"
    assert "package-mdurl.txt" in (site / "assets/licenses/README.txt").read_text("utf-8")
