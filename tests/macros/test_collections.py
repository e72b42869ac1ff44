"""Reading collections: every kind of file gives the same table, and bad data is named."""

import json

import pytest
import xlsxwriter
import yaml

from macros.collections.prose import Prose
from macros.collections.reading import read_collections
from macros.collections.values import without
from macros.errors import BuildError
from macros.project import load_project
from rules_core import Text
from tests.support.sites import write_files

COLUMNS = "{level: Level, school.name: School, ritual: Ritual, cost: Cost}"
SPELLS = [
    {"name": "Étincelle", "level": 0, "school": {"name": "Ash"}, "ritual": False, "cost": 1200.5},
    {"name": "Frost ward", "level": 3, "school": {"name": "Tide"}, "ritual": True},
]
ROWS = [("etincelle", "Étincelle", 0, "Ash", False, 1200.5), ("frost-ward", "Frost ward", 3, "Tide", True, None)]


def read(folder, options, files=(), *, settings="", languages="[en]"):
    config = f"site_name: A\n{settings}\nplugins:\n- paravent:\n    languages: {languages}\n"
    config += f"    collections:\n      spells: {options}"
    write_files(folder, {"mkdocs.yml": config, "docs/index.md": "", **dict(files)})
    project = load_project(folder / "mkdocs.yml")
    table = read_collections(project, faults := project.new_faults())["spells"].table
    faults.stop_if_fatal()
    return table


