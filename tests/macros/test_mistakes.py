"""A user's mistake ends in one line that names its place, and output is UTF-8 on any system."""

import ctypes
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from mkdocs.config.defaults import MkDocsConfig

from macros import runtime
from macros.cli import main
from macros.project import SETTINGS
from macros.system import system_language
from tests.support.sites import AS_A_USER, CHECKOUT, edit, environment, paravent, python, refusal, write_files

RULE, CALCULATOR = "skyships/storms.py", "skyships/calculators.py"
FIRST_LINE = "    difficulty = BASE_DIFFICULTY + force"
HULL = 'Text(fr="Coque", en="Hull"), '
BAD_MEASURE = HULL + 'type("Odd", (Quantity,), {"show": lambda self, value: 1 / 0})(Text.of("{n}")), '


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    paravent("new", folder := tmp_path_factory.mktemp("starter"))
    return folder


@pytest.fixture
def game(starter, tmp_path):
    return shutil.copytree(starter, tmp_path / "game")


def only_line(message):
    """Leaves out what a slow or uncompiled build says on its way."""
    (line,) = (
        line for line in message.splitlines() if not line.startswith(("Without Python", "Format", "Writ", "Macros"))
    )
    return line


def line_of(file, words):
    return next(number for number, line in enumerate(file.read_text("utf-8").splitlines(), 1) if words in line)


