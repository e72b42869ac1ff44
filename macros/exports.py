"""The data files under api/v1."""

import json
from typing import Any

from macros.site import Site
from rules_core.languages import OWN_LANGUAGES
from rules_core.spreadsheets.export import to_csv
from rules_core.tables import Table, json_value
from site_calculators.declarations import Calculator
from site_calculators.fields import Choice, Field, Number


def write_exports(site: Site) -> None:
    for declared in site.catalog.all(Table):
        table = site.house.apply(declared)
        site.write(f"api/v1/tables/{table.id}.json", table.to_json() + "\n")
        for lang in dict.fromkeys([*OWN_LANGUAGES, *site.project.languages]):
            site.write(f"api/v1/tables/{table.id}.{lang}.csv", to_csv(table, lang))
    calculators = [_describe(site, calculator) for calculator in site.catalog.all(Calculator)]
    site.write("api/v1/calculators.json", json.dumps(calculators, ensure_ascii=False, indent=2) + "\n")


def _describe(site: Site, calculator: Calculator) -> dict[str, Any]:
    rule_set = site.catalog.rule_set_of(Calculator, calculator.id)
    return {
        "id": calculator.id,
        "page": site.places.get(f"{rule_set}#calc-{calculator.id}"),
        "rule_set": rule_set,
        "title": json_value(calculator.title),
        "inputs": [_describe_input(site, field) for field in calculator.fields],
    }


def _describe_input(site: Site, field: Field) -> dict[str, Any]:
    described = {
        "name": field.name,
        "kind": field.kind,
        "label": json_value(field.label),
        "default": json_value(field.default),
    }
    if isinstance(field, Number):
        described |= {"minimum": field.minimum, "maximum": field.maximum}
    if isinstance(field, Choice):
        described["choices"] = [option.value for option in field.choices(site.house)]
    return described
