/**
 * The tray's frame. The page stays in view and can be scrolled, and its dice still roll. Using anything else in it
 * closes the tray, as do Escape and, on a phone, Back.
 */

import { all, create, hit, isPlainClick } from "../dom.js";
import { wide } from "../overlays.js";
import { closeLayer, currentPage, openLayer } from "../place/main.js";
import { release } from "../place/position.js";

/** @typedef {"whole" | "result"} Size */

const LAYER = "tray";
const CONTROLS = "a[href], button, input, select, textarea, summary, label, th";
// These make an entry of their own in the history, which takes the place of the tray's.
const LEADS_AWAY = "a[href]:not([download]), [data-toggles]";

export const sheet = create("div", { id: "pv-tray", class: "pv-tray md-typeset", role: "dialog", tabindex: "-1", hidden: "" });

/** @type {HTMLElement | null} */
let opener = null;
/** @type {string | null} the page that the tray's entry in the history lies over, if it has one */
let pageBeneath = null;
let afterClosing = refocus;

export function size() {
  return sheet.hidden ? undefined : /** @type {Size} */ (sheet.dataset.size);
}

/**
 * @param {Size} wanted
 * @param {HTMLElement | null} [from] gets the focus back
 */
export function open(wanted, from = opener) {
  if (!wide.matches) {
    openLayer(LAYER, true);
    pageBeneath = currentPage();
  }
  opener = from;
  show(wanted);
}

/** @param {() => void} [then] runs once the tray has closed */
export function close(then = refocus) {
  if (sheet.hidden) return;
  show();
  if (!hasLayer()) return then();
  afterClosing = then;
  closeLayer(LAYER);
}

/**
 * Follow the history to another entry.
 * @param {Size | undefined} kept
 * @param {import("../place/main.js").Arrival} arrival
 * @returns {boolean} whether this only takes the tray off the page
 */
export function arriveOn(kept, { isNew, layer }) {
  const [isUncovered, y, then] = [pageBeneath === currentPage() && !isNew && !layer, scrollY, afterClosing];
  [pageBeneath, afterClosing] = [layer === LAYER ? currentPage() : null, refocus];
  if (layer === LAYER) show(kept ?? "whole");
  else show(wide.matches && !isNew ? kept : undefined);
  // That entry remembers where the page was when the tray opened, and it may have been scrolled since.
  const stay = () => {
    release();
    scrollTo(0, y);
    then();
  };
  if (isUncovered) addEventListener("paravent:location", stay, { once: true });
  return isUncovered;
}

/** @param {string} openers the selector of everything in a page that opens the tray */
export function startSheet(openers) {
  new ResizeObserver(measure).observe(sheet);
  addEventListener("keydown", ({ key }) => key === "Escape" && close());
  // The tray covers part of the page, so the focus must not go on behind it.
  addEventListener("keyup", (event) => event.key === "Tab" && !hit(event, ".pv-tray") && close());
  document.addEventListener("focusin", (event) => hit(event, ".md-search") && show());
  addEventListener("click", (event) => hit(event, `.pv-tray, .pv-term, ${openers}`) || leaveByClick(event), true);
}

function refocus() {
  opener?.focus({ preventScroll: true });
}

function hasLayer() {
  return history.state?.layer === LAYER;
}

/** @param {Size} [wanted] */
function show(wanted) {
  sheet.hidden = !wanted;
  sheet.dataset.size = wanted ?? "";
  for (const button of all(document, "[data-opens-tray]")) button.setAttribute("aria-expanded", String(Boolean(wanted)));
  measure();
}

/** The page gains that much room, so that any of it can be scrolled clear of the tray. */
function measure() {
  document.documentElement.style.setProperty("--pv-tray", `${sheet.offsetHeight}px`);
  document.documentElement.toggleAttribute("data-tray", !sheet.hidden);
}

/** @param {MouseEvent} event */
function leaveByClick(event) {
  if (sheet.hidden || !isPlainClick(event)) return;
  if (hit(event, LEADS_AWAY) || !hasLayer()) return show();
  // Going back puts back the page's inputs and views, so the tap has to wait until that is done.
  const control = hit(event, CONTROLS);
  event.preventDefault();
  event.stopImmediatePropagation();
  close(() => {
    control?.focus({ preventScroll: true });
    control?.click();
  });
}
