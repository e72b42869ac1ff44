"""Reading house rules. Expected rows are typed out here, and never come from the reader."""

from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import Column, Quantity, Row, Table, Text
from rules_core.errors import InputError
from rules_core.measures import Wording
from rules_core.spreadsheets.decoding import decode
from rules_core.spreadsheets.export import to_csv
from rules_core.spreadsheets.reading import Reader
from site_calculators.house.reader import site_reader
from tests.support.sites import catalog

READER = site_reader(catalog())
VEHICLES = "name,handling,speed,armor,deterioration,damage,explosion\n"
MOTO = VEHICLES + "Moto légère,+2,110,0,1,2,5\n"
DOORS = "name,thickness,hardness,hit_points,stuck_dc,locked_dc\n"
FRENCH_DOORS = "Porte;Épaisseur;Solidité;PV;DD coincée;DD verrouillée\n"


def read(content, file="mine.csv", reader=READER, **options):
    text = content if isinstance(content, str) else decode(content)
    return reader.read([reader.split(text, file)], **options)


def rows(content, file="mine.csv", **options):
    """Each row as (key, French name, values…)."""
    reading = read(content, file, **options)
    assert problems(reading) == []
    return [
        (record["key"], record["name"]["fr"], *list(record.values())[2:-1])
        for records in catalog().records(reading.house).values()
        for record in records
    ]


def problems(reading):
    assert not (reading.problems and reading.house)
    return [problem.text.en for problem in reading.problems]


def places(reading):
    return [(problem.row, problem.column, problem.found) for problem in reading.problems]


