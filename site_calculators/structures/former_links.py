"""The hidden inputs in which older links to forcing carry an object's figures, and the weapon that struck it."""

from site_calculators.structures import shared

OF_THE_OBJECT = (shared.HARDNESS, shared.HIT_POINTS, shared.LOST_HP, *shared.VULNERABILITIES)
FIELDS = [field.but(default=None, carried=True) for field in (*OF_THE_OBJECT, shared.DAMAGE)]
OBJECT_FACTS = [field.name for field in OF_THE_OBJECT]
