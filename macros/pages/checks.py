"""What a site's pages must agree on: with each other across languages, and with its rules."""

from collections.abc import Callable, Iterable, Iterator

from macros.answers import calculator_place, checked
from macros.errors import at, blaming, raise_all
from macros.faults import Kind
from macros.pages.page import Page
from macros.site import Site
from macros.steps import step_faults
from rules_core.declarations import Note, Reminder, Term
from rules_core.errors import quoted
from rules_core.tables import Table
from rules_core.text import Text
from site_calculators.declarations import Calculator
from site_calculators.evaluation import evaluate

_MISSING = Text(fr="{anchor} manque dans {other}.", en="{anchor} is missing from {other}.")
_SAME_ID = Text(
    fr="{problem} Donnez au titre le même identifiant dans chaque langue : ## Titre {example}",
    en="{problem} Give the heading the same id in every language: ## Heading {example}",
)
_BORROWED = Text(
    fr="{lang} : {n} {n:page|pages} sur {total} {n:n'est pas traduite|ne sont pas traduites}.",
    en="{lang}: {n} of {total} pages {n:is|are} not translated.",
)


def check_answers(site: Site) -> None:
    """Every calculator gives an answer of the right shape for its defaults."""
    for calculator in site.catalog.all(Calculator):
        with blaming(place := calculator_place(calculator)):
            errors = evaluate(checked(calculator), {}, site.project.languages[0], site.house).errors
        raise_all([at(f"{place}, {calculator.id}" + (name and f" ({name})"), why) for name, why in errors.items()])


def check_placements(site: Site) -> None:
    """Every language shows the same blocks and named headings, every declaration is shown, and each has its rule."""

    def blocks(page: Page) -> list[str]:
        return [anchor for _, anchor in page.placed]

    site.faults.add_all(Kind.TRANSLATION, _differences(site, blocks, blocks))
    headings = _differences(site, lambda page: page.given_ids, lambda page: page.ids)
    site.faults.add_all(Kind.TRANSLATION, (_SAME_ID.format(problem=problem, example="{#id}") for problem in headings))
    site.faults.stop_if_fatal()
    site.faults.add_all(Kind.UNSHOWN, [*_unplaced(site), *_without_heading(site), *step_faults(site)])


def count_borrowed_pages(site: Site) -> Iterator[Text]:
    for lang, pages in site.pages.items():
        if count := sum(page.written_in != lang for page in pages.values()):
            yield _BORROWED.format(lang=lang, n=count, total=len(pages))


def _differences(
    site: Site, wanted: Callable[[Page], Iterable[str]], present: Callable[[Page], Iterable[str]]
) -> Iterator[Text]:
    first, *others = site.pages.values()
    for ours, theirs in (pair for other in others for pair in ((first, other), (other, first))):
        for path, page in ours.items():
            if twin := theirs.get(path):
                known = set(present(twin))
                for anchor in (each for each in wanted(page) if each not in known):
                    yield at(page.source, _MISSING.format(anchor=quoted(anchor), other=twin.source))


def _unplaced(site: Site) -> Iterator[Text]:
    problem = Text(fr="aucune page n'appelle {macro}.", en="no page calls {macro}.")
    for code in site.rule_sets:
        for kind, prefix in ((Table, "table"), (Calculator, "calc"), (Note, "note")):
            for id in site.catalog.ids(kind, code.id):
                if f"{code.id}#{prefix}-{id}" not in site.places:
                    module = site.catalog.index[kind.__name__][code.id][id][0]
                    yield at(module, problem.format(macro=f'{kind.__name__.lower()}("{id}")'))


def _without_heading(site: Site) -> Iterator[Text]:
    problem = Text(
        fr="{id} renvoie au titre {heading}, qui ne figure dans aucune page.",
        en="{id} refers to the heading {heading}, which no page has.",
    )
    view = site.view(site.project.languages[0])
    for code in site.rule_sets:
        headings = [(each.id, each.rule) for each in site.catalog.all(Calculator, code.id)]
        headings += [(each.id, each.rule) for each in site.catalog.all(Term, code.id)]
        headings += [(id, id) for id in site.catalog.ids(Reminder, code.id)]
        for id, heading in headings:
            if view.link(code.id, heading) is None:
                yield at(code.id, problem.format(id=quoted(id), heading=f"{{#{heading}}}"))
