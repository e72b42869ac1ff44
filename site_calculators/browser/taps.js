/** Double taps on buttons that change the page under the finger. */

import { isSecondTap } from "./dom.js";

const EVENTS = /** @type {const} */ (["mousedown", "click"]);

/**
 * Whether a click is one to act on. If so, the rest of a double tap is ignored, whatever it lands on.
 * @param {MouseEvent} event
 */
export function takeTap(event) {
  if (isSecondTap(event)) return false;
  for (const type of EVENTS) addEventListener(type, ignoreSecondTap, true);
  return true;
}

/** @param {MouseEvent} event */
function ignoreSecondTap(event) {
  if (isSecondTap(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else for (const type of EVENTS) removeEventListener(type, ignoreSecondTap, true);
}
