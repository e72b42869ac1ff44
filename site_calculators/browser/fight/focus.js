/** What the reader has open in the fight, as a part of their place. Python says what it may hold. */

import { keep } from "../place/main.js";

/** @typedef {{ typed?: Record<string, string> } & Record<string, unknown>} Focus */

/** @type {{ focus: Focus, fight: string }} `fight` is the id of the fight that it is about */
export const open = { focus: {}, fight: "" };

export function keepFocus() {
  keep("fight", {
    read: () => (document.querySelector(".pv-fight") ? open : undefined),
    restore(kept) {
      Object.assign(open, kept ?? { focus: {}, fight: "" });
      dispatchEvent(new Event("paravent:focus"));
    },
  });
}
