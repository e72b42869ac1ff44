"""Running a development server, and waiting for what it shows."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from tests.support.sites import CHECKOUT, environment


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(folder, *arguments, code=CHECKOUT, **options):
    port = free_port()
    command = [sys.executable, "-P", "-m", *(argument.format(port=port) for argument in arguments)]
    with tempfile.TemporaryDirectory() as scratch:
        variables = environment(code, TMPDIR=scratch)
        with subprocess.Popen(command, cwd=folder, env=variables, start_new_session=True, **options) as server:
            try:
                yield f"http://127.0.0.1:{port}/"
            finally:
                os.killpg(server.pid, signal.SIGKILL)


def shown(url):
    try:
        response = urlopen(url, timeout=60)
    except HTTPError as error:
        response = error
    with response:
        return re.sub("<[^>]*>", "", response.read().decode())


def wait_for(url, words, pause=0.2):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        with suppress(OSError):
            if words in shown(url):
                return
        time.sleep(pause)
    pytest.fail(f"{url} never showed {words!r}")
