"""Exported tables: what a spreadsheet makes of them, and what the reader does."""

import csv
import io
import re
from dataclasses import dataclass

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rules_core import Column, Quantity, Row, Table, Text
from rules_core.languages import OWN_LANGUAGES
from rules_core.measures import Measure
from rules_core.spreadsheets.decoding import decode
from rules_core.spreadsheets.export import to_csv
from rules_core.spreadsheets.reading import Reader
from site_calculators.house.reader import site_reader
from tests.support.sites import catalog

READER = site_reader(catalog())
DOORS = catalog().get(Table, "doors")
EXTENSIBLE = ["vehicles", "barriers", "doors", "walls", "materials", "strength-tasks"]
RISKY_NAMES = ["=1+1", "+2 porte", "-A1", "@SUM(A1)", "'=1", "007", "1-2", "3 mars", "May 4", "1E5", "VRAI", "12:30"]


def cells(table, lang):
    content = to_csv(table, lang)
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter={"fr": ";", "en": ","}[lang]))


def read_back(*tables, lang):
    return READER.read([READER.split(decode(to_csv(table, lang)), f"{n}.csv") for n, table in enumerate(tables)])


def house_door(fr, en, thickness=3.125, key="door-mine"):
    record = {"key": key, "name": {"fr": fr, "en": en}, "thickness": thickness, "hardness": 1, "hit_points": 2400}
    return catalog().house_rules({"doors": [record]})


def test_numbers_are_bare_in_each_languages_form_and_house_rows_are_marked():
    table = house_door("Herse", "Portcullis").apply(DOORS)
    french, english = cells(table, "fr"), cells(table, "en")
    assert french[0][:3] == ["key", "Porte", "Épaisseur (cm)"]
    assert french[1] == ["door-wood", "Bois", "3,75", "5", "15", "16", "18", "Wooden", ""]
    assert french[-1] == ["door-mine", "Herse", "3,125", "1", "2400", "", "", "Portcullis", "oui"]
    assert english[-1] == ["door-mine", "Portcullis", "3.125", "1", "2400", "", "", "Herse", "yes"]


@pytest.mark.parametrize("lang", OWN_LANGUAGES)
@pytest.mark.parametrize("id", EXTENSIBLE)
def test_an_exported_table_reads_back_with_no_house_rule_and_no_warning(id, lang):
    table = catalog().get(Table, id)
    reading = read_back(table, lang=lang)
    assert (reading.problems, reading.warnings, reading.house.rows) == ([], [], {})
    assert [row.key for row in reading.unchanged.rows[id]] == [row.key for row in table]


@pytest.mark.parametrize("lang", OWN_LANGUAGES)
def test_every_column_of_bare_numbers_names_the_unit_that_its_page_shows(lang):
    named = set()
    for table in catalog().all(Table):
        headings, *rows = cells(table, lang)
        for position, column in enumerate(table.columns, 2):
            bare = all(re.fullmatch(r"[-\d.,]*", row[position]) for row in rows)
            if bare and any(re.search(r"\d\s?[^\d\s.,]", column.show(row)[lang]) for row in table):
                named.add(headings[position])
    assert (
        named
        == {
            "fr": {"Épaisseur (cm)", "Maniabilité (dés)", "Vitesse (m/tour)", "Vitesse du véhicule (%)"},
            "en": {"Thickness (cm)", "Handling (dice)", "Speed (m/turn)", "Vehicle speed (%)"},
        }[lang]
    )


@dataclass(frozen=True)
class Ware(Row):
    amount: float


class Grams(Measure):
    def show(self, value):
        return Text.of("{n} kg").format(n=value / 1000)


@pytest.mark.parametrize(
    ("measure", "heading"),
    [
        (Quantity(Text.of("{n} {n:day|days}")), "Amount (days)"),
        (Quantity(Text(fr="{n}", en="${n}")), "Amount ($)"),
        (Quantity(Text.of("{n}d6")), "Amount (d6)"),
        (Quantity(Text.of("level {n}")), "Amount"),
        (Quantity(Text.of("{n:%}")), "Amount (2 = 200%)"),
        (Quantity(Text.of("{n} ft (or so)")), "Amount (ft)"),
        (Grams(), "Amount (500 = 0.5 kg)"),
    ],
)
def test_an_authors_unit_is_named_and_reads_back(measure, heading):
    column, rope = Column("amount", Text.of("Amount"), measure), Ware("rope", Text.of("Rope"), 500)
    table = Table("wares", Text.of("Wares"), Text.of("Ware"), (column,), (rope,), extensible=True)
    assert cells(table, "en")[0][2] == heading
    reader = Reader([table])
    for lang in OWN_LANGUAGES:
        reading = reader.read([reader.split(decode(to_csv(table, lang)), "wares.csv")])
        assert (reading.problems, reading.warnings, reading.house.rows) == ([], [], {})


def test_a_derived_row_goes_on_following_its_source_after_a_round_trip():
    house = READER.read(
        [READER.split("name,thickness,hardness,HP,stuck_dc,locked_dc\nBois,5,5,15,19,21", "doors")]
    ).house
    tasks = house.apply(catalog().get(Table, "strength-tasks"))
    assert tasks["task-wooden-door"].dc == 19
    assert read_back(tasks, house.apply(DOORS), lang="fr").house.rows == house.rows


@pytest.mark.parametrize("name", RISKY_NAMES)
def test_a_name_that_a_spreadsheet_would_convert_stays_text_and_reads_back(name):
    house = house_door(name, name, key="1-2")
    assert cells(house.apply(DOORS), "en")[-1][:2] == ["'1-2", "'" + name]
    assert read_back(house.apply(DOORS), lang="en").house.rows == house.rows


NAMES = st.text("aéZ1 ,;\"'=+-<>{}|\\#.龍", min_size=1, max_size=12).map(lambda name: " ".join(name.split()))


@given(NAMES, NAMES, st.integers(0, 9_999_999), st.sampled_from(OWN_LANGUAGES))
def test_any_house_row_reads_back_with_both_its_names(fr, en, thousandths, lang):
    assume(fr and en)
    house = house_door(fr, en, thousandths / 1000)
    assert read_back(house.apply(DOORS), lang=lang).house.rows == house.rows
