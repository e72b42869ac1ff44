/** Styles keep a verdict at the foot of the window. This keeps it above the keyboard, and off what is being edited. */

import { one } from "../dom.js";

// The browser's own bars are lower than this.
const LOWEST_KEYBOARD_PX = 120;
const GAP_PX = 8;

export function startVerdicts() {
  visualViewport?.addEventListener("resize", () => uncover(followKeyboard()));
  visualViewport?.addEventListener("scroll", followKeyboard);
  // Once the browser has done its own scrolling.
  for (const type of ["focusin", "paravent:answer"]) document.addEventListener(type, () => requestAnimationFrame(() => uncover()));
}

/** Whether one is open. It covers the page, which phones do not lay out again. */
function followKeyboard() {
  const { height, offsetTop, scale } = /** @type {VisualViewport} */ (visualViewport);
  const root = document.documentElement;
  const covered = Math.max(innerHeight, root.clientHeight) - height;
  const isOpen = root.toggleAttribute("data-keyboard", scale < 1.01 && covered > LOWEST_KEYBOARD_PX);
  root.style.setProperty("--pv-foot", isOpen ? `${Math.max(0, covered - offsetTop)}px` : "");
  return isOpen;
}

/** @param {boolean} [fromBelow] whether to fetch a field that is further down than the verdict, too */
function uncover(fromBelow = false) {
  const control = document.activeElement;
  const verdict = control?.closest("form")?.querySelector(".pv-answer > .pv-verdict, .pv-fight__verdict");
  // A button must not move from under a finger.
  if (!verdict || !control?.matches(":focus-visible") || verdict.contains(control)) return;
  const field = (control.closest(".pv-field") ?? control).getBoundingClientRect();
  const { top, bottom, height } = verdict.getBoundingClientRect();
  const isBefore = control.compareDocumentPosition(verdict) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (!height || !isBefore || field.bottom <= top || (field.top > bottom && !fromBelow)) return;
  // If there is no room for both, the control comes first.
  const room = control.getBoundingClientRect().top - one(document, "header").offsetHeight;
  scrollBy(0, Math.min(field.bottom - top + GAP_PX, room));
}
