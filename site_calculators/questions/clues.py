"""Each way in which some of a question's words could fill one of a calculator's inputs, and how likely that is.

A clue's score is about 1 for each word or figure that it accounts for well.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from math import log
from typing import NamedTuple

from rules_core.dice.notation import read_expression
from rules_core.dice.terms import Pool, pools_of
from rules_core.errors import InputError
from rules_core.formats import Language
from rules_core.parsing import parse_number
from rules_core.text import Text
from site_calculators.fields import DiceField, Field, Integer, IntegerList, Number, RolledDice, YesNo, link_text
from site_calculators.questions.subjects import Names, Slot, Subject, Value
from site_calculators.questions.tokens import Token
from site_calculators.questions.units import is_unit
from site_calculators.questions.vocabulary import Meanings, Vocabulary
from site_calculators.questions.words import NEGATIONS, NEGATIVE_PREFIXES, Phrase, stem

_REACH = 3
"""How far apart, in words that count, the parts of one name may stand."""
_WHOLE = 0.7
"""A name is whole if the trust in its words averages more than this."""
_MOST_VALUES = 24
_MOST_USERS_OF_A_RARE_WORD = 2
_SMALLEST_TEST_DIE = 20
_HIGHEST_MODIFIER = 10
_CONVERTED = Text(fr="{typed} {unit}, soit {value} {own}.", en="{typed} {unit} is {value} {own}.")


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
            if found and (position < len(names.own) or len(found) == len(name)):
                whole = max(whole, sum(found.values()) / len(name))
                trusts |= {place: max(trust, trusts.get(place, 0)) for place, trust in found.items()}
        return trusts, whole


def figure_clues(question: Question, subject: Subject, at: int) -> Iterator[Clue]:
    for position, slot in enumerate(subject.slots):
        for clue in _figures(question, slot, at) if slot.field else ():
            # All else being equal, a figure goes to the first input that can take it.
            clue = clue._replace(score=clue.score - 0.02 * position - 0.2 * min(subject.ranks.get(slot.key, 0), 2))
            labelled = list(_with_labels(question, subject, clue))
            yield from (each._replace(score=each.score + max(0.9 - clue.score, 0) * 0.8) for each in labelled)
            if question.tokens[at].is_figure and not isinstance(slot.field, RolledDice):
                yield clue._replace(score=clue.score - 0.8 * (not clue.is_named and _counts_something(question, at)))


def _counts_something(question: Question, at: int) -> bool:
    """In "2 passengers", the number is not free for any input."""
    number, after = question.tokens[at], question.tokens[at + 1 : at + 2]
    return len(number.text) == 1 and any(each.text.endswith("s") and not each.stem.endswith("s") for each in after)


def _figures(question: Question, slot: Slot, at: int) -> Iterator[Clue]:
    """The figure alone, or with its unit."""
    field, tokens = slot.field, question.tokens
    assert field
    token, after = tokens[at], tokens[at + 1] if at + 1 < len(tokens) else None

    def clue(text: str, score: float, *more: int, is_named: bool = False, remark: Text | None = None) -> list[Clue]:
        if doubt := field.options["doubt"](text) if "doubt" in field.options else None:
            text, remark = link_text(doubt.value), doubt.why
        try:
            value = field.parse(text, question.lang, question.vocabulary.house)
        except InputError:
            return []
        if isinstance(field, Number) and not isinstance(field, IntegerList):
            score += _plausibility(field, value, is_signed=token.text[0] in "+-") + 0.2 * (doubt is not None)
        return [Clue(slot, {field.name: text}, at, frozenset([at, *more]), score, True, is_named, remark=remark)]

    if field.kind in ("boolean", "choice", "row"):
        return
    if token.kind == "dice":
        pools = list(pools_of(term := read_expression(token.text).term))
        if not isinstance(field, Number):
            is_a_test = (
                isinstance(field, DiceField)
                and len(pools) == pools[0].number == 1
                and len(pools[0].faces) >= _SMALLEST_TEST_DIE
            )
            yield from clue(token.text, 0.2 if is_a_test else 0.9 if field.default is not None else 0.6)
        elif isinstance(term, Pool) and term.is_plain and f"d{len(term.faces)}" in slot.words:
            yield from clue(str(term.number), 0.5, is_named=True)
    elif isinstance(field, IntegerList):
        run = [at]
        for place in range(at + 1, len(tokens)):
            if tokens[place].kind != "number" and not tokens[place].is_minor:
                break
            run += [place] * (tokens[place].kind == "number")
        for length in range(1, len(run) + 1) if token.kind == "number" else ():
            yield from clue(",".join(tokens[place].text for place in run[:length]), 0.5 * length - 0.9, *run[1:length])
    elif after and after.stem in slot.units and isinstance(field, Number):
        with suppress(InputError):
            typed = parse_number(token.number or "", question.lang)
            worth = slot.units[after.stem]
            value = round(typed * worth) if isinstance(field, Integer) and worth != 1 else round(typed * worth, 2)
            remark = _CONVERTED.format(typed=typed, unit=after.text, value=value, own=field.options.get("unit", ""))
            # Plain meters are more likely a distance than a speed.
            is_cut_short = (
                "/" in field.options.get("unit", Text.verbatim("")).en and worth == 1 and "/" not in after.stem
            )
            yield from clue(
                link_text(value),
                1.0 if is_cut_short else 1.5,
                at + 1,
                is_named=True,
                remark=remark if worth != 1 else None,
            )
    elif isinstance(field, Number | DiceField):
        if not (after and is_unit(after.stem)):
            yield from clue(
                token.number or "", 0 if isinstance(field, Number) else -0.1 if token.text[0] in "+-" else 0.3
            )
    elif token.kind == "number" and field.kind != "expression":
        # An author's own notation, such as a damage code, may go on with a word.
        yield from clue(token.text, 0.2)
        for place in list(question.beside(at, 1))[:2]:
            if place == at + 1 or not tokens[place].is_minor:
                score = 1.9 if tokens[place].is_glued else 1.5
                yield from clue(f"{token.text}{tokens[place].text}", score, place, is_named=True)


def _plausibility(field: Number, value: float, *, is_signed: bool) -> float:
    """An input whose default is nothing is seldom what a bare number is for. Others expect about their default."""
    is_a_modifier = (
        field.minimum < 0 and abs(field.default if isinstance(field.default, int | float) else 0) < _HIGHEST_MODIFIER
    )
    sign = (0.4 if is_signed else -0.2) if is_a_modifier else -0.4 * (is_signed and field.minimum >= 0)
    if not isinstance(field.default, int | float) or not field.default:
        return sign - 0.1
    return sign + max(0.6 - 0.2 * abs(log((abs(value) + 1) / (abs(field.default) + 1))), 0)


def _with_labels(question: Question, subject: Subject, clue: Clue) -> Iterator[Clue]:
    """The same clue, with the words before or after it that name its input."""
    slot, sides = clue.slot, []
    for edge, step, sided in ((min(clue.places), -1, slot.before), (max(clue.places), 1, slot.after)):
        places = list(question.beside(edge, step))
        if clue.value:
            # A name's own words may stand around its label: "locked steel door".
            places = [place for place in question.beside(clue.at, step) if place not in clue.places]
        sides.append([place for place in places if question.trust(place, slot.words)])
        for place in places[:2]:
            if question.tokens[place].stem in sided:
                yield clue._replace(
                    places=clue.places | {place}, score=clue.score + (2.2 if clue.value else 1), is_named=True
                )
            if not question.tokens[place].is_minor:
                break
    before, after = sides
    for label in dict.fromkeys(
        map(tuple, (before[:1], before[:2], before, after[:1], after[:2], after, before[:1] + after[:1]))
    ):
        trusts, whole = question.spell(slot.names, label) if label else ({}, 0)
        if not trusts or len(trusts) < len(label):
            continue
        taken = clue.places.union(trusts)
        between = [question.tokens[place] for place in range(min(taken), max(taken)) if place not in taken]
        if between and all(question.tokens[place].is_minor for place in trusts):
            continue
        # Spelled out, a number may be an article: only the word right after it makes it a figure.
        if (
            clue.is_figure
            and not question.tokens[clue.at].is_figure
            and (between or (question.tokens[clue.at].is_minor and min(trusts) < clue.at))
        ):
            continue
        nearest = min(trusts, key=lambda place: abs(place - clue.at))
        sharers = min(
            max(subject.labels[word], 1) for place in trusts for word in question.meanings[place] if word in slot.words
        )
        worth = sum(trusts.values()) * (0.55 + 0.45 * whole) * (1 if whole > _WHOLE else sharers**-0.3)
        worth -= sum(0.12 if token.is_minor else 0.5 for token in between)
        worth += 0.3 * question.tokens[max(nearest, clue.at)].is_glued * (abs(nearest - clue.at) == 1) + 0.15 * (
            nearest < clue.at
        )
        # Of two inputs that share a word, the one that the glossary explains is the usual one.
        worth += 0.1 * (whole <= _WHOLE and slot.field is not None and "term" in slot.field.options)
        if worth > 0:
            yield clue._replace(places=taken, score=clue.score + worth, is_named=True)


def value_clues(question: Question, subject: Subject, slot: Slot) -> Iterator[Clue]:
    """Rows, choices and yes-or-no inputs, which a question names in words."""
    anchors: dict[int, list[int]] = {}
    trusts: Counter[int] = Counter()
    for at, meanings in enumerate(question.meanings):
        for position in dict.fromkeys(each for word in meanings for each in slot.by_word.get(word, ())):
            anchors.setdefault(position, []).append(at)
            trusts[position] += 1
    for position, _ in trusts.most_common(_MOST_VALUES):
        found = (
            each
            for at in anchors[position]
            for each in _named_value(question, subject, slot, slot.values[position], at)
        )
        for clue in {each.places: each for each in sorted(found, key=lambda each: each.score)}.values():
            if isinstance(slot.field, YesNo):
                yield from () if _is_the_verb(question, subject, clue) else [_negated(question, clue)]
                continue
            yield from _with_labels(question, subject, clue)
            if any(not question.tokens[place].is_minor for place in clue.places):
                yield clue
    if isinstance(slot.field, YesNo):
        yield from _negative_words(question, slot)


def _named_value(question: Question, subject: Subject, slot: Slot, value: Value, at: int) -> Iterator[Clue]:
    """With the words that run on from this place, then with those that stand a little apart: "steel locked door"."""
    tokens, words = question.tokens, value.names.words
    run = [at]
    for step in (-1, 1):
        place = at + step
        # A name may hold a number: "Guard 2".
        while 0 <= place < len(tokens) and (question.trust(place, words) or tokens[place].is_minor):
            run.append(place)
            place += step
    for places in (sorted(run, key=lambda place: abs(place - at - 0.1)), question.near(at)):
        spellings = [question.spell(Names([name]), places) for name in value.names.own]
        spellings += [question.spell(Names(synonyms=[name]), places) for name in value.names.synonyms]
        # A choice may be named by several of its parts: "aimed shot, prone".
        spellings += [] if value.is_row else [question.spell(value.names, places)]
        for trusts, whole in spellings:
            if at in trusts and (whole > _WHOLE or _has_telling_word(question, subject, slot, value, trusts)):
                free = [place for place in places if place not in trusts]
                trusts = trusts | question.find(value.names.extra, free)
                if any(tokens[place].kind == "word" for place in trusts):
                    yield Clue(
                        slot,
                        value.inputs,
                        min(trusts),
                        frozenset(trusts),
                        _worth(question, subject, slot, value, trusts, whole),
                        value=value,
                        is_whole=whole > _WHOLE or value.is_readers,
                    )


def _has_telling_word(question: Question, subject: Subject, slot: Slot, value: Value, places: Iterable[int]) -> bool:
    """A part of a name only stands for it by a word that means nothing else here."""
    own = value.names.words
    telling = [
        at for at in places if not question.tokens[at].is_minor and question.tokens[at].stem not in subject.verbs
    ]
    for word, trust in (pair for at in telling for pair in question.meanings[at].items()):
        is_a_label = subject.labels[word] > (word in slot.words and isinstance(slot.field, YesNo))
        is_rare = trust == 1 and question.vocabulary.users[word] <= _MOST_USERS_OF_A_RARE_WORD
        if word in own and (value.is_row or (is_rare and not is_a_label)):
            return True
    return False


def _worth(
    question: Question, subject: Subject, slot: Slot, value: Value, trusts: Mapping[int, float], whole: float
) -> float:
    # A verb that names the calculator says little of the row.
    worth = sum(
        trust * (0.5 if len(trusts) > 2 and question.trust(at, subject.verbs) == 1 else 1)
        for at, trust in trusts.items()
    )
    between = sum(not question.tokens[at].is_minor for at in range(min(trusts), max(trusts)) if at not in trusts)
    is_optional = value.is_row and slot.field is not None and slot.field.default is None
    return 0.9 * worth + 0.4 * whole - 0.35 * between - 0.05 * value.rank - 0.2 * (not value.is_row) - 0.9 * is_optional


def _is_the_verb(question: Question, subject: Subject, clue: Clue) -> bool:
    """In "break the door", it is not yet broken."""
    token = question.tokens[clue.at]
    is_exact = clue.at > 0 and (token.stem in clue.slot.words or token.stem.endswith("ee"))
    return len(clue.places) == 1 and not is_exact and question.trust(clue.at, subject.verbs) > 0


def _negated(question: Question, clue: Clue) -> Clue:
    first = min(clue.places)
    before = [place for place in question.beside(first, -1) if not question.tokens[place].is_minor][:1]
    for place in (*before, *(place for place in range(first, max(clue.places)) if place not in clue.places)):
        if question.tokens[place].stem in NEGATIONS:
            return clue._replace(
                inputs=dict.fromkeys(clue.inputs, "false"), places=clue.places | {place}, score=clue.score + 1
            )
    return clue


def _negative_words(question: Question, slot: Slot) -> Iterator[Clue]:
    """Such as "unbelted"."""
    field: Field | None = slot.field
    for at, token in enumerate(question.tokens):
        rests = (stem(token.stem.removeprefix(prefix)) for prefix in NEGATIVE_PREFIXES if token.stem.startswith(prefix))
        if (
            field
            and not question.vocabulary.users[token.stem]
            and any(len(rest) > 4 and rest in slot.words for rest in rests)
        ):
            yield Clue(slot, {field.name: "false"}, at, frozenset([at]), 1.1, value=slot.values[0])