@pytest.mark.parametrize(
    ("command", "file", "old", "new", "said"),
    [
        ("calc storm", RULE, FIRST_LINE, "    difficulty = 1 / 0", "ZeroDivisionError: division by zero"),
        ("calc storm", RULE, FIRST_LINE, "    raise SystemExit(0)", "SystemExit: 0"),
        ("build", RULE, FIRST_LINE, "    raise SystemExit", "SystemExit"),
        ("calc storm", RULE, FIRST_LINE, "    return ride_storm(ship, force + 1)", "RecursionError"),
        ("calc storm", RULE, FIRST_LINE, r"    raise ValueError('two\nlines')", "ValueError: two lines"),
        ("calc storm", RULE, FIRST_LINE, "    open('absent.json')", "FileNotFoundError"),
        ("table", RULE, "DIE_FACES = 12", "raise SystemExit(3)", "SystemExit: 3"),
        ("calc", RULE, "DIE_FACES = 12", "DIE_FACES = = 12", "SyntaxError"),
        ("table ships", RULE, HULL, BAD_MEASURE, "ZeroDivisionError"),
        ("build", RULE, HULL, BAD_MEASURE, "ZeroDivisionError"),
        ("build", CALCULATOR, "maximum=20", "maximum=20, when=lambda values: 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_rule_that_fails_is_told_in_one_line_with_its_own_line(game, command, file, old, new, said):
    edit(game / file, old, new)
    line = only_line(refusal(*command.split(), cwd=game))
    assert line.startswith(f"{game / file}:{line_of(game / file, new)}: {said}")


@pytest.mark.parametrize("command", ["calc storm", "build"])
@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("None", "gives NoneType where Answer is needed"),
        ("Answer('Safe', [], [])", "gives str where Text is needed (verdict)"),
        ("Answer(Text.of('Safe'), [('hull', 3)], [])", "gives tuple where Figure is needed (figures)"),
    ],
)
def test_an_answer_of_the_wrong_type_names_its_calculator(game, command, answer, said):
    edit(game / CALCULATOR, "    result = ", f"    return {answer}\n    result = ")
    line = only_line(refusal(*command.split(), cwd=game))
    assert line.startswith(f"{game / CALCULATOR}:{line_of(game / CALCULATOR, '@calculator')}: the calculator storm")
    assert said in line


def test_a_roll_that_fails_names_its_line(game):
    edit(game / CALCULATOR, "roller.randint(", "roller.rol(")
    line = only_line(refusal("calc", "storm", "--roll", "roll", cwd=game))
    assert line.startswith(f"{game / CALCULATOR}:{line_of(game / CALCULATOR, 'rolls=')}: AttributeError")


def test_a_check_that_fails_on_a_house_rule_names_its_line(game):
    check = "check=lambda ship: None if ship.hull < 900 else ship.mast"
    edit(game / RULE, "extensible=True", f"extensible=True, {check}")
    write_files(game, {"ships.csv": "Ship,Rigging,Hull\nArk,1,999\n"})
    line = only_line(refusal("table", "ships", "--house-rules", "ships.csv", cwd=game))
    assert line.startswith(f"{game / RULE}:{line_of(game / RULE, check)}: AttributeError")


def test_a_rule_that_a_page_calls_names_both_lines_and_the_traceback_can_be_had(game):
    edit(game / RULE, "def ride_storm", "def leave():\n    raise SystemExit(1)\n\n\ndef ride_storm")
    edit(game / "docs/en/skyships/index.md", "The captain", "{{ storms.leave() }}")
    page = "docs/en/skyships/index.md"
    place = f"{page}:{line_of(game / page, 'leave')}: {game / RULE}:{line_of(game / RULE, 'SystemExit')}"
    assert only_line(refusal("build", cwd=game)) == f"{place}: SystemExit: 1"
    edit(game / RULE, FIRST_LINE, "    leave()")
    assert ", in ride_storm" in paravent("calc", "storm", cwd=game, check=False, PARAVENT_TRACEBACK="1").stderr


@pytest.fixture
def build_page(tmp_path, monkeypatch):
    """Builds a site of one page in this Python, without the slow step that no setting bears on."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(runtime, "write_runtime", lambda *_: None)

    def build(settings="site_name: Test", front_matter="order: 1"):
        page = f"---\n# A comment\n{front_matter}\n---\n# Page\n"
        write_files(tmp_path, {"docs/index.md": page, "docs/sources.md": "# Sources\n"})
        (tmp_path / "mkdocs.yml").write_bytes(f"# A comment\n{settings}\n".encode(errors="surrogateescape"))
        return CliRunner().invoke(main, ["build", "--quiet", "--lang", "en"], catch_exceptions=False)

    return build


ILL_FORMED = ["2024-13-45", "[a", "*nowhere", "&loop [*loop]", r'"\ud800"', "!!bool maybe", "a: b", "\x01"]
# Paravent sets the first four itself. MkDocs takes the next as text, and refuses the last two whatever they hold.
UNTYPED = {
    "theme",
    "use_directory_urls",
    "strict",
    "validation",
    "edit_uri_template",
    "config_file_path",
    "google_analytics",
}


@pytest.mark.parametrize("value", ILL_FORMED)
def test_ill_formed_yaml_names_its_line(build_page, tmp_path, value):
    # An open bracket is only known to be wrong where the text ends.
    line = 3 if value == "[a" else 2
    assert only_line(build_page(f"copyright: {value}").stderr).startswith(f"{tmp_path / 'mkdocs.yml'}:{line}: ")
    assert only_line(build_page(front_matter=f"title: {value}").stderr).startswith(f"docs/index.md:{line + 1}: ")


def test_settings_that_are_not_in_utf8_say_so(build_page, tmp_path):
    assert build_page("site_name: R\udce8gles").stderr == f"{tmp_path / 'mkdocs.yml'}:2: save this file as UTF-8.\n"


def test_every_setting_of_the_wrong_type_is_named_with_its_line(build_page, tmp_path):
    names = {name for name, _ in MkDocsConfig._schema} - UNTYPED
    cases = [(name, f"{name}: {value}") for name in sorted(names) for value in ("5", "[[5]]")]
    cases += [(name, f"plugins: [{{paravent: {{{name}: 5}}}}]") for name in SETTINGS]
    cases += [("theme", "theme: {custom_dir: 5}"), ("INHERIT", "INHERIT: 5"), ("site_url", "site_url: 'http://['")]
    cases += [("markdown_extensions", "markdown_extensions: [absent]"), ("plugins", "plugins: [absent]")]
    for name, setting in cases:
        done = build_page(setting)
        place, _, problem = only_line(done.stderr).partition(":2")
        assert (done.exit_code, place) == (2, str(tmp_path / "mkdocs.yml")), setting
        assert name in problem


@pytest.mark.parametrize("entry", ["order: first", "hide: 5", "template: [5]"])
def test_front_matter_of_the_wrong_type_is_named_with_its_line(build_page, entry):
    assert only_line(build_page(front_matter=entry).stderr).startswith(f"docs/index.md:3: {entry.split(':')[0]} takes")


def test_front_matter_that_is_only_shown_takes_any_type(build_page):
    entries = ("title", "label", "description", "search", "tags", "icon", "status", "macros", "5")
    for value in ("5", "[[a]]", "2024-01-02"):
        assert build_page(front_matter="\n".join(f"{name}: {value}" for name in entries)).exit_code == 0


def test_a_missing_template_and_a_failing_hook_name_their_place(build_page, tmp_path):
    assert only_line(build_page(front_matter="template: absent.html").stderr).startswith("docs/index.md: ")
    write_files(tmp_path, {"hook.py": "def on_page_content(html, **_):\n    return 1 / 0\n"})
    assert only_line(build_page("hooks: [hook.py]").stderr).startswith(f"{tmp_path / 'hook.py'}:2: ZeroDivisionError")


@pytest.mark.parametrize("closed", ["mkdocs.yml", "docs/en/skyships", "docs/fr/index.md"])
def test_an_unreadable_source_is_named(game, closed):
    (game / closed).chmod(0)
    done = python("macros", "build", "--lang", "fr", cwd=game, under=AS_A_USER)
    assert (done.returncode, done.stderr.decode()) == (2, f"{game / closed}\u00a0: l’accès est refusé.\n")


def test_output_that_nobody_reads_or_that_does_not_fit_ends_quietly():
    def print_into(descriptor):
        command = [sys.executable, "-P", "-m", "macros", "table", "vehicles"]
        done = subprocess.run(command, cwd=CHECKOUT, env=environment(), stdout=descriptor, stderr=subprocess.PIPE)
        os.close(descriptor)
        return done.returncode, done.stderr

    reading, writing = os.pipe()
    os.close(reading)
    assert print_into(writing) == (1, b"")
    assert print_into(os.open("/dev/full", os.O_WRONLY)) == (2, b"paravent: no space is left on the disk.\n")


ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


@pytest.mark.parametrize("system", [{"PYTHONIOENCODING": "cp1252"}, ASCII_LOCALE])
def test_output_is_utf8_whatever_the_system_says(system, built_site):
    def run(*arguments):
        return python("macros", *arguments, "--lang", "fr", cwd=CHECKOUT, **system)

    assert "2\u202f000\u00a0m/tour".encode() in run("table", "vehicles").stdout
    assert run("table", "vehicles", "--csv").stdout == (built_site / "api/v1/tables/vehicles.fr.csv").read_bytes()
    assert "Deltaplane é→".encode() in run("calc", "damage-threshold", "vehicle=Deltaplane é→").stderr


def test_accented_file_names_are_built_under_a_locale_that_lacks_them(game):
    write_files(game / "docs", {"fr/épée.md": "# Épée\n", "en/épée.md": "# Sword\n\n[Here](épée.md)\n"})
    done = python("macros", "build", cwd=game, **ASCII_LOCALE)
    assert done.returncode == 0, done.stderr
    assert (game / "site/fr/épée/index.html").is_file()
    assert 'fr/%C3%A9p%C3%A9e/"' in (game / "site/en/épée/index.html").read_text("utf-8")


@pytest.mark.parametrize(("code", "lang"), [(0x040C, "fr"), (0x0C0C, "fr"), (0x0409, "en"), (0x0462, "en")])
def test_windows_gives_its_language_unless_a_variable_does(monkeypatch, code, lang):
    """France, Quebec, the United States, and Frisian, whose name also starts with "fr"."""
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    windows = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: code))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr("macros.system.sys", SimpleNamespace(platform="win32"))
    assert system_language() == lang
    monkeypatch.setenv("LANG", "en_GB.UTF-8")
    assert system_language() == "en"
