"""The manual: its players' guide needs no code, its pictures light, and the README lists its pages."""

import re

import pytest
from PIL import Image

from tests.support.sites import CHECKOUT

PICTURE = re.compile(r'!\[[^\]]{20,}\]\(pictures/(\w+)\.webp\)\{ width="(\d+)" height="(\d+)" loading="lazy" \}')
# Every reader saves them all for offline use.
MOST_BYTES_OF_PICTURES = 130_000


def players_guide(lang):
    return "\n".join(file.read_text("utf-8") for file in CHECKOUT.glob(f"docs/{lang}/manual/*.md"))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_picture_is_shown_with_its_description_and_its_shape(lang):
    shown = {name: (2 * int(width), 2 * int(height)) for name, width, height in PICTURE.findall(players_guide(lang))}
    taken = {}
    for file in CHECKOUT.glob(f"docs/{lang}/manual/pictures/*"):
        with Image.open(file) as picture:
            taken[file.stem] = picture.size
    assert len(taken) >= 5
    assert shown == taken


def test_the_pictures_are_light():
    assert 0 < sum(file.stat().st_size for file in CHECKOUT.glob("docs/*/manual/pictures/*")) <= MOST_BYTES_OF_PICTURES


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_players_guide_says_nothing_of_code(lang):
    prose = re.sub(r"\*\*.*?\*\*|\]\(.*?\)|^  - manual/.*", "", players_guide(lang), flags=re.MULTILINE)
    assert re.findall(r"YAML|JSON|Python|mkdocs|`paravent|```", prose) == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\((docs/en/manual/.*?)\)", (CHECKOUT / "README.md").read_text("utf-8"), re.M)
    pages = (file.relative_to(CHECKOUT).as_posix() for file in CHECKOUT.glob("docs/en/manual/**/*.md"))
    assert sorted(listed) == sorted(pages)
