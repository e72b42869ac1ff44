"""From any color that an author likes to the shades of it that can be read in both themes."""

import colorsys
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from macros.locations import BROWSER

COLOR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")

# WCAG's level AA asks for 4.5.
_TEXT_CONTRAST = 4.6
# Enough for the header to stay dark, and for its text to be read on a lighter patch too.
_BRAND_CONTRAST = 8
_MOST_BRAND_LIGHTNESS = 0.3
# Any more, and a header or a dark page glares.
_MOST_SATURATION = 0.6
_LEAST_NIGHT_LIGHTNESS = 0.7
_STEP = 0.005
_BEHIND_THE_ACCENT = ("paper", "panel", "lit", "on-accent")


class Shades(NamedTuple):
    day: str
    """Links and controls in the light theme."""
    night: str
    """The same in the dark theme."""
    brand: str
    """The header's background, in both."""

    @property
    def css(self) -> str:
        return "".join(f"--pv-{name}:{color};" for name, color in self._asdict().items())


@cache
def shades_of(color: str) -> Shades:
    """Each keeps the hue, and is only as much darker or lighter as it must be."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(color))

    def readable(lightness: float, saturation: float, step: float, against: Sequence[str], least: float) -> str:
        while True:
            channels = colorsys.hls_to_rgb(hue, min(max(lightness, 0), 1), saturation)
            shade = "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)
            is_last = lightness >= 1 if step > 0 else lightness <= 0
            if is_last or all(contrast(shade, other) >= least for other in against):
                return shade
            lightness += step

    light, dark = ([_palette(name)[theme] for name in _BEHIND_THE_ACCENT] for theme in (0, -1))
    capped_saturation = min(saturation, _MOST_SATURATION)
    return Shades(
        readable(lightness, saturation, -_STEP, light, _TEXT_CONTRAST),
        readable(max(lightness, _LEAST_NIGHT_LIGHTNESS), capped_saturation, _STEP, dark, _TEXT_CONTRAST),
        readable(
            min(lightness, _MOST_BRAND_LIGHTNESS), capped_saturation, -_STEP, _palette("on-brand"), _BRAND_CONTRAST
        ),
    )


def contrast(first: str, second: str) -> float:
    """As WCAG defines it."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _channels(color: str) -> list[float]:
    digits = color[1:] if len(color) == 7 else "".join(digit * 2 for digit in color[1:])
    return [byte / 255 for byte in bytes.fromhex(digits)]


@cache
def _palette(name: str) -> list[str]:
    """A variable's values in the stylesheet: the light theme's comes first, and the dark theme's last."""
    styles = (BROWSER / "styles" / "1-palette.css").read_text(encoding="utf-8")
    return re.findall(rf"--pv-{name}: (#\w+);", styles)
