"""What a command needs of the system that it runs on: UTF-8, the user's language, and a clean way to be stopped."""

import io
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import TextIO

from rules_core.languages import Language

_WINDOWS_FRENCH = 0x0C
_WINDOWS_LANGUAGE_BITS = 0x3FF
_SECONDS_TO_CLEAN_UP = 5


def system_language() -> Language:
    if locale := next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None):
        return "fr" if locale.lower().startswith("fr") else "en"
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & _WINDOWS_LANGUAGE_BITS == _WINDOWS_FRENCH:
            return "fr"
    return "en"


def write_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def restart_in_utf8() -> None:
    """Python reads file names by the locale, and cannot be told otherwise once started. Windows has no such trouble."""
    if sys.getfilesystemencoding() == "utf-8" or os.environ.get("PYTHONUTF8") == "1":
        return
    # Arguments that were really typed in the locale's encoding must still be read in it.
    with suppress(UnicodeDecodeError):
        b"".join(map(os.fsencode, sys.argv)).decode()
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | {"PYTHONUTF8": "1"})


def abandon(stream: TextIO) -> None:
    """Give up on a stream that cannot be written, which Python would otherwise complain of as it exits."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class Stopped(KeyboardInterrupt):
    """Ctrl-C, or any other request to stop. `status` is the exit status that a shell expects."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


def stop_cleanly_on_signals() -> None:
    """Make SIGTERM and a closed terminal unwind as Ctrl-C does, and keep a repeat from cutting that short."""
    ignored_until = 0.0

    def stop(number: int, _: object) -> None:
        nonlocal ignored_until
        if time.monotonic() >= ignored_until:
            ignored_until = time.monotonic() + _SECONDS_TO_CLEAN_UP
            raise Stopped(number)

    if threading.current_thread() is threading.main_thread():
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            # A signal that is ignored, as under nohup, stays so.
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
                signal.signal(number, stop)


def run_to_its_end(command: list[str], variables: dict[str, str]) -> int:
    """Give a command's exit status. If we are interrupted, stop it and wait for it to clean up."""
    with subprocess.Popen(command, env=variables) as child:
        try:
            return child.wait()
        except KeyboardInterrupt:
            # On Windows this would kill it outright, and Ctrl-C has reached it anyway.
            if os.name != "nt":
                child.terminate()
            child.wait()
            raise
