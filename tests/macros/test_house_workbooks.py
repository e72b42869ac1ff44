"""Files as LibreOffice and XlsxWriter write them."""

import random
import re
import zipfile
from collections import Counter

import pytest
import xlsxwriter

from macros.house import load_house_rules
from rules_core.errors import InputError
from tests.support.sites import CHECKOUT, catalog
from tests.support.workbooks import garage, headings, picture, write_garage, write_mishaps, write_rows

LIBREOFFICE = CHECKOUT / "tests/support/libreoffice"
MOTO = ["Moto", 2, 110, 0, 1, 2, 5]
TABLE = [headings("en"), MOTO]
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.xlsx"


def load(path):
    """Each row's name and values, and the warnings without the file's name."""
    warnings = []
    tables = catalog().records(load_house_rules(path, catalog(), warnings.append))
    rows = [[row["name"]["en"], *list(row.values())[2:-1]] for records in tables.values() for row in records]
    return rows, [" ".join(warning.en.removeprefix(f"Warning: {path}").split()) for warning in warnings]


def passed_over(warnings):
    return [int(re.search(r"row (\d+)", each)[1]) for each in warnings if "taken for a title or a note" in each]


def repack(file, change):
    with zipfile.ZipFile(file) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    changed = change(parts)
    assert changed != parts
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in changed.items():
            archive.writestr(name, content)


@pytest.fixture
def unpacked(monkeypatch):
    """The bytes that are unpacked from here on, by part."""
    counts, read = Counter(), zipfile.ZipExtFile.read

    def counted(stream, *arguments):
        content = read(stream, *arguments)
        counts[stream.name] += len(content)
        return content

    monkeypatch.setattr(zipfile.ZipExtFile, "read", counted)
    return counts


@pytest.mark.parametrize(
    "name",
    [
        *[f"fr.{each}" for each in ("xlsx", "utf-8.csv", "utf-16.csv", "cp1252.csv", "mac_roman.csv", "cp850.csv")],
        *[f"en.{each}" for each in ("xlsx", "cp1252.csv", "mac_roman.csv")],
    ],
)
def test_a_laid_out_table_that_libreoffice_saved_is_read(name):
    rows, warnings = load(LIBREOFFICE / f"garage.{name}")
    # That encoding has no curly apostrophe.
    apostrophe = "'" if "cp850" in name else "’"
    assert rows == [[vehicle.replace("’", apostrophe), *figures] for vehicle, *figures in garage(name[:2])]
    assert passed_over(warnings) == [4, 8, 18]
    assert ("does not state its encoding" in warnings[0]) == ("cp" in name or "mac" in name)


@pytest.mark.parametrize("name", ["doors.xlsx", "doors.fr.csv", "doors.en.csv"])
def test_a_template_that_libreoffice_saved_again_changes_nothing(name):
    rows, warnings = load(LIBREOFFICE / name)
    assert (rows, [each for each in warnings if "encoding" not in each]) == ([], [])


def test_an_ods_workbook_is_read_as_its_xlsx_twin():
    rows, warnings = load(LIBREOFFICE / "garage.fr.ods")
    assert rows == garage("fr")
    assert [each.split(": ")[1][:18] for each in warnings[:2]] == ["Row 6 is hidden, b", "Column D is hidden"]
    assert passed_over(warnings) == [4, 8, 18]


def test_bad_cells_and_other_sheets_are_left_out_of_either_kind_of_workbook(file):
    for workbook in (write_mishaps(file), LIBREOFFICE / "mishaps.ods"):
        warnings = []
        house = load_house_rules(workbook, catalog(), warnings.append, skip_bad_rows=True)
        assert list(house.rows) == ["doors"]
        assert [(row.name.en, row.thickness, row.locked_dc) for row in house.rows["doors"]] == [
            ("Gate", 150, 7),
            ("Old hatch", None, None),
        ]
        expected = ["Hidden sheet", "[Gear]: Sheet ignored", "This is a date", "“50 %”", "“#DIV/0!”"]
        assert [words in each.en for words, each in zip(expected, warnings, strict=True)] == [True] * 5


def test_libreoffices_workbooks_name_no_folder():
    for workbook in (LIBREOFFICE / f"{name}.xlsx" for name in ("doors", "garage.fr", "garage.en")):
        with zipfile.ZipFile(workbook) as archive:
            assert b"LibreOffice" in archive.read("docProps/app.xml")
            assert not re.search(rb"file:|/(?:tmp|home|root|Users)/", b"".join(map(archive.read, archive.namelist())))


def test_a_laid_out_workbook_is_read_and_what_is_hidden_or_left_out_is_named(file):
    rows, warnings = load(write_garage(file, "en", computed=True))
    assert rows == garage("en")
    assert warnings[:3] == [
        "[Garage]: Row 6 is hidden, but read like the others. To leave a row out, delete it.",
        "[Garage]: Column D is hidden, but read like the others.",
        "[Crew]: Sheet ignored: it fits no table.",
    ]
    assert passed_over(warnings[3:]) == [4, 8, 18]


