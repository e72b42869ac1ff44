/** Adding a backup to what this device holds. Nothing here is replaced, and importing twice adds nothing more. */

import { freeId, idsOf, same } from "./format.js";
import { mergeFights, twinsOf } from "./merge-fights.js";

/** @import { Pin, Removal, Sections } from "./format.js" */

/**
 * @param {Sections} here
 * @param {Partial<Sections>} incoming
 * @param {(name: string) => string} [nameCopy] names a fight that went another way
 * @returns {{ merged: Sections, counts: Record<string, number> }} `refused` counts rows that differ from this device's
 */
export function merge(here, { house = {}, pins = [], fights = [], removed = [] }, nameCopy) {
  const rows = mergeRows(here.house, house);
  const pinned = mergePins(here.pins, pins);
  // A removed fight comes back as it was removed, so that what was undone in it stays undone.
  const binned = here.removed.flatMap(({ content }) => content.fights ?? []);
  const recalled = binned.filter((fight) => twinsOf(fight, fights).length && !twinsOf(fight, here.fights).length);
  const back = mergeFights(here.fights, recalled);
  const fought = mergeFights(back.merged, fights, nameCopy);
  const merged = { house: rows.merged, pins: pinned, fights: fought.merged };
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
    },
  };
}

/**
 * Whether all that was removed is there again.
 * @param {Omit<Sections, "removed">} sections
 * @param {Removal} removal
 */
function holds(sections, { content }) {
  const { house = {}, pins = [], fights = [] } = content;
  const { added, refused } = mergeRows(sections.house, house);
  const hasPins = mergePins(sections.pins, pins).length === sections.pins.length;
  return !added && !refused && hasPins && fights.every((fight) => sections.fights.some((each) => same(each, fight)));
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
 * @param {Pin[]} here
 * @param {Pin[]} incoming
 */
function mergePins(here, incoming) {
  const merged = [...here];
  for (const pin of incoming) {
    if (!here.some((each) => isSamePin(each, pin))) merged.push({ ...pin, id: freeId(pin.id, idsOf(merged)) });
  }
  return merged;
}

/**
 * @param {Omit<Pin, "id">} a
 * @param {Omit<Pin, "id">} b
 */
export function isSamePin(a, b) {
  return a.page === b.page && a.anchor === b.anchor && (a.query ?? "") === (b.query ?? "");
}
