"""The parts of a page that are only ever rendered at build time."""

import inspect
import re
import textwrap
from functools import cache

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from macros.errors import at
from rules_core.declarations import Note, NoteKind, Reminder, RuleSet, Term
from rules_core.errors import InputError
from rules_core.languages import Language
from rules_core.parsing import fold
from rules_core.tables import Table
from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.fields import as_typed
from site_calculators.render.forms import render_form
from site_calculators.render.html import Html, join, tag
from site_calculators.render.tables import render_compact_table
from site_calculators.render.view import View
from site_calculators.runs.steps import RunStep, play
from site_calculators.screen.fight import Fight


def calculator(view: View, id: str, edition: str) -> Html:
    """A calculator with its default answer, and the source of its rule."""
    declared = view.catalog.get(Calculator, id)
    played = play(view, Fight(), RunStep(id, as_typed({field.name: field.default for field in declared.fields})))
    for name, problem in played.evaluation.errors.items():
        raise InputError(at(f"{id} ({name})", problem))
    return render_form(view, played, edition, _source(declared))


@cache
def _source(declared: Calculator) -> Html:
    """The rule's functions, under the values of the named numbers that they read."""
    functions = {function: textwrap.dedent(inspect.getsource(function)) for function in declared.runs}
    constants = {
        f"{name} = {value!r}\n": None
        for function, source in functions.items()
        for name, value in getattr(function, "__globals__", {}).items()
        if name.isupper() and isinstance(value, int | float) and re.search(rf"\b{name}\b", source)
    }
    code = "\n\n".join(filter(None, ["".join(constants), *functions.values()]))
    colored = Html(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip())
    return tag("div", tag("pre", tag("code", colored), lang="en"), class_="highlight")


def note(view: View, declared: Note) -> Html:
    return _aside(view, declared.kind, declared.text, declared.title, id=f"note-{declared.id}")


def note_kinds(view: View) -> Html:
    return join(_aside(view, kind, kind.meaning) for kind in NoteKind)


def _aside(view: View, kind: NoteKind, text: Text, title: Text | None = None, id: str | None = None) -> Html:
    heading = tag("p", tag("b", view.say(kind)), title is not None and [" ", view.say(title)], class_="pv-note__title")
    return tag("div", heading, tag("p", view.say(text)), id=id, class_="pv-note", role="note", data_kind=kind.value)


def glossary(view: View, rule_set: str) -> Html:
    other = "fr" if view.lang == "en" else "en"

    def name(term: Term, lang: Language) -> str:
        if not term.abbreviation or term.abbreviation[lang] == term.name[lang]:
            return term.name.capitalized()[lang]
        return Text.of("{name} ({short})").format(name=term.name.capitalized(), short=term.abbreviation)[lang]

    def entry(term: Term) -> Html:
        rule = tag("a", view.say(Text(fr="Voir la règle", en="See the rule")), href=view.link(rule_set, term.rule))
        twin = tag("span", str(name(term, other)), lang=other, class_="pv-glossary__twin")
        return tag(
            "div",
            tag("dt", tag("dfn", name(term, view.lang)), term.name[view.lang] != term.name[other] and [" ", twin]),
            tag("dd", view.say(term.definition), " ", rule),
            id=f"term-{term.id}",
        )

    terms = sorted(view.catalog.all(Term, rule_set), key=lambda term: fold(term.name[view.lang]))
    return tag("dl", map(entry, terms), class_="pv-glossary")


def summary(view: View, rule_set: str) -> Html:
    """A rule set on one sheet of paper."""
    reminders = (
        tag(
            "div",
            tag("dt", tag("a", view.say(reminder.title), href=view.link(rule_set, reminder.id))),
            tag("dd", view.say(reminder.text)),
        )
        for reminder in view.catalog.all(Reminder, rule_set)
    )
    # The widest come last: on paper they span both columns, and would leave a gap above them.
    by_width = sorted(view.catalog.all(Table, rule_set), key=lambda table: len(table.columns))
    tables = (
        render_compact_table(view, each.id) for each in by_width if each.on_summary and view.house.apply(each).rows
    )
    button = tag(
        "button",
        view.say(Text(fr="Imprimer", en="Print")),
        type="button",
        class_="pv-button",
        data_print=True,
    )
    return join(
        tag("p", button, class_="pv-screen-only"),
        tag("div", tag("dl", reminders), tables, class_="pv-summary"),
    )


def sources(view: View) -> Html:
    labels = (Text(fr="Jeu", en="Game"), Text(fr="Droits", en="Rights"))
    return tag(
        "div",
        (
            tag(
                "div",
                tag("p", view.say(rule_set.title), class_="pv-block__title"),
                tag(
                    "dl",
                    (
                        [tag("dt", view.say(label)), tag("dd", view.say(value))]
                        for label, value in zip(labels, (rule_set.game, rule_set.rights), strict=True)
                    ),
                ),
                id=f"source-{rule_set.id}",
                class_="pv-block pv-credit",
            )
            for rule_set in view.catalog.all(RuleSet)
        ),
        class_="pv-cards",
    )