def test_a_filter_that_hides_many_rows_brings_one_warning(file):
    with xlsxwriter.Workbook(file) as book:
        sheet = write_rows(book, "A", [["name", "rating"], *([f"Haie {n}", 1] for n in range(30))])
        for number in range(1, 40):
            sheet.set_row(number, options={"hidden": True})
    rows, (warning,) = load(file)
    assert len(rows) == 30
    assert warning.startswith("[A]: Rows 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 and 20 more are hidden")


def test_a_merged_title_is_no_row_even_if_it_is_a_number(file):
    with xlsxwriter.Workbook(file) as book:
        sheet = write_rows(book, "A", [["name", "rating"], [], ["Haie", 1], [7, 7]])
        sheet.merge_range("A2:B2", 20, None)
    rows, warnings = load(file)
    assert (rows, passed_over(warnings)) == ([["Haie", 1], ["7", 7]], [2])


@pytest.mark.parametrize("mode", ["auto", "manual"])
def test_a_formula_that_was_saved_uncomputed_is_refused_by_name(file, mode):
    with xlsxwriter.Workbook(file) as book:
        book.set_calc_mode(mode)
        write_rows(book, "A", TABLE).write_formula("C2", "=55*2")
    with pytest.raises(InputError, match=r"row 2, column Speed, “=55\*2”: This formula was never computed"):
        load(file)


def test_a_zero_is_a_result_where_the_workbook_vouches_for_it(file):
    with xlsxwriter.Workbook(file) as book:
        write_rows(book, "A", TABLE).write_formula("D2", "=1-1")
    repack(file, lambda parts: {name: each.replace(b' fullCalcOnLoad="1"', b"") for name, each in parts.items()})
    assert load(file) == ([MOTO], [])


def test_a_zero_among_real_results_is_read_with_a_warning(file):
    with xlsxwriter.Workbook(file) as book:
        sheet = write_rows(book, "A", TABLE)
        sheet.write_formula("C2", "=55*2", None, 110)
        sheet.write_formula("D2", "=1-1", None, 0)
    rows, (warning,) = load(file)
    assert rows == [MOTO]
    assert warning.startswith("[A]: The formula in cell D2 is read as 0")


def test_uncomputed_formulas_that_are_not_read_do_no_harm(file):
    with xlsxwriter.Workbook(file) as book:
        write_rows(book, "A", TABLE).write_column("H1", ["Price", "=C2*9", "=C3*9"])
    assert load(file)[0] == [MOTO]


@pytest.mark.parametrize(
    "change",
    [
        lambda parts: {name: each for name, each in parts.items() if name != "xl/styles.xml"},
        lambda parts: parts | {SHEET: parts[SHEET].replace(b's="1"', b's=""')},
        lambda parts: parts | {SHEET: parts[SHEET].replace(b's="1"', b's="99"')},
    ],
    ids=["no styles", "empty style", "unknown style"],
)
def test_a_number_needs_no_style(file, change):
    with xlsxwriter.Workbook(file) as book:
        write_rows(book, "A", TABLE).write("C2", 110, book.add_format({"bold": True}))
    repack(file, change)
    assert load(file) == ([MOTO], [])


def test_pictures_and_unrelated_sheets_neither_count_nor_are_unpacked(file, unpacked):
    roller = random.Random(1)
    with xlsxwriter.Workbook(file) as book:
        sheet = write_rows(book, "A", TABLE)
        sheet.insert_image("J2", "map.png", picture(roller.randbytes(2300**2), 2300))
        write_rows(book, "Log", [["Name", "Damage"], *([roller.randbytes(300).hex(), n] for n in range(10_100))])
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"values": "=A!$B$2:$G$2"})
        book.add_chartsheet().set_chart(chart)
    assert load(file) == ([MOTO], ["[Log]: Sheet ignored: it fits no table."])
    assert file.stat().st_size > 5_100_000
    assert unpacked.total() < 300_000


def test_a_lone_sheet_that_lacks_columns_is_told_which(file):
    with xlsxwriter.Workbook(file) as book:
        write_rows(book, "A", [["Name", "Speed"], ["Moto", 110]])
    with pytest.raises(InputError, match="column “Handling” of the table “Vehicles” is missing"):
        load(file)


@pytest.mark.parametrize("part", [SHEET, "xl/sharedStrings.xml", "xl/styles.xml"])
def test_a_zip_bomb_is_refused_before_anything_is_unpacked(file, unpacked, part):
    with xlsxwriter.Workbook(file) as book:
        write_rows(book, "A", TABLE)
    repack(file, lambda parts: parts | {part: parts[part] + b" " * 20_000_000})
    unpacked.clear()
    with pytest.raises(InputError, match="limited to 5 MB"):
        load(file)
    assert not unpacked


def test_ten_times_the_sheets_is_ten_times_the_unpacking(file, unpacked):
    def work(sheets):
        with xlsxwriter.Workbook(file) as book:
            for n in range(sheets):
                sheet = write_rows(book, f"S{n}", [["name", "rating"], [f"Haie {n}"]])
                sheet.write_formula("B2", "=1+1", None, 2)
        unpacked.clear()
        assert len(load(file)[0]) == sheets
        return unpacked.total()

    assert work(100) <= 10 * work(10)
