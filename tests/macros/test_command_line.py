"""`paravent calc`, `ask` and `table`."""

import json

import pytest

from tests.support.sites import CASES, paravent, refusal, write_files


def test_calc_lists_every_calculator():
    listed = {line.split()[0] for line in paravent("calc").stdout.splitlines()}
    assert listed == {case["calculator"] for case in CASES}
    assert len(listed) == 22


def test_calc_answers_in_json_without_importing_mkdocs():
    done = paravent("calc", "barrier-collision", "speed=140", "barrier=6", "--json", PYTHONPROFILEIMPORTTIME="1")
    answer = json.loads(done.stdout)
    assert list(answer) == ["calculator", "inputs", "results", "verdict", "steps"]
    assert answer["inputs"].items() >= {"speed": 140, "barrier": 6, "belted": True}.items()
    assert answer["results"].items() >= {"breaks_through": True, "speed_after": 20, "level": "S"}.items()
    assert "click" in done.stderr
    assert "mkdocs" not in done.stderr


def test_calc_speaks_the_systems_language_unless_told_otherwise():
    question = ("calc", "damage-threshold", "vehicle=Char de guerre", "damage=15")
    french = {"LC_ALL": "", "LANG": "fr_FR.UTF-8"}
    assert paravent(*question, **french).stdout.startswith("Le véhicule explose")
    assert paravent(*question, "--lang", "en", **french).stdout.startswith("The vehicle explodes")


def test_calc_help_gives_each_input_with_its_default_and_range():
    shown = paravent("calc", "vehicle-chase", "--help").stdout
    assert "turn_seconds=3" in shown
    assert "from 3 to 6" in shown


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["calc", "nope"], ["nope", "barrier-collision"]),
        (["calc", "damage-threshold", "damage=-1", "--lang", "fr"], ["damage", "hors limites", "10\u202f000"]),
        (["calc", "damage-threshold", "vehicle=bike"], ["vehicle", "bike", "sports-car"]),
        (["calc", "damage-threshold", "damge=1"], ["damge", "damage"]),
        (["calc", "damage-threshold", "4"], ["name=value"]),
        (["calc", "damage-threshold", "--roll", "damage"], ["--roll", "damage"]),
        (["table", "nope"], ["nope", "vehicles"]),
        (["table", "vehicles", "--json", "--csv"], ["--json", "--csv"]),
        (["build", "--url", "example.org"], ["--url", "https://"]),
        (["build", "--config-file", "absent.yml"], ["absent.yml"]),
    ],
)
def test_a_mistake_exits_2_with_a_message_that_names_it(arguments, named):
    message = refusal(*arguments)
    assert [word for word in named if word not in message] == []


def test_table_prints_the_json_that_the_site_serves(built_site):
    printed = paravent("table", "vehicles", "--json").stdout
    assert printed == (built_site / "api/v1/tables/vehicles.json").read_text("utf-8")
    assert json.loads(printed)["rows"][5] == {
        "key": "tank",
        "name": {"fr": "Char de guerre", "en": "Tank"},
        "handling": -2,
        "speed": 25,
        "armor": 7,
        "deterioration": 9,
        "damage": None,
        "explosion": 15,
    }


def test_table_writes_figures_as_the_site_does():
    assert "2\u202f000\u00a0m/tour" in paravent("table", "vehicles", "--lang", "fr").stdout


def test_ask_prints_what_calc_prints_and_says_what_was_given():
    meant = ("calc", "breaking-dc", "target=door-stone", "strength=-1")
    assert paravent("ask", "stone", "door", "str", "-1").stdout == paravent(*meant).stdout
    answer = json.loads(paravent("ask", "pieton 72 km/h", "--json", "--lang", "fr").stdout)
    assert (answer["calculator"], answer["inputs"]["speed"], answer["given"]) == ("pedestrian-collision", 60, ["speed"])


def test_ask_exits_with_1_when_nothing_is_asked_and_with_2_on_a_mistake():
    done = paravent("ask", "drone 3", check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert "asks no calculator anything" in done.stderr
    assert "how much is “STR”" in refusal("ask", "2d6+STR")


def test_an_authors_calculator_answers_questions_and_their_own_dice_page_is_left_alone(game):
    answer = json.loads(paravent("ask", "cutter storm force 5", "--json", cwd=game).stdout)
    assert (answer["calculator"], answer["inputs"]) == ("storm", {"ship": "cutter", "force": 5, "roll": None})
    assert "dice" in paravent("calc", cwd=game).stdout.split()
    write_files(game, {"docs/en/dice.md": "# Our dice\n"})
    assert "dice" not in paravent("calc", cwd=game).stdout.split()
