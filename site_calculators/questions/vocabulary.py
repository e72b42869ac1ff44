"""All the words that a site's calculators know, and which of them a typed word may stand for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from rules_core.house_rules import HouseRules
from site_calculators.catalog import Catalog
from site_calculators.declarations import Calculator
from site_calculators.questions.subjects import Glossary, Subject
from site_calculators.questions.tokens import Token
from site_calculators.questions.words import (
    ADVERB_ENDINGS,
    BROADER,
    MINOR,
    SPELLED,
    WORD,
    everyday_synonyms,
    is_contraction,
    is_one_slip_apart,
    root,
    stem,
)

Meanings = Mapping[str, float]
"""The stems that a word may stand for, each with a trust of up to 1."""

_FAMILY, LOOKALIKE, _EVERYDAY, _SHORTENED, _MISTYPED = 0.8, 0.72, 0.75, 0.75, 0.8
_SHORTEST_START, _SHORTEST_MISTYPED = 3, 5
_MOST_COMPLETIONS = 6


class Vocabulary:
    def __init__(self, catalog: Catalog, house: HouseRules) -> None:
        self.catalog, self.house = catalog, house
        self.subjects: list[Subject] = []
        self._pairs: set[tuple[str, str]] = set()
        for rule_set in catalog.index.get(Calculator.__name__, {}):
            glossary = Glossary(catalog, rule_set)
            self._pairs |= glossary.pairs
            self.subjects += (Subject(each, catalog, house, glossary) for each in catalog.all(Calculator, rule_set))
        self.users = Counter(word for subject in self.subjects for word in subject.words)
        """How many calculators know each word."""
        self.topic_users = Counter(
            name for each in self.subjects for name, weight in each.topics.items() if weight == 1
        )
        self._everyday: dict[str, list[tuple[list[str], list[str]]]] = {}
        for names in everyday_synonyms():
            phrases = [list(map(stem, WORD.findall(name))) for name in names]
            single = [words[0] for words in phrases if len(words) == 1]
            for words in phrases:
                self._everyday.setdefault(words[0], []).append((words, single))
        self._known = {*self.users, *self._everyday, *(word for each in self.subjects for word in each.context)}
        self._families: dict[str, list[str]] = {}
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(self._known - MINOR):
            self._families.setdefault(root(word), []).append(word)
            self._by_initial.setdefault(word[0], []).append(word)

    def with_names(self, tokens: Sequence[Token]) -> list[Token]:
        """A number that is part of a term's name is a word: "2 weapons", "nat 20"."""
        named = list(tokens)
        for at, token in enumerate(tokens):
            if token.kind == "number":
                before, after = ([each.stem for each in tokens[start : start + 1]] for start in (at - 1, at + 1))
                for word in (token.stem, *(word for word, number in SPELLED.items() if str(number) == token.stem)):
                    if (word, *after) in self._pairs or (word == token.stem and (*before, word) in self._pairs):
                        named[at] = token._replace(kind="word", stem=word)
        return named

    def meanings(self, tokens: Sequence[Token]) -> list[Meanings]:
        forms = [self._forms(token) for token in tokens]
        for at, (first, second) in enumerate(pairwise(tokens)):
            # "Air lock" is "airlock".
            if (
                first.kind == second.kind == "word"
                and len(joined := stem(first.text + second.text)) > 5
                and joined in self._known
            ):
                forms[at][joined] = forms[at + 1][joined] = 1
        meanings = [dict(each) for each in forms]
        for at, own in enumerate(forms):
            for word, trust in own.items():
                for words, others in self._everyday.get(word, ()):
                    places = range(at, at + len(words))
                    if places[-1] < len(forms) and all(
                        each in forms[place] for each, place in zip(words, places, strict=True)
                    ):
                        for place in places:
                            _offer(meanings[place], others, trust * _EVERYDAY)
        for each in meanings:
            for word in BROADER.keys() & each.keys():
                _offer(each, BROADER[word], min(each[word], _EVERYDAY))
        return list(meanings)

    def _forms(self, token: Token) -> dict[str, float]:
        word = token.stem
        forms = {word: 1.0}
        if token.kind != "word" or token.is_minor:
            return forms
        # A word that means something as it is may only look like its family: "case" and "casser".
        _offer(forms, self._families.get(root(word), ()), LOOKALIKE if self.users[word] else _FAMILY)
        adjectives = (stem(word.removesuffix(ending)) for ending in ADVERB_ENDINGS if word not in self._known)
        _offer(forms, [each for each in adjectives if self.users[each]], 1)
        if word in self._known or len(forms) > 1:
            return forms
        alike = self._by_initial.get(word[0], ())
        if len(word) >= _SHORTEST_START:
            longer = [each for each in alike if each.startswith(word)]
            _offer(forms, longer if len(longer) <= _MOST_COMPLETIONS or len(word) > _SHORTEST_START else (), _SHORTENED)
        if len(word) >= _SHORTEST_MISTYPED - 1 and len(forms) == 1:
            # A short word is one typo away from many others, so it is only corrected to a calculator's name.
            names = (each for each in alike if len(each) >= _SHORTEST_MISTYPED and self.topic_users[(each,)])
            meant = alike if len(word) >= _SHORTEST_MISTYPED else names
            _offer(forms, [each for each in meant if is_one_slip_apart(word, each)], _MISTYPED)
        if len(word) >= _SHORTEST_START and len(forms) == 1:
            _offer(forms, [each for each in alike if is_contraction(word, each)], _SHORTENED)
        # "Sportscar" is both of its halves.
        for cut in range(_SHORTEST_START, len(word) - _SHORTEST_START + 1) if len(forms) == 1 else ():
            halves = [stem(word[:cut]), stem(word[cut:])]
            _offer(forms, halves if all(self.users[half] and half not in MINOR for half in halves) else (), 1)
        return forms


def _offer(meanings: dict[str, float], words: Sequence[str], trust: float) -> None:
    for word in words:
        meanings[word] = max(trust, meanings.get(word, 0))
