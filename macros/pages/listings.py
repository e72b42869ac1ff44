"""Lists of a site's pages and calculators."""

from macros.pages.menu_entries import Entry
from macros.pages.outline import outline
from macros.site import Site
from rules_core.declarations import RuleSet
from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.evaluation import evaluate
from site_calculators.render.html import Content, Html, tag
from site_calculators.render.view import View

ON_THIS_SITE = Text(fr="Sur ce site", en="On this site")
ANY_GAME = Text(fr="Tous les jeux", en="Any game")
EMBLEM = tag("span", class_="pv-emblem")
"""That of the nearest `data-rule-set` around it."""


def rule_set_of(section: Entry, site: Site) -> RuleSet | None:
    """The one that all its pages belong to. A section that `nav` made does not say."""
    folders = {page.folder for page in section.pages()}
    return next((each for each in site.catalog.all(RuleSet) if folders == {each.id}), None)


def page_links(view: View, entries: list[Entry]) -> Html:
    return tag(
        "ul",
        (
            tag("li", tag("a", entry.label, href=view.root + entry.page.url))
            if entry.page
            else tag("li", tag("a", entry.label, href=entry.url))
            if entry.url
            else tag("li", tag("b", entry.label), page_links(view, entry.children))
            for entry in entries
        ),
    )


def panel(title: str, links: Html, rule_set: RuleSet | None = None, about: Content = None) -> Html:
    """A list under its heading, in a rule set's colors."""
    words = tag("div", tag("p", title, class_="pv-block__title"), about)
    head = tag("div", rule_set is not None and EMBLEM, words, class_="pv-contents__head")
    return tag("div", head, links, class_="pv-block pv-contents", data_rule_set=rule_set and rule_set.id)


def contents(view: View, site: Site) -> Html:
    """Every page, by section: one tap to the page, and a second to its rule."""
    top = outline(site, view.lang).children
    loose = [entry for entry in top if entry.page and entry.page.url]
    sections = [(entry, rule_set_of(entry, site)) for entry in top if entry.children]

    def card(entry: Entry, rule_set: RuleSet | None) -> Html:
        about = [tag("p", view.say(text)) for text in (rule_set.description, rule_set.game)] if rule_set else None
        return panel(entry.label, page_links(view, entry.children), rule_set, about)

    return tag(
        "div",
        (card(entry, rule_set) for entry, rule_set in sections if rule_set),
        bool(loose) and panel(view.say(ON_THIS_SITE), page_links(view, loose)),
        (card(entry, None) for entry, rule_set in sections if not rule_set),
        class_="pv-cards",
    )


def calculators_in_order(view: View, site: Site) -> dict[RuleSet | None, list[Calculator]]:
    """By rule set, in reading order. Those that belong to none come last."""
    anchors = [anchor for page in outline(site, view.lang).pages() for _, anchor in page.placed]
    found = {}
    for rule_set in [*view.catalog.all(RuleSet), None]:
        own = view.catalog.all(Calculator, rule_set.id if rule_set else "")
        if placed := [each for each in own if f"calc-{each.id}" in anchors]:
            found[rule_set] = sorted(placed, key=lambda each: anchors.index(f"calc-{each.id}"))
    return found


def calculators(view: View, site: Site) -> Html:
    """Every calculator, with its default verdict as a sample of what it answers."""

    def item(calculator: Calculator) -> Html:
        answer = evaluate(calculator, {}, view.lang, view.house).answer
        sample = answer and Text(fr="« {verdict} »", en="“{verdict}”").format(verdict=answer.verdict)
        link = tag("a", view.say(calculator.title), href=view.calculator_link(calculator.id))
        return tag("li", link, sample is not None and tag("p", view.say(sample), class_="pv-hint"))

    cards = (
        panel(view.say(rule_set.title if rule_set else ANY_GAME), tag("ul", map(item, own)), rule_set)
        for rule_set, own in calculators_in_order(view, site).items()
    )
    return tag("div", cards, class_="pv-cards pv-calculator-index")
