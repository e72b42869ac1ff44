"""Telling the reader why a rule has failed, and where its author should look."""

from collections.abc import Iterator, Sequence

from rules_core.text import SPACE, Text
from site_calculators.downloads import FOLDER

_LONGEST_CAUSE = 300

_SOMEWHERE = Text(fr="Python s'est arrêté sur une erreur : {cause}.", en="Python stopped on an error: {cause}.")
_AT_A_LINE = Text(
    fr="La règle s'est arrêtée sur une erreur ({file}, ligne {line}) : {cause}.",
    en="The rule stopped on an error ({file}, line {line}): {cause}.",
)
# By words that Python's own message holds.
_LIMITS = {
    ("RecursionError",): Text(
        fr="Trop d'appels sont imbriqués pour un navigateur.", en="Calls are nested too deeply for a browser."
    ),
    ("MemoryError",): Text(fr="Python manque de mémoire.", en="There is not enough memory for Python."),
    ("C ssize_t", "C long", "index-sized integer"): Text(
        fr="Dans un navigateur, une longueur ou un indice ne peut pas dépasser {n}.",
        en="In a browser, a length or an index cannot exceed {n}.",
    ).format(n=2**31 - 1),
    ("FileNotFoundError",): Text(
        fr="Le navigateur n'a que les fichiers du dossier du jeu de règles.",
        en="The browser only has the files of the rule set's folder.",
    ),
    ("ModuleNotFoundError",): Text(
        fr="Le navigateur n'a pas reçu ce module.", en="The browser was not given this module."
    ),
    ("start new thread", "does not support processes"): Text(
        fr="Un navigateur ne lance ni fil d'exécution ni processus.", en="A browser starts no thread or process."
    ),
}


def explain(error: BaseException, authored: Sequence[str]) -> Text:
    """`authored` names the author's packages, whose last line on the way to the error is the one to tell."""
    cause = _cause(error)
    places = [(file, line) for file, line in _places(error) if file.partition("/")[0] in authored]
    said = _SOMEWHERE.format(cause=cause)
    if places:
        said = _AT_A_LINE.format(file=places[-1][0], line=str(places[-1][1]), cause=cause)
    return next((SPACE.join([said, limit]) for signs, limit in _LIMITS.items() if any(s in cause for s in signs)), said)


def _places(error: BaseException) -> Iterator[tuple[str, int]]:
    step = error.__traceback__
    while step:
        yield step.tb_frame.f_code.co_filename.removeprefix(f"{FOLDER}/"), step.tb_lineno
        step = step.tb_next


def _cause(error: BaseException) -> str:
    try:
        said = " ".join(str(error).split()).removesuffix(".")
    except Exception:
        said = ""
    said = said if len(said) <= _LONGEST_CAUSE else said[:_LONGEST_CAUSE] + "…"
    return type(error).__name__ + (f": {said}" if said else "")
