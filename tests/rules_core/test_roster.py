"""The tables that ship empty, and the cells that hold a damage code, dice, or yes or no."""

import json

import pytest

from rules_core import Dice, InputError, Table, Text
from rules_core.actions.roster import COMBATANTS, CombatantProfile
from rules_core.house_rules import HouseRules, row_from_record
from rules_core.rigger.codes import Damage
from rules_core.rigger.levels import Level
from rules_core.rigger.roster import RIGGER_VEHICLES, RIGGER_WEAPONS, VehicleModel, Weapon
from rules_core.spreadsheets.export import to_csv
from rules_core.spreadsheets.reading import Reader

TABLES = [RIGGER_VEHICLES, RIGGER_WEAPONS, COMBATANTS]


def house(row_type, key, *cells):
    return row_type(key, Text.verbatim(key.title()), *cells, house_rule=True)


ROWS = {
    "rigger-vehicles": (house(VehicleModel, "van", 4, 8, 1200, 4, 1, None),),
    "rigger-weapons": (
        house(Weapon, "rocket", Damage(14, Level.DEADLY), True),
        house(Weapon, "rifle", Damage(9, Level.SERIOUS), False),
        house(Weapon, "pistol", Damage(9, Level.MODERATE), None),
    ),
    "combatants": (
        house(CombatantProfile, "guard", 14, 20, 4, Dice(((2, 6),), -1), 12, -1, 0, 11),
        house(CombatantProfile, "drone", 12, 5, None, Dice((), 3), None, None, None, None),
    ),
}


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.id)
def test_rows_come_back_from_json_and_from_csv(table):
    assert not table.rows
    filled = HouseRules(ROWS).apply(table)
    assert tuple(row_from_record(table, each) for each in json.loads(filled.to_json())["rows"]) == ROWS[table.id]
    reader = Reader(TABLES)
    for lang in ("fr", "en"):
        reading = reader.read([reader.split(to_csv(filled, lang).decode(), "list.csv")])
        assert (reading.house.rows, reading.problems, reading.warnings) == ({table.id: ROWS[table.id]}, [], [])


def test_data_writes_codes_in_english():
    assert RIGGER_WEAPONS.record(ROWS["rigger-weapons"][1])["damage"] == "9S"
    assert COMBATANTS.record(ROWS["combatants"][0])["damage"] == "2d6-1"


@pytest.mark.parametrize("cells", [{"damage": "4x"}, {"damage": 9}, {"damage": None}, {"anti_vehicle": 2}])
def test_a_stored_cell_is_checked(cells):
    record = RIGGER_WEAPONS.record(ROWS["rigger-weapons"][0]) | cells
    with pytest.raises(InputError):
        row_from_record(RIGGER_WEAPONS, record)


def test_codes_sort_by_power_then_level_and_dice_by_their_mean():
    rank = RIGGER_WEAPONS.column("damage").measure.rank
    ranked = sorted(ROWS["rigger-weapons"], key=lambda row: rank(row.damage))
    assert [row.key for row in ranked] == ["pistol", "rifle", "rocket"]
    assert COMBATANTS.column("damage").measure.rank(Dice(((2, 6),), -1)) == 6


def test_an_empty_table_names_its_rows_class():
    with pytest.raises(ValueError, match="row_type"):
        Table("empty", Text.of("Empty"), Text.of("Name"), (), ())
