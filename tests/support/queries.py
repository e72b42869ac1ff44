"""Model-written search queries, typed as players would thumb them, and the pages that answer each."""

import csv
from pathlib import Path
from typing import NamedTuple


class Query(NamedTuple):
    lang: str
    text: str
    pages: list[str]


def _read(name):
    with (Path(__file__).parent / name).open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [Query(row["lang"], row["query"], row["pages"].split()) for row in rows]


QUERIES = _read("queries.tsv")
"""The set that the ranking was tuned on."""

LATER_QUERIES = _read("queries-later.tsv")
"""A second set, which came in with the tuning and shaped it. Neither set measures queries that were never seen."""
