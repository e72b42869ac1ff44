"""Playing runs in this Python, as a page or the Screen does."""

from site_calculators.fields import as_typed, link_text
from site_calculators.render.view import View
from site_calculators.runs.onward import ways_on
from site_calculators.runs.steps import ASSUMED, RunStep, play
from site_calculators.screen.changes import happen
from site_calculators.screen.fight import Fight
from tests.support.sites import catalog


def view():
    return View(catalog(), {}, "en", "/")


def fight_of(**participants):
    """Each keyword is a participant's id and name, and its value a kind and a set-up."""
    fight = Fight()
    for id, (kind, setup) in participants.items():
        fight = act(fight, id, ".join", {"kind": kind, "name": id}, **setup)
    return fight


def act(fight, who, action, more=None, /, **inputs):
    return happen(view(), fight, {"who": who, "action": action, "inputs": as_typed(inputs), **(more or {})})[0]


def results_of(fight, who):
    participant = fight.participants[who]
    return {figure.name: figure.value for figure in participant.tracker.status(participant.state).figures}


class Run:
    """One step on show. With no `cast`, it begins a chain of stand-ins."""

    def __init__(self, calculator, fight=None, cast=None, /, **typed):
        self.before = fight or Fight()
        self.played = play(view(), self.before, RunStep(calculator, as_typed(typed), cast))
        self.answer, self.errors = self.played.evaluation.answer, self.played.evaluation.errors
        self.after = self.played.after
        self.ways = ways_on(view(), self.played, self.after.participants)

    @property
    def results(self):
        assert (self.errors, self.played.refusal) == ({}, None)
        return self.answer.results

    @property
    def offers(self):
        assert (self.errors, self.played.refusal) == ({}, None)
        return [" ".join(way.label.en.split()) for way in self.ways]

    @property
    def assumed(self):
        return {name for name, origin in self.played.origins.items() if origin is ASSUMED}

    def inputs(self, *names):
        return [link_text(self.played.evaluation.values[name]) for name in names]

    def follow(self, label, /, **typed):
        way = self.ways[self.offers.index(label)]
        left = play(view(), self.before, way.leaving(self.played.step))
        return Run(way.step.calculator, left.after, way.step.cast, **{**way.step.typed, **typed})
