"""The home page: a question box, the fight, what was used last, then the games.

browser/home/drawing.js puts what the device remembers in the place of what stands here, so that nothing moves.
"""

import re
from collections.abc import Sequence
from itertools import chain, islice, zip_longest
from urllib.parse import quote

from macros.pages.listings import ANY_GAME, EMBLEM, ON_THIS_SITE, calculators_in_order, page_links, panel, rule_set_of
from macros.pages.menu_entries import Entry
from macros.pages.outline import outline
from macros.pages.page import Page
from macros.site import Site
from rules_core.declarations import RuleSet
from rules_core.errors import InputError
from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.render.html import Content, Html, tag
from site_calculators.render.view import View

# styles/7-home.css keeps room for as many.
_RECENT_ROWS = 3
_MOST_SHORTCUTS = 6
# A wide window shows a game's pages unfolded, if they are this few.
_MOST_UNFOLDED = 16
_NOT_A_RULE_PAGE = re.compile(r"$|(calculators|dice|house-rules|manual|screen|sources)/")


def is_rule_page(page: Page) -> bool:
    """Whether the home page offers it again, once it has been read."""
    return not _NOT_A_RULE_PAGE.match(page.url)


def checked_examples(examples: object) -> list[str | Text]:
    listed = [examples] if isinstance(examples, str | Text) else examples
    if not isinstance(listed, list | tuple) or not all(
        isinstance(each, Text) or (isinstance(each, str) and each.strip()) for each in listed
    ):
        problem = Text(
            fr="home attend une liste de questions, comme {example}.",
            en="home takes a list of questions, such as {example}.",
        )
        raise InputError(problem.format(example='home(["2d6+3", "4d6kh3"])'))
    return list(listed)


def home(view: View, site: Site, examples: Sequence[str | Text]) -> Html:
    top = outline(site, view.lang).children
    sections = [(entry, rule_set_of(entry, site)) for entry in top if entry.children]
    games = [_folded(view, entry, rule_set) for entry, rule_set in sections if rule_set]
    others = [entry for entry, rule_set in sections if not rule_set]
    loose = [entry for entry in top if entry.page and entry.page.url]
    if len(loose) > _MOST_SHORTCUTS:
        loose, others = [], [Entry(view.say(ON_THIS_SITE), children=loose), *others]
    heading = Text(fr="Les jeux", en="The games") if len(games) > 1 else Text(fr="Les règles", en="The rules")
    return tag(
        "div",
        tag("div", _question(view, examples), _fight(view), _recent(view, site, top), class_="pv-triptych"),
        bool(games) and [tag("h2", view.say(heading)), tag("div", games, class_="pv-games")],
        tag(
            "div",
            bool(loose) and page_links(view, loose),
            (_folded(view, entry, None) for entry in others),
            class_="pv-home__rest",
        ),
        class_="pv-home",
        data_search_exclude=True,
    )


def _question(view: View, examples: Sequence[str | Text]) -> Html:
    """The page has one search input, in its header. This box and its examples lead there."""
    prompt = Text(fr="Posez votre question…", en="Ask your question…")
    texts = [each if isinstance(each, str) else view.say(each) for each in examples]
    links = (tag("li", tag("a", text, href=f"?q={quote(text, safe='')}", data_asks=text)) for text in texts)
    return tag(
        "div",
        tag("button", view.say(prompt), type="button", id="home-question", data_asks=""),
        bool(texts) and tag("ul", links, aria_label=view.say(Text(fr="Exemples", en="Examples"))),
        class_="pv-question",
    )


def _fight(view: View) -> Html:
    title = view.say(Text(fr="Lancer un combat", en="Start a fight"))
    about = view.say(Text(fr="Initiative, dégâts et journal.", en="Initiative, damage and a log."))
    return tag(
        "div",
        tag("h2", view.say(Text(fr="Sur l'écran", en="On the screen"))),
        _row(title, about, f"{view.root}screen/"),
        class_="pv-wing pv-wing--fight",
    )


def _recent(view: View, site: Site, top: list[Entry]) -> Content:
    """At first, it offers a calculator of each game, or else pages. The template has every calculator."""

    def offer(calculator: Calculator, rule_set: RuleSet | None) -> Html:
        about = Text(fr="À essayer : {game}", en="To try: {game}").format(game=rule_set.title if rule_set else ANY_GAME)
        link = view.calculator_link(calculator.id)
        return _row(view.say(calculator.title), view.say(about), link, rule_set, data_id=calculator.id)

    by_game = [[offer(each, rule_set) for each in own] for rule_set, own in calculators_in_order(view, site).items()]
    rows = list(filter(None, chain.from_iterable(zip_longest(*by_game))))
    rule_sets = {each.id: each for each in view.catalog.all(RuleSet)}
    pages = (
        _row(page.title, view.say(Text(fr="À lire", en="To read")), view.root + page.url, rule_sets.get(page.folder))
        for entry in top
        for page in entry.pages()
        if is_rule_page(page)
    )
    return tag(
        "div",
        tag("h2", view.say(Text(fr="Pour commencer", en="To begin with"))),
        tag("div", islice(chain(rows, pages), _RECENT_ROWS), data_rows=_RECENT_ROWS),
        tag("template", rows),
        class_="pv-wing pv-wing--recent",
    )


def _row(title: str, about: str, href: str | None, rule_set: RuleSet | None = None, **attributes: object) -> Html:
    words = tag("span", tag("b", title), " ", tag("small", about))
    return tag("a", EMBLEM, words, href=href, data_rule_set=rule_set and rule_set.id, **attributes)


def _folded(view: View, section: Entry, rule_set: RuleSet | None) -> Html:
    """The list stands after its fold, and not in it: styles cannot open a <details> when there is room."""
    name = Text(fr="Pages : {section}", en="Pages: {section}").format(section=section.label)
    is_short = rule_set is not None and len(list(section.pages())) <= _MOST_UNFOLDED
    fold = tag("details", tag("summary", aria_label=view.say(name)), data_short=is_short)
    about = rule_set is not None and tag("p", view.say(rule_set.description))
    return panel(section.label, page_links(view, section.children), rule_set, [about, fold])
