/** The controls and the requests to Python that the tray's sections share. */

import { create } from "../dom.js";
import { askPython, PythonFailure } from "../python/client.js";
import { StorageFailure } from "../storage/store.js";
import { takeTap } from "../taps.js";

/** Python cannot use these dice. The message is for the reader. */
export class Refusal extends Error {}

/**
 * Run a task of `site_calculators.dice.tray`.
 * @param {string} task
 * @param {Record<string, unknown>} data
 */
export async function ask(task, data) {
  const reply = await askPython("dice", { task, ...data });
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}

/**
 * What to tell the reader. Any other error is a bug, and is thrown again.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof Refusal || error instanceof PythonFailure || error instanceof StorageFailure) return error.message;
  throw error;
}

/**
 * A button that acts once on a double tap.
 * @param {Record<string, string>} attributes
 * @param {() => unknown} task
 * @param {(Node | string)[]} content
 */
export function button(attributes, task, ...content) {
  const made = create("button", { type: "button", class: "pv-button", ...attributes }, ...content);
  made.addEventListener("click", (event) => takeTap(event) && task());
  return made;
}

/** @param {Record<string, string>} attributes */
export function diceBox(attributes) {
  return create("input", { type: "text", dir: "ltr", autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false", ...attributes });
}

/**
 * Replace a list's items. The focus stays at its place in the list.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} items
 */
export function refill(list, items) {
  const buttons = () => [...list.querySelectorAll("button")];
  const place = buttons().findIndex((each) => each === document.activeElement);
  list.replaceChildren(...items);
  buttons()[place]?.focus({ preventScroll: true });
}
