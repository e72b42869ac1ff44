/** The backup panel: export, import, and the rescue of unreadable data. */

import { create } from "../dom.js";
import { saveFile } from "../downloads.js";
import { whileShown } from "../navigation.js";
import { say } from "../site.js";
import { takeTap } from "../taps.js";
import { BACKED_UP, decode, encode } from "./format.js";
import { add, check } from "./importing.js";
import { discard, setAside, unreadableData } from "./rescue.js";
import { inspect, StorageFailure } from "./store.js";

/** @import { Sections } from "./format.js" */
/** @import { Unreadable } from "./rescue.js" */
/** @typedef {(label: string, task: () => Promise<string | void> | string | void) => HTMLButtonElement} Button */

const LARGEST_FILE_MB = 10;
const MOST_PROBLEMS_SHOWN = 20;

/** @param {HTMLElement} element */
export function mountBackup(element) {
  const status = create("p", { role: "status", tabindex: "-1", class: "pv-backup__status" });
  const [rescues, review] = [create("div"), create("div")];
  const picker = create("input", { type: "file", accept: ".json,application/json", hidden: "" });
  let latest = 0;

  /** @param {Parameters<Button>[1]} task returns what to tell the reader, if anything */
  const run = async (task) => {
    try {
      const message = await task();
      if (message) status.textContent = message;
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
      status.textContent = error.message;
    }
  };
  /** @type {Button} */
  const button = (label, task) => {
    const made = create("button", { type: "button", class: "pv-button", "data-backup": label }, say(`storage.${label}`));
    made.addEventListener("click", (event) => takeTap(event) && run(task));
    return made;
  };
  /** @param {string} message */
  const endReview = (message) => {
    review.replaceChildren();
    status.focus({ preventScroll: true });
    return message;
  };
  /** @param {string | File} source */
  const importFrom = async (source) => {
    const mine = ++latest;
    review.replaceChildren();
    if (source instanceof File && source.size > LARGEST_FILE_MB * 1e6) return say("storage.file-too-large", { limit: LARGEST_FILE_MB });
    status.textContent = say("backup.checking");
    const { sound, problems } = await check(source instanceof File ? await source.text().catch(() => "") : source);
    if (!problems.length) return add(sound);
    // Another file was chosen while Python started.
    if (mine !== latest) return;
    const [accept, cancel] = [button("import-sound", () => add(sound).then(endReview)), button("cancel", () => endReview(say("backup.cancelled")))];
    review.replaceChildren(describe(problems, sound, accept, cancel));
    status.scrollIntoView({ block: "center" });
    return say("backup.problems", { n: problems.length });
  };
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Or picking the same file again, once corrected, would go unnoticed.
    picker.value = "";
    if (file) run(() => importFrom(file));
  });
  const showRescues = () => {
    if (inspect("house").fault === "blocked") {
      rescues.replaceChildren(create("p", { class: "pv-banner" }, say("storage.refused-blocked")));
    } else rescues.replaceChildren(...unreadableData().map((data) => rescue(data, button, importFrom)));
  };
  whileShown(element, "paravent:stored", showRescues);
  showRescues();

  element.classList.add("pv-backup", "pv-screen-only");
  const buttons = create("p", { class: "pv-button-row" }, button("export", exportAll), button("import", () => picker.click()));
  element.replaceChildren(rescues, buttons, picker, status, review);
}

/**
 * @param {string[]} problems
 * @param {Sections} sound
 * @param {HTMLElement} accept
 * @param {HTMLElement} cancel
 */
function describe(problems, { house, pins, fights, favorites, rolls, removed }, accept, cancel) {
  const counts = { house: Object.values(house).flat().length, pins: pins.length, fights: fights.length, favorites: favorites.length, rolls: rolls.length };
  const hasSome = removed.length > 0 || Object.values(counts).some(Boolean);
  const more = problems.length - MOST_PROBLEMS_SHOWN;
  return create(
    "div",
    { class: "pv-banner pv-backup__problems" },
    create("ul", {}, ...problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => create("li", {}, problem))),
    more > 0 ? create("p", {}, say("backup.more", { n: more })) : "",
    create("p", {}, hasSome ? say("backup.sound", counts) : say("backup.nothing-sound"), counts.favorites + counts.rolls ? ` ${say("storage.dice", counts)}` : ""),
    create("p", { class: "pv-button-row" }, hasSome ? accept : "", cancel),
  );
}

/**
 * @param {Unreadable} data
 * @param {Button} button
 * @param {(text: string) => Promise<string | void>} importText
 */
function rescue(data, button, importText) {
  const isAside = data.name !== data.section;
  const { fault } = decode(data.text);
  const what = say(`storage.${data.section}`);
  const buttons = [button("download", () => download(`${data.section}-rescued`, data.text))];
  if (!isAside) buttons.push(button("set-aside", () => setAside(data).then(() => say("storage.was-set-aside"))));
  // An update of the site has made it readable.
  else if (!fault) buttons.push(button("restore", () => importText(data.text)));
  buttons.push(button("discard", () => (confirm(say("storage.confirm-discard")) ? discard(data) : undefined)));
  const why = say(isAside ? "storage.aside" : `storage.${fault ?? "damaged"}`, { what });
  return create("div", { class: "pv-banner", "data-rescue": data.section }, create("p", {}, why), create("p", { class: "pv-button-row" }, ...buttons));
}

function exportAll() {
  const readable = BACKED_UP.filter((name) => !inspect(name).fault);
  download("backup", encode(Object.fromEntries(readable.map((name) => [name, inspect(name).value])), 1));
  return say(readable.length === BACKED_UP.length ? "storage.exported" : "storage.exported-in-part");
}

/**
 * @param {string} label
 * @param {string} text
 */
function download(label, text) {
  saveFile(`paravent-${label}-${new Date().toISOString().slice(0, 10)}.json`, text);
}
