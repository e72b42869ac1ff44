/** A long table has many short bodies, and the browser skips those that are out of view. They only need a height. */

const LOWEST_PX = { row: 30, card: 60 };
const PAUSE_MS = 60;

/** @type {WeakMap<Element, number>} */
const pauses = new WeakMap();

/**
 * Hide, show or move rows.
 * @param {HTMLTableElement} table
 * @param {() => void} edit
 * @param {boolean} isUrgent whether a key or a tap waits for it
 */
export function editRows(table, edit, isUrgent) {
  const top = isUrgent ? table.getBoundingClientRect().top : -Infinity;
  const areCards = isUrgent && getComputedStyle(table.rows[0]).display === "flex";
  edit();
  // Left to itself, the browser draws two screens ahead, and some of the first a frame late.
  let room = (innerHeight - top) / (areCards ? LOWEST_PX.card : LOWEST_PX.row);
  const isPaused = table.toggleAttribute("data-paused", top > -innerHeight);
  for (const body of table.tBodies) {
    const count = [...body.rows].filter((row) => !row.hidden).length;
    if (body.style.getPropertyValue("--pv-rows") !== String(count)) body.style.setProperty("--pv-rows", String(count));
    // Not `hidden`, for which the theme has the browser look at every later sibling.
    body.toggleAttribute("data-empty", !count);
    body.toggleAttribute("data-in-view", isPaused && room > 0);
    room -= count;
  }
  requestAnimationFrame(() => {
    clearTimeout(pauses.get(table));
    pauses.set(table, window.setTimeout(() => table.removeAttribute("data-paused"), PAUSE_MS));
  });
}
