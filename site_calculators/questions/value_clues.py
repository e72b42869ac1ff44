"""The rows, choices and yes-or-no inputs that a question names in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from site_calculators.fields import YesNo
from site_calculators.questions.clues import WHOLE, Clue, Question, with_labels
from site_calculators.questions.subjects import Names, Slot, Subject, Value
from site_calculators.questions.words import NEGATIONS, NEGATIVE_PREFIXES, root, stem

_MOST_VALUES = 24
_MOST_USERS_OF_A_RARE_WORD = 2


def value_clues(question: Question, subject: Subject, slot: Slot) -> Iterator[Clue]:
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
                yield from () if _is_the_verb(question, subject, clue) else [_negated(question, subject, clue)]
                continue
            yield from with_labels(question, subject, clue)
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
    # A choice's parts may be anywhere: "aimed shot +5, prone".
    anywhere = [] if value.is_row else [place for place, token in enumerate(tokens) if not token.is_minor]
    for places in filter(None, (sorted(run, key=lambda place: abs(place - at - 0.1)), question.near(at), anywhere)):
        spellings = [question.spell(Names([name]), places) for name in value.names.own]
        spellings += [question.spell(Names(synonyms=[name]), places) for name in value.names.synonyms]
        spellings += [] if value.is_row else [question.spell(value.names, places)]
        for trusts, whole in spellings:
            if at not in trusts or not any(tokens[place].kind == "word" for place in trusts):
                continue
            if whole > WHOLE or _has_distinctive_word(question, subject, slot, value, trusts):
                extra = question.find(value.names.extra, [place for place in places if place not in trusts])
                for each in (trusts, trusts | extra) if extra else [trusts]:
                    worth, is_whole = (
                        _worth(question, subject, slot, value, each, whole),
                        whole > WHOLE or value.is_readers,
                    )
                    yield Clue(slot, value.inputs, min(each), frozenset(each), worth, value=value, is_whole=is_whole)


def _has_distinctive_word(
    question: Question, subject: Subject, slot: Slot, value: Value, places: Iterable[int]
) -> bool:
    """A part of a name only stands for it by a word that means nothing else here."""
    own = value.names.words
    distinctive = [
        at for at in places if not question.tokens[at].is_minor and question.tokens[at].stem not in subject.verbs
    ]
    for word, trust in (pair for at in distinctive for pair in question.meanings[at].items()):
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
    # "Ram" is more likely the name of its own calculator than an option of this one.
    stems = [question.tokens[at].stem for at in trusts]
    if not value.is_row and all(
        question.vocabulary.topic_users[(each,)] and each not in subject.verbs for each in stems
    ):
        worth -= 0.7
    # A choice that only repeats the calculator's name adds nothing to it.
    if not value.is_row and subject.verbs.issuperset(stems):
        worth = 0.4
    is_optional = value.is_row and slot.field is not None and slot.field.default is None
    return (
        0.9 * worth
        + 0.4 * whole
        - 0.35 * (between if value.is_row else min(between, 1))
        - 0.05 * value.rank
        - 0.2 * (not value.is_row)
        - 0.9 * is_optional
    )


def _is_the_verb(question: Question, subject: Subject, clue: Clue) -> bool:
    """Whether the word is the question's verb: "break the door" does not set the input "broken"."""
    token = question.tokens[clue.at]
    is_exact = token.stem in clue.slot.words or token.stem.endswith("ee")
    is_an_order = clue.at == 0 and root(token.stem) in map(root, subject.verbs)
    return len(clue.places) == 1 and (is_an_order or not is_exact) and question.trust(clue.at, subject.verbs) > 0


def _negated(question: Question, subject: Subject, clue: Clue) -> Clue:
    first = min(clue.places)
    before = [place for place in question.beside(first, -1) if not question.tokens[place].is_minor]
    # "Not wearing belts" denies them, where "no armor, belted" does not.
    before = before[: 1 if before and question.trust(before[0], subject.words) else 2]
    for place in (*before, *(place for place in range(first, max(clue.places)) if place not in clue.places)):
        if question.tokens[place].stem in NEGATIONS:
            return clue._replace(
                inputs=dict.fromkeys(clue.inputs, "false"), places=clue.places | {place}, score=clue.score + 1
            )
    return clue


def _negative_words(question: Question, slot: Slot) -> Iterator[Clue]:
    """Such as "unbelted"."""
    field = slot.field
    for at, token in enumerate(question.tokens):
        rests = (stem(token.stem.removeprefix(prefix)) for prefix in NEGATIVE_PREFIXES if token.stem.startswith(prefix))
        if (
            field
            and not question.vocabulary.users[token.stem]
            and any(len(rest) > 4 and rest in slot.words for rest in rests)
        ):
            yield Clue(slot, {field.name: "false"}, at, frozenset([at]), 1.1, value=slot.values[0])
