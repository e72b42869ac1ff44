"""A device that is as full as it may be."""

from itertools import chain, cycle, islice, zip_longest

from selectolax.lexbor import LexborHTMLParser

_TOOL_PAGES = {"manual", "screen", "house-rules", "calculators", "sources"}
_PINNED = {
    "calculator": "form[data-calculator]",
    "rule": ".pv-content > h2[id]",
    "table": ".pv-table[id]",
    "card": ".pv-card[id]",
}


def vehicles(count):
    """Stored rows, from “Vehicle 1” up. Each one's speed is its number, up to 900."""
    return [
        {
            "key": f"vehicle-{n}",
            "name": {"fr": f"Véhicule {n}", "en": f"Vehicle {n}"},
            "handling": n % 7 - 3,
            "speed": n % 900,
            "armor": n % 8,
            "deterioration": 1 + n % 3,
            "damage": 4 + n % 4,
            "explosion": 9 + n % 9,
            "house_rule": True,
        }
        for n in range(1, count + 1)
    ]


def pins(site, count):
    """A calculator, a section, a table and a stat block in turn, each from the next page that has one."""
    files = sorted(site.glob("en/*/**/index.html"))
    paths = (file.parent.relative_to(site / "en") for file in files)
    pages = {
        f"{path.as_posix()}/": LexborHTMLParser(file.read_text("utf-8"))
        for path, file in zip(paths, files, strict=True)
        if path.parts[0] not in _TOOL_PAGES
    }

    def of_kind(kind):
        by_page = [[_pin(kind, path, each) for each in page.css(_PINNED[kind])] for path, page in pages.items()]
        return cycle(filter(None, chain.from_iterable(zip_longest(*by_page))))

    mixed = chain.from_iterable(zip(*map(of_kind, _PINNED), strict=False))
    return [{"id": f"p{n}", **pin} for n, pin in enumerate(islice(mixed, count))]


def _pin(kind, page, element):
    calculator = element.attributes.get("data-calculator")
    query = {"query": f"calc={calculator}"} if calculator else {}
    return {"kind": kind, "page": page, "anchor": element.id, **query}
