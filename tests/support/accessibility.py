"""What makes a page hard to use: axe-core's findings, sideways scrolling, broken words and small controls."""

from tests.support.sites import CHECKOUT

AXE = (CHECKOUT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# 320 px is the narrowest phone, and also what 400 % zoom leaves of a 1280 px window.
NARROW, WIDE = {"width": 320, "height": 640}, {"width": 1280, "height": 800}

VIOLATIONS = """async (runOnly) => (await axe.run(document, {runOnly, resultTypes: ["violations"]})).violations
    .flatMap((rule) => rule.nodes.map((node) => `${rule.id} ${node.target}: ${node.failureSummary}`))"""
SCROLLING_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("article *")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1 && !each.matches("input, select, textarea")
        && (each.matches("html, .pv-frame") || /auto|scroll/.test(getComputedStyle(each).overflowX)))
    .map((each) => each.outerHTML.slice(0, 80))"""
# Code has no words to keep whole, nor has the run of letters that a test types.
BROKEN_WORDS = """() => {
    const texts = document.createTreeWalker(document.querySelector(".md-container"), NodeFilter.SHOW_TEXT);
    const range = new Range(), broken = [];
    for (let text; (text = texts.nextNode()); ) {
        const parent = text.parentElement;
        if (parent.closest("code, .pv-unseen") || !parent.checkVisibility({ visibilityProperty: true })) continue;
        for (const { 0: word, index } of text.data.matchAll(/\\p{L}{4,25}/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => top));
            if (lines.size > 1 && !word.startsWith("xxx")) broken.push(word);
        }
    }
    return broken.map((word) => `${word} is broken across lines`);
}"""
SMALL_CONTROLS = """() => [...document.querySelectorAll(
    ":is(.pv-calc, .pv-fight) :is(input, select, button, summary, .pv-chain a):not(.pv-sort)")]
    .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 80))"""


def faults(page):
    page.evaluate("document.querySelectorAll('article details').forEach((each) => (each.open = true))")
    # Whatever happens to be half under the header would count as too small a target.
    page.evaluate("scrollTo(0, 0)")
    found = page.evaluate(VIOLATIONS, WCAG_22_AA)
    found += [fault for check in (SCROLLING_SIDEWAYS, BROKEN_WORDS, SMALL_CONTROLS) for fault in page.evaluate(check)]
    return [f"{page.url}: {fault}" for fault in found]
