"""The colors that `theme.palette` asks for, in Paravent's own shades."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from macros.project import Project
from macros.theme.shades import Shades, shades_of

_NAMED_COLOR = re.compile(r"\[data-md-color-(primary|accent)=([\w-]+)\]\{--md-\1-fg-color:(#\w{6}|#\w{3})\b")
# Material writes these two in another way.
_WITHOUT_HUE = {("primary", "white"): "#808080", ("primary", "black"): "#202020"}


class Palette(NamedTuple):
    shades: Shades | None = None
    is_dark: bool = False
    """The site opens in the dark theme, whatever the system's."""
    unknown: tuple[str, ...] = ()


def palette_of(project: Project) -> Palette:
    theme = project.settings.get("theme")
    written = theme.get("palette") if isinstance(theme, dict) else None
    schemes = [each for each in (written if isinstance(written, list) else [written]) if isinstance(each, dict)]
    found, unknown = {}, []
    for role in ("primary", "accent"):
        if name := next((str(each[role]) for each in schemes if each.get(role)), None):
            if color := _material_colors().get((role, name.lower().replace(" ", "-"))):
                found[role] = shades_of(color)
            else:
                unknown.append(name)
    shades = found.get("accent") or found.get("primary")
    if shades and "primary" in found:
        shades = shades._replace(brand=found["primary"].brand)
    is_dark = bool(schemes) and schemes[0].get("scheme") == "slate" and not schemes[0].get("media")
    return Palette(shades, is_dark, tuple(unknown))


@cache
def material_stylesheet(name: str) -> Path:
    """Its file's name holds a hash."""
    spec = find_spec("material")
    assert spec
    return next(Path(spec.origin or "").parent.glob(f"templates/assets/stylesheets/{name}.*.min.css"))


@cache
def _material_colors() -> dict[tuple[str, str], str]:
    styles = material_stylesheet("palette").read_text(encoding="utf-8")
    return {(role, name): color for role, name, color in _NAMED_COLOR.findall(styles)} | _WITHOUT_HUE