SAVED_FORMS = {
    "utf-8": MOTO.encode(),
    "utf-8 with a mark": MOTO.encode("utf-8-sig"),
    **{
        name: MOTO.encode(name)
        for name in ("cp1252", "mac_roman", "cp850", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "two encodings": "Règles\n".encode("cp1252") + MOTO.encode(),
    "semicolons": MOTO.replace(",", ";"),
    "tabs": MOTO.replace(",", "\t"),
    "sep line": "sep=|\r\n" + MOTO.replace(",", "|"),
    "old Mac line ends": MOTO.replace("\n", "\r"),
    "Windows line ends": MOTO.replace("\n", "\r\n"),
    "title and blank rows": "Mes véhicules; version 2; à relire\n\n" + MOTO.replace("\n", "\n,,,,,,\n  \n"),
    "stray quotation mark in the title": '"Mes véhicules\n' + MOTO,
    "spaces": MOTO.replace(",", " , ").replace("o l", "o\u00a0 l"),
    "code fence": f"```csv\n{MOTO}```\n",
    "header repeated": MOTO + VEHICLES,
    "French headings": "EXPLOSION;dommages;deterioration;Blindage;Vitesse (m/tour);Maniabilité;Nom\n"
    "5;2;1;0;110;2;Moto légère",
    "as the site shows it": VEHICLES + "Moto légère,+2 dés,110 m/tour,type 0,1,2,5",
    "units below the header": VEHICLES + ",dice,m/turn,,,,\nMoto légère,2,1.1E+2,0.0,1,2,5",
}


@pytest.mark.parametrize("content", SAVED_FORMS.values(), ids=SAVED_FORMS)
def test_a_file_reads_the_same_however_it_was_saved(content):
    assert rows(content) == [("moto-legere", "Moto légère", 2, 110, 0, 1, 2, 5)]


@pytest.mark.parametrize(
    ("typed", "cm"),
    [
        *[(each, 150) for each in ("1,50 m", "1.5m", "1m50", "150", "1500 mm", "5 ft", "1.50 m (5 ft)")],
        *[(each, 3.75) for each in ("3,75", "3.75 cm (1.5 in)", "1,5 pouces")],
        *[(each, None) for each in ("", "-", "—", "–", "aucune")],
        ("3,125", 3.125),
        ("1\u202f200,5", 1200.5),
        ("1.200,5", 1200.5),
        ("1,1 m", 110),
    ],
)
def test_a_length_is_read_in_centimeters(typed, cm):
    assert rows(f"{FRENCH_DOORS}Herse;{typed};10;60;25;28")[0][:3] == ("door-herse", "Herse", cm)


@pytest.mark.parametrize(
    ("separator", "typed"),
    [(";", "2 000"), (";", "2.000"), (";", "2'000"), (",", '"2,000"'), ("\t", "2,000"), (";", "2,000 m/turn")],
)
def test_thousands_are_read_where_nothing_else_can_be_meant(separator, typed):
    content = (VEHICLES + "Fusée,−1 dé,@,1,2,—,8").replace(",", separator).replace("@", typed)
    assert rows(content) == [("fusee", "Fusée", -1, 2000, 1, 2, None, 8)]


@pytest.mark.parametrize(
    ("content", "found"),
    [
        (DOORS + "Herse,5,10,2.000,25,28", "2.000"),
        (DOORS + "Herse,1.200,10,60,25,28", "1.200"),
        (DOORS + 'Herse,"3,125",10,60,25,28', "3,125"),
        (FRENCH_DOORS + "Herse;5;10;2,400;25;28", "2,400"),
        (FRENCH_DOORS + "Herse;3.125;10;60;25;28\nGrille;7,5;10;60;25;28", "3.125"),
    ],
)
def test_a_number_with_two_readings_is_refused(content, found):
    (problem,) = problems(read(content))
    assert f"“{found}”: This number can be read two ways" in problem


@pytest.mark.parametrize(
    "typed", ["110 km/h", "1 10", "10²", "2d6", "~100", "12,5", "NaN", "1e99", "#REF!", "=A1", "5%"]
)
def test_a_cell_that_is_not_quite_a_speed_is_refused(typed):
    assert places(read(VEHICLES.replace(",", ";") + f"Moto;2;{typed};0;1;2;5")) == [(2, "speed", typed)]


@pytest.mark.parametrize("typed", ["07-mai", "7-May", "07/05/2024", "2024-05-07", "07.05.2024", "1/2", "janv.-50"])
def test_a_number_that_became_a_date_is_named_as_such(typed):
    (problem,) = problems(read(f"{FRENCH_DOORS}Herse;{typed};10;60;25;28"))
    assert f"row 2, column Épaisseur, “{typed}”: This is a date" in problem


def test_a_unit_in_the_heading_converts_or_is_refused():
    for heading in ("Thickness (m)", "épaisseur en m", "thickness_m"):
        assert rows(DOORS.replace("thickness", heading) + "Herse,0.075,10,60,25,28")[0][2] == 7.5
    assert places(read(MOTO.replace("speed", "Speed (km/h)"))) == [(1, "C", "Speed (km/h)")]
    assert places(read(MOTO.replace("\n", "\n,,km/h,,,,\n", 1))) == [(2, "speed", "km/h")]
    assert places(read(f"{DOORS}Herse,10 cm (1.5 in),10,60,25,28")) == [(2, "thickness", "10 cm (1.5 in)")]


def test_every_problem_is_reported_at_once_with_its_place():
    reading = read(MOTO + "\nBus,0,fast,1,5,3,9\nMOTO LEGERE,0,10,1,1,2,3\n,0,10,-1,1,2,3\n", "garage.csv")
    assert places(reading) == [
        (4, "speed", "fast"),
        (4, "damage", "3"),
        (5, "name", "MOTO LEGERE"),
        (6, "name", ""),
        (6, "armor", "-1"),
    ]
    assert reading.problems[0].text.fr.startswith("garage.csv, ligne 4, colonne speed, «\u00a0fast\u00a0»")
    assert not reading.house


@pytest.mark.parametrize(
    "line",
    [
        "Herse,7,5,10,60,25,28",
        "Herse,7,5,10,60,25,",
        "Herse,10,60,25,28",
        '"Herse,5,10,60,25,28\nGrille,5,10,60,25,28',
        '"Herse,5,10,60,25,28\nGrille",5,10,60,25,28',
    ],
)
def test_values_that_may_have_slipped_a_column_or_a_row_are_refused(line):
    assert [row for row, _, _ in places(read(DOORS + line))] == [2]


def test_what_is_left_out_is_named_in_a_warning():
    reading = read("name,Prix,rating\nHaie,10,1\nTotal,10,1\n")
    assert [(each.row, each.found) for each in reading.warnings] == [(1, "Prix"), (3, "Total")]
    assert [row.key for row in reading.house.rows["barriers"]] == ["haie"]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "note",
    [
        "Bikes",
        "Bikes|||||",
        "Bikes||||||",
        "|||Bikes|||",
        "2050 models||||||",
        "* Speeds are in m/turn||||||",
        "*|Prototype only|||||",
        "Source:|The garage's notebook|||||",
    ],
)
def test_a_section_title_or_a_footnote_is_passed_over_with_a_warning(note, separator):
    content = (MOTO.replace(",", "|") + f"{note}\nBus|0|30|1|2|3|9\n{note}").replace("|", separator)
    reading = read(content)
    assert [row[1] for row in rows(content)] == ["Moto légère", "Bus"]
    assert [(each.row, each.found) for each in reading.warnings] == [(n, note.strip("|").split("|")[0]) for n in (3, 5)]


def test_a_whole_row_is_read_even_if_it_starts_like_a_footnote():
    assert rows("name,rating\n* Haie,rating 4") == [("haie", "* Haie", 4)]


def test_a_section_title_may_be_numbered_with_the_rows():
    reading = read("no.,name,rating\n1,Hedges,\n2,Box,1")
    assert [(each.row, each.found) for each in reading.warnings] == [(1, "no."), (2, "Hedges")]
    assert [row.key for row in reading.house.rows["barriers"]] == ["box"]


def test_a_footnote_may_hold_commas_and_does_not_settle_the_decimal_mark():
    assert [each.row for each in read(MOTO + "Speeds are in m/turn, as in the book").warnings] == [3]
    content = FRENCH_DOORS + "Herse;1.200;10;60;25;28\n*;arrondi à 2.5 cm;;;;"
    assert "two ways" in problems(read(content))[0]


@pytest.mark.parametrize(
    "line",
    [
        "bus,Bus,,,,,,,",
        ",Bus,,30,,,,,",
        ",,,30,,,,,",
        ",Bus,good,fast,none,,,,",
        ",* Bus,0,,,,,,",
        "Bus;0;30;1;2;3;9",
        '"Bus,0,30,1,2,3,9"',
        "Bus 0 30 1 2 3 9",
    ],
)
def test_a_row_that_lacks_figures_is_not_taken_for_a_note(line):
    content = "key,name,handling,speed,armor,deterioration,damage,explosion,price\n" + line
    assert {row for row, _, _ in places(read(content))} == {2}


def test_a_misspelled_or_repeated_column_is_never_taken_for_an_empty_one():
    assert "column “Exploded” of the table “Vehicles” is missing" in problems(read(MOTO.replace("sion", "soin")))[0]
    assert places(read("name,rating,Indice de Barrière\nHaie,1,2")) == [(1, "C", "Indice de Barrière")]


def test_a_row_replaces_the_one_with_its_key_or_its_name_in_either_language():
    content = "key," + VEHICLES + ",CAMION,0,35,2,4,6,10\n,sports car,2,130,1,1,3,8\nTank,Panzer,0,20,8,9,,16"
    assert [(row.key, row.name.fr, row.name.en) for row in read(content).house.rows["vehicles"]] == [
        ("truck", "Camion", "Truck"),
        ("sports-car", "Voiture de sport", "Sports car"),
        ("tank", "Panzer", "Panzer"),
    ]


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ("door-wood,Sas,5,5,5,5,5", "belongs to another row"),
        (",Acier,5,5,5,5,5\n,Steel,5,5,5,5,5", "cannot be told from “Acier”"),
        (",Herse+,5,5,5,5,5\n,Herse!,5,5,5,5,5", "cannot be told from “Herse+”"),
        ("wall-steel,Herse,5,5,5,5,5", "stands for something else"),
        (",???,5,5,5,5,5", "No key can be made"),
        (",Herse \ufffd,5,5,5,5,5", "unreadable character"),
    ],
)
def test_a_row_whose_identity_is_in_doubt_is_refused(lines, why):
    (problem,) = problems(read("key," + DOORS + lines))
    assert why in problem


