"""A rule set's glossary.yml and summary.yml: what they declare, what the browser gets, and each fault's line."""

import gzip
import json
import re
import shutil
import sys
from types import ModuleType

import pytest
import yaml
from playwright.sync_api import expect

from macros.discovery import declaring_file
from macros.errors import BuildError
from macros.glossaries import DECLARED, read_data_modules
from macros.runtime.archives import unpack
from rules_core import Reminder, Row, Table, Term, Text
from tests.support.search_box import SearchBox
from tests.support.server import StaticHost
from tests.support.serving import serving, wait_for
from tests.support.sites import CHECKOUT, catalog, edit, paravent, refusal

SHIPPED = sorted(CHECKOUT.glob("rules_core/*/*.yml"))
GLOSSARY = """\
# A comment.
gust:
  name: {fr: Rafale, en: Gust}
  definition:
    fr: "Elle coûte {n} {n:point|points}."
    en: "It costs {n} {n:point|points}."
  rule: storms
  synonyms: [squall]
  values:
    n: winds.COST
"""


@pytest.fixture
def read(tmp_path, monkeypatch):
    """The declarations of one file, in a rule set whose only module is `winds`."""
    winds = ModuleType("sky.winds")
    rows = (Row("north-wind", Text(fr="Bise", en="North wind")),)
    vars(winds).update(COST=2, BY_NAME={"gale": 8}, WINDS=Table("winds", Text.of("Winds"), Text.of("Wind"), (), rows))
    vars(winds).update(blow=lambda: 1)
    monkeypatch.setitem(sys.modules, "sky.winds", winds)

    def declarations(content, name="glossary.yml", languages=("fr", "en")):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        (module,) = read_data_modules("sky", tmp_path, {"winds": winds}, languages)
        monkeypatch.setitem(sys.modules, module.name, None)
        module.install()
        return getattr(sys.modules[module.name], DECLARED)

    return declarations


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    paravent("new", folder := tmp_path_factory.mktemp("starter"))
    return folder


@pytest.fixture
def game(starter, tmp_path):
    return shutil.copytree(starter, tmp_path / "game")


def test_a_term_is_what_python_would_declare(read):
    definition = Text(fr="Elle coûte {n} {n:point|points}.", en="It costs {n} {n:point|points}.").format(n=2)
    assert read(GLOSSARY) == (Term("gust", Text(fr="Rafale", en="Gust"), definition, "storms", synonyms=("squall",)),)


def test_reminders_keep_their_order_and_take_a_cell_a_key_or_a_name(read):
    summary = """\
west:
  title: "{name}"
  text: "Force {class:+}."
  values: {name: winds.WINDS.north-wind.name, class: winds.BY_NAME.gale}
east: {title: No, text: 010}
"""
    assert read(summary, "summary.yml") == (
        Reminder("west", Text(fr="Bise", en="North wind"), Text.of("Force +8.")),
        Reminder("east", Text.of("No"), Text.of("010")),
    )


def test_a_synonym_takes_a_value(read):
    assert read(GLOSSARY.replace("[squall]", '["force {n}"]'))[0].synonyms == ("force 2",)


@pytest.mark.parametrize("content", ["", "# Nothing yet.\n", "\ufeff"])
def test_an_empty_file_declares_nothing(read, content):
    assert read(content) == ()


def test_a_wording_may_be_in_other_languages(read):
    (reminder,) = read("storms: {title: {no: Kast, de: Bö}, text: Wind}", "summary.yml", ["de", "no"])
    assert dict(reminder.title.given) == {"no": "Kast", "de": "Bö"}


def test_english_stands_in_for_a_language_that_a_translator_supplies(read):
    assert read("storms: {title: {de: Bö, en: Gust}, text: Wind}", "summary.yml", ["de", "pl"])[0].title.en == "Gust"
    with pytest.raises(BuildError, match=r"summary.yml:1: title has no text for this language of the site: pl\."):
        read("storms: {title: {de: Bö}, text: Wind}", "summary.yml", ["de", "pl"])


