/** The dice tray. Its button opens the whole of it, and dice in the page only its result. */

import { create } from "../dom.js";
import { startPython } from "../python/client.js";
import { say } from "../site.js";
import { takeTap } from "../taps.js";
import { favoritesSection } from "./favorites.js";
import { lastRollsSection } from "./last-rolls.js";
import { button, diceBox } from "./parts.js";
import { quickDice } from "./quick.js";
import { currentRoll, readRolling, result, resumeRolling, roll, rollAgain, startRolling } from "./rolling.js";
import { arriveOn, close, open, sheet, size, startSheet } from "./sheet.js";
import { readMarks, restoreMarks } from "./tables.js";

/** @import { Arrival } from "../place/main.js" */
/** @typedef {ReturnType<typeof read>} Kept */

const box = diceBox({ name: "expression", enterkeyhint: "go" });
/** @type {HTMLElement} */
let again;
/** @type {HTMLElement | undefined} the page's button that last rolled */
let tapped;

/** @param {string} openers the selector of everything in a page that opens the tray */
export function mount(openers) {
  startSheet(openers);
  startRolling();
  box.setAttribute("aria-label", say("tray.expression"));
  box.placeholder = say("tray.example");
  const submit = create("button", { type: "submit", class: "pv-button pv-button--primary" }, say("tray.roll"));
  submit.addEventListener("click", (event) => takeTap(event) || event.preventDefault());
  const form = create("form", { class: "pv-tray__box" }, box, submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!box.value.trim()) return box.focus();
    takeFocus();
    roll(box.value.trim());
  });
  // Dice that Python refuses, such as 1d8+STR, go to the box to be completed.
  result.addEventListener("paravent:refused", (event) => {
    box.value = /** @type {CustomEvent<string>} */ (event).detail;
    if (size()) open("whole");
    box.focus();
  });
  again = button({ class: "pv-button pv-button--primary", "data-again": "" }, repeat, say("tray.again"));
  sheet.setAttribute("aria-label", say("tray.title"));
  sheet.append(
    create("h2", { class: "pv-unseen" }, say("tray.title")),
    button({ class: "pv-tray__close", "aria-label": say("tray.close") }, () => close(), "✕"),
    result,
    create("p", { class: "pv-tray__onward" }, button({}, openWhole, say("tray.expand")), again),
    create("div", { class: "pv-tray__lists" }, favoritesSection(() => box.value.trim() || (currentRoll()?.expression ?? "")), lastRollsSection()),
    create("div", { class: "pv-tray__controls" }, ...quickDice(), form),
  );
  document.body.append(sheet);
}

/** @param {HTMLElement} opener */
export function act(opener) {
  const { dice, rollTable, title } = opener.dataset;
  const expression = dice ?? rollTable;
  if (expression === undefined) return size() === "whole" ? close() : openWhole(opener);
  tapped = opener;
  open("result", opener);
  again.focus({ preventScroll: true });
  roll(expression, title, rollTable ? opener : undefined);
}

/** @param {HTMLElement} [opener] */
function openWhole(opener) {
  open("whole", opener);
  takeFocus();
  // If it fails, the first roll says why.
  startPython().catch(() => {});
}

/** In the box, it would bring up a phone's keyboard, which hides the dice and their result. */
function takeFocus() {
  (matchMedia("(pointer: fine)").matches ? box : sheet).focus({ preventScroll: true });
}

function repeat() {
  const last = currentRoll();
  if (tapped?.isConnected) act(tapped);
  else if (last) rollAgain(last);
}

/** The tray's part of the reader's place. Nothing, if a page that is loaded there has no need of the tray. */
export function read() {
  const [marks, rolling] = [readMarks(), readRolling()];
  return size() || rolling.wishes.length || marks.some(Boolean) ? { size: size(), typed: box.value, marks, rolling } : undefined;
}

/**
 * @param {Kept} kept
 * @param {Arrival} arrival
 */
export function restore(kept, arrival) {
  if (!arriveOn(kept?.size, arrival) && kept && !arrival.isNew) restoreMarks(kept.marks);
}

/**
 * On a page that has just been loaded.
 * @param {NonNullable<Kept>} kept
 * @param {Arrival} arrival
 */
export function resume(kept, arrival) {
  restore(kept, arrival);
  box.value = kept.typed;
  if (kept.size || kept.rolling.wishes.length) resumeRolling(kept.rolling);
}