def test_the_table_comes_from_the_reader_then_the_file_name_then_the_header():
    content = "nom,épaisseur,solidité,PV\nHerse,5,10,60"
    assert "fits several tables" in problems(read(content))[0]
    assert rows(content, "Portes (1).CSV")[0][0] == "door-herse"
    assert rows(content, "doors.csv", table="materials") == [("herse", "Herse", 10, 60)]
    assert rows("nom;DD\nTordre un tuyau;22") == [("task-tordre-un-tuyau", "Tordre un tuyau", 22)]
    assert "takes no house rules" in problems(read(content, "sizes.csv"))[0]
    assert "“Vehicle, Handling, Speed," in problems(read("Moto,2,110,0,1,2,5", "vehicles.csv"))[0]


def test_ten_thousand_rows_are_read_and_one_more_is_refused():
    content = "name,rating\n" + "".join(f"Haie {n},1\n" for n in range(10_000))
    assert len(read(content).house.rows["barriers"]) == 10_000
    assert problems(read(content + "Haie,oops")) == ["mine.csv: House rules are limited to 10,000 rows."]
    for too_much, limit in ((content * 2, "10,000 rows"), ("é" * 2_500_001, "5 MB"), (b" " * 5_000_001, "5 MB")):
        with pytest.raises(InputError, match=limit):
            read(too_much)


