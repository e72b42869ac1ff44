"""What a run adds to a calculator: who takes part, what was assumed, the ways on, and recording it."""

from collections.abc import Iterator, Sequence

from rules_core.text import LABELLED, SEMICOLON, Text
from site_calculators.fields import link_text
from site_calculators.render.html import Content, Html, button, button_row, join, tag
from site_calculators.render.view import View
from site_calculators.runs.casting import candidates
from site_calculators.runs.recording import Offer
from site_calculators.runs.steps import ASSUMED, Played
from site_calculators.screen.declarations import Role
from site_calculators.screen.fight import Fight

NOT_IN_THE_FIGHT = Text(fr="Absent du combat", en="Not in the fight")


def who_is(role: Role) -> Text:
    return Text(fr="Qui ? ({role:lower})", en="Who? ({role:lower})").format(role=role.label)


def render_pickers(view: View, fight: Fight, played: Played) -> Html:
    """A list for each role that someone in the fight could fill."""
    lists = []
    for name, role in played.evaluation.calculator.roles.items():
        chosen = fight.participants.get(played.cast.get(name, ""))
        people = {each.id: each for each in [*candidates(fight, role), *filter(None, [chosen])]}
        if people:
            options = [tag("option", view.say(each), value=id, selected=each is chosen) for id, each in people.items()]
            nobody = tag("option", view.say(NOT_IN_THE_FIGHT), value="")
            lists.append(
                tag(
                    "label",
                    tag("span", view.say(who_is(role)), class_="pv-label"),
                    tag("select", nobody, options, data_role=name),
                    class_="pv-field",
                )
            )
    return join(lists)


def render_assumptions(view: View, played: Played) -> Content:
    """The default values that a verdict relies on, and why a participant cannot take its effects."""
    evaluation = played.evaluation
    supplied = {name for role in evaluation.calculator.roles.values() for name in role.supplies}
    assumed = [
        LABELLED.format(label=field.label, value=field.worded(evaluation.values[field.name]))
        for field in evaluation.calculator.fields
        if evaluation.answer and field.name in supplied and played.origins.get(field.name) is ASSUMED
        if evaluation.applies(field) and evaluation.values[field.name] is not False
    ]
    sentence = Text(fr="Valeurs supposées. {values}.", en="Assumed values. {values}.")
    return [
        bool(assumed) and tag("p", view.say(sentence.format(values=SEMICOLON.join(assumed))), class_="pv-assumed"),
        played.refusal is not None and banner(view, played.refusal),
    ]


def render_second_readings(view: View, played: Played) -> Iterator[Html]:
    """Where what was typed more likely means another value, ask, and offer that one."""
    evaluation = played.evaluation
    for field in evaluation.calculator.fields:
        typed = played.step.typed.get(field.name, "").strip()
        is_open = "doubt" in field.options and field.name in evaluation.values and evaluation.applies(field)
        if is_open and (doubt := field.options["doubt"](typed)):
            value = link_text(doubt.value)
            label = Text(fr="Prendre {value}", en="Use {value}").format(value=doubt.shown or field.worded(doubt.value))
            question = Text(fr="{why} Est-ce bien cela ?", en="{why} Is that what you meant?").format(why=doubt.why)
            yield banner(view, question, button(view.say(label), data_types=value, data_into=field.name))


def banner(view: View, words: Text, *after: Content) -> Html:
    return tag("p", view.say(words), bool(after) and " ", after, class_="pv-banner")


def render_offers(view: View, offers: Sequence[Offer], *, is_recorded: bool, can_repeat: bool) -> Content:
    """If the run is already in the fight, `offers` are those that would change what it says there."""
    if not is_recorded:
        buttons = [button(view.say(offer.label), data_record=at) for at, offer in enumerate(offers)]
        return bool(offers) and tag("div", button_row(buttons), class_="pv-offer pv-screen-only")
    said = Text(fr="Noté dans le combat.", en="Recorded in the fight.")
    if offers:
        said = Text(fr="Le combat en a noté une autre version.", en="The fight has another version of this.")
    update = Text(fr="Mettre le combat à jour", en="Update the fight")
    again = Text(fr="Cela se reproduit", en="It happens again")
    buttons = [
        *(
            button(view.say(offer.label if offers[1:] else update), primary=True, data_record=at)
            for at, offer in enumerate(offers)
        ),
        tag(
            "a",
            view.say(Text(fr="Voir le combat", en="See the fight")),
            href=view.link("", "screen"),
            class_="pv-button",
        ),
        button(view.say(Text(fr="Annuler", en="Undo")), data_record="none"),
        *([button(view.say(again), data_new_run=True)] if can_repeat else []),
    ]
    return tag("div", tag("p", view.say(said), role="status"), button_row(buttons), class_="pv-offer pv-screen-only")
