/** Keeping a tab on the release that is being served. When that changes, it reloads, and keeps the reader's place. */

import { reloadWithin } from "../navigation.js";
import { serviceWorkers, siteRoot, storageKey } from "../site.js";

// If the browser has not changed workers by then, the old one serves the new release: see worker/release.js.
const CHANGE_OVER_MS = 1500;

export const workerUrl = new URL("service-worker.js", siteRoot).href;

/** @type {ServiceWorker | null} */
let release = null;
let isAhead = Promise.resolve(false);

/**
 * Note the release that was in use when this page opened, even if a forced reload went around it.
 * @param {ServiceWorker | null} worker
 */
export function notePageRelease(worker) {
  release ??= worker;
}

/** Whether this page is of an accepted release whose own worker has yet to take over. */
export function isAheadOfWorker() {
  return isAhead;
}

export function followReleases() {
  const workers = serviceWorkers();
  if (!workers) return;
  // The worker of a site in a folder above controls this page until ours does.
  const controller = () => (workers.controller?.scriptURL === workerUrl ? workers.controller : null);
  const follow = async () => {
    notePageRelease(controller());
    if (!controller() || controller() === release) return;
    if (await isAhead) [release, isAhead] = [controller(), Promise.resolve(false)];
    else reloadWithin(0);
  };
  notePageRelease(controller());
  if (release) isAhead = hasAcceptedRelease();
  workers.addEventListener("controllerchange", follow);
  workers.addEventListener("message", ({ source, data }) => {
    if (!(source instanceof ServiceWorker) || source.scriptURL !== workerUrl || !data?.isTakingOver) return;
    isAhead = Promise.resolve(false);
    reloadWithin(CHANGE_OVER_MS);
  });
  // A page that comes back from the history may have missed the change.
  addEventListener("pageshow", async ({ persisted }) => {
    if (persisted && controller() && (controller() !== release || (await hasAcceptedRelease()))) location.reload();
  });
}

async function hasAcceptedRelease() {
  try {
    return Boolean(await caches.match(`${siteRoot.href}.accepted`, { cacheName: storageKey("files") }));
  } catch {
    return false;
  }
}
