"""The query string of an answer: its inputs, the house rows that it needs, and the way back."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

from rules_core.errors import InputError
from rules_core.house_rules import NO_HOUSE_RULES, HouseRules
from rules_core.tables import Row, Table
from rules_core.text import Text
from site_calculators.catalog import Catalog
from site_calculators.declarations import Calculator
from site_calculators.fields import link_text
from site_calculators.picked import row_or_value
from site_calculators.shallow_json import shallow_json

LONGEST_TRAIL = 50
_LONGEST_HOUSE_PARAMETER = 20_000
# `urlencode` escapes this character inside each step.
_TRAIL_SEPARATOR = "|"

_CUT_SHORT = Text(
    fr="La règle maison de ce lien est illisible : le lien a peut-être été tronqué.",
    en="The house rule in this link cannot be read: the link may have been cut short.",
)
_UNUSABLE = Text(
    fr="La règle maison de ce lien est inutilisable. {why}", en="The house rule in this link cannot be used. {why}"
)


def query(calculator: str, inputs: Mapping[str, object], house: str = "", trail: Sequence[str] = ()) -> str:
    """`trail` holds the queries of the answers that led here, the oldest first."""
    parameters = {"calc": calculator} | {name: link_text(value) for name, value in inputs.items()}
    parameters |= {"house": house} | ({"from": write_trail(trail)} if trail else {})
    return "&".join([_encoded(name, value) for name, value in parameters.items() if value])


@lru_cache(maxsize=256)
def _encoded(name: str, value: str) -> str:
    """An answer's links repeat most of its inputs."""
    return urlencode({name: value}, safe=",:", errors="replace")


def write_trail(trail: Sequence[str]) -> str:
    return _TRAIL_SEPARATOR.join(trail[-LONGEST_TRAIL:])


def read_trail(catalog: Catalog, parameter: str) -> list[str]:
    """Steps whose calculator the site does not have are left out."""
    known = catalog.ids(Calculator)
    return [step for step in parameter.split(_TRAIL_SEPARATOR)[-LONGEST_TRAIL:] if read_query(step)[0] in known]


def read_query(step: str) -> tuple[str, dict[str, str]]:
    """The calculator and the other parameters of one step of a trail."""
    parameters = dict(parse_qsl(step))
    return parameters.pop("calc", ""), parameters


def rows_in(values: Iterable[object]) -> list[Row]:
    return [value for value in map(row_or_value, values) if isinstance(value, Row)]


def house_parameter(catalog: Catalog, portable: HouseRules, values: Iterable[object]) -> str:
    """The rows among `values` that another device would lack, as JSON; empty if there is none."""
    used = {row.key for row in rows_in(values) if row.house_rule}
    if not used:
        return ""
    places = portable.places
    used |= _origins(catalog, portable, {key for key in used if not any(key in each for each in places.values())})
    found = {id: sorted(each[key] for key in used if key in each) for id, each in places.items()}
    needed = HouseRules({id: [portable.rows[id][at] for at in found[id]] for id in found})
    return json.dumps(catalog.records(needed), ensure_ascii=False, separators=(",", ":")) if needed else ""


def _origins(catalog: Catalog, portable: HouseRules, derived: set[str]) -> set[str]:
    """The keys of the house rows that these rows are worked out from."""
    if not derived or not portable:
        return set()
    rules = [table.derive for table in catalog.all(Table) if table.derive]
    return {
        row.key
        for id, rows in portable.rows.items()
        for row in rows
        if any(made.house_rule and made.key in derived for derive in rules for made in derive(HouseRules({id: [row]})))
    }


def read_house_parameter(catalog: Catalog, parameter: str) -> HouseRules:
    if not parameter:
        return NO_HOUSE_RULES
    try:
        records = shallow_json(parameter[:_LONGEST_HOUSE_PARAMETER])
    except ValueError:
        raise InputError(_CUT_SHORT) from None
    try:
        return catalog.house_rules(records)
    except InputError as error:
        raise InputError(_UNUSABLE.format(why=error.message)) from None
