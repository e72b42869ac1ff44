"""The whole notation. Odds are held against enumeration, and rolls against the odds."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod, sqrt
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core import Dice, InputError, parse_dice
from rules_core.dice.effort import is_too_slow
from rules_core.dice.notation import read_expression

D4, D6 = range(1, 5), range(1, 7)


def die(faces, *, reroll=(), once=False, explodes=0):
    """Each list of faces that one die can end on, with its chance. `explodes` is how deep to follow it."""
    final = {face: Fraction(1, len(faces)) for face in faces}
    if once:
        final = {
            face: chance * ((face not in reroll) + Fraction(len(reroll), len(faces))) for face, chance in final.items()
        }
    elif reroll:
        final = {face: Fraction(1, len(faces) - len(reroll)) for face in faces if face not in reroll}
    if not explodes:
        return {(face,): chance for face, chance in final.items()}
    top = faces[-1]
    return {
        (top,) * n + (face,): final[top] ** n * final[face] for n in range(explodes) for face in final if face != top
    }


def enumerated(dice, result):
    odds = Counter()
    for fall in product(*([(faces, float(chance)) for faces, chance in each.items()] for each in dice)):
        odds[result(*(faces for faces, _ in fall))] += prod(chance for _, chance in fall)
    return odds


def values(dice):
    return sorted(map(sum, dice))


ORACLES = {
    "4d6kh3": ([die(D6)] * 4, lambda *dice: sum(values(dice)[1:])),
    "4d6dl1": ([die(D6)] * 4, lambda *dice: sum(values(dice)[1:])),
    "3d6dh": ([die(D6)] * 3, lambda *dice: sum(values(dice)[:2])),
    "3d6k": ([die(D6)] * 3, lambda *dice: values(dice)[-1]),
    "2d20kl1+5": ([die(range(1, 21))] * 2, lambda *dice: values(dice)[0] + 5),
    "4dFkh2": ([die(range(-1, 2))] * 4, lambda *dice: sum(values(dice)[2:])),
    "2d6ro<3": ([die(D6, reroll=(1, 2), once=True)] * 2, lambda *dice: sum(values(dice))),
    "3d6rr1kl2": ([die(D6, reroll=(1,))] * 3, lambda *dice: sum(values(dice)[:2])),
    "2d6r>=5": ([die(D6, reroll=(5, 6))] * 2, lambda *dice: sum(values(dice))),
    "2d6!": ([die(D6, explodes=18)] * 2, lambda *dice: sum(values(dice))),
    "2d4ro1!": ([die(D4, reroll=(1,), once=True, explodes=28)] * 2, lambda *dice: sum(values(dice))),
    "2d6!kl1": ([die(D6, explodes=18)] * 2, lambda *dice: values(dice)[0]),
    "2d6!>=5": ([die(D6, explodes=18)] * 2, lambda *dice: sum(face >= 5 for each in dice for face in each)),
    "2d6!<3": ([die(D6, explodes=18)] * 2, lambda *dice: sum(face < 3 for each in dice for face in each)),
    "2d6!!>=8": ([die(D6, explodes=18)] * 2, lambda *dice: sum(value >= 8 for value in values(dice))),
    "4d6>4": ([die(D6)] * 4, lambda *dice: sum(value > 4 for value in values(dice))),
    "4d6kh2=3": ([die(D6)] * 4, lambda *dice: values(dice)[2:].count(3)),
    "4d6kl3≤2": ([die(D6)] * 4, lambda *dice: sum(value <= 2 for value in values(dice)[:3])),
    "2d6>=5+1d4>=2": ([die(D6), die(D6), die(D4)], lambda a, b, c: (a[0] >= 5) + (b[0] >= 5) + (c[0] >= 2)),
    "(1d6-4)/2": ([die(D6)], lambda a: (a[0] - 4) // 2),
    "1d6x1d4 + -1": ([die(D6), die(D4)], lambda a, b: a[0] * b[0] - 1),
    "10-(1d6+1)*2÷1d4": ([die(D6), die(D4)], lambda a, b: 10 - (a[0] + 1) * 2 // b[0]),
    "1d6!-1d4!": ([die(D6, explodes=18), die(D4, explodes=24)], lambda a, b: sum(a) - sum(b)),
    "3d6-2d4+1": ([die(D6)] * 3 + [die(D4)] * 2, lambda *dice: sum(values(dice[:3])) - sum(values(dice[3:])) + 1),
}


@pytest.mark.parametrize("typed", ORACLES)
def test_the_odds_are_those_of_every_way_that_the_dice_can_fall(typed):
    expected, odds = enumerated(*ORACLES[typed]), read_expression(typed).odds
    assert set(odds.chances) <= set(expected)
    assert sum(chance for total, chance in expected.items() if total not in odds.chances) < 1e-12
    assert odds.chances == pytest.approx({total: expected[total] for total in odds.chances}, abs=1e-12)
    assert odds.mean == pytest.approx(sum(total * chance for total, chance in expected.items()), abs=1e-10)
    endless = {"2d6!", "2d4ro1!", "2d6!kl1", "2d6!>=5", "1d6!-1d4!"}
    assert odds.highest == (None if typed in endless else max(expected))
    assert odds.lowest == (None if typed == "1d6!-1d4!" else min(expected))


@pytest.mark.parametrize("typed", ORACLES)
def test_rolls_come_up_as_often_as_the_odds_say_and_can_be_read_back(typed):
    expression, roller, rolls = read_expression(typed), Random(typed), 2000
    throws = [expression.throw(roller) for _ in range(rolls)]
    seen = Counter(throw.total for throw in throws)
    assert set(seen) <= set(expression.odds.chances)
    for total, chance in expression.odds.chances.items():
        assert abs(seen[total] - rolls * chance) < 4.5 * sqrt(rolls * chance * (1 - chance)) + 2
    for throw in throws[:50]:
        assert expression.replay(throw.faces) == throw
        assert expression.dice.read(throw.values).total == throw.total


def test_the_largest_sum_is_exact():
    odds = read_expression("100d1000").odds
    assert (odds.lowest, odds.mean, odds.highest) == (100, 50_050, 100_000)
    assert (sum(odds.ways.values()), odds.ways[101], odds.ways[99_998]) == (1000**100, 100, 5050)


def test_what_is_cut_off_stays_possible():
    odds = read_expression("1d6!").odds
    assert 0 < odds.at_least(1000) < 1e-12
    assert odds.at_least(1) == 1


def test_a_throw_says_what_became_of_each_die():
    def shown(typed, *faces):
        return [tuple(each) for _, dice in read_expression(typed).replay(faces).pools for each in dice]

    assert shown("3d6r1kh2", 1, 4, 2, 6) == [
        (1, "rerolled", None),
        (4, None, None),
        (2, "dropped", None),
        (6, None, None),
    ]
    assert shown("1d6!>=5", 6, 2) == [(6, "exploded", True), (2, None, False)]
    assert shown("1d6!!", 6, 6, 2) == [(14, "exploded", None)]


@pytest.mark.parametrize("faces", [(), (6,), (6, 7), (5, 1), (0,)])
def test_faces_that_the_dice_cannot_show_make_no_throw(faces):
    assert read_expression("1d6!").replay(faces) is None


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("4 D 6 K H 3", "4d6kh3"),
        ("D%", "1d100"),
        ("4d6!k3", "4d6!!kh3"),
        ("2d6kh2", "2d6"),
        ("1d4 X 2", "1d4×2"),
        ("2d6 + 3 >= 8", "2d6+3≥8"),
        ("3+2d6>=5", "2d6+3≥5"),
        ("2d6 contre 8", "(2d6)≥8"),
        ("2d6>=8", "(2d6)≥8"),
        ("3d6<=10", "(3d6)≤10"),
        ("6d6>=1", "6d6≥1"),
        ("6d6>=5 vs 2", "(6d6≥5)≥2"),
        ("2d6 dégâts de feu + 1d4 [froid]", "2d6+1d4"),
        ("2d6 DM", "2d6"),
        ("2d6 kobolds", "2d6"),
    ],
)
def test_how_an_expression_is_read(typed, read):
    assert read_expression(typed).text.en == read


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2d6+FOR", "how much is “FOR”"),
        ("1d8+[FOR]", "how much is “FOR”"),
        ("STR+1d8", "how much is “STR”"),
        ("1d1!", "for ever"),
        ("1d6r<7", "for ever"),
        ("1d2r1!", "for ever"),
        ("1d6r7", "does not have"),
        ("2d6kh3", "keeps more dice"),
        ("2d6dl2", "keeps no die"),
        ("1d6/(1d3-1)", "divide by zero"),
        ("4dF!", "Fudge"),
        ("2d6>=8+1", "out of their reach"),
        ("101d6", "more than 100 dice"),
        ("1d1001", "more than 1,000 faces"),
        ("d1000*d1000*d1000*2", "can total more than"),
        ("(" * 11 + "d6" + ")" * 11, "more than 10 deep"),
        ("100d100kh50", "too long"),
        ("3d100!", "too long"),
        ("50d1000*50d100", "too long"),
        ("3 dés", "not a dice expression"),
        ("4d6d1", "not a dice expression"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        _ = read_expression(typed).odds


PIECES = "d D d6 2d6 d% 4dF 1 2 3 10 100 0 k kh kl dl dh ! !! r ro rr < > >= = ≤ + - * x / ( ) [ ] vs FOR é ²".split()  # noqa: SIM905


@settings(max_examples=600)
@given(st.text(max_size=30) | st.lists(st.sampled_from([*PIECES, " "]), max_size=9).map("".join))
def test_any_text_gives_our_error_or_an_expression_that_reads_back(typed):
    try:
        expression = read_expression(typed)
    except InputError:
        return
    again = read_expression(expression.text.fr)
    assert (again.term, again.target) == (expression.term, expression.target)
    total = expression.throw(Random(0)).total
    if not is_too_slow(expression.term) and len(expression.dice.faces) < 10:
        assert total in expression.odds.ways


def test_a_rule_takes_the_whole_notation_but_a_target():
    dice = parse_dice("4d6kh3+2")
    stronger = replace(dice, modifier=dice.modifier + 1)
    assert (str(stronger), stronger.lowest, stronger.highest, stronger.faces) == ("4d6kh3+3", 6, 21, (6,) * 4)
    assert (dice.read([1, 6, 5, 4]).total, dice.read([15]).total) == (17, 17)
    assert parse_dice("(2d6 + -1) [fire]") == Dice(((2, 6),), -1)
    with pytest.raises(InputError, match="where an amount is needed"):
        parse_dice("2d6 vs 8")
    with pytest.raises(InputError, match="such as 8"):
        parse_dice("1d8!").read([8])


def test_a_rule_that_reads_the_groups_refuses_what_is_no_plain_sum():
    with pytest.raises(InputError, match="takes a plain sum"):
        _ = parse_dice("4d6kh3").groups