@pytest.mark.parametrize(
    ("old", "new", "line", "english", "french"),
    [
        ('"Elle coûte {n} {n:point|points}."', "Coût : {n}", 5, "Put quotes", "guillemets droits"),
        ("  rule:", "\trule:", 7, "YAML cannot be read", "YAML est illisible"),
        ("gust:", "- gust:", 2, "must start with its id", "commencer par son identifiant"),
        ("gust:", "a gust:", 2, "cannot be an id", "identifiant valable"),
        ("# A comment.", "gust: {name: A, definition: B, rule: c}", 2, "already on line 1", "déjà à la ligne 1"),
        ("  rule: storms", "  rule: storms\n  rule: calm", 8, "already on line 7", "déjà à la ligne 7"),
        ("synonyms:", "synonym:", 8, "unknown key: “synonym”", "clé inconnue"),
        ("  rule: storms\n", "", 2, "lacks rule", "il manque rule"),
        ("rule: storms", "rule: [storms]", 7, "rule needs some text", "un texte pour rule"),
        ("[squall]", "squall", 8, "must be a list", "une liste"),
        ("Rafale,", "Rafale, bourrasque,", 3, "“bourrasque” is not a language code", "code de langue"),
        ("{fr: Rafale, en: Gust}", "{n}", 3, "starts with a brace", "commence par une accolade"),
        ("fr: Rafale, ", "", 3, "this language of the site: fr", "cette langue du site"),
        ("en: Gust", "en: ", 3, "name.en needs some text", "un texte pour name.en"),
        ("It costs {n} {n:point|points}", "It costs {cost}", 6, "{cost} is in the “en” wording", "{cost} figure"),
        ("costs {n} {n:point|", "costs {n} {n:point/", 6, "unknown form", "forme inconnue"),
        ("costs {n} {n:point|", "costs {n} {n:a|point|", 6, "has 3", "a 3"),
        ("costs {n} ", "costs { n } ", 6, "not a valid placeholder", "variable valide"),
        ("[squall]", '["force {top}"]', 8, "{top} has no value", "{top} n’a pas de valeur"),
        ("n: winds.COST", "n: winds.COST\n    m: winds.COST", 11, "uses {m}", "n’emploie {m}"),
        ("winds.COST", "2", 10, "does not name a constant", "ne désigne pas une constante"),
        ("winds.COST", "wind.COST", 10, "Its modules are winds", "Ses modules sont winds"),
        ("winds.COST", "winds.COSTS", 10, "Did you mean COST?", "Vouliez-vous dire COST"),
        ("winds.COST", "winds.WINDS.north.name", 10, "no “north” in winds.WINDS", "introuvable dans winds.WINDS"),
        ("winds.COST", "winds.blow", 10, "neither a number nor text", "ni un nombre ni un texte"),
        ("winds.COST", "winds.WINDS.north-wind.name", 5, "needs a number", "demande un nombre"),
        ("\n    n: winds.COST", " [winds.COST]", 9, "a constant for each name", "chaque nom à une constante"),
    ],
)
def test_a_fault_names_its_line_in_both_languages(read, tmp_path, old, new, line, english, french):
    assert GLOSSARY.count(old) == 1
    with pytest.raises(BuildError) as raised:
        read(GLOSSARY.replace(old, new))
    for said, words in ((raised.value.message.en, english), (raised.value.message.fr, french)):
        first = said.splitlines()[0]
        assert re.match(rf"{re.escape(str(tmp_path))}/glossary\.yml:{line}\s?: ", first), said
        assert words in re.sub(r"\s", " ", first)


def test_a_file_that_is_not_utf8_is_told_so(read):
    with pytest.raises(BuildError, match=r"glossary\.yml:5: save this file as UTF-8\.$"):
        read(GLOSSARY.encode("cp1252"))


def test_the_faults_of_every_entry_are_told_together(read):
    with pytest.raises(BuildError) as raised:
        read("a: {title: A}\nb: {text: B}\n", "summary.yml")
    assert re.findall(r"yml:(\d): .* lacks (\w+)", raised.value.message.en) == [("1", "text"), ("2", "title")]


