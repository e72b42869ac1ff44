"""The output folder: it holds the whole old site or the whole new one, and its owner's files in either case."""

import errno
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from macros.errors import BuildError, at, listed, system_problem
from macros.output.folder import Folder
from macros.output.lock import LOCK, locked
from macros.output.record import written_files
from macros.output.swap import NEW, OLD, WORK, prepare, settle, swap
from rules_core.text import Text

__all__ = ["put_right", "replacing"]

Say = Callable[[Text], None]

# What a host or a disk puts in a folder that is otherwise empty.
_NOT_CONTENT = {"CNAME", "robots.txt", "_headers", "_redirects", "lost+found", "Thumbs.db", "desktop.ini"}
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

_NOT_A_SITE = Text(
    fr="ce n'est ni un dossier vide ni un site construit par Paravent. Rien n'a été modifié ; "
    "choisissez un autre dossier.",
    en="this is neither an empty folder nor a site that Paravent built. Nothing was changed; choose another folder.",
)
_WAITING = Text(
    fr="une autre construction écrit dans ce dossier. Celle-ci attend son tour.",
    en="another build is writing to this folder. This one is waiting for its turn.",
)
_UNSETTLED = Text(
    fr="ce dossier n'a pas pu être remis en ordre : {why} La prochaine construction s'en chargera.",
    en="this folder could not be put in order: {why} The next build will do it.",
)


@contextmanager
def replacing(out: Path, say: Say) -> Iterator[Path]:
    """Give an empty folder to write in. Its files replace the site in `out` if the block ends without error."""
    folder = Folder(out)
    if out.exists() and not out.is_dir():
        raise BuildError(at(out, _NOT_A_SITE))
    with _holding(out, say):
        settle(folder)
        visible = {entry.name for entry in out.iterdir() if not entry.name.startswith(".")}
        if visible - _NOT_CONTENT and not written_files(folder):
            raise BuildError(at(out, _NOT_A_SITE))
        try:
            prepare(folder)
            yield out / NEW
            if remarks := swap(folder):
                say(listed(remarks))
        finally:
            _clear_up(folder, say)


def put_right(out: Path, say: Say) -> None:
    """Clear up after a build that was cut short, if there was one."""
    if (out / WORK).exists() or (out / LOCK).exists():
        with _holding(out, say):
            settle(Folder(out))


def _clear_up(folder: Folder, say: Say) -> None:
    """A failure to clean up is only reported, so that it never hides the build's own outcome."""
    try:
        try:
            settle(folder)
        except KeyboardInterrupt:
            # Finishing takes a moment, and leaves nothing behind to be published.
            settle(folder)
            raise
    except OSError as error:
        say(at(folder.root, _UNSETTLED.format(why=system_problem(error))))


@contextmanager
def _holding(out: Path, say: Say) -> Iterator[None]:
    try:
        with locked(out, lambda: say(at(out, _WAITING))):
            yield
    except OSError as error:
        if error.filename is None and error.errno in _NO_ROOM:
            error.filename = str(out)
        elif isinstance(error.filename, str):
            error.filename = str(_published_path(Path(error.filename), out))
        raise


def _published_path(path: Path, out: Path) -> Path:
    """A work file stands for the site's file of the same name."""
    for side in (NEW, OLD):
        if path.is_relative_to(out / side):
            return out / path.relative_to(out / side)
    return out if path.is_relative_to(out / WORK) or path == out / LOCK else path
