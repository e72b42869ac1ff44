/** What the reader has open in the fight, as a part of their place. Python says what it may hold. */

import { keep } from "../place/main.js";

/** @typedef {{ typed?: Record<string, string> } & Record<string, unknown>} Focus */

/**
 * `fight` is the id of the fight that it is about. `drafts` has what was typed in forms that were left unsent.
 * @type {{ focus: Focus, fight: string, drafts: Record<string, Focus["typed"]> }}
 */
export const open = { focus: {}, fight: "", drafts: {} };

/**
 * Open something else. A form that was left half filled comes back so.
 * @param {Focus} focus
 */
export function moveFocus(focus) {
  const { typed, ...left } = open.focus;
  if (typed) open.drafts[JSON.stringify(left)] = typed;
  const { [JSON.stringify(focus)]: draft, ...others } = open.drafts;
  Object.assign(open, { focus: draft ? { ...focus, typed: draft } : focus, drafts: others });
}

export function keepFocus() {
  keep("fight", {
    read: () => (document.querySelector(".pv-fight") ? open : undefined),
    restore(kept) {
      Object.assign(open, { focus: {}, fight: "", drafts: {} }, kept);
      dispatchEvent(new Event("paravent:focus"));
    },
  });
}
