/** Tables that roll. The build has numbered their entries, and Python picks one. */

import { all } from "../dom.js";

/** @typedef {{ ranges: (number | null)[][], text: string, dice: string[] }} Entry */

const LONGEST_ENTRY = 400;

export function tableButtons() {
  return all(document, "[data-roll-table]");
}

/** @param {HTMLElement} button */
function tableOf(button) {
  return /** @type {Element} */ (button.closest(".pv-table")?.querySelector("table") ?? button.parentElement?.nextElementSibling);
}

/**
 * Each entry's ranges, and its rows or else its cells, in whatever order the table is now.
 * @param {HTMLElement} button
 */
function partsOf(button) {
  const table = tableOf(button);
  /** @type {Record<string, Entry["ranges"]>} */
  const ranges = JSON.parse(button.dataset.entries ?? "{}");
  const numbered = all(table, "[data-entry]").filter((each) => each.closest("table") === table);
  return Object.entries(ranges).map(([number, own]) => ({ ranges: own, elements: numbered.filter((each) => each.matches(`[data-entry~="${number}"]`)) }));
}

/** @param {HTMLElement[]} elements */
function resultsIn(elements) {
  const cells = elements.flatMap((each) => (each instanceof HTMLTableRowElement ? [...each.cells] : [each]));
  // A cell that spans an entry's rows counts once.
  const isRepeated = (/** @type {HTMLElement} */ cell) => cell.matches("[data-repeat]") && cell.parentElement !== elements[0];
  return cells.filter((cell) => !cell.matches("[data-range], [hidden], .pv-row-links") && !isRepeated(cell));
}

/** @param {HTMLElement[]} elements */
function diceIn(elements) {
  return resultsIn(elements).flatMap((cell) => all(cell, "[data-dice]"));
}

/**
 * @param {HTMLElement} button
 * @returns {Entry[]}
 */
export function entriesOf(button) {
  return partsOf(button).map(({ ranges, elements }) => {
    const letters = [...resultsIn(elements).map(wordsOf).filter(Boolean).join(" · ")];
    const text = letters.slice(0, LONGEST_ENTRY).join("") + (letters.length > LONGEST_ENTRY ? "…" : "");
    return { ranges, text, dice: diceIn(elements).map((dice) => dice.dataset.dice ?? "") };
  });
}

/** @param {HTMLElement} cell */
function wordsOf(cell) {
  return (cell.innerText || (cell.textContent ?? "")).replace(/[ \t\r\n]+/g, " ").trim();
}

/**
 * Mark what came up in place of the last, and put beside its dice what they gave.
 * @param {HTMLElement} button
 * @param {{ picked: number[], totals: (string | null)[] }} outcome
 * @returns {HTMLElement[]} what is marked
 */
export function mark(button, outcome) {
  const parts = partsOf(button);
  const [every, chosen] = [parts, outcome.picked.flatMap((at) => parts[at] ?? [])].map((list) => list.flatMap(({ elements }) => elements));
  for (const element of every) {
    element.toggleAttribute("data-rolled", chosen.includes(element));
    if (chosen.includes(element)) element.setAttribute("aria-current", "true");
    else element.removeAttribute("aria-current");
  }
  for (const dice of diceIn(every)) delete dice.dataset.gave;
  diceIn(chosen).forEach((dice, at) => outcome.totals[at] && (dice.dataset.gave = outcome.totals[at]));
  button.dataset.outcome = JSON.stringify(outcome);
  return chosen;
}

/** What each of the page's tables last gave, as a part of the reader's place. */
export function readMarks() {
  return tableButtons().map(({ dataset }) => dataset.outcome ?? "");
}

/** @param {string[]} marks */
export function restoreMarks(marks) {
  tableButtons().forEach((button, at) => marks[at] && mark(button, JSON.parse(marks[at])));
}
