/**
 * The copy of a running Python that a device keeps, so that later visits need not start it again.
 *
 * It is one response in a cache of its own. Its body is the length of a description, that description as JSON,
 * the archives that Python has open, and each stretch of its memory that is not all zeros.
 */

import { address } from "./downloads.js";

/**
 * @typedef {object} Description
 * @property {import("./interpreter.js").Sizes} sizes
 * @property {number} serve the pointer to the function that serves requests
 * @property {number[]} archives the length of each
 * @property {[number, number][]} stretches where each starts and ends in the memory
 */

const FORMAT = 1;
const SNAPSHOT = address("snapshot");
/** The same name as the service worker's, which deletes it along with its release. */
export const SNAPSHOT_CACHE = `paravent:${new URL(address("../..")).pathname}:snapshot`;
const BLOCK_BYTES = 4096;
const LENGTH_BYTES = 4;

/** Nothing, if there is none, or if storage is blocked. */
export function findSnapshot() {
  return Promise.resolve().then(() => caches.match(SNAPSHOT, { cacheName: SNAPSHOT_CACHE })).catch(() => undefined);
}

export function dropSnapshot() {
  return caches.delete(SNAPSHOT_CACHE).catch(console.warn);
}

/**
 * @param {Response | undefined} snapshot
 * @param {string} release
 */
export function isOfRelease(snapshot, release) {
  return snapshot?.headers.get("Release") === `${FORMAT} ${release}`;
}

/**
 * @param {import("./interpreter.js").Interpreter} python
 * @param {number} serve
 * @param {Uint8Array[]} archives
 * @param {string} release
 */
export async function writeSnapshot(python, serve, archives, release) {
  const memory = python.runtime.HEAPU8;
  const stretches = stretchesInUse(memory);
  /** @type {Description} */
  const description = { sizes: python.sizes, serve, archives: archives.map(({ length }) => length), stretches };
  const json = new TextEncoder().encode(JSON.stringify(description));
  const parts = [Uint32Array.of(json.length), json, ...archives, ...stretches.map((ends) => memory.subarray(...ends))];
  const body = await new Blob(/** @type {BlobPart[]} */ (parts)).arrayBuffer();
  const headers = { Release: `${FORMAT} ${release}`, Checksum: checksum(body) };
  await (await caches.open(SNAPSHOT_CACHE)).put(SNAPSHOT, new Response(body, { headers }));
}

/**
 * Fails unless every byte is as it was written.
 * @param {Response} snapshot
 */
export async function readSnapshot(snapshot) {
  const body = await snapshot.arrayBuffer();
  if (checksum(body) !== snapshot.headers.get("Checksum")) throw new Error("The snapshot is damaged");
  let at = LENGTH_BYTES;
  const take = (/** @type {number} */ length) => new Uint8Array(body, (at += length) - length, length);
  /** @type {Description} */
  const { sizes, serve, archives, stretches } = JSON.parse(new TextDecoder().decode(take(new Uint32Array(body, 0, 1)[0])));
  return {
    sizes,
    serve,
    // Copies, so that the rest of the body can be freed.
    archives: archives.map((length) => take(length).slice()),
    /** @param {Uint8Array} memory */
    write(memory) {
      let written = 0;
      for (const [start, end] of stretches) {
        memory.fill(0, written, start).set(take(end - start), start);
        written = end;
      }
    },
  };
}

/**
 * Enough to tell damage, and much quicker than a digest, which would first copy every byte.
 * @param {ArrayBuffer} body
 */
function checksum(body) {
  const words = new Int32Array(body, 0, body.byteLength >>> 2);
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum = Math.imul((sum << 13 | sum >>> 19) ^ words[at], 0x9e3779b1);
  return [body.byteLength, sum, ...new Uint8Array(body, words.byteLength)].join();
}

/** @param {Uint8Array} memory */
function stretchesInUse(memory) {
  /** @type {[number, number][]} */
  const stretches = [];
  for (let start = 0; start < memory.length; start += BLOCK_BYTES) {
    if (!new Uint32Array(memory.buffer, start, BLOCK_BYTES / Uint32Array.BYTES_PER_ELEMENT).some(Boolean)) continue;
    const last = stretches.at(-1);
    if (last?.[1] === start) last[1] += BLOCK_BYTES;
    else stretches.push([start, start + BLOCK_BYTES]);
  }
  return stretches;
}