@dataclass(frozen=True)
class Potion(Row):
    weight: float
    effect: Text | None


def test_an_authors_own_table_is_read_and_exported_from_its_declaration():
    columns = (
        Column("weight", Text(fr="Poids", en="Weight"), Quantity(Text.of("{n} kg"), decimal=True)),
        Column("effect", Text(fr="Effet", en="Effect"), Wording(), optional=True),
    )
    tonic = Potion("tonic", Text(fr="Tonique", en="Tonic"), 0.25, Text(fr="+1 dé : Force", en="+1 die: Strength"))
    table = Table("potions", Text.of("Potions"), Text.of("Potion"), columns, (tonic,), extensible=True)
    reader = Reader([table])
    reading = read(to_csv(table, "fr") + b";Philtre;1,5 kg;Endort;;Sleep;\r\n", reader=reader)
    assert reading.house.rows["potions"] == (
        Potion("philtre", Text.of("Philtre"), 1.5, Text(fr="Endort", en="Sleep"), house_rule=True),
    )


def test_a_name_makes_a_row_where_every_column_is_optional():
    columns = tuple(Column(name, Text.of(name), optional=True) for name in ("weight", "effect"))
    tonic = Potion("tonic", Text.of("Tonic"), 1, None)
    table = Table("potions", Text.of("Potions"), Text.of("Potion"), columns, (tonic,), extensible=True)
    reading = read("name,weight,effect\nWater,,", reader=Reader([table]))
    assert reading.house.rows["potions"] == (Potion("water", Text.of("Water"), None, None, house_rule=True),)


PIECES = st.sampled_from([*'",;\t\n\r -+.()1059eéx\0\ud800', "000", " m", "cm", "sep=", "Bois", DOORS, FRENCH_DOORS])


@given(st.binary(max_size=60) | st.lists(PIECES, max_size=40).map(lambda pieces: DOORS + "".join(pieces)))
def test_anything_at_all_gives_rows_or_problems(content):
    try:
        reading = read(content)
    except InputError:
        assert isinstance(content, bytes)
    else:
        assert (
            bool(problems(reading))
            or catalog().house_rules(catalog().records(reading.house)).rows == reading.house.rows
        )
