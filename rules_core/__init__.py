"""What the games say: tables, notes and rules, with no knowledge of pages or browsers.

Conventions, for every rule set:

- A game number is written once, as a constant or as a table cell.
- A rule is a pure function from rows and numbers to a frozen dataclass, which keeps the
  intermediate values that an explanation needs. Readers see its source on the site.
- A rule receives a row, never a key, so house rules need no change to it.
- `None` means "does not apply". Probabilities are computed, never sampled.
- Only the standard library is imported: this code runs in the browser.
"""

from rules_core.collection_tables import collection
from rules_core.declarations import Note, NoteKind, Reminder, RuleSet, Term
from rules_core.dice import HIGHEST_TOTAL, MOST_DICE, Dice, Rolled, Roller, parse_dice
from rules_core.errors import InputError, ParaventError
from rules_core.house_rules import HouseRules
from rules_core.languages import Language
from rules_core.measures import DICE, YES_OR_NO, Length, Notation, Quantity, Wording
from rules_core.odds import DieTest, die_test
from rules_core.tables import Column, Row, Table, csv_rows
from rules_core.text import COMMA, SPACE, Text, as_text

__all__ = [
    "COMMA",
    "DICE",
    "HIGHEST_TOTAL",
    "MOST_DICE",
    "SPACE",
    "YES_OR_NO",
    "Column",
    "Dice",
    "DieTest",
    "HouseRules",
    "InputError",
    "Language",
    "Length",
    "Notation",
    "Note",
    "NoteKind",
    "ParaventError",
    "Quantity",
    "Reminder",
    "Rolled",
    "Roller",
    "Row",
    "RuleSet",
    "Table",
    "Term",
    "Text",
    "Wording",
    "as_text",
    "collection",
    "csv_rows",
    "die_test",
    "parse_dice",
]
