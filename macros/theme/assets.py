"""The scripts, styles and images that both languages share, under assets/."""

from urllib.parse import quote

from macros.locations import BROWSER, library_file
from macros.site import Site
from macros.theme.bundling import bundled_scripts
from macros.theme.looks import write_looks
from macros.theme.minifying import small_material_styles, small_script, small_styles
from macros.theme.palette import material_stylesheet, palette_of

_HEADING_FONT = "@fontsource/patua-one/files/patua-one-latin-400-normal.woff2"
_PLAIN_IN_A_URL = " =:/"
# Those of the header, drawn by the styles so that no page has to carry them.
_ICONS = ("arrow-left", "close", "magnify", "menu", "theme-light-dark")


def write_assets(site: Site) -> None:
    # The common styles come first, so that those of a feature can refine them.
    styles = sorted(BROWSER.rglob("*.css"), key=lambda file: (file.parent.name != "styles", file))
    css = small_styles("".join(file.read_text(encoding="utf-8") for file in styles))
    css += "".join(map(_icon, _ICONS))
    site.write("assets/material.css", small_material_styles(material_stylesheet("main").read_text(encoding="utf-8")))
    shades = palette_of(site.project).shades
    site.write("assets/paravent.css", css + (f":root{{{shades.css}}}" if shades else "") + write_looks(site))
    site.write("assets/headings.woff2", library_file(_HEADING_FONT).read_bytes())
    for file in sorted(BROWSER.rglob("*")):
        path = file.relative_to(BROWSER).as_posix()
        # The scripts of these folders go into pages, or are joined.
        if file.suffix == ".js" and file.parent.name not in ("inline", "worker"):
            site.write(f"assets/{path}", small_script(bundled_scripts().get(path) or file.read_text(encoding="utf-8")))
        # An author's own logo may be at that address.
        elif file.suffix == ".svg" and not (site.out / "assets" / path).exists():
            site.write(f"assets/{path}", file.read_bytes())


def _icon(name: str) -> str:
    image = (material_stylesheet("main").parents[2] / f".icons/material/{name}.svg").read_text(encoding="utf-8")
    return f'[data-icon="{name}"]{{--pv-icon:url("data:image/svg+xml,{quote(image.strip(), safe=_PLAIN_IN_A_URL)}")}}'
