/** The list of pins: its order, removal, and keeping the page in step with storage. */

import { all, create, hit, one } from "../dom.js";
import { say } from "../site.js";
import { removeItem } from "../storage/removed.js";
import { updateSection } from "../storage/store.js";
import { takeTap } from "../taps.js";
import { attempt, mention, notify } from "./notice.js";

/** @typedef {{ id: string }} Item */

/**
 * What keeps the ids in an item unique on the page, and the same from one visit to the next.
 * @param {string} kind
 * @param {Item} item
 */
export function idPrefix(kind, { id }) {
  return `${kind}-${id.replace(/[^a-z\d]/gi, (sign) => `_${sign.charCodeAt(0)}_`)}`;
}

/**
 * The buttons that move and remove an item.
 * @param {string} title
 */
export function listTools(title) {
  const buttons = ["earlier", "later", "remove"].map((tool) =>
    create("button", { type: "button", "data-tool": tool, "aria-label": say(`screen.${tool}`, { title }) }),
  );
  return create("div", { class: "pv-list-tools pv-screen-only", "data-title": title }, ...buttons);
}

/**
 * Give each item its element, in order. Those that stay are left alone, with what is typed in them.
 * @template {Item} T
 * @param {HTMLElement} list
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} make
 */
export function arrange(list, items, make) {
  const focused = document.activeElement;
  const shown = new Map(all(list, ":scope > *").map((element) => [element.dataset.item, element]));
  const elements = items.map((item) => shown.get(item.id) ?? make(item));
  for (const element of shown.values()) if (!elements.includes(element)) element.remove();
  elements.forEach((element, at) => {
    element.dataset.item = items[at].id;
    if (list.children[at] !== element) list.insertBefore(element, list.children[at] ?? null);
  });
  if (focused instanceof HTMLElement && focused !== document.activeElement && list.contains(focused)) focused.focus();
  one(/** @type {Element} */ (list.parentElement), "[data-when-empty]").hidden = items.length > 0;
  return elements;
}

/** @param {HTMLElement} list */
export function startListTools(list) {
  list.addEventListener("click", (event) => {
    const button = hit(event, "[data-tool]");
    const id = hit(event, "[data-item]")?.dataset.item;
    if (!button || id === undefined || !takeTap(event)) return;
    const { tool } = button.dataset;
    attempt(async () => {
      if (tool === "remove") {
        notify(say("screen.unpinned"), await removeItem("pins", id, button.parentElement?.dataset.title ?? ""));
        one(/** @type {Element} */ (list.parentElement), "h2").focus({ preventScroll: true });
      } else {
        await move(id, tool === "earlier" ? -1 : 1);
        // The button has moved with its item, and may be tapped again.
        button.scrollIntoView({ block: "nearest" });
      }
    });
  });
}

/**
 * @param {string} id
 * @param {number} step
 */
async function move(id, step) {
  let place = "";
  await updateSection("pins", (items) => {
    const from = items.findIndex((item) => item.id === id);
    if (from < 0) return items;
    const to = Math.max(0, Math.min(from + step, items.length - 1));
    items.splice(to, 0, ...items.splice(from, 1));
    place = say("screen.moved", { place: to + 1, total: items.length });
    return items;
  });
  if (place) mention(place);
}
