/** What a block of figures says while it does not show this device's rows. */

import { create } from "../dom.js";

/** @param {HTMLElement} block */
export function tableOf({ dataset }) {
  return dataset.table ?? dataset.statBlocks ?? dataset.compactTable ?? dataset.card ?? "";
}

/**
 * Put a notice at the top of a block, in place of any other.
 * @param {HTMLElement} block
 * @param {(Node | string)[]} words
 */
export function notify(block, ...words) {
  block.querySelector(":scope > .pv-house-notice")?.remove();
  const notice = create("p", { class: "pv-house-notice" }, ...words);
  const head = block.querySelector(":scope > .pv-block__head");
  if (head) head.after(notice);
  else block.prepend(notice);
}
