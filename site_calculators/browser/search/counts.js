/** How many pages a search found, and the button that leads to those that are not listed yet. */

import { say } from "../site.js";

export const restButton = Object.assign(document.createElement("button"), {
  type: "button",
  className: "pv-search__rest",
  hidden: true,
});

/** @param {import("./types.js").Counts} counts */
export function countsInWords({ matches, nearMisses }) {
  const found = say(`search.${["none", "one"][matches] ?? "many"}`, { count: matches });
  if (!nearMisses) return found;
  return `${found}, ${say(`search.near.${nearMisses === 1 ? "one" : "many"}`, { count: nearMisses })}`;
}

/** @param {number} count how many pages are left */
export function offerRest(count) {
  restButton.hidden = !count;
  if (count) restButton.textContent = say("search.rest", { count });
}
