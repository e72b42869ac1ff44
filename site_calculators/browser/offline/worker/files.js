/**
 * The copies of files in the cache.
 *
 * A copy is kept under its hash, so releases share what did not change and never overwrite each other.
 * Every download is checked against that hash: neither a captive portal's page nor a newer file gets in.
 */

import { ACCEPTED, own } from "./release.js";
import { cacheName, snapshotCacheName } from "./scope.js";

/** @import { SiteFile } from "./release.js" */

const [CARRIAGE_RETURN, LINE_FEED] = [13, 10];

/** @type {Map<string, Promise<void>>} */
const downloads = new Map();

export async function cachedKeys() {
  return (await (await caches.open(cacheName)).keys()).map((request) => request.url);
}

/** Which of this release's files the cache really holds, and whether it holds any of Python, from whatever release. */
export async function inspectCache() {
  const keys = new Set(await cachedKeys());
  const files = [...own.files.values()];
  const addresses = new Set([...keys].map((key) => key.split("?")[0]));
  return {
    held: new Set(files.filter((file) => keys.has(file.key))),
    hasPython: files.some((file) => file.isPython && addresses.has(file.url)),
  };
}

export async function dropOtherReleases() {
  const [cache, keys] = [await caches.open(cacheName), new Set([...own.files.values()].map((file) => file.key)).add(ACCEPTED)];
  await Promise.all((await cache.keys()).map((request) => keys.has(request.url) || cache.delete(request)));
}

/**
 * Delete these files, in every release.
 * @param {SiteFile[]} files
 */
export async function dropCopies(files) {
  const [cache, addresses] = [await caches.open(cacheName), new Set(files.map(({ url }) => url))];
  await Promise.all((await cache.keys()).map((request) => addresses.has(request.url.split("?")[0]) && cache.delete(request)));
}

/**
 * Download a file into the cache, once however many ask.
 * @param {SiteFile} file
 */
export function store(file) {
  let download = downloads.get(file.key);
  if (!download) {
    const put = () => fetchVerified(file).then(async (response) => (await caches.open(cacheName)).put(file.key, response));
    download = put()
      .catch(async (error) => {
        // Python's snapshot only saves time, so it gives up its room to a file.
        if (!isStorageFull(error)) throw error;
        await caches.delete(snapshotCacheName);
        await put();
      })
      .finally(() => downloads.delete(file.key));
    downloads.set(file.key, download);
  }
  return download;
}

/**
 * A file from the cache, or else from the network. Fails if that very version of it cannot be had.
 * @param {SiteFile} file
 */
export async function read(file) {
  const copy = () => caches.match(file.key, { cacheName, ignoreVary: true }).catch(() => undefined);
  // Reading in a language does not save it.
  if (file.language) return (await copy()) ?? fetchVerified(file);
  // Storage that is full or broken must not stop a reader who is online.
  return (await copy()) ?? (await store(file).then(copy, () => undefined)) ?? fetchVerified(file);
}

/**
 * The browser's own cache comes first, however old: it often has what the page just used, Python above all.
 * @param {SiteFile} file
 */
function fetchVerified({ url, hash }) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => {
    const response = await fetch(url, { cache });
    const bytes = new Uint8Array(await response.clone().arrayBuffer());
    const isWhole = response.ok && ((await digest(bytes)) === hash || (await digest(withUnixLineEnds(bytes))) === hash);
    if (!isWhole) throw new Error(`${url} is not the file that was built`);
    // A browser refuses a redirected response as the answer to a navigation.
    return response.redirected ? new Response(response.body, response) : response;
  };
  return attempt("force-cache").catch(() => attempt("reload"));
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function digest(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

/**
 * The form in which the build hashed text, whose line ends Git and FTP may change on its way to the host.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function withUnixLineEnds(bytes) {
  return bytes.filter((byte, at) => byte !== CARRIAGE_RETURN || bytes[at + 1] !== LINE_FEED);
}

/** @param {unknown} error */
export function isStorageFull(error) {
  return error instanceof Error && error.name === "QuotaExceededError";
}
