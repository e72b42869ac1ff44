"""Arguments that a rule works out from a calculator's inputs, so that a long list of them is written once."""

from collections.abc import Callable, Mapping
from typing import Any

from rules_core.errors import InputError
from site_calculators.fields import Field, Values

Rules = Mapping[str, Callable[..., object]]


def parameters(rule: Callable[..., object]) -> tuple[str, ...]:
    """The names that a function, a dataclass or a named tuple takes."""
    if isinstance(rule, type):
        return tuple(getattr(rule, "__match_args__", ()))
    code = rule.__code__
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]


class Computed(dict[str, Any]):
    """Inputs, and what each rule makes of them once it is asked for. `names` are all that a rule can receive."""

    def __init__(self, values: Values, rules: Rules, names: frozenset[str]) -> None:
        super().__init__(values)
        self.rules = rules
        self.names = names

    def __missing__(self, name: str) -> object:
        rule = self.rules[name]
        self[name] = rule(**{each: self[each] for each in parameters(rule) if each in self.names})
        return self[name]


def reading_computed(field: Field, rules: Rules, names: frozenset[str]) -> Field:
    """The same field, whose `when` can also read computed values. It does not apply while a rule refuses its inputs."""
    if not rules or "when" not in field.options:
        return field

    def when(values: Values) -> bool:
        try:
            return bool(field.options["when"](Computed(values, rules, names)))
        except InputError:
            return False

    return field.but(when=when)
