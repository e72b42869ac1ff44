/** The Screen page. */

import { hit, one } from "../dom.js";
import { mountFight } from "../fight/main.js";
import { whileShown } from "../navigation.js";
import { mountBackup } from "../storage/backup.js";
import { mountRemoved } from "../storage/removed-list.js";
import { hasUnreadableData } from "../storage/rescue.js";
import { takeTap } from "../taps.js";
import { mountPins } from "./pins.js";

const ON_ITS_WAY = "[data-pin][aria-busy], [data-pin] :is([data-state=loading], [data-house=pending])";
const LOOK_AGAIN_MS = 100;

/** @param {HTMLElement} screen */
export function mountScreen(screen) {
  const refreshes = [mountPins(one(screen, "[data-list=pins]")), mountFight(one(screen, ".pv-fight"))];
  const refresh = () => {
    one(screen, "[data-storage-fault]").hidden = !hasUnreadableData();
    for (const each of refreshes) each();
  };
  whileShown(screen, "paravent:stored", refresh);
  refresh();
  mountRemoved(one(screen, "[data-removed-list]"));
  mountBackup(one(screen, "[data-backup-panel]"));
  screen.addEventListener("click", (event) => printOnceWhole(screen, event));
}

/**
 * The pins that are out of view come last, and the reader cannot tell that they are missing.
 * @param {HTMLElement} screen
 * @param {MouseEvent} event
 */
async function printOnceWhole(screen, event) {
  const button = hit(event, "[data-print]");
  if (!button || !(button.hasAttribute("aria-busy") || screen.querySelector(ON_ITS_WAY))) return;
  event.stopPropagation();
  if (button.hasAttribute("aria-busy") || !takeTap(event)) return;
  button.setAttribute("aria-busy", "true");
  while (screen.isConnected && screen.querySelector(ON_ITS_WAY)) await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  button.removeAttribute("aria-busy");
  if (screen.isConnected) print();
}
