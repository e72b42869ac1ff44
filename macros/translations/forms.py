"""What can be wrong with the placeholders of a wording, whether it stands in Python, in a data file or in a PO file."""

import re
from collections.abc import Collection, Iterator, Mapping

from rules_core.errors import quoted
from rules_core.languages import Language
from rules_core.placeholders import PLACEHOLDER, names_in
from rules_core.text import Text

TWO_FORMS = (2,)

_NUMBER_FORM = re.compile(r"%|\+|\+?\.\d{1,2}")
_WORD_FORMS = ("and", "or", "lower")
# Braces around anything else, such as a set of numbers, are only text.
_NEAR_MISS = re.compile(r"\{ *[^\W\d][\w.!\[\]-]* *(?::[^{}]*)?\}|\{\w[^{}]{0,30}(?![^{}]*\})|[{｛]\w+｝|｛\w+\}")
_UNOPENED = re.compile(r"^[^{]*?(\w+\})")

_EMPTY = Text(fr="il manque le texte en « {lang} ».", en="the wording in “{lang}” is missing.")
_MALFORMED = Text(
    fr="{written} n'est pas une variable valide : écrivez un simple nom entre accolades, sans espace.",
    en="{written} is not a valid placeholder: write a plain name between braces, with no space.",
)
_UNKNOWN_FORM = Text(
    fr="{written} a une forme inconnue. Après les deux-points viennent +, .1, %, or, lower, ou les formes du "
    "singulier et du pluriel séparées par |.",
    en="{written} has an unknown form. The colon is followed by +, .1, %, or, lower, or by the singular and plural "
    "forms with | between them.",
)
_WRONG_COUNT = Text(
    fr="{written} a {n} {n:forme|formes}, alors qu'il en faut {wanted:or} en « {lang} ».",
    en="{written} has {n} {n:form|forms}, but “{lang}” takes {wanted:or}.",
)
_ONE_SIDED = Text(
    fr="{name} figure dans le texte en « {lang} », mais pas dans celui en « {other} ».",
    en="{name} is in the “{lang}” wording, but not in the “{other}” one.",
)
_OTHER_KIND = Text(
    fr="{name} n'a pas la même forme en « {lang} » et en « {other} » : pourcentage, nombre ou mots.",
    en="{name} does not have the same form in “{lang}” and in “{other}”: a percentage, a number or words.",
)
_NO_VALUE = Text(
    fr="{name} ne reçoit aucune valeur. Valeurs fournies : {given}.",
    en="{name} is given no value. The values given: {given}.",
)


def wording_faults(
    wordings: Mapping[Language, str],
    values: Collection[str] | None = None,
    form_counts: Mapping[Language, Collection[int]] | None = None,
) -> list[Text]:
    """One phrase, by language. `values` names what fills it, if that is known. A plural has two forms by default."""
    faults: list[Text] = []
    for lang, wording in wordings.items():
        faults += own_faults(wording, lang, (form_counts or {}).get(lang, TWO_FORMS))
    (first, model), *others = wordings.items()
    for lang, wording in others if not faults else ():
        faults += disagreements(wording, lang, model, first)
    if values is not None and not faults:
        faults += without_value(model, values)
    return list(dict.fromkeys(faults))


def own_faults(wording: str, lang: Language, form_counts: Collection[int]) -> Iterator[Text]:
    if not wording:
        yield _EMPTY.format(lang=lang)
    rest = PLACEHOLDER.sub("·", wording)
    for written in _NEAR_MISS.findall(rest) or _UNOPENED.findall(rest):
        yield _MALFORMED.format(written=quoted(written))
    for found in PLACEHOLDER.finditer(wording):
        form, written = found[2] or "", quoted(found[0])
        if "|" in form:
            if (count := form.count("|") + 1) not in form_counts:
                yield _WRONG_COUNT.format(written=written, n=count, wanted=sorted(form_counts), lang=lang)
        elif form and form not in _WORD_FORMS and not _NUMBER_FORM.fullmatch(form):
            yield _UNKNOWN_FORM.format(written=written)


def disagreements(
    wording: str, lang: Language, model: str, other: Language, optional: Collection[str] = ()
) -> Iterator[Text]:
    """`optional` names the placeholders of `model` that `wording` may leave out."""
    ours, theirs = names_in(wording), names_in(model)
    for name in sorted(ours - theirs):
        yield _ONE_SIDED.format(name=braced(name), lang=lang, other=other)
    for name in sorted(theirs - ours - set(optional)):
        yield _ONE_SIDED.format(name=braced(name), lang=other, other=lang)
    for name in sorted(ours & theirs):
        kinds, wanted = kinds_of(name, wording), kinds_of(name, model)
        if ("%" in kinds) != ("%" in wanted) or ("words" in kinds | wanted and (kinds | wanted) & {"number", "plural"}):
            yield _OTHER_KIND.format(name=braced(name), lang=lang, other=other)


def without_value(wording: str, values: Collection[str]) -> Iterator[Text]:
    for name in sorted(names_in(wording) - set(values)):
        yield _NO_VALUE.format(name=braced(name), given=sorted(values) or "—")


def kinds_of(name: str, wording: str) -> set[str]:
    """What its forms say of a placeholder: "plain", "%", "number", "plural" or "words"."""
    forms = (form for each, form in PLACEHOLDER.findall(wording) if each == name)
    known = {"": "plain", "%": "%"} | dict.fromkeys(_WORD_FORMS, "words")
    return {known.get(form, "plural" if "|" in form else "number") for form in forms}


def braced(name: str) -> str:
    return f"{{{name}}}"
