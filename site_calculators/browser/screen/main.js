/** Every page gets pin buttons. The Screen itself, and sending a row to the fight, load when needed. */

import { hit } from "../dom.js";
import { keepFocus } from "../fight/focus.js";
import { onContent } from "../navigation.js";
import { takeTap } from "../taps.js";
import { startPinButtons } from "./pin-buttons.js";

export function startScreen() {
  keepFocus();
  startPinButtons();
  onContent((content) => {
    /** @type {HTMLElement | null} */
    const screen = content.querySelector("#screen[data-screen]");
    if (screen) import("./page.js").then(({ mountScreen }) => screen.isConnected && mountScreen(screen));
  });
  document.addEventListener("click", async (event) => {
    const row = hit(event, "[data-enlist]");
    if (row && takeTap(event)) (await import("../fight/enlisting.js")).enlist(row);
  });
}
