"""`paravent serve` and `mkdocs serve` follow edits to pages, rules and data."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from urllib.request import urlopen

import pytest

from tests.support.pages import Form
from tests.support.sites import edit, environment, paravent, refusal


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(folder, *arguments):
    port = free_port()
    command = [sys.executable, "-m", *(argument.format(port=port) for argument in arguments)]
    with subprocess.Popen(command, cwd=folder, env=environment(), start_new_session=True) as server:
        try:
            yield f"http://127.0.0.1:{port}/en/skyships/"
        finally:
            os.killpg(server.pid, signal.SIGKILL)


def wait_for(url, words):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        with suppress(OSError), urlopen(url, timeout=60) as response:
            if words in re.sub("<[^>]*>", "", response.read().decode()):
                return
        time.sleep(0.2)
    pytest.fail(f"{url} never showed {words!r}")


@pytest.mark.parametrize(
    "command", [("macros", "serve", "--port", "{port}"), ("mkdocs", "serve", "-a", "127.0.0.1:{port}")]
)
def test_an_edit_reaches_the_served_page_and_its_calculator(tmp_path, command, new_page):
    paravent("new", tmp_path)
    with serving(tmp_path, *command) as url:
        wait_for(url, "rolls a d12")
        edit(tmp_path / "docs/en/skyships/index.md", "The captain", "The pilot")
        wait_for(url, "The pilot rolls a d12")
        edit(tmp_path / "skyships/ships.csv", "Cutter,+1", "Sloop,+3")
        wait_for(url, "Sloop")
        edit(tmp_path / "skyships/storms.py", "DIE_FACES = 12", "DIE_FACES = 20")
        wait_for(url, "The pilot rolls a d20")
        page = new_page(service_workers="allow")
        page.goto(f"{url}?calc=storm&ship=cutter&force=3")
        assert Form(page, "storm").results() == {"needed_roll": 4, "p_success": 17 / 20, "hull_lost": 6}
        assert page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0


def test_serving_outlives_faulty_settings_and_leaves_nothing_behind_when_terminated(game, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    command = [sys.executable, "-m", "macros", "serve", "--port", str(free_port()), "--lang", "fr"]
    options = {"env": environment(TMPDIR=str(temporary)), "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=game, **options) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            edit(game / "mkdocs.yml", "site_name: Skyships", "site_name: 2024-13-45")
            said = next(line for line in server.stderr if "Detected" not in line)
            assert said.startswith(f"{game / 'mkdocs.yml'}:1\u00a0: la valeur")
            assert len(list(temporary.glob("*/en/skyships/index.html"))) == 1
            assert server.poll() is None
        finally:
            server.terminate()
        assert "Traceback" not in server.stderr.read()
    assert list(temporary.iterdir()) == []


def test_a_faulty_setting_keeps_the_server_from_starting_and_names_its_line(game):
    edit(game / "mkdocs.yml", "site_name: Skyships", "site_name: Skyships\nmarkdown_extensions: 5")
    (line,) = refusal("serve", "--port", free_port(), cwd=game).splitlines()
    assert line.startswith(f"{game / 'mkdocs.yml'}:2: MkDocs refuses the markdown_extensions setting")


def test_a_port_in_use_gets_a_message(tmp_path):
    paravent("new", tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = refusal("serve", "--port", port, cwd=tmp_path)
    assert str(port) in message
    assert "--port" in message
