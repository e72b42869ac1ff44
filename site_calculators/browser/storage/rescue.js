/** Data that this release cannot read: the reader downloads it, and sets it aside to go on. */

import { newId, storageKey } from "../site.js";
import { SECTIONS } from "./format.js";
import { announceChange, inspectKey, MOVED, save, withKeys } from "./store.js";

/** @import { Key } from "./store.js" */

/**
 * @typedef {object} Stray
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

/** @returns {Stray[]} */
export function strays() {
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
 * @param {Stray} stray
 */
export function setAside(stray) {
  return vacate(stray, { [`${ASIDE}${stray.section}:${newId()}`]: stray.text });
}

/** @param {Stray} stray */
export async function discard(stray) {
  if (stray.name === stray.section) return vacate(stray, {});
  save({ [stray.name]: null });
  announceChange();
}

/**
 * @param {Stray} stray
 * @param {Record<string, string>} copy
 */
function vacate({ section, text }, copy) {
  return withKeys([section], () => {
    // Unless another tab has dealt with it.
    if (inspectKey(section).text === text) save({ ...copy, [section]: null });
  });
}
