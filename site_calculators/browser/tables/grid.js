/** A table's rows and columns, as they were built. */

import { all } from "../dom.js";

/**
 * @typedef {object} Grid
 * @property {HTMLTableRowElement[]} rows all but those that head a group
 * @property {{ heading?: HTMLTableRowElement, rows: HTMLTableRowElement[] }[]} groups
 * @property {{ heading: HTMLElement, name: string, title: string }[]} columns `name` is what an address says
 * @property {[cell: HTMLTableCellElement, rows: number][]} spans
 */

/**
 * What a view keeps: the rows that have its text, and for each column its values and the rows that have one.
 * @typedef {{ texts: HTMLTableRowElement[], columns: { values: string[], rows?: Set<Element> }[] }} Matches
 */

/** @type {WeakMap<Element, Grid>} */
const grids = new WeakMap();

/** @param {HTMLTableElement} table */
export function gridOf(table) {
  let grid = grids.get(table);
  if (!grid) {
    /** @type {Grid["groups"]} */
    const groups = [{ rows: [] }];
    for (const row of bodyRows(table)) {
      if (row.hasAttribute("data-group")) groups.push({ heading: row, rows: [] });
      else groups.at(-1)?.rows.push(row);
    }
    const columns = all(table, "th[data-column]").map((heading) => {
      const { column = "", name } = heading.dataset;
      return { heading, name: column, title: name ?? textOf(all(heading, ".pv-sort")[0]) };
    });
    // An author's headings may take several rows.
    if (table.matches(".pv-plain-table")) columns.sort((a, b) => Number(a.name) - Number(b.name));
    const spanning = /** @type {HTMLTableCellElement[]} */ (all(table, "tbody [rowspan]"));
    grid = { rows: groups.flatMap(({ rows }) => rows), groups, columns, spans: spanning.map((cell) => [cell, cell.rowSpan]) };
    grids.set(table, grid);
  }
  return grid;
}

/**
 * In the order on show.
 * @param {HTMLTableElement} table
 */
export function bodyRows(table) {
  return [...table.tBodies].flatMap((body) => [...body.rows]);
}

/** @param {Element} [cell] */
export function textOf(cell) {
  return (cell?.getAttribute("data-text") ?? cell?.textContent ?? "").replace(/[ \t\r\n]+/g, " ").trim();
}

/**
 * What a cell is worth: the build's figure, or else its words.
 * @param {Element} [cell]
 * @returns {number | string | null} null for an empty cell
 */
export function worth(cell) {
  const given = cell?.getAttribute("data-sort");
  if (typeof given === "string") return given ? Number(given) : null;
  const text = textOf(cell);
  return /^(--?|–|—)?$/.test(text) ? null : text;
}
