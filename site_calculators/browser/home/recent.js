/** The calculators and rule pages that were used last on this device. Losing them is harmless. */

import { remember, storageKey } from "../site.js";

// A change of form needs a new name.
const NAME = "recent-1";
const MOST_KEPT = 8;

/**
 * @typedef {object} Use
 * @property {string} page its path from the language's root
 * @property {string} [calculator]
 * @property {string} [query]
 * @property {string} [verdict]
 * @property {string} [lang] the verdict's
 */

/** @returns {Use[]} the latest first, without what is damaged */
export function readUses() {
  try {
    /** @type {any[]} */
    const uses = JSON.parse(localStorage.getItem(storageKey(NAME)) ?? "[]");
    return uses.filter((use) => use?.page && Object.values(use).every((value) => typeof value === "string"));
  } catch {
    return [];
  }
}

/**
 * A calculator takes the place of its page, and of its own last use.
 * @param {Use} use
 */
export function noteUse(use) {
  const others = readUses().filter(({ page, calculator }) => (calculator ? calculator !== use.calculator : page !== use.page));
  remember(NAME, JSON.stringify([use, ...others].slice(0, MOST_KEPT)));
}
