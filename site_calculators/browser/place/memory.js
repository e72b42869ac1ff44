/** The places of this tab's history entries. They outlast a reload, unless storage is blocked or full. */

import { storageKey } from "../site.js";

// The next release reads these after an update: a change of their form needs a new version, and a migration.
const PREFIX = "place-1:";
// As many entries as any browser keeps.
const MOST_PLACES = 100;

/**
 * @typedef {object} Place
 * @property {string} page its path from the language's root
 * @property {string} query
 * @property {import("./position.js").Position} position
 * @property {Record<string, unknown>} parts by name
 */

/** @type {Map<string, string>} what storage refused */
const unstored = new Map();

/** @param {string} name */
function read(name) {
  try {
    return unstored.get(name) ?? sessionStorage.getItem(storageKey(name));
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} text
 */
function write(name, text) {
  unstored.delete(name);
  try {
    if (text === null) sessionStorage.removeItem(storageKey(name));
    else sessionStorage.setItem(storageKey(name), text);
  } catch {
    if (text !== null) unstored.set(name, text);
  }
}

/** @param {string} name */
function readJson(name) {
  try {
    return JSON.parse(read(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @returns {[id: string, page: string][]} the one that was left last comes last */
function index() {
  return readJson("index") ?? [];
}

/**
 * @param {string} id
 * @param {Place} place
 */
export function memorize(id, place) {
  const listed = [...index().filter(([other]) => other !== id), [id, place.page]];
  for (const [old] of listed.splice(0, listed.length - MOST_PLACES)) forget(old);
  write(`${PREFIX}index`, JSON.stringify(listed));
  write(PREFIX + id, JSON.stringify(place));
}

/**
 * @param {string} id
 * @returns {Place | undefined}
 */
export function recall(id) {
  return readJson(id);
}

/**
 * How a page was last left, in any language.
 * @param {string} page
 */
export function recallPage(page) {
  const [id] = index().findLast(([, other]) => other === page) ?? [];
  return id ? recall(id) : undefined;
}

/** @param {string} id */
export function forget(id) {
  write(PREFIX + id, null);
}

/**
 * What was being typed in this tab when it was updated from a release that kept no places. It is given once.
 * @param {string} name
 */
export function takeOlderDraft(name) {
  const text = read(name);
  write(name, null);
  return text ?? "";
}

/**
 * What the steps of a run last held. Only the latest run is kept.
 * @param {string} run
 * @returns {Record<string, string>}
 */
export function recallRun(run) {
  const kept = readJson("run");
  return kept?.run === run ? kept.steps : {};
}

/**
 * @param {string} run
 * @param {Record<string, string>} steps
 */
export function rememberRun(run, steps) {
  write(`${PREFIX}run`, JSON.stringify({ run, steps }));
}
