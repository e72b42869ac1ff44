"""How a rule is asked and explained.

A calculator is one declaration over a rule. Its form, validation, permalink, command-line help and
JSON all derive from it. It words a result, and computes no game number.

Only the standard library and `rules_core` are imported: this code runs in the browser.
"""

from site_calculators.answer import Answer, Comparison, Effect, Figure, NextStep, Roll, Step, ThrownDice
from site_calculators.charts import Bar, Bars, Chart, Columns, Scale, Tone, Zone
from site_calculators.declarations import StatBlock, calculator
from site_calculators.fields import (
    Choice,
    DiceField,
    Doubt,
    Field,
    FreeText,
    Integer,
    IntegerList,
    Number,
    RolledDice,
    Values,
    YesNo,
)
from site_calculators.row_fields import PickedInteger, RowChoice

__all__ = [
    "Answer",
    "Bar",
    "Bars",
    "Chart",
    "Choice",
    "Columns",
    "Comparison",
    "DiceField",
    "Doubt",
    "Effect",
    "Field",
    "Figure",
    "FreeText",
    "Integer",
    "IntegerList",
    "NextStep",
    "Number",
    "PickedInteger",
    "Roll",
    "RolledDice",
    "RowChoice",
    "Scale",
    "StatBlock",
    "Step",
    "ThrownDice",
    "Tone",
    "Values",
    "YesNo",
    "Zone",
    "calculator",
]
