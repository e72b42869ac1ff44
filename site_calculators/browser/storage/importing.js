/** Importing a backup: all of it is checked first, and all that is taken is stored at once. */

import { PythonFailure } from "../python/client.js";
import { say } from "../site.js";
import { parse, same, SECTIONS } from "./format.js";
import { merge } from "./merge.js";
import { examine } from "./soundness.js";
import { readSection, readToReplace, saveSections, StorageFailure, withKeys } from "./store.js";

/** @import { Sections } from "./format.js" */

/**
 * What can be imported of a file, and what is wrong with the rest. A file that cannot be checked is refused.
 * @param {string} text
 */
export async function check(text) {
  const { found, fault } = parse(text);
  if (fault) throw new StorageFailure(say(`storage.file-${fault}`));
  try {
    return await examine(found);
  } catch (error) {
    throw error instanceof PythonFailure ? new StorageFailure(say("backup.unchecked", { why: error.message })) : error;
  }
}

/**
 * @param {Sections} incoming
 * @returns {Promise<string>} what to tell the reader
 */
export async function add(incoming) {
  /** @param {string} name */
  const nameCopy = (name) => (name ? say("backup.copy", { name }) : say("backup.unnamed-copy"));
  let report = "";
  await withKeys(SECTIONS, () => {
    const here = /** @type {Sections} */ (Object.fromEntries(SECTIONS.map((name) => [name, structuredClone(readSection(name))])));
    const { merged, counts } = merge(here, incoming, nameCopy);
    const changed = SECTIONS.filter((name) => !same(merged[name], here[name]));
    // An unreadable section only stands in the way of a file that adds to it.
    changed.forEach(readToReplace);
    saveSections(Object.fromEntries(changed.map((name) => [name, merged[name]])));
    const hasDice = incoming.favorites.length + incoming.rolls.length > 0;
    const sentences = ["storage.imported", hasDice ? "storage.dice" : "", counts.refused ? "storage.rows-kept" : ""];
    report = sentences.filter(Boolean).map((key) => say(key, counts)).join(" ");
  });
  return report;
}
