/** The backup panel: export, import, and the rescue of unreadable data. */

import { create, isSecondTap } from "../dom.js";
import { saveFile } from "../downloads.js";
import { whileShown } from "../navigation.js";
import { say } from "../site.js";
import { decode, encode, REMOVABLE, same, SECTIONS } from "./format.js";
import { merge } from "./merge.js";
import { discard, setAside, strays } from "./rescue.js";
import { inspect, readSection, readToChange, saveSections, StorageFailure, withKeys } from "./store.js";

/** @import { Sections } from "./format.js" */
/** @import { Stray } from "./rescue.js" */
/** @typedef {(label: string, task: () => Promise<string | void> | string | void) => HTMLButtonElement} Button */

const LARGEST_FILE_MB = 10;

/** @param {HTMLElement} element */
export function mountBackup(element) {
  const status = create("p", { role: "status", class: "pv-backup__status" });
  const rescues = create("div");
  const picker = create("input", { type: "file", accept: ".json,application/json", hidden: "" });

  /** @param {Parameters<Button>[1]} task returns what to tell the reader */
  const run = async (task) => {
    try {
      status.textContent = (await task()) ?? "";
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
      status.textContent = error.message;
    }
  };
  /** @type {Button} */
  const button = (label, task) => {
    const made = create("button", { type: "button", class: "pv-button", "data-backup": label }, say(`storage.${label}`));
    made.addEventListener("click", (event) => isSecondTap(event) || run(task));
    return made;
  };
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) run(() => importFile(file)).then(() => (picker.value = ""));
  });
  const showRescues = () => {
    if (inspect("house").fault === "blocked") {
      rescues.replaceChildren(create("p", { class: "pv-banner" }, say("storage.refused-blocked")));
    } else rescues.replaceChildren(...strays().map((stray) => rescue(stray, button)));
  };
  whileShown(element, "paravent:stored", showRescues);
  showRescues();

  element.classList.add("pv-backup", "pv-screen-only");
  const buttons = create("p", { class: "pv-button-row" }, button("export", exportAll), button("import", () => picker.click()));
  element.replaceChildren(rescues, buttons, picker, status);
}

/**
 * @param {Stray} stray
 * @param {Button} button
 */
function rescue(stray, button) {
  const isAside = stray.name !== stray.section;
  const { fault } = decode(stray.text);
  const what = say(`storage.${stray.section}`);
  const buttons = [button("download", () => download(`${stray.section}-rescued`, stray.text))];
  if (!isAside) buttons.push(button("set-aside", () => setAside(stray).then(() => say("storage.was-set-aside"))));
  // An update of the site has made it readable.
  else if (!fault) buttons.push(button("restore", () => importText(stray.text)));
  buttons.push(button("discard", () => (confirm(say("storage.confirm-discard")) ? discard(stray) : undefined)));
  const why = say(isAside ? "storage.aside" : `storage.${fault ?? "damaged"}`, { what });
  return create("div", { class: "pv-banner", "data-rescue": stray.section }, create("p", {}, why), create("p", { class: "pv-button-row" }, ...buttons));
}

function exportAll() {
  const readable = REMOVABLE.filter((name) => !inspect(name).fault);
  download("backup", encode(Object.fromEntries(readable.map((name) => [name, inspect(name).value])), 1));
  return say(readable.length === REMOVABLE.length ? "storage.exported" : "storage.exported-in-part");
}

/**
 * @param {string} label
 * @param {string} text
 */
function download(label, text) {
  saveFile(`paravent-${label}-${new Date().toISOString().slice(0, 10)}.json`, text);
}

/** @param {File} file */
async function importFile(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) return say("storage.file-too-large", { limit: LARGEST_FILE_MB });
  return importText(await file.text().catch(() => ""));
}

/** @param {string} text */
async function importText(text) {
  const incoming = decode(text);
  if (incoming.fault) return say(`storage.file-${incoming.fault}`);
  let report = "";
  await withKeys(SECTIONS, () => {
    const here = /** @type {Sections} */ (Object.fromEntries(SECTIONS.map((name) => [name, readSection(name)])));
    const { merged, counts } = merge(here, incoming);
    const changed = SECTIONS.filter((name) => !same(merged[name], here[name]));
    changed.forEach(readToChange);
    saveSections(Object.fromEntries(changed.map((name) => [name, merged[name]])));
    report = [say("storage.imported", counts), counts.refused ? say("storage.rows-kept", counts) : ""].join(" ");
  });
  return report;
}
