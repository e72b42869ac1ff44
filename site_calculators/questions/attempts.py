"""Reading a question as one calculator's: the set of clues that accounts best for its words."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rules_core.text import Text, wordings
from site_calculators.declarations import Calculator
from site_calculators.evaluation import is_shown, readable
from site_calculators.questions.clues import Clue, Question
from site_calculators.questions.figure_clues import denial_clues, figure_clues, has_own_notation
from site_calculators.questions.subjects import Names, Slot, Subject, Value
from site_calculators.questions.value_clues import value_clues
from site_calculators.questions.words import NEGATIONS, phrase
from site_calculators.runs.casting import candidates
from site_calculators.screen.fight import Fight

_BEAM = 12

# What a token is worth when no clue takes it.
_UNUSED_FIGURE, _FOREIGN, _UNKNOWN, _IN_RULE_SET, _IN_CALCULATOR, _IN_TOPIC = -1.3, -0.6, -0.35, -0.05, 0.2, 0.45
_OTHERS_NAME = -0.8
_TOPIC, _MOST_TOPIC_WORDS = 0.9, 3
_CLEAR_TOPIC = 0.45
_SURE = 0.75
_OUT_OF_ORDER = -0.5
_DOES_NOT_APPLY = -1.6
_ASSUMED, _MOST_ASSUMED = -0.16, 3
_EMPTY_ROLE = -0.2
_JUST_DICE = 0.7
"""A bonus for the dice roller, which wins unless another calculator uses the words around the dice."""


class Reading(NamedTuple):
    """`inputs` are those that the question gave. `unused` has the words and figures that filled none."""

    calculator: Calculator
    inputs: Mapping[str, str]
    cast: Mapping[str, str]
    remarks: Mapping[str, Text]
    """How an input was worked out from what was typed."""
    unused: Sequence[str]
    score: float


class _Partial(NamedTuple):
    gain: float = 0
    places: frozenset[int] = frozenset()
    clues: tuple[Clue, ...] = ()


class Attempt:
    """Reading a question as one calculator's."""

    def __init__(self, question: Question, subject: Subject, fight: Fight) -> None:
        self.question, self.subject = question, subject
        self.slots = [self._with_participants(slot, fight) for slot in subject.slots]
        self.names = {word for slot in self.slots if not slot.field for word in slot.by_word}
        self.topic = self._topic()
        self.unused_scores = [self._unused_score(at) for at in range(len(question.tokens))]
        known = (
            max(question.trust(at, subject.words), question.trust(at, self.names))
            for at, token in enumerate(question.tokens)
            if not token.is_minor
        )
        self.rough_score = sum(known) + sum(self.topic.values()) + 0.7 * self._takes_its_notations()

    def _with_participants(self, slot: Slot, fight: Fight) -> Slot:
        role = self.subject.calculator.roles.get(slot.key.removeprefix("role:")) if not slot.field else None
        people = candidates(fight, role) if role and fight.participants else []
        if not people:
            return slot
        values = [
            Value(Names(list(map(phrase, wordings(each.text)))), {}, True, -4 * bool(each.name), each.id)
            for each in people
        ]
        return Slot(slot.key, None, slot.names, [*values, *slot.values], slot.kind)

    def _takes_its_notations(self) -> int:
        """How many of the question's dice and codes, such as "9M", it has an input for."""
        fields, tokens = [slot.field for slot in self.slots if slot.field], self.question.tokens
        dice = sum(token.kind == "dice" for token in tokens)
        codes = sum(a.kind == "number" and len(b.text) == 1 for a, b in pairwise(tokens))
        if self.subject.is_roller:
            return 3 * dice
        return dice * any(field.kind == "dice" for field in fields) + codes * any(map(has_own_notation, fields))

    def _topic(self) -> dict[int, float]:
        """How much each place says that the question is for this calculator, and not for another."""
        question = self.question
        weights: dict[int, float] = {}
        places = [at for at in range(len(question.tokens)) if question.trust(at, self.subject.topic_words)]
        for name, weight in self.subject.topics.items() if places else ():
            found = question.find(name, places)
            if len(found) == len(name) and not all(question.tokens[at].is_minor for at in found):
                share = weight / max(question.vocabulary.topic_users[name], 1) ** 0.6
                weights |= {at: max(trust * share, weights.get(at, 0)) for at, trust in found.items()}
        # The "chasse" of a fighter jet's French name is no chase.
        in_rows = [
            at for at in weights if any(question.tokens[at].stem in slot.by_word for slot in self.slots if slot.kind)
        ]
        return {
            at: weight
            for at, weight in weights.items()
            if at not in in_rows or question.tokens[at].stem in self.subject.topic_words
        }

    def _unused_score(self, at: int) -> float:
        question, token = self.question, self.question.tokens[at]
        if token.is_figure:
            return _UNUSED_FIGURE
        if token.is_minor or token.number or token.stem in NEGATIONS:
            return 0
        if at in self.topic and (self.topic[at] >= _CLEAR_TOPIC or not question.trust(at, self.subject.labels)):
            return _IN_TOPIC
        if question.trust(at, self.subject.words):
            return _IN_CALCULATOR
        if question.vocabulary.topic_users[(token.stem,)] == 1:
            return _OTHERS_NAME
        if question.trust(at, self.subject.context):
            return _IN_RULE_SET
        return _FOREIGN if question.trust(at, question.vocabulary.users) > 0.9 else _UNKNOWN

    def readings(self) -> Iterator[Reading]:
        question = self.question
        clues = [clue for slot in self.slots if slot.values for clue in value_clues(question, self.subject, slot)]
        for at, token in enumerate(question.tokens):
            clues += figure_clues(question, self.subject, at) if token.is_figure or token.number else ()
            clues += denial_clues(question, self.subject, at) if token.stem in NEGATIONS else ()
        beam = [_Partial()]
        for at in sorted({clue.at for clue in clues}):
            here = [
                (clue, clue.score - sum(self.unused_scores[place] for place in clue.places))
                for clue in clues
                if clue.at == at
            ]
            grown = [
                longer for partial in beam for clue, gain in here if (longer := self._extended(partial, clue, gain))
            ]
            beam = self._best([*beam, *grown])
        for partial in beam[: _BEAM // 2]:
            if reading := self._reading(partial):
                yield reading

    def _best(self, partials: list[_Partial]) -> list[_Partial]:
        distinct: dict[object, _Partial] = {}
        for partial in sorted(partials, key=lambda each: -each.gain):
            meant = tuple(
                (clue.slot.key, clue.value and clue.value.who, *clue.inputs.values()) for clue in partial.clues
            )
            distinct.setdefault((meant, max(partial.places, default=0)), partial)
            if len(distinct) == _BEAM:
                break
        return list(distinct.values())

    def _extended(self, partial: _Partial, clue: Clue, gain: float) -> _Partial | None:
        if not partial.places.isdisjoint(clue.places):
            return None
        slot, tokens = clue.slot, self.question.tokens
        for earlier in partial.clues:
            if earlier.slot is slot:
                return None
            kinds = {not each.is_named and tokens[each.at].kind for each in (clue, earlier)}
            are_bare = kinds in ({"number"}, {"dice"})
            are_alike = earlier.slot.kind == slot.kind and (slot.kind or are_bare)
            if are_alike and self.slots.index(earlier.slot) > self.slots.index(slot):
                gain += _OUT_OF_ORDER
        # Alone of its kind, a value is for the first slot that takes it.
        if slot.kind and not any(each.slot.kind == slot.kind for each in partial.clues):
            gain -= 0.2 * (next(each for each in self.slots if each.kind == slot.kind) is not slot)
        return _Partial(partial.gain + gain, partial.places | clue.places, (*partial.clues, clue))

    def _reading(self, partial: _Partial) -> Reading | None:
        question, calculator = self.question, self.subject.calculator
        # What is typed for an input replaces what a row brings to it.
        clues = sorted(partial.clues, key=lambda clue: clue.slot.field is not None)
        in_rows = {at for clue in clues if clue.value and clue.value.is_row for at in clue.places}
        topic = sorted(weight for at, weight in self.topic.items() if at not in in_rows)[-_MOST_TOPIC_WORDS:]
        score = sum(self.unused_scores) + _TOPIC * sum(topic) + partial.gain
        inputs = {name: text for clue in clues for name, text in clue.inputs.items()}
        inputs, hidden = self._applying(inputs, [clue.slot.field.name for clue in clues if clue.slot.field])
        score += _DOES_NOT_APPLY * hidden
        if not self._is_a_question(clues):
            return None
        if self.subject.is_roller:
            score += _JUST_DICE
        assumed = [
            field
            for field in calculator.fields
            if field.name not in inputs and field.default and field.kind not in ("boolean", "choice")
        ]
        score += (
            _ASSUMED * min(len(assumed), _MOST_ASSUMED) * (not any(clue.value and clue.value.who for clue in clues))
        )
        filled_roles = sum(not clue.slot.field for clue in clues)
        score += _EMPTY_ROLE * (len(calculator.roles) - filled_roles) * bool(filled_roles)
        unused = [
            token.text
            for at, token in enumerate(question.tokens)
            if at not in partial.places and self.unused_scores[at] <= _UNKNOWN
        ]
        cast = {clue.slot.key.removeprefix("role:"): clue.value.who for clue in clues if clue.value and clue.value.who}
        return Reading(
            calculator, inputs, cast, {clue.slot.key: clue.remark for clue in clues if clue.remark}, unused, score
        )

    def _applying(self, inputs: dict[str, str], named: Sequence[str]) -> tuple[dict[str, str], int]:
        """The inputs, and how many of those that were named the form would hide. One more choice may show them."""
        fields, question = self.subject.calculator.fields, self.question
        conditional = [field for field in fields if field.name in named and "when" in field.options]
        if not conditional:
            return inputs, 0
        values = readable(fields, inputs, question.lang, question.vocabulary.house)

        def hidden(values: Mapping[str, object]) -> int:
            return sum(not is_shown(field, values) for field in conditional)

        count = hidden(values)
        # Make the one choice that shows them: a hardness with no door selects "another object".
        for field in (
            field for field in fields if count and field.name not in inputs and field.kind in ("row", "choice")
        ):
            showing = [value for value in getattr(field, "labels", ()) if not hidden({**values, field.name: value})]
            if len(showing) == 1 and isinstance(showing[0], str):
                return {**inputs, field.name: showing[0]}, 0
        return inputs, count

    def _is_a_question(self, clues: Sequence[Clue]) -> bool:
        """A question needs figures, or rows or participants that supply them, and a sign of what they are for."""
        tokens = self.question.tokens
        figures = [clue for clue in clues if clue.is_figure]
        rows = [clue for clue in clues if clue.value and clue.value.is_row]
        # A word that names a row or an input says no more than that, unless it is the calculator's own name.
        taken = {
            at
            for clue in clues
            for at in clue.places
            if clue in rows or self.question.trust(at, self.subject.verbs) < _SURE
        }
        has_topic = any(weight >= _CLEAR_TOPIC and at not in taken for at, weight in self.topic.items())
        if self.subject.is_roller:
            rolled = [tokens[clue.at].text for clue in figures if clue.slot.key == "expression"]
            # In "the d20 system", a lone die is a word.
            return any(has_topic or len(clues) > 1 or not text[1:].isdecimal() for text in rolled)
        if not any(tokens[clue.at].is_figure for clue in figures):
            filled_roles = sum(not clue.slot.field for clue in rows)
            is_a_pair = len(rows) > 1 and len({clue.slot.kind for clue in rows}) == 1
            has_topic = has_topic or (is_a_pair and any(clue.is_named for clue in rows))
            is_spelled = any(tokens[clue.at].number != "1" for clue in figures)
            return (
                (has_topic and bool(filled_roles or is_a_pair or is_spelled))
                or (is_spelled and len(clues) > 1)
                or filled_roles > 1
            )
        # "At 0 HP" asks what the rule says.
        if [tokens[clue.at].text for clue in clues] == ["0"]:
            return False
        is_bare = all(not clue.is_named and tokens[clue.at].text.isdecimal() for clue in figures)
        if is_bare and len(clues) == 1:
            return any(self.question.trust(at, self.subject.verbs) >= _SURE for at in range(len(tokens)))
        signs = sum(clue.is_named or clue.value is not None for clue in clues)
        return (
            has_topic or any(clue.is_whole or not is_bare for clue in rows) or (signs > 0 and signs + len(figures) > 2)
        )
