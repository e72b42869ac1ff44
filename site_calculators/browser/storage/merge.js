/** Adding a backup to what this device holds. Nothing here is replaced, and importing twice adds nothing more. */

import { freeId, idsOf, MOST_ROLLS, same } from "./format.js";
import { mergeFights, twinsOf } from "./merge-fights.js";

/** @import { Favorite, Pin, Removal, Roll, Sections } from "./format.js" */

/**
 * @param {Sections} here
 * @param {Partial<Sections>} incoming
 * @param {(name: string) => string} [nameCopy] names a fight that went another way
 * @returns {{ merged: Sections, counts: Record<string, number> }} `refused` counts rows that differ from this device's
 */
export function merge(here, { house = {}, pins = [], fights = [], favorites = [], rolls = [], removed = [] }, nameCopy) {
  const rows = mergeRows(here.house, house);
  const pinned = mergeItems(here.pins, pins, isSamePin);
  const named = mergeItems(here.favorites, favorites, isSameFavorite);
  // A removed fight comes back as it was removed, so that what was undone in it stays undone.
  const binned = here.removed.flatMap(({ content }) => content.fights ?? []);
  const recalled = binned.filter((fight) => twinsOf(fight, fights).length && !twinsOf(fight, here.fights).length);
  const back = mergeFights(here.fights, recalled);
  const fought = mergeFights(back.merged, fights, nameCopy);
  const merged = { house: rows.merged, pins: pinned, fights: fought.merged, favorites: named, rolls: mergeRolls(here.rolls, rolls) };
  const known = idsOf(here.removed);
  const bin = [...here.removed, ...removed.filter(({ id }) => !known.has(id))];
  const isBack = (/** @type {Removal} */ removal) =>
    holds(merged, removal) || removal.content.fights?.every((fight) => recalled.includes(fight));
  return {
    merged: { ...merged, removed: bin.filter((removal) => !isBack(removal)) },
    counts: {
      house: rows.added,
      refused: rows.refused,
      pins: pinned.length - here.pins.length,
      fights: merged.fights.filter((fight) => !here.fights.includes(fight)).length,
      favorites: named.length - here.favorites.length,
      rolls: merged.rolls.length - here.rolls.length,
    },
  };
}

/**
 * Whether all that was removed is there again.
 * @param {Omit<Sections, "removed">} sections
 * @param {Removal} removal
 */
function holds(sections, { content }) {
  const { house = {}, pins = [], fights = [], favorites = [] } = content;
  const { added, refused } = mergeRows(sections.house, house);
  const hasPins = pins.every((pin) => sections.pins.some((each) => isSamePin(each, pin)));
  const hasFavorites = favorites.every((favorite) => sections.favorites.some((each) => same({ ...each, id: "" }, { ...favorite, id: "" })));
  return !added && !refused && hasPins && hasFavorites && fights.every((fight) => sections.fights.some((each) => same(each, fight)));
}

/**
 * @param {Sections["house"]} here
 * @param {Sections["house"]} incoming
 */
function mergeRows(here, incoming) {
  const tables = new Map(Object.entries(here));
  let [added, refused] = [0, 0];
  for (const [table, rows] of Object.entries(incoming)) {
    const byKey = new Map((tables.get(table) ?? []).map((row) => [row.key, row]));
    for (const row of rows) {
      if (!byKey.has(row.key)) {
        byKey.set(row.key, row);
        added++;
      } else if (!same(byKey.get(row.key), row)) refused++;
    }
    if (byKey.size) tables.set(table, [...byKey.values()]);
  }
  return { merged: Object.fromEntries(tables), added, refused };
}

/**
 * @template {{ id: string }} T
 * @param {T[]} here
 * @param {T[]} incoming
 * @param {(a: T, b: T) => boolean} isSame
 */
function mergeItems(here, incoming, isSame) {
  const merged = [...here];
  for (const item of incoming) {
    if (!here.some((each) => isSame(each, item))) merged.push({ ...item, id: freeId(item.id, idsOf(merged)) });
  }
  return merged;
}

/**
 * The latest of the others take what room is left, and push out none of this device's.
 * @param {Roll[]} here
 * @param {Roll[]} incoming
 */
function mergeRolls(here, incoming) {
  /** @type {(a: Roll, b: Roll) => number} */
  const latestFirst = (a, b) => b.time - a.time;
  const known = idsOf(here);
  const taken = incoming.filter(({ id }) => !known.has(id)).sort(latestFirst).slice(0, Math.max(MOST_ROLLS - here.length, 0));
  return taken.length ? [...here, ...taken].sort(latestFirst) : here;
}

/**
 * One that was only renamed is still the same.
 * @param {Favorite} a
 * @param {Favorite} b
 */
export function isSameFavorite(a, b) {
  return a.expression === b.expression && (a.name === b.name || a.id === b.id);
}

/**
 * @param {Omit<Pin, "id">} a
 * @param {Omit<Pin, "id">} b
 */
export function isSamePin(a, b) {
  return a.page === b.page && a.anchor === b.anchor && (a.query ?? "") === (b.query ?? "");
}
