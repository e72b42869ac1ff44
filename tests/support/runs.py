"""Playing runs in this Python, as a page or the Screen does."""

import html
import itertools
import json
import re
from urllib.parse import parse_qsl

from rules_core import RuleSet
from site_calculators import answering
from site_calculators.declarations import Calculator
from site_calculators.fields import as_typed, link_text
from site_calculators.render.view import View
from site_calculators.runs.onward import ways_on
from site_calculators.runs.steps import ASSUMED, RunStep, play
from site_calculators.screen import operation as screen
from site_calculators.screen.changes import apply_change
from site_calculators.screen.fight import Fight
from site_calculators.worker import Request
from tests.support.sites import catalog

LINK_PARAMETERS = ("from", "house", "seed", "played-by", "filled-in")


def view():
    return View(catalog(), {}, "en", "/")


def fight_of(**participants):
    """Each keyword is a participant's id and name, and its value a kind and a set-up."""
    fight = Fight()
    for id, (kind, setup) in participants.items():
        fight = act(fight, id, ".join", {"kind": kind, "name": id}, **setup)
    return fight


def act(fight, who, action, more=None, /, **inputs):
    return apply_change(view(), fight, {"who": who, "action": action, "inputs": as_typed(inputs), **(more or {})})[0]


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


def _ask(operate, lang, house, events, **data):
    """As the worker does, through JSON, with this device's house rows."""
    device = catalog().house_rules(house or {})
    places = {f"#calc-{id}": "" for id in catalog().ids(Calculator)} | {"#screen": "screen/"}
    seen = View(catalog(), places, lang, "", device, device)
    editions = dict.fromkeys(["", *catalog().ids(RuleSet)], "")
    return json.loads(json.dumps(operate(Request(seen, json.loads(json.dumps(data)), editions, events))))


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def results_in(markup):
    pairs = re.findall(r'data-result="(\w+)" data-value="([^"]*)"', markup)
    return {name: json.loads(html.unescape(value)) for name, value in pairs}


class Screen:
    """The fight on a device, kept and driven as the scripts do it."""

    def __init__(self, events=(), house=None, lang="en"):
        self.events, self.undone, self.house, self.lang = list(events), [], house, lang
        self.focus, self.ids = {}, (f"e{n}" for n in itertools.count(len(self.events)))
        self.draw()

    def draw(self, **order):
        fights = [{"id": "f", "name": "", "size": len(self.events)}]
        data = {"ask": "board", "fights": fights, "can_redo": bool(self.undone)}
        reply = _ask(
            screen.operate, self.lang, self.house, self.events, **data, focus=self.focus, id=next(self.ids), **order
        )
        self.html, self.focus, self.refusal = reply["html"], reply["focus"], reply["refusal"]
        if reply["event"]:
            self.events, self.undone = [*self.events, reply["event"]], []
        return self

    @property
    def buttons(self):
        """What each button says, and what it opens or asks for."""
        found = re.findall(r'<button[^>]* data-(focus|do)="([^"]*)"[^>]*>(.*?)</button>', self.html)
        return [(words(label), kind, json.loads(html.unescape(data))) for kind, data, label in found]

    def press(self, kind, data, seed=None):
        if kind == "do":
            return self.draw(command=data, seed=seed)
        self.focus = data
        return self.draw()

    def tap(self, label, seed=None):
        """The last button that says this, or else the row that starts with it."""
        exact = [each for each in self.buttons if each[0] == label]
        rows = [each for each in self.buttons if re.match(rf"(−?\d+ )?{re.escape(label)} ", each[0])]
        assert exact or rows, [each[0] for each in self.buttons]
        return self.press(*(exact[-1] if exact else rows[0])[1:], seed)

    def send(self, seed=None, **typed):
        self.focus = self.focus | {"typed": self.focus.get("typed", {}) | as_typed(typed)}
        command = json.loads(html.unescape(re.search(r'data-send="([^"]*)"', self.html)[1]))
        return self.draw(command=command, inputs=as_typed(typed), seed=seed)

    def add(self, kind, **typed):
        return self.press("focus", {"panel": f".add:{kind}"}).send(**typed)

    def enlist(self, table, key):
        return self.draw(command={"do": "enlist", "table": table, "key": key})

    def undo(self):
        self.undone.append(self.events.pop())
        return self.draw()

    def redo(self):
        self.events.append(self.undone.pop())
        return self.draw()

    @property
    def rows(self):
        return [words(row) for row in re.findall(r'<button[^>]* class="pv-row"[^>]*>(.*?)</button>', self.html)]

    @property
    def names(self):
        return [words(name) for name in re.findall(r'class="pv-row__name">(.*?)</b>', self.html)]

    @property
    def log(self):
        """The oldest line first."""
        self.focus, before = {"whole_log": True}, self.focus
        lines = re.findall(r"<li>(.*?)</li>", self.draw().html.rpartition('class="pv-log"')[2])
        self.press("focus", before)
        return [words(line) for line in reversed(lines)]

    def card(self, name):
        return results_in(self.press("focus", {}).tap(name).html)

    def id_of(self, name):
        return re.findall(r'data-who="([^"]*)"', self.html)[self.names.index(name)]


class Page:
    """A calculator on its page, opened from a link. `memory` is what its tab keeps of the run's steps."""

    def __init__(self, query, screen=None, house=None, memory=None, run="r", **more):
        parameters = dict(parse_qsl(query))
        self.calculator, self.screen, self.house, self.run = parameters.pop("calc"), screen, house, run
        self.link = {name: parameters.pop(name) for name in LINK_PARAMETERS if name in parameters}
        self.inputs, self.theirs, self.memory = parameters, list(parameters), {} if memory is None else memory
        self.ask(**more)

    def ask(self, **more):
        data = {"calculator": self.calculator, "edition": "", "inputs": self.inputs, "link": self.link}
        data |= {"theirs": self.theirs, "run": self.run, "ahead": self.memory} | more
        self.reply = _ask(answering.operate, "en", self.house, self.screen.events if self.screen else [], **data)
        self.link = {name: value for name, value in (self.link | self.reply["link"]).items() if value}
        self.html, self.text, self.results = (
            self.reply["html"],
            words(self.reply["html"]),
            results_in(self.reply["html"]),
        )
        if "from" in self.link:
            self.memory.update([self.reply["step"]])
        return self

    def type(self, **typed):
        self.inputs |= as_typed(typed)
        filled_in = [name for name in self.link.get("filled-in", "").split(",") if name not in typed]
        self.link["filled-in"] = ",".join(filled_in)
        return self.ask()

    def pick(self, role, name):
        return self.ask(pick={"role": role, "who": self.screen.id_of(name) if name else ""})

    def follow(self, label):
        links = {
            words(text): html.unescape(href)
            for href, text in re.findall(r'<a href="\?([^"#]*)#[^>]*>(.*?)</a>', self.html)
        }
        return Page(links[label], self.screen, self.house, self.memory, self.run)

    def record(self, offer=0):
        kept = [event for event in self.screen.events if event["id"] not in self.reply["recorded"]]
        self.screen.events = kept + [{"id": next(self.screen.ids), **event} for event in self.reply["offers"][offer]]
        self.screen.draw()
        return self.ask()
