"""The hidden inputs in which older links to forcing carry an object's figures, and the weapon that struck it."""

from site_calculators.structures import inputs

_CARRIED = (inputs.HARDNESS, inputs.HIT_POINTS, inputs.LOST_HP, inputs.DAMAGE, *inputs.VULNERABILITIES)
FIELDS = [field.but(default=None, carried=True) for field in _CARRIED]