def test_terms_in_python_and_in_the_file_share_one_glossary(game):
    declared = 'from rules_core import Term, Text\n\nKEEL = Term("keel", Text.of("Keel"), Text.of("Spine."), "ships")\n'
    (game / "skyships/parts.py").write_text(declared)
    paravent("build", cwd=game)
    glossary = (game / "site/en/skyships/glossary/index.html").read_text("utf-8")
    assert re.findall(r'id="term-(\w+)"', glossary) == ["keel", "rigging"]
    summary = (game / "site/en/skyships/summary/index.html").read_text("utf-8")
    assert "plus Rigging must reach 4 plus" in summary

    edit(game / "skyships/parts.py", '"keel"', '"rigging"')
    said = refusal("build", cwd=game)
    assert f"{game}/skyships/glossary.yml:3: Term “rigging” is already declared in skyships.parts." in said


def test_a_fault_stops_the_build(game):
    edit(game / "skyships/summary.yml", "storms.DIE_FACES", "storms.DIE")
    assert f"{game}/skyships/summary.yml:9: there is no “DIE” in storms." in refusal("build", cwd=game)


def test_an_entry_is_traced_to_its_line():
    file, _, line = declaring_file(catalog(), Term, "speed", "vehicles").rpartition(":")
    assert file == str(CHECKOUT / "rules_core/vehicles/glossary.yml")
    assert (CHECKOUT / file).read_text("utf-8").splitlines()[int(line) - 1] == "speed:"


def test_the_browser_gets_the_terms_with_the_rules_and_no_yaml(built_site):
    folder = built_site / "assets/python"
    manifest = json.loads((folder / "site.json").read_bytes())
    module = manifest["catalog"]["Term"]["rigger"]["handling"][0]
    files = unpack(gzip.decompress((folder / "rules.bin").read_bytes()))
    assert module.replace(".", "/") in {path.rpartition(".")[0] for path in files}
    assert [path for path in files if path.endswith(".yml")] == []


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_no_number_is_typed_in_a_shipped_file(file):
    entries = yaml.safe_load(file.read_text("utf-8")).values()
    words = json.dumps([{**entry, "values": None} for entry in entries], ensure_ascii=False)
    assert re.findall(r"\S*\d\S*", re.sub(r"\{\w+(:[^{}]*)?\}", "", words)) == []


def test_each_shipped_rule_set_has_both_files():
    assert len(SHIPPED) == 2 * len(catalog().index["RuleSet"])


def test_a_question_in_the_browser_knows_an_authors_synonym(game, page):
    assert paravent("ask", "maelstrom 5", cwd=game, check=False).returncode
    term = "storm: {name: Storm, definition: Bad weather., rule: storms, synonyms: [maelstrom]}\n"
    edit(game / "skyships/glossary.yml", "rigging:\n", f"{term}rigging:\n")
    paravent("build", cwd=game)
    with StaticHost({"/": game / "site"}) as host:
        SearchBox(page, f"{host.url}en/").open().input.fill("maelstrom 5")
        # The difficulty is 4 + 5, and a cutter's Rigging adds 1.
        expect(page.locator("[data-ask]")).to_contain_text("Roll 8 or more on the d12")


def test_the_preview_follows_both_files(game):
    with serving(game, "macros", "serve", "--port", "{port}", "--lang", "en") as root:
        wait_for(f"{root}en/skyships/glossary/", "What a ship adds")
        edit(game / "skyships/glossary.yml", "What a ship adds", "What a vessel adds")
        wait_for(f"{root}en/skyships/glossary/", "What a vessel adds")
        edit(game / "skyships/summary.yml", "storms.DIE_FACES", "storms.DIE")
        wait_for(f"{root}en/skyships/summary/", "summary.yml:9")
        edit(game / "skyships/summary.yml", "storms.DIE", "storms.SHIPS.galleon.hull")
        wait_for(f"{root}en/skyships/summary/", "The d24 plus")
