"""What a rule set declares to follow something in play. Only a set-up and events are stored, never a state."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rules_core.declarations import Declaration
from rules_core.dice import Roller
from rules_core.tables import Row, Table
from rules_core.text import Text
from site_calculators.answer import Comparison, Figure, NextStep, ThrownDice
from site_calculators.charts import Chart, Tone
from site_calculators.fields import Field, RowInputs, Values, inputs_from_row

Inputs = Mapping[str, object]

SET_FACTS = ".set"
"""An action that every participant has, for an `Effect`. Its inputs are new values for some of its facts."""


class Boxes(NamedTuple):
    """A row of boxes, the first `filled` of them ticked. `marks` labels some, counting from 1."""

    title: Text
    filled: int
    total: int
    marks: Mapping[int, Text]
    tone: Tone = "neutral"


class Status(NamedTuple):
    """A state at a glance. `subject` names a participant that the reader did not; `links` open calculators on it.

    Its row in a fight shows `speed`, and `brief` or else the verdict.
    """

    subject: Text
    verdict: Text
    tone: Tone = "neutral"
    figures: Sequence[Figure] = ()
    exhibits: Sequence[Boxes | Chart | Comparison] = ()
    links: Sequence[NextStep] = ()
    brief: Text | None = None
    speed: Text | None = None


class Outcome(NamedTuple):
    """The state after an action, and its line in the log."""

    state: Any
    log: Text
    dice: ThrownDice | None = None


class Action(NamedTuple):
    """Something that can happen. `apply` takes the state and one argument per field, and may raise `InputError`.

    - A field whose default is None starts empty and must be filled, unless it is `carried`.
    - `when`: whether the state allows the action. With no field to show, it takes one tap.
    - `shown`: whether the card has its button. Without one, it can still be an answer's `Effect`.
    - `roll`: throws the dice for these inputs, and returns the `carried` inputs that keep what they showed.
    - `remembers`: the fields that open on the value that they last had.
    - `submit`: the words on its form's button.
    """

    id: str
    label: Text
    apply: Callable[..., Outcome]
    fields: Sequence[Field] = ()
    when: Callable[[Any], bool] = lambda state: True
    shown: Callable[[Any], bool] = lambda state: True
    roll: Callable[[Values, Roller], Inputs] | None = None
    remembers: Sequence[str] = ()
    submit: Text = Text(fr="Appliquer", en="Apply")

    @classmethod
    def without_button(cls, id: str, apply: Callable[..., Outcome], *fields: Field) -> "Action":
        """One that only happens as an answer's `Effect`."""
        return cls(id, Text.verbatim(id), apply, fields, shown=lambda state: False)


class Event(NamedTuple):
    action: str
    inputs: Inputs


class Recording(NamedTuple):
    """How the answer of a calculator that has no roles is recorded.

    - `event` takes a tracker's state, the calculator's inputs and its results by name. It returns
      None if the answer is not about that tracker, or has nothing to record yet.
    - `setup` takes the calculator's inputs, and gives those of a new tracker.
    """

    calculator: str
    event: Callable[[Any, Values, Values], Event | None]
    setup: Callable[[Values], Inputs]


@dataclass(frozen=True, eq=False)
class Tracker(Declaration):
    """A kind of participant. `start` takes one argument per field and gives the first state, which `status` words.

    The attributes of its state are its facts, which calculators read through their roles. None is "not known".

    - `facts`: a field for each fact that can be edited, or learned from what is typed in a calculator.
    - `learn` gives the state once one of those facts has a new value.
    - `owed` gives the tests that a state still owes: a `NextStep`, or a `Text` if its own actions settle it.
    - `new_turn` gives the state at the start of a turn.
    - `from_rows`: how a table's row gives its fields. The rows of a `RowChoice` among them already do.
      With `vars`, each field takes the column of the same name.
    - `riders`: the kind of those who can be aboard. `leads` says whether they wait for it in a turn's first pass.

    The ids of a tracker and its actions, and the names of their fields, are stored on readers' devices.
    """

    id: str
    title: Text
    fields: Sequence[Field]
    start: Callable[..., Any]
    status: Callable[[Any], Status]
    actions: Sequence[Action]
    recordings: Sequence[Recording] = ()
    facts: Sequence[Field] = ()
    learn: Callable[[Any, str, Any], Any] = lambda state, name, value: replace(state, **{name: value})
    owed: Callable[[Any], Iterable[NextStep | Text]] = lambda state: ()
    new_turn: Callable[[Any], Any] = lambda state: state
    from_rows: Mapping[Table[Any], RowInputs] = field(default_factory=dict)
    riders: "Tracker | None" = None
    leads: Callable[[Any], bool] = lambda state: False

    def inputs_for(self, table: Table[Any], row: Row) -> Inputs | None:
        """The set-up that a table's row gives, or None if it is no such participant."""
        given = inputs_from_row(self.from_rows, self.fields, table, row)
        names = [*(field.name for field in self.fields), "initiative"]
        return given and {name: value for name, value in given.items() if name in names}

    def role(self, label: Text, *same: str, fits: Callable[[Any], bool] = lambda state: True, **renamed: str) -> "Role":
        """A part in a calculator. It supplies the inputs in `same` from the facts of the same name.

        Each other keyword is an input, and its value the fact that supplies it. `fits` leaves out the states that
        cannot play it.
        """
        return Role(label, self, {**dict(zip(same, same, strict=True)), **renamed}, fits)


class Role(NamedTuple):
    """`supplies` names, for each input, the fact that gives it."""

    label: Text
    tracker: Tracker
    supplies: Mapping[str, str]
    fits: Callable[[Any], bool]


class StandIn(NamedTuple):
    """A participant that only a run knows. `label` is its role's; with `is_aboard`, it rides in the run's first."""

    tracker: Tracker
    label: Text
    state: Any
    is_aboard: bool = False


@dataclass(frozen=True)
class Opening:
    """The value of an input that holds a whole chain's memory, as `typed`. The run starts from these stand-ins."""

    typed: str
    stand_ins: Sequence[StandIn]

    def __str__(self) -> str:
        return self.typed
