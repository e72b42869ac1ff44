"""Each way in which some of a question's words could fill one of a calculator's inputs, and how likely that is.

A clue's score is about 1 for each word or figure that it accounts for well.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rules_core.languages import Language
from rules_core.text import Text
from site_calculators.questions.subjects import Names, Slot, Subject, Value
from site_calculators.questions.tokens import Token
from site_calculators.questions.vocabulary import LOOKALIKE, Meanings, Vocabulary
from site_calculators.questions.words import NEGATIONS, Phrase

_REACH = 3
"""How far apart, in words that count, the parts of one name may stand."""
WHOLE = 0.7
"""A name is whole if the trust in its words averages more than this."""


class Clue(NamedTuple):
    """`at` is the place of its value, and `places` has all the tokens that it takes."""

    slot: Slot
    inputs: Mapping[str, str]
    at: int
    places: frozenset[int]
    score: float
    is_figure: bool = False
    is_named: bool = False
    """The question says which input it is for."""
    value: Value | None = None
    remark: Text | None = None
    is_whole: bool = True
    """False if it only has a part of its value's name."""


class Question(NamedTuple):
    tokens: Sequence[Token]
    meanings: Sequence[Meanings]
    lang: Language
    vocabulary: Vocabulary

    def trust(self, at: int, words: set[str] | Mapping[str, object]) -> float:
        return max((trust for word, trust in self.meanings[at].items() if word in words), default=0)

    def beside(self, at: int, step: int) -> Iterator[int]:
        """The words on one side, as far as a pause or another figure."""
        counted = 0
        while counted < _REACH and 0 <= (at := at + step) < len(self.tokens) and self.tokens[at].kind == "word":
            counted += not self.tokens[at].is_minor
            yield at

    def near(self, at: int) -> list[int]:
        """The nearest first."""
        return sorted([at, *self.beside(at, -1), *self.beside(at, 1)], key=lambda place: abs(place - at - 0.1))

    def find(self, name: Phrase, places: Sequence[int]) -> dict[int, float]:
        """The trust in each of these places that has one of a name's words."""
        found: dict[int, float] = {}
        for word in name:
            held = [place for place in places if word in self.meanings[place] and place not in found]
            if held:
                place = max(held, key=lambda place: self.meanings[place][word])
                found[place] = self.meanings[place][word]
        return found

    def spell(self, names: Names, places: Sequence[int]) -> tuple[dict[int, float], float]:
        """The trust in each place that is part of one of these names, and how much of the best name is there."""
        trusts: dict[int, float] = {}
        whole = 0.0
        for position, name in enumerate((*names.own, *names.synonyms)):
            found = self.find(name, places)
            is_only_a_negation = all(self.tokens[place].stem in NEGATIONS for place in found)
            if not is_only_a_negation and (position < len(names.own) or len(found) == len(name)):
                whole = max(whole, sum(found.values()) / len(name))
                trusts |= {place: max(trust, trusts.get(place, 0)) for place, trust in found.items()}
        return trusts, whole


def with_labels(question: Question, subject: Subject, clue: Clue) -> Iterator[Clue]:
    """The same clue, with the words before or after it that name its input."""
    slot, tokens, sides = clue.slot, question.tokens, []
    for edge, step, sided in ((min(clue.places), -1, slot.before), (max(clue.places), 1, slot.after)):
        # A name's own words may stand around its label: "locked steel door".
        places = [place for place in question.beside(clue.at if clue.value else edge, step) if place not in clue.places]
        sides.append(tuple(place for place in places if question.trust(place, slot.words)))
        for place in places[:3]:
            if tokens[place].stem in sided:
                # For a row, it must outweigh the order in which the rows are named.
                yield clue._replace(
                    places=clue.places | {place}, score=clue.score + (2.2 if clue.value else 1), is_named=True
                )
                # In "300 m ahead of the tank", the word also names the gap.
                if clue.value and subject.labels[tokens[place].stem]:
                    yield clue._replace(score=clue.score + 1.2, is_named=True)
            if not tokens[place].is_minor:
                break
    before, after = sides
    for label in dict.fromkeys((before[:1], before[:2], before, after[:1], after[:2], after, before[:1] + after[:1])):
        if label and (worth := _label_worth(question, subject, clue, label)) > 0:
            yield clue._replace(places=clue.places.union(label), score=clue.score + worth, is_named=True)


def _label_worth(question: Question, subject: Subject, clue: Clue, label: Sequence[int]) -> float:
    slot, tokens, taken = clue.slot, question.tokens, clue.places.union(label)
    trusts, whole = question.spell(slot.names, label)
    between = [tokens[place] for place in range(min(taken), max(taken)) if place not in taken]
    is_spelled = clue.is_figure and not tokens[clue.at].is_figure
    if len(trusts) < len(label) or (between and (is_spelled or all(tokens[place].is_minor for place in label))):
        return 0
    # The "armes" of "deux armes" only look like armor.
    if is_spelled and min(trusts.values()) <= LOOKALIKE:
        return 0
    # "Un" is an article, unless a unit or something to count comes right after it.
    if is_spelled and tokens[clue.at].is_minor and (min(label) < clue.at or not (clue.is_named or slot.is_a_count)):
        return 0
    worth = sum(trusts.values()) * (0.55 + 0.45 * whole) - sum(0.12 if each.is_minor else 0.5 for each in between)
    if whole <= WHOLE:
        # Of the inputs that share a word, the one that the glossary explains is the usual one.
        sharers = min(
            subject.labels[word] for place in label for word in question.meanings[place] if word in slot.words
        )
        worth = worth * max(sharers, 1) ** -0.3 + 0.1 * (slot.field is not None and "term" in slot.field.options)
    is_glued = any(tokens[max(place, clue.at)].is_glued for place in label if abs(place - clue.at) == 1)
    return worth + 0.3 * is_glued + 0.15 * (clue.at - 1 in label)
