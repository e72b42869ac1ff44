/**
 * The reader's place: what belongs to a history entry. Only this module changes the history or the address.
 *
 * A place is a position, and the parts that other modules `keep`. It is noted when its entry is left, and put back
 * after Back, Forward, a reload, an update or a change of language.
 */

import { anchoredElement } from "../dom.js";
import { lang, languageRoot, newId } from "../site.js";
import { forget, memorize, recall, recallPage } from "./memory.js";
import { dropFocus, hold, holdPosition, readPosition, release, startPositions, takeFocus } from "./position.js";

// A change of address is slow, and Safari limits how often it may happen.
const ADDRESS_PAUSE_MS = 100;

/**
 * What `history.state` holds. A layer covers a page, and has an entry so that Back closes it.
 * @typedef {{ place: string, layer?: string, isPassing?: boolean }} Entry the next entry replaces one that `isPassing`
 * @typedef {{ isNew: boolean, layer?: string }} Arrival a new entry is given what its page last held in this tab
 * @typedef {{ read: () => unknown, restore: (kept: any, arrival: Arrival) => Element | null | void }} Part
 */

/** @type {Map<string, Part>} */
const parts = new Map();
/** @type {Entry | null} null between two entries */
let entry = null;
/** The address bar catches up with it. */
let address = new URL(location.href);
let pause = 0;

/**
 * Make something part of every place. `read` gives JSON data. `restore` may name the element to land on.
 * @param {string} name
 * @param {Part} part
 */
export function keep(name, part) {
  parts.set(name, part);
}

/**
 * Once every part is known.
 * @param {() => void} onReturn shows the page that the address now names, then calls `arrive`
 */
export function startPlaces(onReturn) {
  startPositions();
  const moved = () => {
    // A jump to the anchor that is already in the address leads nowhere new.
    if (entry && (history.state ? history.state.place === entry.place : location.href === address.href)) return writeAddress();
    leave();
    address = new URL(location.href);
    onReturn();
  };
  addEventListener("popstate", moved);
  addEventListener("pageshow", ({ persisted }) => persisted && moved());
  addEventListener("pagehide", leave);
  // A phone may discard a hidden tab with no other warning.
  document.addEventListener("visibilitychange", () => document.hidden && note());
  // Chromium scrolls to an anchor that was typed before it tells of the new entry.
  window.navigation?.addEventListener("navigate", (event) => "hashChange" in event && event.hashChange && leave());
  const carried = recall(`to-${lang}`);
  forget(`to-${lang}`);
  // Some hosts redirect to the path in lower case.
  arrive({ isFirst: true, carried: carried?.page.toLowerCase() === currentPage().toLowerCase() ? carried : undefined });
}

export function currentAddress() {
  return new URL(address);
}

/** The page's path from its language's root. */
export function currentPage() {
  return address.pathname.slice(languageRoot.pathname.length).replace(/index\.html$/, "");
}

/**
 * Change the address within this entry.
 * @param {{ search?: string, hash?: string }} change
 */
export function setAddress(change) {
  if (!entry) return;
  Object.assign(address, change);
  pause ||= window.setTimeout(writeAddress, ADDRESS_PAUSE_MS);
}

/** Bring the address bar up to date now. */
export function writeAddress() {
  clearTimeout(pause);
  pause = 0;
  if (!entry || (location.href === address.href && history.state?.place === entry.place)) return;
  try {
    history.replaceState(entry, "", address);
  } catch {
    // Past Safari's limit, the next change catches up.
  }
}

/**
 * Make a new entry. Its page is then shown, and `arrive` called.
 * @param {URL} url
 */
export function depart(url) {
  const replaces = entry?.layer ? entry.isPassing : url.href === address.href;
  writeAddress();
  leave();
  address = new URL(url);
  history[replaces ? "replaceState" : "pushState"](null, "", url);
}

/**
 * Put back the place of the entry that the history is on, or else land where its address says.
 * @param {{ isFirst?: boolean, carried?: import("./memory.js").Place }} [how]
 */
export function arrive({ isFirst = false, carried } = {}) {
  /** @type {Entry} */
  const reached = history.state?.place ? history.state : { place: newId() };
  const place = recall(reached.place) ?? carried;
  if (place) address.search = place.query;
  entry = reached;
  writeAddress();
  if (!isFirst) dropFocus();
  const kept = (place ?? recallPage(currentPage()))?.parts ?? {};
  const landings = [...parts].map(([name, part]) => part.restore(kept[name], { isNew: !place, layer: reached.layer }));
  if (place) holdPosition(place.position, markTarget);
  else land(landings.find(Boolean) ?? null, isFirst);
  dispatchEvent(new Event("paravent:location"));
}

/**
 * Go to the anchor, or else to what a part asks for, or else to the top, and take the keyboard there.
 * @param {Element | null} landing
 * @param {boolean} isFirst whether the page has just been loaded, and the reader may have begun to scroll
 */
function land(landing, isFirst) {
  const target = () => anchoredElement(address.hash) ?? landing;
  if (!isFirst) scrollTo(0, 0);
  else if (scrollY && Math.abs(target()?.getBoundingClientRect().top ?? Infinity) > innerHeight) return;
  const settle = () => {
    // A house rule's row comes late, and the title has the focus until then.
    const focusable = target() ?? document.querySelector("main h1");
    if (!isFirst && focusable !== document.activeElement) dropFocus();
    markTarget();
    target()?.scrollIntoView();
    if (!isFirst) takeFocus(focusable);
  };
  if (address.hash || landing) hold(settle);
  else if (!isFirst && document.activeElement === document.body) settle();
}

/** Only a real jump makes an element match `:target`. It also moves the focus, so it gives way to any. */
function markTarget() {
  const isFree = document.readyState === "complete" && document.activeElement === document.body;
  if (!isFree || anchoredElement(address.hash)?.matches(":target") !== false) return;
  writeAddress();
  location.replace(location.href);
  writeAddress();
  dropFocus();
}

/**
 * Have the same page open on this place in another language.
 * @param {string} language
 */
export function carryTo(language) {
  writeAddress();
  note(`to-${language}`);
}

/**
 * Call this just before the layer opens.
 * @param {string} layer
 * @param {boolean} isPassing whether Back passes over it, once a link in it has been followed
 */
export function openLayer(layer, isPassing) {
  if (!entry || entry.layer === layer) return;
  writeAddress();
  note();
  const replaces = Boolean(entry.layer);
  entry = { place: newId(), layer, isPassing };
  history[replaces ? "replaceState" : "pushState"](entry, "");
}

/** @param {string} layer */
export function closeLayer(layer) {
  if (entry?.layer !== layer) return;
  leave();
  history.back();
}

function leave() {
  note();
  release();
  entry = null;
}

function note(id = entry?.place) {
  if (!entry || !id) return;
  const kept = Object.fromEntries([...parts].map(([name, part]) => [name, part.read()]));
  memorize(id, { page: currentPage(), query: address.search, position: readPosition(), parts: kept });
}
