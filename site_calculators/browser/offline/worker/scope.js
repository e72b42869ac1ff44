/** The site that this worker belongs to. */

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
export const root = new URL(worker.registration.scope);
/** The same name as the pages' `storageKey("files")`. It is only ever compared whole, never as a prefix. */
export const cacheName = `paravent:${root.pathname}:files`;
/** Python's worker fills this one. */
export const snapshotCacheName = `paravent:${root.pathname}:snapshot`;
export const choiceCacheName = `paravent:${root.pathname}:languages`;

/** Whether this worker is the one in use, with none waiting to replace it. */
export function isLatestWorker() {
  const { active, waiting } = worker.registration;
  return active === worker.serviceWorker && !waiting;
}

/** @param {object} message */
export async function tellTabs(message) {
  for (const tab of await worker.clients.matchAll({ includeUncontrolled: true })) tab.postMessage(message);
}

/** Give the address back to the server, and free the space. */
export async function unregister() {
  await worker.registration.unregister();
  await Promise.all([cacheName, snapshotCacheName, choiceCacheName].map((name) => caches.delete(name)));
}
