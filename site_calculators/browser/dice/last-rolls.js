/** The list of the last rolls, which needs no Python. */

import { create } from "../dom.js";
import { formatNumber, lang, say } from "../site.js";
import { MOST_ROLLS } from "../storage/format.js";
import { readSection } from "../storage/store.js";
import { button, refill } from "./parts.js";
import { rollAgain } from "./rolling.js";

export function lastRollsSection() {
  const list = create("ol", { class: "pv-tray__rolls" });
  const hint = create("p", { class: "pv-hint" }, say("tray.no-rolls", { limit: MOST_ROLLS }));
  let drawn = "";
  const refresh = () => {
    const rolls = readSection("rolls");
    const ids = JSON.stringify(rolls.map(({ id }) => id));
    if (drawn !== ids) refill(list, rolls.map(line));
    drawn = ids;
    hint.hidden = rolls.length > 0;
  };
  addEventListener("paravent:stored", refresh);
  refresh();
  return create("section", {}, create("header", {}, create("h3", {}, say("tray.rolls"))), hint, list);
}

/** @param {import("../storage/format.js").Roll} roll */
function line(roll) {
  const time = new Date(roll.time);
  const isToday = time.toDateString() === new Date().toDateString();
  // The name and the entry are in the language that the roll was made in.
  const parts = [roll.name, roll.expression, roll.entry];
  const content = [
    create("b", {}, formatNumber(roll.total)),
    create("span", {}, ...parts.flatMap((part) => (part ? [" · ", create("bdi", {}, part)] : [])).slice(1)),
    create("small", {}, time.toLocaleString(lang, { [isToday ? "timeStyle" : "dateStyle"]: "short", numberingSystem: "latn" })),
    create("span", { class: "pv-unseen" }, say("tray.redo")),
  ];
  return create("li", {}, button({ class: "", "data-last-roll": "" }, () => rollAgain(roll), ...content.flatMap((each) => [each, " "])));
}
