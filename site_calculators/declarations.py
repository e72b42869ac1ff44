"""What a rule set declares for its readers: calculators and stat blocks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import FunctionType, ModuleType
from typing import Any

from rules_core.declarations import Declaration
from rules_core.house_rules import NO_HOUSE_RULES
from rules_core.tables import Row, Table
from rules_core.text import Text
from site_calculators.answer import Answer
from site_calculators.charts import Chart
from site_calculators.computed import Rules, parameters, reading_computed
from site_calculators.fields import Field, RowInputs, inputs_from_row, link_text
from site_calculators.screen.declarations import Role, Tracker

LINK_PARAMETERS = ("calc", "from", "house", "seed")
"""Names that a permalink keeps for itself."""


@dataclass(frozen=True, eq=False)
class Calculator(Declaration):
    id: str
    title: Text
    rule: str
    runs: Sequence[Callable[..., object]]
    fields: Sequence[Field]
    from_rows: Mapping[Table[Any], RowInputs]
    answer: Callable[..., Answer]
    arguments: frozenset[str]
    roles: Mapping[str, Role]
    computed: Rules
    synonyms: Sequence[str]

    def inputs_for(self, table: Table[Any], row: Row) -> Mapping[str, object] | None:
        """The inputs with which a table's row opens this calculator, or None if it does not."""
        own = inputs_from_row(self.from_rows, self.fields, table, row)
        if own is not None or any(source.id == table.id for source in self.from_rows):
            return own
        for name, role in self.roles.items():
            if any(source.id == table.id for source in role.tracker.from_rows):
                return self.inputs_as(name, table, row) or None
        return None

    def inputs_as(self, role: str, table: Table[Any], row: Row) -> dict[str, object]:
        """The inputs that a participant made from this row would supply in a role."""
        return _supplied(self.roles[role], self.roles[role].tracker.inputs_for(table, row) or {})


@cache
def _defaults(tracker: Tracker) -> dict[str, object]:
    """As `start` takes them: a row for its key, and dice for their text."""
    given = {field: link_text(field.default) for field in tracker.fields}
    return {field.name: field.parse(text, "en", NO_HOUSE_RULES) if text else None for field, text in given.items()}


def _supplied(role: Role, setup: Mapping[str, object]) -> dict[str, object]:
    """What a participant with this set-up would supply, and that a participant with none would not."""
    defaults = _defaults(role.tracker)
    blank = role.tracker.start(**defaults)
    state = role.tracker.start(**{name: setup.get(name, default) for name, default in defaults.items()})
    facts = {name: fact for name, fact in role.supplies.items() if getattr(state, fact) != getattr(blank, fact)}
    return {name: getattr(state, fact) for name, fact in facts.items() if role.fits(state)}


def calculator(
    id: str,
    *,
    title: Text,
    rule: str,
    runs: Sequence[Callable[..., object] | ModuleType],
    fields: Sequence[Field],
    from_rows: Mapping[Table[Any], RowInputs] | None = None,
    roles: Mapping[str, Role] | None = None,
    computed: Rules | None = None,
    synonyms: Sequence[str] = (),
) -> Callable[[Callable[..., Answer]], Calculator]:
    """Declare a calculator over a function that takes one argument per field and words the answer.

    The function may also take `house`, the `HouseRules` in play, to read other tables itself.
    It refuses a combination of inputs by raising `InputError` with the field at fault.

    - `rule`: the id of the heading that states the rule.
    - `runs`: the rule's functions, which "Show the Python" unfolds. A module stands for its public functions.
    - `from_rows`: how rows of other tables open it. Rows of its fields' tables already do.
    - `roles`: who takes part, by name, the one who acts first. `Tracker.role` makes each.
    - `computed`: for an argument that is no field, the function or dataclass that gives it. That one receives the
      inputs and the other computed values that it names, which the calculator's function then need not take.
    - `synonyms`: what else a question may call it, beside its title and the terms of its rule.
    """

    def declare(answer: Callable[..., Answer]) -> Calculator:
        rules = computed or {}
        arguments = {name for each in (answer, *rules.values()) for name in parameters(each)}
        names = [field.name for field in fields]
        if reserved := set(names) & set(LINK_PARAMETERS):
            raise ValueError(f"Calculator {id!r} cannot name a field {sorted(reserved)}: links use that name")
        known = frozenset([*names, *rules, "house"])
        taken = [field.name for field in fields if field.name in arguments or not field.options.get("carried")]
        if sorted(taken) != sorted(arguments & set(names)) or not known.issuperset(parameters(answer)):
            raise ValueError(f"Calculator {id!r} has fields {sorted(names)} but arguments {sorted(arguments)}")
        for name, role in (roles or {}).items():
            if unknown := sorted(role.supplies.keys() - set(names)):
                raise ValueError(f"Role {name!r} of calculator {id!r} supplies {unknown}, which are not its fields")
        return Calculator(
            id,
            title,
            rule,
            runs=[function for each in runs for function in _functions(each)],
            fields=[reading_computed(field, rules, known) for field in fields],
            from_rows=from_rows or {},
            answer=answer,
            arguments=frozenset(parameters(answer)),
            roles=roles or {},
            computed=rules,
            synonyms=synonyms,
        )

    return declare


def _functions(source: Callable[..., object] | ModuleType) -> Iterator[Callable[..., object]]:
    if not isinstance(source, ModuleType):
        yield source
        return
    for name, value in vars(source).items():
        if isinstance(value, FunctionType) and value.__module__ == source.__name__ and not name.startswith("_"):
            yield value


@dataclass(frozen=True)
class StatBlock(Declaration):
    """A card for each row of the table with this id: its columns, and what `picture` draws of it.

    `pictured` names the columns that the picture shows in place of a figure. `extras` adds figures.
    """

    id: str
    picture: Callable[[Any], Chart] | None = None
    pictured: Sequence[str] = ()
    extras: Callable[[Any], Sequence[tuple[Text, Text]]] = lambda row: ()
