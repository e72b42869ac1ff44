"""The hidden inputs in which older links to forcing carry an object's figures, and the weapon that struck it."""

from site_calculators.structures import shared

_CARRIED = (shared.HARDNESS, shared.HIT_POINTS, shared.LOST_HP, shared.DAMAGE, *shared.VULNERABILITIES)
FIELDS = [field.but(default=None, carried=True) for field in _CARRIED]
