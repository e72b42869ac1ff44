"""What a cell's text is worth."""

from fractions import Fraction
from itertools import product
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core.formats import format_number
from rules_core.languages import OWN_LANGUAGES
from rules_core.worth import bare_number, worths

languages = st.sampled_from(OWN_LANGUAGES)


@pytest.mark.parametrize(
    ("lang", "column"),
    [
        ("en", {"1/8": 0.125, "½": 0.5, "1 1/2": 1.5, "2½": 2.5, "1⁄4": 0.25, "3/2": 1.5, "20/60": 20, "+6/+1": 6}),
        ("en", {"d6": 3.5, "2D6 + 3": 10, "d6+d6": 7, "1d4−1": 1.5, "2d6 × 10": 70, "d%": 50.5, "1d8+STR": 4.5}),
        ("en", {"01–50": 1, "51-99": 51, "00": 100}),
        ("en", {"00": 0, "01–99": 1, "100": 100}),
        ("en", {"00–09": 0, "96–00": 96, "11+": 11, "≤ 3": 3}),
        ("en", {"1,500": 1500, "1 500": 1500, "1,234,567.5": 1234567.5, "1.500": 1.5, ".5": 0.5, "2k": 2000}),
        ("fr", {"1\u202f500": 1500, "1,5": 1.5, "1,500": 1.5, "1.500": 1500, "0.125": 0.125, "1,500,000": 1500000}),
        ("en", {"−2": -2, "–1": -1, "+3": 3, "-1/2": -0.5, "75%": 75, "$1,200": 1200, "×3": 3, "~40": 40}),
        ("en", {"45 (6d10+12)": 45, "3rd": 3, "10²": 10, "1, 2": 1}),
        ("en", {"": None, "—": None, "Touch": None, "Mark 2": None, "dagger": None, "d": None}),
        ("en", {"CR 1/2": 0.5, "CR 10": 10, "none": None}),
        ("en", {"5 sp": 0.5, "2 gp": 2, "1,000 gp": 1000, "1 pp": 10, "2 gp 5 sp": 2.5, "3 cp": 0.03, "7": 7}),
        ("fr", {"5 pa": 0.5, "2 po": 2, "3 pièces d’or": 3, "1 pe": 0.5, "1d4 × 10 pc": 0.25}),
        ("en", {"30 ft.": 30, "10-foot cone": 10, "1 mile": 5280, "6 in": 0.5, "5' 6\"": 5.5, "1–2 miles": 5280}),
        ("fr", {"9 m": 9, "1,50 m": 1.5, "30 cm": 0.3, "1,5 km": 1500, "3 m (10 pieds)": 3}),
        ("en", {"1 lb.": 1, "1/4 lb.": 0.25, "8 oz": 0.5, "1 ton": 2000}),
        ("en", {"1 minute": 1, "10 minutes": 10, "1 round": 0.1, "Up to 8 hours": 480, "1d4 days": 3600, "2 men": 2}),
    ],
)
def test_a_column(lang, column):
    assert dict(zip(column, worths(list(column), lang), strict=True)) == pytest.approx(column)


@given(st.lists(st.integers(-(10**11), 10**11)), languages, st.booleans())
def test_a_number_reads_back_as_the_site_writes_it(hundredths, lang, signed):
    numbers = [each / 100 for each in hundredths]
    assert worths([format_number(each, lang, signed=signed) for each in numbers], lang) == pytest.approx(numbers)
    assert [bare_number(format_number(each, lang), lang) for each in numbers] == pytest.approx(numbers)


@given(st.integers(1, 4), st.integers(2, 8), st.integers(-9, 9), languages)
def test_dice_are_worth_the_mean_of_all_their_throws(count, faces, bonus, lang):
    throws = product(range(1, faces + 1), repeat=count)
    assert worths([f"{count}d{faces}{bonus:+}"], lang) == [pytest.approx(mean(map(sum, throws)) + bonus)]


@given(st.integers(1, 99), st.fractions(Fraction(1, 16), Fraction(15, 16), max_denominator=16), languages)
def test_fractions(whole, part, lang):
    assert worths([str(part), f"{whole} {part}"], lang) == pytest.approx([part, whole + part])


@given(st.lists(st.tuples(st.integers(1, 9999), st.sampled_from([("cp", 1), ("sp", 10), ("gp", 100)])), min_size=1))
def test_prices_keep_their_ratios_whatever_the_commonest_coin(prices):
    values = worths([f"{amount:,} {coin}" for amount, (coin, _) in prices], "en")
    coppers = [amount * size for amount, (_, size) in prices]
    assert [value / values[0] for value in values] == pytest.approx([each / coppers[0] for each in coppers])


@given(st.lists(st.text("0123456789 ,./-–+d%×½²٣kmgp'") | st.text()), languages)
def test_any_text_is_worth_a_finite_number_or_nothing(texts, lang):
    values = worths(texts, lang)
    assert len(values) == len(texts)
    assert all(value is None or abs(value) < 1e40 for value in values)


def test_only_a_number_alone_is_bare():
    assert [bare_number(text, "en") for text in ("07", "+2", "1/2", "3 gp", "", "-", "1,2,3")] == [None] * 7
