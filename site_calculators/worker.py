"""The browser's entry point: one JSON request in, one JSON reply out.

A request has `operation`, `lang`, `root`, and `house` (the device's rows, as JSON text). Its `fight`
has a fight's latest `events`, and the number of those before them, which are `known` from earlier requests. An
operation is a function from a `Request` to JSON data, imported when it is first asked for.

If it imports a package that is downloaded apart, the reply is `{"needs": name}`. The script then writes that
package's archive at /NAME.zip, and sends the request again.
"""

import json
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from rules_core.errors import ParaventError
from rules_core.house_rules import NO_HOUSE_RULES, HouseRules
from site_calculators.catalog import Catalog
from site_calculators.house.stored import read_stored
from site_calculators.render.view import View

OPERATIONS = {
    "answer": "site_calculators.answering",
    "ask": "site_calculators.questions.operation",
    "backup": "site_calculators.backups",
    "dice": "site_calculators.dice.tray",
    "house": "site_calculators.house.operation",
    "screen": "site_calculators.screen.operation",
    "table-file": "site_calculators.table_files",
}
"""The module whose `operate` function serves each operation."""


class Request(NamedTuple):
    view: View
    data: Mapping[str, Any]
    editions: Mapping[str, str]
    """A fingerprint of each rule set, which a page from the same build also carries."""
    events: Sequence[Mapping[str, Any]] = ()
    """Those of the fight that it is about."""


class Worker:
    """Serves a site's pages, from the manifest that its build wrote."""

    def __init__(self, manifest: str) -> None:
        site = json.loads(manifest)
        self._catalog = Catalog(site["catalog"])
        self._places = site["places"]
        self._editions = site["editions"]
        self._absent: list[str] = site.get("packages", [])
        self._fetched: list[str] = []
        self._built_in = self._catalog.house_rules(site["house"])
        self._device_json = ""
        self._device = NO_HOUSE_RULES
        self._played = self._built_in
        self._events: list[Mapping[str, Any]] = []

    def handle(self, message: str) -> str:
        """Reply with the operation's result, or with `{"error": message}` for a user's mistake."""
        data = json.loads(message)
        while self._fetched:
            sys.path.append(f"/{self._fetched.pop()}.zip")
        if fight := data.get("fight"):
            self._events[fight["known"] :] = fight["events"]
        try:
            device = self._device_rules(data.get("house") or "")
            view = View(self._catalog, self._places, data["lang"], data["root"], self._played, device, self._built_in)
            operate: Callable[[Request], object] = import_module(OPERATIONS[data["operation"]]).operate
            return json.dumps(operate(Request(view, data, self._editions, self._events if fight else ())))
        except ParaventError as error:
            return json.dumps({"error": error.message[data["lang"]]})
        except ModuleNotFoundError as error:
            if error.name not in self._absent:
                raise
            self._absent.remove(error.name)
            self._fetched.append(error.name)
            return json.dumps({"needs": error.name})

    def _device_rules(self, records: str) -> HouseRules:
        # Checking thousands of rows at each keystroke would show.
        if records != self._device_json:
            self._device = read_stored(self._catalog, records).house
            self._device_json = records
            self._played = self._built_in | self._device
        return self._device
