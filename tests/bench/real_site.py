"""A site like a real one: 1,500 generated pages, of which 1,000 are the entries of a collection.

Method: Paravent and stock Material with `navigation.prune` build the same pages in turn, three times each, and the
medians of their processor times are compared. Paravent then builds ten times as many, once. A page's weight is all
that a first visit fetches before Python and the offline copy, on a host that compresses text.
"""

import gzip
import statistics
import tempfile
from pathlib import Path
from urllib.parse import quote, unquote

from tests.bench import tables
from tests.bench.measures import at_most, cost_of_build
from tests.support.real_site import write_real_site
from tests.support.server import StaticHost, content_type, is_compressed
from tests.support.sites import write_files

PAGES, ENTRIES = 1500, 1000
ROUNDS = 3
STOCK = "site_name: Stock\nsite_dir: stock\ntheme: {name: material, features: [navigation.prune]}\n"


def page_weight(browser, site, address):
    with StaticHost({"/": site}) as host, browser.new_context(service_workers="block") as context:
        context.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
        context.new_page().goto(host.url + address, wait_until="networkidle")
    files = {site / (path.lstrip("/") + "index.html" * path.endswith("/")) for path in map(unquote, host.requests)}
    contents = ((file.read_bytes(), is_compressed(content_type(file))) for file in files)
    return sum(len(gzip.compress(content, 6) if is_text else content) for content, is_text in contents) / 1000


def run(browser, site):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "site")
        spell = write_real_site(folder, pages=PAGES, spells=ENTRIES).spells[ENTRIES // 2]["name"]
        write_files(folder, {"stock.yml": STOCK})
        rounds = [
            (cost_of_build(folder), cost_of_build(folder, "--config-file", "stock.yml", program="mkdocs"))
            for _ in range(ROUNDS)
        ]
        ours, stock = (statistics.median(cost.processor_seconds for cost in each) for each in zip(*rounds, strict=True))
        yield (
            f"Build: {ours:.1f} s of processor time, stock Material {stock:.1f} s, ratio {ours / stock:.2f} "
            + at_most(ours / stock, 1)
        )
        weight = page_weight(browser, folder / "site", f"grimoire/{quote(spell)}/")
        yield f"An entry's page: {weight:.0f} KB {at_most(weight, 120)}"
        yield from tables.measure(browser, folder / "site", "grimoire/", "spells")

        write_real_site(tenfold := Path(scratch, "tenfold"), pages=10 * PAGES, spells=10 * ENTRIES)
        large = cost_of_build(tenfold)
        ratio = large.processor_seconds / ours
        yield (
            f"Ten times the pages: {large.processor_seconds:.0f} s, {large.peak_megabytes:.0f} MB, ratio {ratio:.1f} "
            + at_most(ratio, 11)
        )
