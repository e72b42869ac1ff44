"""The browser's entry point: one JSON request in, one JSON reply out.

A request has `operation`, `lang`, `root`, and `house`: the device's rows as JSON text, or `true` if they are
those of the last request. Its `fight` has a fight's latest `events`, and the number of those before them, which are
`known` from earlier requests. An operation is a function from a `Request` to JSON data, imported when it is first
asked for.

If it imports a package that is downloaded apart, the reply is `{"needs": name}`. The script then unpacks
that archive, and sends the request again. One request may need several in turn. A translation is such a package.

A reply's `untranslated` has each plain string of it that is not all in the page's language, cut into marked parts.
"""

import gc
import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from rules_core.errors import ParaventError
from rules_core.house_rules import NO_HOUSE_RULES, HouseRules
from rules_core.languages import translation_package, use_locales
from rules_core.marked import Marked, lang_of
from site_calculators.catalog import Catalog
from site_calculators.downloads import Downloads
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
        self._authored = site.get("authored", [])
        self._downloads = Downloads(site.get("packages", {}), self._authored)
        self._unloaded_languages = set(site.get("translations", ()))
        self._has_translations = bool(self._unloaded_languages)
        self._records = site["house"]
        self._built_in = self._played = self._device = NO_HOUSE_RULES
        self._device_json = self._sent_json = ""
        self._events: list[Mapping[str, Any]] = []

    def serve(self, message: str) -> str:
        """As `handle`, but any other exception is also told as an error, so that the reader sees its cause."""
        try:
            return self.handle(message)
        except BaseException as error:
            from site_calculators.failures import explain  # Only a failure pays for this import.

            sys.excepthook(type(error), error, error.__traceback__)
            return json.dumps({"error": explain(error, self._authored)[json.loads(message)["lang"]]})

    def handle(self, message: str) -> str:
        """Reply with the operation's result, or with `{"error": message}` for a user's mistake."""
        with self._downloads:
            reply = self._reply(json.loads(message))
        if self._downloads.needed:
            return json.dumps({"needs": self._downloads.needed})
        if self._has_translations and isinstance(reply, dict) and (untranslated := dict(_marked_in(reply))):
            reply = reply | {"untranslated": untranslated}
        return json.dumps(reply)

    def _reply(self, data: dict[str, Any]) -> object:
        if fight := data.get("fight"):
            self._events[fight["known"] :] = fight["events"]
        if data.get("house") is not True:
            self._sent_json = data.get("house") or ""
        data["house"] = self._sent_json
        if data["lang"] in self._unloaded_languages:
            use_locales(import_module(translation_package(data["lang"])).LOCALES, beside_others=True)
            self._unloaded_languages.remove(data["lang"])
        try:
            # Not read at the start, since a table's module may need a package.
            if self._records:
                self._built_in = self._played = self._catalog.house_rules(self._records)
                self._records = None
            device = self._device_rules(self._sent_json)
            view = View(self._catalog, self._places, data["lang"], data["root"], self._played, device, self._built_in)
            view = view._replace(way_up=data.get("way_up", view.way_up))
            operate: Callable[[Request], object] = import_module(OPERATIONS[data["operation"]]).operate
            return operate(Request(view, data, self._editions, self._events if fight else ()))
        except ParaventError as error:
            return {"error": error.message[data["lang"]]}

    def _device_rules(self, records: str) -> HouseRules:
        # Cached, since checking thousands of rows at each keystroke would be slow.
        if records != self._device_json:
            self._device = read_stored(self._catalog, records).house
            self._device_json = records
            self._played = self._built_in | self._device
        return self._device


def start(manifest: str) -> Callable[[str], str]:
    """The function that serves requests, with what a first answer needs already imported."""
    import_module(OPERATIONS["answer"])
    # All of this lasts as long as Python does, so no later collection need look through it.
    gc.freeze()
    return Worker(manifest).serve


def _marked_in(data: object) -> Iterator[tuple[str, list[tuple[str, str | None]]]]:
    if isinstance(data, Marked):
        yield data, [(data, data.lang)] if data.lang else [(part, lang_of(part)) for part in data.parts]
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list | tuple) else ():
        yield from _marked_in(each)
