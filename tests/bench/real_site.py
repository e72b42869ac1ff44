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


def compared(folder):
    """Our processor time, and the line that compares it."""
    stock_build = ("--config-file", "stock.yml")
    rounds = [(cost_of_build(folder), cost_of_build(folder, *stock_build, program="mkdocs")) for _ in range(ROUNDS)]
    ours, stock = (statistics.median(cost.processor_seconds for cost in each) for each in zip(*rounds, strict=True))
    return ours, f"{ours:.1f} s, stock Material {stock:.1f} s, ratio {ours / stock:.2f} {at_most(ours / stock, 1)}"


def spread(folder):
    """Into folders of twenty, which keeps Material's menu short and is its best case."""
    for rank, file in enumerate(sorted(folder.glob("*.md"))):
        (target := folder / f"book-{rank // 200}" / f"part-{rank // 20}").mkdir(parents=True, exist_ok=True)
        file.rename(target / file.name)


def run(browser, site):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "site")
        spell = write_real_site(folder, pages=PAGES, spells=ENTRIES).spells[ENTRIES // 2]["name"]
        write_files(folder, {"stock.yml": STOCK})
        ours, line = compared(folder)
        yield f"Build, entries in one folder: {line}"
        weight = page_weight(browser, folder / "site", f"grimoire/{quote(spell)}/")
        yield f"An entry's page: {weight:.0f} KB {at_most(weight, 120)}"
        yield from tables.measure(browser, folder / "site", "grimoire/", "spells")
        spread(folder / "docs/grimoire")
        yield f"Build, entries in folders of twenty: {compared(folder)[1]}"

        write_real_site(tenfold := Path(scratch, "tenfold"), pages=10 * PAGES, spells=10 * ENTRIES)
        large = cost_of_build(tenfold)
        ratio = large.processor_seconds / ours
        yield (
            f"Ten times the pages: {large.processor_seconds:.0f} s, {large.peak_megabytes:.0f} MB, ratio {ratio:.1f} "
            + at_most(ratio, 11)
        )
