"""Getting a Python ready to be copied, and waking such a copy on a later visit.

Only Paravent's own code runs before the copy is taken. An author's might draw a number or read the date as it is
imported, and every visit would then repeat that.
"""

import gc
import json
import random
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

from site_calculators.catalog import Catalog, Index
from site_calculators.declarations import Calculator
from site_calculators.downloads import SHARED, forget_listings
from site_calculators.worker import OPERATIONS, Worker

_QUESTIONS = {"fr": "chances de faire 15 avec 4d6kh3", "en": "chance of 15 on 4d6kh3"}


def rehearse(manifest: str) -> Callable[[str], str]:
    """Import and run what answers, questions, dice and the fight need. Gives the function that serves requests."""
    site = json.loads(manifest)
    ours = _shipped(site["catalog"])
    is_all_ours = ours == site["catalog"]
    worker = Worker(manifest if is_all_ours else json.dumps(site | {"catalog": ours, "house": {}}))
    for module in (*OPERATIONS.values(), *_modules(ours)):
        import_module(module)
    for lang in _QUESTIONS:
        for request in _requests(Catalog(ours), site["editions"], lang):
            reply = json.loads(worker.handle(json.dumps({"lang": lang, "root": "/", **request})))
            if "error" in reply or "needs" in reply:
                raise RuntimeError(f"The rehearsal of {request} failed: {reply}")
    serve = (worker if is_all_ours else Worker(manifest)).serve
    gc.collect()
    # All of this lasts as long as Python does, so no later collection need look through it.
    gc.freeze()
    return serve


def wake(_: str) -> None:
    """Paravent's rolls make their own generators, but an author's rule may use the shared one."""
    random.seed()
    forget_listings()


def _shipped(index: Index) -> Index:
    def is_shipped(ids: dict[str, Any]) -> bool:
        return all(module.partition(".")[0] in SHARED for module, _, _ in ids.values())

    return {kind: {name: ids for name, ids in sets.items() if is_shipped(ids)} for kind, sets in index.items()}


def _modules(index: Index) -> list[str]:
    return [module for sets in index.values() for ids in sets.values() for module, _, _ in ids.values()]


def _requests(catalog: Catalog, editions: dict[str, str], lang: str) -> Iterator[dict[str, Any]]:
    for id in catalog.ids(Calculator):
        edition = editions[catalog.rule_set_of(Calculator, id)]
        yield {"operation": "answer", "calculator": id, "edition": edition, "inputs": {}, "run": "rehearsal"}
    yield {"operation": "ask", "text": _QUESTIONS[lang]}
    yield {"operation": "screen", "ask": "board", "id": "rehearsal", "fights": [], "can_redo": False, "focus": {}}
