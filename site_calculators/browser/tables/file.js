/** A table's CSV or JSON file, with the rows on show in their order. Python writes every cell. */

import { all, one } from "../dom.js";
import { askPython, getDeviceRows, isPythonReady } from "../python/client.js";
import { mention } from "../screen/notice.js";
import { lang, say } from "../site.js";
import { bodyRows, gridOf, textOf } from "./grid.js";

const CSV_RECORD = /(?:"[^"]*"|[^"\n])+\n?/g;
// The first cell, without the apostrophe that may keep a spreadsheet from converting it.
const CSV_KEY = /^"'?((?:[^"]|"")*)"|^'?([^,;]*)/;

/**
 * @param {HTMLElement} block
 * @param {string} name
 * @param {() => Promise<Blob>} fetchBuilt gets the site's own file
 */
export async function fileOnShow(block, name, fetchBuilt) {
  const text = await wholeFile(block, name, fetchBuilt);
  // One page of rows is not the reader's choice, as a filter is.
  if (wantsWhole(block) || (block.matches("[data-paged]") && !block.querySelector("tbody tr[hidden]"))) return text;
  const keys = all(block, "tbody tr:not([hidden])").map((row) => row.dataset.key ?? "");
  /**
   * @template T
   * @param {[key: string, row: T][]} rows
   */
  const onShow = (rows) => {
    const byKey = new Map(rows);
    if (!keys.every((key) => byKey.has(key))) throw new Error(`${name} is not this page's table`);
    return keys.map((key) => byKey.get(key));
  };
  if (name.endsWith(".json")) {
    /** @type {{ rows: { key: string }[] }} */
    const table = JSON.parse(text);
    return `${JSON.stringify({ ...table, rows: onShow(table.rows.map((row) => [row.key, row])) }, null, 2)}\n`;
  }
  const [header, ...records] = text.match(CSV_RECORD) ?? [];
  return header + onShow(records.map((record) => [keyOf(record), record])).join("");
}

/**
 * The file of an author's table. Its groups, if it has any, make a first column.
 * @param {HTMLElement} block
 * @param {string} name
 * @returns {Promise<string>}
 */
export async function fileOfCells(block, name) {
  /** @type {HTMLTableElement} */
  const table = one(block, "table");
  const { rows, columns, groups } = gridOf(table);
  const titles = new Map(groups.flatMap((group) => group.rows.map((row) => [row, textOf(group.heading?.cells[0])])));
  const isGrouped = [...titles.values()].some(Boolean);
  const wanted = wantsWhole(block) ? rows : bodyRows(table).filter((row) => titles.has(row) && !row.hidden);
  if (!isPythonReady()) mention(say("calculator.starting"));
  const { text } = await askPython("table-file", {
    kind: name.replace(/.*\./, ""),
    id: name.replace(/\.\w+$/, ""),
    written_in: block.closest("[lang]")?.getAttribute("lang") || lang,
    headings: [...(isGrouped ? [say("table.group")] : []), ...columns.map(({ title }) => title)],
    rows: wanted.map((row) => [...(isGrouped ? [titles.get(row)] : []), ...[...row.cells].map(textOf)]),
  });
  return text;
}

/** @param {HTMLElement} block */
function wantsWhole(block) {
  return Boolean(block.querySelector("[data-whole-table]:not([hidden]) :checked"));
}

/**
 * With this device's house rules, if the table shows any.
 * @param {HTMLElement} block
 * @param {string} name
 * @param {() => Promise<Blob>} fetchBuilt gets the site's own file
 * @returns {Promise<string>}
 */
async function wholeFile(block, name, fetchBuilt) {
  if (block.dataset.house && getDeviceRows()) {
    const { text, error } = await askPython("house", { task: "download", table: block.dataset.table, name });
    if (error) throw new Error(error);
    return text;
  }
  // `text()` would drop the byte-order mark, which Excel needs.
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await (await fetchBuilt()).arrayBuffer());
}

/** @param {string} record */
function keyOf(record) {
  const [, quoted, bare] = CSV_KEY.exec(record) ?? [];
  return quoted?.replaceAll('""', '"') ?? bare;
}
