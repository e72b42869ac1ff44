/** Filling the cache, and telling the open tabs how that goes. */

import { isStorageFull, store, inspectCache } from "./files.js";
import { isAccepted, own } from "./release.js";
import { tellTabs } from "./scope.js";

const DOWNLOADS_AT_ONCE = 6;
const REPORT_EVERY_MS = 200;
// A round may be followed by a request for Python, or by an eviction.
const MOST_ROUNDS = 3;

let withPython = false;
/** @type {Set<import("./release.js").SiteFile>} */
let held = new Set();
/** @type {Promise<boolean> | null} */
let saving = null;
let lastReport = 0;

export function askForPython() {
  withPython = true;
}

/** Download whatever is missing. True if the cache then holds it all. */
export function save() {
  return (saving ??= saveAndReport().finally(() => (saving = null)));
}

export function holdsText() {
  return [...own.files.values()].every((file) => file.isPython || held.has(file));
}

async function saveAndReport() {
  try {
    for (let round = 0, missing; (missing = await findMissing()).length; round++) {
      if (round === MOST_ROUNDS) throw new Error("The cache does not keep its files");
      await report("saving");
      // The text first: it is of use without Python.
      await storeAll(missing.filter((file) => !file.isPython));
      await storeAll(missing.filter((file) => file.isPython));
    }
    await report(held.size === own.files.size ? "ready" : "text");
    return true;
  } catch (error) {
    await report(isStorageFull(error) ? "full" : "download");
    return false;
  }
}

function wanted() {
  return [...own.files.values()].filter((file) => withPython || !file.isPython);
}

async function findMissing() {
  const cached = await inspectCache();
  held = cached.held;
  // Whoever had Python offline must not lose it to an update.
  withPython ||= cached.hasPython;
  return wanted().filter((file) => !held.has(file));
}

/**
 * Stops at the first failure, once the downloads under way have ended. What was saved stays for the next try.
 * @param {import("./release.js").SiteFile[]} queue
 */
async function storeAll(queue) {
  /** @type {unknown[]} */
  const errors = [];
  const lane = async () => {
    for (let file; !errors.length && (file = queue.pop()); ) {
      await store(file);
      held.add(file);
      if (file.isPython || Date.now() - lastReport >= REPORT_EVERY_MS) await report("saving");
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, () => lane().catch((error) => errors.push(error))));
  if (errors.length) throw errors[0];
}

/**
 * An older release's pages read this too, so no field may change or go.
 * @param {"saving" | "ready" | "text" | "download" | "full"} state
 */
async function report(state) {
  lastReport = Date.now();
  const [saved, total] = [[...held], wanted()].map((some) => some.reduce((sum, file) => sum + file.bytes, 0));
  await tellTabs({ state, saved, total, isAccepted: state !== "saving" && (await isAccepted()) });
}
