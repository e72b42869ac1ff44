"""What a placeholder's value names in a rule set's Python, such as storms.SHIPS.cutter.hull."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from keyword import iskeyword
from types import ModuleType

from rules_core.errors import InputError, quoted
from rules_core.tables import Table
from rules_core.text import SPACE, Text

_NOT_A_PATH = Text(
    fr="{path} ne désigne pas une constante. Déclarez la valeur dans le Python du jeu de règles, puis écrivez ici "
    "module.CONSTANTE. Ses modules sont {modules}.",
    en="{path} does not name a constant. Declare the value in the rule set's Python, then write module.CONSTANT here. "
    "Its modules are {modules}.",
)
_UNKNOWN = Text(fr="{name} est introuvable dans {owner}.", en="there is no {name} in {owner}.")
_SUGGESTION = Text(fr="Vouliez-vous dire {name} ?", en="Did you mean {name}?")


@dataclass(frozen=True)
class Reference:
    """`rest` is the Python that leads from a module's attribute to the value, such as "['cutter'].hull"."""

    module: str
    attribute: str
    rest: str
    value: object


def resolve(path: str, modules: Mapping[str, ModuleType]) -> Reference:
    """After the module and its constant, each part of the path is a table's row, a mapping's key or an attribute."""
    first, *names = path.split(".")
    if first not in modules or not names:
        raise InputError(_NOT_A_PATH.format(path=quoted(path), modules=sorted(modules)))
    value: object = modules[first]
    steps = []
    for position, name in enumerate(names):
        keys = _keys(value)
        if name in keys and isinstance(value, Table | Mapping):
            value = value[name]
            steps.append(f"[{name!r}]")
        elif name.isidentifier() and not iskeyword(name) and hasattr(value, name):
            value = getattr(value, name)
            steps.append(f".{name}")
        else:
            raise InputError(_unknown(name, ".".join([first, *names[:position]]), keys or dir(value)))
    return Reference(modules[first].__name__, names[0], "".join(steps[1:]), value)


def _keys(value: object) -> list[str]:
    if isinstance(value, Table):
        return [row.key for row in value]
    return [key for key in value if isinstance(key, str)] if isinstance(value, Mapping) else []


def _unknown(name: str, owner: str, known: Iterable[str]) -> Text:
    suggestions = [_SUGGESTION.format(name=close) for close in get_close_matches(name, list(known), 1)]
    return SPACE.join([_UNKNOWN.format(name=quoted(name), owner=owner), *suggestions])
