"""How long an author waits under `paravent serve`, from saving a file to its change being served.

Method: the address is asked for every 20 ms until it shows the change. Each edit is made five times, once the server
is idle. The baseline is `paravent build` on the same site, in the same run.
"""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.parse import quote

from tests.bench.measures import at_most, cost_of_build
from tests.support.real_site import write_real_site
from tests.support.serving import serving, wait_for
from tests.support.sites import copy_checkout, edit

ROUNDS = 5
SERVE = ("macros", "serve", "--port", "{port}")


def waits(url, file, anchor, *, rest):
    """Each round writes new words after `anchor`."""
    times = []
    for number in range(ROUNDS):
        time.sleep(rest)
        edit(file, anchor, f"{anchor}Edit{number} ")
        started = time.perf_counter()
        wait_for(url, f"Edit{number}", pause=0.02)
        times.append(time.perf_counter() - started)
    return times


def line(what, times, baseline, target):
    figures = f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s"
    return f"{what}: {figures} (a full build: {baseline:.1f} s) {at_most(max(times), round(target, 2))}"


def run(browser, site):
    with tempfile.TemporaryDirectory() as scratch:
        large = Path(scratch, "large")
        spell = write_real_site(large, pages=1500, spells=1000).spells[0]["name"]
        full = cost_of_build(large).seconds
        with serving(large, *SERVE, stderr=subprocess.DEVNULL) as root:
            wait_for(f"{root}search/entries.json", "pages")
            edits = {
                "A page of 1,500": ("chapter-1/rule-1/", "chapter-1/rule-1.md", "limits\n\n"),
                "An entry of 1,000": (f"grimoire/{quote(spell)}/", f"grimoire/{spell}.md", "levels\n\n"),
            }
            for what, (address, path, anchor) in edits.items():
                yield line(what, waits(root + address, large / "docs" / path, anchor, rest=2), full, min(1, full / 10))

        shipped = copy_checkout(Path(scratch, "shipped"))
        full = cost_of_build(shipped).seconds
        with serving(shipped, *SERVE, code=shipped, stderr=subprocess.DEVNULL) as root:
            wait_for(f"{root}en/search/entries.json", "pages")
            rule = shipped / "rules_core/vehicles/statistics.py"
            yield line(
                "A rule of the shipped site", waits(f"{root}en/vehicles/", rule, 'Véhicules", en="', rest=3), full, 3
            )
