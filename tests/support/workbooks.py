"""Workbooks written by XlsxWriter from the site's own table of vehicles, and what they must be read as."""

import datetime
import io

import xlsxwriter
from PIL import Image

from rules_core import Table
from tests.support.sites import catalog

VEHICLES = catalog().get(Table, "vehicles")
SUFFIXES = {"fr": " d’Irène", "en": " – Bob’s"}


def headings(lang):
    return [VEHICLES.name_heading[lang], *(column.heading[lang] for column in VEHICLES.columns)]


def garage(lang):
    """The site's vehicles under new names, so that each is a house rule."""
    return [
        [row.name[lang] + SUFFIXES[lang], *(getattr(row, column.name) for column in VEHICLES.columns)]
        for row in VEHICLES
    ]


def write_rows(book, title, rows):
    sheet = book.add_worksheet(title)
    for number, row in enumerate(rows):
        sheet.write_row(number, 0, row)
    return sheet


def picture(pixels, side):
    content = io.BytesIO()
    Image.frombytes("L", (side, side), pixels).save(content, "png")
    return {"image_data": content}


def write_mishaps(file):
    """Two good doors, three bad ones, a hidden sheet, and another game's weapons."""
    with xlsxwriter.Workbook(file) as book:
        doors = [["Gate", 1.5, 7, 7, 7, 7], ["Old  hatch", "", 1, 2], *([name, 5, 1, 2] for name in "ABC")]
        sheet = write_rows(book, "Doors", [["Door", "Thickness", "Hardness", "HP", "Stuck", "Locked"], *doors])
        sheet.write("B2", 1.5, book.add_format({"num_format": '0.00" m"'}))
        sheet.write_comment("A2", "To check")
        sheet.write("B4", datetime.date(2024, 5, 7), book.add_format({"num_format": "d-mmm"}))
        sheet.write("C5", 0.5, book.add_format({"num_format": "0%"}))
        sheet.write_formula("E6", "=1/0", None, "#DIV/0!")
        write_rows(book, "Barriers", [["Name", "Rating"], ["Hedge", 1]]).hide()
        write_rows(book, "Gear", [["Name", "Damage"], ["Sword", "1d8"], ["Axe", "1d10"]])
    return file


def write_garage(file, lang, *, computed):
    """As a game master would lay it out. Speeds are formulas, whose results are saved only if `computed`."""
    with xlsxwriter.Workbook(file) as book:
        sheet, rows = book.add_worksheet("Garage"), garage(lang)
        sheet.merge_range("A1:G1", "Garage", book.add_format({"bold": True}))
        sheet.write_row("A3", headings(lang))
        sheet.merge_range("A4:G4", {"fr": "Sur route", "en": "On the road"}[lang], None)
        sheet.write("A8", {"fr": "Les autres", "en": "The others"}[lang])
        numbers = [5, 6, 7, *range(9, len(rows) + 6)]
        for number, row in zip(numbers, rows, strict=True):
            sheet.write_row(f"A{number}", row)
            sheet.write_formula(f"C{number}", f"={row[2] - 5}+5", None, row[2] if computed else 0)
        footnote = {"fr": "* Vitesses en m/tour, à 2,5 près", "en": "* Speeds in m/turn, to within 2.5"}[lang]
        sheet.write(f"A{numbers[-1] + 2}", footnote)
        sheet.set_row(5, options={"hidden": True})
        sheet.set_column("D:D", options={"hidden": True})
        sheet.insert_image("J2", "plan.png", picture(bytes(range(64)), 8))
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"values": "=Garage!$C$5:$C$7"})
        sheet.insert_chart("J8", chart)
        write_rows(book, "Crew", [["Name", "Speed", "Pay"], ["Pilot", 12, 300]])
    return file
