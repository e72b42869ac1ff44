"""An invented rules site with the habits of real ones. The same seed writes the same site.

Its pages were written for GitHub, Jekyll and Obsidian: root links, wiki links, READMEs, lists with no blank line
before them, headings with no ids, HTML tables, braces in code, and a few links that have gone stale.
"""

import json
import random
from dataclasses import dataclass, field
from itertools import accumulate

from tests.support.sites import write_files

SYLLABLES = [consonant + vowel for consonant in "bcdfglmnprstv" for vowel in "aeiou"]
SCHOOLS = ["Ash", "Frost", "Glass", "Root", "Tide"]
CLASSES = ["Bard", "Hermit", "Seer", "Warden"]
RATINGS = ["1/8", "1/4", "1/2", 1, 2, 3, 5, 8, 13]
PAGES_OF_A_CHAPTER = 25

SETTINGS = """\
site_name: Invented SRD
strict: false
plugins:
  - paravent:
      root_language: en
      collections:
        spells:
          from: grimoire
          columns: {level: Level, school.name: School, classes: Classes, ritual: Ritual, range: Range}
        beasts: {title: Bestiary, from: beasts.json, columns: {rating: Rating, hp: HP, kind: Kind}, hit_points: hp}
"""


def vocabulary():
    roller = random.Random(1)
    return ["".join(roller.choices(SYLLABLES, k=roller.randint(2, 4))) for _ in range(8000)]


@dataclass
class RealSite:
    """What was written, for a test to check against."""

    spells: list = field(default_factory=list)
    beasts: list = field(default_factory=list)
    sections: dict = field(default_factory=dict)
    """The address of each page that has a heading, by that heading's words."""
    stale_links: int = 0


def write_real_site(folder, *, pages, spells, beasts=0, seed=1):
    """`pages` counts the spells' pages too. Beasts are in a JSON file."""
    roller, words, site = random.Random(seed), vocabulary(), RealSite()
    # As in real prose, a few words are very common and most are rare.
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    taken = set()

    def text(length):
        return " ".join(roller.choices(words, cum_weights=weights, k=length)).capitalize()

    def name():
        while (chosen := text(roller.randint(1, 2)).title()) in taken:
            pass
        taken.add(chosen)
        return chosen

    def dice():
        return f"{roller.randint(1, 8)}d{roller.choice([4, 6, 8, 10])}"

    def mention():
        return roller.choice(site.spells)["name"]

    for _ in range(spells):
        spell = {"name": name(), "level": roller.randint(0, 9), "school": {"name": roller.choice(SCHOOLS)}}
        spell |= {"classes": sorted(roller.sample(CLASSES, roller.randint(1, 3))), "ritual": roller.random() < 0.2}
        site.spells.append(spell | {"range": f"{roller.randint(1, 60) * 5} ft.", "duration": f"{text(2)} minutes"})
    for number in range(beasts):
        actions = [{"name": text(1), "desc": f"{text(12)}, for {dice()} damage."} for _ in range(2)]
        beast = {"index": f"beast-{number}", "name": name(), "rating": roller.choice(RATINGS), "kind": text(1)}
        site.beasts.append(beast | {"hp": roller.randint(1, 300), "speed": {"walk": "30 ft."}, "actions": actions})

    files = {"mkdocs.yml": SETTINGS if beasts else SETTINGS.partition("        beasts")[0]}
    files["docs/README.md"] = "# Invented SRD\n\nStart with the [rules](/chapter-0/), or the [spells](grimoire).\n"
    files["beasts.json"] = json.dumps(site.beasts)
    for spell in site.spells:
        front = "".join(f"{key}: {json.dumps(value)}\n" for key, value in spell.items())
        body = f"{text(70)}, for {dice()} damage. See [[{mention()}]].\n\n## At higher levels\n\n{text(25)}."
        files[f"docs/grimoire/{spell['name']}.md"] = f"---\n{front}tags:\n---\n\n# {spell['name']}\n\n{body}\n"
    count = pages - spells - 1

    def path(number):
        chapter, rank = divmod(number % count, PAGES_OF_A_CHAPTER)
        return f"chapter-{chapter}/" + (f"rule-{rank}" if rank else "README")

    for number in range(count):
        heading, address = name(), path(number).removesuffix("README").rstrip("/")
        site.sections[heading] = f"{address}/"
        rows = [(mention(), dice(), f"{roller.randint(1, 3000):,} gp") for _ in range(roller.randint(3, 12))]
        if number % 2:
            table = "| Scroll | Damage | Price |\n|---|---|---|\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows)
        else:
            cells = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
            table = f"\n<table><tr><th>Scroll</th><th>Damage</th><th>Price</th></tr>{cells}</table>\n"
        following = path(number + 1).removesuffix("README")
        is_stale = number % 10 == 3
        site.stale_links += is_stale
        files[f"docs/{path(number)}.md"] = (
            f"# {name()}\n\n{text(60)}, as {mention()} and {mention()} do. "
            f"See [{text(2)}](/{following}#costs--limits).\n"
            f"\n## Costs & limits\n\n{text(30)}:\n- {text(8)}\n  - {text(6)}\n- [[{mention()}|{text(1)}]]\n"
            f"\n#### {heading}\n\n{text(60)}, with `{{{{ token }}}}`{' and [more](/gone/)' * is_stale}.\n{table}"
        )
    write_files(folder, files)
    return site
