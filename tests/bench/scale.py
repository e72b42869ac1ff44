"""How a build grows with the number of pages.

Method: the starter site gets generated pages in both languages, all in one folder, which is the
hardest case for the menu. Each has about 250 words, three headings, a link, a macro and a table. The small
and the large site are built in turn, three times each, and the medians are compared. Memory is the
build process's peak resident size. Search is then measured on the large site.
"""

import random
import statistics
import tempfile
from itertools import accumulate
from pathlib import Path

from tests.bench import search
from tests.bench.measures import at_most, cost_of_build
from tests.support.real_site import vocabulary
from tests.support.sites import paravent, write_files

SMALL, LARGE = 200, 2000
ROUNDS = 3


def write_site(folder, count):
    """`count` pages in each language."""
    paravent("new", folder)
    roller, words = random.Random(count), vocabulary()
    # As in real prose, a few words are very common and most are rare.
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))

    def text(length):
        return " ".join(roller.choices(words, cum_weights=weights, k=length)).capitalize()

    def page(number):
        sections = "".join(f"## {text(2)} {{#part-{part}}}\n\n{text(80)}.\n\n" for part in range(3))
        link = f"[{text(2)}](page-{(number + 1) % count}.md#part-1) {{{{ skyships.storms.DIE_FACES }}}}"
        return f"# {text(3)}\n\n{sections}{link}\n\n| {text(1)} | {text(1)} |\n|---|---|\n| {text(1)} | {number} |\n"

    pages = {f"docs/{lang}/lore/page-{number}.md": page(number) for lang in ("fr", "en") for number in range(count)}
    return write_files(folder, pages)


def run(browser, site):
    with tempfile.TemporaryDirectory() as scratch:
        folders = {count: write_site(Path(scratch, str(count)), count) for count in (SMALL, LARGE)}
        cost_of_build(folders[SMALL])  # Fills the bytecode cache.
        rounds = [{count: cost_of_build(folder) for count, folder in folders.items()} for _ in range(ROUNDS)]
        small, large = (statistics.median(each[count].seconds for each in rounds) for count in (SMALL, LARGE))
        figures = f"{SMALL} pages per language {small:.1f} s, {LARGE:,} pages {large:.1f} s"
        yield f"Build: {figures}, ratio {large / small:.1f} {at_most(large / small, 12)}"
        memory = max(each[LARGE].peak_megabytes for each in rounds)
        yield f"Peak memory at {LARGE:,} pages: {memory:.0f} MB {at_most(memory, 300)}"
        words = vocabulary()
        queries = [f"{words[rank]} {words[rank * 7 + 1]}" for rank in (0, 3, 10, 30, 100, 300, 1000)]
        yield f"Search at {LARGE:,} pages: {search.measure(browser, folders[LARGE] / 'site', 'en', queries, 50)}"
