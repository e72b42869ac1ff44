"""The units that a question may put after a number, and what each is worth in an input's own."""

from collections.abc import Mapping

from rules_core.text import wordings
from site_calculators.fields import Field
from site_calculators.questions.words import stem

_IMPERIAL = {'in inch inche pouce po "': 0.0254, "ft foot feet pied": 0.3048, "yd yard": 0.9144}
# For each kind of measure, what the spellings of each unit are worth.
_MEASURES = (
    {
        "mm millimetre millimeter": 0.001,
        "cm centimetre centimeter": 0.01,
        "m metre meter": 1,
        "km kilometre kilometer": 1000,
        **_IMPERIAL,
    },
    {"km/h kmh kph km/hr kmph": 1, "mph": 1.609344, "m/s": 3.6},
    {"s sec second seconde": 1, "min minute": 60},
)
_SPELLINGS = {name: (measure, names) for measure in _MEASURES for names in measure for name in names.split()}
_ALSO_WORDS = frozenset({"in", "s", "second", "min", "pied", "foot"})


def is_unit(word: str) -> bool:
    """Whether a number that it follows can only be a measure."""
    return "/" in word or (word in _SPELLINGS and word not in _ALSO_WORDS)


def units_of(field: Field) -> Mapping[str, float]:
    own = field.options.get("unit")
    declared = {**field.options.get("other_units", {}), **dict.fromkeys(wordings(own) if own else (), 1)}
    units: dict[str, float] = {}
    for name, worth in declared.items():
        if stem(name) in _SPELLINGS:
            measure, names = _SPELLINGS[stem(name)]
            # A game's own inch also scales feet and yards, but not metric units.
            kin = [group for group in measure if (group in _IMPERIAL) == (names in _IMPERIAL)]
            worths = {
                each: (group, worth * size / measure[names])
                for group, size in measure.items()
                for each in group.split()
            }
            units |= {each: size for each, (group, size) in worths.items() if group in kin or each not in units}
    for name, worth in declared.items():
        above, slash, below = stem(name).partition("/")
        spellings = _SPELLINGS[stem(name)][1].split() if stem(name) in _SPELLINGS else [stem(name)]
        if slash and stem(name) not in _SPELLINGS:
            # A speed in "m/turn" is also written "m/t", "mpt", or in plain meters.
            spellings += [
                f"{above}/{below[:1]}",
                f"{above}p{below[:1]}",
                *_SPELLINGS.get(above, ({}, above))[1].split(),
            ]
        units |= dict.fromkeys(spellings, worth)
    return units
