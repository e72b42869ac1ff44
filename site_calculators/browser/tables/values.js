/** Which rows have the value that an address gives for a column: a number, a range, a key, or words in any language. */

import { formatNumber, lang } from "../site.js";
import { tokens } from "./filtering.js";
import { textOf, worth } from "./grid.js";

export const RANGE = /^([+-]?\d+(?:\.\d+)?)?\.\.([+-]?\d+(?:\.\d+)?)?$/;
// As in render/table_tools.py.
const BETWEEN_ITEMS = /(?:[,،] |[、，])(?![^(（]*[)）])/;

/** @import { Grid } from "./grid.js" */
/**
 * @typedef {object} Entry
 * @property {HTMLTableRowElement[]} rows
 * @property {string} [item] how the page's own cells spell it
 */

/** @type {WeakMap<Element, Map<string, Entry>>} by a column's heading */
const indexes = new WeakMap();

/**
 * What spellings of one value have in common. "A+" is not "A", nor "★★" "★".
 * @param {string} text
 */
function keyOf(text) {
  const signs = text.match(/(?![+−]\d)\p{S}/gu) ?? [];
  return [...tokens(text).map(({ folded }) => folded), ...signs].join(" ") || text.trim();
}

/**
 * @param {Grid} grid
 * @param {number} column
 */
export function indexOf({ rows, columns }, column) {
  const known = indexes.get(columns[column].heading);
  if (known) return known;
  /** @type {Map<string, Entry>} */
  const index = new Map();
  /** @type {Map<string, string>} */
  const keys = new Map();
  for (const row of rows) {
    /** @type {(text: string, isItem?: boolean, key?: string) => void} */
    const add = (text, isItem, key = keys.get(text) ?? keyOf(text)) => {
      if (text) keys.set(text, key);
      const entry = index.get(key) ?? { rows: [] };
      if (isItem) entry.item ??= text;
      if (entry.rows.at(-1) !== row) entry.rows.push(row);
      index.set(key, entry);
    };
    const cell = row.cells[column];
    const [value, key] = [worth(cell), column ? cell.dataset.value : (row.dataset.key ?? cell.dataset.value)];
    if (typeof value === "number") add("", false, `#${value}`);
    if (key) add(key);
    for (const [language, text] of [textOf(cell), row.dataset.twin?.split("\n")[column] ?? ""].entries()) {
      if (!text) continue;
      add(text);
      // A comma in a row's name makes no list.
      for (const item of !column && row.dataset.key ? [text] : text.split(BETWEEN_ITEMS)) add(item, !language && value !== null);
    }
  }
  indexes.set(columns[column].heading, index);
  return index;
}

/**
 * @param {Grid} grid
 * @param {number} column
 * @param {string} wanted
 */
export function rowsWith(grid, column, wanted) {
  const range = RANGE.exec(wanted);
  if (!range) {
    const index = indexOf(grid, column);
    return [...new Set([keyOf(wanted), wanted.trim() && `#${Number(wanted)}`].flatMap((key) => index.get(key)?.rows ?? []))];
  }
  const [low, high] = [Number(range[1] ?? -Infinity), Number(range[2] ?? Infinity)];
  return grid.rows.filter((row) => {
    const value = worth(row.cells[column]);
    return typeof value === "number" && low <= value && value <= high;
  });
}

/**
 * An item of a cell in English, which the same table knows in every language.
 * @param {Grid} grid
 * @param {number} column
 * @param {string} item
 */
export function inEnglish(grid, column, item) {
  const rows = rowsWith(grid, column, item);
  const twin = lang === "en" ? undefined : rows[0]?.dataset.twin?.split("\n")[column];
  if (!twin) return item;
  const own = textOf(rows[0].cells[column]);
  const english = own === item ? twin : twin.split(BETWEEN_ITEMS)[own.split(BETWEEN_ITEMS).indexOf(item)];
  return english && rowsWith(grid, column, english).length === rows.length ? english : item;
}

/**
 * A value as this page's cells say it, although the address may have come from another language.
 * @param {Grid} grid
 * @param {number} column
 * @param {string} wanted
 */
export function wordsFor(grid, column, wanted) {
  const range = RANGE.exec(wanted);
  if (range) {
    const [low, high] = range.slice(1).map((end) => end && formatNumber(Number(end)));
    return low && high ? `${low} … ${high}` : low ? `≥ ${low}` : high ? `≤ ${high}` : "…";
  }
  const [index, rows] = [indexOf(grid, column), rowsWith(grid, column, wanted)];
  const isTwin = (/** @type {Entry} */ entry) => entry.item && entry.rows.length === rows.length && entry.rows.every((row, at) => row === rows[at]);
  return (index.get(keyOf(wanted))?.item ?? [...index.values()].find(isTwin)?.item) || wanted;
}
