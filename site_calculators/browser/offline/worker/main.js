/** The service worker's life. The build joins this folder's modules into one classic script. */

import { answer } from "./answering.js";
import { dropOtherReleases } from "./files.js";
import { dropAccepted, markAccepted, readAccepted } from "./release.js";
import { askForPython, holdsText, save } from "./saving.js";
import { isLatestWorker, snapshotCacheName, tellTabs, worker } from "./scope.js";

worker.addEventListener("install", (event) => {
  const isUpdate = Boolean(worker.registration.active);
  const install = async () => {
    // An update must be whole. A first release is worth having for its text alone.
    if (!(await save()) && (isUpdate || !holdsText())) throw new Error("The site could not be saved");
  };
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([worker.clients.claim(), cleanUp()])));

worker.addEventListener("fetch", (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});

// An older release's pages send these too, so no field may change or go.
worker.addEventListener("message", (event) => {
  const { order, python, language, add, remove } = event.data ?? {};
  if (python) askForPython();
  if (order === "save") event.waitUntil(Promise.all([save({ language, add, remove }), resumeCleanUp()]));
  if (order === "take-over") event.waitUntil(takeOver(event));
});

async function cleanUp() {
  // The files of a release that is on its way are no leftovers.
  if (!worker.registration.installing && !worker.registration.waiting) await dropOtherReleases();
  await caches.delete(snapshotCacheName);
  // Last, as the sign that the rest is done.
  await dropAccepted();
}

/** A browser may stop a worker during its activation, which it never repeats. */
async function resumeCleanUp() {
  if ((await readAccepted()) && isLatestWorker()) await cleanUp();
}

/**
 * The cache may have lost files since this release was offered.
 * @param {ExtendableMessageEvent} event
 */
async function takeOver(event) {
  if (!(await save())) return event.source?.postMessage({ refused: true });
  // With no room left even for this, the browser's own change-over is all there is.
  await markAccepted().catch(() => {});
  await tellTabs({ isTakingOver: true });
  worker.skipWaiting();
}
