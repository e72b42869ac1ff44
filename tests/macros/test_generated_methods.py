"""Compiling ahead the methods that dataclasses write hides no failure."""

import pytest

from macros.errors import BuildError
from macros.runtime import generated


def test_a_module_that_cannot_be_imported_stops_the_build_and_is_named():
    with pytest.raises(BuildError, match="No module named 'absent_rule'"):
        generated.generated_by(["absent_rule"], dict, b"")


def test_a_library_that_has_changed_stops_the_build():
    with pytest.raises(ValueError, match=r"dataclasses\.py no longer holds"):
        generated.with_lookups(dict.fromkeys(generated.GENERATORS, b"pass"))
