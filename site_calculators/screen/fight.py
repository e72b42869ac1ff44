"""A fight at one moment: who is in it, and whose turn it is. A run also keeps its state in a `Fight`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from rules_core.dice import Dice
from rules_core.fights import Condition, order_of_play
from rules_core.house_rules import NO_HOUSE_RULES, HouseRules
from rules_core.text import Text
from site_calculators.screen.declarations import Tracker

STAND_IN = "~"
"""It starts the id of a participant that only a run knows: the vehicle of a chain, when nobody said which."""

Change = Mapping[str, Any]
"""One thing that happens, as it is stored: `who`, `action`, `inputs`, and the `rows` that those inputs name."""


class Participant(NamedTuple):
    id: str
    tracker: Tracker
    state: Any
    title: Text | None = None
    """What it is called when it has no name: its row's name, or a stand-in's role."""
    name: str = ""
    number: int | None = None
    rows: HouseRules = NO_HOUSE_RULES
    """The rows that it was made from, as they were then."""
    past: tuple[Change, ...] = ()
    """Its set-up and actions, if its tracker has no facts to edit."""
    initiative: Dice | None = None
    score: int | None = None
    conditions: tuple[Condition, ...] = ()
    note: str = ""
    aboard: str = ""
    has_left: bool = False
    assumed: frozenset[str] = frozenset()
    """The facts that a stand-in only has from a default."""

    @property
    def is_stand_in(self) -> bool:
        return self.id.startswith(STAND_IN)

    @property
    def text(self) -> Text:
        name = Text.verbatim(self.name) if self.name else self.title or self.tracker.status(self.state).subject
        return name if self.number is None else name + f"\u00a0{self.number}"


class Fight(NamedTuple):
    participants: Mapping[str, Participant] = MappingProxyType({})
    turn: int = 1
    initiative_pass: int = 1
    acting: str = ""
    """The id of whoever is acting. Empty means the first in the order."""
    kept: Mapping[str, str] = MappingProxyType({})
    """The last value of each input that is declared `kept`."""

    def with_participant(self, participant: Participant) -> "Fight":
        return self._replace(participants={**self.participants, participant.id: participant})

    @property
    def present(self) -> dict[str, Participant]:
        return {id: each for id, each in self.participants.items() if not each.has_left}

    def riders(self, carrier: str) -> list[Participant]:
        return [each for each in self.present.values() if each.aboard == carrier]

    @property
    def waiting(self) -> dict[str, str]:
        """Who must wait for whom, in the first pass of a turn."""
        present = self.present
        leaders = {id for id, each in present.items() if each.tracker.leads(each.state)}
        return {id: each.aboard for id, each in present.items() if each.aboard in leaders}

    @property
    def order(self) -> list[Participant]:
        scores = {id: each.score for id, each in self.present.items()}
        ids = order_of_play(scores, self.waiting if self.initiative_pass == 1 else {})
        return [self.participants[id] for id in ids]

    @property
    def whose_go(self) -> Participant | None:
        """None while nobody has an initiative."""
        order = self.order
        if not order or all(each.score is None for each in order):
            return None
        return self.present.get(self.acting, order[0])

    @property
    def up_next(self) -> Participant | None:
        order, acting = [each.id for each in self.order], self.whose_go
        later = order[order.index(acting.id) + 1 :] if acting else []
        return self.participants[later[0]] if later else None
