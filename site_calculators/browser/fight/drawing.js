/** Showing the board, which Python renders whole, without disturbing what the reader is doing in it. */

import { all, create, idOf, one } from "../dom.js";

// The first of these that a control has says which it is, from one board to the next.
const MARKS = ["data-who", "data-opens", "data-history", "data-settle", "data-do", "id"];

/**
 * @param {HTMLElement} board
 * @param {string} html
 * @param {boolean} isSameView whether what is unfolded stays so
 */
export function drawBoard(board, html, isSameView) {
  const focused = board.contains(document.activeElement) ? document.activeElement : null;
  const unfolded = isSameView ? all(board, "details[open]").map(({ dataset }) => dataset.part) : [];
  board.innerHTML = html;
  for (const details of all(board, "details")) details.toggleAttribute("open", unfolded.includes(details.dataset.part));
  if (!focused) return;
  const mark = MARKS.find((name) => focused.hasAttribute(name));
  const twin = mark && all(board, `[${mark}]`).find((each) => each.getAttribute(mark) === focused.getAttribute(mark));
  const fallbacks = ["[aria-invalid]", ...(twin ? [] : ["[data-settle]", ".pv-fight__action h3", "button"])];
  (fallbacks.map((selector) => all(board, selector)[0]).find(Boolean) ?? (twin || null))?.focus({ preventScroll: true });
}

/**
 * Bring the open form up to date as the reader types. The controls that they have typed in stay as they are.
 * @param {HTMLElement} board
 * @param {string} html
 * @param {Record<string, string>} typed
 */
export function updateForm(board, html, typed) {
  const fresh = create("template");
  fresh.innerHTML = html;
  for (const part of all(fresh.content, "[data-live]")) board.querySelector(`[data-live="${part.dataset.live}"]`)?.replaceWith(part);
  for (const field of all(fresh.content, "[data-field]")) {
    const name = field.dataset.field ?? "";
    const shown = all(board, "[data-field]").find((each) => each.dataset.field === name);
    if (!shown) continue;
    if (!Object.hasOwn(typed, name) && !shown.contains(document.activeElement)) {
      shown.replaceWith(field);
      continue;
    }
    shown.hidden = field.hidden;
    const error = one(field, ".pv-error");
    if (Object.hasOwn(typed, name)) shown.querySelector(".pv-origin")?.remove();
    for (const control of all(shown, `[aria-describedby~="${idOf(error)}"]`)) control.ariaInvalid = error.hidden ? null : "true";
    one(shown, ".pv-error").replaceWith(error);
  }
}

/**
 * On a phone, what a tap opens is below the list. It comes into view, from its top.
 * @param {HTMLElement} board
 */
export function revealAction(board) {
  const action = one(board, ".pv-fight__action");
  const target = board.querySelector("[aria-invalid]") ?? (hasActionOpen(board) && action);
  const isTall = action.offsetHeight > innerHeight - (board.querySelector(".pv-fight__bar")?.getBoundingClientRect().bottom ?? 0);
  if (target) target.scrollIntoView({ block: target !== action ? "center" : isTall ? "start" : "nearest" });
}

/** @param {HTMLElement} board */
export function hasActionOpen(board) {
  return board.querySelector(".pv-fight__action > .pv-block") !== null;
}

/**
 * Once a long form has closed, the window may be far below the fight. It comes back to the list and the last result.
 * @param {HTMLElement} board
 */
export function revealList(board) {
  const list = board.querySelector(".pv-fight__list");
  if (list && list.getBoundingClientRect().top < 0) one(board, ".pv-fight__action").scrollIntoView({ block: "end" });
}
