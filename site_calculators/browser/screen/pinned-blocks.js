/** Copying a pinned block from its page, as that page is today and in this language. */

import { all, byId, create, resolveLinks } from "../dom.js";
import { fetchPage } from "../navigation.js";
import { askPython, PythonFailure } from "../python/client.js";
import { languageRoot } from "../site.js";
import { readSection } from "../storage/store.js";
import { PINNABLE } from "./pin-buttons.js";

/** @import { Pin } from "../storage/format.js" */
/** @typedef {{ block: HTMLElement, url: URL, source: string }} PinnedBlock `source` is the page's title */

const ID_REFERENCES = ["id", "for", "aria-describedby", "aria-labelledby"];

/** The pages cannot be fetched just now, which says nothing of what they hold. */
export class Unreachable extends Error {}

/** @type {Map<string, Promise<Document | null>>} */
const fetching = new Map();

/**
 * @param {Pin} pin
 * @returns {Promise<PinnedBlock | null>} null when its target has gone
 */
export async function copyPinnedBlock(pin) {
  const found = await copyFromPage(pin.page, pin);
  if (found) return found;
  // An update may have moved it to another page.
  const { page } = await askPython("screen", { ask: "locate", page: pin.page, anchor: pin.anchor }).catch((error) => {
    if (error instanceof PythonFailure) return {};
    throw error;
  });
  return typeof page === "string" && page !== pin.page ? copyFromPage(page, pin) : null;
}

/**
 * @param {string} path
 * @param {Pin} pin
 */
async function copyFromPage(path, { kind, anchor }) {
  const url = new URL(languageRoot);
  url.pathname += path;
  const selector = new Map(Object.entries(PINNABLE)).get(kind);
  if (!selector || !url.href.startsWith(languageRoot.href) || !url.pathname.endsWith("/")) return null;
  const page = await pageAt(url);
  const target = page && (byId(anchor, page) ?? deviceCard(anchor, page));
  const parts = target?.matches(selector) ? (kind === "rule" ? section(target) : [target.cloneNode(true)]) : [];
  if (!page || !parts.length) return null;
  const block = create("div", { class: "pv-pinned__content" }, ...parts);
  // A page that is not translated has its own language and direction.
  for (const name of ["lang", "dir"]) {
    const value = target?.closest(`[${name}]`)?.getAttribute(name);
    if (value) block.setAttribute(name, value);
  }
  block.toggleAttribute("data-dice-off", Boolean(page.querySelector(".pv-cards[data-dice-off]")));
  resolveLinks(block, url);
  url.hash = anchor;
  return { block, url, source: page.querySelector("article h1")?.textContent ?? path };
}

/**
 * The card of one of this device's house rules is in no built page. The house rules' script fills this one.
 * @param {string} anchor
 * @param {Document} page
 */
function deviceCard(anchor, page) {
  const tables = all(page, "[data-stat-blocks]").map((cards) => cards.dataset.statBlocks);
  for (const [table, rows] of Object.entries(readSection("house"))) {
    const row = tables.includes(table) && rows.find(({ key }) => anchor === `card-${table}-${key}`);
    if (row) return create("div", { id: anchor, class: "pv-block pv-card", "data-card": table, "data-key": row.key, "data-house": "wanted" });
  }
  return null;
}

/**
 * Pins of one page share its download.
 * @param {URL} url
 */
function pageAt(url) {
  const { href } = url;
  const page =
    fetching.get(href) ??
    fetchPage(url)
      .catch((error) => {
        if (/: (404|410)$/.test(error.message)) return null;
        throw new Unreachable();
      })
      .finally(() => fetching.delete(href));
  fetching.set(href, page);
  return page;
}

/**
 * A copy of a heading and of all that stands under it, with the heading at the Screen's third level.
 * @param {Element} heading
 */
function section(heading) {
  /** @param {Element} element */
  const level = (element) => Number(/^H([1-6])$/.exec(element.tagName)?.[1] ?? Infinity);
  const parts = [heading];
  for (let next = heading.nextElementSibling; next && level(next) > level(heading); next = next.nextElementSibling) parts.push(next);
  return parts.map((part) => {
    const copy = /** @type {Element} */ (part.cloneNode(true));
    if (level(part) === Infinity) return copy;
    const name = /** @type {"h3"} */ (`h${Math.min(level(part) - level(heading) + 3, 6)}`);
    return create(name, {}, ...copy.childNodes);
  });
}

/**
 * The same block may stand twice on the Screen.
 * @param {HTMLElement} block
 * @param {string} prefix
 */
export function makeIdsUnique(block, prefix) {
  for (const attribute of ID_REFERENCES) {
    for (const element of all(block, `[${attribute}]`)) {
      const ids = (element.getAttribute(attribute) ?? "").split(" ");
      element.setAttribute(attribute, ids.map((id) => (id.startsWith(prefix) ? id : prefix + id)).join(" "));
    }
  }
}
