"""The one place that knows the Screen's markup, which is no promise. When it changes, change this file alone."""

from playwright.sync_api import expect

from tests.support.fight import Board

CARD = """(card) => ({
  name: card.querySelector("h3").textContent,
  log: [...card.querySelectorAll(".pv-log li")].map((line) => line.textContent).reverse(),
})"""
PINS = """(pins) => pins.map((pin) => ({
  source: pin.querySelector(".pv-pinned__bar a")?.href ?? "",
  text: pin.querySelector(".pv-pinned__content")?.innerText ?? "",
  inputs: [...pin.querySelectorAll("form[data-calculator]")].flatMap((form) => [...new FormData(form)]),
}))"""


def trackers(page, count):
    """Each tracker's name, its results by name, and the lines of its log, the oldest first."""
    board, cards = Board(page), []
    expect(board.rows).to_have_count(count)
    for row in board.rows.all():
        cards.append(board.tap(row).locator.locator(".pv-tracker").evaluate(CARD) | {"results": board.results()})
    return cards


def pins(page, count):
    """Each pin's source, its text, and the inputs of the calculator that it may hold."""
    shown = page.locator("[data-pin]:not([aria-busy])")
    expect(shown).to_have_count(count)
    expect(shown.locator("form[data-calculator]:not([data-state=live])")).to_have_count(0)
    expect(shown.locator("[data-house]:not([data-house=live])")).to_have_count(0)
    return [pin | {"inputs": dict(pin["inputs"])} for pin in shown.evaluate_all(PINS)]


def export_backup(page):
    with page.expect_download() as download:
        page.locator('[data-backup="export"]').click()
    return download.value.path().read_bytes()


def import_backup(page, content):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    page.locator("[data-backup-panel] input[type=file]").set_input_files(file)


def record_on_a_new_tracker(form):
    """Take an answer's offer to record itself, on a device that tracks nothing yet."""
    form.locator(".pv-offer [data-record]").click()
    expect(form.locator(".pv-offer [data-record=none]")).to_be_visible()
