/** One line at the foot of the window, for what has just been saved, removed or refused. */

import { create } from "../dom.js";
import { PythonFailure, stopPython } from "../python/client.js";
import { say } from "../site.js";
import { StorageFailure } from "../storage/store.js";
import { takeTap } from "../taps.js";

const SHOWN_MS = 3000;

// In the page from the start, or screen readers would miss its first message.
const notice = create("div", { class: "pv-notice md-typeset", role: "status" });
let timer = 0;

export function startNotices() {
  document.body.append(notice);
  addEventListener("paravent:location", () => notice.replaceChildren());
  addEventListener("paravent:overdue", (event) => tellOverdue(/** @type {CustomEvent} */ (event).detail));
}

/** @param {Promise<unknown>} answer the notice goes when it comes, or fails */
function tellOverdue(answer) {
  if (notice.querySelector("[data-overdue]")) return;
  const stop = create("button", { type: "button", class: "pv-button", "data-overdue": "" }, say("python.stop"));
  // Taking the focus would close the search.
  stop.addEventListener("mousedown", (event) => event.preventDefault());
  stop.addEventListener("click", () => stopPython("timeout"));
  clearTimeout(timer);
  // It may hold an offer to undo, which comes back.
  const before = notice.querySelector("button") ? [...notice.childNodes] : [];
  notice.replaceChildren(create("span", {}, say("python.timeout")), stop);
  Promise.allSettled([answer]).then(() => stop.isConnected && notice.replaceChildren(...before));
}

/**
 * A confirmation that disappears after a few seconds.
 * @param {string} message
 */
export function mention(message) {
  clearTimeout(timer);
  notice.replaceChildren(create("span", {}, message));
  timer = window.setTimeout(() => notice.replaceChildren(), SHOWN_MS);
}

/**
 * A message that stays until it is closed.
 * @param {string} message
 * @param {(() => Promise<unknown>) & { warning?: string }} [undo]
 */
export function notify(message, undo) {
  /**
   * @param {string} label
   * @param {() => Promise<unknown>} [task]
   */
  const button = (label, task) => {
    const made = create("button", { type: "button", class: "pv-button" }, say(label));
    made.addEventListener("click", (event) => {
      if (!takeTap(event)) return;
      notice.replaceChildren();
      // An undo that is refused stays on offer: it may be the only way back.
      if (task) attempt(task, () => task());
    });
    return made;
  };
  clearTimeout(timer);
  notice.replaceChildren(create("span", {}, message, ...(undo?.warning ? [" ", undo.warning] : [])), undo ? button("screen.undo", undo) : "", button("screen.close"));
}

/**
 * Run a task, and tell the reader if storage or Python refuses it.
 * @param {() => Promise<unknown>} task
 * @param {() => Promise<unknown>} [undo] what the refusal then offers
 */
export async function attempt(task, undo) {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof StorageFailure || error instanceof PythonFailure)) throw error;
    notify(error.message, undo);
  }
}
