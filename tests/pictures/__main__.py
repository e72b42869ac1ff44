"""Builds the shipped site, and takes the manual's pictures of it in each language."""

import re
import tempfile
from io import BytesIO
from pathlib import Path

import click
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from tests.pictures.scenes import SCENES
from tests.support.pages import CHROMIUM_FLAGS, PATIENCE_MS, PHONE, chromium_path
from tests.support.server import StaticHost
from tests.support.sites import CHECKOUT, paravent

WIDTH = PHONE["viewport"]["width"]
# Sharp on a phone. So few colors keep the files small, and every reader saves them all.
SCALE, COLORS = 2, 16
MARGIN = 8
# It tells a picture from the real controls, on a light page or a dark one.
BORDER, BORDER_COLOR = 3, "#6f6f6f"
# Tall enough that the header and the foot bar cover nothing in the frame.
WINDOW = {"width": WIDTH, "height": 1200}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(SCENES)))
def main(names):
    """Take the named pictures, or all of them, and write their height into the pages that show them."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        # A page may already show a picture that has yet to be taken.
        paravent("build", "--no-strict", "--out", scratch)
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        with browser, StaticHost({"/": Path(scratch)}) as host:
            for manual in sorted(CHECKOUT.glob("docs/*/manual")):
                for name in names or SCENES:
                    lang = manual.parent.name
                    file = save(take(browser, SCENES[name], f"{host.url}{lang}/", lang), manual, name)
                    click.echo(f"{file.relative_to(CHECKOUT)}: {file.stat().st_size:,} bytes")


def take(browser, scene, root, lang):
    options = PHONE | {"viewport": WINDOW, "device_scale_factor": SCALE, "reduced_motion": "reduce"}
    with browser.new_context(**options, service_workers="block") as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        first, last = scene(page, root, lang)
        page.evaluate("document.activeElement.blur()")
        page.mouse.move(0, 0)
        first.evaluate("(element) => scrollBy(0, element.getBoundingClientRect().top - 200)")
        start, end = first.bounding_box(), last.bounding_box()
        top, bottom = max(0, round(start["y"]) - MARGIN), round(end["y"] + end["height"]) + MARGIN
        shot = page.screenshot(clip={"x": 0, "y": top, "width": WIDTH, "height": bottom - top}, animations="disabled")
    return Image.open(BytesIO(shot)).convert("RGB")


def save(picture, manual, name):
    file = manual / f"pictures/{name}.webp"
    file.parent.mkdir(exist_ok=True)
    framed = ImageOps.expand(ImageOps.crop(picture, BORDER * SCALE), BORDER * SCALE, BORDER_COLOR)
    few = framed.quantize(COLORS, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    few.save(file, lossless=True, quality=100, method=6)
    shown = re.compile(rf'(pictures/{name}\.webp\)\{{[^}}]* height=")\d+')
    for page in manual.glob("*.md"):
        page.write_text(shown.sub(rf"\g<1>{picture.height // SCALE}", page.read_text("utf-8")), "utf-8")
    return file


main(prog_name="scripts/pictures")
