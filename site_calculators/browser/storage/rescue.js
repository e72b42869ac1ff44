/** Data that this release cannot read: the reader downloads it, and sets it aside to go on. */

import { newId, storageKey } from "../site.js";
import { SECTIONS } from "./format.js";
import { announceChange, inspectKey, MOVED, save, withKeys } from "./store.js";

/** @import { Key } from "./store.js" */

/**
 * @typedef {object} Unreadable
 * @property {Key} section
 * @property {string} name its name in storage: the section's own until it is set aside
 * @property {string} text
 */

const ASIDE = "aside:";
/** @type {Key[]} */
const KEYS = [...SECTIONS, "trackers"];

export function hasUnreadableData() {
  return KEYS.some((key) => inspectKey(key).fault);
}

/** @returns {Unreadable[]} */
export function unreadableData() {
  const found = KEYS.map((section) => ({ section, name: section, ...inspectKey(section) }));
  if (found.some(({ fault }) => fault === "blocked")) return [];
  const names = Object.keys(localStorage).sort();
  const aside = KEYS.flatMap((section) =>
    names
      .filter((key) => key.startsWith(storageKey(`${ASIDE}${section}:`)))
      .map((key) => ({ section, name: key.slice(storageKey("").length), text: localStorage.getItem(key) ?? "" })),
  );
  return [...found.filter(({ fault }) => fault), ...aside.filter(({ text }) => text !== MOVED)];
}

/**
 * Move an unreadable section to a key of its own, which leaves the section empty and usable.
 * @param {Unreadable} data
 */
export function setAside(data) {
  return emptySection(data, { [`${ASIDE}${data.section}:${newId()}`]: data.text });
}

/** @param {Unreadable} data */
export async function discard(data) {
  if (data.name === data.section) return emptySection(data, {});
  save({ [data.name]: null });
  announceChange();
}

/**
 * @param {Unreadable} data
 * @param {Record<string, string>} copy
 */
function emptySection({ section, text }, copy) {
  return withKeys([section], () => {
    // Unless another tab has dealt with it.
    if (inspectKey(section).text === text) save({ ...copy, [section]: null });
  });
}
