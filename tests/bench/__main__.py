"""Builds the shipped site, and prints each figure beside its baseline and its target."""

import os
import platform
import tempfile
from importlib import import_module
from pathlib import Path

import click
from playwright.sync_api import sync_playwright

from tests.support.pages import CHROMIUM_FLAGS, chromium_path
from tests.support.sites import paravent

PARTS = (
    "size",
    "start",
    "answers",
    "dice",
    "fight",
    "tables",
    "search",
    "questions",
    "slowed",
    "evening",
    "lighthouse",
    "scale",
    "real_site",
    "edits",
    "house_rules",
    "limits",
)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts):
    """Measure speed and size: the named parts, or all of them. Leave the machine idle meanwhile."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "site")
        paravent("build", "--out", site)
        with playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS) as browser:
            machine = f"{platform.machine()}, {os.cpu_count()} cores"
            click.echo(f"{machine}, Python {platform.python_version()}, Chromium {browser.version}")
            for part in parts or PARTS:
                click.echo(f"\n{part}")
                for line in import_module(f"tests.bench.{part}").run(browser, site):
                    click.echo(f"  {line}")


main(prog_name="scripts/bench")
