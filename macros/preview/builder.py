"""The Python that makes one whole build, then rewrites its pages as they are saved.

It reads one order a line on standard input, and answers each with a line of JSON. The first order says what to build.
Each later one lists saved files.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

from macros import offline, search
from macros.build import read_site, write_pages
from macros.collections.reading import read_collections
from macros.discovery import package_folders
from macros.errors import blaming, message_of
from macros.faults import Fault, Kind, report
from macros.mkdocs_bridge.language import LanguageBuild
from macros.mkdocs_bridge.settings import files_named
from macros.pages.links import check_late_links
from macros.pages.page import Page
from macros.pages.sources import is_page
from macros.pages.twins import write_twins
from macros.progress import Progress
from macros.project import load_project
from macros.system import stop_cleanly_on_signals, write_utf8
from rules_core.errors import ParaventError
from rules_core.languages import Language

Reply = dict[str, Any]


class Builder:
    def __init__(self, order: dict[str, Any], cleanups: ExitStack) -> None:
        self.lang: Language = order["lang"]
        self._order, self._cleanups = order, cleanups
        self._progress = Progress(self.lang)
        self._watched: list[Path] = []
        self._builds: list[LanguageBuild] = []

    def build(self) -> Reply:
        order = self._order
        project = load_project(Path(order["config_file"]))
        house_rules = Path(order["house_rules"]) if order["house_rules"] else project.house_rules
        project = replace(project, url=order["url"], house_rules=house_rules, skip_bad_rows=order["skip_bad_rows"])
        self._watched += [project.docs, *project.files_read(), *filter(None, [house_rules])]
        self._watched += [each for name in project.rule_sets for each in package_folders(project, name).values()]
        self.site = site = read_site(project, Path(order["out"]), Path(order["cache"]), self._progress, preview=True)
        self._builds = write_pages(site, self._progress, self._cleanups)
        self._watched += [*site.included, *files_named(self._builds[0].settings, project.folder)]
        offline.write_offline(site)
        check_late_links(site)
        return self._reply(list(site.faults))

    def rewrite(self, files: list[Path]) -> Reply:
        """`stale` in the reply says that the rest of the site may no longer agree with these pages."""
        site, rewritten = self.site, []
        paths = list(map(self._take_in, files))
        saved = set(filter(None, paths))
        stale = self._read_collections_again(saved) or None in paths
        for build in self._builds:
            for path in saved:
                source, before = site.sources.of(build.lang)[path], build.pages.get(path)
                if source.file not in files:
                    continue
                if before and before.source != site.project.shown(source.file):
                    # It takes the place of a page that was supplied, or borrowed from another language.
                    stale = True
                    continue
                if before:
                    site.faults.forget(site.address(before))
                if page := build.run_again(path, source):
                    rewritten.append(page)
                    stale |= not before or _seen_by_others(before) != _seen_by_others(page)
                    stale |= build.has_other_plugins or path in site.embedded or source.file in site.included
        for page in rewritten:
            write_twins(site, page)
        check_late_links(site)
        addresses = set(map(site.address, rewritten))
        told = [fault for fault in site.faults if fault.page in addresses]
        return self._reply(told) | {"stale": stale, "rewritten": bool(rewritten)}

    def _take_in(self, file: Path) -> str | None:
        """A page's path from its language's folder. Nothing, for any other file."""
        docs = self.site.project.docs.absolute()
        if not (is_page(file.name) and file.is_file() and file.is_relative_to(docs)):
            return None
        is_a_template = any(file == each.declared.template for each in self.site.collections.values())
        return None if is_a_template else self.site.sources.add(file.relative_to(docs).as_posix(), file)

    def _read_collections_again(self, saved: set[str]) -> bool:
        """A saved entry's card shows its new fields at once. Gives whether a collection's table has changed."""
        site, has_changed = self.site, False
        for id, before in list(site.collections.items()):
            if not before.declared.origins and any(path.startswith(f"{before.folder}/") for path in saved):
                faults = site.project.new_faults(lenient=True)
                after = read_collections(site.project, faults, site.sources, with_drafts=True, only=id)[id]
                site.collections[id] = after
                vars(site).pop("entries", None)
                has_changed |= after.data != before.data
        return has_changed

    def _reply(self, to_print: list[Fault]) -> Reply:
        for line in report(to_print, verbose=self._order["verbose"]):
            self._progress.say(line)
        # What only concerns the settings would stand on every page for good.
        shown = (fault for fault in self.site.faults if fault.page is not None or fault.kind is not Kind.SETTING)
        return {"warnings": [(fault.page, fault.message[self.lang]) for fault in shown]}

    def answer(self, files: list[str] | None) -> Reply:
        try:
            with blaming(self._order["config_file"]):
                reply = self.build() if files is None else self.rewrite(list(map(Path, files)))
        except (ParaventError, OSError) as error:
            self._progress.say(message_of(error))
            reply = {"failure": message_of(error)[self.lang]}
        return reply | {"watched": list(map(str, self._watched))}


def _seen_by_others(page: Page) -> object:
    """What menus, lists and links take from a page."""
    meta = {name: page.meta.get(name) for name in ("label", "order", "nav_order", "aliases", "redirect_from")}
    return page.title, meta, page.placed, page.anchors, page.given_ids


def serve_orders(first: str, replies: TextIO) -> None:
    write_utf8()
    stop_cleanly_on_signals()

    def orders() -> Iterator[list[str] | None]:
        yield None
        yield from map(json.loads, sys.stdin)

    with ExitStack() as cleanups:
        builder = Builder(json.loads(first), cleanups)
        indexer: search.Indexer | None = None
        for files in orders():
            reply = builder.answer(files)
            print(json.dumps(reply), file=replies, flush=True)
            if "failure" not in reply:
                # After the reply, since the page can be shown without it.
                indexer = search.write_search(builder.site, indexer)
            elif files is None:
                return
