"""A rule set's accent and emblem, and what the home page is built with."""

import re
from dataclasses import replace
from itertools import product

import pytest

from macros.discovery import RuleSetCode
from macros.errors import BuildError
from macros.pages.home import checked_examples
from macros.project import load_project
from macros.site import Site
from macros.theme.looks import write_looks
from macros.theme.shades import contrast, shades_of
from rules_core import vehicles
from rules_core.errors import InputError
from rules_core.house_rules import NO_HOUSE_RULES
from tests.support.sites import CHECKOUT, catalog


def test_any_color_gives_shades_that_can_be_read_in_both_themes():
    assert contrast("#767676", "#fff") == pytest.approx(4.54, abs=0.005)
    palette = (CHECKOUT / "site_calculators/browser/styles/1-palette.css").read_text("utf-8")
    light, dark = (dict(re.findall(r"--pv-([\w-]+): (#\w+)", part)) for part in palette.split("@media screen {"))
    for digits in product("0369cf", repeat=3):
        day, night, brand = shades_of("#" + "".join(digits))
        assert contrast(brand, light["brass"]) >= 3, digits
        pairs = [(brand, light["on-brand"])]
        for name in ("paper", "panel", "lit", "on-accent"):
            pairs += [(day, light[name]), (night, dark[name])]
        assert min(contrast(*pair) for pair in pairs) >= 4.5, digits
    assert shades_of("#1b4f9c").day == "#1b4f9c"


@pytest.fixture
def site_with(tmp_path, monkeypatch):
    """A site that has only the vehicles, declared with another look. Their folder is an empty one."""

    def make(**look):
        monkeypatch.setattr(vehicles, "RULE_SET", replace(vehicles.RULE_SET, **look))
        code = RuleSetCode("vehicles", True, {"vehicles": tmp_path}, (), ())
        return Site(load_project(), catalog(), [code], NO_HOUSE_RULES, tmp_path / "site", None, False, *[None] * 4)

    return make


@pytest.mark.parametrize(
    ("accent", "image", "message"),
    [
        ("sky blue", None, r"__init__\.py: accent takes a color .*sky blue"),
        (0x2468A8, None, "accent takes a color"),
        ("#26a", None, r"there is no emblem .*emblem\.svg"),
        ("#26a", b"\x89PNG", r"emblem\.svg: an emblem is an SVG image"),
        ("#26a", b"<svg viewBox='0 0 9 9'/>", "xmlns and viewBox"),
    ],
)
def test_a_faulty_look_fails_the_build(site_with, tmp_path, accent, image, message):
    if image:
        (tmp_path / "emblem.svg").write_bytes(image)
    with pytest.raises(BuildError) as refused:
        write_looks(site_with(accent=accent))
    assert re.search(message, refused.value.message.en)


def test_a_rule_set_without_a_look_is_given_one(site_with):
    site = site_with(accent=None, emblem=None)
    drawn = re.match(r'\[data-rule-set="vehicles"\] \{--pv-day:#\w{6};.*url\((.*?)\)', write_looks(site))[1]
    assert (site.out / "assets" / drawn).read_bytes() == (CHECKOUT / "macros/theme/emblem.svg").read_bytes()


@pytest.mark.parametrize("examples", [3, [3], [""], {"fr": "2d6"}])
def test_examples_are_a_list_of_questions(examples):
    with pytest.raises(InputError):
        checked_examples(examples)


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_home_leads_to_every_page_and_the_list_to_every_calculator(built_site, calculator_pages, lang):
    def linked(page):
        article = (built_site / lang / page / "index.html").read_text("utf-8").partition("<article")[2]
        return re.findall(r'href="[./]*([^"]*)"', article.partition("</article")[0])

    # A former address only sends the reader on.
    files = (file for file in built_site.glob(f"{lang}/*/**/*.html") if "</main>" in file.read_text("utf-8"))
    pages = {f"{file.parent.relative_to(built_site / lang).as_posix()}/" for file in files}
    assert "dice/" in pages
    assert pages - set(linked("")) == set()
    assert {f"{page}#calc-{id}" for id, page in calculator_pages.items()} - set(linked("calculators")) == set()
