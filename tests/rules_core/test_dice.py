"""Dice expressions, held against icepool."""

from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core import Dice, InputError, parse_dice
from rules_core.dice import roll_exploding

GROUPS = st.tuples(st.integers(-4, 4).filter(bool), st.integers(1, 20))
EXPRESSIONS = st.builds(Dice, st.lists(GROUPS, max_size=4).map(tuple), st.integers(-50, 50))


def oracle(dice):
    total = icepool.Die([dice.modifier])
    for count, faces in dice.groups:
        group = abs(count) @ icepool.d(faces)
        total = total + group if count > 0 else total - group
    return total


def assert_same_distribution(dice, expected):
    rolls = sum(dice.ways.values())
    found = {total: Fraction(ways, rolls) for total, ways in dice.ways.items()}
    assert found == {total: expected.probability(total) for total in expected.outcomes()}


class Scripted:
    """Dice that show the given faces, in order."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def randint(self, a, b):
        return self.faces.pop(0)


@given(EXPRESSIONS)
def test_the_distribution_and_its_ends_are_icepools(dice):
    expected = oracle(dice)
    assert_same_distribution(dice, expected)
    assert (dice.lowest, dice.highest) == (expected.min_outcome(), expected.max_outcome())


@pytest.mark.parametrize("typed", ["50d10", "5d100", "-5d100", "25d10-25d10", "4d100-4d100+99"])
def test_the_largest_expressions_stay_exact(typed):
    dice = parse_dice(typed)
    assert_same_distribution(dice, oracle(dice))


@given(EXPRESSIONS)
def test_an_expression_reads_back_as_it_is_written(dice):
    assert parse_dice(str(dice)) == parse_dice(dice.text.fr) == dice


@pytest.mark.parametrize(
    ("typed", "groups", "modifier"),
    [
        ("2d6+3", ((2, 6),), 3),
        ("2D6 + 3", ((2, 6),), 3),
        (" 2 d 6\u00a0+\u202f3\t", ((2, 6),), 3),
        ("d20", ((1, 20),), 0),
        ("2D6 + 1d4 − 1", ((2, 6), (1, 4)), -1),
        ("1d8 – d4", ((1, 8), (-1, 4)), 0),
        ("3+1d6+2", ((1, 6),), 5),
        ("+7", (), 7),
        ("−5", (), -5),
        ("0", (), 0),
    ],
)
def test_spaces_capitals_and_typographic_minus_signs_are_read(typed, groups, modifier):
    assert parse_dice(typed) == Dice(groups, modifier)


@pytest.mark.parametrize(
    "typed",
    ["", "2d", "d", "2d6+", "2d6++3", "2dd6", "1d6 2", "2d6*", "1,5", "2d-6", "2d6²", "<b>", "1+" * 300 + "1"],
)
def test_what_is_no_expression_is_refused_in_both_languages(typed):
    with pytest.raises(InputError) as refusal:
        parse_dice(typed)
    assert "is not a dice expression" in refusal.value.message.en
    assert "n’est pas une expression de dés" in refusal.value.message.fr


@pytest.mark.parametrize(
    ("last_allowed", "first_refused", "cause"),
    [
        ("50d2", "51d2", "more than 50 dice"),
        ("25d2-25d2", "25d2-26d2", "more than 50 dice"),
        ("+".join(["d2"] * 50), "+".join(["d2"] * 51), "more than 50 dice"),
        ("1d100", "1d101", "more than 100 faces"),
        ("5d100", "5d100+1", "more than 500"),
        ("500", "501", "more than 500"),
        ("-500", "-501", "less than −500"),
        ("1d6", "0d6", "zero dice"),
        ("1d1", "1d0", "no face"),
    ],
)
def test_each_limit_is_reachable_and_named_once_passed(last_allowed, first_refused, cause):
    assert parse_dice(last_allowed).ways
    with pytest.raises(InputError, match=cause):
        parse_dice(first_refused)


@pytest.mark.parametrize("typed", ["9999d9999", "9" * 150 + "d" + "9" * 150, "9" * 100_000])
def test_a_huge_expression_is_refused_with_a_short_message(typed):
    with pytest.raises(InputError) as refusal:
        parse_dice(typed)
    assert len(refusal.value.message.en) < 100


@settings(max_examples=400)
@given(
    st.text()
    | st.text("0123456789dD+-− ", max_size=12)
    | st.from_regex(r"([+-]?[0-9]{0,2}d?[0-9]{1,3}){1,4}", fullmatch=True)
)
def test_any_text_gives_dice_within_the_limits_or_our_error(typed):
    try:
        dice = parse_dice(typed)
    except InputError:
        return
    assert len(dice.faces) <= 50
    assert all(1 <= faces <= 100 for faces in dice.faces)
    assert -500 <= dice.lowest <= dice.highest <= 500


def test_every_way_the_dice_can_fall_totals_as_icepool_says():
    dice = parse_dice("2d4-1d3+1")
    totals = [dice.total(shown) for shown in product(range(1, 5), range(1, 5), range(1, 4))]
    assert icepool.Die(totals).equals(2 @ icepool.d4 - icepool.d(3) + 1)


@given(EXPRESSIONS, st.integers())
def test_a_seed_gives_the_same_roll_and_one_face_for_each_die(dice, seed):
    shown = dice.roll(Random(seed))
    assert shown == dice.roll(Random(seed))
    assert all(1 <= face <= faces for face, faces in zip(shown, dice.faces, strict=True))


def test_a_roll_can_show_every_face():
    assert set(parse_dice("50d6").roll(Random(1))) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(("faces", "total"), [((5,), 5), ((6, 1), 7), ((6, 6, 3), 15)])
def test_an_exploding_die_is_rolled_again_for_as_long_as_it_shows_its_top_face(faces, total):
    roller = Scripted(*faces)
    assert roll_exploding(6, roller) == total
    assert roller.faces == []
