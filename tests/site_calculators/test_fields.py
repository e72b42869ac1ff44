"""Fields: their variants, and those that take lists, dice rolled at the table and free text."""

import pytest

from rules_core import InputError, Text, parse_dice
from rules_core.house_rules import NO_HOUSE_RULES
from site_calculators import FreeText, Integer, IntegerList, RolledDice
from tests.support.sites import ask

LABEL = Text.of("Label")


def read(field, typed):
    return field.parse(typed, "fr", NO_HOUSE_RULES)


@pytest.mark.parametrize("typed", ["1 000", "1\u202f000", "2 1\u00a0500", "1,000", "3, 10 000"])
def test_a_number_with_its_thousands_apart_is_never_taken_for_two(typed):
    assert "could be one number or several" in ask("damage-threshold", destiny=typed).errors["destiny"].en


@pytest.mark.parametrize(
    ("typed", "numbers"), [("1 3 5", (1, 3, 5)), ("1000", (1000,)), ("1,100", (1, 100)), ("1, 500", (1, 500))]
)
def test_a_list_is_split_by_commas_or_spaces(typed, numbers):
    assert read(IntegerList("x", LABEL, None, maximum=10_000), typed) == numbers


@pytest.mark.parametrize(("typed", "total"), [("3 4", 9), ("3,4", 9), ("3+4", 9), ("7", 9), ("12", 14), ("1 / 1", 4)])
def test_dice_are_given_one_by_one_or_as_their_sum(typed, total):
    assert parse_dice("2d6+2").read(read(RolledDice("x", LABEL), typed)).total == total


@pytest.mark.parametrize("typed", ["1", "13", "3 7", "1 2 3", "3+", "+", "2d6", "0 4"])
def test_what_the_dice_cannot_show_is_refused(typed):
    with pytest.raises(InputError):
        parse_dice("2d6+2").read(read(RolledDice("x", LABEL), typed))


def test_free_text_is_one_line_of_a_stated_length():
    assert read(FreeText("x", LABEL, longest=12), "  <b>Hook\n {n} ") == "<b>Hook {n}"
    with pytest.raises(InputError, match="13 characters"):
        read(FreeText("x", LABEL, longest=12), "x" * 13)


def test_a_variant_of_a_field_leaves_the_original_as_it_was():
    speed = Integer("speed", Text.of("Speed"), 30, maximum=200, term="speed")
    hidden = speed.but(default=None, carried=True)
    assert (hidden.default, hidden.maximum, hidden.options) == (None, 200, {"term": "speed", "carried": True})
    assert (speed.default, speed.options, speed.but(kept=True).default) == (30, {"term": "speed"}, 30)
