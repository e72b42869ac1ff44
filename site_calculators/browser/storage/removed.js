/** The bin: whatever the reader removes is kept here, the latest first, until it is restored or pushed out. */

import { newId, say } from "../site.js";
import { freeId, idsOf, same, SECTIONS } from "./format.js";
import { isSameFavorite, isSamePin } from "./merge.js";
import { inspect, readToChange, saveSections, StorageFailure, updateSection, withKeys } from "./store.js";

/** @import { Removable, Removal, Row, Sections } from "./format.js" */
/** @typedef {Sections["house"]} Tables */
/** @typedef {(() => Promise<void>) & { warning?: string }} PutBack `warning` tells the reader that the bin could not keep it */

/** For each section, so that pins never push out a fight. */
export const MOST_REMOVALS = 50;

/**
 * Move a pin, a fight or a favorite to the bin. Give what this resolves to to `notify`, which shows its `warning`.
 * @param {Exclude<Removable, "house">} section
 * @param {string} id
 * @param {string} label what the bin calls it
 * @returns {Promise<PutBack>}
 */
export function removeItem(section, id, label) {
  return removeFrom(section, label, (/** @type {any[]} */ items) => {
    const place = items.findIndex((item) => item.id === id);
    return { left: items.filter((item) => item.id !== id), taken: items.filter((item) => item.id === id), place };
  });
}

/**
 * Change the house rows. Those that this removes or replaces go to the bin.
 * @param {(current: Tables) => Tables} change leaves its argument as it is
 * @returns {Promise<PutBack>}
 */
export function changeRows(change) {
  return removeFrom("house", "", (current) => {
    const left = change(current);
    return { left, taken: missingFrom(left, current) };
  });
}

/**
 * @template {Removable} N
 * @param {N} name
 * @param {string} label
 * @param {(current: Sections[N]) => { left: Sections[N], taken: Sections[N], place?: number }} split
 * @returns {Promise<PutBack>}
 */
async function removeFrom(name, label, split) {
  /** @type {PutBack} */
  let putBack = async () => {};
  await withKeys([name, "removed"], () => {
    const { left, taken, place = 0 } = split(readToChange(name));
    if (!Object.keys(taken).length) return saveSections({ [name]: left });
    const removal = newRemoval({ [name]: taken }, label, place);
    try {
      const bin = [removal, ...readToChange("removed")];
      const oldest = bin.filter((each) => sectionOf(each) === name).slice(MOST_REMOVALS);
      saveSections({ [name]: left, removed: bin.filter((each) => !oldest.includes(each)) });
      putBack = async () => void (await restore(removal.id));
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
      // Removing is how the reader makes room, so it must work without any.
      saveSections({ [name]: left });
      const warning = say(inspect("removed").fault ? "removed.not-kept-unreadable" : "removed.not-kept-full");
      putBack = Object.assign(() => withKeys([name], () => saveSections(restored(removal).sections)), { warning });
    }
  });
  return putBack;
}

/**
 * Put a removal back, if it is still in the bin. A row that has taken its key since goes to the bin in turn.
 * @param {string} id
 * @returns {Promise<boolean>} whether there was such a row
 */
export async function restore(id) {
  let swapped = false;
  await withKeys(SECTIONS, () => {
    const bin = readToChange("removed");
    const removal = bin.find((each) => each.id === id);
    if (!removal) return;
    const { sections, displaced } = restored(removal);
    saveSections({ ...sections, removed: [...displaced, ...bin.filter((each) => each !== removal)] });
    swapped = displaced.length > 0;
  });
  return swapped;
}

/** @param {Removal} removal */
export function sectionOf({ content }) {
  return Object.keys(content)[0];
}

/** @param {string[]} ids */
export function deleteForGood(ids) {
  return updateSection("removed", (bin) => bin.filter(({ id }) => !ids.includes(id)));
}

/**
 * @param {Removal} removal
 * @returns {{ sections: Partial<Sections>, displaced: Removal[] }}
 */
function restored({ content: { house, pins, favorites, fights = [] }, place }) {
  /**
   * @template {{ id: string }} T
   * @param {T[]} here
   * @param {T[]} items
   * @param {(a: T, b: T) => boolean} isSame
   */
  const inserted = (here, items, isSame) => {
    const missing = items.filter((item) => !here.some((each) => isSame(each, item)));
    here.splice(place, 0, ...missing.map((item) => ({ ...item, id: freeId(item.id, idsOf(here)) })));
    return here;
  };
  if (pins) return { sections: { pins: inserted(readToChange("pins"), pins, isSamePin) }, displaced: [] };
  if (favorites) return { sections: { favorites: inserted(readToChange("favorites"), favorites, isSameFavorite) }, displaced: [] };
  if (!house) return { sections: { fights: inserted(readToChange("fights"), fights, same) }, displaced: [] };
  const current = readToChange("house");
  const tables = withRows(current, house);
  const replaced = missingFrom(tables, current);
  return { sections: { house: tables }, displaced: Object.keys(replaced).length ? [newRemoval({ house: replaced })] : [] };
}

/**
 * @param {Removal["content"]} content
 * @returns {Removal}
 */
function newRemoval(content, label = "", place = 0) {
  return { id: newId(), time: Date.now(), label, place, content };
}

/**
 * Each row takes the place of the one with its key, or comes last.
 * @param {Tables} current
 * @param {Tables} added
 * @returns {Tables}
 */
export function withRows(current, added) {
  const tables = new Map(Object.entries(current));
  for (const [table, rows] of Object.entries(added)) tables.set(table, [...byKey([...(tables.get(table) ?? []), ...rows]).values()]);
  return Object.fromEntries(tables);
}

/**
 * The rows of `before` that `after` no longer has as they were.
 * @param {Tables} after
 * @param {Tables} before
 * @returns {Tables}
 */
function missingFrom(after, before) {
  const tables = new Map(Object.entries(after));
  const missing = Object.entries(before).map(([table, rows]) => {
    const [now, untouched] = [byKey(tables.get(table) ?? []), new Set(tables.get(table))];
    return [table, rows.filter((row) => !untouched.has(row) && !same(row, now.get(row.key)))];
  });
  return Object.fromEntries(missing.filter(([, rows]) => rows.length));
}

/** @param {Row[]} rows */
function byKey(rows) {
  return new Map(rows.map((row) => [row.key, row]));
}
