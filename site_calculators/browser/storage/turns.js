/**
 * Tabs take turns to write.
 *
 * A lock is not enough: each browser process has its own copy of localStorage, which learns of
 * another's write a little later. IndexedDB is coherent, so its transaction is the lock, and it keeps
 * the stamp of the last write. A tab that does not see that stamp yet waits for it.
 */

import { storageKey } from "../site.js";

/** @typedef {{ stamp: string, fault?: string }} Seen */

const STAMPS = "stamps";
const RETRY_MS = 15;
// A write that has not shown by then never will: storage was cleared, or the browser crashed.
const TIMEOUT_MS = 5000;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Run `write` alone, on up-to-date storage, after this tab's earlier writes.
 * @template {string} Key
 * @param {Key[]} keys
 * @param {(key: Key) => Seen} see what this tab sees under a key
 * @param {() => void} write
 */
export function inTurn(keys, see, write) {
  const turn = queue.then(async () => {
    const database = await connect();
    // Without IndexedDB, saving matters more than a collision within a few milliseconds.
    if (!database) return void write();
    try {
      while (!(await attempt(database, keys, see, write))) await new Promise((wake) => setTimeout(wake, RETRY_MS));
    } finally {
      database.close();
    }
  });
  queue = turn.catch(() => {});
  return turn;
}

/** @returns {Promise<IDBDatabase | null>} */
function connect() {
  const opening = new Promise((resolve, reject) => {
    const request = indexedDB.open(storageKey("turns"));
    request.onupgradeneeded = () => request.result.createObjectStore(STAMPS);
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
    // Safari has been known never to answer.
    setTimeout(reject, TIMEOUT_MS);
  });
  return opening.catch(() => null);
}

/**
 * @template {string} Key
 * @param {IDBDatabase} database
 * @param {Key[]} keys
 * @param {(key: Key) => Seen} see
 * @param {() => void} write
 * @returns {Promise<boolean>} false when this tab is behind
 */
async function attempt(database, keys, see, write) {
  const stamps = database.transaction(STAMPS, "readwrite").objectStore(STAMPS);
  const requests = keys.map((key) => stamps.get(key));
  await Promise.all(requests.map((request) => new Promise((settle) => (request.onsuccess = request.onerror = settle))));
  const before = keys.map(see);
  const isBehind = requests.some(
    ({ result: last }, at) => last && Math.abs(Date.now() - last.time) < TIMEOUT_MS && !before[at].fault && before[at].stamp !== last.stamp,
  );
  if (isBehind) return false;
  write();
  if (requests.some(({ error }) => error)) return true;
  keys.forEach((key, at) => {
    const { stamp, fault } = see(key);
    if (stamp !== before[at].stamp || fault !== before[at].fault) stamps.put({ stamp, time: Date.now() }, key);
  });
  return true;
}