def rows(table):
    return [(row.key, row.name.en, *(getattr(row, column.name) for column in table.columns)) for row in table]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps(SPELLS).encode()),
        ("a.json", json.dumps({"count": 2, "results": SPELLS}, ensure_ascii=False).encode("utf-8-sig")),
        ("a.yml", yaml.dump({row[0]: spell for row, spell in zip(ROWS, SPELLS, strict=True)}).encode()),
        (
            "a.csv",
            'name,level,school.name,ritual,cost\nÉtincelle,0,Ash,no,"1,200.5"\nFrost ward,3,Tide,yes,\n'.encode(),
        ),
        (
            "a.csv",
            "Nom;Level;School;Ritual;Cost\r\nÉtincelle;0;Ash;FAUX;1 200,5\r\n;;;;\r\nFrost ward;3;Tide;VRAI;—".encode(
                "cp1252"
            ),
        ),
    ],
)
def test_each_kind_of_file_gives_the_same_table(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert rows(read(tmp_path, f"{{from: {name}, columns: {COLUMNS}}}")) == ROWS


def test_a_workbook_gives_the_sheet_of_the_collections_name(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet("Authors").write_column(0, 0, ["Name", "Ysolde"])
        sheet = book.add_worksheet("Spells")
        for at, line in enumerate(
            [["My spells"], ["Name", "Level", "School", "Ritual", "Cost"], *(r[1:] for r in ROWS)]
        ):
            sheet.write_row(at, 0, line)
    assert rows(read(tmp_path, f"{{from: a.xlsx, columns: {COLUMNS}}}")) == ROWS


@pytest.mark.parametrize("folder", ["docs/grimoire", "docs/en/grimoire", "grimoire"])
def test_a_folder_gives_its_pages_but_its_index_and_those_left_out(tmp_path, folder):
    files = {
        f"{folder}/README.md": "# All spells",
        f"{folder}/etincelle/index.md": f"---\n{yaml.dump(SPELLS[0])}---\n",
        f"{folder}/wards/Frost ward.md": "---\nLevel: 3\nritual: yes\n---\n**School**:: Tide  \n",
        f"{folder}/wards/index.md": "# Wards",
        f"{folder}/secret.md": "# Secret",
    }
    table = read(tmp_path, f"{{from: grimoire, columns: {COLUMNS}}}", files, settings="exclude_docs: secret.md")
    assert rows(table) == ROWS
    assert table.pages == {"etincelle": "grimoire/etincelle/", "frost-ward": "grimoire/wards/Frost%20ward/"}


def test_a_dot_goes_into_each_object_of_a_list_and_wording_may_differ_by_language(tmp_path):
    spell = {"id": 7, "title": {"fr": "Lueur", "en": "Glow"}, "odds": 0.125, "bonus": "+2", "text": "Soft"}
    spell |= {"classes": [{"name": {"fr": "Barde", "en": "Bard"}}, {"name": "Seer"}], "cast": {"time": 1, "cost": 2}}
    options = "{from: a.json, title: {fr: Sorts, en: Spells}, "
    options += "columns: [classes.name, odds, bonus, text, cast.time, cast.cost]}"
    table = read(tmp_path, options, {"a.json": json.dumps([spell])}, languages="[fr, en]")
    row = table["7"]
    assert [column.name for column in table.columns] == ["classes", "odds", "bonus", "text_", "cast_time", "cast_cost"]
    assert [column.show(row).fr for column in table.columns] == ["Barde, Seer", "0,125", "+2", "Soft", "1", "2"]
    assert (table.title.fr, row.name.fr, row.name.en, row.bonus) == ("Sorts", "Lueur", "Glow", 2)


def test_yaml_keeps_a_name_a_time_and_a_roll_as_they_were_written(tmp_path):
    table = read(tmp_path, "{from: a.yml}", {"a.yml": "- {name: No, time: 1:30, roll: 010, rare: no}"})
    assert rows(table) == [("no", "No", "1:30", "010", False)]


def test_a_field_within_another_can_be_hidden():
    assert without({"GM": [{"note": 1, "page": 2}], "note": 3}, "gm.note") == {"GM": [{"page": 2}], "note": 3}


def test_without_columns_the_short_fields_are_taken(tmp_path):
    spells = [spell | {"desc": "Short.", "lore": "Long. " * 20, "url": "/a", "layout": "page"} for spell in SPELLS]
    table = read(tmp_path, "{from: a.json}", {"a.json": json.dumps(spells)})
    assert [column.name for column in table.columns] == ["level", "school", "ritual"]


@pytest.mark.parametrize(
    ("options", "name", "content", "named"),
    [
        ("", "a.json", '[{"name": "A"},\n{"name" 2}]', ["a.json:2", "JSON"]),
        ("", "a.json", '"text"', ["a.json", "list of entries"]),
        ("", "a.json", '[{"name": "A"}, {"level": 1}]', ["a.json, entry 2", "“name”"]),
        ("", "a.json", '[{"name": "A"}, 5]', ["a.json, entry 2", "“name”"]),
        ("", "a.yml", "- {name: A, key: k}\n- {name: B, key: k}", ["entry 2 (B)", "“key”", "entry 1 (A)"]),
        ("", "a.yml", "rat: {hp: 1}\nrat: {hp: 2}", ["a.yml:2", "“rat”", "twice"]),
        ("", "a.json", '[{"name": "A", "hp": 1, "hp": 2}]', ["a.json", "“hp”", "twice"]),
        ("", "a.csv", "name,hp,hp\nA,1,2", ["a.csv", "“hp”", "twice"]),
        ("hide: [typo]", "a.csv", "name\nA", ["mkdocs.yml", "“typo”"]),
        ("", "a.csv", "level\n1", ["a.csv", "“name”"]),
        ("", "a.csv", "name,range\nA,1,5 m", ["a.csv, row 2", "more cells"]),
        ("columns: [levle]", "a.csv", "name,level\nA,1", ["mkdocs.yml:7", "a.csv", "“levle”", "level"]),
        ("columns: [range]", "a.yml", "- {name: A, range: {feet: 5}}", ["entry 1 (A)", "“range”", "range.feet"]),
        ("columns: [cost]", "a.json", '[{"name": "A", "cost": NaN}]', ["entry 1 (A)", "“cost”"]),
        ("hit_points: hp", "a.csv", "name,hp\nA,3\nB,lots", ["a.csv, row 3 (B)", "“hp”", "“lots”"]),
        ("colums: []", "a.csv", "name\nA", ["mkdocs.yml:7", "“colums”", "columns"]),
        ("template: card.md", "a.csv", "name\nA", ["mkdocs.yml:7", "card.md"]),
    ],
)
def test_bad_data_names_its_file_its_entry_and_its_field(tmp_path, options, name, content, named):
    with pytest.raises(BuildError) as refusal:
        read(tmp_path, f"{{from: {name}, {options}}}", {name: content})
    assert [each for each in named if each not in refusal.value.message.en] == [], refusal.value


def test_a_card_words_any_shape_of_field():
    prose = Prose("fr", {"walk": Text.of("au sol")})
    assert prose.line({"walk": 9, "swimSpeed": 1.5, "hover": True, "fly": False}) == "au sol 9, swim speed 1,5, hover"
    assert prose.line([{"value": 6, "skill": {"name": "Vue", "url": "/a"}}, "Ouïe"]) == "Vue 6, Ouïe"
    actions = [{"name": "Cri", "usage": "3/jour", "desc": ["Il crie.", "|a|", "|-|"]}]
    assert prose.paragraphs(actions) == "***Cri (3/jour).*** Il crie.\n\n|a|\n|-|"
