/** The Screen's pins. */

import { calculatorOf } from "../calculators/main.js";
import { all, create, hit } from "../dom.js";
import { enhance, onContent } from "../navigation.js";
import { say } from "../site.js";
import { readSection, updateSection } from "../storage/store.js";
import { copyPinnedBlock, makeIdsUnique, Unreachable } from "./pinned-blocks.js";
import { arrange, idPrefix, listTools, startListTools } from "./lists.js";
import { attempt } from "./notice.js";
import { pinnedQuery } from "./pin-buttons.js";

/** @import { Pin } from "../storage/format.js" */

const OWN_FORM = "[data-pin=calculator] form[data-calculator]";
// Enough for a wide window. The others wait until these are on show, or are slow to come.
const FIRST_PINS = 12;
const LONGEST_HEAD_START_MS = 500;

// Again whenever house rules have redrawn a block.
onContent((content) => {
  const block = content.closest(".pv-pinned__content");
  if (block instanceof HTMLElement) makeIdsUnique(block, block.dataset.prefix ?? "");
});

/**
 * @param {HTMLElement} list
 * @returns {() => void} brings the list up to date with storage
 */
export function mountPins(list) {
  /** @type {Map<string, string>} the query that this tab last saw stored, by pin */
  const known = new Map();
  let saving = 0;

  startListTools(list);
  // A pinned calculator keeps what is typed in it here.
  list.addEventListener("paravent:inputs", async (event) => {
    const form = hit(event, OWN_FORM);
    const id = hit(event, "[data-item]")?.dataset.item;
    // Python respells a query when it first reads it. Saving that would make a backup's pin look like another.
    if (!form || id === undefined || !calculatorOf(form)?.touched) return;
    const query = pinnedQuery(form);
    saving++;
    await attempt(async () => {
      await updateSection("pins", (pins) => pins.map((pin) => (pin.id === id ? { ...pin, query } : pin)));
      known.set(id, query);
    });
    saving--;
  });

  return () => {
    const pins = readSection("pins");
    /** @type {(() => Promise<void>)[]} */
    const fillings = [];
    const elements = arrange(list, pins, (pin) => {
      const element = create("div", { class: "pv-pinned", "data-pin": pin.kind, "aria-busy": "true" });
      fillings.push(async () => (element.isConnected ? fill(element, pin) : undefined));
      return element;
    });
    fillInTurn(fillings);
    elements.forEach((element, at) => {
      const { id, query = "" } = pins[at];
      const form = element.querySelector(OWN_FORM);
      if (saving) return;
      if (form && known.get(id) !== query && pinnedQuery(form) !== query) calculatorOf(form)?.open(query);
      known.set(id, query);
    });
  };
}

/** @param {(() => Promise<void>)[]} fillings */
async function fillInTurn(fillings) {
  const first = Promise.all(fillings.slice(0, FIRST_PINS).map((filling) => filling()));
  if (fillings.length <= FIRST_PINS) return;
  await new Promise((resolve) => {
    setTimeout(resolve, LONGEST_HEAD_START_MS);
    first.then(() => requestAnimationFrame(() => setTimeout(resolve)));
  });
  for (const filling of fillings.slice(FIRST_PINS)) filling();
}

/**
 * @param {HTMLElement} element
 * @param {Pin} pin
 */
async function fill(element, pin) {
  const address = `${pin.page}#${pin.anchor}`;
  /**
   * @param {Node | string} source
   * @param {string} title
   * @param {Node} content
   */
  const show = (source, title, content) => {
    element.replaceChildren(create("div", { class: "pv-pinned__bar" }, create("p", {}, source), listTools(title)), content);
    element.removeAttribute("aria-busy");
  };
  let copy;
  try {
    copy = await copyPinnedBlock(pin);
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    const retry = create("button", { type: "button", class: "pv-button" }, say("calculator.retry"));
    retry.addEventListener("click", () => fill(element, pin));
    return show(address, address, create("p", { class: "pv-banner" }, say("screen.unreachable"), " ", retry));
  }
  if (!copy) return show(address, address, create("p", { class: "pv-banner" }, say("screen.gone")));
  const { block, url, source } = copy;
  for (const form of all(block, "form[data-calculator]")) form.setAttribute("data-query", pin.query ?? "");
  block.dataset.prefix = `${idPrefix("pin", pin)}-`;
  const title = block.firstElementChild?.getAttribute("data-title") ?? block.querySelector("h3, .pv-block__title")?.textContent;
  show(create("a", { href: url.href }, source), title ?? source, block);
  if (element.isConnected) enhance(block);
}
