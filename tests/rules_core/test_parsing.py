"""What people type."""

from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rules_core import InputError
from rules_core.formats import format_number
from rules_core.parsing import fold, parse_integer, parse_number, parse_yes_no, slug


@pytest.mark.parametrize(
    ("typed", "number"),
    [(" 12 ", 12), ("+3", 3), ("−5", -5), ("- 5", -5), ("3,75", 3.75), ("3.75", 3.75), (",5", 0.5), ("2 400", 2400)],
)
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_numbers_are_read_forgivingly(typed, number, lang):
    assert parse_number(typed, lang) == number


def test_a_comma_before_three_digits_follows_the_language():
    assert (parse_number("2,400", "fr"), parse_number("2,400", "en"), parse_number("0,400", "en")) == (2.4, 2400, 0.4)


@pytest.mark.parametrize("typed", ["", "-", "1 2", "1,2,3", "1e3", "nan", "inf", "1_000", "²", "9" * 50, "4.5"])
def test_what_is_not_a_whole_number_is_refused(typed):
    with pytest.raises(InputError, match="not a"):
        parse_integer(typed, "en")


@given(st.integers(-(10**8), 10**8).map(lambda number: number / 100), st.sampled_from(["fr", "en"]))
def test_a_number_reads_back_as_the_site_writes_it(number, lang):
    assert parse_number(format_number(number, lang, signed=True), lang) == number


@settings(max_examples=500)
@given(st.text() | st.text("0123456789 ,.+-−\u202fe"), st.sampled_from(["fr", "en"]))
def test_any_text_gives_a_number_or_our_own_error(typed, lang):
    with suppress(InputError):
        assert abs(parse_number(typed, lang)) < float("inf")


def test_yes_and_no_are_read_in_both_languages():
    assert [parse_yes_no(word) for word in ("Oui", " YES", "true", "non", "No", "false")] == [True] * 3 + [False] * 3
    with pytest.raises(InputError, match="maybe"):
        parse_yes_no("maybe")


def test_names_are_compared_without_case_accents_or_ligatures():
    assert fold("  MANŒUVRE  d’Été ") == "manoeuvre d'ete"
    assert slug("Moto légère (n° 2)") == "moto-legere-n-2"


@given(st.text(st.characters(max_codepoint=0x2200)))
@example("49 ℃")
def test_a_key_made_from_a_name_reads_back_as_itself(name):
    assert fold(slug(name)) == slug(name)
