"""Reporting the warnings, errors and crashes of MkDocs and its plugins, each with its place."""

import logging
import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mkdocs.exceptions import Abort, MkDocsException, PluginError
from mkdocs.structure.pages import Page as MkDocsPage

from macros.errors import BuildError, at, blaming, listed, message_of, one_line
from macros.faults import Faults, Kind
from macros.project import Project
from rules_core.errors import ParaventError
from rules_core.languages import Language
from rules_core.text import Text

_ABOUT_A_SETTING = re.compile(r"Config value '(.*?)': (.*)")
_QUOTED_FRAME = re.compile(r'^  File ".*\n(?:    .*\n)*', re.MULTILINE)
# Paravent chooses between two files of one address itself, and its menu shows a section's index.
_IRRELEVANT_WARNINGS = re.compile(
    r"Excluding '.*' from the site because it conflicts|section-index plugin couldn't detect"
)


@contextmanager
def reporting(project: Project, faults: Faults) -> Iterator[None]:
    """A warning only fails the build with `strict: true`, as in MkDocs."""
    records: list[logging.LogRecord] = []
    handler = _Handler(records.append)
    logger = logging.getLogger("mkdocs")
    logger.addHandler(handler)
    try:
        yield
    except MkDocsException as error:
        # It has usually logged the reason, and only adds that it stops.
        said = [each.getMessage() for each in records if each.levelno >= logging.ERROR and isinstance(error, Abort)]
        raise BuildError(listed([_located(project, each) for each in said or [error.message]])) from None
    except BaseException as error:
        with blaming(_place_of_crash(project, error)):
            raise
    finally:
        logger.removeHandler(handler)
    for record in records:
        if not _IRRELEVANT_WARNINGS.match(record.getMessage()):
            note = faults.add if project.strict or record.levelno >= logging.ERROR else faults.warn
            note(Kind.MKDOCS, _located(project, record.getMessage()))


@contextmanager
def as_plugin_error(lang: Language) -> Iterator[None]:
    """MkDocs shows a traceback for any other exception."""
    try:
        yield
    except (ParaventError, OSError) as error:
        raise PluginError(message_of(error)[lang]) from None


class _Handler(logging.Handler):
    def __init__(self, take: Callable[[logging.LogRecord], None]) -> None:
        super().__init__(logging.WARNING)
        self._take = take

    def emit(self, record: logging.LogRecord) -> None:
        self._take(record)


def _located(project: Project, message: str) -> Text:
    message = one_line(_QUOTED_FRAME.sub("", message))
    if not (about := _ABOUT_A_SETTING.fullmatch(message)):
        return at(project.config_file, message)
    problem = Text(fr="MkDocs refuse le réglage {name} ({why}).", en="MkDocs refuses the {name} setting ({why}).")
    return at(project.place(about[1]), problem.format(name=about[1], why=about[2].rstrip(".")))


def _place_of_crash(project: Project, error: BaseException) -> str:
    """MkDocs crashes on some values without naming them. Its frames show which setting, page or plugin it was at."""
    place = str(project.config_file)
    for frame, _ in traceback.walk_tb(error.__traceback__):
        name, known = frame.f_code.co_name, frame.f_locals
        if name in ("_pre_validate", "_validate", "_post_validate"):
            return f"{project.place(key := str(known.get('key')))}, {key}"
        if name in ("_populate_page", "_build_page") and isinstance(page := known.get("page"), MkDocsPage):
            place = project.shown(page.file.abs_src_path or page.file.src_uri)
        elif name == "run_event":
            plugin = getattr(known.get("self"), "_event_origins", {}).get(known.get("method"), "paravent")
            if plugin != "paravent":
                return f"{place}, plugin {plugin}"
    return place
