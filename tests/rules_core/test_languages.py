"""Plurals, numbers and lists in any language, held against Babel's own formatting, and text that is not translated."""

import random
from decimal import Decimal

import babel
import pytest
from babel.lists import format_list
from babel.localedata import locale_identifiers
from babel.numbers import format_decimal

from macros.translations.cldr import conventions
from rules_core import Text, as_text
from rules_core.dice import parse_dice
from rules_core.formats import format_number, format_percent, plural_form
from rules_core.languages import use_locales, wording_key
from rules_core.parsing import parse_number, same_in_every_language
from rules_core.text import stored
from site_calculators.dice.buttons import with_dice
from site_calculators.render.html import join

# Toki Pona alone groups digits by twos, which cannot be typed back.
EVERY_LANGUAGE = sorted({code for code in locale_identifiers() if "_" not in code} - {"root", "fr", "en", "tok"})
REGIONAL = ["de-CH", "pt-BR", "pt-PT", "en-IN", "es-MX", "zh-Hant"]
SACKS = Text(fr="{who} a {n} {n:sac|sacs}.", en="{who} has {n} {n:sack|sacks}.")


@pytest.fixture(autouse=True)
def only_french_and_english_afterwards():
    yield
    use_locales([])


def spoken(lang, *translations):
    wordings = {wording_key(text.fr, text.en): wording for text, wording in translations}
    use_locales([conventions(lang)._replace(wordings=wordings)])
    return babel.Locale.parse(lang, sep="-")


def numbers(lang):
    chance = random.Random(lang)
    wholes = [chance.randrange(10 ** chance.randint(1, 9)) for _ in range(30)]
    return [*wholes, *(round(whole / 100, 2) for whole in wholes)]


def test_every_language_of_cldr_picks_the_plural_form_that_babel_does():
    for lang in [*EVERY_LANGUAGE, *REGIONAL]:
        rule = spoken(lang).plural_form
        order = [each for each in ("zero", "one", "two", "few", "many") if each in rule.tags] + ["other"]
        for number in [*range(125), 1_000_000, 0.1, 0.5, 1.5, 2.1, *numbers(lang)]:
            exact = Decimal(int(number)) if number % 1 == 0 else Decimal(str(number))
            assert order[plural_form(number, lang)] == rule(exact), (lang, number)


def test_every_language_writes_numbers_as_babel_does_and_reads_them_back():
    for lang in [*EVERY_LANGUAGE, *REGIONAL]:
        locale = spoken(lang)
        for number in numbers(lang):
            written = format_number(number, lang)
            # Babel takes a pair of Swiss marks between thousands for quotes, and drops them.
            assert written.count("'") > 1 or written == format_decimal(Decimal(str(number)), locale=locale), lang
            assert (parse_number(written, lang), parse_number(format_number(-number, lang), lang)) == (number, -number)


@pytest.mark.parametrize("lang", ["de", "pl", "ja", "ar", "zh", "hi", "tr", "he", "th", "ml"])
def test_lists_are_joined_as_babel_joins_them(lang):
    locale = spoken(lang)
    for items in (["a"], ["a", "b"], ["a", "b", "c"], ["a", "b", "c", "d", "e"]):
        assert as_text(items)[lang] == format_list(items, locale=locale)
        assert as_text(items, "or")[lang] == format_list(items, "or", locale=locale)


@pytest.mark.parametrize(("lang", "written"), [("de", "12,5\u00a0%"), ("tr", "%12,5"), ("ja", "12.5%")])
def test_a_percentage_has_its_sign_where_the_language_puts_it(lang, written):
    spoken(lang)
    assert format_percent(0.125, lang) == written


@pytest.mark.parametrize(
    ("typed", "lang", "number"),
    [
        ("2.400", "de", 2400),
        ("2,400", "de", 2.4),
        ("2.5", "de", 2.5),
        ("2,400", "ja", 2400),
        ("２，４００", "ja", 2400),
        ("2 400,5", "pl", 2400.5),
        ("٢٫٥", "ar", 2.5),
        ("12,34,567", "hi", 1234567),
        ("1’200.5", "de-CH", 1200.5),
    ],
)
def test_a_typed_number_is_read_as_its_page_writes_numbers(typed, lang, number):
    spoken(lang)
    assert parse_number(typed, lang) == number


@pytest.mark.parametrize(("typed", "number"), [("2.400", 2400), ("1,125", 1.125)])
def test_a_number_that_languages_would_read_differently_is_respelled_for_all(typed, number):
    spoken("de")
    respelled = same_in_every_language(typed, "de")
    assert {parse_number(respelled, lang) for lang in ("de", "fr", "en")} == {number}


def test_dice_may_be_typed_in_any_digits():
    assert parse_dice("٢d٦") == parse_dice("２ｄ６") == parse_dice("2d6")


def test_a_sentence_is_written_in_the_language_that_is_asked_for_and_its_french_and_english_stay():
    said = [SACKS.format(who="Smok", n=n) for n in (1, 2, 5, 22, 1.5)]
    spoken("pl", (SACKS, "{n} {n:worek|worki|worków|worka} ma {who}."))
    expected = ["1 worek", "2 worki", "5 worków", "22 worki", "1,5 worka"]
    assert [each["pl"] for each in said] == [f"{count} ma Smok." for count in expected]
    assert stored(said[1]) == {"fr": "Smok a 2\u00a0sacs.", "en": "Smok has 2\u00a0sacks."}


def test_a_sentence_that_is_not_translated_keeps_english_plurals_and_is_marked_around_a_translated_name():
    dragon = Text(fr="Dragon <vert>", en="Green <dragon>")
    spoken("pl", (dragon, "Zielony <smok>"))
    shown = join(SACKS.format(who=dragon, n=1200.5)["pl"])
    assert shown == '<bdi lang="en"><bdi lang="pl">Zielony &lt;smok&gt;</bdi> has 1\u00a0200,5\u00a0sacks.</bdi>'


def test_dice_in_a_sentence_that_is_not_translated_still_roll_and_its_marks_stay():
    dragon = Text(fr="dragon vert", en="green dragon")
    spoken("pl", (dragon, "zielony smok"))
    said = Text(fr="{n}d6 pour le {who}", en="{n}d6 for the {who}").format(n=2, who=dragon)["pl"]
    button = '<button type="button" data-dice="2d6">2d6</button>'
    assert with_dice(said) == f'<bdi lang="en">{button} for the <bdi lang="pl">zielony smok</bdi></bdi>'


def test_a_user_s_text_is_neither_translated_nor_marked():
    spoken("pl", (Text.of("Ogre"), "Ogr"))
    assert join(Text.verbatim("Ogre")["pl"]) == "Ogre"


def test_wordings_given_by_language_fall_back_on_the_main_language_then_english_then_the_first():
    use_locales(map(conventions, ["pt-BR", "de", "ja"]))
    with_english, without = {"de": "Schiff", "pt": "Navio", "en": "Ship"}, {"de": "Schiff", "pt": "Navio"}
    assert [Text.in_languages(with_english)[lang] for lang in ("de", "pt-BR", "ja")] == ["Schiff", "Navio", "Ship"]
    assert join(Text.in_languages(without)["ja"]) == '<bdi lang="de">Schiff</bdi>'
