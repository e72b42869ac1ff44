/** The Screen page. */

import { one } from "../dom.js";
import { mountFight } from "../fight/main.js";
import { whileShown } from "../navigation.js";
import { mountBackup } from "../storage/backup.js";
import { mountRemoved } from "../storage/removed-list.js";
import { hasUnreadableData } from "../storage/rescue.js";
import { mountPins } from "./pins.js";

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
}
