"""Running each page's Jinja, before its Markdown is read.

A macro leaves a token in the Markdown, and its HTML takes the token's place afterwards. So links
can point at any page, and neither Jinja nor Markdown ever reads a name that a user typed.
"""

import re
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath
from types import SimpleNamespace

from jinja2 import DictLoader, Environment, FileSystemLoader, TemplateNotFound, TemplateSyntaxError, UndefinedError

from macros.collections.cards import put_in_card
from macros.errors import at, authors_line, cause
from macros.faults import Kind
from macros.markdown.code import restore_braces, shield_code, without_code_blocks
from macros.pages.front_matter import read_page
from macros.pages.jinja import LANGUAGE, environment
from macros.pages.page import TOKEN, Page, first_heading, name_from_file
from macros.pages.page_macros import PageMacros
from macros.site import Site
from rules_core.formats import typeset
from rules_core.languages import Language
from rules_core.marked import joined
from rules_core.text import Text

_HEADING_ID = re.compile(r"^#+ .*\{:? *#([\w-]+)[^}]*\} *$", re.MULTILINE)
_MARK = re.compile('<bdi lang="([^"]+)">|</bdi>')
_JINJA = re.compile(r"\{[{%]")
_ASSIGNED = re.compile(r"\{%-?\s*(?:set|for)\s+(\w+)")

_FAULTY = Text(
    fr="macro incorrecte ({why}). Si cette page n'en utilise pas, mettez macros: false dans son en-tête.",
    en="faulty macro ({why}). If this page uses no macros, put macros: false in its front matter.",
)
_NOT_FOUND = Text(fr="le fichier à inclure {name} est introuvable.", en="there is no file {name} to include.")


class Drafter:
    def __init__(self, site: Site, lang: Language) -> None:
        self._site = site
        self._modules = {
            # Where a rule and its calculator have modules of the same name, the rule's comes first.
            code.id: {module.__name__.rpartition(".")[2]: module for module in reversed(code.modules)}
            for code in site.rule_sets
        }
        self._rule_sets = {id.replace("-", "_"): SimpleNamespace(**own) for id, own in self._modules.items()}
        self._folders = [site.project.docs_of(lang), site.project.docs, site.project.folder]
        self._environment = environment()
        self._environment.bytecode_cache = site.compiled_templates if site.preview else None
        # For the Sources page, which every site shares.
        self._environment.globals |= {**self._rule_sets, "_rule_sets": site.rule_sets}

    def draft(self, page: Page, from_mkdocs: Mapping[str, object]) -> None:
        """A page whose macros are at fault keeps its Markdown as it was written."""
        site, macros = self._site, PageMacros(self._site, page)
        if page.meta.get("macros", True) and _JINJA.search(page.markdown):
            try:
                page.markdown = self._render(page, from_mkdocs, macros)
            except (Exception, SystemExit) as error:
                page.placed.clear()
                site.faults.add(Kind.MACRO, _describe(page, error), site.address(page))
        prose = without_code_blocks(page.markdown)
        page.given_ids = _HEADING_ID.findall(prose)
        collection, entry = site.entries.get(page.url, (None, None))
        title = page.meta.get("title") or (entry and entry.name[page.lang]) or _title(page, prose)
        mark = _MARK.match(str(title))
        page.title = page.marked(typeset(_MARK.sub("", str(title)), page.written_in))
        if mark and mark[1]:
            page.title = joined([page.title], mark[1])
        if collection and entry:
            put_in_card(site, page, collection, entry)
        for id, each in site.collections.items():
            if each.url == page.url and ("", f"table-{id}") not in page.placed:
                page.markdown += macros.table(id)

    def _render(self, page: Page, from_mkdocs: Mapping[str, object], macros: PageMacros) -> str:
        modules = self._modules.get(page.folder, {})
        values = {*modules, *self._rule_sets, "row", "cell", *_ASSIGNED.findall(page.markdown)}
        if not _JINJA.search(shielded := shield_code(page.markdown, values)):
            return restore_braces(shielded)
        beside = [(self._site.project.folder / page.source).parent]
        self._environment.loader = _Includes([*beside, *self._folders], values, self._site.included.add)
        try:
            template = DictLoader({page.source: shielded}).load(
                self._environment, page.source, self._environment.globals
            )
            return restore_braces(
                template.render({**from_mkdocs, **modules, **macros.by_name(), LANGUAGE: page.written_in})
            )
        except SystemExit:
            # Jinja puts the page's lines in the traceback of every other exception by itself.
            self._environment.handle_exception()


class _Includes(FileSystemLoader):
    """Files for `{% include %}`, without their front matter."""

    def __init__(self, folders: list[Path], values: set[str], note: Callable[[Path], None]) -> None:
        super().__init__(folders)
        self._values, self._note = values, note

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        text, file, is_up_to_date = super().get_source(environment, template)
        self._note(Path(file))
        return shield_code(read_page(text.encode(), file).markdown, self._values), file, is_up_to_date


def find_places(site: Site, lang: Language) -> dict[str, str]:
    """The page of every table, calculator, note, term and explicit heading id."""
    places = {f"#table-{id}": collection.url for id, collection in site.collections.items()}
    rule_sets = {code.id for code in site.rule_sets}
    for page in sorted(site.pages[lang].values(), key=lambda page: (page.is_supplied, page.path)):
        owner = page.folder if page.folder in rule_sets else ""
        for rule_set, anchor in [*page.placed, *((owner, id) for id in page.given_ids)]:
            key = f"{rule_set}#{anchor}"
            # When a block stands on several pages, its own rule set's page is the one to link to.
            if key not in places or (rule_set and rule_set == owner and not places[key].startswith(f"{owner}/")):
                places[key] = page.url
    return places


def _describe(page: Page, error: BaseException) -> Text:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "<template>"]
    is_own_syntax = isinstance(error, TemplateSyntaxError) and not error.filename
    line = getattr(error, "lineno", 1) if is_own_syntax else (frames and frames[-1].lineno) or 1
    if isinstance(error, TemplateNotFound):
        problem = _NOT_FOUND.format(name=str(error.name))
    elif isinstance(error, TemplateSyntaxError | UndefinedError):
        problem = _FAULTY.format(why=error.message or "")
    else:
        problem = cause(error)
    within = authors_line(error)
    return at(f"{page.source}:{line + page.first_line - 1}", at(within, problem) if within else problem)


def _title(page: Page, prose: str) -> str:
    if title := first_heading(prose):
        return TOKEN.sub(lambda token: page.words.get(token[0], ""), title)
    path = PurePosixPath(page.path)
    return name_from_file(path.parent.name if page.is_index and path.parent.name else path.stem)
