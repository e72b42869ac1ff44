/** Small helpers over the document. */

/**
 * The element that the page's markup is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {T}
 */
export function one(parent, selector) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`Nothing matches ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {T[]}
 */
export function all(parent, selector) {
  return /** @type {T[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * The nearest element around an event's target that matches.
 * @template {Element} [T=HTMLElement]
 * @param {Event} event
 * @param {string} selector
 * @returns {T | null}
 */
export function hit(event, selector) {
  return event.target instanceof Element ? /** @type {T | null} */ (event.target.closest(selector)) : null;
}

/**
 * Whether a click is ours to deal with, and not meant for a new tab.
 * @param {MouseEvent} event
 */
export function isPlainClick(event) {
  return !(event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
}

// What Chromium counts as a double tap is at least this slow and this wide.
const DOUBLE_TAP = { ms: 300, pixels: 20 };
const NO_TOUCH = { timeStamp: -Infinity, screenX: 0, screenY: 0 };
let lastTouch = NO_TOUCH;
let isTouchRepeated = false;

// Safari does not count taps as it counts clicks.
addEventListener("pointerup", ({ pointerType, timeStamp, screenX, screenY }) => {
  const isNear = Math.hypot(screenX - lastTouch.screenX, screenY - lastTouch.screenY) < DOUBLE_TAP.pixels;
  isTouchRepeated = pointerType === "touch" && isNear && timeStamp - lastTouch.timeStamp < DOUBLE_TAP.ms;
  lastTouch = pointerType === "touch" ? { timeStamp, screenX, screenY } : NO_TOUCH;
}, true);

/**
 * Whether a click only completes a double tap. A key press never does.
 * @param {MouseEvent} event
 */
export function isSecondTap({ detail }) {
  return detail > 1 || (detail === 1 && isTouchRepeated);
}

/**
 * Not `element.id`: a form's properties give way to inputs of the same name.
 * @param {Element} element
 */
export function idOf(element) {
  return element.getAttribute("id") ?? "";
}

/**
 * A page's translations, by language, where their address or their headings' ids are not its own.
 * @param {Document} page
 * @returns {Record<string, { page: string, ids: Record<string, string> } | undefined>}
 */
export function twinsOf(page) {
  return JSON.parse(page.querySelector("template[data-twins]")?.getAttribute("data-twins") ?? "{}");
}

/**
 * The element with this id, or the one whose translation has it.
 * @param {string} id
 */
export function byId(id, page = document) {
  const pairs = () => Object.values(twinsOf(page)).flatMap((twin) => Object.entries(twin?.ids ?? {}));
  return page.getElementById(id) ?? page.getElementById(pairs().find(([, theirs]) => theirs === id)?.[0] ?? "");
}

/**
 * The element that an anchor names, if any.
 * @param {string} hash
 */
export function anchoredElement(hash) {
  try {
    return byId(decodeURIComponent(hash.slice(1)));
  } catch {
    return null;
  }
}

/**
 * A new element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Name]}
 */
export function create(name, attributes = {}, ...children) {
  const element = document.createElement(name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  element.append(...children);
  return element;
}

/**
 * Resolve relative addresses now, so that they still hold on another page.
 * @param {ParentNode} parent
 * @param {string | URL} base
 */
export function resolveLinks(parent, base) {
  for (const element of all(parent, "a[href], link[href]:not([rel=stylesheet]), img[src]")) {
    const attribute = element.hasAttribute("src") ? "src" : "href";
    element.setAttribute(attribute, new URL(element.getAttribute(attribute) ?? "", base).href);
  }
}

/**
 * Run once the page has loaded and the browser has nothing else to do.
 * @param {() => void} task
 */
export function whenIdle(task) {
  const schedule = () => {
    if ("requestIdleCallback" in window) requestIdleCallback(task, { timeout: 500 });
    else setTimeout(task, 100);
  };
  if (document.readyState === "complete") schedule();
  else addEventListener("load", schedule, { once: true });
}

/**
 * Replace what an element holds. If the focus was on something that has the attribute `mark`, it goes to its twin.
 * @param {Element} element
 * @param {string} html from the Python renderer
 * @param {string} mark
 */
export function redraw(element, html, mark) {
  const focused = element.contains(document.activeElement) ? document.activeElement?.getAttribute(mark) : null;
  element.innerHTML = html;
  if (typeof focused !== "string") return;
  const marked = all(element, `[${mark}]`);
  (marked.find((each) => each.getAttribute(mark) === focused) ?? marked[0])?.focus({ preventScroll: true });
}
