"""What a build says as it goes, on standard error."""

import sys
import time

import click

from macros.system import abandon
from rules_core.languages import Language
from rules_core.text import Text

_SECONDS_BETWEEN_LINES = 3


class Progress:
    def __init__(self, lang: Language) -> None:
        self.lang = lang
        self._last_line = time.monotonic()

    def say(self, message: Text) -> None:
        try:
            click.echo(message[self.lang], err=True)
        except OSError:
            # The build goes on even if standard error is closed.
            abandon(sys.stderr)
        self._last_line = time.monotonic()

    def count(self, stage: Text, done: int, total: int) -> None:
        """Say how far a stage has got, but only if the build has been silent for a while."""
        if time.monotonic() - self._last_line >= _SECONDS_BETWEEN_LINES:
            line = Text(fr="{stage} : {done}/{total}", en="{stage}: {done}/{total}")
            self.say(line.format(stage=stage, done=done, total=total))
