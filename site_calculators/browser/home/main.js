/** The home page's question box, and noting what is used so that home can offer it again. */

import { calculatorOf } from "../calculators/main.js";
import { hit, isPlainClick, one } from "../dom.js";
import { onContent } from "../navigation.js";
import { openOverlay } from "../overlays.js";
import { currentPage } from "../place/main.js";
import { queries } from "../place/query.js";
import { lang } from "../site.js";
import { takeTap } from "../taps.js";
import { noteUse } from "./recent.js";

export function startHome() {
  document.addEventListener("click", (event) => {
    const asker = hit(event, "[data-asks]");
    if (!asker || !isPlainClick(event)) return;
    event.preventDefault();
    if (takeTap(event)) ask(asker.dataset.asks ?? "");
  });
  // It looks like a text box, so it takes a first letter like one.
  document.addEventListener("keydown", (event) => {
    if (hit(event, "button[data-asks]") && /^[^\s/]$/.test(event.key) && !event.ctrlKey && !event.metaKey) ask("");
  });
  onContent((content) => {
    const home = content.querySelector(".pv-home");
    // Without it, the page stays as it was built.
    if (home) import("./drawing.js").then(({ drawHome }) => drawHome(home), () => {});
  });
  addEventListener("paravent:location", () => {
    if (document.querySelector("[data-rule-page]") && !queries().calculator) noteUse({ page: currentPage() });
  });
  document.addEventListener("paravent:answer", ({ target }) => {
    const calculator = calculatorOf(/** @type {Element} */ (target));
    // The page's other calculators answer too, although the reader did not use them.
    if (calculator?.state !== "live" || calculator.isPinned || !calculator.query || calculator.query !== queries().calculator) return;
    noteUse({ page: currentPage(), calculator: calculator.id, query: calculator.query, verdict: calculator.verdict(), lang });
  });
}

/**
 * All within the tap, or a phone would not bring up its keyboard.
 * @param {string} text
 */
function ask(text) {
  /** @type {HTMLInputElement} */
  const input = one(document, ".md-search__input");
  input.value = text;
  openOverlay("search");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
