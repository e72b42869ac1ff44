"""Deciding, at each change, between rewriting a page and building the whole site, and what is served meanwhile."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import Any

from macros.locations import PACKAGES
from macros.pages.sources import is_page
from macros.preview.watching import Watcher
from macros.project import Project
from rules_core.languages import Language
from rules_core.text import Text

_SHORTEST_PAUSE = 0.08
# Looking for changes takes at most about a fifth of a core.
_PAUSE_PER_SECOND_OF_LOOKING = 4
_SECONDS_TO_SETTLE = 0.02
_SECONDS_TO_STOP = 5
_MOST_REWRITTEN = 20

_LOST = Text(
    fr="La construction s'est arrêtée sans rien dire. Enregistrez un fichier pour la relancer.",
    en="The build stopped without a word. Save a file to start it again.",
)


class _Build:
    """A builder's process, and the folder that it writes."""

    def __init__(self, scratch: Path) -> None:
        self._own = TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True)
        self.out = Path(self._own.name, "site")
        self.saved_since: set[Path] = set()
        # Bytecode written beside the rules could hide an edit made within the same second.
        variables = {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1", "NO_MKDOCS_2_WARNING": "1"}
        self._process = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("standby.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | variables | {"TMPDIR": self._own.name},
        )
        self._replies: SimpleQueue[dict[str, Any]] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout:
            for line in self._process.stdout:
                self._replies.put(json.loads(line))
        self._replies.put({"lost": True})

    def tell(self, order: object) -> None:
        with suppress(OSError):
            print(json.dumps(order), file=self._process.stdin, flush=True)

    def reply(self, timeout: float) -> dict[str, Any] | None:
        with suppress(Empty):
            return self._replies.get(timeout=timeout)
        return None

    def close(self) -> None:
        self._process.kill()
        self._process.wait(_SECONDS_TO_STOP)
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        self._own.cleanup()


class Preview:
    """`out` is the folder to serve, `failure` why it is not up to date, and `warnings` are (address, message) pairs."""

    def __init__(
        self,
        project: Project,
        lang: Language,
        house_rules: Path | None = None,
        *,
        skip_bad_rows: bool = False,
        verbose: bool = False,
    ) -> None:
        self.lang = lang
        self._scratch = TemporaryDirectory(prefix="paravent-", ignore_cleanup_errors=True)
        self.out = Path(self._scratch.name, "nothing")
        self.failure = ""
        self.warnings: list[tuple[str | None, str]] = []
        self._order = {
            "config_file": str(project.config_file),
            "url": project.url,
            "cache": self._scratch.name,
            "lang": lang,
            "house_rules": house_rules and str(house_rules.absolute()),
            "skip_bad_rows": skip_bad_rows,
            "verbose": verbose,
        }
        self.watcher = Watcher()
        self.watcher.add([project.config_file, project.docs, *project.files_read()])
        self.watcher.add(PACKAGES / package for package in ("rules_core", "site_calculators", "macros"))
        self._live: _Build | None = None
        self._next: _Build | None = None
        self._standby: _Build | None = None
        self._pause = _SHORTEST_PAUSE

    @property
    def has_built(self) -> bool:
        return bool(self._live or self.failure)

    def build_first(self, out: Path | None = None) -> None:
        """In `out`, if another server is to show it."""
        self._start(out)
        while self._next:
            self._await_next()

    def follow(self, announce: Callable[[], None], is_over: Callable[[], bool]) -> None:
        """Call `announce` whenever there is something new to show."""
        while not is_over():
            if self._next:
                has_news = self._await_next()
            else:
                has_news = False
                self._standby = self._standby or _Build(Path(self._scratch.name))
                time.sleep(self._pause)
            if has_news:
                announce()
            if (changed := self._changes()) and self._take(changed):
                announce()

    def close(self) -> None:
        for build in filter(None, (self._live, self._next, self._standby)):
            build.close()
        self._live = self._next = self._standby = None
        self._scratch.cleanup()

    def _changes(self) -> set[Path]:
        started = time.monotonic()
        changed = self.watcher.changes()
        self._pause = max(_SHORTEST_PAUSE, (time.monotonic() - started) * _PAUSE_PER_SECOND_OF_LOOKING)
        if changed:
            # An editor may empty or move a file before it writes it.
            time.sleep(_SECONDS_TO_SETTLE)
            changed |= self.watcher.changes()
        return changed

    def _take(self, changed: set[Path]) -> bool:
        """Gives whether a page has been rewritten."""
        pages = {file for file in changed if is_page(file.name) and file.is_file()}
        reply = self._rewrite(pages) if 0 < len(pages) <= _MOST_REWRITTEN and not self.failure else {"stale": True}
        if reply.get("stale", True) or changed - pages:
            self._start()
        elif self._next:
            self._next.saved_since |= pages
        return bool(reply.get("rewritten"))

    def _rewrite(self, pages: set[Path]) -> dict[str, Any]:
        if not self._live:
            return {}
        self._live.tell(sorted(map(str, pages)))
        while (reply := self._live.reply(_SHORTEST_PAUSE)) is None:
            pass
        self.warnings = reply.get("warnings", self.warnings)
        return reply

    def _start(self, out: Path | None = None) -> None:
        if self._next:
            self._next.close()
        self._next, self._standby = self._standby or _Build(Path(self._scratch.name)), None
        self._next.out = out or self._next.out
        self._next.out.mkdir(exist_ok=True)
        self._next.tell(self._order | {"out": str(self._next.out)})

    def _await_next(self) -> bool:
        """Gives whether the build has ended."""
        assert self._next
        if (reply := self._next.reply(self._pause)) is None:
            return False
        ended, self._next = self._next, None
        self.watcher.add(map(Path, reply.get("watched", ())))
        self.failure = _LOST[self.lang] if reply.get("lost") else reply.get("failure", "")
        if self.failure:
            ended.close()
            return True
        former, self._live, self.warnings = self._live, ended, reply["warnings"]
        if ended.saved_since:
            self._take(ended.saved_since)
        self.out = ended.out
        if former:
            threading.Thread(target=former.close, daemon=True).start()
        return True
