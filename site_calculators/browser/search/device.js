/** The house rules of the reader's device, which the build could not index. */

/** @import { Figures, Page, StoredEntry, StoredIndex } from "./types.js" */
/** @typedef {{key: string, name?: Record<string, string>}} DeviceRow */

// Indexing the figures of more would take tens of megabytes.
const MOST_FOUND_BY_FIGURES = 2000;

/**
 * Add their rows to the index, by name. Only Python can write their figures, which come later.
 * @param {StoredIndex} index
 * @param {Record<string, DeviceRow[]>} tables by id
 */
export function addDeviceRows(index, tables) {
  const changedRuleSets = new Set();
  for (const page of index.pages) {
    for (const [id, rows] of Object.entries(tables)) {
      const table = page.entries.findIndex(({ kind, anchor }) => kind === "table" && anchor === `table-${id}`);
      if (table < 0 || !rows.length) continue;
      changedRuleSets.add(page.ruleSet);
      const known = new Map(page.entries.map((entry) => [entry.anchor, entry]));
      for (const { key, name } of rows) {
        const anchor = `${id}-${key}`;
        const names = Object.values(name ?? {}).map(String);
        const title = String(name?.[index.lang] ?? name?.[index.lang.split("-")[0]] ?? name?.en ?? key);
        /** @type {StoredEntry} */
        const row = { kind: "row", anchor, parent: table, title, names, lang: undefined, mark: index.houseMark, markLang: index.houseMarkLang, cells: [] };
        if (rows.length > MOST_FOUND_BY_FIGURES) row.isFoundByNameOnly = true;
        const replaced = known.get(anchor);
        if (replaced) Object.assign(replaced, row);
        else page.entries.push(row);
      }
    }
  }
  index.pages.filter(({ ruleSet }) => changedRuleSets.has(ruleSet)).forEach(forgetDerivedFigures);
}

/**
 * @param {StoredIndex} index
 * @param {Figures} tables
 */
export function addFigures(index, tables) {
  for (const { entries } of index.pages) {
    for (const entry of entries.filter(({ kind }) => kind === "row")) {
      const table = entries[entry.parent ?? 0];
      const id = table.anchor?.replace(/^table-/, "") ?? "";
      if (!Object.hasOwn(tables, id)) continue;
      table.columns = tables[id].columns;
      entry.cells = tables[id].rows[entry.anchor?.slice(id.length + 1) ?? ""] ?? entry.cells;
    }
  }
}

/**
 * A table that is worked out from another may no longer say what the build saw.
 * @param {Page} page
 */
function forgetDerivedFigures({ entries }) {
  for (const entry of entries) if (entry.cells && entries[entry.parent ?? 0].derived) entry.cells = [];
}
