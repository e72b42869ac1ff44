/**
 * A release's files, and which release is being served.
 *
 * An accepted update should replace this worker at once, but Chromium may put that off for minutes if a request comes
 * at the wrong moment. So the new release is also described in the cache, and meanwhile the old worker serves it.
 */
/* global RELEASE */

import { cacheName, isLatestWorker, root } from "./scope.js";

/** @typedef {{ url: string, key: string, hash: string, bytes: number, isPython: boolean, language: string }} SiteFile */

// Pages look for it too. An older worker reads it, so the form of what it holds must not change.
export const ACCEPTED = `${root.href}.accepted`;

export class Release {
  /** @param {typeof RELEASE} description */
  constructor(description) {
    this.description = description;
    /** @type {Map<string, SiteFile>} by path from the site's root */
    this.files = new Map();
    /** @type {Map<string, SiteFile[]>} the shared files are under "" */
    this.byLanguage = new Map();
    for (const [path, hash, bytes, isPython, language = ""] of description.files) {
      // A page is asked for as readers ask for it: some hosts redirect index.html.
      const { href: url } = new URL(root.href + path.split("/").map(encodeURIComponent).join("/").replace(/(^|\/)index\.html$/, "$1"));
      // Devices already hold copies under such keys.
      const key = `${url}?${new URLSearchParams({ __WB_REVISION__: hash })}`;
      const file = { url, key, hash, bytes, isPython: !!isPython, language };
      this.files.set(path, file);
      if (!this.byLanguage.has(language)) this.byLanguage.set(language, []);
      this.byLanguage.get(language)?.push(file);
    }
    this.byLoosePath = new Map([...this.files].map(([path, file]) => [loose(path), file]));
  }

  /** @param {string} path */
  find(path) {
    const name = path.replace(/(^|\/)$/, "$1index.html");
    return this.files.get(name) ?? this.byLoosePath.get(loose(name));
  }
}

/**
 * Some hosts redirect to a path in lower case, or write its accents otherwise.
 * @param {string} path
 */
function loose(path) {
  return path.normalize().toLowerCase();
}

export const own = new Release(RELEASE);

/** @type {Promise<Release> | undefined} */
let serving;

/** @param {boolean} isNewPage only a page that is loading may find another release */
export function served(isNewPage) {
  if (isNewPage || !serving) {
    serving = readAccepted().then((text) => (text && !isLatestWorker() ? new Release(JSON.parse(text)) : own));
  }
  return serving;
}

export async function markAccepted() {
  await (await caches.open(cacheName)).put(ACCEPTED, new Response(JSON.stringify(RELEASE)));
}

export async function isAccepted() {
  return (await readAccepted()) === JSON.stringify(RELEASE);
}

export async function dropAccepted() {
  await (await caches.open(cacheName)).delete(ACCEPTED);
}

export function readAccepted() {
  return caches.match(ACCEPTED, { cacheName }).then((response) => response?.text()).catch(() => undefined);
}
