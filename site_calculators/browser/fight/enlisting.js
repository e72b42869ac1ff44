/** A table's row joins the fight, from any page. */

import { attempt, mention, notify } from "../screen/notice.js";
import { say } from "../site.js";
import { readSection } from "../storage/store.js";
import { askBoard } from "./asking.js";

/** @type {Promise<void>} each row joins the fight that the last one left */
let queue = Promise.resolve();

/** @param {HTMLElement} button */
export function enlist(button) {
  // While Python starts, an impatient tap is not a second participant.
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  const command = { do: "enlist", table: button.dataset.enlist, key: button.getAttribute("value") };
  const join = async () => {
    const { refusal, about } = await askBoard(readSection("fights"), {}, { command });
    if (refusal) notify(refusal);
    else mention(say("fight.joined", { who: about }));
  };
  queue = queue.then(() => attempt(join)).catch(reportError).finally(() => button.removeAttribute("aria-busy"));
}
