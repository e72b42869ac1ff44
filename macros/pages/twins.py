"""Pairing a page's headings with those of its translation, where each language made its own ids."""

import json

from macros.pages.page import Page
from macros.site import Site
from site_calculators.render.html import tag

_END = "</main>"


def write_twins(site: Site, page: Page) -> None:
    """Tell a written page where its translations are, and what they call its headings, if that differs.

    Headings are paired in order. A page that a plugin made in one language alone leads to the other's home.
    """
    twins: dict[str, object] = {}
    for lang, pages in site.pages.items():
        other = pages.get(page.path)
        ours = [id for id in page.anchors if other and id not in other.ids]
        theirs = [id for id in (other.anchors if other else ()) if id not in page.ids]
        if (pairs := dict(zip(ours, theirs, strict=False))) or not other or other.url != page.url:
            twins[lang] = {"page": other.url if other else "", "ids": pairs}
    file = site.out / site.address(page) / "index.html"
    if twins and file.is_file():
        pairing = tag("template", data_twins=json.dumps(twins, ensure_ascii=False, separators=(",", ":")))
        file.write_bytes(file.read_bytes().replace(_END.encode(), (pairing + _END).encode(), 1))
