/** What the reader keeps on this device. `paravent:stored` announces any change, from this tab or another. */

import { newId, say, storageKey } from "../site.js";
import { decode, encode, FORMAT, isValid } from "./format.js";
import { mergeFights } from "./merge-fights.js";
import { inTurn } from "./turns.js";

/** @import { Fault, Name, Sections } from "./format.js" */
/** @typedef {Name | "trackers"} Key version 1 kept its trackers under a key of their own */

/**
 * What is left under `trackers` once they are stored as a fight. A tab that still runs version 1 then
 * asks for an update, and writes nothing. If it is made to start afresh, its new trackers join the fight.
 * It stays as version 2 wrote it, since devices hold copies that are told by their text.
 */
export const MOVED = JSON.stringify({ format: FORMAT, version: 2, stamp: "moved", fights: [] });

const STAMP_LENGTH = 10;

/** Nothing was saved. The message is for the reader. */
export class StorageFailure extends Error {}

/** @type {Map<string, { text: string, found: ReturnType<typeof decode> }>} one tap reads a long fight many times */
const decoded = new Map();

/**
 * @param {string} key
 * @param {string} text
 */
function decodeOnce(key, text) {
  const last = decoded.get(key);
  const found = last?.text === text ? last.found : decode(text);
  decoded.set(key, { text, found });
  return found;
}

/**
 * What one key holds. Unreadable, it has a `fault` and no `value`.
 * @param {Key} key
 * @returns {{ value?: any, text: string, stamp: string, fault?: Fault | "blocked" }}
 */
export function inspectKey(key) {
  let text;
  try {
    text = localStorage.getItem(storageKey(key));
  } catch {
    return { text: "", stamp: "", fault: "blocked" };
  }
  if (text === null) return { text: "", stamp: "" };
  const found = decodeOnce(key, text);
  const value = found[key === "trackers" ? "fights" : key];
  return value ? { value, text, stamp: found.stamp ?? "" } : { text, stamp: "", fault: found.fault ?? "damaged" };
}

/**
 * A section as it stands in storage. Unreadable, it has a `fault` and an empty `value`.
 * @template {Name} N
 * @param {N} name
 * @returns {{ value: Sections[N], fault?: Fault | "blocked" }}
 */
export function inspect(name) {
  const { value = name === "house" ? {} : [], fault } = inspectKey(name);
  const trackers = name === "fights" && !fault ? inspectKey("trackers").value : null;
  return { value: trackers?.length ? mergeFights(structuredClone(value), trackers).merged : value, fault };
}

/**
 * A section, which is empty if it cannot be read. Other readers share it, so it must not be changed.
 * @template {Name} N
 * @param {N} name
 */
export function readSection(name) {
  return inspect(name).value;
}

/**
 * Save what `change` makes of the section's latest value. Unreadable data is never written over.
 * @template {Name} N
 * @param {N} name
 * @param {(current: Sections[N]) => Sections[N]} change
 */
export function updateSection(name, change) {
  return withKeys([name], () => saveSections({ [name]: change(readToChange(name)) }));
}

/**
 * A section that is the caller's to change. An unreadable one is refused.
 * @template {Name} N
 * @param {N} name
 */
export function readToChange(name) {
  return /** @type {Sections[N]} */ (JSON.parse(JSON.stringify(readToReplace(name))));
}

/**
 * The same without the cost of a copy, for a caller that changes nothing in it.
 * @template {Name} N
 * @param {N} name
 */
export function readToReplace(name) {
  const { value, fault } = inspect(name);
  if (fault) throw new StorageFailure(say(`storage.refused-${fault}`));
  return value;
}

/**
 * Save all of these sections, or none. Call it within `withKeys`. Readers then share them, so they must not change.
 * @param {Partial<Sections>} sections
 */
export function saveSections(sections) {
  // Always as long, so that undoing a removal needs no more room than that removal made.
  const stamp = newId().padEnd(STAMP_LENGTH, "0").slice(0, STAMP_LENGTH);
  /** @type {Record<string, string>} */
  const texts = {};
  for (const [name, value] of Object.entries(sections)) {
    if (!isValid(name, value)) throw new TypeError(`This is not a valid ${name} section`);
    const found = { stamp, [name]: value };
    texts[name] = encode(found);
    decoded.set(name, { text: texts[name], found });
  }
  if (sections.fights && inspectKey("trackers").value) texts.trackers = MOVED;
  save(texts);
}

/**
 * Run `write` while no other tab does, then announce the change.
 * @param {Key[]} keys all those that it may change
 * @param {() => void} write
 */
export async function withKeys(keys, write) {
  await inTurn(keys.includes("fights") ? [...keys, "trackers"] : keys, inspectKey, write);
  announceChange();
}

/**
 * Write all of these keys, or none. What shrinks goes first, to make room for the rest.
 * @param {Record<string, string | null>} texts null removes a key
 */
export function save(texts) {
  /** @type {(key: string, text: string | null) => void} */
  const put = (key, text) => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text));
  /** @type {[string, string | null][]} */
  const written = [];
  try {
    const writes = Object.entries(texts).map(([name, text]) => {
      const [key, before] = [storageKey(name), localStorage.getItem(storageKey(name))];
      return { key, text, before, growth: (text?.length ?? 0) - (before?.length ?? 0) };
    });
    for (const { key, text, before } of writes.sort((a, b) => a.growth - b.growth)) {
      put(key, text);
      written.unshift([key, before]);
    }
  } catch (error) {
    for (const [key, before] of written) put(key, before);
    const full = error instanceof Error && error.name === "QuotaExceededError";
    throw new StorageFailure(say(full ? "storage.refused-full" : "storage.refused-blocked"));
  }
}

export function announceChange() {
  dispatchEvent(new Event("paravent:stored"));
}

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(storageKey(""))) announceChange();
});
// A page that comes back from the browser's history missed what happened meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && announceChange());
