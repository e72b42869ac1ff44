/** Dice to roll with no typing: how many, a modifier, and a button for each kind. */

import { create } from "../dom.js";
import { say } from "../site.js";
import { button } from "./parts.js";
import { roll } from "./rolling.js";

// The steppers stop here. Larger numbers can be typed in the box.
const STEPPER_LIMIT = 99;

export function quickDice() {
  const values = { count: 1, modifier: 0 };
  const signed = () => (values.modifier < 0 ? `−${-values.modifier}` : `+${values.modifier}`);
  /** @param {string} die */
  const expression = (die) => `${values.count}${die}${values.modifier ? signed() : ""}`;
  const dice = say("tray.quick-dice").split(" ").map((die) => button({ "data-quick": die }, () => roll(expression(die)), die));

  /**
   * @param {keyof typeof values} name
   * @param {number} lowest
   * @param {() => string} written
   */
  const stepper = (name, lowest, written) => {
    const shown = create("output", {}, written());
    const [down, up] = [-1, 1].map((step) => {
      const label = say(`tray.${name}-${step < 0 ? "down" : "up"}`);
      const made = create("button", { type: "button", class: "pv-button", "aria-label": label }, step < 0 ? "−" : "+");
      // Here every tap counts, however quick.
      made.addEventListener("click", () => {
        values[name] = Math.max(lowest, Math.min(values[name] + step, STEPPER_LIMIT));
        shown.textContent = written();
      });
      return made;
    });
    return create("div", { role: "group", "aria-label": say(`tray.${name}`) }, down, create("span", {}, create("small", {}, say(`tray.${name}-unit`)), shown), up);
  };
  return [
    create("div", { class: "pv-tray__steppers" }, stepper("count", 1, () => `${values.count}`), stepper("modifier", -STEPPER_LIMIT, signed)),
    create("div", { class: "pv-tray__quick", role: "group", "aria-label": say("tray.roll") }, ...dice),
  ];
}
