"""Declaring fields."""

from rules_core import Text
from site_calculators import Integer


def test_a_variant_of_a_field_leaves_the_original_as_it_was():
    speed = Integer("speed", Text.of("Speed"), 30, maximum=200, term="speed")
    hidden = speed.but(default=None, carried=True)
    assert (hidden.default, hidden.maximum, hidden.options) == (None, 200, {"term": "speed", "carried": True})
    assert (speed.default, speed.options, speed.but(kept=True).default) == (30, {"term": "speed"}, 30)
