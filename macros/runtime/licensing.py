"""The licenses of the software that a site carries. Search adds its library's."""

from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

from macros.locations import PACKAGES, library_file
from macros.runtime.distributions import Installed
from macros.runtime.packages import ALWAYS
from macros.site import Site

# Pyodide's npm package holds no license: neither its own, nor those of what is compiled into it.
_KEPT_HERE = Path(__file__).parent / "licenses"
# Material's stylesheet embeds icons from each of these sets.
_ICON_LICENSES = {
    "material-icons.txt": "material/LICENSE",
    "octicons.txt": "octicons/LICENSE",
    "fontawesome.txt": "fontawesome/LICENSE.txt",
}


def write_licenses(site: Site, packages: list[Installed]) -> None:
    texts = {file.name: file.read_text(encoding="utf-8") for file in _KEPT_HERE.glob("*.txt")}
    for package in packages:
        if package.licenses and package.name not in ALWAYS:
            name = f"package-{package.name}.txt"
            site.write(f"assets/licenses/{name}", b"\n\n".join(file.read_bytes() for file in package.licenses))
            texts["README.txt"] += f"\n{name}\n{'':20}{package.name} {package.version}\n{'':20}assets/python/\n"
    texts["snowball.txt"] = _installed_license("snowballstemmer")
    texts["README.txt"] += f"\n{'snowball.txt':20}Snowball (BSD-3-Clause)\n{'':20}assets/search/stemmer.*.js\n"
    for name, text in texts.items():
        # Hosts seldom name the encoding of a text file, so the accented index needs a byte order mark.
        site.write(f"assets/licenses/{name}", text.encode("utf-8-sig" if name == "README.txt" else "utf-8"))
    site.write("assets/licenses/material.txt", _installed_license("mkdocs-material"))
    site.write("assets/licenses/icepool.txt", _installed_license("icepool"))
    site.write("assets/licenses/patua-one.txt", library_file("@fontsource/patua-one/LICENSE").read_bytes())
    for name, path in _ICON_LICENSES.items():
        site.write(f"assets/licenses/{name}", (files("material") / "templates/.icons" / path).read_bytes())
    in_checkout = (PACKAGES / "pyproject.toml").is_file() and (PACKAGES / "LICENSE").is_file()
    own = (PACKAGES / "LICENSE").read_text(encoding="utf-8") if in_checkout else _installed_license("paravent")
    site.write("assets/licenses/paravent.txt", own)


def _installed_license(package: str) -> str:
    # Older tools put the file beside the package's other records.
    paths = (folder + name for folder in ("licenses/", "") for name in ("LICENSE", "LICENSE.md", "COPYING"))
    text = next(filter(None, map(distribution(package).read_text, paths)), None)
    if not text:
        raise FileNotFoundError(f"The installed {package} has no license file")
    return text
