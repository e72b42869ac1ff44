/** Putting a table's rows in order by what their cells are worth. */

import { lang } from "../site.js";
import { gridOf, textOf, worth } from "./grid.js";

/** @type {Intl.Collator | undefined} made when it is needed, since that is slow */
let collator;
const byWords = () => (collator ??= new Intl.Collator(lang, { numeric: true, sensitivity: "base" }));

/** @type {WeakMap<Element, string>} */
const orders = new WeakMap();

/**
 * Numbers come before words, and empty cells last either way.
 * @param {{ value: ReturnType<typeof worth>, text: string }} a
 * @param {{ value: ReturnType<typeof worth>, text: string }} b
 * @param {number} direction 1 or -1
 */
export function compare(a, b, direction = 1) {
  if (a.value === null || b.value === null) return Number(a.value === null) - Number(b.value === null);
  if (typeof a.value !== typeof b.value) return typeof a.value === "number" ? -direction : direction;
  const gap = typeof a.value === "number" && a.value - Number(b.value);
  return direction * (gap || (a.text === b.text ? 0 : byWords().compare(a.text, b.text)));
}

/**
 * Each row stays in its group.
 * @param {HTMLTableElement} table
 * @param {string} order a column's name, after a minus to reverse it
 */
export function sortRows(table, order) {
  if ((orders.get(table) ?? "") === order) return;
  orders.set(table, order);
  const { columns, groups } = gridOf(table);
  const direction = order.startsWith("-") ? -1 : 1;
  const column = columns.findIndex(({ name }) => name === order.replace(/^-/, ""));
  for (const { heading } of columns) heading.removeAttribute("aria-sort");
  columns[column]?.heading.setAttribute("aria-sort", direction < 0 ? "descending" : "ascending");
  const ordered = groups.flatMap(({ heading, rows }) => {
    const weighed = rows.map((row) => ({ row, value: worth(row.cells[column]), text: textOf(row.cells[column]) }));
    return [...(heading ? [heading] : []), ...weighed.sort((a, b) => compare(a, b, direction)).map(({ row }) => row)];
  });
  const sizes = [...table.tBodies].map((body) => body.rows.length);
  // All at once: taking rows out one by one is slow.
  for (const body of table.tBodies) body.replaceChildren();
  for (const [at, size] of sizes.entries()) table.tBodies[at].append(...ordered.splice(0, size));
}
