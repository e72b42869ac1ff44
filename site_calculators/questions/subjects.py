"""The words that point to a calculator, to each of its inputs and to their values, as its declarations give them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rules_core.declarations import Reminder, RuleSet, Term
from rules_core.house_rules import HouseRules
from rules_core.tables import Row, Table
from rules_core.text import Text, wordings
from site_calculators.catalog import Catalog
from site_calculators.declarations import Calculator
from site_calculators.evaluation import is_shown, readable
from site_calculators.fields import Choice, Field, FreeText, Number, RolledDice, YesNo, as_typed, link_text
from site_calculators.questions.units import is_unit, units_of
from site_calculators.questions.words import MINOR, Phrase, phrase
from site_calculators.row_fields import PickedInteger

PLACE_OF_VALUE = "…"
"""In an input's synonym, it says on which side the value stands: "against …", "… flees"."""

_ROLLED = ("rolled", "obtenu", "résultat", "result", "nat", "au dé", "on the die")
_ROLL_OF = ("jet …", "roll …", "fait …", "fais …", "d20 …")
_PLURAL = re.compile(r"\w[^\Ws]s\b")
_PARTS = re.compile(r"[,(:] ?|\)")


class Names(NamedTuple):
    """Some words of an `own` name are enough to mean it, where a synonym must be whole. `extra` words only confirm."""

    own: Sequence[Phrase] = ()
    synonyms: Sequence[Phrase] = ()
    extra: Phrase = ()

    @property
    def words(self) -> set[str]:
        return {word for name in (*self.own, *self.synonyms, self.extra) for word in name}


class Value(NamedTuple):
    """Something that a question can name in words. It gives `inputs` or, if it is in the fight, is `who`."""

    names: Names
    inputs: Mapping[str, str]
    is_row: bool = False
    rank: int = 0
    who: str = ""
    is_readers: bool = False
    """Whether it is a house row. One word of its name is then enough to mean it."""


class Slot:
    """An input, or a role that a row or a participant can fill."""

    def __init__(self, key: str, field: Field | None, names: Names, values: Sequence[Value], kind: object) -> None:
        self.key, self.field, self.names, self.values = key, field, names, values
        self.kind = kind
        """Among slots of one kind, a question that does not say which is which follows their order."""
        self.words = names.words
        self.units = units_of(field) if field else {}
        self.is_a_count = bool(field and _PLURAL.search(field.label.en))
        synonyms = _ROLL_OF if isinstance(field, RolledDice) else field.options.get("synonyms", ()) if field else ()
        sided = [each for each in synonyms if PLACE_OF_VALUE in each]
        self.before = {word for each in sided if each.endswith(PLACE_OF_VALUE) for word in phrase(each)}
        self.after = {word for each in sided if each.startswith(PLACE_OF_VALUE) for word in phrase(each)}
        self.by_word: dict[str, list[int]] = {}
        for position, value in enumerate(values):
            for word in set().union(*value.names.own, *value.names.synonyms):
                self.by_word.setdefault(word, []).append(position)


class Subject:
    """One calculator. `topics` are the names of what it is about, each with its weight."""

    def __init__(self, calculator: Calculator, catalog: Catalog, house: HouseRules, glossary: "Glossary") -> None:
        self.calculator = calculator
        self.is_roller = not catalog.rule_set_of(Calculator, calculator.id)
        self.context = glossary.words
        fields = [field for field in calculator.fields if is_asked(field)]
        self.slots = [_input_slot(field, house, glossary) for field in fields]
        self.slots += _role_slots(calculator, catalog, house)
        defaults = readable(calculator.fields, {}, "en", house)
        figures = [f.name for f in fields if f.default and not isinstance(f, Choice | YesNo) and is_shown(f, defaults)]
        self.ranks = {name: rank for rank, name in enumerate(figures)}
        """The order of the figures that its form opens on."""
        self.topics = _topics(calculator, glossary)
        self.topic_words = {word for name in self.topics for word in name}
        self.verbs = {name[0] for name, weight in self.topics.items() if weight == 1 and len(name) == 1}
        """The words that say, each by itself, what it does."""
        self.labels = Counter(word for slot in self.slots for word in slot.words)
        """How many inputs each word names."""
        self.words = self.topic_words.union(
            self.labels, *({*s.by_word, *s.before, *s.after, *s.units} for s in self.slots)
        )


class Glossary:
    """A rule set's terms, by id and by each of their own names."""

    def __init__(self, catalog: Catalog, rule_set: str) -> None:
        self.terms = {term.id: term for term in catalog.all(Term, rule_set)}
        self.titles = {each.id: each.title for each in catalog.all(Reminder, rule_set)}
        self._named: dict[Phrase, list[Term]] = {}
        self._rows: dict[Table[Row], dict[str, Names]] = {}
        for term in self.terms.values():
            for name in _names_of(term):
                self._named.setdefault(name, []).append(term)
        texts = [text for table in catalog.all(Table, rule_set) for text in (table.title, table.name_heading)]
        texts += [text for each in catalog.all(RuleSet, rule_set) for text in (each.title, each.game)]
        names = [*_phrases(*texts, *self.titles.values()), *self.synonyms((), self.terms)]
        self.words = {word for name in names for word in name}
        self.pairs = {pair for name in self.synonyms((), self.terms) for pair in pairwise(name)}
        """The words that follow one another in its terms' names."""

    def row_names(self, row: Row, table: Table[Row], label: Text) -> Names:
        """With their synonyms. Calculators share them, since a device may have thousands of rows."""
        is_plain = label is row.name
        known = self._rows.setdefault(table, {}) if is_plain else {}
        if row.key not in known:
            own = _own_names(row, None if is_plain else label)
            extra = next(iter(known.values())).extra if known else _heading_words(table)
            known[row.key] = Names(own, self.synonyms(own) or (), extra)
        return known[row.key]

    def synonyms(self, names: Iterable[Phrase], ids: Iterable[str] = ()) -> list[Phrase]:
        """All the names of the terms that have one of these names or ids."""
        terms = [
            *(term for name in names for term in self._named.get(name, ())),
            *(self.terms[id] for id in ids if id in self.terms),
        ]
        found = (name for term in terms for name in (*_names_of(term), *map(phrase, term.synonyms)))
        return [name for name in dict.fromkeys(found) if name]


