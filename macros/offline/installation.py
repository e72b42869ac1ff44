"""What makes the site installable: icons, and a manifest for each language, which starts in that language."""

import json

from macros.offline.icons import Logo
from macros.site import Site
from macros.theme.frame_words import THEME_WORDS
from rules_core.languages import locale_of


def write_installation(site: Site) -> None:
    logo = Logo()
    site.write("assets/icons/apple.png", logo.png(180, rounded=False, zoom=0.9))
    icons = []
    for purpose, pixels in (("any", 192), ("any", 512), ("maskable", 512)):
        path = f"assets/icons/{purpose}-{pixels}.png"
        # A mask only spares the circle that spans four fifths of the icon.
        site.write(path, logo.png(pixels) if purpose == "any" else logo.png(pixels, rounded=False, zoom=0.75))
        icons.append({"src": path, "sizes": f"{pixels}x{pixels}", "type": "image/png", "purpose": purpose})
    for lang in site.project.languages:
        up = site.way_up(lang)
        # No `id`: it would be read from the host's root, and so be the same for every site there.
        manifest = {
            "name": site.project.name,
            "short_name": site.project.name,
            "description": THEME_WORDS["description"][lang],
            "lang": lang,
            "dir": "rtl" if locale_of(lang).is_right_to_left else "ltr",
            "start_url": "./",
            "scope": up or "./",
            "display": "standalone",
            "theme_color": logo.color,
            "background_color": logo.color,
            "icons": [{**icon, "src": up + icon["src"]} for icon in icons],
        }
        site.write(f"{site.prefix(lang)}manifest.webmanifest", json.dumps(manifest, ensure_ascii=False))
