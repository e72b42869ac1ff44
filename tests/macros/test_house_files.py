"""Files and folders of house rules, as the command line takes them."""

import datetime
import json
import re
import zipfile

import pytest
from openpyxl import Workbook

from macros.house import load_house_rules
from rules_core.errors import InputError
from tests.support.sites import catalog, paravent, refusal, write_files

MOTO = "name,handling,speed,armor,deterioration,damage,explosion\nMoto légère,+2,110,0,1,2,5\n"
HINT = " To apply the other rows, add --skip-bad-rows."
DOORS = ["Nom", "Épaisseur", "Solidité", "PV", "DD coincée", "DD verrouillée"]


def workbook(**tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    return book


def load(path):
    """The rows' values by key, and the warnings."""
    warnings = []
    tables = catalog().records(load_house_rules(path, catalog(), warnings.append))
    rows = {record["key"]: list(record.values())[2:-1] for records in tables.values() for record in records}
    return rows, [warning.en for warning in warnings]


def rewrite(file, old, new):
    """Edit a workbook's first sheet as only another program would write it."""
    with zipfile.ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert old in members["xl/worksheets/sheet1.xml"]
    members["xl/worksheets/sheet1.xml"] = members["xl/worksheets/sheet1.xml"].replace(old, new)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def test_a_workbook_gives_a_table_per_sheet_with_the_values_that_it_shows(tmp_path):
    book = workbook(
        Feuil1=[["Mes portes"], [], DOORS, ["Herse", 1.5, 10, "=C4*6", 25], [747, 3.125, 1, 0.1 * 3 * 10, "—", "28"]],
        Notes=[["À relire"]],
        barriers=[["name", "rating"], ["Haie", 1]],
        Brouillon=[["name", "rating"], ["Haie", 2]],
    )
    book["Feuil1"]["B4"].number_format = '0.00\\ "m"'
    book["Feuil1"].merge_cells("E4:F4")
    book["Brouillon"].sheet_state = "hidden"
    book.save(file := tmp_path / "doors.xlsx")
    rewrite(file, b"<f>C4*6</f><v />", b"<f>C4*6</f><v>60</v>")
    rewrite(file, b'<dimension ref="A1:F5"', b'<dimension ref="A1:A1"')
    rows, warnings = load(file)
    assert rows == {"door-herse": [150, 10, 60, 25, 25], "door-747": [3.125, 1, 3, None, 28], "haie": [1]}
    assert [warning.split("[")[1].split("]")[0] for warning in warnings] == ["Brouillon", "Notes"]


def test_dates_percentages_and_uncomputed_formulas_in_a_workbook_are_refused(tmp_path):
    book = workbook(Portes=[DOORS, ["Herse", datetime.date(2024, 5, 7), 1, True, "=1+1", "#DIV/0!"]])
    book["Portes"]["C2"].number_format = "0%"
    book.save(file := tmp_path / "mine.xlsx")
    with pytest.raises(InputError) as refused:
        load(file)
    *lines, outcome = str(refused.value).splitlines()
    assert [line.removeprefix(f"{file} [Portes], row 2, column ").split(": ")[0] for line in lines] == [
        "Épaisseur, “2024-05-07”",
        "Solidité, “100 %”",
        "PV, “True”",
        "DD coincée, “=1+1”",
        "DD verrouillée, “#DIV/0!”",
    ]
    assert outcome == "5\u00a0problems: no house rule was applied." + HINT


def test_a_small_workbook_that_unpacks_past_the_limit_is_refused_unread(tmp_path):
    workbook(doors=[DOORS]).save(file := tmp_path / "doors.xlsx")
    rewrite(file, b"<sheetData>", b"<" * 5_000_000)
    assert file.stat().st_size < 50_000
    with pytest.raises(InputError, match="limited to 5 MB"):
        load(file)


def test_a_folder_reports_the_problems_of_all_its_files_together(tmp_path):
    write_files(tmp_path, {"a.csv": MOTO, "b.TSV": MOTO.replace(",", "\t"), "c.csv": "", "d.xls": "", "~$e.xlsx": "?"})
    (tmp_path / "e.xlsx").write_bytes(b"PK\x03\x04 cut short")
    assert refusal("table", "vehicles", "--house-rules", ".", cwd=tmp_path).splitlines() == [
        "d.xls: This format is not read: save as xlsx, ods or CSV.",
        "e.xlsx: This workbook cannot be read. Open it in your spreadsheet, then save it again as xlsx or CSV.",
        "b.TSV, row 2, column name, “Moto légère”: This name is already on row 2 of a.csv.",
        "c.csv: There is nothing to read: it is empty.",
        "4\u00a0problems: no house rule was applied.",
    ]


def test_a_missing_file_is_named_in_the_users_language():
    assert "absent.csv\u00a0: Ce fichier" in refusal("table", "doors", "--lang", "fr", "--house-rules", "absent.csv")


def test_tables_and_answers_on_the_command_line_use_and_mark_house_rows(tmp_path):
    file = (
        write_files(tmp_path, {"mine.csv": MOTO.replace("name", "name,price").replace("ère", "ère,900")}) / "mine.csv"
    )
    shown = paravent("table", "vehicles", "--house-rules", file)
    assert "Moto légère (house rule)" in shown.stdout
    assert "“price”: Unknown column" in shown.stderr
    asked = paravent("calc", "damage-threshold", "vehicle=moto-legere", "damage=5", "--json", "--house-rules", file)
    answer = json.loads(asked.stdout)
    assert (answer["results"]["state"], answer["house_rules"]) == ("exploded", ["moto-legere"])


def test_bad_rows_can_be_skipped_and_each_is_named(tmp_path):
    rows = [{"name": "Hedge", "rating": 1}, *({"name": f"Fence {n}", "rating": "?"} for n in range(25))]
    write_files(tmp_path, {"list.json": json.dumps(rows)})
    assert "row 2 (Fence 0)" in refusal("table", "barriers", "--house-rules", "list.json", cwd=tmp_path)
    done = paravent("table", "barriers", "--house-rules", "list.json", "--skip-bad-rows", cwd=tmp_path)
    assert (done.returncode, "Hedge (house rule)" in done.stdout, "Fence" in done.stdout) == (0, True, False)
    assert re.findall(r"Fence (\d+)", done.stderr) == list(map(str, range(25)))


def test_a_folders_other_documents_are_passed_over(tmp_path):
    table = "Name | Rating\n-|-\nHedge | 1"
    others = {"README.md": table, "notes.md": "# Notes", "package.json": '{"name": "x"}', "broken.json": "{"}
    write_files(tmp_path, others | {"mine.md": table, "vehicles.csv": MOTO, "vehicles.json": "[{}]"})
    rows, warnings = load(tmp_path)
    assert (sorted(rows), len(warnings)) == (["hedge", "moto-legere"], 5)


def test_only_the_first_twenty_problems_and_warnings_are_listed(tmp_path):
    content = "name,rating\n" + "".join(f"Série {n},\nHaie {n},haute\n" for n in range(3000))
    (tmp_path / "a.csv").write_bytes(content.encode("cp1252"))
    lines = refusal("table", "barriers", "--house-rules", "a.csv", cwd=tmp_path).splitlines()
    assert len(lines) == 43
    assert "read as Windows-1252, which gives “Série”" in lines[0]
    assert lines[20] == "Warning: … and 2,981 more."
    assert lines[40].startswith("a.csv, row 41, column rating, “haute”")
    assert lines[41:] == ["… and 2,980 more.", "3,000\u00a0problems: no house rule was applied." + HINT]
