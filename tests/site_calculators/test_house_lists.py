"""Lists as people have them: printed tables, Markdown and JSON. Expected rows are typed out here."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import InputError, Table
from rules_core.spreadsheets.export import to_csv
from site_calculators.house.reader import site_reader, text_sheets
from tests.support.sites import catalog

GARAGE = [
    {"name": "Skiff", "Handling": "3/5", "Speed/Accel": "180/12", "Body/Armor": "2/0", "Sig/Autonav": "2/1", "$": "9"},
    {"name": "Ferry", "Handling": 5, "Speed/Accel": "20(30)/2", "Body/Armor": "7/3", "Sig/Autonav": "(1(2)/6(4))/3"},
    {"Name": "Float", "Handling": "4/8 ", "Speed/Accel": " 90/NA", "Body/Armor": "4/1", "Sig/Autonav": "2/-"},
    {"name": "Barge", "Handling": "-", "Speed/Accel": "-", "Body/Armor": "3/0", "Sig/Autonav": "2/-"},
]
GOOD = [("Skiff", 3, 5, 180, 2, 0, 1), ("Ferry", 5, None, 20, 7, 3, 3), ("Float", 4, 8, 90, 4, 1, None)]
VEHICLES = "Name\tHandling\tSpeed\tBody/Armor\n"


def read(text, file="list", matches=None, **options):
    reader = site_reader(catalog(), matches)
    return reader.read(text_sheets(reader, text, file, lambda remark: None), **options)


def rows(reading):
    assert [each.text.en for each in reading.problems] == []
    records = catalog().records(reading.house).values()
    return [(each["name"]["fr"], *list(each.values())[2:-1]) for table in records for each in table]


PRINTED = {
    "doors, in French": (
        "Type de porte\tÉpaisseur\tSolidité\tPoints de vie\tDD Briser (Coincée)\tDD Briser (Verrouillée)\n"
        "Bois\t3,75 cm\t5\t15\t16\t18\nBronze\t5 cm\t12\t45\t24\t26\nSerrure\t—\t20\t30\t—\t—\n",
        [("Bronze", 5, 12, 45, 24, 26)],
    ),
    "doors, in inches": (
        "Door Type\tTypical Thickness\tHardness\tHit Points\tStuck\tLocked\n"
        "Wicker\t1-1/2 in.\t2\t8\t12\t14\nVault\t1½ ft.\t30\t200\t45\t45\n",
        [("Wicker", 3.75, 2, 8, 12, 14), ("Vault", 45, 30, 200, 45, 45)],
    ),
    "materials": (
        "Matériau\tSolidité\tPoints de vie (pour 2,5 cm d’épaisseur)\nVerre\t1\t1\nCorail\t6\t12\n",
        [("Corail", 6, 12)],
    ),
    "materials, with no brackets": ("Substance;Dureté;PV pour 2,5 cm\nCorail;6;12", [("Corail", 6, 12)]),
    "walls, in Markdown": (
        "| Wall Type | Typical Thickness | Break DC | Hardness | Hit Points* | Athletics DC (to Climb) |\n"
        "| --- | :-: | --- | --- | --- | --- |\n| Packed snow | 2 ft. | 18 | 1 | 1,200 hp | 15 |\n"
        "| **[Cane](#cane)** \\| reed | 4&nbsp;in. | 16<sup>1</sup> | 4\\* | 30 hp | 18 |\n\n\\* For each section.\n",
        [("Packed snow", 60, 18, 1, 1200, 15), ("Cane | reed", 10, 16, 4, 30, 18)],
    ),
    "a page of several tables": (
        "# Notes\n\nWho | Pay\n-|-\nPilot | 3\n\n## Barrières\n\nNom | Indice\n---|---\nHaie | 1\n",
        [("Haie", 1)],
    ),
    "vehicles, in French": (
        "Modèle;Maniabilité;Vitesse/Accél.;Structure/Blindage;Prix\nBac;4/6;90 m/tour/5;3/0;900",
        [("Bac", 4, 6, 90, 3, 0, None)],
    ),
    "weapons": (
        "Weapon,Mode,Damage,Cost\nPistol,SA,9M,450\nRocket,SS,14D (AV),900\nLance,SS,12G AV,1\nDarts,SA,4M(f),2",
        [("Pistol", "9M", None), ("Rocket", "14D", True), ("Lance", "12S", True), ("Darts", "4M", None)],
    ),
    "weapons, ticked": ("Arme;Dégâts;AV\nCanon;18F;x\nFusil;9G;non", [("Canon", "18D", True), ("Fusil", "9S", False)]),
    "combatants": (
        "Nom;NC;Défense;Points de vie;Attaque;DM;Init.\nGarde;1;14;12;+3;1d8 + 2;11",
        [("Garde", 14, 12, 3, "1d8+2", None, None, None, 11)],
    ),
    "objects by name": ('{"Haie": {"stats": {"rating": 1}}, "Mur": {"rating": 2.0}}', [("Haie", 1), ("Mur", 2)]),
    "a table's own JSON": (
        '{"id": "barriers", "rows": [{"key": "h", "name": {"fr": "Haie", "en": "Hedge"}, "rating": 1}]}',
        [("Haie", 1)],
    ),
    "a loose heading beside a plain one": ("name,Material type,rating\nHaie,plant,1", [("Haie", 1)]),
}


@pytest.mark.parametrize(("text", "expected"), PRINTED.values(), ids=PRINTED)
def test_a_list_is_read_as_it_is_printed(text, expected):
    assert rows(read(text)) == expected


@pytest.mark.parametrize(
    ("typed", "cm"), [("1 1/2 in", 3.75), ("1/2 inch", 1.25), ("¾″", 1.875), ("2 ft. 6 in.", 75), ("2½ cm", 2.5)]
)
def test_a_length_may_have_a_fraction(typed, cm):
    assert rows(read(f"Door\tThickness\tHardness\tHP\nGate\t{typed}\t1\t1", "doors.tsv"))[0][1] == cm


def test_a_bad_row_is_named_and_the_others_apply_only_if_it_is_skipped():
    refused = read(json.dumps(GARAGE), "Vehicles.json")
    assert not refused.house
    assert [(each.name, each.column) for each in refused.problems] == [("Barge", "Handling"), ("Barge", "Speed/Accel")]
    reading = read(json.dumps(GARAGE), "Vehicles.json", skip_bad_rows=True)
    assert rows(reading) == GOOD
    assert {each.name for each in reading.skipped} == {"Barge"}
    assert any("“20(30)” is read as “20”" in each.text.en for each in reading.warnings)


@pytest.mark.parametrize(
    "line",
    [
        "4/8/9\t90\t3/0",
        "-/3\t90\t3/0",
        "4\t90\t3",
        "4\t90\t3/0/1",
        "4\t90\t2/4P",
        "4\t90 (km/h)\t3/0",
        "4\t(50(35)/22)\t3/0",
        "4/101\t90\t3/0",
    ],
)
def test_a_cell_that_would_have_to_be_guessed_is_refused(line):
    reading = read(f"{VEHICLES}Odd\t{line}\nVan\t4\t90\t3/0", skip_bad_rows=True)
    assert (rows(reading), [each.name for each in reading.skipped]) == ([("Van", 4, None, 90, 3, 0, None)], ["Odd"])


def test_of_two_rows_with_one_name_the_first_good_one_is_kept():
    text = VEHICLES + "Van\t-\t10\t1/0\nVan\t4\t20\t1/0\nVAN\t4\t30\t1/0\n(Van)\t4\t40\t1/0"
    reading = read(text, skip_bad_rows=True)
    assert ([row[3] for row in rows(reading)], [each.row for each in reading.skipped]) == ([20], [2, 4, 5])


@pytest.mark.parametrize(
    "text",
    [
        "Matériau;Solidité;PV (pour 5 cm)\nCorail;6;12",
        "Name;Handling;Speed;Body;Armor;Autnav\nVan;4;9;3;0;2",
        "Name;Handling;Speed;Body\nVan;4;9;3",
    ],
)
def test_skipping_rows_does_not_excuse_a_heading(text):
    reading = read(text, skip_bad_rows=True)
    assert ([each.row for each in reading.problems], bool(reading.house)) == ([1], False)


def test_an_object_with_only_a_name_is_a_bad_row_and_not_a_title():
    assert {each.name for each in read(json.dumps([{"name": "Raft"}, GARAGE[0]])).problems} == {"Raft"}


def test_two_cells_may_not_disagree():
    text = "Name;Handling;Off-road;Speed;Body;Armor\nA;4/8;;9;3;0\nB;4/8;8;9;3;0\nC;4/8;7;9;3;0"
    assert [row[:3] for row in rows(read(text, skip_bad_rows=True))] == [("A", 4, 8), ("B", 4, 8)]


def test_a_reader_matches_headings_that_nobody_knows():
    text = "Tür\tDicke (mm)\tHärte/TP\tPreis\nTor\t50\t5/20\t9"
    matches = {"Tür": "name", "Dicke (mm)": "thickness", "Härte": "hardness", "TP": "hit_points", "Preis": "-"}
    assert rows(read(text, matches=matches, table="doors")) == [("Tor", 5, 5, 20, None, None)]


def test_a_template_with_one_more_row_changes_nothing_else():
    device = read("name,thickness,hardness,hit_points,stuck_dc,locked_dc\nWooden,5,5,25,19,21").house
    for id, added in (("doors", ",Gate,1,2,3,4,5,,"), ("strength-tasks", ",Gate,9,,")):
        reading = read(to_csv(catalog().get(Table, id), "en").decode() + added, device=device)
        assert [row[0] for row in rows(reading)] == ["Gate"]


def test_a_house_row_that_is_renamed_in_one_language_has_one_name():
    device = read("nom;indice\nHaie;1").house
    exported = to_csv(device.apply(catalog().get(Table, "barriers")), "fr").decode()
    for text in (exported, exported.replace("Haie;1;Haie;", "Haie;1;;")):
        (row,) = read(text.replace("haie;Haie", "haie;Buisson"), device=device).house.rows["barriers"]
        assert (row.key, row.name.fr, row.name.en) == ("haie", "Buisson", "Buisson")
    (row,) = read(exported.replace("Haie;1;Haie;", "Haie;1;Hedge;"), device=device).house.rows["barriers"]
    assert (row.name.fr, row.name.en) == ("Haie", "Hedge")


@pytest.mark.parametrize(
    ("text", "file"),
    [
        ("Porte;Solidité;DD coincée;DD verrouillée\nHerse;1;2;3", "liste"),
        ("Nom;Épaisseur;Solidité;PV\nHerse;5;10;60", "liste"),
        ("Nom;Taille\nHerse;5", "sizes.csv"),
        ("Porte;Solidité;PV\nBois;1;2\nWooden;1;2", "Portes.csv"),
    ],
)
def test_french_messages_hold_no_data_names(text, file):
    tables = catalog().all(Table)
    names = {table.id for table in tables} | {"hit_points", "thickness", "stuck_dc", "name", "key", "door-wood"}
    reading = read(text, file)
    assert reading.problems
    for remark in [*reading.problems, *reading.warnings]:
        assert not names & set(re.findall(r"[\w-]+", remark.message.fr))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('[{"name": "a"}\n{"name": "b"}]', "near line 2"),
        ('[{"name": "a"', "malformed"),
        ("[]", "no list of objects"),
        ('{"format": "paravent", "version": 1}', "backup"),
    ],
)
def test_json_that_is_no_table_says_why(text, why):
    with pytest.raises(InputError, match=why):
        read(text)


KEYS = st.sampled_from([*GARAGE[0], "Damage", "AV", "rating", "key", "name.fr", "", "/", "\ud800"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text("0149/()-*M dAV\ud800", max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=3,
)


@given(st.lists(st.dictionaries(KEYS, VALUES, max_size=3), min_size=1, max_size=3))
def test_any_objects_give_rows_that_can_be_stored_or_messages_that_can_be_printed(changes):
    listed = [GARAGE[0] | {"name": f"Boat {n}"} | each for n, each in enumerate(changes)]
    reading = read(json.dumps(listed), skip_bad_rows=True)
    assert catalog().house_rules(catalog().records(reading.house)).rows == reading.house.rows
    remarks = [*reading.problems, *reading.skipped, *reading.warnings]
    assert reading.house or remarks
    assert all(each.text.fr.encode() for each in remarks)
