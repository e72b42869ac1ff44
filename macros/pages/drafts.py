"""Running each page's Jinja, before MkDocs sees it.

A macro leaves a token in the Markdown, and its HTML takes the token's place afterwards. So links
can point at any page, and neither Jinja nor Markdown ever reads a name that a user typed.
"""

import re
import traceback
from pathlib import PurePosixPath
from types import SimpleNamespace

from jinja2 import Environment, StrictUndefined, TemplateSyntaxError, Undefined, UndefinedError, pass_context
from jinja2.runtime import Context
from selectolax.lexbor import LexborHTMLParser

from macros.dice import mark_dice
from macros.errors import at, authors_line, blaming, cause, raise_all
from macros.pages.page import Page
from macros.pages.page_macros import TOKEN, PageMacros
from macros.progress import Progress
from macros.site import Site
from macros.tables import frame_tables
from rules_core.formats import NO_BREAK_SPACE, typeset
from rules_core.text import Text, write
from site_calculators.dice.buttons import without_dice

_FENCED = re.compile(r"^ *(```+|~~~+).*?^ *\1", re.MULTILINE | re.DOTALL)
_TITLE = re.compile(r"^# +(.+?)(?: *\{[^}]*\})?[ #]*$|^(\S.*)\n=+ *$", re.MULTILINE)
_HEADING_ID = re.compile(r"^#+ .*\{:? *#([\w-]+)[^}]*\} *$", re.MULTILINE)
_LANGUAGE = "page_language"
_WARNING = Text(fr="Attention : {remark}", en="Warning: {remark}")


def draft_pages(site: Site, progress: Progress) -> None:
    environment = _environment()
    modules = {
        # Where a rule and its calculator have modules of the same name, the rule's comes first.
        code.id: {module.__name__.rpartition(".")[2]: module for module in reversed(code.modules)}
        for code in site.rule_sets
    }
    environment.globals |= {id.replace("-", "_"): SimpleNamespace(**own) for id, own in modules.items()}
    # For the Sources page, which every site shares.
    environment.globals["_rule_sets"] = site.rule_sets
    pages = [page for found in site.pages.values() for page in found.values()]
    problems = []
    for done, page in enumerate(pages, 1):
        if page.meta.get("macros", True) and ("{{" in page.markdown or "{%" in page.markdown):
            names = modules.get(page.folder, {}) | PageMacros(site, page).by_name() | {_LANGUAGE: page.written_in}
            try:
                page.markdown = _render(environment, page.markdown, names)
            except (Exception, SystemExit) as error:
                problems.append(_describe(page, error))
        page.title = typeset(str(page.meta.get("title") or _title(page)), page.written_in)
        progress.count(Text(fr="Macros", en="Macros"), done, len(pages))
    raise_all(problems)


def find_places(site: Site) -> dict[str, str]:
    """The page of every table, calculator, note, term and explicit heading id."""
    places: dict[str, str] = {}
    rule_sets = {code.id for code in site.rule_sets}
    for page in site.pages[site.project.languages[0]].values():
        owner = page.folder if page.folder in rule_sets else ""
        headings = [(owner, id) for id in _HEADING_ID.findall(_FENCED.sub("", page.markdown))]
        for rule_set, anchor in [*page.placed, *headings]:
            key = f"{rule_set}#{anchor}"
            # When a block stands on several pages, its own rule set's page is the one to link to.
            if key not in places or (rule_set == owner and not places[key].startswith(f"{owner}/")):
                places[key] = page.url
    return places


def finish_content(site: Site, page: Page, html: str, progress: Progress) -> str:
    """Put each macro's HTML in the place of its token, and make the dice roll."""
    view = site.view(page.lang, page.root)
    has_dice = page.meta.get("dice", site.project.dice)

    def insert(token: re.Match[str]) -> str:
        block = page.inserts[int(token[1] or token[2])](view)
        return block if has_dice else without_dice(block)

    with blaming(page.source):
        html = TOKEN.sub(insert, html) if page.inserts else html
        page.html, tables = mark_dice(html, page.lang) if has_dice else (html, [])
    # A page that stands in for its translation has been warned of in its own language.
    for table in tables if page.written_in == page.lang else ():
        for fault in table.faults():
            progress.say(_WARNING.format(remark=at(page.source, fault)))
    if "<table" in page.html.lower() and (body := LexborHTMLParser("<body>" + page.html).body):
        frame_tables(body, page.lang, written_in=page.written_in)
        page.html = (body.inner_html or "").replace("&nbsp;", NO_BREAK_SPACE)
    return page.html


def _environment() -> Environment:
    @pass_context
    def written(context: Context, value: object, spec: str = "") -> str:
        return str(value) if isinstance(value, Undefined) else write(value, context[_LANGUAGE], spec)

    @pass_context
    def fill(context: Context, pattern: str, **values: object) -> str:
        return Text.of(pattern).format(**values)[context[_LANGUAGE]]

    environment = Environment(
        undefined=StrictUndefined,
        finalize=written,
        trim_blocks=True,
        keep_trailing_newline=True,
        # The usual delimiter would take a heading's {#id} for a comment, and drop the text after it.
        comment_start_string="{##",
        comment_end_string="##}",
    )
    environment.filters |= {
        "fill": fill,
        "signed": pass_context(lambda context, value: written(context, value, "+")),
        "percent": pass_context(lambda context, value: written(context, value, "%")),
        "lower": pass_context(lambda context, value: written(context, value, "lower")),
    }
    return environment


def _render(environment: Environment, markdown: str, names: dict[str, object]) -> str:
    try:
        return environment.from_string(markdown).render(names)
    except SystemExit:
        # Jinja puts the page's lines in the traceback of every other exception by itself.
        environment.handle_exception()


def _describe(page: Page, error: BaseException) -> Text:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "<template>"]
    line = error.lineno if isinstance(error, TemplateSyntaxError) else (frames and frames[-1].lineno) or 1
    if isinstance(error, TemplateSyntaxError | UndefinedError):
        problem = Text(
            fr="macro incorrecte ({why}). Si cette page n'en utilise pas, mettez macros: false dans son en-tête.",
            en="faulty macro ({why}). If this page uses no macros, put macros: false in its front matter.",
        ).format(why=error.message or "")
    else:
        problem = at(rule, cause(error)) if (rule := authors_line(error)) else cause(error)
    return at(f"{page.source}:{line + page.first_line - 1}", problem)


def _title(page: Page) -> str:
    if heading := _TITLE.search(_FENCED.sub("", page.markdown)):
        return re.sub(r"[*`]|\[(.*?)\]\(.*?\)", lambda markup: markup[1] or "", heading[1] or heading[2])
    path = PurePosixPath(page.path)
    return (path.parent.name if page.is_index and path.parent.name else path.stem).replace("-", " ").capitalize()
