/** Filling the cache, and telling the open tabs how that goes. */
/* global RELEASE */

import { dropCopies, inspectCache, isStorageFull, store } from "./files.js";
import { changeChoice, chosenLanguages, offered } from "./languages.js";
import { isAccepted, own } from "./release.js";
import { tellTabs } from "./scope.js";

/** @import { SiteFile } from "./release.js" */
/** @import { LanguageReport, Report } from "../types.js" */

const DOWNLOADS_AT_ONCE = 6;
const REPORT_EVERY_MS = 200;
// A round may be followed by a request for Python, or by an eviction.
const MOST_ROUNDS = 3;

let withPython = false;
/** @type {string[]} */
let chosen = [];
/** @type {Set<SiteFile>} */
let held = new Set();
/** @type {Promise<boolean> | null} */
let saving = null;
let lastReport = 0;

export function askForPython() {
  withPython = true;
}

/**
 * Download whatever is missing. True if the cache then holds it all.
 * @param {import("./languages.js").ChoiceChange} [change]
 */
export async function save(change = {}) {
  try {
    await changeChoice(change);
  } catch (error) {
    await report(isStorageFull(error) ? "full" : "download");
    return false;
  }
  const before = chosen.join();
  chosen = await chosenLanguages();
  // The saving under way may have looked for missing files for the last time.
  if (chosen.join() !== before) await saving;
  return (saving ??= saveAndReport().finally(() => (saving = null)));
}

export function holdsText() {
  return wanted().every((file) => file.isPython || held.has(file));
}

async function saveAndReport() {
  try {
    for (let round = 0, missing; (missing = await findMissing()).length; round++) {
      if (round === MOST_ROUNDS) throw new Error("The cache does not keep its files");
      const choice = chosen.join();
      await report("saving");
      // The text first: it is of use without Python.
      await storeAll(missing.filter((file) => !file.isPython));
      await storeAll(missing.filter((file) => file.isPython));
      if (chosen.join() !== choice) round = -1;
    }
    await report(wholeState([...own.files.values()].filter(isChosen)) ?? "saving");
    return true;
  } catch (error) {
    await report(isStorageFull(error) ? "full" : "download");
    return false;
  }
}

/** @param {SiteFile} file */
function isChosen({ language }) {
  return !language || chosen.includes(language);
}

function wanted() {
  return [...own.files.values()].filter((file) => isChosen(file) && (withPython || !file.isPython));
}

async function findMissing() {
  if (chosen.length) await dropCopies([...own.files.values()].filter((file) => !isChosen(file)));
  const cached = await inspectCache();
  held = cached.held;
  // Whoever had Python offline must not lose it to an update.
  withPython ||= cached.hasPython;
  return wanted().filter((file) => !held.has(file));
}

/**
 * Stops at the first failure, once the downloads under way have ended. What was saved stays for the next try.
 * @param {SiteFile[]} queue
 */
async function storeAll(queue) {
  /** @type {unknown[]} */
  const errors = [];
  const lane = async () => {
    for (let file; !errors.length && (file = queue.pop()); ) {
      // Its language may have been removed meanwhile.
      if (!isChosen(file)) continue;
      await store(file);
      held.add(file);
      if (file.isPython || Date.now() - lastReport >= REPORT_EVERY_MS) await report("saving");
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, () => lane().catch((error) => errors.push(error))));
  if (errors.length) throw errors[0];
}

/**
 * Nothing, if any of these files is wanted and missing.
 * @param {SiteFile[]} files
 */
function wholeState(files) {
  const missing = files.filter((file) => !held.has(file));
  if (!missing.length) return "ready";
  return !withPython && missing.every((file) => file.isPython) ? "text" : undefined;
}

/** @param {SiteFile[]} files */
function bytesOf(files) {
  return files.reduce((sum, file) => sum + file.bytes, 0);
}

/**
 * An older release's pages read this too, so no field may change or go.
 * @param {"saving" | "ready" | "text" | "download" | "full"} state
 */
async function report(state) {
  lastReport = Date.now();
  const files = wanted();
  /** @type {Report} */
  const made = { state, saved: bytesOf(files.filter((file) => held.has(file))), total: bytesOf(files), leftOut: RELEASE.leftOut };
  if (offered.length) made.languages = reportLanguages(state);
  await tellTabs({ ...made, isAccepted: state !== "saving" && (await isAccepted()) });
}

/**
 * A language that is whole stays so while another is being saved, or fails to be.
 * @param {Report["state"]} state
 * @returns {LanguageReport[]}
 */
function reportLanguages(state) {
  const filesOf = (language = "") => own.byLanguage.get(language) ?? [];
  return Object.entries(RELEASE.names ?? {}).map(([code, name]) => ({
    code,
    name,
    bytes: bytesOf(filesOf(code)),
    state: chosen.includes(code) ? (wholeState([...filesOf(), ...filesOf(code)]) ?? state) : "unchosen",
  }));
}
