"""Has LibreOffice save this folder's files again: `python -m tests.support.libreoffice.rewrite`.

They are committed because the tests run without LibreOffice.
"""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from rules_core import Table
from rules_core.spreadsheets.export import to_csv
from tests.support.sites import catalog
from tests.support.workbooks import write_garage, write_mishaps

HERE = Path(__file__).parent
# LibreOffice's own numbers for them.
ENCODINGS = {"cp1252": 1, "mac_roman": 2, "cp850": 4, "utf-8": 76, "utf-16": 65535}
LOCALES = {"fr": "fr_FR.UTF-8", "en": "en_US.UTF-8"}


def as_csv(separator, encoding):
    return f"csv:Text - txt - csv (StarCalc):{ord(separator)},34,{ENCODINGS[encoding]}"


def save(source, name, lang, target, *options):
    with tempfile.TemporaryDirectory() as out:
        profile = f"-env:UserInstallation={(source.parent / lang).as_uri()}"
        command = ["soffice", profile, "--headless", *options, "--convert-to", target, "--outdir", out, source]
        subprocess.run(command, env=os.environ | {"LC_ALL": LOCALES[lang]}, check=True, capture_output=True)
        (saved,) = Path(out).iterdir()
        shutil.copy(saved, HERE / name)


def main(scratch):
    for lang, separator, encodings in (("fr", ";", ENCODINGS), ("en", ",", ["cp1252", "mac_roman"])):
        garage = write_garage(scratch / "garage.xlsx", lang, computed=True)
        save(garage, f"garage.{lang}.xlsx", lang, "xlsx")
        for encoding in encodings:
            save(garage, f"garage.{lang}.{encoding}.csv", lang, as_csv(separator, encoding))
    save(write_garage(scratch / "garage.xlsx", "fr", computed=True), "garage.fr.ods", "fr", "ods")
    save(write_mishaps(scratch / "mishaps.xlsx"), "mishaps.ods", "en", "ods")
    # A template that was downloaded, opened and saved again. 1036 is French.
    (doors := scratch / "doors.csv").write_bytes(to_csv(catalog().get(Table, "doors"), "fr"))
    opened = "--infilter=CSV:59,34,76,1,,1036"
    save(doors, "doors.xlsx", "fr", "xlsx", opened)
    save(doors, "doors.fr.csv", "fr", as_csv(",", "cp1252"), opened)
    save(doors, "doors.en.csv", "en", as_csv("\t", "utf-8"), opened)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
