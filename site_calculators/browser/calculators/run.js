/** The run that the page's calculators belong to. */

import { hit } from "../dom.js";
import { keep } from "../place/main.js";
import { recallRun, rememberRun } from "../place/memory.js";
import { newId } from "../site.js";

let run = newId();
let isFollowingChain = false;

export function startRuns() {
  document.addEventListener("click", (event) => (isFollowingChain = Boolean(hit(event, ".pv-chain a"))), { capture: true });
  keep("run", {
    read: () => run,
    restore(kept, { isNew }) {
      if (!isNew && typeof kept === "string") run = kept;
      else if (!isFollowingChain) startNewRun();
      isFollowingChain = false;
    },
  });
}

export function startNewRun() {
  run = newId();
}

/** Its id, and the query that each of its steps last had, so that going back loses none of them. */
export function currentRun() {
  return { run, ahead: recallRun(run) };
}

/**
 * @param {string} key
 * @param {string} query
 */
export function noteStep(key, query) {
  rememberRun(run, { ...recallRun(run), [key]: query });
}
