"""From a question to its likeliest readings: one if it is clear, two if they are close, and none if it asks nothing."""

from rules_core.dice.notation import read_expression
from rules_core.errors import InputError
from site_calculators.declarations import Calculator
from site_calculators.questions.attempts import Attempt, Reading
from site_calculators.questions.clues import Question
from site_calculators.questions.tokens import LONGEST_QUESTION, MOST_TOKENS, cut_up
from site_calculators.questions.vocabulary import Vocabulary
from site_calculators.render.view import View
from site_calculators.screen.fight import Fight

_MOST_SUBJECTS = 5
_CLOSE = 0.4
"""Two calculators whose scores differ by less are both offered."""
_TIED = 0.12
"""The same, for two readings of one calculator."""
_LEAST_SCORE = 1.1


class _Latest:
    vocabulary: Vocabulary | None = None


def vocabulary_of(view: View) -> Vocabulary:
    known = _Latest.vocabulary
    if not known or known.catalog is not view.catalog or (known.house is not view.house and known.house != view.house):
        known = _Latest.vocabulary = Vocabulary(view.catalog, view.house)
    return known


def read_question(view: View, fight: Fight, text: str) -> list[Reading]:
    """The best first. Dice that cannot be read raise an `InputError`."""
    if len(text) > LONGEST_QUESTION:
        return []
    if (plain_dice := _plain_dice(view, text)) is not None:
        return plain_dice
    vocabulary = vocabulary_of(view)
    tokens = vocabulary.with_names(cut_up(text))
    if len(tokens) > MOST_TOKENS:
        return []
    question = Question(tokens, vocabulary.meanings(tokens), view.lang, vocabulary)
    attempts = sorted(
        (Attempt(question, each, fight) for each in vocabulary.subjects), key=lambda each: -each.rough_score
    )
    found = [reading for attempt in attempts[:_MOST_SUBJECTS] for reading in attempt.readings()]
    found.sort(key=lambda reading: -reading.score)
    if not found or found[0].score < _LEAST_SCORE:
        # Fall back on the dice roller, as long as it leaves no figure unused.
        rolls = (each for each in found if each.calculator in view.catalog.all(Calculator, ""))
        return [each for each in rolls if not any(word[-1].isdigit() for word in each.unused)][:1]
    best, *others = found
    rivals = (
        each for each in others if best.score - each.score < (_TIED if each.calculator is best.calculator else _CLOSE)
    )
    return [best, *(each for each in rivals if each[:3] != best[:3])]


def _plain_dice(view: View, text: str) -> list[Reading] | None:
    """An expression and nothing else is for the dice roller, however it is spaced."""
    try:
        expression = read_expression(text)
    except InputError:
        return None
    if not expression.dice.faces or (expression.labels and "[" not in text):
        return None
    return [Reading(each, {"expression": str(expression)}, {}, {}, (), 0) for each in view.catalog.all(Calculator, "")]
