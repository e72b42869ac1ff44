/**
 * Where the reader is in a page: how far down, what has the focus, and what is unfolded.
 *
 * Answers, pins and the fight come after their page. So a position is held, and put back after each change to the
 * page, until the reader moves.
 */

import { all, byId, hit, idOf, one } from "../dom.js";

/** Just under the header. */
const READING_LINE_PX = 64;
// WebKit may go to the anchor this long after the page has loaded, and leaves it about this near the top.
const LATE_ANCHOR = { ms: 1500, px: 160 };
// These keep the focus of their own accord, or are only a way to the same place.
const ELSEWHERE = ".md-search, [data-language-switch], [data-offline-action]";

/**
 * @typedef {object} Position
 * @property {number} y
 * @property {[id: string, top: number][]} marks the nearest elements above and below the reading line
 * @property {string} focus a selector, or nothing
 * @property {Record<string, boolean>} folds whether each `<details>` is open, by selector
 */

/** @type {{ apply: () => void, position?: Position, y: number } | null} */
let held = null;
let isApplying = false;
/** Until the page has loaded, the browser may still scroll to its anchor. */
let isLoaded = document.readyState === "complete";
let mayGoToAnchor = true;
/** @type {Element | null} */
let focused = null;

const [changes, resizes] = [new MutationObserver(settle), new ResizeObserver(settle)];

export function startPositions() {
  history.scrollRestoration = "manual";
  for (const type of ["pointerdown", "wheel", "keydown", "click", "input", "focusin"]) {
    addEventListener(type, follow, { capture: true, passive: true });
  }
  addEventListener("scroll", () => wentToAnchor() && settle(), { passive: true });
  addEventListener("load", () =>
    requestAnimationFrame(() => {
      settle();
      isLoaded = true;
      setTimeout(() => (mayGoToAnchor = false), LATE_ANCHOR.ms);
    }),
  );
}

/** @param {Event} event */
function follow(event) {
  // While it loads, the browser gives the focus to the anchor. That is not the reader's doing.
  if (event.type === "focusin" && held?.position && !isLoaded && !isApplying && hit(event, "*")?.matches(":target")) return dropFocus();
  if (!isApplying) release();
  // Safari gives no focus to a link or a button that is clicked.
  if (/^(pointerdown|click|focusin)$/.test(event.type) && !hit(event, `${ELSEWHERE}, .md-toggle, label`)) {
    focused = event.type === "focusin" ? hit(event, "*") : hit(event, "a[href], button, summary, input, select, textarea");
  }
}

/** @returns {Position} */
export function readPosition() {
  if (held?.position && !hasMoved()) return held.position;
  const tops = all(document, "main article [id]").flatMap((element) => {
    // Asking where a long table's far rows are would have them all laid out.
    const top = element.checkVisibility?.({ contentVisibilityAuto: true }) === false ? undefined : topOf(element);
    return top === undefined ? [] : [/** @type {[string, number]} */ ([idOf(element), top])];
  });
  const above = tops.filter(([, top]) => top <= READING_LINE_PX).sort((a, b) => b[1] - a[1]);
  const below = tops.filter(([, top]) => top > READING_LINE_PX).sort((a, b) => a[1] - b[1]);
  const folds = /** @type {HTMLDetailsElement[]} */ (all(document, "main details"));
  return {
    y: scrollY,
    marks: [...above.slice(0, 1), ...below.slice(0, 1)],
    focus: focused?.isConnected ? selectorOf(focused) : "",
    folds: Object.fromEntries(folds.map((fold) => [selectorOf(fold), fold.open])),
  };
}

/**
 * @param {Position} position
 * @param {() => void} prepare runs before each putting back
 */
export function holdPosition(position, prepare) {
  hold(() => {
    for (const [selector, open] of Object.entries(position.folds)) {
      document.querySelector(selector)?.toggleAttribute("open", open);
    }
    prepare();
    scrollTo(0, position.y && scrollFor(position));
    if (position.focus) takeFocus(document.querySelector(position.focus));
  }, position);
}

/**
 * @param {() => void} apply
 * @param {Position} [position]
 */
export function hold(apply, position) {
  release();
  held = { apply, position, y: scrollY };
  // The browser's own corrections would pass for the reader's scrolling.
  document.documentElement.style.setProperty("overflow-anchor", "none");
  const container = one(document, "[data-md-component=container]");
  changes.observe(container, { childList: true, subtree: true });
  resizes.observe(container);
  settle();
}

export function release() {
  if (!held) return;
  held = null;
  document.documentElement.style.removeProperty("overflow-anchor");
  changes.disconnect();
  resizes.disconnect();
}

export function dropFocus() {
  focused = null;
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/**
 * Unless something else has it.
 * @param {Element | null} element
 */
export function takeFocus(element) {
  if (!(element instanceof HTMLElement) || document.activeElement !== document.body) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function settle() {
  if (!held || hasMoved()) return release();
  const holding = held;
  isApplying = true;
  holding.apply();
  isApplying = false;
  holding.y = scrollY;
}

/** Whether the browser has just left a held position for the address's anchor. */
function wentToAnchor() {
  if (!mayGoToAnchor || !held?.position || scrollY === held.y) return false;
  const top = topOf(document.querySelector(":target")) ?? -1;
  return top >= 0 && top < LATE_ANCHOR.px;
}

/** By a scroll bar, say, and not because the page grew shorter. */
function hasMoved() {
  if (wentToAnchor()) return false;
  const lowest = document.documentElement.scrollHeight - innerHeight;
  return isLoaded && Boolean(held) && Math.abs(scrollY - Math.min(held?.y ?? 0, Math.max(lowest, scrollY))) > 1;
}

/**
 * As far between the same two marks, since another language or width moves them.
 * @param {Position} position
 */
function scrollFor({ y, marks }) {
  const [first, second] = marks.flatMap(([id, then]) => {
    const mark = byId(id);
    // Until that part of a long table is drawn, its height is a guess.
    /** @type {HTMLElement | null | undefined} */ (mark?.closest("[data-long] tbody"))?.style.setProperty("content-visibility", "visible");
    const now = topOf(mark);
    return now === undefined ? [] : [{ then, now }];
  });
  if (!first) return y;
  const stretch = second ? (second.now - first.now) / (second.then - first.then) : 1;
  return scrollY + first.now + (READING_LINE_PX - first.then) * stretch - READING_LINE_PX;
}

/**
 * From the top of the window. What is hidden has none.
 * @param {Element | null} element
 */
function topOf(element) {
  // What a closed <details> holds still has a box in some browsers.
  return element?.closest("details:not([open])") ? undefined : element?.getClientRects()[0]?.top;
}

/**
 * From the nearest id, which both languages share.
 * @param {Element} element
 * @returns {string}
 */
function selectorOf(element) {
  if (idOf(element)) return `#${CSS.escape(idOf(element))}`;
  const { localName, parentElement } = element;
  if (!parentElement) return ":root";
  const place = [...parentElement.children].filter((each) => each.localName === localName).indexOf(element) + 1;
  return `${selectorOf(parentElement)}>${CSS.escape(localName)}:nth-of-type(${place})`;
}
