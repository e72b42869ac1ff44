"""Faults in a site's own sources and settings, each told in one line that names its place."""

import errno
import sysconfig
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rules_core.errors import ParaventError
from rules_core.text import Text

_MOST_LISTED = 50
_LONGEST_CAUSE = 500

_PACKAGES = Path(__file__).resolve().parents[1]
_NOT_AN_AUTHORS = (
    Path(sysconfig.get_path("stdlib")).resolve(),
    *(_PACKAGES / package for package in ("macros", "rules_core", "site_calculators")),
)

_DENIED = Text(fr="l'accès est refusé.", en="permission denied.")
_FULL = Text(fr="il n'y a plus de place sur le disque.", en="no space is left on the disk.")
_SYSTEM_PROBLEMS: dict[int | None, Text] = {
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EROFS: Text(fr="ce disque est en lecture seule.", en="this disk is read-only."),
    errno.ENOENT: Text(fr="ce fichier ou ce dossier n'existe pas.", en="there is no such file or folder."),
    errno.EISDIR: Text(fr="c'est un dossier, et non un fichier.", en="this is a folder, not a file."),
    errno.ENOTDIR: Text(fr="ce chemin passe par un fichier.", en="this path goes through a file."),
}


class BuildError(ParaventError):
    """Something that a site's author must fix. The message names the place."""


def at(place: object, problem: Text | str) -> Text:
    where = place if isinstance(place, Text) else str(place)
    return Text(fr="{place} : {problem}", en="{place}: {problem}").format(place=where, problem=problem)


def listed(problems: Sequence[Text]) -> Text:
    """Several problems at once, one a line."""
    lines = list(dict.fromkeys(problems))
    if len(lines) > _MOST_LISTED:
        rest = Text(fr="… et {n} de plus.", en="… and {n} more.").format(n=len(lines) - _MOST_LISTED)
        lines = [*lines[:_MOST_LISTED], rest]
    return Text.verbatim("\n").join(lines)


def raise_all(problems: Sequence[Text]) -> None:
    if problems:
        raise BuildError(listed(problems))


@contextmanager
def blaming(place: Path | str) -> Iterator[None]:
    """Run an author's code or settings. Whatever goes wrong, even `sys.exit`, becomes a `BuildError`.

    It names the author's line at fault, or `place` if the fault only showed in our own code.
    """
    try:
        yield
    except (BuildError, KeyboardInterrupt):
        raise
    except BaseException as error:
        # An OSError already names its file, and a mistyped input needs no place.
        needs_no_place = isinstance(error, ParaventError) or (isinstance(error, OSError) and error.errno)
        line = authors_line(error, Path(place))
        if needs_no_place and not line:
            raise
        raise BuildError(at(line or place, cause(error))) from error


def authors_line(error: BaseException, folder: Path | None = None) -> str | None:
    """The last line that an exception went through in an author's code, or in this folder."""
    lines = [(Path(frame.f_code.co_filename), line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        lines.append((Path(error.filename), error.lineno))
    return next((f"{file}:{n}" for file, n in reversed(lines) if _is_an_authors(file) or folder in file.parents), None)


def cause(error: BaseException) -> Text:
    if isinstance(error, ParaventError):
        return error.message
    try:
        said = one_line(str(error))
    except Exception:
        said = ""
    return Text.verbatim(type(error).__name__ + (f": {said}" if said else ""))


def message_of(error: ParaventError | OSError) -> Text:
    if isinstance(error, ParaventError):
        return error.message
    return at(error.filename or "paravent", system_problem(error))


def system_problem(error: OSError) -> Text:
    return _SYSTEM_PROBLEMS.get(error.errno) or Text.verbatim(f"{one_line(error.strerror or str(error))}.")


def one_line(words: str) -> str:
    line = " ".join(words.split())
    return line if len(line) <= _LONGEST_CAUSE else line[:_LONGEST_CAUSE] + "…"


def _is_an_authors(file: Path) -> bool:
    # An environment often lies in the site's own folder, so being in that folder says nothing.
    return (
        not file.name.startswith("<")
        and not {"site-packages", "dist-packages"} & set(file.parts)
        and not any(map(file.resolve().is_relative_to, _NOT_AN_AUTHORS))
    )
