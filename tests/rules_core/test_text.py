"""Bilingual text and number formats, held against Babel's locale data."""

import ast

import pytest
from babel import Locale, numbers
from hypothesis import given
from hypothesis import strategies as st

from rules_core import Length, Text
from rules_core.formats import format_number, format_percent, plural_form
from tests.support.sites import CHECKOUT

languages = st.sampled_from(["fr", "en"])
hundredths = st.integers(-(10**9), 10**9).map(lambda number: number / 100)


@given(st.integers(-(10**9), 10**9) | hundredths, languages)
def test_numbers_are_written_as_babel_writes_them_but_with_a_true_minus(number, lang):
    assert format_number(number, lang) == numbers.format_decimal(number, locale=lang).replace("-", "−")


@given(st.integers(0, 100), languages)
def test_percentages_are_written_as_babel_writes_them(percent, lang):
    expected = numbers.format_percent(percent / 100, locale=lang)
    assert format_percent(percent / 100, lang) == expected.replace("\u202f", "\u00a0")


@given(st.integers(0, 300).map(lambda number: number / 100 if number % 100 else number // 100), languages)
def test_plurals_agree_with_babel(number, lang):
    assert (plural_form(number, lang) == 0) == (Locale(lang).plural_form(number) == "one")


@pytest.mark.parametrize(
    ("probability", "shown"), [(0, "0%"), (1e-300, "<\u00a00.1%"), (1 - 1e-16, ">\u00a099.9%"), (1, "100%")]
)
def test_only_the_impossible_reads_0_and_only_the_certain_100(probability, shown):
    assert format_percent(probability, "en") == shown


def test_french_gets_its_own_spaces_and_plurals():
    text = Text(fr="« L'arme » : {n} {n:dé|dés} à {m} m ?", en="It's {n} {n:die|dice} at {m} m?").format(n=0, m=1500.5)
    assert text.fr == "«\u00a0L’arme\u00a0»\u00a0: 0\u00a0dé à 1\u202f500,5\u00a0m\u202f?"
    assert text.en == "It’s 0\u00a0dice at 1,500.5\u00a0m?"


def test_what_a_user_typed_is_never_taken_for_a_placeholder():
    assert Text.of("{a} {b}").format(a="{b} l'x :", b=1).fr == "{b} l'x : 1"


@pytest.mark.parametrize("languages", [{"fr": "", "en": "word"}, {"fr": "{a}", "en": "{b}"}, {"fr": "{a}", "en": "a"}])
def test_a_missing_language_or_placeholder_is_refused(languages):
    with pytest.raises(ValueError, match="fr="):
        Text(**languages)


def test_every_text_in_the_source_has_matching_languages():
    """A Text inside a function is only checked when that line runs."""
    calls = [
        node
        for package in ("rules_core", "site_calculators", "macros")
        for file in (CHECKOUT / package).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text"
    ]
    literal = [call for call in calls if all(isinstance(each.value, ast.Constant) for each in call.keywords)]
    assert len(literal) > 300
    for call in literal:
        Text(**{each.arg: each.value.value for each in call.keywords})


@pytest.mark.parametrize(
    ("cm", "french", "english"),
    [(3.75, "3,75 cm", "3.75 cm (1.5 in)"), (90, "90 cm", "90 cm (3 ft)"), (150, "1,50 m", "1.50 m (5 ft)")],
)
def test_lengths_are_metric_and_english_adds_the_games_inches(cm, french, english):
    shown = Length(cm_per_inch=2.5).show(cm)
    assert (shown.fr.replace("\u00a0", " "), shown.en.replace("\u00a0", " ")) == (french, english)
