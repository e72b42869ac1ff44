"""Each rule set's accent and emblem: checking what it declares, and the styles that show them."""

from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from macros.discovery import declaring_file
from macros.errors import BuildError, at
from macros.site import Site
from macros.theme.shades import COLOR, Shades, shades_of
from rules_core.declarations import RuleSet
from rules_core.errors import quoted
from rules_core.text import Text

_DEFAULT_ACCENTS = ("#2b62a8", "#2f7550", "#8a3f9c", "#a8432c", "#7d6412", "#a63468")
_DEFAULT_EMBLEM = Path(__file__).parent / "emblem.svg"

_BAD_ACCENT = Text(
    fr="accent attend une couleur comme {example}, et non {given}.",
    en="accent takes a color such as {example}, not {given}.",
)
_MISSING_EMBLEM = Text(
    fr="l'emblème {given} est introuvable. Indiquez un fichier SVG du dossier {folder}.",
    en="there is no emblem {given}. Name an SVG file in the folder {folder}.",
)
_BAD_EMBLEM = Text(
    fr="un emblème est une image SVG, dont la balise svg a les attributs xmlns et viewBox.",
    en="an emblem is an SVG image, whose svg tag has the attributes xmlns and viewBox.",
)


class Look(NamedTuple):
    shades: Shades
    emblem: bytes


def looks(site: Site) -> dict[str, Look]:
    """By rule set."""
    found = {}
    for position, code in enumerate(site.rule_sets):
        rule_set = site.catalog.get(RuleSet, code.id)
        place = declaring_file(site.catalog, RuleSet, code.id)
        accent = _DEFAULT_ACCENTS[position % len(_DEFAULT_ACCENTS)] if rule_set.accent is None else rule_set.accent
        if not isinstance(accent, str) or not COLOR.fullmatch(accent):
            problem = _BAD_ACCENT.format(example=f'"{_DEFAULT_ACCENTS[0]}"', given=quoted(str(accent)))
            raise BuildError(at(place, problem))
        folder = next(iter(code.packages.values()))
        emblem = _DEFAULT_EMBLEM if rule_set.emblem is None else folder / str(rule_set.emblem)
        if not emblem.is_file():
            problem = _MISSING_EMBLEM.format(given=quoted(str(rule_set.emblem)), folder=folder.name)
            raise BuildError(at(place, problem))
        found[code.id] = Look(shades_of(accent), _read_emblem(emblem))
    return found


def _read_emblem(file: Path) -> bytes:
    """A browser would draw nothing at all for a faulty one."""
    image = file.read_bytes()
    try:
        root = ElementTree.fromstring(image)
    except (ElementTree.ParseError, LookupError, ValueError):
        raise BuildError(at(file, _BAD_EMBLEM)) from None
    if root.tag != "{http://www.w3.org/2000/svg}svg" or "viewBox" not in root.attrib:
        raise BuildError(at(file, _BAD_EMBLEM))
    return image


def write_looks(site: Site) -> str:
    """Write the emblems, and give the styles by which whatever has `data-rule-set` takes on that look."""
    styles = []
    for position, (id, look) in enumerate(looks(site).items(), 1):
        # An id may hold any character.
        name = "".join(each if each.isalnum() else f"\\{ord(each):06x}" for each in id)
        site.write(f"assets/emblems/{position}.svg", look.emblem)
        styles.append(f'[data-rule-set="{name}"] {{{look.shades.css}--pv-emblem:url(emblems/{position}.svg)}}\n')
    return "".join(styles)
