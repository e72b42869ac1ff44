"""Arguments that rules work out from the inputs, and the other shorthands of a declaration."""

from dataclasses import dataclass

import pytest

from rules_core import InputError, Text
from rules_core.vehicles import movement
from site_calculators import Answer, Figure, Integer, RolledDice, calculator
from site_calculators.evaluation import evaluate

LABEL = Text.of("Label")


@dataclass(frozen=True)
class Room:
    width: int
    depth: int


def floor_area(room, *, floors=1):
    if not room.width:
        raise InputError(Text.of("No width."), field="width")
    return room.width * room.depth * floors


def declare(answer, runs=()):
    fields = [
        Integer("width", LABEL, 3, maximum=9),
        Integer("depth", LABEL, 4, maximum=9),
        Integer("pillars", LABEL, 0, maximum=9, when=lambda values: values["area"] > 20),
    ]
    computed = {"room": Room, "area": floor_area}
    return calculator("room", title=LABEL, rule="rooms", runs=runs, fields=fields, computed=computed)(answer)


ROOM = declare(lambda area, pillars: Answer(LABEL, [Figure("area", area)], []))


@pytest.mark.parametrize(("width", "area", "has_pillars"), [("3", 12, False), ("6", 24, True)])
def test_the_function_and_a_field_read_what_the_rules_computed(width, area, has_pillars):
    evaluation = evaluate(ROOM, {"width": width}, "en")
    assert (evaluation.answer.results, evaluation.applies(ROOM.fields[2])) == ({"area": area}, has_pillars)


def test_a_rule_that_refuses_names_its_field_and_hides_what_depends_on_it():
    evaluation = evaluate(ROOM, {"width": "0"}, "en")
    assert (evaluation.errors, evaluation.applies(ROOM.fields[2])) == ({"width": Text.of("No width.")}, False)


def test_an_unreadable_input_hides_no_field():
    assert evaluate(ROOM, {"width": "wide"}, "en").applies(ROOM.fields[2])


@pytest.mark.parametrize("answer", [lambda area: None, lambda area, pillars, height: None])
def test_a_field_that_nothing_takes_or_an_argument_that_nothing_gives_is_refused(answer):
    with pytest.raises(ValueError, match="has fields"):
        declare(answer)


def test_a_module_stands_for_the_functions_that_it_defines():
    runs = declare(ROOM.answer, [movement, floor_area]).runs
    assert {function.__name__ for function in runs} == {"chase", "kmh", "kmh_range", "floor_area"}


def test_one_die_takes_one_of_its_faces():
    die = RolledDice.one_die("roll", Text.of("The d{faces}"), 12)
    assert (die.label.en, die.minimum, die.maximum, die.longest) == ("The d12", 1, 12, 1)
