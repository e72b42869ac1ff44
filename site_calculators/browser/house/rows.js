/** Changes to the stored rows. Each starts from what storage holds at that moment, so that no tab undoes another. */

import { notify } from "../screen/notice.js";
import { say } from "../site.js";
import { changeRows, withRows } from "../storage/removed.js";

/** @typedef {import("../storage/format.js").Sections["house"]} Tables */

/**
 * Each row takes the place of the one with its key, or comes last. What this replaces or drops goes to the bin.
 * @param {Tables} added
 * @param {Record<string, string[]>} dropped keys to remove, by table
 */
export async function putRows(added, dropped = {}) {
  const keys = new Map(Object.entries(dropped).map(([table, list]) => [table, new Set(list)]));
  const putBack = await changeRows((current) => select(withRows(current, added), (table, key) => !keys.get(table)?.has(key)));
  if (putBack.warning) notify(say("removed.replaced"), putBack);
}

/**
 * Move rows to the bin.
 * @param {(table: string, key: string) => boolean} isUnwanted
 */
export async function removeRows(isUnwanted) {
  let count = 0;
  const putBack = await changeRows((current) => {
    count = Object.values(select(current, isUnwanted)).flat().length;
    return select(current, (table, key) => !isUnwanted(table, key));
  });
  return { count, putBack };
}

/**
 * @param {Tables} tables
 * @param {(table: string, key: string) => boolean} isKept
 * @returns {Tables}
 */
function select(tables, isKept) {
  const kept = Object.entries(tables).map(([table, rows]) => [table, rows.filter(({ key }) => isKept(table, key))]);
  return Object.fromEntries(kept.filter(([, rows]) => rows.length));
}
