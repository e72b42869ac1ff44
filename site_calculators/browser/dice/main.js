/** What opens the dice tray. The tray itself, and its words, load when it is first needed. */

import { all, hit } from "../dom.js";
import { onContent } from "../navigation.js";
import { keep } from "../place/main.js";
import { notify } from "../screen/notice.js";
import { lang, say, siteRoot } from "../site.js";
import { takeTap } from "../taps.js";

const OPENERS = "[data-opens-tray], button[data-dice], [data-roll-table]";

/** @type {typeof import("./tray.js") | undefined} */
let tray;
/** @type {any} the tray's part of the place that this page was loaded on, until the tray has taken it up */
let awaited;

export function startDice() {
  document.addEventListener("click", async (event) => {
    const opener = hit(event, OPENERS);
    if (opener && takeTap(event)) (await load())?.act(opener);
  });
  // Python draws a block again without knowing that its page keeps dice as text.
  onContent((content) => all(content, "[data-dice-off] [data-dice]").forEach((dice) => dice.replaceWith(...dice.childNodes)));
  keep("tray", {
    read: () => tray?.read() ?? awaited,
    restore(kept, arrival) {
      if (tray) return tray.restore(kept, arrival);
      if (arrival.isNew || !kept) return;
      awaited = kept;
      load().then((loaded) => loaded?.resume(kept, { ...arrival, layer: history.state?.layer }));
    },
  });
}

async function load() {
  try {
    const [loaded] = await Promise.all([import("./tray.js"), import(`${siteRoot.href}assets/words/tray-${lang}.js`)]);
    if (!tray) loaded.mount(OPENERS);
    return (tray = loaded);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    return void notify(say("tray.unavailable"));
  }
}
