/** The button that pins a table, a stat block, a rule or a calculator. It stands out of the flow, so nothing moves. */

import { calculatorOf } from "../calculators/main.js";
import { all, create, hit, idOf } from "../dom.js";
import { onContent } from "../navigation.js";
import { currentPage } from "../place/main.js";
import { newId, say } from "../site.js";
import { isSamePin } from "../storage/merge.js";
import { removeItem } from "../storage/removed.js";
import { readSection, StorageFailure, updateSection } from "../storage/store.js";
import { takeTap } from "../taps.js";
import { attempt, mention, notify, startNotices } from "./notice.js";

/** @import { Pin } from "../storage/format.js" */

const MOST_PINS = 100;
const TOOL_PAGE = /^(manual|screen|house-rules|calculators|sources)\//;

/** What each kind of pin points at. */
export const PINNABLE = {
  table: ".pv-table[id]",
  card: ".pv-card[id]",
  calculator: "form[data-calculator]",
  rule: ":is(.pv-content, .pv-content > .pv-entry) > :is(h1, h2, h3, h4, h5, h6)[id]:not(.pv-content:has(> .pv-entry) > h1)",
};

/** @typedef {{ kind: string, element: HTMLElement, title: string }} Target */
/** @type {WeakMap<Element, Target>} */
const targets = new WeakMap();

export function startPinButtons() {
  startNotices();
  onContent(addButtons);
  for (const change of ["paravent:stored", "paravent:inputs", "paravent:answer"]) addEventListener(change, showPinned);
  document.addEventListener("click", (event) => {
    const button = hit(event, ".pv-pin");
    if (button && takeTap(event)) attempt(() => toggle(button));
  });
}

/**
 * A calculator's inputs, without the chain that led to them.
 * @param {Element} form
 */
export function pinnedQuery(form) {
  return (calculatorOf(form)?.query ?? "").replace(/&(from|played-by|filled-in)=[^&]*/g, "");
}

function addButtons() {
  if (TOOL_PAGE.test(currentPage()) || document.querySelector("[data-screen], .pv-contents")) return;
  for (const [kind, selector] of Object.entries(PINNABLE)) {
    for (const element of all(document, selector)) {
      const head = kind === "rule" ? null : element.querySelector(".pv-block__head");
      if (head ? head.querySelector(".pv-pin") : element.nextElementSibling?.matches(".pv-pin-slot")) continue;
      const title = element.dataset.title ?? (head?.querySelector(".pv-block__title") ?? element).textContent?.trim() ?? "";
      const label = say(`screen.pin-${kind}`, { title });
      const button = create("button", { type: "button", class: "pv-pin", "aria-label": label, title: say("screen.pin") });
      targets.set(button, { kind, element, title });
      // Beside a heading and not in it, where it would be read as part of its name.
      if (head) head.append(button);
      else element.after(create("div", { class: "pv-pin-slot" }, button));
    }
  }
  showPinned();
}

/**
 * @param {Element} button
 * @returns {Omit<Pin, "id">}
 */
function pinFor(button) {
  const { kind, element } = /** @type {Target} */ (targets.get(button));
  const query = pinnedQuery(element);
  return { kind, page: currentPage(), anchor: idOf(element), ...(query && { query }) };
}

/** @param {Omit<Pin, "id">} wanted */
function matching(wanted) {
  return (/** @type {Pin} */ pin) => isSamePin(pin, wanted);
}

function showPinned() {
  const pins = readSection("pins");
  for (const button of all(document, ".pv-pin")) {
    const pressed = String(pins.some(matching(pinFor(button))));
    if (button.getAttribute("aria-pressed") !== pressed) button.setAttribute("aria-pressed", pressed);
  }
}

/** @param {Element} button */
async function toggle(button) {
  const wanted = pinFor(button);
  if (button.getAttribute("aria-pressed") === "true") {
    // Typing in a pinned calculator can make it the twin of another.
    for (const { id } of readSection("pins").filter(matching(wanted))) {
      const putBack = await removeItem("pins", id, targets.get(button)?.title ?? "");
      if (putBack.warning) notify(say("screen.unpinned"), putBack);
      else mention(say("screen.unpinned"));
    }
    return;
  }
  await updateSection("pins", (pins) => {
    if (pins.some(matching(wanted))) return pins;
    if (pins.length >= MOST_PINS) throw new StorageFailure(say("screen.too-many", { limit: MOST_PINS }));
    return [...pins, { id: newId(), ...wanted }];
  });
  mention(say("screen.pinned"));
}