def is_asked(field: Field) -> bool:
    is_one_figure = not isinstance(field, FreeText | RolledDice) or (
        isinstance(field, RolledDice) and field.longest <= 2
    )
    return field.options.get("asked", is_one_figure) and not field.options.get("carried")


def _phrases(*texts: Text | None) -> list[Phrase]:
    """A comma or a bracket starts another name: "Iron, steel" is either."""
    names = (part for text in texts if text for name in wordings(text) for part in _PARTS.split(name))
    return [name for name in dict.fromkeys(map(phrase, names)) if name]


def _names_of(term: Term) -> list[Phrase]:
    """Without what is in brackets: "Body (vehicle)" is no name for a vehicle."""
    names = (name for text in filter(None, (term.name, term.abbreviation)) for name in wordings(text))
    return list(dict.fromkeys(phrase(name.partition("(")[0]) for name in names))


def _own_names(row: Row, label: Text | None = None) -> list[Phrase]:
    return list(dict.fromkeys([*_phrases(row.name, label), phrase(row.key)]))


def _heading_words(table: Table[Row]) -> Phrase:
    return tuple(word for name in _phrases(table.name_heading) for word in name)


def row_names(row: Row, table: Table[Row]) -> Names:
    return Names(_own_names(row), extra=_heading_words(table))


def _input_slot(field: Field, house: HouseRules, glossary: Glossary) -> Slot:
    if isinstance(field, RolledDice):
        return Slot(field.name, field, Names(synonyms=list(map(phrase, _ROLLED))), (), None)
    own = list(dict.fromkeys([*_phrases(field.label), phrase(field.name)]))
    declared = [phrase(each) for each in field.options.get("synonyms", ()) if PLACE_OF_VALUE not in each]
    term = [id for id in [field.options.get("term")] if id in glossary.terms]
    own += [name for id in term for name in _names_of(glossary.terms[id]) if name not in own]
    # "WT" is a wound threshold.
    initials = ("".join(word[0] for word in name) for id in term for name in _names_of(glossary.terms[id]) if name[1:])
    if isinstance(field, Number):
        declared += [(each,) for each in initials if each not in MINOR | glossary.words and not is_unit(each)]
    names = Names(own, [*declared, *glossary.synonyms(own, term)])
    values = [Value(names, {field.name: "true"})] if isinstance(field, YesNo) else list(_values(field, house, glossary))
    choices = frozenset(field.labels) if isinstance(field, Choice) else None
    return Slot(field.name, field, names, values, field.tables or field.options.get("unit") or choices or None)


def _values(field: Field, house: HouseRules, glossary: Glossary) -> Iterator[Value]:
    for rank, table in enumerate(field.tables):
        for row in house.apply(table):
            if (value := field.from_row(row)) is not None:
                label = row.name if isinstance(field, PickedInteger) else field.worded(value)
                names = glossary.row_names(row, table, label)
                yield Value(names, {field.name: link_text(value)}, True, rank, is_readers=row.house_rule)
    for value, label in field.labels.items() if isinstance(field, Choice) else ():
        own = _phrases(label)
        names = Names([name for name in own if name != ("none",)], glossary.synonyms(own))
        yield Value(names, {field.name: link_text(value)}, isinstance(value, Row), len(field.tables))
    for name, value in field.options.get("other_values", {}).items():
        yield Value(Names(synonyms=[phrase(name)]), {field.name: link_text(value)})


def _role_slots(calculator: Calculator, catalog: Catalog, house: HouseRules) -> Iterator[Slot]:
    """The rows that no input lists, such as a roster's, give the figures that they would bring to a role."""
    listed = {table.id for field in calculator.fields for table in field.tables}
    for name, role in calculator.roles.items():
        values = [
            Value(row_names(row, table), as_typed(inputs), is_row=True, is_readers=True)
            for table in role.tracker.from_rows
            if table.id not in listed and not table.rows
            for row in house.apply(table)
            if (inputs := calculator.inputs_as(name, table, row))
        ]
        yield Slot(f"role:{name}", None, Names(_phrases(role.label)), values, role.tracker.id)


def _topics(calculator: Calculator, glossary: Glossary) -> dict[Phrase, float]:
    of_inputs = {field.options.get("term") for field in calculator.fields}
    of_rule = [term.id for term in glossary.terms.values() if term.rule == calculator.rule]
    title = [(word,) for name in _phrases(calculator.title) for word in name]
    related = [
        (word,) for name in (phrase(calculator.id), *_phrases(glossary.titles.get(calculator.rule))) for word in name
    ]
    weighted = (
        (0.3, glossary.synonyms((), of_rule)),
        (0.5, related),
        (0.6, glossary.synonyms((), set(of_rule) - of_inputs)),
        (
            1.0,
            [
                *title,
                *_phrases(calculator.title),
                *glossary.synonyms([*title, *_phrases(calculator.title)]),
                *map(phrase, calculator.synonyms),
            ],
        ),
    )
    return {name: weight for weight, names in weighted for name in names}
