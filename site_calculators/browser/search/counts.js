/** The list's own words: how many pages it has, what a near miss lacks, and the way to those that are not listed yet. */

import { all } from "../dom.js";
import { say } from "../site.js";

export const restButton = Object.assign(document.createElement("button"), {
  type: "button",
  className: "pv-search__rest",
  hidden: true,
});

/** @param {import("./types.js").Counts} counts */
export function countsInWords({ matches, nearMisses }) {
  if (!matches) return nearMisses ? say("search.near", { near: nearMisses }) : say("search.none");
  return say(nearMisses ? "search.found-and-near" : "search.found", { count: matches, near: nearMisses });
}

/**
 * The worker knows no language's words, and leaves these for the page to say.
 * @param {DocumentFragment} groups
 */
export function addLabels(groups) {
  for (const mark of all(groups, "[data-lacking]")) mark.textContent = say("search.near.mark", { words: mark.dataset.lacking ?? "" });
  for (const more of all(groups, "[data-folded]")) more.textContent = say("search.more", { count: Number(more.dataset.folded) });
}

/** @param {number} count how many pages are left */
export function offerRest(count) {
  restButton.hidden = !count;
  if (count) restButton.textContent = say("search.rest", { count });
}
