"""What must stand outside a language's own pages: the files that hosts read, and what plugins meant for the root."""

import re
import shutil
from pathlib import Path
from urllib.parse import unquote

from macros.moved import Destination, forward
from macros.site import Site
from rules_core.languages import Language

HOST_FILES = re.compile(r"(CNAME|_redirects|_headers|netlify\.toml|vercel\.json|staticwebapp\.config\.json|\..*)$")
"""A host reads these, and may refuse to serve them."""

_SOUGHT_AT_THE_ROOT = re.compile(
    r"((robots|ads|app-ads|humans|llms|security)\.txt|favicon\.ico|apple-touch-icon[^/]*\.png|404\.html|sitemap\.xml"
    r"|google[0-9a-f]+\.html|BingSiteAuth\.xml)$"
)


def write_root_files(site: Site, lang: Language) -> None:
    """Right after MkDocs has built a language, while its folder holds nothing else."""
    folder, prefix = site.out / site.prefix(lang), site.prefix(lang)
    if not prefix:
        return
    expected = {f"{unquote(page.url)}index.html" for page in site.pages[lang].values()}
    expected |= set(site.attachments[lang].values())
    has_the_root = lang == site.project.languages[0]
    for file in [each for each in folder.rglob("*") if each.is_file()]:
        path = file.relative_to(folder).as_posix()
        if HOST_FILES.match(path) or _SOUGHT_AT_THE_ROOT.match(path):
            _copy(file, site.out / path, has_the_root)
            if HOST_FILES.match(path):
                file.unlink()
        # What a plugin or a hook added, such as a redirection, was meant for the root.
        elif has_the_root and path not in expected and not path.startswith("assets/"):
            if path.endswith(".html"):
                address = prefix + path.removesuffix("index.html")
                forward(site, lang, path, {"": Destination(address, address)})
            else:
                _copy(file, site.out / path, has_the_root)


def _copy(file: Path, target: Path, is_wanted: bool) -> None:
    if is_wanted and not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
